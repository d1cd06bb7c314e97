//! What every editor's map comes to: layers of placed images, grids of numbers, and named places.

use rustc_hash::FxHashMap;

use crate::error::{Error, Note, NoteKind, Result};
use crate::format::reader::Reader;
use crate::format::table::{NamedEnd, Table, Vocabulary};
use crate::format::text::quote;
use crate::grid::{Grid, Pos};
use crate::level::{IdGrid, Kind, MapImage, MapLayer, Placed, Spread};
use crate::limits;
use crate::picture::{Point, Rect};

/// Cells in all the layers of a map.
const TILES: u64 = 1 << 24;
/// No size or place in a map comes near this many pixels, and an `f32` holds each exactly.
const LARGEST: f32 = (1 << 24) as f32;
/// Parts of the names that people give to a layer of walls.
const WALL_NAMES: [&str; 6] = ["wall", "colli", "solid", "obstacle", "block", "barrier"];

/// One map, or one level of a project.
pub(super) struct Map {
    /// Its columns and rows.
    pub size: (usize, usize),
    /// The width and the height of a cell in pixels.
    pub cell: Point,
    /// What is drawn, from the bottom up.
    pub pictures: Vec<MapLayer>,
    /// The layers that have a number for each cell, from the bottom up.
    pub grids: Vec<NumberLayer>,
    ends: Vec<NamedEnd>,
}

/// A layer of tile numbers, or of an editor's own values. 0 is an empty cell.
pub(super) struct NumberLayer {
    pub name: String,
    pub is_visible: bool,
    pub numbers: IdGrid,
}

impl Map {
    /// An empty map, if so many `layers` of cells would be within the limit.
    pub(super) fn new(size: (usize, usize), cell: Point, layers: usize) -> Result<Self> {
        if !(1.0..=65_536.0).contains(&cell.x) || !(1.0..=65_536.0).contains(&cell.y) {
            let message = format!("tiles cannot be {}x{} pixels", cell.x, cell.y);
            return Err(Error::parse(message, "correct their size"));
        }
        check_tiles(Grid::check_size(size.0, size.1)? as u64 * layers.max(1) as u64)?;
        Ok(Self { size, cell, pictures: Vec::new(), grids: Vec::new(), ends: Vec::new() })
    }

    pub(super) fn in_cells(&self, pixels: Point) -> Point {
        let within = |pixels: f32| if pixels.is_nan() { 0.0 } else { pixels.clamp(-LARGEST, LARGEST) };
        Point::new(within(pixels.x) / self.cell.x, within(pixels.y) / self.cell.y)
    }

    /// An image that is stretched to a rectangle of pixels.
    pub(super) fn place(&self, image: MapImage, pixels: Rect) -> Placed {
        Placed { image, rect: Rect { min: self.in_cells(pixels.min), max: self.in_cells(pixels.max) } }
    }

    /// Adds a layer of images that lie anywhere, unless there are none.
    pub(super) fn add_images(&mut self, images: Vec<Placed>, opacity: f32) {
        if !images.is_empty() {
            self.pictures.push(MapLayer { spread: Spread::Free(images), offset: Point::default(), opacity });
        }
    }

