//! JSON whose values stay slices of the file, so that a fault has a position and no tree is built.

use std::borrow::Cow;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::text::Excerpt;
use crate::error::{Error, Note, NoteKind, Result};
use crate::limits;

/// Keys in one object.
const KEYS_IN_OBJECT: usize = 1 << 16;
/// The hint for broken JSON. It names no format, since a broken file could be in any of them.
const MEND: &str = "check the commas, double quotes and brackets there, or save the file again";

/// Whether a line opens a document, as a title in brackets does not.
pub(crate) fn opens(line: &str) -> bool {
    let Some(rest) = line.trim().strip_prefix(['[', '{']).map(str::trim_start) else { return false };
    rest.is_empty() || rest.starts_with(['[', ']', '{', '}', '"', '\'', '0', '1'])
}

/// A JSON text that is known to be valid.
pub(crate) struct JsonDocument<'a> {
    excerpt: Excerpt<'a>,
    pub root: &'a str,
    pub members: Members<'a>,
}

impl<'a> JsonDocument<'a> {
    pub(crate) fn parse(excerpt: Excerpt<'a>, notes: &mut Vec<Note>) -> Result<Self> {
        let has_document = excerpt.filled().any(|line| opens(line.text));
        let excerpt = excerpt.untitled(notes, |line| has_document && !opens(line))?;
        let mut values = Deserializer::from_str(excerpt.text).into_iter::<&RawValue>();
        let first = values.next().unwrap_or_else(|| serde_json::from_str(excerpt.text));
        let root = first.map_err(|error| syntax_error(excerpt, &error, MEND))?.get();
        let rest = excerpt.text[values.byte_offset()..].trim_start();
        if !rest.is_empty() {
            // More brackets are more rows, or a second document, and either would be lost.
            if rest.starts_with(['[', ']', '{', '}', ',']) || root.len() < 8 {
                let error = Error::parse("this is not JSON: more follows its end", MEND);
                return Err(excerpt.point_at(rest, error));
            }
            let after = excerpt.point_at(rest, Error::parse("the text after the JSON was skipped", ""));
            notes.push(NoteKind::Ignored.note(after.message(), "keep it in a file of its own"));
        }
        Ok(Self { excerpt, root, members: Members::of(root)? })
    }

    /// Places an error at a value.
    pub(crate) fn point_at(&self, value: &str, error: Error) -> Error {
        self.excerpt.point_at(value, error)
    }
}

/// An object's keys in order, each with its unparsed value. Clones share them.
#[derive(Clone, Default)]
pub(crate) struct Members<'a>(pub Rc<[(Cow<'a, str>, &'a str)]>);

impl<'a> Members<'a> {
    /// Those of a valid object. Any other value has none.
    pub(crate) fn of(object: &'a str) -> Result<Self> {
        let mut parts = parts(object, '{');
        let pairs = std::iter::from_fn(|| Some((string(parts.next()?).unwrap_or_default(), parts.next()?)));
        let members: Rc<[_]> = pairs.take(KEYS_IN_OBJECT + 1).collect();
        limits::at_most(members.len() as u64, KEYS_IN_OBJECT as u64, "keys", "keep one maze in a file")?;
        Ok(Self(members))
    }

    /// The value under a key, in any letter case.
    pub(crate) fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
    }

    /// The value under the first of some keys that the object has.
    pub(crate) fn first_of(&self, keys: &[&str]) -> Option<&'a str> {
        keys.iter().find_map(|key| self.get(key))
    }
}

/// The unparsed items of a valid array. Any other value has none.
pub(crate) fn items(array: &str) -> impl Iterator<Item = &str> {
    parts(array, '[')
}

/// The items of an array, or the keys and values of an object in turn, if the value has this
/// `opening`. They are found one at a time, so that a long list takes no memory.
fn parts(value: &str, opening: char) -> impl Iterator<Item = &str> {
    let mut rest = value.strip_prefix(opening);
    std::iter::from_fn(move || {
        let text = rest?.trim_ascii_start();
        let part = <&RawValue>::deserialize(&mut Deserializer::from_str(text)).ok()?.get();
        rest = text[part.len()..].trim_ascii_start().strip_prefix([',', ':']);
        Some(part)
    })
}

/// The text of a value that is a string. It is borrowed unless it has escapes.
pub(crate) fn string(value: &str) -> Option<Cow<'_, str>> {
    let inner = value.strip_prefix('"')?.strip_suffix('"')?;
    if inner.contains('\\') { serde_json::from_str(value).ok().map(Cow::Owned) } else { Some(inner.into()) }
}

/// The parser's error, placed in the file.
pub(super) fn syntax_error(excerpt: Excerpt, error: &serde_json::Error, hint: &str) -> Error {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or(&message);
    excerpt.fault(offset_of(error, excerpt.text), format!("this is not JSON: {cause}"), hint)
}

/// Where in a text the parser failed. Its columns count bytes, and its lines end only in LF.
pub(super) fn offset_of(error: &serde_json::Error, text: &str) -> usize {
    let above: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    above + error.column().saturating_sub(1)
}
