//! The paper and its margins. The figures are those of Amazon KDP, which other services accept.

use super::book::Book;
use crate::draw::{CanvasSize, Length, PAPER_MARGIN, Paper};
use crate::error::{Error, Note, NoteKind, Result};
use crate::limits;
use crate::picture::{Point, Rect};

const BLEED: Length = Length::inches(0.125);
/// The least outer margin, from the cut.
const LEAST_MARGIN: Length = Length::inches(0.25);
/// The least gutter in inches, up to so many pages.
const GUTTERS: [(usize, f64); 5] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// Added to the least gutter, so that a pencil reaches the maze's inner edge.
const COMFORT: f64 = 0.25;

/// A page's size, bleed and margins. Lengths are in pixels.
pub(super) struct Margins {
    pub dpi: f64,
    /// The paper after cutting, in points.
    trim: (f64, f64),
    bleed: f64,
    outer: f64,
    gutter: f64,
}

impl Margins {
    pub(super) fn new(book: &Book, notes: &mut Vec<Note>) -> Result<Self> {
        let paper = match book.params.size {
            None => Paper::A4,
            Some(CanvasSize::Paper(paper)) => paper,
            Some(_) => {
                return Err(Error::unsupported(
                    "a book is sized by its pages",
                    "use `paper`, not `cell` or `fit`",
                ));
            }
        };
        let dpi = book.params.clone().paper(paper).resolution()?.unwrap_or_default();
        let trim = paper.points()?;
        let side = (trim.0.max(trim.1) * dpi / 72.0) as u64;
        limits::at_most(side, limits::SIDE, "pixels along a page", "lower `dpi`")?;
        let outer = book.params.margin.unwrap_or(PAPER_MARGIN).checked("margin", dpi)?;
        let (puzzles, answers) = book.page_counts();
        let last_page = book.first_page.unwrap_or(1) + puzzles + answers - 1;
        let least = GUTTERS.iter().find(|&&(pages, _)| last_page <= pages).map_or(0.0, |it| it.1);
        let gutter = match book.gutter {
            Some(gutter) => gutter.checked("gutter", dpi)?,
            None if book.is_worksheet() => outer,
            None => outer.max((least + COMFORT) * dpi),
        };
        if !book.is_worksheet() && gutter < least * dpi {
            let message = format!("printers ask for a gutter of {least} in for {last_page} pages");
            notes.push(NoteKind::Print.warning(message, "raise `gutter`"));
        }
        if outer < LEAST_MARGIN.pixels(dpi) {
            notes.push(NoteKind::Print.warning("printers ask for margins of 0.25 in", "raise `margin`"));
        }
        Ok(Self { dpi, trim, bleed: if book.bleed { BLEED.pixels(dpi) } else { 0.0 }, outer, gutter })
    }

    /// Pixels in a point.
    pub(super) fn point(&self) -> f32 {
        (self.dpi / 72.0) as f32
    }

    /// The page with its bleed, in points.
    pub(super) fn paper(&self) -> (f64, f64) {
        let bleed = self.bleed * 72.0 / self.dpi;
        (self.trim.0 + bleed, self.trim.1 + 2.0 * bleed)
    }

    /// What is left of a page after cutting, in points. An odd page has its spine on the left.
    fn cut(&self, page: usize) -> Rect {
        let bleed = (self.bleed * 72.0 / self.dpi) as f32;
        Rect::new(if page % 2 == 1 { 0.0 } else { bleed }, bleed, self.trim.0 as f32, self.trim.1 as f32)
    }

    pub(super) fn trim_box(&self, page: usize) -> Option<Rect> {
        (self.bleed > 0.0).then(|| self.cut(page))
    }

    /// The part of a page that is printed on.
    pub(super) fn live(&self, page: usize) -> Rect {
        let (cut, outer, gutter) = (self.cut(page), self.outer as f32, self.gutter as f32);
        let (left, right) = if page % 2 == 1 { (gutter, outer) } else { (outer, gutter) };
        Rect {
            min: cut.min * self.point() + Point::new(left, outer),
            max: cut.max * self.point() - Point::new(right, outer),
        }
    }
}
