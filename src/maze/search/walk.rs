//! Laying the places of a user's path on a board, as a route.

use std::borrow::Cow;

use super::input::{Axes, Input, Waypoint};
use super::leg;
use super::request::Walk;
use crate::error::{Error, Result};
use crate::grid::{Directions, Pos};
use crate::limits;
use crate::maze::terrain::MazeTerrain;
use crate::maze::{Board, Maze};
use crate::solve::{Graph, Route, Terrain};

/// The most cells that the straight lines of one search may cross, since each is looked at.
const CROSSED_CELLS: u64 = 1 << 26;

/// Extends routes step by step, and keeps count of the work.
#[derive(Default)]
pub(super) struct Walker {
    crossed: u64,
}

impl Walker {
    /// Walks on to the centre of a node.
    pub(super) fn step(&mut self, terrain: MazeTerrain, route: &mut Route, node: u32) -> Result<()> {
        route.straight |= matches!(terrain.board, Board::Cells(_, Directions::Any));
        if route.straight {
            let from = route.nodes.last().map(|&last| terrain.board.pos(last).into());
            return self.leg(terrain, route, from, terrain.board.pos(node).into(), node);
        }
        let node = enter(terrain.board, route.nodes.last(), node);
        route.push(node, route.step_cost(&terrain, node));
        Ok(())
    }

    /// The route through the centres of some nodes.
    pub(super) fn through(
        &mut self,
        terrain: MazeTerrain,
        nodes: impl IntoIterator<Item = u32>,
    ) -> Result<Route> {
        let mut route = Route::default();
        for node in nodes {
            self.step(terrain, &mut route, node)?;
        }
        Ok(route)
    }

    /// Goes in a straight line to a point in `node`.
    fn leg(
        &mut self,
        terrain: MazeTerrain,
        route: &mut Route,
        from: Option<Waypoint>,
        to: Waypoint,
        node: u32,
    ) -> Result<()> {
        let cost = match (from, terrain.board) {
            (Some(from), Board::Cells(grid, _)) if from != to => {
                self.crossed += ((to.row - from.row).abs() + (to.col - from.col).abs()) as u64;
                let hint = "use fewer places";
                limits::at_most(self.crossed, CROSSED_CELLS, "cells along straight lines", hint)?;
                leg::cost(grid, |node| terrain.entry_cost(node), from, to)
            }
            _ => terrain.is_open(node).then_some(0.0),
        };
        route.push(node, cost);
        Ok(())
    }

    /// The route through a path's places. An error says which of them is off the board.
    pub(super) fn lay(
        &mut self,
        terrain: MazeTerrain,
        path: &Input<Waypoint>,
        swapped: bool,
    ) -> Result<Route, (usize, Error)> {
        let has_fractions = path.items.iter().any(|point| point.whole().is_none());
        let mut route = Route { straight: has_fractions, name: path.label.clone(), ..Route::default() };
        let mut previous = None;
        for (index, &point) in path.items.iter().enumerate() {
            let point = if swapped { point.transposed() } else { point };
            let walked = match point.whole().filter(|_| !has_fractions) {
                Some(place) => node_at(terrain.board, place, path.axes)
                    .and_then(|node| self.step(terrain, &mut route, node)),
                None => cell_under(terrain.board, point).and_then(|node| {
                    let centre = Waypoint::from(terrain.board.pos(node));
                    route.offsets.push(((point.col - centre.col) as f32, (point.row - centre.row) as f32));
                    self.leg(terrain, &mut route, previous.replace(point), point, node)
                }),
            };
            walked.map_err(|error| (index, error))?;
        }
        Ok(route)
    }
}

/// The node at a place, or of a state's number.
pub(super) fn node_at(board: &Board, place: Pos, axes: Axes) -> Result<u32> {
    let (width, height) = board.size();
    match axes {
        Axes::States if place.col >= width * height => Err(Error::invalid(
            format!("the state {} is off the board", place.col),
            format!("number the {width}x{height} places row by row, from 0 to {}", width * height - 1),
        )),
        Axes::States => board.node(Pos::new(place.col / width, place.col % width), "place"),
        Axes::Named | Axes::Unnamed => board.node(place, "place"),
    }
}

/// The cell that a point lies in. Between a wall and floor, it is the floor.
fn cell_under(board: &Board, point: Waypoint) -> Result<u32> {
    let Board::Cells(grid, _) = board else {
        return Err(Error::unsupported(
            "a shaped maze has no places between its rooms",
            "write each place as two whole numbers",
        ));
    };
    let cell = leg::cells_at(grid, point).min_by_key(|&cell| !board.is_open(cell as u32));
    cell.map(|cell| cell as u32).ok_or_else(|| {
        let (rows, cols) = (grid.height() as f64 - 0.5, grid.width() as f64 - 0.5);
        Error::invalid(
            format!("the point {},{} is off the board", point.row, point.col),
            format!("keep rows from -0.5 to {rows}, and columns from -0.5 to {cols}"),
        )
    })
}

