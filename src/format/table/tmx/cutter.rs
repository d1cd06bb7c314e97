//! The pixels of the tiles that a map's layers use, and where each is drawn.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use tiled::{FillMode, LayerTile, Map, TileRenderSize};

use super::layers::{Bounds, FlatLayer};
use super::sheets::{PIXELS, SheetCache};
use crate::error::{Error, Result};
use crate::files::Files;
use crate::level::{Bitmap, IdGrid, MapLayer, Sheet, SheetPart};
use crate::limits;
use crate::picture::{Point, Rect};

/// How many cells a tile may reach beyond its own.
const REACH: f32 = 32.0;

/// Cuts the tiles that a map uses from its images.
pub(super) struct Cutter<'a> {
    map: &'a Map,
    files: &'a dyn Files,
    cache: &'a SheetCache,
    sheets: FxHashMap<PathBuf, Arc<Sheet>>,
    pixels: u64,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(map: &'a Map, files: &'a dyn Files, cache: &'a SheetCache) -> Self {
        Self { map, files, cache, sheets: FxHashMap::default(), pixels: 0 }
    }

    pub(super) fn layer(&mut self, layer: &FlatLayer, bounds: &Bounds) -> Result<MapLayer> {
        let (mut grid, mut images, mut ids) = (IdGrid::default(), Vec::new(), FxHashMap::default());
        for at in bounds.cells() {
            let Some(tile) = layer.tile(at) else {
                grid.push(0)?;
                continue;
            };
            let key = (tile.tileset_index(), tile.id(), [tile.flip_d, tile.flip_h, tile.flip_v]);
            let id = *ids.entry(key).or_insert(images.len() + 1);
            if id > images.len() {
                images.push(self.image(&tile, layer.look.tint)?);
            }
            grid.push(id)?;
        }
        Ok(MapLayer { grid, images, offset: self.in_cells(layer.look.offset), opacity: layer.look.opacity })
    }

    fn in_cells(&self, pixels: Point) -> Point {
        Point::new(pixels.x / self.map.tile_width as f32, pixels.y / self.map.tile_height as f32)
    }

    fn spend(&mut self, pixels: u64) -> Result<()> {
        self.pixels += pixels;
        limits::at_most(self.pixels, PIXELS, "pixels in a map's images and tiles", "use smaller tilesets")
    }

    /// A tile's pixels, and where they lie from its cell. It stands on the cell's bottom left corner.
    fn image(&mut self, tile: &LayerTile, tint: [u8; 4]) -> Result<(Arc<Bitmap>, Rect)> {
        let tileset = tile.get_tileset();
        let first_frame = tile.get_tile().and_then(|data| Some(data.animation.as_ref()?.first()?.tile_id));
        let id = first_frame.unwrap_or(tile.id());
        let missing = || {
            let message = format!("the map uses tile {id} of a tileset that has no such tile");
            Error::parse(message, "check the tileset's image in Tiled")
        };
        let own = tileset.get_tile(id);
        let image =
            tileset.image.as_ref().or(own.as_ref().and_then(|own| own.image.as_ref())).ok_or_else(missing)?;
        if !self.sheets.contains_key(&image.source) {
            let sheet = self.cache.get(self.files, &image.source)?;
            self.spend(sheet.pixels())?;
            self.sheets.insert(image.source.clone(), sheet);
        }
        let sheet = self.sheets[&image.source].clone();
        let (width, height) = sheet.size();
        let (corner, size) = match (&tileset.image, own.as_ref().and_then(|own| own.image_rect)) {
            (Some(_), _) => {
                let step = |side: u32| u64::from(side + tileset.spacing).max(1);
                let usable = (width + tileset.spacing).saturating_sub(tileset.margin);
                let columns = (u64::from(usable) / step(tileset.tile_width)).max(1);
                let place = |index: u64, side| {
                    u32::try_from(u64::from(tileset.margin) + index * step(side)).unwrap_or(u32::MAX)
                };
                let (col, row) = (u64::from(id) % columns, u64::from(id) / columns);
                let size = (tileset.tile_width, tileset.tile_height);
                ((place(col, size.0), place(row, size.1)), size)
            }
            // `MapCheck` gave every image a size of 1, so a part of that size is the whole.
            (None, Some(part)) if part.width > 1 || part.height > 1 => {
                ((part.x as u32, part.y as u32), (part.width as u32, part.height as u32))
            }
            (None, _) => ((0, 0), (width, height)),
        };
        if size.0.min(size.1) == 0
            || corner.0.saturating_add(size.0) > width
            || corner.1.saturating_add(size.1) > height
        {
            return Err(missing());
        }
        // A tile costs at least as much as one of 16 by 16.
        self.spend((u64::from(size.0) * u64::from(size.1)).max(256))?;
        let transparent = image.transparent_colour.map(|it| [it.red, it.green, it.blue]);
        let flips = [tile.flip_d, tile.flip_h, tile.flip_v];
        let bitmap = sheet.tile(SheetPart { corner, size, flips, transparent, tint });

        let natural = self.in_cells(Point::new(bitmap.size().0 as f32, bitmap.size().1 as f32));
        let (extent, inset) = match (tileset.tile_render_size, tileset.fill_mode) {
            (TileRenderSize::Tile, _) => (natural, Point::default()),
            (TileRenderSize::Grid, FillMode::Stretch) => (Point::new(1.0, 1.0), Point::default()),
            (TileRenderSize::Grid, _) => {
                let fitted = natural * (1.0 / natural.x.max(natural.y));
                (fitted, Point::new(1.0 - fitted.x, fitted.y - 1.0) * 0.5)
            }
        };
        let foot = self.in_cells(Point::new(tileset.offset_x as f32, tileset.offset_y as f32)) + inset;
        let rect = Rect::new(foot.x, foot.y + 1.0 - extent.y, extent.x, extent.y);
        if [rect.min, rect.max].iter().any(|corner| corner.x.abs().max(corner.y.abs()) > REACH) {
            return Err(Error::too_large(
                format!("tile {id} reaches more than {REACH} cells beyond its own"),
                "use smaller tiles or offsets",
            ));
        }
        Ok((bitmap, rect))
    }
}
