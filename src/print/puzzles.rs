//! A book's mazes: graded, and all different.

use rustc_hash::FxHashSet;

use super::Book;
use crate::grid::search::Graph;
use crate::maze::derive_seed;
use crate::{Difficulty, Error, Maze, Result, limits};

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

pub(super) fn make(book: &Book) -> Result<Vec<Puzzle>> {
    let mut seen = FxHashSet::default();
    let mut nodes = 0;
    let make_one = |index: usize| {
        let size = book.sizes.map(|[first, last]| {
            let side = |first: usize, last: usize| {
                let share = index as f64 / (book.count - 1).max(1) as f64;
                (first as f64 + (last as f64 - first as f64) * share).round() as usize
            };
            (side(first.0, last.0), side(first.1, last.1))
        });
        let difficulty =
            book.difficulties.map(|ends| grade(ends, index, book.count)).or(book.recipe.difficulty);
        let recipe = size.iter().fold(book.recipe.clone(), |recipe, size| recipe.size(size.0, size.1));
        let recipe = difficulty.into_iter().fold(recipe, crate::Recipe::difficulty);
        for attempt in 0..TRIES {
            let seed = derive_seed(recipe.generator, recipe.seed, attempt << 32 | index as u64);
            let maze = recipe.clone().seed(seed).build()?;
            let cells = maze.board.nodes() as u64;
            limits::at_most(cells, limits::VECTOR_CELLS, "cells in a puzzle", "lower `size`")?;
            if seen
                .insert((maze.grid().map(|grid| (grid.width(), grid.bits().clone())), maze.rooms().cloned()))
            {
                nodes += cells;
                limits::at_most(
                    nodes,
                    4 * limits::VECTOR_CELLS,
                    "cells in a book",
                    "lower `size` or `count`",
                )?;
                return Ok(Puzzle {
                    number: book.first_number.unwrap_or(1) + index,
                    seed,
                    size,
                    difficulty,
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
