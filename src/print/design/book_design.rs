//! What a design decides about a book's pages.

use super::cover_design::CoverDesign;
use crate::error::Result;
use crate::picture::{Color, Rect};
use crate::print::book::Book;
use crate::print::page::Page;
use crate::print::section::{FrontPage, Section};
use crate::text::Face;

/// The look of a book: its title page, its opening pages, and the frame around all others.
pub(in crate::print) trait BookDesign: CoverDesign {
    fn heading_face(&self) -> Face {
        Face::Bold
    }

    fn text_face(&self) -> Face {
        Face::Regular
    }

    /// The colour of a section, or of the pages outside any.
    fn accent(&self, section: Option<usize>) -> Color;

    /// The colour of the routes in a section's answers.
    fn route_color(&self, section: usize) -> Color {
        self.accent(Some(section))
    }

    /// Whether the frame around puzzles and answers holds only the running title, and answers name no page.
    fn is_terse(&self) -> bool {
        false
    }

    /// How a section is numbered, from its index.
    fn numeral(&self, section: usize) -> String {
        (section + 1).to_string()
    }

    /// The space inside the frame. It is the same on every page, but for the gutter.
    fn body(&self, page: &Page) -> Rect;

    fn frame(&self, page: &mut Page, frame: &PageFrame) -> Result<()>;

    fn title_page(&self, page: &mut Page, book: &Book) -> Result<()>;

    /// A front or back page of a few words, such as a dedication or a line for the owner's name.
    fn plate(&self, page: &mut Page, book: &Book, words: &FrontPage) -> Result<()>;

    fn opener(&self, page: &mut Page, opener: &Opener) -> Result<()>;
}

/// The words around a page's body. Any of them may be blank.
#[derive(Default)]
pub(in crate::print) struct PageFrame<'a> {
    pub heading: &'a str,
    /// The name of the section, or else of the book.
    pub running: &'a str,
    pub section: Option<usize>,
    pub grade: Option<Grade>,
    /// Whether the user's own picture takes the place of any border.
    pub has_backdrop: bool,
}

/// How hard a puzzle is: so many marks out of so many, and in words.
pub(in crate::print) struct Grade {
    pub words: String,
    pub marks: usize,
    pub out_of: usize,
}

impl Grade {
    /// Its words, or else its marks as stars.
    pub(in crate::print) fn in_text(self) -> String {
        if self.words.is_empty() {
            "★".repeat(self.marks) + &"☆".repeat(self.out_of - self.marks)
        } else {
            self.words
        }
    }
}

/// What a section's opening page shows.
pub(in crate::print) struct Opener<'a> {
    pub index: usize,
    pub section: &'a Section,
    pub numeral: String,
    /// Its levels, in words.
    pub levels: String,
    /// The seed of its first puzzle.
    pub seed: u64,
}
