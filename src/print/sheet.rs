//! What the pages of puzzles and of answers share, with a design or without.

use super::book::{Book, Label};
use super::page::Page;
use super::puzzles::Puzzle;
use crate::draw::{DisplayParams, Markers, Renderer};
use crate::error::Result;
use crate::picture::{Point, Rect};
use crate::text::{Align, Face};

/// Lays out a puzzle or its answer in a slot, and keeps its notes under this name.
pub(super) fn fit(
    page: &mut Page,
    book: &Book,
    puzzle: &Puzzle,
    params: &DisplayParams,
    slot: Rect,
    label: &str,
) -> Result<Renderer> {
    let (maze, name) = (&puzzle.maze, format!("{} {}", label.to_lowercase(), puzzle.number));
    let renderer = page.fit(maze, params, slot)?;
    // A key solves each maze anyway, and refuses one with no route.
    let is_closed = book.answers_per_page() == 0 && maze.start != maze.goal && maze.path().is_empty();
    let no_route = is_closed.then(|| maze.no_route());
    let notes = maze.notes().iter().chain(&renderer.notes).chain(&no_route);
    page.notes.extend(notes.map(|note| note.about(name.trim())));
    Ok(renderer)
}

/// The width and height of a maze with its arrows, at some scale.
pub(super) fn proportions(puzzle: &Puzzle, params: &DisplayParams) -> Result<Point> {
    let mut sample = params.clone().fit(1000, 1000).margin(0).weight(0).grid_lines(0);
    (sample.marker_size, sample.width) = (None, None);
    Ok(Renderer::new(&(&puzzle.maze).into(), &sample, false)?.covered.size())
}

/// A puzzle's own params. If the book has an answer key, `solution` is taken for a mistake and ignored.
pub(super) fn unsolved(book: &Book, puzzle: &Puzzle) -> DisplayParams {
    let params = puzzle.params(book);
    params.clone().solution(params.solution && book.answers_per_page() == 0)
}

/// The params of an answer, which is as large as its slot whatever the puzzle's exact width.
pub(super) fn solved(params: &DisplayParams) -> DisplayParams {
    DisplayParams { width: None, ..params.clone().solution(true) }
}

/// The params of an answer that stays legible when it is small, dense and printed in grey: fine,
/// pale walls, a bold and dark route, and arrows in place of pictures.
pub(super) fn legible_answer(
    page: &Page,
    params: &DisplayParams,
    puzzle: &Puzzle,
    slot: Rect,
) -> DisplayParams {
    let rooms_across =
        puzzle.maze.rooms().map_or(puzzle.maze.width() / 2, |rooms| rooms.width().min(2 * rooms.height()));
    let weight =
        page.weight(0.0).max((0.09 * slot.size().x / rooms_across.max(1) as f32).min(1.75 * page.point));
    let mut params = solved(params).weight(f64::from(weight));
    if params.chosen_markers() == Markers::Outside {
        params = params.markers(Markers::Arrows);
    }
    params.bold_solution = true;
    let route = params.accent_color().mix(page.foreground, if page.is_grey() { 255 } else { 70 });
    params.wall_color(page.tint(page.foreground, 40)).accent(route)
}

/// Sets the lines for a name and a date at the top of `body`, and takes their space from it.
pub(super) fn name_and_date(page: &mut Page, book: &Book, face: Face, body: &mut Rect) -> Result<()> {
    let (style, width) = (page.style(face, 13.0, page.foreground), body.size().x);
    let y = body.min.y + 1.8 * style.size;
    for (label, from, to) in [(Label::Name, 0.0, 0.6), (Label::Date, 0.65, 1.0)] {
        let (left, right) = (body.min.x + from * width, body.min.x + to * width);
        let taken =
            page.text(book.word(label), style, Point::new(left, y), Align::Left, 0.6 * (right - left))?;
        page.rule(left + taken + 0.5 * style.size, right, y, 0.8, page.foreground);
    }
    body.min.y = y + 1.4 * style.size;
    Ok(())
}

/// Sets a puzzle's caption at the top of its slot, and takes its space from the slot.
pub(super) fn caption(
    page: &mut Page,
    puzzle: &Puzzle,
    face: Face,
    units: f32,
    slot: &mut Rect,
) -> Result<()> {
    if !puzzle.caption.trim().is_empty() {
        let space = Point::new(slot.size().x, 0.25 * slot.size().y);
        let block = page.fitted(&puzzle.caption, page.style(face, units, page.foreground), space, 1.35)?;
        page.add(block.centred(Point::new(slot.centre().x, slot.min.y)));
        slot.min.y += block.height() + 0.6 * block.size;
    }
    Ok(())
}
