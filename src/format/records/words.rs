//! The words that programs use for fields, events and numbers.

use crate::error::{Error, Result};
use crate::format::text::quote;
use crate::level::number;
use crate::maze::{EventKind, Waypoint};

/// What a field of a path or a trace is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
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

impl Role {
    pub(crate) fn named(name: &str) -> Option<Self> {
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
pub(crate) fn event_named(word: &str) -> Option<EventKind> {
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
pub(crate) fn coordinate(text: &str) -> Result<f64> {
    let Some(value) = number(text).filter(|value| value.is_finite()) else {
        let message = format!("{} is not a row or a column", quote(text));
        return Err(Error::parse(message, "write each place as two numbers"));
    };
    if value < -0.5 {
        return Err(Error::invalid(format!("{value} is off the board"), "count rows and columns from 0"));
    }
    Ok(value)
}

pub(crate) fn waypoint(row: &str, col: &str) -> Result<Waypoint> {
    Ok(Waypoint { row: coordinate(row)?, col: coordinate(col)? })
}

/// A number as programs print it. Python's `None` is NaN.
pub(crate) fn number_in(text: &str) -> Option<f64> {
    match text {
        "None" => Some(f64::NAN),
        "∞" => Some(f64::INFINITY),
        _ => number(text),
    }
}

pub(crate) fn not_a_number(text: &str) -> Error {
    Error::parse(format!("{} is not a number", quote(text)), "write one such as 2.5")
}
