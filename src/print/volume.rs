//! A finished book: its puzzles and its pages.

use std::fmt;
use std::io::Write;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::book::Book;
use super::cover::Cover;
use super::design::design_of;
use super::margins::Margins;
use super::page::{Page, Press};
use super::plan::{PageKind, Plan};
use super::printer::Stock;
use super::puzzles::{self, BATCH, Puzzle};
use super::typeset::Typesetter;
use crate::error::{Error, Note, NoteKind, Result};
use crate::files::write_file;
use crate::output::EncodeOptions;
use crate::output::pdf::{PdfDocument, PdfPage};
use crate::parallel::map_in_parallel;
use crate::render::Still;

/// The shares of the work that are reported as done once the mazes are carved, and once the pages
/// are set. The rest is writing.
const CARVED: f64 = 0.4;
const SET: f64 = 0.6;

/// Which pages of a [`Volume`] to write. They keep their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// Every page.
    Whole,
    /// All but the answer key.
    Puzzles,
    /// The answer key alone.
    Answers,
}

/// A [`Book`] that is laid out and ready to write.
pub struct Volume {
    book: Book,
    puzzles: Vec<Puzzle>,
    pages: Vec<PdfPage>,
    /// The indices of the key's pages.
    key: Range<usize>,
    notes: Vec<Note>,
}

impl Book {
    /// Makes the puzzles and lays out the pages.
    ///
    /// # Errors
    /// As [`Recipe::build`](crate::Recipe::build) and [`render`](crate::render); also if a count is out of range, the
    /// size has too few different mazes, the page has no space for them, or the
    /// [`printer`](Self::printer) would reject the book.
    pub fn build(&self) -> Result<Volume> {
        self.check()?;
        self.clone().with_defaults().lay_out()
    }

    fn lay_out(self) -> Result<Volume> {
        let (params, first_page) = (self.params(), self.first_page_number());
        let (margins, plan, mut notes) = self.plan()?;
        if let Some((printer, narrow)) = self.printer.zip(margins.notes.first()) {
            return Err(printer.rejects(narrow.message(), narrow.hint()));
        }
        notes.extend(margins.notes.iter().cloned());
        self.check_binding(plan.pages.len())?;

        let report = |share: f64| params.progress.iter().for_each(|report| report.0(share));
        let mut puzzles = puzzles::make(&self, |share| report(CARVED * share))?;
        let pages: Vec<_> = (first_page..).zip(&plan.pages).collect();
        for &(number, kind) in &pages {
            if let PageKind::Puzzles(range) = kind {
                puzzles[range.clone()].iter_mut().for_each(|puzzle| puzzle.page = number);
            }
        }

        let set = |&(number, kind): &(usize, &PageKind)| -> Result<_> {
            let own =
                if let PageKind::Puzzles(range) = kind { puzzles[range.start].params(&self) } else { params };
            let mut page = Page::new(number, margins.leaf(number), own, Press::of(&self));
            let design = &*design_of(&self, page.paper);
            Typesetter { book: &self, design, plan: &plan, puzzles: &puzzles }.set(&mut page, kind)?;
            Ok(page.finish())
        };
        let mut finished = Vec::new();
        for batch in pages.chunks(BATCH) {
            report(CARVED + (SET - CARVED) * finished.len() as f64 / pages.len() as f64);
            for page in map_in_parallel(batch, params.threads, set) {
                let (page, more) = page?;
                for note in more {
                    let place = format!("page {}", first_page + finished.len());
                    let note = if note.kind() == NoteKind::Print { note.about(&place) } else { note };
                    tell_once(&mut notes, note);
                }
                finished.push(page);
            }
            self.rules().map_or(Ok(()), |rules| rules.check_notes(&notes))?;
        }
        if let Some(rules) = self.rules() {
            notes.extend(rules.unlisted_trim(self.trim()?));
        }
        let key = plan.key;
        Ok(Volume { book: self, puzzles, pages: finished, key, notes })
    }

