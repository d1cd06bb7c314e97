//! Decoding an image into rows of tones.

use std::fmt::Display;
use std::io::Cursor;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, jpeg::JpegDecoder, webp::WebPDecoder};
use image::{ImageDecoder, ImageResult, Limits};

use crate::error::{Error, Result};
use crate::limits;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The key of the text chunk that tells our own images from enlarged ones.
pub(super) const UNSCALED: &str = "PixelsPerCell";
/// Pixels in a picture that is searched for walls: a sheet of A4 at 600 dpi, and a little more.
pub(super) const PICTURE_PIXELS: u64 = 40 << 20;

/// Whether a file starts as PNG, GIF, BMP, JPEG or WebP does.
pub(crate) fn is_image(bytes: &[u8]) -> bool {
    // A title may start with BM too, but not go on with a header's length.
    let is_bmp = bytes.starts_with(b"BM") && bytes.get(15..18) == Some(&[0; 3]);
    is_bmp || is_photo(bytes) || [PNG, b"GIF87a", b"GIF89a"].iter().any(|magic| bytes.starts_with(magic))
}

/// Whether a file is JPEG or WebP, in which nobody keeps one pixel a cell.
pub(super) fn is_photo(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xff\xd8\xff") || (bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP"))
}

/// What matters of a pixel's colour.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tone {
    pub light: u8,
    /// How far it is from grey.
    pub chroma: u8,
}

/// The tone and the alpha of an 8-bit grey or RGB pixel, with or without alpha.
#[inline]
pub(super) fn tone(pixel: &[u8]) -> (Tone, u8) {
    let tone = match *pixel {
        [red, green, blue, ..] => Tone {
            light: ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8,
            chroma: red.max(green).max(blue) - red.min(green).min(blue),
        },
        _ => Tone { light: pixel[0], chroma: 0 },
    };
    (tone, if pixel.len() % 2 == 1 { 255 } else { pixel[pixel.len() - 1] })
}

/// What an image says of itself.
#[derive(Default)]
pub(super) struct ImageInfo {
    pub width: usize,
    pub animated: bool,
    /// Whether it is marked as having one pixel a cell.
    pub unscaled: bool,
}

/// Hands over an image's samples in reading order, some rows at a time, with the channels of a pixel.
pub(super) fn decode(bytes: &[u8], visit: impl FnMut(&[u8], usize)) -> Result<ImageInfo> {
    let cursor = Cursor::new(bytes);
    match bytes {
        [b'G', b'I', b'F', ..] => {
            let info = decode_whole(GifDecoder::new(cursor), limits::HELD_PIXELS, visit)?;
            Ok(ImageInfo { animated: is_animated_gif(bytes), ..info })
        }
        [b'B', b'M', ..] => decode_whole(BmpDecoder::new(cursor), limits::HELD_PIXELS, visit),
        // These two decoders hold a second copy of their own.
        [0xff, ..] => decode_whole(JpegDecoder::new(cursor), PICTURE_PIXELS, visit),
        [b'R', ..] => decode_whole(WebPDecoder::new(cursor), PICTURE_PIXELS, visit),
        _ => decode_png(bytes, visit),
    }
}

fn decode_png(bytes: &[u8], mut visit: impl FnMut(&[u8], usize)) -> Result<ImageInfo> {
    let mut decoder =
        png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: limits::FILE_BYTES as usize });
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    // The rows of an interlaced image come in seven passes, so it has to be held whole.
    let (interlaced, size) = (header.interlaced, header.size());
    check_size(size, if interlaced { limits::HELD_PIXELS } else { limits::CELLS })?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let info = reader.info();
    let unscaled =
        info.uncompressed_latin1_text.iter().any(|chunk| chunk.keyword == UNSCALED && chunk.text == "1");
    let animated = info.animation_control.is_some_and(|control| control.num_frames > 1);
    let (width, height) = (size.0 as usize, size.1 as usize);
    let channels = reader.output_color_type().0.samples();
    if interlaced {
        let mut samples = limits::buffer(width * height * channels, 0)?;
        reader.next_frame(&mut samples).map_err(damaged)?;
        visit(&samples, channels);
    } else {
        let mut samples = limits::buffer(width * channels, 0)?;
        for _ in 0..height {
            reader.read_row(&mut samples).map_err(damaged)?.ok_or_else(|| damaged("rows are missing"))?;
            visit(&samples, channels);
        }
    }
    Ok(ImageInfo { width, animated, unscaled })
}

fn decode_whole(
    decoder: ImageResult<impl ImageDecoder>,
    limit: u64,
    mut visit: impl FnMut(&[u8], usize),
) -> Result<ImageInfo> {
    let mut decoder = decoder.map_err(damaged)?;
    let size = decoder.dimensions();
    check_size(size, limit)?;
    decoder.set_limits(Limits::default()).map_err(damaged)?;
    let channels = decoder.color_type().channel_count().into();
    let mut samples = limits::buffer(decoder.total_bytes() as usize, 0)?;
    decoder.read_image(&mut samples).map_err(damaged)?;
    visit(&samples, channels);
    Ok(ImageInfo { width: size.0 as usize, ..ImageInfo::default() })
}

fn check_size((width, height): (u32, u32), limit: u64) -> Result<()> {
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged("it has no pixels")),
        pixels => limits::at_most(pixels, limit, "pixels", "scale the image down"),
    }
}

fn damaged(cause: impl Display) -> Error {
    let hint = "check that it is a whole PNG, JPEG, WebP, GIF or BMP";
    Error::parse(format!("the image cannot be read: {cause}"), hint)
}

fn is_animated_gif(bytes: &[u8]) -> bool {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    options.read_info(bytes).is_ok_and(|mut gif| (0..2).all(|_| matches!(gif.read_next_frame(), Ok(Some(_)))))
}
