//! The images that a map names, and the tiles that are cut from them.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use image::{RgbaImage, imageops};
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::format::source::read_named;
use crate::level::{Bitmap, decode_sheet};
use crate::limits;

/// Pixels in all the images and tiles that one map uses, and in those that are kept between maps.
pub(super) const PIXELS: u64 = 1 << 26;

/// The images that were decoded, so that the maps of a batch share them. Clones share the cache.
#[derive(Clone, Default)]
pub(crate) struct SheetCache(Arc<Mutex<FxHashMap<PathBuf, Arc<Sheet>>>>);

/// A decoded image, with the tiles that were cut from it so far.
pub(super) struct Sheet {
    pub image: RgbaImage,
    modified: Option<SystemTime>,
    tiles: Mutex<FxHashMap<SheetPart, Arc<Bitmap>>>,
}

/// A part of a sheet, and what is done to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SheetPart {
    pub corner: (u32, u32),
    pub size: (u32, u32),
    /// Flipped along the diagonal, then from left to right, then from top to bottom.
    pub flips: [bool; 3],
    /// The colour that stands for nothing.
    pub transparent: Option<[u8; 3]>,
    /// What each channel is multiplied by.
    pub tint: [u8; 4],
}

impl SheetCache {
    pub(super) fn get(&self, path: &Path) -> Result<Arc<Sheet>> {
        let modified = path.metadata().and_then(|metadata| metadata.modified()).ok();
        let mut sheets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sheet) = sheets.get(path).filter(|sheet| sheet.modified == modified) {
            return Ok(sheet.clone());
        }
        if sheets.values().map(|sheet| sheet.pixels()).sum::<u64>() > PIXELS / 4 {
            sheets.clear();
        }
        let image = decode_sheet(&read_named(path, limits::FILE_BYTES / 8)?)
            .map_err(|error| error.about(&format!("{path:?}")))?;
        let sheet = Arc::new(Sheet { image, modified, tiles: Mutex::default() });
        sheets.insert(path.into(), sheet.clone());
        Ok(sheet)
    }
}

impl std::fmt::Debug for SheetCache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

impl Sheet {
    pub(super) fn pixels(&self) -> u64 {
        u64::from(self.image.width()) * u64::from(self.image.height())
    }

    /// A tile, which has to lie within the image.
    pub(super) fn tile(&self, cut: SheetPart) -> Arc<Bitmap> {
        let mut tiles = self.tiles.lock().unwrap_or_else(PoisonError::into_inner);
        tiles.entry(cut).or_insert_with(|| Arc::new(Bitmap::new(self.cut(cut)))).clone()
    }

    fn cut(&self, SheetPart { corner, size, flips, transparent, tint }: SheetPart) -> RgbaImage {
        let mut tile = imageops::crop_imm(&self.image, corner.0, corner.1, size.0, size.1).to_image();
        if flips[0] {
            tile = imageops::flip_horizontal(&imageops::rotate90(&tile));
        }
        if flips[1] {
            imageops::flip_horizontal_in_place(&mut tile);
        }
        if flips[2] {
            imageops::flip_vertical_in_place(&mut tile);
        }
        for pixel in tile.pixels_mut() {
            let is_hidden = transparent.is_some_and(|color| pixel.0[..3] == color);
            pixel.0 = if is_hidden { [0; 4] } else { multiply(pixel.0, tint) };
        }
        tile
    }
}

/// Each channel scaled by the other colour's.
pub(super) fn multiply(a: [u8; 4], b: [u8; 4]) -> [u8; 4] {
    std::array::from_fn(|channel| ((u32::from(a[channel]) * u32::from(b[channel]) + 127) / 255) as u8)
}
