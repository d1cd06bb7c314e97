//! The options for a maze, its shape and its ends as a source of mazes.

use std::hash::{BuildHasher, RandomState};

use super::look::load_fonts;
use super::maybe::Maybe;
use super::reader::{board_reader, maze_reader};
use crate::draw::check_panels;
use crate::error::{Error, Note, Result};
use crate::format::Reader;
use crate::job::inputs::InputFile;
use crate::job::options::{OptionValue, Options, Size};
use crate::job::outcome::Log;
use crate::job::run::Run;
use crate::job::task::Task;
use crate::limits::FILE_BYTES;
use crate::maze::{Algorithm, Border, End, Generator, Mask, Maze, Photo, Recipe, Shape};
use crate::picture::Sprite;
use crate::story::Gesture;
use crate::text::Fonts;

/// Makes or reads mazes. The mask and the legend are loaded once, however many mazes there are.
pub(in crate::job) struct MazeSource<'a> {
    options: &'a Options,
    pub recipe: Recipe,
    reader: Reader,
    /// Whether a table of values or a policy stands in for a generated maze.
    pub is_table: bool,
    /// On the files that were loaded.
    pub notes: Vec<Note>,
}

impl<'a> MazeSource<'a> {
    /// The maze and the seed of a command that takes one maze, and draws none.
    pub fn only_maze(task: &'a Task, log: &mut Log) -> Result<(Maze, Option<u64>)> {
        let (run, options) = (task.run, &task.options);
        let source = Self::new(run, options, false, &load_fonts(run, options)?)?;
        log.say(&source.notes);
        let seed = source.seed_if_needed()?;
        let maze = match options.run.input.first() {
            Some(file) => {
                source.maze(Some(&InputFile::named(run, file)), seed).map_err(|error| file.blame(error))
            }
            None => source.maze(None, seed),
        };
        Ok((maze?, seed))
    }

    /// A maze is `in_motion` if it is animated or drawn at a time, for which a smaller one is the default.
    pub(super) fn new(run: &Run, options: &'a Options, in_motion: bool, fonts: &Fonts) -> Result<Self> {
        let (Options { maze, shape, route, .. }, mut notes) = (options, Vec::new());
        let place = |end: End| if route.xy { end.transposed() } else { end };
        let size = maze.size.map(|ramp| ramp.first).or(size_in_motion(options).filter(|_| in_motion));
        let photo = shape.photo.as_ref().map(|file| run.load(file, |bytes| Photo::from_bytes(&bytes, fonts)));
        let recipe = Recipe::new(0)
            .maybe(maze.rng, Recipe::rng)
            .maybe(size, |recipe, Size(width, height)| recipe.size(width, height))
            .maybe(maze.cells, |recipe, Size(width, height)| recipe.cells(width, height))
            .maybe(maze.algorithm.first().copied(), Recipe::algorithm)
            .maybe(maze.clear, Recipe::clear)
            .maybe(maze.braid, Recipe::braid)
            .maybe(maze.difficulty.map(|ramp| ramp.first), Recipe::difficulty)
            .maybe(maze.level.map(|ramp| ramp.first.0), Recipe::level)
            .maybe(maze.word.as_deref(), Recipe::word)
            .maybe(maze.sequence.clone(), Recipe::sequence)
            .maybe(maze.sums.clone(), Recipe::sums)
            .maybe(maze.decoys.clone(), Recipe::decoys)
            .maybe(shape.tiling, Recipe::tiling)
            .maybe(shape.weave, Recipe::weave)
            .maybe(
                load_mask(run, options, fonts, &mut notes)?,
                if options.hides_figure() { Recipe::reveal } else { Recipe::mask },
            )
            .maybe(photo.transpose()?, Recipe::photo)
            .maybe(route.start.map(place), Recipe::start)
            .maybe(route.goal.map(place), Recipe::goal)
            .maybe(route.directions, Recipe::directions)
            // The style has no say in this, so that every command finds the same ends.
            .ends_at_edge(matches!(options.look.border, None | Some(Border::Open)))
            .carve(in_motion && (options.time.carve || options.time.gesture == Some(Gesture::Carve)));
        Ok(Self { options, recipe, reader: maze_reader(run, options, fonts)?, is_table: false, notes })
    }

    /// As [`Options::given_or_drawn_seed`], but none is drawn for a file that nothing random is done to.
    pub fn seed_if_needed(&self) -> Result<Option<u64>> {
        let Options { maze, route, .. } = self.options;
        let mut ends = route.start.iter().chain(&route.goal);
        let is_random = self.options.run.input.is_empty() && !self.is_table
            || ends.any(|end| matches!(end, End::Random | End::Top | End::Bottom))
            || maze.word.is_some()
            || maze.sequence.is_some()
            || maze.sums.is_some()
            || maze.clear.is_some_and(|walls| walls > 0);
        if is_random { self.options.given_or_drawn_seed().map(Some) } else { Ok(maze.seed) }
    }

