//! What every algorithm, tiling and recipe promises of its mazes.

use std::collections::{HashMap, HashSet};

use mazeink::{
    Algorithm, Difficulty, Directions, End, ErrorKind, Grid, Mask, Maze, Pos, Recipe, Rng, Rooms, Tiling,
};

fn sizes(most: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..=most).flat_map(move |width| (1..=most).map(move |height| (width, height)))
}

fn shape_algorithms() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.fits_any_shape())
}

fn rooms_of(maze: &Maze) -> Rooms {
    maze.rooms().cloned().unwrap_or_else(|| Rooms::from_grid(maze.grid().unwrap()).unwrap())
}

fn mask(picture: &str) -> Mask {
    let rows = picture.lines().map(|row| row.chars().map(|cell| cell == '#').collect::<Vec<_>>());
    Mask::from_grid(&Grid::from_rows(rows).unwrap())
}

/// Checks the rooms from their links alone, and counts the tunnels.
fn assert_spanning_tree(recipe: &Recipe) -> usize {
    let maze = recipe.build().unwrap();
    let rooms = rooms_of(&maze);
    let all: Vec<Pos> = rooms.iter().collect();
    let (mut seen, mut todo) = (HashSet::from([all[0]]), vec![all[0]]);
    let (mut exits, mut tunnel_mouths) = (0, 0);
    while let Some(room) = todo.pop() {
        for &next in all.iter().filter(|&&next| rooms.linked(room, next)) {
            assert!(rooms.linked(next, room), "{recipe:?}");
            exits += 1;
            tunnel_mouths += usize::from(!rooms.neighbors(room).contains(&next));
            todo.extend(seen.insert(next).then_some(next));
        }
    }
    assert_eq!((seen.len(), exits / 2), (all.len(), all.len() - 1), "{recipe:?}");
    assert!(maze.stats().unwrap().perfect, "{recipe:?}");
    tunnel_mouths / 2
}

#[test]
fn every_algorithm_is_perfect_at_every_size() {
    for &algorithm in Algorithm::ALL {
        for (seed, (width, height)) in (0..).zip(sizes(14).chain([(129, 3), (3, 129)])) {
            let maze = Recipe::new(seed).algorithm(algorithm).cells(width, height).build().unwrap();
            let grid = maze.grid().unwrap();
            // A tree of n rooms has n - 1 passages.
            let open = 2 * width.div_ceil(2) * height.div_ceil(2) - 1;
            assert_eq!(width * height - grid.count(), open, "{algorithm} {width}x{height}");
            assert_eq!(grid.reach((0, 0), Directions::Four).count(), open, "{algorithm} {width}x{height}");
            assert!(maze.stats().unwrap().perfect);
            assert_eq!(maze.notes().is_empty(), width % 2 == 1 && height % 2 == 1);
        }
    }
}

#[test]
fn every_tiling_is_a_spanning_tree() {
    for (&tiling, algorithm) in
        Tiling::ALL.iter().flat_map(|tiling| shape_algorithms().map(move |algorithm| (tiling, algorithm)))
    {
        for (seed, (width, height)) in (0..).zip(sizes(5)) {
            if tiling != Tiling::Triangle || width > 1 || height <= 2 {
                assert_spanning_tree(
                    &Recipe::new(seed).tiling(tiling).algorithm(algorithm).size(width, height),
                );
            }
        }
    }
}

#[test]
fn a_column_of_triangles_is_refused() {
    let error = Recipe::new(1).tiling(Tiling::Triangle).size(1, 3).build().unwrap_err();
    assert_eq!(error.hint(), "raise `size`, so that the maze is at least 2 rooms wide");
}

#[test]
fn rectangle_algorithms_refuse_other_shapes() {
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| !algorithm.fits_any_shape()) {
        let recipe = Recipe::new(1).algorithm(algorithm);
        for recipe in [recipe.clone().tiling(Tiling::Hex), recipe.mask(mask("##\n#."))] {
            assert_eq!(recipe.build().unwrap_err().kind(), ErrorKind::Unsupported);
        }
    }
}

