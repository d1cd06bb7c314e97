//! Rows of values, as spreadsheets and scripts save them.

use csv::{ReaderBuilder, StringRecord};

use super::marked_grid::{MarkedGrid, RowBuilder};
use super::symbols::{WallRule, is_value, unknown_symbol};
use super::text::{Excerpt, Line, blank_line};
use super::title::has_word;
use crate::error::{Error, Note, Result};
use crate::limits;

/// A line is held whole, with eight bytes more for each field.
const LINE_BYTES: u64 = 1 << 24;

/// What parts the values of a line. A comma is the last guess, as it may be a decimal one.
pub(super) fn separator(line: &str) -> char {
    ['\t', ';', ','].into_iter().find(|&it| line.trim().contains(it)).unwrap_or(' ')
}

/// The separator that Excel's `sep=;` line declares.
pub(super) fn declared(line: &str) -> Option<char> {
    line.trim_start().trim_start_matches('"').strip_prefix("sep=")?.chars().next().filter(char::is_ascii)
}

/// A field without its padding, and without the quotes that padding hides from the parser.
fn bare(field: &str) -> &str {
    let text = field.trim();
    ['"', '\''].into_iter().find_map(|it| text.strip_prefix(it)?.strip_suffix(it)).map_or(text, str::trim)
}

/// A line's fields, roughly: good enough to guess at a format or a title, whose quotes may not close.
pub(super) fn rough_fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    line.split(separator).map(bare).filter(move |text| separator != ' ' || !text.is_empty())
}

fn values(line: &str, separator: char) -> impl Iterator<Item = &str> {
    rough_fields(line, separator).filter(|text| !text.is_empty())
}

/// Visits each line that is not empty, with its fields.
pub(super) fn for_each_record(
    excerpt: Excerpt,
    separator: char,
    mut visit: impl FnMut(Line, &StringRecord) -> Result<()>,
) -> Result<()> {
    let longest = excerpt.lines().map(|line| line.text.len() as u64).max().unwrap_or(0);
    limits::at_most(longest, LINE_BYTES, "bytes in a line of CSV", "use shorter rows")?;
    let mut reader = ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(excerpt.text.as_bytes());
    let mut record = StringRecord::new();
    for line in excerpt.lines().filter(|line| !line.text.is_empty()) {
        let unclosed = || line.locate(0, Error::parse("a quote on this line is not closed", "close it"));
        if line.text.matches('"').count() % 2 == 1
            || !reader.read_record(&mut record).is_ok_and(|found| found)
            || record.as_slice().len() > line.text.len()
        {
            return Err(unclosed());
        }
        visit(line, &record)?;
    }
    Ok(())
}

/// Places an error at a line's field, or at its end if it has no such field.
fn locate_field(line: Line, record: &StringRecord, index: usize, error: Error) -> Error {
    let mut offset = 0;
    for field in record.iter().take(index) {
        let quotes = if line.text.get(offset..).is_some_and(|rest| rest.starts_with('"')) { 2 } else { 0 };
        offset += field.len() + quotes + 1;
    }
    let rest = line.text.get(offset..).unwrap_or("");
    let padding = record.get(index).map_or(0, |field| field.len() - field.trim_start().len());
    line.locate(line.text.chars().count() - rest.chars().count() + padding, error)
}

pub(super) fn read(excerpt: Excerpt, rule: &WallRule, notes: &mut Vec<Note>) -> Result<MarkedGrid> {
    let declaration = excerpt.filled().next().and_then(|line| Some((line, declared(line.text)?)));
    let excerpt = declaration.map_or(excerpt, |(line, _)| excerpt.below(line));
    let separator = declaration.map_or_else(|| separator(excerpt.last()), |(_, separator)| separator);
    let rows = || excerpt.lines().filter(|line| values(line.text, separator).next().is_some());
    let width = rows().last().map_or(0, |line| values(line.text, separator).count());
    // Empty rows may stand above a title as well as below it.
    let excerpt = rows().next().map_or(excerpt, |first| excerpt.since(first));
    let excerpt = excerpt.untitled(notes, |line| is_title(line, separator, width, rule))?;

    // A table need not start in a spreadsheet's first column, nor end in its last.
    let first_value = |line: Line| rough_fields(line.text, separator).position(|text| !text.is_empty());
    let margin = excerpt.lines().filter_map(first_value).min().unwrap_or(0);
    let mut builder = RowBuilder::new(rule.has_tiles());
    let (mut previous, mut blank, mut all_padded) = (None, None, true);
    for_each_record(excerpt, separator, |line, record| {
        if first_value(line).is_none() {
            return Ok(());
        }
        let locate = |index: usize, error: Error| locate_field(line, record, index, error);
        let mut gap = None;
        for (index, text) in record.iter().map(bare).enumerate().skip(margin) {
            match (text, gap) {
                ("", _) => gap = gap.or((separator != ' ').then_some(index)),
                (_, Some(index)) => return Err(locate(index, unknown_symbol(""))),
                _ => {
                    let cell = rule.value(text).ok_or_else(|| unknown_symbol(text));
                    cell.and_then(|cell| builder.push(cell)).map_err(|error| locate(index, error))?;
                }
            }
        }
        all_padded &= gap.is_some();
        blank = blank.or(previous.map(|number| number + 1).filter(|&next| next < line.number));
        previous = Some(line.number);
        builder.end_row().map_err(|error| locate(gap.unwrap_or(record.len()), error))
    })?;
    notes.extend(blank.map(blank_line));
    if margin > 0 || all_padded {
        let hint = "write 0 in them if they are floor";
        notes.push(Note::new("empty columns beside the table were skipped", hint));
    }
    builder.finish(notes).map_err(|error| excerpt.locate(0, error))
}

/// Whether a line is a title or a row of column names, and not a row with a slip in it.
fn is_title(line: &str, separator: char, width: usize, rule: &WallRule) -> bool {
    let all = values(line, separator).count();
    let known = values(line, separator).filter(|text| is_value(text) && rule.value(text).is_some()).count();
    if all == width {
        // With wall tiles, a row of words may be a row of tiles.
        known == 0 && line.contains(char::is_alphabetic) && (!rule.has_tiles() || line.contains(' '))
    } else {
        all == 0 || (2 * known <= all && has_word(line))
    }
}

pub(super) fn write(board: &MarkedGrid) -> Vec<u8> {
    let mut text = Vec::with_capacity(2 * board.grid.cells());
    for row in 0..board.grid.height() {
        text.extend(board.row(row).flat_map(|cell| [cell.spell(*b"01SG"), b',']));
        text.pop();
        text.push(b'\n');
    }
    text
}
