//! Params settled into pixels and colours, for one size of cell.

use super::length::Length;
use super::params::{CanvasSize, DisplayParams};
use super::style::{Style, Walls};
use crate::error::{Note, NoteKind, Result};
use crate::limits;
use crate::picture::{Canvas, Color};

/// The thinnest line that printers promise to show.
const THINNEST: Length = Length::pt(0.75);
/// On paper, a style's own lines get no heavier than this, however few the rooms.
const HEAVIEST: Length = Length::pt(4.0);
/// The widest solution in a book's key.
const BOLD_LINE: Length = Length::pt(5.0);
/// The narrowest corridor that a pencil can follow.
const PENCIL: Length = Length::mm(2.0);
/// Below this cell, a style's own grid lines would hide the maze.
const GRID_CELL: f64 = 8.0;

/// The colours and line widths of one board. Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub cell: f32,
    pub walls: Walls,
    /// The width of thin walls.
    pub weight: f32,
    /// Where, within a cell, the middle of a thin wall or of a corridor lies.
    pub centre: f32,
    pub grid_lines: f32,
    /// The side of text and images.
    pub sprite: f32,
    /// The thinnest line that the style allows.
    pub thinnest: f32,
    /// Whether lines keep to whole pixels.
    pub snap: bool,
    /// The width of the solution, if it is to stand out more than usual.
    pub bold_line: Option<f32>,
    pub wall: Color,
    pub accent: Color,
    pub grid: Color,
}

impl Look {
    pub(super) fn new(params: &DisplayParams, walls: Walls, cell: f64) -> Result<Self> {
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
        // Beyond this a wall hides whole rooms, and each tile would depend on hundreds of cells.
        let heaviest = if walls == Walls::Thin { 8.0 * cell.max(1.0) } else { f64::INFINITY };
        limits::within("weight", weight, 0.0..=heaviest)?;
        let grid_lines = whole(match params.grid_lines {
            Some(weight) => weight.checked("grid_lines", dpi)?.min(cell),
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
            bold_line: params.bold_solution.then(|| BOLD_LINE.pixels(dpi) as f32),
            wall: params.wall_color.or(preset.quiet_wall).unwrap_or(preset.wall),
            accent: params.accent_color(),
            grid: preset.grid,
        })
    }

    /// A length on whole pixels, if this look keeps to them.
    pub(super) fn snapped(&self, length: f32) -> f32 {
        if self.snap { length.round() } else { length }
    }

    /// What would print badly at this resolution.
    pub(super) fn print_warnings(dpi: f64, line: f32, corridor: Option<f32>) -> Vec<Note> {
        let mut warnings = Vec::new();
        if f64::from(line) < THINNEST.pixels(dpi) {
            warnings.push(NoteKind::Print.warning(
                format!("the walls are {:.2} pt wide, and printers need 0.75", f64::from(line) * 72.0 / dpi),
                "raise `weight`, lower `size`, or use larger `paper`",
            ));
        }
        if let Some(corridor) = corridor.map(f64::from).filter(|&corridor| corridor < PENCIL.pixels(dpi)) {
            warnings.push(NoteKind::Illegible.warning(
                format!(
                    "the corridors are {:.1} mm wide, and a pencil needs 2",
                    corridor.max(0.0) * 25.4 / dpi
                ),
                "lower `size`, or use larger `paper`",
            ));
        }
        warnings
    }
}
