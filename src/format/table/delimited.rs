//! Rows of values with commas, semicolons, tabs or spaces between them.

use super::builder::TableBuilder;
use super::model::{MISSING, Table};
use crate::error::{Note, NoteKind, Result};
use crate::format::csv::{bare, below_declaration, count_up, for_each_record, rough_fields, separator};
use crate::format::marked_grid::MarkedGrid;
use crate::format::symbols::is_value;
use crate::format::text::{Excerpt, FileLine, IF_A_ROW, blank_line};

pub(crate) fn read<'a>(excerpt: Excerpt<'a>, notes: &mut Vec<Note>) -> Result<Table<'a>> {
    let (excerpt, declared) = below_declaration(excerpt);
    let separator = declared.unwrap_or_else(|| separator(excerpt.last()));
    let fields = |line: &FileLine<'a>| rough_fields(line.text, separator);
    let is_row = |line: &FileLine<'a>| fields(line).any(|text| !text.is_empty());
    let (excerpt, has_index) = below_column_names(excerpt, separator, notes);
    let rows = || excerpt.lines().filter(is_row);

    // A table need not start in a spreadsheet's first column, nor end in its last.
    let empty = rows().filter_map(|line| fields(&line).position(|text| !text.is_empty())).min().unwrap_or(0);
    let margin = if has_index { 1 } else { empty };
    let mut builder = TableBuilder::new();
    let (mut previous, mut blank, mut all_padded) = (None::<usize>, None, true);
    for_each_record(excerpt, separator, |line, record| {
        if !is_row(&line) {
            return Ok(());
        }
        if let Some(next) = previous.map(|number| number + 1).filter(|&next| next < line.number) {
            // In a file that leaves floor empty, a blank line is a row of floor.
            if builder.has(MISSING) && separator != ' ' {
                for _ in next..line.number {
                    builder.push_value(MISSING, None)?;
                    builder.end_row()?;
                }
            } else {
                blank = blank.or(Some(next));
            }
        }
        let (mut gaps, mut offset) = (0, 0);
        for (index, field) in record.iter().enumerate() {
            let rest = line.text.get(offset..).unwrap_or(line.text);
            offset += field.len() + 1 + if rest.starts_with('"') { 2 } else { 0 };
            let place = rest.get(field.len() - field.trim_start().len()..).unwrap_or(rest);
            match unbracketed(bare(field)) {
                _ if index < margin => {}
                "" => gaps += usize::from(separator != ' '),
                text => {
                    let mut cells = std::iter::repeat_n(MISSING, std::mem::take(&mut gaps)).chain([text]);
                    let pushed = cells.try_for_each(|text| builder.push_value(text, Some(place)));
                    pushed.map_err(|error| excerpt.point_at(place, error))?;
                }
            }
        }
        all_padded &= gaps > 0;
        previous = Some(line.number);
        builder.end_row().map_err(|error| line.locate(0, error))
    })?;
    notes.extend(blank.map(blank_line));
    if empty > 0 || all_padded {
        let hint = "write 0 in them if they are floor";
        notes.push(NoteKind::Ignored.note("empty columns beside the table were skipped", hint));
    }
    builder.finish().map_err(|error| excerpt.locate(0, error))
}

/// A value without the bracket of a row that was printed as a list.
fn unbracketed(text: &str) -> &str {
    if text.len() > 1 { bare(text.trim_matches(['[', ']', '{', '}'])) } else { text }
}

/// The rows below any names or numbers of the columns, and whether the first column numbers the rows.
fn below_column_names<'a>(
    excerpt: Excerpt<'a>,
    separator: char,
    notes: &mut Vec<Note>,
) -> (Excerpt<'a>, bool) {
    let values = |line: &FileLine<'a>| rough_fields(line.text, separator).filter(|text| !text.is_empty());
    let is_row = |line: &FileLine<'a>| values(line).next().is_some();
    let (mut rest, mut has_index) = (excerpt, false);
    for line in excerpt.lines().filter(is_row).take(8) {
        let below = excerpt.below(line);
        let first = values(&line).next().unwrap_or("");
        // Words that other rows have too are symbols.
        let recurs = || below.lines().take(64).any(|row| values(&row).any(|text| text == first));
        let are_names = values(&line).all(|text| !is_value(unbracketed(text)))
            && values(&line).skip(1).all(|text| text != first)
            && !recurs();
        // The numbers 0, 1, 2 and so on, as pandas writes them.
        let counts = |row: FileLine<'a>| count_up(values(&row), 0);
        let are_numbers = values(&line).count() > 4 && counts(line) && !below.lines().take(64).any(counts);
        if !(are_names || are_numbers) || !below.lines().any(|row| is_row(&row)) {
            break;
        }
        has_index = are_numbers && line.text.trim_start_matches(' ').starts_with(separator);
        rest = below;
        let message = format!("line {} was skipped as the names of the columns", line.number);
        notes.push(NoteKind::Guess.note(message, IF_A_ROW));
    }
    (rest, has_index)
}

pub(crate) fn write(board: &MarkedGrid) -> Vec<u8> {
    let mut text = Vec::with_capacity(2 * board.grid.cells());
    for row in 0..board.grid.height() {
        text.extend(board.row(row).flat_map(|cell| [cell.spell(*b"01SG*"), b',']));
        text.pop();
        text.push(b'\n');
    }
    text
}
