//! Boards of cells, and the questions that any board can answer.

mod algebra;
mod bitboard;
mod bits;
mod cells;
mod floor;
mod reach;

pub use bitboard::{BitOrder, Bitboard};
pub(crate) use bits::Bits;
pub use cells::{Grid, Pos};
pub use floor::Directions;
pub(crate) use floor::Floor;
