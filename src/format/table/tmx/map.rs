//! From a Tiled map to a table of its walls, which carries the layers that draw it.

use std::path::Path;

use tiled::{LayerTile, Orientation};

use super::check::{MapCheck, TILES};
use super::cutter::Cutter;
use super::layers::{self, Bounds, FlatLayer};
use super::load::load;
use super::sheets::SheetCache;
use crate::error::{Error, Note, NoteKind, Result};
use crate::files::Files;
use crate::format::table::builder::{NamedEnd, Table, Vocabulary};
use crate::format::text::quote;
use crate::grid::{Grid, Pos};
use crate::limits;

/// Parts of the names that people give to a layer of walls.
const WALL_NAMES: [&str; 6] = ["wall", "colli", "solid", "obstacle", "block", "barrier"];

/// `wall_layer` names the layer whose tiles are walls. If the walls are `listed` by number, none is guessed.
pub(crate) fn read(
    text: &str,
    path: Option<&Path>,
    wall_layer: Option<&str>,
    listed: bool,
    (files, sheets): (&dyn Files, &SheetCache),
    notes: &mut Vec<Note>,
) -> Result<Table<'static>> {
    let path = path.ok_or_else(|| {
        Error::unsupported(
            "a Tiled map that is not read from a file cannot find its tilesets",
            "give the map's path",
        )
    })?;
    let (map, check) = load(files, text, path, &mut Vec::new())?;
    if map.orientation != Orientation::Orthogonal || map.tile_width.min(map.tile_height) == 0 {
        return Err(Error::unsupported(
            format!("this map is {}, with tiles of {}x{}", map.orientation, map.tile_width, map.tile_height),
            "use an orthogonal map",
        ));
    }
    if map.tile_width != map.tile_height {
        let message =
            format!("tiles of {}x{} pixels are stretched to square cells", map.tile_width, map.tile_height);
        notes.push(NoteKind::Adjusted.note(message, "use square tiles to keep their shape"));
    }
    if check.has_pictures {
        notes.push(
            NoteKind::Ignored.note("image layers and objects are not drawn", "paint them on a tile layer"),
        );
    }
    let layers = layers::flatten(&map);
    let bounds = layers::bounds(&map, &layers);
    let tiles = Grid::check_size(bounds.cols.len(), bounds.rows.len())? as u64 * layers.len().max(1) as u64;
    limits::at_most(tiles, TILES, "tiles in all layers", "use a smaller map, or fewer layers")?;

    let walls = match wall_layer {
        Some(name) => Some(named_layer(&layers, name)?),
        None if listed => None,
        None => guess_walls(&layers, &bounds, notes),
    };
    let mut table = numbers(&layers, walls, &bounds, &check)?;
    for (kind, name, (x, y)) in check.ends {
        let place = |at: f64, side: u32, first: i32| {
            usize::try_from((at / f64::from(side)).floor() as i32 as i64 - i64::from(first)).ok()
        };
        let (row, col) =
            (place(y, map.tile_height, bounds.rows.start), place(x, map.tile_width, bounds.cols.start));
        let pos = row.zip(col).map(Pos::from);
        table.named_ends.push(NamedEnd { kind, pos, source: format!("the object {}", quote(&name)) });
    }
    let mut cutter = Cutter::new(&map, files, sheets);
    let drawn = layers.iter().filter(|layer| layer.look.visible).map(|layer| cutter.layer(layer, &bounds));
    Ok(Table { map: Some((drawn.collect::<Result<_>>()?, map.tile_width)), ..table })
}

/// The first few names of layers, for a message.
fn names(layers: &[FlatLayer]) -> String {
    layers.iter().take(12).map(|layer| format!("{:?}", layer.name)).collect::<Vec<_>>().join(", ")
}

fn named_layer<'a>(layers: &'a [FlatLayer], name: &str) -> Result<&'a FlatLayer<'a>> {
    let exact = layers.iter().find(|layer| layer.name == name);
    exact.or_else(|| layers.iter().find(|layer| layer.name.eq_ignore_ascii_case(name))).ok_or_else(|| {
        let message = format!("no tile layer is named {name:?}; there are {}", names(layers));
        Error::invalid(message, "give `layer` one of those")
    })
}

/// The first layer whose name says that it holds walls, and that leaves some floor.
fn guess_walls<'a>(
    layers: &'a [FlatLayer],
    bounds: &Bounds,
    notes: &mut Vec<Note>,
) -> Option<&'a FlatLayer<'a>> {
    let found = layers.iter().find(|layer| {
        WALL_NAMES.iter().any(|part| layer.name.to_ascii_lowercase().contains(part))
            && bounds.cells().any(|at| layer.tile(at).is_none())
    });
    let message = match found {
        Some(layer) => format!("the tiles of the layer {:?} were read as walls", layer.name),
        None => format!("no layer was read as walls; the tile layers are {}", names(layers)),
    };
    notes.push(NoteKind::Guess.note(message, "name the layer of walls with `layer`"));
    found
}

/// The number of each cell's tile, or 0: from the layer of walls, or else the topmost that shows.
fn numbers(
    layers: &[FlatLayer],
    walls: Option<&FlatLayer>,
    bounds: &Bounds,
    check: &MapCheck,
) -> Result<Table<'static>> {
    let first = |tile: &LayerTile| check.first_tiles.get(tile.tileset_index()).copied().unwrap_or(1);
    let numbers = bounds.cells().map(|at| {
        let tile = match walls {
            Some(layer) => layer.tile(at),
            None => layers.iter().rev().filter(|layer| layer.look.visible).find_map(|layer| layer.tile(at)),
        };
        tile.map_or(0, |tile| first(&tile).saturating_add(tile.id()).into())
    });
    let vocabulary = if walls.is_some() { Vocabulary::Filled } else { Vocabulary::Floor };
    Ok(Table { vocabulary, ..Table::of_numbers(bounds.cols.len(), numbers, |number| number.to_string())? })
}
