//! Reading maze files: each format, files as people save them, and faults.

use mazeink::{BitOrder, Error, ErrorKind, Maze, MazeFormat, Pos, Reader};

/// The board of every fixture.
const BOARD: &str = "#######\n#...#.#\n###.#.#\n#.....#\n#######\n";
const MARKED: [&str; 6] = [
    "#######\n#..S#G#\n###.#.#\n#.....#\n#######\n",
    "███████\n█  S█E█\n███+█*█\n█  +++█\n███████\n",
    "+---+---+---+\n|      S| G |\n+---+   +   +\n|           |\n+---+---+---+\n",
    "o-o-o-o\n|  S|F|\no-o o o\n|     |\no-o-o-o\n",
    "1,1,1,1,1,1,1\n1,0,0,S,1,G,1\n1,1,1,0,1,0,1\n1,0,0,0,0,0,1\n1,1,1,1,1,1,1\n",
    "[\n\"#######\",\n[1,0,0,\"S\",1,\"G\",1],\n[true,true,true,false,1.0,0,1],\n\"1000001\",\n\"XXXXXXX\"\n]\n",
];
const UNMARKED: [&str; 4] = [
    " _ _ _ \n|_  | |\n|_ _ _|\n",
    " _____ \n|_  | |\n|_____|\n",
    "type octile\nheight 5\nwidth 7\nmap\n@@@@@@@\n@.GST.@\n@OW.@.@\n@.....@\n@@@@@@@\n",
    "{\"name\": \"x\", \"rows\": [\"#######\", \"#...#.#\", \"###.#.#\", \"#.....#\", \"#######\"]}\n",
];

fn read(text: &str) -> Maze {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn board(maze: &Maze) -> String {
    maze.grid().unwrap().to_string()
}

fn ends(maze: &Maze) -> String {
    format!("{} {}", maze.start(), maze.goal())
}

fn noted(maze: &Maze, words: &str) -> bool {
    maze.notes().iter().any(|note| note.message().contains(words))
}

fn fault(text: &str) -> Error {
    Reader::new().strict(true).parse(text.as_bytes()).expect_err(text)
}

/// The ways in which a file changes between one person's editor and another's.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let each_line = |change: fn(&str) -> String| text.lines().map(|line| change(line) + "\n").collect();
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', "\n\n"),
        text.replace('S', "s").replace('G', "g"),
        text.trim().into(),
        format!("\u{feff}{text}"),
        format!("\n \n{text}\n\t\n\u{1a}"),
        format!("Here it is:\n\n```text\n{text}```\nEnjoy!\n"),
        format!("~~~\n{text}~~~"),
        format!("My first maze\n=============\n{text}"),
        format!("# Level 10\n\n{text}"),
        format!("Maze 1\n{text}"),
        each_line(|line| format!("{line}  ")),
        each_line(|line| line.trim_end().into()),
        each_line(|line| format!("    {line}")),
        each_line(|line| format!("\t{line}")),
    ];
    let wide = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|bytes| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect());
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain(wide)
        .chain([[b"Caf\xe9 maze\n", text.as_bytes()].concat()])
        .collect()
}

#[test]
fn every_format_is_found_from_its_content() {
    for (texts, expected) in [(&MARKED[..], "1,3 1,5"), (&UNMARKED[..], "1,1 3,5")] {
        for maze in texts.iter().map(|text| read(text)) {
            assert_eq!((&*board(&maze), &*ends(&maze), maze.notes()), (BOARD, expected, &[][..]));
        }
    }
}

#[test]
fn files_as_people_save_them_give_the_same_maze() {
    for text in MARKED.iter().chain(&UNMARKED) {
        for bytes in as_saved(text) {
            let shown = String::from_utf8_lossy(&bytes);
            let maze = Reader::new().parse(&bytes).unwrap_or_else(|error| panic!("{error}\n{shown:?}"));
            assert_eq!((&*board(&maze), ends(&maze)), (BOARD, ends(&read(text))), "{shown:?}");
        }
    }
}

