//! Many mazes on one sheet.

use mazeink::{DisplayParams, Reader, Recipe, Style};

use super::sandbox::{LEVEL, Sandbox};

#[test]
fn seeds_and_files_are_captioned_by_what_tells_them_apart() {
    let here = Sandbox::new().with("in/a.txt", LEVEL).with("in/deep/a.txt", LEVEL);
    let params = DisplayParams::new(Style::Print).fit(256, 256);
    let level = || Reader::new().parse(LEVEL.as_bytes()).unwrap();
    let seeded = |seed| Recipe::new(seed).size(3, 3).build().unwrap();
    for (flags, mazes, captions) in [
        ("--seeds 4..5 --size 3", [seeded(4), seeded(5)], ["seed 4", "seed 5"]),
        ("in", [level(), level()], ["a", "deep/a"]),
        ("in/a.txt in/deep/a.txt", [level(), level()], ["in/a.txt", "in/deep/a.txt"]),
    ] {
        let stills = mazes.map(|maze| mazeink::render(maze, &params, None).unwrap());
        let pictures = stills.into_iter().zip(captions.map(String::from));
        let sheet = mazeink::montage(pictures, Some(1), &params.clone().title("T")).unwrap();
        let run = here.ok(&format!("montage {flags} --columns 1 --title T --to png -o -")).says("2 mazes");
        assert!(run.data == sheet.to_png().unwrap(), "{flags}");
    }
}

#[test]
fn a_sheet_is_checked_like_any_picture() {
    let here = Sandbox::new().with("in/a.txt", LEVEL);
    here.ok("montage in -o sheet.svg");
    here.ok("montage in -o sheet.svg --check");
    here.with("in/b.txt", LEVEL).run("montage in -o sheet.svg --check").exits(1);
}

#[test]
fn what_a_sheet_cannot_hold_is_refused() {
    let here = Sandbox::new().with("in/a.txt", LEVEL).with("in/x.txt", "").with("in/y.txt", "");
    here.refuses("montage in -o a.png", "x.txt: ").says("y.txt: ");
    here.refuses("montage in/a.txt --to png -o in/a.txt", "both an input and an output");
    here.refuses("montage --seeds 1..2501 -o a.png", "limit of 2500");
    here.refuses("montage --seeds 1..2 -o {seed}.png", "take the placeholder out");
    here.refuses("montage --seeds 1..2 -o a.png --prune", "--prune");
}
