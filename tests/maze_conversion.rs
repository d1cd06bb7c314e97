//! Writing maze files, and what comes back from them.

use mazeink::{
    BitOrder, Border, Encoded, End, ErrorKind, Grid, Maze, MazeFormat, Reader, Recipe, Rng, Tiling, Writer,
};

const WITH_MARKS: [MazeFormat; 6] = [
    MazeFormat::Box,
    MazeFormat::Rooms,
    MazeFormat::Blocks,
    MazeFormat::Posts,
    MazeFormat::Csv,
    MazeFormat::Json,
];

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

fn text(writer: Writer, maze: &Maze) -> String {
    String::from_utf8(writer.encode(maze).unwrap().bytes).unwrap()
}

fn draws_lines(format: MazeFormat) -> bool {
    matches!(format, MazeFormat::Underscores | MazeFormat::Posts | MazeFormat::Box)
}

/// Reads a file back. Only a bitboard is helped, with the size of `like`.
fn reload(file: &Encoded, format: MazeFormat, like: &Maze) -> Maze {
    let reader = Reader::new();
    let reader =
        if format == MazeFormat::Bitboard { reader.cells(like.width(), like.height()) } else { reader };
    reader
        .parse(&file.bytes)
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(&file.bytes)))
}

#[test]
fn each_format_is_written_to_the_byte() {
    let maze = maze("...\n##.\n...\n");
    for (format, expected) in [
        (MazeFormat::Blocks, "...\n##.\n...\n"),
        (MazeFormat::Underscores, " _ _ \n|_  |\n|_ _|\n"),
        (MazeFormat::Posts, "+---+---+\n|       |\n+---+   +\n|       |\n+---+---+\n"),
        (MazeFormat::Box, "┌───────┐\n│       │\n├───╴   │\n│       │\n└───────┘\n"),
        (MazeFormat::MovingAi, "type octile\nheight 3\nwidth 3\nmap\n...\n@@.\n...\n"),
        (MazeFormat::Csv, "0,0,0\n1,1,0\n0,0,0\n"),
        (MazeFormat::Json, "[\n[0,0,0],\n[1,1,0],\n[0,0,0]\n]\n"),
        (MazeFormat::Bitboard, "48\n"),
    ] {
        assert_eq!(text(Writer::new(format), &maze), expected);
    }
    assert_eq!(text(Writer::new(MazeFormat::Bitboard).bit_order(BitOrder::LittleEndian), &maze), "24\n");
    assert_eq!(
        text(Writer::new(MazeFormat::Underscores).border(Border::Open), &maze),
        "   _ \n|_  |\n|_  |\n"
    );
}

#[test]
fn any_board_comes_back_from_a_format_of_cells() {
    let mut rng = Rng::new(1);
    for &format in MazeFormat::ALL.iter().filter(|&&format| !draws_lines(format)).cycle().take(3000) {
        let (width, height) = (1 + rng.pick(9), 1 + rng.pick(9));
        let grid = Grid::from_fn(width, height, |_| (rng.pick(2) == 0).then_some(())).unwrap();
        let maze = Maze::from(&grid);
        let back = reload(&Writer::new(format).encode(&maze).unwrap(), format, &maze);
        assert_eq!(
            (back.grid(), back.start(), back.goal()),
            (Some(&grid), maze.start(), maze.goal()),
            "{format}"
        );
    }
}

#[test]
fn a_carved_maze_keeps_its_walls_and_keeps_its_ends_or_says_so() {
    let mut rng = Rng::new(2);
    for seed in 0..300 {
        let recipe = Recipe::new(seed).cells(3 + rng.pick(10), 1 + rng.pick(10)).braid(0.3);
        let maze = recipe.start(End::Random).goal(End::Random).build().unwrap();
        let border = [Border::Closed, Border::Open][rng.pick(2)];
        let framed: Maze = text(Writer::new(MazeFormat::Blocks).border(border), &maze).parse().unwrap();
        assert_eq!(framed.path().len(), maze.path().len());
        for &format in MazeFormat::ALL {
            let file = match Writer::new(format).border(border).encode(&maze) {
                // Box drawing shows its pitch only by its walls, and refuses a maze with too few.
                Err(error) if format == MazeFormat::Box && error.message().contains("so few walls") => {
                    continue;
                }
                file => file.unwrap(),
            };
            let back = reload(&file, format, &framed);
            assert_eq!(back.grid(), framed.grid(), "{format} {seed}");
            let kept = (back.start(), back.goal()) == (framed.start(), framed.goal());
            assert_eq!(file.notes.iter().any(|note| note.message().contains("not kept")), !kept);
            assert!(kept || !WITH_MARKS.contains(&format), "{format} {seed}");
        }
    }
}

