//! One character a cell.

use super::marked_grid::{MarkedGrid, RowBuilder, open_side, ragged};
use super::symbols::{WallRule, block, unknown_symbol};
use super::text::{Excerpt, Line};
use super::title::{has_word, is_title};
use crate::error::{Note, Result};
use crate::grid::Grid;

pub(super) fn read(excerpt: Excerpt, rule: &WallRule, notes: &mut Vec<Note>) -> Result<MarkedGrid> {
    let last = excerpt.last();
    let excerpt = excerpt.untitled(notes, |line| match rule.has_tiles() {
        // Any character may be a tile, so only its length gives a title away.
        true => {
            let letters = line.chars().filter(|&it| it.is_alphabetic() && rule.tile(it) != Some(true));
            has_word(line) && 2 * letters.count() > line.len() && line.chars().count() != last.chars().count()
        }
        false => is_title(line, last, |it| block(it).is_some()),
    })?;
    let indent = excerpt.filled().map(|line| line.indent()).min().unwrap_or(0);
    // Only where floor is drawn with spaces can a row lose cells to an editor.
    let spaced = excerpt.filled().any(|line| line.after(indent).contains(' '))
        || excerpt.text.contains('\u{a0}')
        || !(rule.has_tiles() || excerpt.text.contains(['.', '0', '·', '░', '□', '⬜']));
    let width = if spaced { Some(spaced_width(excerpt, indent, rule)?) } else { None };

    let mut builder = RowBuilder::new(rule.has_tiles());
    let (mut short, mut all_padded) = (None, spaced);
    for line in excerpt.rows(width.map(|width| indent + width), notes) {
        let mut column = indent;
        for character in line.after(indent).chars() {
            let cell = rule.character(character).ok_or_else(|| unknown_symbol(&character.to_string()));
            cell.and_then(|cell| builder.push(cell)).map_err(|error| line.locate(column, error))?;
            column += 1;
        }
        if let Some(end) = width.map(|width| indent + width) {
            let length = line.text.chars().count();
            short = short.or((length < end).then_some(line.number));
            all_padded &= length > end;
            let space = rule.character(' ').unwrap_or(rule.plain(false));
            (column..end).try_for_each(|_| builder.push(space))?;
        }
        builder.end_row().map_err(|error| line.locate(column, error))?;
    }
    notes.extend(short.map(open_side));
    let board = builder.finish(notes)?;
    let grid = &board.grid;
    if (spaced && indent > 0 && !is_walled(grid, 0)) || (all_padded && !is_walled(grid, grid.width() - 1)) {
        notes.push(Note::new(
            "the spaces that every row starts or ends with were skipped",
            "draw them as dots if they are floor",
        ));
    }
    if grid.count() == 0 && excerpt.text.contains(['*', '+']) && !rule.has_tiles() {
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
    Ok(board)
}

/// The longest row's length, unless that row alone sticks out of a straight side.
fn spaced_width(excerpt: Excerpt, indent: usize, rule: &WallRule) -> Result<usize> {
    let length = |line: &Line| line.after(indent).chars().count();
    let Some(longest) = excerpt.filled().max_by_key(length) else { return Ok(0) };
    let width = length(&longest);
    let others = || excerpt.filled().filter(|line| line.number != longest.number).map(|line| length(&line));
    let usual = others().next().unwrap_or(width);
    let legible = || longest.after(indent).chars().all(|it| rule.character(it).is_some());
    if usual < width && others().nth(1).is_some() && others().all(|other| other == usual) && legible() {
        let error = ragged(format!("this row has {width} cells, and the others have {usual}"));
        return Err(longest.locate(indent + usual, error));
    }
    Grid::check_size(width, excerpt.filled().count())?;
    Ok(width)
}

/// Whether a column is so nearly solid that what lies beyond it is outside the maze.
fn is_walled(grid: &Grid, col: usize) -> bool {
    3 * (0..grid.height()).filter(|&row| grid.is_wall((row, col))).count() >= 2 * grid.height()
}

pub(super) fn write(board: &MarkedGrid) -> Vec<u8> {
    let mut text = Vec::with_capacity(board.grid.cells() + board.grid.height());
    for row in 0..board.grid.height() {
        text.extend(board.row(row).map(|cell| cell.spell(*b".#SG")));
        text.push(b'\n');
    }
    text
}
