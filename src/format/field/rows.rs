//! Rows of entries with commas, semicolons, tabs, spaces or nothing between them.

use super::entries::{Entries, characters};
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::csv::{bare, below_declaration, count_up, for_each_record, rough_fields, separator};
use crate::format::text::{Excerpt, FileLine};

/// The rows that have been read, in runs with blank lines between them.
#[derive(Default)]
struct Steps {
    cols: Option<usize>,
    /// The rows in each run, and the number of its first line.
    runs: Vec<(usize, usize)>,
    last_line: usize,
}

impl Steps {
    fn add_row(&mut self, line: FileLine, entries: usize) -> Result<()> {
        let cols = *self.cols.get_or_insert(entries);
        if entries != cols {
            let message = format!("this row has {entries} entries, and the first has {cols}");
            return Err(line.fault(
                0,
                message,
                "give every row an entry for each column, and every step the same rows",
            ));
        }
        match self.runs.last_mut().filter(|_| line.number == self.last_line + 1) {
            Some((rows, _)) => *rows += 1,
            None => self.runs.push((1, line.number)),
        }
        self.last_line = line.number;
        Ok(())
    }

    fn shape(self, notes: &mut Vec<Note>) -> Result<Vec<usize>> {
        let (steps, cols) = (self.runs.len(), self.cols.unwrap_or(0));
        let rows = self.runs.first().map_or(0, |&(rows, _)| rows);
        if let Some(&(other, line)) = self.runs.iter().find(|&&(other, _)| other != rows) {
            let message =
                format!("a blank line begins a new step, which has {other} rows, and the first has {rows}");
            let hint = "remove the blank line, or give every step the same rows";
            return Err(Error::parse(message, hint).at(line, 1));
        }
        // A blank line after every row is only the way that some editors save a file.
        if steps <= 1 || rows == 1 {
            return Ok(vec![steps * rows, cols]);
        }
        let message = format!("blank lines part the table into {steps} steps of {rows} rows");
        notes.push(NoteKind::Guess.note(message, "remove them if it is one table"));
        Ok(vec![steps, rows, cols])
    }
}

/// Whether a line is a title, a comment or the names of the columns, and not a row with a slip in it.
fn is_title(line: &str, separator: char, cols: usize, entries: &impl Entries) -> bool {
    let is_word = |text: &str| text.contains(char::is_alphabetic) && !entries.knows(text);
    let fields = || rough_fields(line, separator);
    let has_word = line.split([separator, ' ']).map(bare).any(is_word);
    has_word
        && (fields().count() != cols
            || fields().all(|text| text.is_empty() || is_word(text))
            || line.starts_with("# "))
}

/// The rows below any title and heading, and whether each begins with its own number. pandas and R
/// write those numbers under an empty corner.
fn body<'a>(
    whole: Excerpt<'a>,
    separator: char,
    entries: &impl Entries,
    notes: &mut Vec<Note>,
) -> Result<(Excerpt<'a>, bool)> {
    let fields = |line: FileLine<'a>| rough_fields(line.text, separator);
    let has_corner = |line: FileLine<'a>| fields(line).next() == Some("");
    let has_index = |rows: Excerpt<'a>| {
        (0..2).any(|first| count_up(rows.filled().flat_map(|line| fields(line).next()), first))
    };
    let cols = rough_fields(whole.last(), separator).count();
    // A spreadsheet pads the empty row under a title with separators.
    let has_title = whole.filled().next().is_some_and(|line| is_title(line.text, separator, cols, entries));
    let is_spacer = |line: &str| has_title && rough_fields(line, separator).all(str::is_empty);
    let rows = whole.untitled(notes, |line| is_title(line, separator, cols, entries) || is_spacer(line))?;
    let Some(first) = rows.filled().next() else { return Ok((rows, false)) };
    let (below, corner) = (rows.below(first), has_corner(first));
    if corner && count_up(fields(first).skip(1), 0) && has_index(below) {
        return Ok((below, true));
    }
    // Without a corner, the numbers of the columns cannot be told from a row of distances.
    if cols > 2 && count_up(fields(first), 0) && below.text.contains('.') {
        let message = format!("line {} was read as a row, though it may number the columns", first.number);
        notes.push(NoteKind::Guess.note(message, "if it does, remove it, or save with header=False"));
    }
    let heading = whole.filled().take_while(|line| line.number < first.number).last();
    Ok((rows, heading.is_some_and(has_corner) && has_index(rows)))
}

