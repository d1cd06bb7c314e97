//! Rows of values, as spreadsheets and scripts save them.

use super::legend::{Cell, Legend, is_value, stray};
use super::sheet::{Draft, Sheet};
use super::text::{Body, Line, blank_line, has_word};
use crate::{Error, Note, Result};

/// What parts the values of a line. A comma is the last guess, as it may be a decimal one.
pub(super) fn separator(line: &str) -> char {
    ['\t', ';', ','].into_iter().find(|&it| line.trim().contains(it)).unwrap_or(' ')
}

/// The separator that Excel's `sep=;` line declares.
pub(super) fn declared(line: &str) -> Option<char> {
    line.trim_start().trim_start_matches('"').strip_prefix("sep=")?.chars().next()
}

/// Each value without its padding and quotes, and its byte offset in the line.
pub(super) fn fields(line: &str, separator: char) -> impl Iterator<Item = (usize, &str)> {
    let (mut offset, mut quoted) = (0, false);
    let raw = line.split(move |character| {
        quoted ^= character == '"';
        character == separator && !quoted
    });
    let values = raw.map(move |raw| {
        let start = offset + raw.len() - raw.trim_start().len();
        offset += raw.len() + separator.len_utf8();
        let text = raw.trim();
        let unquoted = ['"', '\''].into_iter().find_map(|it| text.strip_prefix(it)?.strip_suffix(it));
        (start, unquoted.map_or(text, str::trim))
    });
    values.filter(move |(_, text)| separator != ' ' || !text.is_empty())
}

fn values(line: &str, separator: char) -> impl Iterator<Item = &str> {
    fields(line, separator).map(|(_, text)| text).filter(|text| !text.is_empty())
}

pub(super) fn read(body: Body, legend: &Legend, notes: &mut Vec<Note>) -> Result<Sheet> {
    let declaration = body.filled().next().and_then(|line| Some((line, declared(line.text)?)));
    let body = declaration.map_or(body, |(line, _)| body.below(line));
    let separator = declaration.map_or_else(|| separator(body.last()), |(_, separator)| separator);
    let rows = || body.lines().filter(|line| values(line.text, separator).next().is_some());
    let width = rows().last().map_or(0, |line| values(line.text, separator).count());
    // Empty rows may stand above a title as well as below it.
    let body = rows().next().map_or(body, |first| body.since(first));
    let body = body.untitled(notes, |line| is_title(line, separator, width, legend))?;

    // A table need not start in a sheet's first column, nor end in its last.
    let first_value = |line: &Line| fields(line.text, separator).position(|(_, text)| !text.is_empty());
    let margin = body.lines().filter_map(|line| first_value(&line)).min().unwrap_or(0);
    let [zero, one] = ["0", "1"].map(|digit| legend.value(digit).unwrap_or(Cell::Floor));
    let mut draft = Draft::new(legend.has_tiles());
    let (mut previous, mut blank, mut all_padded) = (None, None, true);
    for line in body.lines().filter(|line| first_value(line).is_some()) {
        let blame = |offset: usize, error: Error| line.blame(line.text[..offset].chars().count(), error);
        let mut gap = None;
        if margin == 0 && is_plain(line.text, separator) {
            for offset in (0..line.text.len()).step_by(2) {
                let cell = if line.text.as_bytes()[offset] == b'1' { one } else { zero };
                draft.push(cell).map_err(|error| blame(offset, error))?;
            }
        } else {
            for (offset, text) in fields(line.text, separator).skip(margin) {
                match (text, gap) {
                    ("", _) => gap = gap.or(Some(offset)),
                    (_, Some(offset)) => return Err(blame(offset, stray(""))),
                    _ => {
                        let cell = legend.value(text).ok_or_else(|| stray(text));
                        cell.and_then(|cell| draft.push(cell)).map_err(|error| blame(offset, error))?;
                    }
                }
            }
        }
        draft.end_row().map_err(|error| blame(gap.unwrap_or(line.text.trim_end().len()), error))?;
        all_padded &= gap.is_some();
        blank = blank.or(previous.map(|number| number + 1).filter(|&next| next < line.number));
        previous = Some(line.number);
    }
    notes.extend(blank.map(blank_line));
    if margin > 0 || all_padded {
        notes.push(Note::new(
            "empty columns beside the table were skipped",
            "write 0 in them if they are floor",
        ));
    }
    draft.finish(notes).map_err(|error| body.blame(0, error))
}

/// Whether a line is bare zeros and ones, as nearly all of a large file is. It needs no splitting.
fn is_plain(line: &str, separator: char) -> bool {
    let (pairs, last) = line.as_bytes().as_chunks();
    matches!(last, [b'0' | b'1'])
        && pairs.iter().all(|&[digit, next]| matches!(digit, b'0' | b'1') && char::from(next) == separator)
}

/// Whether a line is a title or a row of column names, and not a row with a slip in it.
fn is_title(line: &str, separator: char, width: usize, legend: &Legend) -> bool {
    let all = values(line, separator).count();
    let known = values(line, separator).filter(|text| is_value(text) && legend.value(text).is_some()).count();
    if all == width {
        // With wall tiles, a row of words may be a row of tiles.
        known == 0 && line.contains(char::is_alphabetic) && (!legend.has_tiles() || line.contains(' '))
    } else {
        all == 0 || (2 * known <= all && has_word(line))
    }
}

pub(super) fn write(sheet: &Sheet) -> Vec<u8> {
    let mut text = Vec::with_capacity(2 * sheet.grid.cells());
    for row in 0..sheet.grid.height() {
        text.extend(sheet.row(row).flat_map(|cell| [cell.spell(*b"01SG"), b',']));
        text.pop();
        text.push(b'\n');
    }
    text
}
