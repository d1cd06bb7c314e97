//! Solutions that paint a figure.

use std::collections::HashSet;

use mazeink::{
    Algorithm, DisplayParams, End, ErrorKind, Fonts, Grid, Markers, Mask, Maze, Pos, Recipe, Shape, Sprite,
    Tiling,
};

use super::{numbers_in_hint, route, ways};
use crate::common::draw;
use crate::shapes::pixels::fault;

fn hiding(shape: Shape, seed: u64) -> Recipe {
    Recipe::new(seed).size(40, 40).reveal(Mask::from_shape(shape))
}

fn painted(maze: &Maze) -> HashSet<Pos> {
    route(maze).into_iter().step_by(2).map(|cell| Pos::new(cell.row / 2, cell.col / 2)).collect()
}

/// The rooms that are both painted and in the figure, over those that are either.
fn overlap(maze: &Maze, figure: &Grid) -> f64 {
    let (painted, figure) = (painted(maze), figure.iter().map(|(room, _)| room).collect());
    painted.intersection(&figure).count() as f64 / painted.union(&figure).count() as f64
}

/// For each room: its place, whether it is a dead end, and whether its passage runs straight through.
fn texture(maze: &Maze) -> Vec<(Pos, [bool; 2])> {
    let rooms = ways(maze).into_iter().filter(|(cell, _)| cell.row % 2 == 0 && cell.col % 2 == 0);
    let describe = |(cell, ways): (Pos, Vec<Pos>)| {
        let is_straight = matches!(ways[..], [a, b] if a.row == b.row || a.col == b.col);
        (Pos::new(cell.row / 2, cell.col / 2), [ways.len() == 1, is_straight])
    };
    rooms.map(describe).collect()
}

#[test]
fn the_solution_paints_every_shape_with_real_decisions_on_the_way() {
    for (seed, &shape) in (0..).zip(Shape::ALL) {
        let maze = hiding(shape, seed).build().unwrap();
        let (overlap, stats) = (overlap(&maze, maze.figure().unwrap()), maze.stats().unwrap());
        println!("{shape}: overlap {overlap:.3}, {} decisions, {} traps", stats.decisions, stats.traps);
        assert!(overlap >= 0.9, "{shape}: {overlap}");
        assert!(stats.perfect && stats.decisions >= 20 && stats.traps >= 10, "{shape}: {stats:?}");
    }
}

#[test]
fn a_picture_is_painted_where_it_was_drawn() {
    let ring = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
        <circle cx="20" cy="20" r="13" fill="none" stroke="black" stroke-width="9"/></svg>"#;
    let mask = Mask::from_sprite(&Sprite::from_bytes(ring, &Fonts::new()).unwrap()).unwrap();
    let maze = Recipe::new(1).size(40, 40).reveal(mask).build().unwrap();
    let squared = |place: usize| (place as f64 - 19.5) * (place as f64 - 19.5);
    let is_on_ring = |room: Pos| ((squared(room.row) + squared(room.col)).sqrt() - 13.0).abs() < 4.5;
    assert!(overlap(&maze, &Grid::from_fn(40, 40, |room| is_on_ring(room).then_some(())).unwrap()) >= 0.9);
}

#[test]
fn every_piece_of_a_text_is_painted_even_at_the_least_size() {
    let mask = Mask::from_text("Hi Jill!", &Fonts::new()).unwrap();
    let error = Recipe::new(0).size(20, 20).reveal(mask.clone()).build().unwrap_err();
    assert_eq!(error.message(), "the figure is too fine to reveal in 20x20 rooms");
    let least = numbers_in_hint(&error);
    for seed in 0..8 {
        let recipe = Recipe::new(seed).reveal(mask.clone());
        for (recipe, wanted) in [(recipe.clone().size(least[0], least[1]), 0.9), (recipe, 0.95)] {
            let maze = recipe.build().unwrap();
            let (figure, painted) = (maze.figure().unwrap(), painted(&maze));
            let share = figure.iter().filter(|(room, _)| painted.contains(room)).count() as f64
                / figure.count() as f64;
            assert!(
                share >= wanted && maze.stats().unwrap().perfect,
                "{seed} at {}: {share}",
                figure.width()
            );
            assert_eq!((maze.start().col, maze.goal().col), (0, maze.width() - 1));
        }
    }
}

