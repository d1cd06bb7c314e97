//! A maze of an exact width, which whole pixels alone cannot give.
//!
//! The cell is the whole number of pixels that comes nearest. A canvas that follows the maze then
//! takes the resolution that makes the width exact. A page has its own, so there the vector formats
//! stretch the maze by the little that is missing.

use std::sync::Arc;

use super::footprint::MODEL_CELL;
use super::geometry::Geometry;
use super::params::{CanvasSize, DisplayParams};
use super::placement::Placement;
use super::scene::Scene;
use super::sizing;
use crate::error::{Error, Note, Result};
use crate::picture::{Area, Point, Primitive};
use crate::raster::contours;

/// As `sizing::build`, for params that may name a width.
pub(super) fn build(
    scene: &Scene,
    params: &DisplayParams,
    moving: bool,
    notes: &mut Vec<Note>,
) -> Result<(Placement, Arc<dyn Geometry>)> {
    let Some(width) = params.width else { return sizing::build(scene, params, moving, notes) };
    if matches!(params.size, Some(CanvasSize::Cell(_))) || params.scale.is_some_and(|scale| scale != 1) {
        return Err(Error::invalid(
            "a maze of an exact width has no other size",
            "drop `width`, or drop `cell` and `scale`",
        ));
    }
    let dpi = params.effective_dpi()?;
    let wanted = width.checked("width", dpi)?;
    let is_page = params.fixed_canvas()?.is_some();
    let with_cell = |cell: f64, on_page: bool| match on_page {
        true => DisplayParams { largest_cell: Some(cell), ..params.clone() },
        false => params.clone().cell(cell as u32).dpi(dpi),
    };
    // Walls need not grow as the cells do, so a first guess is corrected by measuring it.
    let mut cell = (wanted / f64::from(scene.proportions(params)?.x) * MODEL_CELL).round().max(1.0);
    let (placement, geometry) = sizing::build(scene, &with_cell(cell, false), moving, &mut Vec::new())?;
    cell = (cell * wanted / walls_width(&placement, &geometry)).round();
    if cell < 1.0 {
        let message = format!("at a width of {width}, a cell is less than a pixel");
        return Err(Error::invalid(message, "raise `width` or `dpi`, or lower `size`"));
    }

    let (mut placement, geometry) = sizing::build(scene, &with_cell(cell, is_page), moving, notes)?;
    let stretch = wanted / walls_width(&placement, &geometry);
    if !is_page {
        placement.canvas.dpi = Some(dpi / stretch);
        return Ok((placement, geometry));
    }
    // The cell may be one less than the nearest, where the stretched maze still fits.
    let fits = |extent: f64, side: u32| extent * stretch <= side.into();
    let Placement { canvas, extent, .. } = placement;
    if placement.cell < Some((cell - 1.0).max(1.0))
        || !fits(extent.0, canvas.width)
        || !fits(extent.1, canvas.height)
    {
        let message = format!("a maze that is {width} wide does not fit on the page");
        return Err(Error::invalid(message, "lower `width` or `margin`, or use larger `paper`"));
    }
    Ok((Placement { stretch: stretch as f32, ..placement }, geometry))
}

/// The pixels from the outer face of the leftmost wall to that of the rightmost. A board with no
/// walls at its edges is as wide as its cells.
fn walls_width(placement: &Placement, geometry: &Arc<dyn Geometry>) -> f64 {
    let (area, cell) = (placement.area(), placement.cell.unwrap_or(1.0));
    let (mut left, mut right) = (f64::INFINITY, f64::NEG_INFINITY);
    geometry.clone().walls(None).walls.visit(Area::around(area.rect().grown(cell as f32)), |marks, x, _| {
        for mark in marks {
            let bounds = mark.bounds().moved(Point::new(x as f32, 0.0));
            // Bounds are generous, so only a mark whose bounds are outermost can be so itself.
            if let Primitive::Ink(path, pen, _) = &mark.0
                && (f64::from(bounds.min.x) < left || f64::from(bounds.max.x) > right)
            {
                for [edge, _] in contours(path, *pen).into_iter().flatten() {
                    (left, right) = (left.min(edge + f64::from(x)), right.max(edge + f64::from(x)));
                }
            }
        }
    });
    if right - left < placement.extent.0 - 2.0 * cell { placement.extent.0 } else { right - left }
}
