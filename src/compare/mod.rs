//! Whether two files show the same, whatever their bytes.

mod decode;

use std::fmt;

use image::codecs::png::PngEncoder;
use image::{Rgba, RgbaImage, imageops};

use crate::error::Result;
use crate::limits;
use crate::output::image_error;
use crate::picture::Color;
use decode::decode;

/// What [`compare`] found. It displays as one line.
#[derive(Clone, Debug)]
pub struct Comparison {
    difference: Option<String>,
    /// The first frames that differ.
    frames: Option<[RgbaImage; 2]>,
    tolerance: u8,
}

/// Frames may change this many microseconds apart: formats round time differently.
const TIME_SLACK: u64 = 1000;

/// Compares two pictures or animations by their pixels, timing and number of plays.
///
/// Each is the content of a PNG, APNG, GIF, JPEG, WebP, BMP or SVG file; PDFs are compared by their
/// bytes. A channel may be off by `tolerance`. Two frames that show the same count as one long one.
///
/// ```
/// use mazeink::{DisplayParams, Recipe, StillFormat};
///
/// let still = mazeink::render(Recipe::new(1).build()?, &DisplayParams::default(), None)?;
/// let (png, webp) = (still.to_png()?, still.encode(StillFormat::Webp)?);
/// assert!(mazeink::compare(&png, &webp, 0)?.is_same());
/// # Ok::<(), mazeink::Error>(())
/// ```
///
/// # Errors
/// If one cannot be decoded, or has more than 2<sup>26</sup> pixels.
pub fn compare(expected: &[u8], actual: &[u8], tolerance: u8) -> Result<Comparison> {
    let found = |difference: Option<String>, frames| Ok(Comparison { difference, frames, tolerance });
    if [expected, actual].iter().all(|bytes| bytes.starts_with(b"%PDF")) {
        return found((expected != actual).then(|| "the PDFs differ in their bytes".into()), None);
    }
    let mut sides = [decode(expected)?, decode(actual)?];
    // Both play side by side: each frame is held until the time when it ends.
    let mut shown = [RgbaImage::default(), RgbaImage::default()];
    let (mut ends, mut due) = ([0_u64; 2], [true; 2]);
    loop {
        let now = ends[0].min(ends[1]);
        let mut over = false;
        for side in (0..2).filter(|&side| due[side]) {
            match sides[side].frames.next().transpose()? {
                Some((image, length)) => (shown[side], ends[side]) = (image, ends[side] + length),
                None => over = true,
            }
        }
        if over {
            break;
        }
        if let Some(what) = pixel_difference(&shown, tolerance) {
            let when = if ends == [0, 0] { String::new() } else { format!(" at {} s", seconds(now)) };
            return found(Some(what + &when), Some(shown));
        }
        due = [ends[0] <= ends[1] + TIME_SLACK, ends[1] <= ends[0] + TIME_SLACK];
    }
    for (side, end) in sides.iter_mut().zip(&mut ends) {
        side.frames.try_for_each(|frame| frame.map(|(_, length)| *end += length))?;
    }
    let plays = sides.map(|side| match side.plays {
        0 => "for ever".into(),
        1 => "once".into(),
        plays => format!("{plays} times"),
    });
    let timing = (ends[0].abs_diff(ends[1]) > TIME_SLACK)
        .then(|| format!("one lasts {} s, the other {} s", seconds(ends[0]), seconds(ends[1])));
    found(
        timing.or((plays[0] != plays[1]).then(|| format!("one plays {}, the other {}", plays[0], plays[1]))),
        Some(shown),
    )
}

fn seconds(microseconds: u64) -> f64 {
    ((microseconds + 500) / 1000) as f64 / 1000.0
}

/// The colour under a fully transparent pixel does not count.
fn gap(a: &Rgba<u8>, b: &Rgba<u8>) -> u8 {
    let channels = if a[3] == 0 || b[3] == 0 { 3..4 } else { 0..4 };
    channels.map(|channel| a[channel].abs_diff(b[channel])).max().unwrap_or(0)
}

fn pixel_difference([a, b]: &[RgbaImage; 2], tolerance: u8) -> Option<String> {
    if a.dimensions() != b.dimensions() {
        return Some(format!("one is {}x{}, the other {}x{}", a.width(), a.height(), b.width(), b.height()));
    }
    if a.as_raw() == b.as_raw() {
        return None;
    }
    let gaps = a.pixels().zip(b.pixels()).map(|(a, b)| gap(a, b)).filter(|&gap| gap > tolerance);
    let (count, worst) = gaps.fold((0, 0), |(count, worst), gap| (count + 1, gap.max(worst)));
    (count > 0).then(|| format!("{count} pixels differ by up to {worst}"))
}

impl Comparison {
    /// Whether nothing differs.
    pub fn is_same(&self) -> bool {
        self.difference.is_none()
    }

    /// A PNG of three panels: expected, the differing pixels in red, and actual. For animations it
    /// shows the first frames that differ, or else the last. PDFs have none.
    ///
    /// # Errors
    /// If a panel that holds either picture would have more than 2<sup>26</sup> pixels.
    pub fn to_png(&self) -> Result<Option<Vec<u8>>> {
        let Some([a, b]) = &self.frames else { return Ok(None) };
        let (width, height) = (a.width().max(b.width()), a.height().max(b.height()));
        let pixels = u64::from(width) * u64::from(height);
        limits::at_most(
            pixels,
            decode::PIXELS,
            "pixels in a panel of the difference",
            "compare pictures of one size",
        )?;
        limits::afford(20 * pixels)?;
        let middle = RgbaImage::from_fn(width, height, |x, y| {
            match (a.get_pixel_checked(x, y), b.get_pixel_checked(x, y)) {
                (Some(a), Some(b)) if gap(a, b) <= self.tolerance => {
                    let pale = 191 + Color::from_rgba(a.0).over(Color::WHITE).luma() / 4;
                    Rgba([pale, pale, pale, 255])
                }
                _ => Rgba([255, 0, 0, 255]),
            }
        });
        let pitch = width + 8;
        let mut strip = RgbaImage::new(2 * pitch + width, height);
        for (panel, place) in [a, &middle, b].into_iter().zip(0..) {
            imageops::replace(&mut strip, panel, place * i64::from(pitch), 0);
        }
        let mut png = Vec::new();
        strip.write_with_encoder(PngEncoder::new(&mut png)).map_err(image_error)?;
        Ok(Some(png))
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.difference.as_deref().unwrap_or("the same"))
    }
}
