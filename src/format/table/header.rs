//! A header above a table: `W H`, the start's `x y`, and then perhaps the goal's.

use super::model::{NamedEnd, Table};
use crate::error::{Note, NoteKind, Result};
use crate::format::text::{Excerpt, FileLine};
use crate::grid::Pos;
use crate::level::Kind;

/// Two whole numbers, with spaces or a comma between them.
pub(crate) fn pair(line: &str) -> Option<(usize, usize)> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;()".contains(symbol);
    let mut numbers = line.split(is_separator).filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

/// Gives a table the ends that the text `above` it names, if that ends in such a header.
pub(crate) fn apply(above: Excerpt, table: &mut Table, notes: &mut Vec<Note>) -> Result<()> {
    let mut header: Vec<(FileLine, (usize, usize))> = Vec::new();
    for line in above.filled() {
        match pair(line.text) {
            Some(pair) if header.len() <= 3 => header.push((line, pair)),
            Some(_) => {}
            None => header.clear(),
        }
    }
    let (Some(&(line, size)), 2..=3) = (header.first(), header.len()) else { return Ok(()) };
    let (width, height) = (table.width, table.height());
    let rows_first = size != (width, height);
    if rows_first && size != (height, width) {
        let message = format!("the header says {}x{}, but the table is {width}x{height}", size.0, size.1);
        let hint = "correct the header, or choose the ends with `start` and `goal`";
        notes.push(NoteKind::Ignored.warning(message, hint));
        return Ok(());
    }
    let (order, pairs) =
        if rows_first { ("height and width", "row, col") } else { ("width and height", "x, y") };
    let message =
        format!("a header was read from line {}: the {order}, and then the ends as {pairs}", line.number);
    notes.push(NoteKind::Guess.note(message, "choose other ends with `start` and `goal`"));
    for (&(line, (first, second)), kind) in header[1..].iter().zip([Kind::Start, Kind::Goal]) {
        let pos = if rows_first { Pos::new(first, second) } else { Pos::new(second, first) };
        if pos.row >= height || pos.col >= width {
            let hint = format!("write it as {pairs}, from 0");
            return Err(line.fault(line.indent(), "this end is off the table", &hint));
        }
        let source = format!("line {}", line.number);
        table.named_ends.push(NamedEnd { kind, pos: Some(pos), source, is_drawn: false });
    }
    Ok(())
}