/// Reads the table, and gives its shape.
pub(super) fn read(text: Excerpt, entries: &mut impl Entries, notes: &mut Vec<Note>) -> Result<Vec<usize>> {
    let (excerpt, declared) = below_declaration(text);
    let Some(last) = excerpt.filled().last() else { return Ok(Vec::new()) };
    // Tabs beside empty entries would be taken for padding.
    let separator = declared.unwrap_or_else(|| match separator(last.text) {
        ' ' if excerpt.filled().any(|line| line.text.trim().contains('\t')) => '\t',
        found => found,
    });
    let (excerpt, has_index) = body(excerpt, separator, entries, notes)?;
    let steps = match separator {
        ' ' => read_spaced(excerpt, entries)?,
        _ => read_separated(excerpt, separator, has_index, entries, notes)?,
    };
    steps.shape(notes)
}

/// A line that NumPy's `savetxt` can write above each step. A row may begin with a wall's `#` too.
fn is_comment(line: FileLine, entries: &impl Entries) -> bool {
    let is_word = |text: &str| text.chars().all(char::is_alphabetic) && !entries.knows(text);
    line.text.starts_with("# ") && line.text.split_whitespace().any(is_word)
}

fn read_spaced(excerpt: Excerpt, entries: &mut impl Entries) -> Result<Steps> {
    let by_characters = excerpt.filled().any(|line| entries.is_row_of_characters(line.text));
    let (indent, mut steps) = (excerpt.indent(), Steps::default());
    for line in excerpt.filled() {
        if is_comment(line, entries) {
            continue;
        }
        let texts: &mut dyn Iterator<Item = &str> = if by_characters {
            &mut characters(line.after(indent))
        } else {
            &mut line.text.split_whitespace()
        };
        let mut count = 0;
        for text in texts {
            entries.push_text(text).map_err(|error| excerpt.point_at(text, error))?;
            count += 1;
        }
        steps.add_row(line, count)?;
    }
    Ok(steps)
}

fn read_separated(
    excerpt: Excerpt,
    separator: char,
    has_index: bool,
    entries: &mut impl Entries,
    notes: &mut Vec<Note>,
) -> Result<Steps> {
    let (mut steps, mut ends_empty, mut empty_row) = (Steps::default(), true, None);
    for_each_record(excerpt, separator, |line, record| {
        if line.is_blank() && record.len() == 1 || is_comment(line, entries) {
            return Ok(());
        }
        let mut column = 0;
        for (index, field) in record.iter().enumerate() {
            if index > 0 || !has_index {
                entries.push_text(bare(field)).map_err(|error| line.locate(column, error))?;
            }
            column += field.chars().count() + 1;
        }
        if record.iter().all(|field| bare(field).is_empty()) {
            empty_row.get_or_insert(line.number);
        }
        ends_empty &= record.iter().next_back().is_some_and(|last| bare(last).is_empty());
        steps.add_row(line, record.len() - usize::from(has_index))
    })?;
    let message = empty_row.map(|line| format!("the row on line {line} is empty"));
    notes.extend(message.map(|message| NoteKind::Guess.note(message, "remove it, if it is no row of walls")));
    let hint = "remove the separator that ends each row, if that is no column of walls";
    notes.extend(ends_empty.then(|| NoteKind::Guess.note("the last column is empty", hint)));
    Ok(steps)
}
