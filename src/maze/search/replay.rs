//! The user's own paths and events, laid on a board and checked against it.

use super::event::{Event, EventKind};
use super::request::{Axes, Input, Search, Walk};
use crate::error::{Error, Result};
use crate::grid::{Directions, Pos};
use crate::limits;
use crate::maze::terrain::MazeTerrain;
use crate::maze::{Board, Maze};
use crate::solve::{Change, Collisions, Graph, Log, Route};

/// Faults past so many are only counted.
const NAMED_FAULTS: usize = 5;

/// The part of a search that the user gave, in terms of nodes.
#[derive(Default)]
pub(super) struct Replay {
    /// `None` if a solver of ours is to search.
    pub log: Option<Log>,
    /// The route in the events, if they hold one.
    pub logged_route: Option<Route>,
    /// The routes of the paths.
    pub routes: Vec<Route>,
    pub collisions: Collisions,
    /// The first few illegal moves and the first collision. Each is a warning, or a strict error.
    pub faults: Vec<Error>,
    /// The illegal moves that `faults` leaves out.
    pub unnamed_faults: usize,
}

impl Replay {
    pub(super) fn new(maze: &Maze) -> Result<Self> {
        let search = &maze.search;
        let mut replay = Self::default();
        let mut board = maze.board.clone();
        if let Some(events) = &search.events {
            replay.add_events(maze, &mut board, events)?;
        }
        // Paths are walked after the search, on the board as it left it.
        let terrain = MazeTerrain { board: &board, ..maze.terrain() };
        for (agent, walk) in search.walks.iter().enumerate() {
            let name =
                if search.walks.len() == 1 { "the path".into() } else { format!("path {}", agent + 1) };
            match &**walk {
                Walk::Places(places) => replay.add_path(terrain, search, places, &name)?,
                Walk::Moves(moves) => replay.add_path(terrain, search, &follow(maze, moves)?, &name)?,
                Walk::Own => replay.add_path(terrain, search, &own_places(maze)?, &name)?,
            }
        }
        replay.collisions = Collisions::among(&replay.routes);
        replay.faults.extend(describe_collisions(&board, &replay.collisions));
        Ok(replay)
    }

    fn add_path(
        &mut self,
        terrain: MazeTerrain,
        search: &Search,
        path: &Input<Pos>,
        name: &str,
    ) -> Result<()> {
        if path.items.is_empty() {
            return Err(Error::invalid(format!("{name} has no places"), "give it at least its start"));
        }
        let swapped = search.xy && path.axes == Axes::Unnamed;
        let swap_hint = || {
            let other = lay(terrain, path, !swapped).ok().filter(|route| route.illegal.is_empty());
            other.map(|_| swap_hint(path, swapped, "the whole path is legal"))
        };
        let route = lay(terrain, path, swapped)
            .map_err(|(index, error)| path.locate(index, with_hint(error, swap_hint())))?;
        if !route.illegal.is_empty() {
            let hint = if self.faults.len() < NAMED_FAULTS { swap_hint() } else { None };
            self.add_faults(&route, |step| {
                path.locate(step, with_hint(describe_step(terrain.board, &route, step, name), hint.clone()))
            });
        }
        self.routes.push(route);
        Ok(())
    }

    fn add_faults(&mut self, route: &Route, describe: impl Fn(usize) -> Error) {
        let named = route.illegal.len().min(NAMED_FAULTS - self.faults.len());
        self.faults.extend(route.illegal[..named].iter().map(|&step| describe(step)));
        self.unnamed_faults += route.illegal.len() - named;
    }

