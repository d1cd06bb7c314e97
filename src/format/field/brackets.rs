//! Nested lists, as JSON has them and as Python and NumPy print them. JSON's own parser would refuse
//! the NaN and Infinity that Python writes.

use super::entries::Entries;
use crate::error::{Error, Result};
use crate::format::text::{Excerpt, quote};

/// Steps, rows, columns and actions.
const MOST_AXES: usize = 4;
const SHAPE: &str = "write lists of equal length, such as [[0.5, 1], [0, null]]";

/// The offset of the bracket that opens a table, if the text has one. A bracket before a word is in a title.
pub(super) fn start(excerpt: Excerpt) -> Option<usize> {
    let opens = |&offset: &usize| {
        let rest = excerpt.text[offset + 1..].trim_start();
        !rest.starts_with(char::is_alphabetic)
            || ["n", "N", "inf", "Inf"].iter().any(|word| rest.starts_with(word))
    };
    excerpt.text.match_indices('[').map(|(offset, _)| offset).find(opens)
}

/// The entry that a text starts with, and the length of its source.
fn entry(text: &str) -> (String, usize) {
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
    if text.starts_with('"')
        && let Some(Ok(string)) = strings.next()
    {
        return (string, strings.byte_offset());
    }
    let end = text.find(|character: char| character.is_whitespace() || ",[]".contains(character));
    let word = &text[..end.unwrap_or(text.len())];
    // NumPy prints a number in a list as `np.float64(0.5)`.
    let inner = word.strip_suffix(')').and_then(|call| call.split_once('(')).map_or(word, |(_, inner)| inner);
    (inner.trim_matches('\'').into(), word.len())
}

/// Reads the table that opens at `start`, and gives its shape.
pub(super) fn read(excerpt: Excerpt, start: usize, entries: &mut impl Entries) -> Result<Vec<usize>> {
    let fault = |place, message: &str, hint| Err(excerpt.point_at(place, Error::parse(message, hint)));
    // The items so far in each list that is open, and the length of the lists at each depth.
    let (mut open, mut shape) = (Vec::<usize>::new(), [None; MOST_AXES]);
    let (mut rest, mut axes) = (&excerpt.text[start..], None);
    loop {
        rest = rest.trim_start_matches(|character: char| character.is_whitespace() || character == ',');
        let (depth, mut length) = (open.len(), 1);
        match rest.chars().next() {
            None => return fault(&excerpt.text[start..], "this list is never closed", SHAPE),
            Some('[') if depth == axes.unwrap_or(MOST_AXES) => {
                return fault(rest, "this list is nested too deeply", SHAPE);
            }
            Some('[') => open.push(0),
            Some(']') => {
                let items = open.pop().unwrap_or(0);
                let usual = *shape[depth - 1].get_or_insert(items);
                if items != usual {
                    let message =
                        format!("this list has {items} items, and the first of its kind has {usual}");
                    return fault(rest, &message, SHAPE);
                }
            }
            Some(_) => {
                let (text, source) = entry(rest);
                if text == "..." {
                    let hint = "save the array with numpy.save, or print its tolist()";
                    return fault(rest, "the table was cut short in printing", hint);
                } else if *axes.get_or_insert(depth) != depth {
                    return fault(rest, &format!("{} stands where a list should", quote(&text)), SHAPE);
                }
                entries.push_text(&text).map_err(|error| excerpt.point_at(rest, error))?;
                length = source;
            }
        }
        let is_item = !rest.starts_with('[');
        rest = &rest[length..];
        match open.last_mut() {
            Some(items) => *items += usize::from(is_item),
            None => break,
        }
    }
    match rest.find('[') {
        Some(offset) => fault(&rest[offset..], "a second table begins here", "keep one table in a file"),
        None => Ok(shape.into_iter().flatten().collect()),
    }
}
