//! PDF, through krilla: vector pages with embedded fonts, and no date or random id.

use std::io::Write;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;

use super::pdf_sprite::SpriteWriter;
use super::{refused, signature};
use crate::Result;
use crate::picture::{Canvas, Cap, Color, DrawOp, Outline, Path, Picture, Point, Rect, Verb, outlines};

pub(crate) struct Page {
    pub canvas: Canvas,
    /// What is left after cutting, in points, on a page with bleed.
    pub trim: Option<Rect>,
    /// Pictures and their corners. The page's background stands in for theirs.
    pub pictures: Vec<(Picture, Point)>,
}

impl Page {
    pub(super) fn of(picture: &Picture) -> Self {
        Self { canvas: picture.canvas, trim: None, pictures: vec![(picture.clone(), Point::default())] }
    }
}

pub(crate) fn write(pages: &[Page], title: Option<&str>, out: &mut dyn Write) -> Result<()> {
    let pictures = pages.iter().flat_map(|page| &page.pictures);
    pictures.flat_map(|(picture, _)| &picture.groups).try_for_each(super::afford_joining)?;
    let mut document = Document::new();
    let mut metadata = Metadata::new().creator(signature::NAME.into());
    if let Some(title) = title {
        metadata = metadata.title(title.into());
    }
    document.set_metadata(metadata);
    let mut sprites = SpriteWriter::default();
    for Page { canvas, trim, pictures } in pages {
        let (width, height) = canvas.size_in_points();
        let paper = Rect::new(0.0, 0.0, width as f32, height as f32);
        let page_box = |rect: Rect| geom::Rect::from_ltrb(rect.min.x, rect.min.y, rect.max.x, rect.max.y);
        let settings =
            PageSettings::from_wh(paper.max.x, paper.max.y).ok_or_else(|| refused("the page has no size"))?;
        let mut page = document.start_page_with(
            settings.with_trim_box(trim.and_then(page_box)).with_bleed_box(trim.and(page_box(paper))),
        );
        let mut surface = page.surface();
        if canvas.background.alpha() > 0 {
            draw_ink(&mut surface, &[Outline { path: Path::rect(paper), pen: None }], canvas.background);
        }
        let scale = canvas.points_per_pixel() as f32;
        for (picture, corner) in pictures {
            surface.push_transform(&Transform::from_row(
                scale,
                0.0,
                0.0,
                scale,
                corner.x * scale,
                corner.y * scale,
            ));
            for group in &picture.groups {
                faded(&mut surface, group.opacity, |surface| {
                    for item in group.gather(picture.canvas.area()) {
                        match item {
                            DrawOp::Ink(color, pieces) => draw_ink(surface, &outlines(pieces), color),
                            DrawOp::Sprite(sprite, rect) => sprites.draw(surface, &sprite, rect),
                        }
                    }
                });
            }
            surface.pop();
        }
    }
    Ok(out.write_all(&document.finish().map_err(|error| refused(format!("{error:?}")))?)?)
}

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

fn draw_ink(surface: &mut Surface, outlines: &[Outline], color: Color) {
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
