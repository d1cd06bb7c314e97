//! What follows from a book's choices alone: their limits, and the defaults of those left open.

use super::book::{Book, Design, Label, Words};
use super::printer::{Printer, Rules, Stock};
use super::section::{Section, Variant};
use crate::draw::{CanvasSize, DisplayParams, Paper};
use crate::error::{Error, Result};
use crate::limits;
use crate::picture::{Color, Ink, Sprite};

const MOST_PUZZLES: usize = 10_000;
const MOST_TO_A_PAGE: f64 = 64.0;
/// Of sections, of front pages, and of back pages.
const MOST_PARTS: u64 = 500;
/// Seven digits fit the space for a page's number or a puzzle's.
const LAST_FIRST: f64 = 1e6;

impl Book {
    /// Refuses a count that is out of range, and choices that the printer cannot take.
    pub(super) fn check(&self) -> Result<()> {
        limits::at_most(self.sections.len() as u64, MOST_PARTS, "sections", "join some of them")?;
        limits::at_most(self.fronts.len() as u64, MOST_PARTS, "front pages", "join some of them")?;
        limits::at_most(self.backs.len() as u64, MOST_PARTS, "back pages", "join some of them")?;
        if self.ink() == Ink::Color && !self.chosen_stock().takes_color() {
            let message = format!("{} stock is printed in black", self.chosen_stock());
            return Err(Error::unsupported(message, "choose a colour `stock`, or drop `ink`"));
        }
        if let Some(rules) = self.rules()
            && self.dpi()? < rules.least_dpi
        {
            return Err(rules.rejects(&format!("it needs {} DPI", rules.least_dpi), "raise `dpi`"));
        }
        for section in self.sections() {
            limits::within("count", section.count as f64, 1.0..=MOST_PUZZLES as f64)?;
            limits::within("per_page", section.per_page as f64, 1.0..=MOST_TO_A_PAGE)?;
            for level in section.levels.into_iter().flatten() {
                limits::within("level", level.into(), 1.0..=10.0)?;
            }
            if let Some(rules) = self.rules() {
                section.variants.iter().try_for_each(|variant| rules.check_colors(&variant.params))?;
            }
        }
        let puzzles = self.puzzle_count() as u64;
        limits::at_most(puzzles, MOST_PUZZLES as u64, "puzzles in a book", "lower `count`")?;
        limits::within("answers", self.answers_per_page() as f64, 0.0..=MOST_TO_A_PAGE)?;
        limits::within("first_page", self.first_page_number() as f64, 1.0..=LAST_FIRST)?;
        limits::within("first_number", self.first_number.unwrap_or(1) as f64, 0.0..=LAST_FIRST)?;
        Ok(())
    }

    /// The book with what it chooses for itself, wherever the user has not.
    pub(super) fn with_defaults(mut self) -> Self {
        let has_design = self.chosen_design() != Design::Plain;
        let mut reaches_edge = false;
        for section in self.sections.iter_mut().chain([&mut self.own]) {
            reaches_edge |= section.frame.is_some();
            for variant in &mut section.variants {
                if has_design {
                    variant.move_pictures_outside();
                }
                reaches_edge |= variant.params.paper_color().over(Color::WHITE) != Color::WHITE;
            }
        }
        // Without bleed, a cut that strays would leave a white line along the edge.
        self.bleed |= reaches_edge && self.rules().is_some();
        self
    }

