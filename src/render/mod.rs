//! The front door: a scene, its params and a time give a still or an animation.

mod animation;
mod entry;
mod mask;
mod preflight;
mod still;
#[cfg(test)]
mod tests;

pub use animation::Animation;
pub use entry::{animate, render};
pub use still::Still;

use crate::DisplayParams;
use crate::output::EncodeOptions;

fn work(params: &DisplayParams) -> EncodeOptions {
    let progress = params.progress.as_ref().map(|progress| progress.0.clone());
    EncodeOptions { threads: params.threads, optimize: params.optimize, progress }
}
