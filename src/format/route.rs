//! The route that a maze file holds, and how it becomes a list of cells.

use rustc_hash::FxHashMap;

use super::path::moves;
use crate::grid::{Directions, Grid, Pos};

/// Cells in a file's own route. A longer one is left unused.
pub(super) const ROUTE_CELLS: usize = 1 << 22;

/// A route in the form that its file gives.
#[derive(Clone, Debug, Default)]
pub(crate) enum OwnRoute {
    #[default]
    None,
    /// The cells that are drawn on, in reading order.
    Drawn(Vec<Pos>),
    /// Cells in the order that they are walked.
    Listed(Vec<Pos>),
    /// Steps from the start, as rows and columns.
    Steps(Vec<(isize, isize)>),
}

impl OwnRoute {
    /// Adds a cell that is drawn on, unless the file gives its route in another form.
    pub(super) fn draw(&mut self, pos: Pos) {
        match self {
            Self::None => *self = Self::Drawn(vec![pos]),
            Self::Drawn(cells) if cells.len() <= ROUTE_CELLS => cells.push(pos),
            _ => {}
        }
    }

    /// Reads letters from `NESW` or `UDLR`, each of which is a move of `stride` cells.
    pub(super) fn of_moves(letters: &str, stride: usize) -> Option<Self> {
        let mut steps = Vec::new();
        for letter in letters.chars().filter(|sign| !sign.is_whitespace() && *sign != ',') {
            let step = moves::letter(letter).filter(|_| steps.len() < ROUTE_CELLS)?;
            steps.extend(std::iter::repeat_n(step, stride));
        }
        Some(Self::Steps(steps))
    }

    /// The cells from the first to the last, if there is a route. `goals` are in reading order.
    pub(super) fn into_cells(self, grid: &Grid, start: Pos, goals: &[Pos]) -> Option<Vec<Pos>> {
        let cells = match self {
            Self::None => return None,
            Self::Drawn(cells) if cells.len() > ROUTE_CELLS => return None,
            Self::Drawn(cells) => follow(&cells, grid, start, goals),
            Self::Listed(mut cells) => {
                let is_beside = |pos: &Pos| pos.row.abs_diff(start.row).max(pos.col.abs_diff(start.col)) == 1;
                if cells.first().is_some_and(is_beside) && !cells.contains(&start) {
                    cells.insert(0, start);
                }
                cells
            }
            Self::Steps(steps) => start.walk(steps),
        };
        (cells.len() > 1).then_some(cells)
    }
}

/// Puts drawn cells in order: from the start if they touch it, or else from one end to the other.
fn follow(drawn: &[Pos], grid: &Grid, start: Pos, goals: &[Pos]) -> Vec<Pos> {
    let walk = |from: Pos, hops: bool| longest_walk(drawn, grid, from, goals, hops);
    // Where only the rooms are drawn on, the route hops over the gaps between them.
    let is_whole = |cells: &Vec<Pos>| {
        cells.iter().filter(|pos| drawn.binary_search(pos).is_ok()).count() * 4 > drawn.len() * 3
    };
    let from_start = [false, true].into_iter().map(|hops| walk(start, hops));
    let from_an_end = [false, true].into_iter().map(|hops| {
        let end = walk(drawn[0], hops).pop().unwrap_or(drawn[0]);
        let mut cells = walk(end, hops);
        if cells.first() > cells.last() {
            cells.reverse();
        }
        cells
    });
    from_start.chain(from_an_end).find(is_whole).unwrap_or_default()
}

/// The way over drawn cells to the farthest goal that they lead to, or else to the farthest of them.
fn longest_walk(drawn: &[Pos], grid: &Grid, from: Pos, goals: &[Pos], hops: bool) -> Vec<Pos> {
    let is_goal = |pos: &Pos| goals.binary_search(pos).is_ok();
    let is_marked = |pos: &Pos| drawn.binary_search(pos).is_ok() || is_goal(pos);
    let mut came_from = FxHashMap::from_iter([(from, from)]);
    let (mut queue, mut done) = (vec![from], 0);
    while let Some(&pos) = queue.get(done) {
        done += 1;
        for &step in Directions::Four.steps() {
            let (near, far) = (pos.step(step), pos.step(step).step(step));
            let is_new = |pos: &Pos| is_marked(pos) && !came_from.contains_key(pos);
            if is_new(&near) {
                came_from.insert(near, pos);
                queue.push(near);
            } else if hops && grid.is_floor(near) && !is_marked(&near) && is_new(&far) {
                came_from.extend([(near, pos), (far, near)]);
                queue.push(far);
            }
        }
    }
    let last = queue[1..].iter().rfind(|pos| is_goal(pos)).or(queue.last()).copied();
    let mut cells: Vec<Pos> =
        std::iter::successors(last, |pos| (*pos != from).then(|| came_from[pos])).collect();
    cells.reverse();
    cells
}
