//! The fast rasteriser: a picture as rows of tiles, each distinct tile drawn once.

use std::cell::LazyCell;
use std::ops::Range;
use std::sync::Arc;

use super::blocks::{BlockRow, CompactRow};
use super::paint::{Layer, Painter};
use super::tile::{Tile, TileId};
use super::tile_trie::{StampOffset, TileTrie};
use crate::picture::{Area, CellGrid, Color, Content, Group, Key, Lattice, Picture, Point, Stamp};

/// A picture whose cells are larger than this, or that has no lattice, is drawn in plain blocks.
const LARGEST_TILE: u32 = 256;
const BLOCK: u32 = 64;
/// So is one whose marks reach over more cells than this: such a tile is hardly ever met twice.
const MOST_REACH: u32 = 2;
/// The cache is emptied, between rows, when it grows past this.
const CACHE_BYTES: usize = 24 << 20;
const MEMO_SLOTS: usize = 256;
/// Clearing the slots costs more than they save on fewer tiles than this.
const MEMO_TILES: usize = 24;

/// The tiles that cover a picture's canvas, and the pixels of those that have been drawn.
pub(crate) struct TileCache {
    /// Tile 0,0 holds the canvas's first pixel.
    pub mesh: CellGrid,
    pub rows: usize,
    pub cols: usize,
    /// Whether tiles are kept to be met again. If not, each is drawn anew.
    pub repeats: bool,
    /// The tiles of the last `load`, from left to right.
    pub ids: Vec<TileId>,
    /// Each of those once.
    pub distinct: Vec<TileId>,
    /// Goes up whenever the ids lose their meaning.
    pub epoch: u64,
    /// Where tiles do not repeat, the first rows as an earlier pass over the same picture painted them.
    pub kept: Arc<[CompactRow]>,
    trie: TileTrie,
    /// By id; `undrawn`, which is empty, for a tile that has not been drawn.
    pixels: Vec<Tile>,
    undrawn: Tile,
    pixel_bytes: usize,
    /// By id, the load that last met the tile.
    met: Vec<u64>,
    loads: u64,
    painter: Painter,
    keys: Vec<Key>,
}

