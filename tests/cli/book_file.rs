//! A whole book from one file.

use super::sandbox::{RED_SQUARE, Sandbox};

const BOOK: &str = r#"title = "Rainy Days"
author = "The Puzzle Room"
paper = "6x9"
seed = 7
size = 4
wall_color = "navy"

[[front]]
heading = "How to play"
text = "Never cross a line."
image = "art/logo.svg"

[[section]]
name = "Warming up"
count = 3
algorithm = ["prim", "kruskal"]
caption = "Help the mouse"

[[section]]
name = "Honeycombs"
count = 2
tiling = "hex"
size = "5..6"
"#;

fn folder(book: &str) -> Sandbox {
    Sandbox::new().with("src/book.toml", book).with("src/art/logo.svg", RED_SQUARE)
}

/// The lines of the book's manifest.
fn puzzles(book: &str, flags: &str) -> Vec<String> {
    let run = folder(book).ok(&format!("book src/book.toml -o a.pdf --manifest - {flags}"));
    run.stdout.lines().map(String::from).collect()
}

#[test]
fn a_section_takes_the_top_keys_that_it_lacks_and_lists_in_turn() {
    let lines = puzzles(BOOK, "");
    let have = |words: &str| lines.iter().map(|line| u8::from(line.contains(words))).collect::<Vec<_>>();
    assert_eq!(have("--wall-color navy"), [1; 5]);
    assert_eq!(have("--algorithm prim"), [1, 0, 1, 0, 0]);
    assert_eq!(have("--algorithm kruskal"), [0, 1, 0, 0, 0]);
    assert_eq!(have("--size 4"), [1, 1, 1, 0, 0]);
    assert_eq!(have("--size 6x6"), [0, 0, 0, 0, 1]);
    assert_eq!(have("--tiling hex"), [0, 0, 0, 1, 1]);
    assert!(lines[4].ends_with("-o puzzle-5.pdf"));
}

#[test]
fn the_manifest_leaves_out_flags_that_a_puzzle_would_refuse() {
    for flags in ["-o page-%d.jpg --matte red", "-o a.pdf --width 80mm --landscape"] {
        let here = Sandbox::new();
        let manifest = here.ok(&format!("book --count 1 --size 4 --dpi 100 --manifest - {flags}")).stdout;
        here.ok(manifest.trim().strip_prefix("mazeink ").unwrap());
    }
}

#[test]
fn the_manifest_says_where_the_book_put_an_own_picture() {
    assert!(puzzles(BOOK, "--agent src/art/logo.svg").iter().all(|line| line.contains("--markers outside")));
    assert!(puzzles(BOOK, "").iter().all(|line| !line.contains("--markers")));
}

#[test]
fn adding_to_one_section_leaves_the_others_mazes_alone() {
    let last = |book: &str| puzzles(book, "").pop().unwrap().split(" -o ").next().unwrap().to_owned();
    assert_eq!(last(BOOK), last(&BOOK.replace("count = 3", "count = 4")));
}

#[test]
fn flags_override_the_book_and_the_book_a_config_file() {
    let lines = puzzles(BOOK, "--count 1 --algorithm wilson");
    assert!(lines.len() == 2 && lines.iter().all(|line| line.contains("wilson")));
    let here = folder(BOOK).with("house.toml", "wall-color = 'red'\naccent = 'teal'\nfps = 5");
    let said =
        here.ok("book src/book.toml --config house.toml -o {name}.pdf --manifest -").says("book.pdf").stdout;
    assert!(said.contains("navy") && said.contains("teal") && !said.contains("red"));
}

#[test]
fn a_file_without_tables_is_the_book_of_its_flags() {
    let here = folder("count = 2\nsize = 4\nseed = 1\ntitle = 'T'");
    assert!(
        here.ok("book src/book.toml -o -").data
            == here.ok("book --count 2 --size 4 --seed 1 --title T -o -").data
    );
    let lines = puzzles("count = 2\nsize = 4\ntiling = ['hex', 'triangle']", "");
    assert!(lines[0].contains("hex") && lines[1].contains("triangle"));
}

