//! Setting each page of a book: the words that it shows, in the book's design.

use super::book::{Book, Label};
use super::design::{BookDesign, Opener, PageFrame};
use super::front_matter::{self, ContentsLine};
use super::page::Page;
use super::plan::{Entry, PageKind, Plan};
use super::puzzles::Puzzle;
use super::sheets::Sheets;
use crate::error::Result;

/// A book that is planned, and whose puzzles are made.
#[derive(Clone, Copy)]
pub(super) struct Typesetter<'a> {
    pub book: &'a Book,
    pub design: &'a dyn BookDesign,
    pub plan: &'a Plan<'a>,
    pub puzzles: &'a [Puzzle],
}

impl Typesetter<'_> {
    pub(super) fn set(&self, page: &mut Page, kind: &PageKind) -> Result<()> {
        let Self { book, design, .. } = *self;
        let frame = |page: &mut Page, heading| {
            design.frame(page, &PageFrame { heading, running: &book.words.title, ..PageFrame::default() })
        };
        let sheets = Sheets { book, design };
        match kind {
            PageKind::Blank => Ok(()),
            PageKind::Title => design.title_page(page, book),
            PageKind::Copyright => front_matter::copyright(page, design, &book.words.copyright),
            PageKind::Plate(source) => design.plate(page, book, source),
            PageKind::Prose { source, lines, has_image } => {
                frame(page, &source.heading)?;
                front_matter::prose(page, design, source, lines, *has_image);
                Ok(())
            }
            PageKind::Contents(entries) => {
                frame(page, book.word(Label::Contents))?;
                let lines: Vec<_> =
                    self.plan.entries[entries.clone()].iter().map(|entry| self.line(entry)).collect();
                front_matter::contents(page, design, &lines)
            }
            PageKind::Opener(index) => design.opener(page, &self.opener(*index)),
            PageKind::Puzzles(range) => sheets.puzzle_page(page, &self.puzzles[range.clone()]),
            PageKind::Answers(range) => sheets.answer_page(page, &self.puzzles[range.clone()]),
        }
    }

    fn of_section(&self, section: usize) -> &[Puzzle] {
        let start = |section| self.puzzles.partition_point(|puzzle| puzzle.section < section);
        &self.puzzles[start(section)..start(section + 1)]
    }

    /// Only sections with names are counted.
    fn numeral(&self, section: usize) -> String {
        let earlier = self.book.sections()[..section].iter().filter(|earlier| earlier.has_name());
        self.design.numeral(earlier.count())
    }

    fn line(&self, &Entry { section, page }: &Entry) -> ContentsLine {
        let [numeral, name, details] = match section {
            Some(index) => [
                self.numeral(index),
                self.book.sections()[index].name.clone(),
                self.levels(self.of_section(index)),
            ],
            None => [String::new(), self.book.word(Label::Answers).into(), String::new()],
        };
        ContentsLine { numeral, name, details, page, color: self.design.accent(section) }
    }

    /// Such as "Level 1–3", or blank.
    fn levels(&self, puzzles: &[Puzzle]) -> String {
        let (levels, word) = (puzzles.iter().filter_map(|puzzle| puzzle.level), self.book.word(Label::Level));
        match levels.clone().min().zip(levels.max()) {
            Some((least, most)) if least < most => format!("{word} {least}–{most}"),
            Some((only, _)) => format!("{word} {only}"),
            None => String::new(),
        }
    }

    fn opener(&self, index: usize) -> Opener<'_> {
        let (section, puzzles) = (&self.book.sections()[index], self.of_section(index));
        Opener {
            index,
            section,
            numeral: self.numeral(index),
            levels: self.levels(puzzles),
            seed: puzzles[0].seed,
        }
    }
}
