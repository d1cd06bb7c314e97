//! Follows the moves in a maze's history, and works out what its algorithm had in mind at each.
//!
//! So the algorithms themselves keep nothing for show, and stay as fast as they are.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::History;
use super::workings::{Role, Workings};
use crate::error::{Error, Result};
use crate::grid::Directions;
use crate::limits;
use crate::maze::carver::{WATCHED_STEPS, WallChange};
use crate::maze::{Algorithm, Board, Maze};
use crate::solve::{Change, Graph, Log, Numbers, Trace};

const SMALLER: &str = "lower `size`, or drop `gesture`";
/// Random walks are sped up to about this many steps for each wall, to keep pace with other algorithms.
const WANDERING_PER_WALL: usize = 2;
/// The rooms that leave the stack in one step.
const POPS_PER_STEP: usize = 2;

impl Maze {
    /// The same maze, whose history has its [`Workings`].
    pub(crate) fn with_workings(mut self) -> Result<Self> {
        let history = self.history.as_deref().ok_or_else(|| {
            Error::unsupported(
                "this maze keeps no record of its carving",
                "generate it with `carve`, or drop `gesture`",
            )
        })?;
        let count = if history.moves.len() < WATCHED_STEPS { 0 } else { u64::MAX };
        limits::at_most(count, WATCHED_STEPS as u64, "steps of carving", SMALLER)?;
        let workings = Some(Arc::new(Watcher::new(&self.board, history).watch()?));
        self.history = Some(Arc::new(History { workings, ..history.clone() }));
        Ok(self)
    }
}

/// The state of an algorithm between two of its moves.
struct Watcher<'a> {
    board: &'a Board,
    history: &'a History,
    log: Log,
    /// These two become those of the [`Workings`].
    cursors: Vec<u32>,
    walls: Vec<u32>,
    roles: Vec<Role>,
    /// The rooms of the stack or of the walk, in order.
    track: Vec<u32>,
    /// The nodes of each set.
    sets: FxHashMap<u32, Vec<u32>>,
}

impl<'a> Watcher<'a> {
    fn new(board: &'a Board, history: &'a History) -> Self {
        let roles = vec![Role::Untouched; board.nodes()];
        Self {
            board,
            history,
            log: Log::default(),
            cursors: Vec::new(),
            walls: vec![0],
            roles,
            track: Vec::new(),
            sets: FxHashMap::default(),
        }
    }

    fn watch(mut self) -> Result<Workings> {
        let (algorithm, moves) = (self.history.algorithm, &self.history.moves);
        let wandering = moves.iter().filter(|step| step.wanders).count();
        let stride = wandering.div_ceil(WANDERING_PER_WALL * (moves.len() - wandering).max(1));
        // Once every room is joined, the algorithm is done. Weaving and braiding come after it.
        let mut joins_left = self.rooms().saturating_sub(1);
        let mut wandered = 0;
        // Wilson's maze begins as the one room in which its first walk ends.
        let first_walk = moves.iter().take_while(|step| step.wanders).last();
        if let Some(step) = first_walk.filter(|_| algorithm == Algorithm::Wilson) {
            self.mark(step.to, Role::Done);
        }
        for &WallChange { from, to, wanders, .. } in moves {
            if wanders {
                if wandered % stride == 0 {
                    self.step(to, false);
                }
                if let Some(cursor) = self.cursors.last_mut() {
                    *cursor = to;
                }
                wandered += 1;
                if algorithm == Algorithm::Wilson {
                    self.wander(from, to);
                }
            } else if joins_left > 0 && algorithm != Algorithm::Division {
                (joins_left, wandered) = (joins_left - 1, 0);
                self.dig(from, to);
            } else {
                self.replay_step();
                self.end_track();
                self.mark_slot(from, to, Role::Done);
            }
        }
        while (self.walls_changed() as usize) < self.history.cursors().len() {
            self.replay_step();
        }
        if algorithm == Algorithm::Backtracker {
            self.turn_back(None);
        }
        self.log.check_length(SMALLER)?;
        let kept = match algorithm {
            Algorithm::Backtracker => Some(Role::Stack),
            Algorithm::Prim | Algorithm::GrowingTree => Some(Role::Frontier),
            Algorithm::Kruskal | Algorithm::Eller => Some(Role::Set(0)),
            Algorithm::Wilson | Algorithm::HuntAndKill | Algorithm::Sidewinder | Algorithm::Decoys => {
                Some(Role::Walk)
            }
            Algorithm::AldousBroder | Algorithm::BinaryTree | Algorithm::Division => None,
        };
        let roles = Trace::from_log(&self.log, self.board.nodes(), Numbers::default(), None);
        let builds = algorithm == Algorithm::Division;
        Ok(Workings { roles, cursors: self.cursors, walls: self.walls, kept, builds })
    }

    fn rooms(&self) -> usize {
        match self.board {
            Board::Cells(grid, _) => grid.width().div_ceil(2) * grid.height().div_ceil(2),
            Board::Rooms(rooms) => rooms.iter().count(),
        }
    }

    /// The rooms beside one, with a wall between or not.
    fn beside(&self, room: u32) -> Vec<u32> {
        match self.board {
            Board::Cells(grid, _) => {
                let beyond =
                    |&step: &(isize, isize)| grid.index(grid.pos(room as usize).step(step).step(step));
                Directions::Four.steps().iter().filter_map(beyond).map(|cell| cell as u32).collect()
            }
            Board::Rooms(rooms) => {
                rooms.topology.neighbours(room).filter(|&next| rooms.contains(next)).collect()
            }
        }
    }

