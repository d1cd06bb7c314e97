//! Values, policies and a search's own numbers, as colour, text and arrows.

use crate::common::golden::Goldens;
use crate::common::{board, draw, frames, maze, pixels};
use image::{Rgba, RgbaImage};
use mazeink::*;

const NAN: f64 = f64::NAN;

fn day() -> DisplayParams {
    DisplayParams::new(Style::Day)
}

fn open(width: usize, height: usize) -> Maze {
    Grid::<()>::new(width, height).unwrap().into()
}

fn field(shape: &[usize], numbers: &[f64]) -> Field {
    Field::new(shape, numbers.into()).unwrap()
}

fn alone(values: &Field) -> Scene {
    Scene::from(values.board().unwrap()).with_values(values).unwrap()
}

fn with_policy(maze: &Maze, text: &str, actions: Option<&str>) -> Result<Scene> {
    Scene::from(maze).with_policy(&Policy::parse(text.as_bytes(), actions)?)
}

fn traced(maze: Maze, log: &str) -> Maze {
    maze.with_search(&Search::new().read_trace("log", log.as_bytes()).unwrap()).unwrap()
}

fn forest(solver: Solver) -> Maze {
    let toml = "[tiles]\n'.' = { kind = 'floor' }\n'#' = { kind = 'wall' }\nS = { kind = 'start' }\nG = { kind = 'goal' }\nT = { kind = 'floor', cost = 3, color = 'green' }";
    let reader = Reader::new().legend(Legend::from_toml(toml, &Fonts::new()).unwrap());
    reader
        .parse(b"..TT..\nS.TT.G\n.#T...\n......\n")
        .unwrap()
        .with_search(&Search::new().solver(solver))
        .unwrap()
}

fn cell(still: &Still, pos: (usize, usize)) -> RgbaImage {
    let (left, top, width, height) = still.cell_rect(pos).unwrap();
    image::imageops::crop_imm(&pixels(still), left, top, width, height).to_image()
}

fn middle(still: &Still, pos: (usize, usize)) -> Rgba<u8> {
    let cell = cell(still, pos);
    cell[(cell.width() / 2, cell.height() / 2)]
}

/// The colours of the first row's cells.
fn row(scene: impl Into<Scene>, params: &DisplayParams, time: Option<f64>, cols: usize) -> Vec<Rgba<u8>> {
    let still = render(scene, &params.clone().cell(8).markers(Markers::None), time).unwrap();
    (0..cols).map(|col| middle(&still, (0, col))).collect()
}

fn all_differ(colors: &[Rgba<u8>]) -> bool {
    colors.iter().collect::<std::collections::HashSet<_>>().len() == colors.len()
}

#[test]
fn figures_match_their_goldens() {
    let mut goldens = Goldens::default();
    let explained = day().show(["g", "h", "f"]).arrows(true).key(true).speed(1.0);
    goldens.still("astar", forest(Solver::Astar), &explained, None);
    goldens.still("astar-searching", forest(Solver::Astar), &explained.key(false), Some(6.0));
    let values = field(&[2, 4], &[0.81, 0.87, 0.92, 1.0, 0.76, NAN, 0.66, -1.0]);
    let policy = Policy::parse(b"R,R,R,G\nU,#,UL,stay", None).unwrap();
    let both = alone(&values).with_policy(&policy).unwrap();
    goldens.still("values-and-policy", &both, &day().numbers(true), None);
    goldens.still("night", &both, &DisplayParams::new(Style::Night).cell(40).ramp(Ramp::Magma), None);
    let hex = Recipe::new(2).size(5, 3).tiling(Tiling::Hex).braid(0.5).build().unwrap();
    let hex = hex.with_search(&Search::new().solver(Solver::Astar)).unwrap();
    goldens.still("hex", hex, &day().show(["f"]).arrows(true).cell(32), None);
    goldens.check("fields");
}

