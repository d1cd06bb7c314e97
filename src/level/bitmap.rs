//! Tiles that are made of pixels.

use std::fmt::{self, Write};
use std::io::Cursor;
use std::sync::{Mutex, PoisonError};

use image::{ImageFormat, ImageReader, Rgba, RgbaImage};
use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::limits;
use crate::picture::{Point, Sprite};
use crate::text::Fonts;

/// Pixels in a sheet of tiles: 8192 by 4096, or 128 MiB when decoded.
const SHEET_PIXELS: u64 = 1 << 25;

/// A tile's pixels. Enlarged they stay sharp, and reduced they are averaged.
pub(crate) struct Bitmap {
    pixels: RgbaImage,
    /// The sprite for each size that was asked for, so that a batch makes it once.
    sprites: Mutex<FxHashMap<(u32, u32), Sprite>>,
}

impl Bitmap {
    pub(crate) fn new(pixels: RgbaImage) -> Self {
        Self { pixels, sprites: Mutex::default() }
    }

    /// In pixels.
    pub(crate) fn size(&self) -> Point {
        Point::new(self.pixels.width() as f32, self.pixels.height() as f32)
    }

    /// A new bitmap, each of whose pixels is taken from where `source` says. Places are shares of
    /// a bitmap's width and height, and whatever lies outside is transparent.
    #[cfg(feature = "tmx")]
    pub(crate) fn warped(&self, (width, height): (u32, u32), source: impl Fn(Point) -> Point) -> Self {
        let own = self.size();
        Self::new(RgbaImage::from_fn(width, height, |x, y| {
            let from = source(Point::new((x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32));
            let pixel = self.pixels.get_pixel_checked((from.x * own.x) as u32, (from.y * own.y) as u32);
            pixel.copied().filter(|_| from.x >= 0.0 && from.y >= 0.0).unwrap_or(Rgba([0; 4]))
        }))
    }

    /// A sprite to draw at so many pixels.
    pub(crate) fn sprite(&self, width: f32, height: f32) -> Result<Sprite> {
        let at_most = |wanted: f32, own: u32| (wanted.round() as u32).clamp(1, own);
        let size = (at_most(width, self.pixels.width()), at_most(height, self.pixels.height()));
        let mut sprites = self.sprites.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sprite) = sprites.get(&size) {
            return Ok(sprite.clone());
        }
        let sprite = sharp_sprite(&reduced(&self.pixels, size))?;
        sprites.insert(size, sprite.clone());
        Ok(sprite)
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bitmap {:?}", self.pixels.dimensions())
    }
}

/// Decodes a sheet of tiles, or a single one.
pub(crate) fn decode_sheet(bytes: &[u8]) -> Result<RgbaImage> {
    let broken = |error| Error::parse(format!("the image cannot be read: {error}"), "save it as PNG");
    let reader = || ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let (width, height) = reader()?.into_dimensions().map_err(broken)?;
    let pixels = u64::from(width) * u64::from(height);
    limits::at_most(pixels, SHEET_PIXELS, "pixels in a sheet of tiles", "use a smaller image")?;
    if pixels == 0 {
        return Err(Error::parse("the image has no pixels", "save it again as PNG"));
    }
    Ok(reader()?.decode().map_err(broken)?.into_rgba8())
}

/// Each pixel is the mean of those under it, weighted by alpha so that hidden colours do not bleed.
fn reduced(image: &RgbaImage, (width, height): (u32, u32)) -> RgbaImage {
    let span = |at: u32, to: u32, from: u32| {
        let edge = |at: u32| (u64::from(at) * u64::from(from) / u64::from(to)) as u32;
        edge(at)..edge(at + 1)
    };
    RgbaImage::from_fn(width, height, |x, y| {
        let (mut sums, mut count) = ([0_u64; 4], 0);
        for row in span(y, height, image.height()) {
            for col in span(x, width, image.width()) {
                let [red, green, blue, alpha] = image.get_pixel(col, row).0.map(u64::from);
                let weighted = [red * alpha, green * alpha, blue * alpha, alpha];
                sums = std::array::from_fn(|channel| sums[channel] + weighted[channel]);
                count += 1;
            }
        }
        let mean = |sum: u64, weight: u64| ((sum + weight / 2) / weight.max(1)) as u8;
        Rgba([mean(sums[0], sums[3]), mean(sums[1], sums[3]), mean(sums[2], sums[3]), mean(sums[3], count)])
    })
}

/// A sprite that is scaled without smoothing.
fn sharp_sprite(image: &RgbaImage) -> Result<Sprite> {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png).map_err(std::io::Error::other)?;
    let mut url = String::from("data:image/png,");
    png.get_ref().iter().try_for_each(|byte| write!(url, "%{byte:02x}")).map_err(std::io::Error::other)?;
    let size = format!(r#"width="{}" height="{}""#, image.width(), image.height());
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} image-rendering="optimizeSpeed" href="{url}"/></svg>"#
    );
    Sprite::from_bytes(svg.as_bytes(), &Fonts::new())
}
