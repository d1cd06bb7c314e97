//! Colours, opacity, paths and clips on a PDF page.

use krilla::color::{self, luma, rgb};
use krilla::geom::{self, PathBuilder};
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;

use crate::picture::{Canvas, Cap, Color, Ink, Path, Piece, Verb};

/// How the colours of a picture become those of a page.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Inking {
    pub ink: Ink,
    /// The opaque colour of the page.
    paper: Color,
    /// Whether what is translucent is blended onto `paper`.
    pub flatten: bool,
    /// Out of 255. Where the page may not have transparency groups, their opacity goes into each colour.
    opacity: u8,
}

impl Inking {
    pub(super) fn new(canvas: &Canvas, flatten: bool) -> Self {
        Self { ink: canvas.ink, paper: canvas.background.over(Color::WHITE), flatten, opacity: 255 }
    }

    /// Whether the page may have transparency groups and soft masks, which krilla makes in RGB.
    pub(super) fn is_unrestricted(self) -> bool {
        self.ink == Ink::Color && !self.flatten
    }

    pub(super) fn flattened(self) -> Self {
        Self { flatten: true, ..self }
    }

    pub(super) fn color(self, color: Color) -> Color {
        let faded = color.faded(self.opacity);
        self.ink.apply(if self.flatten { faded.over(self.paper) } else { faded })
    }

    /// A colour and its opacity.
    pub(super) fn paint(self, color: Color) -> (color::Color, NormalizedF32) {
        let [red, green, blue, alpha] = self.color(color).to_rgba();
        // A grey in RGB would be printed with all four inks.
        let solid = match red == green && green == blue {
            true => luma::Color::new(red).into(),
            false => rgb::Color::new(red, green, blue).into(),
        };
        (solid, share(f32::from(alpha) / 255.0))
    }

    /// Draws at an opacity: as one group if the page may have one, or else each thing by itself.
    pub(super) fn faded(self, surface: &mut Surface, opacity: f32, draw: impl FnOnce(&mut Surface, Self)) {
        if opacity == 1.0 || !self.is_unrestricted() {
            let opacity = (f32::from(self.opacity) * opacity).round() as u8;
            return draw(surface, Self { opacity, ..self });
        }
        surface.push_opacity(share(opacity));
        draw(surface, self);
        surface.pop();
    }

    /// Draws paths as one shape.
    pub(super) fn draw(self, surface: &mut Surface, pieces: &[Piece], color: Color) {
        self.faded(surface, color.opacity(), |surface, inking| {
            let (solid, opacity) = inking.paint(color.opaque());
            let fill = Fill { paint: solid.into(), opacity, ..Fill::default() };
            for Piece { path, pen } in pieces {
                surface.set_fill(pen.is_none().then(|| fill.clone()));
                surface.set_stroke(pen.map(|pen| Stroke {
                    paint: fill.paint.clone(),
                    opacity,
                    width: pen.width,
                    line_cap: match pen.cap {
                        Cap::Round => LineCap::Round,
                        Cap::Square => LineCap::Square,
                        Cap::Butt => LineCap::Butt,
                    },
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                }));
                if let Some(path) = pdf_path(path) {
                    surface.draw_path(&path);
                }
            }
        });
    }
}

pub(super) fn share(value: f32) -> NormalizedF32 {
    NormalizedF32::new(value).unwrap_or(NormalizedF32::ONE)
}

/// Draws only within a path, if there is one.
pub(super) fn clipped(surface: &mut Surface, clip: Option<Path>, draw: impl FnOnce(&mut Surface)) {
    let Some(clip) = clip else { return draw(surface) };
    if let Some(clip) = pdf_path(&clip) {
        surface.push_clip_path(&clip, &FillRule::NonZero);
        draw(surface);
        surface.pop();
    }
}

fn pdf_path(path: &Path) -> Option<geom::Path> {
    let mut builder = PathBuilder::new();
    for &verb in &path.0 {
        match verb {
            Verb::Move(to) => builder.move_to(to.x, to.y),
            Verb::Line(to) => builder.line_to(to.x, to.y),
            Verb::Cubic(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Verb::Close => builder.close(),
        }
    }
    builder.finish()
}
