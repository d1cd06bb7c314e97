//! An editor's project to draw.

use std::fs;
use std::path::Path;

use mazeink::Rng;
use serde_json::{Value, json};

/// Writes an LDtk project of levels of 30x20 tiles, with its tileset, and gives its name.
pub fn write_project(levels: usize, folder: &Path) -> String {
    const TILE: usize = 16;
    let sheet =
        image::RgbImage::from_fn(128, 128, |x, y| image::Rgb([2 * x as u8, 2 * y as u8, (x * y) as u8]));
    sheet.save(folder.join("sheet.png")).unwrap();
    let mut rng = Rng::new(1);
    let mut level = || {
        let mut tile = |place: usize| {
            let (at, id) = ([place % 30 * TILE, place / 30 * TILE], rng.pick(64));
            json!({"px": at, "src": [id % 8 * TILE, id / 8 * TILE], "f": 0, "t": id})
        };
        let tiles: Vec<Value> = (0..30 * 20).map(&mut tile).collect();
        json!({"__bgColor": "#203040", "layerInstances": [{
            "__identifier": "Ground", "__cWid": 30, "__cHei": 20, "__gridSize": TILE,
            "__tilesetDefUid": 1, "gridTiles": tiles,
        }]})
    };
    let project = json!({
        "jsonVersion": "1.5.3",
        "defs": {"tilesets": [{"uid": 1, "relPath": "sheet.png", "tileGridSize": TILE}], "layers": []},
        "levels": (0..levels).map(|_| level()).collect::<Vec<_>>(),
    });
    let name = format!("game-{levels}.ldtk");
    fs::write(folder.join(&name), project.to_string()).unwrap();
    name
}
