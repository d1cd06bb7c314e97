//! The choices for reading maze files.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use derive_setters::Setters;

use super::legend::Legend;
use super::maze_format::{InputFormat, MazeFormat};
use super::symbols::SymbolList;
use crate::error::{Error, Result};
use crate::files::{Disk, Files};
use crate::grid::BitOrder;
use crate::level::{Kind, SheetCache, TileColors, Tileset};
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
#[derive(Clone, Debug, Default, Setters)]
#[setters(strip_option)]
#[must_use]
pub struct Reader {
    /// Where [`open`](Self::open) finds a file, and a map its tilesets and images: the disk unless told.
    files: Option<Arc<dyn Files>>,
    /// As [`format`](Self::format), for the formats that are only read too.
    #[setters(rename = "input_format")]
    pub(super) format: Option<InputFormat>,
    /// Whether to swap wall and floor. Marks and transparent pixels stay floor.
    pub(super) invert: bool,
    /// The cost of entering each symbol. One with a finite cost is floor.
    pub(super) costs: Option<Costs>,
    /// Whether a symbol with no known meaning, or a map's missing image, is an error. Otherwise
    /// such a symbol is drawn in a colour of its own, with a note.
    pub(super) strict: bool,
    /// The level to read from a file that holds several, counted from 1.
    pub(super) pick: Option<usize>,
    /// The meaning and the look of the symbols. Those that the legend leaves out are unknown.
    pub(super) legend: Option<Legend>,
    /// Colours for the symbols, which win over a legend's.
    pub(super) colors: Option<TileColors>,
    /// The sheet of tiles that the level's numbers are drawn with.
    pub(super) tileset: Option<Tileset>,
    /// Which end of a bitboard holds the first cell.
    pub(super) bit_order: BitOrder,
    #[setters(skip)]
    pub(super) walls: Option<SymbolList>,
    #[setters(skip)]
    pub(super) starts: Option<SymbolList>,
    #[setters(skip)]
    pub(super) goals: Option<SymbolList>,
    #[setters(skip)]
    pub(super) layer: Option<String>,
    #[setters(skip)]
    pub(super) hidden_layers: Vec<String>,
    #[setters(skip)]
    pub(super) cells: Option<(usize, usize)>,
    #[setters(skip)]
    #[cfg_attr(not(feature = "tmx"), allow(dead_code, reason = "only maps name images"))]
    pub(super) sheets: SheetCache,
}

// A reader only reads its files, so a panic cannot leave them half changed.
impl UnwindSafe for Reader {}
impl RefUnwindSafe for Reader {}

impl Reader {
    /// A reader of every format.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this format, whatever the content looks like.
    pub fn format(self, format: MazeFormat) -> Self {
        self.input_format(format.into())
    }

    /// The walls of a game level: characters such as `#TW`, or a list of characters and numbers
    /// such as `1,2,17`. The rest is floor. It applies to every table of symbols.
    pub fn wall_tiles(self, tiles: &str) -> Self {
        Self { walls: Some(tiles.into()), ..self }
    }

    /// The symbols that mark the start in place of `S`, listed as for [`wall_tiles`](Self::wall_tiles).
    pub fn start_tiles(self, tiles: &str) -> Self {
        Self { starts: Some(tiles.into()), ..self }
    }

    /// The symbols that mark a goal in place of `E`, `G` and `F`. The nearest goal counts.
    pub fn goal_tiles(self, tiles: &str) -> Self {
        Self { goals: Some(tiles.into()), ..self }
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

    pub(super) fn file_system(&self) -> Arc<dyn Files> {
        self.files.clone().unwrap_or_else(|| Arc::new(Disk::default()))
    }

    /// Each list of symbols, with the kind that it gives and the name of its setting. A symbol in two
    /// lists gets the kind of the earlier.
    pub(super) fn lists(&self) -> impl Iterator<Item = (&SymbolList, Kind, &'static str)> {
        let lists = [
            (&self.starts, Kind::Start, "start_tiles"),
            (&self.goals, Kind::Goal, "goal_tiles"),
            (&self.walls, Kind::Wall, "wall_tiles"),
        ];
        lists.into_iter().filter_map(|(list, kind, setting)| Some((list.as_ref()?, kind, setting)))
    }

    pub(super) fn check_lists(&self) -> Result<()> {
        let Some((.., setting)) = self.lists().find(|(list, ..)| list.is_empty()) else { return Ok(()) };
        let hint = format!("give `{setting}` characters such as #TW, or numbers such as 1,2,17");
        Err(Error::invalid(format!("the list of {} is empty", setting.replace('_', " ")), hint))
    }

    /// The legend, if it lists symbols.
    pub(super) fn symbol_legend(&self) -> Option<&Legend> {
        self.legend.as_ref().filter(|legend| legend.has_symbols())
    }

    /// Whether the legend is the built-in one of this name, or extends it.
    pub(super) fn has_legend(&self, name: &str) -> bool {
        self.legend.as_ref().and_then(Legend::game) == Some(name)
    }

    /// Whether the numbers in a table are its costs.
    pub(super) fn takes_values(&self) -> bool {
        self.costs.as_ref().is_some_and(Costs::takes_values)
    }

    /// A setting that only a table of symbols can use, if one is given.
    pub(super) fn table_setting(&self) -> Option<&'static str> {
        let listed = self.lists().map(|(.., setting)| setting).last();
        listed
            .or(self.symbol_legend().map(|_| "legend"))
            .or(self.tileset.as_ref().map(|_| "tileset"))
            .or(self.takes_values().then_some("costs"))
    }

    /// Whether a list or the legend names a character.
    pub(super) fn names(&self, character: char) -> bool {
        let lists_it = |legend: &Legend| legend.get(character.encode_utf8(&mut [0; 4])).is_some();
        self.lists().any(|(list, ..)| list.characters.contains(&character))
            || self.symbol_legend().is_some_and(lists_it)
    }
}