    /// Turns events into a log and a route, and changes `board` as they say.
    fn add_events(&mut self, maze: &Maze, board: &mut Board, events: &Input<Event>) -> Result<()> {
        let count = events.items.len() as u64;
        limits::at_most(count, Log::LIMIT as u64, "events", "log fewer events")?;
        let swapped = maze.search.xy && events.axes == Axes::Unnamed;
        let node_of = |event: &Event, swapped| maze.board.node(oriented(event.place, swapped), "place");
        let mut clock = EventTicks::new(&events.items);
        let (mut log, mut route, mut sources) = (Log::default(), Route::default(), Vec::new());
        let mut is_in_path = false;
        // The first event that opens or closes a wall, its node, and the number of such events.
        let mut in_walls: Option<(usize, u32, usize)> = None;
        for (index, event) in events.items.iter().enumerate() {
            let locate = |error| events.locate(index, error);
            let node = node_of(event, swapped).map_err(|error| {
                let fits = events.items.iter().all(|event| node_of(event, !swapped).is_ok());
                locate(with_hint(error, fits.then(|| swap_hint(events, swapped, "all are on the board"))))
            })?;
            let change = match event.kind {
                EventKind::Open => Change::Open,
                EventKind::Close => Change::Close,
                EventKind::Wall => Change::Wall,
                EventKind::Floor => Change::Floor,
                EventKind::Path => {
                    let terrain = MazeTerrain { board, ..maze.terrain() };
                    let had_arrived = route.nodes.last() == Some(&maze.goal);
                    route.push(&terrain, enter(board, route.nodes.last(), node));
                    let is_jump = route.steps() > 0 && route.illegal.last() == Some(&route.steps());
                    // After more searching, a path that does not go on towards the goal is a new plan.
                    if !is_in_path && (had_arrived || is_jump) {
                        (route, sources) = (Route::over(&terrain, [node]), Vec::new());
                    }
                    sources.push(index);
                    is_in_path = true;
                    continue;
                }
            };
            is_in_path = false;
            if matches!(change, Change::Wall | Change::Floor) {
                board.set_wall(node, change == Change::Wall).map_err(locate)?;
            } else if !board.is_open(node) {
                in_walls.get_or_insert((index, node, 0)).2 += 1;
            }
            if clock.ticks_before(event).map_err(locate)? {
                log.advance();
            }
            log.push(node, change, event.value.filter(|value| value.is_finite()));
        }

        if let Some((index, node, count)) = in_walls {
            let is_floor = |event| node_of(event, !swapped).is_ok_and(|node| maze.board.is_open(node));
            let hint =
                events.items.iter().all(is_floor).then(|| swap_hint(events, swapped, "all are on floor"));
            let error = describe_searched_wall(events.items[index].kind, board.pos(node), count);
            self.faults.push(events.locate(index, with_hint(error, hint)));
        }
        // Programs often log the path as they find it, from the goal back to the start.
        let origin = log.first_searched().unwrap_or(maze.start);
        if route.nodes.last() == Some(&origin) && route.nodes.first() != Some(&origin) {
            route = Route::over(&MazeTerrain { board, ..maze.terrain() }, route.nodes.into_iter().rev());
            sources.reverse();
        }
        self.add_faults(&route, |step| {
            events.locate(sources[step], describe_step(board, &route, step, "the path"))
        });
        (self.log, self.logged_route) = (Some(log), (!route.nodes.is_empty()).then_some(route));
        Ok(())
    }
}

/// Decides which of the user's events begin a new tick.
struct EventTicks {
    /// The latest time that an event gave.
    time: Option<f64>,
    /// In a log with no times and no expansions, each opening takes a tick.
    counts_openings: bool,
}

impl EventTicks {
    fn new(events: &[Event]) -> Self {
        Self { time: None, counts_openings: events.iter().all(|event| event.kind != EventKind::Close) }
    }

    fn ticks_before(&mut self, event: &Event) -> Result<bool> {
        let counts = event.kind != EventKind::Open || self.counts_openings;
        let Some(time) = event.time else { return Ok(counts && self.time.is_none()) };
        match self.time.replace(time) {
            Some(before) if time < before => Err(Error::invalid(
                format!("the time goes back from {before} to {time}"),
                "sort the events by their time",
            )),
            _ if time.is_nan() => Err(Error::invalid("a time cannot be NaN", "give each event a number")),
            Some(before) => Ok(time > before),
            None => Ok(counts),
        }
    }
}

fn oriented(place: Pos, swapped: bool) -> Pos {
    if swapped { Pos::new(place.col, place.row) } else { place }
}

/// A crossing holds two nodes. This is the one that can be come to from `from`.
fn enter(board: &Board, from: Option<&u32>, node: u32) -> u32 {
    let (Some(&from), Board::Rooms(rooms)) = (from, board) else { return node };
    let mut entered = if rooms.room_of(from) == node { from } else { node };
    board.neighbours(from, |next| {
        if rooms.room_of(next) == node {
            entered = next;
        }
    });
    entered
}

/// The route through a path's places, or the index of one that is off the board and its error.
fn lay(terrain: MazeTerrain, path: &Input<Pos>, swapped: bool) -> Result<Route, (usize, Error)> {
    let mut route = Route::default();
    for (index, &place) in path.items.iter().enumerate() {
        let node = terrain.board.node(oriented(place, swapped), "place");
        let node = node.map_err(|error| (index, error))?;
        route.push(&terrain, enter(terrain.board, route.nodes.last(), node));
    }
    Ok(route)
}

