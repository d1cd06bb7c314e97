//! The fast rasteriser: a picture as rows of tiles, each distinct tile drawn once.
//!
//! A tile's identity is the list of marks that touch it. Those lists are the paths of a trie, so
//! one number names a tile, and finding it takes one table look-up for each stamp nearby.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Painter;
use crate::picture::{Area, CellGrid, Color, Content, DrawOp, Key, Lattice, Mark, Picture, Point, Rect};

/// A picture whose cells are larger than this, or that has no lattice, is drawn in plain blocks.
const LARGEST_TILE: u32 = 256;
const BLOCK: u32 = 64;
/// So is one whose stamps reach over more cells than this.
const MOST_REACH: u32 = 2;
/// The store is emptied, between rows, when it grows past this.
const STORE_BYTES: usize = 24 << 20;
/// About what a node of the trie costs in all its tables.
const NODE_BYTES: usize = 96;
const MEMO_SLOTS: usize = 256;
/// Clearing the slots costs more than they save on fewer tiles than this.
const MEMO_TILES: usize = 24;

/// A node of the trie, and so a tile. Zero is the bare background.
pub(crate) type TileId = u32;

/// Where a stamp lies from a tile: its group, and its offset in pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct StampOffset {
    group: usize,
    x: i32,
    y: i32,
}

pub(crate) struct TileCache {
    /// Tile 0,0 holds the canvas's first pixel.
    pub mesh: CellGrid,
    pub rows: usize,
    pub cols: usize,
    pub repeats: bool,
    /// The tiles of the last `load`, from left to right.
    pub ids: Vec<TileId>,
    /// Each of those once.
    pub distinct: Vec<TileId>,
    /// Goes up whenever the ids lose their meaning.
    pub epoch: u64,
    store: Store,
    painter: Painter,
    keys: Vec<Key>,
}

#[derive(Default)]
struct Store {
    pixels: Vec<Vec<Color>>,
    /// For each node, the load that last met it.
    met: Vec<u64>,
    loads: u64,
    bytes: usize,
    /// The node that one more mark leads to.
    children: FxHashMap<(TileId, StampOffset, u32), TileId>,
    /// The node that a whole stamp leads to.
    steps: FxHashMap<(TileId, StampOffset, Key), TileId>,
    marks: FxHashMap<(usize, Mark), u32>,
}

impl TileCache {
    pub(crate) fn new(picture: &Picture) -> Self {
        let shared = shared_mesh(picture);
        let mesh = shared.unwrap_or(CellGrid(Area { x: 0, y: 0, width: BLOCK, height: BLOCK }));
        let (rows, cols) = mesh.cover(picture.canvas.area().rect());
        Self {
            mesh: CellGrid(mesh.cell(rows.start, cols.start)),
            rows: rows.len(),
            cols: cols.len(),
            repeats: shared.is_some(),
            ids: Vec::new(),
            distinct: Vec::new(),
            epoch: 0,
            store: Store::new(),
            painter: Painter::default(),
            keys: Vec::new(),
        }
    }

    /// The most distinct tiles that a picture can have, where that is easy to tell.
    pub(crate) fn bound(&self, picture: &Picture) -> Option<u64> {
        picture.groups.iter().try_fold(1_u64, |bound, group| match &group.content {
            Content::Empty => Some(bound),
            Content::Lattice(lattice) if self.repeats && lattice.spill == 0.0 => {
                bound.checked_mul(lattice.kinds)
            }
            _ => None,
        })
    }

    pub(crate) fn pixels(&self, id: TileId) -> &[Color] {
        &self.store.pixels[id as usize]
    }

    /// The part of a tile that lies on the canvas, and for each of its rows, the place in the
    /// canvas's pixels and what belongs there.
    pub(crate) fn on_canvas(
        &self,
        canvas: Area,
        row: usize,
        col: usize,
        id: TileId,
    ) -> (Area, impl Iterator<Item = (Range<usize>, &[Color])>) {
        let tile = self.mesh.cell(row as i32, col as i32);
        let shown = tile.within(canvas);
        let inner = Area { x: shown.x - tile.x, y: shown.y - tile.y, ..shown };
        (shown, shown.rows(canvas.width).zip(inner.rows(tile.width).map(move |from| &self.pixels(id)[from])))
    }

    /// Finds some tiles of a row, and draws those that are new.
    pub(crate) fn load(&mut self, picture: &Picture, row: usize, cols: Range<usize>) {
        if !self.repeats || self.store.bytes > STORE_BYTES {
            self.store = Store::new();
            self.epoch += 1;
        }
        let first = self.mesh.cell(row as i32, cols.start as i32);
        self.ids.clear();
        if self.repeats {
            self.ids.resize(cols.len(), 0);
            for (group, content) in picture.groups.iter().map(|group| &group.content).enumerate() {
                match content {
                    Content::Lattice(lattice) => self.add_lattice(group, lattice, first),
                    Content::Stamp { x, y, marks } => {
                        self.add_decal(StampOffset { group, x: *x, y: *y }, marks, first)
                    }
                    Content::Empty | Content::Scatter { .. } => {}
                }
            }
        } else {
            self.ids.extend(cols.map(|_| self.store.new_node()));
        }

        let store = &mut self.store;
        store.loads += 1;
        self.distinct.clear();
        for (col, &id) in self.ids.iter().enumerate() {
            if store.met[id as usize] != store.loads {
                store.met[id as usize] = store.loads;
                self.distinct.push(id);
                if store.pixels[id as usize].is_empty() {
                    store.pixels[id as usize] =
                        self.painter.paint(picture, CellGrid(first).cell(0, col as i32));
                    store.bytes += first.pixels() * size_of::<Color>();
                }
            }
        }
    }

