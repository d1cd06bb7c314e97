//! The user's events, played on a board: the log of the search, its plans, and the agent's steps.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::clock::EventClock;
use super::event::{Event, EventKind};
use super::faults::{self, Faults, swap_hint, with_hint};
use super::input::Input;
use super::leg;
use super::walk::{Walker, node_at};
use crate::error::Result;
use crate::grid::Pos;
use crate::limits;
use crate::maze::{Board, Maze};
use crate::solve::{Change, Graph, Log, Numbers, Plan, Route};

/// The most plans in a trace, each of which is kept to be drawn.
const PLANS: u64 = 1 << 16;
/// The most ticks of a trace. Each takes 12 bytes.
const TICKS: u64 = 1 << 25;

/// All that the events of a trace tell.
#[derive(Default)]
pub(super) struct Playback {
    pub log: Log,
    pub numbers: Numbers,
    /// The steps that the agent takes or, if it takes none, the last plan.
    pub route: Option<Route>,
    /// The ticks of each step that it takes.
    pub schedule: Vec<Range<u32>>,
    pub plans: Vec<Plan>,
    /// The start and the goal, if events name them.
    pub ends: [Option<u32>; 2],
}

impl Playback {
    /// Plays events, and changes `board` as they say.
    pub(super) fn new(
        maze: &Maze,
        board: &mut Board,
        events: &Input<Event>,
        faults: &mut Faults,
    ) -> Result<Self> {
        limits::at_most(events.items.len() as u64, Log::LIMIT as u64, "events", "log fewer events")?;
        let has_value = events.items.iter().any(|event| event.value.is_some());
        let columns = &maze.search.columns;
        let mut player = Player {
            maze,
            board,
            events,
            faults,
            swapped: maze.search.swaps(events),
            clock: EventClock::new(&events.items),
            cost: columns.iter().find(|(name, _)| name == "g" && !has_value).map(|(_, numbers)| &**numbers),
            played: Self::default(),
            walker: Walker::default(),
            steps: Route::default(),
            draft: Draft::default(),
            planned: FxHashSet::default(),
            searched: FxHashSet::default(),
            frontier: FxHashSet::default(),
            in_walls: None,
        };
        (0..events.items.len()).try_for_each(|index| player.play(index))?;
        let numbers = Numbers::logged(has_value, columns.iter().map(|(name, _)| name.clone()));
        Ok(Self { numbers, ..player.finish()? })
    }
}

/// The `path` events of a plan that may still go on.
#[derive(Default)]
struct Draft {
    /// Each node, with the index of its event.
    nodes: Vec<(u32, usize)>,
    /// The tick of the last.
    made: u32,
}

/// The state of a playback between two events.
struct Player<'a> {
    maze: &'a Maze,
    board: &'a mut Board,
    events: &'a Input<Event>,
    faults: &'a mut Faults,
    swapped: bool,
    clock: EventClock,
    /// The numbers that stand in for values, if the events have none.
    cost: Option<&'a [f64]>,
    played: Playback,
    walker: Walker,
    /// Where the agent has been.
    steps: Route,
    draft: Draft,
    /// The nodes that the latest plan passes through.
    planned: FxHashSet<u32>,
    /// The nodes that a `clear` would have to wipe. Only a trace that has one keeps them.
    searched: FxHashSet<u32>,
    /// Those of them that are open.
    frontier: FxHashSet<u32>,
    /// The first event that opens or closes a wall, its node, and the number of such events.
    in_walls: Option<(usize, u32, usize)>,
}

