//! From a file to a maze: checking a reader's choices against the content, and giving it a meaning.

use std::io;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use super::content::{Content, Parsed, Source, Unread};
use super::detect;
use super::maze_format::{Family, InputFormat};
use super::meaning::{Rules, interpret};
use super::reader::Reader;
use super::source::{check_length, extension, read_stream};
use super::table::Table;
use super::text::{Excerpt, decode};
use super::walls::micromouse;
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::Directions;
use crate::limits::{self, FILE_BYTES};
use crate::maze::{Costs, Maze};

impl Reader {
    /// Reads a file's bytes. It opens no other file, so a map with images needs [`open`](Self::open).
    /// Of several levels, it reads the first or the one that was [picked](Self::pick).
    ///
    /// # Errors
    /// If they are no maze, or too large a one, or a setting does not suit their format. A fault
    /// in text has a [`position`](Error::position).
    pub fn parse(&self, bytes: &[u8]) -> Result<Maze> {
        self.load(bytes, None)
    }

    /// Reads a stream to its end.
    ///
    /// # Errors
    /// If it cannot be read or runs past 512 MiB, and as [`parse`](Self::parse).
    pub fn read(&self, source: impl io::Read) -> Result<Maze> {
        self.parse(&read_stream(source, FILE_BYTES)?)
    }

