//! One pixel a cell, dark for a wall.

use std::fmt::Display;
use std::io::Cursor;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder};
use image::{ImageDecoder, Limits};

use crate::error::{Error, Note, Result};
use crate::grid::{Bits, Grid};
use crate::limits;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The key of the text chunk that tells our own images from enlarged ones.
const UNSCALED: &str = "PixelsPerCell";
const SMALLER: &str = "scale the image down to one pixel a cell";

/// Whether a file starts as PNG, GIF or BMP does.
pub(super) fn is_image(bytes: &[u8]) -> bool {
    // A title may start with BM too, but not go on with a header's length.
    let is_bmp = bytes.starts_with(b"BM") && bytes.get(15..18) == Some(&[0; 3]);
    is_bmp || [PNG, b"GIF87a", b"GIF89a"].iter().any(|magic| bytes.starts_with(magic))
}

/// Pixels sorted into wall and floor.
#[derive(Default)]
struct Pixels {
    walls: Bits,
    invert: bool,
    /// The first that is neither clearly dark nor clearly light.
    unclear: Option<usize>,
    animated: bool,
    unscaled: bool,
}

impl Pixels {
    /// Adds 8-bit grey or RGB pixels, with or without alpha.
    fn extend(&mut self, samples: &[u8], channels: usize) {
        for pixel in samples.chunks_exact(channels) {
            let light = match *pixel {
                [red, green, blue, ..] => {
                    (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8
                }
                _ => pixel[0].into(),
            };
            let opaque = channels % 2 == 1 || pixel[channels - 1] >= 128;
            if opaque && (64..192).contains(&light) {
                self.unclear.get_or_insert(self.walls.len());
            }
            self.walls.push(opaque && (light < 128) != self.invert);
        }
    }

    /// Returns the width.
    fn read_png(&mut self, bytes: &[u8]) -> Result<usize> {
        let mut decoder = png::Decoder::new_with_limits(
            Cursor::new(bytes),
            png::Limits { bytes: limits::FILE_BYTES as usize },
        );
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        decoder.set_ignore_iccp_chunk(true);
        let header = decoder.read_header_info().map_err(damaged)?;
        // The rows of an interlaced image come in seven passes, so it has to be held whole.
        let (interlaced, size) = (header.interlaced, header.size());
        check_size(size, if interlaced { limits::HELD_PIXELS } else { limits::CELLS })?;
        let mut reader = decoder.read_info().map_err(damaged)?;
        let info = reader.info();
        self.unscaled =
            info.uncompressed_latin1_text.iter().any(|it| it.keyword == UNSCALED && it.text == "1");
        self.animated = info.animation_control.is_some_and(|control| control.num_frames > 1);
        let (width, height) = (size.0 as usize, size.1 as usize);
        let channels = reader.output_color_type().0.samples();
        if interlaced {
            let mut samples = limits::buffer(width * height * channels, 0)?;
            reader.next_frame(&mut samples).map_err(damaged)?;
            self.extend(&samples, channels);
        } else {
            let mut samples = limits::buffer(width * channels, 0)?;
            for _ in 0..height {
                reader.read_row(&mut samples).map_err(damaged)?.ok_or_else(|| damaged("rows are missing"))?;
                self.extend(&samples, channels);
            }
        }
        Ok(width)
    }

    /// Returns the width.
    fn read_whole(&mut self, mut decoder: impl ImageDecoder) -> Result<usize> {
        let size = decoder.dimensions();
        check_size(size, limits::HELD_PIXELS)?;
        decoder.set_limits(Limits::default()).map_err(damaged)?;
        let channels = decoder.color_type().channel_count().into();
        let mut samples = limits::buffer(decoder.total_bytes() as usize, 0)?;
        decoder.read_image(&mut samples).map_err(damaged)?;
        self.extend(&samples, channels);
        Ok(size.0 as usize)
    }
}

fn check_size((width, height): (u32, u32), limit: u64) -> Result<()> {
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged("it has no pixels")),
        pixels => limits::at_most(pixels, limit, "pixels", SMALLER),
    }
}

