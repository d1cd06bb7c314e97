//! The formats that the `image` crate writes, from a picture held whole.

use std::io::Write;

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageError};

use super::refused;
use crate::picture::{Color, Picture};
use crate::raster::Film;
use crate::{Error, Result, limits};

/// Lower qualities ring around sharp black lines.
const JPEG_QUALITY: u8 = 92;

pub(crate) fn to_rgba(picture: &Picture) -> Result<Vec<u8>> {
    picture.canvas.check(limits::SIDE, limits::HELD_PIXELS, "a picture held in memory")?;
    Ok(Film::new(picture)?.pixels.into_iter().map(Color::to_rgba).collect::<Vec<_>>().into_flattened())
}

pub(super) fn write_jpeg(picture: &Picture, out: &mut dyn Write) -> Result<()> {
    let canvas = picture.canvas;
    // The most that libjpeg reads.
    canvas.check(65_500, limits::HELD_PIXELS, "a JPEG")?;
    let mut pixels = to_rgba(picture)?;
    for index in 0..canvas.area().pixels() {
        let color = Color::from_rgba(std::array::from_fn(|channel| pixels[4 * index + channel]));
        pixels[3 * index..][..3].copy_from_slice(&color.over(canvas.matte).to_rgba()[..3]);
    }
    pixels.truncate(3 * canvas.area().pixels());
    let mut encoder = JpegEncoder::new_with_quality(out, JPEG_QUALITY);
    if let Some(dpi) = canvas.dpi {
        encoder.set_pixel_density(PixelDensity::dpi(dpi.round() as u16));
    }
    encoder.write_image(&pixels, canvas.width, canvas.height, ExtendedColorType::Rgb8).map_err(failed)
}

pub(super) fn write_webp(picture: &Picture, out: &mut dyn Write) -> Result<()> {
    let canvas = picture.canvas;
    canvas.check(16_383, limits::HELD_PIXELS, "a WebP")?;
    let encoder = WebPEncoder::new_lossless(out);
    encoder
        .write_image(&to_rgba(picture)?, canvas.width, canvas.height, ExtendedColorType::Rgba8)
        .map_err(failed)
}

pub(super) fn failed(error: ImageError) -> Error {
    match error {
        ImageError::IoError(error) => error.into(),
        other => refused(other),
    }
}