#[test]
fn tables_as_spreadsheets_save_them_give_the_same_maze() {
    let csv = MARKED[4];
    let tables = [
        csv.replace(',', ";"),
        csv.replace(',', "\t"),
        csv.replace(',', " "),
        csv.replace(',', ", "),
        csv.replace('\n', ",\n"),
        csv.replace('1', "1.0").replace(",0", ",0.0"),
        csv.replace('1', "TRUE").replace('0', "FALSE"),
        csv.replace('1', "TRUE").replace('0', "FALSE").replace(',', " "),
        csv.replace(',', ";").replace('1', "1,0"),
        csv.replace('1', "\"1\"").replace('S', "\"S\""),
        format!("sep=|\n{}", csv.replace(',', "|")),
        format!(",,,,,,\n\"Maze, small\",,,,,,\n,,,,,,\n{csv},,,,,,\n"),
        format!("col1,col2,col3,col4,col5,col6,col7\n{csv}"),
        csv.lines().map(|line| format!(",,{line},\n")).collect(),
    ];
    for text in tables {
        assert_eq!((&*board(&read(&text)), &*ends(&read(&text))), (BOARD, "1,3 1,5"), "{text}");
    }
}

#[test]
fn what_is_skipped_or_guessed_is_noted() {
    for (text, words) in [
        ("A maze\n###\n#.#\n", "line 1 was skipped"),
        ("3 2\n###\n#.#\n", "line 1 was skipped"),
        ("```\n#.\n```\n```\n.#\n```\n", "line 5 was skipped"),
        ("##\n..\n\n##\n..\n", "first of the file's 2 levels"),
        ("#####\n#...#\n\n#.#.#\n#####\n", "blank lines between the rows were skipped, from line 3"),
        ("1,0,\n0,0,\n", "empty columns"),
        ("  #\n #\n  #\n", "starts or ends with"),
        ("*.*\n...\n*.*\n", "no meaning is known for \"*\" (4)"),
        ("0110\n", "one row of cells"),
        ("{\"rows\": [\"..\"], \"start\": [5, 5]}", "\"start\" was skipped"),
    ] {
        assert!(noted(&read(text), words), "{text}");
    }
}

#[test]
fn a_stripped_row_is_open_on_the_right() {
    for text in ["# ###\n#\n#####\n", "+  +--+\n|\n+--+--+\n", "   _\n|_ _\n"] {
        let maze = read(text);
        assert_eq!((&*board(&maze), &*ends(&maze)), ("#.###\n#....\n#####\n", "0,1 1,4"), "{text}");
        assert!(noted(&maze, "open on the right, from line 2"));
    }
}

#[test]
fn posts_with_no_wall_between_them_are_still_posts() {
    assert_eq!(board(&read("+   +   +\n         \n+   +   +\n")), "#.#.#\n.....\n#.#.#\n");
}

