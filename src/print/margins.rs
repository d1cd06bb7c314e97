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

/// The size, bleed and margins of a book's pages. Lengths are in pixels.
pub(super) struct Margins {
    pub notes: Vec<Note>,
    dpi: f64,
    /// The paper after cutting, in inches.
    trim: (f64, f64),
    /// Each at the three outer edges, and at the spine. The bleed is in inches.
    bleed: [f64; 2],
    margin: [f64; 2],
    least: [f64; 2],
    /// The strip at each edge that the printer cannot reach.
    unreachable: f64,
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
        let least_outer = if is_home {
            HOME_MARGIN
        } else {
            rules.margin[usize::from(book.bleed && is_bound && book.printer.is_some())]
        };
        let least_gutter = if is_bound { rules.least_gutter(last_page) } else { least_outer };
        let outer = book.params().margin.unwrap_or(PAPER_MARGIN).checked("margin", dpi)?;
        let gutter = match book.gutter {
            Some(gutter) => gutter.checked("gutter", dpi)?,
            None if is_bound => outer.max(rules.usual_gutter(last_page) * dpi),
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
        Ok(Self {
            notes,
            dpi,
            trim,
            bleed: [if book.bleed { BLEED } else { spine_bleed }, spine_bleed],
            margin: [outer, gutter],
            least: [least_outer * dpi, least_gutter * dpi],
            unreachable: if is_home { HOME_MARGIN * dpi } else { 0.0 },
        })
    }

    /// The page with this number. An odd one has its spine on the left.
    pub(super) fn leaf(&self, page: usize) -> Leaf {
        let Self { dpi, trim, bleed, .. } = *self;
        let inset = |rect: Rect, [outer, spine]: [f64; 2]| {
            let (left, right) = if page % 2 == 1 { (spine, outer) } else { (outer, spine) };
            Rect {
                min: rect.min + Point::new(left as f32, outer as f32),
                max: rect.max - Point::new(right as f32, outer as f32),
            }
        };
        let size = (trim.0 + bleed[0] + bleed[1], trim.1 + 2.0 * bleed[0]);
        let whole = Rect::new(0.0, 0.0, (size.0 * dpi) as f32, (size.1 * dpi) as f32);
        let trim = inset(whole, bleed.map(|inches| inches * dpi));
        Leaf {
            dpi,
            size: (size.0 * 72.0, size.1 * 72.0),
            trim,
            has_bleed: bleed[0] > 0.0,
            printable: whole.grown(-self.unreachable as f32),
            live: inset(trim, self.margin),
            safe: inset(trim, self.least),
        }
    }
}
