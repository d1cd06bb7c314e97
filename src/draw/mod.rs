//! A scene, its params and a time, to a picture.
//!
//! A `GeometryBuilder` is a maze with its border, at no size yet. `Placement` picks the size, and the
//! builder becomes a `Geometry`, which knows where each node lies. With the scene and its params,
//! those make a `Stage`, from which the `Renderer` makes the scenery, the search and the markers.

mod axes;
mod bend;
mod cells;
mod digits;
mod downsampled;
mod fields;
mod footprint;
mod geometry;
mod indexed;
mod layers;
mod length;
mod letters;
mod level;
mod look;
mod markers;
mod outside;
mod palette;
mod panels;
mod params;
mod placement;
mod portrait;
mod ramp;
mod renderer;
mod rooms;
mod scene;
mod scenery;
mod search;
mod sizing;
mod skin;
mod stage;
mod style;
mod value;
mod width;

pub(crate) use axes::axes_space;
pub(crate) use fields::{color_bar, shared_range};
pub use length::{Length, Paper};
pub(crate) use level::level_key;
pub use panels::Timestamp;
pub(crate) use panels::{PanelPlan, Split, check_panels, joined};
pub(crate) use params::CanvasSize;
pub use params::DisplayParams;
#[cfg(feature = "pdf")]
pub(crate) use params::PAPER_MARGIN;
pub(crate) use placement::{MOVING_SIDE, least_canvas};
pub use ramp::Ramp;
pub(crate) use renderer::Renderer;
pub use scene::{Layer, Scene};
pub(crate) use search::{key_entries, timelines};
pub use skin::{Cell, LineSkin, Skin};
pub use style::{Markers, Style, Walls};
pub use value::Value;
