//! The maze, shape, file and route flags as a source of mazes.

use std::io;
use std::path::{Path, PathBuf};

use mazeink::{Border, End, Fonts, Generator, Mask, Maze, Reader, Recipe, Sprite};
use rand::TryRng;
use rand::rngs::SysRng;

use super::fonts::load_fonts;
use super::maybe::Maybe;
use super::reader::{board_reader, load_legend, maze_reader};
use crate::args::{MazeArgs, ShapeArgs, SizeArg};
use crate::console::Console;
use crate::files;
use crate::message::{Message, Result};

/// What a command adds to the maze flags.
#[derive(Clone, Copy, Debug, Default)]
pub struct SourceOptions {
    /// The border that the maze will get.
    pub border: Option<Border>,
    /// Whether the maze is animated or drawn at a time, for which a smaller maze is the default.
    pub in_motion: bool,
    pub carve: bool,
}

/// Makes or reads mazes. The mask, the legend and the fonts are loaded once, however many there are.
pub struct MazeSource<'a> {
    args: &'a MazeArgs,
    pub recipe: Recipe,
    pub fonts: Fonts,
    reader: Reader,
    /// The pictures that the legend opened.
    legend_files: Vec<PathBuf>,
}

impl<'a> MazeSource<'a> {
    pub fn new(args: &'a MazeArgs, options: SourceOptions, console: Console) -> Result<Self> {
        Self::with_fonts(args, options, load_fonts(&args.file)?, console)
    }

    /// As [`new`](Self::new), with fonts that are loaded already.
    pub fn with_fonts(
        args: &'a MazeArgs,
        options: SourceOptions,
        fonts: Fonts,
        console: Console,
    ) -> Result<Self> {
        let place = |end: End| if args.route.xy { end.transposed() } else { end };
        let size =
            args.size.map(|ramp| ramp.first).or(options.in_motion.then(|| size_in_motion(args)).flatten());
        let recipe = Recipe::new(0)
            .maybe(args.rng, Recipe::rng)
            .maybe(size, |recipe, SizeArg(width, height)| recipe.size(width, height))
            .maybe(args.cells, |recipe, SizeArg(width, height)| recipe.cells(width, height))
            .maybe(args.algorithm, Recipe::algorithm)
            .maybe(args.clear, Recipe::clear)
            .maybe(args.braid, Recipe::braid)
            .maybe(args.difficulty.map(|ramp| ramp.first), Recipe::difficulty)
            .maybe(args.level.map(|ramp| ramp.first.0), Recipe::level)
            .maybe(args.word.as_deref(), Recipe::word)
            .maybe(args.shape.tiling, Recipe::tiling)
            .maybe(args.shape.weave, Recipe::weave)
            .maybe(load_mask(args, &fonts, console)?, Recipe::mask)
            .maybe(args.route.start.map(place), Recipe::start)
            .maybe(args.route.goal.map(place), Recipe::goal)
            .maybe(args.route.directions, Recipe::directions)
            .ends_at_edge(options.border == Some(Border::Open))
            .carve(options.carve);
        let legend = args.file.legend.as_deref().map(|legend| load_legend(legend, &fonts)).transpose()?;
        let legend_files = legend.iter().flat_map(|legend| legend.files()).cloned().collect();
        let reader = maze_reader(args)?.maybe(legend, Reader::legend);
        Ok(Self { args, recipe, fonts, reader, legend_files })
    }

