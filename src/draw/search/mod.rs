//! How a search is drawn, in one of two ways.
//!
//! `WaveDrawing` is the breadth-first wave of the styles without a palette: squares of the accent, and a
//! trail that disappears behind the agent.
//! `TraceDrawing` shows any trace: a ramp of what was expanded, a bright
//! frontier, and routes as lines that draw themselves.

mod curve;
mod drawing;
mod field;
mod key;
mod numbers;
mod pins;
mod plan;
mod routes;
mod trace;
mod wave;

pub(super) use drawing::SearchDrawing;
pub(super) use field::{cost_shading, heat};
pub(crate) use key::key_entries;
pub(super) use numbers::Numbers;
pub(super) use pins::Pins;
pub(crate) use plan::timelines;
pub(super) use routes::least_room;
pub(super) use trace::TraceDrawing;
pub(super) use wave::WaveDrawing;
