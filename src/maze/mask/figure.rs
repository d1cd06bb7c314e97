//! A mask as a figure that has to be recognised: how many rooms that takes, and which they are.

use std::sync::Arc;

use kurbo::Affine;
use tiny_skia::{FillRule, PathBuilder, Transform};

use super::coverage::{Coverage, Origin};
use super::face::Face;
use super::{Mask, MaskOutline, MaskSource};
use crate::error::{Error, Result};
use crate::grid::{Grid, Pos};
use crate::maze::rim::plane::{self, Contour};
use crate::maze::tiling::{Tiling, Topology};

/// The pixels along the longer side of a built-in shape.
const SHAPE_PIXELS: f64 = 600.0;
/// The rooms across a letter's stroke that leave a choice of ways within it, and keep the dot of an i.
const MAZE_STROKE: f64 = 1.8;
/// The rooms across a hidden figure's strokes: the least that a route can fill, and a width that reads well.
const LEAST_HIDDEN_STROKE: f64 = 2.4;
const USUAL_HIDDEN_STROKE: f64 = 3.6;
/// Fewer rooms than this do not show an outline.
pub(in crate::maze) const FEWEST_ROOMS: f64 = 60.0;
/// The rooms along the shorter side of a maze that hides a picture, unless told.
const USUAL_SIDE: usize = 32;
/// The most rooms in a maze that hides a figure. Far fewer fill a poster.
pub(in crate::maze) const MOST_HIDING_ROOMS: usize = 250_000;

/// A mask's pixels, and their measures.
pub(in crate::maze) struct Figure {
    bitmap: Arc<Coverage>,
    /// The pixels that are inside.
    area: f64,
    /// The mean width of its parts in pixels: twice the area over the length of the edge.
    stroke: f64,
    /// The width and the height of the part around the middle that holds all of it, in pixels.
    extent: (f64, f64),
}

impl Mask {
    pub(in crate::maze) fn to_figure(&self) -> Figure {
        Figure::new(match &self.figure {
            MaskSource::Shape(shape) => {
                // An animal's eyes and muzzle stay unpainted.
                let face = shape.faces().first().map(|features| Face::new(features, Affine::IDENTITY));
                Arc::new(filled(&[shape.curves(), face.unwrap_or_default().holes].concat()))
            }
            MaskSource::Around(shape) => Arc::new(filled(&shape.surround())),
            MaskSource::Bitmap(bitmap) => bitmap.clone(),
        })
    }

    /// A text in whole square rooms of about this size, with the narrow gaps in and between its letters
    /// kept open. Any other mask stays as it is.
    pub(in crate::maze) fn with_open_gaps(&self, (cols, rows): (usize, usize)) -> Result<Self> {
        let MaskSource::Bitmap(bitmap) = &self.figure else { return Ok(self.clone()) };
        if !self.is_text() || self.outline != MaskOutline::Steps {
            return Ok(self.clone());
        }
        let frame =
            frame(bitmap, (cols as f64 / bitmap.width as f64).min(rows as f64 / bitmap.height as f64))?;
        let shade = |room: u32| if shows(bitmap, &frame, frame.pos(room)) { u8::MAX } else { 0 };
        let shades = (0..frame.rooms() as u32).map(shade).collect();
        Ok(Self::from_shades(Origin::Text, 0.0, frame.width, shades, self.note.clone()))
    }

    pub(in crate::maze) fn is_built_in(&self) -> bool {
        !matches!(self.figure, MaskSource::Bitmap(_))
    }
}

impl Figure {
    fn new(bitmap: Arc<Coverage>) -> Self {
        let is_inside = |row: usize, col: usize| bitmap.is_inside(row, col);
        let (mut area, mut edge, mut extent) = (0, 0, (1, 1));
        for row in 0..bitmap.height {
            for col in (0..bitmap.width).filter(|&col| is_inside(row, col)) {
                area += 1;
                // Each run of pixels, across or down, has two ends.
                edge += 2 * (usize::from(!is_inside(row, col + 1)) + usize::from(!is_inside(row + 1, col)));
                extent.0 = extent.0.max((2 * col + 1).abs_diff(bitmap.width) + 1);
                extent.1 = extent.1.max((2 * row + 1).abs_diff(bitmap.height) + 1);
            }
        }
        let (area, extent) = (f64::from(area), (extent.0 as f64, extent.1 as f64));
        Self { bitmap, area, stroke: 2.0 * area / edge.max(1) as f64, extent }
    }

    /// The fewest rooms that make a maze of it, and not a single corridor.
    pub(in crate::maze) fn fewest_rooms(&self) -> f64 {
        let scale = MAZE_STROKE / self.stroke.max(1.0);
        self.area * scale * scale
    }

