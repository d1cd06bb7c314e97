//! Moves from the start, as letters (`UDLR` or `NESW`) or as words.

use crate::error::{Error, Result};
use crate::format::records::Locator;
use crate::format::text::quote;
use crate::limits;
use crate::maze::{Input, Search};

/// A (row, col) step.
pub(crate) type Step = (isize, isize);

const WORDS: [(&str, Step); 10] = [
    ("up", (-1, 0)),
    ("down", (1, 0)),
    ("left", (0, -1)),
    ("right", (0, 1)),
    ("north", (-1, 0)),
    ("south", (1, 0)),
    ("west", (0, -1)),
    ("east", (0, 1)),
    ("wait", (0, 0)),
    ("stop", (0, 0)),
];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| sign.is_whitespace() || ",;[]()'\"->".contains(sign))
        .filter(|word| !word.is_empty())
}

fn whole_word(word: &str) -> Option<Step> {
    WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|&(_, step)| step)
}

pub(crate) fn letter(letter: char) -> Option<Step> {
    WORDS.iter().find(|(word, _)| word.starts_with(letter.to_ascii_lowercase())).map(|&(_, step)| step)
}

/// Whether a line holds moves and nothing else.
pub(super) fn is_moves(line: &str) -> bool {
    let is_move = |word: &str| whole_word(word).is_some() || word.chars().all(|sign| letter(sign).is_some());
    words(line).next().is_some() && words(line).all(is_move)
}

/// Whether a line holds moves, perhaps with a slip among them, and so is no title.
pub(super) fn is_mostly_moves(line: &str) -> bool {
    let letters = || line.chars().filter(char::is_ascii_uppercase);
    let moves = letters().filter(|&sign| letter(sign).is_some()).count();
    is_moves(line) || (!line.contains(char::is_lowercase) && 4 * moves >= 3 * letters().count().max(1))
}

/// Adds the moves in some texts to a list.
pub(super) fn read<'a>(
    texts: impl IntoIterator<Item = &'a str>,
    locator: &mut Locator,
    mut moves: Input<Step>,
) -> Result<Input<Step>> {
    for word in texts.into_iter().flat_map(words) {
        let step = whole_word(word);
        let count = moves.items.len() + if step.is_some() { 1 } else { word.len() };
        limits::at_most(count as u64, Search::PLACES, "moves", "use fewer")?;
        if let Some(step) = step {
            moves.push(step, locator.find(word));
            continue;
        }
        for (offset, character) in word.char_indices() {
            let position = locator.find(&word[offset..]);
            let Some(step) = letter(character) else {
                let message = format!("{} is not a move", quote(&character.to_string()));
                let hint = "write UDLR or NESW, or a row,col pair on each line";
                return Err(position.locate(Error::parse(message, hint)));
            };
            moves.push(step, position);
        }
    }
    Ok(moves)
}
