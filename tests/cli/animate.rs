use gif::Repeat;

use super::sandbox::{LEVEL, SEALED, Sandbox};

/// The delays in hundredths of a second, and the loop count.
fn timing(gif: &[u8]) -> (Vec<u16>, Repeat) {
    let decoder = gif::Decoder::new(gif).unwrap();
    let repeat = decoder.repeat();
    (decoder.into_iter().map(|frame| frame.unwrap().delay).collect(), repeat)
}

#[test]
fn the_default_is_a_small_maze_in_the_day_style() {
    let here = Sandbox::new();
    here.ok("animate --seed 1 -o a.gif").says("wrote a.gif: ");
    here.ok("animate --seed 1 --size 6x8 --style day -o b.gif");
    assert!(here.read("a.gif") == here.read("b.gif"));
}

#[test]
fn a_polar_maze_in_motion_has_six_rings() {
    let still = |flags| {
        Sandbox::new().ok(&format!("render --seed 1 --tiling polar --time 0 --to png -o - {flags}")).data
    };
    assert!(still("") == still("--size 6"));
}

#[test]
fn duration_hold_fps_and_plays_are_exact() {
    let here = Sandbox::new().with("level.txt", LEVEL);
    here.ok("animate level.txt --duration 2 --hold 0.5 --fps 10 --plays 3 -o a.gif").says(", 2.6 s, ");
    let (delays, repeat) = timing(&here.read("a.gif"));
    assert_eq!(delays.iter().sum::<u16>(), 200 + 10 + 50, "the story, its last frame and the hold");
    assert!(delays.iter().all(|delay| delay % 10 == 0));
    assert_eq!(repeat, Repeat::Finite(2));
}

#[test]
fn a_rate_that_gif_cannot_show_is_refused_but_apng_takes_it() {
    let here = Sandbox::new().with("level.txt", LEVEL);
    here.refuses("animate level.txt --fps 60 -o a.gif", "set --fps to 50 or less");
    here.ok("animate level.txt --fps 60 -o a.apng");
    assert!(here.read("a.apng").windows(4).any(|chunk| chunk == b"acTL"));
}

#[test]
fn render_at_a_time_is_the_animations_frame() {
    let here = Sandbox::new();
    let flags = "--seed 3 --cell 8 --carve --smooth --duration 2";
    here.ok(&format!("animate {flags} --fps 5 -o frames/"));
    for (time, frame) in [(0.2, 1), (1.8, 9)] {
        here.ok(&format!("render {flags} --time {time} -o still.png"));
        assert!(here.pixels("still.png") == here.pixels(&format!("frames/00000{frame}.png")), "{time}");
    }
}

#[test]
fn frames_are_numbered_from_zero_and_include_the_hold() {
    let here = Sandbox::new();
    here.ok("animate --size 2 --duration 1 --fps 1 --hold 1 -o f-%02d.png").says("f-00.png to f-02.png");
    assert_eq!(here.files(), ["f-00.png", "f-01.png", "f-02.png"]);
}

#[test]
fn frames_of_a_longer_run_are_named_and_removed_only_when_asked() {
    let here = Sandbox::new().with("f/notes.txt", "mine").with("f/7.png", "mine");
    let run = |flags| here.ok(&format!("animate --size 2 --fps 1 --hold 0 -o f {flags}"));
    run("--duration 3");
    run("--duration 1").says("2 pictures of an earlier run").says("--prune");
    assert_eq!(here.files().len(), 6);
    run("--duration 1 --prune").says("removed f").says("000003.png");
    assert_eq!(here.files(), ["f/000000.png", "f/000001.png", "f/7.png", "f/notes.txt"]);
}

#[test]
fn pruning_keeps_to_the_folder_and_the_name_of_the_pattern() {
    let here = Sandbox::new().with("f7.png", "mine").with("f/.07.png", "mine");
    here.ok("render --size 1 --seed 7 -o f/.{seed}.png");
    here.ok("animate --size 1 --hold 0 --prune -o f//.%d.png");
    assert_eq!(here.files(), ["f/.0.png", "f/.07.png", "f7.png"]);
}

#[test]
fn a_sealed_goal_fizzles_with_a_note() {
    Sandbox::new().with("sealed.txt", SEALED).ok("animate sealed.txt -o a.gif").says("cannot be reached");
}

#[test]
fn a_gif_past_5_mb_gets_a_warning() {
    let (here, mut rng) = (Sandbox::new().with("level.txt", LEVEL), mazeink::Rng::new(1));
    let noise = image::GrayImage::from_fn(240, 240, |_, _| [rng.pick(256) as u8].into());
    noise.save(here.path("noise.png")).unwrap();
    let line = "animate level.txt --agent noise.png --cell 200 --gesture walk --smooth --duration 5 -o a.gif";
    here.ok(line).says("5 MB").says("--fps");
    assert!(here.read("a.gif").len() > 5_000_000);
}
