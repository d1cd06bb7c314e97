//! From a maze to a file.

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
#[derive(Clone, Debug)]
#[must_use]
pub struct Writer {
    format: MazeFormat,
    border: Border,
    bit_order: BitOrder,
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

    /// The outer wall to write. Underscores, posts and box always have one; it is sealed unless this
    /// is [`Border::Open`], though a board's own gaps stay.
    pub fn border(self, border: Border) -> Self {
        Self { border, ..self }
    }

    /// Which end of a bitboard holds the first cell.
    pub fn bit_order(self, bit_order: BitOrder) -> Self {
        Self { bit_order, ..self }
    }

    /// Whether to show the route: with `*` in blocks, posts, box, CSV and JSON, and as the `path` of
    /// a rooms file.
    pub fn solution(self, solution: bool) -> Self {
        Self { solution, ..self }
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
        if self.format == MazeFormat::Rooms && (self.border == Border::None || maze.rooms().is_some()) {
            if self.border != Border::None {
                let hint = "drop `border`, and give it when drawing";
                return Err(Error::unsupported("a shaped maze is saved without its border", hint));
            }
            return Ok(Encoded { bytes: rooms::write(maze, &route), notes });
        }
        let grid = maze.grid().ok_or_else(|| {
            Error::unsupported(
                format!("only a plain square maze can be written as {}", self.format),
                "write a hex, triangle, polar, woven or masked maze as rooms, or draw it",
            )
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
            return Err(Error::unsupported(
                format!("the {} format has no way to show a route", self.format),
                "write blocks, posts, box, csv, json or rooms, or drop `solution`",
            ));
        }
        let moves = maze.path();
        if moves.is_empty() && maze.start() != maze.goal() {
            let why = maze.no_route();
            return Err(Error::new(
                ErrorKind::NoRoute,
                format!("there is no solution: {}", why.message()),
                why.hint(),
            ));
        }
        Ok(std::iter::once(maze.start()).chain(moves).collect())
    }

    fn bordered(&self, maze: &Maze, grid: &Grid) -> Result<BorderedGrid> {
        let bordered = if InputFormat::from(self.format).family() == Family::Lines {
            let border = if self.border == Border::Open { Border::Open } else { Border::Closed };
            // With rooms at odd places the rim is the outer wall, however many gaps it has.
            let bordered = BorderedGrid::new(
                &Maze { walled: maze.walled || maze.odd_rooms, ..maze.clone() },
                grid,
                border,
            );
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
        let ends = [maze.start(), maze.goal()];
        let reloaded = |marks: &MarkedEnds| {
            let maze = Maze::adopt(bordered.grid.clone(), marks.clone());
            [maze.start(), maze.goal()]
        };
        let keeps_ends = |marks: &MarkedEnds| reloaded(marks) == ends.map(|end| bordered.place(end));

        let own = &maze.marks;
        let goals = if own.goals.is_empty() { &ends[1..] } else { &own.goals };
        let full = writable(Some(ends[0]), goals);
        // One cell cannot show two marks, but the other end may fall on it unasked.
        let choices = [writable(own.start, &own.goals), full.clone(), writable(None, goals)];
        let hint = match holds_marks {
            true => "put `start` and `goal` on two different open cells",
            false => {
                "write blocks, posts, box, csv, json or rooms to keep marks, or give `start` and `goal` when reading"
            }
        };
        // A route is hard to read without its ends.
        let Some(marks) = choices.into_iter().skip(self.solution.into()).find(keeps_ends) else {
            let ([start, goal], [new_start, new_goal]) =
                (ends.map(|end| bordered.place(end)), reloaded(&full));
            notes.push(NoteKind::Ignored.note(
                format!(
                    "the ends {start} and {goal} are not kept: the {} file runs from {new_start} to {new_goal}",
                    self.format
                ),
                hint,
            ));
            return full;
        };
        if own.goals.len() > marks.goals.len().max(1) {
            notes.push(
                NoteKind::Ignored.note(format!("not all of the {} goals are kept", own.goals.len()), hint),
            );
        }
        marks
    }
}
