//! The pages of a book with no design: a running title, numbered mazes and a page number.

use super::book::{Book, Label};
use super::page::{Page, SMALLEST_TYPE};
use super::plan::PageKind;
use super::puzzles::{self, Puzzle};
use super::sheet;
use super::slots::slots;
use crate::draw::Markers;
use crate::error::Result;
use crate::maze::Difficulty;
use crate::picture::{Point, Rect};
use crate::text::{Align, Face, TextStyle};

/// Type sizes and spaces, in points.
const RUNNING_TYPE: f32 = 10.0;
const WORKSHEET_TITLE: f32 = 22.0;
const HEADING_TYPE: f32 = 17.0;
const GAP: f32 = 14.0;

/// A book with no design, whose puzzles are made.
pub(super) struct PlainBook<'a> {
    book: &'a Book,
    puzzles: &'a [Puzzle],
    /// The proportions of its last maze, which settle the rows and columns of every page.
    shape: Point,
}

impl<'a> PlainBook<'a> {
    pub(super) fn new(book: &'a Book, puzzles: &'a [Puzzle]) -> Result<Self> {
        let last = &puzzles[puzzles.len() - 1];
        Ok(Self { book, puzzles, shape: sheet::proportions(last, &sheet::unsolved(book, last))? })
    }

    pub(super) fn set(&self, page: &mut Page, kind: &PageKind) -> Result<()> {
        let book = self.book;
        let (range, per_page, label, is_key) = match kind {
            PageKind::Puzzles(range) => {
                (range, book.sections()[0].per_page, book.puzzle_label.as_str(), false)
            }
            PageKind::Answers(range) => {
                (range, book.answers_per_page(), book.answer_label.as_deref().unwrap_or("Answer"), true)
            }
            _ => return Ok(()),
        };
        let (puzzles, mut body) = (&self.puzzles[range.clone()], self.head_and_foot(page)?);
        if book.worksheet && !is_key {
            sheet::name_and_date(page, book, Face::Regular, &mut body)?;
        }
        let shrink = (per_page as f32).sqrt().sqrt();
        let size = page.point * (HEADING_TYPE / shrink).max(SMALLEST_TYPE);
        let slots = slots(body, per_page, self.shape, GAP * page.point, 1.6 * size)?;
        let (mut top, mut mazes) = (f32::MAX, Vec::new());
        for (puzzle, mut slot) in puzzles.iter().zip(slots.iter().copied()) {
            let own = puzzle.params(book);
            let is_graded =
                puzzle.level.is_some() || book.printer.is_some() || own.chosen_markers() == Markers::Outside;
            let params = if !is_key {
                sheet::caption(page, puzzle, Face::Regular, 15.0 / shrink, &mut slot)?;
                sheet::unsolved(book, puzzle)
            } else if is_graded {
                sheet::legible_answer(page, own, puzzle, slot)
            } else {
                sheet::solved(own)
            };
            let renderer = sheet::fit(page, book, puzzle, &params, slot, label)?;
            let stays_put = is_graded || book.worksheet || !puzzle.caption.is_empty();
            top = top.min(if stays_put && !is_key { 0.0 } else { renderer.covered.min.y.max(0.0) });
            mazes.push((renderer, slot.min));
        }
        // Headings keep to one line across the page, just above its tallest maze.
        let style = TextStyle::new(size, page.foreground);
        for (puzzle, slot) in puzzles.iter().zip(&slots) {
            let anchor = Point::new(slot.centre().x, slot.min.y + (top - 0.5 * size));
            page.text(&self.heading(puzzle, label, is_key), style, anchor, Align::Center, slot.size().x)?;
        }
        // The text comes first, so that it is read first and a stored PDF keeps its content.
        mazes.iter().for_each(|(renderer, corner)| page.maze(renderer, *corner));
        Ok(())
    }

    /// Sets the title and the page's number, and gives the space between them.
    fn head_and_foot(&self, page: &mut Page) -> Result<Rect> {
        let (book, live, point) = (self.book, page.live, page.point);
        let mut body = live;
        if let Some(title) = &book.title {
            let size = point * if book.is_loose() { WORKSHEET_TITLE } else { RUNNING_TYPE };
            let anchor = Point::new(live.centre().x, live.min.y + size);
            page.text(title, TextStyle::new(size, page.foreground), anchor, Align::Center, live.size().x)?;
            body.min.y += 1.3 * size + GAP * point;
        }
        if !book.is_loose() || book.first_page.is_some() {
            let size = RUNNING_TYPE * point;
            let (anchor, align) = page.outer_edge(live.max.y - 0.15 * size);
            let style = TextStyle::new(size, page.foreground);
            page.text(&page.number.to_string(), style, anchor, align, f32::MAX)?;
            body.max.y -= size + GAP * point;
        }
        Ok(body)
    }

    fn heading(&self, puzzle: &Puzzle, label: &str, is_key: bool) -> String {
        let name = match (self.book.is_single() && self.book.first_number.is_none(), is_key) {
            (true, false) => String::new(),
            (true, true) => label.to_owned(),
            (false, _) => format!("{label} {}", puzzle.number),
        };
        let stars = |rank: usize| "★".repeat(rank + 1) + &"☆".repeat(Difficulty::ALL.len() - rank - 1);
        let level = puzzle.level.map(|level| format!("{} {level}", self.book.word(Label::Level)));
        match level.or(puzzle.difficulty.map(puzzles::rank).map(stars)) {
            Some(grade) if !is_key => format!("{name}\u{2003}{grade}"),
            _ => name,
        }
        .trim()
        .to_owned()
    }
}