    /// The maze of each algorithm with its name, or else the one maze.
    pub fn mazes(&self, input: Option<&InputFile>, seed: Option<u64>) -> Result<Vec<(String, Maze)>> {
        let carved = |&algorithm: &Algorithm| {
            let maze = self.recipe.clone().maybe(seed, Recipe::seed).algorithm(algorithm).build()?;
            Ok((algorithm.title().into(), maze))
        };
        match &self.options.maze.algorithm[..] {
            [] | [_] => Ok(vec![(String::new(), self.maze(input, seed)?)]),
            algorithms => {
                check_panels(algorithms.len()).and_then(|()| algorithms.iter().map(carved).collect())
            }
        }
    }

    /// Reads `input`, or generates a maze if there is none. An error does not name the input.
    pub fn maze(&self, input: Option<&InputFile>, seed: Option<u64>) -> Result<Maze> {
        let recipe = self.recipe.clone().maybe(seed, Recipe::seed);
        let Some(input) = input else { return recipe.build() };
        recipe.apply(match &input.level {
            Some(level) => Maze::clone(level),
            None => self.read(input, false)?.swap_remove(0),
        })
    }

    /// The levels of a file: `all` of them, or only the first. One that was picked stands for either.
    pub fn read(&self, input: &InputFile, all: bool) -> Result<Vec<Maze>> {
        let InputFile { path, files, is_from_folder, .. } = input;
        let bytes = files.read(path, FILE_BYTES)?;
        self.reader.clone().files(files.clone()).load_levels(&bytes, Some(path), all).map_err(|error| {
            let hint = format!("{}; if it is no maze, pick the others with `include`", error.hint());
            if *is_from_folder { error.with_hint(hint) } else { error }
        })
    }

    /// Whether the user's own data is laid over the maze, which then cannot be each level of a pack.
    pub fn is_for_one_level(&self) -> bool {
        !self.options.route.path.is_empty() || !self.options.route.trace.is_empty()
    }
}

impl Options {
    /// The seed that was given, or else a new one, which a check has no use for.
    pub(in crate::job) fn given_or_drawn_seed(&self) -> Result<u64> {
        if let Some(seed) = self.maze.seed {
            return Ok(seed);
        }
        if self.checking.check {
            return Err(Error::invalid("`check` cannot compare a maze that is new each time", "give `seed`"));
        }
        // JSON readers keep 53 bits, and p5's state has 32.
        let bits = if self.maze.rng == Some(Generator::P5) { 32 } else { 53 };
        // The standard library keys each hasher from the system's randomness.
        Ok(RandomState::new().hash_one(0) >> (64 - bits))
    }
}

/// A maze in motion is smaller than a still one, unless its mask, its picture, its sequence or its level picks the size.
fn size_in_motion(options: &Options) -> Option<Size> {
    match options.shape.tiling {
        _ if options.maze.level.is_some() || options.maze.sequence.is_some() => None,
        _ if options.shape.shape.is_some() => Some(Size(12, 12)),
        _ if options.has_mask() || options.hides_figure() || options.shape.photo.is_some() => None,
        Some(tiling) if tiling.has_rings() => Some(Size(6, 6)),
        _ => Some(Size(6, 8)),
    }
}

/// The outline to fill, or the figure to hide.
fn load_mask(run: &Run, options: &Options, fonts: &Fonts, notes: &mut Vec<Note>) -> Result<Option<Mask>> {
    let shape = &options.shape;
    let (mut built_in, mut file) = (shape.shape, shape.mask.as_ref());
    match shape.reveal.as_ref().map(|figure| (figure.name(), &figure.0)) {
        Some((Some(name), given)) => {
            built_in =
                Some(Shape::read(name.as_ref(), &given.origin).map_err(|error| given.origin.blame(error))?);
        }
        Some((None, given)) => file = Some(given),
        None => {}
    }
    let text_option = if options.hides_figure() { "`reveal_text`" } else { "`mask_text`" };
    let mask = match (built_in, file, shape.mask_text.as_ref().or(shape.reveal_text.as_ref())) {
        (Some(shape), ..) => Mask::from_shape(shape),
        (_, Some(file), _) => run.load(file, |bytes| parse_mask(&bytes, options, fonts, notes))?,
        (.., Some(text)) => Mask::from_text(text, fonts).map_err(|error| error.about(text_option))?,
        _ => return Ok(None),
    };
    let mask = mask.maybe(shape.outline, Mask::outline);
    Ok(Some(if options.reading.invert { mask.inverted() } else { mask }))
}

fn parse_mask(bytes: &[u8], options: &Options, fonts: &Fonts, notes: &mut Vec<Note>) -> Result<Mask> {
    // A PNG, a JPEG, a compressed SVG or a plain one.
    let is_picture = [&b"\x89PNG"[..], b"\xff\xd8", b"\x1f\x8b"].iter().any(|magic| bytes.starts_with(magic))
        || bytes.windows(4).any(|tag| tag == b"<svg");
    if is_picture && options.reading.format.is_none() && options.reading.wall_tiles.is_none() {
        return Mask::from_sprite(&Sprite::from_bytes(bytes, fonts)?);
    }
    let board = board_reader(options).parse(bytes)?;
    notes.extend_from_slice(board.notes());
    board
        .grid()
        .map(Mask::from_grid)
        .ok_or_else(|| Error::invalid("this is not a board of cells", "use a picture"))
}
