//! The tiles of a layer, in each of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::value::RawValue;

use super::schema::Layer;
use crate::error::{Error, Result};
use crate::format::map::assets::malformed;
use crate::format::map::model::TILES;
use crate::format::text::quote;
use crate::limits;

/// The side of the blocks in which Tiled holds a layer that has no bounds.
const BLOCK: i64 = 16;

/// A rectangle of a layer's tiles.
pub(super) struct Patch {
    /// The column and the row of its first tile.
    pub corner: (i64, i64),
    pub width: usize,
    /// For each tile its number, with the flips in the highest bits.
    pub gids: Vec<u32>,
}

impl Patch {
    /// The column, the row and the gid of each tile that is there.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (i64, i64, u32)> {
        let place = |index: usize| {
            (self.corner.0 + (index % self.width) as i64, self.corner.1 + (index / self.width) as i64)
        };
        self.gids
            .iter()
            .enumerate()
            .filter(|&(_, &gid)| gid != 0)
            .map(move |(index, &gid)| (place(index).0, place(index).1, gid))
    }
}

/// A layer's tiles. `total` counts those of all layers against the limit, before any is inflated.
pub(super) fn patches(layer: &Layer, total: &mut u64) -> Result<Vec<Patch>> {
    let whole = layer.data.iter().map(|data| ((0, 0), layer.width, layer.height, data));
    let chunks = layer
        .chunks
        .iter()
        .map(|chunk| ((chunk.x.into(), chunk.y.into()), chunk.width, chunk.height, &chunk.data));
    let mut patches = Vec::new();
    for (corner, width, height, data) in whole.chain(chunks) {
        let expected = u64::from(width) * u64::from(height);
        *total = total.saturating_add(expected);
        limits::at_most(*total, TILES, "tiles in all layers", "use a smaller map, or fewer layers")?;
        let gids = decode(data, layer, expected as usize)
            .map_err(|error| error.about(&format!("the layer {:?}", layer.name)))?;
        patches.push(Patch { corner, width: width as usize, gids });
    }
    Ok(patches)
}

/// The first column and row, and the size, of the blocks that hold a tile: what Tiled itself would draw.
pub(super) fn bounds<'a>(patches: impl Iterator<Item = &'a Patch>) -> Option<((i64, i64), (usize, usize))> {
    let blocks =
        patches.flat_map(Patch::tiles).map(|(col, row, _)| (col.div_euclid(BLOCK), row.div_euclid(BLOCK)));
    let spans = blocks.map(|block| (block, block));
    let (min, max) =
        spans.reduce(|a, b| ((a.0.0.min(b.0.0), a.0.1.min(b.0.1)), (a.1.0.max(b.1.0), a.1.1.max(b.1.1))))?;
    let side = |first: i64, last: i64| usize::try_from((last - first + 1) * BLOCK).unwrap_or(usize::MAX);
    Some(((min.0 * BLOCK, min.1 * BLOCK), (side(min.0, max.0), side(min.1, max.1))))
}

fn broken(cause: impl ToString) -> Error {
    malformed("Tiled", cause)
}

/// Exactly `expected` gids. No more than that is inflated.
fn decode(data: &RawValue, layer: &Layer, expected: usize) -> Result<Vec<u32>> {
    let string = data
        .get()
        .starts_with('"')
        .then(|| serde_json::from_str::<String>(data.get()))
        .transpose()
        .map_err(broken)?;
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
            items
                .map(|item| item.parse().map_err(|_| broken(format!("{} is no tile", quote(item)))))
                .collect::<Result<_>>()?
        }
    };
    match gids.len() {
        found if found < expected => Err(broken(format!("it has {found} of its {expected} tiles"))),
        found if found > expected => Err(broken(format!("it has more than its {expected} tiles"))),
        _ => Ok(gids),
    }
}
