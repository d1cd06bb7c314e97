//! Symbols: the characters, numbers and words that stand for tiles.

use std::borrow::Cow;

/// The one spelling of a symbol by which it is looked up: `1.0`, `1,0` and `TRUE` are all `1`.
pub(crate) fn canonical(text: &str) -> Cow<'_, str> {
    match text {
        _ if text.len() == 1 => text.into(),
        _ if text.eq_ignore_ascii_case("false") => "0".into(),
        _ if text.eq_ignore_ascii_case("true") => "1".into(),
        // Adding zero turns -0 into 0.
        _ => number(text).map_or(text.into(), |number| (number + 0.0).to_string().into()),
    }
}

/// A number as spreadsheets write it, with a decimal point or comma.
pub(crate) fn number(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| text.contains(',').then(|| text.replace(',', ".").parse().ok())?)
}

/// The character, if the text is just one.
pub(crate) fn only_char(text: &str) -> Option<char> {
    text.chars().next().filter(|first| first.len_utf8() == text.len())
}