    /// The margins and the pages, with the notes from measuring their text.
    fn plan(&self) -> Result<(Margins, Plan<'_>, Vec<Note>)> {
        // The gutter follows the number of pages, which may grow as the gutter narrows the text.
        let (first_page, mut page_count) = (self.first_page_number(), 1);
        loop {
            let margins = Margins::new(self, page_count)?;
            let mut sample = Page::new(first_page, margins.leaf(first_page), self.params(), Press::of(self));
            let plan = Plan::new(self, &*design_of(self, sample.paper), &mut sample)?;
            if plan.pages.len() <= page_count {
                return Ok((margins, plan, sample.notes));
            }
            page_count = plan.pages.len();
        }
    }

    /// The pages that are bound together: so many of its own, and any that come before its first.
    fn bound_pages(&self, own: usize) -> usize {
        self.first_page_number() - 1 + own
    }

    fn check_binding(&self, pages: usize) -> Result<()> {
        match self.rules() {
            Some(rules) => rules.check_binding(self.trim()?, self.chosen_stock(), self.bound_pages(pages)),
            None => Ok(()),
        }
    }
}

impl Volume {
    /// The puzzles, in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// What may print badly. Each kind of trouble is told once, for the first puzzle that has it.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The number of pages in a part.
    pub fn page_count(&self, part: Part) -> usize {
        self.page_indices(part).count()
    }

    /// A page as a picture, to save in any format. The first page has index 0.
    pub fn page(&self, index: usize) -> Option<Still> {
        Some(Still::new(self.pages.get(index)?.picture.clone(), Vec::new(), self.book.params()))
    }

    /// The index of each page of a part, for [`page`](Self::page).
    pub fn page_indices(&self, part: Part) -> impl Iterator<Item = usize> {
        (0..self.pages.len()).filter(move |index| match part {
            Part::Whole => true,
            Part::Puzzles => !self.key.contains(index),
            Part::Answers => self.key.contains(index),
        })
    }

    /// The paper that its spine is measured for.
    pub fn stock(&self) -> Stock {
        self.book.chosen_stock()
    }

    /// The cover for a part that is bound by itself. Without a service as the printer, it has KDP's measures.
    ///
    /// # Errors
    /// If the book has neither a title nor a cover image, or the printer would reject the cover.
    pub fn cover(&self, part: Part) -> Result<Cover> {
        self.book.check_binding(self.page_count(part))?;
        Cover::new(&self.book, &self.puzzles, self.book.bound_pages(self.page_count(part)))
    }

    /// Writes a part as a PDF file, whole or not at all.
    ///
    /// # Errors
    /// As [`write`](Self::write).
    pub fn save(&self, part: Part, path: impl AsRef<Path>) -> Result<()> {
        write_file(path, |out| self.write(part, out))
    }

    /// Writes a part as PDF to any writer.
    ///
    /// # Errors
    /// If the part has no pages or too few for the printer, or writing fails.
    pub fn write(&self, part: Part, mut out: impl Write) -> Result<()> {
        if part == Part::Puzzles {
            self.book.check_binding(self.page_count(part))?;
        }
        let pages: Vec<PdfPage> = self.page_indices(part).map(|index| self.pages[index].clone()).collect();
        if pages.is_empty() {
            return Err(Error::invalid("the book has no answer key", "set `answers` to 1 or more"));
        }
        let (book, params) = (&self.book, self.book.params());
        let progress = params.progress.clone();
        let progress = progress.map(|report| Arc::new(move |share| report.0(SET + (1.0 - SET) * share)) as _);
        let options = EncodeOptions { threads: params.threads, progress, ..EncodeOptions::default() };
        PdfDocument { pages: &pages, title: &book.words.title, flatten: book.rules().is_some() }
            .write(&options, &mut out)
    }

    /// The bytes of a part's PDF file.
    ///
    /// # Errors
    /// If the part has no pages.
    pub fn to_pdf(&self, part: Part) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(part, &mut bytes).map(|()| bytes)
    }
}

impl fmt::Debug for Volume {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Volume of {} puzzles on {} pages", self.puzzles.len(), self.pages.len())
    }
}

/// Adds a note, unless an earlier one is of the same kind and has the same cure.
fn tell_once(notes: &mut Vec<Note>, note: Note) {
    if notes.iter().all(|told| (told.kind(), told.hint()) != (note.kind(), note.hint())) {
        notes.push(note);
    }
}