#[test]
fn a_table_is_the_same_however_it_is_saved() {
    let saved = [
        "0.5,-1,2\n3,,0.25\n",
        "\u{feff}Values after the sweep\r\n\r\n0.5, -1, 2\r\n3, NaN, 2.5e-1",
        "Report,,\n,,\n0.5,-1,2\n3,,0.25\n",
        "0,5;-1;2\n3;;0,25\n",
        "0.5\t-1\t2\n3\t\t0.25\n",
        "# step 0\n 0.5  -1  2\n 3  nan  0.25\n",
        ",0,1,2\n0,0.5,-1.0,2.0\n1,3.0,,0.25\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0.5,-1,2\n\"2\",3,NA,0.25\n",
        "```csv\n0.5,-1,2\n\n3,#,0.25\n```\n",
        "{\"values\": [[0.5, -1, 2], [3, null, 0.25]]}",
        "V = [[np.float64(0.5), -1, 2], [3, None, 0.25]]",
        "array([[ 0.5 -1.   2. ]\n [ 3.   nan  0.25]])",
    ];
    for text in saved {
        let field = Field::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(
            format!("{:?} {:?}", field.shape(), field.numbers()),
            "[2, 3] [0.5, -1.0, 2.0, 3.0, NaN, 0.25]",
            "{text:?}"
        );
    }
    for (text, note) in
        [("1,2,\n3,4,\n", "the last column is empty"), ("1,2\n,\n", "the row on line 2 is empty")]
    {
        assert_eq!(Field::parse(text.as_bytes()).unwrap().notes()[0].message(), note);
    }
    assert_eq!(Field::parse(b"1,2\n3,4\n\n5,6\n7,8\n").unwrap().shape(), [2, 2, 2]);
}

#[test]
fn an_array_of_numpy_is_read_in_either_order() {
    let npy = |order: &str, numbers: Vec<f32>| {
        let header = format!("{{'descr': '<f4', 'fortran_order': {order}, 'shape': (2, 2, 3), }}\n");
        let mut bytes =
            [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes()].concat();
        bytes.extend(numbers.into_iter().flat_map(f32::to_le_bytes));
        Field::parse(&bytes)
    };
    let counted: Vec<f64> = (0..12).map(f64::from).collect();
    assert_eq!(npy("False", (0..12).map(|number| number as f32).collect()).unwrap().numbers(), counted);
    assert_eq!(
        npy("True", vec![0., 6., 3., 9., 1., 7., 4., 10., 2., 8., 5., 11.]).unwrap().numbers(),
        counted
    );
    assert!(npy("False", vec![0.0; 11]).unwrap_err().message().contains("2 by 2 by 3"));
}

