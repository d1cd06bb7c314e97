//! Records with named fields, from CSV with a header or from JSON objects. Paths and traces share them.

use std::collections::BTreeMap;
use std::iter::Peekable;

use serde_json::value::RawValue;

use super::csv::{below_declaration, for_each_record, rough_fields, separator};
use super::json_document::syntax_error;
use super::path::place_in;
use super::text::{Excerpt, FileLine, quote};
use super::title::has_word;
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::Pos;
use crate::level::number;
use crate::maze::{Axes, EventKind, FilePosition};

/// A field that a path or a trace may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Row,
    Col,
    /// A row and a column together, such as `(2, 1)`.
    Place,
    Event,
    Time,
    Value,
    Agent,
    /// A field of any other name.
    Other,
}

impl Field {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name.trim_start_matches(['#', ' ']).to_ascii_lowercase().as_str() {
            "row" | "r" | "y" => Self::Row,
            "col" | "column" | "c" | "x" => Self::Col,
            "node" | "pos" | "position" | "cell" | "place" | "point" | "loc" | "location" | "coord"
            | "coords" | "state" | "current" => Self::Place,
            "event" => Self::Event,
            "t" | "time" => Self::Time,
            "value" => Self::Value,
            "agent" => Self::Agent,
            _ => return None,
        })
    }
}

/// The event that a word stands for in a program's log.
pub(super) fn event_named(word: &str) -> Option<EventKind> {
    match word.to_ascii_lowercase().as_str() {
        "opened" | "push" | "pushed" | "enqueue" | "enqueued" | "discover" | "discovered" | "frontier"
        | "relax" | "relaxed" => Some(EventKind::Open),
        "closed" | "pop" | "popped" | "dequeue" | "dequeued" | "expand" | "expanded" | "visit"
        | "visited" | "explore" | "explored" => Some(EventKind::Close),
        "route" | "solution" => Some(EventKind::Path),
        word => EventKind::ALL.iter().copied().find(|kind| kind.name() == word),
    }
}

/// One row of a table, or one JSON object.
pub(super) struct Record<'a> {
    pub position: FilePosition,
    /// Of its fields for a row and a column.
    axes: Axes,
    fields: Vec<(Field, &'a str)>,
}

impl<'a> Record<'a> {
    /// A field's text, unless it is missing or empty.
    pub(super) fn get(&self, field: Field) -> Option<&'a str> {
        self.fields.iter().find(|&&(it, text)| it == field && !text.is_empty()).map(|&(_, text)| text)
    }

    pub(super) fn has(&self, field: Field) -> bool {
        self.fields.iter().any(|&(it, _)| it == field)
    }

    pub(super) fn number(&self, field: Field) -> Result<Option<f64>> {
        let parse = |text: &str| {
            let refuse = || Error::parse(format!("{} is not a number", quote(text)), "write one such as 2.5");
            number(text).or_else(|| text.parse().ok()).ok_or_else(refuse)
        };
        self.get(field).map(parse).transpose()
    }

    /// The texts of every field of one sort.
    pub(super) fn all(&self, field: Field) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |&&(it, _)| it == field).map(|&(_, text)| text)
    }

    pub(super) fn place(&self) -> Result<(Pos, Axes)> {
        match (self.get(Field::Row), self.get(Field::Col), self.get(Field::Place)) {
            (Some(row), Some(col), _) => Ok((Pos::new(coordinate(row)?, coordinate(col)?), self.axes)),
            (None, None, Some(text)) => self.all(Field::Place).find_map(place_in).ok_or_else(|| {
                let hint = "write each place as two whole numbers from 0, such as (3, 4)";
                Error::parse(format!("{} is not a place", quote(text)), hint)
            }),
            _ => Err(Error::parse(
                "a row or a column is missing",
                "give each place in fields named row and col, or as a pair in one named pos",
            )),
        }
    }
}

/// A row or a column. Spreadsheets and NumPy may write 3 as 3.0.
pub(super) fn coordinate(text: &str) -> Result<usize> {
    match text.parse().ok().or_else(|| number(&text.replace('−', "-"))) {
        Some(value) if value < 0.0 && value.fract() == 0.0 => {
            Err(Error::invalid(format!("{value} is off the board"), "count rows and columns from 0"))
        }
        Some(value) if value.fract() == 0.0 => Ok(value as usize),
        _ => Err(Error::parse(
            format!("{} is not a row or a column", quote(text)),
            "write each place as two whole numbers",
        )),
    }
}

/// Finds the lines and columns of slices of one text, which are asked for in order.
pub(super) struct Locator<'a> {
    lines: Peekable<Box<dyn Iterator<Item = FileLine<'a>> + 'a>>,
    /// The rest of the current line, and where that begins.
    rest: &'a str,
    position: FilePosition,
}

impl<'a> Locator<'a> {
    pub(super) fn new(excerpt: Excerpt<'a>) -> Self {
        let lines: Box<dyn Iterator<Item = FileLine<'a>>> = Box::new(excerpt.lines());
        Self { lines: lines.peekable(), rest: "", position: FilePosition { line: 1, column: 1 } }
    }

