//! What a design decides, and the few pieces that designs share.

use super::cover_design::CoverDesign;
use crate::draw::{DisplayParams, Markers};
use crate::error::Result;
use crate::maze::{Border, Maze, Recipe};
use crate::picture::{Color, Path, Point, Rect, Sprite};
use crate::print::page::Page;
use crate::text::Face;

/// The look of a book: its title page, its opening pages, and the frame around all others.
pub(in crate::print) trait BookDesign: CoverDesign {
    /// The faces of headings and of running text.
    fn faces(&self) -> (Face, Face);

    /// The colour of a section, or of the pages outside any.
    fn accent(&self, section: Option<usize>) -> Color;

    /// The colour of the routes in a section's answers.
    fn route_color(&self, section: usize) -> Color {
        self.accent(Some(section))
    }

    /// Whether the frame around puzzles and answers holds only the running title, and answers name no page.
    fn is_terse(&self) -> bool {
        false
    }

    /// How a section is numbered, from its index.
    fn numeral(&self, section: usize) -> String;

    /// The space inside the frame. It is the same on every page, but for the gutter.
    fn body(&self, page: &Page) -> Rect;

    fn frame(&self, page: &mut Page, frame: &PageFrame) -> Result<()>;

    fn title_page(&self, page: &mut Page, title: &Title) -> Result<()>;

    fn plate(&self, page: &mut Page, plate: &Plate) -> Result<()>;

    fn opener(&self, page: &mut Page, opener: &Opener) -> Result<()>;
}

/// The words around a page's body. Any of them may be blank.
#[derive(Default)]
pub(in crate::print) struct PageFrame<'a> {
    pub heading: &'a str,
    /// The name of the section, or else of the book.
    pub running: &'a str,
    pub section: Option<usize>,
    pub grade: Option<Grade>,
    /// Whether the user's own picture takes the place of any border.
    pub has_backdrop: bool,
}

/// How hard a puzzle is: so many marks out of so many, and in words.
pub(in crate::print) struct Grade {
    pub words: String,
    pub marks: usize,
    pub out_of: usize,
}

impl Grade {
    /// Its words, or else its marks as stars.
    pub(in crate::print) fn in_text(self) -> String {
        if self.words.is_empty() {
            "★".repeat(self.marks) + &"☆".repeat(self.out_of - self.marks)
        } else {
            self.words
        }
    }
}

/// What a title page shows.
pub(in crate::print) struct Title<'a> {
    pub title: &'a str,
    pub subtitle: &'a str,
    pub author: &'a str,
    /// The pictures that the book shows at a start and at its goal.
    pub pairs: &'a [[Sprite; 2]],
    pub seed: u64,
}

/// What a front page of a few words shows, such as a dedication or a line for the owner's name.
pub(in crate::print) struct Plate<'a> {
    pub heading: &'a str,
    pub text: &'a str,
    pub pairs: &'a [[Sprite; 2]],
    pub seed: u64,
}

/// What a section's opening page shows.
pub(in crate::print) struct Opener<'a> {
    pub section: usize,
    pub numeral: &'a str,
    pub name: &'a str,
    pub text: &'a str,
    /// Its levels, in words.
    pub levels: &'a str,
    pub pairs: &'a [[Sprite; 2]],
    /// What its first puzzle is made and drawn with.
    pub recipe: &'a Recipe,
    pub params: &'a DisplayParams,
}

/// The params of a maze that is only a pattern. `units` is the width of its walls.
pub(super) fn pattern(page: &Page, color: Color, units: f32) -> DisplayParams {
    let weight = f64::from(page.weight(units));
    DisplayParams::default().wall_color(color).weight(weight).markers(Markers::None).border(Border::Closed)
}

/// Draws a maze as large as fits the middle of a rectangle.
pub(super) fn ornament(page: &mut Page, maze: &Maze, params: &DisplayParams, within: Rect) -> Result<()> {
    let renderer = page.fit(maze, params, within)?;
    page.maze(&renderer, within.min);
    Ok(())
}

/// A rectangle with corners of this radius, or of the largest that it has space for.
pub(super) fn rounded(rect: Rect, radius: f32) -> Path {
    Path::rounded(rect, radius.min(rect.size().x.min(rect.size().y) / 2.0).max(0.0))
}

/// A star with so many points, whose notches lie at a share of its radius.
pub(super) fn star(centre: Point, radius: f32, points: u32, notch: f32) -> Path {
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * notch };
        centre + Path::bearing(f64::from(index) / f64::from(2 * points)) * reach
    };
    Path::polygon((0..2 * points).map(corner))
}

/// The rectangle of a size around a point.
pub(super) fn centred(centre: Point, width: f32, height: f32) -> Rect {
    Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
}