    fn add_lattice(&mut self, group: usize, lattice: &Lattice, first: Area) {
        let strip = Area { width: first.width * self.ids.len() as u32, ..first };
        let (rows, cols) = lattice.near(strip.rect());
        let reach = (lattice.spill / first.width as f32).ceil() as i32;
        // The tile under the lattice's first key.
        let under = (lattice.mesh.cell(0, cols.start as i32).x - first.x) / first.width as i32;
        self.keys.resize(cols.len(), 0);
        for row in rows {
            (lattice.keys)(row, cols.start, &mut self.keys);
            if self.keys.iter().all(|&key| key == 0) {
                continue;
            }
            for right in -reach..=reach {
                let source = StampOffset {
                    group,
                    x: right * first.width as i32,
                    y: lattice.mesh.cell(row as i32, 0).y - first.y,
                };
                let shift = under - right;
                let ids = self.ids.iter_mut().skip(shift.max(0) as usize);
                let keys = self.keys.iter().skip((-shift).max(0) as usize);
                if ids.len() < MEMO_TILES {
                    ids.zip(keys).for_each(|(id, &key)| {
                        *id = self.store.step(*id, source, key, first, || (lattice.stamp)(key))
                    });
                    continue;
                }
                // A tiny cache in front of the hash map: its test is a branch that predicts well.
                let mut memo = [(0, 0, 0); MEMO_SLOTS];
                for (id, &key) in ids.zip(keys) {
                    let slot = &mut memo[(*id as usize * 17 + key as usize) % MEMO_SLOTS];
                    if (slot.0, slot.1) != (key, *id) {
                        *slot = (key, *id, self.store.step(*id, source, key, first, || (lattice.stamp)(key)));
                    }
                    *id = slot.2;
                }
            }
        }
    }

    fn add_decal(&mut self, decal: StampOffset, marks: &[Mark], first: Area) {
        let Some(bounds) = marks.iter().map(Mark::bounds).reduce(Rect::union) else { return };
        let (rows, cols) =
            CellGrid(first).cover(bounds.moved(Point::new(decal.x as f32, decal.y as f32)).grown(1.0));
        if rows.contains(&0) {
            for col in cols.start.max(0)..cols.end.min(self.ids.len() as i32) {
                let source = StampOffset {
                    x: decal.x - CellGrid(first).cell(0, col).x,
                    y: decal.y - first.y,
                    ..decal
                };
                let id = &mut self.ids[col as usize];
                *id = self.store.step(*id, source, 1, first, || marks.to_vec());
            }
        }
    }
}

impl Store {
    fn new() -> Self {
        let mut store = Self::default();
        store.new_node();
        store
    }

    fn new_node(&mut self) -> TileId {
        self.pixels.push(Vec::new());
        self.met.push(0);
        self.bytes += NODE_BYTES;
        self.pixels.len() as TileId - 1
    }

    /// The tile that `id` becomes under one more stamp.
    #[inline(never)]
    fn step(
        &mut self,
        id: TileId,
        source: StampOffset,
        key: Key,
        tile: Area,
        stamp: impl FnOnce() -> Vec<Mark>,
    ) -> TileId {
        if key == 0 {
            return id;
        }
        if let Some(&known) = self.steps.get(&(id, source, key)) {
            return known;
        }
        let (view, offset) =
            (Area { x: 0, y: 0, ..tile }.rect(), Point::new(source.x as f32, source.y as f32));
        let mut node = id;
        for (level, mark) in
            DrawOp::levels(&stamp()).filter(|(_, mark)| mark.bounds().moved(offset).overlaps(view))
        {
            let count = self.marks.len() as u32;
            let edge = (node, source, *self.marks.entry((level, mark.clone())).or_insert(count));
            node = self.children.get(&edge).copied().unwrap_or_else(|| {
                let child = self.new_node();
                self.children.insert(edge, child);
                child
            });
        }
        self.steps.insert((id, source, key), node);
        self.bytes += NODE_BYTES;
        node
    }
}

/// The mesh that all of a picture's lattices lie on, if tiles of it are worth keeping.
fn shared_mesh(picture: &Picture) -> Option<CellGrid> {
    let mut shared = None;
    for group in &picture.groups {
        match &group.content {
            Content::Scatter { .. } => return None,
            // A tile under so many stamps is hardly ever met twice.
            Content::Lattice(it) if it.spill > (MOST_REACH * it.mesh.0.width) as f32 => return None,
            Content::Lattice(Lattice { mesh: CellGrid(cell), .. }) => {
                let phase = Area {
                    x: cell.x.rem_euclid(cell.width as i32),
                    y: cell.y.rem_euclid(cell.height as i32),
                    ..*cell
                };
                if *shared.get_or_insert(phase) != phase {
                    return None;
                }
            }
            Content::Empty | Content::Stamp { .. } => {}
        }
    }
    shared.filter(|cell| cell.width.max(cell.height) <= LARGEST_TILE).map(CellGrid)
}
