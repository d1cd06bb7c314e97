//! Why there is no route, and what a level leaves open: ends that it does not have, and symbols that
//! may be wall or floor.

use std::sync::Arc;

use crate::error::{Note, NoteKind};
use crate::grid::Grid;
use crate::level::{Kind, Symbol, TileType, Tiles};
use crate::maze::{Board, Maze};
use crate::solve::{Graph, Route, Solver, UNREACHED};

/// Symbols that a message lists.
const LISTED: usize = 12;

impl Maze {
    /// Whether it has a start. A game's level that marks none has none, whatever [`start`](Self::start) gives.
    pub fn has_start(&self) -> bool {
        !self.guessed_ends.start || self.takes_usual_ends()
    }

    /// Whether it has a goal. A game's level that marks none has none, whatever [`goal`](Self::goal) gives.
    pub fn has_goal(&self) -> bool {
        !self.guessed_ends.goal || self.takes_usual_ends()
    }

    fn takes_usual_ends(&self) -> bool {
        self.has_own_routes() || self.tiles.as_ref().is_none_or(|tiles| !tiles.is_game)
    }

    /// The symbols of the table that it was read from, in the order in which they first appear.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol<'_>> {
        self.tiles.iter().flat_map(|tiles| &tiles.types).filter(|tile| tile.count > 0).map(Symbol::of)
    }

    /// The number of levels in the file that it was read from. Any other maze has 1.
    pub fn levels(&self) -> usize {
        self.levels
    }

    /// The board with every unknown symbol as a wall, if it has any. A route is found on this one,
    /// so that it never leads through what may be a wall.
    pub(super) fn known_board(&self) -> Option<Board> {
        let tiles = self.tiles.as_ref().filter(|tiles| tiles.types.iter().any(|tile| tile.is_unknown))?;
        let Board::Cells(grid, directions) = &self.board else { return None };
        let known = Grid::from_fn(grid.width(), grid.height(), |pos| {
            let node = pos.row * grid.width() + pos.col;
            let is_end = [self.start, self.goal].contains(&(node as u32));
            (grid.is_wall(pos) || (tiles.types[tiles.grid.get(node)].is_unknown && !is_end)).then_some(())
        });
        Some(Board::Cells(Arc::new(known.ok()?), *directions))
    }

    /// Why the search has no route, given that it has none.
    pub(crate) fn no_route(&self) -> Note {
        let (start, goal) = (self.start(), self.goal());
        let message = if self.search.events.is_some() {
            return NoteKind::NoRoute
                .note("the trace holds no route", "log it as path events, or give it with `path`");
        } else if let Some(doubt) = self.doubt() {
            return doubt;
        } else if !self.board.is_open(self.start) {
            format!("the start {start} is on a wall")
        } else if !self.board.is_open(self.goal) {
            format!("the goal {goal} is on a wall")
        } else if self.solver() == Solver::WallFollower
            && self.board.distances(self.start)[self.goal as usize] != UNREACHED
        {
            return NoteKind::NoRoute.note(
                format!("the wall follower went round in a circle, since its wall does not lead to the goal {goal}"),
                "choose another `solver`",
            );
        } else {
            format!("the goal {goal} cannot be reached from the start {start}")
        };
        NoteKind::NoRoute.note(message, "choose another `start` or `goal`")
    }

    /// Why it cannot be told whether there is a route, or how long that is.
    pub(crate) fn doubt(&self) -> Option<Note> {
        let lacking = match (self.has_start(), self.has_goal()) {
            (true, true) => return self.doubt_of_symbols(),
            (false, false) => (
                "start and no goal",
                "give `start` and `goal`, or name their symbols in `start_tiles` and `goal_tiles`",
            ),
            (false, true) => ("start", "give `start`, or name its symbol in `start_tiles`"),
            (true, false) => ("goal", "give `goal`, or name its symbol in `goal_tiles`"),
        };
        Some(NoteKind::NoRoute.note(format!("the level has no {}", lacking.0), lacking.1))
    }

    fn doubt_of_symbols(&self) -> Option<Note> {
        let (known, tiles) = (self.known_board()?, self.tiles.as_ref()?);
        let shortest = |board: &Board| {
            let terrain = self.terrain_on(board);
            let nodes = self.usual_solver().run(&terrain, self.ends(), &mut ())?;
            Route::over(&terrain, nodes).total()
        };
        let (as_floor, as_walls) = (shortest(&self.board)?, shortest(&known));
        if as_walls.is_some_and(|length| length - as_floor <= 1e-9 * length) {
            return None;
        }
        let unknown: Vec<&TileType> = tiles.types.iter().filter(|tile| tile.is_unknown).collect();
        let name = |tile: &&TileType| match tile.symbol.as_str() {
            "" => "the cells that are left out".into(),
            symbol => format!("{symbol:?}"),
        };
        let mut names: Vec<String> = unknown.iter().take(LISTED).map(name).collect();
        names.extend((unknown.len() > LISTED).then(|| format!("{} more", unknown.len() - LISTED)));
        let message =
            format!("the route depends on what is not known to be wall or floor: {}", names.join(", "));
        Some(NoteKind::NoRoute.note(message, readings(tiles, &unknown)))
    }
}

/// A hint with the setting for each reading of the unknown symbols.
fn readings(tiles: &Tiles, unknown: &[&TileType]) -> String {
    let unknown: Vec<&str> =
        unknown.iter().map(|tile| tile.symbol.as_str()).filter(|symbol| !symbol.is_empty()).collect();
    let walls: Vec<&str> =
        tiles.types.iter().filter(|tile| tile.kind == Kind::Wall).map(|tile| tile.symbol.as_str()).collect();
    if unknown.is_empty() {
        return "write the rows out in full".into();
    } else if unknown.len() + walls.len() > 4 * LISTED {
        return "list every wall in `wall_tiles`, or name a map's layer of walls with `layer`".into();
    }
    let joint = if tiles.of_characters { "" } else { "," };
    let as_walls = typed("wall_tiles", &[&walls[..], &unknown].concat().join(joint));
    let as_floor = match walls[..] {
        [] => {
            typed("costs", &unknown.iter().map(|symbol| format!("{symbol}=1")).collect::<Vec<_>>().join(","))
        }
        _ => typed("wall_tiles", &walls.join(joint)),
    };
    format!("give {as_walls} if they are walls, or {as_floor} if they are floor")
}

/// A setting with its value, quoted for a shell.
fn typed(name: &str, value: &str) -> String {
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    format!("`{name}`{joint}'{}'", value.replace('\'', r"'\''"))
}
