//! JSON objects, and dicts as Python prints them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::locator::{Locator, is_comment, skipped};
use super::record::Record;
use super::words::Role;
use crate::error::{Note, Result};
use crate::format::json_document::{self, syntax_error};
use crate::format::text::{Excerpt, FileLine};
use crate::maze::Axes;

/// The first line that starts with a bracket, and the text within the object that it opens, if it
/// opens one, alone or within arrays.
fn first_object(excerpt: Excerpt<'_>) -> Option<(FileLine<'_>, &str)> {
    let first = excerpt.filled().find(|line| line.text.trim_start().starts_with(['[', '{']))?;
    let object =
        excerpt.since(first).text.trim_start_matches(|sign: char| sign == '[' || sign.is_whitespace());
    Some((first, object.strip_prefix('{')?.trim_start()))
}

/// The lines from the first that opens a JSON object.
pub(crate) fn objects<'a>(excerpt: Excerpt<'a>, notes: &mut Vec<Note>) -> Option<Excerpt<'a>> {
    let (first, _) = first_object(excerpt).filter(|(_, inside)| inside.starts_with(['"', '}']))?;
    let remark = excerpt.filled().next().filter(|line| line.number < first.number && !is_comment(line.text));
    notes.extend(remark.map(|line| skipped(line.number)));
    Some(excerpt.since(first))
}

/// Objects as Python prints them, respelled as JSON so that everything keeps its line and column.
/// Any other text stays as it is.
pub(crate) fn from_python(excerpt: Excerpt<'_>) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(excerpt.text);
    let Some((_, inside)) = first_object(excerpt) else { return text };
    if inside.starts_with('\'') {
        let spellings =
            [("'", "\""), ("(", "["), (")", "]"), ("None", "null"), ("True", "true"), ("False", "false")];
        for (python, json) in spellings {
            text = text.replace(python, json).into();
        }
    }
    if ["inf", "Infinity", "nan", "NaN"].iter().any(|word| text.contains(word)) {
        text = quote_infinities(&text).into();
    }
    text
}

/// JSON has no infinity and no NaN, so they become strings of the same length.
fn quote_infinities(text: &str) -> String {
    const WORDS: [(&str, &str); 6] = [
        ("-Infinity", "\"∞\"      "),
        ("Infinity", "\"∞\"     "),
        ("-inf", "\"∞\" "),
        ("inf", "\"∞\""),
        ("NaN", "\"\" "),
        ("nan", "\"\" "),
    ];
    let (mut json, mut rest) = (String::with_capacity(text.len()), text);
    let (mut is_quoted, mut is_escaped) = (false, false);
    while let Some(letter) = rest.chars().next() {
        if !is_quoted
            && let Some((python, string)) = WORDS.iter().find(|(python, _)| rest.starts_with(python))
        {
            json += string;
            rest = &rest[python.len()..];
            continue;
        }
        is_quoted = letter != '\n' && is_quoted != (letter == '"' && !is_escaped);
        is_escaped = letter == '\\' && !is_escaped;
        json.push(letter);
        rest = &rest[letter.len_utf8()..];
    }
    json
}

/// The JSON values that follow one another in a text.
pub(crate) fn values(excerpt: Excerpt<'_>) -> impl Iterator<Item = Result<&str>> {
    let hint = r#"write one object on each line, such as {"event": "open", "row": 1, "col": 2}"#;
    let values = serde_json::Deserializer::from_str(excerpt.text).into_iter::<&RawValue>();
    values.map(move |value| value.map(RawValue::get).map_err(|error| syntax_error(excerpt, &error, hint)))
}

/// The members of a JSON object under their keys in lower case, or none if it is no object.
pub(crate) fn members(value: &str) -> BTreeMap<String, &str> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(value).unwrap_or_default();
    members.into_iter().map(|(key, value)| (key.to_ascii_lowercase(), value.get())).collect()
}

/// The items of a JSON array, or the value alone if it is no array.
pub(crate) fn items(value: &str) -> impl Iterator<Item = &str> {
    json_document::items(value).chain((!value.starts_with('[')).then_some(value))
}

/// Visits a JSON object as a record.
pub(crate) fn visit_object(
    object: &str,
    locator: &mut Locator,
    visit: impl FnOnce(Record) -> Result<()>,
) -> Result<()> {
    let position = locator.find(object);
    let members = members(object);
    let fields = members.iter().filter(|&(_, &text)| text != "null").map(|(key, text)| {
        (Role::named(key).unwrap_or(Role::Other), key.as_str(), text.trim_matches('"').trim())
    });
    visit(Record { position, axes: Axes::Named, fields: fields.collect() })
        .map_err(|error| position.locate(error))
}
