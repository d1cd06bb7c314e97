//! Legends, colours, costs and tilesets, and how levels look.

use std::path::Path;

use image::{Rgba, RgbaImage};
use mazeink::{DisplayParams, ErrorKind, Fonts, Legend, Maze, Pos, Reader, Style, TileColors, Tileset};

use super::samples::noted;
use crate::common::draw;
use crate::common::golden::Goldens;

const LEVELS: [(&str, &str); 5] = [
    ("warehouse.xsb", "sokoban"),
    ("arcade.lay", "pacman"),
    ("dungeon.txt", "roguelike"),
    ("meadow.ber", "so_long"),
    ("lake.txt", "frozenlake"),
];
const LEGEND: &str = r##"
[tiles]
"#" = { kind = "wall", color = "#39405a" }
"." = { kind = "floor" }
"~" = { kind = "floor", cost = 5, color = "skyblue", name = "water" }
"k" = { kind = "floor", sprite = "key.png" }
"S" = { kind = "floor" }
"@" = { kind = "start" }
">" = { kind = "goal" }
"##;

fn level(name: &str) -> Maze {
    Reader::new().open(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/levels").join(name)).unwrap()
}

fn cells(maze: &Maze) -> RgbaImage {
    draw(maze, &DisplayParams::new(Style::Thumbnail).cell(8).markers(mazeink::Markers::None))
}

fn middle(image: &RgbaImage, row: u32, col: u32) -> [u8; 4] {
    image.get_pixel(8 * col + 4, 8 * row + 4).0
}

#[test]
fn each_game_is_known_and_looks_like_itself() {
    let mut goldens = Goldens::default();
    for (file, game) in LEVELS {
        let maze = level(file);
        assert!(noted(&maze, game), "{file}");
        goldens.still(game, &maze, &DisplayParams::new(Style::Thumbnail).fit(128, 128), None);
    }
    goldens.still("roguelike-solved", level("dungeon.txt"), &DisplayParams::default().solution(true), None);
    goldens.gif("so_long-walk", level("meadow.ber"), &DisplayParams::new(Style::Light).cell(16));
    goldens.check("levels");
}

#[test]
fn a_game_is_known_without_its_extension_too() {
    for (file, game) in LEVELS {
        let bytes =
            std::fs::read(format!("{}/tests/data/levels/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let named = Reader::new().legend(game.parse().unwrap()).parse(&bytes).unwrap();
        assert!(cells(&Reader::new().parse(&bytes).unwrap()) == cells(&named), "{file}");
    }
}

#[test]
fn a_legend_gives_meanings_costs_colours_and_sprites() {
    let folder = tempfile::tempdir().unwrap();
    let (file, key) = (folder.path().join("legend.toml"), folder.path().join("key.png"));
    std::fs::write(&file, format!("\u{feff}{}", LEGEND.replace('\n', "\r\n"))).unwrap();
    RgbaImage::from_pixel(2, 2, Rgba([255, 215, 0, 255])).save(&key).unwrap();
    let legend = Legend::open(&file, &Fonts::new()).unwrap();

    let reader = Reader::new().legend(legend);
    let maze = reader.parse(b"@~>#\n.kS#\n").unwrap();
    assert_eq!(
        (maze.start(), maze.goal(), maze.solve().unwrap().cost()),
        (Pos::new(0, 0), Pos::new(0, 2), Some(4.0))
    );
    let image = cells(&maze);
    assert_eq!(
        [(0, 1), (0, 3), (1, 1)].map(|(row, col)| middle(&image, row, col)),
        [[135, 206, 235, 255], [0x39, 0x40, 0x5a, 255], [255, 215, 0, 255]]
    );
    assert_ne!(middle(&image, 1, 2), middle(&image, 1, 0), "a tile with no look of its own still shows");

    let error = reader.strict(true).parse(b"@~>#\n.GG#\n").unwrap_err();
    assert_eq!(error.message(), "line 2, column 2: the legend does not list \"G\" (2)");
}

#[test]
fn a_fault_in_a_legend_has_its_place() {
    for (tile, column, cause) in [
        ("a = { kind = \"door\" }", 14, "unknown variant"),
        ("a = { colr = \"red\" }", 7, "unknown field"),
        ("a = { color = \"rde\" }", 15, "not a colour"),
        ("a = { cost = 0 }", 14, "a cost cannot be 0"),
        ("a = { sprite = \"dragon\" }", 16, "not a built-in sprite"),
        ("a = { sprite = \"key.png\" }", 16, "cannot open"),
        ("a = { also = [\"a\"] }", 15, "listed twice"),
    ] {
        let error = Legend::from_toml(&format!("[tiles]\n{tile}"), &Fonts::new()).unwrap_err();
        assert!(error.position() == Some((2, column)) && error.message().contains(cause), "{error}");
    }
}

#[test]
fn an_empty_legend_is_refused() {
    for text in ["", "[tiles]\n"] {
        assert!(Legend::from_toml(text, &Fonts::new()).unwrap_err().message().contains("is empty"));
    }
}

#[test]
fn automatic_colours_tell_symbols_apart_and_are_the_same_in_every_file() {
    let reader = Reader::new().colors(TileColors::auto()).format(mazeink::MazeFormat::Blocks);
    let letters: String =
        ('a'..='z').chain('A'..='Z').chain('2'..='9').filter(|it| !"sS".contains(*it)).collect();
    let image = cells(&reader.parse(format!("{letters}\n{letters}\n").as_bytes()).unwrap());
    let colors: std::collections::BTreeSet<_> =
        (0..letters.len() as u32).map(|col| middle(&image, 0, col)).collect();
    assert!(colors.len() >= letters.len() - 5, "only the six letters for a goal share colours");
    assert_eq!(middle(&cells(&reader.parse(b"#.bb\n#.aa\n").unwrap()), 1, 2), middle(&image, 0, 0));
}

#[test]
fn listed_colours_apply_to_any_board() {
    let colors: TileColors = "#=rgb(1, 2, 3),,=red,==blue, ~=lime".parse().unwrap();
    let reader = Reader::new().colors(colors);
    let image = cells(&reader.clone().format(mazeink::MazeFormat::Blocks).parse(b"#,=~.\n#,=~.\n").unwrap());
    assert_eq!(
        [0, 1, 2, 3].map(|col| middle(&image, 0, col)),
        [[1, 2, 3, 255], [255, 0, 0, 255], [0, 0, 255, 255], [0, 255, 0, 255]]
    );
    assert_eq!(middle(&cells(&reader.parse(b"+-+-+\n|   |\n+-+-+\n").unwrap()), 0, 0), [1, 2, 3, 255]);
    assert_eq!("red".parse::<TileColors>().unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn a_symbol_that_costs_name_has_that_meaning_alone() {
    let maze = Reader::new().costs("F=5".parse().unwrap()).parse(b"S.F.G\n").unwrap();
    assert_eq!((maze.goal(), maze.solve().unwrap().cost()), (Pos::new(0, 4), Some(8.0)));
}

#[test]
fn the_colour_of_the_walls_wins_over_a_games_own() {
    let red = DisplayParams::new(Style::Thumbnail).cell(8).wall_color(mazeink::Color::rgb(255, 0, 0));
    for (file, _) in LEVELS {
        assert!(draw(level(file), &red).pixels().any(|pixel| pixel.0 == [255, 0, 0, 255]), "{file}");
    }
    let blue = Reader::new().colors("#=blue".parse().unwrap()).parse(b"##\n..\n").unwrap();
    assert_eq!(middle(&draw(blue, &red), 0, 0), [0, 0, 255, 255], "a symbol's own colour still wins");
}

#[test]
fn an_inverted_level_keeps_its_game() {
    let open = |invert, text: &str| {
        Reader::new().invert(invert).parse_named(text.as_bytes(), Path::new("a.lay")).unwrap()
    };
    let (inverted, plain) =
        (open(true, r#"["      ", " P%.G ", "      "]"#), open(false, "%%%%%%\n%P .G%\n%%%%%%\n"));
    assert_eq!((inverted.grid(), inverted.path().len()), (plain.grid(), 2));
    assert!(cells(&inverted) == cells(&plain));
}

#[test]
fn costs_make_their_symbols_floor() {
    let cost = |costs: &str, text: &str| {
        Reader::new()
            .costs(costs.parse().unwrap())
            .parse(text.as_bytes())
            .map(|maze| maze.solve().unwrap().cost())
    };
    assert_eq!(cost("~=5", "S~G\n###\n").unwrap(), Some(6.0));
    assert_eq!(cost("values", "191\n111\n").unwrap(), Some(3.0));
    assert_eq!(cost("values", "1,inf,1\n2.5,1,1\n").unwrap(), Some(4.5));
    assert_eq!(cost("T=3", "type octile\nheight 1\nwidth 3\nmap\n.T.\n").unwrap(), Some(4.0));
    assert_eq!(cost("values", "1,1\n0,1\n").unwrap_err().position(), Some((2, 1)));
}

#[test]
fn a_grid_of_costs_may_have_zero_for_a_wall() {
    let grid = b"[[1,1,1,1,1],[1,0,0,6,1],[1,3,6,3,1],[1,1,1,1,1]]";
    let costs = |costs: &str| Reader::new().costs(costs.parse().unwrap());
    for reader in [costs("values").wall_tiles("0"), costs("0=inf,3=3,6=6")] {
        let maze = reader.parse(grid).unwrap();
        assert_eq!(maze.grid(), ".....\n.##..\n.....\n.....".parse::<Maze>().unwrap().grid());
        assert_eq!(maze.with_ends((0, 2), (2, 2)).unwrap().solve().unwrap().cost(), Some(13.0));
    }
    assert!(costs("values").parse(grid).unwrap_err().hint().contains("`wall_tiles`"));
}

fn with_legend(toml: &str) -> Reader {
    Reader::new().legend(Legend::from_toml(toml, &Fonts::new()).unwrap())
}

fn tile(image: &RgbaImage, col: usize) -> Vec<u8> {
    image::imageops::crop_imm(image, 8 * col as u32, 0, 8, 8).to_image().into_raw()
}

#[test]
fn symbols_that_mean_different_things_look_different() {
    let letters: String = ('a'..='z').chain('A'..='Z').collect();
    for (game, row) in [
        ("roguelike", format!("@>#.<+'~\",^$*!?)/([]=%&{letters}")),
        ("so_long", "PE10CXNMVHKTGB".into()),
        ("pacman", "P.%oG1234".into()),
    ] {
        let reader = Reader::new().legend(game.parse().unwrap()).format(mazeink::MazeFormat::Blocks);
        let image = cells(&reader.parse(row.as_bytes()).unwrap());
        let tiles: std::collections::BTreeSet<_> = (0..row.len()).map(|col| tile(&image, col)).collect();
        assert_eq!(tiles.len(), row.len(), "{game}");
    }
}

#[test]
fn symbols_that_mean_the_same_look_the_same() {
    let reader =
        with_legend("[tiles]\n'.' = { also = ['-1', '21'] }\n7 = { also = ['8'] }\n9 = { kind = 'wall' }");
    let image = |text: &str| cells(&reader.parse(text.as_bytes()).unwrap());
    assert!(image("9,-1,21,7,8,9\n9,9,9,9,9,9") == image("9,.,.,7,7,9\n9,9,9,9,9,9"));
}

#[test]
fn a_legend_extends_a_built_in_one() {
    let image = |reader: Reader, text: &str| cells(&reader.parse(text.as_bytes()).unwrap());
    let roguelike = || Reader::new().legend("roguelike".parse().unwrap());
    let doors = with_legend("extends = 'roguelike'\n[tiles]\nD = { sprite = 'door' }");
    assert!(image(doors, "#@DB>\n#.d.#") == image(roguelike(), "#@+B>\n#.d.#"));
    // A tile that is replaced keeps its kind, and the symbols that meant the same.
    let red =
        with_legend("extends = 'pacman'\n[tiles]\n'%' = { color = 'red' }").parse(b"%#P.\n%#..").unwrap();
    assert!(red.grid().unwrap().is_wall(Pos::new(0, 0)));
    assert_eq!([0, 1].map(|col| middle(&cells(&red), 0, col)), [[255, 0, 0, 255]; 2]);
    let sokoban = with_legend("extends = 'sokoban'\n[tiles]\nk = { sprite = 'key' }");
    assert_eq!(sokoban.parse(b"; One\n####\n#@$.#\n#k  #\n#####").unwrap().height(), 4);

    let error = Legend::from_toml("extends = 'rouge'", &Fonts::new()).unwrap_err();
    assert!(error.position() == Some((1, 11)) && error.hint().contains("roguelike"), "{error}");
}

#[test]
fn a_games_own_file_keeps_its_symbols_under_a_legend_for_another() {
    let open = |toml: &str, file: &str| {
        with_legend(toml).open(format!("{}/tests/data/levels/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    for file in ["warehouse.xsb", "arcade.lay", "meadow.ber"] {
        let maze = open("extends = 'roguelike'", file);
        assert!(cells(&maze) == cells(&level(file)) && noted(&maze, "does not suit"), "{file}");
    }
    let own = "[tiles]\n1 = { kind = 'wall', color = 'red' }\n0 = { also = ['C', 'X'] }\n\
        P = { kind = 'start' }\nE = { kind = 'goal' }";
    assert_eq!(middle(&cells(&open(own, "meadow.ber")), 0, 0), [255, 0, 0, 255]);
}

#[test]
fn numbers_pick_tiles_from_a_sheet() {
    let sheet = RgbaImage::from_fn(8, 8, |x, y| Rgba([30 * x as u8, 30 * y as u8, 0, 255]));
    let mut png = std::io::Cursor::new(Vec::new());
    sheet.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let reader = Reader::new().tileset(Tileset::from_bytes(png.get_ref(), 4).unwrap()).wall_tiles("1");
    assert!(draw(reader.parse(b"0,1\n2,3\n").unwrap(), &DisplayParams::default()) == sheet);
    assert_eq!(
        draw(reader.parse(b"-1,1\n2,3\n").unwrap(), &DisplayParams::default()).get_pixel(1, 1).0,
        [0; 4]
    );
    assert!(reader.parse(b"0,1\n2,4\n").unwrap_err().message().contains("no tile 4"));
    assert!([0, 3].iter().all(|&size| Tileset::from_bytes(png.get_ref(), size).is_err()));
}

#[test]
fn a_key_needs_no_more_of_a_pixel_budget_than_the_picture() {
    let rows = format!("@{}>\n", ".$".repeat(29)) + &format!("{}\n", ".".repeat(60)).repeat(59);
    let level = Reader::new().legend("roguelike".parse().unwrap()).parse(rows.as_bytes()).unwrap();
    let params = DisplayParams::new(Style::Thumbnail).cell(4).key(true);
    let image = draw(&level, &params);
    assert_eq!(draw(&level, &params.max_pixels((image.width() * image.height()).into())), image);
}