    /// Reads the file at a path. Its extension may tell a game, and a map opens the tilesets
    /// and images that it names.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Maze> {
        self.parse_named(&self.files.read(path.as_ref(), FILE_BYTES)?, path.as_ref())
    }

    /// As [`open`](Self::open), for a file whose bytes were read already.
    ///
    /// # Errors
    /// As [`parse`](Self::parse).
    pub fn parse_named(&self, bytes: &[u8], path: &Path) -> Result<Maze> {
        self.load(bytes, Some(path))
    }

    /// Reads every level of a file, or only the one that was [picked](Self::pick). `path` is as for
    /// [`parse_named`](Self::parse_named).
    ///
    /// ```
    /// let pack = b"; 1\n#####\n#@$.#\n#####\n\n; 2\n######\n#.$ @#\n######\n";
    /// let levels = mazeink::Reader::new().parse_pack(pack, None)?;
    /// assert_eq!((levels.len(), levels[1].width()), (2, 6));
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`parse`](Self::parse), for any of the levels.
    pub fn parse_pack(&self, bytes: &[u8], path: Option<&Path>) -> Result<Vec<Maze>> {
        self.load_levels(bytes, path, true)
    }

    fn load(&self, bytes: &[u8], path: Option<&Path>) -> Result<Maze> {
        self.load_levels(bytes, path, false).map(|mut levels| levels.swap_remove(0))
    }

    /// Finds the levels of a file, and hands them on with the file and the notes on it.
    fn with_levels<T>(
        &self,
        bytes: &[u8],
        path: Option<&Path>,
        take: impl for<'a> FnOnce(Vec<Unread<'a>>, Source<'a>, Vec<Note>) -> Result<T>,
    ) -> Result<T> {
        check_length(bytes.len() as u64, FILE_BYTES)?;
        self.rules.check()?;
        let mut notes = Vec::new();
        let binary = self.format.or_else(|| detect::of_binary(bytes)).filter(|&format| format.is_binary());
        let text = if binary.is_some() { "".into() } else { decode(bytes)? };
        let source = Source { bytes, text: Excerpt::new(&text), path };
        let levels = match binary {
            Some(format) => self.levels_as(format, source, &mut notes)?,
            None => self.levels_of_text(source, &mut notes)?,
        };
        limits::at_most(levels.len() as u64, limits::PACK_LEVELS, "levels in a file", "split the file")?;
        take(levels, source, notes)
    }

    /// The level that was picked, or else the first or `all` of them.
    pub(crate) fn load_levels(&self, bytes: &[u8], path: Option<&Path>, all: bool) -> Result<Vec<Maze>> {
        self.with_levels(bytes, path, |levels, source, mut file_notes| {
            let count = levels.len();
            if let Some(pick) = self.pick.filter(|pick| !(1..=count).contains(pick)) {
                let message = format!("there is no level {pick}: the file has {count}");
                return Err(Error::invalid(message, format!("give `pick` a number from 1 to {count}")));
            }
            if count > 1 && !all && self.pick.is_none() {
                let message = format!("only the first of the file's {count} levels was read");
                file_notes.push(NoteKind::Ignored.note(message, "choose another with `pick`"));
            }
            let wanted = if all && self.pick.is_none() { count } else { 1 };
            let (mut mazes, mut cells) = (Vec::new(), 0);
            for (index, read) in levels.into_iter().enumerate().skip(self.pick.unwrap_or(1) - 1).take(wanted)
            {
                let mut notes = file_notes.clone();
                let maze = read(&mut notes).and_then(|level| self.finish(level, source, notes));
                let maze = maze.map_err(|error| {
                    if count > 1 { error.about(&format!("level {}", index + 1)) } else { error }
                })?;
                cells += (maze.width() * maze.height()) as u64;
                limits::at_most(
                    cells,
                    limits::CELLS,
                    "cells in all levels",
                    "read one at a time with `pick`",
                )?;
                mazes.push(Maze { levels: count, ..maze });
            }
            Ok(mazes)
        })
    }

    /// Makes a maze of one level's content.
    fn finish(&self, (format, content): Parsed, source: Source, mut notes: Vec<Note>) -> Result<Maze> {
        self.check_settings(format, &content)?;
        let is_octile = matches!(&content, Content::Table(table) if table.is_octile);
        let mut maze = self.build(content, source, &mut notes)?;
        if is_octile {
            maze = maze.with_directions(Directions::Octile)?;
        }
        if let Some((width, height)) = self.cells.filter(|&cells| cells != (maze.width(), maze.height())) {
            return Err(Error::invalid(
                format!("the file has {}x{} cells, not {width}x{height}", maze.width(), maze.height()),
                "drop `cells`: only a bitboard needs it",
            ));
        }
        if format.family() == Family::Lines && !maze.walled {
            notes.push(
                NoteKind::Guess.note("the outer wall has more than two gaps", "check that the file is whole"),
            );
        }
        let has_costs = maze.tiles.iter().flat_map(|tiles| &tiles.types).any(|tile| tile.cost.is_some());
        let maze = Maze { notes, numbers_rooms: format == InputFormat::Pyamaze, ..maze };
        // The tiles already hold the costs that a legend or their own numbers give them.
        let listed = self.rules.costs.clone().filter(|costs| !costs.takes_values());
        match listed.or((has_costs || self.rules.takes_values()).then(Costs::default)) {
            Some(costs) => maze.with_costs(&costs),
            None => Ok(maze),
        }
    }

    /// Refuses a setting that the file's format has no use for.
    fn check_settings(&self, format: InputFormat, content: &Content) -> Result<()> {
        let refuse = |setting: &str, why: &str| {
            Err(Error::unsupported(format!("the {format} format {why}"), format!("drop `{setting}`")))
        };
        let (rules, is_map) = (&self.rules, format.is_map());
        match (content, rules.table_setting()) {
            (Content::Board(_) | Content::Maze(_), Some(setting)) => refuse(setting, "has no tiles"),
            (Content::Maze(_), _) if rules.colors.is_some() => refuse("colors", "has no tiles"),
            (Content::Maze(_), _) if rules.legend.is_some() => refuse("legend", "has no tiles"),
            _ if rules.invert && format.family() != Family::Values => refuse("invert", "cannot be inverted"),
            _ if self.layer.is_some() && !is_map => refuse("layer", "has no layers"),
            _ if !self.hidden_layers.is_empty() && !is_map => refuse("hide_layer", "has no layers"),
            _ if rules.tileset.is_some() && is_map => refuse("tileset", "brings its own tiles"),
            _ => Ok(()),
        }
    }

    /// Gives a file's content its meaning, and finds the ends that it does not mark.
    fn build(&self, content: Content, source: Source, notes: &mut Vec<Note>) -> Result<Maze> {
        let (rules, extension) = (&self.rules, extension(source.path));
        let (mut board, tiles) = match content {
            Content::Maze(maze) => return Ok(*maze),
            Content::Table(table) => {
                let (board, tiles) = interpret(*table, source.text, rules, &extension, notes)?;
                (board, Some(tiles))
            }
            // Colours and costs apply to such a board by the characters that `blocks` writes it with.
            Content::Board(board)
                if rules.colors.is_some() || rules.costs.is_some() || rules.legend.is_some() =>
            {
                let rules = Rules { invert: false, walls: Some("#".into()), ..rules.clone() };
                let (_, tiles) =
                    interpret(Table::of_board(&board)?, source.text, &rules, "", &mut Vec::new())?;
                (board, Some(tiles))
            }
            Content::Board(board) => (board, None),
        };
        if rules.has_legend("micromouse") {
            micromouse::mark_contest_ends(&mut board)?;
        }
        let mut maze = Maze::adopt(board.grid, board.marks);
        // What is unknown in the outer wall may be a door or a ladder, and is no sure end.
        let is_unknown = |node: u32| {
            tiles.as_ref().is_some_and(|tiles| tiles.types[tiles.grid.get(node as usize)].is_unknown)
        };
        maze.guessed_ends.start |= maze.marks.start.is_none() && is_unknown(maze.start);
        maze.guessed_ends.goal |= maze.marks.goals.is_empty() && is_unknown(maze.goal);
        let route =
            maze.grid().and_then(|grid| board.route.into_cells(grid, maze.start(), &maze.marks.goals));
        Ok(Maze { tiles: tiles.map(Arc::new), own_route: route.map(Arc::from), ..maze })
    }
}

/// Reads text in any format that holds its own size, as a new [`Reader`] does.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Reader::new().parse(text.as_bytes())
    }
}
