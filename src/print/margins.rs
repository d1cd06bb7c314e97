//! The paper, its bleed and its margins.

use super::book::Book;
use super::printer::{Printer, least_margins};
use crate::draw::{CanvasSize, Length, PAPER_MARGIN, Paper};
use crate::error::{Error, Note, NoteKind, Result};
use crate::limits;
use crate::picture::{Point, Rect};

const BLEED: Length = Length::inches(0.125);
/// Added to the least gutter, so that a pencil reaches the maze's inner edge.
const COMFORT: f64 = 0.25;

/// A page's size, bleed and margins.
pub(super) struct Margins {
    pub dpi: f64,
    pub notes: Vec<Note>,
    /// The paper after cutting, in points.
    trim: (f64, f64),
    /// In points, at the three outer edges and at the spine.
    bleed: f64,
    spine_bleed: f64,
    /// In pixels from the cut, at the three outer edges and at the spine.
    outer: f64,
    gutter: f64,
}

impl Margins {
    /// The margins of a book with so many pages.
    pub(super) fn new(book: &Book, pages: usize) -> Result<Self> {
        let (params, printer) = (book.params(), book.printer);
        let paper = match params.size {
            None => Paper::A4,
            Some(CanvasSize::Paper(paper)) => paper,
            Some(_) => {
                return Err(Error::unsupported(
                    "a book is sized by its pages",
                    "use `paper`, not `cell` or `fit`",
                ));
            }
        };
        let dpi = params.clone().paper(paper).resolution()?.unwrap_or_default();
        let trim = paper.points()?;
        let side = (trim.0.max(trim.1) * dpi / 72.0) as u64;
        limits::at_most(side, limits::SIDE, "pixels along a page", "lower `dpi`")?;
        printer.map_or(Ok(()), |printer| printer.check_paper(trim, dpi))?;
        if book.bleed && printer == Some(Printer::Home) {
            return Err(Printer::Home.rejects("it cannot print to the edge", "drop `bleed`"));
        }

        let last_page = book.first_page.unwrap_or(1) + pages - 1;
        let (least_outer, least_gutter) = least_margins(printer, book.bleed, last_page);
        let is_bound = printer.map_or(!book.is_loose(), Printer::is_service);
        let outer = params.margin.unwrap_or(PAPER_MARGIN).checked("margin", dpi)?;
        let gutter = match book.gutter {
            Some(gutter) => gutter.checked("gutter", dpi)?,
            None if is_bound => {
                let for_a_pencil = least_margins(None, false, last_page).1 + COMFORT;
                let for_lulu = if printer == Some(Printer::Lulu) {
                    outer.max(least_outer * dpi) + COMFORT * dpi
                } else {
                    0.0
                };
                outer.max(for_a_pencil * dpi).max(for_lulu)
            }
            None => outer,
        };
        let mut notes = Vec::new();
        // A length that was given in other units may fall short by a rounding error.
        let is_under = |pixels: f64, inches: f64| pixels < inches * dpi - 1e-6;
        if (is_bound || printer.and(book.gutter).is_some()) && is_under(gutter, least_gutter) {
            let message = format!("printers ask for a gutter of {least_gutter} in for {last_page} pages");
            notes.push(NoteKind::Print.warning(message, "raise `gutter`"));
        }
        if is_under(outer, least_outer) {
            let message = format!("printers ask for margins of {least_outer} in");
            notes.push(NoteKind::Print.warning(message, "raise `margin`"));
        }
        let spine_bleed = if printer == Some(Printer::Lulu) { BLEED.pixels(72.0) } else { 0.0 };
        let bleed = if book.bleed { BLEED.pixels(72.0) } else { spine_bleed };
        Ok(Self { dpi, notes, trim, bleed, spine_bleed, outer, gutter })
    }

    /// Pixels in a point.
    pub(super) fn point(&self) -> f32 {
        (self.dpi / 72.0) as f32
    }

    /// The page with its bleed, in points.
    pub(super) fn paper(&self) -> (f64, f64) {
        (self.trim.0 + self.bleed + self.spine_bleed, self.trim.1 + 2.0 * self.bleed)
    }

    /// What is left of a page after cutting, in points. An odd page has its spine on the left.
    fn cut(&self, page: usize) -> Rect {
        let left = if page % 2 == 1 { self.spine_bleed } else { self.bleed };
        Rect::new(left as f32, self.bleed as f32, self.trim.0 as f32, self.trim.1 as f32)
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
