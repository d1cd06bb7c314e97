//! Symbols with no known meaning: they are drawn, and no route is guessed through them.

use std::collections::BTreeSet;

use mazeink::{DisplayParams, ErrorKind, Fonts, Legend, Maze, Pos, Reader, Rng, Style, SymbolKind};

use super::samples::noted;
use crate::common::draw;
use crate::common::golden::Goldens;

const LAVA: &str = "########\n#P.L..G#\n#..LL..#\n########\n";

fn read(text: &str) -> Maze {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The symbols of each kind but floor, as `wall|start|goal|unknown`.
fn kinds(maze: &Maze) -> String {
    let of = |kind| {
        maze.symbols().filter(|symbol| symbol.kind == kind).map(|symbol| symbol.text).collect::<String>()
    };
    [SymbolKind::Wall, SymbolKind::Start, SymbolKind::Goal, SymbolKind::Unknown].map(of).join("|")
}

fn thumbnail(maze: &Maze, cell: u32) -> image::RgbaImage {
    draw(maze, &DisplayParams::new(Style::Thumbnail).cell(cell))
}

#[test]
fn a_symbol_has_a_meaning_only_where_the_evidence_is_strong() {
    for (text, expected) in [
        (LAVA, "#|P|G|L"),
        ("########\n#P.S..G#\n#..LL..#\n########\n", "#|P|G|SL"),
        ("#######\n#P.B.X#\n#.M.M.#\n#######\n", "#|P|X|BM"),
        ("#######\n#P.G.E#\n#.K.D.#\n#######\n", "#|P||GEKD"),
        ("#######\n#P.X.X#\n#.G.G.#\n#######\n", "#|P||XG"),
        ("#####\n#P.K#\n#####\n", "#|P||K"),
        ("######\n#@.ab#\n######\n", "#|@||ab"),
        ("−1,−1,−1\n−1,4,−1\n0,0,0\n", "|||40"),
        (".......G\n.##..#.P\nS...#...\n", "#|S|G|P"),
        ("□□□□□□\n□..□O□\n□....□\n□□□□□□\n", "□|||O"),
        ("-1,-1,-1,-1,-1\n-1,7,-1,-1,-1\n-1,0,0,-1,1\n0,0,0,0,0\n", "|||701"),
        ("0,0,0,0,0\n0,-1,-1,-1,0\n0,-1,1,1,0\n0,0,0,0,0\n", "0|||1"),
        ("-1,-1,-1,-1\n-1,0,0,-1\n-1,0,0,-1\n-1,0,0,-1\n-1,0,0,-1\n-1,-1,-1,-1\n", "-1|||"),
        ("------\n|..L.|\n|....|\n------\n", "-||||L"),
        ("||||||||\n| @ |  |\n|      |\n||||||||\n", "||@||"),
        ("+--+--+---+\n|p    |   |\n+  +--+   +\n|         |\n+--+--+-g-+\n", "+-||p|g|"),
        ("######\n#GOOO#\n####O#\n#OOOO#\n######\n", "#||G|"),
        ("----------\n---o--?---\n--------E-\nXXXX--XXXX\n", "X|||o?E"),
        ("#######\n#S.*..#\n#.....#\n#....*#\n#G....#\n#######\n", "#|S|G|*"),
        ("WGWGWGWGWG\nWG>>  KYWG\nWG    GGWG\nWGWGWGWGWG\n", "WG|>>|GG|KY"),
        ("5 5 5 5 5 5 5\n5 2 1 1 0 1 5\n5 0 0 1 0 1 5\n5 1 1 1 1 1 3\n5 5 5 5 5 5 5\n", "50|2|3|"),
    ] {
        assert_eq!(kinds(&read(text)), expected, "\n{text}");
    }
}

#[test]
fn one_note_lists_the_unknown_symbols_and_strict_makes_it_an_error() {
    assert!(noted(&read(LAVA), "no meaning is known for \"L\" (3)"));
    assert_eq!(Reader::new().strict(true).parse(LAVA.as_bytes()).unwrap_err().position(), Some((2, 4)));
    let partial = Legend::from_toml("[tiles]\n'#' = { kind = 'wall' }\n'.' = {}", &Fonts::new()).unwrap();
    assert_eq!(kinds(&Reader::new().legend(partial).parse(LAVA.as_bytes()).unwrap()), "#|||PLG");
}

#[test]
fn a_route_that_depends_on_them_is_an_error_with_a_setting_for_each_reading() {
    let maze = read(LAVA);
    let error = mazeink::render(&maze, &DisplayParams::default().solution(true), None).unwrap_err();
    assert!(error.kind() == ErrorKind::NoRoute && error.message().ends_with("\"L\""), "{error}");
    assert_eq!(
        error.hint(),
        "give `wall_tiles` '#L' if they are walls, or `wall_tiles` '#' if they are floor"
    );
    assert!(maze.solve().unwrap().is_undecided() && maze.path().is_empty());
    assert!(mazeink::animate(&maze, &DisplayParams::default()).is_err());

    for (walls, steps) in [("#L", 0), ("#", 5)] {
        let told = Reader::new().wall_tiles(walls).parse(LAVA.as_bytes()).unwrap();
        let solution = told.solve().unwrap();
        assert_eq!((told.start(), told.goal()), (Pos::new(1, 1), Pos::new(1, 6)));
        assert_eq!((solution.steps(), solution.is_undecided()), (steps, false));
    }
    let as_floor = Reader::new().wall_tiles("#").parse(LAVA.as_bytes()).unwrap();
    assert!(thumbnail(&as_floor, 8) == thumbnail(&maze, 8), "the answer does not change the picture");
}

#[test]
fn a_route_that_does_not_depend_on_them_goes_round_them() {
    for text in ["Sk.#\n..k#\n..G#\n", "S..#\nk..#\nk.G#\n"] {
        let (maze, rows) = (read(text), text.lines().collect::<Vec<_>>());
        assert_eq!(maze.path().len(), 4);
        assert!(maze.path().iter().all(|pos| rows[pos.row].as_bytes()[pos.col] != b'k'), "{text}");
    }
}

#[test]
fn a_games_level_with_no_goal_has_none() {
    let open = |name: &str, text: &str| Reader::new().parse_named(text.as_bytes(), name.as_ref()).unwrap();
    for maze in [
        open("a.lay", "%%%%%\n%P G%\n%%%%%\n"),
        read("#####\n#P..#\n#####\n"),
        read("##5###\n#P.kk#\n######\n"),
    ] {
        assert!(maze.has_start() && !maze.has_goal() && maze.solve().unwrap().is_undecided());
        let error = mazeink::render(&maze, &DisplayParams::default().solution(true), None).unwrap_err();
        assert_eq!(error.message(), "the level has no goal");
        assert_eq!(maze.with_ends((1, 1), (1, 2)).unwrap().path().len(), 1);
    }
    assert!(read("#####\n#S..#\n#####\n").has_goal());
}

#[test]
fn short_rows_are_padded_with_unknown_cells() {
    for text in ["WWWWWW\nWS..W\nW...GW\nWWWWWW\n", "1,1,1,1,1,1\n1,S,0,0,1\n1,0,0,0,G,1\n1,1,1,1,1,1\n"] {
        let maze = read(text);
        let missing = maze.symbols().find(|symbol| symbol.text.is_empty()).unwrap();
        assert_eq!(
            (maze.width(), missing.count, missing.kind, maze.path().len()),
            (6, 1, SymbolKind::Unknown, 4)
        );
    }
}

#[test]
fn each_symbol_has_a_colour_of_its_own_which_is_the_same_in_every_file() {
    let symbols: Vec<char> =
        ('!'..='~').filter(|symbol| !"#.SsGP@p0X>gEeFf\"',;".contains(*symbol)).collect();
    let color = |symbol: char, rows: &str| {
        thumbnail(&read(&rows.replace('?', &symbol.to_string())), 4).get_pixel(6, 6).0
    };
    let colors: BTreeSet<_> =
        symbols.iter().map(|&symbol| color(symbol, "#######\n#?..é?#\n#.éé..#\n#######\n")).collect();
    assert_eq!(colors.len(), symbols.len());
    assert_eq!(
        color('k', "#####\n#?.é#\n#.éé#\n#####\n"),
        color('k', "######\n#???.#\n#????#\n#....#\n######\n")
    );
}

#[test]
fn changing_any_cell_of_a_level_changes_its_picture() {
    let (mut rng, symbols) = (Rng::new(1), b"....#kD~T2o*+X");
    for _ in 0..60 {
        let mut rows = *b"#########\n#P......#\n#.......#\n#..qq...#\n#########\n";
        for _ in 0..8 {
            rows[22 + rng.pick(6)] = symbols[rng.pick(symbols.len())];
        }
        let before = (rows, thumbnail(&Reader::new().parse(&rows).unwrap(), 5));
        rows[22 + rng.pick(6)] = symbols[rng.pick(symbols.len())];
        let after = thumbnail(&Reader::new().parse(&rows).unwrap(), 5);
        assert_eq!(after == before.1, rows == before.0, "\n{}", String::from_utf8_lossy(&rows));
    }
}

#[test]
fn a_table_of_endless_symbols_is_refused() {
    let text: String =
        (0..5000).map(|number| format!("{number}.5{}", if number % 50 == 49 { '\n' } else { ',' })).collect();
    let error = text.parse::<Maze>().unwrap_err();
    assert!(error.kind() == ErrorKind::TooLarge && error.hint().contains("`costs`"), "{error}");
}

#[test]
fn a_level_of_an_unknown_game_looks_finished() {
    let maze = read(include_str!("../data/levels/quest.txt"));
    let mut goldens = Goldens::default();
    goldens.still("quest", &maze, &DisplayParams::new(Style::Thumbnail).cell(20), None);
    goldens.still("quest-night", &maze, &DisplayParams::new(Style::Night).cell(20), None);
    goldens.check("unknown");
}
