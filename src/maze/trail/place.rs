//! Putting a trail's tokens into rooms: the right ones along the solution, and decoys off it.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{Sums, Trail};
use crate::error::Result;
use crate::limits;
use crate::maze::hardness::RoomView;
use crate::maze::maze::Maze;
use crate::maze::rng::Rng;
use crate::maze::theme::Token;
use crate::solve::Graph;

/// The most rooms from one equation to the next.
const SUM_SPACING: usize = 3;
/// How often an equation is drawn again if the maze has it already.
const REDRAWS: usize = 8;

/// A maze's solution, and the rooms that can hold a token.
pub(super) struct Places<'a> {
    maze: &'a Maze,
    view: RoomView<'a>,
    route: Vec<u32>,
}

/// A room of a wrong way that is about to be visited.
#[derive(Clone, Copy)]
struct WrongStep {
    room: u32,
    /// The right tokens that were passed before the wrong turning.
    passed: usize,
    /// The decoys since then.
    decoys: usize,
    /// The rooms to leave empty before the next decoy.
    gap: usize,
}

impl<'a> Places<'a> {
    pub(super) fn new(maze: &'a Maze) -> Self {
        let view = RoomView::new(maze);
        let mut route = maze.route_nodes();
        route.retain(|&node| view.is_open(node));
        Self { maze, view, route }
    }

    fn can_hold(&self, node: u32) -> bool {
        let is_crossing = self.maze.rooms().is_some_and(|rooms| rooms.is_crossing(rooms.room_of(node)));
        !is_crossing && node != self.maze.start && node != self.maze.goal
    }

    /// The rooms of the solution that can hold a token.
    pub(super) fn on_route(&self) -> Vec<u32> {
        self.route.iter().copied().filter(|&room| self.can_hold(room)).collect()
    }

    /// All of a trail's tokens. The solution must have space for the right ones.
    pub(super) fn fill(&self, trail: &Trail, rng: &mut Rng) -> Result<Vec<Token>> {
        let mut seen = FxHashSet::default();
        let mut fresh = |sums: &Sums, is_true: bool, rng: &mut Rng| {
            let mut equation = sums.equation(is_true, rng);
            for _ in 0..REDRAWS {
                if seen.insert(equation.clone()) {
                    break;
                }
                equation = sums.equation(is_true, rng);
            }
            equation
        };
        match trail {
            Trail::Sums(sums) => {
                let rooms = self.rooms_for_sums();
                let right: Vec<Token> =
                    rooms.into_iter().map(|node| Token { node, text: fresh(sums, true, rng) }).collect();
                self.with_decoys(right, SUM_SPACING, |_| true, |_, rng| Some(fresh(sums, false, rng)), rng)
            }
            Trail::Sequence { tokens, decoys } => {
                // The last token is as late as can be, so that few wrong ways come after it.
                let rooms = self.on_route();
                let room = |index: usize| rooms[(index + 1) * rooms.len() / tokens.len() - 1];
                let right =
                    (0..).zip(tokens).map(|(index, text)| Token { node: room(index), text: text.clone() });
                // A decoy is never the token that would come next, so no wrong way gets any further.
                let decoy = |step: WrongStep, rng: &mut Rng| {
                    let like = &decoys[(step.passed + step.decoys).min(tokens.len() - 1)];
                    let wrong: Vec<&String> =
                        like.iter().filter(|&decoy| Some(decoy) != tokens.get(step.passed)).collect();
                    wrong.get(rng.pick(wrong.len())).map(|&decoy| decoy.clone())
                };
                let spacing = rooms.len() / tokens.len();
                self.with_decoys(right.collect(), spacing, |passed| passed == tokens.len(), decoy, rng)
            }
        }
    }

    /// The room after each decision, so that a true sum stands against each false one, and others between.
    fn rooms_for_sums(&self) -> Vec<u32> {
        let (mut rooms, mut gap) = (Vec::new(), 0);
        for &room in &self.route {
            if gap == 0 && self.can_hold(room) {
                rooms.push(room);
                gap = SUM_SPACING;
            }
            let ways_on = self.view.degree(room) - usize::from(room != self.maze.start);
            gap = if ways_on > 1 { 0 } else { gap.saturating_sub(1) };
        }
        rooms
    }

    /// Adds decoys to the `right` tokens, as thickly as those lie, so that their spacing gives
    /// nothing away. `at_once` tells, from the right tokens passed, if a turning begins with a decoy.
    fn with_decoys(
        &self,
        right: Vec<Token>,
        spacing: usize,
        at_once: impl Fn(usize) -> bool,
        mut decoy: impl FnMut(WrongStep, &mut Rng) -> Option<String>,
        rng: &mut Rng,
    ) -> Result<Vec<Token>> {
        let mut visited = limits::buffer(self.view.nodes(), false)?;
        self.route.iter().for_each(|&room| visited[room as usize] = true);
        let mut go_on = |step: WrongStep, queue: &mut VecDeque<WrongStep>| {
            self.view.neighbours(step.room, |room| {
                if !std::mem::replace(&mut visited[room as usize], true) {
                    queue.push_back(WrongStep { room, ..step });
                }
            });
        };
        let (mut queue, mut passed) = (VecDeque::new(), 0);
        for &room in &self.route {
            passed += usize::from(right.get(passed).is_some_and(|token| token.node == room));
            let gap = if at_once(passed) { 0 } else { rng.pick(spacing.div_ceil(2)) };
            go_on(WrongStep { room, passed, decoys: 0, gap }, &mut queue);
        }

        let mut tokens = right;
        while let Some(mut step) = queue.pop_front() {
            if step.gap == 0 && self.can_hold(step.room) {
                tokens.extend(decoy(step, rng).map(|text| Token { node: step.room, text }));
                (step.decoys, step.gap) = (step.decoys + 1, spacing);
            }
            go_on(WrongStep { gap: step.gap.saturating_sub(1), ..step }, &mut queue);
        }
        tokens.sort_unstable_by_key(|token| token.node);
        Ok(tokens)
    }
}
