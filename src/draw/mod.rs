//! A scene, its params and a time, to a picture.
//!
//! A `GeometryBuilder` is a maze with its border, at no size yet. `Placement` picks the size, and the
//! builder becomes a `Geometry`, which knows where each node lies. The `Renderer` puts walls,
//! overlays and markers together on any geometry.

mod cells;
mod digits;
mod downsampled;
mod footprint;
mod geometry;
mod layers;
mod length;
mod look;
mod markers;
mod overlays;
mod params;
mod placement;
mod renderer;
mod rooms;
mod scene;
mod sizing;
mod skin;
mod style;
mod tiles;
mod value;

pub use length::{Length, Paper};
use look::Look;
pub use params::DisplayParams;
pub(crate) use placement::least_canvas;
pub(crate) use renderer::Renderer;
pub use scene::{Layer, Scene};
pub use skin::{Cell, LineSkin, Skin};
pub use style::{Markers, Style, Walls};
pub use value::Value;
#[cfg(feature = "pdf")]
pub(crate) use {params::CanvasSize, placement::PAPER_MARGIN};
