//! Every hint can be followed.

use super::sandbox::{LEVEL, RED_SQUARE, Sandbox};

fn folder() -> Sandbox {
    Sandbox::new().with("a.txt", LEVEL).with("in/a.txt", LEVEL).with("m.svg", RED_SQUARE)
}

/// A command, its hint, and the flags that follow the hint.
const CASES: &[(&str, &str, &str)] = &[
    ("render a.txt --cell 90000 -o a.png", "hint: lower --cell or --dpi\n", "--cell 9"),
    ("render --cells 9x9 --fit 200000x200000 -o a.png", "hint: lower --fit or --dpi\n", "--fit 90x90"),
    ("render --fit 9x9 --margin 9 -o a.png", "lower --margin, or raise --fit or --dpi", "--margin 0"),
    ("render --fit 30x30 --numbers -o a.png", "hint: lower --size\n", "--size 3 --fit 300x300"),
    ("animate a.txt --duration 90000 -o a.gif", "lower --duration, --fps or --hold", "--duration 1"),
    ("render --size 3 --carve -o a.png", "give --time, or drop --carve", "--time 1"),
    ("render --tolerance 2 --seed 1 -o m.svg", "give --check, or drop --tolerance", "--check --seed 2"),
    ("render a.txt --to svg -o a.txt", "write under another name\n", "-o b.svg"),
    ("render in --to svg -o in/{name}.txt", "or pick the inputs with --include", "-o {name}.svg"),
    (
        "book --count 1 --size 3 --format csv -o a.pdf",
        "a maze file or a mask",
        "--mask a.txt --format blocks",
    ),
    ("render --size 3 -o {seed}.png --prune", "give --seeds", "--seeds 1..2"),
];

#[test]
fn a_hint_names_only_what_the_run_can_do_and_following_it_works() {
    for (command, hint, remedy) in CASES {
        let here = folder();
        here.run(command).says(hint);
        let followed = here.run(&format!("{command} {remedy}"));
        let is_mended = followed.code != Some(2) && !followed.stderr.contains(hint);
        assert!(is_mended, "{command} {remedy}: {}", followed.stderr);
    }
    folder().refuses("book --matte red -o a.pdf", "drop --matte");
}

#[test]
fn a_story_flag_without_a_time_gets_a_warning_unless_a_config_file_gave_it() {
    let here = Sandbox::new().with("a.toml", "duration = 3\nsmooth = true");
    for flag in ["--carve", "--gesture walk", "--smooth", "--duration 2", "--speed 3"] {
        here.ok(&format!("render --size 2 -o a.png {flag}")).says("warning: ").says("--time");
        assert!(!here.ok(&format!("render --size 2 -o a.png {flag} --time 1")).stderr.contains("warning"));
    }
    assert!(!here.ok("render --size 2 -o a.png --config a.toml").stderr.contains("warning"));
}
