//! Draws the tiles that a movie's next frames may change, on several threads.
//!
//! A tile's pixels depend only on its frame and its place, so it does not matter which thread draws it.

use std::collections::VecDeque;
use std::ops::Range;

use super::tile::PlacedTile;
use super::tile_cache::TileCache;
use crate::parallel::map_with_workers;
use crate::picture::{Color, Movie};

/// How much each thread draws in one round, were no two tiles alike.
const ROUND_BYTES: usize = 4 << 20;
/// A round is cut into so many jobs for each thread, so that all of them end at about the same time.
const JOBS_PER_THREAD: usize = 8;

/// Tiles side by side that one frame may change.
struct Strip {
    frame: usize,
    row: usize,
    cols: Range<usize>,
}

/// A queue of tiles, in the order of their frames. It is refilled a round at a time, so its memory does
/// not grow with the movie.
pub(super) struct Lookahead<'a> {
    movie: &'a dyn Movie,
    /// One for each thread.
    caches: Vec<TileCache>,
    /// The tiles that are drawn and not yet taken, each with its frame.
    drawn: VecDeque<(usize, PlacedTile)>,
    /// The strips that come after those.
    listed: VecDeque<Strip>,
    /// The first frame whose strips have not been listed.
    unlisted: usize,
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(movie: &'a dyn Movie, threads: usize) -> Self {
        let first = movie.picture(0);
        let caches = (0..threads.max(1)).map(|_| TileCache::for_movie(&first)).collect();
        Self { movie, caches, drawn: VecDeque::new(), listed: VecDeque::new(), unlisted: 0 }
    }

    /// Any one of the caches, which all cut the canvas into the same tiles.
    pub(super) fn tiles(&self) -> &TileCache {
        &self.caches[0]
    }

    /// Gets ready for a frame's tiles. It is frame 0, or later than the last one that was asked for.
    pub(super) fn seek(&mut self, frame: usize) {
        if frame == 0 || frame >= self.unlisted {
            self.drawn.clear();
            self.listed.clear();
            self.unlisted = frame;
        }
    }

    /// The next tile of a frame, in reading order.
    pub(super) fn next(&mut self, frame: usize) -> Option<PlacedTile> {
        loop {
            match self.drawn.pop_front_if(|(own, _)| *own <= frame) {
                Some((own, tile)) if own == frame => return Some(tile),
                Some(_skipped) => {}
                None if self.drawn.is_empty() && self.first_undrawn() <= frame => self.draw_round(),
                None => return None,
            }
        }
    }

    fn first_undrawn(&self) -> usize {
        self.listed.front().map_or(self.unlisted, |strip| strip.frame)
    }

    fn draw_round(&mut self) {
        let tile_bytes = self.tiles().mesh.0.pixels() * size_of::<Color>() + size_of::<(usize, PlacedTile)>();
        // A second pass draws frame 0 again, but may have a recording of those that follow.
        let end = if self.first_undrawn() == 0 { 1 } else { self.movie.frames() };
        let (mut strips, mut bytes) = (Vec::new(), 0);
        while bytes < ROUND_BYTES * self.caches.len()
            && let Some(strip) = self.next_strip(end)
        {
            bytes += strip.cols.len() * tile_bytes;
            strips.push(strip);
        }
        let jobs = strips.chunks(strips.len().div_ceil(JOBS_PER_THREAD * self.caches.len()).max(1));
        let drawn = map_with_workers(&mut self.caches, jobs, |cache, strips| draw(self.movie, cache, strips));
        self.drawn.extend(drawn.into_iter().flatten());
    }

    /// The next strip of the frames before `end`.
    fn next_strip(&mut self, end: usize) -> Option<Strip> {
        while self.listed.is_empty() && self.unlisted < end {
            self.listed = self.strips(self.unlisted).into();
            self.unlisted += 1;
        }
        self.listed.pop_front()
    }

    /// All that a frame may change, in reading order.
    fn strips(&self, frame: usize) -> Vec<Strip> {
        let TileCache { mesh, rows, cols, .. } = *self.tiles();
        if frame == 0 {
            return (0..rows).map(|row| Strip { frame, row, cols: 0..cols }).collect();
        }
        let within =
            |span: Range<i32>, count: usize| span.start.max(0) as usize..count.min(span.end.max(0) as usize);
        let mut strips = Vec::new();
        self.movie.changes(frame, &mut |rect| {
            let (down, across) = mesh.cover(rect);
            let cols = within(across, cols);
            if !cols.is_empty() {
                strips.extend(within(down, rows).map(|row| Strip { frame, row, cols: cols.clone() }));
            }
        });
        strips.sort_unstable_by_key(|strip| (strip.row, strip.cols.start));
        strips.dedup_by(|next, strip| {
            let touches = next.row == strip.row && next.cols.start <= strip.cols.end;
            if touches {
                strip.cols.end = strip.cols.end.max(next.cols.end);
            }
            touches
        });
        strips
    }
}

fn draw(movie: &dyn Movie, cache: &mut TileCache, strips: &[Strip]) -> Vec<(usize, PlacedTile)> {
    let mut drawn = Vec::new();
    for of_one_frame in strips.chunk_by(|a, b| a.frame == b.frame) {
        let picture = movie.picture(of_one_frame[0].frame);
        for Strip { frame, row, cols } in of_one_frame {
            cache.load(&picture, *row, cols.clone());
            for (col, &id) in cols.clone().zip(&cache.ids) {
                drawn.push((*frame, (row * cache.cols + col, cache.pixels(id).clone())));
            }
        }
    }
    drawn
}
