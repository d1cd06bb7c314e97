//! Rows of values with commas, semicolons, tabs or spaces between them.

use super::builder::{Table, TableBuilder};
use crate::error::{Note, NoteKind, Result};
use crate::format::csv::{bare, below_declaration, for_each_record, rough_fields, separator};
use crate::format::marked_grid::MarkedGrid;
use crate::format::symbols::{is_value, unknown_symbol, usual};
use crate::format::text::{Excerpt, FileLine, blank_line};
use crate::format::title::has_word;
use crate::level::canonical;

fn values(line: &str, separator: char) -> impl Iterator<Item = &str> {
    rough_fields(line, separator).filter(|text| !text.is_empty())
}

/// In a `level`, whose tiles the user has named, any number or word may be a tile.
pub(crate) fn read<'a>(excerpt: Excerpt<'a>, level: bool, notes: &mut Vec<Note>) -> Result<Table<'a>> {
    let (excerpt, declared) = below_declaration(excerpt);
    let separator = declared.unwrap_or_else(|| separator(excerpt.last()));
    let rows = || excerpt.lines().filter(|line| values(line.text, separator).next().is_some());
    let last_row = rows().last().map_or("", |line| line.text);
    let width = values(last_row, separator).count();
    // Empty rows may stand above a title as well as below it.
    let excerpt = rows().next().map_or(excerpt, |first| excerpt.since(first));
    // Words that the last row has too are tiles, and no names of columns.
    let last = values(last_row, separator).next();
    let recurs = |line: &str| values(line, separator).any(|text| Some(text) == last);
    let excerpt = excerpt.untitled(notes, |line| is_title(line, separator, width, level, recurs))?;

    // A table need not start in a spreadsheet's first column, nor end in its last.
    let first_value = |line: FileLine| rough_fields(line.text, separator).position(|text| !text.is_empty());
    let margin = excerpt.lines().filter_map(first_value).min().unwrap_or(0);
    let mut builder = TableBuilder::new();
    let (mut previous, mut blank, mut all_padded) = (None, None, true);
    for_each_record(excerpt, separator, |line, record| {
        if first_value(line).is_none() {
            return Ok(());
        }
        let (mut gap, mut offset) = (None, 0);
        for (index, field) in record.iter().enumerate() {
            let rest = line.text.get(offset..).unwrap_or(line.text);
            offset += field.len() + 1 + if rest.starts_with('"') { 2 } else { 0 };
            let place = rest.get(field.len() - field.trim_start().len()..).unwrap_or(rest);
            match (bare(field), gap) {
                _ if index < margin => {}
                ("", _) => gap = gap.or((separator != ' ').then_some(rest)),
                (_, Some(gap)) => return Err(excerpt.point_at(gap, unknown_symbol(""))),
                (text, None) => {
                    builder.push_value(text, Some(place)).map_err(|error| excerpt.point_at(place, error))?
                }
            }
        }
        all_padded &= gap.is_some();
        blank = blank.or(previous.map(|number| number + 1).filter(|&next| next < line.number));
        previous = Some(line.number);
        builder
            .end_row()
            .map_err(|error| excerpt.point_at(gap.unwrap_or(&line.text[line.after(0).len()..]), error))
    })?;
    notes.extend(blank.map(blank_line));
    if margin > 0 || all_padded {
        let hint = "write 0 in them if they are floor";
        notes.push(NoteKind::Ignored.note("empty columns beside the table were skipped", hint));
    }
    builder.finish().map_err(|error| excerpt.locate(0, error))
}

/// Whether a line is a title or a row of column names, and not a row with a slip in it.
fn is_title(line: &str, separator: char, width: usize, level: bool, recurs: impl Fn(&str) -> bool) -> bool {
    let all = values(line, separator).count();
    let known = values(line, separator)
        .filter(|text| is_value(text) && (level || usual(&canonical(text)).is_some()))
        .count();
    if all == width {
        // With wall tiles, a row of words may be a row of tiles.
        known == 0 && line.contains(char::is_alphabetic) && (!level || line.contains(' ')) && !recurs(line)
    } else {
        all == 0 || (2 * known <= all && has_word(line))
    }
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
