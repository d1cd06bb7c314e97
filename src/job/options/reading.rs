//! The options that say how to read a maze file.

use super::declaration::{options, switch, value};
use super::files::{GivenFile, NameOrFile};
use super::needs::{MAZES, Need, need};
use crate::format::{InputFormat, MazeFormat};
use crate::grid::BitOrder;
use crate::job::Command::{self, Animate, Convert, Info, Montage, Render};
use crate::job::output::Format;
use crate::level::TileColors;
use crate::maze::Costs;
use crate::named::FromText;

/// The commands that take a maze file.
const READERS: &[Command] = &[Render, Animate, Montage, Convert, Info];

options! {
    ReadingOptions in reading, "Reading levels", READERS;
    /// Read this format, whatever the content looks like
    format: Option<InputFormat> = value("NAME").only(MAZES).everyday(&[Convert]).needs(&[FILE_OR_MASK]),
    /// Swap wall and floor in FILE, or inside and outside in a mask
    invert: bool = switch().only(MAZES).needs(&[FILE_OR_SHAPE]),
    /// The walls of a game level, such as '#TW' or 1,2,17; the rest is floor
    wall_tiles: Option<String> = value("LIST").only(MAZES).everyday(&[Convert]).needs(&[FILE_OR_MASK]),
    /// The symbols of a game level that are the start
    start_tiles: Option<String> = value("LIST").needs(&[FILE]),
    /// The symbols of a game level that are goals
    goal_tiles: Option<String> = value("LIST").needs(&[FILE]),
    /// What a level's symbols mean; so_long, pacman, sokoban, frozenlake, roguelike, micromouse or a TOML file
    legend: Option<NameOrFile> = value("NAME").everyday(&[Convert, Info]).needs(&[FILE]),
    /// The cost of entering each kind of tile; such as '~=5,T=3', or values for each cell's own number
    costs: Option<Costs> = value("LIST").everyday(&[Info]).needs(&[FILE]),
    /// The colour of each kind of tile, such as '~=skyblue,k=gold', or auto
    colors: Option<TileColors> = value("LIST").needs(&[FILE]),
    /// A sheet of tiles to draw a level's numbers with
    tileset: Option<GivenFile> = value("IMAGE").needs(&[FILE]),
    /// The side of a tile in that sheet
    tile_size: Option<u32> = value("PX").needs(&[FILE, TILESET]),
    /// The layer of a Tiled or LDtk map whose tiles are walls
    layer: Option<String> = value("NAME").needs(&[FILE]),
    /// A layer of such a map, or a group of layers, to leave out of the picture
    hide_layer: Vec<String> = value("NAME").needs(&[FILE]),
    /// The level to take from a file of several, from 1 [default: all for render, else the first]
    pick: Option<usize> = value("N").needs(&[FILE]),
    /// Whether a bitboard's first cell is its highest bit or its lowest [default: big]
    bit_order: Option<BitOrder> = value("END").needs(&[BITBOARD]),
}

const FILE: Need =
    need("is for the tiles of a maze file, and this maze is generated", "give `input`", |run| {
        run.is_from_file()
    });
const FILE_OR_MASK: Need = need("is for reading a maze file or a mask", "give one", |run| {
    run.is_from_file() || run.options.shape.mask.is_some() || run.options.shape.reveal.is_some()
});
const FILE_OR_SHAPE: Need = need("is for a maze file or a mask", "give one", |run| {
    run.is_from_file() || run.options.has_mask() || run.options.hides_figure()
});
const TILESET: Need =
    need("is the size of a sheet's tiles", "give `tileset`", |run| run.options.reading.tileset.is_some());
const BITBOARD: Need = need("is for bitboards", "read or write one", |run| {
    run.is_from_file() || run.format == Format::Maze(MazeFormat::Bitboard)
});

impl FromText for Costs {}
impl FromText for TileColors {}
