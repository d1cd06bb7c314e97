//! Reading a photograph, which has to be drawn first if it is an SVG.

use image::imageops;

use super::mask::Image;
use crate::error::Result;
use crate::maze::Photo;
use crate::picture::{Color, Sprite, decode_image};
use crate::text::Fonts;

/// The most pixels in a photograph: more than most cameras give.
const PHOTO_PIXELS: u64 = 1 << 26;
/// The pixels that are kept along its longer side: several for each room of a poster.
const KEPT_SIDE: u32 = 1200;

impl Photo {
    /// Reads a JPEG, a PNG, a WebP, a GIF, a BMP or an SVG. Clear parts count as white, and an
    /// SVG's text is set in `fonts`.
    ///
    /// # Errors
    /// If the bytes are none of those, or the image has more than 2<sup>26</sup> pixels.
    pub fn from_bytes(bytes: &[u8], fonts: &Fonts) -> Result<Self> {
        let darkness = |color: Color| 255 - color.over(Color::WHITE).luma();
        if image::guess_format(bytes).is_err() {
            let drawn = Image::of_sprite(&Sprite::from_bytes(bytes, fonts)?);
            return Ok(Self::new(drawn.width, drawn.pixels.into_iter().map(darkness).collect()));
        }
        let image = decode_image(bytes, PHOTO_PIXELS)?.into_rgba8();
        let (width, height) = image.dimensions();
        let mut greys = image::GrayImage::from_fn(width, height, |x, y| {
            [darkness(Color::from_rgba(image.get_pixel(x, y).0))].into()
        });
        let shrink = width.max(height).div_ceil(KEPT_SIDE);
        if shrink > 1 {
            greys = imageops::thumbnail(&greys, width.div_ceil(shrink), height.div_ceil(shrink));
        }
        Ok(Self::new(greys.width() as usize, greys.into_raw()))
    }
}
