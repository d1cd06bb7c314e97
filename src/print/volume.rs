//! A finished book: its puzzles and its pages.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::book::Book;

use super::margins::Margins;
use super::page::Page;
use super::plain::PlainBook;
use super::plan::{PageKind, Plan};
use super::printer::Printer;
use super::puzzles::{self, BATCH, Puzzle};
use super::whole::WholeBook;
use crate::draw::DisplayParams;
use crate::error::{Error, Note, NoteKind, Result};
use crate::file::write_file;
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
    /// The puzzles, then the answers.
    Whole,
    /// All that comes before the answer key.
    Puzzles,
    /// The answer key alone.
    Answers,
}

/// A [`Book`] that is laid out and ready to write.
pub struct Volume {
    puzzles: Vec<Puzzle>,
    pages: Vec<PdfPage>,
    puzzle_pages: usize,
    first_page: usize,
    title: Option<String>,
    printer: Option<Printer>,
    params: DisplayParams,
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

    fn lay_out(&self) -> Result<Volume> {
        let (params, first_page) = (self.params(), self.first_page.unwrap_or(1));
        let design = self.chosen_design().map(|design| design.with_accent(params.accent));
        // The gutter follows the number of pages, which may grow as the gutter narrows the text.
        let mut page_count = 1;
        let (margins, plan, mut notes) = loop {
            let margins = Margins::new(self, page_count)?;
            let mut sample = Page::new(first_page, &margins, params, self.ink());
            let plan = Plan::new(self, design.as_deref(), &mut sample)?;
            if plan.pages.len() <= page_count {
                break (margins, plan, sample.notes);
            }
            page_count = plan.pages.len();
        };
        notes.extend(margins.notes.iter().cloned());
        if let Some(printer) = self.printer {
            if let Some(narrow) = margins.notes.first() {
                return Err(printer.rejects(narrow.message(), narrow.hint()));
            }
            printer.check_page_count(first_page - 1 + plan.pages.len())?;
        }

        let report = |share: f64| params.progress.iter().for_each(|report| report.0(share));
        let mut puzzles = puzzles::make(self, |share| report(CARVED * share))?;
        let pages: Vec<_> = (first_page..).zip(&plan.pages).collect();
        for &(number, kind) in &pages {
            if let PageKind::Puzzles(range) = kind {
                puzzles[range.clone()].iter_mut().for_each(|puzzle| puzzle.page = number);
            }
        }

        let plain = design.is_none().then(|| PlainBook::new(self, &puzzles)).transpose()?;
        let whole =
            design.as_deref().map(|design| WholeBook { book: self, design, plan: &plan, puzzles: &puzzles });
        let set = |&(number, kind): &(usize, &PageKind)| -> Result<_> {
            let own =
                if let PageKind::Puzzles(range) = kind { puzzles[range.start].params(self) } else { params };
            let mut page = Page::new(number, &margins, own, self.ink());
            plain.iter().try_for_each(|plain| plain.set(&mut page, kind))?;
            whole.iter().try_for_each(|whole| whole.set(&mut page, kind))?;
            Ok(page.finish())
        };
        let mut finished = Vec::new();
        for batch in pages.chunks(BATCH) {
            report(CARVED + (SET - CARVED) * finished.len() as f64 / pages.len() as f64);
            for page in map_in_parallel(batch, params.threads, set) {
                let (page, more) = page?;
                finished.push(page);
                more.into_iter().for_each(|note| tell_once(&mut notes, note));
            }
        }
        let fault = notes.iter().find(|note| note.kind() == NoteKind::Print);
        if let Some((printer, fault)) = self.printer.filter(|printer| printer.is_service()).zip(fault) {
            return Err(printer.rejects(fault.message(), &fault.hint().replace(", or ", ", ")));
        }
        Ok(Volume {
            puzzles,
            pages: finished,
            puzzle_pages: plan.before_key(),
            first_page,
            title: self.title.clone(),
            printer: self.printer,
            params: params.clone(),
            notes,
        })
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
        self.part(part).len()
    }

    /// A page as a picture, to save in any format. The first page has index 0.
    pub fn page(&self, index: usize) -> Option<Still> {
        Some(Still::new(self.pages.get(index)?.picture.clone(), Vec::new(), &self.params))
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
        if let Some(printer) = self.printer.filter(|_| part == Part::Puzzles) {
            printer.check_page_count(self.first_page - 1 + self.puzzle_pages)?;
        }
        match self.part(part) {
            [] => Err(Error::invalid("the book has no answer key", "set `answers` to 1 or more")),
            pages => {
                let flatten = self.printer.is_some_and(Printer::is_service);
                let progress = self
                    .params
                    .progress
                    .clone()
                    .map(|report| Arc::new(move |share: f64| report.0(SET + (1.0 - SET) * share)) as _);
                let options =
                    EncodeOptions { threads: self.params.threads, progress, ..EncodeOptions::default() };
                PdfDocument { pages, title: self.title.as_deref(), flatten }.write(&options, &mut out)
            }
        }
    }

    /// The bytes of a part's PDF file.
    ///
    /// # Errors
    /// If the part has no pages.
    pub fn to_pdf(&self, part: Part) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(part, &mut bytes).map(|()| bytes)
    }

    fn part(&self, part: Part) -> &[PdfPage] {
        match part {
            Part::Whole => &self.pages,
            Part::Puzzles => &self.pages[..self.puzzle_pages],
            Part::Answers => &self.pages[self.puzzle_pages..],
        }
    }
}

impl fmt::Debug for Volume {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Volume of {} puzzles on {} pages", self.puzzles.len(), self.pages.len())
    }
}

/// Adds a note, unless an earlier one differs from it only in its figures.
fn tell_once(notes: &mut Vec<Note>, note: Note) {
    let wording = |note: &Note| note.message().rsplit(": ").next().map(|it| it.replace(char::is_numeric, ""));
    if notes.iter().all(|told| wording(told) != wording(&note)) {
        notes.push(note);
    }
}
