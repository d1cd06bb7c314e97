//! A name as a mask, at a level.

use mazeink::{Fonts, Mask, Maze, Pos, Recipe};

use super::numbers_in_hint;

fn name(text: &str) -> Recipe {
    Recipe::new(1).mask(Mask::from_text(text, &Fonts::new()).unwrap())
}

/// The share of rooms that are part of a block of two by two, and not of a mere corridor.
fn share_with_space(maze: &Maze) -> f64 {
    let rooms: Vec<Pos> = maze.rooms().unwrap().iter().collect();
    let has = |row: usize, col: usize| rooms.binary_search(&Pos::new(row, col)).is_ok();
    let has_space = |&&Pos { row, col }: &&Pos| {
        let (rows, cols) = ([row.wrapping_sub(1), row + 1], [col.wrapping_sub(1), col + 1]);
        rows.iter().any(|&other| {
            cols.iter().any(|&beside| has(other, col) && has(row, beside) && has(other, beside))
        })
    };
    rooms.iter().filter(has_space).count() as f64 / rooms.len() as f64
}

#[test]
fn a_long_name_at_a_low_level_names_a_level_that_gives_a_real_maze() {
    let error = name("Christopher").level(3).build().unwrap_err();
    assert_eq!(error.message(), "this text needs a longer route than level 3 has");
    let level = numbers_in_hint(&error)[0] as u8;
    let maze = name("Christopher").level(level).build().unwrap();
    let stats = maze.stats().unwrap();
    assert!(stats.level == level && stats.perfect && stats.decisions >= 10, "{stats:?}");
    assert!(share_with_space(&maze) > 0.85, "{}", share_with_space(&maze));
}

#[test]
fn a_single_letter_at_a_low_level_has_about_the_rooms_of_that_level() {
    let maze = name("a").level(2).build().unwrap();
    let stats = maze.stats().unwrap();
    assert!(stats.level == 2 && stats.decisions >= 2 && stats.reachable < 80, "{stats:?}");
}

#[test]
fn an_i_keeps_its_dot_at_the_lowest_level_that_it_can_have() {
    let maze = (1..=10).find_map(|level| name("iii").level(level).build().ok()).unwrap();
    assert_eq!(maze.notes()[0].message(), "the mask falls into 6 pieces, which are joined by bridges");
}
