//! The canvas, the size of a cell and the maze's place, settled once for every format.

use super::footprint::{Footprint, MODEL_CELL};
use super::outside::Surround;
use super::params::{CanvasSize, DisplayParams};
use super::style::Markers;
use crate::error::{Error, Result};
use crate::limits;
use crate::maze::Dimensions;
use crate::picture::{Area, Canvas};

/// With no size given, the longest side of an animation, and of a still: many viewers refuse more
/// than a hundred million pixels.
pub(crate) const MOVING_SIDE: f64 = 1000.0;
const STILL_SIDE: f64 = 10_000.0;

/// The size that markers go by: the cell, or more on a maze so large that they would be lost.
/// `side` is the maze's longer one.
pub(super) fn marker_unit(cell: f64, side: f64) -> f64 {
    (side / 40.0).min(4.0 * cell.max(2.0)).max(cell)
}

/// From the wall's outer face to an arrow's far end.
pub(super) fn arrow_length(cell: f64, side: f64) -> f64 {
    1.5 * marker_unit(cell, side)
}

/// The smallest canvas that a maze of these dimensions may get.
pub(crate) fn least_canvas(dimensions: Dimensions, params: &DisplayParams) -> Result<Canvas> {
    let least = DisplayParams { size: params.size.or(Some(CanvasSize::Cell(1.into()))), ..params.clone() };
    Ok(Placement::new(Footprint::least(dimensions), None, &least, false)?.canvas)
}

/// The canvas of a maze, the side of its cells and the space that it takes.
pub(super) struct Placement {
    pub canvas: Canvas,
    /// `None` if the maze has more cells than there are pixels for it.
    pub cell: Option<f64>,
    /// The maze's width and height in pixels.
    pub extent: (f64, f64),
    /// The space for pictures outside the maze, if it has them.
    pub surround: Option<Surround>,
    /// What vector formats scale the picture by, to give the maze its exact width.
    pub stretch: f32,
}

impl Placement {
    pub(super) fn new(
        footprint: Footprint,
        surround: Option<Surround>,
        params: &DisplayParams,
        moving: bool,
    ) -> Result<Self> {
        let sizer = Sizer::new(footprint, surround, params)?;
        if let Some(canvas) = params.fixed_canvas()? {
            let size = (canvas.width.into(), canvas.height.into());
            let cell = sizer.fit(size)?.map(|cell| cell.min(params.largest_cell.unwrap_or(cell)));
            let extent = cell.map_or_else(|| sizer.shrunk(size), |cell| footprint.extent(cell));
            return Ok(Self { canvas, cell, extent, surround, stretch: 1.0 });
        }
        let usual = params.needs.cell.unwrap_or(params.style.preset().cell).into();
        let largest_within = |side: f64| sizer.largest(usual, (side, side), Sizer::loose).unwrap_or(1.0);
        let cell = match params.size {
            Some(CanvasSize::Cell(cell)) => {
                let cell = cell.pixels(params.effective_dpi()?).round();
                limits::within("cell", cell, 1.0..=limits::SIDE as f64)?
            }
            Some(CanvasSize::AtMost(side)) => largest_within(side),
            _ => largest_within(if moving { MOVING_SIDE } else { STILL_SIDE }),
        };
        let canvas = params.canvas(sizer.loose(cell))?;
        Ok(Self { canvas, cell: Some(cell), extent: footprint.extent(cell), surround, stretch: 1.0 })
    }

    /// The same, enlarged to fill the canvas if cells of whole pixels waste more than a quarter of its side.
    pub(super) fn filled(self, footprint: Footprint, params: &DisplayParams) -> Result<Self> {
        let size = (self.canvas.width.into(), self.canvas.height.into());
        let filled = Self { cell: None, extent: Sizer::new(footprint, None, params)?.shrunk(size), ..self };
        Ok(if self.longer_side() < 0.75 * filled.longer_side() { filled } else { self })
    }

    /// The maze's width or height in pixels, whichever is more.
    pub(super) fn longer_side(&self) -> f64 {
        self.extent.0.max(self.extent.1)
    }

    /// Where the maze lies.
    pub(super) fn area(&self) -> Area {
        let (width, height) = (self.extent.0 as u32, self.extent.1 as u32);
        let centred = |side: u32, extent: u32| (side.saturating_sub(extent) / 2) as i32;
        Area { x: centred(self.canvas.width, width), y: centred(self.canvas.height, height), width, height }
    }
}

