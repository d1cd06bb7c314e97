//! A PGM image, in which robots keep their maps.

use std::io::Cursor;

use image::codecs::pnm::PnmDecoder;
use image::{ColorType, ImageDecoder};

use super::builder::{Table, Vocabulary};
use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::limits;

/// Whether a file starts as a PGM does, and not as a title or a row may.
pub(crate) fn is_pgm(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'2' | b'5', space, ..] if space.is_ascii_whitespace())
        && PnmDecoder::new(Cursor::new(bytes)).is_ok()
}

pub(crate) fn read(bytes: &[u8]) -> Result<Table<'static>> {
    let damaged =
        |cause: String| Error::parse(format!("the PGM cannot be read: {cause}"), "check that it is whole");
    let decoder = PnmDecoder::new(Cursor::new(bytes)).map_err(|error| damaged(error.to_string()))?;
    let (width, height) = (decoder.dimensions().0 as usize, decoder.dimensions().1 as usize);
    let depth = match decoder.color_type() {
        ColorType::L8 => 1,
        ColorType::L16 => 2,
        _ => return Err(damaged("it is not grey".into())),
    };
    let pixels = Grid::check_size(width, height)?;
    limits::at_most(pixels as u64, limits::HELD_PIXELS, "pixels", "use a smaller map")?;
    if pixels > bytes.len() {
        return Err(damaged("pixels are missing".into()));
    }
    let mut samples = limits::buffer(pixels * depth, 0)?;
    decoder.read_image(&mut samples).map_err(|error| damaged(error.to_string()))?;

    let greys = samples.chunks(depth).map(|sample| match *sample {
        [first, second] => u64::from(u16::from_ne_bytes([first, second]) >> 8),
        _ => u64::from(sample[0]),
    });
    Ok(Table { vocabulary: Vocabulary::Greys, ..Table::of_numbers(width, greys, |grey| grey.to_string())? })
}