fn damaged(cause: impl Display) -> Error {
    Error::parse(format!("the image cannot be read: {cause}"), "check that it is a whole PNG, GIF or BMP")
}

fn is_animated_gif(bytes: &[u8]) -> bool {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    options.read_info(bytes).is_ok_and(|mut gif| (0..2).all(|_| matches!(gif.read_next_frame(), Ok(Some(_)))))
}

/// `cells` is the size that the user expects, which settles the scale.
pub(super) fn read(
    bytes: &[u8],
    invert: bool,
    cells: Option<(usize, usize)>,
    notes: &mut Vec<Note>,
) -> Result<Grid> {
    let mut pixels = Pixels { invert, ..Pixels::default() };
    let width = match bytes {
        [b'G', b'I', b'F', ..] => {
            let width = pixels.read_whole(GifDecoder::new(Cursor::new(bytes)).map_err(damaged)?)?;
            pixels.animated = is_animated_gif(bytes);
            width
        }
        [b'B', b'M', ..] => pixels.read_whole(BmpDecoder::new(Cursor::new(bytes)).map_err(damaged)?)?,
        _ => pixels.read_png(bytes)?,
    };
    let grid = Grid::from_bits(width, pixels.walls);
    let height = grid.height();
    if pixels.animated {
        notes.push(Note::new("only the first frame was read", "save the frame that you want as a still"));
    }
    notes.extend(pixels.unclear.map(|index| {
        Note::warning(
            format!(
                "some pixels, from {}, are neither dark nor light, and went to the nearer",
                grid.pos(index)
            ),
            "draw walls in black and floor in white",
        )
    }));
    let scale = match cells {
        Some((cols, _)) => {
            width.checked_div(cols).filter(|&it| it > 1 && exact_scale(&grid).is_multiple_of(it))
        }
        None if pixels.unscaled => None,
        // Below three cells a side there is no maze, only a plain picture.
        None => Some(exact_scale(&grid)).filter(|&scale| scale > 1 && width.min(height) / scale >= 3),
    };
    let Some(scale) = scale else { return Ok(grid) };
    notes.push(Note::new(
        format!("the image was read at {scale} pixels a cell, as {}x{} cells", width / scale, height / scale),
        format!("set `cells` to {width}x{height} to keep every pixel"),
    ));
    Grid::from_fn(width / scale, height / scale, |pos| grid.get((pos.row * scale, pos.col * scale)).copied())
}

/// The side of the largest squares that tile the picture, each all wall or all floor.
fn exact_scale(grid: &Grid) -> usize {
    let gcd = |mut a: usize, mut b: usize| {
        while b > 0 {
            (a, b) = (b, a % b);
        }
        a
    };
    let mut scale = gcd(grid.width(), grid.height());
    for pos in grid.positions() {
        if scale == 1 {
            break;
        }
        for (step, place) in [((0, -1), pos.col), ((-1, 0), pos.row)] {
            if grid.is_wall(pos) != grid.is_wall(pos.step(step)) {
                scale = gcd(scale, place);
            }
        }
    }
    scale
}

pub(super) fn write(grid: &Grid) -> Result<Vec<u8>> {
    let stride = grid.width().div_ceil(8);
    let mut samples = limits::buffer(stride * grid.height(), 0_u8)?;
    for pos in grid.positions().filter(|&pos| grid.is_floor(pos)) {
        samples[pos.row * stride + pos.col / 8] |= 0x80 >> (pos.col % 8);
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, grid.width() as u32, grid.height() as u32);
    encoder.set_depth(png::BitDepth::One);
    let encode = || {
        encoder.add_text_chunk(UNSCALED.into(), "1".into())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples)?;
        writer.finish()
    };
    encode().map_err(std::io::Error::from)?;
    Ok(bytes)
}
