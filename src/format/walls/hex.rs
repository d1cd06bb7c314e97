//! A hex digit for each room, and then perhaps the entry, the exit and a route.

use super::room_walls::{RoomWalls, cell_of, x_y};
use crate::error::{Note, Result};
use crate::format::marked_grid::{MarkedGrid, ragged};
use crate::format::route::OwnRoute;
use crate::format::table::header::pair;
use crate::format::text::{Excerpt, quote};
use crate::grid::Pos;
use crate::limits;

const TRAILER: &str = "after the rooms write the entry as x,y, the exit as x,y, and a route in NESW";

fn digits(line: &str) -> impl Iterator<Item = Option<u8>> {
    line.chars()
        .filter(|symbol| !symbol.is_whitespace())
        .map(|symbol| symbol.to_digit(16).map(|digit| digit as u8))
}

fn is_row(line: &str) -> bool {
    digits(line).all(|digit| digit.is_some())
}

/// Whether the first lines of a file are such rooms. `whole` says that no line was cut short.
pub(crate) fn looks_like(lines: &[&str], whole: bool) -> bool {
    let rows = lines.iter().skip_while(|line| !is_row(line)).take_while(|line| !line.contains(','));
    let rows: Vec<&&str> = rows.collect();
    let width = rows.first().map_or(0, |row| digits(row).count());
    let regular = rows.iter().filter(|row| is_row(row) && digits(row).count() == width);
    let mut walls: Vec<u8> = regular.flat_map(|row| digits(row).flatten()).collect();
    if !whole {
        walls.iter_mut().skip(width.saturating_sub(1)).step_by(width.max(1)).for_each(|room| *room |= 2);
    }
    // Any real maze has a room with a west wall and one more, which no decimal digit spells.
    walls.len() > 1
        && 2 * walls.len() >= rows.len() * width
        && walls.iter().any(|&room| room > 9)
        && 2 * walls.iter().filter(|&&room| room == 0xf).count() < walls.len()
        && RoomWalls { width, walls }.is_plausible()
}

pub(crate) fn read(excerpt: Excerpt, notes: &mut Vec<Note>) -> Result<MarkedGrid> {
    let mostly_digits = |line: &str| 4 * digits(line).flatten().count() >= 3 * digits(line).count();
    let excerpt = excerpt.untitled(notes, |line| !mostly_digits(line))?;
    let mut rooms = RoomWalls { width: 0, walls: Vec::new() };
    let mut lines = excerpt.filled().peekable();
    while let Some(line) = lines.next_if(|line| !line.text.contains(',')) {
        let is_stray = |symbol: char| !symbol.is_whitespace() && !symbol.is_ascii_hexdigit();
        if let Some(column) = line.text.chars().position(is_stray) {
            let hint = "write a digit from 0 to F for each room";
            return Err(line.fault(column, "this is not a hex digit", hint));
        }
        let count = digits(line.text).count();
        rooms.width = if rooms.walls.is_empty() { count } else { rooms.width };
        if count != rooms.width {
            let error = ragged(format!("this row has {count} rooms, and the first has {}", rooms.width));
            return Err(line.locate(line.indent() + count.min(rooms.width), error));
        }
        limits::at_most((rooms.walls.len() + count) as u64, limits::ROOMS, "rooms", "use a smaller maze")?;
        rooms.walls.extend(digits(line.text).flatten());
    }
    if rooms.walls.is_empty() {
        return Err(excerpt.fault(0, "there are no rooms", "write a hex digit for each room"));
    }
    let mut board = MarkedGrid::unmarked(rooms.to_grid(x_y)?);
    for (index, line) in lines.enumerate() {
        let fail = |what: &str| {
            line.fault(line.indent(), format!("{} is not {what}", quote(line.text.trim())), TRAILER)
        };
        let room = || pair(line.text).filter(|&(x, y)| x < rooms.width && y < rooms.height());
        let end = || room().map(|(x, y)| cell_of(Pos::new(y, x))).ok_or_else(|| fail("a room of this maze"));
        match index {
            0 => board.marks.start = Some(end()?),
            1 => board.marks.goals.push(end()?),
            2 => board.route = OwnRoute::of_moves(line.text, 2).ok_or_else(|| fail("a route"))?,
            _ => return Err(fail("expected after the route")),
        }
    }
    Ok(board)
}