impl TileCache {
    pub(crate) fn new(picture: &Picture) -> Self {
        let shared = shared_grid(picture);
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
            kept: Arc::default(),
            trie: TileTrie::default(),
            pixels: Vec::new(),
            undrawn: Tile::default(),
            pixel_bytes: 0,
            met: Vec::new(),
            loads: 0,
            painter: if shared.is_some() { Painter::keeping_shapes() } else { Painter::default() },
            keys: Vec::new(),
        }
    }

    /// One for all the frames of a movie, in which shapes repeat even if tiles do not.
    pub(super) fn for_movie(first: &Picture) -> Self {
        Self { painter: Painter::keeping_shapes(), ..Self::new(first) }
    }

    /// The most distinct tiles that a picture can have, where that is easy to tell.
    pub(crate) fn bound(&self, picture: &Picture) -> Option<u64> {
        let in_place = |group: &Group| group.offset == Point::default() && group.clip.is_none();
        picture.groups.iter().try_fold(1_u64, |bound, group| match &group.content {
            Content::Empty => Some(bound),
            Content::Lattice(lattice) if self.repeats && lattice.spill == 0.0 && in_place(group) => {
                bound.checked_mul(lattice.kinds)
            }
            _ => None,
        })
    }

    pub(crate) fn pixels(&self, id: TileId) -> &Tile {
        &self.pixels[id as usize]
    }

    /// The last load of tiles that do not repeat, to be [`kept`](Self::kept) if it has few enough colours.
    pub(crate) fn compact(&self) -> Option<CompactRow> {
        CompactRow::new(&self.ids, &self.pixels)
    }

    /// The part of a tile that lies on the canvas, and for each of its rows, the place in the
    /// canvas's pixels and what belongs there.
    pub(crate) fn on_canvas<'a>(
        &self,
        canvas: Area,
        row: usize,
        col: usize,
        pixels: &'a [Color],
    ) -> (Area, impl Iterator<Item = (Range<usize>, &'a [Color])> + use<'a>) {
        let tile = self.mesh.cell(row as i32, col as i32);
        let shown = tile.within(canvas);
        let inner = Area { x: shown.x - tile.x, y: shown.y - tile.y, ..shown };
        (shown, shown.rows(canvas.width).zip(inner.rows(tile.width).map(|from| &pixels[from])))
    }

    /// Finds some tiles of a row, and draws those that are new.
    pub(crate) fn load(&mut self, picture: &Picture, row: usize, cols: Range<usize>) {
        if !self.repeats || self.pixel_bytes + self.trie.bytes() > CACHE_BYTES {
            (self.trie, self.pixels, self.pixel_bytes) = Default::default();
            self.epoch += 1;
        }
        let tiles = CellGrid(self.mesh.cell(row as i32, cols.start as i32));
        let groups = LazyCell::new(|| picture.groups_in(strip(tiles.0, cols.len())));
        let mut ids = std::mem::take(&mut self.ids);
        if self.repeats {
            ids.clear();
            ids.resize(cols.len(), 0);
            for (index, group) in picture.groups.iter().enumerate() {
                self.add_group(index, group, CellGrid(group.local(tiles.0)), &mut ids);
            }
            self.pixels.resize(self.trie.last as usize + 1, self.undrawn.clone());
        } else {
            let areas = (0..cols.len() as i32).map(|col| tiles.cell(0, col));
            let kept = self.kept.get(row).filter(|_| cols.len() == self.cols).map(CompactRow::expand);
            BlockRow { ids, pixels: self.pixels } =
                kept.unwrap_or_else(|| BlockRow::paint(&mut self.painter, &picture.canvas, &groups, areas));
        }

        self.loads += 1;
        self.distinct.clear();
        self.met.resize(self.pixels.len(), 0);
        let (met, load) = (&mut self.met[..], self.loads);
        for (col, &id) in ids.iter().enumerate() {
            if met[id as usize] != load {
                met[id as usize] = load;
                self.distinct.push(id);
                if self.pixels[id as usize].is_empty() {
                    let tile = tiles.cell(0, col as i32);
                    self.pixels[id as usize] =
                        self.painter.paint_layers(&picture.canvas, tile, Layer::all(&groups, tile)).into();
                    self.pixel_bytes += tiles.0.pixels() * size_of::<Color>();
                }
            }
        }
        self.ids = ids;
    }

    /// Adds a group's marks to a run of tiles, which starts at the first cell of `tiles`.
    fn add_group(&mut self, index: usize, group: &Group, tiles: CellGrid, ids: &mut [TileId]) {
        let run = strip(tiles.0, ids.len());
        let shown = group.within_clip(run);
        if shown.pixels() == 0 {
            return;
        }
        let cols = tiles.cover(shown.rect()).1;
        let (first, ids) = (tiles.cell(0, cols.start), &mut ids[cols.start as usize..cols.end as usize]);
        match &group.content {
            Content::Lattice(lattice) => self.add_lattice(index, lattice, first, ids),
            Content::Stamps(stamps) => {
                stamps(shown.rect()).iter().for_each(|stamp| self.add_stamp(index, stamp, first, ids))
            }
            Content::Empty | Content::Scatter { .. } => return,
        }
        if shown != strip(first, ids.len()) {
            for (id, tile) in ids.iter_mut().zip(cols.map(|col| tiles.cell(0, col))) {
                if shown.within(tile) != tile {
                    *id = self.trie.clip(*id, index, shown.within(tile).moved(-tile.x, -tile.y));
                }
            }
        }
    }

    fn add_lattice(&mut self, group: usize, lattice: &Lattice, first: Area, ids: &mut [TileId]) {
        let (rows, cols) = lattice.near(strip(first, ids.len()).rect());
        if cols.is_empty() {
            return;
        }
        let width = first.width as i32;
        let reach = (lattice.spill / width as f32).ceil() as i32;
        // The tile under the corner of the lattice's first key, and how far into it that lies.
        let corner = lattice.mesh.cell(0, cols.start as i32).x - first.x;
        let (under, phase) = (corner.div_euclid(width), corner.rem_euclid(width));
        self.keys.resize(cols.len(), 0);
        for row in rows {
            (lattice.keys)(row, cols.start, &mut self.keys);
            if self.keys.iter().all(|&key| key == 0) {
                continue;
            }
            let y = lattice.mesh.cell(row as i32, 0).y - first.y;
            for right in -reach - phase.signum()..=reach {
                let offset = StampOffset { group: group as u32, x: right * width + phase, y };
                let shift = under - right;
                let ids = ids.get_mut(shift.max(0) as usize..).unwrap_or_default().iter_mut();
                let keys = self.keys.get((-shift).max(0) as usize..).unwrap_or_default();
                let mut step = |id, key| self.trie.step(id, offset, key, first, || (lattice.stamp)(key));
                if ids.len() < MEMO_TILES {
                    ids.zip(keys).filter(|&(_, &key)| key != 0).for_each(|(id, &key)| *id = step(*id, key));
                    continue;
                }
                // A tiny cache in front of the hash map: its test is a branch that predicts well.
                let mut memo = [(0, 0, 0); MEMO_SLOTS];
                for (id, &key) in ids.zip(keys) {
                    let slot = &mut memo[(*id as usize * 17 + key as usize) % MEMO_SLOTS];
                    if (slot.0, slot.1) != (key, *id) {
                        *slot = (key, *id, step(*id, key));
                    }
                    *id = slot.2;
                }
            }
        }
    }

    fn add_stamp(&mut self, group: usize, stamp: &Stamp, first: Area, ids: &mut [TileId]) {
        let (rows, cols) = CellGrid(first).cover(stamp.bounds().grown(1.0));
        let cols = cols.start.max(0)..cols.end.min(ids.len() as i32);
        if rows.contains(&0) && !cols.is_empty() {
            let key = self.trie.key(&stamp.marks);
            for col in cols {
                let tile = CellGrid(first).cell(0, col);
                let offset = StampOffset { group: group as u32, x: stamp.x - tile.x, y: stamp.y - tile.y };
                let id = &mut ids[col as usize];
                *id = self.trie.step(*id, offset, key, tile, || stamp.marks.to_vec());
            }
        }
    }
}

/// The area of so many tiles side by side.
fn strip(first: Area, tiles: usize) -> Area {
    Area { width: first.width * tiles as u32, ..first }
}

/// The cells of a picture's first lattice, if all have cells of that size and tiles are worth keeping.
fn shared_grid(picture: &Picture) -> Option<CellGrid> {
    let mut shared: Option<Area> = None;
    for group in &picture.groups {
        match &group.content {
            Content::Scatter { .. } => return None,
            Content::Lattice(Lattice { mesh: CellGrid(cell), spill, .. }) => {
                let canvas = group.local(picture.canvas.area());
                let first = *shared.get_or_insert(cell.moved(-canvas.x, -canvas.y));
                let same_size = (first.width, first.height) == (cell.width, cell.height);
                if !same_size || *spill > (MOST_REACH * cell.width) as f32 {
                    return None;
                }
            }
            Content::Empty | Content::Stamps(_) => {}
        }
    }
    shared.filter(|cell| cell.width.max(cell.height) <= LARGEST_TILE).map(CellGrid)
}
