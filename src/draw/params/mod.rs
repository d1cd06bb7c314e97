//! `DisplayParams`: the look and the time, as the user states them.

mod canvas;
mod colors;
mod derived;
mod resolve;
mod setters;
mod settings;

#[cfg(feature = "pdf")]
pub(crate) use canvas::PAPER_MARGIN;
pub use settings::DisplayParams;
pub(crate) use settings::{AnySkin, CanvasSize, Needs, Opaque};
