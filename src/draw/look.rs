//! Params settled into pixels and colours, for one size of cell.

use super::length::Length;
use super::style::Walls;
use crate::error::{Note, NoteKind};
use crate::picture::Color;

/// The thinnest line that printers promise to show.
pub(super) const THINNEST: Length = Length::pt(0.75);
/// The narrowest corridor that a pencil can follow.
pub(super) const PENCIL: Length = Length::mm(2.0);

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
    /// A length on whole pixels, if this look keeps to them.
    pub(super) fn snapped(&self, length: f32) -> f32 {
        if self.snap { length.round() } else { length }
    }

    /// What would print badly at this resolution. Widths are rounded down, or one that just falls short
    /// would read as enough.
    pub(super) fn print_warnings(dpi: f64, line: f32, corridor: Option<f32>) -> Vec<Note> {
        let mut warnings = Vec::new();
        if f64::from(line) < THINNEST.pixels(dpi) {
            let points = (f64::from(line) * 7200.0 / dpi).floor() / 100.0;
            warnings.push(NoteKind::Print.warning(
                format!("the walls are {points:.2} pt wide, and printers need 0.75"),
                "raise `weight`, lower `size`, or use larger `paper`",
            ));
        }
        if let Some(corridor) = corridor.map(f64::from).filter(|&corridor| corridor < PENCIL.pixels(dpi)) {
            let millimetres = (corridor.max(0.0) * 254.0 / dpi).floor() / 10.0;
            warnings.push(NoteKind::Illegible.warning(
                format!("the corridors are {millimetres:.1} mm wide, and a pencil needs 2"),
                "lower `size`, or use larger `paper`",
            ));
        }
        warnings
    }
}
