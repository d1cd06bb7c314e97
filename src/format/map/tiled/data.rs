//! The tiles of a layer, in each of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::value::RawValue;

use super::broken;
use super::schema::Layer;
use crate::error::Result;
use crate::format::map::model::check_tiles;
use crate::format::text::quote;

/// The side of the blocks in which Tiled holds a layer that has no bounds.
const BLOCK: i64 = 16;

/// A rectangle of a layer's tiles.
pub(super) struct Region {
    /// The column and the row of its first tile.
    corner: (i64, i64),
    width: usize,
    /// For each tile its number, with the flips in the highest bits.
    gids: Vec<u32>,
}

impl Region {
    /// The column, the row and the gid of each tile that is there.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (i64, i64, u32)> {
        let ((left, top), width) = (self.corner, self.width as i64);
        let filled = (0..).zip(&self.gids).filter(|&(_, &gid)| gid != 0);
        filled.map(move |(index, &gid)| (left + index % width, top + index / width, gid))
    }
}

/// A layer's tiles. `total` counts those of all layers against the limit, before any is inflated.
pub(super) fn regions(layer: &Layer, total: &mut u64) -> Result<Vec<Region>> {
    let whole = layer.data.iter().map(|data| (0, 0, layer.width, layer.height, data));
    let chunks = layer.chunks.iter().map(|chunk| (chunk.x, chunk.y, chunk.width, chunk.height, &chunk.data));
    let mut regions = Vec::new();
    for (x, y, width, height, data) in whole.chain(chunks) {
        let expected = u64::from(width) * u64::from(height);
        *total = total.saturating_add(expected);
        check_tiles(*total)?;
        let gids = decode(data, layer, expected as usize)
            .map_err(|error| error.about(&format!("the layer {:?}", layer.name)))?;
        regions.push(Region { corner: (x.into(), y.into()), width: width as usize, gids });
    }
    Ok(regions)
}

/// The first column and row, and the size, of the blocks that hold a tile: what Tiled itself would draw.
pub(super) fn bounds<'a>(regions: impl Iterator<Item = &'a Region>) -> Option<((i64, i64), (usize, usize))> {
    let (mut left, mut top, mut right, mut bottom) = (i64::MAX, i64::MAX, i64::MIN, i64::MIN);
    for (col, row, _) in regions.flat_map(Region::tiles) {
        (left, top, right, bottom) = (left.min(col), top.min(row), right.max(col), bottom.max(row));
    }
    let start = |place: i64| place - place.rem_euclid(BLOCK);
    let side = |first, last| usize::try_from(start(last) + BLOCK - start(first)).unwrap_or(usize::MAX);
    (left <= right).then(|| ((start(left), start(top)), (side(left, right), side(top, bottom))))
}

/// Exactly `expected` gids. No more than that is inflated.
fn decode(data: &RawValue, layer: &Layer, expected: usize) -> Result<Vec<u32>> {
    let is_string = data.get().starts_with('"');
    let string: Option<String> =
        if is_string { serde_json::from_str(data.get()).map_err(broken)? } else { None };
    let gids: Vec<u32> = match string {
        Some(mut text) if layer.encoding == "base64" => {
            text.retain(|symbol| !symbol.is_whitespace());
            let bytes = STANDARD.decode(text).map_err(broken)?;
            let inflater: Box<dyn Read> = match layer.compression.as_str() {
                "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&bytes[..])),
                "gzip" => Box::new(flate2::bufread::GzDecoder::new(&bytes[..])),
                "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&bytes[..]).map_err(broken)?),
                "" => Box::new(&bytes[..]),
                other => return Err(broken(format!("{} is no known compression", quote(other)))),
            };
            let mut plain = Vec::new();
            inflater.take(4 * expected as u64 + 4).read_to_end(&mut plain).map_err(broken)?;
            plain.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect()
        }
        _ => {
            let list = string.as_deref().unwrap_or(data.get()).trim_matches(['[', ']']);
            let items = list.split(',').map(str::trim).filter(|item| !item.is_empty()).take(expected + 1);
            let parse = |item: &str| item.parse().map_err(|_| broken(format!("{} is no tile", quote(item))));
            items.map(parse).collect::<Result<_>>()?
        }
    };
    match gids.len() {
        found if found < expected => Err(broken(format!("it has {found} of its {expected} tiles"))),
        found if found > expected => Err(broken(format!("it has more than its {expected} tiles"))),
        _ => Ok(gids),
    }
}
