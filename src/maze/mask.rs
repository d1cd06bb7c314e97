//! Outlines that a maze fills.

use std::collections::VecDeque;
use std::sync::Arc;

use super::rooms::Rooms;
use super::sets::Sets;
use super::tiling::{Tiling, Topology};
use crate::error::{Error, Note, Result};
use crate::grid::{Grid, Pos};

/// An outline for a maze to fill. See [`Recipe::mask`](crate::Recipe::mask).
///
/// Make one from a board with [`Mask::from_grid`], from a picture with [`Mask::from_sprite`], or
/// from a word with [`Mask::from_text`].
#[derive(Clone, Debug)]
pub struct Mask {
    inside: Arc<Grid>,
    kind: MaskKind,
    /// For every maze that fills it.
    note: Option<Note>,
}

/// What a mask was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MaskKind {
    /// It is stretched, so that a cell can be a room. The others keep their proportions.
    Board,
    Picture,
    Text,
}

/// Rooms along the shorter side of a picture when no size is given: enough for a letter's strokes
/// to hold a few corridors.
const DEFAULT_ROOMS: f64 = 24.0;

impl Mask {
    /// A mask whose filled cells are inside. With no size given, each cell is a room.
    pub fn from_grid<T>(grid: &Grid<T>) -> Self {
        Self { inside: Arc::new(grid.walls()), kind: MaskKind::Board, note: None }
    }

    pub(crate) fn from_pixels(inside: Grid) -> Self {
        Self { inside: Arc::new(inside), kind: MaskKind::Picture, note: None }
    }

    pub(crate) fn from_letters(inside: Grid, note: Option<Note>) -> Self {
        Self { inside: Arc::new(inside), kind: MaskKind::Text, note }
    }

    /// Whether the route should run from left to right, so that it passes through every letter.
    pub(super) fn is_text(&self) -> bool {
        self.kind == MaskKind::Text
    }

    /// The mask with inside and outside swapped.
    #[must_use]
    pub fn inverted(&self) -> Self {
        Self { inside: Arc::new(self.inside.not(())), ..self.clone() }
    }

    /// The columns and rows that the mask takes within `size`.
    fn size(&self, tiling: Tiling, size: Option<(usize, usize)>) -> (usize, usize) {
        let own = (self.inside.width(), self.inside.height());
        if self.kind == MaskKind::Board {
            return size.unwrap_or(own);
        }
        let (cols, rows) = (own.0 as f64, own.1 as f64 / tiling.spec().row_pitch);
        let scale = match size {
            Some((width, height)) => (width as f64 / cols).min(height as f64 / rows),
            None => DEFAULT_ROOMS / cols.min(rows),
        };
        let rooms = |length: f64| ((length * scale).round() as usize).max(usize::from(scale > 0.0));
        (rooms(cols), rooms(rows))
    }

    /// Whether most of the mask under a room is inside, from 3x3 samples.
    fn covers(&self, topology: &Topology, pos: Pos) -> bool {
        // Where rows are shifted, a picture lies midway between them.
        let shift = match topology.tiling.pattern() {
            Some(pattern) if self.kind != MaskKind::Board => {
                let [even, odd] = pattern.rooms.each_ref().map(|room| room.centre().0);
                pattern.room(pos).centre().0 - (even + odd) / 2.0
            }
            _ => 0.0,
        };
        let sample = |place: f64, rooms: usize, cells: usize| {
            ((place / rooms as f64 * cells as f64) as usize).min(cells - 1)
        };
        let offsets = [1.0 / 6.0, 0.5, 5.0 / 6.0];
        let samples = offsets
            .iter()
            .flat_map(|dy| offsets.map(|dx| (pos.row as f64 + dy, pos.col as f64 + dx + shift)));
        let (width, height) = (self.inside.width(), self.inside.height());
        samples
            .filter(|&(y, x)| {
                self.inside.is_wall((sample(y, topology.height, height), sample(x, topology.width, width)))
            })
            .count()
            > 4
    }

    /// The rooms under the mask, bridged into one piece.
    pub(super) fn rooms(
        &self,
        tiling: Tiling,
        size: Option<(usize, usize)>,
        notes: &mut Vec<Note>,
    ) -> Result<Rooms> {
        if tiling.has_rings() {
            return Err(Error::unsupported(
                format!("a {tiling} maze takes no mask"),
                "set `tiling` to square, hex or triangle",
            ));
        }
        let (width, height) = self.size(tiling, size);
        let topology = Topology::new(tiling, width, height)?;
        let mut inside: Vec<bool> =
            (0..topology.rooms() as u32).map(|room| self.covers(&topology, topology.pos(room))).collect();
        if !inside.contains(&true) {
            return Err(Error::invalid(
                format!("the mask is empty at {width}x{height} rooms"),
                "dark is inside: check the mask, or try `invert` or a larger `size`",
            ));
        }
        notes.extend(self.note.clone());
        let bridges = bridge(&topology, &mut inside);
        if bridges > 0 {
            notes.push(Note::new(
                format!("the mask falls into {} pieces, which are joined by bridges", bridges + 1),
                "draw the pieces touching to choose where they join",
            ));
        }
        Ok(Rooms::within(topology, |room| inside[room as usize]))
    }
}

/// Adds the shortest runs of rooms that make one piece, and counts them.
fn bridge(topology: &Topology, inside: &mut [bool]) -> usize {
    // All pieces grow outwards at once. Each room remembers its way back to the nearest.
    #[derive(Clone, Copy)]
    struct Trail {
        shore: u32,
        back: u32,
        length: u32,
    }
    let all = 0..inside.len() as u32;
    let mut queue: VecDeque<u32> = all.clone().filter(|&room| inside[room as usize]).collect();
    let mut trails: Vec<Option<Trail>> = all
        .map(|room| inside[room as usize].then_some(Trail { shore: room, back: room, length: 0 }))
        .collect();
    let mut pieces = Sets::new(inside.len());
    let mut meetings = Vec::new();
    while let Some(room) = queue.pop_front() {
        let Some(here) = trails[room as usize] else { continue };
        for next in topology.neighbours(room) {
            match trails[next as usize] {
                None => {
                    trails[next as usize] = Some(Trail { back: room, length: here.length + 1, ..here });
                    queue.push_back(next);
                }
                Some(there) if here.length + there.length == 0 => drop(pieces.join(room, next)),
                Some(there) => {
                    meetings.push((here.length + there.length, [room, next], [here.shore, there.shore]))
                }
            }
        }
    }
    meetings.sort_unstable();
    meetings.retain(|&(_, _, [a, b])| pieces.join(a, b));
    for mut room in meetings.iter().flat_map(|&(_, ends, _)| ends) {
        while !std::mem::replace(&mut inside[room as usize], true) {
            room = trails[room as usize].map_or(room, |trail| trail.back);
        }
    }
    meetings.len()
}
