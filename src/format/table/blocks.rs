//! One character a cell, with or without a space between cells.

use super::builder::{Table, TableBuilder};
use crate::error::{Note, NoteKind, Result};
use crate::format::marked_grid::{MarkedGrid, open_side, ragged};
use crate::format::symbols::{block, usual};
use crate::format::text::{Excerpt, FileLine};
use crate::format::title::{has_word, is_title};
use crate::grid::Grid;
use crate::level::Kind;

/// What the user has said that bears on finding the rows.
#[derive(Clone, Copy)]
pub(crate) struct Hints<'a> {
    /// Whether a character was named as a tile, if any were. Then any character may be one.
    pub names: Option<&'a dyn Fn(char) -> bool>,
    /// Whether every space is a cell, even if every second character is one.
    pub keeps_spaces: bool,
}

pub(crate) fn read<'a>(excerpt: Excerpt<'a>, hints: Hints, notes: &mut Vec<Note>) -> Result<Table<'a>> {
    let last = excerpt.last();
    let is_level = hints.names.is_some();
    let is_usual = !is_level && 2 * last.matches(|it| block(it).is_some()).count() >= last.chars().count();
    let excerpt = excerpt.untitled(notes, |line| {
        if is_usual {
            return is_title(line, last, |it| block(it).is_some());
        }
        // Any character may be a tile, so only its length gives a title away.
        let is_letter = |it: char| it.is_alphabetic() && !hints.names.is_some_and(|names| names(it));
        let is_prose = has_word(line) && 2 * line.matches(is_letter).count() > line.len();
        let is_stranger = !is_level && is_title(line, last, |it| block(it).is_some() || last.contains(it));
        (is_prose || is_stranger) && line.chars().count() != last.chars().count()
    })?;
    let indent = excerpt.indent();
    let stride = if !hints.keeps_spaces && has_spacers(excerpt, indent) { 2 } else { 1 };
    if stride == 2 {
        let hint = "set `format` to blocks if they are floor";
        notes.push(NoteKind::Guess.note("the spaces between the characters were not read as cells", hint));
    }
    // Only where floor is drawn with spaces can a row lose cells to an editor.
    let has_space = |line: FileLine| match stride {
        1 => line.after(indent).contains(' '),
        _ => line.after(indent).chars().step_by(stride).any(|it| it == ' '),
    };
    let spaced = excerpt.filled().any(has_space)
        || excerpt.text.contains('\u{a0}')
        || (is_usual && !excerpt.text.contains(['.', '0', '·', '░', '□', '⬜']));
    let width = if spaced { Some(spaced_width(excerpt, indent, is_usual)?) } else { None };

    let mut builder = TableBuilder::new();
    let (mut short, mut all_padded) = (None, spaced);
    for line in excerpt.rows(width.map(|width| indent + width), notes) {
        let (text, mut column) = (line.after(indent), indent);
        for (offset, character) in text.char_indices() {
            if stride == 1 || (column - indent) % 2 == 0 {
                builder
                    .push_character(character, &text[offset..])
                    .map_err(|error| line.locate(column, error))?;
            }
            column += 1;
        }
        if let Some(end) = width.map(|width| indent + width) {
            let length = line.text.chars().count();
            short = short.or((length < end).then_some(line.number));
            all_padded &= length > end;
            let mut missing = (column..end).filter(|column| (column - indent) % stride == 0);
            missing.try_for_each(|_| builder.push_character(' ', &line.text[line.text.len()..]))?;
        }
        builder.end_row().map_err(|error| line.locate(column, error))?;
    }
    notes.extend(short.map(open_side));
    let table = builder.finish()?;
    if (spaced && indent > 0 && !is_walled(&table, 0)) || (all_padded && !is_walled(&table, table.width - 1))
    {
        notes.push(NoteKind::Ignored.note(
            "the spaces that every row starts or ends with were skipped",
            "draw them as dots if they are floor",
        ));
    }
    if table.height() == 1 && last.bytes().all(|byte| byte.is_ascii_digit()) && last.len() > 1 {
        let hint = "give `cells` if they are a bitboard";
        notes.push(NoteKind::Guess.note("the digits were read as one row of cells", hint));
    }
    Ok(table)
}

/// Whether a space follows each character, in rows that are more than upright stripes or pillars.
fn has_spacers(excerpt: Excerpt, indent: usize) -> bool {
    let rows = || excerpt.filled().map(|line| line.after(indent));
    let first = rows().next().unwrap_or("");
    rows().all(|row| row.chars().skip(1).step_by(2).all(|it| it == ' '))
        && rows().any(|row| row.chars().count() >= 5)
        && rows().any(|row| row != first)
}

/// The longest row's length, unless that row alone sticks out of a straight side.
fn spaced_width(excerpt: Excerpt, indent: usize, is_usual: bool) -> Result<usize> {
    let length = |line: &FileLine| line.after(indent).chars().count();
    let Some(longest) = excerpt.filled().max_by_key(length) else { return Ok(0) };
    let width = length(&longest);
    let others = || excerpt.filled().filter(|line| line.number != longest.number).map(|line| length(&line));
    let common = others().next().unwrap_or(width);
    let legible = || !is_usual || !longest.after(indent).contains(['\t', char::REPLACEMENT_CHARACTER]);
    if common < width && others().nth(1).is_some() && others().all(|other| other == common) && legible() {
        let error = ragged(format!("this row has {width} cells, and the others have {common}"));
        return Err(longest.locate(indent + common, error));
    }
    Grid::check_size(width, excerpt.filled().count())?;
    Ok(width)
}

/// Whether a column is so nearly solid that what lies beyond it is outside the maze.
fn is_walled(table: &Table, col: usize) -> bool {
    let is_solid = |row: &usize| usual(&table.symbols[table.id_at(*row, col)].text) != Some(Kind::Floor);
    3 * (0..table.height()).filter(is_solid).count() >= 2 * table.height()
}

pub(crate) fn write(board: &MarkedGrid) -> Vec<u8> {
    board.to_text(*b".#SG*")
}
