//! How a search is drawn: what it has visited, its frontier and its routes. A `SearchStyle` steers it.

mod carving;
mod curve;
mod drawing;
mod ghosts;
mod key;
mod pen;
mod pieces;
mod plan;
mod routes;
mod visits;
mod wash;

pub(super) use drawing::SearchDrawing;
pub(crate) use key::key_entries;
pub(crate) use plan::timelines;
pub(super) use routes::Routes;
pub(super) use wash::cost_shading;
