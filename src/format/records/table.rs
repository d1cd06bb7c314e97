//! Records from a table: CSV with a header, or a pair on each line.

use super::field::Field;
use super::locator::{is_comment, skipped};
use super::record::Record;
use crate::error::{Error, Note, Result};
use crate::format::csv::{below_declaration, for_each_record, rough_fields, separator};
use crate::format::text::{Excerpt, FileLine, quote};
use crate::format::title::has_word;
use crate::level::number;
use crate::maze::{Axes, FilePosition};

fn is_header(line: &str) -> bool {
    let separator = separator(line);
    let names = || rough_fields(line, separator);
    let has = |field| names().any(|name| Field::named(name) == Some(field));
    // One such word may as well stand in a title, or before a pair.
    let is_only_names = || !line.contains(['(', '[', '{', ':']) && names().all(|name| number(name).is_none());
    let is_table = || {
        separator != ' '
            || names().count() == 1
            || ([Field::Event, Field::Type, Field::Episode].into_iter().any(has) && has(Field::Place))
    };
    names().any(|name| Field::named(name).is_some())
        && (has(Field::Row) && has(Field::Col)
            || (has(Field::Place) || has(Field::Event)) && is_only_names() && is_table())
}

/// Joins again the fields into which a pair with no quotes around it, such as `(2, 1)`, was split.
fn join_brackets(texts: &[&str]) -> Vec<String> {
    let (mut joined, mut depth) = (Vec::<String>::new(), 0);
    for &text in texts {
        match joined.last_mut().filter(|_| depth > 0) {
            Some(last) => last.extend([",", text]),
            None => joined.push(text.into()),
        }
        depth = (depth + text.matches(['(', '[']).count()).saturating_sub(text.matches([')', ']']).count());
    }
    joined
}

pub(in crate::format) fn has_header(excerpt: Excerpt) -> bool {
    excerpt.filled().any(|line| is_header(line.text))
}

/// Visits the rows of a table. One with no header has to be a pair on each line.
pub(in crate::format) fn for_each_row(
    excerpt: Excerpt,
    notes: &mut Vec<Note>,
    mut visit: impl FnMut(Record) -> Result<()>,
) -> Result<()> {
    let (excerpt, declared) = below_declaration(excerpt);
    let separator_of = |line: &str| declared.unwrap_or_else(|| separator(line));
    let is_pair = |line: &FileLine| {
        let separator = separator_of(line.text);
        let texts = || rough_fields(line.text, separator);
        let numbers = texts().filter(|text| number(text).is_some()).count();
        // A pair with a slip in it is no title, but "Run 3" is one.
        let is_slip = numbers == 1 && texts().count() == 2 && (separator != ' ' || !has_word(line.text));
        (numbers >= 2 || is_slip) && !is_comment(line.text)
    };
    let header = excerpt.filled().find(|line| is_header(line.text));
    let Some(first) = header.or_else(|| excerpt.filled().find(is_pair)).or_else(|| excerpt.filled().last())
    else {
        return Ok(());
    };
    let is_remark = |line: &FileLine| line.text.contains(char::is_alphanumeric) && !is_comment(line.text);
    let remark = excerpt.filled().take_while(|line| line.number < first.number).find(is_remark);
    notes.extend(remark.map(|line| skipped(line.number)));

    let separator = separator_of(first.text);
    let mut columns: Vec<(Field, String)> = Vec::new();
    for_each_record(excerpt.since(first), separator, |line, record| {
        let position = FilePosition { line: line.number as u32, column: line.indent() as u32 + 1 };
        let texts = record.iter().map(|text| text.trim().trim_matches(['"', '\'']).trim());
        // Without a header, or with spaces between them, empty columns are only padding.
        let texts = texts.filter(|text| !text.is_empty() || (header.is_some() && separator != ' '));
        let texts: Vec<&str> = texts.collect();
        if header.is_some_and(|header| header.text.trim() == line.text.trim()) {
            columns = texts
                .iter()
                .filter(|&&text| separator != ' ' || text != "#")
                .map(|name| (Field::named(name).unwrap_or(Field::Other), name.to_lowercase()))
                .collect();
            return Ok(());
        }
        if is_comment(line.text) || texts.iter().all(|text| text.is_empty()) {
            return Ok(());
        }
        let has = |wanted| columns.iter().any(|&(field, _)| field == wanted);
        let has_pairs = has(Field::Parent) || (has(Field::Place) && !has(Field::Row));
        let joined = has_pairs.then(|| join_brackets(&texts));
        let texts = joined.as_ref().map_or(texts, |joined| joined.iter().map(String::as_str).collect());
        let record = match (header, &texts[..]) {
            (Some(_), _) if texts.iter().skip(columns.len()).any(|text| !text.is_empty()) => {
                let message = format!("this line has more than the header's {} columns", columns.len());
                return Err(position
                    .locate(Error::parse(message, "write decimals with a point, and name every column")));
            }
            (Some(_), _) => {
                let padded = texts.iter().copied().chain(std::iter::repeat(""));
                let fields =
                    columns.iter().zip(padded).map(|((field, name), text)| (*field, name.as_str(), text));
                Record { position, axes: Axes::Named, fields: fields.collect() }
            }
            (None, &[row, col]) => Record {
                position,
                axes: Axes::Unnamed,
                fields: vec![(Field::Row, "", row), (Field::Col, "", col)],
            },
            (None, _) => {
                return Err(position.locate(Error::parse(
                    format!("{} is not a pair of numbers", quote(line.text.trim())),
                    "write row,col on each line, and name any more columns in a header such as event,row,col",
                )));
            }
        };
        visit(record).map_err(|error| position.locate(error))
    })
}
