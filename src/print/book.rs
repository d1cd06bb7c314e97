//! The choices that make a book.

use rustc_hash::FxHashMap;

use super::printer::Printer;
use super::section::{FrontPage, Section};
use crate::draw::{DisplayParams, Length, Markers};
use crate::error::Result;
use crate::limits;
use crate::maze::{Difficulty, Recipe};
use crate::named::named_enum;
use crate::picture::Ink;

const MOST_PUZZLES: usize = 10_000;
const MOST_TO_A_PAGE: f64 = 64.0;
/// Of sections, and of front pages.
const MOST_PARTS: u64 = 500;
/// Seven digits fit the space for a page's number or a puzzle's.
const LAST_FIRST: f64 = 1e6;

named_enum! {
    /// The look of a whole [`Book`]'s pages.
    pub enum Design as "design" {
        /// For children: round letters, bright borders and pictures.
        Playful = "playful",
        /// For adults: a serif face, fine rules and white space.
        Classic = "classic",
    }
}

named_enum! {
    /// A word that a [`Book`] prints by itself, and that a book in another language replaces.
    pub enum Label as "label" {
        /// "Contents", at the head of the contents.
        Contents = "contents",
        /// "Answers", at the head of the key.
        Answers = "answers",
        /// "page", before a puzzle's page in the key.
        Page = "page",
        /// "Level", before a puzzle's level.
        Level = "level",
        /// "Name", on a worksheet.
        Name = "name",
        /// "Date", on a worksheet.
        Date = "date",
    }
}

/// Numbered puzzles with their answers at the back, as a PDF that a printer accepts.
///
/// Each puzzle's seed is hashed from the recipe's and its index, and no two puzzles are alike.
///
/// ```
/// use mazeink::{Book, DisplayParams, Paper, Part, Recipe};
///
/// let params = DisplayParams::default().paper(Paper::LETTER);
/// let volume = Book::new(Recipe::new(7), &params).count(8).sizes((8, 10), (24, 30)).title("Λαβύρινθοι").build()?;
/// assert_eq!(volume.page_count(Part::Whole), 8 + 2);
/// let pdf: Vec<u8> = volume.to_pdf(Part::Whole)?;
/// # Ok::<(), mazeink::Error>(())
/// ```
///
/// A section, a front page, a design, an author, a subtitle or a copyright notice makes it a
/// *whole book*, with a title page, contents and an opening page for each section.
///
/// ```
/// use mazeink::{Book, DisplayParams, FrontPage, Pair, Part, Recipe, Section};
///
/// let (recipe, params) = (Recipe::new(7), DisplayParams::default());
/// let book = Book::new(recipe.clone(), &params)
///     .title("Mazes for Rainy Days")
///     .front(FrontPage::new().heading("How to play").text("Never cross a line."))
///     .section(Section::new(recipe, &params.pair(Pair::Bee)).name("Warming up").count(4).levels(1, 2));
/// // The title, the rules, the contents, the section's opening, its puzzles and the key.
/// assert_eq!(book.build()?.page_count(Part::Whole), 4 + 4 + 1);
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Book {
    /// The puzzles of a book with no sections. Its first params are those of the pages.
    own: Section,
    sections: Vec<Section>,
    pub(super) fronts: Vec<FrontPage>,
    answers: Option<usize>,
    pub(super) title: Option<String>,
    pub(super) subtitle: Option<String>,
    pub(super) author: Option<String>,
    pub(super) copyright: Option<String>,
    design: Option<Design>,
    pub(super) puzzle_label: String,
    pub(super) answer_label: Option<String>,
    labels: FxHashMap<Label, String>,
    pub(super) worksheet: bool,
    pub(super) printer: Option<Printer>,
    pub(super) bleed: bool,
    pub(super) gutter: Option<Length>,
    pub(super) first_page: Option<usize>,
    pub(super) first_number: Option<usize>,
}

fn unless_blank(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.into())
}

/// The puzzles of a book with no sections. Each of these is as [`Section`]'s.
impl Book {
    /// Twenty puzzles, one to a page, on the params' paper or else A4.
    pub fn new(recipe: Recipe, params: &DisplayParams) -> Self {
        Self {
            own: Section::new(recipe, params),
            sections: Vec::new(),
            fronts: Vec::new(),
            answers: None,
            title: None,
            subtitle: None,
            author: None,
            copyright: None,
            design: None,
            puzzle_label: "Maze".into(),
            answer_label: None,
            labels: FxHashMap::default(),
            worksheet: false,
            printer: None,
            bleed: false,
            gutter: None,
            first_page: None,
            first_number: None,
        }
    }

    /// The number of puzzles. One makes a single sheet, with even margins and no numbers.
    pub fn count(self, count: usize) -> Self {
        Self { own: self.own.count(count), ..self }
    }

    /// The puzzles on a page.
    pub fn per_page(self, per_page: usize) -> Self {
        Self { own: self.own.per_page(per_page), ..self }
    }

    /// The `(width, height)` in rooms of the first puzzle and of the last. The rest lie evenly between.
    pub fn sizes(self, first: (usize, usize), last: (usize, usize)) -> Self {
        Self { own: self.own.sizes(first, last), ..self }
    }

