//! mazeink replaces or removes only what it wrote, or what was named.

use super::sandbox::{LEVEL, Sandbox};

#[test]
fn a_users_file_is_replaced_only_if_its_name_is_typed_or_with_overwrite() {
    let book = "seed = 1\ncount = 1\nsize = 3\nmanifest = 'notes.txt'";
    for (line, name) in [
        ("render lv/a.txt -o a.png --check --report docs", "docs/report.md"),
        ("render lv --include *.txt -o lv/{path}.png", "lv/b.png"),
        ("book b.toml -o a.pdf", "notes.txt"),
        ("animate lv/a.txt --cell 2 --fps 2 -o f/", "f/000002.png"),
        ("convert lv/a.txt -o {name}.csv", "a.csv"),
        ("build", "figure.png"),
    ] {
        let here = Sandbox::new().with("lv/a.txt", LEVEL).with("lv/b.txt", LEVEL).with("b.toml", book);
        let here =
            here.with("mazeink.toml", "[[figure]]\nseed = 1\noutput = 'figure.png'").with(name, "mine");
        here.refuses(line, &format!("{name} would be replaced")).says("--overwrite");
        assert_eq!(here.read(name), b"mine");
        assert_ne!(here.run(&format!("{line} --overwrite")).code, Some(2), "{line}");
        assert_ne!(here.read(name), b"mine");
        // What it wrote itself, it replaces. A maze file has no mark to know it by.
        assert_eq!(here.run(line).code == Some(2), line.starts_with("convert"), "{line}");
    }
    Sandbox::new().with("a.png", "mine").ok("render --size 2 -o a.png");
}

#[test]
fn no_file_can_turn_on_overwrite_or_prune() {
    let here = Sandbox::new()
        .with("in/a.txt", LEVEL)
        .with("in/b.txt", LEVEL)
        .with("c.toml", "prune = true\noverwrite = true");
    here.ok("render in -o {path}.png");
    std::fs::remove_file(here.path("in/b.txt")).unwrap();
    here.ok("render in -o {path}.png --config c.toml").says("c.toml: line 1: prune is passed over");
    assert!(here.path("b.png").exists());
    here.with("a.png", "mine").refuses("render in -o {path}.png --config c.toml", "--overwrite");
}

#[test]
fn only_a_whole_folder_or_a_range_of_seeds_has_orphans() {
    let here = Sandbox::new().with("levels/a.txt", LEVEL).with("levels/b.txt", LEVEL);
    here.ok("render levels -o thumbs/{name}.png");
    here.ok("render levels --seeds 1..2 -o both/{name}-{seed}.png");
    let before = here.files();
    for line in [
        "render levels/a.txt -o thumbs/{name}.png",
        "render levels/a.txt --seeds 1..2 -o both/{name}-{seed}.png",
        "render levels --seed 1 -o both/{name}-{seed}.png",
    ] {
        assert_eq!(here.ok(&format!("{line} --check")).stdout, "");
        here.ok(&format!("{line} --prune"));
        assert_eq!(here.files(), before, "{line}");
    }
    here.ok("render levels/a.txt -o thumbs/{name}.png --prune").says("warning: --prune removes nothing");
}

#[test]
fn a_picture_with_a_plain_name_is_never_an_orphan() {
    for (command, format) in ["png", "svg", "pdf", "jpg", "webp"]
        .map(|format| ("render", format))
        .into_iter()
        .chain([("animate", "gif")])
    {
        let here = Sandbox::new().with("levels/a.txt", LEVEL);
        here.ok(&format!("{command} levels/a.txt --cell 4 -o docs/hero.{format}"));
        let line = format!("{command} levels --cell 4 -o {{path}}.{format}");
        here.ok(&format!("{line} --prune"));
        here.ok(&format!("{line} --check"));
        here.ok(&format!("diff docs/hero.{format} a.{format}"));
    }
}

#[test]
fn the_last_pages_of_a_longer_book_are_orphans() {
    let here = Sandbox::new();
    let book = |flags: &str| {
        here.run(&format!("book --seed 1 --size 3 --dpi 10 --answers 0 -o pg/%02d.png {flags}"))
    };
    book("--count 3").exits(0);
    book("--count 2").exits(0).says("1 picture of an earlier run, from pg").says("--prune");
    assert_eq!(book("--count 2 --check").exits(1).says("--prune").stdout, "orphan: pg/03.png\n");
    book("--count 2 --prune").exits(0);
    assert_eq!(here.files(), ["pg/01.png", "pg/02.png"]);
}

#[test]
fn a_missing_picture_is_no_word_to_draw() {
    for name in ["hero.jpg", "hero.JPEG", "hero.gif", "hero.webp"] {
        Sandbox::new().refuses(&format!("render --agent {name} -o a.png"), &format!("cannot read {name}"));
    }
}

#[test]
fn a_config_file_or_a_book_has_a_limit_of_its_own() {
    let here = Sandbox::new().with("long.toml", format!("include = [{}]", "1,".repeat(1 << 20)));
    for line in ["render --config long.toml -o a.png", "book long.toml -o a.pdf", "build long.toml"] {
        here.refuses(line, "long.toml is past the limit of 1 MiB");
    }
}
