//! Filling the page: the size and the ends of a maze that has only a level.
//!
//! They follow from the paper and from what shares the page, but not from the margins, the design or the
//! resolution. So a preview, another printer and a longer book all have the same mazes.

use super::book::Book;
use super::page::unit_in_points;
use super::section::Section;
use super::slots::slots;
use crate::draw::Markers;
use crate::maze::{End, Tiling};
use crate::picture::{Point, Rect};

/// What a typical page loses to its margins, in points, and to its frame, in units.
const MARGINS: Point = Point::new(81.0, 72.0);
const FRAME: Point = Point::new(24.0, 86.0);
/// The height of a caption, and of a worksheet's lines or a maze's own heading, in units.
const CAPTION: f32 = 32.0;
const HEADING: f32 = 38.0;
/// The space for both arrows, in square rooms.
const ARROWS: f64 = 1.5;
/// The shares of a level's usual number of rooms that are tried in turn, until one gives that level.
const SCALES: [f64; 4] = [1.0, 1.3, 0.77, 1.7];

/// The width and the height that each of a section's mazes has on its page, with its pictures.
#[derive(Clone, Copy, Debug)]
pub(super) struct MazeBox(pub Point);

impl MazeBox {
    /// `None` if the page is too small for such estimates.
    pub(super) fn new(book: &Book, section: &Section) -> Option<Self> {
        let trim = book.trim().ok()?;
        let paper = Point::new(trim.0 as f32, trim.1 as f32) * 72.0;
        let unit = unit_in_points(paper);
        let height = |is_there: bool, units: f32| if is_there { units * unit } else { 0.0 };
        let body = paper - MARGINS - FRAME * unit - Point::new(0.0, height(book.worksheet, HEADING));
        let headroom = height(section.per_page > 1, HEADING) + height(!section.captions.is_empty(), CAPTION);
        let body = Rect { min: Point::default(), max: body };
        let slots = slots(body, section.per_page, &[Point::new(1.0, 1.0)], 20.0 * unit, headroom).ok()?;
        Some(Self(slots.first()?.size()))
    }

    fn is_wide(self) -> bool {
        self.0.x > self.0.y
    }

    /// Arrows and pictures cost a maze least at the ends of the box's longer side.
    pub(super) fn ends(self) -> (End, End) {
        if self.is_wide() { (End::Left, End::Right) } else { (End::Top, End::Bottom) }
    }

    /// Sizes of about so many rooms that fill the box, the likeliest first.
    pub(super) fn sizes(self, rooms: usize, tiling: Tiling, has_pictures: bool) -> Vec<(usize, usize)> {
        let mut sizes = SCALES.map(|scale| self.size(rooms as f64 * scale, tiling, has_pictures)).to_vec();
        sizes.dedup();
        sizes
    }

    fn size(self, rooms: f64, tiling: Tiling, has_pictures: bool) -> (usize, usize) {
        let (column, row) =
            (tiling.spec().column_pitch, tiling.spec().column_pitch * tiling.spec().row_pitch);
        let ratio = |a: f64, b: f64| (a / b).max(b / a);
        let misfit = |&(cols, rows): &(usize, usize)| {
            let (width, height) = (cols as f64 * column + 0.5, rows as f64 * row + 0.5);
            let ends = if has_pictures { Markers::OUTSIDE_SPACE * (width + height) / 2.0 } else { ARROWS };
            let aspect = if self.is_wide() { (width + ends) / height } else { width / (height + ends) };
            // The proportions matter more than the number of rooms, which a level leaves some play.
            ratio(aspect, f64::from(self.0.x / self.0.y)) + 0.4 * ratio((cols * rows) as f64, rooms)
        };
        let with_cols = |cols: usize| [0, 1].map(|more| (cols, (rooms as usize / cols + more).max(3)));
        let sizes = (3..=(rooms as usize / 3).max(3)).flat_map(with_cols);
        sizes.min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or((3, 3))
    }
}

/// A round maze leaves its box's corners empty, so pictures cost it least there. Every other
/// puzzle runs the other way.
pub(super) fn corner_ends(index: usize) -> (End, End) {
    if index.is_multiple_of(2) { (End::TopLeft, End::BottomRight) } else { (End::TopRight, End::BottomLeft) }
}
