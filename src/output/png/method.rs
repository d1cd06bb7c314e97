//! Which filters and compression levels are worth trying on a picture.

use super::filter::Filter;
use crate::picture::Area;

/// How much time a smaller file is worth.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effort {
    /// For numbered frames, which are many, and mostly go on to a video encoder.
    Quick,
    Usual,
    /// For `optimize`.
    Most,
}

/// A filter, and a compression level for zlib.
#[derive(Clone, Copy)]
pub(super) struct Method {
    pub filter: Filter,
    pub level: i32,
    /// Whether long runs go to the run coder. If not, zlib takes everything.
    pub codes_runs: bool,
}

/// An image of fewer bytes fits deflate's window whole. It is mostly smallest with no filter.
const SMALL_BYTES: usize = 32 << 10;
/// From this many bytes on, Up on every line may pay. It suits long vertical edges with several shades,
/// as square cells make.
const UP_BYTES: usize = 128 << 10;
/// Up to this many bytes, level 9 is worth its time: it saves about a tenth.
const THOROUGH_BYTES: usize = 6 << 20;
/// Cells this tall, as on paper, make files that are mostly long runs, which any filter may suit.
const TALL_CELL: u32 = 24;
/// Below this, level 9 gains little in two colours or on a small image, and would slow a batch
/// of thumbnails.
const SMALL_CELL: u32 = 8;
/// Smaller cells give only short matches, for which level 9 takes ten times as long. In two colours this
/// size does too, and level 5 finds them in half the time of level 6.
const TINY_CELL: u32 = 4;

pub(super) fn is_tall(cell: Option<Area>) -> bool {
    cell.is_some_and(|cell| cell.height > TALL_CELL)
}

impl Method {
    /// Each filter at the highest level. The one that does best here does best with Zopfli too.
    pub(super) const BEFORE_ZOPFLI: [Self; 3] = [
        Self { filter: Filter::Never, level: 9, codes_runs: false },
        Self { filter: Filter::Repeats, level: 9, codes_runs: false },
        Self { filter: Filter::Always, level: 9, codes_runs: false },
    ];

    /// The methods worth trying on each band of an image with `bytes` of scanlines. `cell` is one of
    /// its cells, if it has any.
    pub(super) fn candidates(bits: usize, cell: Option<Area>, bytes: usize, effort: Effort) -> Vec<Self> {
        let (is_small, is_thorough) =
            (bytes < SMALL_BYTES, bytes <= THOROUGH_BYTES && effort != Effort::Quick);
        let (is_tall, is_square) = (is_tall(cell), cell.is_some_and(|cell| cell.width == cell.height));
        let height = cell.map(|cell| cell.height);
        let has_small_cells = matches!(height, Some(..SMALL_CELL));
        let filters: &[Filter] = match bits {
            _ if effort == Effort::Most => &[Filter::Never, Filter::Repeats, Filter::Always],
            1 if has_small_cells => &[Filter::Repeats],
            _ if is_small => &[Filter::Never],
            1 if is_tall && is_thorough => &[Filter::Never, Filter::Repeats],
            2 | 4 if is_tall && is_thorough => &[Filter::Never, Filter::Repeats, Filter::Always],
            2.. if is_tall || (is_square && bytes >= UP_BYTES) => &[Filter::Repeats, Filter::Always],
            _ => &[Filter::Repeats],
        };
        let levels: &[i32] = match height {
            _ if effort == Effort::Most => &[6, 9],
            _ if is_small && has_small_cells => &[6],
            Some(..=TINY_CELL) if bits == 1 => &[5],
            Some(..TINY_CELL) => &[6],
            _ if has_small_cells && bits == 1 => &[6],
            _ if is_thorough => &[9],
            _ => &[6],
        };
        // Where there are two levels, only one need try the run coder.
        let method = |filter, level| Self { filter, level, codes_runs: level == levels[0] };
        filters.iter().flat_map(|&filter| levels.iter().map(move |&level| method(filter, level))).collect()
    }
}
