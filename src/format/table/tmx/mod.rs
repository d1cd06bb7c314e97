//! Tiled's TMX maps.

mod check;
mod map;
mod sheets;

pub(crate) use map::{files_named_by, read};
pub(crate) use sheets::SheetCache;
