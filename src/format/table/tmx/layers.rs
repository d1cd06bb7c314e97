//! A map's tile layers as one flat list, and the cells that they cover.

use std::ops::Range;

use tiled::{LayerTile, LayerType, Map, TileLayer};

use super::check::CHUNK;
use crate::level::multiply;
use crate::picture::Point;

/// A tile layer, taken out of the groups around it.
pub(super) struct FlatLayer<'a> {
    pub name: String,
    tiles: TileLayer<'a>,
    pub look: LayerLook,
}

/// How a layer is drawn, with what it takes over from its groups.
#[derive(Clone, Copy)]
pub(super) struct LayerLook {
    pub visible: bool,
    pub opacity: f32,
    pub offset: Point,
    pub tint: [u8; 4],
}

impl<'a> FlatLayer<'a> {
    pub(super) fn tile(&self, (x, y): (i32, i32)) -> Option<LayerTile<'a>> {
        self.tiles.get_tile(x, y)
    }
}

/// The tile layers, from the bottom up.
pub(super) fn flatten(map: &Map) -> Vec<FlatLayer<'_>> {
    let plain = LayerLook { visible: true, opacity: 1.0, offset: Point::default(), tint: [255; 4] };
    map.layers().flat_map(|layer| within(layer, plain)).collect()
}

/// A layer itself, or the tile layers in it if it is a group.
fn within(layer: tiled::Layer<'_>, group: LayerLook) -> Vec<FlatLayer<'_>> {
    let tint = layer.tint_color.map_or([255; 4], |it| [it.red, it.green, it.blue, it.alpha]);
    let look = LayerLook {
        visible: group.visible && layer.visible,
        opacity: group.opacity * if layer.opacity >= 0.0 { layer.opacity.min(1.0) } else { 0.0 },
        offset: group.offset + Point::new(layer.offset_x, layer.offset_y),
        tint: multiply(group.tint, tint),
    };
    match layer.layer_type() {
        LayerType::Tiles(tiles) => vec![FlatLayer { name: layer.name.clone(), tiles, look }],
        LayerType::Group(inner) => inner.layers().flat_map(|layer| within(layer, look)).collect(),
        LayerType::Objects(_) | LayerType::Image(_) => Vec::new(),
    }
}

/// The columns and the rows that a map covers.
pub(super) struct Bounds {
    pub cols: Range<i32>,
    pub rows: Range<i32>,
}

impl Bounds {
    /// The x and y of each cell, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        self.rows.clone().flat_map(|y| self.cols.clone().map(move |x| (x, y)))
    }
}

/// An infinite map reaches as far as its blocks that hold a tile, as in Tiled's own pictures.
pub(super) fn bounds(map: &Map, layers: &[FlatLayer]) -> Bounds {
    let infinite = layers.iter().filter_map(|layer| match &layer.tiles {
        TileLayer::Infinite(tiles) => Some(tiles),
        TileLayer::Finite(_) => None,
    });
    let is_used =
        |chunk: &tiled::Chunk| (0..CHUNK * CHUNK).any(|at| chunk.get_tile(at % CHUNK, at / CHUNK).is_some());
    let used = infinite.flat_map(|tiles| tiles.chunks()).filter(|(_, chunk)| is_used(chunk));
    let blocks = used.map(|((x, y), _)| (x * CHUNK..(x + 1) * CHUNK, y * CHUNK..(y + 1) * CHUNK));
    let join = |a: Range<i32>, b: Range<i32>| a.start.min(b.start)..a.end.max(b.end);
    let all = blocks.reduce(|a, b| (join(a.0, b.0), join(a.1, b.1)));
    let (cols, rows) = all.unwrap_or((0..map.width as i32, 0..map.height as i32));
    Bounds { cols, rows }
}
