//! Panels, heuristics, episodes and video, and the ends that every command agrees on.

use mazeink::{Algorithm, DisplayParams, Gesture, Maze, Recipe, Scene, Search, Solver, Style, Timestamp};

use super::sandbox::Sandbox;
use crate::common::draw;

const OPEN: &str = "S...\n.#..\n...G\n";
const LOG: &str = "event,row,col\nclose,0,0\nclose,0,1\n";

fn day() -> DisplayParams {
    DisplayParams::new(Style::Day).cell(8)
}

#[test]
fn several_times_or_steps_are_a_filmstrip_in_any_format() {
    let here = Sandbox::new().with("a.txt", OPEN);
    let scene = Scene::from(OPEN.parse::<Maze>().unwrap());
    here.ok("render a.txt --cell 8 --time 0,0.2,end -o time.png");
    assert!(
        here.pixels("time.png")
            == draw(
                scene.clone().filmstrip([Timestamp::Seconds(0.0), Timestamp::Seconds(0.2), Timestamp::End]),
                &day()
            )
    );
    here.ok("render a.txt --cell 8 --steps 1,END --columns 1 -o steps.png");
    assert!(
        here.pixels("steps.png")
            == draw(scene.filmstrip([Timestamp::Step(1), Timestamp::End]).columns(1), &day())
    );
    here.ok("render a.txt --steps 1,5,end -o strip.pdf");
    here.refuses("render a.txt --steps 1 --time 1 -o a.png", "cannot be set together");
    here.refuses("render a.txt --steps 1.5 -o a.png", "give a whole number, or end");
}

#[test]
fn named_traces_race_against_solvers() {
    let here = Sandbox::new()
        .with("a.txt", OPEN)
        .with("mine.csv", LOG)
        .with("lr=2.csv", LOG)
        .with("a.toml", "solver = 'dfs'");
    here.ok("render a.txt --style day --cell 8 --trace mine.csv --trace Yours=lr=2.csv --solver astar -o race.png");
    let searched = |search: Search| OPEN.parse::<Maze>().unwrap().with_search(&search).unwrap();
    let traced = searched(Search::new().read_trace("log", LOG.as_bytes()).unwrap());
    let panels = [
        ("mine", traced.clone()),
        ("Yours", traced.clone()),
        ("A*", searched(Search::new().solver(Solver::Astar))),
    ];
    assert!(here.pixels("race.png") == draw(Scene::panels(panels).unwrap(), &day()));
    // A solver in a config file gives way to a trace that is typed.
    here.ok("render a.txt --style day --cell 8 --config a.toml --trace ./lr=2.csv -o one.png");
    assert!(here.pixels("one.png") == draw(traced, &day()));
}

#[test]
fn algorithms_are_carved_side_by_side() {
    let here = Sandbox::new();
    here.ok("render --seed 2 --size 3 --cell 8 --algorithm prim,wilson --gesture carve --steps 4 -o a.png");
    let carved = |algorithm| Recipe::new(2).size(3, 3).algorithm(algorithm).carve(true).build().unwrap();
    let scene =
        Scene::panels([("Prim", carved(Algorithm::Prim)), ("Wilson", carved(Algorithm::Wilson))]).unwrap();
    assert!(
        here.pixels("a.png") == draw(scene.filmstrip([Timestamp::Step(4)]), &day().gesture(Gesture::Carve))
    );
    here.refuses("info --algorithm prim,wilson", "side by side");
}

#[test]
fn a_heuristic_is_for_the_solvers_that_estimate() {
    let here = Sandbox::new().with("a.txt", OPEN);
    let expanded =
        |flags: &str| here.json(&format!("info a.txt --json {flags}"))["expanded"].as_u64().unwrap();
    assert!(expanded("--solver astar") < expanded("--heuristic zero"));
    assert_eq!(expanded("--solver astar,bfs --heuristic zero"), expanded("--heuristic zero"));
    here.refuses("info a.txt --solver bfs --heuristic zero", "astar or greedy");
}

#[test]
fn episodes_do_not_collide_and_a_jump_costs_null() {
    let here = Sandbox::new().with("a.txt", OPEN).with("tries.json", "[[[0,0],[0,1]], [[0,0],[0,3]]]");
    let info = here.json("info a.txt --json --path tries.json --episodes");
    assert!(info["collisions"] == 0 && info["paths"][1]["cost"].is_null());
    assert_eq!(
        here.json("info a.txt --json --path tries.json --episodes --directions any")["paths"][1]["cost"],
        3
    );
    here.refuses("info a.txt --episodes", "give --path");
}

#[test]
fn info_convert_and_render_agree_on_the_farthest_ends() {
    let (here, maze) = (Sandbox::new(), "--seed 30 --size 8");
    let info = here.json(&format!("info --json {maze} --start farthest --goal farthest"));
    let [start, goal] = ["start", "goal"].map(|end| format!("{},{}", info[end][0], info[end][1]));
    for command in ["convert --to rooms", "render --cell 4 --to png", "render --cell 4 --style day --to png"]
    {
        let output = |start: &str, goal: &str| {
            here.ok(&format!("{command} {maze} --start {start} --goal {goal} -o -")).data
        };
        assert!(output("farthest", "farthest") == output(&start, &goal), "{command}");
    }
}

#[test]
fn a_weight_is_refused_for_fat_cells() {
    let here = Sandbox::new();
    here.refuses("render --size 2 --walls fat --weight 3 -o a.png", "set --walls to thin");
    here.refuses("render --size 2 --style thumbnail --weight 3 -o a.png", "whole cells");
    here.ok("render --size 2 --tiling hex --walls fat --weight 3 -o a.png");
}

#[test]
#[cfg(unix)]
fn a_video_without_a_working_ffmpeg_is_an_error_that_leaves_nothing() {
    use std::os::unix::fs::PermissionsExt;

    let here = Sandbox::new().with("broken/ffmpeg", "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n");
    std::fs::set_permissions(here.path("broken/ffmpeg"), std::fs::Permissions::from_mode(0o755)).unwrap();
    for (folder, words) in [("nowhere", "apt install ffmpeg"), ("broken", "ffmpeg failed: Unknown encoder")] {
        let mut command = here.command("animate --size 2 --cell 4 -o a.mp4");
        let output = command.env("PATH", here.path(folder)).env("TMPDIR", here.path("")).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(words),
            "{output:?}"
        );
        assert_eq!(here.files(), ["broken/ffmpeg"]);
    }
}
