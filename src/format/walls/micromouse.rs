//! Micromouse files, in which y runs up, and the ends of a contest.

use super::room_walls::{EAST, NORTH, RoomList, RoomWalls, SOUTH, WEST, bits_of, cell_of, x_y};
use crate::error::{Error, Note, Result};
use crate::format::marked_grid::MarkedGrid;
use crate::format::text::Excerpt;
use crate::format::title::has_word;
use crate::grid::Pos;

/// Gives a board the ends of a contest where it marks none: from the bottom left room to the centre.
pub(crate) fn mark_contest_ends(board: &mut MarkedGrid) -> Result<()> {
    let (width, height) = (board.grid.width(), board.grid.height());
    if width % 2 == 0 || height % 2 == 0 || width.min(height) < 3 {
        let message = format!("{width}x{height} cells are not the rooms of a micromouse maze inside a wall");
        return Err(Error::unsupported(message, "drop `legend`"));
    }
    let (cols, rows) = (width / 2, height / 2);
    let middle = |rooms: usize| (rooms - 1) / 2..=rooms / 2;
    board.marks.start.get_or_insert(cell_of(Pos::new(rows - 1, 0)));
    if board.marks.goals.is_empty() {
        board.marks.goals =
            middle(rows).flat_map(|row| middle(cols).map(move |col| cell_of(Pos::new(row, col)))).collect();
    }
    Ok(())
}

fn contest(rooms: &RoomWalls) -> Result<MarkedGrid> {
    let grid = rooms.to_grid(|room| x_y(Pos::new(rooms.height() - 1 - room.row, room.col)))?;
    let mut board = MarkedGrid::unmarked(grid);
    mark_contest_ends(&mut board)?;
    Ok(board)
}

/// The rooms of a `.maz` file. Some programs keep flags of their own in a byte's high bits.
fn maz_rooms(bytes: &[u8]) -> Option<RoomWalls> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    let walls = (0..bytes.len()).map(|room| bytes[room % side * side + side - 1 - room / side] & 0xf);
    Some(RoomWalls { width: side, walls: walls.collect() })
}

/// Whether bytes are a `.maz` file, and not a text of the same length.
pub(crate) fn is_maz(bytes: &[u8]) -> bool {
    let is_binary = || bytes.iter().any(|byte| (1..16).contains(byte) && !byte.is_ascii_whitespace());
    maz_rooms(bytes)
        .is_some_and(|rooms| is_binary() && (bytes.iter().all(|&byte| byte < 16) || rooms.is_plausible()))
}

pub(crate) fn read_maz(bytes: &[u8]) -> Result<MarkedGrid> {
    let message = format!("a .maz file has 256 or 1024 bytes, not {}", bytes.len());
    contest(&maz_rooms(bytes).ok_or_else(|| Error::parse(message, "check that the file is whole"))?)
}

/// The x, the y and the walls on a line of a `.num` file.
fn num_room(line: &str) -> Option<(u32, u32, u8)> {
    let words: Vec<&str> =
        line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).take(7).collect();
    let [x, y, north, east, south, west] = words[..] else { return None };
    let walls = bits_of([(north, NORTH), (east, EAST), (south, SOUTH), (west, WEST)].into_iter(), "1")?;
    Some((x.parse().ok()?, y.parse().ok()?, walls))
}

/// Whether the first lines of a file are those of a `.num`, and not a table of six columns.
pub(crate) fn is_num(lines: &[&str]) -> bool {
    let mut places: Vec<(u32, u32)> =
        lines.iter().filter_map(|line| num_room(line)).map(|(x, y, _)| (x, y)).collect();
    let listed = places.len();
    places.sort_unstable();
    places.dedup();
    // In a table, the first two cells of the rows repeat.
    4 * listed >= 3 * lines.len() && places.len() > 5 && 8 * places.len() >= 7 * listed
}

pub(crate) fn read_num(excerpt: Excerpt, notes: &mut Vec<Note>) -> Result<MarkedGrid> {
    let excerpt = excerpt
        .untitled(notes, |line| has_word(line) || !line.contains(|symbol: char| symbol.is_ascii_digit()))?;
    let mut list = RoomList::default();
    for line in excerpt.filled() {
        let (x, y, walls) = num_room(line.text).ok_or_else(|| {
            let hint = "write x y N E S W, with 1 for a wall and 0 for none";
            line.fault(line.indent(), "this is not a room", hint)
        })?;
        list.push(y, x, walls)?;
    }
    let RoomWalls { width, walls } = list.sorted(x_y)?;
    contest(&RoomWalls { width, walls: walls.rchunks(width).flatten().copied().collect() })
}
