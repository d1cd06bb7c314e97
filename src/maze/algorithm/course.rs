//! What an algorithm is told about the maze to be: where it starts and ends, and how hard it is.

/// The ends of a maze that is about to be carved. Only decoys look at more than the origin.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    /// The room that carving starts from.
    pub origin: u32,
    pub goal: u32,
    pub aim: Aim,
}

/// How hard decoys make a maze.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    /// The share, from 0 to 1, of false paths that begin where they look better than the solution.
    pub lure: f64,
    /// The fewest and the most rooms that the solution should have.
    pub shortest: usize,
    pub longest: usize,
}

impl Default for Aim {
    fn default() -> Self {
        Self { lure: 0.9, shortest: 1, longest: usize::MAX }
    }
}

impl Aim {
    /// The rooms to the power of 3/4: nearly half of 5x5, and a sixth of 30x40.
    pub(super) fn solution_length(self, rooms: usize) -> usize {
        (rooms * rooms.isqrt()).isqrt().min(self.longest).max(self.shortest)
    }
}
