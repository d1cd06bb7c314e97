//! From a tile's number to its pixels. A tileset's file is opened only once one of its tiles is used.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::schema::{self, Tile, Tileset};
use crate::error::{Error, Result};
use crate::format::map::assets::Assets;
use crate::level::{Bitmap, SheetPart};
use crate::picture::Point;

/// The bits of a gid that number its tile. The others flip it, and one turns a hexagonal tile.
pub(super) const NUMBER: u32 = (1 << 28) - 1;
const LOST: &str = "its tiles are drawn in plain colours";

/// A tileset, with the file that its images are named in if that is not the map.
pub(super) struct Loaded {
    pub set: Tileset,
    file: Option<PathBuf>,
}

/// The tilesets of a map or of a template.
pub(super) struct Tilesets {
    /// Each one's first number, and its file if it has one, in order.
    entries: Vec<(u32, Option<PathBuf>)>,
    /// By their index. `None` for one that could not be read.
    loaded: FxHashMap<usize, Option<Rc<Loaded>>>,
    bitmaps: FxHashMap<(u32, [u8; 4]), Option<Arc<Bitmap>>>,
}

impl Tilesets {
    /// `file` is the one that lists them, if that is not the map.
    pub(super) fn new(mut sets: Vec<Tileset>, file: Option<&Path>, assets: &Assets) -> Self {
        sets.sort_by_key(|set| set.firstgid);
        let source = |set: &Tileset| (!set.source.is_empty()).then(|| assets.locate(file, &set.source));
        let entries = sets.iter().map(|set| (set.firstgid, source(set))).collect();
        let inline = sets.into_iter().enumerate().filter(|(_, set)| set.source.is_empty());
        let loaded = inline
            .map(|(index, set)| (index, Some(Rc::new(Loaded { set, file: file.map(Path::to_owned) }))))
            .collect();
        Self { entries, loaded, bitmaps: FxHashMap::default() }
    }

    /// The tileset of a gid, and the tile's id in it.
    pub(super) fn find(&mut self, gid: u32, assets: &mut Assets) -> Result<Option<(Rc<Loaded>, u32)>> {
        let number = gid & NUMBER;
        let Some(index) = self.entries.partition_point(|&(first, _)| first <= number).checked_sub(1) else {
            let error = Error::parse("the map uses tiles that are in no tileset", "add the tileset in Tiled");
            return assets.warn(error, "they are drawn in plain colours").map(|()| None);
        };
        let (first, file) = &self.entries[index];
        if let (Some(file), false) = (file, self.loaded.contains_key(&index)) {
            let set = assets.document(file, LOST, schema::parse::<Tileset>)?;
            self.loaded.insert(index, set.map(|set| Rc::new(Loaded { set, file: Some(file.clone()) })));
        }
        Ok(self.loaded.get(&index).cloned().flatten().map(|loaded| (loaded, number - first)))
    }

    /// A tile's pixels, flipped as its gid says, or `None` if they are missing.
    pub(super) fn bitmap(
        &mut self,
        gid: u32,
        tint: [u8; 4],
        assets: &mut Assets,
    ) -> Result<Option<Arc<Bitmap>>> {
        if let Some(known) = self.bitmaps.get(&(gid, tint)) {
            return Ok(known.clone());
        }
        let flips = [29, 31, 30].map(|bit| gid >> bit & 1 == 1);
        let bitmap = match self.find(gid, assets)? {
            Some((loaded, id)) => loaded.cut(id, flips, tint, assets)?,
            None => None,
        };
        self.bitmaps.insert((gid, tint), bitmap.clone());
        Ok(bitmap)
    }
}

impl Loaded {
    pub(super) fn tile(&self, id: u32) -> Option<&Tile> {
        self.set.tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|index| &self.set.tiles[index])
    }

    fn cut(
        &self,
        id: u32,
        flips: [bool; 3],
        tint: [u8; 4],
        assets: &mut Assets,
    ) -> Result<Option<Arc<Bitmap>>> {
        let set = &self.set;
        let id = self.tile(id).and_then(|tile| tile.animation.first()).map_or(id, |frame| frame.tileid);
        let own = self.tile(id).filter(|tile| set.image.is_empty() && !tile.image.is_empty());
        let name = own.map_or(&set.image, |tile| &tile.image);
        if name.is_empty() {
            let error =
                Error::parse("the map uses tiles that have no image file", "check the tileset in Tiled");
            return assets.warn(error, "they are drawn in plain colours").map(|()| None);
        }
        let path = assets.locate(self.file.as_deref(), name);
        let Some((width, height)) = assets.sheet(&path)?.map(|sheet| sheet.size()) else { return Ok(None) };
        let (corner, size) = match own {
            Some(tile) => ((tile.x, tile.y), (tile.width.unwrap_or(width), tile.height.unwrap_or(height))),
            None => {
                let step = |side: u32| (u64::from(side) + u64::from(set.spacing)).max(1);
                let usable = (u64::from(width) + u64::from(set.spacing)).saturating_sub(set.margin.into());
                let columns = (usable / step(set.tilewidth)).max(1);
                let place = |index: u64, side| {
                    u32::try_from(u64::from(set.margin) + index * step(side)).unwrap_or(u32::MAX)
                };
                let (col, row) = (u64::from(id) % columns, u64::from(id) / columns);
                ((place(col, set.tilewidth), place(row, set.tileheight)), (set.tilewidth, set.tileheight))
            }
        };
        assets.cut(
            &path,
            SheetPart { corner, size, flips, transparent: transparent(&set.transparentcolor), tint },
        )
    }

    /// Which point of a tile object its x and y give, as shares of its width and height.
    pub(super) fn anchor(&self) -> Point {
        let name = self.set.objectalignment.as_str();
        let is_middle = |names: [&str; 2]| name == "center" || names.contains(&name);
        let x = if name.ends_with("right") {
            1.0
        } else if is_middle(["top", "bottom"]) {
            0.5
        } else {
            0.0
        };
        let y = if name.starts_with("top") {
            0.0
        } else if is_middle(["left", "right"]) {
            0.5
        } else {
            1.0
        };
        Point::new(x, y)
    }
}

/// A colour as Tiled writes it, `#RRGGBB` or `#AARRGGBB`, as red, green, blue and alpha.
pub(super) fn color(text: &str) -> Option<[u8; 4]> {
    let digits = text.trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue, if digits.len() > 6 { alpha } else { 255 }])
}

pub(super) fn transparent(text: &str) -> Option<[u8; 3]> {
    color(text).map(|[red, green, blue, _]| [red, green, blue])
}
