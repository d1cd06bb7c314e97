//! From a file to a maze: checking a reader's choices against the content, and giving it a meaning.

use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use super::content::{FileContent, Source};
use super::detect::detect_binary;
use super::maze_format::{Family, InputFormat};
use super::meaning::{Rules, interpret};
use super::reader::Reader;
use super::source::{check_length, extension, read_stream};
use super::table::Table;
use super::text::{Excerpt, decode};
use super::walls::micromouse;
use crate::error::{Error, Note, NoteKind, Result};
use crate::limits::FILE_BYTES;
use crate::maze::{Costs, Maze};

impl Reader {
    /// Reads a file's bytes. It opens no other file, so a Tiled map needs [`open`](Self::open).
    ///
    /// # Errors
    /// If they are no maze, or too large a one, or a setting does not suit their format. A fault
    /// in text has a [`position`](Error::position).
    pub fn parse(&self, bytes: &[u8]) -> Result<Maze> {
        check_length(bytes.len() as u64, FILE_BYTES)?;
        self.load(bytes, None)
    }

    /// Reads a stream to its end.
    ///
    /// # Errors
    /// If it cannot be read or runs past 512 MiB, and as [`parse`](Self::parse).
    pub fn read(&self, source: impl io::Read) -> Result<Maze> {
        self.parse(&read_stream(source, FILE_BYTES)?)
    }

    /// Reads the file at a path. Its extension may tell a game, and a Tiled map opens the tilesets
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
        check_length(bytes.len() as u64, FILE_BYTES)?;
        self.load(bytes, Some(path))
    }

    /// The other files that reading a path would open: a Tiled map's tilesets and images.
    pub fn files_named_by(&self, path: impl AsRef<Path>) -> Vec<PathBuf> {
        let is_named_so = ["tmx", "xml"].contains(&&*extension(Some(path.as_ref())));
        match self.format == Some(InputFormat::Tmx) || is_named_so {
            #[cfg(feature = "tmx")]
            true => super::table::tmx::files_named_by(&*self.files, path.as_ref()),
            _ => Vec::new(),
        }
    }

    fn load(&self, bytes: &[u8], path: Option<&Path>) -> Result<Maze> {
        self.rules.check()?;
        let mut notes = Vec::new();
        let binary = self.format.or_else(|| detect_binary(bytes)).filter(|&format| format.is_binary());
        let text = if binary.is_some() { "".into() } else { decode(bytes)? };
        let source = Source { bytes, text: Excerpt::new(&text), path };
        let (format, content) = match binary {
            Some(format) => self.read_as(format, source, &mut notes)?,
            None => self.read_text(source, &mut notes)?,
        };
        self.check_settings(format, &content)?;
        let maze = self.build(content, source, &mut notes)?;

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
    fn check_settings(&self, format: InputFormat, content: &FileContent) -> Result<()> {
        let refuse = |setting: &str, why: &str| {
            Err(Error::unsupported(format!("the {format} format {why}"), format!("drop `{setting}`")))
        };
        let (rules, is_map) = (&self.rules, format == InputFormat::Tmx);
        match (content, rules.table_setting()) {
            (FileContent::Board(_) | FileContent::Maze(_), Some(setting)) => refuse(setting, "has no tiles"),
            (FileContent::Maze(_), _) if rules.colors.is_some() => refuse("colors", "has no tiles"),
            (FileContent::Maze(_), _) if rules.legend.is_some() => refuse("legend", "has no tiles"),
            _ if rules.invert && format.family() != Family::Values => refuse("invert", "cannot be inverted"),
            _ if self.layer.is_some() && !is_map => refuse("layer", "has no layers"),
            _ if rules.tileset.is_some() && is_map => refuse("tileset", "brings its own tiles"),
            _ => Ok(()),
        }
    }

    /// Gives a file's content its meaning, and finds the ends that it does not mark.
    fn build(&self, content: FileContent, source: Source, notes: &mut Vec<Note>) -> Result<Maze> {
        let (rules, extension) = (&self.rules, extension(source.path));
        let (mut board, tiles) = match content {
            FileContent::Maze(maze) => return Ok(*maze),
            FileContent::Table(table) => {
                let (board, tiles) = interpret(table, source.text, rules, &extension, notes)?;
                (board, Some(tiles))
            }
            // Colours and costs apply to such a board by the characters that `blocks` writes it with.
            FileContent::Board(board)
                if rules.colors.is_some() || rules.costs.is_some() || rules.legend.is_some() =>
            {
                let rules = Rules { invert: false, walls: Some("#".into()), ..rules.clone() };
                let (_, tiles) =
                    interpret(Table::of_board(&board)?, source.text, &rules, "", &mut Vec::new())?;
                (board, Some(tiles))
            }
            FileContent::Board(board) => (board, None),
        };
        if rules.has_legend("micromouse") {
            micromouse::mark_contest_ends(&mut board)?;
        }
        let maze = Maze::adopt(board.grid, board.marks);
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
