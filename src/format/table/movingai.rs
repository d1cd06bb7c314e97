//! The maps of the Moving AI benchmarks: a header, then a character a cell.

use super::builder::TableBuilder;
use super::model::{Table, Vocabulary};
use crate::error::{Error, Note, Result};
use crate::format::marked_grid::{MarkedGrid, ragged};
use crate::format::text::{Excerpt, quote};
use crate::grid::Grid;

const HEADER: &str = "start with the lines: type octile, height N, width N, map";

/// The keyword of a header line, and its value.
pub(crate) fn field(line: &str) -> Option<(&'static str, &str)> {
    let mut words = line.split_whitespace();
    let (word, value) = (words.next()?, words.next().unwrap_or(""));
    let key = ["type", "height", "width", "map"].into_iter().find(|key| key.eq_ignore_ascii_case(word))?;
    (words.next().is_none() && value.is_empty() == (key == "map")).then_some((key, value))
}

/// The map that a scenario file lists queries for, if the text is such a file.
fn map_of_scenario(excerpt: Excerpt<'_>) -> Option<&str> {
    let mut lines = excerpt.filled();
    lines.next()?.text.trim().strip_prefix("version")?.trim().parse::<f64>().ok()?;
    let fields: Vec<&str> = lines.next()?.text.split_whitespace().take(10).collect();
    (fields.len() == 9).then(|| fields[1])
}

pub(crate) fn is_scenario(excerpt: Excerpt) -> bool {
    map_of_scenario(excerpt).is_some()
}

pub(crate) fn read<'a>(excerpt: Excerpt<'a>, notes: &mut Vec<Note>) -> Result<Table<'a>> {
    if let Some(map) = map_of_scenario(excerpt) {
        let message = format!(
            "this is a Moving AI scenario: a list of starts and goals on the map {map:?}, and no map"
        );
        let hint = "give that map, with the x,y of one query in `start` and `goal`, and set `xy`";
        return Err(Error::unsupported(message, hint));
    }
    let starts_header = |line: &str| field(line).is_some_and(|(key, _)| key != "map");
    let has_header = excerpt.filled().any(|line| starts_header(line.text));
    let excerpt = excerpt.untitled(notes, |line| has_header && !starts_header(line))?;
    let (width, height, cells) = header(excerpt)?;
    let mut builder = TableBuilder::new();
    let (mut rows, mut last) = (0, None);
    for line in cells.filled() {
        let (indent, text) = (line.indent(), line.after(line.indent()));
        if rows == height {
            let hint = "correct the header";
            return Err(line.fault(indent, format!("this row is past the height of {height}"), hint));
        }
        for (col, (offset, character)) in text.char_indices().take(width).enumerate() {
            let pushed = builder.push_character(character, &text[offset..]);
            pushed.map_err(|error| line.locate(indent + col, error))?;
        }
        let length = text.chars().count();
        if length != width {
            let error = ragged(format!("this row has {length} cells, but the header says {width}"));
            return Err(line.locate(indent + length.min(width), error));
        }
        builder.end_row()?;
        (rows, last) = (rows + 1, Some(line.number));
    }
    if rows < height {
        let last = last.or_else(|| excerpt.lines().last().map(|line| line.number)).unwrap_or(0);
        let message = format!("the map ends after {rows} of its {height} rows");
        let hint = "check that the file is whole, or correct the header";
        return Err(Error::parse(message, hint).at(last + 1, 1));
    }
    let is_octile = excerpt.filled().take(4).any(|line| field(line.text) == Some(("type", "octile")));
    Ok(Table { vocabulary: Vocabulary::MovingAi, is_octile, ..builder.finish()? })
}

/// The width, the height, and the lines after the header.
fn header(excerpt: Excerpt) -> Result<(usize, usize, Excerpt)> {
    let (mut width, mut height) = (None, None);
    for line in excerpt.filled() {
        let fail = |message: String| line.fault(line.indent(), message, HEADER);
        let size = |value: &str| {
            let size = value.parse().ok().filter(|&size: &usize| size > 0);
            size.ok_or_else(|| fail(format!("{} is not a size", quote(value))))
        };
        match (field(line.text), width, height) {
            (Some(("type", _)), ..) => {}
            (Some(("width", value)), None, _) => width = Some(size(value)?),
            (Some(("height", value)), _, None) => height = Some(size(value)?),
            (Some(("map", _)), Some(width), Some(height)) => {
                Grid::check_size(width, height)?;
                return Ok((width, height, excerpt.below(line)));
            }
            (Some(("map", _)), ..) => return Err(fail("the header lacks a width or a height".into())),
            _ => return Err(fail(format!("{} does not belong in the header", quote(line.text.trim())))),
        }
    }
    Err(excerpt.fault(excerpt.text.len(), "the header is not followed by a map", HEADER))
}

pub(crate) fn write(board: &MarkedGrid) -> Vec<u8> {
    let (width, height) = (board.grid.width(), board.grid.height());
    let header = format!("type octile\nheight {height}\nwidth {width}\nmap\n");
    [header.into_bytes(), board.to_text(*b".@...")].concat()
}
