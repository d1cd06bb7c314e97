//! The CSV of pyamaze: a line for each room, with 1 for an open side.

use super::room_walls::{EAST, NORTH, RoomList, SOUTH, WEST, bits_of, cell_of};
use crate::error::{Note, Result};
use crate::format::csv::{bare, for_each_record, rough_fields, separator};
use crate::format::marked_grid::MarkedGrid;
use crate::format::table::header::pair;
use crate::format::text::Excerpt;
use crate::grid::Pos;

const SHAPE: &str = "write the header cell,E,W,N,S, and then lines such as \"(1, 1)\",1,0,0,1";

/// The side that each column after the first stands for, if this is the header.
pub(crate) fn columns(line: &str) -> Option<Vec<u8>> {
    let mut names = rough_fields(line, separator(line)).filter(|name| !name.is_empty());
    names.next().filter(|name| name.eq_ignore_ascii_case("cell"))?;
    let side = |name: &str| {
        let sides = [("N", NORTH), ("E", EAST), ("S", SOUTH), ("W", WEST)];
        sides.into_iter().find_map(|(known, side)| name.eq_ignore_ascii_case(known).then_some(side))
    };
    let sides: Vec<u8> = names.take(5).map(side).collect::<Option<_>>()?;
    (sides.len() == 4 && sides.iter().fold(0, |all, side| all | side) == 0xf).then_some(sides)
}

pub(crate) fn read(excerpt: Excerpt, notes: &mut Vec<Note>) -> Result<MarkedGrid> {
    let header = excerpt.filled().find_map(|line| Some((line, columns(line.text)?)));
    let (header, sides) = header.ok_or_else(|| excerpt.fault(0, "the header is missing", SHAPE))?;
    excerpt.untitled(notes, |line| columns(line).is_none())?;
    let mut list = RoomList::default();
    for_each_record(excerpt.below(header), separator(header.text), |line, record| {
        let fields: Vec<&str> = record.iter().map(bare).filter(|field| !field.is_empty()).take(7).collect();
        if fields.is_empty() {
            return Ok(());
        }
        // Without its quotes, the cell is two fields.
        let (cell, flags) = fields.split_at(fields.len().saturating_sub(4));
        let from_one = |number: usize| u32::try_from(number.checked_sub(1)?).ok();
        let room =
            pair(&cell.join(",").replace('"', "")).and_then(|(row, col)| from_one(row).zip(from_one(col)));
        match room.zip(bits_of(flags.iter().copied().zip(sides.iter().copied()), "0")) {
            Some(((row, col), walls)) => list.push(row, col, walls),
            None => Err(line.fault(line.indent(), "this is not a room", SHAPE)),
        }
    })?;
    let name = |room: Pos| format!("({}, {})", room.row + 1, room.col + 1);
    let rooms = list.sorted(name)?;
    let mut board = MarkedGrid::unmarked(rooms.to_grid(name)?);
    board.marks.start = Some(cell_of(Pos::new(rooms.height() - 1, rooms.width - 1)));
    board.marks.goals.push(cell_of(Pos::new(0, 0)));
    Ok(board)
}
