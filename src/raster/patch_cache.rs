//! The fast rasteriser: a picture as rows of patches, each distinct patch drawn once.

use std::cell::LazyCell;
use std::ops::Range;
use std::sync::Arc;

use super::blocks::{BlockRow, CompactRow};
use super::paint::{Coat, Painter};
use super::patch::{Patch, PatchId};
use super::patch_trie::{PatchTrie, StampOffset};
use crate::picture::{Area, CellGrid, Color, Content, Group, Key, Lattice, Picture, Point, Stamp};

/// A picture whose cells are larger than this, or that has no lattice, is drawn in plain blocks.
const LARGEST_PATCH: u32 = 256;
/// The side of a block, in pixels.
const BLOCK: u32 = 64;
/// Blocks also serve a picture whose marks reach over more cells than this: its patches would hardly repeat.
const MOST_REACH: u32 = 2;
/// The cache is emptied, between rows, when it grows past this.
const CACHE_BYTES: usize = 24 << 20;
const MEMO_SLOTS: usize = 256;
/// Clearing the slots costs more than they save on fewer patches than this.
const MEMO_PATCHES: usize = 24;

/// The patches that cover a picture's canvas, and the pixels of those that have been drawn.
#[derive(Default)]
pub(crate) struct PatchCache {
    /// Patch 0,0 holds the canvas's first pixel.
    pub mesh: CellGrid,
    pub rows: usize,
    pub cols: usize,
    /// Whether patches are kept to be met again. If not, each is drawn anew.
    pub repeats: bool,
    /// The patches of the last `load`, from left to right.
    pub ids: Vec<PatchId>,
    /// The same ids, without repeats.
    pub distinct: Vec<PatchId>,
    /// Goes up whenever the ids lose their meaning.
    pub epoch: u64,
    /// Where patches do not repeat, the first rows as an earlier pass over the same picture painted them.
    pub kept: Arc<[CompactRow]>,
    trie: PatchTrie,
    /// By id; `undrawn`, which is empty, for a patch that has not been drawn.
    pixels: Vec<Patch>,
    undrawn: Patch,
    pixel_bytes: usize,
    /// By id, the load that last met the patch.
    met: Vec<u64>,
    loads: u64,
    painter: Painter,
    keys: Vec<Key>,
}

impl PatchCache {
    pub(crate) fn new(picture: &Picture) -> Self {
        let shared = shared_grid(picture);
        let mesh = shared.unwrap_or(CellGrid(Area { x: 0, y: 0, width: BLOCK, height: BLOCK }));
        let (rows, cols) = mesh.cover(picture.canvas.area().rect());
        Self {
            mesh: CellGrid(mesh.cell(rows.start, cols.start)),
            rows: rows.len(),
            cols: cols.len(),
            repeats: shared.is_some(),
            painter: if shared.is_some() { Painter::keeping_shapes() } else { Painter::default() },
            ..Self::default()
        }
    }

    /// One for all the frames of a movie, in which shapes repeat even if patches do not.
    pub(super) fn for_movie(first: &Picture) -> Self {
        Self { painter: Painter::keeping_shapes(), ..Self::new(first) }
    }

    /// The most distinct patches that a picture can have, where that is easy to tell.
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

    pub(crate) fn pixels(&self, id: PatchId) -> &Patch {
        &self.pixels[id as usize]
    }

    /// The last load of patches that do not repeat, to be [`kept`](Self::kept) if it has few enough colours.
    pub(crate) fn compact(&self) -> Option<CompactRow> {
        CompactRow::new(&self.ids, &self.pixels)
    }

