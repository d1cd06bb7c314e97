//! A seed keeps its maze in every release. If a test here fails, mend the code, not the number.

use mazeink::{Algorithm, Difficulty, End, ErrorKind, Generator, Grid, Mask, Pos, Recipe, Rng, Tiling};

/// FNV-1a of the walls or the links, and of the ends.
fn fingerprint(recipe: Recipe) -> u32 {
    let maze = recipe.build().unwrap();
    let mut text = format!("{} {} ", maze.start(), maze.goal());
    text.extend(maze.grid().map(Grid::to_string));
    if let Some(rooms) = maze.rooms() {
        for a in rooms.iter() {
            text.extend(rooms.iter().filter(|&b| rooms.linked(a, b)).map(|b| format!("{a}-{b} ")));
        }
    }
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn recipe() -> Recipe {
    Recipe::new(42).size(9, 7)
}

fn draws(mut rng: Rng) -> [u32; 4] {
    std::array::from_fn(|_| rng.next_u32())
}

#[test]
fn the_default_stream_is_the_high_half_of_xoshiro_seeded_by_splitmix() {
    assert_eq!(draws(Rng::new(0)), [0x5317_5d61, 0x61da_6f3d, 0x5c0f_df91, 0x02ee_bf8c]);
    assert_eq!(draws(Rng::new(u64::MAX)), [0x56cc_f8ce, 0xe685_8843, 0xe3e9_b5a4, 0x460f_1949]);
}

#[test]
fn the_p5_stream_starts_from_a_seed_of_32_bits() {
    assert_eq!(
        draws(Rng::with_generator(Generator::P5, 42).unwrap()),
        [0x4099_b181, 0x168f_5cec, 0x93c8_b35b, 0x38f9_50fe]
    );
    assert_eq!(Rng::with_generator(Generator::P5, 1 << 32).unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn a_pick_scales_one_draw_even_among_one() {
    let (mut picks, mut numbers) = (Rng::new(7), Rng::new(7));
    for count in [1, 2, 3, 1, 1000, 1 << 28] {
        assert_eq!(picks.pick(count) as u64, (u64::from(numbers.next_u32()) * count as u64) >> 32);
    }
}

#[test]
fn the_shuffle_runs_from_the_last_place_down() {
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    Rng::new(42).shuffle(&mut items);
    assert_eq!(items, [5, 3, 1, 0, 9, 6, 4, 7, 2, 8]);
}

#[test]
fn each_algorithm_keeps_its_maze() {
    let pins = [
        (Algorithm::Backtracker, 0xce13_ec53),
        (Algorithm::Prim, 0x0799_6049),
        (Algorithm::Kruskal, 0xebe4_c74d),
        (Algorithm::Wilson, 0x2adb_36b5),
        (Algorithm::AldousBroder, 0x4c2d_001d),
        (Algorithm::Eller, 0xf378_8c07),
        (Algorithm::HuntAndKill, 0xecee_7899),
        (Algorithm::GrowingTree, 0xac01_edb5),
        (Algorithm::BinaryTree, 0xd01a_5a8b),
        (Algorithm::Sidewinder, 0xb76d_2565),
        (Algorithm::Division, 0x4ee4_3f89),
        (Algorithm::Decoys, 0x70df_eb1f),
    ];
    assert_eq!(pins.len(), Algorithm::ALL.len());
    for (algorithm, pin) in pins {
        assert_eq!(fingerprint(recipe().algorithm(algorithm)), pin, "{algorithm}");
    }
}

#[test]
fn each_tiling_keeps_its_mazes() {
    // The backtracker's, then those of the other algorithms that fit any shape, folded into one.
    for (tiling, pins) in [
        (Tiling::Hex, [0xa536_c8f7, 0xb556_8fec]),
        (Tiling::Triangle, [0x0b7c_2b6b, 0xaaf0_d06c]),
        (Tiling::Polar, [0xabca_742f, 0xdc97_e620]),
    ] {
        let recipe = || Recipe::new(42).size(7, 5).tiling(tiling);
        let others = ["prim", "kruskal", "wilson", "aldous-broder", "hunt-and-kill", "growing-tree"];
        let folded =
            others.iter().fold(0, |all, name| all ^ fingerprint(recipe().algorithm(name.parse().unwrap())));
        assert_eq!([fingerprint(recipe()), folded], pins, "{tiling}");
    }
}

#[test]
fn a_weave_and_a_mask_keep_their_mazes() {
    let islands = Grid::from_fn(9, 7, |pos| (pos.col != 4 && pos.row != 2).then_some(())).unwrap();
    let recipes =
        [recipe().weave(0.7), recipe().weave(0.7).braid(0.5), recipe().mask(Mask::from_grid(&islands))];
    assert_eq!(recipes.map(fingerprint), [0x452d_c22b, 0xa8e2_d693, 0x36e7_28cf]);
}

#[test]
fn each_difficulty_keeps_its_maze() {
    let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    assert_eq!(
        levels.map(|level| fingerprint(recipe().difficulty(level))),
        [0x0a5c_fe75, 0xfcc0_db37, 0xfb13_07cb]
    );
    assert_eq!(fingerprint(recipe().rng(Generator::P5).difficulty(Difficulty::Hard)), 0xd0a6_7d3f);
}

#[test]
fn each_level_keeps_its_maze() {
    let recipes =
        [Recipe::new(42).level(1), Recipe::new(42).level(10), Recipe::new(42).level(4).tiling(Tiling::Polar)];
    assert_eq!(recipes.map(fingerprint), [0x6f87_6a6f, 0xce38_a5cd, 0xe330_424c]);
}

#[test]
fn a_hidden_picture_and_a_trail_keep_their_mazes() {
    let board =
        Grid::from_fn(16, 16, |pos| (pos.row.abs_diff(8) + pos.col.abs_diff(8) < 7).then_some(())).unwrap();
    let hidden = Recipe::new(42).reveal(Mask::from_grid(&board));
    let sums = Recipe::new(42).sums("add,divide:20".parse().unwrap());
    assert_eq!(sums.build().unwrap().trail()[..3], ["16÷8=2", "20÷10=2", "3+6=9"]);
    assert_eq!([hidden, sums].map(fingerprint), [0x1eb4_faf6, 0x4392_da83]);
}

#[test]
fn numbers_are_drawn_to_carve_then_clear_then_for_the_start_and_the_goal() {
    for seed in 0..20 {
        let (mut grid, mut rng) = (Grid::new(17, 13).unwrap(), Rng::new(seed));
        grid.maze((), &mut rng).unwrap();
        grid.clear(5, &mut rng);
        let mut rooms: Vec<Pos> = (0..63).map(|room| Pos::new(room / 9 * 2, room % 9 * 2)).collect();
        let ends = [63, 62].map(|count| rooms.remove(rng.pick(count)));
        let maze = recipe().seed(seed).clear(5).start(End::Random).goal(End::Random).build().unwrap();
        assert_eq!((maze.grid(), [maze.start(), maze.goal()]), (Some(&grid), ends));
    }
}

#[test]
fn braiding_draws_between_carving_and_clearing() {
    let steps = [recipe(), recipe().braid(0.5), recipe().braid(0.5).clear(5)];
    let [carved, braided, cleared] = steps.map(|step| step.build().unwrap().grid().unwrap().clone());
    assert_eq!(braided.diff(&carved, (0, 0)).unwrap().count(), 0);
    assert_eq!((cleared.diff(&braided, (0, 0)).unwrap().count(), braided.count() - cleared.count()), (0, 5));
    assert_eq!(fingerprint(recipe().braid(0.5).clear(5).start(End::Random).goal(End::Random)), 0x1664_4910);
}

#[test]
fn keeping_the_order_of_carving_changes_no_maze() {
    for &algorithm in Algorithm::ALL {
        let recipe = recipe().algorithm(algorithm).braid(0.3).clear(2).goal(End::Random);
        assert_eq!(fingerprint(recipe.clone().carve(true)), fingerprint(recipe));
    }
}

#[test]
fn a_random_start_is_drawn_again_only_if_it_falls_on_a_goal() {
    let two_goals: mazeink::Maze = "G.G\n.#.".parse().unwrap();
    for seed in 0..40 {
        let recipe = Recipe::new(seed).size(2, 2).start(End::Random);
        let (mut grid, mut rng) = (Grid::new(3, 3).unwrap(), Rng::new(seed));
        grid.maze((), &mut rng).unwrap();
        let first_draw = Pos::from([(0, 0), (0, 2), (2, 0), (2, 2)][rng.pick(4)]);
        for goal in [End::from((0, 0)), End::TopLeft] {
            let maze = recipe.clone().goal(goal).build().unwrap();
            assert_ne!(maze.start(), maze.goal());
            assert!(maze.start() == first_draw || first_draw == maze.goal());
        }
        let maze = recipe.apply(two_goals.clone()).unwrap();
        assert_ne!(maze.start(), maze.goal());
    }
}

#[test]
fn a_recipe_keeps_its_maze_through_serde() {
    let islands = Grid::from_fn(9, 7, |pos| (pos.col != 4).then_some(())).unwrap();
    for recipe in [
        recipe().rng(Generator::P5).algorithm(Algorithm::Prim).clear(3).start((2, 4)).goal(End::Farthest),
        recipe().mask(Mask::from_grid(&islands)).weave(0.5).braid(0.25).difficulty(Difficulty::Hard),
        Recipe::new(u64::MAX).tiling(Tiling::Hex).level(3).word("HI"),
    ] {
        let json = serde_json::to_string(&recipe).unwrap();
        assert_eq!(fingerprint(serde_json::from_str(&json).unwrap()), fingerprint(recipe), "{json}");
    }
    let short = r#"{"seed": 42, "size": {"rooms": [9, 7]}}"#;
    assert_eq!(fingerprint(serde_json::from_str(short).unwrap()), fingerprint(recipe()));
    assert!(serde_json::from_str::<Recipe>(r#"{"sead": 42}"#).is_err());
}
