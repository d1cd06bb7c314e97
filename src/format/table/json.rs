//! Tables in JSON: arrays of rows, wherever they lie in the document.

use std::borrow::Cow;

use super::builder::TableBuilder;
use super::model::{MISSING, NamedEnd, Table};
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::json_document::{JsonDocument, Members, items, string};
use crate::format::marked_grid::MarkedGrid;
use crate::format::route::{OwnRoute, ROUTE_CELLS};
use crate::format::symbols::not_a_cell;
use crate::format::text::quote;
use crate::format::title::is_name;
use crate::grid::Pos;
use crate::level::Kind;
use crate::limits;

const SHAPE: &str = "write an array of rows such as [[1,0],[0,0]], bare or under the key \"rows\"";
/// The names that a level's rows usually have, likeliest first.
const TABLE_NAMES: [&str; 9] = ["rows", "grid", "maze", "board", "cells", "map", "tiles", "layout", "data"];
/// The names under which a flat list of cells has the length of its rows.
const WIDTH_NAMES: [&str; 6] = ["width", "cols", "columns", "w", "mapwidth", "gridcellsx"];
/// The names under which a cell that is an object says what it is.
const CELL_NAMES: [&str; 5] = ["type", "kind", "tile", "value", "id"];
const ROUTE_NAMES: [&str; 3] = ["path", "route", "solution"];
/// The members beside a table that are searched for its ends.
const NEIGHBOURS: usize = 256;
/// How deep in a document a table is looked for.
const DEPTH: usize = 6;

/// A table that was found, and is not yet read.
pub(crate) struct Found<'a> {
    cells: &'a str,
    /// The length of a row, if the cells are one flat list.
    width: Option<usize>,
    /// The members of the object that holds it, which may name its ends.
    beside: Members<'a>,
    /// Whether it is the one table of that object, so that any other list there is not drawn.
    is_alone: bool,
}

/// The tables of a document, in order.
pub(crate) fn find<'a>(document: &JsonDocument<'a>) -> Result<Vec<Found<'a>>> {
    let mut found = Vec::new();
    search(document.root, &Members::default(), true, 0, &mut found)?;
    if found.is_empty() {
        return Err(document.point_at(document.root, Error::parse("there are no rows here", SHAPE)));
    }
    Ok(found)
}

/// Adds the tables in a value. If it `is_expected` to be one, it need not look much like one.
fn search<'a>(
    value: &'a str,
    beside: &Members<'a>,
    is_expected: bool,
    depth: usize,
    found: &mut Vec<Found<'a>>,
) -> Result<()> {
    if depth > DEPTH {
        return Ok(());
    } else if value.starts_with('{') {
        return search_object(&Members::of(value)?, depth, found);
    }
    let (inner, innermost) = (inside(value), inside(inside(value)));
    let holds_tables = innermost.starts_with('[')
        || (innermost.starts_with('{') && !is_expected)
        || (is_string_row(first_string(innermost)) && items(value).next().is_some_and(looks_like_rows));
    if inner.starts_with('{') || holds_tables {
        return items(value).try_for_each(|item| search(item, beside, false, depth + 1, found));
    } else if is_name(first_string(inner)) {
        return Ok(());
    }
    let is_flat = is_expected && inner.starts_with(|first: char| first.is_ascii_digit() || first == '-');
    let width = if is_flat { beside.first_of(&WIDTH_NAMES) } else { None };
    let width = width.and_then(|width| width.parse().ok()).filter(|&width: &usize| width > 0);
    let is_text = is_expected && value.starts_with('"') && value.contains("\\n");
    if width.is_some() || is_text || (has_rows(value) && (is_expected || looks_like_rows(value))) {
        found.push(Found { cells: value, width, beside: beside.clone(), is_alone: is_expected });
        limits::at_most(found.len() as u64, limits::PACK_LEVELS, "levels in a file", "split the file")?;
    }
    Ok(())
}

