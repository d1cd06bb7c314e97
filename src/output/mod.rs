//! The encoders: a picture or a movie to the bytes of a file. Nothing here knows what a maze is.
//!
//! `format.rs` lists the formats and their limits, and calls each one's encoder, in the file or folder of its name.

mod apng;
mod error;
mod format;
mod frames;
mod gif;
mod options;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
mod photo;
mod playback;
mod png;
mod signature;
mod svg;
mod vector;
#[cfg(not(target_arch = "wasm32"))]
mod video;

pub use format::{AnimationFormat, StillFormat};
pub(crate) use frames::encode_frames;
pub(crate) use options::EncodeOptions;
pub(crate) use photo::to_rgba;
pub(crate) use playback::Playback;
pub(crate) use png::encode_rgba;
pub use signature::is_marked;
pub(crate) use signature::{Naming, SVG_SIGNATURE, is_video, naming_of, set_naming, video_checksum};
