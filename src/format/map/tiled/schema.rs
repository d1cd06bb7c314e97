//! Tiled's files, in the shape of its JSON. [`super::xml`] gives its XML the same shape.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{broken, xml};
use crate::error::Result;
use crate::format::map::assets::from_json;
use crate::format::text::Excerpt;

/// Reads a map, a tileset or a template in either syntax.
pub(super) fn parse<T: DeserializeOwned>(text: Excerpt) -> Result<T> {
    if text.text.trim_start().starts_with('<') {
        serde_json::from_value(xml::to_json(text)?).map_err(broken)
    } else {
        from_json(text, "Tiled", xml::ELEMENTS)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct MapFile {
    pub orientation: String,
    pub renderorder: String,
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
    /// Only a tileset has it.
    pub tilecount: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    /// `tilelayer`, `objectgroup`, `imagelayer` or `group`.
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub visible: Option<bool>,
    pub opacity: Option<f32>,
    pub offsetx: f32,
    pub offsety: f32,
    pub tintcolor: String,
    pub mode: String,
    pub layers: Vec<Layer>,

    pub width: u32,
    pub height: u32,
    pub encoding: String,
    pub compression: String,
    pub data: Option<Box<RawValue>>,
    pub chunks: Vec<Chunk>,

    pub draworder: String,
    pub objects: Vec<Object>,

    pub image: String,
    pub transparentcolor: String,
    pub repeatx: bool,
    pub repeaty: bool,
}

/// A part of a layer that has no bounds.
#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Box<RawValue>,
}

/// An object of an object layer. What it leaves out, its template may give.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub template: String,
    pub gid: Option<u32>,
    pub x: f32,
    pub y: f32,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub rotation: Option<f32>,
    pub opacity: Option<f32>,
    pub visible: Option<bool>,
}

impl Object {
    /// This object, with what it leaves out taken from its template's.
    pub(super) fn over(&self, base: &Self) -> Self {
        let text = |own: &String, base: &String| if own.is_empty() { base } else { own }.clone();
        Self {
            name: text(&self.name, &base.name),
            kind: text(&self.kind, &base.kind),
            class: text(&self.class, &base.class),
            gid: self.gid.or(base.gid),
            width: self.width.or(base.width),
            height: self.height.or(base.height),
            rotation: self.rotation.or(base.rotation),
            opacity: self.opacity.or(base.opacity),
            visible: self.visible.or(base.visible),
            ..self.clone()
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    /// The file that holds the rest.
    pub source: String,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub margin: u32,
    pub spacing: u32,
    /// Empty if each tile has an image of its own.
    pub image: String,
    pub transparentcolor: String,
    pub tileoffset: Offset,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub fillmode: String,
    #[serde(deserialize_with = "tiles")]
    pub tiles: Vec<Tile>,
    /// The file that it was read from, if that is not the map. Its images are named from there.
    #[serde(skip)]
    pub file: Option<PathBuf>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Offset {
    pub x: f32,
    pub y: f32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub image: String,
    /// The part of `image` that is used.
    pub x: u32,
    pub y: u32,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub animation: Vec<Frame>,
}

#[derive(Deserialize)]
pub(super) struct Frame {
    pub tileid: u32,
}

/// A tileset's tiles, by their ids. Before Tiled 1.2 they were an object, with the ids as its keys.
fn tiles<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Tile>, D::Error> {
    let raw = Box::<RawValue>::deserialize(deserializer)?;
    let keyed =
        |tiles: BTreeMap<u32, Tile>| tiles.into_iter().map(|(id, tile)| Tile { id, ..tile }).collect();
    let tiles = if raw.get().starts_with('{') {
        serde_json::from_str(raw.get()).map(keyed)
    } else {
        serde_json::from_str(raw.get())
    };
    let mut tiles: Vec<Tile> = tiles.map_err(serde::de::Error::custom)?;
    tiles.sort_by_key(|tile| tile.id);
    Ok(tiles)
}
