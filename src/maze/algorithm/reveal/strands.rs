//! Strands: lines and loops through square rooms that neither branch nor touch.
//!
//! They change in one way only. The four links around a corner are toggled, which moves a bend,
//! pushes a step sideways through two free rooms, starts a loop, or reconnects two parallel steps.

use crate::maze::carver::RoomGraph;
use crate::maze::rng::Rng;
use crate::maze::sets::Sets;
use crate::maze::square::SquareRooms;

/// The odds of a change that strays from the wanted share of straight rooms, for each room that it
/// straightens or bends.
const STRAYING_ODDS: f64 = 0.5;
/// The rounds in which loops that could not be joined are stirred and tried again.
const JOINING_ROUNDS: usize = 60;
/// After each so many of them, the figure is widened where loops are still apart.
const ROUNDS_TO_WIDEN: usize = 12;

/// The four rooms around a corner, clockwise from the top left.
pub(super) type Block = [u32; 4];

/// The block whose top left room this is, unless that would reach beyond the edge.
pub(super) fn block_at(rooms: &SquareRooms, room: u32) -> Option<Block> {
    let below = room + rooms.width + 1;
    (rooms.is_inside(room) && rooms.is_inside(below + 1)).then_some([room, room + 1, below + 1, below])
}

/// The blocks whose rooms are all `allowed`.
pub(super) fn within(blocks: &[Block], allowed: &[bool]) -> Vec<Block> {
    blocks.iter().copied().filter(|block| block.iter().all(|&room| allowed[room as usize])).collect()
}

/// Rooms that each have two links or none, but for the ends of a line.
pub(super) struct Strands {
    pub rooms: SquareRooms,
    /// The share of rooms that stirring tries to have them pass straight through.
    pub straight_share: f64,
}

impl Strands {
    /// No strands yet, in as many rooms as `like` has.
    pub(super) fn new(like: &SquareRooms, straight_share: f64) -> Self {
        Self { rooms: SquareRooms::new(like.width as usize, like.height as usize), straight_share }
    }

    /// The sides of a block, as pairs of rooms.
    fn sides([a, b, c, d]: Block) -> [(u32, u32); 4] {
        [(a, b), (b, c), (c, d), (d, a)]
    }

    fn links(&self, block: Block) -> [bool; 4] {
        Self::sides(block).map(|(from, to)| self.rooms.is_linked(from, to))
    }

    fn toggle(&mut self, block: Block) {
        for (from, to) in Self::sides(block) {
            self.rooms.set_link(from, to, !self.rooms.is_linked(from, to));
        }
    }

    fn straight_rooms(&self, rooms: &[u32]) -> usize {
        let is_straight = |&&room: &&u32| {
            let [up, down, left, right] =
                self.rooms.around(room).map(|next| self.rooms.is_linked(room, next));
            up && down || left && right
        };
        rooms.iter().filter(is_straight).count()
    }

    /// Whether toggling a block leaves strands, and covers no fewer rooms.
    fn can_toggle(&self, block: Block) -> bool {
        let links = self.links(block);
        let keeps_strands = |index: usize| match (links[index], links[(index + 3) % 4]) {
            (false, false) => self.rooms.exits(block[index]) == 0,
            _ => true,
        };
        links.iter().filter(|&&is_linked| is_linked).count() <= 2 && (0..4).all(keeps_strands)
    }

    /// Toggles blocks at random. The strands spread over the free rooms, and lose all trace of how
    /// they were laid. It gives the share of those rooms that are then straight.
    pub(super) fn stir(&mut self, blocks: &[Block], sweeps: usize, rng: &mut Rng) -> f64 {
        let mut rooms = blocks.concat();
        rooms.sort_unstable();
        rooms.dedup();
        let (mut straight, wanted) =
            (self.straight_rooms(&rooms), (self.straight_share * rooms.len() as f64) as usize);
        for &block in blocks.iter().cycle().take(sweeps * blocks.len()) {
            if self.can_toggle(block) && rng.flip() {
                let elsewhere = straight - self.straight_rooms(&block);
                self.toggle(block);
                let after = elsewhere + self.straight_rooms(&block);
                if (straight.abs_diff(wanted)..after.abs_diff(wanted)).all(|_| rng.chance(STRAYING_ODDS)) {
                    straight = after;
                } else {
                    self.toggle(block);
                }
            }
        }
        straight as f64 / rooms.len().max(1) as f64
    }

    /// Joins any two strands that run side by side through one of `blocks`. It gives the strand of
    /// each room.
    pub(super) fn join(&mut self, mut blocks: Vec<Block>, rng: &mut Rng) -> Sets {
        let mut strands = Sets::new(self.rooms.ids());
        for room in self.rooms.rooms() {
            for next in self.rooms.around(room).into_iter().filter(|&next| self.rooms.is_linked(room, next)) {
                strands.join(room, next);
            }
        }
        rng.shuffle(&mut blocks);
        for block in blocks {
            let is_parallel =
                matches!(self.links(block), [true, false, true, false] | [false, true, false, true]);
            if is_parallel && strands.join(block[0], block[2]) {
                self.toggle(block);
            }
        }
        strands
    }

    /// Makes the loops in the `painted` rooms part of the line that passes `room`. Where it has to,
    /// it paints a few more: a line that crosses a stroke two rooms wide can fill only one side of it.
    pub(super) fn join_to(&mut self, room: u32, blocks: &[Block], painted: &mut [bool], rng: &mut Rng) {
        for round in 1..=JOINING_ROUNDS {
            let mut strands = self.join(within(blocks, painted), rng);
            let line = strands.find(room);
            let mut is_on_loop = |room: u32| self.rooms.exits(room) > 0 && strands.find(room) != line;
            let mut is_at_gap = vec![false; painted.len()];
            for block in within(blocks, painted) {
                if block.into_iter().any(&mut is_on_loop) && !block.into_iter().all(&mut is_on_loop) {
                    block.into_iter().for_each(|room| is_at_gap[room as usize] = true);
                }
            }
            let mut near_gaps = blocks.to_vec();
            near_gaps.retain(|block| block.iter().any(|&room| is_at_gap[room as usize]));
            if near_gaps.is_empty() || round == JOINING_ROUNDS {
                return;
            }
            if round % ROUNDS_TO_WIDEN == 0 {
                let at_line =
                    near_gaps.iter().filter(|block| block.iter().any(|&room| strands.find(room) == line));
                at_line.flatten().for_each(|&room| painted[room as usize] = true);
            }
            // Tightly packed strands can jam, so some are drawn back before they spread again.
            let near_gaps = within(&near_gaps, painted);
            for &block in &near_gaps {
                if self.links(block).into_iter().filter(|&is_linked| is_linked).count() >= 3 && rng.flip() {
                    self.toggle(block);
                }
            }
            self.stir(&near_gaps, 16, rng);
        }
    }

    /// The rooms of a strand in order, from an end or from any room of a loop.
    pub(super) fn follow(&self, first: u32) -> Vec<u32> {
        let (mut strand, mut previous, mut room) = (vec![first], first, first);
        let onward = |room: u32, previous: u32| {
            let mut around = self.rooms.around(room).into_iter();
            around.find(|&next| next != previous && self.rooms.is_linked(room, next))
        };
        while let Some(next) = onward(room, previous).filter(|&next| next != first) {
            strand.push(next);
            (previous, room) = (room, next);
        }
        strand
    }
}
