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
    /// The width that the widest number fits.
    room: f32,
}

const SIGNS: &str = "0123456789-.e∞";

impl Digits {
    /// Digits that are yet to be [`fitted`](Self::fitted).
    pub(super) fn load(color: Color, fonts: &Fonts) -> Result<Self> {
        let sprites = SIGNS.chars().map(|sign| Sprite::label(&sign.to_string(), color, fonts));
        Ok(Self { sprites: sprites.collect::<Result<_>>()?, size: 1.0, room: 0.0 })
    }

    /// The same digits at a size of at most `largest`, at which `widest` is at most `room` wide.
    pub(super) fn fitted(&self, widest: &str, room: f32, largest: f32) -> Option<Self> {
        let size = (room / self.width(&self.spell(widest)) * self.size).min(largest);
        (size >= LEGIBLE).then(|| Self { sprites: self.sprites.clone(), size, room })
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

    /// A disc behind a number around the origin, drawn out sideways if the number is long.
    pub(super) fn bead(&self, number: &str, color: Color) -> Mark {
        let radius = 0.72 * self.size;
        let half =
            (self.width(&self.spell(number)) / 2.0 + 0.24 * self.size).min(0.58 * self.room).max(radius);
        Mark::fill(Path::rounded(Rect::new(-half, -radius, 2.0 * half, 2.0 * radius), radius), color)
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
