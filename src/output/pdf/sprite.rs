//! A sprite's SVG tree on a PDF page.
//!
//! Paths, gradients and text stay vector. A sprite with what PDF has no plain match for (filters,
//! masks, clips, patterns, blend modes), or with an image, is embedded as an image.

use krilla::color::rgb;
use krilla::geom::{self, PathBuilder};
use krilla::graphic::Graphic;
use krilla::num::NormalizedF32;
use krilla::paint::{self, Fill, FillRule, LineCap, LineJoin, SpreadMethod, Stop, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use resvg::usvg::{self, Group, Node, Tree};
use rustc_hash::FxHashMap;
use tiny_skia::PathSegment;

use super::image::SpriteImage;
use super::ink::{Inking, clipped, share};
use crate::output::vector::sprite_clip;
use crate::picture::{Color, Ink, Path, Rect, Sprite};

/// Draws sprites, and keeps their fonts, images and drawings so that each is embedded once.
#[derive(Default)]
pub(super) struct SpriteWriter {
    /// By the length and the head of their data, since each tree has its own handle to a font.
    fonts: FxHashMap<(usize, u32, Vec<u8>), Option<Font>>,
    images: FxHashMap<(Sprite, (u32, u32), Inking), Option<SpriteImage>>,
    /// The drawings met so far. One that is met again becomes an object that pages refer to.
    drawings: FxHashMap<(Sprite, Inking), Option<Graphic>>,
}

impl SpriteWriter {
    pub(super) fn draw(&mut self, surface: &mut Surface, inking: Inking, sprite: &Sprite, rect: Rect) {
        if !is_plain(sprite.tree().root(), inking) {
            let size = SpriteImage::size(rect);
            let image = self.images.entry((sprite.clone(), size, inking));
            if let Some(image) = image.or_insert_with(|| SpriteImage::new(sprite, size, inking)) {
                image.draw(surface, rect);
            }
            return;
        }
        surface.push_transform(&transform(sprite.transform_to(rect)));
        clipped(surface, sprite_clip(sprite).map(Path::rect), |surface| {
            match self.shared(surface, inking, sprite) {
                Some(graphic) => surface.draw_graphic(graphic),
                None => self.group(surface, inking, sprite.tree(), sprite.tree().root()),
            }
        });
        surface.pop();
    }

    /// The object for a drawing that has been met before. Text stays on its page.
    fn shared(&mut self, surface: &mut Surface, inking: Inking, sprite: &Sprite) -> Option<Graphic> {
        let key = sprite.words().is_none().then(|| (sprite.clone(), inking))?;
        let graphic = self.drawings.get(&key).cloned().map(|known| {
            known.unwrap_or_else(|| {
                let mut stream = surface.stream_builder();
                self.group(&mut stream.surface(), inking, sprite.tree(), sprite.tree().root());
                Graphic::new(stream.finish(), false)
            })
        });
        self.drawings.insert(key, graphic.clone());
        graphic
    }

    fn group(&mut self, surface: &mut Surface, inking: Inking, tree: &Tree, group: &Group) {
        surface.push_transform(&transform(group.transform()));
        inking.faded(surface, group.opacity().get(), |surface, inking| {
            for node in group.children() {
                match node {
                    Node::Group(group) => self.group(surface, inking, tree, group),
                    Node::Path(path) => draw_path(surface, inking, path),
                    Node::Text(text) if self.text(surface, inking, tree, text).is_none() => {
                        self.group(surface, inking, tree, text.flattened())
                    }
                    Node::Text(_) | Node::Image(_) => {}
                }
            }
        });
        surface.pop();
    }

    /// Sets a plain line as text, glyph for glyph where usvg put it. `None` if it has to be drawn as paths.
    fn text(&mut self, surface: &mut Surface, inking: Inking, tree: &Tree, text: &usvg::Text) -> Option<()> {
        let spans = is_plain_text(text, inking).then(|| text.layouted())?;
        let runs = spans.iter().flat_map(|span| {
            span.positioned_glyphs.chunk_by(|a, b| a.font == b.font).map(move |run| (span, run))
        });
        let runs = runs
            .map(|(span, run)| Some((span, run, self.font(tree.font(run[0].font)?)?)))
            .collect::<Option<Vec<_>>>()?;
        surface.set_stroke(None);
        for (at, &(span, run, ref font)) in runs.iter().enumerate() {
            surface.set_fill(span.fill.as_ref().and_then(|own| fill(own, inking)));
            let size = span.font_size.get();
            let end = runs.get(at + 1).map_or(text.bounding_box().right(), |next| next.1[0].transform().tx);
            let (origin, mut words, mut placed) = (run[0].transform(), String::new(), Vec::new());
            for (index, glyph) in run.iter().enumerate() {
                let (here, start) = (glyph.transform(), words.len());
                let next = run.get(index + 1).map_or(end, |next| next.transform().tx);
                words.push_str(&glyph.text);
                let (advance, rise) = ((next - here.tx) / size, (origin.ty - here.ty) / size);
                let id = GlyphId::new(glyph.id.0);
                placed.push(KrillaGlyph::new(id, advance, 0.0, rise, 0.0, start..words.len(), None));
            }
            let start = geom::Point::from_xy(origin.tx, origin.ty);
            surface.draw_glyphs(start, &placed, font.clone(), &words, size, false);
        }
        Some(())
    }

    fn font(&mut self, data: &usvg::FontData) -> Option<Font> {
        let bytes = data.as_bytes();
        let key = (bytes.len(), data.index, bytes[..bytes.len().min(256)].to_vec());
        self.fonts.entry(key).or_insert_with(|| Font::new(data.data.clone().into(), data.index)).clone()
    }
}

/// Whether all of a group can be drawn as vectors.
fn is_plain(group: &Group, inking: Inking) -> bool {
    let has_pattern = |path: &usvg::Path| {
        let paints = [path.fill().map(usvg::Fill::paint), path.stroke().map(usvg::Stroke::paint)];
        paints.iter().any(|paint| matches!(paint, Some(usvg::Paint::Pattern(_))))
    };
    let effects = group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty();
    !effects
        && group.blend_mode() == usvg::BlendMode::Normal
        && group.children().iter().all(|node| match node {
            Node::Group(group) => is_plain(group, inking),
            Node::Path(path) => !has_pattern(path),
            Node::Text(text) => is_plain_text(text, inking) || is_plain(text.flattened(), inking),
            Node::Image(_) => false,
        })
}

/// Whether it is level, and only filled. krilla draws the colour glyphs of such text itself, but only
/// in RGB and with transparency.
fn is_plain_text(text: &usvg::Text, inking: Inking) -> bool {
    let has_color_glyphs = text.flattened().children().iter().any(|node| !matches!(node, Node::Path(_)));
    (inking.is_unrestricted() || !has_color_glyphs)
        && text.layouted().iter().all(|span| {
            let lines = [&span.underline, &span.overline, &span.line_through];
            let has_pattern =
                span.fill.as_ref().is_some_and(|fill| matches!(fill.paint(), usvg::Paint::Pattern(_)));
            span.visible
                && span.stroke.is_none()
                && !has_pattern
                && lines.iter().all(|line| line.is_none())
                && span.positioned_glyphs.iter().all(|glyph| !glyph.transform().has_skew())
        })
}

fn draw_path(surface: &mut Surface, inking: Inking, path: &usvg::Path) {
    let mut builder = PathBuilder::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
            PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
            PathSegment::QuadTo(a, to) => builder.quad_to(a.x, a.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => builder.close(),
        }
    }
    let Some(outline) = builder.finish().filter(|_| path.is_visible()) else { return };
    let mut passes = [
        (path.fill().and_then(|own| fill(own, inking)), None),
        (None, path.stroke().and_then(|own| stroke(own, inking))),
    ];
    if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
        passes.reverse();
    }
    for (fill, stroke) in passes.into_iter().filter(|(fill, stroke)| fill.is_some() || stroke.is_some()) {
        surface.set_fill(fill);
        surface.set_stroke(stroke);
        surface.draw_path(&outline);
    }
}