/// A crossing holds two nodes. This is the one that can be come to from `from`.
fn enter(board: &Board, from: Option<&u32>, node: u32) -> u32 {
    let (Some(&from), Board::Rooms(rooms)) = (from, board) else { return node };
    let room = rooms.room_of(node);
    let mut entered = if rooms.room_of(from) == room { from } else { room };
    board.neighbours(from, |next| {
        if rooms.room_of(next) == room {
            entered = next;
        }
    });
    entered
}

impl Walk {
    /// The places of the maze that it leads through.
    pub(super) fn places(&self, maze: &Maze) -> Result<Cow<'_, Input<Waypoint>>> {
        match self {
            Self::Places(places) => Ok(between_rooms(maze, places).map_or(Cow::Borrowed(places), Cow::Owned)),
            Self::Moves(moves) => follow(maze, moves).map(Cow::Owned),
            Self::Own => own_places(maze).map(Cow::Owned),
        }
    }
}

/// The route of a path, unless it leaves the board.
fn trial(maze: &Maze, path: &Input<Waypoint>) -> Option<Route> {
    Walker::default().lay(maze.terrain(), path, maze.search.swaps(path)).ok()
}

fn is_legal(maze: &Maze, path: &Input<Waypoint>) -> bool {
    trial(maze, path).is_some_and(|route| route.illegal.is_empty())
}

/// The cells of a path that lists rooms from 1, as the file of its maze does.
fn between_rooms(maze: &Maze, rooms: &Input<Waypoint>) -> Option<Input<Waypoint>> {
    if !maze.numbers_rooms || rooms.axes == Axes::States || is_legal(maze, rooms) {
        return None;
    }
    let mut cells: Input<Waypoint> = Input { axes: rooms.axes, label: rooms.label.clone(), ..rooms.like() };
    for (index, room) in rooms.items.iter().enumerate() {
        room.whole().filter(|room| room.row > 0 && room.col > 0)?;
        let cell = Waypoint { row: 2.0 * room.row - 1.0, col: 2.0 * room.col - 1.0 };
        let is_beside = |last: &&Waypoint| (last.row - cell.row).abs() + (last.col - cell.col).abs() == 2.0;
        let between =
            |last: &Waypoint| Waypoint { row: last.row.midpoint(cell.row), col: last.col.midpoint(cell.col) };
        let slot = cells.items.last().filter(is_beside).map(between);
        for point in slot.into_iter().chain([cell]) {
            cells.items.push(point);
            cells.positions.extend(rooms.positions.get(index));
        }
    }
    trial(maze, &cells).map(|_| cells)
}

/// The places that moves lead through from the start.
///
/// A move is one cell long. But between the rooms of a maze it may mean two cells, and is taken so
/// if only that leads to the goal.
fn follow(maze: &Maze, moves: &Input<(isize, isize)>) -> Result<Input<Waypoint>> {
    let places = |stride: usize| {
        let steps = moves.items.iter().flat_map(|&step| std::iter::repeat_n(step, stride));
        let positions = moves.positions.iter().flat_map(|&position| std::iter::repeat_n(position, stride));
        let positions = moves.positions.first().copied().into_iter().chain(positions).collect();
        let items = maze.start().walk(steps).into_iter().map(Waypoint::from).collect();
        Input { items, positions, ..moves.like() }
    };
    let arrives =
        |path: &Input<Waypoint>| path.items.last() == Some(&maze.goal().into()) && is_legal(maze, path);
    let (by_cells, by_rooms) = (places(1), places(2));
    let path =
        if maze.grid().is_some() && !arrives(&by_cells) && arrives(&by_rooms) { by_rooms } else { by_cells };
    let is_on_board =
        |point: &Waypoint| point.whole().is_some_and(|place| maze.board.node(place, "place").is_ok());
    let Some(step) = path.items.iter().position(|point| !is_on_board(point)) else { return Ok(path) };
    let Waypoint { row, col } = path.items[step - 1];
    let message = format!("move {step} leaves the maze at {row},{col}");
    Err(path.locate(step, Error::invalid(message, "check the moves, or where they begin with `start`")))
}

fn own_places(maze: &Maze) -> Result<Input<Waypoint>> {
    let route = maze.own_route.as_ref().ok_or_else(|| {
        Error::invalid("this maze holds no route of its own", "give `path` the name of a file of places")
    })?;
    Ok(Input::from_program(route.iter().map(|&place| place.into()).collect()))
}
