//! What several test files need.

pub mod golden;

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, RgbaImage};
use mazeink::{AnimationFormat, DisplayParams, Grid, Maze, Recipe, Scene, Still};

/// The formats that need no other program.
pub const OWN_ANIMATIONS: [AnimationFormat; 3] =
    [AnimationFormat::Gif, AnimationFormat::Apng, AnimationFormat::Svg];

pub fn maze(seed: u64, width: usize, height: usize) -> Maze {
    Recipe::new(seed).size(width, height).build().unwrap()
}

/// A board from rows of `#` and `.`, with spaces between the rows.
pub fn board(rows: &str) -> Grid {
    Grid::from_rows(rows.split(' ').map(|row| row.chars().map(|it| it == '#').collect::<Vec<_>>())).unwrap()
}

pub fn pixels(still: &Still) -> RgbaImage {
    RgbaImage::from_raw(still.width(), still.height(), still.to_rgba().unwrap()).unwrap()
}

pub fn draw(scene: impl Into<Scene>, params: &DisplayParams) -> RgbaImage {
    pixels(&mazeink::render(scene, params, None).unwrap())
}

/// The frames of a GIF or an APNG as the `image` crate shows them, each with its milliseconds.
pub fn frames(bytes: &[u8]) -> Vec<(RgbaImage, f64)> {
    let frames = match bytes.starts_with(b"GIF") {
        true => GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames(),
        false => PngDecoder::new(Cursor::new(bytes)).unwrap().apng().unwrap().into_frames(),
    };
    let timed = |frame: image::Frame| {
        let (numerator, denominator) = frame.delay().numer_denom_ms();
        (frame.into_buffer(), f64::from(numerator) / f64::from(denominator))
    };
    frames.map(Result::unwrap).map(timed).collect()
}

/// The smallest box, as left, top, right and bottom, that holds all that is not the corner's colour.
pub fn ink_box(image: &RgbaImage) -> [u32; 4] {
    let inked = image.enumerate_pixels().filter(|(.., pixel)| *pixel != image.get_pixel(0, 0));
    inked.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
    })
}
