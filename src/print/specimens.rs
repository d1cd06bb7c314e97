//! The mazes that a book shows off: its own, or smaller ones like them where those are too dense.

use super::book::Book;
use super::puzzles::Puzzle;
use super::section::Variant;
use crate::draw::DisplayParams;
use crate::error::Result;
use crate::maze::{End, Maze, Recipe, Tiling};

/// The pairs of ends that are tried for a route to show.
const ROUTES: u64 = 24;

/// A book's puzzles, to choose from.
#[derive(Clone, Copy)]
pub(super) struct Specimens<'a> {
    pub book: &'a Book,
    /// Never empty.
    pub puzzles: &'a [Puzzle],
}

/// A maze to show, and the puzzle that it is or stands for.
pub(super) struct Specimen<'a> {
    pub maze: Maze,
    /// `None` if it only stands for its puzzle.
    pub number: Option<usize>,
    pub section: usize,
    pub variant: &'a Variant,
}

impl Specimen<'_> {
    /// The params, with the skin that its puzzle has.
    pub(super) fn skinned(&self, params: DisplayParams) -> DisplayParams {
        DisplayParams { skin: self.variant.params.skin.clone(), ..params }
    }

    /// Its walls with a long route from the upper left to a goal that is not as high. Those are seldom its
    /// puzzle's ends, so showing that route spoils little.
    pub(super) fn crossed(&self, goal: End) -> Result<Maze> {
        let with_ends = |seed| Recipe::new(seed).start(End::Left).goal(goal).apply(self.maze.clone());
        let merit = |maze: &Maze| {
            let middle = maze.height() / 2;
            let is_own = (maze.start(), maze.goal()) == (self.maze.start(), self.maze.goal());
            (!is_own, maze.start().row < middle, maze.goal().row > middle, maze.path().len())
        };
        let candidates = (0..ROUTES).map(with_ends).collect::<Result<Vec<_>>>()?;
        Ok(candidates.into_iter().max_by_key(merit).unwrap_or_else(|| self.maze.clone()))
    }
}

fn rooms(maze: &Maze) -> usize {
    maze.rooms().map_or(maze.width().div_ceil(2) * maze.height().div_ceil(2), |rooms| rooms.iter().count())
}

impl<'a> Specimens<'a> {
    /// The maze for the front: the one nearest to so many rooms, on this tiling if the book has it.
    pub(super) fn hero(&self, tiling: Tiling, wanted: usize) -> Result<Specimen<'a>> {
        let rank = |puzzle: &&Puzzle| {
            let recipe = &self.variant(puzzle).recipe;
            (
                recipe.tiling != tiling,
                recipe.mask.is_some() || recipe.weave > 0.0,
                rooms(&puzzle.maze).abs_diff(wanted),
            )
        };
        self.specimen(self.puzzles.iter().min_by_key(rank).unwrap_or(&self.puzzles[0]), wanted)
    }

    /// Up to `count` mazes of about so many rooms or fewer: one from each part of the book, and as
    /// different as they can be.
    pub(super) fn samples(&self, count: usize, wanted: usize) -> Result<Vec<Specimen<'a>>> {
        let kind = |puzzle: &Puzzle| {
            let recipe = &self.variant(puzzle).recipe;
            (recipe.tiling, recipe.mask.is_some(), recipe.weave > 0.0)
        };
        let (mut shown, mut samples) = (Vec::new(), Vec::new());
        for part in self.puzzles.chunks(self.puzzles.len().div_ceil(count)) {
            let has_face =
                |puzzle: &Puzzle| puzzle.maze.rooms().is_some_and(|rooms| !rooms.face().is_empty());
            let appeal = |puzzle: &&Puzzle| (!shown.contains(&kind(puzzle)), has_face(puzzle));
            if let Some(puzzle) = part.iter().rev().max_by_key(appeal) {
                shown.push(kind(puzzle));
                samples.push(self.specimen(puzzle, wanted)?);
            }
        }
        Ok(samples)
    }

    fn variant(&self, puzzle: &Puzzle) -> &'a Variant {
        &self.book.sections()[puzzle.section].variants[puzzle.variant]
    }

    fn specimen(&self, puzzle: &Puzzle, wanted: usize) -> Result<Specimen<'a>> {
        let variant = self.variant(puzzle);
        let is_own = rooms(&puzzle.maze) <= 2 * wanted;
        let maze = if is_own {
            // Letters would be too small to print.
            Maze { theme: Default::default(), ..puzzle.maze.clone() }
        } else {
            small_maze(&variant.recipe.clone().seed(puzzle.seed), wanted.isqrt())?
        };
        Ok(Specimen { maze, number: is_own.then_some(puzzle.number), section: puzzle.section, variant })
    }
}

/// A maze of the same tiling, shape and weave, about so many square rooms across. A mask that is too fine
/// for that is left out.
pub(super) fn small_maze(model: &Recipe, across: usize) -> Result<Maze> {
    let spec = model.tiling.spec();
    let bare = Recipe::new(model.seed).tiling(model.tiling).weave(model.weave);
    let sized = |across: usize| {
        let cols = across as f64 / spec.column_pitch;
        let rows = if model.tiling.has_rings() { 0.6 * cols } else { cols / spec.row_pitch };
        bare.clone().size(cols.round() as usize, rows.round() as usize)
    };
    let shaped = model.mask.clone().and_then(|mask| sized(across.max(12)).mask(mask).build().ok());
    shaped.filter(|maze| maze.notes().is_empty()).map_or_else(|| sized(across).build(), Ok)
}
