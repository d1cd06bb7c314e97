//! The public API under extreme numbers: it gives a result or an error with a fix, and never panics.

use mazeink::*;

const FLOATS: [f64; 14] = [
    f64::NAN,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::MAX,
    f64::MIN_POSITIVE,
    -1.0,
    -0.0,
    0.0,
    1e-3,
    0.4,
    1.0,
    7.0,
    250.0,
    1e5,
];
const COUNTS: [usize; 8] = [0, 1, 2, 3, 9, 1 << 30, u32::MAX as usize, usize::MAX];

fn choose<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.pick(items.len())]
}

fn strain_recipe(recipe: Recipe, rng: &mut Rng) -> Recipe {
    let (float, a, b) = (choose(rng, &FLOATS), choose(rng, &COUNTS), choose(rng, &COUNTS));
    match rng.pick(12) {
        0 => recipe.size(a, b),
        1 => recipe.cells(a, b),
        2 => recipe.braid(float),
        3 => recipe.weave(float),
        4 => recipe.clear(a),
        5 => recipe.start((a, b)),
        6 => recipe.goal((a, b)),
        7 => recipe.start(End::Farthest).goal(choose(rng, &[End::Farthest, End::Random, End::Center])),
        8 => recipe.seed(a as u64).rng(Generator::P5),
        9 => recipe.algorithm(choose(rng, Algorithm::ALL)).carve(true),
        _ => recipe.tiling(choose(rng, Tiling::ALL)),
    }
}

fn strain_params(params: DisplayParams, rng: &mut Rng) -> DisplayParams {
    let (float, a, b) = (choose(rng, &FLOATS), choose(rng, &COUNTS), choose(rng, &COUNTS));
    let length = choose(rng, &[Length::px, Length::mm])(float);
    match rng.pick(18) {
        0 => params.cell(a as u32),
        1 | 2 => params.fit(a as u32, b as u32),
        3 => params.paper(Paper::mm(float, choose(rng, &FLOATS))),
        4 => params.dpi(float),
        5 => params.weight(length),
        6 => params.margin(length),
        7 => params.grid_lines(length),
        8 => params.zoom(float).markers(Markers::Sprites),
        9 => params.speed(float),
        10 => params.duration(float),
        11 => params.fps(float),
        12 => params.hold(float).plays(a as u16),
        13 => params.threads(a).walls(choose(rng, Walls::ALL)).border(choose(rng, Border::ALL)),
        14 => params.skin(move |_: &Cell| {
            let (color, far) = (Color::BLACK, float as f32);
            vec![
                Mark::line(&[(0.0, far)], far, Cap::Round, color),
                Mark::polygon(&[], color),
                Mark::circle((1.0, 1.0), far, color),
            ]
        }),
        15 => params.skin(choose(rng, LineSkin::ALL)),
        _ => params.solution(a % 2 == 1).heatmap(true).numbers(true).markers(choose(rng, Markers::ALL)),
    }
}

fn attempt(rng: &mut Rng) -> Result<()> {
    let recipe = (0..rng.pick(3)).fold(Recipe::new(1).size(4, 3), |recipe, _| strain_recipe(recipe, rng));
    let params = DisplayParams::new(choose(rng, Style::ALL)).cell(6).max_pixels(40_000);
    let params = (0..rng.pick(4)).fold(params, |params, _| strain_params(params, rng));
    let mut scene = Scene::from(recipe.build()?);
    if rng.pick(8) == 0 {
        let [rows, cols] = [(); 2].map(|()| choose(rng, &[0, -3, 1 << 18, isize::MIN, isize::MAX]));
        let layer = Layer::new(&Grid::from_fn(2, 2, |_| Some(i64::MIN))?, &params);
        scene = scene.layer(layer.offset((rows, cols)).opacity(choose(rng, &FLOATS)));
    }
    if rng.pick(3) > 0 {
        let time = Some(choose(rng, &FLOATS)).filter(|_| rng.pick(2) == 0);
        return render(scene, &params, time)?.encode(choose(rng, StillFormat::ALL)).map(drop);
    }
    let animation = animate(scene, &params)?;
    match animation.frame_count() {
        ..200 => animation.encode(choose(rng, &crate::common::OWN_ANIMATIONS)).map(drop),
        count => animation.frame(count - 1).unwrap().to_png().map(drop),
    }
}

#[test]
fn extreme_numbers_give_results_or_errors() {
    let mut refused = 0;
    for seed in 0..3000 {
        let outcome = std::panic::catch_unwind(|| attempt(&mut Rng::new(seed)))
            .unwrap_or_else(|_| panic!("seed {seed}"));
        if let Err(error) = outcome {
            assert!(!error.hint().is_empty(), "seed {seed}: {error}");
            refused += 1;
        }
    }
    assert!((600..2400).contains(&refused), "{refused} refused: the cases should fall on both sides");
}

#[test]
fn a_picture_past_a_limit_is_refused_before_its_maze_is_carved() {
    let (huge, params) =
        (Recipe::new(1).size(8000, 8000).algorithm(Algorithm::AldousBroder), DisplayParams::default());
    for refusal in [
        StillFormat::Svg.preflight(&huge.clone().tiling(Tiling::Hex), &params),
        StillFormat::Jpeg.preflight(&huge, &params),
        StillFormat::Png.preflight(&huge, &params.clone().cell(100)),
        AnimationFormat::Gif.preflight(&huge, &params),
    ] {
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::TooLarge);
    }
    assert!(AnimationFormat::Gif.preflight(&huge, &params.fit(500, 500)).is_ok());
}

#[test]
fn a_pixel_budget_is_kept() {
    let draw = |budget| {
        render(crate::common::maze(1, 3, 3), &DisplayParams::new(Style::Demo).max_pixels(budget), None)
    };
    assert!(draw(150 * 150).is_ok());
    assert_eq!(draw(150 * 150 - 1).unwrap_err().message(), "22500 pixels is past the limit of 22499");
}

#[test]
fn the_types_can_cross_threads() {
    fn shared<T: Send + Sync>() {}
    shared::<(Grid<Value>, Maze, Recipe, Scene, DisplayParams, Still, Animation, Sprite, Error)>();
    let still = render(crate::common::maze(1, 3, 3), &DisplayParams::default(), None).unwrap();
    let elsewhere = std::thread::scope(|scope| scope.spawn(|| still.to_png().unwrap()).join().unwrap());
    assert_eq!(elsewhere, still.to_png().unwrap());
}
