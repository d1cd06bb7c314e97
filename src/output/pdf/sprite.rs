//! A sprite's SVG tree on a PDF page.
//!
//! Paths, gradients and text stay vector. A sprite with what PDF has no plain match for (filters,
//! masks, clips, patterns, blend modes), or with an image, is embedded as an image.

use krilla::color::{luma, rgb};
use krilla::geom::{self, PathBuilder, Size};
use krilla::image::Image;
use krilla::paint::{self, Fill, FillRule, LineCap, LineJoin, SpreadMethod, Stop, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use resvg::usvg::{self, Group, Node, Tree};
use rustc_hash::FxHashMap;
use tiny_skia::PathSegment;

use super::ink::{faded, share};
use crate::picture::{Color, Rect, Sprite};
use crate::raster::{render_sprite, straighten};

/// The longer side of an embedded image: 300 DPI for a sprite up to 43 mm.
const IMAGE_SIDE: f32 = 512.0;

/// Draws sprites, and keeps their fonts and images so that each is embedded once.
#[derive(Default)]
pub(super) struct SpriteWriter {
    /// By the length and the head of their data, since each tree has its own handle to a font.
    fonts: FxHashMap<(usize, u32, Vec<u8>), Option<Font>>,
    images: FxHashMap<Sprite, Option<Image>>,
}

impl SpriteWriter {
    pub(super) fn draw(&mut self, surface: &mut Surface, sprite: &Sprite, rect: Rect) {
        if is_plain(sprite.tree().root()) {
            surface.push_transform(&transform(sprite.transform_to(rect)));
            self.group(surface, sprite.tree(), sprite.tree().root());
            return surface.pop();
        }
        let image = self.images.entry(sprite.clone()).or_insert_with(|| {
            let size = rect.size() * (IMAGE_SIDE / rect.size().x.max(rect.size().y));
            let pixmap = render_sprite(sprite, Rect::new(0.0, 0.0, size.x.ceil(), size.y.ceil()))?;
            let pixels = straighten(&pixmap).into_iter().flat_map(Color::to_rgba).collect();
            Some(Image::from_rgba8(pixels, pixmap.width(), pixmap.height()))
        });
        if let (Some(image), Some(size)) = (image, Size::from_wh(rect.size().x, rect.size().y)) {
            surface.push_transform(&geom::Transform::from_translate(rect.min.x, rect.min.y));
            surface.draw_image(image.clone(), size);
            surface.pop();
        }
    }

    fn group(&mut self, surface: &mut Surface, tree: &Tree, group: &Group) {
        surface.push_transform(&transform(group.transform()));
        faded(surface, group.opacity().get(), |surface| {
            for node in group.children() {
                match node {
                    Node::Group(group) => self.group(surface, tree, group),
                    Node::Path(path) => draw_path(surface, path),
                    Node::Text(text) if self.text(surface, tree, text).is_none() => {
                        self.group(surface, tree, text.flattened())
                    }
                    Node::Text(_) | Node::Image(_) => {}
                }
            }
        });
        surface.pop();
    }

    /// Sets a plain line as text, glyph for glyph where usvg put it.
    fn text(&mut self, surface: &mut Surface, tree: &Tree, text: &usvg::Text) -> Option<()> {
        let spans = is_plain_text(text).then(|| text.layouted())?;
        let runs = spans.iter().flat_map(|span| {
            span.positioned_glyphs.chunk_by(|a, b| a.font == b.font).map(move |run| (span, run))
        });
        let runs = runs
            .map(|(span, run)| Some((span, run, self.font(tree.font(run[0].font)?)?)))
            .collect::<Option<Vec<_>>>()?;
        surface.set_stroke(None);
        for (at, &(span, run, ref font)) in runs.iter().enumerate() {
            surface.set_fill(span.fill.as_ref().and_then(fill));
            let size = span.font_size.get();
            let end = runs.get(at + 1).map_or(text.bounding_box().right(), |next| next.1[0].transform().tx);
            let (origin, mut words, mut placed) = (run[0].transform(), String::new(), Vec::new());
            for (index, glyph) in run.iter().enumerate() {
                let (here, start) = (glyph.transform(), words.len());
                let next = run.get(index + 1).map_or(end, |next| next.transform().tx);
                words.push_str(&glyph.text);
                let (advance, rise) = ((next - here.tx) / size, (origin.ty - here.ty) / size);
                placed.push(KrillaGlyph::new(
                    GlyphId::new(glyph.id.0),
                    advance,
                    0.0,
                    rise,
                    0.0,
                    start..words.len(),
                    None,
                ));
            }
            surface.draw_glyphs(
                geom::Point::from_xy(origin.tx, origin.ty),
                &placed,
                font.clone(),
                &words,
                size,
                false,
            );
        }
        Some(())
    }

    fn font(&mut self, data: &usvg::FontData) -> Option<Font> {
        let bytes = data.as_bytes();
        let key = (bytes.len(), data.index, bytes[..bytes.len().min(256)].to_vec());
        self.fonts.entry(key).or_insert_with(|| Font::new(data.data.clone().into(), data.index)).clone()
    }
}

fn is_plain(group: &Group) -> bool {
    let has_pattern = |path: &usvg::Path| {
        let paints = [path.fill().map(usvg::Fill::paint), path.stroke().map(usvg::Stroke::paint)];
        paints.iter().any(|paint| matches!(paint, Some(usvg::Paint::Pattern(_))))
    };
    let effects = group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty();
    !effects
        && group.blend_mode() == usvg::BlendMode::Normal
        && group.children().iter().all(|node| match node {
            Node::Group(group) => is_plain(group),
            Node::Path(path) => !has_pattern(path),
            Node::Text(text) => is_plain_text(text) || is_plain(text.flattened()),
            Node::Image(_) => false,
        })
}

/// Whether it is level, and only filled. krilla draws the colour glyphs of such text itself.
fn is_plain_text(text: &usvg::Text) -> bool {
    text.layouted().iter().all(|span| {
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

fn draw_path(surface: &mut Surface, path: &usvg::Path) {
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
    let mut passes = [(path.fill().and_then(fill), None), (None, path.stroke().and_then(stroke))];
    if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
        passes.reverse();
    }
    for (fill, stroke) in passes.into_iter().filter(|(fill, stroke)| fill.is_some() || stroke.is_some()) {
        surface.set_fill(fill);
        surface.set_stroke(stroke);
        surface.draw_path(&outline);
    }
}

fn fill(fill: &usvg::Fill) -> Option<Fill> {
    let rule = if fill.rule() == usvg::FillRule::EvenOdd { FillRule::EvenOdd } else { FillRule::NonZero };
    Some(Fill { paint: paint(fill.paint())?, opacity: share(fill.opacity().get()), rule })
}

fn stroke(stroke: &usvg::Stroke) -> Option<Stroke> {
    Some(Stroke {
        paint: paint(stroke.paint())?,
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
        opacity: share(stroke.opacity().get()),
        dash: stroke
            .dasharray()
            .map(|array| StrokeDash { array: array.to_vec(), offset: stroke.dashoffset() }),
    })
}

fn paint(paint: &usvg::Paint) -> Option<paint::Paint> {
    let color = |color: usvg::Color| rgb::Color::new(color.red, color.green, color.blue);
    let ramp = |base: &usvg::BaseGradient| {
        let stop = |stop: &usvg::Stop| Stop {
            offset: share(stop.offset().get()),
            color: color(stop.color()).into(),
            opacity: share(stop.opacity().get()),
        };
        let spread = match base.spread_method() {
            usvg::SpreadMethod::Pad => SpreadMethod::Pad,
            usvg::SpreadMethod::Reflect => SpreadMethod::Reflect,
            usvg::SpreadMethod::Repeat => SpreadMethod::Repeat,
        };
        (transform(base.transform()), spread, base.stops().iter().map(stop).collect())
    };
    Some(match paint {
        usvg::Paint::Color(grey) if grey.red == grey.green && grey.green == grey.blue => {
            luma::Color::new(grey.red).into()
        }
        usvg::Paint::Color(solid) => color(*solid).into(),
        usvg::Paint::LinearGradient(line) => {
            let (transform, spread_method, stops) = ramp(line);
            let (x1, y1, x2, y2) = (line.x1(), line.y1(), line.x2(), line.y2());
            paint::LinearGradient { x1, y1, x2, y2, transform, spread_method, stops, anti_alias: false }
                .into()
        }
        usvg::Paint::RadialGradient(rings) => {
            let (transform, spread_method, stops) = ramp(rings);
            let (fx, fy, fr, cx, cy, cr) =
                (rings.fx(), rings.fy(), rings.fr().get(), rings.cx(), rings.cy(), rings.r().get());
            paint::RadialGradient {
                fx,
                fy,
                fr,
                cx,
                cy,
                cr,
                transform,
                spread_method,
                stops,
                anti_alias: false,
            }
            .into()
        }
        usvg::Paint::Pattern(_) => return None,
    })
}

fn transform(matrix: usvg::Transform) -> geom::Transform {
    geom::Transform::from_row(matrix.sx, matrix.ky, matrix.kx, matrix.sy, matrix.tx, matrix.ty)
}