impl Player<'_> {
    fn node(&self, place: Pos, swapped: bool) -> Result<u32> {
        let place = if swapped { Pos::new(place.col, place.row) } else { place };
        node_at(&self.maze.board, place, self.events.axes)
    }

    /// The hint to swap rows and columns, if every event's node would then pass a test.
    fn swap_hint(&self, passes: impl Fn(u32) -> bool, then: &str) -> Option<String> {
        let fits = |event: &Event| {
            event.kind == EventKind::Clear || self.node(event.place, !self.swapped).is_ok_and(&passes)
        };
        swap_hint(self.events, self.swapped, then).filter(|_| self.events.items.iter().all(fits))
    }

    fn play(&mut self, index: usize) -> Result<()> {
        let (events, event) = (self.events, &self.events.items[index]);
        let locate = |error| events.locate(index, error);
        let node_of = |place| {
            let off_board =
                |error| locate(with_hint(error, self.swap_hint(|_| true, "all are on the board")));
            self.node(place, self.swapped).map_err(off_board)
        };
        let node = if event.kind == EventKind::Clear { 0 } else { node_of(event.place)? };
        let parent = event.parent_place().map(node_of).transpose()?.filter(|&parent| parent != node);

        let before = self.played.log.tick();
        let previous = index.checked_sub(1).map(|previous| events.items[previous].kind);
        for _ in 0..self.clock.ticks_before(event, previous).map_err(locate)? {
            self.played.log.advance();
        }
        let change = match event.kind {
            EventKind::Open => Change::Open,
            EventKind::Close => Change::Close,
            EventKind::Scan => Change::Scan,
            EventKind::Wall => Change::Wall,
            EventKind::Floor => Change::Floor,
            EventKind::Path => return self.plan(node, index, previous == Some(EventKind::Path)),
            EventKind::Move => return self.step(node, index, before),
            EventKind::Clear => return self.clear(),
            EventKind::Start | EventKind::Goal => {
                self.played.ends[usize::from(event.kind == EventKind::Goal)].get_or_insert(node);
                return Ok(());
            }
        };
        match change {
            Change::Wall | Change::Floor => {
                self.settle_plan()?;
                self.board.set_wall(node, change == Change::Wall).map_err(locate)?;
                if change == Change::Wall && self.planned.contains(&node) {
                    self.drop_plan();
                }
            }
            Change::Open | Change::Close if !self.board.is_open(node) => {
                self.in_walls.get_or_insert((index, node, 0)).2 += 1;
            }
            _ => {}
        }
        if self.clock.has_clears {
            self.searched.insert(node);
            match change {
                Change::Open => self.frontier.insert(node),
                Change::Close => self.frontier.remove(&node),
                _ => false,
            };
        }
        let value = event.value.or(self.cost.map(|costs| costs[index]));
        self.played.log.push(node, change, value, parent);
        self.played.log.annotate(self.maze.search.columns.iter().map(|(_, numbers)| numbers[index]));
        Ok(())
    }

    /// Adds a node to the plan. After other events, one that does not lead on begins a new plan.
    fn plan(&mut self, node: u32, index: usize, follows_path: bool) -> Result<()> {
        if let Some(&(last, _)) = self.draft.nodes.last().filter(|_| !follows_path) {
            let onward = self.walker.through(self.maze.terrain_on(self.board), [last, node])?;
            if last == self.maze.goal || !onward.illegal.is_empty() {
                self.settle_plan()?;
            }
        }
        self.draft.nodes.push((node, index));
        self.draft.made = self.played.log.tick();
        Ok(())
    }

    /// Whether a plan was logged as it was found, from the goal back to the agent.
    fn runs_backwards(&self, first: u32, last: u32) -> bool {
        let (maze, [start, goal]) = (self.maze, self.played.ends);
        let start =
            self.steps.nodes.last().copied().or((!maze.guessed_ends.start).then_some(maze.start)).or(start);
        let goal = (!maze.guessed_ends.goal).then_some(maze.goal).or(goal);
        if Some(first) == start || Some(last) == goal {
            return false;
        }
        let origin = self.played.log.first_searched().unwrap_or(maze.start);
        first != last && (Some(last) == start || Some(first) == goal || last == origin)
    }

    /// Turns the draft into a plan, on the board as it is.
    fn settle_plan(&mut self) -> Result<()> {
        let Draft { mut nodes, made } = std::mem::take(&mut self.draft);
        let (Some(&(first, _)), Some(&(last, _))) = (nodes.first(), nodes.last()) else { return Ok(()) };
        if self.runs_backwards(first, last) {
            nodes.reverse();
        }
        let route =
            self.walker.through(self.maze.terrain_on(self.board), nodes.iter().map(|&(node, _)| node))?;
        for &step in &route.illegal {
            let error = || faults::illegal_step(self.board, &route, step, "the path");
            self.faults.add(|| self.events.locate(nodes[step].1, error()));
        }
        if let Some(earlier) = self.played.plans.last_mut() {
            earlier.dropped.get_or_insert(made);
        }
        limits::at_most(self.played.plans.len() as u64 + 1, PLANS, "plans", "log fewer")?;
        self.planned = route.nodes.iter().copied().collect();
        if let Some(grid) = self.maze.grid().filter(|_| route.straight) {
            for ends in route.nodes.windows(2) {
                let pieces = leg::pieces(self.board.pos(ends[0]).into(), self.board.pos(ends[1]).into());
                let cells = pieces.into_iter().flat_map(|(middle, _)| leg::cells_at(grid, middle));
                self.planned.extend(cells.map(|cell| cell as u32));
            }
        }
        self.played.plans.push(Plan { route, made, dropped: None });
        Ok(())
    }

    fn drop_plan(&mut self) {
        if let Some(plan) = self.played.plans.last_mut() {
            plan.dropped.get_or_insert(self.played.log.tick());
        }
    }

    /// Moves the agent, in the ticks since `before`.
    fn step(&mut self, node: u32, index: usize, before: u32) -> Result<()> {
        self.settle_plan()?;
        let terrain = self.maze.terrain_on(self.board);
        if self.steps.nodes.is_empty() {
            let planned = self.played.plans.first().map(|plan| plan.route.nodes[0]);
            let start = if self.maze.guessed_ends.start {
                self.played.ends[0].or(planned).unwrap_or(node)
            } else {
                self.maze.start
            };
            self.walker.step(terrain, &mut self.steps, start)?;
            // A first move to the start only says where the agent is.
            if node == start {
                return Ok(());
            }
        }
        self.walker.step(terrain, &mut self.steps, node)?;
        // Where each search begins anew, its frontier means nothing once the agent is on its way.
        if !self.played.plans.is_empty() {
            let frontier = std::mem::take(&mut self.frontier);
            self.forget(frontier);
        }
        let (now, step) = (self.played.log.tick(), self.steps.steps());
        let start = before.max(now.saturating_sub(self.clock.ticks_per_step));
        let (plan, last_step) = (self.played.plans.last(), self.played.schedule.last());
        if plan.zip(last_step).is_some_and(|(plan, last_step)| plan.made > last_step.end) {
            self.steps.halts.push(step - 1);
        }
        self.played.schedule.push(start..now);
        if self.steps.illegal.last() == Some(&step) {
            let error = || faults::illegal_step(self.board, &self.steps, step, "the agent");
            self.faults.add(|| self.events.locate(index, error()));
        }
        Ok(())
    }

    fn clear(&mut self) -> Result<()> {
        self.settle_plan()?;
        self.drop_plan();
        let searched = std::mem::take(&mut self.searched);
        self.frontier = FxHashSet::default();
        self.forget(searched);
        Ok(())
    }

    fn forget(&mut self, nodes: FxHashSet<u32>) {
        for node in nodes {
            self.played.log.push(node, Change::Forget, None, None);
        }
    }

    fn finish(mut self) -> Result<Playback> {
        self.settle_plan()?;
        self.played.log.check_length("log fewer events")?;
        let hint = "log fewer events, or give each a time";
        limits::at_most(self.played.log.tick().into(), TICKS, "ticks in the trace", hint)?;
        if let Some((index, node, count)) = self.in_walls {
            let hint = self.swap_hint(|node| self.maze.board.is_open(node), "all are on floor");
            let error = faults::searched_wall(self.events.items[index].kind, self.board.pos(node), count);
            self.faults.named.push(self.events.locate(index, with_hint(error, hint)));
        }
        self.played.route = match self.steps.steps() {
            0 => self.played.plans.pop().map(|plan| plan.route),
            _ => Some(self.steps),
        };
        Ok(self.played)
    }
}
