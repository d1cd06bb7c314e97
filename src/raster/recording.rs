//! The tiles that each frame of a movie changed, kept so that a second pass need not draw them.

use std::sync::Arc;

use super::tile_cache::Tile;

/// Frames past this are not kept, and are drawn twice.
pub(super) const RECORDING_BYTES: usize = 16 << 20;

/// A place in the canvas's grid of tiles, and what a frame puts there.
pub(super) type TileChange = (usize, Tile);

/// The changes of a movie's first frames, from frame 1 on.
pub(super) struct Recording {
    frames: Vec<Box<[TileChange]>>,
    /// The changes of the frame that is being drawn.
    pending: Vec<TileChange>,
    /// The bytes that it may still take.
    room: usize,
}

impl Recording {
    pub(super) fn new(room: usize) -> Self {
        Self { frames: Vec::new(), pending: Vec::new(), room }
    }

    /// Notes that a frame puts a tile of the cache at a place.
    pub(super) fn add(&mut self, frame: usize, place: usize, tile: &Tile) {
        if self.takes(frame) {
            // A tile's pixels count once: when only the cache holds them so far.
            let pixels = if Arc::strong_count(tile) == 1 { size_of_val(&tile[..]) } else { 0 };
            self.room = self.room.saturating_sub(size_of::<TileChange>() + pixels);
            self.pending.push((place, tile.clone()));
        }
    }

    pub(super) fn end_frame(&mut self, frame: usize) {
        if self.takes(frame) {
            self.frames.push(self.pending.drain(..).collect());
        }
    }

    /// What a frame changed, if that frame is kept.
    pub(super) fn changes(&self, frame: usize) -> Option<&[TileChange]> {
        Some(self.frames.get(frame.checked_sub(1)?)?)
    }

    /// Frames are kept only in order, and while there is room.
    fn takes(&self, frame: usize) -> bool {
        self.room > 0 && frame == self.frames.len() + 1
    }
}
