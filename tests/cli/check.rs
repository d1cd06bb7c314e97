use std::fs;

use image::ImageFormat;

use super::sandbox::{LEVEL, Sandbox};

const THUMBNAILS: &str = "render --size 4 --style thumbnail -o m-{seed}.png";

#[test]
fn stale_missing_and_orphaned_files_are_named_and_nothing_is_written() {
    let here = Sandbox::new().with("m-old.png", "fits no seed");
    here.ok(&format!("{THUMBNAILS} --seeds 1..5"));
    assert_eq!(
        here.ok(&format!("{THUMBNAILS} --seeds 1..5 --check")).says("5 files: 0 differences").stdout,
        ""
    );

    fs::rename(here.path("m-2.png"), here.path("m-1.png")).unwrap();
    let here = here.with("m-3.png", "damaged");
    let before = here.files();
    let run = here.run(&format!("{THUMBNAILS} --seeds 1..4 --check")).exits(1);
    let found: Vec<_> = run.stdout.lines().map(|line| line.split(" (").next().unwrap()).collect();
    assert_eq!(found, ["stale: m-1.png", "missing: m-2.png", "stale: m-3.png", "orphan: m-5.png"]);
    assert_eq!(here.files(), before);
}

#[test]
fn an_svg_is_judged_by_what_it_shows_and_a_manifest_by_its_lines() {
    let here = Sandbox::new();
    for (line, name) in [("render -o a.svg", "a.svg"), ("book --count 2 -o a.pdf --manifest a.sh", "a.sh")] {
        here.ok(&format!("{line} --seed 1 --size 3"));
        fs::write(here.path(name), String::from_utf8(here.read(name)).unwrap().replace('\n', "\r\n"))
            .unwrap();
        here.ok(&format!("{line} --seed 1 --size 3 --check"));
    }
}

#[test]
fn a_run_that_fails_prunes_nothing() {
    let here = Sandbox::new();
    here.ok(&format!("{THUMBNAILS} --seeds 1..3"));
    here.run(&format!("{THUMBNAILS} --seeds 1..2 --goal 99,99 --prune")).exits(2);
    assert_eq!(here.files(), ["m-1.png", "m-2.png", "m-3.png"]);
}

#[test]
fn rasters_are_compared_by_their_pixels() {
    let here = Sandbox::new();
    let line = "render --seed 1 --size 3 -o a.png";
    here.ok(line);
    let ours = here.read("a.png");
    here.pixels("a.png").save_with_format(here.path("a.png"), ImageFormat::Png).unwrap();
    assert_ne!(here.read("a.png"), ours);
    here.ok(&format!("{line} --check"));
    here.run(&format!("{line} --check --background #fdfdfd")).exits(1);
    here.ok(&format!("{line} --check --background #fdfdfd --tolerance 3"));
}

#[test]
fn vectors_animations_and_books_are_checked_too() {
    let here = Sandbox::new();
    for (line, change) in [
        ("render -o a.svg", "--solution"),
        ("animate -o a.gif", "--hold 2"),
        ("book --count 2 -o a.pdf --manifest a.sh", "--title Other"),
    ] {
        here.ok(&format!("{line} --seed 1 --size 3"));
        here.ok(&format!("{line} --seed 1 --size 3 --check"));
        assert!(
            here.run(&format!("{line} --seed 1 --size 3 --check {change}"))
                .exits(1)
                .stdout
                .starts_with("stale: a.")
        );
    }
}

#[test]
fn a_leftover_frame_is_an_orphan() {
    let line = "animate --seeds 1..2 --size 2 --duration 1 --fps 1 -o {seed}-%d.png";
    let here = Sandbox::new();
    here.ok(&format!("{line} --hold 1"));
    let run = here.run(&format!("{line} --hold 0 --check")).exits(1);
    assert_eq!(run.stdout, "orphan: 1-2.png\norphan: 2-2.png\n");
}

#[test]
fn the_picture_of_a_deleted_level_is_an_orphan() {
    let here = Sandbox::new().with("in/a.txt", LEVEL).with("in/x/y/b.txt", LEVEL);
    here.ok("render in -o out/{path}.png");
    fs::remove_file(here.path("in/x/y/b.txt")).unwrap();
    let run = here.run("render in -o out/{path}.png --check").exits(1);
    assert_eq!(run.stdout.replace('\\', "/"), "orphan: out/x/y/b.png\n");
}

#[test]
fn a_report_shows_what_changed_and_how_to_renew_it() {
    let here = Sandbox::new().with("in/a_[b].txt", LEVEL).with("in/gone.txt", LEVEL);
    let line = "render in --cell 4 -o out/{name}.png";
    let report = || String::from_utf8(here.read("r/report.md")).unwrap().replace('\\', "/");
    here.ok(line);
    here.ok(&format!("{line} --check --report r"));
    assert_eq!(report(), "## mazeink: no difference in 2 files\n");

    let old = here.pixels("out/a_[b].png");
    fs::write(here.path("in/a_[b].txt"), LEVEL.replace("###.#.#", "#.#.#.#")).unwrap();
    fs::rename(here.path("in/gone.txt"), here.path("in/new.txt")).unwrap();
    let renewal = "mazeink render in --cell 4 -o 'out/{name}.png' --prune";
    here.run(&format!("{line} --report=r --check --tolerance 1")).exits(1).says(renewal);
    for words in
        [renewal, "Stale: `out/a_[b].png`", "pixels differ", "Missing: ", "Orphan: ", "(2-new-after.png)"]
    {
        assert!(report().contains(words), "{words:?} is not in:\n{}", report());
    }
    assert!(here.pixels("r/1-a--b--before.png") == old);
    assert!(here.pixels("r/1-a--b--difference.png").pixels().any(|pixel| pixel.0 == [255, 0, 0, 255]));

    here.ok(&renewal.replace('\'', "")["mazeink".len()..]);
    here.ok(&format!("{line} --check"));
    assert!(here.pixels("r/1-a--b--after.png") == here.pixels("out/a_[b].png"));
}

