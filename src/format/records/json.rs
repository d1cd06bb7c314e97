//! JSON objects, and dicts as Python prints them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::field::Field;
use super::locator::{Locator, is_comment, skipped};
use super::record::Record;
use crate::error::{Note, Result};
use crate::format::json_document::syntax_error;
use crate::format::text::Excerpt;
use crate::maze::Axes;

/// The lines from the first that opens a JSON object, alone or within arrays.
pub(in crate::format) fn objects<'a>(excerpt: Excerpt<'a>, notes: &mut Vec<Note>) -> Option<Excerpt<'a>> {
    let first = excerpt.filled().find(|line| line.text.trim_start().starts_with(['[', '{']))?;
    let json = excerpt.since(first);
    let inside = json
        .text
        .trim_start_matches(|letter: char| letter == '[' || letter.is_whitespace())
        .strip_prefix('{')?;
    inside.trim_start().starts_with(['"', '}']).then(|| {
        let remark = excerpt.filled().take_while(|line| line.number < first.number).next();
        notes.extend(remark.filter(|line| !is_comment(line.text)).map(|line| skipped(line.number)));
        json
    })
}

/// Objects as Python prints them, respelled as JSON in which all keeps its line and column. Any
/// other text stays as it is.
pub(in crate::format) fn from_python(excerpt: Excerpt<'_>) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(excerpt.text);
    let Some(first) = excerpt.filled().find(|line| line.text.trim_start().starts_with(['[', '{'])) else {
        return text;
    };
    let inside =
        excerpt.since(first).text.trim_start_matches(|letter: char| letter == '[' || letter.is_whitespace());
    let Some(object) = inside.strip_prefix('{') else { return text };
    if object.trim_start().starts_with('\'') {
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
pub(in crate::format) fn values(excerpt: Excerpt<'_>) -> impl Iterator<Item = Result<&str>> {
    let hint = r#"write one object on each line, such as {"event": "open", "row": 1, "col": 2}"#;
    let values = serde_json::Deserializer::from_str(excerpt.text).into_iter::<&RawValue>();
    values.map(move |value| value.map(RawValue::get).map_err(|error| syntax_error(excerpt, &error, hint)))
}

/// The members of a JSON object under their keys in lower case, or none if it is no object.
pub(in crate::format) fn members(value: &str) -> BTreeMap<String, &str> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(value).unwrap_or_default();
    members.into_iter().map(|(key, value)| (key.to_ascii_lowercase(), value.get())).collect()
}

/// The items of a JSON array, or the value alone if it is no array.
pub(in crate::format) fn items(value: &str) -> Vec<&str> {
    let items = serde_json::from_str::<Vec<&RawValue>>(value);
    items.map_or_else(|_| vec![value], |items| items.into_iter().map(RawValue::get).collect())
}

/// Visits a JSON object as a record.
pub(in crate::format) fn visit_object(
    object: &str,
    locator: &mut Locator,
    visit: impl FnOnce(Record) -> Result<()>,
) -> Result<()> {
    let position = locator.find(object);
    let members = members(object);
    let fields = members.iter().filter(|&(_, &text)| text != "null").map(|(key, text)| {
        (Field::named(key).unwrap_or(Field::Other), key.as_str(), text.trim_matches('"').trim())
    });
    visit(Record { position, axes: Axes::Named, fields: fields.collect() })
        .map_err(|error| position.locate(error))
}
