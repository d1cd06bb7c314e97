//! The groups that show a level, and its entries in a key.

use std::sync::Arc;

use super::board::LevelBoard;
use super::colors::{calm, colored};
use super::defaults::end_tile;
use super::marks::{TypeMarks, outline_marks};
use crate::draw::params::DisplayParams;
use crate::draw::stage::Stage;
use crate::draw::style::Markers;
use crate::error::Result;
use crate::layout::KeyEntry;
use crate::level::{Kind, Tiles};
use crate::maze::Maze;
use crate::picture::{Group, Point};

/// The most kinds of cell that a key names.
const MOST_NAMED: usize = 24;
/// The share of its cell that an item shrinks to, in a corner, where the cell has a field to show.
const ITEM_ASIDE: f32 = 0.4;

/// A level's tiles, if they have looks of their own.
pub(in crate::draw) fn styled_tiles(maze: &Maze) -> Option<&Arc<Tiles>> {
    maze.tiles.as_ref().filter(|tiles| tiles.has_looks())
}

/// What a level adds to a picture.
#[derive(Default)]
pub(in crate::draw) struct LevelDrawing {
    /// Floors and fat walls. They go below all else.
    pub ground: Vec<Group>,
    /// Coins, boxes and the like. They go above a search and its route.
    pub items: Option<Group>,
    /// Whether `ground` holds the walls, so that the plain ones are not to be drawn.
    pub has_walls: bool,
}

impl LevelDrawing {
    /// `None` for a maze with no looks.
    pub(in crate::draw) fn new(stage: Stage) -> Result<Option<Self>> {
        let Stage { maze, params, placement, moving, .. } = stage;
        let (Some(tiles), Some(grid)) = (styled_tiles(maze), maze.grid()) else { return Ok(None) };
        let tiles = colored(tiles.clone(), params);
        let board = Arc::new(LevelBoard::new(stage, tiles.clone(), grid));
        let TypeMarks { grounds, mut items } = TypeMarks::new(&tiles, board.cell(), params)?;
        // A player that walks leaves its cell.
        let has_agent = moving && params.chosen_markers() != Markers::None;
        if has_agent && end_tile(&tiles, maze.start, Kind::Start).is_some() {
            items[tiles.grid.get(maze.start as usize)].clear();
        }
        if params.needs.explains && params.needs.badges {
            let cell = stage.geometry.metrics().look.cell;
            for mark in items.iter_mut().flatten() {
                *mark = mark.scaled(ITEM_ASIDE).moved(Point::new(cell, cell) * (1.0 - ITEM_ASIDE));
            }
        }

        let mut ground = Vec::new();
        for (index, layer) in tiles.layers.iter().flatten().enumerate() {
            ground.push(board.map_layer(index, layer, placement.area(), calm(params)[1])?);
        }
        // Colours that the user gave lie over a map's layers. A calm floor, which only fills their gaps, lies under them.
        if let Some(content) = board.lattice(grounds, true) {
            ground.insert(if tiles.theme.is_calm { 0 } else { ground.len() }, Group::new("tiles", content));
        }
        let items = board.lattice(items, false).map(|content| Group::new("items", content));
        Ok(Some(Self { ground, items, has_walls: board.has_walls }))
    }
}

/// A sample of each kind of cell that has a look and a name, in a square of this side.
pub(crate) fn level_key(maze: &Maze, params: &DisplayParams, side: f32) -> Result<Vec<KeyEntry>> {
    let Some(given) = styled_tiles(maze).filter(|_| maze.grid().is_some()) else { return Ok(Vec::new()) };
    let tiles = colored(given.clone(), params);
    let TypeMarks { grounds, items } = TypeMarks::new(&tiles, side, params)?;
    let entry = |id: usize| {
        let tile = &tiles.types[id];
        let usual_name = || tile.kind.spell([&*tile.symbol, "wall", "start", "goal", &tile.symbol]).into();
        let marks = [&grounds[id][..], &outline_marks(&tile.look, 0, side), &items[id]].concat();
        let centred = marks.iter().map(|mark| mark.moved(Point::new(side, side) * -0.5)).collect();
        (centred, tile.name.clone().unwrap_or_else(usual_name))
    };
    let named =
        given.types.iter().enumerate().filter(|(_, tile)| {
            !tile.look.is_plain() && (tile.name.is_some() || !tile.symbol.trim().is_empty())
        });
    Ok(named.take(MOST_NAMED).map(|(id, _)| entry(id)).collect())
}
