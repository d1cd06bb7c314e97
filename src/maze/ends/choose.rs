//! Finding the place in a maze that an [`End`] stands for.

use rustc_hash::FxHashSet;

use super::End;
use super::longest::{farthest, farthest_pair};
use crate::error::{NoteKind, Result};
use crate::grid::Pos;
use crate::limits;
use crate::maze::{Board, Maze, Rng};
use crate::solve::Graph;

/// Up to so many candidates times nodes, the longest route of a maze with loops is exact. Changing
/// it would move the ends of old seeds.
const EXACT_SIZE: usize = 1 << 24;

impl Maze {
    /// Moves the ends that are given. With `at_edge`, the farthest are sought along the outer wall.
    pub(in crate::maze) fn choose_ends(
        &mut self,
        start: Option<End>,
        goal: Option<End>,
        at_edge: bool,
        rng: &mut Rng,
    ) -> Result<()> {
        let (usual_start, usual_goal) = (self.start, self.goal);
        if let Some(end) = start {
            (self.marks.start, self.guessed_ends.start) = (None, false);
            let taken = goal.is_none().then_some(self.goal);
            self.start = self.locate(end, "start", taken, rng)?.unwrap_or(self.start);
        }
        match goal {
            Some(end) => {
                self.marks.goals.clear();
                self.guessed_ends.goal = false;
                self.goal = self.locate(end, "goal", Some(self.start), rng)?.unwrap_or(self.goal);
            }
            None => self.aim_at_nearest_goal(),
        }
        // If one end takes the place of another that nobody chose, the maze runs the other way.
        if self.start == self.goal && start != Some(End::Farthest) && goal != Some(End::Farthest) {
            if goal.is_none() && self.marks.goals.is_empty() {
                self.goal = usual_start;
            } else if start.is_none() && self.marks.start.is_none() {
                self.start = usual_goal;
            }
        }
        let [far_start, far_goal] = [start, goal].map(|end| end == Some(End::Farthest));
        if far_start || far_goal {
            let mut candidates = if at_edge { self.edge_places() } else { Vec::new() };
            if candidates.is_empty() {
                candidates = limits::reserve(self.places().count())?;
                candidates.extend(self.places());
            }
            match (far_start, far_goal) {
                (true, true) => (self.start, self.goal) = self.longest(&candidates)?,
                (true, false) => self.start = farthest(&self.board, self.goal, &candidates)?,
                (false, _) => self.goal = farthest(&self.board, self.start, &candidates)?,
            }
        }
        // A random end that clashes is drawn again. Avoiding the clash at first would change old seeds.
        if self.start == self.goal && start == Some(End::Random) {
            let goals = self.marks.goals.iter().filter_map(|&goal| self.board.node(goal, "goal").ok());
            let mut taken: Vec<u32> = goals.chain([self.goal]).collect();
            taken.sort_unstable();
            self.start = self.random_place(&taken, rng).unwrap_or(self.start);
            self.aim_at_nearest_goal();
        } else if self.start == self.goal && goal == Some(End::Random) {
            self.goal = self.random_place(&[self.start], rng).unwrap_or(self.goal);
        }
        if self.start == self.goal && start.or(goal).is_some() {
            let message = format!("the start and the goal are both at {}", self.start());
            self.notes.push(NoteKind::NoRoute.note(message, "choose another `start` or `goal`"));
        }
        Ok(())
    }

    fn is_polar(&self) -> bool {
        self.rooms().is_some_and(|rooms| rooms.tiling().has_rings())
    }

    /// The nodes where an end may be put: rooms, or on a board from elsewhere any open cell.
    fn places(&self) -> impl Iterator<Item = u32> {
        self.board.open_nodes().filter(|&node| match &self.board {
            Board::Cells(..) => {
                let pos = self.board.pos(node);
                !self.generated || (pos.row % 2, pos.col % 2) == (0, 0)
            }
            Board::Rooms(rooms) => !rooms.is_tunnel(node) && !rooms.is_crossing(node),
        })
    }

    /// The places that can have a door.
    fn edge_places(&self) -> Vec<u32> {
        match &self.board {
            Board::Cells(grid, _) => {
                let near = usize::from(self.walled);
                let far = |length: usize| {
                    length.saturating_sub(1 + near + usize::from(self.generated && length.is_multiple_of(2)))
                };
                let at_edge = |pos: Pos| {
                    pos.row.min(pos.col) <= near
                        || pos.row >= far(grid.height())
                        || pos.col >= far(grid.width())
                };
                self.places().filter(|&node| at_edge(self.board.pos(node))).collect()
            }
            Board::Rooms(rooms) => {
                let outer = rooms.outer_sides();
                self.places().filter(|&room| outer[room as usize] != 0).collect()
            }
        }
    }

