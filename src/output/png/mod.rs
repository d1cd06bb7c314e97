//! PNG, streamed in bands: memory follows the width, and threads share the work.

mod bands;
mod colors;
mod deflate;
mod filter;
mod header;
mod matches;
mod method;
mod pack;
mod run_coder;
mod runs;
mod stream;
mod zlib;

use std::io::Write;

pub(super) use bands::write_as;
pub(super) use colors::colors;
pub(super) use header::{begin, header};
pub(super) use method::Effort;
pub(super) use pack::{Packer, PixelFormat};

use super::error::png_error;
use super::options::EncodeOptions;
use crate::error::Result;
use crate::picture::{Color, Picture};

/// A survey of fewer pixels than this is over before a thread has started.
const SURVEY_PIXELS: usize = 1 << 20;
/// The most that all workers may need for a row of patches each, were no two patches alike.
const ROW_BYTES: usize = 512 << 20;

pub(super) fn write(picture: &Picture, options: &EncodeOptions, out: &mut dyn Write) -> Result<()> {
    let mut packers =
        packers(picture, options.workers(picture.canvas.area().pixels().div_ceil(SURVEY_PIXELS)));
    let format = colors::survey(picture, &mut packers)?;
    let effort = if options.optimize { Effort::Most } else { Effort::Usual };
    write_as(picture, &format, &mut packers, effort, options, out)
}

/// A packer for each of the workers, or for fewer if the picture is very wide.
pub(super) fn packers(picture: &Picture, workers: usize) -> Vec<Packer> {
    let first = Packer::new(picture);
    // A patch is held as drawn and as packed, in a buffer that may be twice what it needs.
    let row_bytes = 3 * size_of::<Color>() * first.patches.cols * first.patches.mesh.0.pixels();
    let others = (1..workers.min(ROW_BYTES / row_bytes)).map(|_| Packer::new(picture));
    std::iter::once(first).chain(others).collect()
}

/// A PNG of any pixels, which `pixel` gives by column and row.
pub(crate) fn encode_rgba(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = begin(encoder)?;
    let mut rows = writer.stream_writer().map_err(png_error)?;
    for y in 0..height {
        rows.write_all((0..width).map(|x| pixel(x, y)).collect::<Vec<_>>().as_flattened())?;
    }
    rows.finish().and_then(|()| writer.finish()).map_err(png_error)?;
    Ok(bytes)
}
