//! What printers ask of a book: one table of rules for each.
//!
//! The figures are second-hand, from guides that quote the printers' own pages.

use crate::draw::DisplayParams;
use crate::error::{Error, Note, NoteKind, Result};
use crate::named::named_enum;

named_enum! {
    /// Who prints a [`Book`](crate::Book). That sets its margins, bleed and ink, and what the
    /// printer would reject becomes an error.
    pub enum Printer as "printer" {
        /// A paperback from Amazon KDP.
        Kdp = "kdp",
        /// A book from Lulu.
        Lulu = "lulu",
        /// Loose sheets from a desktop printer.
        Home = "home",
    }
}

named_enum! {
    /// The paper that a [`Book`](crate::Book) is printed on. It settles the width of the spine, and how
    /// many pages the book may have.
    pub enum Stock as "stock" {
        /// White paper and black ink.
        White = "white",
        /// Cream paper, which is thicker, and black ink.
        Cream = "cream",
        /// White paper and the cheaper colour inks.
        StandardColor = "standard-color",
        /// Heavier paper and the better colour inks.
        PremiumColor = "premium-color",
    }
}

impl Stock {
    pub(super) fn takes_color(self) -> bool {
        matches!(self, Self::StandardColor | Self::PremiumColor)
    }
}

/// A figure for each [`Stock`], in the order of its variants.
type ByStock<T> = [T; 4];
/// A length for books of up to so many pages. The last row holds for any longer book too.
pub(super) struct ByPages(&'static [(usize, f64)]);

impl ByPages {
    pub(super) fn at(&self, pages: usize) -> f64 {
        let row = self.0.iter().find(|&&(most, _)| pages <= most).or(self.0.last());
        row.map_or(0.0, |&(_, length)| length)
    }
}

/// The rules of a service that prints and binds books. Lengths are in inches.
pub(super) struct Rules {
    name: &'static str,
    least_pages: ByStock<usize>,
    /// The most pages for a trim of up to this width and height, or 0 where a stock is not offered. The
    /// first row that holds the trim counts.
    most_pages: &'static [((f64, f64), ByStock<usize>)],
    smallest_trim: (f64, f64),
    /// The trims that it is known to offer, unless it cuts to any size.
    listed_trims: &'static [(f64, f64)],
    /// Whether every page has bleed, and on all four sides.
    pub always_bleeds: bool,
    /// The least margin from the cut, on a page without bleed and on one with.
    pub margin: [f64; 2],
    pub least_gutter: ByPages,
    /// Wider than the least, so that a pencil reaches the maze's inner edge.
    pub usual_gutter: ByPages,
    pub least_dpi: f64,
    /// In points.
    pub least_line: f32,
    pub least_type: f32,
    pub cover: CoverRules,
}

/// The rules of a paperback's cover. Lengths are in inches.
pub(super) struct CoverRules {
    /// The spine is as wide as its pages, and the `binding`.
    page_thickness: ByStock<f64>,
    binding: f64,
    /// From the cut to any text.
    pub margin: f64,
    /// The fewest pages with text on the spine, and the distance from that text to each fold.
    pub spine_text_from: usize,
    pub fold_margin: f64,
    /// The box at the lower right of the back, and the distance from it to the spine and to the cut.
    pub barcode: (f64, f64),
    pub barcode_margin: f64,
}

/// What is cut off each edge that has bleed, in inches.
pub(super) const BLEED: f64 = 0.125;
/// What a desktop printer cannot reach at each edge, in inches.
pub(super) const HOME_MARGIN: f64 = 0.25;
/// Sizes that differ by less than this many inches are the same trim.
const TRIM_TOLERANCE: f64 = 0.01;

/// KDP's rules, which also serve a book that names no service.
pub(super) const KDP: Rules = Rules {
    name: "KDP",
    least_pages: [24, 24, 72, 24],
    most_pages: &[
        ((8.0, 10.0), [828, 776, 600, 828]),
        ((8.25, 8.25), [800, 750, 600, 800]),
        ((8.5, 11.0), [590, 550, 600, 590]),
        ((8.5, 11.69), [780, 730, 0, 590]),
    ],
    smallest_trim: (4.0, 6.0),
    listed_trims: &[],
    always_bleeds: false,
    margin: [0.25, 0.375],
    least_gutter: ByPages(&[(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)]),
    usual_gutter: ByPages(&[(150, 0.625), (300, 0.75), (500, 0.875), (700, 1.0), (828, 1.125)]),
    least_dpi: 300.0,
    least_line: 0.75,
    least_type: 7.0,
    cover: CoverRules {
        page_thickness: [0.002252, 0.0025, 0.002252, 0.002347],
        binding: 0.0,
        margin: 0.25,
        spine_text_from: 80,
        fold_margin: 0.0625,
        barcode: (2.0, 1.2),
        barcode_margin: 0.25,
    },
};

const LULU: Rules = Rules {
    name: "Lulu",
    least_pages: [32; 4],
    most_pages: &[((f64::INFINITY, f64::INFINITY), [800; 4])],
    smallest_trim: (0.0, 0.0),
    listed_trims: &[
        (4.25, 6.87),
        (5.5, 8.5),
        (5.83, 8.27),
        (6.0, 9.0),
        (6.14, 9.21),
        (7.0, 10.0),
        (7.44, 9.68),
        (8.27, 11.69),
        (8.5, 11.0),
        (8.5, 8.5),
        (9.0, 7.0),
        (11.0, 8.5),
    ],
    always_bleeds: true,
    margin: [0.5, 0.5],
    least_gutter: ByPages(&[(500, 0.7), (700, 0.75), (800, 0.875)]),
    usual_gutter: ByPages(&[(150, 0.75), (400, 1.0), (600, 1.125), (800, 1.25)]),
    least_dpi: 300.0,
    least_line: 0.75,
    least_type: 7.0,
    cover: CoverRules {
        page_thickness: [1.0 / 444.0; 4],
        binding: 0.06,
        margin: 0.5,
        spine_text_from: 81,
        fold_margin: 0.125,
        barcode: (3.622, 1.26),
        barcode_margin: 0.5,
    },
};

impl Printer {
    /// `None` unless it binds books, and checks the files that it is sent.
    pub(super) fn rules(self) -> Option<&'static Rules> {
        match self {
            Self::Kdp => Some(&KDP),
            Self::Lulu => Some(&LULU),
            Self::Home => None,
        }
    }

    pub(super) fn rejects(self, what: &str, hint: &str) -> Error {
        match self.rules() {
            Some(rules) => rules.rejects(what, hint),
            None => refusal("a desktop printer would cut the page off", what, hint),
        }
    }
}

