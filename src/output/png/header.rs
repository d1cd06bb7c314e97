//! All that comes before the pixels, in a still and in an animation.

use std::io::Write;

use super::pack::PixelFormat;
use crate::error::Result;
use crate::output::error::png_error;
use crate::output::signature;
use crate::picture::Canvas;

/// An encoder that knows the size, the pixel format and the resolution.
pub(crate) fn header<W: Write>(canvas: &Canvas, format: &PixelFormat, out: W) -> png::Encoder<'static, W> {
    let mut encoder = png::Encoder::new(out, canvas.width, canvas.height);
    match format {
        PixelFormat::Indexed { colors, .. } => {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_depth(png::BitDepth::from_u8(format.bits() as u8).unwrap_or(png::BitDepth::Eight));
            encoder.set_palette(colors.iter().flat_map(|color| color.to_rgb()).collect::<Vec<_>>());
            let alphas: Vec<u8> =
                colors.iter().map(|color| color.alpha()).take_while(|&alpha| alpha < 255).collect();
            if !alphas.is_empty() {
                encoder.set_trns(alphas);
            }
        }
        PixelFormat::Rgb => encoder.set_color(png::ColorType::Rgb),
        PixelFormat::Rgba => encoder.set_color(png::ColorType::Rgba),
    }
    encoder.set_pixel_dims(canvas.dpi.map(|dpi| {
        let per_metre = (dpi / 0.0254).round() as u32;
        png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }
    }));
    encoder
}

/// Writes the header, and our signature.
pub(crate) fn begin<W: Write>(encoder: png::Encoder<'static, W>) -> Result<png::Writer<W>> {
    let mut writer = encoder.write_header().map_err(png_error)?;
    writer.write_chunk(png::chunk::ChunkType(signature::PNG_CHUNK), &[]).map_err(png_error)?;
    Ok(writer)
}
