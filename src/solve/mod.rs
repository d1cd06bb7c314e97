//! Searches over a graph of numbered nodes, and the [`Trace`] that records one.
//!
//! Nothing here knows of cells, rooms or pictures.

mod graph;
mod log;
mod route;
mod trace;
mod wave;

pub(crate) use graph::{Graph, UNREACHED};
pub(crate) use log::{Change, Log, State};
pub(crate) use route::Route;
pub(crate) use trace::Trace;
