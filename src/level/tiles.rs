//! The tiles of a level: which symbol each cell holds, and what each symbol means.

use super::id_grid::IdGrid;

/// What a tile is to someone who walks the maze.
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

/// A symbol of a level, and its meaning.
#[derive(Clone, Debug, Default)]
pub(crate) struct TileType {
    /// In its [`canonical`](super::canonical) spelling.
    pub symbol: String,
    pub kind: Kind,
    /// What a legend calls it.
    pub name: Option<String>,
    /// The cost of entering it, if a legend gives one.
    pub cost: Option<f64>,
}

/// The symbols of a maze that was read from a table.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tiles {
    /// For each cell of the board, an index into `types`.
    pub grid: IdGrid,
    pub types: Vec<TileType>,
}
