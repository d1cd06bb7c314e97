//! A sheet of numbered tiles.

use std::sync::Arc;

use super::bitmap::Bitmap;
use super::sheet::{Sheet, SheetPart};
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
pub struct Tileset {
    sheet: Arc<Sheet>,
    pub(crate) tile_size: u32,
}

impl Tileset {
    /// Reads a PNG, GIF, BMP, JPEG or WebP whose tiles are `tile_size` pixels a side.
    ///
    /// # Errors
    /// If it is no image, has more than 2<sup>25</sup> pixels, or is not a whole number of tiles.
    pub fn from_bytes(bytes: &[u8], tile_size: u32) -> Result<Self> {
        let sheet = Arc::new(Sheet::decode(bytes)?);
        let (width, height) = sheet.size();
        if !width.is_multiple_of(tile_size) || !height.is_multiple_of(tile_size) {
            let message = format!("a sheet of {width}x{height} pixels is not made of tiles of {tile_size}");
            let hint = "give `tile_size` the side of one tile, in a sheet with no gaps between them";
            return Err(Error::invalid(message, hint));
        }
        Ok(Self { sheet, tile_size })
    }

    pub(crate) fn tile(&self, number: u32) -> Result<Arc<Bitmap>> {
        let ((width, height), side) = (self.sheet.size(), self.tile_size);
        let (columns, last) = (width / side, (width / side) * (height / side) - 1);
        if number > last {
            let message = format!("there is no tile {number}: the tileset has those from 0 to {last}");
            return Err(Error::invalid(message, "check `tile_size`, or use another `tileset`"));
        }
        let (corner, size) = ((number % columns * side, number / columns * side), (side, side));
        Ok(self.sheet.tile(SheetPart::new(corner, size)))
    }
}

impl std::fmt::Debug for Tileset {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tileset").field("tile_size", &self.tile_size).finish_non_exhaustive()
    }
}
