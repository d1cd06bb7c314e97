//! A book's mazes: graded, and all different.

use rustc_hash::FxHashSet;

use super::book::Book;
use crate::error::{Error, Result};
use crate::limits;
use crate::maze::{Difficulty, Maze, Recipe, derive_seed};
use crate::output::StillFormat;

/// Repeats in a row after which a size counts as used up.
const TRIES: u64 = 2000;

/// One maze of a [`Book`]. The book's recipe, with this seed, size and difficulty, makes it again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The number printed above it.
    pub number: usize,
    /// Its own seed.
    pub seed: u64,
    /// Its size, if the book has [`sizes`](Book::sizes).
    pub size: Option<(usize, usize)>,
    /// Its difficulty, if the book or its recipe has one.
    pub difficulty: Option<Difficulty>,
    /// The maze.
    pub maze: Maze,
}

/// Cells or rooms in all of a book's mazes, which are held until it is written.
const BOOK_CELLS: u64 = 1 << 25;

pub(super) fn make(book: &Book) -> Result<Vec<Puzzle>> {
    let check = |total| limits::at_most(total, BOOK_CELLS, "cells in a book", "lower `size` or `count`");
    let mut known_cells = 0;
    for index in 0..book.count {
        let recipe = graded(book, index).0;
        StillFormat::Pdf.preflight(&recipe, &book.params)?;
        known_cells += recipe.dimensions()?.map_or(0, |dimensions| dimensions.nodes);
    }
    check(known_cells)?;

    let (mut seen, mut cells) = (FxHashSet::default(), 0);
    let make_one = |index: usize| {
        let ((recipe, size), number) = (graded(book, index), book.first_number.unwrap_or(1) + index);
        for attempt in 0..TRIES {
            let seed = derive_seed(recipe.generator, recipe.seed, attempt << 32 | index as u64);
            let maze = recipe
                .clone()
                .seed(seed)
                .build()
                .map_err(|error| error.about(&format!("puzzle {number}")))?;
            if seen
                .insert((maze.grid().map(|grid| (grid.width(), grid.bits().clone())), maze.rooms().cloned()))
            {
                // A mask's size is known only now.
                cells += maze.rooms().map_or(0, |rooms| rooms.topology.rooms() as u64);
                return check(cells).map(|()| Puzzle {
                    number,
                    seed,
                    size,
                    difficulty: recipe.difficulty,
                    maze,
                });
            }
        }
        Err(Error::invalid(
            format!("the size has too few different mazes: after {index}, only repeats came"),
            "raise `size`, or lower `count`",
        ))
    };
    (0..book.count).map(make_one).collect()
}

/// The recipe at one place on the book's ramps, and the size that it got there.
fn graded(book: &Book, index: usize) -> (Recipe, Option<(usize, usize)>) {
    let share = index as f64 / (book.count - 1).max(1) as f64;
    let side =
        |first: usize, last: usize| (first as f64 + (last as f64 - first as f64) * share).round() as usize;
    let size = book.sizes.map(|[first, last]| (side(first.0, last.0), side(first.1, last.1)));
    let mut recipe = book.recipe.clone();
    if let Some((width, height)) = size {
        recipe = recipe.size(width, height);
    }
    if let Some(ends) = book.difficulties {
        recipe = recipe.difficulty(grade(ends, index, book.count));
    }
    (recipe, size)
}

/// From 0 for the easiest.
pub(super) fn rank(difficulty: Difficulty) -> usize {
    Difficulty::ALL.iter().position(|&it| it == difficulty).unwrap_or(0)
}

fn grade(ends: [Difficulty; 2], index: usize, count: usize) -> Difficulty {
    let [first, last] = ends.map(rank);
    let grades = first.abs_diff(last) + 1;
    // With fewer puzzles than grades, the last puzzle still has the last grade.
    let step = if index > 0 && index + 1 == count { grades - 1 } else { index * grades / count };
    Difficulty::ALL[if first <= last { first + step } else { first - step }]
}