#[test]
fn any_mask_is_a_spanning_tree() {
    let mut rng = Rng::new(1);
    for tiling in [Tiling::Square, Tiling::Hex, Tiling::Triangle] {
        for (seed, algorithm) in (0..35).zip(shape_algorithms().collect::<Vec<_>>().into_iter().cycle()) {
            let inside = Grid::from_fn(8, 7, |pos| (pos.row == 3 || rng.pick(2) == 0).then_some(())).unwrap();
            let recipe = Recipe::new(seed).tiling(tiling).algorithm(algorithm).mask(Mask::from_grid(&inside));
            assert_spanning_tree(&recipe);
            if tiling == Tiling::Square {
                assert_spanning_tree(&recipe.weave(1.0));
            }
        }
    }
}

#[test]
fn a_weave_has_tunnels_and_is_a_spanning_tree() {
    for &algorithm in Algorithm::ALL {
        let recipe = |seed| Recipe::new(seed).algorithm(algorithm).size(8, 8).weave(1.0);
        assert!((0..5).map(|seed| assert_spanning_tree(&recipe(seed))).sum::<usize>() > 0, "{algorithm}");
    }
}

#[test]
fn the_pieces_of_a_mask_are_joined_by_the_shortest_bridge() {
    let maze = Recipe::new(1).mask(mask("##....##\n###..###\n##....##")).build().unwrap();
    assert_eq!(rooms_of(&maze).iter().count(), 14 + 2);
    assert_eq!(maze.notes()[0].message(), "the mask falls into 2 pieces, which are joined by bridges");
    assert!(maze.stats().unwrap().perfect);
}

#[test]
fn an_empty_mask_is_an_error() {
    let error = Recipe::new(1).mask(mask("##\n##").inverted()).build().unwrap_err();
    assert_eq!(error.message(), "the mask is empty at 2x2 rooms");
}

#[test]
fn wilson_and_aldous_broder_are_uniform() {
    // 3x2 rooms have 15 spanning trees. Chance alone takes chi-squared past 36.1 once in 1000.
    let chi_squared = |algorithm| {
        let mut counts: HashMap<Rooms, f64> = HashMap::new();
        for seed in 0..6000 {
            let maze = Recipe::new(seed).algorithm(algorithm).size(3, 2).build().unwrap();
            *counts.entry(rooms_of(&maze)).or_default() += 1.0;
        }
        let missing = (15 - counts.len()) as f64 * 400.0;
        missing + counts.values().map(|count| (count - 400.0) * (count - 400.0) / 400.0).sum::<f64>()
    };
    assert!(chi_squared(Algorithm::Wilson) < 36.1);
    assert!(chi_squared(Algorithm::AldousBroder) < 36.1);
    assert!(chi_squared(Algorithm::Backtracker) > 36.1);
}

#[test]
fn braid_removes_its_share_of_the_dead_ends() {
    for (seed, tiling) in (0..).zip([Tiling::Square, Tiling::Hex, Tiling::Polar]) {
        let dead_ends =
            |share| Recipe::new(seed).tiling(tiling).braid(share).build().unwrap().stats().unwrap().dead_ends;
        let all = dead_ends(0.0) as f64;
        for share in [0.25, 0.5, 0.75] {
            // One opening may join two dead ends.
            assert!((all * (1.0 - share) - dead_ends(share) as f64).abs() <= 1.5, "{tiling} {share}");
        }
        assert_eq!(dead_ends(1.0), 0);
    }
}

#[test]
fn shares_outside_zero_to_one_are_errors() {
    for share in [-0.1, 1.1, f64::NAN] {
        for recipe in [Recipe::new(1).braid(share), Recipe::new(1).weave(share)] {
            assert_eq!(recipe.build().unwrap_err().kind(), ErrorKind::Invalid);
        }
    }
}

#[test]
fn carving_links_two_neighbours_both_ways() {
    let mut rooms = Rooms::new(Tiling::Square, 3, 3).unwrap();
    assert!(!rooms.linked((0, 0), (1, 0)));
    rooms.carve((0, 0), (1, 0)).unwrap();
    assert!(rooms.linked((0, 0), (1, 0)) && rooms.linked((1, 0), (0, 0)) && !rooms.linked((0, 0), (0, 1)));
    for other in [(0, 2), (1, 1), (0, 0), (0, 3), (usize::MAX, 0)] {
        assert_eq!(rooms.carve((0, 0), other).unwrap_err().kind(), ErrorKind::Invalid);
    }
}

