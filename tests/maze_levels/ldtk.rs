//! LDtk projects.

use image::{Rgba, RgbaImage, imageops};
use mazeink::{DisplayParams, ErrorKind, Maze, Pos, Reader, Result, Rng};

use super::fuzz::{damaged, rounds};
use super::samples::noted;
use crate::common::draw;

const LAYERS: &str = r##"[
{"__identifier":"Things","__cWid":3,"__cHei":2,"__gridSize":4,"entityInstances":[
 {"__identifier":"Player","__pivot":[0.5,1],"px":[6,8],"width":4,"height":4,"__tile":{"tilesetUid":1,"x":0,"y":0,"w":4,"h":4}},
 {"__identifier":"Exit","__pivot":[0,0],"px":[8,4],"width":4,"height":4,"__tile":null,"__smartColor":"#00ff00"}]},
{"__identifier":"Moss","__cWid":3,"__cHei":2,"__gridSize":4,"__tilesetDefUid":1,"autoLayerTiles":[{"px":[4,0],"src":[4,0],"f":1,"t":1}]},
{"__identifier":"Walls","__cWid":3,"__cHei":2,"__gridSize":4,"layerDefUid":2,"intGridCsv":[1,1,0,0,0,0]}]"##;

fn project() -> String {
    format!(
        r##"{{"jsonVersion":"1.5.3","defs":{{"tilesets":[{{"uid":1,"relPath":"sheet.png","tileGridSize":4}}],
"layers":[{{"uid":2,"intGridValues":[{{"value":1,"color":"#ff0000"}}]}}]}},
"levels":[{{"__bgColor":"#0000ff","layerInstances":{LAYERS}}},{{"layerInstances":null,"externalRelPath":"two.ldtkl"}}]}}"##
    )
}

fn sheet() -> RgbaImage {
    RgbaImage::from_fn(8, 4, |x, y| Rgba([30 * x as u8, 30 * y as u8, 7, 255]))
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    sheet().save(folder.path().join("sheet.png")).unwrap();
    std::fs::write(
        folder.path().join("two.ldtkl"),
        format!(r##"{{"__bgColor":"#0000ff","layerInstances":{LAYERS}}}"##),
    )
    .unwrap();
    folder
}

fn open(reader: Reader, text: &str) -> Result<Vec<Maze>> {
    reader.parse_pack(text.as_bytes(), Some(&folder().path().join("game.ldtk")))
}

#[test]
fn each_level_is_drawn_with_its_tiles_entities_and_colours() {
    let levels = open(Reader::new(), &project()).unwrap();
    assert_eq!(levels.len(), 2);
    for level in levels {
        assert_eq!((level.start(), level.goal()), (Pos::new(1, 1), Pos::new(1, 2)));
        assert_eq!(level.grid().unwrap().to_string(), "##.\n...\n");
        let image = draw(&level, &DisplayParams::default());
        let part = |image: &RgbaImage, x, y| imageops::crop_imm(image, x, y, 4, 4).to_image();
        assert!(part(&image, 4, 0) == imageops::flip_horizontal(&part(&sheet(), 4, 0)));
        assert!(part(&image, 4, 4) == part(&sheet(), 0, 0));
        assert_eq!(
            [(1, 1), (9, 5), (1, 5)].map(|(x, y)| image.get_pixel(x, y).0),
            [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]]
        );
    }
}

#[test]
fn a_layer_can_be_hidden_and_an_image_can_be_missing() {
    let first = |reader, text: &str| open(reader, text).unwrap().remove(0);
    let hidden = first(Reader::new().hide_layer("Moss"), &project());
    assert_eq!(draw(hidden, &DisplayParams::default()).get_pixel(5, 1).0, [255, 0, 0, 255]);
    assert!(noted(&first(Reader::new(), &project().replace("sheet.png", "gone.png")), "gone.png"));
}

#[test]
fn a_project_past_the_limits_is_refused() {
    let huge = project().replace("\"__cWid\":3,\"__cHei\":2", "\"__cWid\":9000,\"__cHei\":9000");
    let crowded =
        project().replace("\"autoLayerTiles\":[", &format!("\"autoLayerTiles\":[{}", "{},".repeat(1 << 20)));
    for text in [huge, crowded] {
        assert_eq!(open(Reader::new(), &text).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn a_damaged_project_is_read_or_refused_with_a_hint() {
    let (folder, reader, mut rng) = (folder(), Reader::new(), Rng::new(6));
    for _ in 0..rounds(6000) / 6 {
        match reader.parse_named(&damaged(project().as_bytes(), &mut rng), &folder.path().join("game.ldtk")) {
            Ok(maze) => drop(
                mazeink::render(&maze, &DisplayParams::default().fit(16, 16), None)
                    .map(|still| still.to_rgba()),
            ),
            Err(error) => assert!(!error.hint().is_empty()),
        }
    }
}
