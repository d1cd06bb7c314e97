//! The choices for reading maze files.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use super::legend::Legend;
#[cfg(feature = "tmx")]
use super::map::SheetCache;
use super::maze_format::{InputFormat, MazeFormat};
use super::meaning::Rules;
use crate::files::{Disk, Files};
use crate::grid::BitOrder;
use crate::level::{TileColors, Tileset};
use crate::maze::Costs;

/// Reads maze files. The format is found from the content, and whatever had to be skipped or
/// guessed is in [`Maze::notes`](crate::Maze::notes). A reader and its clones decode a map's images once.
///
/// ```
/// use mazeink::{Pos, Reader};
///
/// let maze = Reader::new().wall_tiles("7,9").parse(b"S,7,0\n3,9,G\n0,0,0\n")?;
/// assert_eq!((maze.goal(), maze.path().len()), (Pos::new(1, 2), 5));
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Reader {
    pub(super) files: Arc<dyn Files>,
    pub(super) format: Option<InputFormat>,
    pub(super) rules: Rules,
    pub(super) layer: Option<String>,
    pub(super) hidden_layers: Vec<String>,
    pub(super) pick: Option<usize>,
    pub(super) cells: Option<(usize, usize)>,
    pub(super) bit_order: BitOrder,
    #[cfg(feature = "tmx")]
    pub(super) sheets: SheetCache,
}

// A reader only reads its files, so a panic cannot leave them half changed.
impl UnwindSafe for Reader {}
impl RefUnwindSafe for Reader {}

impl Default for Reader {
    fn default() -> Self {
        Self {
            files: Arc::new(Disk::default()),
            format: None,
            rules: Rules::default(),
            layer: None,
            hidden_layers: Vec::new(),
            pick: None,
            cells: None,
            bit_order: BitOrder::default(),
            #[cfg(feature = "tmx")]
            sheets: SheetCache::default(),
        }
    }
}

impl Reader {
    /// A reader of every format.
    pub fn new() -> Self {
        Self::default()
    }

    /// Where [`open`](Self::open) finds a file, and a map its tilesets and images: the disk unless told.
    pub fn files(self, files: Arc<dyn Files>) -> Self {
        Self { files, ..self }
    }

    /// Reads this format, whatever the content looks like.
    pub fn format(self, format: MazeFormat) -> Self {
        self.input_format(format.into())
    }

    /// As [`format`](Self::format), for the formats that are only read too.
    pub fn input_format(self, format: InputFormat) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Whether to swap wall and floor. Marks and transparent pixels stay floor.
    pub fn invert(self, invert: bool) -> Self {
        Self { rules: Rules { invert, ..self.rules }, ..self }
    }

    /// The walls of a game level: characters such as `#TW`, or a list of characters and numbers
    /// such as `1,2,17`. The rest is floor. It applies to every table of tiles.
    pub fn wall_tiles(self, tiles: &str) -> Self {
        Self { rules: Rules { walls: Some(tiles.into()), ..self.rules }, ..self }
    }

    /// The symbols that mark the start in place of `S`, listed as for [`wall_tiles`](Self::wall_tiles).
    pub fn start_tiles(self, tiles: &str) -> Self {
        Self { rules: Rules { starts: Some(tiles.into()), ..self.rules }, ..self }
    }

    /// The symbols that mark a goal in place of `E`, `G` and `F`. The nearest goal counts.
    pub fn goal_tiles(self, tiles: &str) -> Self {
        Self { rules: Rules { goals: Some(tiles.into()), ..self.rules }, ..self }
    }

    /// The cost of entering each tile. A symbol with a finite cost is floor.
    pub fn costs(self, costs: Costs) -> Self {
        Self { rules: Rules { costs: Some(costs), ..self.rules }, ..self }
    }

    /// Whether a symbol with no known meaning, or a map's missing image, is an error. Otherwise
    /// such a symbol is drawn in a colour of its own, with a note.
    pub fn strict(self, strict: bool) -> Self {
        Self { rules: Rules { strict, ..self.rules }, ..self }
    }

    /// The level to read from a file that holds several, counted from 1.
    pub fn pick(self, level: usize) -> Self {
        Self { pick: Some(level), ..self }
    }

    /// The meaning and the look of the symbols. Those that the legend leaves out are unknown.
    pub fn legend(self, legend: Legend) -> Self {
        Self { rules: Rules { legend: Some(legend), ..self.rules }, ..self }
    }

    /// Colours for the symbols, which win over a legend's.
    pub fn colors(self, colors: TileColors) -> Self {
        Self { rules: Rules { colors: Some(colors), ..self.rules }, ..self }
    }

    /// The sheet of tiles that the level's numbers are drawn with.
    pub fn tileset(self, tileset: Tileset) -> Self {
        Self { rules: Rules { tileset: Some(tileset), ..self.rules }, ..self }
    }

    /// Leaves a map's layer, or its group of layers, out of the picture. Call it once for each.
    pub fn hide_layer(mut self, name: &str) -> Self {
        self.hidden_layers.push(name.into());
        self
    }

    /// The layer of a map whose tiles are walls.
    pub fn layer(self, name: &str) -> Self {
        Self { layer: Some(name.into()), ..self }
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
}