#[test]
fn a_number_that_cannot_be_read_is_an_error_that_says_where() {
    for (text, position, words) in [
        ("1,2,3\n4,5O,6\n", (2, 3), "\"5O\" is not a number"),
        ("1,oops,3\n4,5,6\n", (1, 3), "\"oops\" is not a number"),
        ("1,2,3\n4,5\n7,8,9\n", (2, 1), "has 2 entries"),
        ("[[1, 2],\n [3, \"a\"]]", (2, 6), "\"a\" is not a number"),
        ("[[1, 2],\n [3]]", (2, 4), "has 1 items"),
        ("[[1 2 ... 9]]", (1, 7), "cut short"),
        ("[[1, 2], [3, 4]", (1, 1), "never closed"),
        ("1,2\n3,4\n\n5,6\n", (4, 1), "a blank line"),
    ] {
        let error = Field::parse(text.as_bytes()).unwrap_err();
        assert!(error.position() == Some(position) && error.message().contains(words), "{text:?}: {error}");
    }
    assert!(["", "[]", "[[], []]"].iter().all(|text| Field::parse(text.as_bytes()).is_err()));
    assert_eq!(Field::new(&[1 << 20, 1 << 20], Vec::new()).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn no_text_makes_a_reader_panic() {
    let pieces = [
        "[", "]", ",", ";", "\n", "\n\n", " ", "\t", "\"", "1", "-2.5", "nan", "→", "\u{fe0f}", "U", "#",
        "é", "(", ")",
    ];
    let rng = &mut Rng::new(1);
    for _ in 0..3000 {
        let text: String = (0..rng.pick(14)).map(|_| pieces[rng.pick(pieces.len())]).collect();
        if let Ok(field) = Field::parse(text.as_bytes()) {
            assert_eq!(field.shape().iter().product::<usize>(), field.numbers().len(), "{text:?}");
        }
        if let Ok(policy) = Policy::parse(text.as_bytes(), Some("LDRU")) {
            let _ = (policy.board(), Scene::from(open(2, 1)).with_policy(&policy));
        }
    }
}

#[test]
fn a_table_of_the_wrong_shape_gives_both_shapes() {
    let refusal = |shape: &[usize]| {
        Scene::from(open(4, 3)).with_values(&field(shape, &vec![0.0; shape.iter().product()])).unwrap_err()
    };
    let (transposed, other) = (refusal(&[4, 3]), refusal(&[2, 5]));
    assert!(transposed.message().contains("4 by 3") && transposed.message().contains("3 rows by 4 columns"));
    assert!(transposed.hint().contains("transposing") && !other.hint().contains("transposing"));
}

#[test]
fn a_flat_list_has_every_cell_or_every_open_one() {
    let walled = Maze::from(board(".#. ..."));
    let picture = |values: Field| draw(Scene::from(&walled).with_values(&values).unwrap(), &day().cell(8));
    let table = picture(field(&[2, 3], &[1.0, 99.0, 2.0, 3.0, 4.0, 5.0]));
    assert!(table == picture(field(&[6], &[1.0, NAN, 2.0, 3.0, 4.0, 5.0])));
    assert!(table == picture(field(&[5], &[1.0, 2.0, 3.0, 4.0, 5.0])));
    assert!(table == draw(alone(&field(&[2, 3], &[1.0, NAN, 2.0, 3.0, 4.0, 5.0])), &day().cell(8)));
}

#[test]
fn every_tiling_takes_a_value_for_each_room() {
    for &tiling in Tiling::ALL {
        let maze = Recipe::new(1).size(3, 3).tiling(tiling).build().unwrap();
        let rooms = maze.rooms().map_or(9, |rooms| rooms.iter().count());
        let scene = Scene::from(&maze)
            .with_values(&field(&[rooms], &(0..rooms).map(|room| room as f64).collect::<Vec<_>>()));
        let still = render(scene.unwrap(), &day().cell(10).markers(Markers::None), None).unwrap();
        assert!(middle(&still, (0, 0)) != middle(&still, (2, 2)), "{tiling}");
    }
}

#[test]
fn both_signs_diverge_from_zero_and_infinities_spoil_nothing() {
    let colors = row(alone(&field(&[1, 3], &[-1.0, 0.0, 4.0])), &day(), None, 3);
    let warmth: Vec<i32> = colors.iter().map(|color| i32::from(color[0]) - i32::from(color[2])).collect();
    assert!(warmth[0] > 30 && warmth[1].abs() < 12 && warmth[2] < -100, "{colors:?}");

    let finite = row(alone(&field(&[1, 3], &[1.0, 2.0, 3.0])), &day(), None, 3);
    let wild =
        row(alone(&field(&[1, 5], &[1.0, 2.0, 3.0, f64::INFINITY, f64::NEG_INFINITY])), &day(), None, 5);
    assert_eq!(wild, [finite[0], finite[1], finite[2], finite[2], finite[0]]);
    assert!(all_differ(&row(
        alone(&field(&[1, 3], &[f64::MIN, 0.0, f64::MAX])),
        &day().numbers(true),
        None,
        3
    )));
    assert_eq!(row(alone(&field(&[1, 2], &[2.0, 9.0])), &day().range(1.0, 3.0), None, 2), finite[1..]);
    assert!(render(alone(&field(&[1, 1], &[0.0])), &day().range(1.0, 1.0), None).is_err());
}

#[test]
fn a_step_takes_a_tick_and_all_steps_share_one_range() {
    let steps = alone(&field(&[3, 1, 2], &[0.0, 1.0, 1.0, 2.0, 2.0, 4.0]));
    let params = day().speed(1.0);
    let [first, second, last] = [0.0, 1.0, 2.0].map(|time| row(&steps, &params, Some(time), 2));
    assert!(
        first[1] == second[0] && second[1] == last[0] && all_differ(&[first[0], first[1], last[0], last[1]])
    );
    assert_eq!(row(&steps, &params, None, 2), last);
    let animation = animate(&steps, &params.counter(true)).unwrap();
    assert_eq!(animate(&steps, &day()).unwrap().duration(), 2.0 / 3.0, "slow enough to read");
    assert!(animation.duration() == 2.0 && animation.notes().is_empty());
}

#[test]
fn a_policy_is_the_same_from_arrows_letters_numbers_or_scores() {
    let yard = Maze::from(board("... .#."));
    let picture = |text: &str, actions| draw(with_policy(&yard, text, actions).unwrap(), &day().cell(16));
    let arrows = picture("→→↓\n↑#←", None);
    for text in [
        "RRD\nU#L",
        "> > v\n^ # <",
        "E,E,S\nN,,W",
        "[[\"right\", \"\\u2192\", \"down\"], [\"up\", null, \"left\"]]",
    ] {
        assert!(picture(text, None) == arrows, "{text}");
    }
    assert!(picture("2,2,1\n3,-1,0", Some("LDRU")) == arrows);
    assert!(picture("[1, 1, 2, 0, 0, 3]", Some("up,right,down,left")) == arrows);
    let scores =
        |first: &str| format!("[[{first}], [0,0,1,0], [-2,-1,-3,-4], [0,0,0,0.1], [0,0,0,0], [5,1,1,1]]");
    assert!(picture(&scores("0,0,0.9,0.8"), Some("LDRU")) == arrows);
    let tie = picture(&scores("0,0.9,0.9,0"), Some("LDRU"));
    assert!(tie != arrows && tie == picture("DR,R,D\nU,#,L", None));

    assert!(with_policy(&yard, "2,2,1\n3,0,0", None).unwrap_err().hint().contains("LDRU in FrozenLake"));
    assert!(with_policy(&yard, "2,2,1\n3,0,7", Some("LDRU")).unwrap_err().message().contains("entry 6"));
    assert!(with_policy(&yard, &scores("0,0,1,0"), Some("LR")).unwrap_err().message().contains("4 scores"));
}

#[test]
fn a_heat_map_shows_negative_and_small_values_each_at_its_time() {
    let heat = day().heatmap(true).speed(1.0);
    for values in [["-14", "-6", "0"], ["0", "0.02", "0.04"]] {
        let log: String =
            values.iter().enumerate().map(|(col, value)| format!("close,0,{col},{value}\n")).collect();
        let maze = traced(open(3, 2), &format!("event,row,col,value\n{log}"));
        let (early, late) = (row(&maze, &heat, Some(1.0), 3), row(&maze, &heat, None, 3));
        assert!(all_differ(&late) && early[0] == late[0] && early[2] != late[2], "{values:?}");
    }
}

#[test]
fn a_heat_map_goes_on_past_the_goal_whatever_the_steps_cost() {
    let corridor = open(6, 1).with_ends((0, 0), (0, 2)).unwrap().with_directions(Directions::Octile).unwrap();
    assert!(all_differ(&row(corridor, &day().heatmap(true), None, 6)));
}

#[test]
fn terrain_keeps_its_hue_under_a_search() {
    let still = render(forest(Solver::Bfs), &day().cell(20), None).unwrap();
    let Rgba([red, green, blue, _]) = middle(&still, (0, 2));
    assert!(green > red + 40 && green > blue + 40 && red > 60, "paler, and still green");
}

#[test]
fn numbers_do_not_give_the_route_away() {
    // Until the goal is found, a search for a farther one is the same.
    let searching = |goal| {
        let maze = open(7, 3)
            .with_ends((1, 1), goal)
            .unwrap()
            .with_search(&Search::new().solver(Solver::Bfs))
            .unwrap();
        let params = day().numbers(true).speed(1.0).markers(Markers::None).walls(Walls::Fat);
        let still = render(maze, &params, Some(1.0)).unwrap();
        [(0, 1), (1, 2), (2, 1)].map(|pos| cell(&still, pos))
    };
    assert!(searching((0, 5)) == searching((2, 5)));
}

#[test]
fn no_frontier_stays_on_a_new_wall() {
    let maze = traced(open(2, 2), "event,row,col\nclose,0,0\nopen,1,0\nwall,1,0\nclose,0,1\n");
    let still = render(maze, &day().cell(20).wall_color(Color::BLACK).markers(Markers::None), None).unwrap();
    assert_eq!(middle(&still, (1, 0)), Rgba([0, 0, 0, 255]));
}

#[test]
fn a_number_or_a_parent_that_the_search_lacks_is_an_error() {
    let error = render(forest(Solver::Astar), &day().show(["cost"]), None).unwrap_err();
    assert_eq!(error.hint(), "give `show` some of g, h, f");
    let maze = traced(open(2, 2), "event,row,col,rhs\nclose,0,0,3\n");
    assert!(render(&maze, &day().show(["rhs"]), None).is_ok());
    assert_eq!(render(&maze, &day().arrows(true), None).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn each_frame_of_a_figure_is_what_that_time_shows_alone() {
    let rng = &mut Rng::new(3);
    let mut random =
        |most: usize| field(&[4, 4, 6], &(0..96).map(|_| rng.pick(most) as f64).collect::<Vec<_>>());
    let (values, policy) = (random(50), Policy::new(&random(4), "UDLR").unwrap());
    let quick = day().duration(1.0).fps(10.0).hold(0.0).cell(24).counter(true);
    let cases = [
        (alone(&values).with_policy(&policy).unwrap(), quick.clone().numbers(true)),
        (Scene::from(forest(Solver::Greedy)).with_values(&values).unwrap(), quick.clone()),
        (forest(Solver::Astar).into(), quick.clone().show(["g", "f"]).arrows(true).cell(40)),
        (forest(Solver::Dijkstra).into(), quick.clone().heatmap(true)),
        (maze(1, 3, 3).into(), quick.numbers(true).arrows(true)),
    ];
    for (case, (scene, params)) in cases.iter().enumerate() {
        let (animation, mut time) = (animate(scene, params).unwrap(), 0.0);
        for (image, length) in frames(&animation.encode(AnimationFormat::Apng).unwrap()) {
            time += length;
            let index = (time / 100.0).round() as usize - 1;
            assert!(image == pixels(&animation.frame(index).unwrap()), "case {case}, frame {index}");
        }
    }
}

#[test]
fn neither_a_pin_nor_an_item_hides_a_value() {
    let level = Reader::new().parse(b"S.P\n..G\n").unwrap();
    let values = field(&[2, 3], &[1.0; 6]);
    for maze in [level, open(3, 2).with_ends((0, 0), (1, 2)).unwrap()] {
        let still = render(Scene::from(maze).with_values(&values).unwrap(), &day(), None).unwrap();
        assert!([(0, 0), (0, 2), (1, 2)].iter().all(|&pos| middle(&still, pos) == middle(&still, (0, 1))));
        assert!(cell(&still, (0, 0)) != cell(&still, (0, 1)), "the start still shows");
    }
}
