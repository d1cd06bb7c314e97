//! The flags that say which maze. Doc comments here are the help text.

use std::path::PathBuf;

use clap::Args;
use mazeink::{
    Algorithm, BitOrder, Costs, Difficulty, Directions, End, Generator, InputFormat, MaskOutline, Shape,
    TileColors, Tiling,
};

use super::values::{LevelArg, Ramp, SizeArg, choices, parsed};

// The flags that generate a maze, with those that shape, read and solve one.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Maze")]
pub struct MazeArgs {
    /// Rooms across and down; N alone is NxN, or a polar maze's rings [default: 20x20; 6x8 in motion]
    #[arg(long, value_name = "WxH", group = "extent")]
    pub size: Option<Ramp<SizeArg>>,
    /// The size in grid cells, walls included; also the size of a bitboard FILE
    #[arg(long, value_name = "WxH", group = "extent")]
    pub cells: Option<SizeArg>,
    /// The number that fixes everything random [default: one is drawn and printed]
    #[arg(long, value_name = "N", group = "seeding")]
    pub seed: Option<u64>,
    /// The random number generator; p5 repeats a sketch that called randomSeed [default: xoshiro]
    #[arg(long, value_name = "NAME", value_parser = choices!(Generator))]
    pub rng: Option<Generator>,
    /// How the maze is carved [default: backtracker]
    #[arg(long, value_name = "NAME", value_parser = choices!(Algorithm))]
    pub algorithm: Option<Algorithm>,
    /// Knock out this many wall cells at random
    #[arg(long, value_name = "N")]
    pub clear: Option<usize>,
    /// Open this share of the dead ends into loops, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    pub braid: Option<f64>,
    /// easy, medium or hard: pick among the seed's candidates by their score
    #[arg(long, value_name = "GRADE", group = "hardness")]
    pub difficulty: Option<Ramp<Difficulty>>,
    /// How hard it is, from 1 to 10; picks a size unless given one
    #[arg(long, value_name = "N", group = "hardness")]
    pub level: Option<Ramp<LevelArg>>,
    /// Letters that the solution passes in order, with others on the wrong ways
    #[arg(long, value_name = "TEXT")]
    pub word: Option<String>,

    #[command(flatten)]
    pub shape: ShapeArgs,
    #[command(flatten)]
    pub file: FileArgs,
    #[command(flatten)]
    pub route: RouteArgs,
}

// The flags for mazes that are not plain rectangles of squares.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Shape")]
pub struct ShapeArgs {
    /// The shape of the rooms [default: square]
    #[arg(long, value_name = "NAME", value_parser = choices!(Tiling))]
    pub tiling: Option<Tiling>,
    /// How often passages cross under each other, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    pub weave: Option<f64>,
    /// Fill a built-in outline, such as heart, star or circle
    #[arg(long, value_name = "NAME", value_parser = choices!(Shape), group = "silhouette")]
    pub shape: Option<Shape>,
    /// Fill the figure in a PNG or an SVG, or the walls of a text file
    #[arg(long, value_name = "FILE", group = "silhouette")]
    pub mask: Option<PathBuf>,
    /// Fill the letters of a text
    #[arg(long, value_name = "TEXT", group = "silhouette")]
    pub mask_text: Option<String>,
    /// Whether the outer wall follows the shape's curve [default: smooth for --shape, else steps]
    #[arg(long, value_name = "KIND", value_parser = choices!(MaskOutline))]
    pub outline: Option<MaskOutline>,
}

// The flags that say how to read a file.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Input files")]
pub struct FileArgs {
    /// Read this format, whatever the content looks like
    #[arg(long, value_name = "NAME", value_parser = choices!(InputFormat))]
    pub format: Option<InputFormat>,
    /// Swap wall and floor in FILE, or inside and outside in a mask
    #[arg(long)]
    pub invert: bool,
    /// The walls of a game level, such as '#TW' or 1,2,17; the rest is floor
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub wall_tiles: Option<String>,
    /// The symbols of a game level that are the start
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub start_tiles: Option<String>,
    /// The symbols of a game level that are goals
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub goal_tiles: Option<String>,
    /// What a level's symbols mean; so_long, pacman, sokoban, frozenlake, roguelike, micromouse or a TOML file
    #[arg(long, value_name = "NAME")]
    pub legend: Option<PathBuf>,
    /// The cost of entering each kind of tile; such as '~=5,T=3', or values for each cell's own number
    #[arg(long, value_name = "LIST", value_parser = parsed::<Costs>, allow_hyphen_values = true)]
    pub costs: Option<Costs>,
    /// The colour of each kind of tile, such as '~=skyblue,k=gold', or auto
    #[arg(long, value_name = "LIST", value_parser = parsed::<TileColors>, allow_hyphen_values = true)]
    pub colors: Option<TileColors>,
    /// A sheet of tiles to draw a level's numbers with
    #[arg(long, value_name = "IMAGE")]
    pub tileset: Option<PathBuf>,
    /// The side of a tile in that sheet
    #[arg(long, value_name = "PX")]
    pub tile_size: Option<u32>,
    /// The layer of a Tiled map whose tiles are walls
    #[arg(long, value_name = "NAME")]
    pub layer: Option<String>,
    /// Whether a bitboard's first cell is its highest bit or its lowest [default: big]
    #[arg(long, value_name = "END", value_parser = choices!(BitOrder))]
    pub bit_order: Option<BitOrder>,
    /// A .ttf or .otf file only for characters that the typeface lacks (--typeface changes all text); may be repeated
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,
    /// A .ttf or .otf file to set all text in, embedded where the format can (--font only fills its gaps)
    #[arg(long, value_name = "FILE")]
    pub typeface: Option<PathBuf>,
}

// The flags that say where a route runs.
#[derive(Args, Debug)]
#[group(skip)]
#[command(next_help_heading = "Route")]
pub struct RouteArgs {
    /// Where the route begins; ROW,COL from 0, a corner such as top-left, top, bottom, center, random or farthest [default: the first room]
    #[arg(long, value_name = "PLACE", value_parser = parsed::<End>, allow_hyphen_values = true)]
    pub start: Option<End>,
    /// Where it ends; a place as for --start [default: the last room]
    #[arg(long, value_name = "PLACE", value_parser = parsed::<End>, allow_hyphen_values = true)]
    pub goal: Option<End>,
    /// 8 allows diagonal steps; octile gives them their true length, and cuts no corner [default: 4]
    #[arg(long, value_name = "N", value_parser = choices!(Directions))]
    pub directions: Option<Directions>,
    /// Pairs in --start, --goal, --path and --trace are X,Y and not ROW,COL
    #[arg(long)]
    pub xy: bool,
}

impl MazeArgs {
    pub fn has_mask(&self) -> bool {
        self.shape.shape.is_some() || self.shape.mask.is_some() || self.shape.mask_text.is_some()
    }
}
