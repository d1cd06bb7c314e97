//! The choices that turn a seed into a maze.

use serde::{Deserialize, Serialize};

use super::algorithm::{Aim, Algorithm};
use super::difficulty::Difficulty;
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
pub(super) enum MazeSize {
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
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default = "Recipe::blank", deny_unknown_fields)]
#[must_use]
pub struct Recipe {
    pub(crate) seed: u64,
    #[serde(rename = "rng")]
    pub(crate) generator: Generator,
    pub(super) size: Option<MazeSize>,
    pub(super) algorithm: Option<Algorithm>,
    pub(crate) tiling: Tiling,
    pub(crate) mask: Option<Mask>,
    pub(crate) weave: f64,
    pub(super) braid: f64,
    pub(super) clear: usize,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) level: Option<u8>,
    pub(super) word: Option<String>,
    pub(super) sequence: Option<Tokens>,
    pub(super) sums: Option<Sums>,
    pub(super) decoys: Option<Tokens>,
    pub(super) reveal: Option<Mask>,
    pub(super) photo: Option<Photo>,
    pub(super) start: Option<End>,
    pub(super) goal: Option<End>,
    pub(super) ends_at_edge: bool,
    pub(super) directions: Option<Directions>,
    pub(super) carve: bool,
}

impl Recipe {
    /// A perfect maze of 20x20 square rooms by the backtracker, from the first room to the last.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            generator: Generator::default(),
            size: None,
            algorithm: None,
            tiling: Tiling::default(),
            mask: None,
            weave: 0.0,
            braid: 0.0,
            clear: 0,
            difficulty: None,
            level: None,
            word: None,
            sequence: None,
            sums: None,
            decoys: None,
            reveal: None,
            photo: None,
            start: None,
            goal: None,
            ends_at_edge: false,
            directions: None,
            carve: false,
        }
    }

    fn blank() -> Self {
        Self::new(0)
    }

    /// Another seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The source of random numbers.
    pub fn rng(self, generator: Generator) -> Self {
        Self { generator, ..self }
    }

    /// The size in rooms. A polar maze has `height` rings (10 unless told), and ignores `width`.
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: Some(MazeSize::Rooms(width, height)), ..self }
    }

    /// The size of a plain square maze in cells. An even side ends in a solid strip.
    pub fn cells(self, width: usize, height: usize) -> Self {
        Self { size: Some(MazeSize::Cells(width, height)), ..self }
    }

    /// How to carve: by the backtracker, or with a level, a difficulty, a sequence or sums by
    /// decoys, unless told.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm: Some(algorithm), ..self }
    }

    /// The shape of the rooms.
    pub fn tiling(self, tiling: Tiling) -> Self {
        Self { tiling, ..self }
    }

    /// An outline to fill. A picture keeps its proportions within the size; separate pieces are
    /// joined by short bridges.
    pub fn mask(self, mask: Mask) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// The share, from 0 to 1, of straight passages to tunnel under where there is space.
    pub fn weave(self, weave: f64) -> Self {
        Self { weave, ..self }
    }

    /// The share, from 0 to 1, of dead ends to open into loops.
    pub fn braid(self, braid: f64) -> Self {
        Self { braid, ..self }
    }

    /// How many walls to knock out afterwards, by [`Grid::clear`](crate::Grid::clear).
    pub fn clear(self, clear: usize) -> Self {
        Self { clear, ..self }
    }

    /// Makes 15 candidates from the seed, each with at least two decisions, and keeps the one that
    /// takes the least, the median or the most effort.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// How hard the maze is, from 1 (for a child of four) to 10, as [`Stats::level`](crate::Stats::level)
    /// measures it. It picks a size unless one is given, and ends at the top and the bottom.
    pub fn level(self, level: u8) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Letters for the solution to pass in order. Wrong ways get others.
    pub fn word(self, word: &str) -> Self {
        Self { word: Some(word.into()), ..self }
    }

    /// Tokens for the solution to pass in order, each in a room of its own. Wrong ways get others.
    ///
    /// ```
    /// let maze = mazeink::Recipe::new(1).sequence("5,10..25".parse()?).build()?;
    /// assert_eq!(maze.trail(), ["5", "10", "15", "20", "25"]);
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    pub fn sequence(self, sequence: Tokens) -> Self {
        Self { sequence: Some(sequence), ..self }
    }

    /// True equations along the solution, and a false one just inside every wrong turning.
    pub fn sums(self, sums: Sums) -> Self {
        Self { sums: Some(sums), ..self }
    }

    /// The wrong tokens of a [`word`](Self::word) or a [`sequence`](Self::sequence).
    pub fn decoys(self, decoys: Tokens) -> Self {
        Self { decoys: Some(decoys), ..self }
    }

    /// A figure for the solution to paint, which the walls do not give away. It keeps its
    /// proportions, in the middle of a plain square maze.
    pub fn reveal(self, figure: Mask) -> Self {
        Self { reveal: Some(figure), ..self }
    }

    /// A photograph for the walls to show by their width. The maze has its proportions, unless a
    /// size is given, to which the photograph is cropped.
    pub fn photo(self, photo: Photo) -> Self {
        Self { photo: Some(photo), ..self }
    }

    /// Where the route starts.
    pub fn start(self, start: impl Into<End>) -> Self {
        Self { start: Some(start.into()), ..self }
    }

    /// Where the route ends.
    pub fn goal(self, goal: impl Into<End>) -> Self {
        Self { goal: Some(goal.into()), ..self }
    }

    /// Whether [`End::Farthest`] keeps to the edge, where an open border can give it a door.
    pub fn ends_at_edge(self, ends_at_edge: bool) -> Self {
        Self { ends_at_edge, ..self }
    }

    /// The steps allowed on a grid.
    pub fn directions(self, directions: Directions) -> Self {
        Self { directions: Some(directions), ..self }
    }

    /// Whether to keep the order of carving, so that an animation begins with the maze being carved.
    pub fn carve(self, carve: bool) -> Self {
        Self { carve, ..self }
    }

    /// Whether an end was chosen, by name or by a mask of text.
    pub(crate) fn has_ends(&self) -> bool {
        self.start.or(self.goal).is_some() || self.mask.iter().chain(&self.reveal).any(Mask::is_text)
    }

    pub(super) fn chosen_algorithm(&self) -> Algorithm {
        let is_graded = self.level.is_some() || self.difficulty.is_some();
        let needs_decisions = is_graded || self.sequence.is_some() || self.sums.is_some();
        self.algorithm.or(needs_decisions.then_some(Algorithm::Decoys)).unwrap_or_default()
    }

    /// Whether the solution is laid first, between ends that are known before any wall is opened.
    pub(super) fn lays_route_first(&self) -> bool {
        self.reveal.is_some() || self.chosen_algorithm() == Algorithm::Decoys
    }

    /// What decoys aim at, but for a level. A sequence and sums ask for a solution that is long enough.
    pub(super) fn aim(&self) -> Aim {
        let shortest =
            if self.sequence.is_some() || self.sums.is_some() { self.tokens_to_pass() + 4 } else { 1 };
        Aim { shortest, ..Aim::default() }
    }

    /// The start and the goal. Those of a puzzle vary with the seed, unless one was chosen.
    pub(super) fn chosen_ends(&self) -> [Option<End>; 2] {
        let is_themed = self.reveal.is_some() || self.sequence.is_some() || self.sums.is_some();
        let is_puzzle = is_themed || self.level.is_some() || self.algorithm == Some(Algorithm::Decoys);
        if self.has_ends() || !is_puzzle {
            return [self.start, self.goal];
        }
        // The goal of a maze of rings stays at its centre.
        [Some(End::Top), (!self.tiling.has_rings()).then_some(End::Bottom)]
    }
}
