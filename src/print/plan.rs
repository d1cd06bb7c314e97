//! Which page holds what.

use std::ops::Range;

use super::book::Book;
use super::design::BookDesign;
use super::front_matter;
use super::page::Page;
use super::section::FrontPage;
use crate::error::Result;
use crate::text::Line;

/// What one page holds.
pub(super) enum PageKind<'a> {
    Blank,
    Title,
    Copyright,
    /// A front or back page with a few words and no image.
    Plate(&'a FrontPage),
    /// Some lines of a front or back page's text, and perhaps its image.
    Prose {
        source: &'a FrontPage,
        lines: Vec<Line>,
        has_image: bool,
    },
    /// Some of the plan's entries.
    Contents(Range<usize>),
    /// The opening page of the section with this index.
    Opener(usize),
    /// Some of the book's puzzles, all from one section.
    Puzzles(Range<usize>),
    Answers(Range<usize>),
}

/// What the contents list: a section with a name, or the key.
pub(super) struct Entry {
    /// `None` for the key.
    pub section: Option<usize>,
    /// The number of its first page.
    pub page: usize,
}

/// A book's pages, in order.
pub(super) struct Plan<'a> {
    pub pages: Vec<PageKind<'a>>,
    pub entries: Vec<Entry>,
    /// The indices of the key's pages.
    pub key: Range<usize>,
    book: &'a Book,
}

impl<'a> Plan<'a> {
    /// Text is measured on the `sample` page.
    pub(super) fn new(book: &'a Book, design: &dyn BookDesign, sample: &mut Page) -> Result<Self> {
        let mut plan = Self { pages: Vec::new(), entries: Vec::new(), key: 0..0, book };
        let (answers, is_bound) = (book.answers_per_page(), book.rules().is_some());
        plan.pages.extend(book.has_title_page().then_some(PageKind::Title));
        plan.pages.extend((!book.words.copyright.is_empty()).then_some(PageKind::Copyright));
        plan.add_prose(&book.fronts, design, sample)?;
        let named = book.sections().iter().filter(|section| section.has_name()).count();
        if named > 0 {
            let (entries, rows) =
                (named + usize::from(answers > 0), front_matter::entries_per_page(sample, design));
            plan.pages.extend(chunks(0..entries, rows).map(PageKind::Contents));
        }

        let mut first = 0;
        for (index, section) in book.sections().iter().enumerate() {
            if section.has_name() {
                plan.turn_to_the_right(is_bound);
                plan.entries.push(Entry { section: Some(index), page: plan.next_number() });
                plan.pages.push(PageKind::Opener(index));
            }
            for puzzles in chunks(first..first + section.count, section.per_page) {
                plan.turn_to_the_right(book.single_sided);
                plan.pages.push(PageKind::Puzzles(puzzles));
                plan.turn_to_the_right(book.single_sided);
            }
            first += section.count;
        }

        // The key starts and ends with a leaf, so that the book can be bound without it too.
        plan.turn_to_the_right(is_bound);
        let key_start = plan.pages.len();
        if answers > 0 {
            plan.entries.push(Entry { section: None, page: plan.next_number() });
            plan.pages.extend(chunks(0..first, answers).map(PageKind::Answers));
            plan.turn_to_the_right(is_bound);
        }
        plan.key = key_start..plan.pages.len();
        plan.add_prose(&book.backs, design, sample)?;
        plan.turn_to_the_right(is_bound);
        Ok(plan)
    }

    fn next_number(&self) -> usize {
        self.book.first_page_number() + self.pages.len()
    }

    /// Leaves a page blank, if the next one is wanted on the right and would be on the left.
    fn turn_to_the_right(&mut self, is_wanted: bool) {
        if is_wanted && self.next_number().is_multiple_of(2) {
            self.pages.push(PageKind::Blank);
        }
    }

    fn add_prose(
        &mut self,
        sources: &'a [FrontPage],
        design: &dyn BookDesign,
        sample: &mut Page,
    ) -> Result<()> {
        for source in sources {
            if source.is_brief() && source.image.is_none() {
                self.pages.push(PageKind::Plate(source));
                continue;
            }
            for (lines, has_image) in front_matter::split_prose(sample, design, source)? {
                self.pages.push(PageKind::Prose { source, lines, has_image });
            }
        }
        Ok(())
    }
}

fn chunks(all: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let end = all.end;
    all.step_by(size).map(move |start| start..end.min(start + size))
}