    /// The rules of the service that prints it, if it names one.
    pub(super) fn rules(&self) -> Option<&'static Rules> {
        self.printer.and_then(Printer::rules)
    }

    fn paper(&self) -> Result<Paper> {
        match self.params().size {
            None => Ok(Paper::A4),
            Some(CanvasSize::Paper(paper)) => Ok(paper),
            Some(_) => {
                Err(Error::unsupported("a book is sized by its pages", "use `paper`, not `cell` or `fit`"))
            }
        }
    }

    /// The width and the height of its pages once they are cut, in inches.
    pub(super) fn trim(&self) -> Result<(f64, f64)> {
        let (width, height) = self.paper()?.points()?;
        Ok((width / 72.0, height / 72.0))
    }

    pub(super) fn dpi(&self) -> Result<f64> {
        self.params().clone().paper(self.paper()?).effective_dpi()
    }

    /// The params that settle the paper, and the text and colours of pages with no puzzle.
    pub(super) fn params(&self) -> &DisplayParams {
        &self.own.variants[0].params
    }

    /// Services print in black unless they are paid for colour.
    pub(super) fn ink(&self) -> Ink {
        let is_color = self.stock.map_or(self.rules().is_none(), Stock::takes_color);
        self.params().ink.unwrap_or(if is_color { Ink::Color } else { Ink::Black })
    }

    /// Of the two colour stocks, only the premium one serves a book of any length.
    pub(super) fn chosen_stock(&self) -> Stock {
        self.stock.unwrap_or(if self.ink() == Ink::Color { Stock::PremiumColor } else { Stock::White })
    }

    pub(super) fn first_page_number(&self) -> usize {
        self.first_page.unwrap_or(1)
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

    fn variants(&self) -> impl Iterator<Item = &Variant> {
        self.sections().iter().flat_map(|section| &section.variants)
    }

    /// The different agents and prizes that its puzzles show as pictures. `line_art` overrides their params'.
    pub(super) fn pairs(&self, line_art: Option<bool>) -> Vec<[Sprite; 2]> {
        let mut pairs = Vec::new();
        for pair in self.variants().filter_map(|variant| variant.pair(line_art)) {
            if !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
        pairs
    }

    /// Whether it has sections, front pages or back pages.
    pub(super) fn has_parts(&self) -> bool {
        self.has_sections() || !self.fronts.is_empty() || !self.backs.is_empty()
    }

    pub(super) fn chosen_design(&self) -> Design {
        match self.design {
            Some(design) => design,
            None if !self.has_parts() => Design::Plain,
            None if self.variants().any(Variant::has_pictures) => Design::Playful,
            None => Design::Classic,
        }
    }

    /// Whether it is more than plain puzzles under a title.
    pub(super) fn is_whole(&self) -> bool {
        let Words { subtitle, author, copyright, .. } = &self.words;
        let has_text = [subtitle, author, copyright].iter().any(|text| !text.is_empty());
        has_text || self.has_sections() || !self.fronts.is_empty() || self.chosen_design() != Design::Plain
    }

    /// Worksheets with only a title have none: that title heads each sheet.
    pub(super) fn has_title_page(&self) -> bool {
        let Words { title, subtitle, author, .. } = &self.words;
        !subtitle.is_empty()
            || !author.is_empty()
            || (!title.is_empty() && self.is_whole() && !self.worksheet)
    }

    /// Whether it is one puzzle on one sheet, which needs no number.
    pub(super) fn is_single(&self) -> bool {
        self.puzzle_count() == 1 && !self.is_whole()
    }

    /// Whether its puzzles show their numbers.
    pub(super) fn is_numbered(&self) -> bool {
        !self.is_single() || self.first_number.is_some()
    }

    /// Whether its sheets are handed out, and not bound.
    pub(super) fn is_loose(&self) -> bool {
        self.is_single() || self.worksheet
    }

    pub(super) fn answers_per_page(&self) -> usize {
        self.answers.unwrap_or(if self.large_print { 2 } else { 4 })
    }

    pub(super) fn word(&self, label: Label) -> &str {
        let usual = match label {
            Label::Contents => "Contents",
            Label::Answers => "Answers",
            Label::Page => "page",
            Label::Level => "Level",
            Label::Name => "Name",
            Label::Date => "Date",
            Label::Mazes => "mazes",
        };
        self.words.labels.get(&label).map_or(usual, String::as_str)
    }
}
