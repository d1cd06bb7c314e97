//! Panels of anything, the workings of carving, and routes that show in their own time.

use image::RgbaImage;
use mazeink::{
    Algorithm, DisplayParams, Gesture, Maze, Recipe, Scene, Search, Solver, Still, Style, Tiling, Timestamp,
    Walls, animate, render,
};

use crate::common::{frames, maze, pixels};
use crate::routes::robot;

fn day() -> DisplayParams {
    DisplayParams::new(Style::Day).cell(12)
}

fn at(scene: impl Into<Scene>, params: &DisplayParams, time: Timestamp) -> Still {
    render(scene.into().filmstrip([time]), params, None).unwrap()
}

/// The pixels of a cell, in the first panel.
fn cell(still: &Still, place: (usize, usize)) -> RgbaImage {
    let (x, y, width, height) = still.cell_rect(place).unwrap();
    image::imageops::crop_imm(&pixels(still), x, y, width, height).to_image()
}

/// Whether one picture is a part of another. Curves are cut anew at each tile, so their edges may differ.
fn holds(whole: &RgbaImage, part: &RgbaImage) -> bool {
    let mut corners = (0..=whole.width() - part.width())
        .flat_map(|x| (0..=whole.height() - part.height()).map(move |y| (x, y)));
    corners.any(|(left, top)| {
        part.enumerate_pixels().all(|(x, y, pixel)| {
            whole[(left + x, top + y)].0.iter().zip(pixel.0).all(|(a, b)| a.abs_diff(b) <= 64)
        })
    })
}

/// Checks the frames of a file, which are repainted only where they change, against fresh ones.
fn assert_repainted(scene: impl Into<Scene>, params: &DisplayParams) {
    let animation = animate(scene, &params.clone().duration(1.5).fps(16.0).hold(0.0)).unwrap();
    let mut fresh: Vec<RgbaImage> = animation.frames().map(|frame| pixels(&frame)).collect();
    fresh.dedup();
    let played = frames(&animation.encode(mazeink::AnimationFormat::Apng).unwrap());
    assert!(played.len() > 3 && played.iter().map(|(image, _)| image).eq(&fresh));
}

#[test]
fn a_filmstrip_holds_the_frame_of_each_time() {
    let (times, params) = ([Timestamp::Step(2), Timestamp::Seconds(0.4), Timestamp::End], day().margin(0));
    let strip = pixels(&render(Scene::from(maze(3, 4, 3)).filmstrip(times), &params, None).unwrap());
    let frames = times.map(|time| pixels(&at(maze(3, 4, 3), &params, time)));
    assert!(frames[0] != frames[1] && frames[1] != frames[2]);
    assert!(frames.iter().all(|frame| holds(&strip, frame)));
    assert!(frames[2] == pixels(&animate(maze(3, 4, 3), &params).unwrap().frames().next_back().unwrap()));
}

#[test]
fn panels_of_different_sizes_each_show_whole_in_the_columns_asked_for() {
    let (mazes, params) = ([maze(1, 2, 2), maze(2, 5, 3), maze(3, 3, 4)], day().margin(0));
    let scene = Scene::panels(["a", "b", "c"].into_iter().zip(&mazes)).unwrap();
    let [row, column] =
        [3, 1].map(|columns| pixels(&render(scene.clone().columns(columns), &params, None).unwrap()));
    assert!(row.width() > 2 * column.width() && column.height() > 2 * row.height());
    for maze in &mazes {
        let alone = pixels(&render(maze, &params, None).unwrap());
        assert!(holds(&row, &alone) && holds(&column, &alone));
    }
}

#[test]
fn panels_that_cannot_be_shown_are_refused() {
    let scene = || Scene::from(maze(1, 2, 2));
    let many = scene().race([Solver::Bfs; 9]).filmstrip([Timestamp::End; 8]);
    for scene in [many, scene().columns(0), scene().filmstrip([Timestamp::Seconds(-1.0)])] {
        assert!(render(scene, &day(), None).is_err());
    }
    assert!(animate(scene().filmstrip([Timestamp::End]), &day()).is_err());
    assert!(animate(scene(), &day().gesture(Gesture::Carve)).is_err());
    assert!(Scene::panels(Vec::<(&str, Maze)>::new()).is_err());
}

