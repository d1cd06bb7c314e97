//! The user's own numbers and directions for the places of a board, which may change step by step.

mod placed;
mod policy;
mod table;

pub(crate) use placed::Placed;
pub use policy::Policy;
pub(crate) use policy::{Moves, PolicyTable};
pub use table::Field;
