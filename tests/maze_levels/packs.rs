//! Files with several levels, and Sokoban's own rules.

use std::path::Path;

use mazeink::{ErrorKind, Maze, Reader, Result, Rng};

use super::fuzz::{damaged, rounds};
use super::samples::noted;

fn sokoban(text: &str) -> Result<Maze> {
    Reader::new().parse_named(text.as_bytes(), Path::new("a.xsb"))
}

#[test]
fn every_table_of_a_file_is_a_level() {
    let rows = [["#####", "#P.k#", "#####"], ["######", "#.k.P#", "######"]];
    let [first, second] = rows.map(|rows| rows.join("\n"));
    let [one, two] = rows.map(|rows| format!("{rows:?}"));
    for text in [
        format!("{first}\n\n{second}\n"),
        format!("; 1\n{first}\n; 2\n{second}\n"),
        format!("Level 1\n{first}\n---------\nLevel 2\n{second}\n"),
        format!("One:\n```\n{first}\n```\nTwo:\n```\n{second}\n```\n"),
        format!("[{one}, {two}]"),
        format!(r#"{{"levels": [{{"name": "a", "grid": {one}}}, {{"grid": {two}}}]}}"#),
        format!(r#"{{"easy": {one}, "hard": {two}}}"#),
        format!("MOVES = [[0, 1], [1, 0]]\neasy = {one}\nhard = {two}\n"),
    ] {
        let levels = Reader::new().parse_pack(text.as_bytes(), None).unwrap();
        assert_eq!(
            levels.iter().map(|level| (level.width(), level.levels())).collect::<Vec<_>>(),
            [(5, 2), (6, 2)],
            "\n{text}"
        );
        assert!(noted(&text.parse().unwrap(), "only the first of the file's 2 levels"));
        let picked = Reader::new().pick(2).parse(text.as_bytes()).unwrap();
        assert!(picked.width() == 6 && !noted(&picked, "only the first"));
        assert_eq!(
            Reader::new().pick(3).parse(text.as_bytes()).unwrap_err().hint(),
            "give `pick` a number from 1 to 2"
        );
    }
}

#[test]
fn a_sokoban_file_is_read_by_its_formats_rules() {
    for (text, size) in [
        ("   #\n  #.#\n ## ##\n # $ #\n # @ #\n #####\n", (5, 6)),
        (" # \n#.#\n#$#\n#@#\n # \n", (3, 5)),
        ("# # #\n#####\n-\n#####\n#@$.#\n#####\n", (5, 6)),
        ("7#|#.@-#-#|#$*-$-#|#3-$-#|#-..--#|#--*--#|7#\n", (7, 7)),
        ("Title: One\n#########\n\n2(3#)\n#@$.2#\n6#\nAuthor: #1\n", (6, 3)),
    ] {
        let maze = sokoban(text).unwrap();
        assert!(
            (maze.width(), maze.height()) == size && maze.levels() == 1 && noted(&maze, "sokoban"),
            "\n{text}"
        );
    }
    let gable: Maze = "   #\n  #.#\n ## ##\n # $ #\n # @ #\n #####\n".parse().unwrap();
    assert_eq!((gable.height(), gable.goal().row), (6, 1), "with no extension too");
}

#[test]
fn run_lengths_and_packs_have_limits() {
    for text in [
        "99999999999999999999#|#@#|#\n".into(),
        "9999(9999(9999#))|#@#|#\n".into(),
        "999999#|#\n".repeat(99),
        "###|#@#|###\n\n".repeat(10_001),
    ] {
        assert_eq!(sokoban(&text).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn a_damaged_sokoban_file_is_read_or_refused_with_a_hint() {
    let mut rng = Rng::new(4);
    for _ in 0..rounds(6000) / 6 {
        let file = damaged(b"; 1\n7#|#.@-#-#|2(#3-$-#|)7#\n\n ###\n##.#\n-\n#@$#\n####\n", &mut rng);
        if let Err(error) = Reader::new().parse_pack(&file, Some(Path::new("a.sok"))) {
            assert!(!error.hint().is_empty());
        }
    }
}
