//! What a character or a value stands for.

use super::text::quote;
use crate::error::{Error, Result};

/// What a file says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Floor,
    Wall,
    Start,
    Goal,
}

impl Kind {
    pub(super) fn wall_if(wall: bool) -> Self {
        if wall { Self::Wall } else { Self::Floor }
    }

    /// Which of a format's spellings of floor, wall, start and goal is this cell's.
    pub(super) fn spell<T: Copy>(self, spellings: [T; 4]) -> T {
        spellings[self as usize]
    }
}

/// The end that a letter marks.
pub(super) fn mark(letter: char) -> Option<Kind> {
    match letter.to_ascii_uppercase() {
        'S' => Some(Kind::Start),
        'E' | 'G' | 'F' => Some(Kind::Goal),
        _ => None,
    }
}

/// Whether a character of `blocks` is a wall, if it is wall or floor at all.
#[inline]
pub(super) fn block(character: char) -> Option<bool> {
    match character {
        '#' | 'X' | 'x' | '1' | '@' | '%' | '█' | '▓' | '▒' | '■' | '⬛' | '🧱' => Some(true),
        '.' | ' ' | '0' | '+' | '*' | '·' | '░' | '□' | '⬜' | '\u{a0}' => Some(false),
        _ => None,
    }
}

fn only_char(text: &str) -> Option<char> {
    text.chars().next().filter(|first| first.len_utf8() == text.len())
}

/// A number as spreadsheets write it, with a decimal point or comma.
fn number(text: &str) -> Option<f64> {
    let value =
        text.parse().ok().or_else(|| text.contains(',').then(|| text.replace(',', ".").parse().ok())?);
    value.filter(|value: &f64| value.is_finite())
}

/// The walls of a game level.
#[derive(Debug)]
struct WallTiles {
    characters: Vec<char>,
    numbers: Vec<f64>,
    words: Vec<String>,
}

/// The settings that decide which symbols are walls.
#[derive(Debug)]
pub(super) struct WallRule {
    invert: bool,
    tiles: Option<WallTiles>,
}

impl WallRule {
    pub(super) fn new(invert: bool, wall_tiles: Option<&str>) -> Result<Self> {
        let Some(list) = wall_tiles else { return Ok(Self { invert, tiles: None }) };
        let items: Vec<&str> = list.split(',').map(str::trim).filter(|item| !item.is_empty()).collect();
        let characters: Vec<char> = match list.contains(',') && !items.is_empty() {
            true => items.iter().filter_map(|item| only_char(item)).collect(),
            false => list.chars().collect(),
        };
        if list.is_empty() {
            return Err(Error::invalid(
                "the list of wall tiles is empty",
                "give `wall_tiles` characters such as #TW, or numbers such as 1,2,17",
            ));
        }
        let mut numbers: Vec<f64> = items.iter().filter_map(|item| number(item)).collect();
        // Among numbers, "17" is one tile; in "#1" the digit is one.
        if numbers.is_empty() {
            numbers.extend(characters.iter().filter_map(|it| it.to_digit(10)).map(f64::from));
        }
        let words = items.into_iter().map(String::from).collect();
        Ok(Self { invert, tiles: Some(WallTiles { characters, numbers, words }) })
    }

    pub(super) fn has_tiles(&self) -> bool {
        self.tiles.is_some()
    }

    /// A cell that a file gives as a wall or as floor.
    #[inline]
    pub(super) fn plain(&self, wall: bool) -> Kind {
        Kind::wall_if(wall != self.invert)
    }

    /// Whether a character is among the wall tiles, if some are listed and it could be a tile.
    #[inline]
    pub(super) fn tile(&self, character: char) -> Option<bool> {
        let legible = !character.is_control() && character != char::REPLACEMENT_CHARACTER;
        self.tiles.as_ref().filter(|_| legible).map(|tiles| tiles.characters.contains(&character))
    }

    /// The cell for a character of `blocks`.
    #[inline]
    pub(super) fn character(&self, character: char) -> Option<Kind> {
        match self.tile(character) {
            Some(true) => Some(self.plain(true)),
            Some(false) => mark(character).or(Some(self.plain(false))),
            None => block(character).map(|wall| self.plain(wall)).or_else(|| mark(character)),
        }
    }

    /// The cell for a value in CSV or JSON.
    pub(super) fn value(&self, text: &str) -> Option<Kind> {
        let number = match text {
            "" => return None,
            "0" => Some(0.0),
            "1" => Some(1.0),
            _ if text.eq_ignore_ascii_case("false") => Some(0.0),
            _ if text.eq_ignore_ascii_case("true") => Some(1.0),
            _ => number(text),
        };
        match (number, only_char(text), &self.tiles) {
            (Some(number), _, Some(tiles)) => Some(self.plain(tiles.numbers.contains(&number))),
            (Some(number), _, None) => (number == 0.0 || number == 1.0).then(|| self.plain(number == 1.0)),
            (None, Some(character), _) => self.character(character),
            (None, None, Some(tiles)) => Some(self.plain(tiles.words.iter().any(|word| word == text))),
            (None, None, None) => None,
        }
    }
}

/// Whether text is a cell of some table: a number, a truth value or one character.
pub(super) fn is_value(text: &str) -> bool {
    only_char(text).is_some()
        || number(text).is_some()
        || ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// The error for something that stands where a cell should.
pub(super) fn unknown_symbol(text: &str) -> Error {
    match text {
        "" => Error::parse("this cell is empty", "write 0 for floor and 1 for a wall"),
        "\t" => Error::parse("a tab is no fixed number of cells", "replace it with spaces"),
        "\u{fffd}" => Error::parse("this character is neither UTF-8 nor UTF-16", "save the file as UTF-8"),
        _ => Error::parse(
            format!("{} is not a wall, floor or mark", quote(text)),
            "correct it, or list what counts as a wall in `wall_tiles`",
        ),
    }
}