/// An object with a table under one of the usual names is one level, whatever else it holds.
fn search_object<'a>(members: &Members<'a>, depth: usize, found: &mut Vec<Found<'a>>) -> Result<()> {
    let before = found.len();
    for value in TABLE_NAMES.iter().filter_map(|name| members.get(name)) {
        search(value, members, true, depth + 1, found)?;
        if found.len() > before {
            return Ok(());
        }
    }
    let is_other = |key: &str| !is_among(key, &TABLE_NAMES) && !is_among(key, &ROUTE_NAMES);
    let others = || members.0.iter().filter(|(key, value)| is_other(key) && value.starts_with(['[', '{']));
    let is_only = depth == 0 && others().filter(|(_, value)| has_rows(value)).count() == 1;
    others().try_for_each(|(_, value)| search(value, members, is_only && has_rows(value), depth + 1, found))
}

fn is_among(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| key.eq_ignore_ascii_case(name))
}

/// The text from an array's first item on, or nothing if it starts with no array.
fn inside(text: &str) -> &str {
    text.strip_prefix('[').map_or("", str::trim_start)
}

/// Whether a value is an array of arrays or of strings.
fn has_rows(value: &str) -> bool {
    inside(value).starts_with(['[', '"'])
}

/// The string that a text starts with, or nothing.
fn first_string(text: &str) -> &str {
    text.strip_prefix('"').and_then(|rest| rest.split('"').next()).unwrap_or("")
}

/// Whether a string is too long for one cell, and is no word.
fn is_string_row(content: &str) -> bool {
    let repeats = content.as_bytes().windows(3).any(|three| three[0] == three[1] && three[1] == three[2]);
    content.chars().count() > 2 && (repeats || content.contains(['#', '.', ' ']))
}

/// Whether an array has several rows of one length, and so is no list of places or of names.
fn looks_like_rows(array: &str) -> bool {
    let length = |row: &str| string(row).map_or_else(|| row.split(',').count(), |text| text.chars().count());
    let lengths: Vec<usize> = items(array).take(64).map(length).collect();
    let like_first = lengths.iter().filter(|&&length| length == lengths[0]).count();
    lengths.len() > 2 && lengths[0] > 2 && 2 * like_first > lengths.len()
}

impl<'a> Found<'a> {
    pub(crate) fn read(&self, document: &JsonDocument<'a>, notes: &mut Vec<Note>) -> Result<Table<'a>> {
        let mut table = match self.width {
            Some(width) => read_flat(document, self.cells, width)?,
            None => read_rows(document, self.cells)?,
        };
        let neighbours = self.beside.0.iter().take(NEIGHBOURS);
        for (key, value) in neighbours.filter(|&&(_, value)| !std::ptr::eq(value, self.cells)) {
            if let Some(kind) = end_named(key) {
                let source = format!("the key {key:?}");
                table.named_ends.push(NamedEnd { kind, pos: place(value), source, is_drawn: false });
            } else if is_among(key, &ROUTE_NAMES) {
                table.route = route(value).unwrap_or(table.route);
            } else if looks_like_end(key) {
                let hint = "name the ends \"start\" and \"goal\", each as [row, col]";
                notes.push(NoteKind::Ignored.note(format!("the key {} was skipped", quote(key)), hint));
            } else if self.is_alone && inside(value).starts_with(['[', '{']) {
                let message = format!("what the key {} lists is not drawn", quote(key));
                notes.push(NoteKind::Ignored.note(message, "put what should show into the table"));
            }
        }
        Ok(table)
    }
}

fn push_value<'a>(document: &JsonDocument, builder: &mut TableBuilder<'a>, value: &'a str) -> Result<()> {
    let pushed = match value {
        "null" => builder.push_value(MISSING, Some(value)),
        _ if value.starts_with('{') => match Members::of(value)?.first_of(&CELL_NAMES) {
            Some(inner) if !inner.starts_with('{') => return push_value(document, builder, inner),
            _ => Err(not_a_cell(value)),
        },
        _ if value.starts_with('[') => Err(not_a_cell(value)),
        _ => builder.push_value(&string(value).unwrap_or(value.into()), Some(value)),
    };
    pushed.map_err(|error| document.point_at(value, error))
}

