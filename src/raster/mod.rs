//! A picture to pixels.
//!
//! `Painter` is the general path: it draws any area of any picture with tiny-skia. `Tiles` is the
//! fast one: it has the painter draw each distinct tile once. `Reel` keeps a movie's current frame.

mod paint;
mod reel;
mod tiles;

pub(crate) use paint::{Painter, render_sprite, straighten};
pub(crate) use reel::Reel;
pub(crate) use tiles::Tiles;
