//! A still or an animation that is laid out, and whose pixels are drawn on demand.

use mazeink::{Animation, Still};
use pyo3::prelude::*;

use crate::worker::interruptible;

/// A still, or an animation with its last frame as the still.
#[derive(Clone)]
#[pyclass(frozen, module = "mazeink._native")]
pub struct Picture {
    still: Still,
    animation: Option<Animation>,
}

impl Picture {
    pub fn of(still: Option<Still>, animation: Option<Animation>) -> Option<Self> {
        let still = still.or_else(|| animation.as_ref()?.frames().next_back())?;
        Some(Self { still, animation })
    }
}

#[pymethods]
impl Picture {
    /// The width and the height in pixels.
    fn size(&self) -> (u32, u32) {
        (self.still.width(), self.still.height())
    }

    fn frame_count(&self) -> usize {
        self.animation.as_ref().map_or(1, Animation::frame_count)
    }

    fn frame(&self, py: Python, index: usize) -> PyResult<Option<Self>> {
        let animation = self.animation.clone();
        interruptible(py, move |_| Ok(Self::of(animation.and_then(|animation| animation.frame(index)), None)))
    }

    fn rgba(&self, py: Python) -> PyResult<Vec<u8>> {
        let still = self.still.clone();
        interruptible(py, move |_| still.to_rgba())
    }

    fn encode(&self, py: Python, format: String) -> PyResult<Vec<u8>> {
        let still = self.still.clone();
        interruptible(py, move |_| still.encode(format.parse()?))
    }
}
