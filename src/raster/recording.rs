//! The patches that each frame of a movie changed, kept so that a second pass need not draw them.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::patch::PlacedPatch;

/// Frames past this are not kept, and are drawn twice.
pub(super) const RECORDING_BYTES: usize = 16 << 20;

/// The changes of a movie's first frames, from frame 1 on.
#[derive(Default)]
pub(super) struct Recording {
    frames: Vec<Arc<[PlacedPatch]>>,
    /// The changes of the frame that is being drawn.
    pending: Vec<PlacedPatch>,
    /// The addresses of the patches, so that one that is met again takes no more room.
    counted: FxHashSet<usize>,
    /// The bytes that it may still take.
    room: usize,
}

impl Recording {
    pub(super) fn new(room: usize) -> Self {
        Self { room, ..Self::default() }
    }

    /// Notes that a frame changes a patch.
    pub(super) fn add(&mut self, frame: usize, (place, patch): PlacedPatch) {
        if self.takes(frame) {
            let is_new = self.counted.insert(Arc::as_ptr(&patch).addr());
            let pixel_bytes = if is_new { size_of_val(&patch[..]) } else { 0 };
            self.room = self.room.saturating_sub(size_of::<PlacedPatch>() + pixel_bytes);
            self.pending.push((place, patch));
        }
    }

    pub(super) fn end_frame(&mut self, frame: usize) {
        if self.takes(frame) {
            self.frames.push(self.pending.drain(..).collect());
        }
    }

    /// What a frame changed, if that frame is kept.
    pub(super) fn changes(&self, frame: usize) -> Option<Arc<[PlacedPatch]>> {
        self.frames.get(frame.checked_sub(1)?).cloned()
    }

    /// Frames are kept only in order, and while there is room.
    fn takes(&self, frame: usize) -> bool {
        self.room > 0 && frame == self.frames.len() + 1
    }
}
