//! How a search is drawn: what it has visited, its frontier and its routes. A `SearchStyle` steers it.

mod carving;
mod curve;
mod drawing;
mod field;
mod ghosts;
mod key;
mod pen;
mod plan;
mod routes;
mod visits;

pub(super) use drawing::SearchDrawing;
pub(super) use field::cost_shading;
pub(crate) use key::key_entries;
pub(crate) use plan::timelines;
pub(super) use routes::Routes;
