//! An array of rows, bare or in an object.
//!
//! Values are slices of the file, so a fault has a position and no tree is built.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::marked_grid::{MarkedGrid, RowBuilder};
use super::symbols::{Kind, WallRule, unknown_symbol};
use super::text::{Excerpt, quote};
use crate::error::{Error, Note, Result};
use crate::grid::Pos;

/// The keys that rows are looked for under, likeliest first.
const KEYS: [&str; 9] = ["rows", "grid", "maze", "board", "cells", "map", "tiles", "layout", "data"];
const SHAPE: &str = "write an array of rows such as [[1,0],[0,0]], bare or under the key \"rows\"";

/// The keys of an object, each with its unparsed value.
type Members<'a> = BTreeMap<String, &'a RawValue>;

/// Whether a line opens a document, as a title in brackets does not.
pub(super) fn opens(line: &str) -> bool {
    let Some(rest) = line.trim().strip_prefix(['[', '{']).map(str::trim_start) else { return false };
    rest.is_empty() || rest.starts_with(['[', ']', '{', '}', '"', '\'', '0', '1'])
}

pub(super) fn read(excerpt: Excerpt, rule: &WallRule, notes: &mut Vec<Note>) -> Result<MarkedGrid> {
    let has_document = excerpt.filled().any(|line| opens(line.text));
    let excerpt = excerpt.untitled(notes, |line| has_document && !opens(line))?;
    let locate =
        |value: &str, error| excerpt.locate(value.as_ptr().addr() - excerpt.text.as_ptr().addr(), error);
    let root =
        serde_json::from_str::<&RawValue>(excerpt.text).map_err(|error| syntax(excerpt, &error))?.get();
    let members: Members = serde_json::from_str(root).unwrap_or_default();
    let rows = find_rows(root, &members)
        .ok_or_else(|| locate(root, Error::parse("there are no rows here", SHAPE)))?;

    let mut builder = RowBuilder::new(rule.has_tiles());
    for_each_item(rows, |row| {
        if row.starts_with('[') {
            for_each_item(row, |value| {
                let text = string(value).unwrap_or(Cow::Borrowed(value));
                let is_scalar = !value.starts_with(['[', '{', 'n']);
                let cell = rule.value(&text).filter(|_| is_scalar).ok_or_else(|| unknown_symbol(&text));
                cell.and_then(|cell| builder.push(cell)).map_err(|error| locate(value, error))
            })?;
        } else if let Some(text) = string(row) {
            for (offset, character) in text.char_indices() {
                let cell = rule.character(character).ok_or_else(|| unknown_symbol(&character.to_string()));
                // Escapes shift the characters, so then the string as a whole is pointed at.
                let place = || if matches!(text, Cow::Borrowed(_)) { &row[1 + offset..] } else { row };
                cell.and_then(|cell| builder.push(cell)).map_err(|error| locate(place(), error))?;
            }
        } else {
            return Err(locate(row, Error::parse(format!("{} is not a row", quote(row)), SHAPE)));
        }
        builder.end_row().map_err(|error| locate(&row[row.len() - 1..], error))
    })?;
    let mut board = builder.finish(notes).map_err(|error| locate(rows, error))?;

    for (key, value) in members {
        let Some(end) = end_named(&key) else {
            if looks_like_end(&key) {
                let hint = "name the ends \"start\" and \"goal\", each as [row, col]";
                notes.push(Note::new(format!("the key {} was skipped", quote(&key)), hint));
            }
            continue;
        };
        let marks = &mut board.marks;
        match (end, place(value.get()).filter(|&pos| board.grid.index(pos).is_some())) {
            (Kind::Start, Some(pos)) if marks.start.is_none_or(|it| it == pos) => marks.start = Some(pos),
            (Kind::Goal, Some(pos)) if marks.goals.is_empty() => marks.goals.push(pos),
            (Kind::Goal, Some(pos)) if marks.goals.contains(&pos) => {}
            _ => notes.push(Note::warning(
                format!("the key {key:?} was skipped"),
                "write it as [row, col] of a cell on the board, and mark no other",
            )),
        }
    }
    Ok(board)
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

fn syntax(excerpt: Excerpt, error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or(&message);
    // The parser counts bytes, and lines that end in LF.
    let above: usize =
        excerpt.text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = above + error.column().saturating_sub(1);
    excerpt.locate(offset, Error::parse(format!("this is not JSON: {cause}"), SHAPE))
}

/// Visits the items of a valid array one at a time, so that a long one takes no memory.
fn for_each_item<'a>(array: &'a str, visit: impl FnMut(&'a str) -> Result<()>) -> Result<()> {
    let visited = serde_json::Deserializer::from_str(array).deserialize_seq(Items(visit));
    visited.map_err(|error| Error::parse(format!("this is not an array: {error}"), SHAPE))?
}

/// A serde visitor that hands each item of an array, unparsed, to a function.
struct Items<F>(F);

impl<'a, F: FnMut(&'a str) -> Result<()>> Visitor<'a> for Items<F> {
    type Value = Result<()>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<Result<()>, A::Error> {
        let mut outcome = Ok(());
        while let Some(item) = items.next_element::<&RawValue>()? {
            outcome = outcome.and_then(|()| self.0(item.get()));
        }
        Ok(outcome)
    }
}

fn string(value: &str) -> Option<Cow<'_, str>> {
    let inner = value.strip_prefix('"')?.strip_suffix('"')?;
    if inner.contains('\\') { serde_json::from_str(value).ok().map(Cow::Owned) } else { Some(inner.into()) }
}

/// The array of rows: the document, a member with a known key, or the only member that could be.
fn find_rows<'a>(root: &'a str, members: &Members<'a>) -> Option<&'a str> {
    if root.starts_with('[') {
        return Some(root);
    }
    let holds_rows =
        |value: &str| value.strip_prefix('[').is_some_and(|it| it.trim_start().starts_with(['[', '"']));
    let rank =
        |key: &str| KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)).unwrap_or(KEYS.len());
    let tables = || members.iter().filter(|(_, value)| holds_rows(value.get()));
    let (key, rows) = tables().min_by_key(|(key, _)| rank(key))?;
    (rank(key) < KEYS.len() || tables().count() == 1).then_some(rows.get())
}

pub(super) fn write(board: &MarkedGrid) -> Vec<u8> {
    let mut text = b"[".to_vec();
    for row in 0..board.grid.height() {
        text.extend_from_slice(b"\n[");
        for cell in board.row(row) {
            text.extend_from_slice(cell.spell(["0,", "1,", "\"S\",", "\"G\","]).as_bytes());
        }
        text.pop();
        text.extend_from_slice(b"],");
    }
    text.pop();
    text.extend_from_slice(b"\n]\n");
    text
}
