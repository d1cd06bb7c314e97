//! A movie's current frame in memory, kept up to date at the cost of what changed.

use super::lookahead::Lookahead;
use super::patch::PlacedPatch;
use super::recording::{RECORDING_BYTES, Recording};
use crate::error::Result;
use crate::limits;
use crate::picture::{Area, Color, Movie};

/// Each thread draws the common patches again for its own cache, and one thread alone encodes, so more gain little.
const MOST_THREADS: usize = 4;

/// The pixels of one frame of a movie. Going on to the next redraws only the patches that change,
/// and playing the movie again copies them from the first time.
pub(crate) struct FrameBuffer<'a> {
    area: Area,
    pixels: Vec<Color>,
    ahead: Lookahead<'a>,
    recording: Recording,
}

impl<'a> FrameBuffer<'a> {
    /// One that draws on at most so many threads.
    pub(crate) fn new(movie: &'a dyn Movie, threads: usize) -> Result<Self> {
        Self::with_recording(movie, threads, RECORDING_BYTES)
    }

    /// One that keeps about so many bytes of the frames that it draws.
    pub(crate) fn with_recording(movie: &'a dyn Movie, threads: usize, bytes: usize) -> Result<Self> {
        let area = movie.picture(0).canvas.area();
        Ok(Self {
            area,
            pixels: limits::buffer(area.pixels(), Color::TRANSPARENT)?,
            ahead: Lookahead::new(movie, threads.min(MOST_THREADS)),
            recording: Recording::new(bytes),
        })
    }

    pub(crate) fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// Shows a frame, and gives the areas that really changed. Unless it is frame 0, the pixels on
    /// show must be those of the frame before.
    pub(crate) fn show(&mut self, frame: usize) -> Vec<Area> {
        let mut changed = Vec::new();
        if let Some(recorded) = self.recording.changes(frame) {
            for patch in recorded.iter() {
                self.put(patch, &mut changed);
            }
            return changed;
        }
        self.ahead.seek(frame);
        while let Some(patch) = self.ahead.next(frame) {
            if self.put(&patch, &mut changed) {
                self.recording.add(frame, patch);
            }
        }
        self.recording.end_frame(frame);
        if frame == 0 { vec![self.area] } else { changed }
    }

    /// Copies a patch to its place. Tells whether any pixel differed, and if so adds its area to `changed`.
    fn put(&mut self, (place, patch): &PlacedPatch, changed: &mut Vec<Area>) -> bool {
        let (patches, pixels) = (self.ahead.patches(), &mut self.pixels);
        let (area, rows) = patches.on_canvas(self.area, place / patches.cols, place % patches.cols, patch);
        let mut differs = false;
        for (to, new) in rows {
            differs = differs || pixels[to.clone()] != *new;
            if differs {
                pixels[to].copy_from_slice(new);
            }
        }
        if differs {
            match changed.last_mut() {
                Some(last) if (last.y, last.right()) == (area.y, area.x) => last.width += area.width,
                _ => changed.push(area),
            }
        }
        differs
    }
}
