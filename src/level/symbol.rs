//! Symbols: the characters, numbers and words that the cells of a level hold.

use std::borrow::Cow;

use super::tiles::{Kind, TileType};
use crate::named::named_enum;

named_enum! {
    /// What a symbol of a level was read as.
    pub enum SymbolKind as "kind of symbol" {
        /// No route crosses it.
        Wall = "wall",
        /// A route may cross it.
        Floor = "floor",
        /// It marks the start.
        Start = "start",
        /// It marks a goal.
        Goal = "goal",
        /// Nothing says what it is. It is drawn, and no route is guessed through it.
        Unknown = "unknown",
    }
}

/// One of the distinct things in a level's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol<'a> {
    /// A character, a number or a word. It is empty for the cells that a file leaves out.
    pub text: &'a str,
    /// The cells that hold it.
    pub count: usize,
    /// What it was read as.
    pub kind: SymbolKind,
}

impl<'a> Symbol<'a> {
    pub(crate) fn of(meaning: &'a TileType) -> Self {
        let kind = match meaning.kind {
            _ if meaning.is_unknown => SymbolKind::Unknown,
            Kind::Wall => SymbolKind::Wall,
            Kind::Floor | Kind::Route => SymbolKind::Floor,
            Kind::Start => SymbolKind::Start,
            Kind::Goal => SymbolKind::Goal,
        };
        Self { text: &meaning.symbol, count: meaning.count, kind }
    }
}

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

/// A number as spreadsheets write it, with a decimal point or comma, and a hyphen or a true minus.
pub(crate) fn number(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| {
        text.contains([',', '−']).then(|| text.replace(',', ".").replace('−', "-").parse().ok())?
    })
}

/// The character, if the text is just one.
pub(crate) fn only_char(text: &str) -> Option<char> {
    text.chars().next().filter(|first| first.len_utf8() == text.len())
}
