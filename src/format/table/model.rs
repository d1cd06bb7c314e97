//! A table of symbols, as the readers of this folder give it.

use crate::format::route::OwnRoute;
use crate::grid::Pos;
use crate::level::{IdGrid, Kind, MapLayer};

/// The symbol of a cell that a file leaves out: an empty field, or what a short row lacks.
pub(crate) const MISSING: &str = "";

/// What the symbols of a format mean when nothing else is said.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(feature = "tmx"), allow(dead_code, reason = "only maps have numbered tiles"))]
pub(crate) enum Vocabulary {
    /// The usual characters and numbers, and what the table itself shows.
    #[default]
    Usual,
    MovingAi,
    /// The greys of a robot's map, from 0 to 255.
    Greys(Thresholds),
    /// The numbers of a map's tiles, of which 0 is none.
    Numbered,
    /// The same, in a layer whose every tile is a wall.
    Filled,
}

/// How the greys of a robot's map tell free ground from occupied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Thresholds {
    /// Whether white is occupied, and not black.
    pub negate: bool,
    pub free: f64,
    pub occupied: f64,
}

/// What the map saver of ROS writes.
impl Default for Thresholds {
    fn default() -> Self {
        Self { negate: false, free: 0.196, occupied: 0.65 }
    }
}

impl Thresholds {
    /// Whether a grey is wall or floor, or `None` for ground that the robot has not seen.
    pub(crate) fn kind(self, grey: &str) -> Option<Kind> {
        let light = grey.parse::<f64>().ok()? / 255.0;
        let occupancy = if self.negate { light } else { 1.0 - light };
        if occupancy > self.occupied {
            Some(Kind::Wall)
        } else {
            (occupancy < self.free).then_some(Kind::Floor)
        }
    }
}

/// One of the distinct things that a table's cells hold.
#[derive(Debug)]
pub(crate) struct Symbol<'a> {
    pub text: String,
    pub count: usize,
    /// Its first cell.
    pub first: Pos,
    /// The text from its first cell on, to point an error at.
    pub place: Option<&'a str>,
}

/// Rows of symbols that have no meaning yet.
#[derive(Debug, Default)]
pub(crate) struct Table<'a> {
    /// For each cell, an index into `symbols`.
    pub grid: IdGrid,
    pub width: usize,
    /// In the order in which they first appear.
    pub symbols: Vec<Symbol<'a>>,
    /// Whether each cell is one character, so that `17` in a list means two symbols.
    pub of_characters: bool,
    pub vocabulary: Vocabulary,
    /// The ends that stand apart from the cells.
    pub named_ends: Vec<NamedEnd>,
    pub route: OwnRoute,
    /// Whether the file says that steps may be diagonal.
    pub is_octile: bool,
    /// What an editor's map draws, and the width of its tiles in pixels.
    pub map: Option<(Vec<MapLayer>, u32)>,
}

/// An end that a header, a key or an object gives.
#[derive(Debug)]
pub(crate) struct NamedEnd {
    pub kind: Kind,
    /// `None` if it could not be understood.
    pub pos: Option<Pos>,
    /// What gave it, for a message.
    pub source: String,
    /// Whether it has a picture of its own, and so needs no marker.
    pub is_drawn: bool,
}

impl Table<'_> {
    pub(crate) fn height(&self) -> usize {
        self.grid.len() / self.width
    }

    pub(crate) fn id_at(&self, row: usize, col: usize) -> usize {
        self.grid.get(row * self.width + col)
    }

    pub(crate) fn find(&self, text: &str) -> Option<usize> {
        self.symbols.iter().position(|symbol| symbol.text == text)
    }

    pub(crate) fn count(&self, text: &str) -> usize {
        self.find(text).map_or(0, |id| self.symbols[id].count)
    }

    /// The place of the cell with this index.
    pub(crate) fn pos(&self, index: usize) -> Pos {
        Pos::new(index / self.width, index % self.width)
    }
}