#[test]
fn carving_alone_ends_on_the_maze_for_every_algorithm() {
    let params = day().gesture(Gesture::Carve);
    for (index, &algorithm) in Algorithm::ALL.iter().enumerate() {
        let tiling =
            if algorithm.fits_any_shape() { Tiling::ALL[index % Tiling::ALL.len()] } else { Tiling::Square };
        let recipe = Recipe::new(5).size(4, 3).tiling(tiling).algorithm(algorithm).braid(0.5);
        let carved = recipe.clone().carve(true).build().unwrap();
        assert!(
            pixels(&at(&carved, &params, Timestamp::End))
                == pixels(&render(recipe.build().unwrap(), &day(), None).unwrap()),
            "{algorithm}"
        );
        assert_repainted(&carved, &params.clone().cell(6).walls(Walls::ALL[index % 2]).counter(true));
    }
}

#[test]
fn prims_frontier_lies_beside_the_rooms_that_are_joined() {
    let carved = Recipe::new(1).size(4, 1).algorithm(Algorithm::Prim).carve(true).build().unwrap();
    let still = at(carved, &day().gesture(Gesture::Carve), Timestamp::Step(1));
    let [joined, frontier, untouched] = [0, 4, 6].map(|col| cell(&still, (0, col))[(6, 6)]);
    assert!(frontier[0] > frontier[2] && untouched[2] > untouched[0] && joined[0] > untouched[0]);
}

#[test]
fn a_robot_walks_its_plan_before_the_wall_comes_and_the_next_search_begins() {
    let params = day().cell(24);
    let still = |step| at(robot(), &params, Timestamp::Step(step));
    let changes = |place| (1..80).find(|&step| cell(&still(step), place) != cell(&still(0), place));
    let is_wall = |step| cell(&still(step), (0, 2))[(3, 3)].0[..3] == [0xd9, 0x54, 0x1e];
    let wall = (0..80).find(|&step| is_wall(step)).unwrap();
    // The frontier goes when the robot sets off. After the wall comes the scan, and then the way round.
    assert!(cell(&still(5), (2, 0)) != cell(&still(0), (2, 0)));
    assert!(cell(&still(wall), (2, 0)) == cell(&still(0), (2, 0)));
    assert!(Some(wall) < changes((2, 3)) && changes((2, 3)) < changes((1, 2)));
    assert_repainted(robot(), &params.counter(true).key(true));
}

#[test]
fn episodes_show_in_turn_and_the_earlier_stay_faint() {
    let search = Search::new().states([0, 3, 3, 6]).states([0, 1, 2, 5, 8]).episodes(true);
    let maze = "S..\n...\n..G".parse::<Maze>().unwrap().with_search(&search).unwrap();
    let (params, ink) = (day().cell(24), |image: RgbaImage| {
        image.pixels().map(|pixel| 255 - u32::from(pixel[0])).sum::<u32>()
    });
    let [before, first, end] =
        [Timestamp::Step(0), Timestamp::Step(10), Timestamp::End].map(|time| at(&maze, &params, time));
    assert!(cell(&first, (0, 2)) == cell(&before, (0, 2)) && cell(&end, (0, 2)) != cell(&before, (0, 2)));
    assert!(
        ink(cell(&before, (1, 0))) < ink(cell(&end, (1, 0)))
            && ink(cell(&end, (1, 0))) < ink(cell(&first, (1, 0)))
    );
    assert_repainted(&maze, &params.counter(true));
}

#[test]
fn a_path_of_fractions_runs_through_its_points() {
    let search = Search::new().points([(0.0, 0.0), (0.35, 1.0), (0.35, 3.0), (0.0, 4.0)]);
    let maze = "S...G\n.....".parse::<Maze>().unwrap().with_search(&search).unwrap();
    let middle = cell(&render(&maze, &day().cell(40), None).unwrap(), (0, 2));
    assert!(middle[(20, 34)][0] < 100 && middle[(20, 20)][0] > 200);
    assert_repainted(&maze, &day());
}
