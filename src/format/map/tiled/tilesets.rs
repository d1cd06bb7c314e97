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

/// A tileset, as a map or a template lists it.
struct Listed {
    first_number: u32,
    /// Its own file, until that is opened.
    unread: Option<PathBuf>,
    /// `None` until then, and if the file could not be read.
    set: Option<Rc<Tileset>>,
}

/// The tilesets of a map or of a template.
pub(super) struct Tilesets {
    /// In the order of their numbers.
    listed: Vec<Listed>,
    bitmaps: FxHashMap<(u32, [u8; 4]), Option<Arc<Bitmap>>>,
}

impl Tilesets {
    /// `file` is the one that lists them, if that is not the map.
    pub(super) fn new(mut sets: Vec<Tileset>, file: Option<&Path>, assets: &Assets) -> Self {
        sets.sort_by_key(|set| set.firstgid);
        let list = |set: Tileset| Listed {
            first_number: set.firstgid,
            unread: (!set.source.is_empty()).then(|| assets.locate(file, &set.source)),
            set: set.source.is_empty().then(|| Rc::new(Tileset { file: file.map(Path::to_owned), ..set })),
        };
        Self { listed: sets.into_iter().map(list).collect(), bitmaps: FxHashMap::default() }
    }

    /// The tileset of a gid, and the tile's id in it.
    pub(super) fn find(&mut self, gid: u32, assets: &mut Assets) -> Result<Option<(Rc<Tileset>, u32)>> {
        let number = gid & NUMBER;
        let after = self.listed.partition_point(|listed| listed.first_number <= number);
        let Some(listed) = self.listed[..after].last_mut() else {
            let error = Error::parse("the map uses tiles that are in no tileset", "add the tileset in Tiled");
            return assets.do_without(error, "they are drawn in plain colours");
        };
        if let Some(file) = listed.unread.take() {
            let set = assets.document(&file, "its tiles are drawn in plain colours", schema::parse)?;
            listed.set = set.map(|set| Rc::new(Tileset { file: Some(file), ..set }));
        }
        Ok(listed.set.clone().map(|set| (set, number - listed.first_number)))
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
        let Some((set, id)) = self.find(gid, assets)? else { return Ok(None) };
        let flips = [29, 31, 30].map(|bit| gid >> bit & 1 == 1);
        let bitmap = match set.image_of(id, assets)? {
            Some((path, part)) => assets.cut(&path, SheetPart { flips, tint, ..part })?,
            None => None,
        };
        self.bitmaps.insert((gid, tint), bitmap.clone());
        Ok(bitmap)
    }
}

impl Tileset {
    pub(super) fn tile(&self, id: u32) -> Option<&Tile> {
        self.tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|index| &self.tiles[index])
    }

    /// The image that holds a tile, and the tile's part of it. An animated tile shows its first frame.
    fn image_of(&self, id: u32, assets: &mut Assets) -> Result<Option<(PathBuf, SheetPart)>> {
        let id = self.tile(id).and_then(|tile| tile.animation.first()).map_or(id, |frame| frame.tileid);
        let own = self.tile(id).filter(|tile| self.image.is_empty() && !tile.image.is_empty());
        let name = own.map_or(&self.image, |tile| &tile.image);
        if name.is_empty() {
            let error =
                Error::parse("the map uses tiles that have no image file", "check the tileset in Tiled");
            return assets.do_without(error, "they are drawn in plain colours");
        }
        let path = assets.locate(self.file.as_deref(), name);
        let Some((width, height)) = assets.sheet(&path)?.map(|sheet| sheet.size()) else { return Ok(None) };
        let (corner, size) = match own {
            Some(tile) => ((tile.x, tile.y), (tile.width.unwrap_or(width), tile.height.unwrap_or(height))),
            None => (self.corner(id.into(), width.into()), (self.tilewidth, self.tileheight)),
        };
        let transparent = transparent(&self.transparentcolor);
        Ok(Some((path, SheetPart { transparent, ..SheetPart::new(corner, size) })))
    }

    /// Where a tile starts in a sheet that is so many pixels wide.
    fn corner(&self, id: u64, width: u64) -> (u32, u32) {
        let (margin, spacing) = (u64::from(self.margin), u64::from(self.spacing));
        let step = |side: u32| (u64::from(side) + spacing).max(1);
        let columns = ((width + spacing).saturating_sub(margin) / step(self.tilewidth)).max(1);
        let place = |index: u64, side| {
            u32::try_from(index.saturating_mul(step(side)).saturating_add(margin)).unwrap_or(u32::MAX)
        };
        (place(id % columns, self.tilewidth), place(id / columns, self.tileheight))
    }

    /// Which point of a tile object its x and y give, as shares of its width and height.
    pub(super) fn anchor(&self) -> Point {
        match self.objectalignment.as_str() {
            "topleft" => Point::new(0.0, 0.0),
            "top" => Point::new(0.5, 0.0),
            "topright" => Point::new(1.0, 0.0),
            "left" => Point::new(0.0, 0.5),
            "center" => Point::new(0.5, 0.5),
            "right" => Point::new(1.0, 0.5),
            "bottom" => Point::new(0.5, 1.0),
            "bottomright" => Point::new(1.0, 1.0),
            _ => Point::new(0.0, 1.0),
        }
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
