//! Animations, as another decoder shows them.

use crate::common::{board, frames, maze, pixels};
use mazeink::*;

fn small() -> DisplayParams {
    DisplayParams::new(Style::Demo).cell(8).markers(Markers::Dots).hold(0.0)
}

/// Each frame of a file, once for each tick that it lasts.
fn ticks(bytes: &[u8], fps: f64) -> Vec<image::RgbaImage> {
    frames(bytes)
        .into_iter()
        .flat_map(|(image, ms)| vec![image; (ms * fps / 1000.0).round() as usize])
        .collect()
}

#[test]
fn gif_and_apng_show_every_frame_exactly() {
    for (&tiling, &format) in Tiling::ALL
        .iter()
        .flat_map(|it| [AnimationFormat::Gif, AnimationFormat::Apng].iter().map(move |to| (it, to)))
    {
        let maze = Recipe::new(1).size(4, 3).tiling(tiling).carve(true).build().unwrap();
        let animation = animate(maze, &small().markers(Markers::None).hold(0.2)).unwrap();
        let shown = ticks(&animation.encode(format).unwrap(), 25.0);
        assert_eq!(shown.len(), animation.frame_count());
        for (index, image) in shown.iter().enumerate() {
            assert!(*image == pixels(&animation.frame(index).unwrap()), "{tiling} {format}, frame {index}");
        }
    }
}

#[test]
fn a_frame_is_the_still_at_its_time_in_any_order() {
    let (maze, params) = (maze(2, 4, 4), small().smooth(true));
    let animation = animate(&maze, &params).unwrap();
    let mut order: Vec<usize> = (0..animation.frame_count()).collect();
    Rng::new(1).shuffle(&mut order);
    for index in order {
        let still = render(&maze, &params, Some(index as f64 / 25.0)).unwrap();
        assert!(pixels(&still) == pixels(&animation.frame(index).unwrap()), "frame {index}");
    }
}

#[test]
fn a_story_lasts_as_long_as_the_rules_say() {
    let corridor = Maze::from(&board("......."));
    let count =
        |gesture| animate(&corridor, &small().speed(6.0).fps(10.0).gesture(gesture)).unwrap().frame_count();
    assert_eq!([Gesture::Seek, Gesture::Walk, Gesture::Flood].map(count), [41, 31, 11]);
    assert_eq!(animate(board("."), &small()).unwrap().frame_count(), 1);
    assert_eq!(animate(maze(1, 60, 60), &small()).unwrap().frame_count(), 501, "sped up to 20 s");
    for tenths in 1..60 {
        let animation =
            animate(maze(1, 3, 3), &small().fps(30.0).duration(f64::from(tenths) / 10.0)).unwrap();
        assert_eq!(animation.frame_count(), 3 * tenths as usize + 1);
    }
}

#[test]
fn delays_come_from_total_time_and_equal_frames_merge() {
    for fps in [7.0, 24.0, 30.0, 50.0] {
        let animation = animate(maze(1, 5, 5), &small().fps(fps).duration(3.0).hold(0.5)).unwrap();
        let frames = frames(&animation.to_gif().unwrap());
        let total: f64 = frames.iter().map(|frame| frame.1).sum();
        assert!((total - (3500.0 + 1000.0 / fps)).abs() <= 5.0, "{total} ms at {fps}");
        assert!(
            frames.iter().all(|frame| frame.1 >= 20.0)
                && frames.windows(2).all(|pair| pair[0].0 != pair[1].0)
        );
    }
}

#[test]
fn a_rate_that_gif_cannot_show_is_refused() {
    let animation = animate(maze(1, 2, 2), &small().fps(60.0)).unwrap();
    assert_eq!(animation.to_gif().unwrap_err().hint(), "set `fps` to 50 or less");
    assert!(animation.encode(AnimationFormat::Apng).is_ok());
}

#[test]
fn plays_counts_plays_and_not_repeats() {
    let loop_count = |plays| {
        let gif = animate(maze(1, 2, 2), &small().plays(plays)).unwrap().to_gif().unwrap();
        gif.windows(15).find_map(|bytes| bytes.strip_prefix(b"NETSCAPE2.0\x03\x01").map(|count| count[0]))
    };
    assert_eq!([0, 1, 3].map(loop_count), [Some(0), None, Some(2)]);
}

