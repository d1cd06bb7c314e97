//! Which page holds what.

use std::ops::Range;

use super::book::Book;
use super::design::BookDesign;
use super::front_matter;
use super::page::Page;
use crate::error::Result;
use crate::text::Line;

/// What one page holds.
pub(super) enum PageKind {
    Title,
    Copyright,
    /// A front page with a few words and no image.
    Plate {
        index: usize,
    },
    /// Some lines of a front page's text, and perhaps its image.
    Front {
        index: usize,
        lines: Vec<Line>,
        has_image: bool,
    },
    /// Some entries of the contents: one for each section, and then the key's.
    Contents(Range<usize>),
    Opener {
        section: usize,
    },
    /// Some of the book's puzzles, all from one section.
    Puzzles(Range<usize>),
    Answers(Range<usize>),
}

/// A book's pages, in order.
pub(super) struct Plan {
    pub pages: Vec<PageKind>,
    /// The index of each section's first page, and then of the key's.
    pub starts: Vec<usize>,
}

impl Plan {
    /// Text is measured on the `sample` page.
    pub(super) fn new(book: &Book, design: Option<&dyn BookDesign>, sample: &mut Page) -> Result<Self> {
        let (mut pages, mut starts, mut first) = (Vec::new(), Vec::new(), 0);
        let answers = book.answers_per_page();
        if let Some(design) = design {
            let has_title = [&book.title, &book.subtitle, &book.author].iter().any(|it| it.is_some());
            pages.extend(has_title.then_some(PageKind::Title));
            pages.extend(book.copyright.as_ref().map(|_| PageKind::Copyright));
            for (index, front) in book.fronts.iter().enumerate() {
                if front.is_brief() && front.image.is_none() {
                    pages.push(PageKind::Plate { index });
                    continue;
                }
                let parts = front_matter::split_front(sample, design, front)?.into_iter();
                pages.extend(parts.map(|(lines, has_image)| PageKind::Front { index, lines, has_image }));
            }
            if book.has_sections() {
                let entries = 0..book.sections().len() + usize::from(answers > 0);
                pages.extend(
                    chunks(entries, front_matter::entries_per_page(sample, design)).map(PageKind::Contents),
                );
            }
        }
        for (index, section) in book.sections().iter().enumerate() {
            starts.push(pages.len());
            pages.extend(book.has_sections().then_some(PageKind::Opener { section: index }));
            pages.extend(chunks(first..first + section.count, section.per_page).map(PageKind::Puzzles));
            first += section.count;
        }
        starts.push(pages.len());
        if answers > 0 {
            pages.extend(chunks(0..first, answers).map(PageKind::Answers));
        }
        Ok(Self { pages, starts })
    }

    /// The number of pages before the key.
    pub(super) fn before_key(&self) -> usize {
        self.starts.last().copied().unwrap_or(0)
    }
}

fn chunks(all: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let end = all.end;
    all.step_by(size).map(move |start| start..end.min(start + size))
}