    /// The other files that are opened to read these: a legend's sprites, and a Tiled map's tilesets.
    pub fn files_opened_for<'f>(&self, files: impl IntoIterator<Item = &'f Path>) -> Vec<PathBuf> {
        let named = files
            .into_iter()
            .filter(|file| !files::is_stream(file))
            .flat_map(|file| self.reader.files_named_by(file));
        named.chain(self.legend_files.iter().cloned()).collect()
    }

    /// As [`given_or_drawn_seed`], but none is drawn for a file that nothing random is done to.
    pub fn seed_if_needed(&self, from_file: bool, is_checking: bool) -> Result<Option<u64>> {
        let MazeArgs { route, clear, seed, word, .. } = self.args;
        let has_random_end = route
            .start
            .iter()
            .chain(&route.goal)
            .any(|end| matches!(end, End::Random | End::Top | End::Bottom));
        let is_random = has_random_end || word.is_some() || clear.is_some_and(|walls| walls > 0);
        if from_file && !is_random {
            Ok(*seed)
        } else {
            given_or_drawn_seed(self.args, is_checking).map(Some)
        }
    }

    /// Reads `file`, or generates a maze if there is none.
    pub fn maze(&self, file: Option<&Path>, seed: Option<u64>) -> Result<Maze> {
        let recipe = self.recipe.clone().maybe(seed, Recipe::seed);
        let Some(file) = file else { return Ok(recipe.build()?) };
        let reader = &self.reader;
        let read = if files::is_stream(file) { reader.read(io::stdin().lock()) } else { reader.open(file) };
        read.and_then(|maze| recipe.apply(maze))
            .map_err(|error| Message::from(error).about(files::input_name(file)))
    }
}

/// A maze in motion is smaller than a still one, unless its mask or its level picks the size.
fn size_in_motion(args: &MazeArgs) -> Option<SizeArg> {
    match &args.shape {
        _ if args.level.is_some() => None,
        ShapeArgs { shape: Some(_), .. } => Some(SizeArg(12, 12)),
        _ if args.has_mask() => None,
        ShapeArgs { tiling: Some(tiling), .. } if tiling.has_rings() => Some(SizeArg(6, 6)),
        _ => Some(SizeArg(6, 8)),
    }
}

/// The seed that was given, or else a new one, which `--check` has no use for.
pub fn given_or_drawn_seed(args: &MazeArgs, is_checking: bool) -> Result<u64> {
    if let Some(seed) = args.seed {
        return Ok(seed);
    }
    if is_checking {
        return Err(Message::new("--check cannot compare a maze that is new each time", "give --seed"));
    }
    // JSON readers keep 53 bits, and p5's state has 32.
    let bits = if args.rng == Some(Generator::P5) { 32 } else { 53 };
    let drawn = SysRng.try_next_u64().map(|random| random >> (64 - bits));
    drawn.map_err(|error| Message::new(format!("cannot draw a seed: {error}"), "give --seed"))
}

fn load_mask(args: &MazeArgs, fonts: &Fonts, console: Console) -> Result<Option<Mask>> {
    let mask = match &args.shape {
        ShapeArgs { shape: Some(shape), .. } => Mask::from_shape(*shape),
        ShapeArgs { mask: Some(path), .. } => {
            read_mask(path, args, fonts, console).map_err(|error| error.about_file(path))?
        }
        ShapeArgs { mask_text: Some(text), .. } => {
            Mask::from_text(text, fonts).map_err(|error| Message::from(error).about("--mask-text"))?
        }
        _ => return Ok(None),
    };
    let mask = mask.maybe(args.shape.outline, Mask::outline);
    Ok(Some(if args.file.invert { mask.inverted() } else { mask }))
}

fn read_mask(path: &Path, args: &MazeArgs, fonts: &Fonts, console: Console) -> Result<Mask> {
    let bytes = files::read(path)?;
    let is_picture = [&b"\x89PNG"[..], b"\x1f\x8b"].iter().any(|magic| bytes.starts_with(magic))
        || bytes.windows(4).any(|tag| tag == b"<svg");
    if is_picture && args.file.format.is_none() && args.file.wall_tiles.is_none() {
        return Ok(Mask::from_sprite(&Sprite::from_bytes(&bytes, fonts)?)?);
    }
    let board = board_reader(&args.file).parse(&bytes)?;
    console.report_all(board.notes());
    board
        .grid()
        .map(Mask::from_grid)
        .ok_or_else(|| Message::new("this is not a board of cells", "use a PNG or an SVG"))
}
