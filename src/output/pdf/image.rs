//! A sprite that PDF cannot draw as vectors, as an image.

use std::sync::Arc;

use krilla::geom::{Size, Transform};
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use krilla::surface::Surface;

use super::ink::{Inking, clipped};
use crate::picture::{Color, Ink, Path, Piece, Rect, Sprite, joined};
use crate::raster::{render_sprite, straighten};

/// The longer side of an image has a pixel for each of the canvas's, within these bounds.
const LEAST_SIDE: f32 = 512.0;
const MOST_SIDE: f32 = 4096.0;

/// A sprite's pixels, ready to embed.
pub(super) struct SpriteImage {
    image: Image,
    /// On a flattened page, the pixels that are not fully transparent. It stands in for the alpha.
    clip: Option<Path>,
}

/// The channels of an image, as krilla takes them.
#[derive(Clone, Hash)]
struct Channels {
    size: (u32, u32),
    is_grey: bool,
    color: Arc<[u8]>,
    alpha: Option<Arc<[u8]>>,
}

impl SpriteImage {
    /// The width and height of the image for a sprite that is stretched to `rect`.
    pub(super) fn size(rect: Rect) -> (u32, u32) {
        let side = rect.size().x.max(rect.size().y);
        let size = rect.size() * (side.clamp(LEAST_SIDE, MOST_SIDE) / side);
        (size.x.ceil() as u32, size.y.ceil() as u32)
    }

    pub(super) fn new(sprite: &Sprite, size: (u32, u32), inking: Inking) -> Option<Self> {
        let drawn = straighten(&render_sprite(sprite, Rect::new(0.0, 0.0, size.0 as f32, size.1 as f32))?);
        let pixels = || drawn.iter().map(|&color| inking.color(color).to_rgba());
        let is_grey = inking.ink == Ink::Black;
        let channels = Channels {
            size,
            is_grey,
            color: pixels().flat_map(|pixel| pixel.into_iter().take(if is_grey { 1 } else { 3 })).collect(),
            alpha: pixels().any(|pixel| pixel[3] < 255).then(|| pixels().map(|pixel| pixel[3]).collect()),
        };
        let clip = inking.flatten.then(|| inked_part(&drawn, size.0));
        Some(Self { image: Image::from_custom(channels, false).ok()?, clip })
    }

    pub(super) fn draw(&self, surface: &mut Surface, rect: Rect) {
        let (width, height) = (self.image.size().0 as f32, self.image.size().1 as f32);
        let Some(size) = Size::from_wh(width, height) else { return };
        let (across, down) = (rect.size().x / width, rect.size().y / height);
        surface.push_transform(&Transform::from_row(across, 0.0, 0.0, down, rect.min.x, rect.min.y));
        clipped(surface, self.clip.clone(), |surface| surface.draw_image(self.image.clone(), size));
        surface.pop();
    }
}

/// The rectangles that cover the pixels that show.
fn inked_part(pixels: &[Color], width: u32) -> Path {
    let mut runs = Vec::new();
    for (y, row) in pixels.chunks(width as usize).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| (a.alpha() == 0) == (b.alpha() == 0)) {
            if run[0].alpha() > 0 {
                let path = Path::rect(Rect::new(x as f32, y as f32, run.len() as f32, 1.0));
                runs.push(Piece { path, pen: None });
            }
            x += run.len();
        }
    }
    joined(runs).pop().map(|piece| piece.path).unwrap_or_default()
}

impl CustomImage for Channels {
    fn color_channel(&self) -> &[u8] {
        &self.color
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        self.alpha.as_deref()
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        if self.is_grey { ImageColorspace::Luma } else { ImageColorspace::Rgb }
    }
}
