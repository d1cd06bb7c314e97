//! PDF, through krilla: vector pages with embedded fonts, and no date or random id.

mod image;
mod ink;
mod sprite;

use std::io::Write;

use ink::{Inking, clipped};
use krilla::Document;
use krilla::geom::{self, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use sprite::SpriteWriter;

use super::error::encoder_error;
use super::options::EncodeOptions;
use super::signature;
use super::vector::{check_page, check_unions, origin, steps};
use crate::error::Result;
use crate::limits;
use crate::parallel::in_order;
use crate::picture::{DrawOp, Group, Path, Picture, Piece, Rect};

/// Points of paths on one page, which krilla holds as text until the page ends: about 300 MB.
const PAGE_POINTS: u64 = 1 << 24;
/// The paths of a page with no more cells than this are joined ahead, on another thread.
const SMALL_PAGE_CELLS: u64 = 1 << 18;

/// A picture as a page.
#[derive(Clone)]
pub(crate) struct PdfPage {
    pub picture: Picture,
    /// What is left after cutting, in points, on a page with bleed.
    pub trim: Option<Rect>,
}

/// Pages, and what holds for them all.
pub(crate) struct PdfDocument<'a> {
    pub pages: &'a [PdfPage],
    /// Empty for none.
    pub title: &'a str,
    /// Whether to blend what is translucent onto the background, for a printer that takes no
    /// transparency.
    pub flatten: bool,
}

impl PdfDocument<'_> {
    pub(crate) fn write(&self, options: &EncodeOptions, out: &mut dyn Write) -> Result<()> {
        for PdfPage { picture, .. } in self.pages {
            check_page(&picture.canvas)?;
            check_unions(picture)?;
        }
        let mut document = Document::new();
        let metadata = Metadata::new().creator(signature::NAME.into());
        document.set_metadata(if self.title.is_empty() {
            metadata
        } else {
            metadata.title(self.title.into())
        });
        let join_ahead = |(): &mut (), PdfPage { picture, .. }: &PdfPage| -> Option<Vec<Vec<DrawOp>>> {
            let small = picture.groups.iter().map(Group::cells).sum::<u64>() <= SMALL_PAGE_CELLS;
            small.then(|| {
                picture.groups.iter().map(|group| steps(group, picture.canvas.area()).collect()).collect()
            })
        };
        let (count, mut sprites) = (self.pages.len(), SpriteWriter::default());
        in_order(&mut vec![(); options.workers(count)], self.pages.iter(), join_ahead, |index, joined| {
            let page @ PdfPage { picture, .. } = &self.pages[index];
            options.report(index + 1, count);
            let unjoined = picture.groups.iter().map(|group| steps(group, picture.canvas.area()));
            match joined {
                Some(joined) => self.add_page(&mut document, &mut sprites, page, joined),
                None => self.add_page(&mut document, &mut sprites, page, unjoined),
            }
        })?;
        Ok(out.write_all(&document.finish().map_err(|error| encoder_error(format!("{error:?}")))?)?)
    }

    /// `groups` has the steps of each of the page's groups.
    fn add_page(
        &self,
        document: &mut Document,
        sprites: &mut SpriteWriter,
        PdfPage { picture, trim }: &PdfPage,
        groups: impl IntoIterator<Item = impl IntoIterator<Item = DrawOp>>,
    ) -> Result<()> {
        let canvas = &picture.canvas;
        let (width, height) = canvas.size_in_points();
        let paper = Rect::new(0.0, 0.0, width as f32, height as f32);
        let page_box = |rect: Rect| geom::Rect::from_ltrb(rect.min.x, rect.min.y, rect.max.x, rect.max.y);
        let settings = PageSettings::from_wh(paper.max.x, paper.max.y)
            .ok_or_else(|| encoder_error("the page has no size"))?;
        let mut page = document.start_page_with(
            settings.with_trim_box(trim.and_then(page_box)).with_bleed_box(trim.and(page_box(paper))),
        );
        let (mut surface, inking) = (page.surface(), Inking::new(canvas, self.flatten));
        if canvas.background.alpha() > 0 {
            inking.draw(&mut surface, &[Piece { path: Path::rect(paper), pen: None }], canvas.background);
        }
        let (unit, mut points) = (canvas.points_per_pixel() as f32, 0);
        for (group, steps) in picture.groups.iter().zip(groups) {
            let (scale, corner) = (unit * group.scale, origin(group) * unit);
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y));
            clipped(&mut surface, group.clip.map(|clip| Path::rect(clip.rect())), |surface| {
                inking.faded(surface, group.opacity, |surface, inking| {
                    for step in steps {
                        match step {
                            _ if points > PAGE_POINTS => return,
                            DrawOp::Ink(color, pieces) => {
                                points += pieces.iter().flat_map(|piece| piece.path.points()).count() as u64;
                                inking.draw(surface, &pieces, color);
                            }
                            DrawOp::Sprite(sprite, rect) => sprites.draw(surface, inking, &sprite, rect),
                        }
                    }
                });
            });
            surface.pop();
        }
        surface.finish();
        page.finish();
        let points = if points > PAGE_POINTS { u64::MAX } else { points };
        let hint = "lower `size`, or write SVG or PNG";
        limits::at_most(points, PAGE_POINTS, "points of paths on a PDF page", hint)
    }
}
