//! The timing of an animation, and the first pass that finds which of its frames differ.

use super::options::EncodeOptions;
use crate::error::Result;
use crate::picture::{Area, Canvas, Color, Movie};
use crate::raster::FrameBuffer;

/// How fast an animation plays, how long it rests at the end, and how often it plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Playback {
    pub fps: f64,
    /// Seconds added to the last frame.
    pub hold: f64,
    /// Zero for ever.
    pub plays: u16,
}

/// What the encoder of an animation is given: a movie, how it plays, and how to encode it.
pub(super) struct Reel<'a> {
    pub movie: &'a dyn Movie,
    pub canvas: Canvas,
    pub playback: Playback,
    pub options: &'a EncodeOptions,
}

/// A frame that differs from the one before, and how long it stays.
pub(super) struct DistinctFrame {
    pub index: usize,
    /// In ticks. There are several when one 16-bit delay is not enough.
    pub delays: Vec<u16>,
}

impl Reel<'_> {
    /// Plays the movie once, and shows `inspect` the areas that each frame changes. Gives the frames
    /// that change something, and the buffer to play them again in.
    ///
    /// Delays come from the total time so far, so rounding never drifts.
    pub(super) fn first_pass(
        &self,
        ticks_per_second: u16,
        mut inspect: impl FnMut(&[Color], &[Area]),
    ) -> Result<(Vec<DistinctFrame>, FrameBuffer<'_>)> {
        let (frames, Playback { fps, hold, .. }) = (self.movie.frames(), self.playback);
        let mut frame_buffer = FrameBuffer::new(self.movie, self.options.workers(frames))?;
        let mut distinct = Vec::new();
        for frame in 0..frames {
            let changed = frame_buffer.show(frame);
            distinct.extend((!changed.is_empty()).then_some(frame));
            inspect(frame_buffer.pixels(), &changed);
            self.options.report(frame, 2 * frames);
        }
        let ticks = |frame: usize| {
            let hold = if frame == frames { hold } else { 0.0 };
            ((frame as f64 / fps + hold) * f64::from(ticks_per_second) + 1e-6).round() as u64
        };
        let ends = distinct.iter().skip(1).chain([&frames]);
        let timed = |(&index, &end): (&usize, &usize)| {
            let total = ticks(end) - ticks(index);
            let parts = total.div_ceil(u16::MAX.into()).max(1);
            DistinctFrame { index, delays: (0..parts).map(|part| ((total + part) / parts) as u16).collect() }
        };
        Ok((distinct.iter().zip(ends).map(timed).collect(), frame_buffer))
    }

    /// Reports that the second pass is done with a frame.
    pub(super) fn report_written(&self, frame: &DistinctFrame) {
        self.options.report(self.movie.frames() + frame.index + 1, 2 * self.movie.frames());
    }
}