    /// The node for an end, or `None` where that has to wait or there is no floor.
    fn locate(&self, end: End, what: &str, taken: Option<u32>, rng: &mut Rng) -> Result<Option<u32>> {
        // In halves of the board's height and width.
        let (down, across) = match end {
            End::At(pos) => return self.board.node(pos, what).map(Some),
            End::Farthest => return Ok(None),
            End::Random => return Ok(self.random_place(taken.as_slice(), rng)),
            End::Top | End::Bottom | End::Left | End::Right => {
                return Ok(self.random_edge_place(end, taken, rng));
            }
            End::TopLeft => (0, 0),
            End::TopRight => (0, 2),
            End::BottomLeft => (2, 0),
            End::BottomRight => (2, 2),
            End::Center => (1, 1),
        };
        if let Some(room) = self.rooms().and_then(|rooms| rooms.room_towards(down, across)) {
            return Ok(Some(room));
        }
        let square = |place: usize, halves: usize, length: usize| {
            ((2 * place).abs_diff(halves * (length - 1)) as u64).pow(2)
        };
        Ok(self.places().min_by_key(|&node| {
            let pos = self.board.pos(node);
            square(pos.row, down, self.height()) + square(pos.col, across, self.width())
        }))
    }

    /// Any place that can have a door near one edge of the maze, but not at a pinched tip of its outline.
    fn random_edge_place(&self, edge: End, taken: Option<u32>, rng: &mut Rng) -> Option<u32> {
        let mut places = self.edge_places();
        if places.is_empty() {
            places.extend(self.places());
        }
        let is_pinched = |node: u32| {
            let door = self.rooms().and_then(|rooms| rooms.rim_room(node)?.door);
            door.is_some_and(|door| door.is_pinched)
        };
        let mut pick = |places: Vec<u32>| {
            let places = self.along_edge(places, edge, taken);
            places.get(rng.pick(places.len())).copied()
        };
        // A place at a tip is drawn again. Leaving the tips out at first would change old seeds.
        let first = pick(places.clone())?;
        if !is_pinched(first) {
            return Some(first);
        }
        places.retain(|&node| !is_pinched(node));
        pick(places).or(Some(first))
    }

    /// Those of some places that face one edge of the maze, apart from `taken`.
    fn along_edge(&self, mut places: Vec<u32>, edge: End, taken: Option<u32>) -> Vec<u32> {
        let is_side = matches!(edge, End::Left | End::Right);
        let depth = |node: u32| {
            let centre = self.board.centre(node);
            let depth = if is_side { centre.x } else { centre.y };
            if matches!(edge, End::Top | End::Left) { depth } else { -depth }
        };
        places.sort_by(|&a, &b| depth(a).total_cmp(&depth(b)));
        let Some((least, most)) = places.first().zip(places.last()).map(|(&a, &b)| (depth(a), depth(b)))
        else {
            return places;
        };
        // Only the outermost place of each row or column faces this edge, and only if it is near to it.
        let by_rows = is_side && !self.is_polar();
        let lane = |node: u32| if by_rows { self.board.pos(node).row } else { self.board.pos(node).col };
        let mut lanes = FxHashSet::default();
        places.retain(|&node| lanes.insert(lane(node)) && depth(node) - least <= (most - least) / 6.0);
        // A corner might get its door in the other wall. A grid's corners open upwards and downwards.
        let (corners, has_corners) = if by_rows {
            let rows = places.iter().map(|&node| lane(node));
            ([rows.clone().min().unwrap_or(0), rows.max().unwrap_or(0)], places.len() > 2)
        } else {
            ([0, self.width() - 1], self.rooms().is_some() && !self.is_polar() && places.len() > 3)
        };
        places.retain(|&node| Some(node) != taken && !(has_corners && corners.contains(&lane(node))));
        places
    }

    /// Any place that is not in the sorted list `taken`.
    fn random_place(&self, taken: &[u32], rng: &mut Rng) -> Option<u32> {
        let free = || self.places().filter(|node| taken.binary_search(node).is_err());
        free().nth(rng.pick(free().count()))
    }

    /// The two candidates that are farthest apart, in reading order.
    fn longest(&self, candidates: &[u32]) -> Result<(u32, u32)> {
        let is_small = candidates.len().saturating_mul(self.board.nodes()) <= EXACT_SIZE;
        let pair = if is_small && !self.stats()?.perfect {
            farthest_pair(&self.board, candidates)?
        } else {
            // In a perfect maze, the farthest from anywhere is one end of a longest route.
            let from = farthest(&self.board, self.start, candidates)?;
            Some((from, farthest(&self.board, from, candidates)?))
        };
        Ok(pair.map_or((self.start, self.goal), |(from, to)| (from.min(to), from.max(to))))
    }
}
