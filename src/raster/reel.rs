//! Whole pictures in memory, kept up to date at the cost of what changed.

use std::ops::Range;

use super::Tiles;
use super::tiles::TileId;
use crate::picture::{Area, Color, Movie, Picture};
use crate::{Result, limits};

/// A canvas of pixels, and the tiles that it is drawn from.
pub(crate) struct Film {
    pub pixels: Vec<Color>,
    area: Area,
    tiles: Tiles,
    /// The tile on show at each place, where known, and the epoch of those ids. A still keeps none.
    shown: Vec<TileId>,
    epoch: u64,
}

const UNKNOWN: TileId = TileId::MAX;

impl Film {
    pub(crate) fn new(picture: &Picture) -> Result<Self> {
        let mut film = Self::blank(picture)?;
        film.redraw(picture);
        Ok(film)
    }

    fn blank(picture: &Picture) -> Result<Self> {
        let area = picture.canvas.area();
        Ok(Self {
            pixels: limits::buffer(area.pixels(), Color::TRANSPARENT)?,
            area,
            tiles: Tiles::new(picture),
            shown: Vec::new(),
            epoch: 0,
        })
    }

    fn redraw(&mut self, picture: &Picture) {
        for row in 0..self.tiles.rows {
            self.update(picture, row, 0..self.tiles.cols, &mut |_| {});
        }
    }

    /// Draws some tiles of a row again, and reports those whose pixels changed.
    fn update(&mut self, picture: &Picture, row: usize, cols: Range<usize>, changed: &mut impl FnMut(Area)) {
        self.tiles.load(picture, row, cols.clone());
        if std::mem::replace(&mut self.epoch, self.tiles.epoch) != self.tiles.epoch {
            self.shown.fill(UNKNOWN);
        }
        for (col, &id) in cols.zip(&self.tiles.ids) {
            let known = self.shown.get_mut(row * self.tiles.cols + col);
            if known.is_some_and(|known| std::mem::replace(known, id) == id) {
                continue;
            }
            let tile = self.tiles.mesh.cell(row as i32, col as i32);
            let shown = tile.within(self.area);
            let inner = Area { x: shown.x - tile.x, y: shown.y - tile.y, ..shown };
            let mut differs = false;
            for (to, from) in shown.rows(self.area.width).zip(inner.rows(tile.width)) {
                let (old, new) = (&mut self.pixels[to], &self.tiles.pixels(id)[from]);
                differs = differs || old != new;
                old.copy_from_slice(new);
            }
            if differs {
                changed(shown);
            }
        }
    }
}

/// A movie, played from its first frame on.
pub(crate) struct Reel<'a> {
    movie: &'a dyn Movie,
    film: Film,
}

impl<'a> Reel<'a> {
    pub(crate) fn new(movie: &'a dyn Movie) -> Result<Self> {
        let mut film = Film::blank(&movie.picture(0))?;
        if film.tiles.repeats {
            film.shown = limits::buffer(film.tiles.rows * film.tiles.cols, UNKNOWN)?;
        }
        Ok(Self { movie, film })
    }

    pub(crate) fn pixels(&self) -> &[Color] {
        &self.film.pixels
    }

    /// Shows a frame, and gives the areas that really changed. Unless it is frame 0, the pixels on
    /// show must be those of the frame before.
    pub(crate) fn show(&mut self, frame: usize) -> Vec<Area> {
        let picture = self.movie.picture(frame);
        if frame == 0 {
            self.film.redraw(&picture);
            return vec![self.film.area];
        }
        let Tiles { mesh, rows, cols, .. } = self.film.tiles;
        let mut dirty = Vec::new();
        self.movie.changes(frame, &mut |rect| {
            let (down, across) = mesh.cover(rect);
            let across = across.start.max(0)..across.end.min(cols as i32);
            if !across.is_empty() {
                dirty.extend(
                    (down.start.max(0)..down.end.min(rows as i32)).map(|row| (row, across.start, across.end)),
                );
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

        let mut changed: Vec<Area> = Vec::new();
        for (row, start, end) in dirty {
            self.film.update(&picture, row as usize, start as usize..end as usize, &mut |area| match changed
                .last_mut()
            {
                Some(last) if (last.y, last.right()) == (area.y, area.x) => last.width += area.width,
                _ => changed.push(area),
            });
        }
        changed
    }
}
