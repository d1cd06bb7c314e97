//! From a file to a maze.

use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use super::detect::{detect, detect_binary};
use super::legend::Legend;
use super::lines::{boxes, image, posts, underscores};
use super::marked_grid::MarkedGrid;
use super::maze_format::{Family, InputFormat, MazeFormat};
use super::meaning::{Rules, interpret};
use super::source::{check_length, read_path, read_stream};
use super::table::header::Header;
use super::table::json::JsonDocument;
#[cfg(feature = "tmx")]
use super::table::tmx;
use super::table::{Table, blocks, delimited, json, literal, movingai, npy, pgm, sokoban};
use super::text::{Excerpt, decode};
use super::walls::{hex, micromouse, pyamaze};
use super::{bitboard, rooms};
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::BitOrder;
use crate::level::{MapLayer, TileColors, Tiles, Tileset};
use crate::limits::FILE_BYTES;
use crate::maze::{Costs, Maze};

/// Reads maze files. The format is found from the content, and whatever had to be skipped or
/// guessed is in [`Maze::notes`]. A reader and its clones decode a Tiled map's images once.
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
    format: Option<InputFormat>,
    rules: Rules,
    layer: Option<String>,
    cells: Option<(usize, usize)>,
    bit_order: BitOrder,
    #[cfg(feature = "tmx")]
    sheets: tmx::SheetCache,
}

