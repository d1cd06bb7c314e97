//! A sheet of numbered tiles.

use std::sync::{Arc, Mutex, PoisonError};

use image::RgbaImage;
use image::imageops::crop_imm;
use rustc_hash::FxHashMap;

use super::bitmap::{Bitmap, decode_sheet};
use crate::error::{Error, Result};

/// An image that is cut into square tiles, numbered from 0 in reading order. A level's numbers
/// pick from them, and a negative number draws nothing. Clones share the decoded tiles.
///
/// ```no_run
/// use mazeink::{Reader, Tileset};
///
/// let tileset = Tileset::from_bytes(&std::fs::read("tiles.png")?, 16)?;
/// let maze = Reader::new().tileset(tileset).wall_tiles("1,2").open("level.csv")?;
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone)]
pub struct Tileset(Arc<CutSheet>);

/// A tileset's image, and the tiles that have been cut from it.
struct CutSheet {
    image: RgbaImage,
    tile_size: u32,
    /// The tiles that were asked for so far.
    tiles: Mutex<FxHashMap<u32, Arc<Bitmap>>>,
}

impl Tileset {
    /// Reads a PNG, GIF, BMP, JPEG or WebP whose tiles are `tile_size` pixels a side.
    ///
    /// # Errors
    /// If it is no image, has more than 2<sup>25</sup> pixels, or is not a whole number of tiles.
    pub fn from_bytes(bytes: &[u8], tile_size: u32) -> Result<Self> {
        let image = decode_sheet(bytes)?;
        let (width, height) = image.dimensions();
        if !width.is_multiple_of(tile_size) || !height.is_multiple_of(tile_size) {
            return Err(Error::invalid(
                format!("a sheet of {width}x{height} pixels is not made of tiles of {tile_size}"),
                "give `tile_size` the side of one tile, in a sheet with no gaps between them",
            ));
        }
        Ok(Self(Arc::new(CutSheet { image, tile_size, tiles: Mutex::default() })))
    }

    pub(crate) fn tile_size(&self) -> u32 {
        self.0.tile_size
    }

    pub(crate) fn tile(&self, number: u32) -> Result<Arc<Bitmap>> {
        let CutSheet { image, tile_size: side, tiles } = &*self.0;
        let (columns, rows) = (image.width() / side, image.height() / side);
        if number >= columns * rows {
            return Err(Error::invalid(
                format!("there is no tile {number}: the tileset has those from 0 to {}", columns * rows - 1),
                "check `tile_size`, or use another `tileset`",
            ));
        }
        let (x, y) = (number % columns * side, number / columns * side);
        let cut = || Arc::new(Bitmap::new(crop_imm(image, x, y, *side, *side).to_image()));
        Ok(tiles.lock().unwrap_or_else(PoisonError::into_inner).entry(number).or_insert_with(cut).clone())
    }
}

impl std::fmt::Debug for Tileset {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tileset").field("tile_size", &self.0.tile_size).finish_non_exhaustive()
    }
}
