//! What one frame changes, and the shortest LZW codes for that.

use std::ops::Range;

use super::lzw::{Lzw, WhenFull};
use super::palette::TRANSPARENT;

/// A larger frame is worth fewer tries.
const THOROUGH_PIXELS: usize = 1 << 18;

/// The pixels of a frame's rectangle, in reading order.
#[derive(Default)]
pub(super) struct Delta {
    pub pixels: usize,
    /// The stretches that hold changes, in order. All other pixels stay as they are.
    pub spans: Vec<Range<usize>>,
    /// The pixels of those stretches, end to end, with `TRANSPARENT` for any that stays.
    pub changes: Vec<u8>,
    /// Every pixel as it is to look, where coding it so may be shorter.
    pub whole: Option<Vec<u8>>,
    /// Whether `TRANSPARENT` is opaque in this frame, so that `whole` is the only way.
    pub opaque: bool,
}

/// Ways to code the pixels that stay as they are.
#[derive(Clone, Copy)]
enum Unchanged<'a> {
    /// As transparent: best, and fastest, where changes are sparse.
    Transparent,
    /// As themselves: best where most of the frame changes.
    Repeated(&'a [u8]),
    /// As whichever makes the longer match.
    Either(&'a [u8]),
}

impl Delta {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.spans[..]) + self.changes.len() + self.whole.as_ref().map_or(0, Vec::len)
    }

    pub(super) fn encode(&self, lzw: &mut Lzw, optimize: bool) -> Vec<u8> {
        let thorough = optimize || self.pixels <= THOROUGH_PIXELS;
        let ways = match &self.whole {
            Some(whole) if self.opaque => vec![Unchanged::Repeated(whole)],
            Some(whole) if thorough => {
                vec![Unchanged::Transparent, Unchanged::Repeated(whole), Unchanged::Either(whole)]
            }
            Some(whole) => vec![Unchanged::Transparent, Unchanged::Either(whole)],
            None => vec![Unchanged::Transparent],
        };
        let tried = ways.into_iter().map(|way| (self.code(lzw, way, WhenFull::Restart), way, lzw.filled()));
        let Some((best, way, filled)) = tried.min_by_key(|(codes, ..)| codes.len()) else {
            return Vec::new();
        };
        let kept = (filled && self.whole.is_some()).then(|| self.code(lzw, way, WhenFull::Keep));
        kept.filter(|kept| kept.len() < best.len()).unwrap_or(best)
    }

    fn code(&self, lzw: &mut Lzw, way: Unchanged, when_full: WhenFull) -> Vec<u8> {
        let used = match way {
            Unchanged::Transparent => &self.changes,
            Unchanged::Repeated(whole) | Unchanged::Either(whole) => whole,
        };
        lzw.start(used.iter().fold(0, |bits, index| bits | index), when_full);
        let stay = |lzw: &mut Lzw, gap: Range<usize>| match way {
            // A gap in the colour of the pixel before it makes one long run with that.
            Unchanged::Either(whole) if is_one_run(&whole[gap.start.saturating_sub(1)..gap.end]) => {
                lzw.push(&whole[gap])
            }
            Unchanged::Either(whole) => lzw.push_or_transparent(&whole[gap]),
            _ => lzw.push_transparent(gap.len()),
        };
        if let Unchanged::Repeated(whole) = way {
            lzw.push(whole);
            return lzw.finish();
        }
        let (mut done, mut changes) = (0, &self.changes[..]);
        for span in &self.spans {
            let (own, rest) = changes.split_at(span.len());
            stay(lzw, done..span.start);
            (done, changes) = (span.start, rest);
            if let Unchanged::Transparent = way {
                lzw.push(own);
                done = span.end;
                continue;
            }
            for run in own.chunk_by(|&a, &b| (a == TRANSPARENT) == (b == TRANSPARENT)) {
                if run[0] == TRANSPARENT {
                    stay(lzw, done..done + run.len())
                } else {
                    lzw.push(run)
                }
                done += run.len();
            }
        }
        stay(lzw, done..self.pixels);
        lzw.finish()
    }
}

fn is_one_run(indices: &[u8]) -> bool {
    indices.iter().all(|&index| index == indices[0])
}
