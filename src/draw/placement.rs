//! The canvas, the size of a cell and the maze's place, settled once for every format.

use super::footprint::Footprint;
use super::length::Length;
use super::params::{CanvasSize, DisplayParams};
use super::style::Markers;
use crate::error::{Error, Result};
use crate::limits;
use crate::maze::Dimensions;
use crate::picture::{Area, Canvas};

/// With no size given, the longest side of an animation, and of a still: many viewers refuse more
/// than a hundred million pixels.
const MOVING_SIDE: f64 = 1000.0;
const STILL_SIDE: f64 = 10_000.0;
/// Clear of the edge that desktop printers cannot reach.
pub(crate) const PAPER_MARGIN: Length = Length::inches(0.5);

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
    Ok(Placement::new(Footprint::least(dimensions), &least, false)?.canvas)
}

/// The canvas of a maze, the side of its cells and the space that it takes.
pub(super) struct Placement {
    pub canvas: Canvas,
    /// `None` if the maze has more cells than there are pixels for it.
    pub cell: Option<f64>,
    /// The maze's width and height in pixels.
    pub extent: (f64, f64),
}

impl Placement {
    /// The cell at which a maze is measured before it is averaged down: large enough that whole
    /// pixels do not distort a tiling.
    pub(super) const MODEL_CELL: f64 = 16.0;

    pub(super) fn new(footprint: Footprint, params: &DisplayParams, moving: bool) -> Result<Self> {
        let preset = params.style.preset();
        let dpi = params.resolution()?;
        let on_paper = matches!(params.size, Some(CanvasSize::Paper(_)));
        let margin = params.margin.or(on_paper.then_some(PAPER_MARGIN));
        let margin = margin.map(|it| it.checked("margin", dpi.unwrap_or(Canvas::SCREEN_DPI))).transpose()?;
        let sizer = Sizer {
            footprint,
            margin: margin.map(f64::round),
            cells_of_margin: preset.margin,
            arrows: params.chosen_markers() == Markers::Arrows,
        };

        let mut paper = None;
        let (size, cell) = match params.size {
            None => {
                let side = if moving { MOVING_SIDE } else { STILL_SIDE };
                let cell = sizer.largest(preset.cell.into(), (side, side), Sizer::loose).unwrap_or(1.0);
                (sizer.loose(cell), Some(cell))
            }
            Some(CanvasSize::Cell(cell)) => {
                let cell = cell.pixels(dpi.unwrap_or(Canvas::SCREEN_DPI)).round();
                let cell = limits::within("cell", cell, 1.0..=limits::SIDE as f64)?;
                (sizer.loose(cell), Some(cell))
            }
            Some(CanvasSize::Fit(width, height)) => {
                let side = |side: u32| limits::within("fit", side.into(), 1.0..=limits::SIDE as f64);
                sizer.fit((side(width)?, side(height)?))?
            }
            Some(CanvasSize::Paper(size)) => {
                let (width, height) = *paper.insert(size.points()?);
                let pixels = |points: f64| (points * dpi.unwrap_or_default() / 72.0).round();
                sizer.fit((pixels(width), pixels(height)))?
            }
        };

        let hint = Canvas::SHRINK;
        limits::at_most(size.0.max(size.1) as u64, limits::SIDE, "pixels along a side", hint)?;
        let budget = params.max_pixels.map_or(limits::PIXELS, |budget| budget.min(limits::PIXELS));
        limits::at_most((size.0 * size.1) as u64, budget, "pixels", hint)?;
        let background = params.paper_color();
        let matte = params.matte.unwrap_or(preset.background);
        Ok(Self {
            canvas: Canvas { width: size.0 as u32, height: size.1 as u32, background, matte, dpi, paper },
            cell,
            extent: cell.map_or_else(|| sizer.shrunk(size), |cell| footprint.extent(cell)),
        })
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
}

impl Sizer {
    /// The space that an arrow takes beside the maze.
    fn arrow(&self, cell: f64) -> f64 {
        let (width, height) = self.footprint.extent(cell);
        if self.arrows { arrow_length(cell, width.max(height)).ceil() } else { 0.0 }
    }

    /// The canvas around the maze. A margin that was given is all there is, arrows or not.
    fn loose(&self, cell: f64) -> (f64, f64) {
        let (width, height) = self.footprint.extent(cell);
        let margin = self.margin.unwrap_or_else(|| (self.cells_of_margin * cell).round() + self.arrow(cell));
        (width + 2.0 * margin, height + 2.0 * margin)
    }

    /// The smallest canvas that holds the maze and its arrows inside the margin.
    fn tight(&self, cell: f64) -> (f64, f64) {
        let ((width, height), (beside, above)) = (self.footprint.extent(cell), self.footprint.doors);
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

    fn fit(&self, size: (f64, f64)) -> Result<((f64, f64), Option<f64>)> {
        let room = self.inside_margin(size);
        if room.0.min(room.1) < 1.0 {
            return Err(Error::invalid(
                format!("the margins leave no space on a canvas of {}x{} pixels", size.0, size.1),
                "lower `margin`, or raise `fit`, `paper` or `dpi`",
            ));
        }
        let bare = within(self.footprint.extent(1.0), room).then_some(1.0);
        Ok((size, self.largest(size.0.max(size.1), size, Self::tight).or(bare)))
    }

    /// The extent of a maze that is averaged down.
    fn shrunk(&self, size: (f64, f64)) -> (f64, f64) {
        let (room, model) = (self.inside_margin(size), self.footprint.extent(Placement::MODEL_CELL));
        let scale = (room.0 / model.0).min(room.1 / model.1);
        ((model.0 * scale).round().max(1.0), (model.1 * scale).round().max(1.0))
    }
}

fn within(size: (f64, f64), room: (f64, f64)) -> bool {
    size.0 <= room.0 && size.1 <= room.1
}