#[test]
fn a_strict_readers_fault_has_a_line_a_column_and_a_cause() {
    for (text, position, cause) in [
        ("", (1, 1), "empty"),
        ("\u{feff} \r\n\r\n", (1, 1), "empty"),
        ("#....\n#\0...\n", (2, 2), "neither text nor"),
        ("+-?-+\n|   |\n+---+\n", (1, 3), "'?' stands where a dash"),
        ("+---+\n|   |\n+- -+\n", (3, 3), "partly drawn"),
        ("+---+\n|    |\n+---+\n", (2, 6), "past the last post"),
        ("+---+\n|   |\n", (3, 1), "before its bottom wall"),
        (" _ ? _ \n|_  | |\n|_ _ _|\n", (1, 4), "'?' is not part"),
        (" _ _ _ \n|_ |  |\n|_ _ _|\n", (2, 4), "stands in a room"),
        (" _ _ \n|_  |\n|   |_|\n|_ _|\n", (3, 7), "longer than the others"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.\n", (6, 2), "the header says 2"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n", (6, 1), "after 1 of its 2 rows"),
        ("type octile\nheight two\nwidth 2\nmap\n", (2, 1), "not a size"),
        ("Title\n[[1,0],\n [0 0]]", (3, 5), "not JSON"),
        ("[1,0]", (1, 1), "no rows"),
        ("##?##\n#...#\n#####\n", (1, 3), "no meaning is known for \"?\" (1)"),
        ("Title\r\n███\r\n█?█\r\n███\r\n", (3, 2), "\"?\" (1)"),
        ("1,oops,1\n0,0,0\n", (1, 3), "\"oops\" (1)"),
        ("[[1,0],\n [0,null]]", (2, 5), "left out (1)"),
        ("[[1,0],\n [0,[1]]]", (2, 5), "cannot be a cell"),
        ("[\"#.\",\n \"#?\"]", (2, 4), "\"?\" (1)"),
        ("####\n#\t.#\n####\n", (2, 2), "a tab"),
        ("#\0#\0\n\0", (1, 2), "UTF-16 with no byte order mark"),
    ] {
        let error = fault(text);
        assert_eq!((error.kind(), error.position()), (ErrorKind::Parse, Some(position)), "{text:?}: {error}");
        assert!(error.message().contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn the_ends_are_the_marks_then_the_gaps_then_the_first_and_last_cell() {
    assert_eq!(ends(&read("G...S.G\n")), "0,4 0,6");
    assert_eq!(ends(&read("###.#\n....#\n#####\n")), "0,3 1,0");
    assert_eq!(ends(&read("###.#\n#...#\n#####\n")), "0,3 1,3");
    assert_eq!(ends(&read(r#"{"start": [0, 2], "goal": [0, 1], "rows": ["...."]}"#)), "0,2 0,1");
}

#[test]
fn json_keys_name_the_ends_in_any_letter_case() {
    for keys in [
        r#""Start": [0, 2], "Goal": [0, 1]"#,
        r#""START": [0, 2], "End": [0, 1]"#,
        r#""start": {"x": 2, "y": 0}, "end": {"row": 0, "col": 1}"#,
    ] {
        let maze = read(&format!(r#"{{{keys}, "Rows": ["...."]}}"#));
        assert_eq!((&*ends(&maze), maze.notes()), ("0,2 0,1", &[][..]), "{keys}");
    }
    for key in ["exit", "startPos", "player_start", "Finish"] {
        assert!(noted(&read(&format!(r#"{{"{key}": [0, 1], "rows": ["...."]}}"#)), key), "{key}");
    }
    assert_eq!(read(r#"{"legend": 1, "rows": ["...."]}"#).notes(), []);
}

#[test]
fn wall_tiles_are_walls_and_the_rest_is_floor() {
    for (tiles, text) in [
        ("#T", "Forest level\nT~a\n$#,\n"),
        ("T,#", "T~a\n~#~\n"),
        ("1,2,17", "17,7,-1,\n0,2,171\n"),
        ("17", "{\"layer\": [[17,1,7],[0,17,0]]}"),
        ("W", "type octile\nheight 2\nwidth 3\nmap\nW@T\n.W.\n"),
    ] {
        let maze = Reader::new().wall_tiles(tiles).parse(text.as_bytes()).unwrap();
        assert_eq!(board(&maze), "#..\n.#.\n", "{text}");
    }
}

#[test]
fn invert_swaps_wall_and_floor_but_not_marks() {
    let maze = Reader::new().invert(true).parse(b"S,1,0\n0,1,G\n").unwrap();
    assert_eq!((&*board(&maze), maze.goal()), ("..#\n#..\n", Pos::new(1, 2)));
}

#[test]
fn a_setting_that_the_format_cannot_use_is_an_error() {
    for (reader, hint) in [
        (Reader::new().invert(true), "drop `invert`"),
        (Reader::new().wall_tiles("|").format(MazeFormat::Posts), "drop `wall_tiles`"),
        (Reader::new().cells(3, 3), "drop `cells`: only a bitboard needs it"),
    ] {
        assert_eq!(reader.parse(MARKED[2].as_bytes()).unwrap_err().hint(), hint);
    }
}

#[test]
fn a_bitboard_takes_its_size_and_order_from_the_reader() {
    let reader = Reader::new().cells(3, 2);
    for bytes in as_saved("49\n").into_iter().chain(as_saved("0x31\n")) {
        assert_eq!(board(&reader.parse(&bytes).unwrap()), "##.\n..#\n");
    }
    assert_eq!(board(&reader.parse(b"10").unwrap()), "..#\n.#.\n");
    assert_eq!(reader.parse(b"64").unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(
        reader.clone().format(MazeFormat::Bitboard).parse(b" 4_9").unwrap_err().position(),
        Some((1, 3))
    );
    assert_eq!(board(&reader.bit_order(BitOrder::LittleEndian).parse(b"49").unwrap()), "#..\n.##\n");
    assert_eq!(fault("0x10").hint(), "give the size in `cells`");
}

#[test]
fn sizes_past_the_limits_are_refused_from_the_header() {
    assert_eq!(fault("type octile\nheight 99999\nwidth 99999\nmap\n").kind(), ErrorKind::TooLarge);
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((512 << 20) + 1).unwrap();
    assert_eq!(Reader::new().open(file.path()).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn deep_nesting_is_an_error_and_no_overflow() {
    assert_eq!(fault(&("[".repeat(100_000) + &"]".repeat(100_000))).kind(), ErrorKind::Parse);
}

#[test]
fn a_path_and_a_stream_are_read_alike() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.txt");
    let error = Reader::new().open(&path).unwrap_err();
    assert!(error.message().starts_with(&format!("cannot read {}", path.display())));
    std::fs::write(&path, BOARD).unwrap();
    assert_eq!(board(&Reader::new().open(&path).unwrap()), BOARD);
    assert_eq!(board(&Reader::new().read(BOARD.as_bytes()).unwrap()), BOARD);
}

/// Files that are held in memory.
#[derive(Debug)]
struct Held(&'static [(&'static str, &'static str)]);

impl mazeink::Files for Held {
    fn read(&self, path: &std::path::Path, _: u64) -> mazeink::Result<Vec<u8>> {
        let found = self.0.iter().find(|(name, _)| path == *name);
        Ok(found.ok_or(std::io::Error::from(std::io::ErrorKind::NotFound))?.1.into())
    }
}

#[test]
fn a_reader_and_a_legend_open_what_their_files_hold() {
    let files = Held(&[
        ("a/level.txt", "Wk\n"),
        ("a/legend.toml", "[tiles]\nW = { kind = 'wall' }\nk = { sprite = 'k.svg' }"),
        ("a/k.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>"#),
    ]);
    let legend = mazeink::Legend::read(&files, "a/legend.toml", &mazeink::Fonts::new()).unwrap();
    let reader = Reader::new().legend(legend).files(std::sync::Arc::new(files));
    assert_eq!(board(&reader.open("a/level.txt").unwrap()), "#.\n");
    assert_eq!(reader.open("Cargo.toml").unwrap_err().kind(), ErrorKind::Io);
}

#[test]
fn damaged_text_never_panics() {
    let mut rng = mazeink::Rng::new(1);
    let slips =
        ["\n", "\r", " ", "\t", "█", "\u{2003}", "```\n", "S", "|", "_", "+", ",", "\"", "[", "0x", "\\"];
    for text in MARKED.iter().chain(&UNMARKED).cycle().take(4000) {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..=rng.pick(3) {
            let start = rng.pick(bytes.len());
            let end = bytes.len().min(start + rng.pick(4).pow(2));
            bytes.splice(start..end, slips[rng.pick(slips.len())].bytes());
        }
        for reader in [Reader::new(), Reader::new().format(MazeFormat::ALL[rng.pick(MazeFormat::ALL.len())])]
        {
            if let Err(error) = reader.parse(&bytes) {
                assert!(!error.hint().is_empty());
            }
        }
    }
}
