//! The shapes that rooms can have, each described in a file of its own.
//!
//! A new tiling in rows and columns is a file with a [`Spec`], a variant of [`Tiling`], and its line
//! in [`Tiling::spec`]. Everything else, drawing included, works from the spec.

mod hex;
pub(crate) mod polar;
mod spec;
mod square;
mod topology;
mod triangle;

use spec::Spec;
pub(crate) use spec::{Arrangement, Pattern, RoomShape};
pub(crate) use topology::Topology;

use crate::named::named_enum;

named_enum! {
    /// The shape of the rooms.
    #[derive(Default)]
    pub enum Tiling as "tiling" {
        /// Squares.
        #[default]
        Square = "square",
        /// Hexagons with a point at the top. Odd rows sit half a room to the right.
        Hex = "hex",
        /// Triangles. The first points up.
        Triangle = "triangle",
        /// Rings around one room at the centre, which is ring 0.
        Polar = "polar",
    }
}

/// Facts about the sides of a room, which are numbered from 0.
pub(crate) mod side {
    /// No room has more sides than this.
    pub const MOST: usize = 6;
}

impl Tiling {
    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Self::Square => &square::SPEC,
            Self::Hex => &hex::SPEC,
            Self::Triangle => &triangle::SPEC,
            Self::Polar => &polar::SPEC,
        }
    }

    /// Whether its rooms lie in rings, so that its size is one number and it takes no mask.
    pub fn has_rings(self) -> bool {
        self.pattern().is_none()
    }

    /// Whether its rooms are squares. Only those can be woven, or be a grid of cells.
    pub fn is_square(self) -> bool {
        self == Self::Square
    }

    /// The columns and rows of a maze that is given no size.
    pub(crate) fn usual_size(self) -> (usize, usize) {
        self.spec().usual_size
    }

    /// How its rooms repeat, unless they lie in rings.
    pub(crate) fn pattern(self) -> Option<&'static Pattern> {
        match &self.spec().arrangement {
            Arrangement::Rows(pattern) => Some(pattern),
            Arrangement::Rings => None,
        }
    }
}
