//! Relative difficulty: choosing among several mazes from one seed.

use crate::error::Result;
use crate::named::named_enum;

named_enum! {
    /// Which of a seed's candidates to keep, by [`Stats::difficulty`](crate::Stats::difficulty).
    pub enum Difficulty as "difficulty" {
        /// The lowest score.
        Easy = "easy",
        /// The median score.
        Medium = "medium",
        /// The highest score.
        Hard = "hard",
    }
}

/// The mazes that a difficulty chooses among. Changing it would change the mazes of old seeds.
const CANDIDATES: u64 = 15;

impl Difficulty {
    /// The index of the candidate to keep, given a way to score each.
    pub(super) fn choose(self, score: impl Fn(u64) -> Result<usize>) -> Result<u64> {
        let scored = (0..CANDIDATES).map(|index| Ok((score(index)?, index)));
        let mut ranked = scored.collect::<Result<Vec<_>>>()?;
        ranked.sort_unstable();
        let rank = match self {
            Self::Easy => 0,
            Self::Medium => ranked.len() / 2,
            Self::Hard => ranked.len() - 1,
        };
        Ok(ranked[rank].1)
    }
}
