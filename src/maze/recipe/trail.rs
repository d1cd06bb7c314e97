//! A recipe's trail: which one it asks for, and a maze that is large enough for it.

use super::Recipe;
use crate::error::{Error, Result};
use crate::maze::trail::{SPACE_FOR_SUMS, Trail, letters_of, usual_decoys};
use crate::maze::{Maze, Rng, Tokens};

/// A maze that is too small for its trail grows by this factor along each side, up to so many rooms.
const GROWTH: f64 = 1.2;
const MOST_ROOMS: usize = 1 << 16;

impl Recipe {
    pub(super) fn trail(&self) -> Result<Option<Trail>> {
        let clash = |message: &str, hint: &str| Err(Error::unsupported(message, hint));
        let tokens = match (&self.word, &self.sequence, &self.sums, &self.decoys) {
            (None, None, None, None) => return Ok(None),
            (None, None, Some(sums), None) => return Ok(Some(Trail::Sums(sums.clone()))),
            (Some(word), None, None, _) => letters_of(word)?,
            (None, Some(Tokens(only)), None, _) if only.len() == 1 => {
                return Err(Error::invalid(
                    format!("the sequence {:?} has only one token", only[0]),
                    "write all of `sequence` as one text, with commas between its tokens",
                ));
            }
            (None, Some(sequence), None, _) => sequence.0.clone(),
            (None, None, None, Some(_)) => {
                return clash(
                    "there is no trail for the decoys to stand beside",
                    "give `word` or `sequence`, or drop `decoys`",
                );
            }
            (None, None, Some(_), Some(_)) => {
                return clash("the decoys of sums are false sums", "drop `decoys`");
            }
            _ => return clash("a maze has only one trail", "keep one of `word`, `sequence` and `sums`"),
        };
        let decoys = match &self.decoys {
            Some(listed) => vec![listed.0.clone(); tokens.len()],
            None => usual_decoys(&tokens, self.word.is_some()),
        };
        Ok(Some(Trail::Sequence { tokens, decoys }))
    }

    /// Makes the maze and lays its trail. With no size given, a maze that is too small for it is made larger.
    pub(super) fn build_with_trail(&self, trail: &Trail) -> Result<Maze> {
        let (maze, mut rng) = self.build_bare()?;
        if trail.fits(&maze) {
            return self.lay(trail, maze, &mut rng);
        }
        match self.size_that_fits(trail, &maze) {
            Some((width, height)) if self.size.is_none() => self.clone().size(width, height).build(),
            larger => Err(self.too_long(trail, &maze, larger)),
        }
    }

    /// Lays a trail in a maze that it fits.
    pub(super) fn lay(&self, trail: &Trail, mut maze: Maze, rng: &mut Rng) -> Result<Maze> {
        maze.theme.tokens = trail.place(&maze, rng)?.into();
        maze.theme.spells_word = self.word.is_some();
        Ok(maze)
    }

    /// The rooms that the trail asks of the solution. A word's accents and spaces are counted too.
    pub(super) fn tokens_to_pass(&self) -> usize {
        match (&self.word, &self.sequence, &self.sums) {
            (Some(word), ..) => word.chars().count(),
            (_, Some(sequence), _) => sequence.0.len(),
            (.., Some(_)) => SPACE_FOR_SUMS,
            _ => 0,
        }
    }

    fn size_that_fits(&self, trail: &Trail, maze: &Maze) -> Option<(usize, usize)> {
        let grow = |side: usize| (side as f64 * GROWTH).ceil() as usize;
        let sizes = std::iter::successors(Some(maze.size_in_rooms()), |&(width, height)| {
            Some((grow(width), grow(height)))
        });
        let fits = |&(width, height): &(usize, usize)| {
            self.clone().size(width, height).build_bare().is_ok_and(|(maze, _)| trail.fits(&maze))
        };
        sizes.skip(1).take_while(|(width, height)| width * height <= MOST_ROOMS).find(fits)
    }

    pub(super) fn too_long(&self, trail: &Trail, maze: &Maze, larger: Option<(usize, usize)>) -> Error {
        let space = Trail::space_in(maze);
        let (option, tokens) = if self.word.is_some() { ("word", "letters") } else { ("sequence", "tokens") };
        let change = match larger {
            Some(size) => format!("set `size` to {}", self.spell_size(size)),
            None => "choose another `goal`".into(),
        };
        match trail {
            Trail::Sums(_) => Error::invalid("the solution is too short for sums", change),
            Trail::Sequence { .. } => Error::invalid(
                format!("the solution has space for only {space} of the {} {tokens}", trail.length()),
                format!("{change}, or shorten `{option}`"),
            ),
        }
    }
}