    /// The part of a patch that lies on the canvas, and for each of its rows, the place in the
    /// canvas's pixels and what belongs there.
    pub(crate) fn on_canvas<'a>(
        &self,
        canvas: Area,
        row: usize,
        col: usize,
        pixels: &'a [Color],
    ) -> (Area, impl Iterator<Item = (Range<usize>, &'a [Color])> + use<'a>) {
        let patch = self.mesh.cell(row as i32, col as i32);
        let shown = patch.within(canvas);
        let inner = Area { x: shown.x - patch.x, y: shown.y - patch.y, ..shown };
        (shown, shown.rows(canvas.width).zip(inner.rows(patch.width).map(|from| &pixels[from])))
    }

    /// Finds some patches of a row, and draws those that are new.
    pub(crate) fn load(&mut self, picture: &Picture, row: usize, cols: Range<usize>) {
        if !self.repeats || self.pixel_bytes + self.trie.bytes() > CACHE_BYTES {
            (self.trie, self.pixels, self.pixel_bytes) = Default::default();
            self.epoch += 1;
        }
        let patches = CellGrid(self.mesh.cell(row as i32, cols.start as i32));
        let groups = LazyCell::new(|| picture.groups_in(strip(patches.0, cols.len())));
        let mut ids = std::mem::take(&mut self.ids);
        if self.repeats {
            ids.clear();
            ids.resize(cols.len(), 0);
            for (index, group) in picture.groups.iter().enumerate() {
                self.add_group(index, group, CellGrid(group.local(patches.0)), &mut ids);
            }
            self.pixels.resize(self.trie.last as usize + 1, self.undrawn.clone());
        } else {
            let areas = (0..cols.len() as i32).map(|col| patches.cell(0, col));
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
                    let patch = patches.cell(0, col as i32);
                    self.pixels[id as usize] =
                        self.painter.paint_coats(&picture.canvas, patch, Coat::all(&groups, patch)).into();
                    self.pixel_bytes += patches.0.pixels() * size_of::<Color>();
                }
            }
        }
        self.ids = ids;
    }

    /// Adds a group's marks to a run of patches, which starts at the first cell of `patches`.
    fn add_group(&mut self, index: usize, group: &Group, patches: CellGrid, ids: &mut [PatchId]) {
        let run = strip(patches.0, ids.len());
        let shown = group.within_clip(run);
        if shown.pixels() == 0 {
            return;
        }
        let cols = patches.cover(shown.rect()).1;
        let (first, ids) = (patches.cell(0, cols.start), &mut ids[cols.start as usize..cols.end as usize]);
        match &group.content {
            Content::Lattice(lattice) => self.add_lattice(index, lattice, first, ids),
            Content::Stamps(stamps) => {
                stamps(shown.rect()).iter().for_each(|stamp| self.add_stamp(index, stamp, first, ids))
            }
            Content::Empty | Content::Scatter { .. } => return,
        }
        if shown != strip(first, ids.len()) {
            for (id, patch) in ids.iter_mut().zip(cols.map(|col| patches.cell(0, col))) {
                if shown.within(patch) != patch {
                    *id = self.trie.clip(*id, index, shown.within(patch).moved(-patch.x, -patch.y));
                }
            }
        }
    }

    fn add_lattice(&mut self, group: usize, lattice: &Lattice, first: Area, ids: &mut [PatchId]) {
        let (rows, cols) = lattice.near(strip(first, ids.len()).rect());
        if cols.is_empty() {
            return;
        }
        let width = first.width as i32;
        let reach = (lattice.spill / width as f32).ceil() as i32;
        // The patch under the corner of the lattice's first key, and how far into it that lies.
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
                if ids.len() < MEMO_PATCHES {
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

    fn add_stamp(&mut self, group: usize, stamp: &Stamp, first: Area, ids: &mut [PatchId]) {
        let (rows, cols) = CellGrid(first).cover(stamp.bounds().grown(1.0));
        let cols = cols.start.max(0)..cols.end.min(ids.len() as i32);
        if rows.contains(&0) && !cols.is_empty() {
            let key = self.trie.key(&stamp.marks);
            for col in cols {
                let patch = CellGrid(first).cell(0, col);
                let offset = StampOffset { group: group as u32, x: stamp.x - patch.x, y: stamp.y - patch.y };
                let id = &mut ids[col as usize];
                *id = self.trie.step(*id, offset, key, patch, || stamp.marks.to_vec());
            }
        }
    }
}

/// The area of so many patches side by side.
fn strip(first: Area, patches: usize) -> Area {
    Area { width: first.width * patches as u32, ..first }
}

/// The cells of a picture's first lattice, if all have cells of that size and patches are worth keeping.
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
    shared.filter(|cell| cell.width.max(cell.height) <= LARGEST_PATCH).map(CellGrid)
}
