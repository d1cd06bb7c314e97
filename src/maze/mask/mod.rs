//! Outlines that a maze fills.

mod contours;
mod coverage;
mod face;
mod figure;
mod fit;
mod shape;

use std::sync::Arc;

pub(super) use coverage::Coverage;
pub(crate) use coverage::Origin;
use face::Face;
pub(super) use figure::{FEWEST_ROOMS, MOST_HIDING_ROOMS};
use fit::{Fit, fit};
use i_overlay::core::overlay_rule::OverlayRule;
use kurbo::{Affine, Rect, Size};
use serde::{Deserialize, Serialize};
pub use shape::Shape;

use super::bridges::bridges;
use super::rim::{self, plane};
use super::rooms::Rooms;
use super::tiling::{Pattern, Tiling, Topology};
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::Grid;
use crate::named::named_enum;

named_enum! {
    /// How the outer wall follows a [`Mask`].
    pub enum MaskOutline as "outline" {
        /// Along the sides of whole rooms.
        Steps = "steps",
        /// Along the mask's own curve. The rooms beside it are cut short or run on to meet it.
        Smooth = "smooth",
    }
}

/// An outline for a maze to fill. See [`Recipe::mask`](crate::Recipe::mask).
///
/// Make one from a built-in shape with [`Mask::from_shape`], from a board with [`Mask::from_grid`],
/// from a picture with [`Mask::from_sprite`], or from a word with [`Mask::from_text`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mask {
    figure: MaskSource,
    outline: MaskOutline,
    /// A note from making the mask, which every maze that fills it repeats.
    #[serde(skip)]
    pub(super) note: Option<Note>,
}

/// What is inside a mask.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum MaskSource {
    Shape(Shape),
    /// A frame with the shape cut out of it.
    Around(Shape),
    Bitmap(Arc<Coverage>),
}

/// Rooms along the shorter side of a picture when no size is given: enough for a letter's strokes
/// to hold a few corridors.
const DEFAULT_ROOMS: f64 = 24.0;
/// How far a smooth outline's straight pieces may stray from its curve, in columns.
const TOLERANCE: f64 = 0.002;
/// The same as a share of the maze's size, so that a huge one has no more corners than can be seen.
const RELATIVE_TOLERANCE: f64 = 2e-5;

impl Mask {
    /// A built-in shape, with a smooth outline.
    ///
    /// ```
    /// use mazeink::{Mask, Recipe, Shape};
    ///
    /// let maze = Recipe::new(1).size(16, 16).mask(Mask::from_shape(Shape::Heart)).build()?;
    /// assert!(maze.stats()?.perfect);
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    pub fn from_shape(shape: Shape) -> Self {
        Self { figure: MaskSource::Shape(shape), outline: MaskOutline::Smooth, note: None }
    }

    /// A mask whose filled cells are inside. With no size given, each cell is a room.
    pub fn from_grid<T>(grid: &Grid<T>) -> Self {
        let shades = grid.positions().map(|pos| if grid.is_wall(pos) { u8::MAX } else { 0 });
        Self::from_shades(Origin::Board, 1.0, grid.width(), shades.collect(), None)
    }

    /// `shades` tells how much of each pixel is inside, row by row. From 128 up counts as inside.
    /// `grain` is the size, in pixels, of any steps along the edge.
    pub(crate) fn from_shades(
        origin: Origin,
        grain: f32,
        width: usize,
        shades: Vec<u8>,
        note: Option<Note>,
    ) -> Self {
        let figure = MaskSource::Bitmap(Arc::new(Coverage::new(origin, grain, width, shades)));
        Self { figure, outline: MaskOutline::Steps, note }
    }

    /// The mask with another kind of outer wall. Unless told, only a built-in shape's is smooth.
    #[must_use]
    pub fn outline(self, outline: MaskOutline) -> Self {
        Self { outline, ..self }
    }

    /// The mask with inside and outside swapped. A built-in shape gets a frame around it.
    #[must_use]
    pub fn inverted(&self) -> Self {
        let figure = match &self.figure {
            MaskSource::Shape(shape) => MaskSource::Around(*shape),
            MaskSource::Around(shape) => MaskSource::Shape(*shape),
            MaskSource::Bitmap(bitmap) => MaskSource::Bitmap(Arc::new(bitmap.inverted())),
        };
        Self { figure, ..self.clone() }
    }

    fn was_made_from(&self, origin: Origin) -> bool {
        matches!(&self.figure, MaskSource::Bitmap(bitmap) if bitmap.origin == origin)
    }

    /// Whether the route should run from left to right, so that it passes through every letter.
    pub(super) fn is_text(&self) -> bool {
        self.was_made_from(Origin::Text)
    }

