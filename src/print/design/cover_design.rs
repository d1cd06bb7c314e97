//! What a design decides about a cover, and what it is told of the book and of the sheet.

use crate::error::Result;
use crate::picture::{Color, Point, Rect, Sprite};
use crate::print::book::{Book, Label};
use crate::print::margins::Leaf;
use crate::print::page::{Page, unit_in_points};
use crate::print::printer::{BLEED, CoverRules};
use crate::print::puzzles::Puzzle;

/// The colour of text on a cover's white panels.
pub(super) const DARK: Color = Color::hex(0x23203a);
/// How much farther inside the cut than the printer asks a cover's content stays, in units.
const COMFORT: f32 = 14.0;

/// The look of a cover.
pub(in crate::print) trait CoverDesign {
    fn cover_style(&self) -> CoverStyle;

    /// Draws what lies under everything else, and may run into the bleed. It has no edge at a fold, since
    /// folds stray by a sixteenth of an inch.
    fn cover_ground(&self, page: &mut Page, plan: &CoverPlan) -> Result<()>;

    fn cover_front(&self, page: &mut Page, plan: &CoverPlan) -> Result<()>;
}

/// The colours of a cover, and the manner of its back.
pub(in crate::print) struct CoverStyle {
    pub ground: Color,
    /// Both stand out from the ground.
    pub text: Color,
    pub highlight: Color,
    /// The radius of the corners of its panels, in units.
    pub radius: f32,
    /// Whether the blurb lies on a white panel, since the ground is busy.
    pub has_panel: bool,
}

/// The book that a cover is for, and the parts of the cover in pixels.
pub(in crate::print) struct CoverPlan<'a> {
    pub book: &'a Book,
    /// Never empty.
    pub puzzles: &'a [Puzzle],
    /// The book's agents and prizes, in colour.
    pub pairs: Vec<[Sprite; 2]>,
    pub leaf: Leaf,
    /// All of it, with the bleed.
    pub sheet: Rect,
    /// The front, once it is cut.
    pub front: Rect,
    /// What text may fill of each part. On a thin spine that has no width.
    pub front_live: Rect,
    pub back_live: Rect,
    pub spine_live: Rect,
    pub barcode: Rect,
    pub unit: f32,
}

impl<'a> CoverPlan<'a> {
    /// `spine` is in inches.
    pub(in crate::print) fn new(
        book: &'a Book,
        puzzles: &'a [Puzzle],
        rules: &CoverRules,
        spine: f64,
    ) -> Result<Self> {
        let ((width, height), dpi) = (book.trim()?, book.dpi()?);
        let pixels = |inches: f64| (inches * dpi) as f32;
        let size = (2.0 * (width + BLEED) + spine, height + 2.0 * BLEED);
        let sheet = Rect::new(0.0, 0.0, pixels(size.0), pixels(size.1));
        let side = |left: f64| Rect::new(pixels(left), pixels(BLEED), pixels(width), pixels(height));
        let (back, front) = (side(BLEED), side(BLEED + width + spine));
        let (trim, size) = (back.union(front), (size.0 * 72.0, size.1 * 72.0));
        let safe = trim.grown(-pixels(rules.margin));
        let unit = pixels(1.0 / 72.0) * unit_in_points(Point::new(width as f32, height as f32) * 72.0);
        let (inset, fold) = (pixels(rules.margin) + COMFORT * unit, pixels(rules.fold_margin));
        let corner = back.max - Point::new(1.0, 1.0) * pixels(rules.barcode_margin);
        let barcode = Point::new(pixels(rules.barcode.0), pixels(rules.barcode.1));
        let back_live = back.grown(-inset);
        Ok(Self {
            book,
            puzzles,
            pairs: book.pairs(Some(false)),
            leaf: Leaf { dpi, size, trim, has_bleed: true, printable: sheet, live: safe, safe },
            sheet,
            front,
            front_live: front.grown(-inset),
            back_live,
            spine_live: Rect::with_edges(
                back.max.x + fold,
                back_live.min.y,
                front.min.x - fold,
                back_live.max.y,
            ),
            barcode: Rect { min: corner - barcode, max: corner },
            unit,
        })
    }

    /// The number of puzzles, and the word that follows it.
    pub(super) fn count(&self) -> [String; 2] {
        [self.puzzles.len().to_string(), self.book.word(Label::Mazes).into()]
    }
}