#[test]
fn marks_are_written_if_the_file_had_them_or_the_ends_need_them() {
    let blocks = || Writer::new(MazeFormat::Blocks);
    assert_eq!(text(blocks(), &maze("s..e")), "S..G\n");
    assert_eq!(text(blocks(), &maze(".S..")), ".S..\n");
    assert_eq!(text(blocks(), &maze("S..G").with_ends((0, 0), (0, 3)).unwrap()), "....\n");
    assert_eq!(text(blocks(), &maze("....").with_ends((0, 2), (0, 0)).unwrap()), "G.S.\n");
}

#[test]
fn several_goals_and_marks_in_gaps_survive() {
    for original in ["#######\n#G.S.G#\n#####.#\n#G....#\n#######\n", "###S#\nG...#\n#####\n"] {
        for format in WITH_MARKS {
            let back = maze(&text(Writer::new(format), &maze(original)));
            assert_eq!(text(Writer::new(MazeFormat::Blocks), &back), original);
        }
    }
    let file = Writer::new(MazeFormat::MovingAi).encode(&maze("S#\nG#\nG#\n")).unwrap();
    assert_eq!(file.notes.len(), 1);
}

#[test]
fn an_end_on_a_wall_keeps_the_wall_and_gets_a_note() {
    let file =
        Writer::new(MazeFormat::Blocks).encode(&maze(".#.").with_ends((0, 0), (0, 1)).unwrap()).unwrap();
    assert_eq!(file.bytes, b"S#.\n");
    assert_eq!(
        file.notes[0].message(),
        "the ends 0,0 and 0,1 are not kept: the blocks file runs from 0,0 to 0,2"
    );
}

#[test]
fn a_board_keeps_its_own_gaps_however_many() {
    for original in ["#.#####\n#.....#\n#####.#\n", "#.#.###\n......#\n#####.#\n", "#.#\n#.#\n#.#\n"] {
        for format in [MazeFormat::Underscores, MazeFormat::Posts] {
            assert_eq!(maze(&text(Writer::new(format), &maze(original))).grid(), maze(original).grid());
        }
    }
}

#[test]
fn losing_or_inventing_a_wall_is_an_error_that_names_the_cell() {
    for format in [MazeFormat::Underscores, MazeFormat::Posts] {
        for (maze, words) in [
            (maze("..#\n.#.\n...\n"), "would lose the wall at 0,2"),
            (maze("...\n...\n...\n"), "would put a wall at 1,1"),
            (maze("S.G.\n"), "ends within one, at 0,3"),
            (maze("#\n"), "ends within one, at 0,0"),
            (maze(".G.\n"), "a pillar in the door beside 0,1"),
        ] {
            let error = Writer::new(format).border(Border::Open).encode(&maze).unwrap_err();
            assert!(error.message().contains(words), "{error}");
        }
    }
}

#[test]
fn underscores_refuse_rooms_that_would_leave_no_trace() {
    let open_end = maze("+--+  +\n|      \n+--+  +\n");
    assert_eq!(
        Writer::new(MazeFormat::Underscores).encode(&open_end).unwrap_err().kind(),
        ErrorKind::Unsupported
    );
}

#[test]
fn a_shaped_maze_is_only_a_rooms_file() {
    let maze = Recipe::new(1).tiling(Tiling::Hex).build().unwrap();
    for &format in MazeFormat::ALL.iter().filter(|&&format| format != MazeFormat::Rooms) {
        assert_eq!(Writer::new(format).encode(&maze).unwrap_err().kind(), ErrorKind::Unsupported);
    }
}

#[test]
fn a_long_bitboard_is_hexadecimal_and_says_its_size() {
    let maze = Recipe::new(1).size(600, 600).build().unwrap();
    let file = Writer::new(MazeFormat::Bitboard).encode(&maze).unwrap();
    assert!(file.bytes.starts_with(b"0x"));
    assert_eq!(file.notes[0].hint(), "to read it back, set `cells` to 1199x1199");
    assert_eq!(reload(&file, MazeFormat::Bitboard, &maze).grid(), maze.grid());
}
