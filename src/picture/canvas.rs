//! The size, background and resolution of a picture.

use super::color::{Color, Ink};
use super::plane::Area;
use crate::error::Result;
use crate::limits;

/// What a picture is drawn on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Canvas {
    pub width: u32,
    pub height: u32,
    pub background: Color,
    /// What translucent pixels blend onto, in formats that cannot hold them.
    pub matte: Color,
    pub ink: Ink,
    /// Pixels to the inch, if the picture has a physical size.
    pub dpi: Option<f64>,
    /// The exact size of the paper in points, which whole pixels only come near.
    pub paper: Option<(f64, f64)>,
}

impl Canvas {
    /// What CSS takes an inch to be.
    pub(crate) const SCREEN_DPI: f64 = 96.0;

    /// The hint for a canvas that is too large.
    pub(crate) const SHRINK: &str = "lower `cell`, `size`, `fit` or `dpi`";

    /// A canvas with no physical size, over a white matte.
    pub(crate) fn new(width: u32, height: u32, background: Color) -> Self {
        Self { width, height, background, matte: Color::WHITE, ink: Ink::Color, dpi: None, paper: None }
    }

    pub(crate) fn area(&self) -> Area {
        Area { x: 0, y: 0, width: self.width, height: self.height }
    }

    pub(crate) fn points_per_pixel(&self) -> f64 {
        72.0 / self.dpi.unwrap_or(Self::SCREEN_DPI)
    }

    pub(crate) fn size_in_points(&self) -> (f64, f64) {
        let points = |pixels| f64::from(pixels) * self.points_per_pixel();
        self.paper.unwrap_or((points(self.width), points(self.height)))
    }

    /// Refuses a canvas that is too large for `purpose`.
    pub(crate) fn check(&self, side: u64, pixels: u64, purpose: &str) -> Result<()> {
        let longest = self.width.max(self.height).into();
        limits::at_most(longest, side, &format!("pixels along a side of {purpose}"), Self::SHRINK)?;
        limits::at_most(self.area().pixels() as u64, pixels, &format!("pixels in {purpose}"), Self::SHRINK)
    }
}
