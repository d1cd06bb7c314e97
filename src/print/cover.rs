//! The cover: one sheet of back, spine and front, which is measured from the finished book.

use std::fmt;
use std::io::Write;
use std::path::Path;

use super::book::Book;
use super::design::{CoverPlan, cover_back, cover_spine, design_of};
use super::page::{Page, Press};
use super::printer::KDP;
use super::puzzles::Puzzle;
use crate::draw::DisplayParams;
use crate::error::{Error, Note, NoteKind, Result};
use crate::files::write_file;
use crate::output::pdf::{PdfDocument, PdfPage};
use crate::output::{EncodeOptions, StillFormat};
use crate::picture::{Color, Ink, Point, Rect};
use crate::render::Still;

/// A paperback's cover, from [`Volume::cover`](crate::Volume::cover). It is in colour, whatever the
/// book's ink.
///
/// ```
/// use mazeink::{Book, DisplayParams, Paper, Part, Printer, Recipe, StillFormat};
///
/// let params = DisplayParams::default().paper(Paper::LETTER);
/// let book = Book::new(Recipe::new(7).size(8, 10), &params).title("Mazes").printer(Printer::Kdp);
/// let cover = book.blurb("Twenty ways to get lost.").build()?.cover(Part::Whole)?;
/// assert_eq!(cover.spine(), 26.0 * 0.002252);
/// let pdf: Vec<u8> = cover.encode(StillFormat::Pdf)?;
/// # Ok::<(), mazeink::Error>(())
/// ```
pub struct Cover {
    page: PdfPage,
    title: String,
    params: DisplayParams,
    spine: f64,
    notes: Vec<Note>,
}

impl Cover {
    /// The cover of a book that is bound from so many pages.
    pub(super) fn new(book: &Book, puzzles: &[Puzzle], pages: usize) -> Result<Self> {
        if book.words.title.is_empty() && book.cover_image.is_none() {
            return Err(Error::invalid("a cover needs a title", "give `title`"));
        }
        let rules = book.rules().unwrap_or(&KDP);
        let spine = rules.spine(pages, book.chosen_stock());
        let plan = &CoverPlan::new(book, puzzles, &rules.cover, spine)?;
        let design = &*design_of(book, Color::WHITE);
        let style = design.cover_style();
        let mut params = DisplayParams::default().background(style.ground).wall_color(style.text);
        (params.fonts, params.threads) = (book.params().fonts.clone(), book.params().threads);
        params.check_canvas(plan.sheet.max.x.into(), plan.sheet.max.y.into())?;

        let press = Press { ink: Ink::Color, rules: book.rules(), large_print: false };
        let mut page = Page::new(1, plan.leaf, &params, press);
        page.unit = plan.unit;
        design.cover_ground(&mut page, plan)?;
        if let Some(image) = &book.cover_image {
            page.cropped_sprite(image, Rect { min: Point::new(plan.front.min.x, 0.0), max: plan.sheet.max });
        }
        page.let_bleed();
        if book.cover_image.is_none() {
            design.cover_front(&mut page, plan)?;
        }
        cover_back(&mut page, design, plan)?;
        if pages >= rules.cover.spine_text_from && !cover_spine(&mut page, design, plan)? {
            let message = "the spine has no text, since the title does not fit on it in type that prints";
            page.notes.push(NoteKind::Illegible.note(message, "raise `count`, or shorten `title`"));
        }

        let (page, notes) = page.finish();
        let mut notes: Vec<Note> = notes.iter().map(|note| note.about("the cover")).collect();
        notes.dedup();
        book.rules().map_or(Ok(()), |rules| rules.check_notes(&notes))?;
        Ok(Self { page, title: book.words.title.clone(), params, spine, notes })
    }

    /// The width of its spine, in inches.
    pub fn spine(&self) -> f64 {
        self.spine
    }

    /// What may print badly.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// It as a picture, at the book's resolution.
    pub fn still(&self) -> Still {
        Still::new(self.page.picture.clone(), self.notes.clone(), &self.params)
    }

    /// Writes the file that the extension names, whole or not at all. A printer takes the PDF.
    ///
    /// # Errors
    /// If the extension is unknown, and as [`write`](Self::write).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let format = StillFormat::from_path(&path)?;
        write_file(path, |out| self.write(format, out))
    }

    /// Writes it to any writer.
    ///
    /// # Errors
    /// If it is too large for the format, or writing fails.
    pub fn write(&self, format: StillFormat, mut out: impl Write) -> Result<()> {
        if format != StillFormat::Pdf {
            return self.still().write(format, out);
        }
        let pages = std::slice::from_ref(&self.page);
        PdfDocument { pages, title: &self.title, flatten: true }.write(&EncodeOptions::default(), &mut out)
    }

    /// The bytes of a file.
    ///
    /// # Errors
    /// If it is too large for the format.
    pub fn encode(&self, format: StillFormat) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(format, &mut bytes).map(|()| bytes)
    }
}

impl fmt::Debug for Cover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cover with a spine of {:.3} in", self.spine)
    }
}
