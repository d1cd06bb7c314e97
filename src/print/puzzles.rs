//! A book's mazes: graded, and all different.

use rustc_hash::FxHashSet;

use super::book::Book;
use super::fill::{MazeBox, corner_ends};
use super::section::{Section, Variant};
use crate::draw::{DisplayParams, Markers};
use crate::error::{Error, Result};
use crate::limits;
use crate::maze::{Difficulty, End, Maze, Recipe, derive_seed};
use crate::output::StillFormat;
use crate::parallel::map_in_parallel;

/// Repeats in a row after which a size counts as used up.
const TRIES: u64 = 2000;
/// Puzzles or pages that are made side by side, between two reports of progress.
pub(super) const BATCH: usize = 32;
/// Cells or rooms in all of a book's mazes, which are held until it is written.
const BOOK_CELLS: u64 = 1 << 25;

/// One maze of a [`Book`]. Its recipe, with this seed, size, difficulty, level and ends, makes it again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The number printed above it.
    pub number: usize,
    /// The number of its page.
    pub page: usize,
    /// The index of its section, or 0 in a book with none.
    pub section: usize,
    /// The index of its recipe and params, among those that its section takes in turn.
    pub variant: usize,
    /// Its own seed.
    pub seed: u64,
    /// Its size, if the book has [`sizes`](Book::sizes) or chose one that fills the page.
    pub size: Option<(usize, usize)>,
    /// Its difficulty, if the book or its recipe has one.
    pub difficulty: Option<Difficulty>,
    /// Its level, if the book or its recipe has one.
    pub level: Option<u8>,
    /// Its start and its goal, if the book chose them.
    pub ends: Option<(End, End)>,
    /// Whether its params ask for [`Markers::Outside`], or the book chose that for them.
    pub markers_outside: bool,
    /// The maze.
    pub maze: Maze,
    pub(super) caption: String,
    /// The box that its size was chosen to fill.
    pub(super) filled: Option<MazeBox>,
}

impl Puzzle {
    /// The recipe and the params that it is made from.
    pub(super) fn source<'a>(&self, book: &'a Book) -> &'a Variant {
        &book.sections()[self.section].variants[self.variant]
    }

    pub(super) fn params<'a>(&self, book: &'a Book) -> &'a DisplayParams {
        &self.source(book).params
    }
}

/// A puzzle before it is carved.
struct Draft<'a> {
    section: &'a Section,
    section_index: usize,
    /// Its place within the section.
    index: usize,
    number: usize,
    recipe: Recipe,
    /// The size that a ramp gave the recipe.
    size: Option<(usize, usize)>,
    ends: Option<(End, End)>,
    /// The box to fill, and the sizes that would fill it.
    filled: Option<(MazeBox, Vec<(usize, usize)>)>,
}

impl Draft<'_> {
    /// Each attempt gives another maze.
    fn carve(&self, attempt: u64) -> Result<Puzzle> {
        let Self { section, index, number, ref recipe, size, ends, .. } = *self;
        let seed = derive_seed(recipe.generator, recipe.seed, attempt << 32 | index as u64);
        let seeded = || recipe.clone().seed(seed);
        // Where none of these sizes reaches the level, the recipe finds its own or says why there is none.
        let mut sizes = self.filled.iter().flat_map(|(_, sizes)| sizes);
        let (maze, size) =
            match sizes.find_map(|&size| Some((seeded().size(size.0, size.1).build().ok()?, size))) {
                Some((maze, size)) => (maze, Some(size)),
                None => (seeded().build().map_err(|error| error.about(&format!("puzzle {number}")))?, size),
            };
        let variant = index % section.variants.len();
        Ok(Puzzle {
            number,
            page: 0,
            section: self.section_index,
            variant,
            seed,
            size,
            difficulty: recipe.difficulty,
            level: recipe.level,
            ends,
            markers_outside: section.variants[variant].params.markers == Some(Markers::Outside),
            maze,
            caption: section.captions.iter().cycle().nth(index).cloned().unwrap_or_default(),
            filled: self.filled.as_ref().map(|&(space, _)| space),
        })
    }
}

