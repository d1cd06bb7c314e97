//! The empty cells of a board as a graph, and the steps that may be taken on it.

use std::f64::consts::SQRT_2;

use super::cells::{Grid, Pos};
use crate::named::named_enum;
use crate::solve::{Graph, Terrain};

named_enum! {
    /// The steps that an agent may take.
    #[derive(Default)]
    pub enum Directions as "number of directions" {
        /// Up, down, left and right.
        #[default]
        Four = "4",
        /// Diagonals too. They cost one step, and may cut corners.
        Eight = "8",
        /// Diagonals by the Moving AI rule: one is √2 long, and needs both cells beside it open.
        Octile = "octile",
        /// A path or a trace may take any straight line that crosses no wall. Solvers step as for `octile`.
        Any = "any",
    }
}

impl Directions {
    /// The (row, col) steps, in the order that breaks ties.
    pub(crate) const fn steps(self) -> &'static [(isize, isize)] {
        const STEPS: [(isize, isize); 8] =
            [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        match self {
            Self::Four => STEPS.split_at(4).0,
            Self::Eight | Self::Octile | Self::Any => &STEPS,
        }
    }

    /// Whether a diagonal step is √2 long.
    pub(crate) const fn has_true_lengths(self) -> bool {
        matches!(self, Self::Octile | Self::Any)
    }

    /// Whether the cells on either side of a step let it through.
    #[inline]
    pub(super) fn has_space(self, from: Pos, step: (isize, isize), is_open: impl Fn(Pos) -> bool) -> bool {
        !self.has_true_lengths()
            || step.0 * step.1 == 0
            || (is_open(from.step((step.0, 0))) && is_open(from.step((0, step.1))))
    }

    const fn diagonal_length(self) -> f64 {
        match self {
            Self::Four => 2.0,
            Self::Eight => 1.0,
            Self::Octile | Self::Any => SQRT_2,
        }
    }
}

/// The empty cells of a board as a graph, numbered in reading order.
pub(crate) struct Floor<'a, T>(pub &'a Grid<T>, pub Directions);

/// The place of a node on a board of some width.
#[inline]
fn pos(node: u32, width: usize) -> Pos {
    // A 32-bit division is several times faster than the one in `Grid::pos`.
    Pos::new((node / width as u32) as usize, (node % width as u32) as usize)
}

impl<T> Floor<'_, T> {
    #[inline]
    fn open_node(&self, pos: Pos) -> Option<u32> {
        self.0.index(pos).filter(|&node| !self.0.bits().get(node)).map(|node| node as u32)
    }

    /// The length of the shortest way from any cell to `goal`, if there were no walls.
    pub(crate) fn length_to(&self, goal: u32) -> impl Fn(u32) -> f64 + use<T> {
        let (width, diagonal) = (self.0.width(), self.1.diagonal_length());
        let goal = pos(goal, width);
        move |node| {
            let from = pos(node, width);
            let (rows, cols) = (from.row.abs_diff(goal.row), from.col.abs_diff(goal.col));
            rows.abs_diff(cols) as f64 + diagonal * rows.min(cols) as f64
        }
    }
}

impl<T> Graph for Floor<'_, T> {
    fn nodes(&self) -> usize {
        self.0.cells()
    }

    fn is_open(&self, node: u32) -> bool {
        !self.0.bits().get(node as usize)
    }

    #[inline]
    fn neighbours(&self, node: u32, mut visit: impl FnMut(u32)) {
        self.moves(node, |next, _| visit(next));
    }
}

impl<T> Terrain for Floor<'_, T> {
    #[inline]
    fn moves(&self, node: u32, mut visit: impl FnMut(u32, f64)) {
        let (from, directions) = (pos(node, self.0.width()), self.1);
        let (straight, diagonal) = directions.steps().split_at(4);
        for &step in straight {
            if let Some(next) = self.open_node(from.step(step)) {
                visit(next, 1.0);
            }
        }
        for &step in diagonal {
            if let Some(next) = self.open_node(from.step(step))
                && directions.has_space(from, step, |beside| self.0.is_floor(beside))
            {
                visit(next, directions.diagonal_length());
            }
        }
    }

    fn entry_cost(&self, _: u32) -> f64 {
        1.0
    }

    fn estimate(&self, goal: u32) -> impl Fn(u32) -> f64 {
        self.length_to(goal)
    }

    /// A cell has four sides, whatever steps are allowed.
    fn sides(&self, node: u32) -> Vec<Option<u32>> {
        let from = pos(node, self.0.width());
        [(-1, 0), (0, 1), (1, 0), (0, -1)].map(|step| self.open_node(from.step(step))).into()
    }
}
