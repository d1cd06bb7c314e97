//! Searching a maze: what the user asks for, and its result as a trace or as figures.

mod event;
mod replay;
mod request;
mod solution;

pub use event::{Event, EventKind};
pub use request::Search;
pub(crate) use request::{Axes, FilePosition, Input, Walk};
pub use solution::{PathReport, Solution};
