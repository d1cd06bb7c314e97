//! A maze as the terrain that solvers search: its board, with costs and directions.

use std::sync::Arc;

use super::costs::{self, CostRule, Costs, NodeCosts};
use super::{Board, Maze, Rooms};
use crate::error::{Error, NoteKind, Result};
use crate::grid::{Directions, Floor, Grid};
use crate::level::TileType;
use crate::limits;
use crate::solve::{Graph, Heuristic, Solver, Terrain};

impl Maze {
    /// The same maze, on which an agent may take other steps.
    ///
    /// # Errors
    /// If a shaped maze is asked for diagonal steps.
    pub fn with_directions(mut self, directions: Directions) -> Result<Self> {
        match &mut self.board {
            Board::Cells(_, own) => *own = directions,
            Board::Rooms(_) if directions == Directions::Four => {}
            Board::Rooms(_) => {
                return Err(Error::unsupported("a shaped maze has no diagonal steps", "drop `directions`"));
            }
        }
        Ok(self)
    }

    /// The same maze, with a cost for entering each place. Its solver is then Dijkstra's unless told.
    ///
    /// # Errors
    /// If a cost is zero, negative or NaN, if a grid of costs has another size, or if costs that
    /// name tiles meet a maze that has none.
    pub fn with_costs(mut self, costs: &Costs) -> Result<Self> {
        let mut costs = match &costs.0 {
            CostRule::Grid(grid) => self.costs_from_grid(grid)?,
            CostRule::Tiles(_) | CostRule::Values => self.costs_from_tiles(costs)?,
        };
        let mut range = (f64::INFINITY, 0.0_f64);
        for (node, cost) in (0..).zip(&mut costs) {
            if cost.is_infinite() && self.board.is_open(node) {
                self.board.set_wall(node, true)?;
            }
            if self.board.is_open(node) {
                range = (range.0.min(*cost), range.1.max(*cost));
            } else {
                *cost = 1.0;
            }
        }
        let range = if range.0.is_finite() { range } else { (1.0, 1.0) };
        self.costs = Some(Arc::new(NodeCosts { costs, range }));
        self.aim_at_nearest_goal();
        Ok(self)
    }

    fn costs_from_grid(&self, grid: &Grid<f64>) -> Result<Vec<f64>> {
        let (width, height) = self.board.size();
        if (grid.width(), grid.height()) != (width, height) {
            return Err(Error::invalid(
                format!("the costs are {}x{}, but the maze is {width}x{height}", grid.width(), grid.height()),
                "make the grid of costs as large as the maze",
            ));
        }
        let mut costs = limits::buffer(self.board.nodes(), 1.0)?;
        for (node, cost) in (0..).zip(&mut costs) {
            *cost = grid.get(self.board.pos(node)).map_or(Ok(1.0), |&cost| costs::check(cost))?;
        }
        Ok(costs)
    }

    fn costs_from_tiles(&mut self, costs: &Costs) -> Result<Vec<f64>> {
        let tiles = self.tiles.as_ref().ok_or_else(|| {
            Error::unsupported(
                "this maze has no tiles to give costs to",
                "read a level of characters or numbers from a file, or drop `costs`",
            )
        })?;
        for tile in costs.tiles().filter(|&tile| tiles.types.iter().all(|known| known.symbol != tile)) {
            let message = format!("the tile {tile:?} has a cost, but is not in the file");
            self.notes.push(NoteKind::Ignored.warning(message, "check `costs`"));
        }
        let cost_of =
            |tile: &TileType| costs.of_symbol(&tile.symbol)?.or(tile.cost).map_or(Ok(1.0), costs::check);
        let by_type = tiles.types.iter().map(cost_of).collect::<Result<Vec<f64>>>()?;
        let mut costs = limits::buffer(self.board.nodes(), 1.0)?;
        for (cell, cost) in costs.iter_mut().enumerate() {
            *cost = by_type[tiles.grid.get(cell)];
        }
        Ok(costs)
    }

    /// What it costs to enter a node, if it is floor and the maze has costs.
    pub(crate) fn cost(&self, node: u32) -> Option<f64> {
        self.costs.as_ref().filter(|_| self.board.is_open(node)).map(|costs| costs.costs[node as usize])
    }

    /// The lowest and the highest cost of floor, if the maze has costs.
    pub(crate) fn cost_range(&self) -> Option<(f64, f64)> {
        self.costs.as_ref().map(|costs| costs.range)
    }

    /// Whether a route's cost can differ from its number of steps.
    pub(crate) fn is_weighted(&self) -> bool {
        self.costs.is_some() || matches!(self.board, Board::Cells(_, steps) if steps.has_true_lengths())
    }

