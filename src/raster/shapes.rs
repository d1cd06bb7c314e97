//! Fills and strokes on a pixmap: straight through tiny-skia, or from the coverage that it gave before.
//!
//! A movie paints the same walls over ever new colours, and the same floor in ever new ones. Finding which
//! pixels a shape covers is most of that work, so it is done once for each shape, whatever its colour.

use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::picture::{Cap, Color, Path, Pen, Piece, Verb};

/// The kept shapes are dropped when they grow past this.
const KEPT_BYTES: usize = 4 << 20;

/// Paints what some pieces cover together.
pub(super) fn fill(pixmap: &mut Pixmap, pieces: &[Piece], color: Color) {
    if let Some(shape) = shape(pieces) {
        let mut paint = Paint::default();
        paint.set_color(skia_color(color));
        pixmap.fill_path(&shape, &paint, FillRule::Winding, Transform::identity(), None);
    }
}

/// The coverage of the shapes that have been painted. All the pixmaps must be of one size.
#[derive(Default)]
pub(super) struct KeptShapes {
    coverage: FxHashMap<Vec<Piece>, Vec<Span>>,
    bytes: usize,
}

/// Pixels in a row that a shape covers by the same share of 255.
struct Span {
    start: u32,
    length: u16,
    share: u8,
}

impl KeptShapes {
    /// As [`fill`], to the last bit.
    pub(super) fn fill(&mut self, pixmap: &mut Pixmap, pieces: Vec<Piece>, color: Color) {
        if self.bytes > KEPT_BYTES {
            *self = Self::default();
        }
        let spans = self.coverage.entry(pieces).or_insert_with_key(|pieces| {
            let spans = coverage(pieces, pixmap.width(), pixmap.height());
            let paths = pieces.iter().map(|piece| size_of::<Piece>() + size_of_val(&piece.path.0[..]));
            self.bytes += size_of_val(&spans[..]) + paths.sum::<usize>();
            spans
        });
        let ink = skia_color(color).premultiply().to_color_u8();
        let ink = [ink.red(), ink.green(), ink.blue(), ink.alpha()];
        let (pixels, _) = pixmap.data_mut().as_chunks_mut();
        for span in spans {
            blend(&mut pixels[span.start as usize..][..span.length.into()], ink, span.share);
        }
    }
}

fn coverage(pieces: &[Piece], width: u32, height: u32) -> Vec<Span> {
    let (Some(shape), Some(mut mask)) = (shape(pieces), Mask::new(width, height)) else { return Vec::new() };
    mask.fill_path(&shape, FillRule::Winding, true, Transform::identity());
    let (mut spans, mut start) = (Vec::new(), 0);
    for run in mask.data().chunk_by(u8::eq).flat_map(|run| run.chunks(u16::MAX.into())) {
        if run[0] > 0 {
            spans.push(Span { start, length: run.len() as u16, share: run[0] });
        }
        start += run.len() as u32;
    }
    spans
}

/// Lays a share of a premultiplied colour over some pixels, and rounds as tiny-skia does.
fn blend(pixels: &mut [[u8; 4]], ink: [u8; 4], share: u8) {
    let divide_by_255 = |value: u16| (value + 255) >> 8;
    let (is_opaque, share) = (ink[3] == 255, u16::from(share));
    let scaled = ink.map(|channel| u16::from(channel) * share);
    if is_opaque && share == 255 {
        pixels.fill(ink);
    } else if is_opaque {
        for pixel in pixels {
            *pixel = std::array::from_fn(|at| {
                divide_by_255(scaled[at] + u16::from(pixel[at]) * (255 - share)) as u8
            });
        }
    } else {
        let ink = scaled.map(divide_by_255);
        for pixel in pixels {
            *pixel = std::array::from_fn(|at| {
                (ink[at] + divide_by_255(u16::from(pixel[at]) * (255 - ink[3]))) as u8
            });
        }
    }
}

fn shape(pieces: &[Piece]) -> Option<tiny_skia::Path> {
    let mut shape = PathBuilder::new();
    for part in pieces.iter().filter_map(|piece| outline(&piece.path, piece.pen)) {
        shape.push_path(&part);
    }
    shape.finish()
}

pub(super) fn skia_color(color: Color) -> tiny_skia::Color {
    let [red, green, blue, alpha] = color.to_rgba();
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

/// The shape to fill. A stroke is filled as its outline, since tiny-skia would draw a thin one as a hairline.
pub(super) fn outline(path: &Path, pen: Option<Pen>) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for &verb in &path.0 {
        match verb {
            Verb::Move(to) => builder.move_to(to.x, to.y),
            Verb::Line(to) => builder.line_to(to.x, to.y),
            Verb::Cubic(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Verb::Close => builder.close(),
        }
    }
    let path = builder.finish()?;
    let Some(Pen { width, cap }) = pen else { return Some(path) };
    let line_cap = match cap {
        Cap::Round => LineCap::Round,
        Cap::Square => LineCap::Square,
        Cap::Butt => LineCap::Butt,
    };
    // A scale of 4 holds the outline to a sixteenth of a pixel.
    path.stroke(&Stroke { width, line_cap, line_join: LineJoin::Round, ..Stroke::default() }, 4.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Rng;
    use crate::picture::Point;

    #[test]
    fn kept_shapes_give_the_bytes_of_tiny_skia_in_any_colour() {
        let (mut rng, mut kept) = (Rng::new(1), KeptShapes::default());
        let mut point = || Point::new(rng.pick(300) as f32 / 10.0 - 3.0, rng.pick(300) as f32 / 10.0 - 3.0);
        let mut shape = || {
            let line = Piece {
                path: Path::through([point(), point()]),
                pen: Some(Pen { width: 2.5, cap: Cap::Round }),
            };
            vec![line, Piece { path: Path::circle(point(), 7.3), pen: None }]
        };
        let shapes: Vec<_> = (0..20).map(|_| shape()).collect();
        for _ in 0..100 {
            let [mut plain, mut fast] = [(); 2].map(|()| Pixmap::new(24, 21).unwrap());
            for _ in 0..6 {
                let [red, green, blue, alpha] = rng.next_u32().to_le_bytes();
                let color = Color::rgba(red, green, blue, [alpha, 255][rng.pick(2)]);
                let pieces = &shapes[rng.pick(shapes.len())];
                fill(&mut plain, pieces, color);
                kept.fill(&mut fast, pieces.clone(), color);
                assert!(plain == fast, "{color:?}");
            }
        }
    }
}
