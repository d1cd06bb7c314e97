//! The pages of a book with no design: a running title, numbered mazes and a page number.

use super::book::Book;
use super::page::{Page, SMALLEST_TYPE};
use super::puzzles::{self, Puzzle};
use super::slots::slots;
use crate::draw::{DisplayParams, Renderer};
use crate::error::Result;
use crate::maze::Difficulty;
use crate::picture::{Point, Rect};
use crate::text::{Align, TextStyle};

/// Type sizes and spaces, in points.
const RUNNING_TYPE: f32 = 10.0;
const WORKSHEET_TITLE: f32 = 22.0;
const HEADING_TYPE: f32 = 17.0;
const GAP: f32 = 14.0;

/// How the pages of puzzles, or those of answers, are filled.
pub(super) struct Sheets<'a> {
    pub book: &'a Book,
    pub per_page: usize,
    pub label: &'a str,
    pub params: DisplayParams,
    pub is_key: bool,
    /// The proportions of a typical maze.
    pub shape: Point,
}

impl Sheets<'_> {
    pub(super) fn set(&self, page: &mut Page, puzzles: &[Puzzle]) -> Result<()> {
        let body = self.head_and_foot(page)?;
        let size = page.point * (HEADING_TYPE / (self.per_page as f32).sqrt().sqrt()).max(SMALLEST_TYPE);
        let slots = slots(body, self.per_page, self.shape, GAP * page.point, 1.6 * size)?;
        let mut top = f32::MAX;
        for (puzzle, slot) in puzzles.iter().zip(&slots) {
            let fitted = self.params.clone().fit(slot.size().x as u32, slot.size().y as u32);
            let renderer = Renderer::new(&(&puzzle.maze).into(), &fitted, false)?;
            let (maze, name) = (&puzzle.maze, format!("{} {}", self.label.to_lowercase(), puzzle.number));
            // A key solves each maze anyway, and refuses one with no route.
            let is_closed =
                self.book.answers_per_page() == 0 && maze.start != maze.goal && maze.path().is_empty();
            let no_route = is_closed.then(|| maze.no_route());
            let notes = maze.notes().iter().chain(&renderer.notes).chain(&no_route);
            page.notes.extend(notes.map(|note| note.about(name.trim())));
            page.maze(&renderer, slot.min);
            top = top.min(renderer.covered.min.y.max(0.0));
        }
        // Headings keep to one line across the page, just above its tallest maze.
        let style = TextStyle::new(size, self.params.ink());
        puzzles.iter().zip(&slots).try_for_each(|(puzzle, slot)| {
            let anchor = Point::new(slot.centre().x, slot.min.y + (top - 0.5 * size));
            page.text(&self.heading(puzzle), style, anchor, Align::Center, slot.size().x)
        })
    }

    /// Sets the title and the page's number, and gives the space between them.
    fn head_and_foot(&self, page: &mut Page) -> Result<Rect> {
        let (book, live, point) = (self.book, page.live, page.point);
        let (mut body, ink, width) = (live, self.params.ink(), live.size().x);
        if let Some(title) = &book.title {
            let size = point * if book.is_worksheet() { WORKSHEET_TITLE } else { RUNNING_TYPE };
            let anchor = Point::new(live.centre().x, live.min.y + size);
            page.text(title, TextStyle::new(size, ink), anchor, Align::Center, width)?;
            body.min.y += 1.3 * size + GAP * point;
        }
        if !book.is_worksheet() || book.first_page.is_some() {
            let size = RUNNING_TYPE * point;
            let (x, align) =
                if page.number % 2 == 1 { (live.max.x, Align::Right) } else { (live.min.x, Align::Left) };
            let anchor = Point::new(x, live.max.y - 0.15 * size);
            page.text(&page.number.to_string(), TextStyle::new(size, ink), anchor, align, f32::MAX)?;
            body.max.y -= size + GAP * point;
        }
        Ok(body)
    }

    fn heading(&self, puzzle: &Puzzle) -> String {
        let name = match (self.book.is_worksheet() && self.book.first_number.is_none(), self.is_key) {
            (true, false) => String::new(),
            (true, true) => self.label.to_owned(),
            (false, _) => format!("{} {}", self.label, puzzle.number),
        };
        let stars = puzzle.difficulty.filter(|_| !self.is_key).map(puzzles::rank).map(|rank| {
            format!("\u{2003}{}{}", "★".repeat(rank + 1), "☆".repeat(Difficulty::ALL.len() - rank - 1))
        });
        (name + &stars.unwrap_or_default()).trim().to_owned()
    }
}
