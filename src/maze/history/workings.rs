//! What a carving algorithm has in mind at each step: its stack, its frontier, its sets or its walk.

use std::fmt;

use crate::solve::Trace;

/// What a room is to the algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It has not come there yet.
    Untouched,
    /// It has no more use for it.
    Done,
    Stack,
    Frontier,
    /// On the walk or the run that is under way.
    Walk,
    /// In the set of that number, whose rooms are joined.
    Set(u32),
}

impl Role {
    /// One small number for each.
    pub(crate) fn code(self) -> u32 {
        match self {
            Self::Untouched => 0,
            Self::Done => 1,
            Self::Stack => 2,
            Self::Frontier => 3,
            Self::Walk => 4,
            Self::Set(set) => 5 + set,
        }
    }

    pub(crate) fn of_code(code: u32) -> Self {
        let named = [Self::Untouched, Self::Done, Self::Stack, Self::Frontier, Self::Walk];
        named.get(code as usize).copied().unwrap_or_else(|| Self::Set(code - 5))
    }
}

/// The carving of a maze in steps, of which some only walk or turn back.
pub(crate) struct Workings {
    /// A node's value is the code of its role.
    pub(super) roles: Trace,
    /// For each step, the node that it came to.
    pub(super) cursors: Vec<u32>,
    /// For each count of steps, how many of them changed a wall.
    pub(super) walls: Vec<u32>,
    /// The role that is the algorithm's own, if it has one.
    pub kept: Option<Role>,
    /// Whether it raises walls in an open hall, so that no room is untouched.
    pub builds: bool,
}

impl Workings {
    pub(crate) fn role(&self, node: u32, steps: u32) -> Role {
        let untouched = if self.builds { Role::Done } else { Role::Untouched };
        self.roles.value(node, steps).map_or(untouched, |code| Role::of_code(code as u32))
    }

    /// The nodes whose role changes in a step in `after < step <= until`.
    pub(crate) fn changed(&self, after: u32, until: u32) -> impl Iterator<Item = u32> {
        self.roles.changed(after, until)
    }

    pub(crate) fn walls_changed(&self, steps: u32) -> u32 {
        self.walls[(steps as usize).min(self.walls.len() - 1)]
    }
}

impl fmt::Debug for Workings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Workings of {} steps", self.cursors.len())
    }
}