    /// The rooms under the mask, bridged into one piece.
    pub(super) fn rooms(
        &self,
        tiling: Tiling,
        size: Option<(usize, usize)>,
        notes: &mut Vec<Note>,
    ) -> Result<Rooms> {
        let pattern = tiling.pattern().ok_or_else(|| {
            Error::unsupported(
                format!("a {tiling} maze takes no mask"),
                "set `tiling` to square, hex or triangle",
            )
        })?;
        let Fit { rooms, pieces } = match (&self.figure, self.outline) {
            (MaskSource::Bitmap(bitmap), MaskOutline::Steps) => whole_rooms(bitmap, tiling, size)?,
            _ => self.cut_rooms(tiling, pattern, size)?,
        };
        if rooms.iter().next().is_none() {
            return Err(Error::invalid(
                format!("the mask is empty at {}x{} rooms", rooms.width(), rooms.height()),
                "check the mask, try `invert`, or raise `size`",
            ));
        }
        notes.extend(self.note.clone());
        if pieces > 1 {
            notes.push(NoteKind::Adjusted.note(
                format!("the mask falls into {pieces} pieces, which are joined by bridges"),
                "draw the pieces touching to choose where they join",
            ));
        }
        Ok(if self.outline == MaskOutline::Steps { rooms.with_rim(None) } else { rooms })
    }

    /// The rooms within the mask's own curve, which is made as large as `size` has space for.
    fn cut_rooms(
        &self,
        tiling: Tiling,
        pattern: &'static Pattern,
        size: Option<(usize, usize)>,
    ) -> Result<Fit> {
        let framed = |curves: Vec<plane::Contour>| (plane::bounds(&curves), curves);
        let (frame, curves) = match &self.figure {
            MaskSource::Shape(shape) => framed(shape.curves()),
            MaskSource::Around(shape) => framed(shape.surround()),
            MaskSource::Bitmap(bitmap) => {
                let frame = Rect::new(0.0, 0.0, bitmap.width as f64, bitmap.height as f64);
                (frame, contours::around(bitmap, bitmap.blur())?)
            }
        };
        // Hexagons and triangles leave notches along the maze's edges, so the curve keeps a margin.
        let ([left, right, above], row_pitch) = (pattern.overhang(), tiling.spec().row_pitch);
        let margins = Size::new(left.max(right) / 3.0, above / 3.0 * row_pitch);
        let space = |(cols, rows): (usize, usize)| Size::new(cols as f64, rows as f64 * row_pitch) - margins;
        let own = frame.size();
        let extent = match size.map(space) {
            space if self.was_made_from(Origin::Board) => {
                space.unwrap_or(Size::new(own.width, own.height * row_pitch))
            }
            Some(space) => own * (space.width / own.width).min(space.height / own.height),
            None => own * (DEFAULT_ROOMS / own.width.min(own.height / row_pitch)),
        };
        let count = |length: f64| (length - TOLERANCE).ceil() as usize;
        let (cols, rows) =
            (count(extent.width + margins.width), count((extent.height + margins.height) / row_pitch));
        let topology = Topology::new(tiling, cols, rows)?;
        rim::check_size(&topology, 0)?;

        let place = Affine::translate((cols as f64 / 2.0, rows as f64 * row_pitch / 2.0))
            * Affine::scale_non_uniform(extent.width / own.width, extent.height / own.height)
            * Affine::translate(-frame.center().to_vec2());
        let tolerance = TOLERANCE.max(RELATIVE_TOLERANCE * extent.max_side());
        let placed =
            curves.iter().map(|curve| contours::simplified(&plane::transformed(curve, place), tolerance));
        let outline: Vec<_> = placed.collect();
        if let (MaskSource::Shape(shape), MaskOutline::Smooth) = (&self.figure, self.outline) {
            for face in shape.faces().iter().map(|features| Face::new(features, place)) {
                let pierced = plane::combine(&outline, OverlayRule::Difference, &face.holes).concat();
                if let Ok(Fit { rooms, pieces }) = fit(topology.clone(), pattern, &pierced)
                    && rooms.outline().is_some_and(|fitted| face.fits(&rim::contours(fitted)))
                {
                    return Ok(Fit { rooms: rooms.with_face(rim::stored(&face.ink))?, pieces });
                }
            }
        }
        fit(topology, pattern, &outline)
    }
}

/// The whole rooms that a bitmap mostly covers, and the bridges between them.
fn whole_rooms(bitmap: &Coverage, tiling: Tiling, size: Option<(usize, usize)>) -> Result<Fit> {
    let (cols, rows) = (bitmap.width as f64, bitmap.height as f64 / tiling.spec().row_pitch);
    let scale = match size {
        Some((width, height)) => (width as f64 / cols).min(height as f64 / rows),
        None => DEFAULT_ROOMS / cols.min(rows),
    };
    let count = |length: f64| ((length * scale).round() as usize).max(usize::from(scale > 0.0));
    let (width, height) = match bitmap.origin {
        Origin::Board => size.unwrap_or((bitmap.width, bitmap.height)),
        Origin::Picture | Origin::Text => (count(cols), count(rows)),
    };
    let topology = Topology::new(tiling, width, height)?;
    let mut inside: Vec<bool> =
        (0..topology.rooms() as u32).map(|room| bitmap.covers(&topology, topology.pos(room))).collect();
    let bridges = bridges(&topology, &inside, |_, _| true)?;
    bridges.iter().flat_map(|bridge| &bridge.rooms).for_each(|&room| inside[room as usize] = true);
    Ok(Fit { rooms: Rooms::within(topology, |room| inside[room as usize]), pieces: bridges.len() + 1 })
}
