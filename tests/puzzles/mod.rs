//! Hidden pictures, portraits, trails, and names as masks.

mod names;
mod portrait;
mod reveal;
mod trails;

use std::collections::HashMap;

use mazeink::{Error, Maze, Pos};

/// The places that one move joins to each place.
fn ways(maze: &Maze) -> HashMap<Pos, Vec<Pos>> {
    let mut ways: HashMap<Pos, Vec<Pos>> = HashMap::new();
    for (a, b) in maze.passages() {
        ways.entry(a).or_default().push(b);
        ways.entry(b).or_default().push(a);
    }
    ways
}

/// The solution, with its start.
fn route(maze: &Maze) -> Vec<Pos> {
    [maze.start()].into_iter().chain(maze.path()).collect()
}

/// The size or the level that an error's hint names.
fn numbers_in_hint(error: &Error) -> Vec<usize> {
    error.hint().split([' ', 'x', ',']).filter_map(|word| word.parse().ok()).collect()
}