#[test]
fn a_report_names_the_files_that_could_not_be_drawn_and_replaces_no_input() {
    let here = Sandbox::new().with("*bad*.txt", "").with("report.md", LEVEL);
    here.run("render *bad*.txt -o a.png --check --report r").exits(2);
    assert!(String::from_utf8(here.read("r/report.md")).unwrap().contains(r"**Error:** \*bad\*.txt: "));
    here.refuses("render report.md -o a.png --check --report .", "both an input and an output");
    here.refuses("render -o a.png --report r", "give --check");
}

fn report_text(here: &Sandbox) -> String {
    String::from_utf8(here.read("r/report.md")).unwrap()
}

#[test]
fn findings_name_their_levels_and_quiet_keeps_the_renewal() {
    let here = Sandbox::new().with("a.txt", LEVEL).with("b.txt", LEVEL).with("c.txt", LEVEL);
    here.ok("render a.txt c.txt -o {name}.png --cell 4");
    let run = here.run("render a.txt b.txt -o {name}.png --check --report r -q").exits(1);
    assert_eq!(run.stderr, "to renew: mazeink render a.txt b.txt -o '{name}.png' -q\n");
    let lines: Vec<_> = run.stdout.lines().collect();
    assert!(lines[0].starts_with("stale: a.png ("), "{lines:?}");
    assert_eq!(lines[1..], ["missing: b.png"]);
    assert!(report_text(&here).contains("### Stale: `a.png`, from `a.txt`\n"));
}

#[test]
fn a_check_that_fails_still_writes_its_report() {
    let here = Sandbox::new().with("in/a.csv", "1,1,1\n1,\"0,1\n1,1,1\n").with("a.txt", LEVEL);
    for (line, words) in [
        ("montage in -o a.png", "a.csv: line 2"),
        ("render a.txt --agent gone.svg -o a.png", "cannot read gone.svg"),
        ("animate a.txt a.txt -o a.gif", "would both write"),
        ("book --seed 1 --count 0 -o a.pdf", "count"),
    ] {
        let run = here.run(&format!("{line} --check --report r")).exits(2);
        assert_eq!(run.stderr.matches("error: ").count(), 1, "{}", run.stderr);
        let report = report_text(&here);
        assert!(report.starts_with("## mazeink: 1 error") && report.contains(words), "{line}: {report}");
    }
    let here = here.with("r/report.md", LEVEL);
    here.refuses("render r --agent gone.svg -o a.png --check --report r", "would be replaced");
    assert_eq!(report_text(&here), LEVEL);
}

#[test]
fn an_emptied_folder_has_its_orphans_reported_but_not_pruned() {
    let here = Sandbox::new().with("in/a.txt", LEVEL);
    here.ok("render in -o {path}.png");
    fs::remove_file(here.path("in/a.txt")).unwrap();
    here.refuses("render in -o {path}.png --prune", "no files to draw in in");
    let run = here.run("render in -o {path}.png --check --report r").exits(2).says("no files to draw");
    assert_eq!(run.stdout, "orphan: a.png\n");
    assert!(!run.stderr.contains("to renew"));
    assert!(report_text(&here).contains("### Orphan: `a.png`\n\nIts level is gone."));
}

#[test]
fn a_report_removes_the_pictures_of_the_one_before_and_no_others() {
    let here = Sandbox::new().with("a.txt", LEVEL).with("keep-after.png", "mine");
    here.ok("render a.txt -o r/9-mine-after.png");
    here.run("render a.txt -o a.png --check --report r").exits(1);
    assert!(here.path("r/1-a-after.png").exists());
    let forged = report_text(&here) + "| ![after](../keep-after.png) |\n";
    let here = here.with("r/report.md", forged);
    here.run("render a.txt -o b.png --check --report r").exits(1);
    here.run("render a.txt -o b.png --check --report r").exits(1);
    assert_eq!(
        here.files(),
        ["a.txt", "keep-after.png", "r/1-b-after.png", "r/9-mine-after.png", "r/report.md"]
    );
}

#[test]
fn an_error_outranks_a_difference() {
    let here = Sandbox::new().with("good.txt", LEVEL).with("bad.txt", "");
    let run = here.refuses("render good.txt bad.txt -o {name}.png --check", "bad.txt");
    assert_eq!(run.stdout, "missing: good.png\n");
}

#[test]
fn a_random_maze_cannot_be_checked() {
    let here = Sandbox::new().with("a.txt", LEVEL);
    for line in ["render -o a.png", "render a.txt --goal random -o a.png", "book -o a.pdf"] {
        here.refuses(&format!("{line} --check"), "give --seed");
    }
}