    /// The solver that finds the cheapest route with the least work.
    pub(super) fn usual_solver(&self) -> Solver {
        if self.is_weighted() { Solver::Dijkstra } else { Solver::Bfs }
    }

    pub(super) fn terrain(&self) -> MazeTerrain<'_> {
        self.terrain_on(&self.board)
    }

    /// Its costs and its heuristic, on a board where some walls differ.
    pub(super) fn terrain_on<'a>(&'a self, board: &'a Board) -> MazeTerrain<'a> {
        MazeTerrain { board, costs: self.costs.as_deref(), heuristic: self.search.heuristic }
    }

    /// The estimate of the cost from each node to the goal.
    pub(super) fn estimate(&self) -> impl Fn(u32) -> f64 + Send + Sync + use<> {
        self.terrain().cost_to(self.goal)
    }
}

/// A board together with the cost of each node.
#[derive(Clone, Copy)]
pub(super) struct MazeTerrain<'a> {
    pub board: &'a Board,
    costs: Option<&'a NodeCosts>,
    heuristic: Option<Heuristic>,
}

impl MazeTerrain<'_> {
    /// The length of the way to `goal` over the cheapest ground: by the heuristic, or else as it
    /// would be with no walls.
    fn cost_to(self, goal: u32) -> impl Fn(u32) -> f64 + Send + Sync + use<> {
        let cheapest = self.costs.map_or(1.0, |costs| costs.range.0);
        let length: Box<dyn Fn(u32) -> f64 + Send + Sync> = match (self.heuristic, self.board.clone()) {
            (Some(heuristic), board) => {
                let (to, step) = (board.centre(goal), longest_step(&board));
                Box::new(move |node| {
                    let way = to - board.centre(node);
                    heuristic.length(way.x, way.y) / step
                })
            }
            (None, Board::Cells(grid, directions)) => Box::new(Floor(&grid, directions).length_to(goal)),
            (None, Board::Rooms(rooms)) => Box::new(move |node| {
                rooms.topology.fewest_steps(rooms.room_of(node), rooms.room_of(goal)).into()
            }),
        };
        move |node| cheapest * length(node)
    }
}

/// The most that one move of length 1 covers of the page.
fn longest_step(board: &Board) -> f64 {
    let Board::Rooms(rooms) = board else { return 1.0 };
    let lengths = board.open_nodes().filter(|&node| !rooms.is_tunnel(node)).flat_map(|room| {
        let from = board.centre(room);
        rooms.topology.neighbours(room).map(move |next| from.distance(board.centre(next)))
    });
    lengths.reduce(f64::max).unwrap_or(1.0)
}

impl Graph for MazeTerrain<'_> {
    fn nodes(&self) -> usize {
        self.board.nodes()
    }

    fn is_open(&self, node: u32) -> bool {
        self.board.is_open(node)
    }

    #[inline]
    fn neighbours(&self, node: u32, visit: impl FnMut(u32)) {
        self.board.neighbours(node, visit);
    }
}

impl Terrain for MazeTerrain<'_> {
    #[inline]
    fn moves(&self, node: u32, mut visit: impl FnMut(u32, f64)) {
        match self.board {
            Board::Cells(grid, directions) => Floor(grid, *directions).moves(node, visit),
            Board::Rooms(_) => self.board.neighbours(node, |next| visit(next, 1.0)),
        }
    }

    #[inline]
    fn entry_cost(&self, node: u32) -> f64 {
        self.costs.map_or(1.0, |costs| costs.costs[node as usize])
    }

    fn estimate(&self, goal: u32) -> impl Fn(u32) -> f64 {
        self.cost_to(goal)
    }

    fn sides(&self, node: u32) -> Vec<Option<u32>> {
        match self.board {
            Board::Cells(grid, directions) => Floor(grid, *directions).sides(node),
            Board::Rooms(rooms) => sides_of_room(rooms, node),
        }
    }
}

/// Where each side of a room leads, clockwise, with `None` for a wall.
fn sides_of_room(rooms: &Rooms, node: u32) -> Vec<Option<u32>> {
    let mut passages = Vec::new();
    rooms.neighbours(node, |next| passages.push(next));
    let pos = rooms.topology.pos(rooms.room_of(node));
    let passage = |&side: &usize| {
        let beyond = rooms.topology.beyond(pos, side)?;
        passages.iter().copied().find(|&next| rooms.room_of(next) == beyond)
    };
    rooms.topology.sides_clockwise(pos).iter().map(passage).collect()
}
