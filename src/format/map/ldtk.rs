//! The projects of the LDtk editor, drawn as the editor shows each level.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::assets::{Assets, TEXT_BYTES, from_json, malformed};
use super::model::{self, Map, NumberLayer};
use crate::error::{Note, Result};
use crate::format::text::{Excerpt, decode};
use crate::level::{Bitmap, IdGrid, MapImage, MapLayer, Placed, SheetPart, Spread};
use crate::picture::{Point, Rect};

/// Objects in one file. Each takes a few hundred bytes once it is read.
const OBJECTS: u64 = 1 << 20;
/// Distinct values in one layer.
const VALUES: usize = 1 << 12;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Project {
    defs: Definitions,
    levels: Vec<Level>,
    worlds: Vec<World>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct World {
    levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    layers: Vec<LayerDefinition>,
    entities: Vec<EntityDefinition>,
    tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LayerDefinition {
    uid: i64,
    int_grid_values: Vec<IntGridValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct IntGridValue {
    value: u32,
    color: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct EntityDefinition {
    uid: i64,
    color: String,
    tile_render_mode: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Tileset {
    uid: i64,
    /// `None` for the icons that come with the editor.
    rel_path: Option<String>,
    tile_grid_size: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Level {
    px_wid: u32,
    px_hei: u32,
    #[serde(rename = "__bgColor")]
    background: String,
    bg_rel_path: Option<String>,
    #[serde(rename = "__bgPos")]
    backdrop: Option<Backdrop>,
    /// The file that holds the layers, if the project does not.
    external_rel_path: Option<String>,
    /// From the top down.
    layer_instances: Option<Vec<Layer>>,
}

/// Where a level's background image lies.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Backdrop {
    top_left_px: [f32; 2],
    scale: [f32; 2],
    crop_rect: [f32; 4],
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__cWid")]
    cols: u32,
    #[serde(rename = "__cHei")]
    rows: u32,
    #[serde(rename = "__gridSize")]
    cell: u32,
    #[serde(rename = "__opacity")]
    opacity: Option<f32>,
    #[serde(rename = "__pxTotalOffsetX")]
    offset_x: f32,
    #[serde(rename = "__pxTotalOffsetY")]
    offset_y: f32,
    #[serde(rename = "__tilesetDefUid")]
    tileset: Option<i64>,
    layer_def_uid: i64,
    visible: Option<bool>,
    int_grid_csv: Vec<u32>,
    auto_layer_tiles: Vec<Tile>,
    grid_tiles: Vec<Tile>,
    entity_instances: Vec<Entity>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tile {
    px: [f32; 2],
    src: [u32; 2],
    /// Bit 0 flips it from left to right, and bit 1 from top to bottom.
    f: u8,
    /// Its number in the tileset.
    t: u32,
    a: Option<f32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__pivot")]
    pivot: [f32; 2],
    #[serde(rename = "__tile")]
    tile: Option<EntityTile>,
    #[serde(rename = "__smartColor")]
    color: String,
    def_uid: i64,
    px: [f32; 2],
    width: f32,
    height: f32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct EntityTile {
    tileset_uid: i64,
    x: u32,
    y: u32,
    w: u32,
    h: u32,
}

/// A level that is being built.
struct Builder<'a, 'f> {
    map: Map,
    assets: &'a mut Assets<'f>,
    /// The image and the side of a tile, for each tileset that has a file.
    tilesets: FxHashMap<i64, (PathBuf, u32)>,
    entities: FxHashMap<i64, &'a EntityDefinition>,
    bitmaps: FxHashMap<(i64, SheetPart), Option<Arc<Bitmap>>>,
}

impl Project {
    /// Reads a project, or the file of one level that was saved apart.
    pub(super) fn parse(text: Excerpt) -> Result<Self> {
        let mut project: Self = from_json(text, "LDtk", OBJECTS)?;
        project.levels.extend(std::mem::take(&mut project.worlds).into_iter().flat_map(|world| world.levels));
        if project.levels.is_empty() {
            project.levels.push(from_json(text, "LDtk", OBJECTS)?);
        }
        Ok(project)
    }

    pub(super) fn level_count(&self) -> usize {
        self.levels.len()
    }

    pub(super) fn level(&self, index: usize, assets: &mut Assets, notes: &mut Vec<Note>) -> Result<Map> {
        let level = &self.levels[index];
        let (None, Some(name)) = (&level.layer_instances, &level.external_rel_path) else {
            return self.build(level, assets, notes);
        };
        let path = assets.locate(None, name);
        let level = from_json(Excerpt::new(&decode(&assets.read(&path, TEXT_BYTES)?)?), "LDtk", OBJECTS);
        self.build(&level.map_err(|error| error.about(&path.display().to_string()))?, assets, notes)
    }

    fn build(&self, level: &Level, assets: &mut Assets, notes: &mut Vec<Note>) -> Result<Map> {
        let layers = level.layer_instances.as_deref().unwrap_or_default();
        // The cells are those of the grid that most likely holds the walls.
        let main = layers.iter().find(|layer| !layer.int_grid_csv.is_empty()).or(layers.last());
        let main = main.ok_or_else(|| malformed("LDtk", "it has no level with a layer"))?;
        let side =
            |cells: u32, pixels: u32| if cells > 0 { cells } else { pixels.div_ceil(main.cell.max(1)) };
        let size = (side(main.cols, level.px_wid) as usize, side(main.rows, level.px_hei) as usize);
        let with_file = |set: &Tileset| {
            Some((set.uid, (assets.locate(None, set.rel_path.as_ref()?), set.tile_grid_size)))
        };
        let grids = layers.iter().filter(|layer| layer.has_numbers()).count();
        let hidden = &assets.reader.hidden_layers;
        let mut builder = Builder {
            map: Map::new(size, Point::new(main.cell as f32, main.cell as f32), grids)?,
            tilesets: self.defs.tilesets.iter().filter_map(with_file).collect(),
            entities: self.defs.entities.iter().map(|entity| (entity.uid, entity)).collect(),
            bitmaps: FxHashMap::default(),
            assets,
        };
        builder.add_background(level)?;
        for layer in layers.iter().rev() {
            let definition = self.defs.layers.iter().take(1024).find(|own| own.uid == layer.layer_def_uid);
            let is_visible = layer.visible != Some(false) && !model::is_hidden(hidden, &layer.name);
            builder.add_layer(layer, definition.map_or(&[], |own| &own.int_grid_values), is_visible)?;
        }
        let names: Vec<&str> = layers.iter().map(|layer| layer.name.as_str()).collect();
        notes.extend(model::unused_names(hidden, &names));
        Ok(builder.map)
    }
}

impl Layer {
    /// Whether it has a value or a tile for each cell.
    fn has_numbers(&self) -> bool {
        !self.int_grid_csv.is_empty() || !self.grid_tiles.is_empty()
    }
}

impl Builder<'_, '_> {
    fn add_background(&mut self, level: &Level) -> Result<()> {
        let whole = Rect::new(0.0, 0.0, self.map.size.0 as f32, self.map.size.1 as f32);
        if let Ok(color) = level.background.parse() {
            self.map.add_images(vec![Placed { image: MapImage::Color(color), rect: whole }], 1.0);
        }
        let (Some(name), Some(backdrop)) = (&level.bg_rel_path, &level.backdrop) else { return Ok(()) };
        let Backdrop { top_left_px: [left, top], scale, crop_rect: [x, y, width, height] } = *backdrop;
        let part = SheetPart::new((x as u32, y as u32), (width as u32, height as u32));
        if let Some(bitmap) = self.assets.cut(&self.assets.locate(None, name), part)? {
            let rect = Rect::new(left, top, width * scale[0], height * scale[1]);
            self.map.add_images(vec![self.map.place(MapImage::Bitmap(bitmap), rect)], 1.0);
        }
        Ok(())
    }

    fn add_layer(&mut self, layer: &Layer, values: &[IntGridValue], is_visible: bool) -> Result<()> {
        let offset = Point::new(layer.offset_x, layer.offset_y);
        let opacity = layer.opacity.unwrap_or(1.0).clamp(0.0, 1.0);
        let mut placed = Vec::new();
        for tile in layer.auto_layer_tiles.iter().chain(&layer.grid_tiles).filter(|_| is_visible) {
            placed.push(self.tile(tile, layer)?);
        }
        let has_tiles = !placed.is_empty();
        for entity in &layer.entity_instances {
            let Entity { px: [x, y], pivot, width, height, .. } = *entity;
            let bounds =
                Rect::new(x - pivot[0] * width, y - pivot[1] * height, width.max(1.0), height.max(1.0));
            self.map.add_end([entity.name.as_str()], bounds.centre() + offset, is_visible);
            if is_visible {
                placed.push(self.entity(entity, bounds)?);
            }
        }
        let offset = self.map.in_cells(offset);
        if layer.has_numbers() {
            let numbers = self.numbers(layer)?;
            if is_visible && !has_tiles && !layer.int_grid_csv.is_empty() {
                self.map.pictures.push(MapLayer { spread: colored(&numbers, values)?, offset, opacity });
            }
            self.map.grids.push(NumberLayer { name: layer.name.clone(), is_visible, numbers });
        }
        if !placed.is_empty() {
            self.map.pictures.push(MapLayer { spread: Spread::Free(placed), offset, opacity });
        }
        Ok(())
    }

    /// The layer's value or tile in the middle of each of the map's cells.
    fn numbers(&self, layer: &Layer) -> Result<IdGrid> {
        let (found, expected) =
            (layer.int_grid_csv.len() as u64, u64::from(layer.cols) * u64::from(layer.rows));
        if found > 0 && found != expected {
            let cause = format!("the layer {:?} has {found} of its {expected} values", layer.name);
            return Err(malformed("LDtk", cause));
        }
        let own_cell = |pixels: f32| (pixels / layer.cell.max(1) as f32) as u32;
        let tiles = layer.grid_tiles.iter().map(|tile| (tile.px.map(own_cell), tile.t.saturating_add(1)));
        let (tiles, mut numbers) = (tiles.collect::<FxHashMap<_, _>>(), IdGrid::default());
        let ((cols, rows), side) = (self.map.size, self.map.cell.x);
        for index in 0..cols * rows {
            let [col, row] = [index % cols, index / cols].map(|cells| own_cell((cells as f32 + 0.5) * side));
            let at = u64::from(row) * u64::from(layer.cols) + u64::from(col);
            let value = layer.int_grid_csv.get(at as usize).filter(|_| col < layer.cols);
            numbers.push(value.or(tiles.get(&[col, row])).map_or(0, |&number| number as usize))?;
        }
        Ok(numbers)
    }

    fn bitmap(&mut self, tileset: i64, part: SheetPart) -> Result<Option<Arc<Bitmap>>> {
        if let Some(known) = self.bitmaps.get(&(tileset, part)) {
            return Ok(known.clone());
        }
        let Some((path, _)) = self.tilesets.get(&tileset) else { return Ok(None) };
        let bitmap = self.assets.cut(path, part)?;
        self.bitmaps.insert((tileset, part), bitmap.clone());
        Ok(bitmap)
    }

    fn tile(&mut self, tile: &Tile, layer: &Layer) -> Result<Placed> {
        let tileset = layer.tileset.unwrap_or(-1);
        let side = self.tilesets.get(&tileset).map_or(layer.cell, |&(_, side)| side);
        let part = SheetPart {
            flips: [false, tile.f & 1 != 0, tile.f & 2 != 0],
            tint: [255, 255, 255, (tile.a.unwrap_or(1.0) * 255.0).round() as u8],
            ..SheetPart::new(tile.src.into(), (side, side))
        };
        let image =
            self.bitmap(tileset, part)?.map_or_else(|| MapImage::Patch(tile.t.to_string()), MapImage::Bitmap);
        Ok(self.map.place(image, Rect::new(tile.px[0], tile.px[1], side as f32, side as f32)))
    }

    /// An entity's tile, or else its initial on its colour.
    fn entity(&mut self, entity: &Entity, bounds: Rect) -> Result<Placed> {
        let definition = self.entities.get(&entity.def_uid).copied();
        let bitmap = match entity.tile {
            Some(EntityTile { tileset_uid, x, y, w, h }) => {
                self.bitmap(tileset_uid, SheetPart::new((x, y), (w, h)))?
            }
            None => None,
        };
        let Some(bitmap) = bitmap else {
            let color = entity.color.parse().ok().or_else(|| definition?.color.parse().ok());
            let initial = entity.name.chars().take(1).collect();
            return Ok(self.map.place(MapImage::Token(initial, color), bounds));
        };
        let (natural, room) = (bitmap.size(), bounds.size());
        let size = match definition.map_or("", |definition| &definition.tile_render_mode) {
            "FullSizeUncropped" => natural,
            "FitInside" | "" => natural * (room.x / natural.x).min(room.y / natural.y),
            _ => room,
        };
        let corner =
            bounds.min + Point::new(entity.pivot[0] * (room.x - size.x), entity.pivot[1] * (room.y - size.y));
        Ok(self.map.place(MapImage::Bitmap(bitmap), Rect { min: corner, max: corner + size }))
    }
}

/// A grid of values, each in the colour that the project gives it.
fn colored(numbers: &IdGrid, values: &[IntGridValue]) -> Result<Spread> {
    let numbers = numbers.iter().map(|number| number as u32);
    let (grid, images) = model::image_grid(numbers, VALUES, "kinds of value in a layer", |number| {
        let listed = values.iter().take(VALUES).find(|listed| listed.value == number);
        let color = listed.and_then(|listed| listed.color.parse().ok());
        Ok(Placed::in_cell(color.map_or_else(|| MapImage::Patch(number.to_string()), MapImage::Color)))
    })?;
    Ok(Spread::Grid { grid, images })
}
