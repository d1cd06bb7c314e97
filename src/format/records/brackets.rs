//! Places in brackets, as programs print them: JSON, Python, NumPy and Rust.

use super::field::{Field, coordinate};
use super::locator::Locator;
use crate::error::{Error, Result};
use crate::format::text::Excerpt;
use crate::limits;
use crate::maze::{Axes, FilePosition, Search, Waypoint};

pub(in crate::format) const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];
pub(in crate::format) const PAIR_HINT: &str = "write each place as two numbers, such as (3, 4)";
/// A list of agents' lists of `np.int64(3)` pairs is four deep.
const DEEPEST: u64 = 16;

/// What a scanner finds.
pub(in crate::format) enum Found {
    Place(Waypoint, Axes, FilePosition),
    /// A list of places has ended.
    EndOfList,
    /// A dict has ended, whose places came in pairs: each, and the one after it.
    EndOfLinks,
}

/// A bracket that has not been closed yet.
struct Bracket {
    shape: char,
    position: FilePosition,
    /// Each number directly inside, with the field that it was named as.
    numbers: Vec<(Option<Field>, f64, FilePosition)>,
    /// The name that was given to the next number.
    name: Option<Field>,
    holds_places: bool,
    /// Whether its places are the keys of a dict.
    holds_links: bool,
}

/// Reads nested brackets a piece at a time. Text outside of them is a label, and is passed over.
#[derive(Default)]
pub(in crate::format) struct Scanner {
    open: Vec<Bracket>,
}

impl Scanner {
    pub(in crate::format) fn scan(
        &mut self,
        mut text: &str,
        locator: &mut Locator,
        found: &mut dyn FnMut(Found) -> Result<()>,
    ) -> Result<()> {
        let is_in_word = |letter: char| letter.is_alphanumeric() || "+-−._?".contains(letter);
        while let Some(first) = text.chars().next() {
            let word = text.find(|letter| !is_in_word(letter)).unwrap_or(text.len());
            let (token, rest) = text.split_at(word.max(first.len_utf8()));
            let position = locator.find(token);
            if OPENING.contains(&first) {
                limits::at_most(self.open.len() as u64 + 1, DEEPEST, "nested brackets", PAIR_HINT)
                    .map_err(|error| position.locate(error))?;
                self.open.push(Bracket {
                    shape: first,
                    position,
                    numbers: Vec::new(),
                    name: None,
                    holds_places: false,
                    holds_links: false,
                });
            } else if CLOSING.contains(&first) {
                let stray = || position.locate(Error::parse("this bracket closes none", "remove it"));
                let bracket = self.open.pop().ok_or_else(stray)?;
                self.close(&bracket, found).map_err(|error| bracket.position.locate(error))?;
                if let Some(outer) = self.open.last_mut().filter(|outer| outer.shape == '{') {
                    outer.holds_links |= rest.trim_start().starts_with(':');
                }
            } else if let Some(bracket) = self.open.last_mut().filter(|_| word > 0 && !rest.starts_with('>'))
            {
                let follower = rest.trim_start_matches([' ', '"', '\'']).chars().next();
                match follower.filter(|_| first.is_alphabetic()) {
                    Some('=' | ':') => bracket.name = Field::named(token),
                    // The name of a type, as in `Point(3, 4)`.
                    Some('(' | '{') => {}
                    _ if token == "..." => {
                        let error =
                            Error::parse("the list was printed with a part left out", "print all of it");
                        return Err(position.locate(error));
                    }
                    _ => coordinate(token)
                        .and_then(|number| bracket.push(number, position))
                        .map_err(|error| position.locate(error))?,
                }
            }
            text = rest;
        }
        Ok(())
    }

    fn close(&mut self, bracket: &Bracket, found: &mut dyn FnMut(Found) -> Result<()>) -> Result<()> {
        let refuse = |why| Err(Error::parse(why, PAIR_HINT));
        let (place, axes) = match (&bracket.numbers[..], bracket.holds_places) {
            ([], true) if bracket.holds_links => return found(Found::EndOfLinks),
            ([], true) => return found(Found::EndOfList),
            ([], false) => return Ok(()),
            // A number in a wrapper, as in `np.int64(3)`.
            (&[(_, number, position)], false) if !self.open.is_empty() => {
                return self.open.last_mut().map_or(Ok(()), |outer| outer.push(number, position));
            }
            (&[(Some(Field::Row), row, _), (Some(Field::Col), col, _)], false)
            | (&[(Some(Field::Col), col, _), (Some(Field::Row), row, _)], false) => {
                (Waypoint { row, col }, Axes::Named)
            }
            (&[(_, row, _), (_, col, _)], false) => (Waypoint { row, col }, Axes::Unnamed),
            (states, false)
                if bracket.shape == '['
                    && states.len() > 2
                    && states.iter().all(|(_, state, _)| state.fract() == 0.0) =>
            {
                for &(_, col, position) in states {
                    found(Found::Place(Waypoint { row: 0.0, col }, Axes::States, position))?;
                }
                return found(Found::EndOfList);
            }
            (_, true) => return refuse("this list holds both pairs and single numbers"),
            (_, false) => return refuse("these brackets do not hold a pair of numbers"),
        };
        self.open.last_mut().into_iter().for_each(|outer| outer.holds_places = true);
        found(Found::Place(place, axes, bracket.position))
    }

    /// Whether it has come to the end of every bracket that it has met.
    pub(in crate::format) fn is_outside(&self) -> bool {
        self.open.is_empty()
    }

    pub(in crate::format) fn finish(&self) -> Result<()> {
        let error = || Error::parse("this bracket is not closed", "check that the file is whole");
        self.open.last().map_or(Ok(()), |bracket| Err(bracket.position.locate(error())))
    }
}

impl Bracket {
    fn push(&mut self, number: f64, position: FilePosition) -> Result<()> {
        self.numbers.push((self.name.take(), number, position));
        limits::at_most(self.numbers.len() as u64, Search::PLACES, "places", "use fewer")
    }
}

/// The one pair that a text holds, with brackets or without.
pub(in crate::format) fn place_in(text: &str) -> Option<(Waypoint, Axes)> {
    let (text, mut scanner, mut places) = (format!("({text})"), Scanner::default(), Vec::new());
    let scanned = scanner.scan(&text, &mut Locator::new(Excerpt::new(&text)), &mut |found| {
        if let Found::Place(place, axes, _) = found {
            places.push((place, axes));
        }
        Ok(())
    });
    places.pop().filter(|_| places.is_empty() && scanned.is_ok() && scanner.open.is_empty())
}
