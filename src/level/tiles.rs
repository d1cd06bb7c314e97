//! Which symbol each cell of a level holds, and what each symbol means and looks like.

use super::art::Art;
use super::emblem::Emblem;
use super::id_grid::IdGrid;
use super::map_layer::MapLayer;
use crate::grid::Pos;
use crate::picture::{Area, Color};

/// What a symbol is to someone who walks the maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    #[default]
    Floor,
    Wall,
    Start,
    Goal,
    /// Floor with the file's own route drawn on it.
    Route,
}

impl Kind {
    pub(crate) fn wall_if(wall: bool) -> Self {
        if wall { Self::Wall } else { Self::Floor }
    }

    /// Which of a format's spellings of floor, wall, start, goal and route is this one's.
    pub(crate) fn spell<T: Copy>(self, spellings: [T; 5]) -> T {
        spellings[self as usize]
    }
}

/// How a symbol is drawn, from the bottom up. One with none of these is plain wall or floor.
#[derive(Clone, Debug, Default)]
pub(crate) struct TileLook {
    pub color: Option<Color>,
    /// With it, neighbouring cells join into one rounded shape, edged in this colour.
    pub outline: Option<Color>,
    /// A texture that fills the cell.
    pub ground: Option<Art>,
    /// A thing that stands on the cell.
    pub sprite: Option<Art>,
    /// Whether its symbol is written in a corner, to tell it from others that share its look.
    pub badge: bool,
    /// How its symbol is drawn, if nothing else shows what it is.
    pub emblem: Option<Emblem>,
    /// Whether the user gave this very symbol its colour, which then wins over that of the walls.
    pub is_chosen: bool,
}

impl TileLook {
    pub(crate) fn has_ground(&self) -> bool {
        self.color.is_some() || self.outline.is_some() || self.ground.is_some()
    }

    pub(crate) fn is_plain(&self) -> bool {
        !self.has_ground() && self.sprite.is_none() && !self.badge && self.emblem.is_none()
    }
}

/// A symbol of a level, with its meaning and its look.
#[derive(Clone, Debug, Default)]
pub(crate) struct TileType {
    /// In its [`canonical`](super::canonical) spelling.
    pub symbol: String,
    pub kind: Kind,
    /// Whether nothing says what it is. Its kind is then floor.
    pub is_unknown: bool,
    /// The cells of the file that hold it.
    pub count: usize,
    /// What a legend calls it.
    pub name: Option<String>,
    /// The cost of entering it, if a legend gives one.
    pub cost: Option<f64>,
    pub look: TileLook,
}

/// The colours and the size that a level is drawn with, unless the params say otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Theme {
    pub background: Option<Color>,
    pub wall_color: Option<Color>,
    pub accent: Option<Color>,
    /// The side of a tile in its tileset, in pixels.
    pub cell: Option<u32>,
    /// Whether plain floor and plain walls take quiet colours, so that emblems stand out.
    pub is_calm: bool,
}

/// The symbols of a maze that was read from a table.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tiles {
    /// For each cell of the board, an index into `types`.
    pub grid: IdGrid,
    pub types: Vec<TileType>,
    /// The types that stand in for a wall that is added or opened, if the level has such.
    pub usual_wall: Option<usize>,
    pub usual_floor: Option<usize>,
    /// What an editor's map draws, from the bottom up.
    pub layers: Option<Vec<MapLayer>>,
    /// The cells on which those layers show an end.
    pub drawn_ends: Vec<Pos>,
    pub theme: Theme,
    /// The cells that a picture shows, if that is not all of them.
    pub view: Option<Area>,
    /// Whether it is a game's level, which has only the ends that it marks.
    pub is_game: bool,
    /// Whether each symbol is one character, so that a list of them needs no commas.
    pub of_characters: bool,
}

impl Tiles {
    /// Whether any cell is drawn otherwise than as plain wall or floor.
    pub(crate) fn has_looks(&self) -> bool {
        self.layers.is_some() || self.types.iter().any(|meaning| !meaning.look.is_plain())
    }
}
