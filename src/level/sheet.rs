//! An image that tiles are cut from.
#![cfg_attr(not(feature = "tmx"), allow(dead_code, reason = "some of it is only for the readers of maps"))]

use std::sync::{Arc, Mutex, PoisonError};

use image::{RgbaImage, imageops};
use rustc_hash::FxHashMap;

use super::bitmap::{Bitmap, decode_sheet};
use crate::error::Result;

/// Pixels in the sheets that are kept from one map to the next.
const KEPT_PIXELS: u64 = 1 << 24;

/// A decoded image, with the tiles that were cut from it so far.
pub(crate) struct Sheet {
    image: RgbaImage,
    tiles: Mutex<FxHashMap<SheetPart, Arc<Bitmap>>>,
}

/// A part of a sheet, and what is done to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SheetPart {
    pub corner: (u32, u32),
    pub size: (u32, u32),
    /// Flipped along the diagonal, then from left to right, then from top to bottom.
    pub flips: [bool; 3],
    /// The colour that stands for nothing.
    pub transparent: Option<[u8; 3]>,
    /// What each channel is multiplied by.
    pub tint: [u8; 4],
}

impl SheetPart {
    /// A rectangle of a sheet, just as it is.
    pub(crate) fn new(corner: (u32, u32), size: (u32, u32)) -> Self {
        Self { corner, size, flips: [false; 3], transparent: None, tint: [255; 4] }
    }
}

impl Sheet {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self> {
        Ok(Self { image: decode_sheet(bytes)?, tiles: Mutex::default() })
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        self.image.dimensions()
    }

    pub(crate) fn pixels(&self) -> u64 {
        u64::from(self.image.width()) * u64::from(self.image.height())
    }

    pub(crate) fn holds(&self, SheetPart { corner, size, .. }: SheetPart) -> bool {
        let fits = |first: u32, side: u32, whole: u32| side > 0 && first.saturating_add(side) <= whole;
        fits(corner.0, size.0, self.image.width()) && fits(corner.1, size.1, self.image.height())
    }

    /// A tile, which has to lie within the image.
    pub(crate) fn tile(&self, cut: SheetPart) -> Arc<Bitmap> {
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

/// The sheets that were decoded, so that the maps of a batch share them. Clones share the cache.
#[derive(Clone, Default)]
pub(crate) struct SheetCache(Arc<Mutex<FxHashMap<Vec<u8>, Arc<Sheet>>>>);

impl SheetCache {
    /// An image is known by its bytes, so one that has changed is decoded anew.
    pub(crate) fn decode(&self, bytes: Vec<u8>) -> Result<Arc<Sheet>> {
        let mut sheets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sheet) = sheets.get(&bytes) {
            return Ok(sheet.clone());
        }
        if sheets.iter().map(|(bytes, sheet)| sheet.pixels() + bytes.len() as u64).sum::<u64>() > KEPT_PIXELS
        {
            sheets.clear();
        }
        let sheet = Arc::new(Sheet::decode(&bytes)?);
        sheets.insert(bytes, sheet.clone());
        Ok(sheet)
    }
}

impl std::fmt::Debug for SheetCache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

/// Each channel scaled by the other colour's.
pub(crate) fn multiply(a: [u8; 4], b: [u8; 4]) -> [u8; 4] {
    std::array::from_fn(|channel| ((u32::from(a[channel]) * u32::from(b[channel]) + 127) / 255) as u8)
}
