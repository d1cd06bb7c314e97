//! A scene, its params and a time, to a picture.
//!
//! A `Plot` is a maze with its border, at no size yet. `Layout` picks the size, and the plot
//! becomes a `Stage`, which knows where each node lies. A `Show` tells the story on any stage.

mod cells;
mod digits;
mod footprint;
mod layout;
mod length;
mod look;
mod markers;
mod miniature;
mod overlays;
mod params;
mod rooms;
mod scene;
mod show;
mod skin;
mod stage;
mod style;
mod value;

pub(crate) use layout::least_canvas;
pub use length::{Length, Paper};
use look::Look;
pub use params::DisplayParams;
pub use scene::{Layer, Scene};
pub(crate) use show::{Screening, Show};
pub use skin::{Cell, LineSkin, Skin};
pub use style::{Markers, Style, Walls};
pub use value::Value;
#[cfg(feature = "pdf")]
pub(crate) use {layout::PAPER_MARGIN, params::Size};
