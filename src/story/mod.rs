//! A trace and a time to a moment: how far the carving, the search and the agents have come.
//! Nothing here knows geometry or colour.

mod clock;
mod timeline;

pub(crate) use clock::{Clock, Pace, Time};
pub use timeline::Gesture;
pub(crate) use timeline::{Moment, Pacing, Timeline};
