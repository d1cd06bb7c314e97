//! How wide the line of a route is, and the marks of a piece of it.

use crate::draw::bend::Cubic;
use crate::draw::geometry::Metrics;
use crate::draw::palette::Palette;
use crate::picture::{Color, Mark, Point, Stamp};

/// The width of a thin line, as a share of the corridor.
const THIN: f32 = 0.11;
/// The most dashes in one piece, however long that is.
const DASHES: f32 = 64.0;

/// A kind of line, in any colour. Lengths are in pixels.
#[derive(Clone, Copy)]
pub(super) struct RoutePen {
    pub width: f32,
    /// The width and the colour of a line under it.
    pub outline: Option<(f32, Color)>,
    /// If it is dashed, about how far apart the dashes are.
    pitch: Option<f32>,
}

impl RoutePen {
    /// `room` is the clear width that the routes have to share, and `crisp` rounds a width to pixels.
    pub(super) fn bold(room: f32, routes: usize, palette: Palette, crisp: impl Fn(f32) -> f32) -> Self {
        let width = crisp((room * if routes > 1 { 0.17 } else { 0.32 }).max(2.0));
        let outline = (width + 2.0 * (width * 0.22).round().max(1.0), palette.outline);
        Self { width, outline: Some(outline), pitch: None }
    }

    /// A line for print. It is `outlined` where it has to show on every colour.
    pub(super) fn plain(&Metrics { look, corridor, wall, .. }: &Metrics, outlined: bool) -> Self {
        // A smooth shape's corridor is its narrowest, which would leave a bold line thin everywhere.
        let width = match look.bold_line {
            Some(widest) => (corridor * 0.4).max(look.cell * 0.6).min(widest),
            None => (corridor * 0.4).min(look.cell * 0.3),
        };
        let mut width = look.snapped(width.max(look.thinnest)).max(1.0);
        // Its edges fall between pixels if it is as odd or as even as the walls.
        if look.snap && (width + wall) % 2.0 == 1.0 {
            width += 1.0;
        }
        let outline = if look.accent.luma() > 160 { Color::hex(0x202020) } else { Color::WHITE };
        let outline = outlined.then(|| (width + 2.0 * look.snapped(width / 4.0), outline));
        Self { width, outline, pitch: None }
    }

    /// A line for plans and earlier episodes, in a corridor whose clear width is `room`.
    pub(super) fn thin(room: f32) -> Self {
        Self { width: (room * THIN).max(1.5), outline: None, pitch: None }
    }

    pub(super) fn dashed(self, pitch: f32) -> Self {
        Self { pitch: Some(pitch), ..self }
    }

    /// The width and the colour of each stroke, from the bottom up.
    pub(super) fn strokes(self, color: Color) -> impl Iterator<Item = (f32, Color)> {
        self.outline.into_iter().chain([(self.width, color)])
    }

    /// A piece of line, measured from `origin`.
    pub(super) fn marks(self, piece: Cubic, origin: Point, color: Color) -> Vec<Mark> {
        let solid = |part: Cubic| {
            self.strokes(color).map(move |(width, color)| Mark::stroke(part.path(origin), width, color))
        };
        let Some(pitch) = self.pitch else { return solid(piece).collect() };
        let count = ((piece.end() - piece.start()).length() / pitch).round().clamp(1.0, DASHES);
        let dash = |index: u32| {
            let [from, to] = [0.28, 0.72].map(|share| (index as f32 + share) / count);
            piece.split(to)[0].split(from / to)[1]
        };
        (0..count as u32).map(dash).flat_map(solid).collect()
    }

    /// A piece of line that is moved `aside` into its lane, both down and to the right.
    pub(super) fn stamp(self, piece: Cubic, aside: f32, color: Color) -> Stamp {
        let corner = Point::new((piece.start().x + aside).floor(), (piece.start().y + aside).floor());
        let marks = self.marks(piece, corner - Point::new(aside, aside), color).into();
        Stamp { x: corner.x as i32, y: corner.y as i32, marks }
    }
}
