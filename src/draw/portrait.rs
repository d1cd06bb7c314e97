//! The walls of a portrait, each as wide as the photograph is dark there.
//!
//! A perfect maze has one wall for each room. So the share of the paper that it inks is the width of
//! its walls over the pitch of its rooms, and a width that follows the tones shows them.

use std::sync::Arc;

use super::cells::Interior;
use super::look::{Look, PENCIL, THINNEST};
use super::params::{AnySkin, DisplayParams};
use super::skin::LineSkin;
use super::stage::Stage;
use super::style::Walls;
use crate::error::{Error, Result};
use crate::grid::Pos;
use crate::maze::{BorderedGrid, Tones};
use crate::picture::{Color, Content, Mark, Path, Point, Rect};

/// The thinnest and the widest wall, as shares of the pitch, unless the paper allows less.
const THINNEST_SHARE: f32 = 0.05;
const WIDEST_SHARE: f32 = 0.7;
/// A thinner line than this, in pixels, may be too pale to count as a wall.
const THINNEST_PIXELS: f32 = 1.5;
/// Unless the widest wall is so many times the thinnest that prints, no picture shows.
const LEAST_CONTRAST: f32 = 2.2;

/// A portrait in pixels.
pub(super) struct Portrait {
    tones: Arc<Tones>,
    bordered: BorderedGrid,
    interior: Interior,
    /// The top left corner of the first room.
    origin: Point,
    pitch: f32,
    /// The widths of wall where the photograph is lightest, and where it is darkest.
    widths: [f32; 2],
    /// The outer wall swells only inwards, so that it stays straight.
    frame: Rect,
    color: Color,
}

impl Portrait {
    /// `None` for a maze that has no photograph.
    pub(super) fn new(Stage { maze, params, placement, geometry, .. }: Stage) -> Result<Option<Self>> {
        let (Some(tones), Some(grid)) = (maze.theme.tones.clone(), maze.grid()) else { return Ok(None) };
        if params.walls == Some(Walls::Fat)
            || !matches!(params.skin, None | Some(AnySkin::Line(LineSkin::Round)))
        {
            return Err(Error::unsupported(
                "a portrait's walls have a look of their own",
                "set `skin` to round and `walls` to thin, or drop `photo`",
            ));
        }
        let look = geometry.metrics().look;
        if placement.cell.is_none_or(|cell| cell < 2.0) {
            return Err(Error::invalid(
                "the rooms are too small for their walls to show a portrait",
                "raise `cell`, `fit` or `dpi`, or lower `size`",
            ));
        }
        let (cols, rows) = (tones.size().0 - 1, tones.size().1 - 1);
        let mut widths = widths(&look, params, placement.canvas.dpi, (cols, rows))?;
        let (pitch, origin) = (2.0 * look.cell, geometry.centre(0) - Point::new(look.cell, look.cell));
        let inner = Rect::new(origin.x, origin.y, cols as f32 * pitch, rows as f32 * pitch);
        let frame = inner.grown(widths[0].max(look.weight.min(look.cell / 2.0)) / 2.0);
        // Light walls on a dark ground are widest where the photograph is lightest.
        if look.wall.luma() > params.backdrop().luma() {
            widths.reverse();
        }
        let bordered = BorderedGrid::new(maze, grid, params.border_of(maze));
        let interior = Interior::new(maze, &bordered);
        Ok(Some(Self { tones, bordered, interior, origin, pitch, widths, frame, color: look.wall }))
    }

    /// The walls after some steps of carving, or else the finished ones.
    pub(super) fn walls(self: Arc<Self>, carved: Option<u32>) -> Content {
        let (cols, rows) = self.tones.size();
        let stamps = move |rect: Rect| {
            let span = |min: f32, max: f32, origin: f32, count: usize| {
                let corner = |edge: f32| ((edge - origin) / self.pitch).max(0.0) as usize;
                corner(min - self.pitch)..(corner(max + self.pitch) + 1).min(count)
            };
            let across = span(rect.min.x, rect.max.x, self.origin.x, cols);
            let marks_of = |row: usize| across.clone().flat_map(|col| self.marks(row, col, carved)).collect();
            span(rect.min.y, rect.max.y, self.origin.y, rows).map(marks_of).collect()
        };
        Content::Scatter { count: cols * rows, stamps: Arc::new(stamps) }
    }

