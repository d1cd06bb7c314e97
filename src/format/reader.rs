//! From a file to a maze.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use super::detect::detect;
use super::marked_grid::MarkedGrid;
use super::maze_format::MazeFormat;
use super::symbols::WallRule;
use super::text::{Excerpt, decode};
use super::{bitboard, blocks, csv, image, json, movingai, posts, underscores};
use crate::error::{Error, Note, Result};
use crate::grid::BitOrder;
use crate::limits;
use crate::maze::Maze;

/// Reads maze files. The format is found from the content, and whatever had to be skipped or
/// guessed is in [`Maze::notes`].
///
/// ```
/// use mazeink::{Pos, Reader};
///
/// let maze = Reader::new().wall_tiles("7,9").parse(b"S,7,0\n3,9,G\n0,0,0\n")?;
/// assert_eq!((maze.goal(), maze.path().len()), (Pos::new(1, 2), 5));
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    format: Option<MazeFormat>,
    invert: bool,
    wall_tiles: Option<String>,
    cells: Option<(usize, usize)>,
    bit_order: BitOrder,
}

impl Reader {
    /// A reader of every format.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this format, whatever the content looks like.
    pub fn format(self, format: MazeFormat) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Whether to swap wall and floor. Marks and transparent pixels stay floor.
    pub fn invert(self, invert: bool) -> Self {
        Self { invert, ..self }
    }

    /// The walls of a game level: characters such as `#TW`, or a list of characters and numbers
    /// such as `1,2,17`. The rest is floor. It applies to blocks, CSV, JSON and Moving AI maps.
    pub fn wall_tiles(self, tiles: &str) -> Self {
        Self { wall_tiles: Some(tiles.into()), ..self }
    }

    /// The board's size, which a bitboard needs. It also settles the scale of an image; any other
    /// file has to agree with it.
    pub fn cells(self, width: usize, height: usize) -> Self {
        Self { cells: Some((width, height)), ..self }
    }

    /// Which end of a bitboard holds the first cell.
    pub fn bit_order(self, bit_order: BitOrder) -> Self {
        Self { bit_order, ..self }
    }

    /// Reads a file's bytes.
    ///
    /// # Errors
    /// If they are no maze, or too large a one, or a setting does not suit their format. A fault
    /// in text has a [`position`](Error::position).
    pub fn parse(&self, bytes: &[u8]) -> Result<Maze> {
        check_length(bytes.len() as u64)?;
        let mut notes = Vec::new();
        let (format, MarkedGrid { grid, marks }) = self.board(bytes, &mut notes)?;
        let size = (grid.width(), grid.height());
        if let Some((width, height)) = self.cells.filter(|&cells| cells != size) {
            return Err(Error::invalid(
                format!("the file has {}x{} cells, not {width}x{height}", size.0, size.1),
                "drop `cells`: only a bitboard needs it",
            ));
        }
        if self.wall_tiles.is_some() && !self.invert && grid.count() == 0 {
            notes.push(Note::warning("none of the wall tiles is in the file", "check `wall_tiles`"));
        }
        let maze = Maze::adopt(grid, marks);
        if format.draws_lines() && !maze.walled {
            notes.push(Note::new("the outer wall has more than two gaps", "check that the file is whole"));
        }
        Ok(Maze { notes, ..maze })
    }

    /// Reads a stream to its end.
    ///
    /// # Errors
    /// If it cannot be read or runs past 512 MiB, and as [`parse`](Self::parse).
    pub fn read(&self, source: impl io::Read) -> Result<Maze> {
        self.parse(&read_limited(source, 0)?)
    }

    /// Reads the file at a path.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Maze> {
        let load = || {
            let file = File::open(&path)?;
            let length = file.metadata()?.len();
            check_length(length)?;
            read_limited(file, length as usize)
        };
        self.parse(&load().map_err(|error| error.in_file("read", path.as_ref()))?)
    }

    fn board(&self, bytes: &[u8], notes: &mut Vec<Note>) -> Result<(MazeFormat, MarkedGrid)> {
        let rule = WallRule::new(self.invert, self.wall_tiles.as_deref())?;
        let forced = self.format.or(image::is_image(bytes).then_some(MazeFormat::Image));
        let text = if forced == Some(MazeFormat::Image) { "".into() } else { decode(bytes)? };
        // In a game level, a row of tildes is water.
        let fences: &[&str] = if rule.has_tiles() { &["```"] } else { &["```", "~~~"] };
        let excerpt = Excerpt::new(&text).unfenced(fences, notes);
        let format = forced.unwrap_or_else(|| detect(excerpt, self.cells.is_some(), rule.has_tiles()));
        self.check_settings(format)?;
        let board = match format {
            MazeFormat::Blocks => blocks::read(excerpt, &rule, notes)?,
            MazeFormat::Underscores => underscores::read(excerpt, notes)?,
            MazeFormat::Posts => posts::read(excerpt, notes)?,
            MazeFormat::MovingAi => movingai::read(excerpt, &rule, notes)?,
            MazeFormat::Csv => csv::read(excerpt, &rule, notes)?,
            MazeFormat::Json => json::read(excerpt, &rule, notes)?,
            MazeFormat::Bitboard => {
                let grid = bitboard::read(excerpt, self.cells, self.bit_order, notes)?;
                MarkedGrid::unmarked(if self.invert { grid.not(()) } else { grid })
            }
            MazeFormat::Image => MarkedGrid::unmarked(image::read(bytes, self.invert, self.cells, notes)?),
        };
        Ok((format, board))
    }

    fn check_settings(&self, format: MazeFormat) -> Result<()> {
        let has_tiles =
            matches!(format, MazeFormat::Blocks | MazeFormat::MovingAi | MazeFormat::Csv | MazeFormat::Json);
        let (lack, setting) = if self.wall_tiles.is_some() && !has_tiles {
            ("has no tiles", "wall_tiles")
        } else if self.invert && format.draws_lines() {
            ("cannot be inverted", "invert")
        } else {
            return Ok(());
        };
        Err(Error::unsupported(format!("the {format} format {lack}"), format!("drop `{setting}`")))
    }
}

fn check_length(bytes: u64) -> Result<()> {
    limits::at_most(
        bytes,
        limits::FILE_BYTES,
        "bytes",
        "use a smaller file, or a denser format such as image",
    )
}

/// Reads at most one byte past the limit, so that an endless stream ends.
fn read_limited(source: impl Read, expected: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected).map_err(io::Error::from)?;
    source.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads text in any format that holds its own size, as a new [`Reader`] does.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Reader::new().parse(text.as_bytes())
    }
}