#[test]
fn square_rooms_become_a_grid_and_come_back() {
    for (seed, (width, height)) in (0..).zip(sizes(6)) {
        let maze = Recipe::new(seed).size(width, height).braid(0.5).build().unwrap();
        let rooms = rooms_of(&maze);
        assert_eq!((rooms.width(), rooms.height()), (width, height));
        assert_eq!(Some(&rooms.to_grid().unwrap()), maze.grid());
    }
    for rows in [vec![vec![true]], vec![vec![false; 2]], vec![vec![false; 3]; 3]] {
        assert_eq!(
            Rooms::from_grid(&Grid::from_rows(rows).unwrap()).unwrap_err().kind(),
            ErrorKind::Unsupported
        );
    }
}

#[test]
fn the_farthest_ends_are_those_that_brute_force_finds() {
    for (seed, tiling) in (0..24).zip([Tiling::Square, Tiling::Square, Tiling::Hex].into_iter().cycle()) {
        for (braid, at_edge) in [(0.0, false), (0.0, true), (0.6, false), (0.6, true)] {
            let recipe = Recipe::new(seed).tiling(tiling).size(6, 5).braid(braid).ends_at_edge(at_edge);
            let maze = recipe.build().unwrap();
            let pitch = if tiling == Tiling::Square { 2 } else { 1 };
            let places: Vec<Pos> = rooms_of(&maze)
                .iter()
                .filter(|room| !at_edge || room.row % 4 == 0 || room.col % 5 == 0)
                .map(|room| Pos::new(room.row * pitch, room.col * pitch))
                .collect();
            let farthest = |from: Pos| {
                let field = maze.clone().with_ends(from, from).unwrap().reach().unwrap();
                places.iter().map(|&to| *field.get(to).unwrap() as usize).max().unwrap()
            };
            let one = recipe.goal(End::Farthest);
            assert_eq!(one.build().unwrap().path().len(), farthest(maze.start()));
            let both = one.start(End::Farthest).build().unwrap();
            assert_eq!(Some(both.path().len()), places.iter().map(|&from| farthest(from)).max());
            assert!(places.contains(&both.start()) && places.contains(&both.goal()));
        }
    }
}

#[test]
fn a_difficulty_ranks_mazes_by_the_effort_that_levels_use() {
    let mut wasted_when_hard = Vec::new();
    for seed in 0..11 {
        let stats = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
            .map(|difficulty| Recipe::new(seed).difficulty(difficulty).build().unwrap().stats().unwrap());
        let efforts = stats.each_ref().map(|stats| stats.wasted + (stats.steps / 2 + 1) / 4);
        assert!(efforts.is_sorted_by(|a, b| a < b) && stats[0].level < stats[2].level, "{stats:?}");
        wasted_when_hard.push(stats[2].wasted);
    }
    let kruskal = |seed| Recipe::new(seed).algorithm(Algorithm::Kruskal).build().unwrap().stats().unwrap();
    assert!(median(wasted_when_hard) > 2 * median((0..11).map(|seed| kruskal(seed).wasted).collect()));
}

#[test]
fn the_easiest_small_maze_still_leaves_a_choice() {
    let easy = |seed, width, height| {
        Recipe::new(seed).size(width, height).difficulty(Difficulty::Easy).build().unwrap()
    };
    for seed in 0..60 {
        let stats = easy(seed, 4, 5).stats().unwrap();
        assert!(stats.decisions >= 2 && stats.wasted > 0, "{seed}: {stats:?}");
        assert!(easy(seed, 3, 3).stats().unwrap().decisions > 0, "{seed}");
    }
    assert_eq!(easy(1, 5, 1).notes()[0].message(), "this maze has no space for a wrong turning");
}

fn median(mut figures: Vec<usize>) -> usize {
    figures.sort_unstable();
    figures[figures.len() / 2]
}

#[test]
fn a_maze_measures_as_the_level_that_it_was_made_for_on_every_shape() {
    let ring = mask(".####.\n##..##\n##..##\n.####.");
    let shapes = Tiling::ALL.iter().map(|&tiling| Recipe::new(0).tiling(tiling));
    for recipe in
        shapes.chain([Recipe::new(0).mask(ring), Recipe::new(0).weave(0.3), Recipe::new(0).braid(0.2)])
    {
        for level in 1..=10 {
            let stats = recipe.clone().seed(level.into()).level(level).build().unwrap().stats().unwrap();
            assert!(stats.level == level && stats.decisions >= 2, "{level} {stats:?} {recipe:?}");
        }
    }
}

