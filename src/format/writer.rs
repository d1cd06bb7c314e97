//! From a maze to a file.

use derive_setters::Setters;

use super::lines::{boxes, image, posts, underscores};
use super::marked_grid::MarkedGrid;
use super::maze_format::{Family, InputFormat, MazeFormat};
use super::route::OwnRoute;
use super::table::{blocks, delimited, json, movingai};
use super::{bitboard, rooms};
use crate::error::{Error, ErrorKind, Note, NoteKind, Result};
use crate::grid::{BitOrder, Grid, Pos};
use crate::maze::{Border, BorderedGrid, MarkedEnds, Maze};

/// Writes maze files. Every wall is kept, or it is an error; the ends are kept, or there is a note.
///
/// ```
/// use mazeink::{MazeFormat, Maze, Writer};
///
/// let maze: Maze = "...\n##.\n...".parse()?;
/// let file = Writer::new(MazeFormat::Underscores).encode(&maze)?;
/// assert_eq!(file.bytes, b" _ _ \n|_  |\n|_ _|\n");
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, Setters)]
#[must_use]
pub struct Writer {
    #[setters(skip)]
    format: MazeFormat,
    /// The outer wall to write. Underscores, posts and box always have one; it is sealed unless this
    /// is [`Border::Open`], though a board's own gaps stay.
    border: Border,
    /// Which end of a bitboard holds the first cell.
    bit_order: BitOrder,
    /// Whether to show the route: with `*` in blocks, posts, box, CSV and JSON, and as the `path` of
    /// a rooms file.
    solution: bool,
}

/// A maze file, ready to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Encoded {
    /// The file's content.
    pub bytes: Vec<u8>,
    /// What the format could not hold.
    pub notes: Vec<Note>,
}

impl Writer {
    /// A writer of boards as they are stored.
    pub fn new(format: MazeFormat) -> Self {
        Self { format, border: Border::None, bit_order: BitOrder::default(), solution: false }
    }

    /// Makes the file.
    ///
    /// # Errors
    /// If the format cannot hold the maze's shape or its solution, or would lose a
    /// wall or invent one; or if a solution is asked for and there is none.
    pub fn encode(&self, maze: &Maze) -> Result<Encoded> {
        let (route, mut notes) = (self.route(maze)?, Vec::new());
        if maze.tiles.as_ref().is_some_and(|tiles| tiles.has_looks()) || maze.cost_range().is_some() {
            let message = "the tiles and costs of the level are not kept, only its walls and ends";
            notes.push(NoteKind::Ignored.note(message, "keep the level's own file too"));
        }
        if self.format == MazeFormat::Rooms && self.border == Border::None {
            return Ok(Encoded { bytes: rooms::write(maze, &route), notes });
        }
        let grid = maze.grid().ok_or_else(|| match self.format {
            MazeFormat::Rooms => Error::unsupported(
                "a shaped maze is saved without its border",
                "drop `border`, and give it when drawing",
            ),
            format => Error::unsupported(
                format!("only a plain square maze can be written as {format}"),
                "write a hex, triangle, polar, woven or masked maze as rooms, or draw it",
            ),
        })?;
        let bordered = self.bordered(maze, grid)?;
        let route: Vec<Pos> = route.into_iter().map(|pos| bordered.place(pos)).collect();
        let (mut drawn, inset) = (route.clone(), bordered.inset as isize);
        drawn.sort_unstable();
        let marks = self.marks(maze, &bordered, &mut notes);
        let board = MarkedGrid { marks, grid: bordered.grid, route: OwnRoute::Drawn(drawn) };
        let bytes = match self.format {
            MazeFormat::Blocks => blocks::write(&board),
            MazeFormat::Underscores => underscores::write(&board.grid)?,
            MazeFormat::Posts => posts::write(&board),
            MazeFormat::Box => boxes::write(&board)?,
            MazeFormat::MovingAi => movingai::write(&board),
            MazeFormat::Csv => delimited::write(&board),
            MazeFormat::Json => json::write(&board),
            MazeFormat::Bitboard => bitboard::write(&board.grid, self.bit_order, &mut notes),
            MazeFormat::Image => image::write(&board.grid)?,
            MazeFormat::Rooms => {
                let ends = [maze.start(), maze.goal()].map(|end| end.step((inset, inset)));
                let walled = Maze::adopt(board.grid, board.marks.clone()).with_ends(ends[0], ends[1])?;
                rooms::write(&Maze { marks: board.marks, ..walled }, &route)
            }
        };
        Ok(Encoded { bytes, notes })
    }

