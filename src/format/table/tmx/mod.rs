//! Tiled's TMX maps.

mod check;
mod cutter;
mod layers;
mod load;
mod map;
mod sheets;

pub(crate) use load::files_named_by;
pub(crate) use map::read;
pub(crate) use sheets::SheetCache;
