//! Trails: the solution passes the right tokens, and wrong ways hold decoys.
//!
//! A word is a sequence of letters. Sums are made as they are needed, so they fit any solution.

mod decoys;
mod place;
mod sums;
mod tokens;

use unicode_segmentation::UnicodeSegmentation;

pub(super) use self::decoys::usual_decoys;
use self::place::Places;
pub use self::sums::Sums;
pub use self::tokens::Tokens;
use super::maze::Maze;
use super::rng::Rng;
use super::theme::Token;
use crate::error::{Error, Result};
use crate::limits;

/// The fewest rooms between the ends of a maze of sums. They hold three sums or more.
pub(super) const SPACE_FOR_SUMS: usize = 7;

/// What lies along a solution.
pub(super) enum Trail {
    Sequence {
        tokens: Vec<String>,
        /// For each token, the decoys that may stand in its place.
        decoys: Vec<Vec<String>>,
    },
    Sums(Sums),
}

impl Trail {
    /// The rooms that it needs on the solution, without the ends.
    pub(super) fn length(&self) -> usize {
        match self {
            Self::Sequence { tokens, .. } => tokens.len(),
            Self::Sums(_) => SPACE_FOR_SUMS,
        }
    }

    /// The rooms of a maze's solution that can hold a token.
    pub(super) fn space_in(maze: &Maze) -> usize {
        Places::new(maze).on_route().len()
    }

    pub(super) fn fits(&self, maze: &Maze) -> bool {
        Self::space_in(maze) >= self.length()
    }

    /// Its tokens and decoys, each in a room of a maze that it fits.
    pub(super) fn place(&self, maze: &Maze, rng: &mut Rng) -> Result<Vec<Token>> {
        Places::new(maze).fill(self, rng)
    }
}

/// The letters of a word or a phrase, each with its accents, and without the spaces.
pub(super) fn letters_of(word: &str) -> Result<Vec<String>> {
    let characters = word.chars().count() as u64;
    limits::at_most(characters, tokens::MOST_TOKENS, "characters in the word", "shorten `word`")?;
    let words = word.split(|character: char| character.is_whitespace() || character.is_control());
    let letters: Vec<String> = words.flat_map(|word| word.graphemes(true)).map(String::from).collect();
    if letters.is_empty() {
        return Err(Error::invalid("the word has no letters", "give `word` some letters"));
    }
    Ok(letters)
}
