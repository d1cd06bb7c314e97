//! The first pass over a picture, which finds its colours, and so its pixel format.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustc_hash::FxHashSet;

use super::pack::{Packer, PixelFormat};
use crate::error::Result;
use crate::parallel::in_order;
use crate::picture::{Color, Picture};
use crate::raster::CompactRow;

/// Patch rows in a job.
const STRIP: usize = 32;
/// Enough for a dense maze of about 8,000 pixels a side. Rows past this are painted twice.
const KEPT_BYTES: usize = 32 << 20;

/// The pixel format of a picture that the packers will write next.
///
/// Where patches do not repeat, painting is most of the work. So the packers keep what this pass paints.
pub(super) fn survey(picture: &Picture, packers: &mut [Packer]) -> Result<PixelFormat> {
    let (rows, cols, background) =
        (packers[0].patches.rows, packers[0].patches.cols, picture.canvas.background);
    if packers[0].patches.repeats {
        return Ok(PixelFormat::holding(colors(picture, packers)?, background));
    }
    let (mut colors, mut kept, mut bytes) = (FxHashSet::default(), Vec::new(), 0);
    let fits_palette = AtomicBool::new(true);
    let paint = |Packer { patches, .. }: &mut Packer, row| {
        patches.load(picture, row, 0..cols);
        patches.compact()
    };
    in_order(packers, (0..rows).take_while(|_| fits_palette.load(Ordering::Relaxed)), paint, |_, row| {
        colors.extend(row.iter().flat_map(|row| &row.colors));
        fits_palette.fetch_and(row.is_some() && colors.len() <= PixelFormat::PALETTE, Ordering::Relaxed);
        bytes += row.as_ref().map_or(KEPT_BYTES, CompactRow::bytes);
        kept.extend(row.filter(|_| bytes < KEPT_BYTES));
        Ok(())
    })?;
    let kept: Arc<[CompactRow]> = kept.into();
    packers.iter_mut().for_each(|packer| packer.patches.kept = kept.clone());
    Ok(match fits_palette.into_inner() {
        true => PixelFormat::holding(colors, background),
        false => PixelFormat::without_palette(background),
    })
}

/// The colours of a picture. It may stop once they are too many for a palette.
pub(crate) fn colors(picture: &Picture, packers: &mut [Packer]) -> Result<FxHashSet<Color>> {
    let patches = &packers[0].patches;
    let (rows, cols, bound) = (patches.rows, patches.cols, patches.bound(picture));
    // Set once more rows could not change the answer.
    let settled = AtomicBool::new(false);
    let survey = |(Packer { patches, .. }, seen): &mut (&mut Packer, FxHashSet<_>), strip: usize| {
        let mut colors = FxHashSet::default();
        for row in (strip * STRIP..rows).take(STRIP).take_while(|_| !settled.load(Ordering::Relaxed)) {
            let epoch = patches.epoch;
            patches.load(picture, row, 0..cols);
            if patches.epoch != epoch {
                seen.clear();
            }
            for &id in patches.distinct.iter().filter(|&&id| seen.insert(id)) {
                colors.extend(patches.pixels(id).chunk_by(PartialEq::eq).map(|run| run[0]));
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
