//! Pictures and animations read back, a frame at a time, to be compared.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::metadata::LoopCount;
use image::{
    AnimationDecoder, DynamicImage, Frame, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage,
};

use super::svg::Svg;
use crate::error::{Error, Result};
use crate::limits;

/// Pixels in a picture that is compared. Several copies are held.
pub(super) const PIXELS: u64 = 1 << 26;

/// The frames of a file, and how often they play.
pub(super) struct Decoded<'a> {
    /// Each frame and its length in microseconds. A still is one frame of no length.
    pub frames: Box<dyn Iterator<Item = Result<(RgbaImage, u64)>> + 'a>,
    /// Zero for ever.
    pub plays: u32,
    /// The width and height in millimetres, of an SVG that gives them.
    pub paper: Option<[f64; 2]>,
}

pub(super) fn decode(bytes: &[u8]) -> Result<Decoded<'_>> {
    let Ok(format) = image::guess_format(bytes) else {
        let svg = Svg::parse(bytes)?;
        check_size(svg.size())?;
        return Ok(Decoded { paper: svg.paper, ..still(svg.draw()?) });
    };
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(broken)?;
    check_size(decoder.dimensions())?;
    if format == ImageFormat::Gif {
        return Ok(animation(gif_plays(bytes), GifDecoder::new(Cursor::new(bytes)).map_err(broken)?));
    }
    if format == ImageFormat::Png {
        let png = PngDecoder::new(Cursor::new(bytes)).map_err(broken)?;
        if png.is_apng().map_err(broken)? {
            let apng = png.apng().map_err(broken)?;
            return Ok(animation(plays(&apng), apng));
        }
    }
    if format == ImageFormat::WebP {
        let webp = WebPDecoder::new(Cursor::new(bytes)).map_err(broken)?;
        if webp.has_animation() {
            return Ok(animation(plays(&webp), webp));
        }
    }
    Ok(still(DynamicImage::from_decoder(decoder).map_err(broken)?.into_rgba8()))
}

fn check_size((width, height): (u32, u32)) -> Result<()> {
    let pixels = u64::from(width) * u64::from(height);
    limits::at_most(pixels, PIXELS, "pixels in a picture to compare", "compare smaller pictures")?;
    // The decoders abort if they cannot allocate.
    limits::afford(12 * pixels)
}

fn still<'a>(image: RgbaImage) -> Decoded<'a> {
    Decoded { frames: Box::new(std::iter::once(Ok((image, 0)))), plays: 1, paper: None }
}

fn animation<'a>(plays: u32, decoder: impl AnimationDecoder<'a>) -> Decoded<'a> {
    let timed = |frame: Frame| {
        let (milliseconds, per) = frame.delay().numer_denom_ms();
        (frame.into_buffer(), 1000 * u64::from(milliseconds) / u64::from(per.max(1)))
    };
    let frames = decoder.into_frames().map(move |frame| frame.map(timed).map_err(broken));
    Decoded { frames: Box::new(frames), plays, paper: None }
}

fn plays<'a>(decoder: &impl AnimationDecoder<'a>) -> u32 {
    match decoder.loop_count() {
        LoopCount::Infinite => 0,
        LoopCount::Finite(plays) => plays.get(),
    }
}

/// `image` takes a GIF with no loop block to play for ever, where browsers play it once.
fn gif_plays(bytes: &[u8]) -> u32 {
    match gif::Decoder::new(bytes).map(|decoder| decoder.repeat()) {
        Ok(gif::Repeat::Finite(repeats)) => u32::from(repeats) + 1,
        _ => 0,
    }
}

fn broken(error: ImageError) -> Error {
    Error::parse(format!("the picture cannot be decoded: {error}"), "check that the file is whole")
}
