//! From a file to a maze: checking a reader's choices against the content, and giving it a meaning.

use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use super::content::{Content, Parsed, Source};
use super::detect;
use super::maze_format::{Family, InputFormat};
use super::meaning::interpret;
use super::reader::Reader;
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
        Ok(self.load_levels(bytes, None, false)?.swap_remove(0))
    }

    /// Reads a stream to its end.
    ///
    /// # Errors
    /// If it cannot be read or runs past 512 MiB, and as [`parse`](Self::parse).
    pub fn read(&self, source: impl io::Read) -> Result<Maze> {
        // One byte past the limit is enough for `parse` to refuse it, so an endless stream ends.
        let mut bytes = Vec::new();
        source.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
        self.parse(&bytes)
    }

    /// Reads the file at a path. Its extension may tell a game, and a map opens the tilesets
    /// and images that it names.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Maze> {
        self.parse_named(&self.file_system().read(path.as_ref(), FILE_BYTES)?, path.as_ref())
    }

    /// As [`open`](Self::open), for a file whose bytes were read already.
    ///
    /// # Errors
    /// As [`parse`](Self::parse).
    pub fn parse_named(&self, bytes: &[u8], path: &Path) -> Result<Maze> {
        Ok(self.load_levels(bytes, Some(path), false)?.swap_remove(0))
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

    /// The level that was picked, or else the first or `all` of them.
    pub(crate) fn load_levels(&self, bytes: &[u8], path: Option<&Path>, all: bool) -> Result<Vec<Maze>> {
        let hint = "use a smaller file, or a denser format such as image";
        limits::at_most(bytes.len() as u64, FILE_BYTES, "bytes", hint)?;
        self.check_lists()?;
        let mut file_notes = Vec::new();
        let binary = self.format.or_else(|| detect::of_binary(bytes)).filter(|&format| format.is_binary());
        let text = if binary.is_some() { "".into() } else { decode(bytes)? };
        let source = Source { bytes, text: Excerpt::new(&text), path };
        let levels = match binary {
            Some(format) => self.one_level(format, source),
            None => self.levels_of_text(source, &mut file_notes)?,
        };
        let (mut mazes, mut cells) = (Vec::new(), 0);
        for index in self.wanted_levels(levels.count, all, &mut file_notes)? {
            let mut notes = file_notes.clone();
            let maze = (levels.read)(index, &mut notes).and_then(|level| self.finish(level, source, notes));
            let maze = match maze {
                Err(error) if levels.count > 1 => return Err(error.about(&format!("level {}", index + 1))),
                maze => maze?,
            };
            cells += (maze.width() * maze.height()) as u64;
            limits::at_most(cells, limits::CELLS, "cells in all levels", "read one at a time with `pick`")?;
            mazes.push(Maze { levels: levels.count, ..maze });
        }
        Ok(mazes)
    }

    /// The indices of the levels to read, in a file that has `count`.
    fn wanted_levels(&self, count: usize, all: bool, notes: &mut Vec<Note>) -> Result<Range<usize>> {
        limits::at_most(count as u64, limits::PACK_LEVELS, "levels in a file", "split the file")?;
        match self.pick {
            Some(pick) if (1..=count).contains(&pick) => Ok(pick - 1..pick),
            Some(pick) => {
                let message = format!("there is no level {pick}: the file has {count}");
                Err(Error::invalid(message, format!("give `pick` a number from 1 to {count}")))
            }
            None if all || count == 1 => Ok(0..count),
            None => {
                let message = format!("only the first of the file's {count} levels was read");
                notes.push(NoteKind::Ignored.note(message, "choose another with `pick`"));
                Ok(0..1)
            }
        }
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
            let message =
                format!("the file has {}x{} cells, not {width}x{height}", maze.width(), maze.height());
            return Err(Error::invalid(message, "drop `cells`: only a bitboard needs it"));
        }
        if format.family() == Family::Lines && !maze.walled {
            let message = "the outer wall has more than two gaps";
            notes.push(NoteKind::Guess.note(message, "check that the file is whole"));
        }
        let has_costs =
            maze.tiles.iter().flat_map(|tiles| &tiles.types).any(|meaning| meaning.cost.is_some());
        let maze = Maze { notes, numbers_rooms: format == InputFormat::Pyamaze, ..maze };
        // The symbols already hold the costs that a legend or their own numbers give them.
        let listed = self.costs.clone().filter(|costs| !costs.takes_values());
        match listed.or((has_costs || self.takes_values()).then(Costs::default)) {
            Some(costs) => maze.with_costs(&costs),
            None => Ok(maze),
        }
    }

    /// Refuses a setting that the file's format has no use for.
    fn check_settings(&self, format: InputFormat, content: &Content) -> Result<()> {
        let refuse = |setting: &str, why: &str| {
            Err(Error::unsupported(format!("the {format} format {why}"), format!("drop `{setting}`")))
        };
        match (content, self.table_setting()) {
            (Content::Board(_) | Content::Maze(_), Some(setting)) => refuse(setting, "has no tiles"),
            (Content::Maze(_), _) if self.colors.is_some() => refuse("colors", "has no tiles"),
            (Content::Maze(_), _) if self.legend.is_some() => refuse("legend", "has no tiles"),
            _ if self.invert && format.family() != Family::Values => refuse("invert", "cannot be inverted"),
            _ if self.layer.is_some() && !format.is_map() => refuse("layer", "has no layers"),
            _ if !self.hidden_layers.is_empty() && !format.is_map() => refuse("hide_layer", "has no layers"),
            _ if self.tileset.is_some() && format.is_map() => refuse("tileset", "brings its own tiles"),
            _ => Ok(()),
        }
    }

    /// Gives a file's content its meaning, and finds the ends that it does not mark.
    fn build(&self, content: Content, source: Source, notes: &mut Vec<Note>) -> Result<Maze> {
        let (mut board, tiles) = match content {
            Content::Maze(maze) => return Ok(*maze),
            Content::Table(table) => {
                let (board, tiles) = interpret(*table, source.text, self, &source.extension(), notes)?;
                (board, Some(tiles))
            }
            // Colours and costs apply to such a board by the characters that `blocks` writes it with.
            Content::Board(board)
                if self.colors.is_some() || self.costs.is_some() || self.legend.is_some() =>
            {
                let reader = self.clone().invert(false).wall_tiles("#");
                let (_, tiles) =
                    interpret(Table::of_board(&board)?, source.text, &reader, "", &mut Vec::new())?;
                (board, Some(tiles))
            }
            Content::Board(board) => (board, None),
        };
        if self.has_legend("micromouse") {
            micromouse::mark_contest_ends(&mut board)?;
        }
        let mut maze = Maze::adopt(board.grid, board.marks);
        // An unknown symbol in the outer wall may be a door or a ladder, so an end there is only a guess.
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
