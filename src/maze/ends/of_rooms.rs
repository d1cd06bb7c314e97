//! Which rooms serve as ends, where that depends on the tiling or on the outline.

use kurbo::Vec2;

use crate::maze::Rooms;
use crate::maze::carver::RoomGraph;

impl Rooms {
    /// The start and the goal unless told: the first room and the last, or the rim's first and the hub.
    pub(crate) fn usual_ends(&self) -> (u32, u32) {
        if self.tiling().has_rings() {
            return (self.topology.row(self.height() - 1).start as u32, 0);
        }
        // The wider the outline, the more its doors are at its left and right.
        let aspect = self.width() as f64 / (self.height() as f64 * self.tiling().spec().row_pitch);
        if let Some(ends) = self.doors_towards(Vec2::new(0.5 * aspect * aspect, 1.0)) {
            return ends;
        }
        let mut inside = (0..self.topology.rooms() as u32).filter(|&room| self.contains(room));
        let first = inside.next().unwrap_or(0);
        (first, inside.next_back().unwrap_or(first))
    }

    /// On a smooth outline, the rooms with the first and the last door along a direction.
    fn doors_towards(&self, direction: Vec2) -> Option<(u32, u32)> {
        let [first, last] = [-direction, direction].map(|way| self.rim()?.door_towards(way));
        first.zip(last).filter(|(first, last)| first != last)
    }

    /// A start at the left and a goal at the right.
    pub(crate) fn ends_across(&self) -> (u32, u32) {
        let column = |&room: &u32| (self.topology.pos(room).col, room);
        let by_column = || self.rooms().min_by_key(column).zip(self.rooms().max_by_key(column));
        self.doors_towards(Vec2::new(1.0, 0.1)).or_else(by_column).unwrap_or_default()
    }

    /// The room that stands for a corner or the middle, given in halves of the height and the width.
    /// `None` where that is simply the nearest by row and column.
    pub(crate) fn room_towards(&self, down: usize, across: usize) -> Option<u32> {
        if self.tiling().has_rings() {
            return Some(self.topology.rings.room_towards(down, across));
        }
        let direction = Vec2::new(across as f64 - 1.0, down as f64 - 1.0);
        self.rim().filter(|_| direction != Vec2::ZERO)?.door_towards(direction)
    }
}
