//! Making mazes and asking about them: rooms, algorithms, ends and statistics.

mod algorithm;
mod board;
mod border;
mod braid;
mod carve;
mod ends;
mod history;
mod mask;
mod plan;
mod puzzle;
mod recipe;
mod rng;
mod rooms;
mod sets;
mod square;
mod stats;
pub(crate) mod tiling;
mod weave;

pub use algorithm::Algorithm;
pub(crate) use board::Board;
pub use border::Border;
pub(crate) use border::{BorderedGrid, Door, Parity};
pub use ends::End;
pub(crate) use history::History;
pub use mask::Mask;
pub(crate) use puzzle::MarkedEnds;
pub use puzzle::Maze;
pub(crate) use recipe::Dimensions;
pub use recipe::{Difficulty, Recipe};
pub(crate) use rng::derive_seed;
pub use rng::{Generator, Rng};
pub use rooms::Rooms;
pub use stats::Stats;
pub use tiling::Tiling;
pub(crate) use tiling::{Topology, side};
