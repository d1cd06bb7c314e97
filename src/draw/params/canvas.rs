//! The resolution, the margin and the canvas that follow from the params.

use super::settings::{CanvasSize, DisplayParams};
use crate::draw::length::Length;
use crate::error::Result;
use crate::limits;
use crate::picture::Canvas;

/// What printers ask for.
const PRINT_DPI: f64 = 300.0;
/// Clear of the edge that desktop printers cannot reach.
pub(crate) const PAPER_MARGIN: Length = Length::inches(0.5);

impl DisplayParams {
    /// Pixels to the inch, if the picture has a physical size.
    pub(crate) fn resolution(&self) -> Result<Option<f64>> {
        let dpi = self.dpi.or(match self.size {
            Some(CanvasSize::Paper(_)) => Some(PRINT_DPI),
            // Only a length in real units grows with the resolution.
            Some(CanvasSize::Cell(side)) if side.pixels(PRINT_DPI) > side.pixels(1.0) => {
                Some(side.pixels(PRINT_DPI).round().max(1.0) / side.pixels(1.0))
            }
            _ => self.width.filter(|width| width.pixels(PRINT_DPI) > width.pixels(1.0)).map(|_| PRINT_DPI),
        });
        dpi.map(|dpi| limits::within("dpi", dpi, 1.0..=10_000.0)).transpose()
    }

    /// Pixels to the inch, which are a screen's if the picture has no physical size.
    pub(crate) fn effective_dpi(&self) -> Result<f64> {
        Ok(self.resolution()?.unwrap_or(Canvas::SCREEN_DPI))
    }

    /// How many times larger the finished picture is drawn.
    pub(crate) fn checked_scale(&self) -> Result<u32> {
        Ok(limits::within("scale", self.scale.unwrap_or(1).into(), 1.0..=16.0)? as u32)
    }

    /// The margin in whole pixels, unless the style is to choose it.
    pub(crate) fn margin_pixels(&self) -> Result<Option<f64>> {
        let (on_paper, dpi) = (matches!(self.size, Some(CanvasSize::Paper(_))), self.effective_dpi()?);
        let Some(margin) = self.margin.or(on_paper.then_some(PAPER_MARGIN)) else { return Ok(None) };
        Ok(Some(margin.checked("margin", dpi)?.round()))
    }

    /// The canvas, if it is the same whatever the maze.
    pub(crate) fn fixed_canvas(&self) -> Result<Option<Canvas>> {
        match self.size {
            Some(CanvasSize::Fit(width, height)) => {
                let side = |side: u32| limits::within("fit", side.into(), 1.0..=limits::SIDE as f64);
                self.canvas((side(width)?, side(height)?)).map(Some)
            }
            Some(CanvasSize::Paper(paper)) => {
                let (points, dpi) = (paper.points()?, self.effective_dpi()?);
                let canvas =
                    self.canvas(((points.0 * dpi / 72.0).round(), (points.1 * dpi / 72.0).round()))?;
                Ok(Some(Canvas { paper: Some(points), ..canvas }))
            }
            _ => Ok(None),
        }
    }

    /// A canvas of so many pixels, if that is within the limits.
    pub(in crate::draw) fn canvas(&self, (width, height): (f64, f64)) -> Result<Canvas> {
        self.check_canvas(width, height)?;
        let (plain, ink) =
            (Canvas::new(width as u32, height as u32, self.paper_color()), self.ink.unwrap_or_default());
        Ok(Canvas { matte: ink.apply(self.matte_color()), ink, dpi: self.resolution()?, ..plain })
    }

    /// Refuses a canvas that is past the limits or the budget.
    pub(crate) fn check_canvas(&self, width: f64, height: f64) -> Result<()> {
        limits::at_most(width.max(height) as u64, limits::SIDE, "pixels along a side", Canvas::SHRINK)?;
        let budget = self.max_pixels.map_or(limits::PIXELS, |budget| budget.min(limits::PIXELS));
        limits::at_most((width * height) as u64, budget, "pixels", Canvas::SHRINK)
    }
}
