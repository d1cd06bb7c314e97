//! A composition cut into the frames of a movie.

use std::sync::Arc;

use super::composition::Composition;
use crate::picture::{Movie, Picture, Rect};
use crate::story::{Clock, Time};

/// The [`Movie`] that shows a composition's pictures at a steady rate.
#[derive(Clone)]
pub(super) struct FrameSequence {
    pub composition: Arc<Composition>,
    pub clock: Clock,
    pub fps: f64,
    pub frames: usize,
}

impl FrameSequence {
    fn time(&self, frame: usize) -> Time {
        self.clock.at(frame.min(self.frames - 1) as f64 / self.fps)
    }
}

impl Movie for FrameSequence {
    fn frames(&self) -> usize {
        self.frames
    }

    fn picture(&self, frame: usize) -> Picture {
        self.composition.picture(|_| Some(self.time(frame)))
    }

    fn changes(&self, frame: usize, report: &mut dyn FnMut(Rect)) {
        self.composition.changes([frame - 1, frame].map(|frame| self.time(frame)), report);
    }
}
