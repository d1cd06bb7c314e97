//! The designs of a book. Each implements `BookDesign` for its pages, and `CoverDesign` for its cover.

mod book_design;
mod classic;
mod classic_cover;
mod cover_back;
mod cover_design;
mod ornament;
mod plain;
mod playful;
mod playful_cover;
mod silhouette;
mod specimens;

pub(super) use book_design::{BookDesign, Grade, Opener, PageFrame};
pub(super) use cover_back::{cover_back, cover_spine};
pub(super) use cover_design::CoverPlan;

use super::book::{Book, Design};
use crate::picture::Color;

/// What draws a book's pages on paper of this colour. The book's accent replaces a design's own colours.
pub(super) fn design_of(book: &Book, paper: Color) -> Box<dyn BookDesign> {
    let accent = book.params().accent;
    match book.chosen_design() {
        Design::Playful => Box::new(playful::Playful { accent, paper }),
        Design::Classic => Box::new(classic::Classic { accent, paper }),
        Design::Plain => Box::new(plain::Plain::new(book, paper)),
    }
}