#[test]
fn more_rooms_are_wasted_at_each_level_and_a_third_at_the_last() {
    let stats =
        |level| (1..=11).map(move |seed| Recipe::new(seed).level(level).build().unwrap().stats().unwrap());
    let wasted: Vec<usize> =
        (1..=10).map(|level| median(stats(level).map(|stats| stats.wasted).collect())).collect();
    assert!(wasted.is_sorted_by(|a, b| a < b) && wasted[9] >= 30 * 40 / 3, "{wasted:?}");
    assert!(median(stats(10).map(|stats| stats.traps).collect()) >= 25);
}

#[test]
fn wasted_rooms_and_traps_are_counted_in_rooms() {
    // Ten rooms lead from the start towards the goal, and four from the goal towards the start.
    let rows = [
        "S....................",
        ".####################",
        ".#.#.#.#.#.#........G",
        ".###################.",
        ".....................",
    ];
    let stats = rows.join("\n").parse::<Maze>().unwrap().stats().unwrap();
    assert_eq!((stats.wasted, stats.traps, stats.level), (4, 1, 1));
}

#[test]
fn a_size_that_cannot_reach_its_level_names_one_that_can() {
    for (level, size, message) in
        [(9, 6, "this size is too small for level 9"), (1, 60, "this size is too large for level 1")]
    {
        let recipe = Recipe::new(5).level(level);
        let error = recipe.clone().size(size, size).build().unwrap_err();
        assert_eq!(error.message(), message);
        let numbers: Vec<usize> =
            error.hint().split([' ', 'x', ',']).filter_map(|word| word.parse().ok()).collect();
        assert_eq!(recipe.size(numbers[0], numbers[1]).build().unwrap().stats().unwrap().level, level);
    }
    for recipe in [
        Recipe::new(1).level(0),
        Recipe::new(1).level(11).size(9, 9),
        Recipe::new(1).level(3).difficulty(Difficulty::Easy),
    ] {
        assert!(recipe.build().is_err(), "{recipe:?}");
    }
}

#[test]
fn the_ends_of_a_level_vary_along_the_top_and_the_bottom_unless_chosen() {
    let mazes: Vec<Maze> = (0..12).map(|seed| Recipe::new(seed).level(4).build().unwrap()).collect();
    assert!(mazes.iter().all(|maze| maze.start().row == 0 && maze.goal().row == maze.height() - 1));
    assert!(mazes.iter().map(Maze::start).collect::<HashSet<_>>().len() > 4);
    let chosen = Recipe::new(1).level(4).start((2, 0)).goal(End::TopRight).build().unwrap();
    assert_eq!([chosen.start(), chosen.goal()], [Pos::new(2, 0), Pos::new(0, chosen.width() - 1)]);
}

#[test]
fn the_solution_spells_the_word_and_wrong_ways_hold_other_letters() {
    for recipe in
        Tiling::ALL.iter().map(|&tiling| Recipe::new(3).tiling(tiling)).chain([Recipe::new(3).weave(0.5)])
    {
        let recipe = recipe.level(4);
        let maze = recipe.clone().word("ICE CRE\u{301}ME").build().unwrap();
        let (mut letters, path): (HashMap<Pos, &str>, _) = (maze.letters().collect(), maze.path());
        assert_eq!(path.iter().filter_map(|pos| letters.remove(pos)).collect::<String>(), "ICECRE\u{301}ME");
        assert!(letters.len() > 5 && letters.values().all(|letter| !"ICERM".contains(letter)), "{letters:?}");
    }
    let flags = Recipe::new(3).level(4).word("🇫🇷👍🏽 נָ").build().unwrap();
    let letters: HashMap<Pos, &str> = flags.letters().collect();
    let spelled: Vec<&str> = flags.path().iter().filter_map(|pos| letters.get(pos).copied()).collect();
    assert_eq!(spelled, ["🇫🇷", "👍🏽", "נָ"]);
    let error = Recipe::new(1).size(3, 1).word("AB").build().unwrap_err();
    assert_eq!(error.message(), "the solution has space for only 1 of the 2 letters");
}

#[test]
fn passages_are_the_links_between_places() {
    let cells: Maze = "..\n#.".parse().unwrap();
    let [a, b, c] = [(0, 0), (0, 1), (1, 1)].map(Pos::from);
    assert_eq!(cells.passages().collect::<Vec<_>>(), [(a, b), (b, c)]);
    let woven = Recipe::new(2).size(8, 8).weave(1.0).build().unwrap();
    assert_eq!(woven.passages().count(), 63);
    assert!(woven.passages().all(|(a, b)| a < b && woven.rooms().unwrap().linked(a, b)));
}
