//! Content that is made of many stamps, indexed so that those near a rectangle are found at once.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::picture::{Content, Marks, Stamp, StampIndex};

/// Stamps that all show.
pub(super) fn indexed(stamps: impl IntoIterator<Item = Stamp>) -> Content {
    ranked_below(Arc::new(StampIndex::new(stamps.into_iter().map(|stamp| (stamp, 0)).collect())), 1)
}

/// The stamps whose rank is below `ranks`.
pub(super) fn ranked_below(index: Arc<StampIndex>, ranks: u32) -> Content {
    Content::Stamps(Arc::new(move |rect| index.near(rect, ranks).collect()))
}

/// An index that keeps only the first of the stamps that are alike and in one place. A long walk on a
/// small board then costs no more than its board.
pub(super) fn without_repeats(mut ranked: Vec<(Stamp, u32)>) -> Arc<StampIndex> {
    let mut seen = FxHashSet::default();
    ranked.retain(|(stamp, _)| seen.insert(stamp.clone()));
    drop(seen);
    Arc::new(StampIndex::new(ranked))
}

/// Lets stamps with equal marks hold one copy of them.
#[derive(Default)]
pub(super) struct SharedMarks(FxHashSet<Marks>);

impl SharedMarks {
    pub(super) fn share(&mut self, stamp: Stamp) -> Stamp {
        let marks = self.0.get(&stamp.marks).cloned().unwrap_or(stamp.marks);
        self.0.insert(marks.clone());
        Stamp { marks, ..stamp }
    }
}
