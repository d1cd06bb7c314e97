//! Rooms as a maze file holds them, and the checks that they pass when they are read back.

use std::sync::Arc;

use kurbo::{Line, Rect};

use super::{OUTSIDE, Rooms};
use crate::error::{Error, Result};
use crate::maze::carver::RoomGraph;
use crate::maze::rim::{self, Cut, Rim, StoredOutline, plane};
use crate::maze::tiling::{Tiling, Topology, side};

fn refuse<T>(why: impl Into<String>) -> Result<T> {
    Err(Error::parse(why, "undo the edit, or write the file again"))
}

impl Rooms {
    /// Each row or ring as a maze file holds it. A room has a bit for each open side, and 64 more if
    /// it is a crossing; one outside the mask is `None`.
    pub(crate) fn sides(&self) -> impl Iterator<Item = Vec<Option<u8>>> {
        let stored = |&flags: &u8| (flags & OUTSIDE == 0).then_some(flags);
        (0..self.height()).map(move |row| self.flags[self.topology.row(row)].iter().map(stored).collect())
    }

    /// The rooms whose [`sides`](Self::sides) are `rows`, if those agree with each other.
    pub(crate) fn from_sides(tiling: Tiling, rows: &[Vec<Option<u8>>], woven: bool) -> Result<Self> {
        let topology = Topology::new(tiling, rows.first().map_or(0, Vec::len), rows.len())?;
        if woven && !tiling.is_square() {
            return refuse(format!("a {tiling} maze cannot be woven"));
        }
        if let Some(row) = (0..rows.len()).find(|&row| rows[row].len() != topology.row(row).len()) {
            let (found, wanted) = (rows[row].len(), topology.row(row).len());
            return refuse(format!("row {row} has {found} rooms, and should have {wanted}"));
        }
        if let Some(flags) = rows.iter().flatten().flatten().find(|&flags| flags & OUTSIDE != 0) {
            return refuse(format!("{flags} is not a set of sides"));
        }
        let flags = rows.iter().flatten().map(|flags| flags.unwrap_or(OUTSIDE)).chain([OUTSIDE]).collect();
        let rooms = Self { topology, flags, woven, rim: None, face: Arc::default() };
        if rooms.rooms().next().is_none() {
            return refuse("the maze has no rooms");
        }
        rooms.checked()
    }

    /// These rooms, unless one has a [`fault`](Self::fault).
    fn checked(self) -> Result<Self> {
        let fault = self.rooms().find_map(|room| self.fault(room));
        fault.map_or(Ok(self), refuse)
    }

    /// What is wrong with a room's open sides, if anything.
    fn fault(&self, room: u32) -> Option<String> {
        let (pos, around) = (self.topology.pos(room), self.around(room));
        let opens = |room: u32| if self.is_crossing(room) { 0b1111 } else { self.links(room) };
        if self.is_crossing(room) {
            let is_straight = self.woven && matches!(self.links(room), 0b0011 | 0b1100);
            if !is_straight || !around[..4].iter().all(|&next| self.is_inside(next)) {
                return Some(format!(
                    "the crossing {pos} is not a straight passage among four rooms of a weave"
                ));
            }
        }
        (0..side::MOST).filter(|side| opens(room) >> side & 1 == 1).find_map(|side| {
            let next = around[side];
            if !self.contains(next) {
                return Some(format!("the room {pos} is open on side {side}, which leads to no room"));
            }
            let is_mutual =
                self.topology.side_towards(next, room).is_some_and(|back| opens(next) >> back & 1 == 1);
            (!is_mutual)
                .then(|| format!("the room {pos} is open to {}, but not that to it", self.topology.pos(next)))
        })
    }

    /// The smooth outline as a maze file holds it.
    pub(crate) fn outline(&self) -> Option<&[Vec<[i32; 2]>]> {
        self.rim().map(|rim| &rim.outline[..])
    }

    /// The polygons that are filled to show a face, in the units of the [`outline`](Self::outline).
    pub(crate) fn face(&self) -> &[Vec<[i32; 2]>] {
        &self.face
    }

    /// These rooms with a [`face`](Self::face), if it lies within their outline's bounds.
    pub(crate) fn with_face(self, face: StoredOutline) -> Result<Self> {
        if face.is_empty() {
            return Ok(self);
        }
        rim::check_size(&self.topology, face.iter().map(Vec::len).sum())?;
        let bounds = |polygons| plane::bounds(&rim::contours(polygons));
        if !self.outline().is_some_and(|outline| bounds(outline).contains_rect(bounds(&face))) {
            return refuse("the face reaches beyond the outline");
        }
        Ok(Self { face: Arc::new(face), ..self })
    }

    /// These rooms within a stored [`outline`](Self::outline), if it fits them.
    pub(crate) fn with_outline(self, outline: StoredOutline) -> Result<Self> {
        let tiling = self.tiling();
        let Some(pattern) = tiling.pattern() else {
            return refuse(format!("a {tiling} maze has no outline"));
        };
        rim::check_size(&self.topology, outline.iter().map(Vec::len).sum())?;
        let contours = rim::contours(&outline);
        let space = Rect::new(0.0, 0.0, self.width() as f64, self.height() as f64 * tiling.spec().row_pitch);
        let length: f64 = contours.iter().flat_map(|contour| plane::edges(contour)).map(Line::length).sum();
        if !space.inflate(0.01, 0.01).contains_rect(plane::bounds(&contours))
            || length > 4.0 * space.area() + 8.0
        {
            return refuse("the outline reaches beyond the rooms, or is too long for them");
        }
        let cut = Cut::new(&self.topology, pattern, &contours);
        let can_link = |a, b| self.is_linked(a, b) || cut.is_passable(a, b);
        let rim = Rim::new(outline, &cut, |room| self.contains(room), can_link);
        let rooms = self.clone().with_rim(Some(rim));
        if let Some(room) = rooms.rooms().find(|&room| !cut.covers(room)) {
            return refuse(format!("the room {} lies outside the outline", rooms.topology.pos(room)));
        }
        rooms.checked()
    }
}
