//! PDF, through krilla: vector pages with embedded fonts, and no date or random id.

mod ink;
mod sprite;

use std::io::Write;

use ink::{draw_ink, faded};
use krilla::Document;
use krilla::geom::{self, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use sprite::SpriteWriter;

use super::error::encoder_error;
use super::signature;
use crate::error::Result;
use crate::picture::{Canvas, DrawOp, Outline, Path, Picture, Point, Rect, outlines};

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
    pictures
        .flat_map(|(picture, _)| &picture.groups)
        .try_for_each(|it| crate::limits::afford(it.cells() * 600))?;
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
        let settings = PageSettings::from_wh(paper.max.x, paper.max.y)
            .ok_or_else(|| encoder_error("the page has no size"))?;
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
    Ok(out.write_all(&document.finish().map_err(|error| encoder_error(format!("{error:?}")))?)?)
}
