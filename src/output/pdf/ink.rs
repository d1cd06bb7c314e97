//! Fills, strokes and opacity on a PDF page.

use krilla::color::rgb;
use krilla::geom::PathBuilder;
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;

use crate::picture::{Cap, Color, Outline, Verb};

pub(super) fn share(value: f32) -> NormalizedF32 {
    NormalizedF32::new(value).unwrap_or(NormalizedF32::ONE)
}

/// Draws as one group at an opacity. Opaque things make no group: printers want no transparency.
pub(super) fn faded(surface: &mut Surface, opacity: f32, draw: impl FnOnce(&mut Surface)) {
    if opacity == 1.0 {
        return draw(surface);
    }
    surface.push_opacity(share(opacity));
    draw(surface);
    surface.pop();
}

pub(super) fn draw_ink(surface: &mut Surface, outlines: &[Outline], color: Color) {
    let [red, green, blue, alpha] = color.to_rgba();
    // A grey in RGB would be printed with all four inks.
    let paint: krilla::paint::Paint = match red == green && green == blue {
        true => krilla::color::luma::Color::new(red).into(),
        false => rgb::Color::new(red, green, blue).into(),
    };
    faded(surface, f32::from(alpha) / 255.0, |surface| {
        for Outline { path, pen } in outlines {
            surface.set_fill(pen.is_none().then(|| Fill { paint: paint.clone(), ..Fill::default() }));
            surface.set_stroke(pen.map(|pen| {
                let line_cap = match pen.cap {
                    Cap::Round => LineCap::Round,
                    Cap::Square => LineCap::Square,
                    Cap::Butt => LineCap::Butt,
                };
                Stroke {
                    paint: paint.clone(),
                    width: pen.width,
                    line_cap,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                }
            }));
            let mut builder = PathBuilder::new();
            for &verb in &path.0 {
                match verb {
                    Verb::Move(to) => builder.move_to(to.x, to.y),
                    Verb::Line(to) => builder.line_to(to.x, to.y),
                    Verb::Cubic(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                    Verb::Close => builder.close(),
                }
            }
            if let Some(path) = builder.finish() {
                surface.draw_path(&path);
            }
        }
    });
}
