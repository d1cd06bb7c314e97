//! The choices that turn a seed into a maze.

mod build;
mod carve;
mod dimensions;
mod graded;
mod pictures;
mod trail;

use derive_setters::Setters;
use serde::{Deserialize, Serialize};

pub(crate) use self::dimensions::Dimensions;
pub use self::graded::Difficulty;
use super::algorithm::{Aim, Algorithm};
use super::ends::End;
use super::mask::Mask;
use super::photo::Photo;
use super::rng::Generator;
use super::tiling::Tiling;
use super::trail::{Sums, Tokens};
use crate::grid::Directions;

/// A width and a height, in either unit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum MazeSize {
    Rooms(usize, usize),
    Cells(usize, usize),
}

/// A seed and the choices that turn it into a [`Maze`](crate::Maze). The same recipe gives the same maze on
/// every platform and in every release.
///
/// With serde, each key is the name of a method, and one that is left out has its default:
/// `{"seed": 7, "size": {"rooms": [30, 20]}, "algorithm": "wilson", "goal": "center"}`.
///
/// ```
/// use mazeink::{Algorithm, End, Recipe};
///
/// let maze = Recipe::new(42).size(30, 20).algorithm(Algorithm::Wilson).goal(End::Center).build()?;
/// assert_eq!((maze.width(), maze.height()), (59, 39));
/// assert!(maze.stats()?.perfect);
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(strip_option)]
#[must_use]
pub struct Recipe {
    /// Another seed.
    pub(crate) seed: u64,
    /// The source of random numbers.
    #[serde(rename = "rng")]
    #[setters(rename = "rng")]
    pub(crate) generator: Generator,
    #[setters(skip)]
    size: Option<MazeSize>,
    /// How to carve: by the backtracker, or with a level, a difficulty, a sequence or sums by
    /// decoys, unless told.
    algorithm: Option<Algorithm>,
    /// The shape of the rooms.
    pub(crate) tiling: Tiling,
    /// An outline to fill. A picture keeps its proportions within the size; separate pieces are
    /// joined by short bridges.
    pub(crate) mask: Option<Mask>,
    /// The share, from 0 to 1, of straight passages to tunnel under where there is space.
    pub(crate) weave: f64,
    /// The share, from 0 to 1, of dead ends to open into loops.
    braid: f64,
    /// How many walls to knock out afterwards, by [`Grid::clear`](crate::Grid::clear).
    clear: usize,
    /// Makes 15 candidates from the seed, each with at least two decisions, and keeps the one that
    /// takes the least, the median or the most effort.
    pub(crate) difficulty: Option<Difficulty>,
    /// How hard the maze is, from 1 (for a child of four) to 10, as [`Stats::level`](crate::Stats::level)
    /// measures it. It picks a size unless one is given, and ends at the top and the bottom.
    pub(crate) level: Option<u8>,
    #[setters(skip)]
    word: Option<String>,
    /// Tokens for the solution to pass in order, each in a room of its own. Wrong ways get others.
    ///
    /// ```
    /// let maze = mazeink::Recipe::new(1).sequence("5,10..25".parse()?).build()?;
    /// assert_eq!(maze.trail(), ["5", "10", "15", "20", "25"]);
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    sequence: Option<Tokens>,
    /// True equations along the solution, and a false one just inside every wrong turning.
    sums: Option<Sums>,
    /// The wrong tokens of a [`word`](Self::word) or a [`sequence`](Self::sequence).
    decoys: Option<Tokens>,
    /// A figure for the solution to paint, which the walls do not give away. It keeps its
    /// proportions, in the middle of a plain square maze.
    reveal: Option<Mask>,
    /// A photograph for the walls to show by their width. The maze has its proportions, unless a
    /// size is given, to which the photograph is cropped.
    photo: Option<Photo>,
    /// Where the route starts.
    #[setters(into)]
    start: Option<End>,
    /// Where the route ends.
    #[setters(into)]
    goal: Option<End>,
    /// Whether [`End::Farthest`] keeps to the edge, where an open border can give it a door.
    ends_at_edge: bool,
    /// The steps allowed on a grid.
    directions: Option<Directions>,
    /// Whether to keep the order of carving, so that an animation begins with the maze being carved.
    carve: bool,
}

impl Recipe {
    /// A perfect maze of 20x20 square rooms by the backtracker, from the first room to the last.
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The size in rooms. A polar maze has `height` rings (10 unless told), and ignores `width`.
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: Some(MazeSize::Rooms(width, height)), ..self }
    }

    /// The size of a plain square maze in cells. An even side ends in a solid strip.
    pub fn cells(self, width: usize, height: usize) -> Self {
        Self { size: Some(MazeSize::Cells(width, height)), ..self }
    }

    /// Letters for the solution to pass in order. Wrong ways get others.
    pub fn word(self, word: &str) -> Self {
        Self { word: Some(word.into()), ..self }
    }

    /// Whether an end was chosen, by name or by a mask of text.
    pub(crate) fn has_ends(&self) -> bool {
        self.start.or(self.goal).is_some() || self.mask.iter().chain(&self.reveal).any(Mask::is_text)
    }

    fn chosen_algorithm(&self) -> Algorithm {
        let is_graded = self.level.is_some() || self.difficulty.is_some();
        let needs_decisions = is_graded || self.sequence.is_some() || self.sums.is_some();
        self.algorithm.or(needs_decisions.then_some(Algorithm::Decoys)).unwrap_or_default()
    }

    /// Whether the solution is laid first, between ends that are known before any wall is opened.
    fn lays_route_first(&self) -> bool {
        self.reveal.is_some() || self.chosen_algorithm() == Algorithm::Decoys
    }

    /// What decoys aim at, unless a grade says otherwise. A sequence and sums need a long enough solution.
    fn aim(&self) -> Aim {
        let shortest =
            if self.sequence.is_some() || self.sums.is_some() { self.tokens_to_pass() + 4 } else { 1 };
        Aim { shortest, ..Aim::default() }
    }

    /// The start and the goal. Those of a puzzle vary with the seed, unless one was chosen.
    fn chosen_ends(&self) -> [Option<End>; 2] {
        let is_themed = self.reveal.is_some() || self.sequence.is_some() || self.sums.is_some();
        let is_puzzle = is_themed || self.level.is_some() || self.algorithm == Some(Algorithm::Decoys);
        if self.has_ends() || !is_puzzle {
            return [self.start, self.goal];
        }
        // The goal of a maze of rings stays at its centre.
        [Some(End::Top), (!self.tiling.has_rings()).then_some(End::Bottom)]
    }
}
