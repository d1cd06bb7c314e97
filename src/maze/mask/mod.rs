//! Outlines that a maze fills.

mod bitmap;
mod bridges;

use std::sync::Arc;

use bitmap::Bitmap;
use bridges::bridges;

use super::rooms::Rooms;
use super::tiling::{Tiling, Topology};
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::{Grid, Pos};

/// An outline for a maze to fill. See [`Recipe::mask`](crate::Recipe::mask).
///
/// Make one from a board with [`Mask::from_grid`], from a picture with [`Mask::from_sprite`], or
/// from a word with [`Mask::from_text`].
#[derive(Clone, Debug)]
pub struct Mask {
    bitmap: Arc<Bitmap>,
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
        let levels = grid.positions().map(|pos| if grid.is_wall(pos) { u8::MAX } else { 0 });
        Self {
            bitmap: Arc::new(Bitmap::new(grid.width(), levels.collect())),
            kind: MaskKind::Board,
            note: None,
        }
    }

    /// `levels` tells how much of each pixel is inside, row by row. From 128 up counts as inside.
    pub(crate) fn from_pixels(width: usize, levels: Vec<u8>) -> Self {
        Self { bitmap: Arc::new(Bitmap::new(width, levels)), kind: MaskKind::Picture, note: None }
    }

    pub(crate) fn from_letters(width: usize, levels: Vec<u8>, note: Option<Note>) -> Self {
        Self { bitmap: Arc::new(Bitmap::new(width, levels)), kind: MaskKind::Text, note }
    }

    /// Whether the route should run from left to right, so that it passes through every letter.
    pub(super) fn is_text(&self) -> bool {
        self.kind == MaskKind::Text
    }

    /// The mask with inside and outside swapped.
    #[must_use]
    pub fn inverted(&self) -> Self {
        Self { bitmap: Arc::new(self.bitmap.inverted()), ..self.clone() }
    }

    /// The columns and rows that the mask takes within `size`.
    fn size(&self, tiling: Tiling, size: Option<(usize, usize)>) -> (usize, usize) {
        let own = (self.bitmap.width, self.bitmap.height);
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
        let (width, height) = (self.bitmap.width, self.bitmap.height);
        samples
            .filter(|&(y, x)| {
                self.bitmap.is_inside(sample(y, topology.height, height), sample(x, topology.width, width))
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
                "check the mask, try `invert`, or raise `size`",
            ));
        }
        notes.extend(self.note.clone());
        let bridges = bridges(&topology, &inside, |_, _| true)?;
        bridges.iter().flat_map(|bridge| &bridge.rooms).for_each(|&room| inside[room as usize] = true);
        if !bridges.is_empty() {
            notes.push(NoteKind::Adjusted.note(
                format!("the mask falls into {} pieces, which are joined by bridges", bridges.len() + 1),
                "draw the pieces touching to choose where they join",
            ));
        }
        Ok(Rooms::within(topology, |room| inside[room as usize]))
    }
}
