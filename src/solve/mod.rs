//! Searches over a graph of numbered nodes, and the [`Trace`] that records one.
//!
//! Nothing here knows of cells, rooms or pictures.

mod graph;
mod heuristic;
mod log;
mod numbers;
mod route;
mod solver;
mod terrain;
mod trace;
mod wave;

pub(crate) use graph::{Ends, Graph, UNREACHED};
pub use heuristic::Heuristic;
pub(crate) use log::{Change, Log, Observer, State};
pub(crate) use numbers::{Column, Numbers, span};
pub(crate) use route::{Collisions, Plan, Route};
pub use solver::Solver;
pub(crate) use terrain::Terrain;
pub(crate) use trace::Trace;
