//! The usual meanings of characters and numbers in a maze file, and the lists in which a user gives others.

use super::text::quote;
use crate::error::Error;
use crate::level::{Kind, canonical, number, only_char};

/// The end that a letter marks.
pub(super) fn mark(letter: char) -> Option<Kind> {
    match letter.to_ascii_uppercase() {
        'S' => Some(Kind::Start),
        'E' | 'G' | 'F' => Some(Kind::Goal),
        _ => None,
    }
}

/// What a character of `blocks` is, if it is wall, floor or a drawn route.
#[inline]
pub(super) fn block(character: char) -> Option<Kind> {
    match character {
        '#' | 'X' | 'x' | '1' | '@' | '%' | '█' | '▓' | '▒' | '■' | '⬛' | '🧱' => {
            Some(Kind::Wall)
        }
        '.' | ' ' | '0' | '·' | '░' | '□' | '⬜' | '\u{a0}' => Some(Kind::Floor),
        '+' | '*' => Some(Kind::Route),
        _ => None,
    }
}

/// What a symbol is when no legend says otherwise.
pub(super) fn usual(symbol: &str) -> Option<Kind> {
    only_char(symbol).and_then(|character| block(character).or(mark(character)))
}

/// Whether text is a cell of some table: a number, a truth value or one character.
pub(super) fn is_value(text: &str) -> bool {
    only_char(text).is_some()
        || number(text).is_some_and(|number| !number.is_nan())
        || ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether a character is a piece of a drawn line.
pub(super) fn is_line_drawing(character: char) -> bool {
    matches!(character, '|' | '-' | '+' | '─'..='╿')
}

/// The error for something that cannot be a cell.
pub(super) fn not_a_cell(text: &str) -> Error {
    match text {
        "\t" => Error::parse("a tab is no fixed number of cells", "replace it with spaces"),
        "\u{fffd}" => Error::parse("this character is neither UTF-8 nor UTF-16", "save the file as UTF-8"),
        _ => {
            Error::parse(format!("{} cannot be a cell", quote(text)), "write a character, a number or a word")
        }
    }
}

/// Symbols as a user lists them: characters such as `#TW`, or items with commas such as `1,2,17`.
#[derive(Clone, Debug)]
pub(super) struct SymbolList {
    pub characters: Vec<char>,
    items: Vec<String>,
    has_numbers: bool,
}

impl From<&str> for SymbolList {
    fn from(list: &str) -> Self {
        let items: Vec<&str> = list.split(',').map(str::trim).filter(|item| !item.is_empty()).collect();
        let characters = match list.contains(',') && !items.is_empty() {
            true => items.iter().filter_map(|item| only_char(item)).collect(),
            false => list.chars().collect(),
        };
        let has_numbers = items.iter().any(|item| number(item).is_some());
        let items = items.into_iter().map(|item| canonical(item).into()).collect();
        Self { characters, items, has_numbers }
    }
}

impl SymbolList {
    pub(super) fn is_empty(&self) -> bool {
        self.characters.is_empty() && self.items.is_empty()
    }

    pub(super) fn contains(&self, symbol: &str, of_characters: bool) -> bool {
        // Among numbers, "17" is one symbol; in "#1", or among characters, each digit is one.
        let takes_digits = of_characters || !self.has_numbers;
        let is_listed = |own: char| self.characters.contains(&own) && (takes_digits || !own.is_ascii_digit());
        only_char(symbol).is_some_and(is_listed) || self.items.iter().any(|item| item == symbol)
    }
}
