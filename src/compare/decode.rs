//! Pictures and animations read back, a frame at a time, to be compared.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::metadata::LoopCount;
use image::{
    AnimationDecoder, DynamicImage, Frame, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage,
};

use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::picture::{Color, Sprite};
use crate::raster::{render_sprite, straighten};

/// Pixels in a picture that is compared. Several copies are held.
pub(super) const PIXELS: u64 = 1 << 26;

/// The frames of a file, and how often they play.
pub(super) struct Decoded<'a> {
    /// Each frame and its length in microseconds. A still is one frame of no length.
    pub frames: Box<dyn Iterator<Item = Result<(RgbaImage, u64)>> + 'a>,
    /// Zero for ever.
    pub plays: u32,
}

pub(super) fn decode(bytes: &[u8]) -> Result<Decoded<'_>> {
    let Ok(format) = image::guess_format(bytes) else { return decode_svg(bytes) };
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(broken)?;
    check_size(decoder.dimensions())?;
    if format == ImageFormat::Gif {
        return Ok(animation(GifDecoder::new(Cursor::new(bytes)).map_err(broken)?, gif_plays(bytes)));
    }
    if format == ImageFormat::Png {
        let png = PngDecoder::new(Cursor::new(bytes)).map_err(broken)?;
        if png.is_apng().map_err(broken)? {
            let apng = png.apng().map_err(broken)?;
            let plays = match apng.loop_count() {
                LoopCount::Infinite => 0,
                LoopCount::Finite(plays) => plays.get(),
            };
            return Ok(animation(apng, plays));
        }
    }
    Ok(still(DynamicImage::from_decoder(decoder).map_err(broken)?.into_rgba8()))
}

fn check_size((width, height): (u32, u32)) -> Result<()> {
    let pixels = u64::from(width) * u64::from(height);
    limits::at_most(pixels, PIXELS, "pixels in a picture to compare", "compare smaller pictures")?;
    limits::afford(12 * pixels)
}

fn still<'a>(image: RgbaImage) -> Decoded<'a> {
    Decoded { frames: Box::new(std::iter::once(Ok((image, 0)))), plays: 1 }
}

fn animation<'a>(decoder: impl AnimationDecoder<'a>, plays: u32) -> Decoded<'a> {
    let timed = |frame: Frame| {
        let (milliseconds, per) = frame.delay().numer_denom_ms();
        (frame.into_buffer(), 1000 * u64::from(milliseconds) / u64::from(per.max(1)))
    };
    Decoded {
        frames: Box::new(decoder.into_frames().map(move |frame| frame.map(timed).map_err(broken))),
        plays,
    }
}

/// `image` takes a GIF with no loop block to play for ever, where browsers play it once.
fn gif_plays(bytes: &[u8]) -> u32 {
    match gif::Decoder::new(bytes).map(|decoder| decoder.repeat()) {
        Ok(gif::Repeat::Finite(repeats)) => u32::from(repeats) + 1,
        _ => 0,
    }
}

fn decode_svg<'a>(bytes: &[u8]) -> Result<Decoded<'a>> {
    let unknown = || {
        Error::parse(
            "this is not a picture that can be compared",
            "use PNG, APNG, GIF, JPEG, WebP, BMP or SVG",
        )
    };
    let sprite = Sprite::as_it_is(bytes)
        .map_err(|error| if error.kind() == ErrorKind::Parse { unknown() } else { error })?;
    let size = sprite.bounds().size();
    check_size((size.x.ceil() as u32, size.y.ceil() as u32))?;
    let pixmap = render_sprite(&sprite, sprite.bounds()).ok_or_else(unknown)?;
    let pixels = straighten(&pixmap).into_iter().flat_map(Color::to_rgba).collect();
    RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixels).map(still).ok_or_else(unknown)
}

fn broken(error: ImageError) -> Error {
    Error::parse(format!("the picture cannot be decoded: {error}"), "check that the file is whole")
}
