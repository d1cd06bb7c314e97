//! JPEG and WebP, which the `image` crate writes from a buffer of all the pixels.

use std::io::Write;

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::error::{encoder_error, image_error};
use super::signature;
use crate::error::Result;
use crate::limits;
use crate::picture::{Color, Picture};
use crate::raster::PatchCache;

/// Lower qualities ring around sharp black lines.
const JPEG_QUALITY: u8 = 92;

/// Four bytes a pixel, row by row, with straight alpha.
pub(crate) fn to_rgba(picture: &Picture) -> Result<Vec<u8>> {
    picture.canvas.check(limits::SIDE, limits::HELD_PIXELS, "a picture held in memory")?;
    let (canvas, mut patches) = (picture.canvas.area(), PatchCache::new(picture));
    let mut pixels = limits::buffer(canvas.pixels(), [0; 4])?;
    for row in 0..patches.rows {
        patches.load(picture, row, 0..patches.cols);
        for (col, &id) in patches.ids.iter().enumerate() {
            for (to, colors) in patches.on_canvas(canvas, row, col, patches.pixels(id)).1 {
                pixels[to].iter_mut().zip(colors).for_each(|(pixel, color)| *pixel = color.to_rgba());
            }
        }
    }
    Ok(pixels.into_flattened())
}

pub(super) fn write_jpeg(picture: &Picture, out: &mut dyn Write) -> Result<()> {
    let canvas = picture.canvas;
    let mut pixels = to_rgba(picture)?;
    for index in 0..canvas.area().pixels() {
        let color = Color::from_rgba(std::array::from_fn(|channel| pixels[4 * index + channel]));
        pixels[3 * index..][..3].copy_from_slice(&color.over(canvas.matte).to_rgb());
    }
    pixels.truncate(3 * canvas.area().pixels());
    let mut encoder = JpegEncoder::new_with_quality(out, JPEG_QUALITY);
    encoder.set_exif_metadata(signature::EXIF.into()).map_err(encoder_error)?;
    if let Some(dpi) = canvas.dpi {
        encoder.set_pixel_density(PixelDensity::dpi(dpi.round() as u16));
    }
    encoder.write_image(&pixels, canvas.width, canvas.height, ExtendedColorType::Rgb8).map_err(image_error)
}

pub(super) fn write_webp(picture: &Picture, out: &mut dyn Write) -> Result<()> {
    let canvas = picture.canvas;
    let mut encoder = WebPEncoder::new_lossless(out);
    encoder.set_exif_metadata(signature::EXIF.into()).map_err(encoder_error)?;
    let pixels = to_rgba(picture)?;
    encoder.write_image(&pixels, canvas.width, canvas.height, ExtendedColorType::Rgba8).map_err(image_error)
}
