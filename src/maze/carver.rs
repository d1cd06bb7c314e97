//! What a carving algorithm works with: rooms, their neighbours, and the walls between.

use std::hint::select_unpredictable;

use kurbo::Point;

use super::rng::Rng;
use super::tiling::side;
use crate::error::Result;
use crate::limits;

/// Rooms that are waiting to be carved.
///
/// Some ids are outside the maze, and a side that leads nowhere names one of those. So an
/// algorithm that marks the outside as visited needs no test for edges or masks.
pub(crate) trait RoomGraph {
    /// The most sides that one of the rooms has.
    const SIDES: usize;
    /// An array of so many ids.
    type Around: IntoIterator<Item = u32> + AsRef<[u32]>;

    /// One more than the highest id, inside or not.
    fn ids(&self) -> usize;

    fn is_inside(&self, room: u32) -> bool;

    /// What lies beyond each side of a room that is inside.
    fn around(&self, room: u32) -> Self::Around;

    /// Where a room lies on the page.
    fn centre(&self, room: u32) -> Point;

    fn is_linked(&self, a: u32, b: u32) -> bool;

    /// The number of passages out of a room.
    fn exits(&self, room: u32) -> u32 {
        self.around(room).into_iter().filter(|&next| self.is_linked(room, next)).count() as u32
    }

    /// Opens or closes the wall between two neighbours.
    fn set_link(&mut self, a: u32, b: u32, open: bool);

    /// The rooms that are inside, in reading order.
    fn rooms(&self) -> impl Iterator<Item = u32> {
        (0..self.ids() as u32).filter(|&room| self.is_inside(room))
    }

    /// Each pair of neighbouring rooms that pass `wanted`, once, in reading order.
    fn pairs(&self, wanted: impl Fn(u32, u32) -> bool) -> Result<Vec<(u32, u32)>> {
        let all = self.rooms().flat_map(|room| self.around(room).into_iter().map(move |next| (room, next)));
        let mut pairs = limits::reserve(self.ids() * Self::SIDES / 2)?;
        pairs.extend(all.filter(|&(room, next)| room < next && wanted(room, next)));
        Ok(pairs)
    }

    /// For each id, whether it is outside.
    fn outside(&self) -> Vec<bool> {
        (0..self.ids() as u32).map(|room| !self.is_inside(room)).collect()
    }

    /// One of a room's neighbours that pass `wanted`. With none, it draws no number.
    #[inline]
    fn pick_neighbour(&self, room: u32, rng: &mut Rng, wanted: impl Fn(u32) -> bool) -> Option<u32> {
        self.count_and_pick(room, rng, wanted).map(|(_, next)| next)
    }

    /// The same, with the number of neighbours that it chose from.
    #[inline]
    fn count_and_pick(&self, room: u32, rng: &mut Rng, wanted: impl Fn(u32) -> bool) -> Option<(usize, u32)> {
        // Without branches: which neighbours pass is a coin toss that no processor predicts.
        let around = self.around(room);
        let around = around.as_ref();
        let passes: [usize; side::MOST] =
            std::array::from_fn(|side| usize::from(side < Self::SIDES && wanted(around[side])));
        let count = passes.iter().sum();
        let index = (count > 0).then(|| rng.pick(count))?;
        let (mut picked, mut passed) = (around[0], 0);
        for side in 1..Self::SIDES {
            passed += passes[side - 1];
            picked = select_unpredictable(passed <= index, around[side], picked);
        }
        Some((count, picked))
    }
}

/// One wall opened or closed, or else one step of a random walk.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallChange {
    pub from: u32,
    pub to: u32,
    pub open: bool,
    /// Whether it only walks from one room to the other, and leaves the wall as it is.
    pub wanders: bool,
}

impl WallChange {
    /// The same change, with other numbers for its rooms.
    pub(super) fn renumbered(self, number: impl Fn(u32) -> u32) -> Self {
        Self { from: number(self.from), to: number(self.to), ..self }
    }
}

/// The most steps of carving whose workings can be shown.
pub(super) const WATCHED_STEPS: usize = 1 << 21;

/// Opens and closes walls, and logs each change if a history is wanted.
pub(crate) struct Carver<G> {
    pub graph: G,
    pub log: Option<Vec<WallChange>>,
}

impl<G: RoomGraph> Carver<G> {
    pub(crate) fn new(graph: G, logs: bool) -> Result<Self> {
        // Carving takes a change for each room; weaving and braiding take less than as many again.
        let log = logs.then(|| limits::reserve(2 * graph.ids())).transpose()?;
        Ok(Self { graph, log })
    }

    #[inline]
    pub(crate) fn open(&mut self, from: u32, to: u32) {
        self.apply(WallChange { from, to, open: true, wanders: false });
    }

    pub(crate) fn close(&mut self, from: u32, to: u32) {
        self.apply(WallChange { from, to, open: false, wanders: false });
    }

    /// Logs a step of a random walk, for as long as the log is short enough to be watched.
    #[inline]
    pub(crate) fn wander(&mut self, from: u32, to: u32) {
        if let Some(log) = self.log.as_mut().filter(|log| log.len() < WATCHED_STEPS) {
            log.push(WallChange { from, to, open: true, wanders: true });
        }
    }

    #[inline]
    fn apply(&mut self, change: WallChange) {
        self.graph.set_link(change.from, change.to, change.open);
        if let Some(log) = &mut self.log {
            log.push(change);
        }
    }
}
