//! The maps of the Tiled editor, as XML or as JSON.

mod data;
mod read;
mod schema;
mod tilesets;
mod xml;

pub(super) use read::read;
