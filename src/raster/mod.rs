//! A picture to pixels.
//!
//! `Painter` is the general path: it draws any area of any picture with tiny-skia. `PatchCache` is the
//! fast one: it has the painter draw each distinct patch once. `FrameBuffer` keeps a movie's current frame,
//! from the patches that `Lookahead` draws on several threads.

mod blocks;
mod contours;
mod frame_buffer;
mod lookahead;
mod paint;
mod patch;
mod patch_cache;
mod patch_trie;
mod recording;
mod shapes;

pub(crate) use blocks::CompactRow;
pub(crate) use contours::contours;
pub(crate) use frame_buffer::FrameBuffer;
pub(crate) use paint::{Painter, render_sprite, straighten};
pub(crate) use patch::PatchId;
pub(crate) use patch_cache::PatchCache;
