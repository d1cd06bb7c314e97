//! One character a cell.

use super::legend::{Legend, block, stray};
use super::sheet::{Draft, Sheet, open_side, ragged};
use super::text::{Body, Line, has_word, is_title};
use crate::grid::Grid;
use crate::{Note, Result};

pub(super) fn read(body: Body, legend: &Legend, notes: &mut Vec<Note>) -> Result<Sheet> {
    let last = body.last();
    let body = body.untitled(notes, |line| match legend.has_tiles() {
        // Any character may be a tile, so only its length gives a title away.
        true => {
            let letters = line.chars().filter(|&it| it.is_alphabetic() && legend.tile(it) != Some(true));
            has_word(line) && 2 * letters.count() > line.len() && line.chars().count() != last.chars().count()
        }
        false => is_title(line, last, |it| block(it).is_some()),
    })?;
    let indent = body.filled().map(|line| line.indent()).min().unwrap_or(0);
    // Only where floor is drawn with spaces can a row lose cells to an editor.
    let spaced = body.filled().any(|line| line.after(indent).contains(' '))
        || body.text.contains('\u{a0}')
        || !(legend.has_tiles() || body.text.contains(['.', '0', '·', '░', '□', '⬜']));
    let width = if spaced { Some(spaced_width(body, indent, legend)?) } else { None };

    let mut draft = Draft::new(legend.has_tiles());
    let (mut short, mut all_padded) = (None, spaced);
    for line in body.rows(width.map(|width| indent + width), notes) {
        let mut column = indent;
        for character in line.after(indent).chars() {
            let cell = legend.character(character).ok_or_else(|| stray(&character.to_string()));
            cell.and_then(|cell| draft.push(cell)).map_err(|error| line.blame(column, error))?;
            column += 1;
        }
        if let Some(end) = width.map(|width| indent + width) {
            let length = line.text.chars().count();
            short = short.or((length < end).then_some(line.number));
            all_padded &= length > end;
            let space = legend.character(' ').unwrap_or(legend.plain(false));
            (column..end).try_for_each(|_| draft.push(space))?;
        }
        draft.end_row().map_err(|error| line.blame(column, error))?;
    }
    notes.extend(short.map(open_side));
    let sheet = draft.finish(notes)?;
    let grid = &sheet.grid;
    if (spaced && indent > 0 && !is_walled(grid, 0)) || (all_padded && !is_walled(grid, grid.width() - 1)) {
        notes.push(Note::new(
            "the spaces that every row starts or ends with were skipped",
            "draw them as dots if they are floor",
        ));
    }
    if grid.count() == 0 && body.text.contains(['*', '+']) && !legend.has_tiles() {
        notes.push(Note::warning(
            "there are no walls: * and + are read as a drawn solution",
            "list them in `wall_tiles` if they are walls",
        ));
    }
    if grid.height() == 1 && last.bytes().all(|byte| byte.is_ascii_digit()) && last.len() > 1 {
        notes.push(Note::new(
            "the digits were read as one row of cells",
            "give `cells` if they are a bitboard",
        ));
    }
    Ok(sheet)
}

/// The longest row's length, unless that row alone sticks out of a straight side.
fn spaced_width(body: Body, indent: usize, legend: &Legend) -> Result<usize> {
    let length = |line: &Line| line.after(indent).chars().count();
    let Some(longest) = body.filled().max_by_key(length) else { return Ok(0) };
    let width = length(&longest);
    let others = || body.filled().filter(|line| line.number != longest.number).map(|line| length(&line));
    let usual = others().next().unwrap_or(width);
    let legible = || longest.after(indent).chars().all(|it| legend.character(it).is_some());
    if usual < width && others().nth(1).is_some() && others().all(|other| other == usual) && legible() {
        let error = ragged(format!("this row has {width} cells, and the others have {usual}"));
        return Err(longest.blame(indent + usual, error));
    }
    Grid::check_size(width, body.filled().count())?;
    Ok(width)
}

/// Whether a column is so nearly solid that what lies beyond it is outside the maze.
fn is_walled(grid: &Grid, col: usize) -> bool {
    3 * (0..grid.height()).filter(|&row| grid.is_wall((row, col))).count() >= 2 * grid.height()
}

pub(super) fn write(sheet: &Sheet) -> Vec<u8> {
    let mut text = Vec::with_capacity(sheet.grid.cells() + sheet.grid.height());
    for row in 0..sheet.grid.height() {
        text.extend(sheet.row(row).map(|cell| cell.spell(*b".#SG")));
        text.push(b'\n');
    }
    text
}
