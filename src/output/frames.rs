//! A movie as a PNG file for each frame.

use rustc_hash::FxHashSet;

use super::options::EncodeOptions;
use super::png::{self, Effort, Packer, PixelFormat};
use crate::error::Result;
use crate::parallel::in_order;
use crate::picture::Movie;

/// The frames that a worker surveys before the colours are counted. Past a palette's worth, the
/// survey can stop.
const SURVEYED_AT_ONCE: usize = 16;

/// Hands the index and the file of each of `count` frames to `put`, and returns what that makes of them.
///
/// They share one pixel format: ffmpeg drops frames where that changes.
pub(crate) fn encode_frames<T: Send>(
    movie: &dyn Movie,
    count: usize,
    options: &EncodeOptions,
    put: impl Fn(usize, &[u8]) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let first = movie.picture(0);
    let mut packers = png::packers(&first, options.workers(count));
    let mut colors = FxHashSet::default();
    for batch in (0..movie.frames()).step_by(packers.len() * SURVEYED_AT_ONCE) {
        let frames = (batch..movie.frames()).take(packers.len() * SURVEYED_AT_ONCE);
        let survey =
            |packer: &mut Packer, index| png::colors(&movie.picture(index), std::slice::from_mut(packer));
        in_order(&mut packers, frames, survey, |_, more| more.map(|more| colors.extend(more)))?;
        if colors.len() > PixelFormat::PALETTE {
            break;
        }
    }
    let format = PixelFormat::holding(colors, first.canvas.background);

    let alone = EncodeOptions { threads: 1, progress: None, ..options.clone() };
    let effort = if options.optimize { Effort::Most } else { Effort::Quick };
    let stage = |packer: &mut Packer, index: usize| {
        let (picture, packer) = (movie.picture(index), std::slice::from_mut(packer));
        let mut file = Vec::new();
        png::write_as(&picture, &format, packer, effort, &alone, &mut file)?;
        put(index, &file)
    };
    let mut files = Vec::new();
    in_order(&mut packers, 0..count, stage, |index, file| {
        options.report(index + 1, count);
        file.map(|file| files.push(file))
    })?;
    Ok(files)
}
