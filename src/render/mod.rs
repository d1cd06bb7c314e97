//! The front door: a scene, its params and a time give a still or an animation.

mod animation;
mod mask;
mod preflight;
mod still;
#[cfg(test)]
mod tests;

pub use animation::{Animation, animate};
pub use still::{Still, render};

use crate::DisplayParams;
use crate::output::Work;

fn work(params: &DisplayParams) -> Work {
    let progress = params.progress.as_ref().map(|progress| progress.0.clone());
    Work { threads: params.threads, optimize: params.optimize, progress }
}
