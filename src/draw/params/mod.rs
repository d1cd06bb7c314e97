//! `DisplayParams`: the look and the time, as the user states them.

mod colors;
mod fields;
mod labels;
mod resolve;
mod setters;

pub use fields::DisplayParams;
pub(crate) use fields::{AnySkin, CanvasSize, Opaque};
