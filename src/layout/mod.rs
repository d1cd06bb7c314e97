//! Pictures and words beside each other: titles, captions, keys, counters and tables of panels.
//! Nothing here knows what a maze is.

mod counter;
mod labels;
mod slot_grid;

pub(crate) use counter::{Counter, Figure, Wording};
pub(crate) use labels::{KeyEntry, Labels, Typography};
pub(crate) use slot_grid::SlotGrid;