    /// The cell between two rooms of a grid.
    fn slot(&self, from: u32, to: u32) -> Option<u32> {
        matches!(self.board, Board::Cells(..)).then(|| from.midpoint(to))
    }

    fn walls_changed(&self) -> u32 {
        self.walls[self.walls.len() - 1]
    }

    /// Begins a step, which comes to `cursor`.
    fn step(&mut self, cursor: u32, changes_wall: bool) {
        self.log.advance();
        self.cursors.push(cursor);
        self.walls.push(self.walls_changed() + u32::from(changes_wall));
    }

    /// Begins the step that changes the history's next wall.
    fn replay_step(&mut self) {
        self.step(self.history.cursors()[self.walls_changed() as usize], true);
    }

    fn mark(&mut self, node: u32, role: Role) {
        if std::mem::replace(&mut self.roles[node as usize], role) != role {
            self.log.push(node, Change::Open, Some(role.code().into()), None);
        }
    }

    fn mark_slot(&mut self, from: u32, to: u32, role: Role) {
        if let Some(slot) = self.slot(from, to) {
            self.mark(slot, role);
        }
    }

    fn push(&mut self, room: u32, role: Role) {
        if let Some(&last) = self.track.last() {
            self.mark_slot(last, room, role);
        }
        self.track.push(room);
        self.mark(room, role);
    }

    /// Takes the last room off the track, and gives it another role.
    fn pop(&mut self, role: Role) {
        let Some(room) = self.track.pop() else { return };
        self.mark(room, role);
        if let Some(&last) = self.track.last() {
            self.mark_slot(last, room, role);
        }
    }

    fn end_track(&mut self) {
        while !self.track.is_empty() {
            self.pop(Role::Done);
        }
    }

    /// Goes back along the stack until `room` is on top, or to its end.
    fn turn_back(&mut self, room: Option<u32>) {
        let kept = self.track.iter().rposition(|&stacked| Some(stacked) == room).map_or(0, |index| index + 1);
        while self.track.len() > kept {
            let length = self.track.len().saturating_sub(POPS_PER_STEP).max(kept);
            self.step(self.track[length.saturating_sub(1)], false);
            while self.track.len() > length {
                self.pop(Role::Done);
            }
        }
    }

    /// A step of Wilson's walk, which erases each loop that it closes.
    fn wander(&mut self, from: u32, to: u32) {
        if self.track.is_empty() {
            self.push(from, Role::Walk);
        }
        match self.roles[to as usize] {
            Role::Walk => {
                while self.track.last().is_some_and(|&last| last != to) {
                    self.pop(Role::Untouched);
                }
            }
            Role::Untouched => self.push(to, Role::Walk),
            _ => {}
        }
    }

    /// Opens the wall between two rooms that were not joined.
    fn dig(&mut self, from: u32, to: u32) {
        let algorithm = self.history.algorithm;
        if algorithm == Algorithm::Backtracker {
            self.turn_back(Some(from));
        }
        self.replay_step();
        self.mark_slot(from, to, Role::Done);
        match algorithm {
            Algorithm::Kruskal | Algorithm::Eller => self.join_sets(from, to),
            Algorithm::Backtracker => self.extend_track(from, to, Role::Stack),
            Algorithm::Sidewinder if self.board.pos(from).row != self.board.pos(to).row => {
                self.end_track();
                self.mark(to, Role::Done);
                self.mark(from, Role::Done);
            }
            Algorithm::HuntAndKill | Algorithm::Sidewinder | Algorithm::Decoys => {
                self.extend_track(from, to, Role::Walk)
            }
            // The walk is dug from its first room on.
            Algorithm::Wilson => {
                self.track.clear();
                self.mark(from, Role::Done);
            }
            // Prim's frontier lies just outside the maze, and a growing tree's just inside.
            Algorithm::Prim => {
                for room in [from, to] {
                    self.mark(room, Role::Done);
                    for next in self.beside(room) {
                        if self.roles[next as usize] == Role::Untouched {
                            self.mark(next, Role::Frontier);
                        }
                    }
                }
            }
            Algorithm::GrowingTree => {
                self.mark(from, Role::Frontier);
                self.mark(to, Role::Frontier);
                for room in self.beside(to).into_iter().chain([to]) {
                    let can_grow =
                        self.beside(room).iter().any(|&next| self.roles[next as usize] == Role::Untouched);
                    if self.roles[room as usize] == Role::Frontier && !can_grow {
                        self.mark(room, Role::Done);
                    }
                }
            }
            Algorithm::AldousBroder | Algorithm::BinaryTree | Algorithm::Division => {
                self.mark(from, Role::Done);
                self.mark(to, Role::Done);
            }
        }
    }

    /// Goes on along the track, or begins a new one.
    fn extend_track(&mut self, from: u32, to: u32, role: Role) {
        if self.track.last() != Some(&from) {
            self.end_track();
            self.push(from, role);
        }
        self.push(to, role);
    }

    /// The smaller set becomes part of the larger, so that no room changes its colour often.
    fn join_sets(&mut self, from: u32, to: u32) {
        let [first, second] = [from, to].map(|room| match self.roles[room as usize] {
            Role::Set(set) => (set, self.sets.remove(&set).unwrap_or_default()),
            _ => (self.walls_changed(), vec![room]),
        });
        let ((set, mut nodes), (_, joining)) =
            if second.1.len() > first.1.len() { (second, first) } else { (first, second) };
        let kept = if nodes.len() == 1 { 0 } else { nodes.len() };
        nodes.extend(joining.into_iter().chain(self.slot(from, to)));
        nodes[kept..].iter().for_each(|&node| self.mark(node, Role::Set(set)));
        self.sets.insert(set, nodes);
    }
}
