//! Tiled maps.

use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use std::io::Write;

use base64::Engine;
use image::{Rgba, RgbaImage, imageops};
use mazeink::{DisplayParams, ErrorKind, Maze, Pos, Reader, Result, Rng};

use super::fuzz::{damaged, rounds};
use super::samples::{Sample, noted};
use crate::common::draw;

const TILESET: &str = r#"<tileset name="t" tilewidth="4" tileheight="4" tilecount="4" columns="2"><image source="sheet.png" width="8" height="8"/></tileset>"#;

/// A folder with a sheet of four tiles, and a tileset for it.
struct Project(tempfile::TempDir);

fn sheet() -> RgbaImage {
    RgbaImage::from_fn(8, 8, |x, y| Rgba([30 * x as u8, 30 * y as u8, 7, 255]))
}

impl Project {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        sheet().save(folder.path().join("sheet.png")).unwrap();
        std::fs::write(folder.path().join("tiles.tsx"), TILESET).unwrap();
        Self(folder)
    }

    fn open(&self, reader: &Reader, map: impl AsRef<[u8]>) -> Result<Maze> {
        std::fs::write(self.0.path().join("map.tmx"), map).unwrap();
        reader.open(self.0.path().join("map.tmx"))
    }
}

fn map((width, height): (usize, usize), infinite: bool, layers: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
<map version="1.8" orientation="orthogonal" width="{width}" height="{height}" tilewidth="4" tileheight="4" infinite="{}">
<tileset firstgid="1" source="tiles.tsx"/>{layers}</map>"#,
        u8::from(infinite)
    )
}