fn fill(fill: &usvg::Fill, inking: Inking) -> Option<Fill> {
    let rule = if fill.rule() == usvg::FillRule::EvenOdd { FillRule::EvenOdd } else { FillRule::NonZero };
    let (paint, opacity) = paint(fill.paint(), fill.opacity().get(), inking)?;
    Some(Fill { paint, opacity, rule })
}

fn stroke(stroke: &usvg::Stroke, inking: Inking) -> Option<Stroke> {
    let (paint, opacity) = paint(stroke.paint(), stroke.opacity().get(), inking)?;
    Some(Stroke {
        paint,
        width: stroke.width().get(),
        miter_limit: stroke.miterlimit().get(),
        line_cap: match stroke.linecap() {
            usvg::LineCap::Butt => LineCap::Butt,
            usvg::LineCap::Round => LineCap::Round,
            usvg::LineCap::Square => LineCap::Square,
        },
        line_join: match stroke.linejoin() {
            usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => LineJoin::Miter,
            usvg::LineJoin::Round => LineJoin::Round,
            usvg::LineJoin::Bevel => LineJoin::Bevel,
        },
        opacity,
        dash: stroke
            .dasharray()
            .map(|array| StrokeDash { array: array.to_vec(), offset: stroke.dashoffset() }),
    })
}

