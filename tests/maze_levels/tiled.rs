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
        let tiles: Vec<u32> =
            sample.rows(["2", "0", "0", "0"], "").concat().chars().filter_map(|it| it.to_digit(10)).collect();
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

#[test]
fn a_map_opens_its_tilesets_and_images_and_nothing_else() {
    let project = Project::new();
    let others = r#"<objectgroup><object id="1" template="absent.tx"/></objectgroup><imagelayer><image source="absent.png"/></imagelayer>"#;
    let text = map((1, 1), false, &(layer("a", (1, 1), &encodings(&[1])[0]) + others));
    assert!(noted(&project.open(&Reader::new(), &text).unwrap(), "not drawn"));
    let named = ["tiles.tsx", "sheet.png"].map(|name| project.0.path().join(name));
    assert_eq!(Reader::new().files_named_by(project.0.path().join("map.tmx")), named);
    assert_eq!(text.parse::<Maze>().unwrap_err().kind(), ErrorKind::Unsupported);
    assert!(
        project
            .open(&Reader::new(), text.replace("tiles.tsx", "."))
            .unwrap_err()
            .message()
            .contains("not a regular file")
    );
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
    for text in maps.iter().cycle().take(rounds(6000) / 4) {
        match project.open(&reader, damaged(text.as_bytes(), &mut rng)) {
            Ok(maze) => drop(
                mazeink::render(&maze, &DisplayParams::default().fit(16, 16), None).map(|it| it.to_rgba()),
            ),
            Err(error) => assert!(!error.hint().is_empty()),
        }
    }
}
