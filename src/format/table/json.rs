//! An array of rows, bare or in an object.

use std::borrow::Cow;

use super::builder::{NamedEnd, Table, TableBuilder};
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::json_document::{JsonDocument, SHAPE, for_each_item};
use crate::format::marked_grid::MarkedGrid;
use crate::format::route::{OwnRoute, ROUTE_CELLS};
use crate::format::symbols::unknown_symbol;
use crate::format::text::quote;
use crate::grid::Pos;
use crate::level::Kind;

/// The keys that rows are looked for under, likeliest first.
const KEYS: [&str; 9] = ["rows", "grid", "maze", "board", "cells", "map", "tiles", "layout", "data"];

pub(crate) fn read<'a>(document: &JsonDocument<'a>, notes: &mut Vec<Note>) -> Result<Table<'a>> {
    let has = |key| document.get(key).is_some();
    let Some(rows) = find_rows(document) else {
        return Err(match has("tiledversion") || (has("layers") && has("tilewidth")) {
            true => Error::unsupported("this is a Tiled map in JSON", "save it from Tiled as TMX"),
            false => document.point_at(document.root, Error::parse("there are no rows here", SHAPE)),
        });
    };
    let mut table = read_rows(document, rows)?;
    for (key, value) in document.members.iter().filter(|&&(_, value)| !std::ptr::eq(value, rows)) {
        if let Some(kind) = end_named(key) {
            table.named_ends.push(NamedEnd { kind, pos: place(value), source: format!("the key {key:?}") });
        } else if ["path", "route", "solution"].iter().any(|name| key.eq_ignore_ascii_case(name)) {
            table.route = route(value).unwrap_or(table.route);
        } else if looks_like_end(key) {
            let hint = "name the ends \"start\" and \"goal\", each as [row, col]";
            notes.push(NoteKind::Ignored.note(format!("the key {} was skipped", quote(key)), hint));
        }
    }
    Ok(table)
}

/// Reads an array of rows, each of which is a string or an array of values.
pub(crate) fn read_rows<'a>(document: &JsonDocument<'a>, rows: &'a str) -> Result<Table<'a>> {
    let mut builder = TableBuilder::new();
    for_each_item(rows, |row| {
        if row.starts_with('[') {
            for_each_item(row, |value| {
                let pushed = match value.starts_with(['[', '{', 'n']) {
                    true => Err(unknown_symbol(value)),
                    false => builder.push_value(&string(value).unwrap_or(value.into()), Some(value)),
                };
                pushed.map_err(|error| document.point_at(value, error))
            })?;
        } else if let Some(text) = string(row) {
            for (offset, character) in text.char_indices() {
                // Escapes shift the characters, so then an error points at the string as a whole.
                let place = if matches!(text, Cow::Borrowed(_)) { &row[1 + offset..] } else { row };
                builder.push_character(character, place).map_err(|error| document.point_at(place, error))?;
            }
        } else {
            return Err(document.point_at(row, Error::parse(format!("{} is not a row", quote(row)), SHAPE)));
        }
        builder.end_row().map_err(|error| document.point_at(&row[row.len() - 1..], error))
    })?;
    builder.finish().map_err(|error| document.point_at(rows, error))
}

/// A route written as a list of places or as a string of moves.
pub(crate) fn route(value: &str) -> Option<OwnRoute> {
    if let Some(letters) = string(value) {
        return OwnRoute::of_moves(&letters, 1);
    }
    let mut cells = Vec::new();
    let listed = for_each_item(value, |item| {
        cells.push(place(item).filter(|_| cells.len() < ROUTE_CELLS).ok_or_else(|| unknown_symbol(item))?);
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
        #[serde(alias = "Row", alias = "y", alias = "Y")]
        row: usize,
        #[serde(alias = "Col", alias = "column", alias = "x", alias = "X")]
        col: usize,
    }
    serde_json::from_str(value).ok().map(|Place { row, col }| Pos::new(row, col))
}

fn string(value: &str) -> Option<Cow<'_, str>> {
    let inner = value.strip_prefix('"')?.strip_suffix('"')?;
    if inner.contains('\\') { serde_json::from_str(value).ok().map(Cow::Owned) } else { Some(inner.into()) }
}

/// The array of rows: the document, a member with a known key, or the only member that could be.
fn find_rows<'a>(JsonDocument { root, members, .. }: &JsonDocument<'a>) -> Option<&'a str> {
    if root.starts_with('[') {
        return Some(root);
    }
    let holds_rows =
        |value: &str| value.strip_prefix('[').is_some_and(|it| it.trim_start().starts_with(['[', '"']));
    let rank =
        |key: &str| KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)).unwrap_or(KEYS.len());
    let tables = || members.iter().filter(|(_, value)| holds_rows(value));
    let (key, rows) = tables().min_by_key(|(key, _)| rank(key))?;
    (rank(key) < KEYS.len() || tables().count() == 1).then_some(*rows)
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
