//! Figures that describe a maze.

use super::board::Board;
use super::hardness::RoomView;
use super::maze::Maze;
use crate::error::{Note, Result};
use crate::limits;
use crate::solve::Graph;

/// Figures that describe a maze. They count cells on a grid, and rooms on a shaped maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The moves of the solution; 0 when there is none.
    pub steps: usize,
    /// The places that can be reached, the start included.
    pub reachable: usize,
    /// Whether exactly one route joins any two open places.
    pub perfect: bool,
    /// The places with one way out.
    pub dead_ends: usize,
    /// The places with three or more.
    pub junctions: usize,
    /// The places on the solution, before the goal, that offer a wrong turning.
    pub decisions: usize,
    /// A tenth of `steps`, plus, for each wrong turning off the solution, the number of binary
    /// digits in how deep it leads. It only describes a maze: no choice is made by it, and
    /// `level` is the measure of hardness.
    pub difficulty: usize,
    /// How hard it is for someone with a pencil, from 1 to 10, whatever its size and shape. It
    /// follows from `wasted` plus a quarter of the solution's rooms.
    pub level: u8,
    /// The rooms off the solution that are entered by someone who always tries first the way that
    /// leads nearest to the goal; or to the start, working backwards, if those are fewer. Unlike
    /// the figures above, it counts the rooms of a grid that has any.
    pub wasted: usize,
    /// The wrong turnings off the solution that are 8 rooms deep or more.
    pub traps: usize,
    /// Why there is no solution, if there is none.
    pub no_route: Option<Note>,
}

impl Maze {
    /// Solves the maze and measures it.
    ///
    /// # Errors
    /// If there is not enough memory: about 14 bytes a cell.
    pub fn stats(&self) -> Result<Stats> {
        let board = &self.board;
        let (mut open, mut exits, mut dead_ends, mut junctions) = (0, 0, 0, 0);
        for degree in board.open_nodes().map(|node| board.degree(node)) {
            open += 1;
            exits += degree;
            dead_ends += usize::from(degree == 1);
            junctions += usize::from(degree >= 3);
        }
        let mut order = limits::reserve(open)?;
        let distance = board.try_flood(self.start, |node| order.push(node))?;
        let route = board.try_route(&distance, self.goal)?;
        let (steps, reachable) = (route.len().saturating_sub(1), order.len());
        let (decisions, digits) = wrong_turnings(board, &route, order, distance)?;

        // From a start on a wall nothing is reached, but the floor may still be in one piece.
        let mut connected = reachable;
        if let Some(first) = board.open_nodes().next().filter(|_| reachable == 0) {
            board.try_flood(first, |_| connected += 1)?;
        }
        let hardness = RoomView::new(self).hardness(&route)?;
        Ok(Stats {
            steps,
            reachable,
            perfect: connected == open && exits / 2 + 1 == open,
            dead_ends,
            junctions,
            decisions,
            difficulty: steps / 10 + digits,
            level: hardness.grade(),
            wasted: hardness.wasted,
            traps: hardness.traps,
            no_route: route.is_empty().then(|| self.no_route()),
        })
    }
}

/// The places on a route that offer a wrong turning, and the binary digits in the depths of all those
/// turnings. `order` and `distance` are those of the flood that found the route.
fn wrong_turnings(
    board: &Board,
    route: &[u32],
    order: Vec<u32>,
    distance: Vec<u32>,
) -> Result<(usize, usize)> {
    // How far each node leads on, away from the start, itself included.
    let mut depth = limits::buffer(board.nodes(), 1_u32)?;
    for node in order.into_iter().rev() {
        if let Some(parent) = board.downhill(&distance, node) {
            depth[parent as usize] = depth[parent as usize].max(depth[node as usize] + 1);
        }
    }
    let (mut places, mut digits) = (0, 0);
    for (index, step) in route.windows(2).enumerate() {
        let before = digits;
        board.neighbours(step[0], |next| {
            if next != step[1] && next != route[index.saturating_sub(1)] {
                digits += 1 + depth[next as usize].ilog2() as usize;
            }
        });
        places += usize::from(digits > before);
    }
    Ok((places, digits))
}
