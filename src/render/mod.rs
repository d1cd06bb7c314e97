//! The public entry points: a scene, its params and a time give a `Still` or an `Animation`.

mod animation;
mod arrange;
mod composition;
mod counts;
mod entry;
mod frames;
mod mask;
mod montage;
mod photo;
mod preflight;
mod still;
#[cfg(test)]
mod tests;

pub use animation::Animation;
pub use entry::{animate, render};
pub(crate) use montage::MONTAGE_PICTURES;
pub use montage::montage;
pub use still::Still;
