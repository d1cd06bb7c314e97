//! Whether two files show the same, whatever their bytes.

mod decode;
mod svg;

use std::fmt;

use decode::decode;
use image::{Rgba, RgbaImage};

use crate::error::{ErrorKind, Result};
use crate::limits;
use crate::output::{Naming, encode_rgba, is_video, set_naming, video_checksum};
use crate::picture::{Area, Color};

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
/// Each is the content of a PNG, APNG, GIF, JPEG, WebP, BMP or SVG file. A channel may be off by
/// `tolerance`. Two frames that show the same count as one long one.
///
/// An SVG is judged by what it shows. What cannot be drawn here is judged by its bytes, and the
/// result says so: a PDF, the motion of an animated SVG, and two SVGs that are too large. Their line
/// ends, and the mark that [`is_marked`](crate::is_marked) looks for, never count. Two of our videos
/// are judged by the checksum of the frames that went into each, whichever ffmpeg made it.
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
    let files = [expected, actual];
    let both_start_with = |start: &[u8]| files.iter().all(|file| file.starts_with(start));
    let undrawn = |differs: bool, why: &str| {
        Ok(Comparison { difference: differs.then(|| why.into()), frames: None, tolerance })
    };
    if both_start_with(b"%PDF") {
        let mut plain = files.map(<[u8]>::to_vec);
        plain.iter_mut().for_each(|file| set_naming(file, Naming::Plain));
        let why = "the PDFs differ in their bytes, and a PDF cannot be judged by what it shows";
        return undrawn(plain[0] != plain[1], why);
    }
    if files.into_iter().all(is_video) {
        return match files.map(video_checksum) {
            [Some(a), Some(b)] => undrawn(a != b, "the videos were made from different frames"),
            _ => undrawn(expected != actual, "the videos differ in their bytes, and one is not mazeink's"),
        };
    }
    let same_text = svg::same_text(expected, actual);
    match compare_frames(files, tolerance) {
        Err(error) if error.kind() == ErrorKind::TooLarge && both_start_with(b"<svg") => {
            undrawn(!same_text, "the SVGs differ in their text, and are too large to be drawn")
        }
        Ok(drawn) if drawn.is_same() && !same_text && files.into_iter().any(svg::is_animated) => {
            let why =
                "the files differ in their text, and of an animated SVG only the last frame can be judged";
            Ok(Comparison { difference: Some(why.into()), ..drawn })
        }
        other => other,
    }
}

fn compare_frames([expected, actual]: [&[u8]; 2], tolerance: u8) -> Result<Comparison> {
    let found = |difference, frames| Ok(Comparison { difference, frames: Some(frames), tolerance });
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
            return found(Some(what + &when), shown);
        }
        due = [ends[0] <= ends[1] + TIME_SLACK, ends[1] <= ends[0] + TIME_SLACK];
    }
    for (side, end) in sides.iter_mut().zip(&mut ends) {
        side.frames.try_for_each(|frame| frame.map(|(_, length)| *end += length))?;
    }
    let papers = sides[0].paper.zip(sides[1].paper).filter(|(a, b)| a != b);
    let paper = papers.map(|(a, b)| format!("one is {}x{} mm, the other {}x{} mm", a[0], a[1], b[0], b[1]));
    let plays = sides.map(|side| match side.plays {
        0 => "for ever".into(),
        1 => "once".into(),
        plays => format!("{plays} times"),
    });
    let timing = (ends[0].abs_diff(ends[1]) > TIME_SLACK)
        .then(|| format!("one lasts {} s, the other {} s", seconds(ends[0]), seconds(ends[1])));
    let repeats = (plays[0] != plays[1]).then(|| format!("one plays {}, the other {}", plays[0], plays[1]));
    found(paper.or(timing).or(repeats), shown)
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
    let (mut count, mut worst, mut area) = (0, 0, None::<Area>);
    for ((x, y, a), b) in a.enumerate_pixels().zip(b.pixels()).filter(|((.., a), b)| gap(a, b) > tolerance) {
        let pixel = Area { x: x as i32, y: y as i32, width: 1, height: 1 };
        (count, worst, area) = (count + 1, gap(a, b).max(worst), Some(pixel.union(area.unwrap_or(pixel))));
    }
    area.map(|area| {
        let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
        let subject = if count == 1 { "pixel differs" } else { "pixels differ" };
        format!("{count} {subject} by up to {worst} in x {left}..{right}, y {top}..{bottom}")
    })
}

impl Comparison {
    /// Whether nothing differs.
    pub fn is_same(&self) -> bool {
        self.difference.is_none()
    }

    /// A PNG of three panels: expected, the differing pixels in red, and actual. For animations it
    /// shows the first frames that differ, or else the last. PDFs and very large SVGs have none.
    ///
    /// # Errors
    /// If a panel that holds either picture would have more than 2<sup>26</sup> pixels.
    pub fn to_png(&self) -> Result<Option<Vec<u8>>> {
        const GAP: u32 = 8;
        let Some((width, height)) = self.panel_size()? else { return Ok(None) };
        let pitch = width + GAP;
        let pixel = |x, y| if x % pitch < width { self.panel_pixel(x / pitch, x % pitch, y) } else { [0; 4] };
        encode_rgba(2 * pitch + width, height, pixel).map(Some)
    }

    /// The three panels of [`to_png`](Self::to_png), each as a PNG of its own.
    ///
    /// # Errors
    /// As `to_png`.
    pub fn panels(&self) -> Result<Option<[Vec<u8>; 3]>> {
        let Some((width, height)) = self.panel_size()? else { return Ok(None) };
        let panel = |panel| encode_rgba(width, height, |x, y| self.panel_pixel(panel, x, y));
        Ok(Some([panel(0)?, panel(1)?, panel(2)?]))
    }

    fn panel_size(&self) -> Result<Option<(u32, u32)>> {
        let Some([a, b]) = &self.frames else { return Ok(None) };
        let (width, height) = (a.width().max(b.width()), a.height().max(b.height()));
        let (pixels, hint) = (u64::from(width) * u64::from(height), "compare pictures of one size");
        limits::at_most(pixels, decode::PIXELS, "pixels in a panel of the difference", hint)?;
        Ok(Some((width, height)))
    }

    /// Panel 0 is what was expected, 1 the difference, and 2 what there is.
    fn panel_pixel(&self, panel: u32, x: u32, y: u32) -> [u8; 4] {
        let pixel = |side: usize| self.frames.as_ref()?[side].get_pixel_checked(x, y);
        match (panel, pixel(0), pixel(1)) {
            (0, pixel, _) | (2, _, pixel) => pixel.map_or([0; 4], |pixel| pixel.0),
            (_, Some(a), Some(b)) if gap(a, b) <= self.tolerance => {
                let pale = 191 + Color::from_rgba(a.0).over(Color::WHITE).luma() / 4;
                [pale, pale, pale, 255]
            }
            _ => [255, 0, 0, 255],
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.difference.as_deref().unwrap_or("the same"))
    }
}
