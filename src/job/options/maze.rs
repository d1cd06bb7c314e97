//! The options that say which maze is generated.

use std::str::FromStr;

use super::declaration::{Scope, options, value};
use super::files::{GivenFile, NameOrFile};
use super::needs::{GENERATED, MAZES, Need, need};
use super::values::Size;
use crate::error::{Error, Result};
use crate::job::Command::{Animate, Book, Convert, Info, Montage, Render};
use crate::maze::{Algorithm, Difficulty, Generator, MaskOutline, Shape, Sums, Tiling, Tokens};
use crate::named::FromText;

options! {
    MazeOptions in maze, "Maze", MAZES;
    /// Rooms across and down; N alone is NxN, or a polar maze's rings [default: 20x20; 6x8 in motion]
    size: Option<Ramp<Size>> = value("WxH").settles(&["extent"]).everyday(MAZES).needs(&[GENERATED, ONE_VALUE, RINGS]),
    /// The size in grid cells, walls included; also the size of a bitboard FILE
    cells: Option<Size> = value("WxH").settles(&["extent"]),
    /// The number that fixes everything random [default: one is drawn and printed]
    seed: Option<u64> = value("N").settles(&["seed"]).everyday(&[Render, Animate, Book, Convert, Info]).scope(Scope::Section),
    /// The random number generator; p5 repeats a sketch that called randomSeed [default: xoshiro]
    rng: Option<Generator> = value("NAME"),
    /// How the maze is carved; A,B,C shows several side by side [default: backtracker; decoys for a level, a difficulty, a sequence or sums]
    algorithm: Vec<Algorithm> = value("NAME").commas().needs(&[GENERATED, PANELS]),
    /// Knock out this many wall cells at random
    clear: Option<usize> = value("N"),
    /// Open this share of the dead ends into loops, from 0 to 1
    braid: Option<f64> = value("SHARE").needs(&[GENERATED]),
    /// easy, medium or hard, for a maze of its size
    difficulty: Option<Ramp<Difficulty>> = value("GRADE").settles(&["hardness"]).needs(&[GENERATED, ONE_VALUE]),
    /// How hard it is, from 1 to 10; picks a size unless given one
    level: Option<Ramp<Hardness>> = value("N").settles(&["hardness"]).everyday(&[Render, Book, Info]).needs(&[GENERATED, ONE_VALUE]),
    /// Letters that the solution passes in order, with others on the wrong ways
    word: Option<String> = value("TEXT").settles(&["trail"]),
    /// Tokens that the solution passes in order, one to a room, such as 2,4..20 or red,green,blue
    sequence: Option<Tokens> = value("LIST").settles(&["trail"]),
    /// True equations on the solution and false ones off it, up to N; KIND is add, subtract, multiply or divide
    sums: Option<Sums> = value("KIND:N").settles(&["trail"]),
    /// The wrong tokens of a word or a sequence, such as d,p
    decoys: Option<Tokens> = value("LIST").needs(&[TOKENS]),
}

options! {
    ShapeOptions in shape, "Shape", MAZES;
    /// The shape of the rooms [default: square]
    tiling: Option<Tiling> = value("NAME").everyday(&[Render, Book, Montage, Convert, Info]).needs(&[GENERATED]),
    /// How often passages cross under each other, from 0 to 1
    weave: Option<f64> = value("SHARE").needs(&[GENERATED]),
    /// Fill a built-in outline, such as heart, star or circle
    shape: Option<Shape> = value("NAME").settles(&["silhouette"]).everyday(&[Render, Book]).needs(&[GENERATED]),
    /// Fill the figure in a PNG, a JPEG or an SVG, or the walls of a text file
    mask: Option<GivenFile> = value("FILE").settles(&["silhouette"]).needs(&[GENERATED]),
    /// Fill the letters of a text
    mask_text: Option<String> = value("TEXT").settles(&["silhouette"]).needs(&[GENERATED]),
    /// Hide a built-in shape or the figure in a mask's file, for the solution to paint
    reveal: Option<NameOrFile> = value("NAME|FILE").settles(&["silhouette"]).needs(&[GENERATED]),
    /// Hide a text, for the solution to paint
    reveal_text: Option<String> = value("TEXT").settles(&["silhouette"]).needs(&[GENERATED]),
    /// Show a photograph by the width of the walls
    photo: Option<GivenFile> = value("FILE").settles(&["silhouette"]).needs(&[GENERATED]),
    /// Whether the outer wall follows the shape's curve [default: smooth for a built-in shape, else steps]
    outline: Option<MaskOutline> = value("KIND").needs(&[GENERATED, MASK]),
}

const ONE_VALUE: Need = need("takes a ramp only in a book", "give one value", |run| {
    run.command == Book || !run.value.contains("..")
});
const PANELS: Need = need("takes several names only where they can stand side by side", "give one", |run| {
    matches!(run.command, Render | Animate | Montage) || run.options.maze.algorithm.len() <= 1
});
const RINGS: Need = need("is the number of rings in a polar maze", "give one number", |run| {
    let mut sizes = run.options.maze.size.iter().flat_map(|ramp| ramp.last.into_iter().chain([ramp.first]));
    !run.options.shape.tiling.is_some_and(Tiling::has_rings) || sizes.all(|Size(across, down)| across == down)
});
const MASK: Need =
    need("is the outer wall of a shape", "give `shape`, `mask` or `mask_text`", |run| run.options.has_mask());
const TOKENS: Need = need("lists the wrong tokens of a trail", "give `word` or `sequence`", |run| {
    run.options.maze.word.is_some() || run.options.maze.sequence.is_some()
});

impl FromText for Tokens {}
impl FromText for Sums {}

/// How hard a maze is, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::job) struct Hardness(pub u8);

impl FromText for Hardness {}

impl FromStr for Hardness {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().parse() {
            Ok(level @ 1..=10) => Ok(Self(level)),
            _ => Err(Error::invalid(format!("{text:?} is not a level"), "give a whole number from 1 to 10")),
        }
    }
}

/// One value, or `FIRST..LAST` for a book that goes from one to the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::job) struct Ramp<T> {
    pub first: T,
    pub last: Option<T>,
}

impl<T> Ramp<T> {
    /// The first value and the last, unless there is only one.
    pub fn ends(self) -> Option<(T, T)> {
        Some((self.first, self.last?))
    }
}

impl<T: FromText> FromText for Ramp<T> {}

impl<T: FromText> FromStr for Ramp<T> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some((first, last)) = text.split_once("..") {
            return Ok(Self { first: first.trim().parse()?, last: Some(last.trim().parse()?) });
        }
        text.parse().map(|first| Self { first, last: None }).map_err(|error| {
            let ends = ["-", "–", " to "].into_iter().find_map(|between| text.split_once(between));
            match ends.map(|(first, last)| (first.trim(), last.trim())) {
                Some((first, last)) if first.parse::<T>().is_ok() && last.parse::<T>().is_ok() => error
                    .with_hint(format!("write {first}..{last} for a book that goes from one to the other")),
                _ => error,
            }
        })
    }
}
