//! Tables of tiles, lists of walls and box-drawing text, read with no setting.

use mazeink::{ErrorKind, Maze, MazeFormat, Pos, Reader, Search, Writer};

use super::samples::{Sample, noted, npy_header};

fn read(text: &str) -> Maze {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn fault(bytes: impl AsRef<[u8]>) -> String {
    Reader::new().strict(true).parse(bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn seeded_mazes_come_back_from_every_kind_of_file() {
    for seed in 0..40 {
        let sample = Sample::random(seed);
        for file in sample.files() {
            let shown = format!("{} {seed}\n{}", file.kind, String::from_utf8_lossy(&file.bytes));
            let maze = Reader::new().parse(&file.bytes).unwrap_or_else(|error| panic!("{error}\n{shown}"));
            assert_eq!(
                (maze.grid(), (maze.start(), maze.goal())),
                (Some(&sample.grid), file.ends),
                "{shown}"
            );
        }
    }
}

#[test]
fn every_kind_of_text_survives_an_editor() {
    let sample = Sample::new(1, 6, 5);
    for file in
        sample.files().into_iter().filter(|file| !file.kind.contains("pgm") && !file.kind.contains("npy"))
    {
        let text = String::from_utf8(file.bytes).unwrap();
        let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let indented: String = text.lines().map(|line| format!("    {line}  \n")).collect();
        let saved = [
            text.replace('\n', "\r\n"),
            format!("\n\n{text}\n\n"),
            format!("My first level\n\n{text}"),
            format!("```\n{text}\n```"),
            indented,
        ];
        for bytes in saved.map(String::into_bytes).into_iter().chain([wide]) {
            let shown = format!("{}\n{}", file.kind, String::from_utf8_lossy(&bytes));
            let maze = Reader::new().parse(&bytes).unwrap_or_else(|error| panic!("{error}\n{shown}"));
            assert_eq!(
                (maze.grid(), (maze.start(), maze.goal())),
                (Some(&sample.grid), file.ends),
                "{shown}"
            );
        }
    }
}

#[test]
fn a_contest_runs_from_the_bottom_left_to_the_centre() {
    for (seed, side) in [(1, 16), (2, 16), (3, 32)] {
        let sample = Sample::new(seed, side, side);
        let bare = sample.text(["#", ".", ".", "."], "");
        let contest = Reader::new().legend("micromouse".parse().unwrap());
        for maze in [
            Reader::new().parse(&sample.maz()).unwrap(),
            read(&sample.num()),
            contest.parse(bare.as_bytes()).unwrap(),
        ] {
            assert_eq!((maze.grid(), maze.start()), (Some(&sample.grid), Pos::new(2 * side - 1, 1)));
            let steps = |goal| sample.grid.path(maze.start(), goal, mazeink::Directions::Four).len();
            let centre = [side - 1, side + 1].into_iter().flat_map(|row| [(row, side - 1), (row, side + 1)]);
            assert_eq!(Some(maze.path().len()), centre.map(steps).min());
        }
    }
}

#[test]
fn rooms_that_disagree_are_both_named() {
    let mut maz = Sample::new(1, 16, 16).maz();
    maz[16 * 3 + 5] ^= 2;
    assert!(fault(maz).contains("the rooms at x,y 3,5 and at x,y 4,5 disagree"));
    assert!(fault("D53D53\nD3C552\n945396\nA91EC3\nC6C556\n").contains("at x,y 2,3 and at x,y 3,3 disagree"));
    let pyamaze = "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,0,0,0\n";
    assert!(fault(pyamaze).contains("(1, 1) and (1, 2) disagree"));
    assert!(fault(pyamaze.replace("1, 2", "1, 3")).contains("(1, 2) is missing"));
    assert!(fault(pyamaze.replace("1, 2", "1, 1")).contains("(1, 1) is listed twice"));
}

#[test]
fn every_guess_is_noted() {
    for (text, words) in [
        ("#####\n#A.B#\n#####\n", r#""A" as the start, "B" as the goal"#),
        ("*****\n*S G*\n*****\n", r#""*" as a wall"#),
        ("#####\n#.@.#\n#####\n", r#""@" as the start"#),
        ("# # #\n# . #\n# # #\n", "spaces between the characters"),
        ("3 3\n1 1\n1 1\n1 1 1\n1 0 1\n1 1 1\n", "header"),
        ("4 3\n1 1\n2 1\n1 1 1\n1 0 1\n1 1 1\n", "the header says 4x3"),
        ("SFF\nHFG\n", "frozenlake"),
        ("a = [[1,1],[0,0]]\nstart = (1, 0)\n", "\"start\" was skipped"),
        ("a = [[1,1],[0,0]]\nb = [[0,1],[0,0]]\n", "first of the file's 2 levels"),
        ("#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n", "first of the file's 2 levels"),
        (&Sample::new(1, 5, 5).text(["0", "1", "1", "1"], ","), "makes up the outer ring"),
    ] {
        assert!(noted(&read(text), words), "{text}");
    }
}

#[test]
fn usual_symbols_keep_their_meaning() {
    for (text, board) in [
        ("@@@\n@.@\n@@@\n", "###\n#.#\n###\n"),
        ("#S#X\n#G@#\n", "#.##\n#.##\n"),
        ("0,0,0\n0,1,0\n0,0,0\n", "...\n.#.\n...\n"),
        ("# # #\n# # #\n", "#.#.#\n#.#.#\n"),
        ("{\"version\": 7, \"rows\": [\"#.\"]}", "#.\n"),
    ] {
        let maze = read(text);
        assert_eq!((&*maze.grid().unwrap().to_string(), maze.notes()), (board, &[][..]), "{text}");
    }
}

#[test]
fn what_cannot_be_read_says_why() {
    for (bytes, cause) in [
        (b"maze = [\n[1,0],\n[1]*2,\n[0,0]]".to_vec(), "line 3, column 4: \"*\" breaks the table"),
        (npy_header("{'descr': '<i8', 'fortran_order': False, 'shape': (2, 2, 2)}"), "not rows and columns"),
        (npy_header("{'descr': '|O', 'fortran_order': False, 'shape': (2, 2)}"), "of the type \"|O\""),
        (npy_header("{'descr': '|u1', 'fortran_order': False, 'shape': (2, 2)}"), "0 bytes are not"),
        ("┌───┬───┐\n│   │   │\n└─ ─┴───┘\n".into(), "line 3, column 2: this wall is only partly drawn"),
    ] {
        assert!(fault(&bytes).contains(cause), "{}", fault(&bytes));
    }
}

#[test]
fn sizes_past_the_limits_are_refused_from_the_header() {
    for bytes in [
        npy_header("{'descr': '|u1', 'fortran_order': False, 'shape': (99999999, 99999999)}"),
        b"\x93NUMPY\x02\0\xff\xff\xff\xff".into(),
        b"P5 20000 20000 255 ".into(),
    ] {
        assert_eq!(Reader::new().parse(&bytes).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

/// The steps of the route that a file holds, and whether they are legal.
fn own_route(text: &str) -> (usize, bool) {
    let solution = read(text).with_search(&Search::new().own_path()).unwrap().solve().unwrap();
    (solution.paths()[0].steps, solution.paths()[0].legal)
}

#[test]
fn a_written_solution_is_read_back_as_the_files_own_route() {
    for seed in 0..20 {
        let maze = read(&Sample::random(seed).text(["#", ".", "S", "G"], ""));
        for format in [
            MazeFormat::Blocks,
            MazeFormat::Posts,
            MazeFormat::Box,
            MazeFormat::Csv,
            MazeFormat::Json,
            MazeFormat::Rooms,
        ] {
            let text =
                String::from_utf8(Writer::new(format).solution(true).encode(&maze).unwrap().bytes).unwrap();
            assert_eq!(
                (read(&text).grid(), own_route(&text)),
                (maze.grid(), (maze.path().len(), true)),
                "{text}"
            );
        }
    }
    let error = |format, text| Writer::new(format).solution(true).encode(&read(text)).unwrap_err().kind();
    assert_eq!(error(MazeFormat::Bitboard, "S.G"), ErrorKind::Unsupported);
    assert_eq!(error(MazeFormat::Blocks, "S#G"), ErrorKind::NoRoute);
}

#[test]
fn a_route_may_be_listed_spelled_or_drawn_in_the_rooms_alone() {
    let rows = r######""rows": ["#####", "#S.G#", "#.#.#", "#...#", "#####"]"######;
    for text in [
        "93\nC6\n\n0,0\n1,0\nSEN\n".into(),
        "+---+---+\n| S | G |\n+   +   +\n| *   * |\n+---+---+\n".into(),
        format!("{{{rows}, \"path\": \"DDRRUU\"}}"),
        format!("{{{rows}, \"Path\": [[2,1],[3,1],[3,2],[3,3],[2,3],[1,3]]}}"),
    ] {
        assert_eq!(own_route(&text), (6, true), "{text}");
    }
}
