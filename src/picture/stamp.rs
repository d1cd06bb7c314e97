//! Marks that are placed as one piece, anywhere on the canvas.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::mark::Mark;
use super::plane::{Area, Point, Rect};

/// Some marks, with their origin on a whole pixel. Stamps with equal marks are drawn once and copied.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Stamp {
    pub x: i32,
    pub y: i32,
    pub marks: Marks,
}

impl Stamp {
    /// A rectangle that holds all of it.
    pub(crate) fn bounds(&self) -> Rect {
        self.marks.bounds().moved(Point::new(self.x as f32, self.y as f32))
    }
}

/// The marks of any number of stamps. Every frame asks for their bounds and their hash, so those are kept.
#[derive(Clone)]
pub(crate) struct Marks(Arc<MeasuredMarks>);

struct MeasuredMarks {
    hash: u64,
    bounds: Rect,
    list: Vec<Mark>,
}

impl Marks {
    pub(crate) fn bounds(&self) -> Rect {
        self.0.bounds
    }
}

impl From<Vec<Mark>> for Marks {
    fn from(list: Vec<Mark>) -> Self {
        let bounds = list.iter().map(Mark::bounds).reduce(Rect::union).unwrap_or_default();
        Self(Arc::new(MeasuredMarks { hash: FxBuildHasher.hash_one(&list), bounds, list }))
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        Vec::from_iter(marks).into()
    }
}

impl Deref for Marks {
    type Target = [Mark];
    fn deref(&self) -> &[Mark] {
        &self.0.list
    }
}

impl PartialEq for Marks {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.0.hash == other.0.hash && self.0.list == other.0.list)
    }
}

impl Eq for Marks {}

impl Hash for Marks {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash.hash(state);
    }
}

/// Many stamps, sorted so that those near a rectangle are found at once.
///
/// Each has a rank, and a search can leave out the higher ranks. So a line that grows from frame
/// to frame is indexed only once.
pub(crate) struct StampIndex {
    /// By band of rows, and within a band from left to right.
    sorted: Vec<(Stamp, u32)>,
    /// The band and the x of each of those.
    places: Vec<(i32, i32)>,
    /// A rectangle around a stamp's origin that holds the marks of any of them.
    reach: Rect,
}

impl StampIndex {
    pub(crate) fn new(mut ranked: Vec<(Stamp, u32)>) -> Self {
        let bounds = ranked.iter().map(|(stamp, _)| stamp.marks.bounds());
        let reach = bounds.fold(Rect::new(0.0, 0.0, 1.0, 1.0), Rect::union);
        let height = reach.size().y as i32;
        let place = |(stamp, _): &(Stamp, u32)| (stamp.y.div_euclid(height), stamp.x);
        ranked.sort_by_key(place);
        Self { places: ranked.iter().map(place).collect(), sorted: ranked, reach }
    }

    /// At least the stamps that touch a rectangle, of those whose rank is below `ranks`.
    pub(crate) fn near(&self, rect: Rect, ranks: u32) -> impl Iterator<Item = Stamp> {
        self.ranked_near(rect, ranks).map(|(stamp, _)| stamp.clone())
    }

    /// At least the stamps that touch a rectangle, from the lowest rank to the highest.
    pub(crate) fn in_order(&self, rect: Rect) -> Vec<Stamp> {
        let mut found: Vec<_> = self.ranked_near(rect, u32::MAX).collect();
        found.sort_by_key(|(_, rank)| rank);
        found.into_iter().map(|(stamp, _)| stamp.clone()).collect()
    }

    fn ranked_near(&self, rect: Rect, ranks: u32) -> impl Iterator<Item = &(Stamp, u32)> {
        let origins = Area::around(Rect { min: rect.min - self.reach.max, max: rect.max - self.reach.min });
        let height = self.reach.size().y as i32;
        let before = move |band: i32, x: i32| self.places.partition_point(|&place| place < (band, x));
        let bands = origins.y.div_euclid(height)..=origins.bottom().div_euclid(height);
        bands
            .flat_map(move |band| &self.sorted[before(band, origins.x)..before(band, origins.right() + 1)])
            .filter(move |(stamp, rank)| *rank < ranks && (origins.y..=origins.bottom()).contains(&stamp.y))
    }
}
