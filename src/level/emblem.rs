//! The look of a symbol that has no other: a shape in its colour, with its characters on it.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

use super::tiles::Kind;
use crate::picture::{Color, Mark, Path, Point, Rect, Verb};

/// Characters smaller than this, in pixels to the em, are only a smudge.
const LEGIBLE: f32 = 6.0;
/// The height of the font's capitals, in ems.
const CAPITALS: f32 = 0.73;
/// The characters that are written of a longer symbol.
const WRITTEN: usize = 4;

/// The form in which a symbol is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emblem {
    /// Terrain, which fills its cells and is marked only faintly.
    Patch,
    /// A thing that stands on the floor.
    Token,
}

impl Emblem {
    /// Its marks in a rectangle of pixels. An end is round, and any other thing a rounded square.
    pub(crate) fn marks(self, symbol: &str, kind: Kind, color: Color, rect: Rect) -> Vec<Mark> {
        let side = rect.size().x.min(rect.size().y);
        let (dark, is_end) = (color.mix(Color::BLACK, 175), matches!(kind, Kind::Start | Kind::Goal));
        let (shape, ink, size) = match self {
            Self::Patch if color.luma() < 110 => (Path::rect(rect), color.mix(Color::WHITE, 70), 0.5),
            Self::Patch => (Path::rect(rect), color.mix(dark, 95), 0.5),
            // A shape of a few pixels would only blur.
            Self::Token if side < 6.0 => (Path::rect(rect), dark, 0.0),
            Self::Token => {
                let body = rect.grown(-(side / 14.0).round());
                let radius = body.size().x.min(body.size().y) * if is_end { 0.5 } else { 0.26 };
                let ink = if is_end || color.luma() < 135 { Color::WHITE } else { dark };
                (Path::rounded(body, radius), ink, 0.62)
            }
        };
        let letters = letters(symbol, rect.centre(), size * side, 0.74 * rect.size().x);
        std::iter::once(Mark::fill(shape, color)).chain(letters.map(|path| Mark::fill(path, ink))).collect()
    }
}

/// The outline of a symbol around a point, unless it would be too small or the font lacks it. It
/// needs no shaping, so a thousand thumbnails do not wait for that.
fn letters(symbol: &str, middle: Point, size: f32, widest: f32) -> Option<Path> {
    if size < LEGIBLE {
        return None;
    }
    let font = FontRef::new(dejavu::sans::bold()).ok()?;
    let (charmap, outlines, em) = (font.charmap(), font.outline_glyphs(), Size::new(1000.0));
    let (metrics, mut pen) = (font.glyph_metrics(em, LocationRef::default()), Pen::default());
    let is_long_word = symbol.chars().count() > WRITTEN && symbol.starts_with(char::is_alphabetic);
    for character in symbol.chars().take(if is_long_word { 1 } else { WRITTEN }) {
        let glyph = charmap.map(character)?;
        outlines.get(glyph)?.draw(em, &mut pen).ok()?;
        pen.advance += metrics.advance_width(glyph)?;
    }
    pen.path.0.first()?;
    let (bounds, scale) = (pen.path.bounds(), (size / 1000.0).min(widest / pen.advance.max(1.0)));
    // Digits and capitals share a baseline. Anything else is centred on its own ink.
    let is_tall =
        symbol.chars().all(|character| character.is_ascii_digit() || character.is_ascii_uppercase());
    let centre = Point::new(bounds.centre().x, if is_tall { -500.0 * CAPITALS } else { bounds.centre().y });
    (scale * 1000.0 >= LEGIBLE).then(|| pen.path.map(|point| middle + (point - centre) * scale))
}

/// Gathers glyphs side by side, with y downwards.
#[derive(Default)]
struct Pen {
    path: Path,
    advance: f32,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(self.advance + x, -y)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.0.push(Verb::Move(self.point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.0.push(Verb::Line(self.point(x, y)));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let (control, end) = (self.point(cx, cy), self.point(x, y));
        let start = self.path.0.last().and_then(|verb| verb.end()).unwrap_or(control);
        let [first, second] = [start, end].map(|point| point.towards(control, 2.0 / 3.0));
        self.path.0.push(Verb::Cubic(first, second, end));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.path.0.push(Verb::Cubic(self.point(ax, ay), self.point(bx, by), self.point(x, y)));
    }

    fn close(&mut self) {
        self.path.0.push(Verb::Close);
    }
}
