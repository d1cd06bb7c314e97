//! What `--prune` removes and what it leaves, alone and in shards.

use std::fs;

use super::sandbox::{LEVEL, Sandbox};

const THUMBNAILS: &str = "render levels --cell 2 -o out/{path}.png";

/// A level, and a picture of ours under each of `names`.
fn with_pictures(names: &[&str]) -> Sandbox {
    let here = Sandbox::new().with("levels/a.txt", LEVEL);
    let picture = Sandbox::picture_of_a_batch();
    names.iter().fold(here, |here, name| here.with(name, &picture))
}

#[test]
fn only_marked_files_are_removed_and_every_orphan_is_named() {
    let here = with_pictures(&["out/old.png", "out/deep/old.png", "out/.cache/b.png", "out/.b.png"]);
    here.ok("convert --size 2 -o out/level.png");
    let here = here.with("out/logo.png", "not ours");
    here.run(&format!("{THUMBNAILS} --check")).exits(1).says("leaves 2 orphans");
    let run = here.ok(&format!("{THUMBNAILS} --prune"));
    let said = run.stderr.replace('\\', "/");
    for line in ["removed out/old.png", "removed out/deep/old.png", "kept out/level.png", "kept out/logo.png"]
    {
        assert!(said.lines().any(|it| it == line), "{said}");
    }
    let left =
        ["levels/a.txt", "out/.b.png", "out/.cache/b.png", "out/a.png", "out/level.png", "out/logo.png"];
    assert_eq!(here.files(), left);
}

#[test]
fn every_format_is_known_by_its_mark() {
    let stills = ["png", "svg", "pdf", "jpg", "webp"].map(|format| ("render", format));
    for (command, format) in stills.into_iter().chain([("animate", "gif"), ("animate", "apng")]) {
        let here = Sandbox::new();
        here.ok(&format!("{command} --size 2 --cell 4 --seeds 1..2 -o {{seed}}.{format}"));
        here.ok(&format!("{command} --size 2 --cell 4 --seeds 1..1 -o {{seed}}.{format} --prune"));
        assert_eq!(here.files(), [format!("1.{format}")]);
    }
}

#[test]
fn a_pattern_that_fits_everything_spares_sources_and_inputs() {
    let here = with_pictures(&["hero.png", "unused.png", ".git/objects/ab"]).with("notes.txt", "mine");
    let here = here.with("house.toml", "mask = 'unused.png'");
    here.ok("render levels --agent hero.png --config house.toml --to png -o {path} --prune");
    let left = [".git/objects/ab", "a", "hero.png", "house.toml", "levels/a.txt", "notes.txt", "unused.png"];
    assert_eq!(here.files(), left);
}

#[cfg(unix)]
#[test]
fn nothing_is_removed_through_a_link_or_under_another_name() {
    use std::os::unix::fs::symlink;

    let here = with_pictures(&["elsewhere/b.png", "hero.png", "out/real.png"]);
    symlink("../elsewhere", here.path("out/folder")).unwrap();
    symlink("../elsewhere/b.png", here.path("out/file.png")).unwrap();
    symlink("real.png", here.path("out/a.png")).unwrap();
    fs::hard_link(here.path("hero.png"), here.path("out/twin.png")).unwrap();
    let before = here.files();
    here.ok(&format!("{THUMBNAILS} --agent hero.png --prune"));
    assert_eq!(here.files(), before);
}

#[test]
fn a_drawn_seed_makes_no_orphan_of_the_others() {
    let here = with_pictures(&["1.png"]);
    here.ok("render -o {seed}.png --prune").says("give --seeds");
    assert!(here.path("1.png").exists());
}

#[test]
fn no_frame_is_removed_if_another_animation_fails() {
    let here = with_pictures(&["f/a-99.png"]).with("levels/bad.txt", "");
    here.run("animate levels --cell 2 --fps 1 -o f/{name}-%d.png --prune").exits(2);
    assert!(here.path("f/a-99.png").exists() && here.path("f/a-0.png").exists());
}

#[test]
fn shards_draw_each_job_once_and_leave_each_others_files() {
    for line in [THUMBNAILS, "animate levels --cell 2 --fps 1 -o out/{name}-%d.png"] {
        let levels =
            |here: Sandbox| (0..12).fold(here, |here, n| here.with(&format!("levels/{n}.txt"), LEVEL));
        let (whole, parts) = (levels(with_pictures(&[])), levels(with_pictures(&["out/gone-0.png"])));
        whole.ok(line);
        let mut written = 0;
        for shard in 1..=3 {
            let said = parts.ok(&format!("{line} --shard {shard}/3 --prune")).stderr;
            let count: usize =
                said.rsplit_once("wrote ").unwrap().1.split(' ').next().unwrap().parse().unwrap();
            assert!(count > 0);
            written += count;
        }
        assert_eq!((parts.files(), written), (whole.files(), whole.files().len() - 13));
        parts.ok(&format!("{line} --shard 2/3 --check"));
    }
}

#[test]
fn a_file_keeps_its_shard_when_others_are_added() {
    let drawn = |count: usize| {
        let here = (0..count).fold(Sandbox::new(), |here, n| here.with(&format!("levels/{n}.txt"), LEVEL));
        here.ok(&format!("{THUMBNAILS} --shard 1/2"));
        (0..8).filter(|n| here.path(&format!("out/{n}.png")).exists()).collect::<Vec<_>>()
    };
    assert_eq!(drawn(8), drawn(13));
    Sandbox::new().refuses("render --seeds 1..3 -o {seed}.png --shard 0/2", "from 1 to N");
}

#[test]
fn frames_that_share_a_folder_are_told_apart() {
    let here = Sandbox::new();
    let line = "animate --size 2 --cell 2 --fps 1 --hold 0 -o %d-{seed}.png";
    here.ok(&format!("{line} --seeds 1..3 --duration 2"));
    here.ok(&format!("{line} --seeds 1..2 --duration 1")).says("2 pictures of an earlier run, from 2-1.png");
    here.ok(&format!("{line} --seeds 1..2 --duration 1 --prune"));
    assert_eq!(here.files(), ["0-1.png", "0-2.png", "1-1.png", "1-2.png"]);
}

#[test]
fn the_pictures_of_levels_that_include_leaves_out_are_no_orphans() {
    for (command, kept) in [
        ("render -o out/{path}.png", "out/deep/b.png"),
        ("render -o out/{name}.png", "out/b.png"),
        ("render -o levels/{path}.png", "levels/deep/b.png"),
        ("render --seeds 1..1 -o out/{seed}/{name}.png", "out/7/b.png"),
        ("animate --fps 1 -o out/{name}-%d.png", "out/b-12.png"),
    ] {
        let gone = kept.replace('b', "gone");
        let here = with_pictures(&[kept, &gone]).with("levels/deep/b.map", LEVEL);
        let line = format!("{command} levels --cell 2 --include *.txt");
        here.ok(&line);
        let found = here.run(&format!("{line} --check")).exits(1).stdout.replace('\\', "/");
        assert_eq!(found, format!("orphan: {gone}\n"));
        here.ok(&format!("{line} --prune"));
        assert!(here.path(kept).exists() && !here.path(&gone).exists(), "{line}");
    }
}
