//! The maps of the Tiled editor, as XML or as JSON.

mod data;
mod read;
mod schema;
mod tilesets;
mod xml;

pub(super) use read::read;

fn broken(cause: impl ToString) -> crate::error::Error {
    super::assets::malformed("Tiled", cause)
}
