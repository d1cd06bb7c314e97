use serde_json::json;

use super::sandbox::{LEVEL, RED_SQUARE, SEALED, Sandbox};

#[test]
fn json_describes_a_file() {
    let info = Sandbox::new().with("a.txt", LEVEL).json("info a.txt --json");
    let expected = json!({
        "width": 7, "height": 5, "seed": null, "start": [1, 1], "goal": [1, 5],
        "steps": 8, "reachable": 11, "perfect": true, "dead_ends": 3, "junctions": 1,
    });
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(info.get(key), Some(value), "{key}"));
}

#[test]
fn full_adds_rows_reach_and_path() {
    let info = Sandbox::new().with("a.txt", "S#\n.G\n").json("info a.txt --json --full");
    assert_eq!(info["rows"], json!([".#", ".."]));
    assert_eq!(info["reach"], json!([[0, null], [1, 2]]));
    assert_eq!(info["path"], json!([[1, 0], [1, 1]]));
}

#[test]
fn plain_text_has_a_line_for_each_figure() {
    let text = Sandbox::new().ok("info --seed 9 --size 3x2").stdout;
    for line in ["width       5", "seed        9", "goal        2,4", "perfect     yes"] {
        assert!(text.lines().any(|it| it == line), "{text}");
    }
}

#[test]
fn no_route_is_a_note_but_an_end_off_the_board_is_an_error() {
    let here = Sandbox::new().with("a.txt", SEALED);
    assert!(here.ok("info a.txt --json").says("cannot be reached").stdout.contains("\"steps\": 0"));
    here.refuses("info a.txt --goal 9,9", "a.txt: ");
}

#[test]
fn route_flags_and_clear_apply_to_a_file() {
    let here = Sandbox::new().with("a.txt", LEVEL);
    assert_eq!(here.json("info a.txt --json --directions 8")["steps"], 5);
    assert_eq!(here.json("info a.txt --json --start 3,1 --goal 3,5")["steps"], 4);
    let cleared = here.json("info a.txt --json --clear 99");
    assert_eq!(cleared["reachable"], 35);
    assert!(cleared["seed"].is_u64());
}

#[test]
fn the_farthest_ends_keep_to_the_edge_unless_the_border_has_no_doors() {
    let here = Sandbox::new();
    let at_edge = |flags: &str, seed: u64| {
        let info = here.json(&format!("info --json --size 9 --goal farthest --seed {seed} {flags}"));
        info["goal"].as_array().unwrap().iter().any(|place| place == 0 || place == 16)
    };
    assert!((0..8).all(|seed| at_edge("--border open", seed) && at_edge("", seed)));
    assert!(!(0..8).all(|seed| at_edge("--border closed", seed)));
}

#[test]
fn a_mask_is_text_a_picture_or_a_word() {
    let here = Sandbox::new().with("a.txt", "###\n#..\n").with("a.svg", RED_SQUARE);
    let rooms = |flags| here.json(&format!("info --json {flags}"))["reachable"].as_u64().unwrap();
    assert_eq!(rooms("--mask a.txt"), 4);
    assert_eq!(rooms("--mask a.txt --invert"), 2);
    assert_eq!(rooms("--mask a.svg --size 5"), 25);
    assert!(rooms("--mask-text L --size 20") < rooms("--mask-text B --size 20"));
}
