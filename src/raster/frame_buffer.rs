//! A movie's current frame in memory, kept up to date at the cost of what changed.

use std::ops::Range;

use super::tile_cache::TileCache;
use super::tile_trie::TileId;
use crate::error::Result;
use crate::limits;
use crate::picture::{Area, Color, Movie, Picture};

const UNKNOWN: TileId = TileId::MAX;

/// The pixels of one frame of a movie. Going on to the next redraws only the tiles that change.
pub(crate) struct FrameBuffer<'a> {
    movie: &'a dyn Movie,
    area: Area,
    pixels: Vec<Color>,
    tiles: TileCache,
    /// The tile on show at each place, if tiles repeat, and the epoch of those ids.
    shown: Vec<TileId>,
    epoch: u64,
}

impl<'a> FrameBuffer<'a> {
    pub(crate) fn new(movie: &'a dyn Movie) -> Result<Self> {
        let picture = movie.picture(0);
        let (area, tiles) = (picture.canvas.area(), TileCache::new(&picture));
        let pixels = limits::buffer(area.pixels(), Color::TRANSPARENT)?;
        let shown = limits::buffer(if tiles.repeats { tiles.rows * tiles.cols } else { 0 }, UNKNOWN)?;
        Ok(Self { movie, area, pixels, tiles, shown, epoch: 0 })
    }

    pub(crate) fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// Shows a frame, and gives the areas that really changed. Unless it is frame 0, the pixels on
    /// show must be those of the frame before.
    pub(crate) fn show(&mut self, frame: usize) -> Vec<Area> {
        let (picture, mut changed) = (self.movie.picture(frame), Vec::new());
        if frame == 0 {
            (0..self.tiles.rows).for_each(|row| self.update(&picture, row, 0..self.tiles.cols, &mut changed));
            return vec![self.area];
        }
        for (row, start, end) in self.dirty(frame) {
            self.update(&picture, row as usize, start as usize..end as usize, &mut changed);
        }
        changed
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
    fn update(&mut self, picture: &Picture, row: usize, cols: Range<usize>, changed: &mut Vec<Area>) {
        self.tiles.load(picture, row, cols.clone());
        if std::mem::replace(&mut self.epoch, self.tiles.epoch) != self.tiles.epoch {
            self.shown.fill(UNKNOWN);
        }
        for (col, &id) in cols.zip(&self.tiles.ids) {
            let known = self.shown.get_mut(row * self.tiles.cols + col);
            if known.is_some_and(|known| std::mem::replace(known, id) == id) {
                continue;
            }
            let (area, rows) = self.tiles.on_canvas(self.area, row, col, id);
            let mut differs = false;
            for (to, new) in rows {
                differs = differs || self.pixels[to.clone()] != *new;
                self.pixels[to].copy_from_slice(new);
            }
            match changed.last_mut() {
                _ if !differs => {}
                Some(last) if (last.y, last.right()) == (area.y, area.x) => last.width += area.width,
                _ => changed.push(area),
            }
        }
    }
}