fn refusal(verdict: &str, what: &str, hint: &str) -> Error {
    let hint = hint.replace(", or ", ", ");
    Error::unsupported(format!("{verdict}: {what}"), format!("{hint}, or drop `printer`"))
}

impl Rules {
    pub(super) fn rejects(&self, what: &str, hint: &str) -> Error {
        refusal(&format!("{} would reject the book", self.name), what, hint)
    }

    /// Turns the first note about printing into an error.
    pub(super) fn check_notes(&self, notes: &[Note]) -> Result<()> {
        match notes.iter().find(|note| note.kind() == NoteKind::Print) {
            Some(fault) => Err(self.rejects(fault.message(), fault.hint())),
            None => Ok(()),
        }
    }

    /// The width of the spine. A book is bound from whole leaves, of two pages each.
    pub(super) fn spine(&self, pages: usize, stock: Stock) -> f64 {
        pages.next_multiple_of(2) as f64 * self.cover.page_thickness[stock as usize] + self.cover.binding
    }

    /// Refuses a trim, a stock or a number of pages that the printer does not offer.
    pub(super) fn check_binding(&self, trim: (f64, f64), stock: Stock, pages: usize) -> Result<()> {
        let holds = |outer: (f64, f64), inner: (f64, f64)| {
            inner.0 <= outer.0 + TRIM_TOLERANCE && inner.1 <= outer.1 + TRIM_TOLERANCE
        };
        let row = self.most_pages.iter().find(|(largest, _)| holds(*largest, trim));
        let Some((_, most)) = row.filter(|_| holds(trim, self.smallest_trim)) else {
            let (small, large) = (self.smallest_trim, self.most_pages[self.most_pages.len() - 1].0);
            let what =
                format!("its pages must be from {}x{} in to {}x{} in", small.0, small.1, large.0, large.1);
            return Err(self.rejects(&what, "choose other `paper`"));
        };
        let (least, most) = (self.least_pages[stock as usize], most[stock as usize]);
        if most == 0 {
            let what = format!("it has no {stock} stock at this size");
            return Err(self.rejects(&what, "choose another `stock` or other `paper`"));
        }
        if (least..=most).contains(&pages) {
            return Ok(());
        }
        let hint = if pages < least { "raise `count`" } else { "lower `count`, raise `per_page`" };
        let what = format!("on {stock} stock of this size it needs {least} to {most} pages, and has {pages}");
        Err(self.rejects(&what, hint))
    }

    /// Only a warning, since the list of trims may not be whole.
    pub(super) fn unlisted_trim(&self, trim: (f64, f64)) -> Option<Note> {
        let is_same =
            |listed: &(f64, f64)| (listed.0 - trim.0).abs().max((listed.1 - trim.1).abs()) <= TRIM_TOLERANCE;
        if self.listed_trims.is_empty() || self.listed_trims.iter().any(is_same) {
            return None;
        }
        let sizes: Vec<_> =
            self.listed_trims.iter().map(|(width, height)| format!("{width}x{height}")).collect();
        Some(NoteKind::Print.warning(
            format!("{} is not known to print pages of {:.2}x{:.2} in", self.name, trim.0, trim.1),
            format!("set `paper` to one of {}", sizes.join(", ")),
        ))
    }

    /// Refuses colours that would be printed otherwise than they were given.
    pub(super) fn check_colors(&self, params: &DisplayParams) -> Result<()> {
        let colors =
            [("background", params.background), ("wall_color", params.wall_color), ("accent", params.accent)];
        for (setting, color) in colors {
            if color.is_some_and(|color| (1..255).contains(&color.alpha())) {
                let hint = format!("give `{setting}` an opaque colour");
                return Err(self.rejects("it holds transparency", &hint));
            }
        }
        Ok(())
    }
}
