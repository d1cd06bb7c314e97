//! The paper, its bleed and its margins.

use super::book::Book;
use super::printer::{BLEED, HOME_MARGIN, KDP, Printer};
use crate::draw::PAPER_MARGIN;
use crate::error::{Note, NoteKind, Result};
use crate::limits;
use crate::picture::{Point, Rect};

/// Where things may lie on one page. Rectangles are in pixels.
#[derive(Clone, Copy)]
pub(super) struct Leaf {
    pub dpi: f64,
    /// The page with its bleed, in points.
    pub size: (f64, f64),
    /// What is left after cutting.
    pub trim: Rect,
    pub has_bleed: bool,
    /// What the printer can put ink on.
    pub printable: Rect,
    /// The part inside the margins.
    pub live: Rect,
    /// The part inside the least margins that the printer takes.
    pub safe: Rect,
}

/// The size, bleed and margins of a book's pages.
pub(super) struct Margins {
    /// Where they are narrower than printers ask.
    pub notes: Vec<Note>,
    /// A left page and a right one.
    leaves: [Leaf; 2],
}

impl Margins {
    /// The margins of a book with so many pages.
    pub(super) fn new(book: &Book, pages: usize) -> Result<Self> {
        let (trim, dpi, rules) = (book.trim()?, book.dpi()?, book.rules().unwrap_or(&KDP));
        let side = (trim.0.max(trim.1) * dpi) as u64;
        limits::at_most(side, limits::SIDE, "pixels along a page", "lower `dpi`")?;
        let is_home = book.printer == Some(Printer::Home);
        if book.bleed && is_home {
            return Err(Printer::Home.rejects("it cannot print to the edge", "drop `bleed`"));
        }

        let last_page = book.first_page_number() + pages - 1;
        let is_bound = book.rules().is_some() || (!is_home && !book.is_loose());
        let has_bleed_margin = book.bleed && book.rules().is_some();
        let least_outer = if is_home { HOME_MARGIN } else { rules.margin[usize::from(has_bleed_margin)] };
        let least_gutter = if is_bound { rules.least_gutter.at(last_page) } else { least_outer };
        let outer = book.params().margin.unwrap_or(PAPER_MARGIN).checked("margin", dpi)?;
        let gutter = match book.gutter {
            Some(gutter) => gutter.checked("gutter", dpi)?,
            None if is_bound => outer.max(rules.usual_gutter.at(last_page) * dpi),
            None => outer,
        };
        let mut notes = Vec::new();
        // A length that was given in other units may fall short by a rounding error.
        let is_under = |pixels: f64, inches: f64| pixels < inches * dpi - 1e-6;
        if is_under(outer, least_outer) {
            let message = format!("printers ask for margins of {least_outer} in");
            notes.push(NoteKind::Print.warning(message, "raise `margin`"));
        }
        if book.gutter.is_some() && is_under(gutter, least_gutter) {
            let message = format!("printers ask for a gutter of {least_gutter} in for {last_page} pages");
            notes.push(NoteKind::Print.warning(message, "raise `gutter`"));
        }

        let spine_bleed = if rules.always_bleeds { BLEED } else { 0.0 };
        let bleed = if book.bleed { BLEED } else { spine_bleed };
        let size = (trim.0 + bleed + spine_bleed, trim.1 + 2.0 * bleed);
        let whole = Rect::new(0.0, 0.0, (size.0 * dpi) as f32, (size.1 * dpi) as f32);
        let leaves = [false, true].map(|is_right| {
            let inset = |rect: Rect, outer: f64, spine: f64| {
                let (left, right) = if is_right { (spine, outer) } else { (outer, spine) };
                Rect {
                    min: rect.min + Point::new(left as f32, outer as f32),
                    max: rect.max - Point::new(right as f32, outer as f32),
                }
            };
            let trim = inset(whole, bleed * dpi, spine_bleed * dpi);
            Leaf {
                dpi,
                size: (size.0 * 72.0, size.1 * 72.0),
                trim,
                has_bleed: bleed > 0.0,
                printable: if is_home { whole.grown(-(HOME_MARGIN * dpi) as f32) } else { whole },
                live: inset(trim, outer, gutter),
                safe: inset(trim, least_outer * dpi, least_gutter * dpi),
            }
        });
        Ok(Self { notes, leaves })
    }

    /// The page with this number. An odd one is on the right.
    pub(super) fn leaf(&self, page: usize) -> Leaf {
        self.leaves[page % 2]
    }
}
