//! What printers ask of a book.

use std::ops::RangeInclusive;

use crate::draw::DisplayParams;
use crate::error::{Error, Result};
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

/// KDP's least gutter in inches, up to so many pages. Other services accept it.
const GUTTERS: [(usize, f64); 5] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// Lulu's least margin at the spine, in inches.
const LULU_GUTTER: f64 = 0.7;
/// KDP's narrowest and widest page, and its shortest and tallest, in points.
const KDP_WIDTHS: RangeInclusive<f64> = 288.0..=612.5;
const KDP_HEIGHTS: RangeInclusive<f64> = 432.0..=842.0;
const LEAST_DPI: f64 = 300.0;

/// The least margins in inches from the cut: at the outer edges, and at the spine.
pub(super) fn least_margins(printer: Option<Printer>, bleed: bool, pages: usize) -> (f64, f64) {
    let gutter = GUTTERS.iter().find(|&&(most, _)| pages <= most).map_or(0.0, |it| it.1);
    match printer {
        Some(Printer::Kdp) if bleed => (0.375, gutter),
        Some(Printer::Kdp) | None => (0.25, gutter),
        Some(Printer::Lulu) => (0.5, gutter.max(LULU_GUTTER)),
        Some(Printer::Home) => (0.25, 0.25),
    }
}

impl Printer {
    /// Whether it binds books, and checks the files that it is sent.
    pub(super) fn is_service(self) -> bool {
        self != Self::Home
    }

    pub(super) fn rejects(self, what: &str, hint: &str) -> Error {
        let name = match self {
            Self::Kdp => "KDP would reject the book",
            Self::Lulu => "Lulu would reject the book",
            Self::Home => "a desktop printer would cut the page off",
        };
        Error::unsupported(format!("{name}: {what}"), format!("{hint}, or drop `printer`"))
    }

    pub(super) fn check_page_count(self, pages: usize) -> Result<()> {
        let (least, most) = match self {
            Self::Kdp => (24, 828),
            Self::Lulu => (2, 800),
            Self::Home => return Ok(()),
        };
        if (least..=most).contains(&pages) {
            return Ok(());
        }
        let hint = if pages < least { "raise `count`" } else { "lower `count`, raise `per_page`" };
        Err(self.rejects(&format!("it needs {least} to {most} pages, and has {pages}"), hint))
    }

    /// `trim` is the page's size in points.
    pub(super) fn check_paper(self, trim: (f64, f64), dpi: f64) -> Result<()> {
        if self == Self::Kdp && !(KDP_WIDTHS.contains(&trim.0) && KDP_HEIGHTS.contains(&trim.1)) {
            return Err(self.rejects("its pages must be from 4x6 in to 8.5x11.69 in", "choose other `paper`"));
        }
        if self.is_service() && dpi < LEAST_DPI {
            return Err(self.rejects("it needs 300 DPI", "raise `dpi`"));
        }
        Ok(())
    }

    pub(super) fn check_colors(self, params: &DisplayParams) -> Result<()> {
        let colors =
            [("background", params.background), ("wall_color", params.wall_color), ("accent", params.accent)];
        let is_translucent = |alpha| (1..255).contains(&alpha);
        match colors.iter().find(|(_, color)| color.is_some_and(|color| is_translucent(color.alpha()))) {
            Some((setting, _)) if self.is_service() => {
                Err(self.rejects("it holds transparency", &format!("give `{setting}` an opaque colour")))
            }
            _ => Ok(()),
        }
    }
}