    /// The rooms to a pixel, in a maze of this size that hides it. Some ground is left all round,
    /// except on a board, whose cells are to stay whole.
    fn scale(&self, (cols, rows): (usize, usize)) -> f64 {
        let (cols, rows) = (cols as f64, rows as f64);
        let margins =
            if self.bitmap.origin == Origin::Board { 0.0 } else { (cols.min(rows) / 8.0).clamp(2.0, 4.0) };
        let framed = (cols / self.bitmap.width as f64).min(rows / self.bitmap.height as f64);
        framed.min((cols - margins) / self.extent.0).min((rows - margins) / self.extent.1)
    }

    fn shows_at(&self, size: (usize, usize), stroke: f64) -> bool {
        let scale = self.scale(size);
        self.stroke * scale >= stroke && self.area * scale * scale >= FEWEST_ROOMS
    }

    /// The smallest size in its proportions whose shorter side and strokes have at least so many rooms.
    fn size_for(&self, shorter_side: usize, stroke: f64) -> Option<(usize, usize)> {
        let (width, height) = (self.bitmap.width, self.bitmap.height);
        let side = |pixels: usize, shorter: usize| (pixels * shorter).div_ceil(width.min(height));
        let sizes = (shorter_side..).map(|shorter| (side(width, shorter), side(height, shorter)));
        sizes
            .take_while(|(cols, rows)| cols * rows <= MOST_HIDING_ROOMS)
            .find(|&size| self.shows_at(size, stroke))
    }

    /// The smallest maze that can hide it.
    pub(in crate::maze) fn least_size(&self) -> Result<(usize, usize)> {
        if self.area == 0.0 {
            return Err(Error::invalid(
                "the figure to reveal is blank",
                "check the picture, or try `invert`",
            ));
        }
        self.size_for(1, LEAST_HIDDEN_STROKE).ok_or_else(|| {
            Error::invalid(
                "the figure is too fine to reveal at any size",
                "use a shorter text, or a picture of filled shapes and not of thin lines",
            )
        })
    }

    /// The maze that hides it, unless told.
    pub(in crate::maze) fn usual_size(&self) -> Result<(usize, usize)> {
        let usual = match self.bitmap.origin {
            Origin::Board => self.size_for(self.bitmap.width.min(self.bitmap.height), LEAST_HIDDEN_STROKE),
            Origin::Picture => self.size_for(USUAL_SIDE, USUAL_HIDDEN_STROKE),
            Origin::Text => self.size_for(1, USUAL_HIDDEN_STROKE),
        };
        usual.map_or_else(|| self.least_size(), Ok)
    }

    /// Its rooms, in the middle of a maze of this size.
    pub(in crate::maze) fn rooms(&self, (cols, rows): (usize, usize)) -> Result<Grid> {
        if !self.shows_at((cols, rows), LEAST_HIDDEN_STROKE) {
            let (width, height) = self.least_size()?;
            return Err(Error::invalid(
                format!("the figure is too fine to reveal in {cols}x{rows} rooms"),
                format!("set `size` to {width}x{height} or more"),
            ));
        }
        let frame = frame(&self.bitmap, self.scale((cols, rows)))?;
        let (left, top) = ((cols - frame.width) / 2, (rows - frame.height) / 2);
        Grid::from_fn(cols, rows, |Pos { row, col }| {
            let within = Pos::new(row.checked_sub(top)?, col.checked_sub(left)?);
            (frame.id(within).is_some() && shows(&self.bitmap, &frame, within)).then_some(())
        })
    }
}

/// The square rooms that a bitmap spans, at so many rooms to a pixel.
fn frame(bitmap: &Coverage, scale: f64) -> Result<Topology> {
    let side = |pixels: usize| ((pixels as f64 * scale).round() as usize).max(1);
    Topology::new(Tiling::Square, side(bitmap.width), side(bitmap.height))
}

/// Whether a room is part of the figure.
fn shows(bitmap: &Coverage, frame: &Topology, room: Pos) -> bool {
    bitmap.covers(frame, room) && !(bitmap.origin == Origin::Text && bitmap.has_gap(frame, room))
}

/// The pixels within some closed curves.
fn filled(curves: &[Contour]) -> Coverage {
    let bounds = plane::bounds(curves);
    let scale = SHAPE_PIXELS / bounds.size().max_side();
    let mut path = PathBuilder::new();
    for curve in curves {
        for (index, [x, y]) in curve.iter().enumerate() {
            let (x, y) = (((x - bounds.x0) * scale) as f32, ((y - bounds.y0) * scale) as f32);
            if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        path.close();
    }
    let [width, height] = [bounds.width(), bounds.height()].map(|side| (side * scale).round() as u32);
    let Some((mut pixels, path)) = tiny_skia::Mask::new(width, height).zip(path.finish()) else {
        return Coverage::new(Origin::Picture, 0.0, 1, vec![0]);
    };
    pixels.fill_path(&path, FillRule::EvenOdd, false, Transform::identity());
    Coverage::new(Origin::Picture, 0.0, width as usize, pixels.data().to_vec())
}
