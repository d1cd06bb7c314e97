//! A patch is a small rectangle of the canvas, which is drawn once and copied wherever it repeats.

use std::sync::Arc;

use crate::picture::Color;

/// The pixels of a patch, row by row. A thin pointer keeps the tables that hold many of them small.
pub(crate) type Patch = Arc<Vec<Color>>;

/// A patch within one cache. Where patches repeat, zero is the bare background.
pub(crate) type PatchId = u32;

/// A place in the canvas's grid of patches, in reading order, and what a frame puts there.
pub(super) type PlacedPatch = (usize, Patch);
