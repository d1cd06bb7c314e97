//! Sokoban levels, which have ragged rows and come in collections with words between them.

use super::builder::{Table, TableBuilder};
use crate::error::{Note, NoteKind, Result};
use crate::format::text::{Excerpt, FileLine};
use crate::grid::Grid;

/// The lines that are searched for a first level, when nothing says that the file is Sokoban.
const LINES: usize = 256;

pub(crate) const EXTENSIONS: [&str; 2] = ["xsb", "sok"];

/// The lines of the first level. Unless the file is `known` to be Sokoban, that level must have one
/// player, and a target for each box. `is_named` tells the characters that the user has added.
pub(crate) fn first_level(excerpt: Excerpt, known: bool, is_named: impl Fn(char) -> bool) -> Option<Excerpt> {
    let is_tile = |it: char| "# @+$*.-_pPbB".contains(it) || (it.is_ascii() && is_named(it));
    let is_row = |line: &FileLine| line.text.contains('#') && line.after(0).chars().all(is_tile);
    let mut lines = excerpt.lines().take(if known { usize::MAX } else { LINES });
    let first = lines.find(|line| is_row(line) && line.text.contains("##"))?;
    // A file with blank lines between all of its rows has none between its levels.
    let is_doubled = lines.next().is_some_and(|line| line.is_blank());
    let belongs = |line: &FileLine| is_row(line) || (is_doubled && line.is_blank());
    let level = excerpt.since(first);
    if !known && !level.text.contains(['$', '*']) {
        return None;
    }
    let level = level.lines().find(|line| !belongs(line)).map_or(level, |end| level.above(end));
    let count = |characters: &[char]| level.text.matches(characters).count();
    let has_boxes = count(&['$']) > 0 || (count(&['*']) > 0 && count(&['@']) == 1 && count(&['#']) > 1);
    let is_solvable = count(&['@', '+']) == 1 && has_boxes && count(&['$']) == count(&['.', '+']);
    (level.filled().count() >= 3 && (known || is_solvable)).then_some(level)
}

/// Reads `level`, which lies within `file`.
pub(crate) fn read<'a>(file: Excerpt, level: Excerpt<'a>, notes: &mut Vec<Note>) -> Result<Table<'a>> {
    let indent = level.indent();
    let width = level.filled().map(|line| line.after(indent).len()).max().unwrap_or(0);
    Grid::check_size(width, level.filled().count())?;
    let mut builder = TableBuilder::new();
    let mut last = 0;
    for line in level.filled() {
        let text = line.after(indent);
        for (offset, character) in text.chars().chain(std::iter::repeat(' ')).take(width).enumerate() {
            builder.push_character(character, &text[offset.min(text.len())..])?;
        }
        builder.end_row()?;
        last = line.number;
    }
    if let Some(next) = file.lines().find(|line| line.number > last && line.text.contains("##")) {
        let message = format!("only the first level was read; more rows follow from line {}", next.number);
        notes.push(NoteKind::Ignored.note(message, "keep each level in a file of its own"));
    }
    builder.finish()
}
