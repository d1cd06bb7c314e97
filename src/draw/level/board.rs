//! Where the cells of a level lie, and the lattices that put marks on them.

use std::sync::Arc;

use super::images::ImagePainter;
use super::marks::outline_marks;
use crate::draw::cells::{Interior, shown_cells};
use crate::draw::downsampled::cell_under;
use crate::draw::params::AnySkin;
use crate::draw::stage::Stage;
use crate::draw::style::Walls;
use crate::error::Result;
use crate::grid::{Directions, Grid, Pos};
use crate::level::{Kind, MapLayer, Spread, TileType, Tiles};
use crate::maze::{Border, BorderedGrid};
use crate::picture::{Area, CellGrid, Color, Content, Group, Key, Lattice, Mark};

/// The ways in which eight neighbours can be joined to a cell or not.
const JOINS: Key = 256;

/// A level's cells inside their border, and where they lie.
pub(super) struct LevelBoard {
    tiles: Arc<Tiles>,
    bordered: BorderedGrid,
    interior: Interior,
    /// Whether it draws the walls too.
    pub has_walls: bool,
    mesh: CellGrid,
    /// The columns and the rows of the mesh.
    shown: (usize, usize),
    /// The cells that the mesh samples, if it has pixels for cells.
    sampled: Option<Area>,
}

impl LevelBoard {
    pub(super) fn new(stage: Stage, tiles: Arc<Tiles>, grid: &Grid) -> Self {
        let Stage { maze, params, placement, geometry, .. } = stage;
        let bordered = BorderedGrid::new(maze, grid, params.border.unwrap_or(Border::None));
        let (inset, area) = (bordered.inset as i32, placement.area());
        // With more cells than pixels, each pixel shows the cell under its middle.
        let sampled = placement.cell.is_none().then(|| shown_cells(maze, &bordered));
        let (first, shown) = match sampled {
            Some(_) => (Area { width: 1, height: 1, ..area }, (area.width as usize, area.height as usize)),
            None => {
                let first = CellGrid(Area::around(geometry.own_rect(0))).cell(-inset, -inset);
                (first, (bordered.grid.width(), bordered.grid.height()))
            }
        };
        let is_fat = geometry.metrics().look.walls == Walls::Fat || sampled.is_some();
        let has_walls = is_fat && !matches!(params.skin, Some(AnySkin::Custom(_)));
        let interior = Interior::new(maze, &bordered);
        Self { tiles, bordered, interior, has_walls, mesh: CellGrid(first), shown, sampled }
    }

    /// The side of a cell of the mesh, in pixels.
    pub(super) fn cell(&self) -> f32 {
        self.mesh.0.width as f32
    }

    /// The cell of the bordered board that a cell of the mesh shows.
    fn sample(&self, row: usize, col: usize) -> Pos {
        self.sampled.map_or(Pos::new(row, col), |cells| cell_under(Pos::new(row, col), self.shown, cells))
    }

    /// The type to draw in a cell. One past the last is a plain wall. A wall that was added or
    /// opened since the level was read looks like the usual wall or floor.
    fn type_at(&self, pos: Pos) -> Option<usize> {
        let tiles = &self.tiles;
        let is_wall = self.has_walls && self.bordered.grid.is_wall(pos);
        match self.interior.node(pos).map(|node| tiles.grid.get(node as usize)) {
            Some(id) if (tiles.types[id].kind == Kind::Wall) == is_wall => Some(id),
            _ if is_wall => tiles.usual_wall.or(Some(tiles.types.len())),
            _ => tiles.usual_floor,
        }
    }

