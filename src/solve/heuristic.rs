//! The estimates that A* and greedy search can go by.

use std::f64::consts::SQRT_2;

use crate::named::named_enum;

named_enum! {
    /// How A* and greedy search estimate the length of the way that is left.
    pub enum Heuristic as "heuristic" {
        /// Rows plus columns. It is too high where there are diagonal steps.
        Manhattan = "manhattan",
        /// The straight line.
        Euclidean = "euclidean",
        /// Diagonal steps of √2 for as long as they help, and then straight ones.
        Octile = "octile",
        /// No estimate, which turns A* into Dijkstra's search.
        Zero = "zero",
    }
}

impl Heuristic {
    /// The length of a way that goes so far across and so far down.
    pub(crate) fn length(self, across: f64, down: f64) -> f64 {
        let (across, down) = (across.abs(), down.abs());
        match self {
            Self::Manhattan => across + down,
            Self::Euclidean => (across * across + down * down).sqrt(),
            Self::Octile => (across - down).abs() + SQRT_2 * across.min(down),
            Self::Zero => 0.0,
        }
    }
}
