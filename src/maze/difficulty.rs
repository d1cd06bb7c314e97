//! Relative difficulty: choosing among several mazes from one seed.

use super::algorithm::Aim;
use super::maze::Maze;
use super::recipe::Recipe;
use super::rng::Rng;
use crate::error::{NoteKind, Result};
use crate::named::named_enum;

named_enum! {
    /// Which of a seed's candidates to keep, by the effort that [`Stats::level`](crate::Stats::level) follows.
    pub enum Difficulty as "difficulty" {
        /// The least effort.
        Easy = "easy",
        /// The median effort.
        Medium = "medium",
        /// The most effort.
        Hard = "hard",
    }
}

/// The mazes that a difficulty chooses among. Changing it would change the mazes of old seeds.
const CANDIDATES: usize = 15;

impl Recipe {
    pub(super) fn build_at_difficulty(&self, difficulty: Difficulty) -> Result<(Maze, Rng)> {
        let uncarved = self.uncarved()?;
        let (lure, rank) = match difficulty {
            Difficulty::Easy => (0.0, 0),
            Difficulty::Medium => (0.5, 1),
            Difficulty::Hard => (1.0, 2),
        };
        let aim = Aim { lure, ..self.aim() };
        let (mut ranked, mut most_choice) = (Vec::new(), 0);
        for index in 0..self.tries()?.max(CANDIDATES as u64) {
            let hardness = self.generate(uncarved.as_ref(), aim, &mut self.candidate(index)?)?.hardness()?;
            // A tiny maze may never offer a full choice. Then those that come nearest are ranked.
            let choice = if hardness.offers_choice() { 2 } else { hardness.decisions.min(1) };
            if choice > most_choice {
                (ranked, most_choice) = (Vec::new(), choice);
            }
            if choice == most_choice {
                ranked.push((hardness.effort(), index));
            }
            if most_choice == 2 && ranked.len() == CANDIDATES {
                break;
            }
        }
        ranked.sort_unstable();
        let (_, index) = ranked[rank * (ranked.len() - 1) / 2];
        let mut rng = self.candidate(index)?;
        let mut maze = self.generate(uncarved.as_ref(), aim, &mut rng)?;
        if most_choice == 0 {
            maze.notes.push(
                NoteKind::Adjusted.warning("this maze has no space for a wrong turning", "raise `size`"),
            );
        }
        Ok((maze, rng))
    }
}
