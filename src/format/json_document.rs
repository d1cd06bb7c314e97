//! JSON whose values stay slices of the file, so that a fault has a position and no tree is built.

use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::text::Excerpt;
use crate::error::{Error, Note, NoteKind, Result};
use crate::limits;

/// Keys in one object.
const KEYS_IN_OBJECT: usize = 1 << 16;
pub(super) const SHAPE: &str = "write an array of rows such as [[1,0],[0,0]], bare or under the key \"rows\"";

/// Whether a line opens a document, as a title in brackets does not.
pub(crate) fn opens(line: &str) -> bool {
    let Some(rest) = line.trim().strip_prefix(['[', '{']).map(str::trim_start) else { return false };
    rest.is_empty() || rest.starts_with(['[', ']', '{', '}', '"', '\'', '0', '1'])
}

/// A JSON text that is known to be valid.
pub(crate) struct JsonDocument<'a> {
    excerpt: Excerpt<'a>,
    pub root: &'a str,
    /// The root's keys, each with its unparsed value, if it is an object.
    pub members: Vec<(String, &'a str)>,
}

impl<'a> JsonDocument<'a> {
    pub(crate) fn parse(excerpt: Excerpt<'a>, notes: &mut Vec<Note>) -> Result<Self> {
        let has_document = excerpt.filled().any(|line| opens(line.text));
        let excerpt = excerpt.untitled(notes, |line| has_document && !opens(line))?;
        let mut values = serde_json::Deserializer::from_str(excerpt.text).into_iter::<&RawValue>();
        let first = values.next().unwrap_or_else(|| serde_json::from_str(excerpt.text));
        let root = first.map_err(|error| syntax_error(excerpt, &error, SHAPE))?.get();
        let rest = excerpt.text[values.byte_offset()..].trim_start();
        if !rest.is_empty() {
            // More brackets are more rows, or a second document, and either would be lost.
            if rest.starts_with(['[', ']', '{', '}', ',']) || root.len() < 8 {
                return Err(
                    excerpt.point_at(rest, Error::parse("this is not JSON: more follows its end", SHAPE))
                );
            }
            let after = excerpt.point_at(rest, Error::parse("the text after the JSON was skipped", ""));
            notes.push(NoteKind::Ignored.note(after.message(), "keep it in a file of its own"));
        }
        Ok(Self { excerpt, root, members: members(root)? })
    }

    /// The unparsed value under a key, in any letter case.
    pub(crate) fn get(&self, key: &str) -> Option<&'a str> {
        self.members.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
    }

    /// Places an error at a value.
    pub(crate) fn point_at(&self, value: &str, error: Error) -> Error {
        self.excerpt.point_at(value, error)
    }
}

/// The keys of a valid object, each with its unparsed value. Any other value has none.
pub(crate) fn members(object: &str) -> Result<Vec<(String, &str)>> {
    let members = serde_json::Deserializer::from_str(object).deserialize_map(Members).unwrap_or_default();
    limits::at_most(members.len() as u64, KEYS_IN_OBJECT as u64, "keys", "keep one maze in a file")?;
    Ok(members)
}

/// The parser's error, placed in the file.
pub(super) fn syntax_error(excerpt: Excerpt, error: &serde_json::Error, hint: &str) -> Error {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or(&message);
    // The parser counts bytes, and lines that end in LF.
    let above: usize =
        excerpt.text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = above + error.column().saturating_sub(1);
    excerpt.fault(offset, format!("this is not JSON: {cause}"), hint)
}

/// Visits the items of a valid array one at a time, so that a long one takes no memory.
pub(crate) fn for_each_item<'a>(array: &'a str, visit: impl FnMut(&'a str) -> Result<()>) -> Result<()> {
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

/// A serde visitor that lists an object's keys and unparsed values, up to one past the limit.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, &'a str)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = entries.next_entry::<String, &RawValue>()? {
            members.extend((members.len() <= KEYS_IN_OBJECT).then_some((key, value.get())));
        }
        Ok(members)
    }
}
