//! The geometry of a grid: square cells inside a border.

mod builder;
mod cell_layer;
mod geometry;
mod interior;
mod placed_board;
mod stamps;

pub(super) use builder::{GridBuilder, bordered};
pub(super) use cell_layer::CellLayer;
pub(super) use geometry::offset;
pub(super) use interior::{Interior, shown_cells};
