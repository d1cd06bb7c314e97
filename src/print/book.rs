//! The choices that make a book.

use crate::draw::{DisplayParams, Length};
use crate::error::Result;
use crate::limits;
use crate::maze::{Difficulty, Recipe};

const MOST_PUZZLES: f64 = 10_000.0;
const MOST_TO_A_PAGE: f64 = 64.0;
/// Seven digits fit the space for a page's number or a puzzle's.
const LAST_FIRST: f64 = 1e6;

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
#[derive(Clone, Debug)]
#[must_use]
pub struct Book {
    pub(super) recipe: Recipe,
    pub(super) params: DisplayParams,
    pub(super) count: usize,
    pub(super) per_page: usize,
    answers: Option<usize>,
    pub(super) title: Option<String>,
    pub(super) puzzle_label: String,
    pub(super) answer_label: String,
    pub(super) sizes: Option<[(usize, usize); 2]>,
    pub(super) difficulties: Option<[Difficulty; 2]>,
    pub(super) bleed: bool,
    pub(super) gutter: Option<Length>,
    pub(super) first_page: Option<usize>,
    pub(super) first_number: Option<usize>,
}

impl Book {
    /// Twenty puzzles, one to a page, on the params' paper or else A4.
    pub fn new(recipe: Recipe, params: &DisplayParams) -> Self {
        Self {
            recipe,
            params: params.clone(),
            count: 20,
            per_page: 1,
            answers: None,
            title: None,
            puzzle_label: "Maze".into(),
            answer_label: "Answer".into(),
            sizes: None,
            difficulties: None,
            bleed: false,
            gutter: None,
            first_page: None,
            first_number: None,
        }
    }

    /// The number of puzzles. One makes a worksheet, with even margins and no numbers.
    pub fn count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// The puzzles on a page.
    pub fn per_page(self, per_page: usize) -> Self {
        Self { per_page, ..self }
    }

    /// The answers on a page, or 0 for no key. Unless told it is 4, and 1 for a worksheet.
    pub fn answers(self, per_page: usize) -> Self {
        Self { answers: Some(per_page), ..self }
    }

    /// The title, which heads every page.
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(title.to_owned()).filter(|title| !title.trim().is_empty()), ..self }
    }

    /// The word before a puzzle's number, in place of "Maze".
    pub fn puzzle_label(self, label: &str) -> Self {
        Self { puzzle_label: label.into(), ..self }
    }

    /// The word before an answer's number, in place of "Answer".
    pub fn answer_label(self, label: &str) -> Self {
        Self { answer_label: label.into(), ..self }
    }

    /// The `(width, height)` in rooms of the first puzzle and of the last. The rest lie evenly between.
    pub fn sizes(self, first: (usize, usize), last: (usize, usize)) -> Self {
        Self { sizes: Some([first, last]), ..self }
    }

    /// The difficulty of the first puzzle and of the last. Each grade gets an equal share.
    pub fn difficulties(self, first: Difficulty, last: Difficulty) -> Self {
        Self { difficulties: Some([first, last]), ..self }
    }

    /// Whether pages run 1/8 in past the cut at the top, the bottom and the outer edge.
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

    /// Refuses a count that is out of range.
    pub(super) fn check(&self) -> Result<()> {
        limits::within("count", self.count as f64, 1.0..=MOST_PUZZLES)?;
        limits::within("per_page", self.per_page as f64, 1.0..=MOST_TO_A_PAGE)?;
        limits::within("answers", self.answers_per_page() as f64, 0.0..=MOST_TO_A_PAGE)?;
        limits::within("first_page", self.first_page.unwrap_or(1) as f64, 1.0..=LAST_FIRST)?;
        limits::within("first_number", self.first_number.unwrap_or(1) as f64, 0.0..=LAST_FIRST)?;
        Ok(())
    }

    pub(super) fn is_worksheet(&self) -> bool {
        self.count == 1
    }

    pub(super) fn answers_per_page(&self) -> usize {
        self.answers.unwrap_or(if self.is_worksheet() { 1 } else { 4 })
    }

    /// The pages of puzzles, and of answers.
    pub(super) fn page_counts(&self) -> (usize, usize) {
        let answers = self.answers_per_page();
        (self.count.div_ceil(self.per_page), if answers == 0 { 0 } else { self.count.div_ceil(answers) })
    }
}