/// A paint, and the opacity to draw it with.
fn paint(paint: &usvg::Paint, opacity: f32, inking: Inking) -> Option<(paint::Paint, NormalizedF32)> {
    let color = |usvg::Color { red, green, blue }, opacity: f32| {
        Color::rgba(red, green, blue, (opacity * 255.0).round() as u8)
    };
    let ramp = |base: &usvg::BaseGradient| {
        let stop = |stop: &usvg::Stop| {
            let color = color(stop.color(), stop.opacity().get() * opacity);
            // A translucent stop takes a soft mask.
            let inking = if inking.is_unrestricted() { inking } else { inking.flattened() };
            // All stops must be in one colour space.
            let ([red, green, blue], (solid, opacity)) = (inking.color(color).to_rgb(), inking.paint(color));
            let color =
                if inking.ink == Ink::Black { solid } else { rgb::Color::new(red, green, blue).into() };
            Stop { offset: share(stop.offset().get()), color, opacity }
        };
        let spread = match base.spread_method() {
            usvg::SpreadMethod::Pad => SpreadMethod::Pad,
            usvg::SpreadMethod::Reflect => SpreadMethod::Reflect,
            usvg::SpreadMethod::Repeat => SpreadMethod::Repeat,
        };
        (transform(base.transform()), spread, base.stops().iter().map(stop).collect())
    };
    let anti_alias = false;
    let gradient = match paint {
        usvg::Paint::Color(solid) => {
            let (solid, opacity) = inking.paint(color(*solid, opacity));
            return Some((solid.into(), opacity));
        }
        usvg::Paint::LinearGradient(line) => {
            let (transform, spread_method, stops) = ramp(line);
            let (x1, y1, x2, y2) = (line.x1(), line.y1(), line.x2(), line.y2());
            paint::LinearGradient { x1, y1, x2, y2, transform, spread_method, stops, anti_alias }.into()
        }
        usvg::Paint::RadialGradient(rings) => {
            let (transform, spread_method, stops) = ramp(rings);
            let (fx, fy, fr, cx, cy, cr) =
                (rings.fx(), rings.fy(), rings.fr().get(), rings.cx(), rings.cy(), rings.r().get());
            paint::RadialGradient { fx, fy, fr, cx, cy, cr, transform, spread_method, stops, anti_alias }
                .into()
        }
        usvg::Paint::Pattern(_) => return None,
    };
    Some((gradient, NormalizedF32::ONE))
}

fn transform(matrix: usvg::Transform) -> geom::Transform {
    geom::Transform::from_row(matrix.sx, matrix.ky, matrix.kx, matrix.sy, matrix.tx, matrix.ty)
}
