//! Sokoban levels, by the rules of the XSB and SOK formats.

use super::builder::TableBuilder;
use super::model::Table;
use crate::error::{Error, Result};
use crate::format::text::{Excerpt, FileLine};
use crate::limits;

pub(crate) const EXTENSIONS: [&str; 2] = ["xsb", "sok"];
/// Characters in a line once its run lengths are written out.
const LINE_CELLS: u64 = 1 << 20;
/// Cells in a level. Run lengths let a short file ask for any number.
const LEVEL_CELLS: u64 = 1 << 24;

/// Whether a line is one row or more: it starts and ends with a wall or a placed box, or is all floor.
fn is_row(line: &FileLine) -> bool {
    let drawn = line.text.trim_matches(|symbol: char| symbol.is_ascii_digit() || " \t-_|()".contains(symbol));
    let is_edge = |symbol: char| "#*B".contains(symbol);
    let is_in_word = |byte: &u8| char::from(*byte).is_alphabetic() && !b"pPbB".contains(byte);
    let is_title = drawn.as_bytes().windows(3).any(|three| three.iter().all(is_in_word));
    let is_comment = line.text.trim_end().ends_with(|symbol: char| symbol.is_ascii_digit());
    is_empty_row(line) || (drawn.starts_with(is_edge) && drawn.ends_with(is_edge) && !is_title && !is_comment)
}

fn is_empty_row(line: &FileLine) -> bool {
    !line.is_blank() && line.text.trim().chars().all(|symbol| "-_".contains(symbol))
}

/// The lines of each level. Whatever stands between them is a title or a comment.
pub(crate) fn levels(excerpt: Excerpt) -> Vec<Excerpt> {
    let (mut levels, mut lines) = (Vec::new(), excerpt.lines().peekable());
    while let Some(first) = lines.find(|line| is_row(line) && !is_empty_row(line)) {
        let mut last = first;
        while let Some(line) = lines.next_if(is_row) {
            last = if is_empty_row(&line) { last } else { line };
        }
        // A row or two of walls alone is a rule in a comment.
        let level = excerpt.between(first, last);
        if last.number - first.number >= 2 || level.text.contains('|') {
            levels.push(level);
        }
    }
    levels
}

pub(crate) fn read(level: Excerpt) -> Result<Table> {
    let (indent, mut builder, mut cells) = (level.indent(), TableBuilder::new(), 0);
    for line in level.filled() {
        let text = line.after(indent);
        let expanded = expanded(text).map_err(|error| line.locate(indent, error))?;
        cells += expanded.len() as u64;
        limits::at_most(cells, LEVEL_CELLS, "cells in a Sokoban level", "use a smaller level")?;
        for row in expanded.trim_end_matches('|').split('|') {
            let row = if row.is_empty() { " " } else { row };
            let pushed = row.chars().try_for_each(|symbol| builder.push_character(symbol, text));
            pushed.and_then(|()| builder.end_row()).map_err(|error| line.locate(indent, error))?;
        }
    }
    builder.finish_with(" ")
}

/// A line with its run lengths written out: `3#2(-$)` is `###-$-$`.
fn expanded(line: &str) -> Result<String> {
    let mut text = String::new();
    // For each group that is open, where it starts and how often it repeats.
    let (mut groups, mut count) = (Vec::new(), None::<u64>);
    for symbol in line.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit.into()));
            continue;
        }
        let times = count.take().unwrap_or(1);
        let (start, times) = match symbol {
            '(' => {
                groups.push((text.len(), times));
                limits::at_most(groups.len() as u64, 32, "nested groups", "write the row out")?;
                continue;
            }
            ')' => groups
                .pop()
                .ok_or_else(|| Error::parse("a bracket closes that was never opened", "remove it"))?,
            _ => {
                text.push(symbol);
                (text.len() - symbol.len_utf8(), times)
            }
        };
        if times != 1 {
            let run = text.split_off(start);
            let length = times.saturating_mul(run.len().max(1) as u64).saturating_add(start as u64);
            limits::at_most(length, LINE_CELLS, "cells in a line", "use a smaller level")?;
            text += &run.repeat(times as usize);
        }
    }
    Ok(text)
}