fn layer(name: &str, (width, height): (usize, usize), data: &str) -> String {
    format!(r#"<layer name="{name}" width="{width}" height="{height}">{data}</layer>"#)
}

/// The same tiles in every encoding.
fn encodings(tiles: &[u32]) -> Vec<String> {
    let bytes: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let packed = |compression: &str, bytes: &[u8]| {
        format!(
            r#"<data encoding="base64"{compression}> {} </data>"#,
            base64::engine::general_purpose::STANDARD.encode(bytes)
        )
    };
    vec![
        format!(
            r#"<data encoding="csv">{}</data>"#,
            tiles.iter().map(u32::to_string).collect::<Vec<_>>().join(",\n")
        ),
        format!(
            "<data>{}</data>",
            tiles.iter().map(|tile| format!("\n<tile gid=\"{tile}\"/>")).collect::<String>()
        ),
        packed("", &bytes),
        packed(r#" compression="zlib""#, &zlib.finish().unwrap()),
        packed(r#" compression="gzip""#, &gzip.finish().unwrap()),
        packed(r#" compression="zstd""#, &compress_to_vec(&bytes[..], CompressionLevel::Fastest)),
    ]
}

#[test]
fn seeded_mazes_come_back_from_every_encoding() {
    let project = Project::new();
    for sample in (0..5).map(Sample::random) {
        let size = (sample.grid.width(), sample.grid.height());
        let tiles: Vec<u32> = sample
            .rows(["2", "0", "0", "0"], "")
            .concat()
            .chars()
            .filter_map(|digit| digit.to_digit(10))
            .collect();
        let ground = layer("Ground", size, &encodings(&vec![1; tiles.len()])[0]);
        let object = |name, pos: Pos| {
            format!(r#"<object name="{name}" x="{}" y="{}" width="4" height="4"/>"#, 4 * pos.col, 4 * pos.row)
        };
        let ends = format!(
            "<objectgroup>{}{}</objectgroup>",
            object("Start", sample.start),
            object("exit", sample.goal)
        );
        for data in encodings(&tiles) {
            let text =
                map(size, false, &format!("{ground}<group>{}</group>{ends}", layer("Hedges", size, &data)));
            for reader in [Reader::new().layer("hedges"), Reader::new().wall_tiles("2")] {
                let maze = project.open(&reader, &text).unwrap();
                assert_eq!(
                    (maze.grid(), maze.start(), maze.goal()),
                    (Some(&sample.grid), sample.start, sample.goal)
                );
            }
            assert!(noted(&project.open(&Reader::new(), &text).unwrap(), "no layer was read as walls"));
            assert_eq!(
                project.open(&Reader::new(), text.replace("Hedges", "Walls")).unwrap().grid(),
                Some(&sample.grid)
            );
        }
    }
}

#[test]
fn a_map_is_drawn_with_its_own_tiles_however_they_are_flipped() {
    let (project, across, down, diagonal) = (Project::new(), 1 << 31, 1 << 30, 1 << 29);
    let drawn = |tiles: [u32; 4]| {
        let text = map((2, 2), false, &layer("a", (2, 2), &encodings(&tiles)[0]));
        draw(project.open(&Reader::new(), text).unwrap(), &DisplayParams::default())
    };
    assert!(drawn([1, 2, 3, 4]) == sheet());
    assert!(drawn([2, 1, 4, 3].map(|tile| tile | across)) == imageops::flip_horizontal(&sheet()));
    assert!(drawn([3, 4, 1, 2].map(|tile| tile | down)) == imageops::flip_vertical(&sheet()));
    assert!(drawn([3, 1, 4, 2].map(|tile| tile | diagonal | across)) == imageops::rotate90(&sheet()));
}

fn infinite_map() -> String {
    let chunk = |x, y| format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">1,2</chunk>"#);
    map(
        (9, 9),
        true,
        &layer("walls", (9, 9), &format!(r#"<data encoding="csv">{}{}</data>"#, chunk(-16, 0), chunk(3, 17))),
    )
}

#[test]
fn an_infinite_map_reaches_as_far_as_its_chunks() {
    let maze = Project::new().open(&Reader::new(), infinite_map()).unwrap();
    let walls: Vec<Pos> = maze.grid().unwrap().iter().map(|(pos, ())| pos).collect();
    assert_eq!(
        (maze.width(), maze.height(), walls),
        (32, 32, [(0, 0), (0, 1), (17, 19), (17, 20)].map(Pos::from).into())
    );
}

/// A map of 4 by 4 cells with no tiles, and these other layers.
fn stage(layers: &str) -> String {
    map((4, 4), false, &(layer("ground", (4, 4), &encodings(&[0; 16])[0]) + layers))
}

fn part(image: &RgbaImage, x: u32, y: u32, side: u32) -> RgbaImage {
    imageops::crop_imm(image, x, y, side, side).to_image()
}

#[test]
fn objects_and_images_are_drawn_where_they_stand() {
    let project = Project::new();
    let drawn =
        |layers: &str| draw(project.open(&Reader::new(), stage(layers)).unwrap(), &DisplayParams::default());
    let object = |rest: &str| {
        drawn(&format!(r#"<objectgroup offsetx="1"><object gid="2" x="4" y="9" {rest}/></objectgroup>"#))
    };
    let tile = part(&sheet(), 4, 0, 4);
    assert!(part(&object(""), 5, 5, 4) == tile);
    assert!(part(&object(r#"rotation="90""#), 5, 9, 4) == imageops::rotate90(&tile));
    assert!(
        part(&object(r#"width="8" height="8""#), 5, 1, 8) == imageops::resize(&tile, 8, 8, imageops::Nearest)
    );
    assert!(object(r#"visible="0""#) == drawn(""));
    let image = drawn(r#"<imagelayer offsety="3" repeatx="1"><image source="sheet.png"/></imagelayer>"#);
    assert!(part(&image, 0, 3, 8) == sheet() && part(&image, 8, 3, 8) == sheet());
}

#[test]
fn the_ends_follow_offsets_alignment_rotation_templates_and_classes() {
    let project = Project::new();
    let write = |name: &str, text: &str| std::fs::write(project.0.path().join(name), text).unwrap();
    write("player.tx", r#"<template><object name="Player" width="4" height="4"/></template>"#);
    write("hero.tj", r#"{"tileset":{"firstgid":7,"source":"top.tsx"},"object":{"gid":9}}"#);
    write(
        "top.tsx",
        &TILESET
            .replace("name=", r#"objectalignment="topleft" name="#)
            .replace("</t", r#"<tile id="2" class="spawn"/></t"#),
    );
    for objects in [
        r#"<group offsetx="4"><objectgroup offsety="4"><object name="start" x="4" y="0" width="4" height="4"/></objectgroup></group>"#,
        r#"<objectgroup><object type="start" gid="1" x="8" y="8"/></objectgroup>"#,
        r#"<objectgroup><object name="start" gid="1" x="8" y="4" rotation="90"/></objectgroup>"#,
        r#"<objectgroup><object template="player.tx" x="8" y="4"/></objectgroup>"#,
        r#"<objectgroup><object template="hero.tj" x="8" y="4"/></objectgroup>"#,
        r#"<tileset firstgid="5" source="top.tsx"/><objectgroup><object gid="7" x="8" y="4"/></objectgroup>"#,
    ] {
        let exits = r#"<objectgroup><object name="goal" x="1" y="13"/><object name="exit" x="13" y="5"/></objectgroup>"#;
        let maze = project.open(&Reader::new(), stage(&format!("{objects}{exits}"))).unwrap();
        assert_eq!((maze.start(), maze.goal()), (Pos::new(1, 2), Pos::new(1, 3)), "{objects}");
    }
}

#[test]
fn json_draws_what_xml_draws() {
    let project = Project::new();
    let tileset = r#"{"tilewidth":4,"tileheight":4,"tilecount":4,"image":"sheet.png"}"#;
    std::fs::write(project.0.path().join("tiles.tsj"), tileset).unwrap();
    for data in [r#""data":[1,2,3,268435460]"#, r#""encoding":"base64","data":"AQAAAAIAAAAD\nAAAABAAAAA==""#]
    {
        let json = format!(
            r#"{{"width":2,"height":2,"tilewidth":4,"tileheight":4,"tilesets":[{{"firstgid":1,"source":"tiles.tsj"}}],
            "layers":[{{"type":"group","layers":[{{"type":"tilelayer","width":2,"height":2,{data}}}]}}]}}"#
        );
        assert!(
            draw(project.open(&Reader::new(), json).unwrap(), &DisplayParams::default()) == sheet(),
            "{data}"
        );
    }
}

#[test]
fn large_tiles_overlap_in_the_maps_own_order() {
    let project = Project::new();
    let on_top = |order: &str| {
        let wide =
            r#"<tileset firstgid="5" tilewidth="8" tileheight="4"><image source="sheet.png"/></tileset>"#;
        let text = map((3, 1), false, &(wide.to_owned() + &layer("a", (3, 1), &encodings(&[5, 6, 0])[0])));
        let maze =
            project.open(&Reader::new(), text.replace("<map ", &format!(r#"<map renderorder="{order}" "#)));
        *draw(maze.unwrap(), &DisplayParams::default()).get_pixel(4, 0)
    };
    assert_eq!(
        [on_top("right-down"), on_top("left-up")],
        [*sheet().get_pixel(0, 4), *sheet().get_pixel(4, 0)]
    );
}

#[test]
fn tiles_whose_image_is_missing_are_drawn_as_symbols_with_a_warning() {
    let project = Project::new();
    let text = |tiles: [u32; 3]| map((3, 1), false, &layer("a", (3, 1), &encodings(&tiles)[0]));
    let lost = |tiles| text(tiles).replace("tiles.tsx", "gone.tsx");
    let maze = project.open(&Reader::new(), lost([0, 2, 3])).unwrap();
    assert!(maze.notes().iter().any(|note| note.is_warning() && note.message().contains("gone.tsx")));
    let image = draw(&maze, &DisplayParams::default());
    let colors: std::collections::BTreeSet<_> = [0, 4, 8].map(|x| image.get_pixel(x, 0).0).into();
    assert_eq!(colors.len(), 3);
    assert!(
        draw(text([0, 2, 3]).parse::<Maze>().unwrap(), &DisplayParams::default()) == image,
        "a map that is no file"
    );
    assert_eq!(project.open(&Reader::new().strict(true), lost([0, 2, 3])).unwrap_err().kind(), ErrorKind::Io);

    let unused = text([1, 1, 1]).replace("</map>", r#"<tileset firstgid="9" source="gone.tsx"/></map>"#);
    assert!(project.open(&Reader::new(), unused).unwrap().notes().iter().all(|note| !note.is_warning()));
}

#[test]
fn a_tile_whose_place_in_its_sheet_is_past_any_number_lies_outside_the_image() {
    let project = Project::new();
    let tileset = r#"<tileset tilewidth="4" tileheight="4294967295" spacing="4294967295"><image source="sheet.png"/>
        <tile id="0"><animation><frame tileid="4294967295"/></animation></tile></tileset>"#;
    std::fs::write(project.0.path().join("tiles.tsx"), tileset).unwrap();
    let map = map((1, 1), false, &layer("ground", (1, 1), r#"<data encoding="csv">1</data>"#));
    let error = project.open(&Reader::new().strict(true), map).unwrap_err();
    assert!(error.message().contains("lies outside the image"), "{error}");
}

#[test]
fn a_hidden_layer_is_not_drawn_but_still_holds_the_walls() {
    let project = Project::new();
    let ground = layer("ground", (2, 2), &encodings(&[1, 2, 3, 4])[0]);
    let text = map(
        (2, 2),
        false,
        &format!(
            r#"{ground}<group name="debug">{}</group>"#,
            layer("Collision", (2, 2), &encodings(&[4, 0, 0, 0])[0])
        ),
    );
    for name in ["collision", "debug"] {
        let maze = project.open(&Reader::new().hide_layer(name), &text).unwrap();
        assert!(
            maze.grid().unwrap().is_wall((0, 0)) && draw(&maze, &DisplayParams::default()) == sheet(),
            "{name}"
        );
    }
    assert!(noted(
        &project.open(&Reader::new().hide_layer("roof"), &text).unwrap(),
        "no layer is named \"roof\""
    ));
    assert_eq!(Reader::new().hide_layer("roof").parse(b"#.").unwrap_err().hint(), "drop `hide_layer`");
}

#[test]
fn a_map_can_be_drawn_at_an_exact_width() {
    let maze = Project::new().open(&Reader::new(), stage("")).unwrap();
    let params = DisplayParams::default().width(mazeink::Length::mm(100.0));
    let svg = mazeink::render(&maze, &params, None).unwrap().encode(mazeink::StillFormat::Svg).unwrap();
    assert!(String::from_utf8(svg).unwrap().contains("mm\""));
}

#[test]
fn what_is_not_drawn_is_refused_or_noted() {
    let project = Project::new();
    let open = |text: String| project.open(&Reader::new(), text);
    assert!(open(stage("").replace("orthogonal", "isometric")).unwrap_err().message().contains("isometric"));
    assert!(open(TILESET.into()).unwrap_err().message().contains("a tileset"));
    assert!(noted(&open(stage("").replace("<layer ", r#"<layer mode="multiply" "#)).unwrap(), "blend mode"));
    assert!(noted(
        &open(stage(r#"<objectgroup><object x="1" y="1"/></objectgroup>"#)).unwrap(),
        "shapes or text"
    ));
}

#[test]
fn a_layer_is_inflated_no_further_than_its_size() {
    let project = Project::new();
    let fault = |size, layers: &str| project.open(&Reader::new(), map(size, false, layers)).unwrap_err();
    for data in encodings(&[1; 5000]) {
        assert!(fault((2, 2), &layer("a", (2, 2), &data)).message().contains("more than its 4 tiles"));
        assert!(fault((99, 99), &layer("a", (99, 99), &data)).message().contains("5000 of its 9801"));
        assert_eq!(fault((9999, 9999), &layer("a", (9999, 9999), &data)).kind(), ErrorKind::TooLarge);
    }
    assert_eq!(fault((4000, 4000), &"<layer/>".repeat(1000)).kind(), ErrorKind::TooLarge);
    assert_eq!(fault((1, 1), &"<group>".repeat(10_000)).kind(), ErrorKind::TooLarge);
}

#[test]
fn a_damaged_map_is_read_or_refused_with_a_hint() {
    let (project, reader, mut rng) = (Project::new(), Reader::new(), Rng::new(3));
    let inside = TILESET
        .replace("<tileset", r#"<tileset firstgid="5" spacing="0" margin="0""#)
        .replace("<image", r#"<tileoffset x="1" y="1"/><image trans="ff00ff""#);
    let tinted = |data: &String| {
        layer("a", (2, 2), data)
            .replace("<layer", r##"<layer opacity="0.5" offsetx="1" tintcolor="#808080""##)
    };
    let mut maps: Vec<String> = encodings(&[1, 0, 6, 4])
        .iter()
        .map(|data| map((2, 2), false, &(inside.clone() + &tinted(data))))
        .collect();
    maps.push(infinite_map());
    maps.push(stage(r#"<objectgroup><object gid="2" x="4" y="9" width="5" height="3" rotation="30"/></objectgroup><imagelayer repeatx="1" offsetx="2"><image source="sheet.png"/></imagelayer>"#));
    maps.push(r#"{"width":2,"height":1,"tilewidth":4,"tileheight":4,"tilesets":[{"firstgid":1,"source":"tiles.tsx"}],"layers":[{"type":"tilelayer","width":2,"height":1,"data":[1,2]},{"type":"objectgroup","objects":[{"gid":1,"x":1,"y":4,"width":4,"rotation":9,"name":"start"}]}]}"#.into());
    for text in maps.iter().cycle().take(rounds(6000) / 4) {
        match project.open(&reader, damaged(text.as_bytes(), &mut rng)) {
            Ok(maze) => drop(
                mazeink::render(&maze, &DisplayParams::default().fit(16, 16), None)
                    .map(|still| still.to_rgba()),
            ),
            Err(error) => assert!(!error.hint().is_empty()),
        }
    }
}
