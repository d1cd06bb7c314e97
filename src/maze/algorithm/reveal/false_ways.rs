//! The false ways around a route that paints a figure.
//!
//! Within the figure there is one corridor and hardly a dead end. The ground must look the same, so
//! its ways are long strands too. Their entrances break up the wall around the figure.

use super::strands::Strands;
use crate::maze::carver::RoomGraph;
use crate::maze::rng::Rng;
use crate::maze::square::SquareRooms;

/// Entrances lie more than so many steps apart. With fewer, the ground has too many dead ends; with
/// more, the wall around the figure runs on for long enough to be seen.
const ENTRANCE_SPACING: usize = 4;
/// How often each dead end moves on from where it was made.
const WANDERINGS: usize = 40;
const NONE: u32 = u32::MAX;

/// A maze as a tree: for each room that is joined so far, the next one towards the start.
pub(super) struct Tree<'a> {
    rooms: &'a SquareRooms,
    pub parent: Vec<u32>,
    on_route: Vec<bool>,
}

impl<'a> Tree<'a> {
    /// Joins every room to `route`, along the loops of `strands` where it can.
    pub(super) fn around(route: &[u32], strands: &'a Strands, rng: &mut Rng) -> Self {
        let rooms = &strands.rooms;
        let mut tree = Self { rooms, parent: vec![NONE; rooms.ids()], on_route: vec![false; rooms.ids()] };
        for (index, &room) in route.iter().enumerate() {
            tree.parent[room as usize] = route[index.saturating_sub(1)];
            tree.on_route[room as usize] = true;
        }
        let entrances = tree.open_outline(route, rng);
        let mut is_followed = vec![false; rooms.ids()];
        for &entrance in &entrances {
            if !is_followed[entrance as usize] {
                let strand = strands.follow(entrance);
                strand.iter().for_each(|&room| is_followed[room as usize] = true);
                tree.attach(&strand);
            }
        }
        tree.attach_the_rest(strands, rng);
        for room in rooms.rooms() {
            tree.wander(room, rng);
        }
        tree
    }

    fn is_free(&self, room: u32) -> bool {
        self.rooms.is_inside(room) && self.parent[room as usize] == NONE
    }

    fn is_ground(&self, room: u32) -> bool {
        self.rooms.is_inside(room) && !self.on_route[room as usize]
    }

    fn is_dead_end(&self, room: u32) -> bool {
        self.is_ground(room) && self.rooms.around(room).iter().all(|&next| self.parent[next as usize] != room)
    }

    /// Opens the wall around the route at intervals, and gives the rooms just beyond.
    fn open_outline(&mut self, route: &[u32], rng: &mut Rng) -> Vec<u32> {
        let beside = route.iter().flat_map(|&room| self.rooms.around(room).map(|next| (room, next)));
        let leads_on =
            |room: u32| self.rooms.around(room).into_iter().filter(|&next| self.is_free(next)).count() > 1;
        let mut walls: Vec<(u32, u32)> =
            beside.filter(|&(_, next)| self.is_free(next) && leads_on(next)).collect();
        rng.shuffle(&mut walls);

        let (mut entrances, mut is_near_entrance) = (Vec::new(), vec![false; self.rooms.ids()]);
        for (from, to) in walls {
            if is_near_entrance[to as usize] {
                continue;
            }
            self.parent[to as usize] = from;
            entrances.push(to);
            let mut near = vec![to];
            for _ in 0..ENTRANCE_SPACING {
                near.extend(near.clone().into_iter().flat_map(|room| self.rooms.around(room)));
                near.retain(|&room| self.is_ground(room));
                near.sort_unstable();
                near.dedup();
            }
            near.into_iter().for_each(|room| is_near_entrance[room as usize] = true);
        }
        entrances
    }

    /// Joins each free room of a strand to the one before it.
    fn attach(&mut self, strand: &[u32]) {
        for pair in strand.windows(2) {
            if self.is_free(pair[1]) {
                self.parent[pair[1] as usize] = pair[0];
            }
        }
    }

    /// Joins the loops that no entrance leads to, and the rooms that no strand passes.
    fn attach_the_rest(&mut self, strands: &Strands, rng: &mut Rng) {
        let mut joined: Vec<u32> = self.rooms.rooms().filter(|&room| !self.is_free(room)).collect();
        rng.shuffle(&mut joined);
        // Dead ends are sorted last, and so are taken first: going on from one adds no junction.
        joined.sort_by_cached_key(|&room| self.is_dead_end(room));
        while let Some(&from) = joined.last() {
            let Some(to) = self.rooms.pick_neighbour(from, rng, |next| self.is_free(next)) else {
                joined.pop();
                continue;
            };
            self.parent[to as usize] = from;
            let strand = strands.follow(to);
            self.attach(&strand);
            joined.extend(strand);
        }
    }

    /// Moves a dead end about: it breaks through to a neighbour, and the loop that this makes is cut
    /// beside that neighbour. Otherwise the dead ends would stand in a ring around the figure.
    fn wander(&mut self, mut end: u32, rng: &mut Rng) {
        for _ in 0..WANDERINGS {
            if !self.is_dead_end(end) {
                return;
            }
            let is_open_to = |next: u32| {
                self.is_ground(next)
                    && next != self.parent[end as usize]
                    && self.is_ground(self.parent[next as usize])
            };
            let Some(next) = self.rooms.pick_neighbour(end, rng, is_open_to) else { return };
            let mut way_back = vec![end];
            let mut room = self.parent[end as usize];
            while room != next && self.is_ground(room) {
                way_back.push(room);
                room = self.parent[room as usize];
            }
            if room == next {
                // The neighbour is on the way back, so the stretch after it is now entered from its other end.
                end = way_back.into_iter().fold(next, |parent, room| {
                    self.parent[room as usize] = parent;
                    room
                });
            } else {
                end = std::mem::replace(&mut self.parent[next as usize], end);
            }
        }
    }
}
