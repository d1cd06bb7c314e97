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
        /// It is looked at, but does not join the frontier.
        Scan = "scan",
        /// The agent steps there now.
        Move = "move",
        /// A new search begins, and all of the old one is wiped. Its place does not matter.
        Clear = "clear",
        /// It is the start, unless the maze has one that was chosen.
        Start = "start",
        /// It is the goal, unless the maze has one that was chosen.
        Goal = "goal",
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
    /// A row and a column. A `Pos` would make each event a quarter larger.
    parent: Option<(u32, u32)>,
}

impl Event {
    /// An event at a cell, or at a room of a shaped maze.
    pub fn new(kind: EventKind, place: impl Into<Pos>) -> Self {
        Self { kind, place: place.into(), time: None, value: None, parent: None }
    }

    /// Events with the same time show together. Without times, each expansion takes one tick.
    pub fn time(self, time: f64) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The number that [`DisplayParams::numbers`](crate::DisplayParams::numbers) writes there.
    pub fn value(self, value: f64) -> Self {
        Self { value: Some(value), ..self }
    }

    /// The place that this one was reached from. It need not be a neighbour.
    pub fn parent(self, parent: impl Into<Pos>) -> Self {
        let (Pos { row, col }, narrow) = (parent.into(), |index| u32::try_from(index).unwrap_or(u32::MAX));
        Self { parent: Some((narrow(row), narrow(col))), ..self }
    }

    pub(super) fn parent_place(&self) -> Option<Pos> {
        self.parent.map(|(row, col)| Pos::new(row as usize, col as usize))
    }
}
