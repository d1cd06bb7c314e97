//! Where a route starts and ends.

mod choose;
mod longest;
mod of_rooms;

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::grid::Pos;
use crate::named::serde_as_text;

/// A way to choose the start or the goal. It parses from `ROW,COL` or a name such as `top-left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// This cell, or this room of a shaped maze.
    At(Pos),
    /// The room nearest to that corner.
    TopLeft,
    /// The room nearest to that corner.
    TopRight,
    /// The room nearest to that corner.
    BottomLeft,
    /// The room nearest to that corner.
    BottomRight,
    /// The room nearest to the middle.
    Center,
    /// Any room but the other end's, by the seed.
    Random,
    /// The room farthest from the other end. For both ends, the longest route there is.
    Farthest,
    /// Any room along the top edge, by the seed.
    Top,
    /// Any room along the bottom edge, by the seed.
    Bottom,
    /// Any room along the left edge, by the seed.
    Left,
    /// Any room along the right edge, by the seed.
    Right,
}

const NAMES: [(&str, End); 11] = [
    ("top-left", End::TopLeft),
    ("top-right", End::TopRight),
    ("bottom-left", End::BottomLeft),
    ("bottom-right", End::BottomRight),
    ("top", End::Top),
    ("bottom", End::Bottom),
    ("left", End::Left),
    ("right", End::Right),
    ("center", End::Center),
    ("random", End::Random),
    ("farthest", End::Farthest),
];

impl End {
    /// The same end, with the two numbers of a place swapped: for pairs that were written as `x,y`.
    #[must_use]
    pub fn transposed(self) -> Self {
        match self {
            Self::At(Pos { row, col }) => Self::At(Pos::new(col, row)),
            named => named,
        }
    }
}

impl<P: Into<Pos>> From<P> for End {
    fn from(pos: P) -> Self {
        Self::At(pos.into())
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(pos) => pos.fmt(f),
            named => f.pad(NAMES.iter().find(|(_, end)| end == named).map_or("", |(name, _)| name)),
        }
    }
}

serde_as_text!(End);

impl FromStr for End {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_ascii_lowercase().replace("centre", "center");
        let named = NAMES.iter().find(|(known, _)| *known == name).map(|&(_, end)| end);
        let at = || {
            let (row, col) = name.split_once(',')?;
            Some(Self::At(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?)))
        };
        named.or_else(at).ok_or_else(|| {
            let names = NAMES.map(|(name, _)| name).join(", ");
            Error::invalid(
                format!("{text:?} is not a place"),
                format!("write ROW,COL from 0, or one of {names}"),
            )
        })
    }
}