#[test]
fn the_figure_and_the_ground_have_the_same_texture() {
    for shape in [Shape::Heart, Shape::House, Shape::Star, Shape::Rabbit] {
        // For the ground and the figure: the rooms, the dead ends and the straight rooms.
        let mut counts = [[0.0; 3]; 2];
        for seed in 0..4 {
            let maze = hiding(shape, seed).build().unwrap();
            for (room, [is_dead_end, is_straight]) in texture(&maze) {
                let counts = &mut counts[usize::from(maze.figure().unwrap().is_wall(room))];
                for (count, is_so) in counts.iter_mut().zip([true, is_dead_end, is_straight]) {
                    *count += f64::from(u8::from(is_so));
                }
            }
        }
        let [ground, figure] =
            counts.map(|[rooms, dead_ends, straight]| [dead_ends / rooms, straight / rooms]);
        println!("{shape}: dead ends and straight rooms {figure:.3?} within, {ground:.3?} around");
        assert!((ground[0] - figure[0]).abs() < 0.04, "{shape}: {counts:?}");
        assert!((ground[1] - figure[1]).abs() < 0.07, "{shape}: {counts:?}");
    }
}

#[test]
fn the_drawn_puzzle_is_perfect_and_its_answer_fills_the_route() {
    let maze = hiding(Shape::Cat, 1).size(24, 24).build().unwrap();
    let params = DisplayParams::default().cell(8).markers(Markers::None);
    assert_eq!(fault(&draw(&maze, &params), 8.0, Some(0)), None);

    let answer = mazeink::render(&maze, &params.solution(true), None).unwrap();
    let (image, painted) = (crate::common::pixels(&answer), painted(&maze));
    for room in (0..24 * 24).map(|index| Pos::new(index / 24, index % 24)) {
        // Beside the line, towards a corner of the room.
        let (x, y, ..) = answer.cell_rect((2 * room.row, 2 * room.col)).unwrap();
        assert_eq!(image.get_pixel(x - 1, y - 1).0 != [255; 4], painted.contains(&room), "{room}");
    }
}

#[test]
fn a_hidden_picture_follows_its_seed_and_its_ends() {
    let grid = |recipe: Recipe| recipe.size(16, 16).build().unwrap().grid().unwrap().clone();
    let recipe = hiding(Shape::Heart, 1);
    let stored = serde_json::from_str(&serde_json::to_string(&recipe).unwrap()).unwrap();
    assert_eq!(grid(recipe.clone().carve(true)), grid(stored));
    assert_ne!(grid(recipe.clone()), grid(recipe.clone().seed(2)));
    let maze = recipe.start(End::TopLeft).goal(End::Center).build().unwrap();
    assert!(maze.start() == Pos::new(0, 0) && overlap(&maze, maze.figure().unwrap()) > 0.9);
}

#[test]
fn any_board_at_any_size_gives_a_perfect_maze_or_an_error() {
    let mut rng = mazeink::Rng::new(1);
    let mut built = 0;
    for seed in 0..60 {
        let filled = 1 + rng.pick(8);
        let board = Grid::from_fn(1 + rng.pick(6), 1 + rng.pick(6), |_| (rng.pick(8) < filled).then_some(()))
            .unwrap();
        let recipe =
            Recipe::new(seed).cells(1 + rng.pick(70), 1 + rng.pick(70)).start(End::Random).goal(End::Random);
        match recipe.reveal(Mask::from_grid(&board)).build() {
            Ok(maze) => {
                assert!(maze.stats().unwrap().perfect, "{seed}");
                built += 1;
            }
            Err(error) => assert!(error.message().starts_with("the figure"), "{error}"),
        }
    }
    assert!(built >= 15, "{built}");
}

#[test]
fn a_level_that_is_too_low_for_the_figure_names_one_that_works() {
    let recipe = Recipe::new(1).reveal(Mask::from_shape(Shape::Butterfly));
    let level = numbers_in_hint(&recipe.clone().level(1).build().unwrap_err())[0] as u8;
    assert_eq!(recipe.level(level).build().unwrap().stats().unwrap().level, level);
}

#[test]
fn choices_that_would_spoil_the_picture_are_errors() {
    let recipe = || hiding(Shape::Heart, 1);
    for recipe in [
        recipe().tiling(Tiling::Hex),
        recipe().mask(Mask::from_shape(Shape::Star)),
        recipe().weave(0.5),
        recipe().braid(0.5),
        recipe().algorithm(Algorithm::Prim),
        recipe().goal(End::Farthest),
    ] {
        assert_eq!(recipe.build().unwrap_err().kind(), ErrorKind::Unsupported);
    }
    assert_eq!(recipe().apply("..".parse().unwrap()).unwrap_err().kind(), ErrorKind::Unsupported);
    assert_eq!(recipe().size(600, 600).build().unwrap_err().kind(), ErrorKind::TooLarge);
}
