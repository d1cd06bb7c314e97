//! The cover: one sheet of back, spine and front, which is measured from the finished book.

use std::fmt;
use std::io::Write;
use std::path::Path;

use super::book::{Book, Label};
use super::design::{CoverContent, CoverLayout, cover_back, cover_spine, design_of};
use super::margins::Leaf;
use super::page::{Page, Press, unit_in_points};
use super::printer::{BLEED, CoverRules, KDP};
use super::puzzles::Puzzle;
use super::section::pairs;
use super::specimens::Specimens;
use crate::draw::DisplayParams;
use crate::error::{Error, Note, NoteKind, Result};
use crate::files::write_file;
use crate::output::pdf::{PdfDocument, PdfPage};
use crate::output::{EncodeOptions, StillFormat};
use crate::picture::{Color, Ink, Mark, Point, Rect, Sprite};
use crate::render::Still;

/// How much farther inside the cut than the printer asks a cover's content stays, in units.
const COMFORT: f32 = 14.0;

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
    title: Option<String>,
    params: DisplayParams,
    spine: f64,
    notes: Vec<Note>,
}

impl Cover {
    /// The cover of a book that is bound from so many pages.
    pub(super) fn new(book: &Book, puzzles: &[Puzzle], pages: usize) -> Result<Self> {
        if book.title.is_none() && book.cover_image.is_none() {
            return Err(Error::invalid("a cover needs a title", "give `title`"));
        }
        let (rules, trim, dpi) = (book.rules().unwrap_or(&KDP), book.trim()?, book.dpi()?);
        let spine = rules.spine(pages, book.chosen_stock());
        let (leaf, layout) = measure(&rules.cover, trim, spine, dpi);
        let design = design_of(book, Color::WHITE);
        let style = design.cover_style();
        let mut params = DisplayParams::default().background(style.ground).wall_color(style.text);
        (params.fonts, params.threads) = (book.params().fonts.clone(), book.params().threads);
        params.check_canvas(layout.sheet.max.x.into(), layout.sheet.max.y.into())?;

        let [title, subtitle, author, blurb] = [&book.title, &book.subtitle, &book.author, &book.blurb]
            .map(|text| text.as_deref().unwrap_or_default());
        let content = CoverContent {
            title,
            subtitle,
            author,
            blurb,
            count: puzzles.len(),
            noun: book.word(Label::Mazes),
            puzzle_label: &book.puzzle_label,
            pairs: &pairs(book.sections(), Some(false)),
            specimens: Specimens { book, puzzles },
            seed: book.seed(),
        };
        let mut page =
            Page::new(1, leaf, &params, Press { ink: Ink::Color, rules: book.rules(), large_print: false });
        page.unit = layout.unit;
        design.cover_ground(&mut page, &layout, &content)?;
        if let Some(image) = &book.cover_image {
            fill_front(&mut page, &layout, image)?;
        }
        page.let_bleed();
        if book.cover_image.is_none() {
            design.cover_front(&mut page, &layout, &content)?;
        }
        cover_back(&mut page, &*design, &layout, &content)?;
        if pages >= rules.cover.spine_text_from && !cover_spine(&mut page, &*design, &layout, &content)? {
            let message = "the spine has no text, since the title does not fit on it in type that prints";
            page.notes.push(NoteKind::Illegible.note(message, "raise `count`, or shorten `title`"));
        }

        let (page, notes) = page.finish();
        let mut notes: Vec<Note> = notes.iter().map(|note| note.about("the cover")).collect();
        notes.dedup();
        book.rules().map_or(Ok(()), |rules| rules.check_notes(&notes))?;
        Ok(Self { page, title: book.title.clone(), params, spine, notes })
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
        let document = PdfDocument {
            pages: std::slice::from_ref(&self.page),
            title: self.title.as_deref(),
            flatten: true,
        };
        document.write(&EncodeOptions::default(), &mut out)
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

/// The sheet and its parts. `trim` and `spine` are in inches.
fn measure(rules: &CoverRules, trim: (f64, f64), spine: f64, dpi: f64) -> (Leaf, CoverLayout) {
    let pixels = |inches: f64| (inches * dpi) as f32;
    let strip = |left: f64, width: f64| Rect::new(pixels(left), pixels(BLEED), pixels(width), pixels(trim.1));
    let size = (2.0 * (trim.0 + BLEED) + spine, trim.1 + 2.0 * BLEED);
    let sheet = Rect::new(0.0, 0.0, pixels(size.0), pixels(size.1));
    let (back, front) = (strip(BLEED, trim.0), strip(BLEED + trim.0 + spine, trim.0));
    let unit = pixels(1.0 / 72.0) * unit_in_points(Point::new(trim.0 as f32, trim.1 as f32) * 72.0);
    let inset = pixels(rules.margin) + COMFORT * unit;
    let corner = back.max - Point::new(1.0, 1.0) * pixels(rules.barcode_margin);
    let layout = CoverLayout {
        sheet,
        front,
        front_live: front.grown(-inset),
        back_live: back.grown(-inset),
        spine_live: Rect {
            min: Point::new(back.max.x + pixels(rules.fold_margin), back.min.y + inset),
            max: Point::new(front.min.x - pixels(rules.fold_margin), back.max.y - inset),
        },
        barcode: Rect {
            min: corner - Point::new(pixels(rules.barcode.0), pixels(rules.barcode.1)),
            max: corner,
        },
        unit,
    };
    let (trim, safe) = (back.union(front), back.union(front).grown(-pixels(rules.margin)));
    let size = (size.0 * 72.0, size.1 * 72.0);
    (Leaf { dpi, size, trim, has_bleed: true, printable: sheet, live: safe, safe }, layout)
}

/// Covers the front and its bleed with a picture, which keeps its proportions.
fn fill_front(page: &mut Page, layout: &CoverLayout, image: &Sprite) -> Result<()> {
    let area = Rect { min: Point::new(layout.front.min.x, 0.0), max: layout.sheet.max };
    let (natural, centre) = (image.bounds().size(), area.centre());
    let scale = (area.size().x / natural.x).max(area.size().y / natural.y);
    page.notes.extend(image.note().cloned());
    page.clipped(area, |page| {
        page.add([Mark::sprite(image, (centre.x, centre.y), scale * natural.x.max(natural.y))]);
        Ok(())
    })
}
