//! Tiled's TMX maps.

mod map;
mod screen;
mod sheets;

pub(crate) use map::{files_named_by, read};
pub(crate) use sheets::SheetCache;
