//! Puzzles and answers, set on pages.

use std::fmt;
use std::io::Write;
use std::path::Path;

use super::page::Margins;
use super::{Book, Puzzle, puzzles};
use crate::draw::Renderer;
use crate::output::pdf::{self, Page};
use crate::picture::{Canvas, Group, Mark, Picture, Point, Rect, Sprite};
use crate::{Difficulty, DisplayParams, Error, Maze, Note, Result, write_file};

/// Type sizes and spaces, in points. Printers ask for type of at least 7.
const SMALLEST_TYPE: f32 = 7.0;
const RUNNING_TYPE: f32 = 10.0;
const WORKSHEET_TITLE: f32 = 22.0;
const GAP: f32 = 14.0;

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
    pages: Vec<Page>,
    puzzle_pages: usize,
    title: Option<String>,
    notes: Vec<Note>,
}

impl Volume {
    pub(super) fn new(book: &Book) -> Result<Self> {
        let mut notes = Vec::new();
        let margins = Margins::new(book, &mut notes)?;
        let mut composer = PageComposer { book, margins, title: None, pages: Vec::new(), notes };
        composer.title = book.title.as_deref().map(|title| composer.label(title)).transpose()?;
        let puzzles = puzzles::make(book)?;
        // Where there is a key, a solution on the puzzle's own page can only be a slip.
        let unsolved = book.params.clone().solution(book.params.solution && book.answers_per_page() == 0);
        composer.section(&puzzles, book.per_page, &book.puzzle_label, &unsolved)?;
        let puzzle_pages = composer.pages.len();
        if book.answers_per_page() > 0 {
            let solved = book.params.clone().solution(true);
            composer.section(&puzzles, book.answers_per_page(), &book.answer_label, &solved)?;
        }
        Ok(Self {
            puzzles,
            pages: composer.pages,
            puzzle_pages,
            title: book.title.clone(),
            notes: composer.notes,
        })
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

    fn part(&self, part: Part) -> &[Page] {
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

/// Sets one page after another.
struct PageComposer<'a> {
    book: &'a Book,
    margins: Margins,
    title: Option<Sprite>,
    pages: Vec<Page>,
    notes: Vec<Note>,
}

impl PageComposer<'_> {
    fn section(
        &mut self,
        puzzles: &[Puzzle],
        per_page: usize,
        label: &str,
        params: &DisplayParams,
    ) -> Result<()> {
        let Some(last) = puzzles.last() else { return Ok(()) };
        let model = Renderer::new(
            &(&last.maze).into(),
            &params.clone().fit(1000, 1000).margin(0).weight(0).grid_lines(0),
            false,
        )?;
        let params = params.clone().margin(0).dpi(self.margins.dpi);
        let point = self.margins.point();
        let type_size = point * (17.0 / (per_page as f32).sqrt().sqrt()).max(SMALLEST_TYPE);
        for group in puzzles.chunks(per_page) {
            let number = self.book.first_page.unwrap_or(1) + self.pages.len();
            let mut text = Vec::new();
            let body = self.furnish(number, &mut text)?;
            let headroom = 1.6 * type_size;
            let slots = slots(body, per_page, model.covered.size(), GAP * point, headroom)?;

            let mut placed = Vec::new();
            for (puzzle, slot) in group.iter().zip(&slots) {
                let fitted = params.clone().fit(slot.size().x as u32, slot.size().y as u32);
                let show = Renderer::new(&(&puzzle.maze).into(), &fitted, false)?;
                // A key solves each maze anyway, and refuses one with no route.
                let no_route = Some(&puzzle.maze)
                    .filter(|it| {
                        self.book.answers_per_page() == 0 && it.start != it.goal && it.path().is_empty()
                    })
                    .map(Maze::no_route);
                let name = format!("{} {}", label.to_lowercase(), puzzle.number);
                puzzle
                    .maze
                    .notes()
                    .iter()
                    .chain(&show.notes)
                    .chain(&no_route)
                    .for_each(|note| self.note(note.about(name.trim())));
                placed.push((show, slot.min));
            }
            // Captions keep to one line across the page, just above its tallest maze.
            let top = placed.iter().map(|(show, _)| show.covered.min.y.max(0.0)).fold(f32::MAX, f32::min);
            for (puzzle, slot) in group.iter().zip(&slots) {
                if let Some(caption) =
                    self.caption(puzzle, label, self.pages.len() < self.book.page_counts().0)
                {
                    let line = Rect { min: slot.min, max: Point::new(slot.max.x, slot.min.y) };
                    text.push(self.centred(
                        &caption,
                        line.moved(Point::new(0.0, top - 0.5 * type_size)),
                        type_size,
                    )?);
                }
            }

            let paper = self.margins.paper();
            let [width, height] = [paper.0, paper.1].map(|side| (side * f64::from(point)).ceil() as u32);
            let canvas =
                Canvas { width, height, dpi: Some(self.margins.dpi), paper: Some(paper), ..model.canvas };
            let words = (Picture { canvas, groups: vec![Group::fixed("text", text)] }, Point::default());
            let mazes = placed.iter().map(|(show, corner)| (show.picture(None), *corner));
            let pictures = std::iter::once(words).chain(mazes).collect();
            self.pages.push(Page { canvas, trim: self.margins.trim_box(number), pictures });
        }
        Ok(())
    }

    /// Sets a page's title and number, and gives the space between them.
    fn furnish(&mut self, number: usize, text: &mut Vec<Mark>) -> Result<Rect> {
        let (live, point) = (self.margins.live(number), self.margins.point());
        let mut body = live;
        if let Some(title) = self.title.clone() {
            let size = point * if self.book.is_worksheet() { WORKSHEET_TITLE } else { RUNNING_TYPE };
            let line = Rect { min: live.min, max: Point::new(live.max.x, live.min.y) };
            text.push(self.set(&title, line.moved(Point::new(0.0, size)), size));
            body.min.y += 1.3 * size + GAP * point;
        }
        if !self.book.is_worksheet() || self.book.first_page.is_some() {
            let (folio, size) = (self.label(&number.to_string())?, RUNNING_TYPE * point);
            let width = folio.bounds().max.x * size / Sprite::EM;
            let x = if number % 2 == 1 { live.max.x - width } else { live.min.x };
            text.push(Mark::text(&folio, Point::new(x, live.max.y - 0.15 * size), size));
            body.max.y -= size + GAP * point;
        }
        Ok(body)
    }

    fn caption(&self, puzzle: &Puzzle, label: &str, is_puzzle: bool) -> Option<String> {
        let caption = match (self.book.is_worksheet() && self.book.first_number.is_none(), is_puzzle) {
            (true, true) => String::new(),
            (true, false) => label.to_owned(),
            (false, _) => format!("{label} {}", puzzle.number),
        };
        let stars = puzzle.difficulty.filter(|_| is_puzzle).map(puzzles::rank).map(|rank| {
            format!("\u{2003}{}{}", "★".repeat(rank + 1), "☆".repeat(Difficulty::ALL.len() - rank - 1))
        });
        Some((caption + &stars.unwrap_or_default()).trim().to_owned()).filter(|caption| !caption.is_empty())
    }

    fn label(&mut self, text: &str) -> Result<Sprite> {
        let sprite = Sprite::label(text, self.book.params.ink(), &self.book.params.fonts)?;
        if let Some(note) = sprite.note() {
            self.note(note.clone());
        }
        Ok(sprite)
    }

    fn centred(&mut self, text: &str, line: Rect, size: f32) -> Result<Mark> {
        let sprite = self.label(text)?;
        Ok(self.set(&sprite, line, size))
    }

    /// Text in the middle of a baseline, made smaller if it is too long.
    fn set(&mut self, text: &Sprite, line: Rect, size: f32) -> Mark {
        let ems = text.bounds().max.x / Sprite::EM;
        let size = size.min(line.size().x / ems);
        if size < SMALLEST_TYPE * self.margins.point() {
            self.note(Note::warning(
                "some text is under 7 pt, to fit its line",
                "shorten the `title`, or lower `per_page`",
            ));
        }
        Mark::text(text, line.centre() - Point::new(ems * size / 2.0, 0.0), size)
    }

    fn note(&mut self, note: Note) {
        // Notes of one kind differ only in their figures.
        let kind =
            |note: &Note| note.message().rsplit(": ").next().map(|it| it.replace(char::is_numeric, ""));
        if self.notes.iter().all(|told| kind(told) != kind(&note)) {
            self.notes.push(note);
        }
    }
}

/// `count` places in the rows and columns that show a maze of this `shape` largest. Each has
/// `headroom` above it.
fn slots(body: Rect, count: usize, shape: Point, gap: f32, headroom: f32) -> Result<Vec<Rect>> {
    let pitch = |cols: usize| {
        let whole = body.size() + Point::new(gap, gap);
        Point::new(whole.x / cols as f32, whole.y / count.div_ceil(cols) as f32)
    };
    let size = |cols| pitch(cols) - Point::new(gap, gap + headroom);
    let scale = |cols| (size(cols).x / shape.x).min(size(cols).y / shape.y);
    let cols = (1..=count).fold(1, |best, cols| if scale(cols) > scale(best) { cols } else { best });
    let (pitch, size) = (pitch(cols), size(cols));
    if size.x.min(size.y) < 1.0 {
        return Err(Error::invalid(
            "the page has no space for the mazes",
            "lower `margin`, `gutter`, `per_page` or `answers`, or use larger `paper`",
        ));
    }
    let corner = |index: usize| {
        body.min + Point::new((index % cols) as f32 * pitch.x, (index / cols) as f32 * pitch.y + headroom)
    };
    Ok((0..count).map(|index| Rect { min: corner(index), max: corner(index) + size }).collect())
}
