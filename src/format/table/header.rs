//! A header above a table: `W H`, and then perhaps the start's `x y` and the goal's.

use super::builder::{NamedEnd, Table};
use crate::error::{Note, NoteKind, Result};
use crate::format::text::{Excerpt, FileLine};
use crate::format::title::has_word;
use crate::grid::Pos;
use crate::level::Kind;

/// The lines of a header, each with its two numbers.
pub(crate) struct Header<'a>(Vec<(FileLine<'a>, (usize, usize))>);

/// Two whole numbers, with spaces or a comma between them.
pub(crate) fn pair(line: &str) -> Option<(usize, usize)> {
    let is_separator = |it: char| it.is_whitespace() || ",;()".contains(it);
    let mut numbers = line.split(is_separator).filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

impl<'a> Header<'a> {
    /// The header, if there is one, and the lines below it.
    pub(crate) fn split(excerpt: Excerpt<'a>) -> Option<(Self, Excerpt<'a>)> {
        let lines = excerpt.filled().take(8).skip_while(|line| has_word(line.text));
        let pairs: Vec<_> = lines.take(3).map_while(|line| Some((line, pair(line.text)?))).collect();
        let (&(first, (width, height)), &(last, _)) = (pairs.first()?, pairs.last()?);
        if width.min(height) < 2 || pair(excerpt.last()).is_some() {
            return None;
        }
        let below = excerpt.below(last);
        // Such lines may also be rows of ones with spaces for floor, or a title.
        let is_right = [width, height].contains(&below.filled().count());
        let is_unlike_rows = pairs.len() == 3
            && excerpt.since(first).above(last).text.contains(|it| ('2'..='9').contains(&it));
        let is_title = pairs.len() == 1 && !excerpt.last().contains(|it: char| it.is_ascii_digit());
        ((is_right || is_unlike_rows) && !is_title).then_some((Self(pairs), below))
    }

    /// Checks the table's size, and gives it the ends.
    pub(crate) fn apply(self, table: &mut Table, notes: &mut Vec<Note>) -> Result<()> {
        let (line, size) = self.0[0];
        let (width, height) = (table.width, table.height());
        let rows_first = size != (width, height);
        if rows_first && size != (height, width) && self.0.len() > 1 {
            let message = format!("the header says {}x{}, but the table is {width}x{height}", size.0, size.1);
            return Err(line.fault(line.indent(), message, "correct the header"));
        }
        let (order, pairs) =
            if rows_first { ("height and width", "row, col") } else { ("width and height", "x, y") };
        let ends = if self.0.len() > 1 { format!(", and then the ends as {pairs}") } else { String::new() };
        notes.push(NoteKind::Guess.note(
            format!("a header was read from line {}: the {order}{ends}", line.number),
            "choose other ends with `start` and `goal`",
        ));
        for (&(line, (first, second)), kind) in self.0[1..].iter().zip([Kind::Start, Kind::Goal]) {
            let pos = if rows_first { Pos::new(first, second) } else { Pos::new(second, first) };
            if pos.row >= height || pos.col >= width {
                let hint = format!("write it as {pairs}, from 0");
                return Err(line.fault(line.indent(), "this end is off the table", &hint));
            }
            table.named_ends.push(NamedEnd { kind, pos: Some(pos), source: format!("line {}", line.number) });
        }
        Ok(())
    }
}