/// The places that moves lead through from the start.
///
/// A move is one cell long. But between the rooms of a maze it may mean two cells, and is taken so
/// if only that leads to the goal.
fn follow(maze: &Maze, moves: &Input<(isize, isize)>) -> Result<Input<Pos>> {
    let places = |stride: usize| {
        let steps = moves.items.iter().flat_map(|&step| std::iter::repeat_n(step, stride));

        let positions = moves.positions.iter().flat_map(|&position| std::iter::repeat_n(position, stride));
        let positions = moves.positions.first().copied().into_iter().chain(positions).collect();
        Input { items: maze.start().walk(steps), positions, ..moves.like() }
    };
    let arrives = |path: &Input<Pos>| {
        path.items.last() == Some(&maze.goal())
            && lay(maze.terrain(), path, false).is_ok_and(|route| route.illegal.is_empty())
    };
    let (by_cells, by_rooms) = (places(1), places(2));
    let path =
        if maze.grid().is_some() && !arrives(&by_cells) && arrives(&by_rooms) { by_rooms } else { by_cells };
    match path.items.iter().position(|&place| maze.board.node(place, "place").is_err()) {
        None => Ok(path),
        Some(step) => {
            let message = format!("move {step} leaves the maze at {}", path.items[step - 1]);
            Err(path
                .locate(step, Error::invalid(message, "check the moves, or where they begin with `start`")))
        }
    }
}

fn own_places(maze: &Maze) -> Result<Input<Pos>> {
    let route = maze.own_route.as_ref().ok_or_else(|| {
        Error::invalid("this maze holds no route of its own", "give `path` the name of a file of places")
    })?;
    Ok(Input::from_program(route.to_vec()))
}

fn swap_hint<T>(input: &Input<T>, swapped: bool, then: &str) -> String {
    let remedy = match (input.axes, swapped) {
        (Axes::Named, _) => "check which number is the row (`xy` swaps only pairs with no names)",
        (Axes::Unnamed, false) => "set `xy`",
        (Axes::Unnamed, true) => "drop `xy`",
    };
    format!("with each pair swapped {then}: {remedy}")
}

fn with_hint(error: Error, hint: Option<String>) -> Error {
    match hint {
        Some(hint) => Error::new(error.kind(), error.message(), hint),
        None => error,
    }
}

/// Says what is wrong with an illegal step.
fn describe_step(board: &Board, route: &Route, step: usize, name: &str) -> Error {
    const HINT: &str = "check the program that made it";
    let (from, to) = (route.nodes[step.saturating_sub(1)], route.nodes[step]);
    let (a, b) = (board.pos(from), board.pos(to));
    let is_diagonal = a.row.abs_diff(b.row) == 1 && a.col.abs_diff(b.col) == 1;
    let (what, hint) = match board {
        _ if step == 0 => return Error::invalid(format!("{name} begins in the wall at {b}"), HINT),
        _ if !board.is_open(to) => ("goes into a wall", HINT),
        Board::Cells(_, Directions::Four) if is_diagonal => {
            ("is diagonal", "set `directions` to 8 (or octile) to allow that")
        }
        Board::Cells(..) if is_diagonal => ("cuts a corner", "set `directions` to 8 to allow that"),
        Board::Rooms(rooms) if rooms.neighbors(a).contains(&b) => ("goes through a wall", HINT),
        _ => ("is a jump", "list every place on the way"),
    };
    Error::invalid(format!("step {step} of {name} {what}, from {a} to {b}"), hint)
}

fn describe_searched_wall(kind: EventKind, place: Pos, count: usize) -> Error {
    let mut message = format!("the search {kind}s the wall at {place}");
    if count > 1 {
        message += &format!(", the first of {count} events in walls");
    }
    Error::invalid(message, "check the program that made it")
}

fn describe_collisions(board: &Board, collisions: &Collisions) -> Option<Error> {
    let (&(step, node), [first, second]) = (collisions.places.first()?, collisions.first_pair?);
    let mut message =
        format!("paths {} and {} collide at {} in step {step}", first + 1, second + 1, board.pos(node));
    if collisions.count > 1 {
        message += &format!(", the first of {} collisions", collisions.count);
    }
    Some(Error::invalid(message, "let one of them wait by repeating a place"))
}
