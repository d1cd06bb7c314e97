//! What follows from a book's choices alone: their limits, and the defaults of those left open.

use super::book::{Book, Design, Label};
use super::printer::Printer;
use super::section::{Section, Variant};
use crate::draw::DisplayParams;
use crate::error::Result;
use crate::limits;
use crate::picture::Ink;

const MOST_PUZZLES: usize = 10_000;
const MOST_TO_A_PAGE: f64 = 64.0;
/// Of sections, and of front pages.
const MOST_PARTS: u64 = 500;
/// Seven digits fit the space for a page's number or a puzzle's.
const LAST_FIRST: f64 = 1e6;

impl Book {
    /// Refuses a count that is out of range, and colours that the printer cannot take.
    pub(super) fn check(&self) -> Result<()> {
        limits::at_most(self.sections.len() as u64, MOST_PARTS, "sections", "join some of them")?;
        limits::at_most(self.fronts.len() as u64, MOST_PARTS, "front pages", "join some of them")?;
        for section in self.sections() {
            limits::within("count", section.count as f64, 1.0..=MOST_PUZZLES as f64)?;
            limits::within("per_page", section.per_page as f64, 1.0..=MOST_TO_A_PAGE)?;
            for level in section.levels.into_iter().flatten() {
                limits::within("level", level.into(), 1.0..=10.0)?;
            }
            if let Some(printer) = self.printer {
                section.variants.iter().try_for_each(|variant| printer.check_colors(&variant.params))?;
            }
        }
        let puzzles = self.puzzle_count() as u64;
        limits::at_most(puzzles, MOST_PUZZLES as u64, "puzzles in a book", "lower `count`")?;
        limits::within("answers", self.answers_per_page() as f64, 0.0..=MOST_TO_A_PAGE)?;
        limits::within("first_page", self.first_page.unwrap_or(1) as f64, 1.0..=LAST_FIRST)?;
        limits::within("first_number", self.first_number.unwrap_or(1) as f64, 0.0..=LAST_FIRST)?;
        Ok(())
    }

    /// The book with the params that a whole book chooses, wherever the user has not.
    pub(super) fn with_defaults(mut self) -> Self {
        if self.chosen_design().is_some() {
            let sections = self.sections.iter_mut().chain([&mut self.own]);
            sections.flat_map(|section| &mut section.variants).for_each(Variant::move_pictures_outside);
        }
        self
    }

    /// The params that settle the paper, and the text and colours of pages with no puzzle.
    pub(super) fn params(&self) -> &DisplayParams {
        &self.own.variants[0].params
    }

    /// Services print in black unless they are paid for colour.
    pub(super) fn ink(&self) -> Ink {
        let is_service = self.printer.is_some_and(Printer::is_service);
        self.params().ink.unwrap_or(if is_service { Ink::Black } else { Ink::Color })
    }

    pub(super) fn seed(&self) -> u64 {
        self.own.variants[0].recipe.seed
    }

    pub(super) fn has_sections(&self) -> bool {
        !self.sections.is_empty()
    }

    /// Its sections, or else its own puzzles as one.
    pub(super) fn sections(&self) -> &[Section] {
        if self.has_sections() { &self.sections } else { std::slice::from_ref(&self.own) }
    }

    fn puzzle_count(&self) -> usize {
        self.sections().iter().map(|section| section.count).sum()
    }

    /// `None` unless it is a whole book.
    pub(super) fn chosen_design(&self) -> Option<Design> {
        let texts = [&self.subtitle, &self.author, &self.copyright];
        let is_whole = self.has_sections() || !self.fronts.is_empty() || texts.iter().any(|it| it.is_some());
        let mut variants = self.sections().iter().flat_map(|section| &section.variants);
        let has_pictures = variants.any(Variant::has_pictures);
        self.design.or(is_whole.then_some(if has_pictures { Design::Playful } else { Design::Classic }))
    }

    /// Whether it is one puzzle on one sheet, which needs no number.
    pub(super) fn is_single(&self) -> bool {
        self.puzzle_count() == 1 && self.chosen_design().is_none()
    }

    /// Whether its sheets are handed out, and not bound.
    pub(super) fn is_loose(&self) -> bool {
        self.is_single() || self.worksheet
    }

    pub(super) fn answers_per_page(&self) -> usize {
        self.answers.unwrap_or(if self.is_single() { 1 } else { 4 })
    }

    pub(super) fn word(&self, label: Label) -> &str {
        let usual = match label {
            Label::Contents => "Contents",
            Label::Answers => "Answers",
            Label::Page => "page",
            Label::Level => "Level",
            Label::Name => "Name",
            Label::Date => "Date",
        };
        self.labels.get(&label).map_or(usual, String::as_str)
    }
}
