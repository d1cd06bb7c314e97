//! Numbers, set from a sprite for each digit, so that a million of them need no more.

use crate::error::{Note, NoteKind, Result};
use crate::picture::{Color, Mark, Path, Point, Rect, Sprite};
use crate::text::Fonts;

/// Smaller digits than this, in pixels, are only a smudge.
const LEGIBLE: f32 = 4.0;

/// The sprites of the digits, at one size and in one colour.
pub(super) struct Digits {
    /// For each of `SIGNS`.
    sprites: Vec<Sprite>,
    size: f32,
}

const SIGNS: &str = "0123456789-.";

impl Digits {
    /// Digits at a size at which `widest` fits a square, or `None` if they would be too small.
    pub(super) fn new(widest: &str, square: f32, color: Color, fonts: &Fonts) -> Result<Option<Self>> {
        let sprites = SIGNS.chars().map(|sign| Sprite::label(&sign.to_string(), color, fonts));
        let mut digits = Self { sprites: sprites.collect::<Result<_>>()?, size: 1.0 };
        digits.size = (0.85 * square / digits.width(&digits.spell(widest))).min(0.55 * square);
        Ok((digits.size >= LEGIBLE).then_some(digits))
    }

    /// A number around the origin.
    pub(super) fn marks(&self, number: &str) -> Vec<Mark> {
        let sprites = self.spell(number);
        // Digits are 0.73 em high. On a whole pixel, their feet are sharp.
        let mut origin = Point::new(-self.width(&sprites) / 2.0, (0.365 * self.size).round());
        let set = |sprite: &Sprite| {
            let mark = Mark::text(sprite, origin, self.size);
            origin.x += self.width(&[sprite]);
            mark
        };
        sprites.into_iter().map(set).collect()
    }

    /// A rounded patch that lies just behind a number around the origin.
    pub(super) fn plate(&self, number: &str, color: Color) -> Mark {
        let half = Point::new(self.width(&self.spell(number)) / 2.0, 0.365 * self.size);
        let rect = Rect { min: half * -1.0, max: half }.grown(0.08 * self.size);
        Mark::fill(Path::rounded(rect, 0.2 * self.size), color)
    }

    fn spell(&self, number: &str) -> Vec<&Sprite> {
        number.chars().filter_map(|sign| self.sprites.get(SIGNS.find(sign)?)).collect()
    }

    fn width(&self, sprites: &[&Sprite]) -> f32 {
        sprites.iter().map(|sprite| sprite.bounds().max.x).sum::<f32>() * self.size / Sprite::EM
    }

    pub(super) fn too_small() -> Note {
        NoteKind::Illegible
            .note("the cells are too small to write numbers in", "raise `cell`, or lower `size`")
    }
}
