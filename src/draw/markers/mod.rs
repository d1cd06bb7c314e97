//! What shows the starts, the goals, the agents and their faults: arrows, dots, pins or pictures.

mod key;
mod maker;
mod pins;
mod set;
mod shapes;

pub(super) use key::marker_key;
pub(super) use pins::Pins;
pub(super) use set::{Agent, MarkerSet};