/// What a file holds, as its format's reader gives it.
enum FileContent<'a> {
    /// Symbols that still need a meaning, and the game that they are known to belong to.
    Table(Table<'a>, Option<Legend>),
    /// The symbols of a Tiled map, the layers that draw it, and the width of a tile.
    #[cfg_attr(not(feature = "tmx"), expect(dead_code))]
    Map(Table<'a>, Vec<MapLayer>, u32),
    Board(MarkedGrid),
    Maze(Box<Maze>),
}

impl Reader {
    /// A reader of every format.
    pub fn new() -> Self {
        Self::default()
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

    /// The meaning and the look of every symbol. One that the legend does not list is an error.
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

    /// The layer of a Tiled map whose tiles are walls.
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
        self.parse(&read_stream(source, 0, FILE_BYTES)?)
    }

    /// Reads the file at a path. Its extension may tell a game, and a Tiled map opens the tilesets
    /// and images that it names.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Maze> {
        self.load(&read_path(path.as_ref(), FILE_BYTES)?, Some(path.as_ref()))
    }

    /// The other files that reading a path would open: a Tiled map's tilesets and images.
    pub fn files_named_by(&self, path: impl AsRef<Path>) -> Vec<PathBuf> {
        match self.format == Some(InputFormat::Tmx)
            || ["tmx", "xml"].contains(&&*extension(Some(path.as_ref())))
        {
            #[cfg(feature = "tmx")]
            true => tmx::files_named_by(path.as_ref()),
            _ => Vec::new(),
        }
    }

    fn load(&self, bytes: &[u8], path: Option<&Path>) -> Result<Maze> {
        self.rules.check()?;
        let mut notes = Vec::new();
        let binary = self.format.or_else(|| detect_binary(bytes)).filter(|&format| format.is_binary());
        let text = if binary.is_some() { "".into() } else { decode(bytes)? };
        let file = Excerpt::new(&text);
        let (format, content) = match binary {
            Some(format) => (format, self.read_binary(format, bytes, &mut notes)?),
            None => self.read_text(file, path, &mut notes)?,
        };
        self.check_settings(format, &content)?;
        let maze = self.build(content, file, &extension(path), &mut notes)?;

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
        let maze = Maze { notes, ..maze };
        match self.rules.costs.clone().or(has_costs.then(Costs::default)) {
            Some(costs) => maze.with_costs(&costs),
            None => Ok(maze),
        }
    }

    fn read_binary(
        &self,
        format: InputFormat,
        bytes: &[u8],
        notes: &mut Vec<Note>,
    ) -> Result<FileContent<'static>> {
        Ok(match format {
            InputFormat::Npy => FileContent::Table(npy::read(bytes)?, None),
            InputFormat::Pgm => FileContent::Table(pgm::read(bytes)?, None),
            InputFormat::Maz => FileContent::Board(micromouse::read_maz(bytes)?),
            _ => FileContent::Board(MarkedGrid::unmarked(image::read(
                bytes,
                self.format,
                self.rules.invert,
                self.cells,
                notes,
            )?)),
        })
    }

    fn read_text<'a>(
        &self,
        file: Excerpt<'a>,
        path: Option<&Path>,
        notes: &mut Vec<Note>,
    ) -> Result<(InputFormat, FileContent<'a>)> {
        let rules = &self.rules;
        let is_level = rules.table_setting().is_some();
        // In a game level, a row of tildes is water.
        let has_tiles = is_level || rules.costs.is_some() || rules.colors.is_some();
        let text = file.unfenced(if has_tiles { &["```"] } else { &["```", "~~~"] }, notes);
        if let Some(level) = self.sokoban_level(text, path) {
            let game = (!is_level).then(|| "sokoban".parse()).transpose()?;
            return Ok((InputFormat::Blocks, FileContent::Table(sokoban::read(text, level, notes)?, game)));
        }
        let format_of = |text| self.format.unwrap_or_else(|| detect(text, self.cells.is_some(), is_level));
        let read_rows = |format, text, notes: &mut Vec<Note>| match format {
            InputFormat::Csv => delimited::read(text, has_tiles, notes),
            _ => {
                let names = |character| rules.names(character);
                let hints =
                    blocks::Hints { names: is_level.then_some(&names), keeps_spaces: self.format.is_some() };
                blocks::read(text, hints, notes)
            }
        };
        if let Some((header, below)) = Header::split(text)
            && let format @ (InputFormat::Blocks | InputFormat::Csv) = format_of(below)
        {
            let mut table = read_rows(format, below, notes)?;
            header.apply(&mut table, notes)?;
            return Ok((format, FileContent::Table(table, None)));
        }

        let format = format_of(text);
        let content = match format {
            InputFormat::Json | InputFormat::Rooms => return self.read_json(text, notes),
            InputFormat::MovingAi => FileContent::Table(movingai::read(text, notes)?, None),
            InputFormat::Literal => FileContent::Table(literal::read(text, notes)?, None),
            InputFormat::Tmx => self.read_map(text, path, notes)?,
            InputFormat::Underscores => FileContent::Board(underscores::read(text, notes)?),
            InputFormat::Posts => FileContent::Board(posts::read(text, notes)?),
            InputFormat::Box => FileContent::Board(boxes::read(text, notes)?),
            InputFormat::Hex => FileContent::Board(hex::read(text, notes)?),
            InputFormat::Num => FileContent::Board(micromouse::read_num(text, notes)?),
            InputFormat::Pyamaze => FileContent::Board(pyamaze::read(text, notes)?),
            InputFormat::Bitboard => {
                let grid = bitboard::read(text, self.cells, self.bit_order, notes)?;
                FileContent::Board(MarkedGrid::unmarked(if rules.invert { grid.not(()) } else { grid }))
            }
            _ => FileContent::Table(read_rows(format, text, notes)?, None),
        };
        Ok((format, content))
    }

    /// The lines of the first level, if the legend, the extension or the content says Sokoban.
    fn sokoban_level<'a>(&self, text: Excerpt<'a>, path: Option<&Path>) -> Option<Excerpt<'a>> {
        let is_named = self.rules.legend.as_ref().and_then(Legend::name) == Some("sokoban");
        let is_open = self.rules.table_setting().is_none() && !self.rules.invert;
        let is_known = is_named || ["xsb", "sok"].contains(&&*extension(path));
        let may_be = (is_named || is_open) && self.format.is_none_or(|format| format == InputFormat::Blocks);
        may_be.then(|| sokoban::first_level(text, is_known)).flatten()
    }

    /// Reads JSON, or else the literal that only looked like it.
    fn read_json<'a>(
        &self,
        text: Excerpt<'a>,
        notes: &mut Vec<Note>,
    ) -> Result<(InputFormat, FileContent<'a>)> {
        let mut own_notes = Vec::new();
        let document = match JsonDocument::parse(text, &mut own_notes) {
            Ok(document) => document,
            Err(error) if self.format.is_some() => return Err(error),
            Err(error) => {
                let is_source = text.filled().take(64).any(|line| literal::assigns(line.text));
                // A JSON object that is broken after its rows would lose its other keys.
                let is_object = text.text.contains("\":");
                return match is_source || (!is_object && literal::is_unbroken(text)) {
                    true => Ok((InputFormat::Literal, FileContent::Table(literal::read(text, notes)?, None))),
                    false => Err(error),
                };
            }
        };
        notes.append(&mut own_notes);
        Ok(match self.format.map_or(rooms::is_rooms(&document), |format| format == InputFormat::Rooms) {
            true => (InputFormat::Rooms, FileContent::Maze(Box::new(rooms::read(&document)?))),
            false => (InputFormat::Json, FileContent::Table(json::read(&document, notes)?, None)),
        })
    }

    #[cfg(feature = "tmx")]
    fn read_map(
        &self,
        text: Excerpt,
        path: Option<&Path>,
        notes: &mut Vec<Note>,
    ) -> Result<FileContent<'static>> {
        let map = tmx::read(
            text.text,
            path,
            self.layer.as_deref(),
            self.rules.walls.is_some(),
            &self.sheets,
            notes,
        )?;
        Ok(FileContent::Map(map.table, map.layers, map.cell))
    }

    #[cfg(not(feature = "tmx"))]
    fn read_map(&self, _: Excerpt, _: Option<&Path>, _: &mut Vec<Note>) -> Result<FileContent<'static>> {
        Err(Error::unsupported("this build does not read Tiled maps", "turn on the crate's tmx feature"))
    }

    fn check_settings(&self, format: InputFormat, content: &FileContent) -> Result<()> {
        let rules = &self.rules;
        let (is_table, is_saved) =
            (matches!(content, FileContent::Table(..) | FileContent::Map(..)), format == InputFormat::Rooms);
        let conflicts = [
            (rules.table_setting().filter(|_| !is_table), "has no tiles"),
            ((is_saved && rules.colors.is_some()).then_some("colors"), "has no tiles"),
            ((is_saved && rules.legend.is_some()).then_some("legend"), "has no tiles"),
            ((rules.invert && format.family() != Family::Values).then_some("invert"), "cannot be inverted"),
            ((self.layer.is_some() && format != InputFormat::Tmx).then_some("layer"), "has no layers"),
            (
                (rules.tileset.is_some() && format == InputFormat::Tmx).then_some("tileset"),
                "brings its own tiles",
            ),
        ];
        match conflicts.into_iter().find_map(|(setting, lack)| Some((setting?, lack))) {
            Some((setting, lack)) => {
                Err(Error::unsupported(format!("the {format} format {lack}"), format!("drop `{setting}`")))
            }
            None => Ok(()),
        }
    }

    /// Gives a file's content its meaning, and finds the ends that it does not mark.
    fn build(
        &self,
        content: FileContent,
        file: Excerpt,
        extension: &str,
        notes: &mut Vec<Note>,
    ) -> Result<Maze> {
        let rules = &self.rules;
        let (mut board, tiles): (_, Option<Tiles>) = match content {
            FileContent::Maze(maze) => return Ok(*maze),
            FileContent::Table(table, game) => {
                let (board, tiles) = interpret(table, file, rules, (game, extension), notes)?;
                (board, Some(tiles))
            }
            FileContent::Map(table, layers, cell) => {
                let (board, mut tiles) = interpret(table, file, rules, (None, ""), notes)?;
                (tiles.layers, tiles.theme.cell) = (Some(layers), Some(cell));
                (board, Some(tiles))
            }
            // Colours and costs apply to such a board by the characters that `blocks` writes it with.
            FileContent::Board(board)
                if rules.colors.is_some() || rules.costs.is_some() || rules.legend.is_some() =>
            {
                let rules = Rules { invert: false, walls: Some("#".into()), ..rules.clone() };
                let (_, tiles) =
                    interpret(Table::of_board(&board)?, file, &rules, (None, ""), &mut Vec::new())?;
                (board, Some(tiles))
            }
            FileContent::Board(board) => (board, None),
        };
        if rules.legend.as_ref().and_then(Legend::name) == Some("micromouse") {
            micromouse::mark_contest_ends(&mut board)?;
        }
        let maze = Maze::adopt(board.grid, board.marks);
        let route =
            maze.grid().and_then(|grid| board.route.into_cells(grid, maze.start(), &maze.marks.goals));
        Ok(Maze { tiles: tiles.map(Arc::new), own_route: route.map(Arc::from), ..maze })
    }
}

/// A path's extension in lower case, or nothing.
fn extension(path: Option<&Path>) -> String {
    path.and_then(Path::extension).map(|it| it.to_string_lossy().to_ascii_lowercase()).unwrap_or_default()
}

/// Reads text in any format that holds its own size, as a new [`Reader`] does.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Reader::new().parse(text.as_bytes())
    }
}