#[test]
fn a_mistake_is_an_error_with_its_line_and_leaves_the_old_pdf() {
    for (right, wrong, line, words) in [
        ("author", "auther", 2, "did you mean author?"),
        ("[[front]]", "[[frnt]]", 8, "did you mean front?"),
        ("heading", "heding", 9, "did you mean heading?"),
        ("heading", "size", 9, "heading, text, image"),
        ("name = \"Honey", "nmae = \"Honey", 20, "did you mean name?"),
        ("count = 2", "fps = 2", 21, "\"fps\" is not a setting of book"),
        ("count = 2", "count = [1, 2]", 21, "count takes a number, not a list"),
        (
            "seed = 7",
            "answers = false",
            4,
            "answers takes a number, not false\n  hint: write answers = N (Answers to a page)",
        ),
        ("count = 2", "count = 'two'", 21, "is not a whole number"),
        ("count = 2", "level = '1-3'", 21, "hint: write 1..3 "),
        ("\"5..6\"", "'5x5 to 6x6'", 23, "hint: write 5x5..6x6 "),
        ("seed = 7", "ink = 'blak'", 4, "hint: did you mean black? If not, choose from color, black\n"),
        ("\"How to play\"", "true", 9, "heading takes text, not true"),
        ("seed = 7", "typeface = 'DejaVu Serif'", 4, "give the path of a .ttf or .otf file"),
        ("seed = 7", "font = ['gone.ttf']", 4, "font: cannot read "),
        ("seed = 7", "typeface = 'art/logo.svg'", 4, "this is not a font"),
        ("count = 2", "agent = ['X', 'gone.svg']", 21, "agent: cannot read "),
        ("art/logo.svg", "gone.svg", 11, "image: cannot read "),
        ("count = 2", "paper = 'a4'", 21, "for the whole book"),
        ("count = 2", "invert = true", 21, "drop invert"),
        ("\"kruskal\"", "\"kruskall\"", 16, "kruskal"),
        ("\"5..6\"", "[\"5..6\", \"7\"]", 19, "cannot hold a ramp"),
        ("seed = 7", "matte = 'red'", 4, "drop matte"),
        ("art/logo.svg", "book.toml", 11, "image: src"),
    ] {
        let here = folder(&BOOK.replacen(right, wrong, 1)).with("a.pdf", "old");
        let run = here.refuses("book src/book.toml -o a.pdf", words);
        assert!(run.stderr.contains(&format!("book.toml: line {line}: ")), "{}", run.stderr);
        assert_eq!(here.read("a.pdf"), b"old");
    }
    folder(BOOK).refuses("render --config src/book.toml -o a.png", "mazeink book");
}

#[test]
fn the_file_and_its_images_are_inputs() {
    for output in ["src/book.toml", "src/art/logo.svg"] {
        folder(BOOK)
            .refuses(&format!("book src/book.toml --to pdf -o {output}"), "both an input and an output");
    }
}

#[test]
fn a_hint_speaks_of_the_key_if_the_file_has_it() {
    let here = Sandbox::new().with("b.toml", "printer = 'kdp'\nsize = 3\nink = 'colour'");
    here.refuses("book b.toml --count 2 -o a.pdf", "hint: raise --count, or drop printer (set in b.toml)\n");
    here.refuses("book b.toml --count 2 --printer kdp -o a.pdf", "hint: raise --count, or drop --printer\n");
}

#[test]
fn a_file_without_a_seed_is_told_the_line_that_keeps_its_puzzles() {
    let book = BOOK.replace("seed = 7", "");
    let first = folder(&book).ok("book src/book.toml -o -");
    let line = format!("seed = {}", first.seed());
    let first = first.says(&format!("write {line} at the top"));
    let second = folder(&format!("{line}\n{book}")).ok("book src/book.toml -o -");
    assert!(first.data == second.data && !second.stderr.contains("no seed"));
    assert!(!folder(&book).ok("book src/book.toml --seed 1 -o -").stderr.contains("no seed"));
    folder(&book).refuses("book src/book.toml -o a.pdf --check", "write seed = N at the top");
}
