//! Finding a table among other text.

use mazeink::{ErrorKind, Maze, Reader};

use super::samples::noted;

const ROOM: &str = "#######\n#P.k..#\n#..~~G#\n#######\n";

fn read(text: &str) -> Maze {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn size(text: &str) -> (usize, usize, usize) {
    let maze = read(text);
    (maze.width(), maze.height(), maze.levels())
}

#[test]
fn titles_headers_and_trailers_are_skipped_with_a_note() {
    let above = [
        "7\n",
        "7 4\n",
        "4x7\n",
        "Level 1\n",
        "# 1\n",
        "; one\n",
        "NAME: tiny\nMAP\n",
        "--- Day 16: Maze ---\n----------\n",
        "[level]\nname=Cave\nsize=7\n\n",
    ];
    let below = [
        "ENDMAP\nMONSTER: random\n",
        "\nmoves: left left up\n",
        "-----------\nanswer_a: ####\n",
        "\n# = wall\nP = hero\n",
        "2\n1 1\n2 5\n",
        "\n<^^>>vv\n",
    ];
    let texts = above
        .iter()
        .map(|text| format!("{text}{ROOM}"))
        .chain(below.iter().map(|text| format!("{ROOM}{text}")));
    for text in texts {
        assert_eq!(size(&text), (7, 4, 1), "\n{text}");
        assert!(noted(&read(&text), "skipped"), "\n{text}");
    }
}

#[test]
fn numbers_above_a_table_of_numbers_are_no_row() {
    for header in ["5\n", "5 4\n", "4,5\n", "5\n4\n"] {
        for between in ["", " ", ","] {
            let rows: Vec<String> = ["11111", "10001", "10101", "11111"]
                .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(between))
                .into();
            let text = format!("{header}{}\n", rows.join("\n"));
            assert_eq!(size(&text), (5, 4, 1), "\n{text}");
        }
    }
}

#[test]
fn rows_are_found_however_they_are_wrapped() {
    let each = |before: &str, after: &str| {
        ROOM.lines().map(|row| format!("{before}{row}{after}\n")).collect::<String>()
    };
    for text in [
        format!("name: cave\nrows:\n{}", each("  - \"", "\"")),
        format!("name: cave\nmap: |\n{}author: nobody\n", each("  ", "")),
        format!("<Level Id=\"one\">\n{}</Level>\n", each("  <L>", "</L>")),
        format!("LEVEL = \"\"\"\n{ROOM}\"\"\"\n"),
        format!("[\n{}]\n---\n{{\n b\"k\": -1.0,\n}}\n", each(" \"", "\",")),
        format!("{{\"level\": {{\"name\": \"cave\", \"map\": {ROOM:?}}}}}"),
    ] {
        assert_eq!(read(&text).grid(), read(ROOM).grid(), "\n{text}");
    }
    for text in [
        "[1, 1, 1]\n[1, 0, 0]\n",
        "| # | # | # |\n| # | . | . |\n",
        r#"{"map": ["1,1,1", "1,0,0"]}"#,
        "rows = ['1 1 1', '1 0 0']",
        r#"{"grid": [[{"type": 1}, {"type": 1}, {"type": 1}], [{"type": 1}, {"type": 0}, {"type": 0}]]}"#,
        "{\"width\": 3, \"tiles\": [1,1,1,1,0,0]}",
        "one,two,three\n1,1,1\n1,0,0\n",
    ] {
        assert_eq!(read(text).grid().unwrap().to_string(), "###\n#..\n", "\n{text}");
    }
    assert_eq!(size(",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n"), (5, 2, 1), "as pandas writes it");
}

#[test]
fn a_platform_game_keeps_its_sky_and_its_empty_rows() {
    assert_eq!(size("      o o\n    =====\n\n          ===\n\nP\n=============\n"), (13, 7, 1));
}

#[test]
fn tiles_that_spell_a_word_are_still_a_row() {
    assert_eq!(size("############\n#..........#\n  ..  #BIP#\n#..........#\n"), (12, 4, 1));
    assert_eq!(size("#######\n#.KEY.#\n#######\n"), (7, 3, 1));
}

#[test]
fn prose_and_junk_hold_no_table() {
    let prose = "# A tool\n\nIt draws mazes, and it does so well.\nIt is quick, and it is small as well.\n\n## Use\n\n- run it\n- enjoy\n\n| a | b |\n|---|---|\n\nThat is all there is to say.\n";
    for text in [
        prose,
        "hello\n",
        "hello\nworld\n",
        include_str!("../../LICENSE-MIT"),
        include_str!("../../LICENSE-APACHE"),
        include_str!("../../Cargo.toml"),
    ] {
        let error = text.parse::<Maze>().map(|maze| (maze.width(), maze.height())).expect_err(text);
        assert!(error.kind() == ErrorKind::Parse && error.message().contains("there is no maze"), "{error}");
    }
    let mut rng = mazeink::Rng::new(1);
    for _ in 0..50 {
        let junk: Vec<u8> = (0..300).map(|_| 1 + rng.pick(255) as u8).collect();
        assert_eq!(Reader::new().parse(&junk).unwrap_err().kind(), ErrorKind::Parse);
    }
}
