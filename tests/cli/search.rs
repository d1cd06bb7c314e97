//! Solvers, and the user's own paths and traces.

use serde_json::json;

use super::sandbox::{LEVEL, Sandbox};

const OPEN: &str = "S...\n....\n...G\n";

#[test]
fn info_tells_what_each_solver_did() {
    let here = Sandbox::new().with("a.txt", OPEN);
    let info = here.json("info a.txt --full --solver astar");
    assert_eq!(
        (&info["solver"], &info["cost"], &info["order"][0]),
        (&json!("astar"), &json!(5), &json!([0, 0]))
    );
    assert_eq!(info["expanded"], info["order"].as_array().unwrap().len());
    let race = here.json("info a.txt --json --solver bfs,greedy");
    assert!(race["solvers"][0]["expanded"].as_u64() > race["solvers"][1]["expanded"].as_u64());
    let octile = here.json("info a.txt --json --directions octile");
    assert_eq!(octile["solver"], "dijkstra");
    assert!((octile["cost"].as_f64().unwrap() - (1.0 + 8_f64.sqrt())).abs() < 1e-6);
}

#[test]
fn xy_swaps_the_pairs_of_flags_and_files() {
    let here = Sandbox::new().with("a.txt", OPEN).with("path.txt", "3,0\n3,1\n");
    let info = here.json("info a.txt --json --xy --start 3,0 --goal 3,1 --path path.txt");
    assert_eq!((&info["start"], &info["goal"]), (&json!([0, 3]), &json!([1, 3])));
    assert_eq!(info["paths"], json!([{ "steps": 1, "cost": 1, "legal": true }]));
}

#[test]
fn an_illegal_move_is_a_warning_unless_strict() {
    let here = Sandbox::new().with("a.txt", LEVEL).with("up.txt", "U");
    here.ok("render a.txt --path up.txt -o a.png").says("warning: ").says("up.txt");
    here.refuses("render a.txt --path up.txt --strict -o b.png", "up.txt");
    here.refuses("render --strict -o b.png", "give FILE, --path or --trace");
}

#[test]
fn paths_come_from_files_standard_input_the_maze_and_a_config_file() {
    let here = Sandbox::new().with("a.txt", "S**\n..G\n").with("runs/a.txt", "RRD");
    let here = here.with("runs/a.toml", "path = ['a.txt', 'own']");
    let piped = here.pipe(b"DRR", "info a.txt --json --path - --path runs/a.txt").exits(0);
    assert!(piped.stdout.contains("\"collisions\": "), "{}", piped.stdout);
    assert_eq!(here.json("info a.txt --json --config runs/a.toml")["paths"].as_array().unwrap().len(), 2);
    here.refuses("info - --path -", "only once");
    here.refuses("render a.txt --path runs/a.txt --to png -o runs/a.txt", "both an input and an output");
}

#[test]
fn a_trace_is_replayed_in_place_of_a_solver() {
    let here = Sandbox::new().with("a.txt", OPEN).with("log.csv", "event,row,col\nclose,0,0\nclose,0,1\n");
    assert_eq!(here.json("info a.txt --full --trace log.csv")["order"], json!([[0, 0], [0, 1]]));
    assert_eq!(here.json("info a.txt --json --trace log.csv --solver dfs")["solvers"][1]["solver"], "dfs");
    here.with("a.toml", "solver = 'dfs'").ok("animate a.txt --config a.toml --trace log.csv -o a.gif");
}

#[test]
fn a_search_in_motion_is_in_the_day_style_and_ends_on_its_last_frame() {
    let here = Sandbox::new().with("a.txt", OPEN);
    let flags = "a.txt --solver bfs,astar --cell 8 --duration 1";
    here.ok(&format!("animate {flags} --style day --fps 2 --hold 0 -o %d.png"));
    here.ok(&format!("render {flags} --time end -o end.png"));
    assert!(here.pixels("end.png") == here.pixels("2.png"));
    here.ok("render a.txt --solver bfs --cell 8 --time end -o one.png");
    assert!(here.pixels("one.png").len() < here.pixels("end.png").len());
    assert!(here.ok(&format!("animate {flags} --to svg -o -")).stdout.contains("<svg"));
}

#[test]
fn each_label_changes_the_picture() {
    let here = Sandbox::new().with("a.txt", OPEN);
    let still = |flags: &str| here.ok(&format!("render a.txt --time end --to png -o - {flags}")).data;
    for flags in ["--title T", "--caption C", "--counter", "--key", "--axes", "--scale 2", "--ink black"] {
        assert!(still(flags) != still(""), "{flags}");
    }
}

#[test]
fn numbers_with_no_values_to_write_get_a_note() {
    let here = Sandbox::new().with("a.txt", OPEN).with("path.txt", "RRRDD");
    let here =
        here.with("g.csv", "event,row,col,cost\nclose,0,0,0\n").with("v.csv", "row,col,value\n0,0,0\n");
    let said = |flags: &str| here.ok(&format!("render a.txt -o a.png {flags}")).stderr;
    assert!(said("--numbers --trace g.csv").contains("named \"value\", or drop --numbers"));
    assert!(said("--numbers --path path.txt").contains("give --solver, or drop --numbers"));
    for flags in ["--trace g.csv", "--numbers --trace v.csv", "--numbers --path path.txt --solver bfs"] {
        assert!(!said(flags).contains("no numbers"), "{flags}");
    }
}

#[test]
fn a_search_lasts_at_most_eight_seconds_and_its_hold() {
    let here = Sandbox::new();
    here.ok("animate --seed 1 --size 20 --cell 2 --solver dijkstra --fps 2 -o a.gif").says(" 11.0 s");
}

/// The widths of the words and numbers on the lowest line of a picture on white.
fn last_line(here: &Sandbox, flags: &str) -> Vec<usize> {
    here.ok(&format!("render --style day --counter --fit 1400x500 -o a.png {flags}"));
    let image = here.pixels("a.png");
    let is_ink = |x, y| image[(x, y)].0 != [255; 4];
    let has_ink = |&y: &u32| (0..image.width()).any(|x| is_ink(x, y));
    let rows: Vec<_> = (0..image.height()).rev().skip_while(|y| !has_ink(y)).take_while(has_ink).collect();
    let columns: Vec<_> = (0..image.width()).filter(|&x| rows.iter().any(|&y| is_ink(x, y))).collect();
    columns.chunk_by(|a, b| b - a < 7).map(|word| (word[word.len() - 1] - word[0]) as usize).collect()
}

#[test]
fn a_counter_tells_of_the_route_once_there_is_one() {
    let here = Sandbox::new().with("one.txt", "SG.\n...\n").with("two.txt", "S.G\n###\n");
    let here = here.with("mud.txt", "S~G\n###\n");
    let words = |flags: &str| last_line(&here, flags);
    assert_eq!(words("mud.txt --costs ~=3 --time 0").len(), 3, "only a number, and cells expanded");
    let [.., word, digit] = words("mud.txt --costs ~=3 --time end")[..] else { panic!() };
    assert!(word > 2 * digit, "cost 4");
    let [step, steps] = ["one.txt", "two.txt"].map(|file| words(&format!("{file} --time end")));
    assert!(step.len() == 5 && steps.len() == 5 && step[4] + 5 < steps[4], "{step:?}, {steps:?}");
}