    /// Takes an object for the start or a goal, if one of its names says so, and tells whether it did.
    /// `middle` is in pixels.
    pub(super) fn add_end<'n>(
        &mut self,
        names: impl IntoIterator<Item = &'n str>,
        middle: Point,
        is_drawn: bool,
    ) -> bool {
        let Some((kind, name)) = names.into_iter().find_map(|name| Some((end_named(name)?, name))) else {
            return false;
        };
        if kind == Kind::Start && self.ends.iter().any(|end| end.kind == kind) {
            return false;
        }
        let Point { x, y } = self.in_cells(middle);
        let pos = (x >= 0.0 && y >= 0.0).then(|| Pos::new(y as usize, x as usize));
        self.ends.push(NamedEnd { kind, pos, is_drawn, source: format!("the object {}", quote(name)) });
        true
    }

    /// The table of the layer of walls, or else of the topmost tiles that show.
    pub(super) fn into_table(self, reader: &Reader, notes: &mut Vec<Note>) -> Result<Table<'static>> {
        if self.cell.x != self.cell.y {
            let message =
                format!("tiles of {}x{} pixels are stretched to square cells", self.cell.x, self.cell.y);
            notes.push(NoteKind::Adjusted.note(message, "use square tiles to keep their shape"));
        }
        let walls = match &reader.layer {
            Some(name) => Some(self.named_layer(name)?),
            None if reader.walls.is_some() => None,
            None => self.guess_walls(notes),
        };
        let shown: Vec<&NumberLayer> = match walls {
            Some(layer) => vec![layer],
            None => self.grids.iter().rev().filter(|layer| layer.is_visible).collect(),
        };
        let topmost =
            |index| shown.iter().map(|layer| layer.numbers.get(index) as u64).find(|&number| number != 0);
        let numbers = (0..self.size.0 * self.size.1).map(|index| topmost(index).unwrap_or(0));
        let table = Table::of_numbers(self.size.0, numbers, |number| number.to_string())?;
        Ok(Table {
            vocabulary: if walls.is_some() { Vocabulary::Filled } else { Vocabulary::Numbered },
            named_ends: self.ends,
            map: Some((self.pictures, self.cell.x as u32)),
            ..table
        })
    }

    fn layer_names(&self) -> String {
        listed(self.grids.iter().map(|layer| layer.name.as_str()))
    }

    fn named_layer(&self, name: &str) -> Result<&NumberLayer> {
        let exact = self.grids.iter().find(|layer| layer.name == name);
        let found = exact.or_else(|| self.grids.iter().find(|layer| layer.name.eq_ignore_ascii_case(name)));
        found.ok_or_else(|| {
            let message = format!("no tile layer is named {name:?}; there are {}", self.layer_names());
            Error::invalid(message, "give `layer` one of those")
        })
    }

    /// The first layer whose name says that it holds walls, and that leaves some floor.
    fn guess_walls(&self, notes: &mut Vec<Note>) -> Option<&NumberLayer> {
        let found = self.grids.iter().find(|layer| {
            let name = layer.name.to_ascii_lowercase();
            WALL_NAMES.iter().any(|part| name.contains(part))
                && layer.numbers.iter().any(|number| number == 0)
        });
        let message = match found {
            Some(layer) => format!("the tiles of the layer {:?} were read as walls", layer.name),
            None => format!("no layer was read as walls; the tile layers are {}", self.layer_names()),
        };
        notes.push(NoteKind::Guess.note(message, "name the layer of walls with `layer`"));
        found
    }
}

pub(super) fn check_tiles(in_all_layers: u64) -> Result<()> {
    limits::at_most(in_all_layers, TILES, "tiles in all layers", "use a smaller map, or fewer layers")
}

/// The parts of a [`Spread::Grid`], for cells whose number is 0 if they are empty. `image` is called
/// once for each other number, of which there may be `most`.
pub(super) fn image_grid(
    numbers: impl Iterator<Item = u32>,
    most: usize,
    things: &str,
    mut image: impl FnMut(u32) -> Result<Placed>,
) -> Result<(IdGrid, Vec<Placed>)> {
    let (mut grid, mut images, mut ids) = (IdGrid::default(), Vec::new(), FxHashMap::default());
    for number in numbers {
        let id = if number == 0 { 0 } else { *ids.entry(number).or_insert(images.len() + 1) };
        if id > images.len() {
            limits::at_most(id as u64, most as u64, things, "use fewer")?;
            images.push(image(number)?);
        }
        grid.push(id)?;
    }
    Ok((grid, images))
}

/// The end that an object's name or class stands for, such as `Player_Start` or `exit`.
fn end_named(name: &str) -> Option<Kind> {
    let letters: String = name.chars().take(32).filter(char::is_ascii_alphabetic).collect();
    match letters.to_ascii_lowercase().as_str() {
        "start" | "player" | "spawn" | "playerstart" | "playerspawn" | "spawnpoint" | "startpoint"
        | "hero" => Some(Kind::Start),
        "goal" | "exit" | "end" | "finish" => Some(Kind::Goal),
        _ => None,
    }
}

/// The first few of some names, for a message.
fn listed<'n>(names: impl Iterator<Item = &'n str>) -> String {
    let names: Vec<String> = names.take(12).map(|name| format!("{name:?}")).collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

/// Whether the user has asked not to draw a layer.
pub(super) fn is_hidden(hidden: &[String], name: &str) -> bool {
    hidden.iter().any(|listed| listed.eq_ignore_ascii_case(name))
}

/// A warning for each name to hide that no layer has. Another map of the same run may have it.
pub(super) fn unused_names(hidden: &[String], layers: &[&str]) -> Vec<Note> {
    let unused = hidden.iter().filter(|name| !layers.iter().any(|layer| layer.eq_ignore_ascii_case(name)));
    let warning = |name: &String| {
        let message = format!("no layer is named {name:?}; there are {}", listed(layers.iter().copied()));
        NoteKind::Ignored.warning(message, "give `hide_layer` one of those")
    };
    unused.map(warning).collect()
}
