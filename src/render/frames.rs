//! A drawing cut into the frames of a movie.

use crate::draw::Renderer;
use crate::picture::{Movie, Picture, Rect};
use crate::story::{Clock, Time};

/// The [`Movie`] that shows a renderer's pictures at a steady rate.
pub(super) struct FrameSequence {
    pub renderer: std::sync::Arc<Renderer>,
    pub clock: Clock,
    pub fps: f64,
    pub frames: usize,
}

impl FrameSequence {
    fn time(&self, frame: usize) -> Time {
        self.clock.at(frame as f64 / self.fps)
    }
}

impl Movie for FrameSequence {
    fn frames(&self) -> usize {
        self.frames
    }

    fn picture(&self, frame: usize) -> Picture {
        self.renderer.picture(Some(self.time(frame)))
    }

    fn changes(&self, frame: usize, report: &mut dyn FnMut(Rect)) {
        self.renderer.changes([frame - 1, frame].map(|frame| self.time(frame)), report);
    }
}
