//! Tables in JSON: arrays of rows, wherever they lie in the document.

use std::borrow::Cow;
use std::rc::Rc;

use super::builder::{MISSING, NamedEnd, Table, TableBuilder};
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::json_document::{JsonDocument, SHAPE, for_each_item, members};
use crate::format::marked_grid::MarkedGrid;
use crate::format::route::{OwnRoute, ROUTE_CELLS};
use crate::format::symbols::not_a_cell;
use crate::format::text::quote;
use crate::format::title::is_name;
use crate::grid::Pos;
use crate::level::Kind;
use crate::limits;

/// The names that a level's rows usually have, likeliest first.
const TABLE_NAMES: [&str; 9] = ["rows", "grid", "maze", "board", "cells", "map", "tiles", "layout", "data"];
/// The names under which a flat list of cells has the length of its rows.
const WIDTH_NAMES: [&str; 6] = ["width", "cols", "columns", "w", "mapwidth", "gridcellsx"];
/// The names under which a cell that is an object says what it is.
const CELL_NAMES: [&str; 5] = ["type", "kind", "tile", "value", "id"];
/// The members beside a table that are searched for its ends.
const NEIGHBOURS: usize = 256;
/// How deep in a document a table is looked for.
const DEPTH: usize = 6;

/// An object's keys, each with its unparsed value.
type Members<'a> = Rc<[(String, &'a str)]>;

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
    let inner = value.strip_prefix('[').map_or("", str::trim_start);
    let innermost = inner.strip_prefix('[').map_or("", str::trim_start);
    if depth > DEPTH {
        return Ok(());
    } else if value.starts_with('{') {
        return search_object(&members(value)?.into(), depth, found);
    }
    let holds_tables = innermost.starts_with('[')
        || (innermost.starts_with('{') && !is_expected)
        || (is_string_row(innermost) && looks_like_rows(first_item(value)));
    if inner.starts_with('{') || holds_tables {
        return for_each_item(value, |item| search(item, beside, false, depth + 1, found));
    }
    let is_flat = is_expected && inner.starts_with(|first: char| first.is_ascii_digit() || first == '-');
    let width = is_flat
        .then(|| first_named(beside, &WIDTH_NAMES)?.parse().ok())
        .flatten()
        .filter(|&width: &usize| width > 0);
    if inner.strip_prefix('"').and_then(|rest| rest.split('"').next()).is_some_and(is_name) {
        return Ok(());
    }
    let is_text = is_expected && value.starts_with('"') && value.contains("\\n");
    if width.is_some()
        || is_text
        || (inner.starts_with(['[', '"']) && (is_expected || looks_like_rows(value)))
    {
        found.push(Found { cells: value, width, beside: beside.clone(), is_alone: is_expected });
        limits::at_most(found.len() as u64, limits::PACK_LEVELS, "levels in a file", "split the file")?;
    }
    Ok(())
}

/// An object with a table under one of the usual names is one level, whatever else it holds.
fn search_object<'a>(members: &Members<'a>, depth: usize, found: &mut Vec<Found<'a>>) -> Result<()> {
    let before = found.len();
    for name in TABLE_NAMES {
        if let Some((_, value)) = members.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)) {
            search(value, members, true, depth + 1, found)?;
            if found.len() > before {
                return Ok(());
            }
        }
    }
    let is_searched =
        |key: &str| TABLE_NAMES.iter().any(|name| key.eq_ignore_ascii_case(name)) || names_route(key);
    let others = || members.iter().filter(|(key, value)| !is_searched(key) && value.starts_with(['[', '{']));
    let is_rows =
        |value: &str| value.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['[', '"']));
    let is_only = depth == 0 && others().filter(|(_, value)| is_rows(value)).count() == 1;
    others().try_for_each(|(_, value)| search(value, members, is_only && is_rows(value), depth + 1, found))
}

/// The value under the first of some names that an object has.
fn first_named<'a>(members: &[(String, &'a str)], names: &[&str]) -> Option<&'a str> {
    let named = |name: &&str| members.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
    names.iter().find_map(named).map(|&(_, value)| value)
}

fn first_item(array: &str) -> &str {
    let mut first = None;
    let _ = for_each_item(array, |item| {
        first = first.or(Some(item));
        Ok(())
    });
    first.unwrap_or("")
}

/// Whether a text starts with a string that is too long for one cell, and is no word.
fn is_string_row(text: &str) -> bool {
    let content = text.strip_prefix('"').and_then(|rest| rest.split('"').next()).unwrap_or("");
    let repeats = content.as_bytes().windows(3).any(|three| three[0] == three[1] && three[1] == three[2]);
    content.chars().count() > 2 && (repeats || content.contains(['#', '.', ' ']))
}

