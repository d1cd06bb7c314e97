//! Places in brackets, as programs print them: JSON, Python, NumPy and Rust.

use super::locator::Locator;
use super::words::{Role, coordinate};
use crate::error::{Error, Result};
use crate::format::text::Excerpt;
use crate::limits;
use crate::maze::{Axes, FilePosition, Search, Waypoint};

pub(crate) const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];
pub(crate) const PAIR_HINT: &str = "write each place as two numbers, such as (3, 4)";
/// A list of agents' lists of `np.int64(3)` pairs is four deep.
const DEEPEST: u64 = 16;

/// What a scanner finds.
pub(crate) enum Found {
    Place(Waypoint, Axes, FilePosition),
    /// A list of places has ended.
    EndOfList,
    /// A dict has ended, whose places came in pairs: each, and the one after it.
    EndOfLinks,
}

type Visit<'a> = dyn FnMut(Found) -> Result<()> + 'a;

/// A bracket that has not been closed yet.
#[derive(Default)]
struct Bracket {
    shape: char,
    /// Each number directly inside, with the field that it was named as.
    numbers: Vec<(Option<Role>, f64, FilePosition)>,
    /// The name that was given to the next number.
    name: Option<Role>,
    holds_places: bool,
    /// Whether its places are the keys of a dict.
    holds_links: bool,
}

/// Reads nested brackets a piece at a time. Text outside of them is a label, and is passed over.
#[derive(Default)]
pub(crate) struct Scanner {
    /// The brackets that are open, each with where it stands.
    open: Vec<(Bracket, FilePosition)>,
}

impl Scanner {
    pub(crate) fn scan(&mut self, mut text: &str, locator: &mut Locator, found: &mut Visit) -> Result<()> {
        let is_in_word = |letter: char| letter.is_alphanumeric() || "+-−._?".contains(letter);
        while let Some(first) = text.chars().next() {
            let word = text.find(|letter| !is_in_word(letter)).unwrap_or(text.len());
            let (token, rest) = text.split_at(word.max(first.len_utf8()));
            let position = locator.find(token);
            let locate = |error| position.locate(error);
            if OPENING.contains(&first) {
                self.open.push((Bracket { shape: first, ..Bracket::default() }, position));
                limits::at_most(self.open.len() as u64, DEEPEST, "nested brackets", PAIR_HINT)
                    .map_err(locate)?;
            } else if CLOSING.contains(&first) {
                let stray = || locate(Error::parse("this bracket closes none", "remove it"));
                let (bracket, opened) = self.open.pop().ok_or_else(stray)?;
                bracket.close(opened, self.innermost(), found).map_err(|error| opened.locate(error))?;
                if let Some(outer) = self.innermost().filter(|outer| outer.shape == '{') {
                    outer.holds_links |= rest.trim_start().starts_with(':');
                }
            } else if let Some(bracket) = self.innermost().filter(|_| word > 0 && !rest.starts_with('>')) {
                bracket.take_word(token, rest, position).map_err(locate)?;
            }
            text = rest;
        }
        Ok(())
    }

    fn innermost(&mut self) -> Option<&mut Bracket> {
        self.open.last_mut().map(|(bracket, _)| bracket)
    }

    /// Whether it has come to the end of every bracket that it has met.
    pub(crate) fn is_outside(&self) -> bool {
        self.open.is_empty()
    }

    pub(crate) fn finish(&self) -> Result<()> {
        self.open.last().map_or(Ok(()), |(_, position)| Err(position.locate(unclosed())))
    }
}

impl Bracket {
    /// Takes a number or a name, which `rest` follows.
    fn take_word(&mut self, word: &str, rest: &str, position: FilePosition) -> Result<()> {
        let follower = rest.trim_start_matches([' ', '"', '\'']).chars().next();
        match follower.filter(|_| word.starts_with(char::is_alphabetic)) {
            Some('=' | ':') => self.name = Role::named(word),
            // The name of a type, as in `Point(3, 4)`.
            Some('(' | '{') => {}
            _ if word == "..." => {
                return Err(Error::parse("the list was printed with a part left out", "print all of it"));
            }
            _ => self.push(coordinate(word)?, position)?,
        }
        Ok(())
    }

    fn push(&mut self, number: f64, position: FilePosition) -> Result<()> {
        self.numbers.push((self.name.take(), number, position));
        limits::at_most(self.numbers.len() as u64, Search::PLACES, "places", "use fewer")
    }

    /// Reports what it held. `outer` is the bracket around it.
    fn close(self, opened: FilePosition, outer: Option<&mut Self>, found: &mut Visit) -> Result<()> {
        let (place, axes) = match self.numbers[..] {
            [] if !self.holds_places => return Ok(()),
            [] => return found(if self.holds_links { Found::EndOfLinks } else { Found::EndOfList }),
            _ if self.holds_places => {
                return Err(Error::parse("this list holds both pairs and single numbers", PAIR_HINT));
            }
            // A number in a wrapper, as in `np.int64(3)`.
            [(_, number, position)] => return outer.ok_or_else(no_pair)?.push(number, position),
            [(Some(Role::Row), row, _), (Some(Role::Col), col, _)]
            | [(Some(Role::Col), col, _), (Some(Role::Row), row, _)] => (Waypoint { row, col }, Axes::Named),
            [(_, row, _), (_, col, _)] => (Waypoint { row, col }, Axes::Unnamed),
            _ if self.shape == '[' && self.numbers.iter().all(|(_, state, _)| state.fract() == 0.0) => {
                for (_, col, position) in self.numbers {
                    found(Found::Place(Waypoint { row: 0.0, col }, Axes::States, position))?;
                }
                return found(Found::EndOfList);
            }
            _ => return Err(no_pair()),
        };
        if let Some(outer) = outer {
            outer.holds_places = true;
        }
        found(Found::Place(place, axes, opened))
    }
}

pub(crate) fn no_pair() -> Error {
    Error::parse("these brackets do not hold a pair of numbers", PAIR_HINT)
}

pub(crate) fn unclosed() -> Error {
    Error::parse("this bracket is not closed", "check that the file is whole")
}

/// The one pair that a text holds, with brackets or without.
pub(crate) fn place_in(text: &str) -> Option<(Waypoint, Axes)> {
    let (text, mut scanner, mut places) = (format!("({text})"), Scanner::default(), Vec::new());
    let scanned = scanner.scan(&text, &mut Locator::new(Excerpt::new(&text)), &mut |found| {
        if let Found::Place(place, axes, _) = found {
            places.push((place, axes));
        }
        Ok(())
    });
    places.pop().filter(|_| places.is_empty() && scanned.is_ok() && scanner.is_outside())
}
