//! The words that programs use for fields and for events.

use crate::error::{Error, Result};
use crate::format::text::quote;
use crate::level::number;
use crate::maze::EventKind;

/// A field that a path or a trace may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Field {
    Row,
    Col,
    /// A row and a column together, such as `(2, 1)`, or a state's number.
    Place,
    Event,
    /// An event, unless it turns out to be something else, such as a kind of ground.
    Type,
    Time,
    Value,
    Agent,
    Episode,
    /// A name for the place, by which other events can refer to it.
    Id,
    /// The place that this one was reached from, as a pair or by its id.
    Parent,
    ParentRow,
    ParentCol,
    /// A field of any other name.
    Other,
}

impl Field {
    pub(in crate::format) fn named(name: &str) -> Option<Self> {
        Some(match name.trim_start_matches(['#', ' ']).to_ascii_lowercase().as_str() {
            "row" | "r" | "y" => Self::Row,
            "col" | "column" | "c" | "x" => Self::Col,
            "node" | "pos" | "position" | "cell" | "place" | "point" | "loc" | "location" | "coord"
            | "coords" | "state" | "current" => Self::Place,
            "event" => Self::Event,
            "type" => Self::Type,
            "t" | "time" => Self::Time,
            "value" => Self::Value,
            "agent" => Self::Agent,
            "episode" => Self::Episode,
            "id" => Self::Id,
            "parent" | "came_from" | "pid" | "parent_id" => Self::Parent,
            "parent_row" | "parent_y" => Self::ParentRow,
            "parent_col" | "parent_x" => Self::ParentCol,
            _ => return None,
        })
    }
}

/// The event that a word stands for in a program's log.
pub(in crate::format) fn event_named(word: &str) -> Option<EventKind> {
    match word.to_ascii_lowercase().as_str() {
        "opened" | "opening" | "push" | "pushed" | "enqueue" | "enqueued" | "discover" | "discovered"
        | "frontier" | "relax" | "relaxed" | "relaxing" | "generate" | "generated" | "generating" => {
            Some(EventKind::Open)
        }
        "closed" | "closing" | "pop" | "popped" | "dequeue" | "dequeued" | "expand" | "expanded"
        | "expanding" | "visit" | "visited" | "explore" | "explored" => Some(EventKind::Close),
        "route" | "solution" | "plan" => Some(EventKind::Path),
        "scanned" | "scanning" => Some(EventKind::Scan),
        "moved" => Some(EventKind::Move),
        "cleared" | "reset" => Some(EventKind::Clear),
        "source" => Some(EventKind::Start),
        "destination" | "end" => Some(EventKind::Goal),
        word => EventKind::ALL.iter().copied().find(|kind| kind.name() == word),
    }
}

/// A row or a column, which may be a fraction. The board begins half a cell before 0.
pub(in crate::format) fn coordinate(text: &str) -> Result<f64> {
    match text.parse().ok().or_else(|| number(&text.replace('−', "-"))).filter(|value| value.is_finite()) {
        Some(value) if value < -0.5 => {
            Err(Error::invalid(format!("{value} is off the board"), "count rows and columns from 0"))
        }
        Some(value) => Ok(value),
        None => Err(Error::parse(
            format!("{} is not a row or a column", quote(text)),
            "write each place as two numbers",
        )),
    }
}
