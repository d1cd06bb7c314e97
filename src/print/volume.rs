//! A finished book: its puzzles and its pages.

use std::fmt;
use std::io::Write;
use std::path::Path;

use super::book::Book;
use super::margins::Margins;
use super::page::Page;
use super::plain::Sheets;
use super::puzzles::{self, Puzzle};
use crate::draw::Renderer;
use crate::error::{Error, Note, Result};
use crate::file::write_file;
use crate::output::pdf;

/// Which pages of a [`Volume`] to write. They keep their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The puzzles, then the answers.
    Whole,
    /// The puzzles alone.
    Puzzles,
    /// The answer key alone.
    Answers,
}

/// A [`Book`] that is laid out and ready to write.
pub struct Volume {
    puzzles: Vec<Puzzle>,
    pages: Vec<pdf::Page>,
    puzzle_pages: usize,
    title: Option<String>,
    notes: Vec<Note>,
}

impl Book {
    /// Makes the puzzles and lays out the pages.
    ///
    /// # Errors
    /// As [`Recipe::build`] and [`render`](crate::render); also if a count is out of range, the
    /// size has too few different mazes, or the page has no space for them.
    pub fn build(&self) -> Result<Volume> {
        self.check()?;
        Volume::new(self)
    }
}

impl Volume {
    fn new(book: &Book) -> Result<Self> {
        let mut notes = Vec::new();
        let margins = Margins::new(book, &mut notes)?;
        let puzzles = puzzles::make(book)?;
        let (mut pages, answers) = (Vec::new(), book.answers_per_page());
        // Where there is a key, a solution on the puzzle's own page can only be a slip.
        let unsolved = book.params.clone().solution(book.params.solution && answers == 0);
        let solved = book.params.clone().solution(true);
        let parts = [
            (book.per_page, &book.puzzle_label, unsolved, false),
            (answers, &book.answer_label, solved, true),
        ];
        for (per_page, label, params, is_key) in parts.into_iter().filter(|part| part.0 > 0) {
            let sample = params.clone().fit(1000, 1000).margin(0).weight(0).grid_lines(0);
            let model = Renderer::new(&(&puzzles[book.count - 1].maze).into(), &sample, false)?;
            let params = params.margin(0).dpi(margins.dpi);
            let sheets = Sheets { book, per_page, label, params, is_key, shape: model.covered.size() };
            for group in puzzles.chunks(per_page) {
                let number = book.first_page.unwrap_or(1) + pages.len();
                let mut page = Page::new(number, &margins, &book.params, model.canvas);
                sheets.set(&mut page, group)?;
                let (page, more) = page.finish();
                pages.push(page);
                more.into_iter().for_each(|note| tell_once(&mut notes, note));
            }
        }
        Ok(Self { puzzles, pages, puzzle_pages: book.page_counts().0, title: book.title.clone(), notes })
    }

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
    /// If the part has no pages, or writing fails.
    pub fn write(&self, part: Part, mut out: impl Write) -> Result<()> {
        match self.part(part) {
            [] => Err(Error::invalid("the book has no answer key", "set `answers` to 1 or more")),
            pages => pdf::write(pages, self.title.as_deref(), &mut out),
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

    fn part(&self, part: Part) -> &[pdf::Page] {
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