    /// The difficulty of the first puzzle and of the last. Each grade gets an equal share.
    pub fn difficulties(self, first: Difficulty, last: Difficulty) -> Self {
        Self { own: self.own.difficulties(first, last), ..self }
    }

    /// The [level](Recipe::level) of the first puzzle and of the last. Each level gets an equal share.
    pub fn levels(self, first: u8, last: u8) -> Self {
        Self { own: self.own.levels(first, last), ..self }
    }

    /// Adds another kind of puzzle. The kinds are taken in turn.
    pub fn alternate(self, recipe: Recipe, params: &DisplayParams) -> Self {
        Self { own: self.own.alternate(recipe, params), ..self }
    }

    /// Adds a line to print above a puzzle. Several are taken in turn.
    pub fn caption(self, caption: &str) -> Self {
        Self { own: self.own.caption(caption), ..self }
    }
}

/// What makes it a whole book.
impl Book {
    /// Adds a section. The sections take the place of the book's own puzzles.
    pub fn section(mut self, section: Section) -> Self {
        self.sections.push(section);
        self
    }

    /// Adds a page between the title and the contents.
    pub fn front(mut self, page: FrontPage) -> Self {
        self.fronts.push(page);
        self
    }

    /// The words below the title on the title page.
    pub fn subtitle(self, subtitle: &str) -> Self {
        Self { subtitle: unless_blank(subtitle), ..self }
    }

    /// The name on the title page.
    pub fn author(self, author: &str) -> Self {
        Self { author: unless_blank(author), ..self }
    }

    /// The small print on the back of the title page.
    pub fn copyright(self, notice: &str) -> Self {
        Self { copyright: unless_blank(notice), ..self }
    }

    /// The look of its pages. Unless told, it is playful if any puzzle has pictures at its ends.
    pub fn design(self, design: Design) -> Self {
        Self { design: Some(design), ..self }
    }
}

/// The pages of any book.
impl Book {
    /// The answers on a page, or 0 for no key. Unless told it is 4, and 1 for a single sheet.
    pub fn answers(self, per_page: usize) -> Self {
        Self { answers: Some(per_page), ..self }
    }

    /// The title. It heads every page, unless the book has a title page.
    pub fn title(self, title: &str) -> Self {
        Self { title: unless_blank(title), ..self }
    }

    /// The word before a puzzle's number, in place of "Maze".
    pub fn puzzle_label(self, label: &str) -> Self {
        Self { puzzle_label: label.into(), ..self }
    }

    /// The word before an answer's number, in place of "Answer", or of the puzzle's label in a whole book.
    pub fn answer_label(self, label: &str) -> Self {
        Self { answer_label: Some(label.into()), ..self }
    }

    /// Replaces one of the other words that the book prints.
    pub fn label(mut self, label: Label, words: &str) -> Self {
        self.labels.insert(label, words.into());
        self
    }

    /// Whether the pages are sheets to hand out, each with lines for a name and a date.
    pub fn worksheet(self, worksheet: bool) -> Self {
        Self { worksheet, ..self }
    }

    /// Who prints it. For KDP and Lulu the ink is black, unless the params say otherwise.
    pub fn printer(self, printer: Printer) -> Self {
        Self { printer: Some(printer), ..self }
    }

    /// Whether pages run 1/8 in past the cut at the top, the bottom and the outer edge. For Lulu
    /// they always do, on all four sides.
    pub fn bleed(self, bleed: bool) -> Self {
        Self { bleed, ..self }
    }

    /// The margin at the spine. Unless told, it grows with the number of the last page.
    pub fn gutter(self, gutter: impl Into<Length>) -> Self {
        Self { gutter: Some(gutter.into()), ..self }
    }

    /// The number of the first page. Odd pages are on the right.
    pub fn first_page(self, number: usize) -> Self {
        Self { first_page: Some(number), ..self }
    }

    /// The number of the first puzzle.
    pub fn first_number(self, number: usize) -> Self {
        Self { first_number: Some(number), ..self }
    }
}

/// What follows from the choices alone.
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
        limits::at_most(
            self.puzzle_count() as u64,
            MOST_PUZZLES as u64,
            "puzzles in a book",
            "lower `count`",
        )?;
        limits::within("answers", self.answers_per_page() as f64, 0.0..=MOST_TO_A_PAGE)?;
        limits::within("first_page", self.first_page.unwrap_or(1) as f64, 1.0..=LAST_FIRST)?;
        limits::within("first_number", self.first_number.unwrap_or(1) as f64, 0.0..=LAST_FIRST)?;
        Ok(())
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

    pub(super) fn puzzle_count(&self) -> usize {
        self.sections().iter().map(|section| section.count).sum()
    }

    /// `None` unless it is a whole book.
    pub(super) fn chosen_design(&self) -> Option<Design> {
        let texts = [&self.subtitle, &self.author, &self.copyright];
        let is_whole = self.has_sections() || !self.fronts.is_empty() || texts.iter().any(|it| it.is_some());
        let mut variants = self.sections().iter().flat_map(|section| &section.variants);
        let has_pictures =
            variants.any(|it| matches!(it.params.chosen_markers(), Markers::Outside | Markers::Sprites));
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