/// Finds the canvas for a cell size, and the cell size for a canvas.
struct Sizer {
    footprint: Footprint,
    margin: Option<f64>,
    /// The style's margin, where none was given.
    cells_of_margin: f64,
    arrows: bool,
    surround: Option<Surround>,
}

impl Sizer {
    fn new(footprint: Footprint, surround: Option<Surround>, params: &DisplayParams) -> Result<Self> {
        let (cells_of_margin, arrows) =
            (params.style.preset().margin, params.chosen_markers() == Markers::Arrows);
        Ok(Self { footprint, margin: params.margin_pixels()?, cells_of_margin, arrows, surround })
    }

    /// The space that an arrow takes beside the maze.
    fn arrow(&self, cell: f64) -> f64 {
        let (width, height) = self.footprint.extent(cell);
        if self.arrows { arrow_length(cell, width.max(height)).ceil() } else { 0.0 }
    }

    /// The maze's width and height, with the pictures outside it.
    fn extent(&self, cell: f64) -> (f64, f64) {
        let (width, height) = self.footprint.extent(cell);
        let (beside, above) = self.surround.map_or((0.0, 0.0), |surround| surround.space((width, height)));
        (width + 2.0 * beside, height + 2.0 * above)
    }

    /// The canvas around the maze. A margin that was given is all there is, arrows or not.
    fn loose(&self, cell: f64) -> (f64, f64) {
        let (width, height) = self.extent(cell);
        let margin = self.margin.unwrap_or_else(|| (self.cells_of_margin * cell).round() + self.arrow(cell));
        (width + 2.0 * margin, height + 2.0 * margin)
    }

    /// The smallest canvas that holds the maze and its arrows inside the margin.
    fn tight(&self, cell: f64) -> (f64, f64) {
        let ((width, height), (beside, above)) = (self.extent(cell), self.footprint.doors);
        let margin = self.margin.unwrap_or((self.cells_of_margin * cell).floor());
        let side =
            |extent: f64, door: bool| extent + 2.0 * (margin + if door { self.arrow(cell) } else { 0.0 });
        (side(width, beside), side(height, above))
    }

    /// The largest cell from 1 to `most` whose canvas is within `room`.
    fn largest(&self, most: f64, room: (f64, f64), canvas: fn(&Self, f64) -> (f64, f64)) -> Option<f64> {
        let step = self.footprint.cell_step();
        let fits = |cell| within(canvas(self, cell), room);
        let (mut low, mut high) = (1.0, most + step);
        while high - low > step {
            let middle = ((low + high) / 2.0 / step).floor() * step;
            *if fits(middle) { &mut low } else { &mut high } = middle;
        }
        fits(low).then_some(low)
    }

    fn inside_margin(&self, (width, height): (f64, f64)) -> (f64, f64) {
        let margins = 2.0 * self.margin.unwrap_or(0.0);
        (width - margins, height - margins)
    }

    /// The largest cell for a canvas, or `None` if the maze has to be averaged down.
    fn fit(&self, size: (f64, f64)) -> Result<Option<f64>> {
        let room = self.inside_margin(size);
        if room.0.min(room.1) < 1.0 {
            return Err(Error::invalid(
                format!("the margins leave no space on a canvas of {}x{} pixels", size.0, size.1),
                "lower `margin`, or raise `fit`, `paper` or `dpi`",
            ));
        }
        self.surround.map_or(Ok(()), |surround| surround.check(self.footprint.extent(1.0), room))?;
        let bare = within(self.footprint.extent(1.0), room).then_some(1.0);
        Ok(self.largest(size.0.max(size.1), size, Self::tight).or(bare))
    }

    /// The extent of a maze that is averaged down.
    fn shrunk(&self, size: (f64, f64)) -> (f64, f64) {
        let (room, model) = (self.inside_margin(size), self.footprint.extent(MODEL_CELL));
        let scale = (room.0 / model.0).min(room.1 / model.1);
        ((model.0 * scale).round().max(1.0), (model.1 * scale).round().max(1.0))
    }
}

fn within(size: (f64, f64), room: (f64, f64)) -> bool {
    size.0 <= room.0 && size.1 <= room.1
}
