//! What is to be drawn, in a few plain kinds of item. Nothing here knows what a maze is.

mod color;
mod group;
mod join;
mod mark;
mod merge;
mod path;
mod sprite;

pub use color::Color;
pub(crate) use group::{CellGrid, Content, Group, Key, Lattice};
pub(crate) use join::{Outline, outlines};
pub use mark::{Cap, Mark};
pub(crate) use mark::{Pen, Primitive};
pub(crate) use merge::DrawOp;
pub(crate) use path::{Area, Path, Point, Rect, Verb};
pub use sprite::Sprite;

use crate::{Result, limits};

/// Sheets of marks over a background. It is cheap to make: groups work out their marks on demand.
#[derive(Clone)]
pub(crate) struct Picture {
    pub canvas: Canvas,
    /// From the bottom up.
    pub groups: Vec<Group>,
}

/// What a picture is drawn on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Canvas {
    pub width: u32,
    pub height: u32,
    pub background: Color,
    /// What translucent pixels blend onto, in formats that cannot hold them.
    pub matte: Color,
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
        let hint = Self::SHRINK;
        limits::at_most(
            self.width.max(self.height).into(),
            side,
            &format!("pixels along a side of {purpose}"),
            hint,
        )?;
        limits::at_most(self.area().pixels() as u64, pixels, &format!("pixels in {purpose}"), hint)
    }
}

/// Pictures in a row.
///
/// All have the same canvas and the same groups. From one to the next a group may only change its
/// keys, move its decal or become empty, so that tiles drawn for one frame serve them all.
pub(crate) trait Movie: Send + Sync {
    fn frames(&self) -> usize;

    fn picture(&self, frame: usize) -> Picture;

    /// Reports rectangles that cover all that differs between `frame - 1` and `frame`.
    fn changes(&self, frame: usize, report: &mut dyn FnMut(Rect));
}