/// Carves the puzzles on all cores, and reports the share that is done. Their pages are not set yet.
pub(super) fn make(book: &Book, progress: impl Fn(f64)) -> Result<Vec<Puzzle>> {
    let check = |total| limits::at_most(total, BOOK_CELLS, "cells in a book", "lower `size` or `count`");
    let drafts = drafts(book);
    let mut known_cells = 0;
    for Draft { section, index, recipe, .. } in &drafts {
        StillFormat::Pdf.preflight(recipe, &section.variants[index % section.variants.len()].params)?;
        known_cells += recipe.dimensions()?.map_or(0, |dimensions| dimensions.nodes);
    }
    check(known_cells)?;

    let (mut puzzles, mut seen, mut cells) = (Vec::new(), FxHashSet::default(), 0);
    let mut keep = |(draft, first): (&Draft, Result<Puzzle>)| {
        let attempts = std::iter::once(first).chain((1..TRIES).map(|attempt| draft.carve(attempt)));
        for puzzle in attempts {
            let puzzle = puzzle?;
            let maze = &puzzle.maze;
            let grid = maze.grid().map(|grid| (grid.width(), grid.bits().clone()));
            if seen.insert((grid, maze.rooms().cloned())) {
                // A mask's size is known only now.
                cells += maze.rooms().map_or(0, |rooms| rooms.topology.rooms() as u64);
                puzzles.push(puzzle);
                return check(cells);
            }
        }
        Err(Error::invalid(
            format!("the size has too few different mazes: after {}, only repeats came", puzzles.len()),
            "raise `size`, or lower `count`",
        ))
    };
    for (done, batch) in drafts.chunks(BATCH).enumerate() {
        progress((done * BATCH) as f64 / drafts.len() as f64);
        let firsts = map_in_parallel(batch, book.params().threads, |draft| draft.carve(0));
        batch.iter().zip(firsts).try_for_each(&mut keep)?;
    }
    Ok(puzzles)
}

fn drafts(book: &Book) -> Vec<Draft<'_>> {
    let (sections, mut drafts) = (book.sections(), Vec::new());
    for (section_index, section) in sections.iter().enumerate() {
        let namesakes = sections[..section_index].iter().filter(|other| other.name == section.name).count();
        let space = MazeBox::new(book, section);
        for (index, variant) in section.variants.iter().cycle().take(section.count).enumerate() {
            let (mut recipe, size) = graded(section, variant.recipe.clone(), index);
            if book.has_sections() {
                // The seed follows the section's name and not its place, so a new section changes no later one.
                let salt = section.name.bytes().map(u64::from).chain([namesakes as u64]);
                recipe.seed = salt.fold(recipe.seed, |seed, salt| derive_seed(recipe.generator, seed, salt));
            }
            let has_pictures = variant.params.chosen_markers() == Markers::Outside;
            let filled = space
                .zip(recipe.rooms_to_arrange())
                .map(|(space, rooms)| (space, space.sizes(rooms, recipe.tiling, has_pictures)));
            let ends =
                if recipe.has_ends() { None } else { usual_ends(book, &recipe, space, has_pictures, index) };
            if let Some((start, goal)) = ends {
                recipe = recipe.start(start).goal(goal);
            }
            let number = book.first_number.unwrap_or(1) + drafts.len();
            drafts.push(Draft { section, section_index, index, number, recipe, size, ends, filled });
        }
    }
    drafts
}

/// The ends of a maze whose recipe names none. With `None` it keeps the recipe's defaults.
fn usual_ends(
    book: &Book,
    recipe: &Recipe,
    space: Option<MazeBox>,
    has_pictures: bool,
    index: usize,
) -> Option<(End, End)> {
    let is_round = recipe.tiling.has_rings();
    if recipe.is_sized_by_grade() && (has_pictures || recipe.rooms_to_arrange().is_some()) {
        return if is_round { Some(corner_ends(index)) } else { space.map(MazeBox::ends) };
    }
    let goal = if is_round && !has_pictures { End::Center } else { End::Bottom };
    (book.is_whole() || has_pictures).then_some((End::Top, goal))
}

/// The recipe at one place on the section's ramps, and the size that it got there.
fn graded(section: &Section, mut recipe: Recipe, index: usize) -> (Recipe, Option<(usize, usize)>) {
    let share = index as f64 / (section.count - 1).max(1) as f64;
    let side =
        |first: usize, last: usize| (first as f64 + (last as f64 - first as f64) * share).round() as usize;
    let size = section.sizes.map(|[first, last]| (side(first.0, last.0), side(first.1, last.1)));
    if let Some((width, height)) = size {
        recipe = recipe.size(width, height);
    }
    if let Some(ends) = section.difficulties {
        recipe = recipe.difficulty(Difficulty::ALL[grade(ends.map(rank), index, section.count)]);
    }
    if let Some(ends) = section.levels {
        recipe = recipe.level(grade(ends.map(usize::from), index, section.count) as u8);
    }
    (recipe, size)
}

/// From 0 for the easiest.
pub(super) fn rank(difficulty: Difficulty) -> usize {
    Difficulty::ALL.iter().position(|&listed| listed == difficulty).unwrap_or(0)
}

/// The grade of one of `count` puzzles, where the grades from `first` to `last` get equal shares.
fn grade([first, last]: [usize; 2], index: usize, count: usize) -> usize {
    let grades = first.abs_diff(last) + 1;
    // With fewer puzzles than grades, the last puzzle still has the last grade.
    let step = if index > 0 && index + 1 == count { grades - 1 } else { index * grades / count };
    if first <= last { first + step } else { first - step }
}
