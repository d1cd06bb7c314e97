//! Draws the patches that a movie's next frames may change, on several threads.
//!
//! A patch's pixels depend only on its frame and its place, so it does not matter which thread draws it.

use std::collections::VecDeque;
use std::ops::Range;

use super::patch::PlacedPatch;
use super::patch_cache::PatchCache;
use crate::parallel::map_with_workers;
use crate::picture::{Color, Movie};

/// How much each thread draws in one round, were no two patches alike.
const ROUND_BYTES: usize = 4 << 20;
/// A round is cut into so many jobs for each thread, so that all of them end at about the same time.
const JOBS_PER_THREAD: usize = 8;

/// Patches side by side that one frame may change.
struct Strip {
    frame: usize,
    row: usize,
    cols: Range<usize>,
}

/// A queue of patches, in the order of their frames. It is refilled a round at a time, so its memory does
/// not grow with the movie.
pub(super) struct Lookahead<'a> {
    movie: &'a dyn Movie,
    /// One for each thread.
    caches: Vec<PatchCache>,
    /// The patches that are drawn and not yet taken, each with its frame.
    drawn: VecDeque<(usize, PlacedPatch)>,
    /// The strips that come after those.
    listed: VecDeque<Strip>,
    /// The first frame whose strips have not been listed.
    unlisted: usize,
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(movie: &'a dyn Movie, threads: usize) -> Self {
        let first = movie.picture(0);
        let caches = (0..threads.max(1)).map(|_| PatchCache::for_movie(&first)).collect();
        Self { movie, caches, drawn: VecDeque::new(), listed: VecDeque::new(), unlisted: 0 }
    }

    /// Any one of the caches, which all cut the canvas into the same patches.
    pub(super) fn patches(&self) -> &PatchCache {
        &self.caches[0]
    }

    /// Gets ready for a frame's patches. It is frame 0, or later than the last one that was asked for.
    pub(super) fn seek(&mut self, frame: usize) {
        if frame == 0 || frame >= self.unlisted {
            self.drawn.clear();
            self.listed.clear();
            self.unlisted = frame;
        }
    }

    /// The next patch of a frame, in reading order.
    pub(super) fn next(&mut self, frame: usize) -> Option<PlacedPatch> {
        loop {
            match self.drawn.pop_front_if(|(own, _)| *own <= frame) {
                Some((own, patch)) if own == frame => return Some(patch),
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
        let patch_bytes =
            self.patches().mesh.0.pixels() * size_of::<Color>() + size_of::<(usize, PlacedPatch)>();
        // A second pass draws frame 0 again, but may have a recording of those that follow.
        let end = if self.first_undrawn() == 0 { 1 } else { self.movie.frames() };
        let (mut strips, mut bytes) = (Vec::new(), 0);
        while bytes < ROUND_BYTES * self.caches.len()
            && let Some(strip) = self.next_strip(end)
        {
            bytes += strip.cols.len() * patch_bytes;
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
        let PatchCache { mesh, rows, cols, .. } = *self.patches();
        if frame == 0 {
            return (0..rows).map(|row| Strip { frame, row, cols: 0..cols }).collect();
        }
        let mut strips = Vec::new();
        self.movie.changes(frame, &mut |rect| {
            let (rows, cols) = mesh.cover_within(rect, rows, cols);
            if !cols.is_empty() {
                strips.extend(rows.map(|row| Strip { frame, row, cols: cols.clone() }));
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

fn draw(movie: &dyn Movie, cache: &mut PatchCache, strips: &[Strip]) -> Vec<(usize, PlacedPatch)> {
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
