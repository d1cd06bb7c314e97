//! Searching a maze: what the user asks for, and its result as a trace or as figures.

mod clock;
mod doubt;
mod event;
mod faults;
mod input;
mod leg;
mod playback;
mod replay;
mod request;
mod run;
mod solution;
mod walk;

pub use event::{Event, EventKind};
pub(crate) use input::{Axes, FilePosition, Input, Waypoint};
pub use request::Search;
pub(crate) use request::Walk;
pub use solution::{PathReport, Solution};
