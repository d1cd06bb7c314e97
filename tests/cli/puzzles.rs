//! The flags for hidden pictures, portraits and trails.

use mazeink::{DisplayParams, Fonts, Mask, Photo, Recipe, Shape, Sprite};

use super::sandbox::Sandbox;
use crate::common::draw;

const DISC: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></svg>"#;

#[test]
fn each_flag_draws_what_the_library_draws() {
    let (here, fonts) = (Sandbox::new().with("disc.svg", DISC), Fonts::new());
    let disc = Mask::from_sprite(&Sprite::from_bytes(DISC.as_bytes(), &fonts).unwrap()).unwrap();
    let recipe = || Recipe::new(1).size(22, 22);
    for (flags, recipe) in [
        ("--reveal Heart", recipe().reveal(Mask::from_shape(Shape::Heart))),
        ("--reveal disc.svg --invert", recipe().reveal(disc.inverted())),
        ("--reveal-text A", recipe().reveal(Mask::from_text("A", &fonts).unwrap())),
        ("--photo disc.svg", recipe().photo(Photo::from_bytes(DISC.as_bytes(), &fonts).unwrap())),
        (
            "--sequence 2,4..8 --decoys 1,3",
            recipe().sequence("2,4..8".parse().unwrap()).decoys("1,3".parse().unwrap()),
        ),
        ("--sums add:5", recipe().sums("add:5".parse().unwrap())),
    ] {
        here.ok(&format!("render --seed 1 --size 22 --cell 6 --solution {flags} -o a.png"));
        let params = DisplayParams::default().cell(6).solution(true);
        assert!(here.pixels("a.png") == draw(recipe.build().unwrap(), &params), "{flags}");
    }
}

#[test]
fn info_lists_whole_tokens_on_a_maze_from_a_file_too() {
    let here = Sandbox::new();
    here.ok("convert --seed 1 --size 8 -o a.txt");
    let info = here.json("info a.txt --full --seed 1 --sequence 10,20..50");
    let tokens: Vec<&str> =
        info["letters"].as_array().unwrap().iter().map(|token| token[2].as_str().unwrap()).collect();
    assert!(["10", "20", "30", "40", "50"].iter().all(|token| tokens.contains(token)), "{tokens:?}");
}

#[test]
#[cfg(unix)]
fn a_book_has_a_section_of_each_and_its_manifest_remakes_them() {
    let book = r#"
        seed = 1
        count = 1
        shape = "star"
        [[section]]
        reveal = "heart"
        size = 14
        [[section]]
        photo = "disc.svg"
        size = 10
        [[section]]
        sums = "add:10"
        [[section]]
        sequence = "1..5"
    "#;
    let here = Sandbox::new().with("book.toml", book).with("disc.svg", DISC);
    here.ok("book book.toml -o book.pdf --manifest remake.sh");
    let manifest = String::from_utf8(here.read("remake.sh")).unwrap();
    let lines: Vec<&str> = manifest.lines().filter(|line| line.starts_with("mazeink")).collect();
    for (line, flag) in lines.iter().zip(["--reveal", "--photo", "--sums", "--sequence"]) {
        assert!(line.contains(flag), "{line}");
    }
    here.shell(&manifest).exits(0);
    assert_eq!(here.files().iter().filter(|name| name.starts_with("puzzle-")).count(), 4);
}

#[test]
fn mistakes_name_what_would_work() {
    let here = Sandbox::new().with("a.txt", "..\n..\n");
    for (flags, words) in [
        ("--reveal hart", "did you mean heart?"),
        ("--reveal star --size 6", "set --size to"),
        ("--reveal star --tiling hex", "set --tiling to square"),
        ("--reveal star --shape heart", "--shape"),
        ("a.txt --reveal star", "comes from a file"),
        ("--photo missing.jpg", "missing.jpg"),
        ("--sums add", "add:20"),
        ("--sums add:9 --word A", "--word"),
        ("--sequence red", "commas between its tokens"),
        ("--decoys d", "give --word or --sequence"),
    ] {
        here.refuses(&format!("render --seed 1 {flags} -o a.png"), words);
    }
}
