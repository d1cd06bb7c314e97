//! The fast paths against the plain one, over random mazes, looks and times.

use crate::picture::Movie;
use crate::raster::{FrameBuffer, Painter, PatchCache};
use crate::*;

fn choose<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.pick(items.len())].clone()
}

fn color(rng: &mut Rng) -> Color {
    let [red, green, blue, _] = rng.next_u32().to_be_bytes();
    Color::rgba(red, green, blue, choose(rng, &[255, 255, 255, 140]))
}

/// Heavy walls, large sprites and skins that reach into other cells are all common here.
fn random_case(seed: u64) -> (Scene, DisplayParams) {
    let rng = &mut Rng::new(seed);
    let gesture = choose(rng, Gesture::ALL);
    let recipe = Recipe::new(seed).size(2 + rng.pick(5), 1 + rng.pick(5));
    let recipe = recipe.carve(gesture == Gesture::Carve || rng.pick(3) == 0);
    let recipe = recipe.braid(choose(rng, &[0.0, 0.5])).start(choose(rng, &[End::TopLeft, End::Random]));
    let cell = choose(rng, &[1, 2, 3, 5, 8, 11, 16, 23]);
    let mut params = DisplayParams::new(choose(rng, Style::ALL))
        .cell(cell)
        .walls(choose(rng, Walls::ALL))
        .weight(f64::from(cell) * rng.pick(40) as f64 / 16.0)
        .border(choose(rng, Border::ALL))
        .margin(rng.pick(12) as f64)
        .markers(choose(rng, Markers::ALL))
        .zoom(choose(rng, &[0.8, 1.2, 3.5]))
        .background(color(rng))
        .wall_color(color(rng))
        .accent(color(rng))
        .grid_lines(choose(rng, &[0.0, 0.0, 0.5, 3.0]))
        .gesture(gesture)
        .heatmap(rng.pick(4) == 0)
        .solution(rng.pick(3) == 0)
        .numbers(rng.pick(4) == 0)
        .smooth(rng.pick(2) == 0)
        .duration(1.0)
        .fps(choose(rng, &[3.0, 14.0]));
    if let Some(skin) = choose(rng, &[None, None, Some(LineSkin::Curved), Some(LineSkin::Pipes)]) {
        params = params.skin(skin);
    }
    let recipe = match rng.pick(9) {
        0 => recipe.tiling(Tiling::Hex),
        1 => recipe.tiling(Tiling::Triangle),
        2 => recipe.tiling(Tiling::Polar),
        3 => recipe.size(5, 5).weave(1.0),
        4 => recipe.size(7, 7).mask(Mask::from_shape(choose(rng, Shape::ALL))),
        5 => {
            params = params.skin(|cell: &Cell| {
                let reach = cell.size() * (cell.row() + cell.col()).rem_euclid(3) as f32;
                vec![
                    Mark::rect((-reach, 1.0), (2.0 * reach, 2.0), cell.color()),
                    Mark::rect((0.0, 0.0), (2.0, reach), Color::WHITE),
                ]
            });
            recipe
        }
        _ => {
            params = params.skin(choose(rng, LineSkin::ALL));
            let recipe = recipe.algorithm(choose(rng, Algorithm::ALL)).clear(rng.pick(3));
            recipe.directions(choose(rng, Directions::ALL))
        }
    };
    let maze = recipe.build().unwrap();
    if rng.pick(2) == 0 {
        return (maze.into(), params);
    }
    let params = params.counter(rng.pick(2) == 0).key(rng.pick(4) == 0).axes(rng.pick(4) == 0);
    (random_search(maze, rng), params.solution(false).scale(choose(rng, &[1, 1, 2])))
}

/// A solver, a race, two paths or episodes with faults, or a trace that changes the board.
fn random_search(maze: Maze, rng: &mut Rng) -> Scene {
    let route: Vec<Pos> = [maze.start()].into_iter().chain(maze.path()).collect();
    let search = match rng.pick(4) {
        0 => return Scene::from(maze).race([choose(rng, Solver::ALL), choose(rng, Solver::ALL)]),
        1 => Search::new().solver(choose(rng, Solver::ALL)),
        2 => Search::new()
            .episodes(rng.pick(2) == 0)
            .path(route.iter().rev().copied())
            .path((0..6).map(|_| choose(rng, &route))),
        _ => {
            let kinds =
                if maze.grid().is_some() { EventKind::ALL } else { &[EventKind::Open, EventKind::Close] };
            let event = |_| {
                Event::new(choose(rng, kinds), choose(rng, &route)).value(rng.pick(40) as f64 / 4.0 - 2.0)
            };
            Search::new().events((0..30).map(event).collect::<Vec<_>>())
        }
    };
    maze.with_search(&search).unwrap().into()
}

/// tiny-skia samples each pixel 4x4, and cuts a curve or a slant anew at the edge of each patch.
/// That moves an edge by up to one row of samples: a quarter of a pixel, so 64 of 255. A missing
/// mark is off by more, and over whole pixels.
const EDGE_TOLERANCE: u8 = 64;
/// A picture of curved walls in 2-pixel cells is all edges.
const MEAN_TOLERANCE: f64 = 2.0;