#[test]
fn a_transparent_background_leaves_no_ghosts() {
    let params = small().cell(14).markers(Markers::Sprites).smooth(true).background(Color::TRANSPARENT);
    let animation = animate(maze(3, 4, 3), &params.matte(Color::WHITE)).unwrap();
    let (gif, apng) = (animation.to_gif().unwrap(), animation.encode(AnimationFormat::Apng).unwrap());
    for (index, (gif, apng)) in ticks(&gif, 25.0).iter().zip(ticks(&apng, 25.0)).enumerate() {
        let truth = pixels(&animation.frame(index).unwrap());
        assert!(
            gif.pixels().zip(truth.pixels()).all(|(gif, truth)| (gif[3] == 0) == (truth[3] == 0)),
            "frame {index}"
        );
        let near = apng.as_raw().iter().zip(truth.as_raw()).all(|(apng, truth)| apng.abs_diff(*truth) <= 1);
        assert!(near, "frame {index}");
    }
    // The crest, at alpha 220, on the matte.
    let crest =
        ticks(&gif, 25.0).iter().any(|frame| frame.pixels().any(|pixel| pixel.0 == [255, 215, 123, 255]));
    assert!(crest);
}

#[test]
fn a_large_transparent_gif_keeps_its_time_and_does_not_wipe_ever_more() {
    let params =
        DisplayParams::new(Style::Thumbnail).cell(20).markers(Markers::Dots).smooth(true).duration(5.0);
    let opaque = animate(maze(1, 10, 8), &params).unwrap().to_gif().unwrap();
    let clear = animate(maze(1, 10, 8), &params.background(Color::TRANSPARENT)).unwrap();
    let (gif, mut time) = (clear.to_gif().unwrap(), 0.0);
    assert!(gif.len() < 3 * opaque.len(), "{} bytes against {}", gif.len(), opaque.len());
    for (image, length) in frames(&gif) {
        let truth = pixels(&clear.frame((time / 40.0) as usize).unwrap());
        assert!(
            image.pixels().zip(truth.pixels()).all(|(gif, truth)| (gif[3] == 0) == (truth[3] == 0)),
            "{time} ms"
        );
        time += length;
    }
    assert_eq!(time, 6040.0);
}

#[test]
fn past_255_colours_the_flat_ones_stay_exact() {
    let animation =
        animate(maze(1, 6, 6), &DisplayParams::new(Style::Light).heatmap(true).duration(2.0)).unwrap();
    let truth = pixels(&animation.frame(30).unwrap());
    assert!(truth.pixels().collect::<std::collections::HashSet<_>>().len() > 255);
    let shown = &ticks(&animation.to_gif().unwrap(), 25.0)[30];
    for (x, y, pixel) in truth.enumerate_pixels().filter(|&(x, y, _)| x >= 8 && y >= 8) {
        let is_flat =
            (0..8).all(|step| truth[(x - step, y - step)] == *pixel && truth[(x - step, y)] == *pixel);
        assert!(!is_flat || shown[(x, y)] == *pixel, "{x},{y}");
    }
}

#[test]
fn with_no_size_an_animation_is_at_most_1000_pixels_long() {
    let width = |rooms| animate(maze(1, rooms, 2), &DisplayParams::new(Style::Demo)).unwrap().width();
    assert_eq!([6, 50, 800].map(width), [330, 990, 1599]);
}

#[test]
fn carving_ends_in_the_maze_for_every_algorithm() {
    for &algorithm in Algorithm::ALL {
        let recipe = Recipe::new(1).size(5, 4).algorithm(algorithm).braid(0.3);
        let params = small().walls(Walls::Fat).markers(Markers::None).gesture(Gesture::Walk);
        let animation = animate(recipe.clone().carve(true).build().unwrap(), &params).unwrap();
        let [first, last] =
            [0, animation.frame_count() - 1].map(|index| pixels(&animation.frame(index).unwrap()));
        assert!(
            last == crate::common::draw(recipe.build().unwrap(), &params) && first != last,
            "{algorithm}"
        );
    }
}
