//! A movie's current frame in memory, kept up to date at the cost of what changed.

use std::ops::Range;

use super::recording::{RECORDING_BYTES, Recording};
use super::tile_cache::TileCache;
use super::tile_trie::TileId;
use crate::error::Result;
use crate::limits;
use crate::picture::{Area, Color, Movie, Picture};

const UNKNOWN: TileId = TileId::MAX;

/// The pixels of one frame of a movie. Going on to the next redraws only the tiles that change,
/// and playing the movie again copies them from the first time.
pub(crate) struct FrameBuffer<'a> {
    movie: &'a dyn Movie,
    area: Area,
    pixels: Vec<Color>,
    tiles: TileCache,
    /// The tile on show at each place, if tiles repeat, and the epoch of those ids.
    shown: Vec<TileId>,
    epoch: u64,
    recording: Recording,
}

impl<'a> FrameBuffer<'a> {
    pub(crate) fn new(movie: &'a dyn Movie) -> Result<Self> {
        Self::with_recording(movie, RECORDING_BYTES)
    }

    /// One that keeps about so many bytes of the frames that it draws.
    pub(crate) fn with_recording(movie: &'a dyn Movie, bytes: usize) -> Result<Self> {
        let picture = movie.picture(0);
        let (area, tiles) = (picture.canvas.area(), TileCache::new(&picture));
        let pixels = limits::buffer(area.pixels(), Color::TRANSPARENT)?;
        let shown = limits::buffer(if tiles.repeats { tiles.rows * tiles.cols } else { 0 }, UNKNOWN)?;
        Ok(Self { movie, area, pixels, tiles, shown, epoch: 0, recording: Recording::new(bytes) })
    }

    pub(crate) fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// Shows a frame, and gives the areas that really changed. Unless it is frame 0, the pixels on
    /// show must be those of the frame before.
    pub(crate) fn show(&mut self, frame: usize) -> Vec<Area> {
        if let Some(changed) = self.replay(frame) {
            return changed;
        }
        let (picture, mut changed) = (self.movie.picture(frame), Vec::new());
        if frame == 0 {
            (0..self.tiles.rows)
                .for_each(|row| self.update(&picture, 0, row, 0..self.tiles.cols, &mut changed));
            return vec![self.area];
        }
        for (row, start, end) in self.dirty(frame) {
            self.update(&picture, frame, row as usize, start as usize..end as usize, &mut changed);
        }
        self.recording.end_frame(frame);
        changed
    }

    /// Shows a frame without drawing it, if it is recorded.
    fn replay(&mut self, frame: usize) -> Option<Vec<Area>> {
        let (cols, mut changed) = (self.tiles.cols, Vec::new());
        for &(place, ref tile) in self.recording.changes(frame)? {
            let (area, rows) = self.tiles.on_canvas(self.area, place / cols, place % cols, tile);
            rows.for_each(|(to, new)| self.pixels[to].copy_from_slice(new));
            self.shown.get_mut(place).into_iter().for_each(|shown| *shown = UNKNOWN);
            join(&mut changed, area);
        }
        Some(changed)
    }

    /// The runs of tiles that a frame may change: each a row, a first column and the one past its last.
    fn dirty(&self, frame: usize) -> Vec<(i32, i32, i32)> {
        let TileCache { mesh, rows, cols, .. } = self.tiles;
        let mut dirty = Vec::new();
        self.movie.changes(frame, &mut |rect| {
            let (down, across) = mesh.cover(rect);
            let (start, end) = (across.start.max(0), across.end.min(cols as i32));
            if start < end {
                dirty.extend((down.start.max(0)..down.end.min(rows as i32)).map(|row| (row, start, end)));
            }
        });
        dirty.sort_unstable();
        dirty.dedup_by(|next, run| {
            let touches = next.0 == run.0 && next.1 <= run.2;
            if touches {
                run.2 = run.2.max(next.2);
            }
            touches
        });
        dirty
    }

    /// Draws some tiles of a row again, and notes those whose pixels changed.
    fn update(
        &mut self,
        picture: &Picture,
        frame: usize,
        row: usize,
        cols: Range<usize>,
        changed: &mut Vec<Area>,
    ) {
        self.tiles.load(picture, row, cols.clone());
        if std::mem::replace(&mut self.epoch, self.tiles.epoch) != self.tiles.epoch {
            self.shown.fill(UNKNOWN);
        }
        for (col, &id) in cols.zip(&self.tiles.ids) {
            let (place, tile) = (row * self.tiles.cols + col, self.tiles.pixels(id));
            if self.shown.get_mut(place).is_some_and(|known| std::mem::replace(known, id) == id) {
                continue;
            }
            let (area, rows) = self.tiles.on_canvas(self.area, row, col, tile);
            let mut differs = false;
            for (to, new) in rows {
                differs = differs || self.pixels[to.clone()] != *new;
                self.pixels[to].copy_from_slice(new);
            }
            if differs {
                self.recording.add(frame, place, tile);
                join(changed, area);
            }
        }
    }
}

/// Adds a tile's area to a list, as part of the last one if it lies just right of that.
fn join(areas: &mut Vec<Area>, area: Area) {
    match areas.last_mut() {
        Some(last) if (last.y, last.right()) == (area.y, area.x) => last.width += area.width,
        _ => areas.push(area),
    }
}
