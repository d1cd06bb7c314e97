//! How a filled cell is drawn.

use super::look::Look;
use super::value::Value;
use crate::grid::{Grid, Pos};
use crate::named::named_enum;
use crate::picture::{Cap, Color, Mark};

/// Draws the filled cells of a board. Any function from a [`Cell`] to its marks is one.
///
/// Equal marks are drawn once and copied, so a skin is as fast as it is repetitive. Marks may
/// reach four cells past their own; one that reaches farther, or is not finite, is an error.
///
/// ```
/// use mazeink::{Cell, DisplayParams, Mark, Recipe};
///
/// let beads = |cell: &Cell| vec![Mark::circle(cell.center(), cell.size() * 0.45, cell.color())];
/// let still = mazeink::render(Recipe::new(1).build()?, &DisplayParams::default().skin(beads), None)?;
/// # Ok::<(), mazeink::Error>(())
/// ```
pub trait Skin: Send + Sync {
    /// The marks of one filled cell, in pixels from its top left corner.
    fn draw(&self, cell: &Cell) -> Vec<Mark>;
}

impl<F: Fn(&Cell) -> Vec<Mark> + Send + Sync> Skin for F {
    fn draw(&self, cell: &Cell) -> Vec<Mark> {
        self(cell)
    }
}

/// A filled cell, as a [`Skin`] sees it.
#[derive(Debug)]
pub struct Cell<'a> {
    pub(super) look: &'a Look,
    pub(super) value: &'a Value,
    /// The board with its border, the cell's place on that, and the width of the added ring.
    pub(super) board: &'a Grid,
    pub(super) pos: Pos,
    pub(super) inset: usize,
    pub(super) segment: Option<Segment>,
}

impl Cell<'_> {
    /// The row. An added border lies at -1.
    pub fn row(&self) -> isize {
        self.pos.row as isize - self.inset as isize
    }

    /// The column. An added border lies at -1.
    pub fn col(&self) -> isize {
        self.pos.col as isize - self.inset as isize
    }

    /// What it holds.
    pub fn value(&self) -> &Value {
        self.value
    }

    /// Whether the cell some rows down and some columns right is filled.
    pub fn is_wall_beside(&self, (rows, cols): (isize, isize)) -> bool {
        self.board.is_wall(self.pos.step((rows, cols)))
    }

    /// Its side, in pixels.
    pub fn size(&self) -> f32 {
        self.look.cell
    }

    /// Its middle, moved by up to half a pixel where that keeps thin walls crisp.
    pub fn center(&self) -> (f32, f32) {
        (self.look.centre, self.look.centre)
    }

    /// The width of thin walls, in pixels.
    pub fn weight(&self) -> f32 {
        self.look.weight
    }

    /// The wall colour.
    pub fn color(&self) -> Color {
        self.look.wall
    }

    /// The ends of the thin wall through it: the centres of the pillars beside it, or the board's
    /// edge. Rooms and pillars have none.
    pub fn segment(&self) -> Option<[(f32, f32); 2]> {
        self.segment.map(|segment| segment.span(self.look).map(|along| segment.point(along, self.look)))
    }
}

/// The thin wall through a wall slot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub horizontal: bool,
    /// Whether the board ends before it, and after it.
    pub flush: [bool; 2],
}

impl Segment {
    fn span(self, look: &Look) -> [f32; 2] {
        [
            if self.flush[0] { 0.0 } else { look.centre - look.cell },
            if self.flush[1] { look.cell } else { look.centre + look.cell },
        ]
    }

    fn point(self, along: f32, look: &Look) -> (f32, f32) {
        if self.horizontal { (along, look.centre) } else { (look.centre, along) }
    }
}

named_enum! {
    /// The built-in skins, which draw thin walls.
    #[derive(Default)]
    pub enum LineSkin as "skin" {
        /// Lines with round ends.
        #[default]
        Round = "round",
        /// Lines with square ends and corners.
        Square = "square",
        /// Dashes.
        Dashed = "dashed",
        /// Walls that turn along arcs, on any tiling. On a [`Layer`](crate::Layer) it is `Round`.
        Curved = "curved",
        /// Corridors as outlined tubes, on any tiling. On a [`Layer`](crate::Layer) it is `Round`.
        Pipes = "pipes",
    }
}

impl Skin for LineSkin {
    fn draw(&self, cell: &Cell) -> Vec<Mark> {
        cell.segment.map(|segment| self.marks(segment, cell.look)).unwrap_or_default()
    }
}

impl LineSkin {
    /// Whether it draws the bends of whole rooms, and not one cell at a time.
    pub(super) fn draws_rooms(self) -> bool {
        matches!(self, Self::Curved | Self::Pipes)
    }

    pub(super) fn marks(self, segment: Segment, look: &Look) -> Vec<Mark> {
        let Look { cell, centre, weight, wall, .. } = *look;
        let line = |span: [f32; 2], cap| {
            Mark::line(&span.map(|along| segment.point(along, look)), weight, cap, wall)
        };
        let span @ [from, to] = segment.span(look);
        let pillars =
            span.into_iter().zip(segment.flush).filter(|&(_, flush)| !flush).map(|(along, _)| along);
        let post = |along: f32| line([along - weight / 2.0, along + weight / 2.0], Cap::Butt);
        match self {
            Self::Round | Self::Curved | Self::Pipes if segment.flush == [false; 2] => {
                vec![line(span, Cap::Round)]
            }
            Self::Square if segment.flush == [false; 2] => vec![line(span, Cap::Square)],
            Self::Round | Self::Curved | Self::Pipes => {
                let cap = |along| Mark::circle(segment.point(along, look), weight / 2.0, wall);
                pillars.map(cap).chain([line(span, Cap::Butt)]).collect()
            }
            Self::Square => pillars.map(post).chain([line(span, Cap::Butt)]).collect(),
            Self::Dashed => {
                // A dash lies on each pillar and each slot, so that corners and ends stay clear.
                let reach = look.snapped((cell * 0.6 - weight).max(0.0) / 2.0) + weight / 2.0;
                let dashes = [centre - cell, centre, centre + cell]
                    .map(|middle| [(middle - reach).max(from), (middle + reach).min(to)]);
                let dashes = dashes.into_iter().filter(|[from, to]| from < to);
                dashes.map(|dash| line(dash, Cap::Butt)).chain(pillars.map(post)).collect()
            }
        }
    }
}