/// Whether an array has several rows of one length, and so is no list of places or of names.
fn looks_like_rows(array: &str) -> bool {
    let mut lengths = Vec::new();
    let _ = for_each_item(array, |row| {
        if lengths.len() < 64 {
            lengths.push(string(row).map_or_else(|| row.split(',').count(), |text| text.chars().count()));
        }
        Ok(())
    });
    let like_first = lengths.iter().filter(|&&length| length == lengths[0]).count();
    lengths.len() > 2 && lengths[0] > 2 && 2 * like_first > lengths.len()
}

impl<'a> Found<'a> {
    pub(crate) fn read(&self, document: &JsonDocument<'a>, notes: &mut Vec<Note>) -> Result<Table<'a>> {
        let mut table = match self.width {
            Some(width) => read_flat(document, self.cells, width)?,
            None => read_rows(document, self.cells)?,
        };
        for (key, value) in
            self.beside.iter().take(NEIGHBOURS).filter(|&&(_, value)| !std::ptr::eq(value, self.cells))
        {
            if let Some(kind) = end_named(key) {
                table.named_ends.push(NamedEnd {
                    kind,
                    pos: place(value),
                    is_drawn: false,
                    source: format!("the key {key:?}"),
                });
            } else if names_route(key) {
                table.route = route(value).unwrap_or(table.route);
            } else if looks_like_end(key) {
                let hint = "name the ends \"start\" and \"goal\", each as [row, col]";
                notes.push(NoteKind::Ignored.note(format!("the key {} was skipped", quote(key)), hint));
            } else if self.is_alone
                && value.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with(['[', '{']))
            {
                let hint = "put what should show into the table";
                notes.push(
                    NoteKind::Ignored.note(format!("what the key {} lists is not drawn", quote(key)), hint),
                );
            }
        }
        Ok(table)
    }
}

fn names_route(key: &str) -> bool {
    ["path", "route", "solution"].iter().any(|name| key.eq_ignore_ascii_case(name))
}

fn push_value<'a>(document: &JsonDocument, builder: &mut TableBuilder<'a>, value: &'a str) -> Result<()> {
    let pushed = match value {
        "null" => builder.push_value(MISSING, Some(value)),
        _ if value.starts_with('{') => match first_named(&members(value)?, &CELL_NAMES) {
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
    for_each_item(cells, |value| {
        push_value(document, &mut builder, value)?;
        count += 1;
        if count.is_multiple_of(width) { builder.end_row() } else { Ok(()) }
    })?;
    if !count.is_multiple_of(width) {
        let message = format!("{count} cells are not whole rows of {width}");
        return Err(document.point_at(cells, Error::parse(message, "correct the width")));
    }
    builder.finish()
}

/// Reads an array of rows, each of which is a string or an array of values; or one string of lines.
pub(crate) fn read_rows<'a>(document: &JsonDocument<'a>, rows: &'a str) -> Result<Table<'a>> {
    let mut builder = TableBuilder::new();
    let mut push = |row: &'a str| {
        if row.starts_with('[') {
            for_each_item(row, |value| push_value(document, &mut builder, value))?;
            return builder.end_row();
        }
        let Some(text) = string(row) else {
            return Err(document.point_at(row, Error::parse(format!("{} is not a row", quote(row)), SHAPE)));
        };
        for line in text.trim_matches(['\r', '\n']).split('\n') {
            // Escapes shift the characters, so then an error points at the string as a whole.
            let place =
                |offset: usize| if matches!(text, Cow::Borrowed(_)) { &row[1 + offset..] } else { row };
            builder
                .push_string(line.trim_end_matches('\r'), place)
                .map_err(|error| document.point_at(row, error))?;
            builder.end_row()?;
        }
        Ok(())
    };
    if rows.starts_with('[') {
        for_each_item(rows, push)?
    } else {
        push(rows)?
    }
    let filler = if builder.has(" ") { " " } else { MISSING };
    builder.finish_with(filler).map_err(|error| document.point_at(rows, error))
}

/// A route written as a list of places or as a string of moves.
pub(crate) fn route(value: &str) -> Option<OwnRoute> {
    if let Some(letters) = string(value) {
        return OwnRoute::of_moves(&letters, 1);
    }
    let mut cells = Vec::new();
    let listed = for_each_item(value, |item| {
        cells.push(place(item).filter(|_| cells.len() < ROUTE_CELLS).ok_or_else(|| not_a_cell(item))?);
        Ok(())
    });
    listed.is_ok().then_some(OwnRoute::Listed(cells))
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
pub(crate) fn place(value: &str) -> Option<Pos> {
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

fn string(value: &str) -> Option<Cow<'_, str>> {
    let inner = value.strip_prefix('"')?.strip_suffix('"')?;
    if inner.contains('\\') { serde_json::from_str(value).ok().map(Cow::Owned) } else { Some(inner.into()) }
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
