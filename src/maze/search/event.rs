//! The events by which any program can tell of its search.

use crate::grid::Pos;
use crate::named::named_enum;

named_enum! {
    /// What happens to a place in a search.
    pub enum EventKind as "event" {
        /// It joins the frontier.
        Open = "open",
        /// It is expanded.
        Close = "close",
        /// It is the next place of the route.
        Path = "path",
        /// It becomes a wall.
        Wall = "wall",
        /// It becomes floor.
        Floor = "floor",
    }
}

/// One step of a search, for [`Search::events`](super::Search::events).
///
/// ```
/// use mazeink::{Event, EventKind};
///
/// let event = Event::new(EventKind::Close, (2, 3)).value(5.0).time(7.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Event {
    pub(crate) kind: EventKind,
    pub(crate) place: Pos,
    pub(crate) time: Option<f64>,
    pub(crate) value: Option<f64>,
}

impl Event {
    /// An event at a cell, or at a room of a shaped maze.
    pub fn new(kind: EventKind, place: impl Into<Pos>) -> Self {
        Self { kind, place: place.into(), time: None, value: None }
    }

    /// Events with the same time show together. Without times, each expansion takes one tick.
    pub fn time(self, time: f64) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The number that [`DisplayParams::numbers`](crate::DisplayParams::numbers) writes there.
    pub fn value(self, value: f64) -> Self {
        Self { value: Some(value), ..self }
    }
}
