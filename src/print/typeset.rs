//! Setting each page of a book: the words that it shows, in the book's design.

use super::book::{Book, Label};
use super::design::{BookDesign, Opener, PageFrame, Plate, Title};
use super::front_matter::{self, ContentsLine};
use super::page::Page;
use super::plan::{Entry, PageKind, Plan};
use super::puzzles::Puzzle;
use super::section::pairs;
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
        let [title, subtitle, author, copyright] =
            [&book.title, &book.subtitle, &book.author, &book.copyright]
                .map(|text| text.as_deref().unwrap_or_default());
        let frame = |page: &mut Page, heading| {
            design.frame(page, &PageFrame { heading, running: title, ..PageFrame::default() })
        };
        let (sheets, seed) = (Sheets { book, design }, book.seed());
        match kind {
            PageKind::Blank => Ok(()),
            PageKind::Title => {
                let pairs = &pairs(book.sections(), None);
                design.title_page(page, &Title { title, subtitle, author, pairs, seed })
            }
            PageKind::Copyright => front_matter::copyright(page, design, copyright),
            PageKind::Plate(source) => {
                let pairs = &pairs(book.sections(), None);
                design.plate(page, &Plate { heading: &source.heading, text: &source.text, pairs, seed })
            }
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
            PageKind::Opener { section } => self.opener(page, *section),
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
        self.design
            .numeral(self.book.sections()[..section].iter().filter(|earlier| earlier.has_name()).count())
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

    fn opener(&self, page: &mut Page, section: usize) -> Result<()> {
        let (puzzles, sections) = (self.of_section(section), &self.book.sections()[section..=section]);
        let opener = Opener {
            section,
            numeral: &self.numeral(section),
            name: &sections[0].name,
            text: &sections[0].text,
            levels: &self.levels(puzzles),
            pairs: &pairs(sections, None),
            recipe: &sections[0].variants[0].recipe.clone().seed(puzzles[0].seed),
            params: puzzles[0].params(self.book),
        };
        self.design.opener(page, &opener)
    }
}