#[test]
fn patches_show_what_the_painter_paints_whole() {
    for seed in 0..240 {
        let (maze, params) = random_case(seed);
        let time = Rng::new(!seed).pick(12) as f64 / 10.0;
        let still = render(&maze, &params, (seed % 4 != 0).then_some(time)).unwrap();
        let plain = Painter::default().paint(&still.picture, still.picture.canvas.area());
        let fast = still.to_rgba().unwrap();
        let gap = |(plain, fast): (&Color, &[u8])| {
            let fast = Color::rgba(fast[0], fast[1], fast[2], fast[3]);
            let [a, b] = [*plain, fast].map(|color| color.over(Color::BLACK).to_rgba());
            (0..3).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap()
        };
        let gaps: Vec<u8> = plain.iter().zip(fast.chunks(4)).map(gap).collect();
        let mean = gaps.iter().map(|&gap| f64::from(gap)).sum::<f64>() / gaps.len() as f64;
        let worst = gaps.into_iter().max().unwrap();
        assert!(
            worst <= EDGE_TOLERANCE && mean <= MEAN_TOLERANCE,
            "seed {seed}: worst {worst}, mean {mean}: {params:?}"
        );
    }
}

#[test]
fn a_streamed_png_holds_the_same_pixels() {
    for seed in 400..500 {
        let (maze, params) = random_case(seed);
        let still = render(&maze, &params, Some(0.4)).unwrap();
        let decoded = image::load_from_memory(&still.to_png().unwrap()).unwrap().into_rgba8();
        assert!(*decoded.as_raw() == still.to_rgba().unwrap(), "seed {seed}");
    }
}

#[test]
fn blocks_that_are_shared_or_kept_show_what_each_shows_painted_alone() {
    let heated = DisplayParams::default().heatmap(true).solution(true);
    let polar = Recipe::new(1).size(9, 9).tiling(Tiling::Polar);
    // The first is mostly blank. The last has too many colours for a palette.
    let cases = [
        (Recipe::new(1).size(2, 1), DisplayParams::default().cell(300)),
        (polar.clone(), DisplayParams::default().background(Color::TRANSPARENT).cell(9)),
        (polar, heated.cell(9)),
    ];
    for (recipe, params) in cases {
        let still = render(recipe.build().unwrap(), &params.threads(3), None).unwrap();
        let decoded = image::load_from_memory(&still.to_png().unwrap()).unwrap().into_rgba8();
        let (patches, canvas) = (PatchCache::new(&still.picture), still.picture.canvas.area());
        assert!(!patches.repeats);
        for block in (0..patches.rows * patches.cols).map(|at| (at / patches.cols, at % patches.cols)) {
            let area = patches.mesh.cell(block.0 as i32, block.1 as i32);
            let (plain, shown) = (Painter::default().paint(&still.picture, area), area.within(canvas));
            for (x, y) in
                (shown.y..shown.bottom()).flat_map(|y| (shown.x..shown.right()).map(move |x| (x, y)))
            {
                let expected = plain[((y - area.y) * area.width as i32 + x - area.x) as usize];
                assert_eq!(decoded.get_pixel(x as u32, y as u32).0, expected.to_rgba(), "at {x},{y}");
            }
        }
    }
}

#[test]
fn a_second_pass_shows_and_reports_what_the_first_did() {
    for seed in 900..960 {
        let (maze, params) = random_case(seed);
        let movie = animate(&maze, &params).unwrap().movie;
        // No frame is kept, or some, or all.
        let room = [0, 4 << 10, 64 << 10, usize::MAX][seed as usize % 4];
        let mut frame_buffer = FrameBuffer::with_recording(&movie, 1 + seed as usize % 3, room).unwrap();
        let mut play = || -> Vec<_> {
            let show = |frame| (frame_buffer.show(frame), frame_buffer.pixels().to_vec());
            (0..movie.frames()).map(show).collect()
        };
        assert!(play() == play(), "seed {seed}");
    }
}

#[test]
fn repainting_what_changed_gives_the_frame_drawn_alone() {
    for seed in 600..800 {
        let (maze, params) = random_case(seed);
        let animation = animate(&maze, &params).unwrap();
        let mut frame_buffer = FrameBuffer::new(&animation.movie, 1 + seed as usize % 3).unwrap();
        for frame in 0..animation.movie.frames() {
            frame_buffer.show(frame);
            let shown: Vec<u8> = frame_buffer.pixels().iter().flat_map(|color| color.to_rgba()).collect();
            let alone = animation.frame(frame).unwrap().to_rgba().unwrap();
            let wrong = shown.iter().zip(&alone).position(|(a, b)| a != b);
            let width = animation.width() as usize;
            let place = wrong.map(|index| (index / 4 % width, index / 4 / width));
            assert_eq!(place, None, "seed {seed}, frame {frame}: {params:?}");
        }
    }
}
