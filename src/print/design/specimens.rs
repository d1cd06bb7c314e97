//! The mazes that a book shows off: its own, or smaller ones like them where those are too dense.

use super::cover_design::CoverPlan;
use super::ornament::pattern;
use crate::draw::DisplayParams;
use crate::error::Result;
use crate::maze::{Border, End, Maze, Recipe, Tiling};
use crate::picture::{Color, Rect};
use crate::print::book::Book;
use crate::print::page::Page;
use crate::print::puzzles::Puzzle;
use crate::print::section::Variant;
use crate::print::slots::room_pitch;

/// The pairs of ends that are tried for a route to show.
const ROUTES: u64 = 24;

/// A maze to show, and the puzzle that it is or stands for.
pub(super) struct Specimen<'a> {
    pub maze: Maze,
    /// `None` if it only stands for its puzzle.
    pub number: Option<usize>,
    pub section: usize,
    pub variant: &'a Variant,
}

impl<'a> Specimen<'a> {
    /// A puzzle's own maze, or one like it if that has far more rooms than are `wanted`.
    fn new(book: &'a Book, puzzle: &Puzzle, wanted: usize) -> Result<Self> {
        let (variant, is_own) = (puzzle.source(book), rooms(&puzzle.maze) <= 2 * wanted);
        let maze = if is_own {
            // Letters would be too small to print.
            Maze { theme: Default::default(), ..puzzle.maze.clone() }
        } else {
            small_maze(&variant.recipe, puzzle.seed, wanted.isqrt())?
        };
        Ok(Self { maze, number: is_own.then_some(puzzle.number), section: puzzle.section, variant })
    }

    /// The params that show it in a slot, in its puzzle's skin. Its walls take a `share` of the width of a
    /// room, up to `heaviest` units.
    pub(super) fn params(
        &self,
        page: &Page,
        slot: Rect,
        color: Color,
        share: f32,
        heaviest: f32,
    ) -> DisplayParams {
        let units = (share * room_pitch(&self.maze, slot) / page.unit).min(heaviest);
        DisplayParams { skin: self.variant.params.skin.clone(), ..pattern(page, color, units) }
            .border(Border::Open)
    }

    /// The same walls, with a long route from the upper left to a goal lower down. Those are seldom its
    /// puzzle's ends, so showing that route spoils little.
    pub(super) fn crossed(self, goal: End) -> Result<Self> {
        let with_ends = |seed| Recipe::new(seed).start(End::Left).goal(goal).apply(self.maze.clone());
        let merit = |maze: &Maze| {
            let middle = maze.height() / 2;
            let is_own = (maze.start(), maze.goal()) == (self.maze.start(), self.maze.goal());
            (!is_own, maze.start().row < middle, maze.goal().row > middle, maze.path().len())
        };
        let candidates = (0..ROUTES).map(with_ends).collect::<Result<Vec<_>>>()?;
        let best = candidates.into_iter().max_by_key(merit);
        Ok(Self { maze: best.unwrap_or(self.maze), ..self })
    }
}

fn rooms(maze: &Maze) -> usize {
    let (cols, rows) = maze.size_in_rooms();
    maze.rooms().map_or(cols * rows, |rooms| rooms.iter().count())
}

/// The maze for the front: the one nearest to so many rooms, on this tiling if the book has it.
pub(super) fn hero<'a>(plan: &CoverPlan<'a>, tiling: Tiling, wanted: usize) -> Result<Specimen<'a>> {
    let rank = |puzzle: &&Puzzle| {
        let (own_tiling, is_shaped, is_woven) = kind(plan.book, puzzle);
        (own_tiling != tiling, is_shaped || is_woven, rooms(&puzzle.maze).abs_diff(wanted))
    };
    Specimen::new(plan.book, plan.puzzles.iter().min_by_key(rank).unwrap_or(&plan.puzzles[0]), wanted)
}

/// Up to `count` mazes of about so many rooms or fewer: one from each part of the book, and as
/// different as they can be.
pub(super) fn samples<'a>(plan: &CoverPlan<'a>, count: usize, wanted: usize) -> Result<Vec<Specimen<'a>>> {
    let has_face = |puzzle: &Puzzle| puzzle.maze.rooms().is_some_and(|rooms| !rooms.face().is_empty());
    let (mut shown, mut samples) = (Vec::new(), Vec::new());
    for part in plan.puzzles.chunks(plan.puzzles.len().div_ceil(count)) {
        let appeal = |puzzle: &&Puzzle| (!shown.contains(&kind(plan.book, puzzle)), has_face(puzzle));
        if let Some(puzzle) = part.iter().rev().max_by_key(appeal) {
            shown.push(kind(plan.book, puzzle));
            samples.push(Specimen::new(plan.book, puzzle, wanted)?);
        }
    }
    Ok(samples)
}

/// A puzzle's tiling, whether it has a shape, and whether it is woven.
fn kind(book: &Book, puzzle: &Puzzle) -> (Tiling, bool, bool) {
    let recipe = &puzzle.source(book).recipe;
    (recipe.tiling, recipe.mask.is_some(), recipe.weave > 0.0)
}

/// A maze of the same tiling, shape and weave, about so many square rooms across. A mask that is too fine
/// for that is left out.
pub(super) fn small_maze(model: &Recipe, seed: u64, across: usize) -> Result<Maze> {
    let spec = model.tiling.spec();
    let bare = Recipe::new(seed).tiling(model.tiling).weave(model.weave);
    let sized = |across: usize| {
        let cols = across as f64 / spec.column_pitch;
        let rows = if model.tiling.has_rings() { 0.6 * cols } else { cols / spec.row_pitch };
        bare.clone().size(cols.round() as usize, rows.round() as usize)
    };
    let shaped = model.mask.clone().and_then(|mask| sized(across.max(12)).mask(mask).build().ok());
    shaped.filter(|maze| maze.notes().is_empty()).map_or_else(|| sized(across).build(), Ok)
}
