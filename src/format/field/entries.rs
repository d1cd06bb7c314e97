//! What the text of one entry means: a number, or some moves.

use crate::error::{Error, Result};
use crate::field::{Field, Moves};
use crate::format::text::quote;
use crate::level;

/// What stands for no number, in any letter case.
const MISSING: [&str; 11] = ["", "na", "n/a", "#n/a", "null", "none", "-", "--", "#", "x", "█"];

/// A list that a table's entries are added to, row by row.
pub(super) trait Entries {
    fn push_text(&mut self, text: &str) -> Result<()>;

    fn push_number(&mut self, number: f64);

    /// Whether a text could be an entry, and so is no heading.
    fn knows(&self, text: &str) -> bool;

    /// Whether a row with no separators but spaces has an entry in each character.
    fn is_row_of_characters(&self, _row: &str) -> bool {
        false
    }
}

/// A number as programs and spreadsheets write it, with NaN for a missing one.
fn number(text: &str) -> Option<f64> {
    let missing = || MISSING.iter().any(|word| word.eq_ignore_ascii_case(text)).then_some(f64::NAN);
    level::number(text).or_else(missing).or_else(|| level::number(&text.replace('∞', "inf")))
}

/// The entries of a table of values.
impl Entries for Vec<f64> {
    fn push_text(&mut self, text: &str) -> Result<()> {
        let hint = "write a number, or leave a wall empty or NaN";
        let refuse = || Error::parse(format!("{} is not a number", quote(text)), hint);
        self.push(number(text).ok_or_else(refuse)?);
        Field::check_entries(self.len() as u64)
    }

    fn push_number(&mut self, number: f64) {
        self.push(number);
    }

    fn knows(&self, text: &str) -> bool {
        number(text).is_some()
    }
}

/// The entries of a policy, in each way that they may turn out to be meant.
#[derive(Default)]
pub(super) struct Arrows {
    /// NaN for a wall, and -1 for any other entry that is no number.
    pub numbers: Vec<f64>,
    /// The moves without the letters of the compass, and with them.
    moves: [Vec<Moves>; 2],
    has_numbers: bool,
}

/// Each character of a text, without the selectors that ask for an arrow to be shown as an emoji.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true).filter(|&character| character != "\u{fe0f}")
}

/// The moves that a word names, or that each of its characters does. A lone character that is no
/// move, such as the G of a goal, has none.
fn moves(text: &str, compass: bool) -> Option<Moves> {
    let each =
        || characters(text).try_fold(Moves::NONE, |all, name| Some(all.with(Moves::named(name, compass)?)));
    Moves::named(text, compass).or_else(each).or((characters(text).count() == 1).then_some(Moves::NONE))
}

impl Arrows {
    /// The moves of each entry, unless the table is one of numbers.
    pub(super) fn moves(&mut self) -> Result<Option<Vec<Moves>>> {
        let has_arrows =
            |moves: &[Moves]| moves.iter().any(|&moves| moves != Moves::NONE && moves != Moves::WALL);
        let [plain, compass] = std::mem::take(&mut self.moves);
        // In a map, S and E may be the ends. An N shows that they are directions, as W is.
        let has_north = plain.iter().zip(&compass).any(|(plain, compass)| plain.0 & 1 < compass.0 & 1);
        let hint = "write arrows, the letters U, D, L and R, or only numbers";
        match (self.has_numbers, has_arrows(&plain)) {
            (true, true) => Err(Error::parse("the policy has both arrows and numbers", hint)),
            (true, false) => Ok(None),
            (false, true) if !has_north => Ok(Some(plain)),
            _ if has_arrows(&compass) => Ok(Some(compass)),
            _ => Err(Error::parse("the policy has no arrows", hint)),
        }
    }
}

impl Entries for Arrows {
    fn push_text(&mut self, text: &str) -> Result<()> {
        if let Some(number) = number(text).filter(|_| text != "-") {
            self.push_number(number);
        } else {
            let hint = "write arrows, the letters U, D, L and R, or numbers";
            let with_compass = moves(text, true)
                .ok_or_else(|| Error::parse(format!("{} is not a move", quote(text)), hint))?;
            self.moves[0].push(moves(text, false).unwrap_or(with_compass));
            self.moves[1].push(with_compass);
            self.numbers.push(-1.0);
        }
        Field::check_entries(self.numbers.len() as u64)
    }

    fn push_number(&mut self, number: f64) {
        self.has_numbers |= !number.is_nan();
        self.moves.iter_mut().for_each(|moves| moves.push(Moves::WALL));
        self.numbers.push(number);
    }

    fn knows(&self, text: &str) -> bool {
        let is_sign = |character: char| !character.is_lowercase() || "udlrvnesw".contains(character);
        number(text).is_some() || Moves::named(text, true).is_some() || text.chars().all(is_sign)
    }

    fn is_row_of_characters(&self, row: &str) -> bool {
        let row = row.trim();
        let is_fraction = row.contains(['.', '-']) && number(row).is_some();
        !row.contains(' ') && !is_fraction && (row.len() == 2 || Moves::named(row, true).is_none())
    }
}
