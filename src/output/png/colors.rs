//! The first pass over a picture, which finds its colours, and so its pixel format.

use std::sync::atomic::{AtomicBool, Ordering};

use rustc_hash::FxHashSet;

use super::pack::{Packer, PixelFormat};
use crate::error::Result;
use crate::parallel::in_order;
use crate::picture::{Color, Picture};

/// Tile rows in a job.
const STRIP: usize = 32;

/// The colours of a picture. It may stop once they are too many for a palette.
pub(crate) fn colors(picture: &Picture, packers: &mut [Packer]) -> Result<FxHashSet<Color>> {
    let tiles = &packers[0].tiles;
    let (rows, cols, bound) = (tiles.rows, tiles.cols, tiles.bound(picture));
    // Set once more rows could not change the answer.
    let settled = AtomicBool::new(false);
    let survey = |(Packer { tiles, .. }, seen): &mut (&mut Packer, FxHashSet<_>), strip: usize| {
        let mut colors = FxHashSet::default();
        for row in (strip * STRIP..rows).take(STRIP).take_while(|_| !settled.load(Ordering::Relaxed)) {
            let epoch = tiles.epoch;
            tiles.load(picture, row, 0..cols);
            if tiles.epoch != epoch {
                seen.clear();
            }
            for &id in tiles.distinct.iter().filter(|&&id| seen.insert(id)) {
                colors.extend(tiles.pixels(id).chunk_by(PartialEq::eq).map(|run| run[0]));
            }
            if colors.len() > PixelFormat::PALETTE || bound == Some(seen.len() as u64) {
                settled.store(true, Ordering::Relaxed);
            }
        }
        colors
    };
    // A simple picture is settled by its first strip, before any thread has started.
    let mut workers: Vec<_> = packers.iter_mut().map(|packer| (packer, FxHashSet::default())).collect();
    let mut colors = survey(&mut workers[0], 0);
    if !settled.load(Ordering::Relaxed) {
        in_order(&mut workers, 1..rows.div_ceil(STRIP), survey, |_, more| {
            colors.extend(more);
            Ok(())
        })?;
    }
    Ok(colors)
}