    pub(super) fn find(&mut self, slice: &str) -> FilePosition {
        while let Some(line) = self.lines.next_if(|line| line.text.as_ptr() <= slice.as_ptr()) {
            (self.rest, self.position) = (line.text, FilePosition { line: line.number as u32, column: 1 });
        }
        let offset = slice.as_ptr().addr().saturating_sub(self.rest.as_ptr().addr());
        if let Some((before, rest)) = self.rest.split_at_checked(offset) {
            self.position.column += before.chars().count() as u32;
            self.rest = rest;
        }
        self.position
    }
}

/// The note for the first line that holds no data and was passed over.
pub(super) fn skipped(line: usize) -> Note {
    NoteKind::Ignored.note(
        format!("line {line} was skipped as a remark"),
        "if it holds a place, write it like the other lines",
    )
}

/// Whether a line is a comment, and does not just begin with a spreadsheet's error.
pub(super) fn is_comment(line: &str) -> bool {
    let starts_with = |marks: &[&str]| marks.iter().any(|mark| line.trim_start().starts_with(mark));
    starts_with(&["#", "//"])
        && !starts_with(&["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"])
}

fn is_header(line: &str) -> bool {
    let separator = separator(line);
    let names = || rough_fields(line, separator);
    let has = |field| names().any(|name| Field::named(name) == Some(field));
    // One such word may as well stand in a title, or before a pair.
    let is_only_names = || !line.contains(['(', '[', '{', ':']) && names().all(|name| number(name).is_none());
    let is_table = || separator != ' ' || names().count() == 1 || (has(Field::Event) && has(Field::Place));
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

pub(super) fn has_header(excerpt: Excerpt) -> bool {
    excerpt.filled().any(|line| is_header(line.text))
}

/// Visits the rows of a table. One with no header has to be a pair on each line.
pub(super) fn for_each_row(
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
    let mut columns: Vec<Field> = Vec::new();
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
                .map(|it| Field::named(it).unwrap_or(Field::Other))
                .collect();
            return Ok(());
        }
        if is_comment(line.text) || texts.iter().all(|text| text.is_empty()) {
            return Ok(());
        }
        let has_pairs = columns.contains(&Field::Place) && !columns.contains(&Field::Row);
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
                Record { position, axes: Axes::Named, fields: columns.iter().copied().zip(padded).collect() }
            }
            (None, &[row, col]) => {
                Record { position, axes: Axes::Unnamed, fields: vec![(Field::Row, row), (Field::Col, col)] }
            }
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

/// The lines from the first that opens a JSON object, alone or within arrays.
pub(super) fn json_objects<'a>(excerpt: Excerpt<'a>, notes: &mut Vec<Note>) -> Option<Excerpt<'a>> {
    let first = excerpt.filled().find(|line| line.text.trim_start().starts_with(['[', '{']))?;
    let json = excerpt.since(first);
    let inside =
        json.text.trim_start_matches(|it: char| it == '[' || it.is_whitespace()).strip_prefix('{')?;
    inside.trim_start().starts_with(['"', '}']).then(|| {
        let remark = excerpt.filled().take_while(|line| line.number < first.number).next();
        notes.extend(remark.filter(|line| !is_comment(line.text)).map(|line| skipped(line.number)));
        json
    })
}

/// Dicts as Python prints them, respelled as JSON in which all keeps its line and column.
pub(super) fn python_as_json(excerpt: Excerpt) -> Option<String> {
    let first = excerpt.filled().find(|line| line.text.trim_start().starts_with(['[', '{']))?;
    let inside = excerpt.since(first).text.trim_start_matches(|it: char| it == '[' || it.is_whitespace());
    let spellings =
        [("'", "\""), ("(", "["), (")", "]"), ("None", "null"), ("True", "true"), ("False", "false")];
    let respell = |text: String, (python, json): (&str, &str)| text.replace(python, json);
    inside
        .strip_prefix('{')?
        .trim_start()
        .starts_with('\'')
        .then(|| spellings.into_iter().fold(excerpt.text.into(), respell))
}

/// The JSON values that follow one another in a text.
pub(super) fn json_values(excerpt: Excerpt<'_>) -> impl Iterator<Item = Result<&str>> {
    let hint = r#"write one object on each line, such as {"event": "open", "row": 1, "col": 2}"#;
    let values = serde_json::Deserializer::from_str(excerpt.text).into_iter::<&RawValue>();
    values.map(move |value| value.map(RawValue::get).map_err(|error| syntax_error(excerpt, &error, hint)))
}

/// The members of a JSON object under their keys in lower case, or none if it is no object.
pub(super) fn members(value: &str) -> BTreeMap<String, &str> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(value).unwrap_or_default();
    members.into_iter().map(|(key, value)| (key.to_ascii_lowercase(), value.get())).collect()
}

/// The items of a JSON array, or the value alone if it is no array.
pub(super) fn items(value: &str) -> Vec<&str> {
    let items = serde_json::from_str::<Vec<&RawValue>>(value);
    items.map_or_else(|_| vec![value], |items| items.into_iter().map(RawValue::get).collect())
}

/// Visits a JSON object as a record.
pub(super) fn visit_object(
    object: &str,
    locator: &mut Locator,
    visit: impl FnOnce(Record) -> Result<()>,
) -> Result<()> {
    let position = locator.find(object);
    let fields = members(object).into_iter().filter(|&(_, text)| text != "null");
    let fields =
        fields.map(|(key, text)| (Field::named(&key).unwrap_or(Field::Other), text.trim_matches('"').trim()));
    visit(Record { position, axes: Axes::Named, fields: fields.collect() })
        .map_err(|error| position.locate(error))
}
