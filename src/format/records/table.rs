//! Records from a table: CSV with a header, or a pair on each line.

use super::locator::{data_lines, is_comment, remark_above};
use super::record::Record;
use super::words::Role;
use crate::error::{Note, Result};
use crate::format::csv::{below_declaration, for_each_record, rough_fields, separator};
use crate::format::text::{Excerpt, FileLine, quote};
use crate::format::title::has_word;
use crate::level::number;
use crate::maze::{Axes, FilePosition};

fn is_header(line: &str) -> bool {
    let separator = separator(line);
    let names = || rough_fields(line, separator);
    let has = |role| names().any(|name| Role::named(name) == Some(role));
    if has(Role::Row) && has(Role::Col) {
        return true;
    }
    // One such word may as well stand in a title, or before a pair.
    let is_only_names = || !line.contains(['(', '[', '{', ':']) && names().all(|name| number(name).is_none());
    let has_second_word =
        || [Role::Event, Role::Type, Role::Episode].into_iter().any(has) && has(Role::Place);
    let is_table = || separator != ' ' || names().count() == 1 || has_second_word();
    (has(Role::Place) || has(Role::Event)) && is_only_names() && is_table()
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

pub(crate) fn has_header(excerpt: Excerpt) -> bool {
    excerpt.filled().any(|line| is_header(line.text))
}

/// Visits the rows of a table. One with no header has to be a pair on each line.
pub(crate) fn for_each_row(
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
        numbers >= 2 || is_slip
    };
    let header = excerpt.filled().find(|line| is_header(line.text));
    let Some(first) =
        header.or_else(|| data_lines(excerpt).find(is_pair)).or_else(|| excerpt.filled().last())
    else {
        return Ok(());
    };
    notes.extend(remark_above(excerpt, first.number));

    let separator = separator_of(first.text);
    let mut columns: Vec<(Role, String)> = Vec::new();
    for_each_record(excerpt.since(first), separator, |line, record| {
        let position = FilePosition { line: line.number as u32, column: line.indent() as u32 + 1 };
        let texts = record.iter().map(|text| text.trim().trim_matches(['"', '\'']).trim());
        // Without a header, or with spaces between them, empty columns are only padding.
        let texts = texts.filter(|text| !text.is_empty() || (header.is_some() && separator != ' '));
        let texts: Vec<&str> = texts.collect();
        if header.is_some_and(|header| header.text.trim() == line.text.trim()) {
            let names = texts.iter().filter(|&&text| separator != ' ' || text != "#");
            columns =
                names.map(|name| (Role::named(name).unwrap_or(Role::Other), name.to_lowercase())).collect();
            return Ok(());
        }
        if is_comment(line.text) || texts.iter().all(|text| text.is_empty()) {
            return Ok(());
        }
        let has = |wanted| columns.iter().any(|&(role, _)| role == wanted);
        let has_pairs = has(Role::Parent) || (has(Role::Place) && !has(Role::Row));
        let joined = has_pairs.then(|| join_brackets(&texts));
        let texts = joined.as_ref().map_or(texts, |joined| joined.iter().map(String::as_str).collect());
        let refuse = |message, hint| Err(line.fault(line.indent(), message, hint));
        let (axes, fields) = match (header, &texts[..]) {
            (Some(_), _) if texts.iter().skip(columns.len()).any(|text| !text.is_empty()) => {
                let message = format!("this line has more than the header's {} columns", columns.len());
                return refuse(message, "write decimals with a point, and name every column");
            }
            (Some(_), _) => {
                let padded = columns.iter().zip(texts.iter().copied().chain(std::iter::repeat("")));
                (Axes::Named, padded.map(|((role, name), text)| (*role, name.as_str(), text)).collect())
            }
            (None, &[row, col]) => (Axes::Unnamed, vec![(Role::Row, "", row), (Role::Col, "", col)]),
            (None, _) => {
                let hint =
                    "write row,col on each line, and name any more columns in a header such as event,row,col";
                return refuse(format!("{} is not a pair of numbers", quote(line.text.trim())), hint);
            }
        };
        visit(Record { position, axes, fields }).map_err(|error| position.locate(error))
    })
}