    /// Whether a cell is a wall. Here the outer wall is row 0 and column 0, drawn or not.
    fn is_wall(&self, row: usize, col: usize, carved: Option<u32>) -> bool {
        let shift = self.bordered.inset as isize - 1;
        self.interior.is_wall(&self.bordered.grid, Pos::new(row, col).step((shift, shift)), carved)
    }

    /// The place of a corner, and half the width of the walls there.
    fn corner(&self, row: usize, col: usize) -> (Point, f32) {
        let ([light, dark], darkness) = (self.widths, f32::from(self.tones.darkness(row, col)) / 255.0);
        let place = self.origin + Point::new(col as f32, row as f32) * self.pitch;
        (place, (light + (dark - light) * darkness) / 2.0)
    }

    /// The walls that run right and down from a corner. Each tapers between two square posts.
    fn marks(&self, row: usize, col: usize, carved: Option<u32>) -> impl Iterator<Item = Mark> {
        let (cols, rows) = self.tones.size();
        let stands = move |&(down, right): &(usize, usize)| {
            row + down < rows && col + right < cols && self.is_wall(2 * row + down, 2 * col + right, carved)
        };
        [(0, 1), (1, 0)].into_iter().filter(stands).map(move |(down, right)| {
            let ((from, near), (to, far)) = (self.corner(row, col), self.corner(row + down, col + right));
            let along = Point::new(right as f32, down as f32);
            let post = |centre: Point, half: f32, along: Point| {
                let (back, side) = (along * half, along.turned() * half);
                [centre + back + side, centre - back + side, centre - back - side, centre + back - side]
            };
            let outline = post(from, near, along).into_iter().chain(post(to, far, along * -1.0));
            let Rect { min, max } = self.frame;
            let framed =
                outline.map(|point| Point::new(point.x.clamp(min.x, max.x), point.y.clamp(min.y, max.y)));
            Mark::fill(Path::polygon(framed), self.color)
        })
    }
}

/// The thinnest wall and the widest. On paper, the one must print and the other leave space for a pencil.
fn widths(
    look: &Look,
    params: &DisplayParams,
    dpi: Option<f64>,
    (cols, rows): (usize, usize),
) -> Result<[f32; 2]> {
    let pitch = 2.0 * look.cell;
    let [printable, pencil] =
        [THINNEST, PENCIL].map(|length| dpi.map_or(0.0, |dpi| length.pixels(dpi) as f32));
    let mut widest = (WIDEST_SHARE * pitch).min(pitch - pencil);
    if widest < LEAST_CONTRAST * printable {
        if !params.solution {
            // A little more than the least pitch, since cells are whole pixels.
            let share = pitch / (pencil + (LEAST_CONTRAST + 1.0) * printable);
            let [cols, rows] = [cols, rows].map(|rooms| ((rooms as f32 * share) as usize).max(1));
            return Err(Error::invalid(
                "the rooms are too small for walls that show a portrait and leave 2 mm for a pencil",
                format!("set `size` to {cols}x{rows} or less, or use larger `paper`"),
            ));
        }
        // An answer is only looked at.
        widest = WIDEST_SHARE * pitch;
    }
    let thinnest = match params.weight {
        Some(_) => look.weight,
        None => (THINNEST_SHARE * pitch).max(THINNEST_PIXELS.min(pitch / 4.0)).max(printable),
    };
    if params.weight.is_some() && !params.solution && thinnest * 1.5 > widest {
        return Err(Error::invalid(
            "the thinnest wall is so heavy that no portrait would show",
            "lower `weight`, or drop it",
        ));
    }
    Ok([thinnest, widest.max(thinnest)])
}
