//! Params resolved into the line widths and the colours that drawing needs.

use super::settings::{CanvasSize, DisplayParams};
use crate::draw::length::Length;
use crate::draw::look::{Look, THINNEST};
use crate::draw::style::{Style, Walls};
use crate::error::Result;
use crate::limits;
use crate::picture::Canvas;

/// On paper, a style's own lines get no heavier than this, however few the rooms.
const HEAVIEST: Length = Length::pt(4.0);
/// Below this cell, a style's own grid lines would hide the maze.
const GRID_CELL: f64 = 8.0;
/// How much ink the lines on an open grid have, out of 255. They show on any floor, and fade into walls.
const RULING: u8 = 38;

impl Look {
    pub(in crate::draw) fn new(params: &DisplayParams, walls: Walls, cell: f64) -> Result<Self> {
        let preset = params.style.preset();
        let physical = params.resolution()?;
        let dpi = physical.unwrap_or(Canvas::SCREEN_DPI);
        let snap = preset.snap || matches!(params.size, Some(CanvasSize::Fit(..) | CanvasSize::Paper(_)));
        let whole = |width: f64| if snap && width > 0.0 { width.round().max(1.0) } else { width };

        let thinnest = if params.style == Style::Print { THINNEST.pixels(dpi).ceil().min(cell) } else { 0.0 };
        let heaviest = physical.map_or(f64::INFINITY, |dpi| HEAVIEST.pixels(dpi));
        let weight = whole(match params.weight {
            Some(weight) => weight.checked("weight", dpi)?,
            None => (preset.weight * cell).min(heaviest).max(thinnest),
        });
        // Beyond this a wall hides whole rooms, and each patch would depend on hundreds of cells.
        let limit = if walls == Walls::Thin { 8.0 * cell.max(1.0) } else { f64::INFINITY };
        limits::within("weight", weight, 0.0..=limit)?;
        let grid_lines = whole(match params.grid_lines {
            Some(weight) => weight.checked("grid_lines", dpi)?.min(cell),
            None if walls == Walls::Fat && cell >= GRID_CELL && params.needs.ruled => 1.0,
            None if walls == Walls::Fat && cell >= GRID_CELL => preset.grid_lines * cell,
            None => 0.0,
        });
        let zoom =
            params.zoom.unwrap_or(if walls == Walls::Fat { preset.fat_zoom } else { preset.thin_zoom });
        let crisp = snap && walls == Walls::Thin;
        Ok(Self {
            cell: cell as f32,
            walls,
            weight: weight as f32,
            centre: if crisp { ((cell - weight) / 2.0).floor() + weight / 2.0 } else { cell / 2.0 } as f32,
            grid_lines: grid_lines as f32,
            sprite: (limits::within("zoom", zoom, 0.0..=8.0)? * cell) as f32,
            thinnest: thinnest as f32,
            snap,
            bold_line: params.bold_solution.map(|widest| widest.pixels(dpi) as f32),
            wall: params.wall_ink(),
            accent: params.accent_color(),
            grid: if params.needs.ruled && params.grid_lines.is_none() {
                params.foreground().faded(RULING)
            } else {
                params.colors().grid
            },
        })
    }
}
