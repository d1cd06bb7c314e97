//! Gives each distinct patch a number.
//!
//! A patch is known by the list of marks that touch it. Those lists are the paths of a trie, so one
//! number names a patch, and finding it takes one table look-up for each stamp nearby.

use rustc_hash::FxHashMap;

use super::patch::PatchId;
use crate::picture::{Area, DrawOp, Key, Mark, Marks, Point};

/// About what an entry costs in all the tables.
const ENTRY_BYTES: usize = 96;

/// The group that a stamp belongs to, and its place in pixels from a patch's corner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct StampOffset {
    pub group: u32,
    pub x: i32,
    pub y: i32,
}

/// The lists of marks that have been met, with a number for each.
#[derive(Default)]
pub(super) struct PatchTrie {
    /// The highest id so far.
    pub last: PatchId,
    /// The node that one more mark leads to.
    children: FxHashMap<(PatchId, StampOffset, u32), PatchId>,
    /// The node that a whole stamp leads to.
    steps: FxHashMap<(PatchId, StampOffset, Key), PatchId>,
    /// The node that a group's clip leads to, where it cuts through a patch.
    clips: FxHashMap<(PatchId, usize, Area), PatchId>,
    /// A number for each mark at each tier.
    marks: FxHashMap<(usize, Mark), u32>,
    /// The numbers of those marks of a stamp that touch a patch.
    touching: FxHashMap<(StampOffset, Key), Vec<u32>>,
    /// The key of each stamp that is not part of a lattice.
    keys: FxHashMap<Marks, Key>,
}

impl PatchTrie {
    pub(super) fn bytes(&self) -> usize {
        (self.last as usize + self.steps.len() + self.touching.len() + self.keys.len()) * ENTRY_BYTES
    }

    /// A key for a stamp that is not part of a lattice. Equal marks get the same one.
    pub(super) fn key(&mut self, marks: &Marks) -> Key {
        let next = self.keys.len() as Key + 1;
        *self.keys.entry(marks.clone()).or_insert(next)
    }

    /// The patch that `id` becomes when only a part of it shows a group.
    pub(super) fn clip(&mut self, id: PatchId, group: usize, shown: Area) -> PatchId {
        *self.clips.entry((id, group, shown)).or_insert_with(|| {
            self.last += 1;
            self.last
        })
    }

    /// The patch that `id` becomes under one more stamp.
    #[inline(never)]
    pub(super) fn step(
        &mut self,
        id: PatchId,
        offset: StampOffset,
        key: Key,
        patch: Area,
        stamp: impl FnOnce() -> Vec<Mark>,
    ) -> PatchId {
        if key == 0 {
            return id;
        }
        if let Some(&known) = self.steps.get(&(id, offset, key)) {
            return known;
        }
        let touching = self.touching.entry((offset, key)).or_insert_with(|| {
            let (view, shift) =
                (Area { x: 0, y: 0, ..patch }.rect(), Point::new(offset.x as f32, offset.y as f32));
            let marks = stamp();
            let in_view = DrawOp::tiers(&marks).filter(|(_, mark)| mark.bounds().moved(shift).overlaps(view));
            let number = |(tier, mark): (usize, &Mark)| {
                let count = self.marks.len() as u32;
                *self.marks.entry((tier, mark.clone())).or_insert(count)
            };
            in_view.map(number).collect()
        });
        let mut node = id;
        for &mark in &*touching {
            node = *self.children.entry((node, offset, mark)).or_insert_with(|| {
                self.last += 1;
                self.last
            });
        }
        self.steps.insert((id, offset, key), node);
        node
    }
}