    /// The lattice that gives each type its marks, and its outline if it is `outlined`.
    pub(super) fn lattice(self: &Arc<Self>, marks: Vec<Vec<Mark>>, outlined: bool) -> Option<Content> {
        let outline = |tile: &TileType| tile.look.outline.filter(|_| outlined);
        let outlines: Arc<[Option<Color>]> = self.tiles.types.iter().map(outline).chain([None]).collect();
        let is_drawn =
            |(marks, outline): (&Vec<Mark>, &Option<Color>)| !marks.is_empty() || outline.is_some();
        let is_drawn: Vec<bool> = marks.iter().zip(&*outlines).map(is_drawn).collect();
        let joins = if outlines.iter().any(Option::is_some) { JOINS } else { 1 };
        if !is_drawn.contains(&true) {
            return None;
        }
        let (board, tiles, cell) = (self.clone(), self.tiles.clone(), self.cell());
        let key_at = move |pos: Pos| {
            let id = board.type_at(pos).filter(|&id| is_drawn[id])?;
            let is_joined = |&step: &(isize, isize)| {
                let next = pos.step(step);
                board.bordered.grid.index(next).is_some()
                    && board.type_at(next).is_some_and(|other| outlines[other] == outlines[id])
            };
            let around = || {
                Directions::Eight.steps().iter().rfold(0, |bits, step| 2 * bits + Key::from(is_joined(step)))
            };
            Some(1 + id as Key * joins + outlines[id].map_or(0, |_| around()))
        };
        let kinds = if joins == 1 { 1 + marks.len() as Key } else { Key::MAX };
        let stamp = move |key: Key| {
            let (id, around) = (((key - 1) / joins) as usize, (key - 1) % joins);
            let look = tiles.types.get(id).map(|tile| &tile.look).filter(|_| outlined);
            [look.map_or(Vec::new(), |look| outline_marks(look, around, cell)), marks[id].clone()].concat()
        };
        Some(self.on_mesh(self.mesh, 0.0, kinds, move |pos| key_at(pos).unwrap_or(0), stamp))
    }

    /// One layer of an editor's map, which fills `area`. `wall` is the colour of walls that have no picture.
    pub(super) fn map_layer(
        self: &Arc<Self>,
        index: usize,
        layer: &MapLayer,
        area: Area,
        wall: Color,
    ) -> Result<Group> {
        let cell = self.cell();
        // The pixels of a cell, which need not be whole where the mesh samples the board.
        let pitch = cell * self.shown.0 as f32 / self.bordered.grid.width() as f32;
        let pixels = |cells: f32| (cells * pitch).round().clamp(-1e6, 1e6) as i32;
        let content = match &layer.spread {
            Spread::Free(images) => {
                let inset = self.bordered.inset as f32;
                let first = self.mesh.0.moved(pixels(layer.offset.x + inset), pixels(layer.offset.y + inset));
                ImagePainter::new(&self.tiles, pitch, wall).free(images, (first.x, first.y), area)?
            }
            Spread::Grid { images, .. } => {
                let painter = ImagePainter::new(&self.tiles, cell, wall);
                let (mut marks, mut spill) = (Vec::new(), 0.0_f32);
                for placed in images {
                    let rect = painter.pixels(placed.rect);
                    spill = spill.max(-rect.min.x.min(rect.min.y)).max(rect.max.x.max(rect.max.y) - cell);
                    marks.push(painter.marks(&placed.image, rect)?);
                }
                // A layer that is moved by whole cells stays on the mesh of the others.
                let mesh = CellGrid(self.mesh.0.moved(pixels(layer.offset.x), pixels(layer.offset.y)));
                let board = self.clone();
                let key_at = move |pos| {
                    let spread = board.tiles.layers.as_ref().map(|layers| &layers[index].spread);
                    match (spread, board.interior.node(pos)) {
                        (Some(Spread::Grid { grid, .. }), Some(node)) => grid.get(node as usize) as Key,
                        _ => 0,
                    }
                };
                let kinds = 1 + marks.len() as Key;
                self.on_mesh(mesh, spill, kinds, key_at, move |key| marks[key as usize - 1].clone())
            }
        };
        Ok(Group { opacity: layer.opacity, clip: Some(area), ..Group::new("layer", content) })
    }

    fn on_mesh(
        self: &Arc<Self>,
        mesh: CellGrid,
        spill: f32,
        kinds: Key,
        key_at: impl Fn(Pos) -> Key + Send + Sync + 'static,
        stamp: impl Fn(Key) -> Vec<Mark> + Send + Sync + 'static,
    ) -> Content {
        let (board, (cols, rows)) = (self.clone(), self.shown);
        let keys = move |row: usize, first: usize, keys: &mut [Key]| {
            (first..).zip(keys).for_each(|(col, slot)| *slot = key_at(board.sample(row, col)));
        };
        let (keys, stamp) = (Arc::new(keys), Arc::new(stamp));
        Content::Lattice(Lattice { mesh, rows, cols, spill, kinds, keys, stamp })
    }
}