    /// The places from the start to the goal, or none if no solution is to be shown.
    fn route(&self, maze: &Maze) -> Result<Vec<Pos>> {
        if !self.solution {
            return Ok(Vec::new());
        }
        if !self.format.holds_marks() {
            let message = format!("the {} format has no way to show a route", self.format);
            let hint = "write blocks, posts, box, csv, json or rooms, or drop `solution`";
            return Err(Error::unsupported(message, hint));
        }
        let moves = maze.path();
        if moves.is_empty() && maze.start() != maze.goal() {
            let why = maze.no_route();
            let message = format!("there is no solution: {}", why.message());
            return Err(Error::new(ErrorKind::NoRoute, message, why.hint()));
        }
        Ok(std::iter::once(maze.start()).chain(moves).collect())
    }

    fn bordered(&self, maze: &Maze, grid: &Grid) -> Result<BorderedGrid> {
        let bordered = if InputFormat::from(self.format).family() == Family::Lines {
            let border = if self.border == Border::Open { Border::Open } else { Border::Closed };
            // With rooms at odd places the rim is the outer wall, however many gaps it has.
            let walled = maze.walled || maze.odd_rooms;
            let bordered = BorderedGrid::new(&Maze { walled, ..maze.clone() }, grid, border);
            self.check_lines(maze, &bordered, grid)?;
            bordered
        } else {
            BorderedGrid::new(maze, grid, self.border)
        };
        // A ring may take a board past the size that can be read back.
        Grid::check_size(bordered.grid.width(), bordered.grid.height())?;
        Ok(bordered)
    }

    /// Refuses a board that is not rooms with walls between them and a pillar at each corner.
    fn check_lines(&self, maze: &Maze, bordered: &BorderedGrid, board: &Grid) -> Result<()> {
        let refuse = |why: String| {
            let hint = "write blocks, csv, json, movingai or image, which hold any board";
            Err(Error::unsupported(format!("the {} format {why}", self.format), hint))
        };
        for pos in board.positions() {
            let framed = bordered.place(pos);
            match (framed.row % 2, framed.col % 2, bordered.grid.is_wall(framed)) {
                (1, 1, true) => return refuse(format!("would lose the wall at {pos}, which fills a room")),
                (0, 0, false) => {
                    return refuse(format!("would put a wall at {pos}, which is an open pillar"));
                }
                _ => {}
            }
        }
        let mut doors = bordered.doors.iter().zip([maze.start(), maze.goal()]);
        let is_pillar = |pos: Pos| (pos.row % 2, pos.col % 2) == (0, 0);
        if let Some((_, end)) = doors.find(|(door, _)| door.is_some_and(|door| is_pillar(door.pos))) {
            return refuse(format!("would put a pillar in the door beside {end}"));
        }
        if [bordered.grid.width(), bordered.grid.height()].iter().any(|&side| side < 3 || side % 2 == 0) {
            let corner = Pos::new(board.height() - 1, board.width() - 1);
            return refuse(format!("needs whole rooms, and the board ends within one, at {corner}"));
        }
        Ok(())
    }

    /// The marks that the maze came with, and more if it would be read back with other ends.
    fn marks(&self, maze: &Maze, bordered: &BorderedGrid, notes: &mut Vec<Note>) -> MarkedEnds {
        let holds_marks = self.format.holds_marks();
        let writable = |start: Option<Pos>, goals: &[Pos]| {
            let place =
                |pos| Some(bordered.place(pos)).filter(|&pos| holds_marks && bordered.grid.is_floor(pos));
            let start = start.and_then(place);
            let goals = goals.iter().filter_map(|&goal| place(goal)).filter(|&goal| Some(goal) != start);
            MarkedEnds { start, goals: goals.collect() }
        };
        let ends = [maze.start(), maze.goal()].map(|end| bordered.place(end));
        let ends_read_back = |marks: &MarkedEnds| {
            let maze = Maze::adopt(bordered.grid.clone(), marks.clone());
            [maze.start(), maze.goal()]
        };

        let own = &maze.marks;
        let goals = if own.goals.is_empty() { &[maze.goal()] } else { &own.goals[..] };
        let full = writable(Some(maze.start()), goals);
        // If the start is also a goal, only the goal is marked, and a reader may still choose that start.
        let choices = [writable(own.start, &own.goals), full.clone(), writable(None, goals)];
        let hint = if holds_marks {
            "put `start` and `goal` on two different open cells"
        } else {
            "write blocks, posts, box, csv, json or rooms to keep marks, or give `start` and `goal` when reading"
        };
        // A route is hard to read without its ends, so with one the maze's own marks are not enough.
        let mut choices = choices.into_iter().skip(self.solution.into());
        let Some(marks) = choices.find(|marks| ends_read_back(marks) == ends) else {
            let ([start, goal], [new_start, new_goal]) = (ends, ends_read_back(&full));
            let instead = format!("the {} file runs from {new_start} to {new_goal}", self.format);
            let message = format!("the ends {start} and {goal} are not kept: {instead}");
            notes.push(NoteKind::Ignored.note(message, hint));
            return full;
        };
        if own.goals.len() > marks.goals.len().max(1) {
            let message = format!("not all of the {} goals are kept", own.goals.len());
            notes.push(NoteKind::Ignored.note(message, hint));
        }
        marks
    }
}
