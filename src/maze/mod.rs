//! Making mazes and asking about them: rooms, algorithms, ends and statistics.

mod algorithm;
mod board;
mod border;
mod bridges;
mod carver;
mod costs;
mod ends;
mod hardness;
mod history;
mod in_place;
mod mask;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod maze;
mod photo;
mod recipe;
pub(crate) mod rim;
mod rng;
mod rooms;
mod search;
mod sets;
mod square;
mod stats;
mod structure;
mod terrain;
mod theme;
pub(crate) mod tiling;
mod trail;

pub use algorithm::Algorithm;
pub(crate) use board::Board;
pub use border::Border;
pub(crate) use border::{BorderedGrid, Door};
pub use costs::Costs;
pub use ends::End;
pub(crate) use history::{History, Role, Workings};
pub(crate) use mask::Origin;
pub use mask::{Mask, MaskOutline, Shape};
pub(crate) use maze::MarkedEnds;
pub use maze::Maze;
pub use photo::Photo;
pub(crate) use photo::Tones;
pub(crate) use recipe::Dimensions;
pub use recipe::{Difficulty, Recipe};
#[cfg(feature = "pdf")]
pub(crate) use rng::derive_seed;
pub use rng::{Generator, Rng};
pub use rooms::Rooms;
pub(crate) use search::{Axes, FilePosition, Input, Walk, Waypoint};
pub use search::{Event, EventKind, PathReport, Search, Solution};
pub use stats::Stats;
pub use tiling::Tiling;
pub(crate) use tiling::side;
pub use trail::{Sums, Tokens};
