//! The pages of puzzles, and of answers.

use super::book::{Book, Label};
use super::design::{BookDesign, Grade, PageFrame};
use super::page::Page;
use super::puzzles::{Puzzle, rank};
use super::slots::{room_pitch, slots};
use crate::draw::{DisplayParams, Length, Markers, Renderer, Scene};
use crate::error::Result;
use crate::maze::Difficulty;
use crate::picture::{Point, Rect};
use crate::text::Align;

const WIDEST_ROUTE: Length = Length::pt(5.0);
/// How far a section's own frame is taken to reach into the body, in units.
const FRAME_INSET: f32 = 14.0;
/// The space for a child to write one letter in, in units, and the most such blanks side by side.
const BLANK: f32 = 44.0;
const BLANKS_IN_A_ROW: usize = 20;

/// What sets a book's mazes on their pages.
#[derive(Clone, Copy)]
pub(super) struct Sheets<'a> {
    pub book: &'a Book,
    pub design: &'a dyn BookDesign,
}

impl Sheets<'_> {
    pub(super) fn puzzle_page(&self, page: &mut Page, puzzles: &[Puzzle]) -> Result<()> {
        let (Self { book, design }, first) = (*self, &puzzles[0]);
        let section = &book.sections()[first.section];
        if let Some(picture) = &section.frame {
            page.backdrop(picture);
            page.live = page.live.grown(-FRAME_INSET * page.unit);
        }
        let (label, heads_page) = (&book.words.puzzle_label, section.per_page == 1 && !design.is_terse());
        let name = self.name(first, label);
        let running = if section.has_name() { &section.name } else { &book.words.title }.as_str();
        let (heading, running, grade) = match (heads_page, design.is_terse()) {
            (true, _) => (name.as_str(), running, self.grade(first)),
            (false, true) => ("", running, None),
            (false, false) => (running, "", None),
        };
        let (index, has_backdrop) = (Some(first.section), section.frame.is_some());
        design.frame(page, &PageFrame { heading, running, section: index, grade, has_backdrop })?;
        let mut body = design.body(page);
        if book.worksheet {
            self.name_and_date(page, &mut body)?;
        }

        let words = |puzzle: &Puzzle| {
            let grade = self.grade(puzzle).map(Grade::in_text).unwrap_or_default();
            [self.name(puzzle, label), grade]
        };
        let places = if heads_page || (book.is_single() && words(first).concat().is_empty()) {
            vec![body]
        } else {
            let shape =
                |puzzle: &Puzzle| puzzle.filled.map_or_else(|| self.shape(puzzle), |filled| Ok(filled.0));
            let shapes = puzzles.iter().map(shape).collect::<Result<Vec<_>>>()?;
            self.labelled(page, body, &shapes, puzzles, words)?
        };
        for (puzzle, mut slot) in puzzles.iter().zip(places) {
            self.caption(page, puzzle, 17.0 / (puzzles.len() as f32).sqrt().sqrt(), &mut slot)?;
            blanks(page, puzzle.maze.word().map_or(0, |word| word.len()), &mut slot);
            let renderer = self.fit(page, puzzle, &self.unsolved(page, puzzle, slot), slot, label)?;
            page.maze(&renderer, slot.min);
        }
        Ok(())
    }

    pub(super) fn answer_page(&self, page: &mut Page, puzzles: &[Puzzle]) -> Result<()> {
        let Self { book, design } = *self;
        let heading = if design.is_terse() { "" } else { book.word(Label::Answers) };
        design.frame(page, &PageFrame { heading, running: &book.words.title, ..PageFrame::default() })?;

        let usual_label = if design.is_terse() { "Answer" } else { &book.words.puzzle_label };
        let label = book.words.answer_label.as_deref().unwrap_or(usual_label);
        let words = |puzzle: &Puzzle| {
            let name = if book.is_numbered() { self.name(puzzle, label) } else { label.into() };
            let place = (!design.is_terse()).then(|| format!("{} {}", book.word(Label::Page), puzzle.page));
            let details: Vec<String> = place.into_iter().chain(self.spelled(puzzle)).collect();
            [name, details.join(" · ")]
        };
        let shapes = puzzles.iter().map(|puzzle| self.shape(puzzle)).collect::<Result<Vec<_>>>()?;
        let slots = self.labelled(page, design.body(page), &shapes, puzzles, words)?;
        for (puzzle, slot) in puzzles.iter().zip(slots) {
            let renderer =
                self.fit(page, puzzle, &self.legible_answer(page, puzzle, slot), slot, "answer")?;
            // An answer lies right below its heading, and not in the middle of its slot.
            page.maze(&renderer, slot.min - Point::new(0.0, renderer.covered.min.y.max(0.0)));
        }
        Ok(())
    }

    /// Such as "Maze 7". The one puzzle of a single sheet has none.
    fn name(&self, puzzle: &Puzzle, label: &str) -> String {
        if self.book.is_numbered() { format!("{label} {}", puzzle.number) } else { String::new() }
    }

    fn grade(&self, puzzle: &Puzzle) -> Option<Grade> {
        let (words, marks, out_of) = match puzzle.level {
            Some(level) => (format!("{} {level}", self.book.word(Label::Level)), level.into(), 10),
            None => (String::new(), rank(puzzle.difficulty?) + 1, Difficulty::ALL.len()),
        };
        Some(Grade { words, marks, out_of })
    }

    /// The width and the height of a puzzle's maze, in some unit.
    fn shape(&self, puzzle: &Puzzle) -> Result<Point> {
        Scene::from(&puzzle.maze).proportions(puzzle.params(self.book))
    }

    /// Lays out a puzzle or its answer in a slot, and keeps its notes under its name.
    fn fit(
        &self,
        page: &mut Page,
        puzzle: &Puzzle,
        params: &DisplayParams,
        slot: Rect,
        label: &str,
    ) -> Result<Renderer> {
        let (maze, name) = (&puzzle.maze, format!("{} {}", label.to_lowercase(), puzzle.number));
        let renderer = page.fit(maze, params, slot)?;
        // With a key there is no need to look: drawing the answer refuses a maze with no route.
        let is_closed =
            self.book.answers_per_page() == 0 && maze.start != maze.goal && maze.path().is_empty();
        let no_route = is_closed.then(|| maze.no_route());
        let notes = maze.notes().iter().chain(&renderer.notes).chain(&no_route);
        page.notes.extend(notes.map(|note| note.about(name.trim())));
        Ok(renderer)
    }

    /// A puzzle's own params. If the book has an answer key, `solution` is taken for a mistake and ignored.
    fn unsolved(&self, page: &Page, puzzle: &Puzzle, slot: Rect) -> DisplayParams {
        let own = puzzle.params(self.book);
        let params = own.clone().solution(own.solution && self.book.answers_per_page() == 0);
        if !self.book.large_print || own.weight.is_some() {
            return params;
        }
        let heavy = (0.2 * room_pitch(&puzzle.maze, slot)).clamp(page.weight(0.0), 6.0 * page.point);
        params.weight(f64::from(heavy))
    }

    /// The params of an answer that stays legible when it is small, dense and printed in grey: fine,
    /// pale walls, a bold and dark route, and arrows in place of pictures.
    fn legible_answer(&self, page: &Page, puzzle: &Puzzle, slot: Rect) -> DisplayParams {
        let own = puzzle.params(self.book);
        let (share, heaviest, darkness) =
            if self.book.large_print { (0.12, 2.5, 75) } else { (0.09, 1.75, 40) };
        let weight =
            (share * room_pitch(&puzzle.maze, slot)).min(heaviest * page.point).max(page.weight(0.0));
        let accent = own.accent.unwrap_or(self.design.route_color(puzzle.section));
        let route = accent.mix(page.foreground, if page.is_grey() { 255 } else { 50 });
        let mut params = own.clone().solution(true).weight(f64::from(weight)).accent(route);
        // It is as large as its slot, whatever the puzzle's exact width.
        (params.width, params.bold_solution) = (None, Some(WIDEST_ROUTE));
        if params.chosen_markers() == Markers::Outside {
            params = params.markers(Markers::Arrows);
        }
        params.wall_color(page.tint(page.foreground, darkness))
    }

    /// What a puzzle's solution spells, if that is short enough for its answer's heading.
    fn spelled(&self, puzzle: &Puzzle) -> Option<String> {
        let word = puzzle.maze.word()?;
        (word.len() <= 10 && self.book.answers_per_page() <= 6).then(|| word.concat())
    }

    /// Divides the body into a slot for each puzzle, and heads each with a name and some small print. So a
    /// page with fewer mazes than the others shows them larger.
    fn labelled(
        &self,
        page: &mut Page,
        body: Rect,
        shapes: &[Point],
        puzzles: &[Puzzle],
        words: impl Fn(&Puzzle) -> [String; 2],
    ) -> Result<Vec<Rect>> {
        let (heading, units) = (self.design.heading_face(), 18.0 / (shapes.len() as f32).sqrt().sqrt());
        let small = page.style(self.design.text_face(), 0.82 * units, page.quiet());
        let size = page.style(heading, units, page.foreground).size;
        let slots = slots(body, shapes.len(), shapes, 1.1 * size, 1.6 * size)?;
        for (puzzle, slot) in puzzles.iter().zip(&slots) {
            let (style, [name, details]) =
                (page.style(heading, units, self.design.accent(Some(puzzle.section))), words(puzzle));
            let name = page.line(&name, style, 0.6 * slot.size().x)?;
            let gap = if name.width() > 0.0 && !details.is_empty() { 0.7 * size } else { 0.0 };
            let details = page.line(&details, small, slot.size().x - name.width() - gap)?;
            let width = name.width() + gap + details.width();
            let left = Point::new(slot.centre().x - width / 2.0, slot.min.y - 0.6 * size);
            page.add(name.mark(left, Align::Left));
            page.add(details.mark(left + Point::new(width, 0.0), Align::Right));
        }
        Ok(slots)
    }

    /// Sets the lines for a name and a date at the top of `body`, and takes their space from it.
    fn name_and_date(&self, page: &mut Page, body: &mut Rect) -> Result<()> {
        let (style, width) = (page.style(self.design.text_face(), 13.0, page.foreground), body.size().x);
        let y = body.min.y + 1.8 * style.size;
        for (label, from, to) in [(Label::Name, 0.0, 0.6), (Label::Date, 0.65, 1.0)] {
            let (left, right) = (body.min.x + from * width, body.min.x + to * width);
            let word = self.book.word(label);
            let taken = page.text(word, style, Point::new(left, y), Align::Left, 0.6 * (right - left))?;
            page.rule(left + taken + 0.5 * style.size, right, y, 0.8, page.foreground);
        }
        body.min.y = y + 1.4 * style.size;
        Ok(())
    }

    /// Sets a puzzle's caption at the top of its slot, and takes its space from the slot.
    fn caption(&self, page: &mut Page, puzzle: &Puzzle, units: f32, slot: &mut Rect) -> Result<()> {
        if !puzzle.caption.trim().is_empty() {
            let style = page.style(self.design.text_face(), units, page.foreground);
            let block =
                page.fitted(&puzzle.caption, style, Point::new(slot.size().x, 0.25 * slot.size().y), 1.35)?;
            page.centred(&block, slot.centre().x, slot.min.y);
            slot.min.y += block.height() + 0.4 * block.size;
        }
        Ok(())
    }
}

/// Rules a blank for each letter of a word at the foot of a slot, and takes their space from it.
fn blanks(page: &mut Page, letters: usize, slot: &mut Rect) {
    if letters == 0 {
        return;
    }
    let rows = letters.div_ceil(BLANKS_IN_A_ROW);
    let in_a_row = letters.div_ceil(rows);
    let Point { x: width, y: height } = slot.size();
    let pitch =
        (BLANK * page.unit).min(width / in_a_row as f32).min(0.1 * height).min(0.25 * height / rows as f32);
    let left = slot.centre().x - pitch * in_a_row as f32 / 2.0;
    slot.max.y -= pitch * (rows as f32 + 0.2);
    for index in 0..letters {
        let x = left + pitch * (index % in_a_row) as f32;
        let y = slot.max.y + pitch * (index / in_a_row + 1) as f32;
        page.rule(x + 0.12 * pitch, x + 0.88 * pitch, y, 1.5, page.foreground);
    }
}
