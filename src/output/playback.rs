//! The timing of an animation, and the first pass that finds which of its frames differ.

use super::options::EncodeOptions;
use crate::picture::{Area, Color, Movie};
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

/// A frame that differs from the one before, and how long it stays.
pub(super) struct DistinctFrame {
    pub index: usize,
    /// In ticks. There are several when one 16-bit delay is not enough.
    pub delays: Vec<u16>,
}

impl Playback {
    /// Plays the movie once, shows `inspect` the areas that each frame changes, and lists the
    /// frames that change something.
    ///
    /// Delays come from the total time so far, so rounding never drifts.
    pub(super) fn distinct_frames(
        &self,
        movie: &dyn Movie,
        frame_buffer: &mut FrameBuffer,
        ticks_per_second: u16,
        options: &EncodeOptions,
        mut inspect: impl FnMut(&[Color], &[Area]),
    ) -> Vec<DistinctFrame> {
        let frames = movie.frames();
        let mut distinct = Vec::new();
        for frame in 0..frames {
            let changed = frame_buffer.show(frame);
            distinct.extend((!changed.is_empty()).then_some(frame));
            inspect(frame_buffer.pixels(), &changed);
            options.report(frame, 2 * frames);
        }
        let ticks = |frame: usize| {
            let hold = if frame == frames { self.hold } else { 0.0 };
            ((frame as f64 / self.fps + hold) * f64::from(ticks_per_second) + 1e-6).round() as u64
        };
        let ends = distinct.iter().skip(1).chain([&frames]);
        let timed = |(&index, &end): (&usize, &usize)| {
            let total = ticks(end) - ticks(index);
            let parts = total.div_ceil(u16::MAX.into()).max(1);
            DistinctFrame { index, delays: (0..parts).map(|part| ((total + part) / parts) as u16).collect() }
        };
        distinct.iter().zip(ends).map(timed).collect()
    }
}
