//! An array of rows, bare or in an object.
//!
//! Values are slices of the file, so a fault has a position and no tree is built.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::legend::{Cell, Legend, stray};
use super::sheet::{Draft, Sheet};
use super::text::{Body, quote};
use crate::grid::Pos;
use crate::{Error, Note, Result};

/// The keys that rows are looked for under, likeliest first.
const KEYS: [&str; 9] = ["rows", "grid", "maze", "board", "cells", "map", "tiles", "layout", "data"];
const SHAPE: &str = "write an array of rows such as [[1,0],[0,0]], bare or under the key \"rows\"";

/// Whether a line opens a document, as a title in brackets does not.
pub(super) fn opens(line: &str) -> bool {
    let Some(rest) = line.trim().strip_prefix(['[', '{']).map(str::trim_start) else { return false };
    rest.is_empty() || rest.starts_with(['[', ']', '{', '}', '"', '\'', '0', '1'])
}

pub(super) fn read(body: Body, legend: &Legend, notes: &mut Vec<Note>) -> Result<Sheet> {
    let has_document = body.filled().any(|line| opens(line.text));
    let body = body.untitled(notes, |line| has_document && !opens(line))?;
    let blame = |value: &str, error| body.blame(value.as_ptr().addr() - body.text.as_ptr().addr(), error);
    let root = serde_json::from_str::<&RawValue>(body.text).map_err(|error| syntax(body, &error))?.get();
    let rows = find_rows(root).ok_or_else(|| blame(root, Error::parse("there are no rows here", SHAPE)))?;

    let mut draft = Draft::new(legend.has_tiles());
    for row in items(rows) {
        if row.starts_with('[') {
            for value in items(row) {
                let text = string(value).unwrap_or(Cow::Borrowed(value));
                let is_scalar = !value.starts_with(['[', '{', 'n']);
                let cell = legend.value(&text).filter(|_| is_scalar).ok_or_else(|| stray(&text));
                cell.and_then(|cell| draft.push(cell)).map_err(|error| blame(value, error))?;
            }
        } else if let Some(text) = string(row) {
            for (offset, character) in text.char_indices() {
                let cell = legend.character(character).ok_or_else(|| stray(&character.to_string()));
                // Escapes shift the characters, so then the string as a whole is blamed.
                let place = || if matches!(text, Cow::Borrowed(_)) { &row[1 + offset..] } else { row };
                cell.and_then(|cell| draft.push(cell)).map_err(|error| blame(place(), error))?;
            }
        } else {
            return Err(blame(row, Error::parse(format!("{} is not a row", quote(row)), SHAPE)));
        }
        draft.end_row().map_err(|error| blame(&row[row.len() - 1..], error))?;
    }
    let mut sheet = draft.finish(notes).map_err(|error| blame(rows, error))?;

    for (key, value) in members(root) {
        let Some(end) = end_named(&key) else {
            if looks_like_end(&key) {
                let hint = "name the ends \"start\" and \"goal\", each as [row, col]";
                notes.push(Note::new(format!("the key {} was skipped", quote(&key)), hint));
            }
            continue;
        };
        let marks = &mut sheet.marks;
        match (end, place(value).filter(|&pos| sheet.grid.index(pos).is_some())) {
            (Cell::Start, Some(pos)) if marks.start.is_none_or(|it| it == pos) => marks.start = Some(pos),
            (Cell::Goal, Some(pos)) if marks.goals.is_empty() => marks.goals.push(pos),
            (Cell::Goal, Some(pos)) if marks.goals.contains(&pos) => {}
            _ => notes.push(Note::warning(
                format!("the key {key:?} was skipped"),
                "write it as [row, col] of a cell on the board, and mark no other",
            )),
        }
    }
    Ok(sheet)
}

/// The end that a key names, in any letter case.
fn end_named(key: &str) -> Option<Cell> {
    match key.trim().to_ascii_lowercase().as_str() {
        "start" => Some(Cell::Start),
        "goal" | "end" => Some(Cell::Goal),
        _ => None,
    }
}

/// Whether a key such as `startPos` or `exit` may have been meant as an end.
fn looks_like_end(key: &str) -> bool {
    const WORDS: [&str; 14] = [
        "start", "begin", "entr", "origin", "source", "spawn", "player", "goal", "end", "exit", "finish",
        "target", "dest", "stop",
    ];
    let key = key.to_ascii_lowercase();
    key.split(['_', '-', ' ']).any(|part| WORDS.iter().any(|word| part.starts_with(word)))
}

/// A place written as `[row, col]`, `{"row": 1, "col": 2}` or `{"x": 2, "y": 1}`.
fn place(value: &str) -> Option<Pos> {
    #[derive(serde::Deserialize)]
    struct Place {
        #[serde(alias = "Row", alias = "y", alias = "Y")]
        row: usize,
        #[serde(alias = "Col", alias = "column", alias = "x", alias = "X")]
        col: usize,
    }
    serde_json::from_str(value).ok().map(|Place { row, col }| Pos::new(row, col))
}

fn syntax(body: Body, error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or(&message);
    // The parser counts bytes, and lines that end in LF.
    let above: usize =
        body.text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = above + error.column().saturating_sub(1);
    body.blame(offset, Error::parse(format!("this is not JSON: {cause}"), SHAPE))
}

/// The values of a valid array, or the keys and values of a valid object in turn.
fn items(container: &str) -> impl Iterator<Item = &str> {
    let mut rest = container.get(1..).unwrap_or("");
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        let length = match rest.as_bytes() {
            [] | [b']' | b'}', ..] => return None,
            // Nearly every value is one digit, which is not worth a parser.
            [_, b',' | b']', ..] if rest.starts_with(['0', '1']) => 1,
            _ => serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next()?.ok()?.get().len(),
        };
        let item;
        (item, rest) = rest.split_at_checked(length)?;
        Some(item)
    })
}

/// The keys and values of `value`, if it is an object.
fn members(value: &str) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    let mut items = items(if value.starts_with('{') { value } else { "" });
    std::iter::from_fn(move || Some((string(items.next()?).unwrap_or_default(), items.next()?)))
}

fn string(value: &str) -> Option<Cow<'_, str>> {
    let inner = value.strip_prefix('"')?.strip_suffix('"')?;
    if inner.contains('\\') { serde_json::from_str(value).ok().map(Cow::Owned) } else { Some(inner.into()) }
}

/// The array of rows: the document, a member with a known key, or the only member that could be.
fn find_rows(root: &str) -> Option<&str> {
    if root.starts_with('[') {
        return Some(root);
    }
    let holds_rows =
        |value: &str| value.strip_prefix('[').is_some_and(|it| it.trim_start().starts_with(['[', '"']));
    let rank =
        |key: &str| KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)).unwrap_or(KEYS.len());
    let tables = || members(root).filter(|(_, value)| holds_rows(value));
    let (key, rows) = tables().min_by_key(|(key, _)| rank(key))?;
    (rank(&key) < KEYS.len() || tables().count() == 1).then_some(rows)
}

pub(super) fn write(sheet: &Sheet) -> Vec<u8> {
    let mut text = b"[".to_vec();
    for row in 0..sheet.grid.height() {
        text.extend_from_slice(b"\n[");
        for cell in sheet.row(row) {
            text.extend_from_slice(cell.spell(["0,", "1,", "\"S\",", "\"G\","]).as_bytes());
        }
        text.pop();
        text.extend_from_slice(b"],");
    }
    text.pop();
    text.extend_from_slice(b"\n]\n");
    text
}
