//! Pictures and words beside each other: titles, captions, keys, colour bars, counters and tables of panels.
//! Nothing here knows what a maze is.

mod color_bar;
mod counter;
mod labels;
mod slot_grid;

pub(crate) use color_bar::ColorBar;
pub(crate) use counter::{Counter, Figure, Wording};
pub(crate) use labels::{KeyEntry, Labels, Typography};
pub(crate) use slot_grid::SlotGrid;
