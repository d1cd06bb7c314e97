//! Underscores and bars: a line of text holds a row of rooms and the walls below them.

use crate::error::{Error, Note, NoteKind, Result};
use crate::format::marked_grid::{BoardBuilder, MarkedGrid, open_side, ragged};
use crate::format::text::{Excerpt, FileLine, blank_line};
use crate::grid::Grid;
use crate::level::Kind;

pub(crate) fn read(excerpt: Excerpt, notes: &mut Vec<Note>) -> Result<MarkedGrid> {
    let excerpt = excerpt.filled().next().map_or(excerpt, |first| excerpt.since(first));
    for line in excerpt.filled() {
        let drawn = line.after(line.indent()).chars();
        if let Some((at, character)) = drawn.enumerate().find(|&(_, symbol)| !"_| ".contains(symbol)) {
            let hint = "draw with _, | and spaces only, or set `format`";
            return Err(line.fault(line.indent() + at, format!("{character:?} is not part of a wall"), hint));
        }
    }
    // From here on, a byte is a character.
    let header = excerpt.filled().next().filter(|line| !line.text.contains('|'));
    let rooms = header.map_or(excerpt, |header| excerpt.below(header));
    let (indent, width) = measure(header, rooms)?;

    let top = header.map_or("", |header| header.after(indent.min(header.indent())));
    // A paste often loses the space that the header starts with.
    let shift = usize::from(top.starts_with('_') && top.len() < width - 1);
    if header.is_none() {
        let hint = "add a line of underscores above";
        notes.push(NoteKind::Guess.note("there is no header, so the top is open", hint));
    }
    let mut builder = BoardBuilder::new(width);
    let mut push_row = |is_wall: &dyn Fn(usize) -> bool| {
        (0..width).try_for_each(|col| builder.push(Kind::wall_if(is_wall(col))))
    };
    push_row(&|col| col % 2 == 0 || top.as_bytes().get(col - shift) == Some(&b'_'))?;
    let (mut blank, mut short) = (None, None);
    for line in rooms.lines_to_last() {
        let (text, is_short) = (line.after(indent).as_bytes(), line.text.len() < indent + width);
        // A blank line is a row only if it has a space for each cell.
        if line.is_blank() && is_short {
            blank = blank.or(Some(line.number));
            continue;
        }
        if let Some(col) = (1..text.len()).step_by(2).find(|&col| text[col] == b'|') {
            let hint = "put bars in every second column only";
            return Err(line.fault(indent + col, "this bar stands in a room", hint));
        }
        short = short.or(is_short.then_some(line.number));
        push_row(&|col| text.get(col) == Some(&b'|'))?;
        push_row(&|col| col % 2 == 0 || text.get(col) == Some(&b'_'))?;
    }
    notes.extend(blank.map(blank_line).into_iter().chain(short.map(open_side)));
    Ok(builder.finish())
}

/// The column of the left wall, and the width in cells.
fn measure(header: Option<FileLine>, rooms: Excerpt) -> Result<(usize, usize)> {
    // An underscore comes first only where the left wall has a gap.
    let left =
        |line: &FileLine| line.indent().saturating_sub(usize::from(line.text.trim_start().starts_with('_')));
    let Some(mut indent) = rooms.filled().map(|line| left(&line)).min() else {
        let error = Error::parse("no rooms follow this header", "add rows of bars and underscores");
        return Err(error.at(header.map_or(1, |header| header.number), 1));
    };
    let has_left_wall = rooms.filled().any(|line| line.after(indent).starts_with('|'));
    if let Some(header) = header.filter(|_| !has_left_wall) {
        indent = indent.min(left(&header));
    }
    let length = |line: &FileLine| line.after(indent).len() | 1;
    let top = header.map_or(0, |header| length(&header));
    let width = rooms.filled().map(|line| length(&line)).fold(top.max(3), usize::max);
    let (height, full) =
        (rooms.filled().count(), rooms.filled().filter(|line| length(line) == width).count());
    let culprit = match header {
        // With no bar at its end, a header is likelier too long than every row too short.
        Some(header) if full == 0 && height > 2 => Some(header),
        Some(_) if top < width && 2 * full < height => rooms.filled().find(|line| length(line) == width),
        _ => None,
    };
    if let Some(line) = culprit {
        let error = ragged("this line is longer than the others".into());
        return Err(line.locate(line.after(0).len() - 1, error));
    }
    Grid::check_size(width, 2 * height + 1)?;
    Ok((indent, width))
}

pub(crate) fn write(grid: &Grid) -> Result<Vec<u8>> {
    let mut text = String::new();
    for below in (0..grid.height()).step_by(2) {
        text.extend((0..grid.width()).map(|col| match col % 2 {
            1 if grid.is_wall((below, col)) => '_',
            0 if below > 0 && grid.is_wall((below - 1, col)) => '|',
            _ => ' ',
        }));
        text.push('\n');
    }
    // Pillars are not drawn, so a side with no wall at all can leave no trace of its rooms.
    match read(Excerpt::new(&text), &mut Vec::new()) {
        Ok(board) if board.grid == *grid => Ok(text.into_bytes()),
        _ => Err(Error::unsupported(
            "the underscores format cannot show a side that is so open",
            "write posts or blocks",
        )),
    }
}