fn read_flat<'a>(document: &JsonDocument<'a>, cells: &'a str, width: usize) -> Result<Table<'a>> {
    let (mut builder, mut count) = (TableBuilder::new(), 0_usize);
    for value in items(cells) {
        push_value(document, &mut builder, value)?;
        count += 1;
        if count.is_multiple_of(width) {
            builder.end_row()?;
        }
    }
    if !count.is_multiple_of(width) {
        let message = format!("{count} cells are not whole rows of {width}");
        return Err(document.point_at(cells, Error::parse(message, "correct the width")));
    }
    builder.finish()
}

/// Reads an array of rows, each of which is a string or an array of values; or one string of lines.
pub(crate) fn read_rows<'a>(document: &JsonDocument<'a>, rows: &'a str) -> Result<Table<'a>> {
    let mut builder = TableBuilder::new();
    for row in items(rows).chain((!rows.starts_with('[')).then_some(rows)) {
        if row.starts_with('[') {
            items(row).try_for_each(|value| push_value(document, &mut builder, value))?;
            builder.end_row()?;
            continue;
        }
        let Some(text) = string(row) else {
            return Err(document.point_at(row, Error::parse(format!("{} is not a row", quote(row)), SHAPE)));
        };
        // Escapes shift the characters, so then an error points at the string as a whole.
        let place = |offset: usize| if matches!(text, Cow::Borrowed(_)) { &row[1 + offset..] } else { row };
        for line in text.trim_matches(['\r', '\n']).split('\n').map(|line| line.trim_end_matches('\r')) {
            builder.push_string(line, place).map_err(|error| document.point_at(row, error))?;
            builder.end_row()?;
        }
    }
    builder.finish().map_err(|error| document.point_at(rows, error))
}

/// A route written as a list of places or as a string of moves.
pub(crate) fn route(value: &str) -> Option<OwnRoute> {
    if !value.starts_with('[') {
        return OwnRoute::of_moves(&string(value)?, 1);
    }
    let cells: Vec<Pos> = items(value).take(ROUTE_CELLS + 1).map(place).collect::<Option<_>>()?;
    (cells.len() <= ROUTE_CELLS).then_some(OwnRoute::Listed(cells))
}

/// The end that a key names, in any letter case.
fn end_named(key: &str) -> Option<Kind> {
    match key.trim().to_ascii_lowercase().as_str() {
        "start" => Some(Kind::Start),
        "goal" | "end" => Some(Kind::Goal),
        _ => None,
    }
}

/// Whether a key such as `startPos` or `exit` may have been meant as an end.
pub(crate) fn looks_like_end(key: &str) -> bool {
    const WORDS: [&str; 14] = [
        "start", "begin", "entr", "origin", "source", "spawn", "player", "goal", "end", "exit", "finish",
        "target", "dest", "stop",
    ];
    let key = key.to_ascii_lowercase();
    key.split(['_', '-', ' ']).any(|part| WORDS.iter().any(|word| part.starts_with(word)))
}

/// A place written as `[row, col]`, `{"row": 1, "col": 2}` or `{"x": 2, "y": 1}`.
fn place(value: &str) -> Option<Pos> {
    /// A place as an object with named keys.
    #[derive(serde::Deserialize)]
    struct Place {
        #[serde(alias = "Row", alias = "r", alias = "i", alias = "y", alias = "Y")]
        row: usize,
        #[serde(alias = "Col", alias = "c", alias = "j", alias = "column", alias = "x", alias = "X")]
        col: usize,
    }
    serde_json::from_str(value).ok().map(|Place { row, col }| Pos::new(row, col))
}

pub(crate) fn write(board: &MarkedGrid) -> Vec<u8> {
    let mut text = b"[".to_vec();
    for row in 0..board.grid.height() {
        text.extend_from_slice(b"\n[");
        for cell in board.row(row) {
            text.extend_from_slice(cell.spell(["0,", "1,", "\"S\",", "\"G\",", "\"*\","]).as_bytes());
        }
        text.pop();
        text.extend_from_slice(b"],");
    }
    text.pop();
    text.extend_from_slice(b"\n]\n");
    text
}
