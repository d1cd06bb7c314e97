//! Which filters and compression levels are worth trying on a picture.

use std::ops::Range;

use super::filter::Filter;

/// A filter, and a compression level for zlib.
#[derive(Clone, Copy)]
pub(super) struct Method {
    pub filter: Filter,
    pub level: i32,
    /// Whether long runs go to the run coder. If not, zlib takes everything.
    pub codes_runs: bool,
}

/// For images of this many bytes, level 9 saves a sixth and costs a few milliseconds. On smaller
/// ones that would slow a batch of thumbnails.
const THOROUGH_BYTES: Range<usize> = 32 << 10..3 << 19;
/// Cells this tall, as on paper, make files that are mostly long runs. Lower levels code those badly.
const TALL_CELL: u32 = 24;
/// Up to this many bytes, an image with tall cells gets more filters and level 9. So does one in full
/// colour or with no cells get that level, since painting it takes longer still.
const TALL_BYTES: usize = 5 << 20;
/// In two colours, cells this small give only short matches. Level 5 finds them in half the time.
const TINY_CELL: u32 = 4;

impl Method {
    /// Each filter at the highest level. The one that does best here does best with Zopfli too.
    pub(super) const BEFORE_ZOPFLI: [Self; 3] = [
        Self { filter: Filter::Never, level: 9, codes_runs: false },
        Self { filter: Filter::Repeats, level: 9, codes_runs: false },
        Self { filter: Filter::Always, level: 9, codes_runs: false },
    ];

    /// The methods worth trying on each band of an image with `bytes` of scanlines. Its cells, if it
    /// has any, are `cell` pixels tall.
    pub(super) fn candidates(bits: usize, cell: Option<u32>, bytes: usize, optimize: bool) -> Vec<Self> {
        let is_tall = cell > Some(TALL_CELL);
        // Only tall cells gain from other filters. No filter suits short scanlines, and Up on every
        // line suits long vertical edges with several shades.
        let filters: &[Filter] = match bits {
            _ if optimize => &[Filter::Never, Filter::Repeats, Filter::Always],
            _ if !is_tall => &[Filter::Repeats],
            1 if bytes <= TALL_BYTES => &[Filter::Never, Filter::Repeats],
            1 => &[Filter::Repeats],
            2 | 4 if bytes <= TALL_BYTES => &[Filter::Never, Filter::Repeats, Filter::Always],
            _ => &[Filter::Repeats, Filter::Always],
        };
        let levels: &[i32] = match cell {
            _ if optimize => &[6, 9],
            Some(..=TINY_CELL) if bits == 1 => &[5],
            Some(..8) => &[6],
            _ if THOROUGH_BYTES.contains(&bytes) => &[9],
            _ if bytes <= TALL_BYTES && (is_tall || bits > 8 || cell.is_none()) => &[9],
            _ => &[6],
        };
        // Where there are two levels, only one need try the run coder.
        let method = |filter, level| Self { filter, level, codes_runs: level == levels[0] };
        filters.iter().flat_map(|&filter| levels.iter().map(move |&level| method(filter, level))).collect()
    }
}
