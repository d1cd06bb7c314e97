//! The tiles of a game level, as lattices in which each distinct tile is drawn once.

use std::borrow::Cow;
use std::sync::Arc;

use super::downsampled::cell_under;
use super::geometry::Geometry;
use super::length::Length;
use super::map_images::ImagePainter;
use super::params::{AnySkin, CanvasSize, DisplayParams};
use super::placement::Placement;
use super::style::{Markers, Style, Walls};
use super::tile_colors::{calm, colored};
use super::value::Value;
use crate::error::Result;
use crate::grid::{Directions, Pos};
use crate::level::{
    Emblem, Kind, MapLayer, Spread, Theme, TileLook, TileType, Tiles, automatic_color, emblem_color,
};
use crate::maze::{Border, BorderedGrid, Maze};
use crate::picture::{Area, CellGrid, Color, Content, Group, Key, Lattice, Mark, Point, Rect};
use crate::text::{Align, Face, Fonts, Line, TextStyle};

/// A map is drawn at its tiles' own size, unless a side would then have more pixels than this.
const NATURAL_SIDE: usize = 10_000;
/// The pixels that the player's sprite is made for when it walks.
const AGENT_SIDE: f32 = 256.0;

/// The params with what a level's look chooses, wherever the user has not.
pub(super) fn with_defaults<'a>(
    maze: &Maze,
    params: &'a DisplayParams,
    moving: bool,
) -> Result<Cow<'a, DisplayParams>> {
    let Some(tiles) =
        maze.tiles.as_ref().filter(|tiles| tiles.has_looks() || tiles.theme != Theme::default())
    else {
        return Ok(Cow::Borrowed(params));
    };
    let (mut params, theme) = (params.clone(), tiles.theme);
    params.background = params.background.or(theme.background);
    params.wall_color = params.wall_color.or(theme.wall_color);
    params.accent = params.accent.or(theme.accent);
    params.border = params.border.or(Some(Border::None));
    if !tiles.has_looks() {
        return Ok(Cow::Owned(params));
    }
    if !matches!(params.skin, Some(AnySkin::Line(_))) {
        params.walls = params.walls.or(Some(Walls::Fat));
    }
    params.grid_lines = params.grid_lines.or(Some(Length::px(0.0)));
    // With no style asked for, a map comes out as its editor would export it.
    let is_to_scale = matches!(params.size, Some(CanvasSize::Paper(_))) || params.width.is_some();
    if let Some(cell) = theme.cell.filter(|_| params.style == Style::default() && !moving && !is_to_scale) {
        let fits = maze.width().max(maze.height()).saturating_mul(cell as usize) <= NATURAL_SIDE;
        params.size = params.size.or(fits.then_some(CanvasSize::Cell(cell.into())));
        params.margin = params.margin.or(Some(Length::px(0.0)));
        params.background = params.background.or(Some(Color::TRANSPARENT));
    }

    let has_own_markers =
        params.markers.is_some() || params.chosen_markers() != params.style.preset().markers;
    let [start, goal] =
        [(maze.start, Kind::Start), (maze.goal, Kind::Goal)].map(|(node, kind)| end_tile(tiles, node, kind));
    // An end that was only guessed is not worth a marker on top of a game's own picture.
    let is_pictured = tiles.is_game || theme.cell.is_some() || start.is_some();
    let is_quiet = |is_guessed: bool| is_guessed && !params.solution && !moving && is_pictured;
    let start_shows =
        start.is_some() || tiles.drawn_ends.contains(&maze.start()) || is_quiet(maze.guessed_ends.start);
    let goal_shows =
        goal.is_some() || tiles.drawn_ends.contains(&maze.goal()) || is_quiet(maze.guessed_ends.goal);
    match start.and_then(|tile| tile.look.sprite.as_ref()) {
        _ if has_own_markers => {}
        Some(player) if moving => {
            params.agent = Some(Value::Image(player.on(params.backdrop()).sprite(AGENT_SIDE)?));
            params.prize = goal.map(|_| Value::Color(Color::TRANSPARENT));
            params.zoom = params.zoom.or(Some(1.0));
        }
        // A search paints over a tile's colour, though not over its sprite.
        None if maze.names_search() => {}
        _ if start_shows && goal_shows && !moving => params.markers = Some(Markers::None),
        _ => {}
    }
    // A marker would make up an end that the level does not have, or hide one that a map draws.
    let is_drawn = |end: Pos| tiles.drawn_ends.contains(&end) && !moving && !has_own_markers;
    let marks_start = maze.has_start() && !is_drawn(maze.start());
    let marks_goal = maze.has_goal() && !is_drawn(maze.goal());
    if !(marks_start && marks_goal) && params.markers != Some(Markers::None) {
        let usual = params.chosen_markers();
        params.markers =
            Some(if matches!(usual, Markers::None | Markers::Pins) { Markers::Dots } else { usual });
        let nothing = |is_there: bool| (!is_there).then_some(Value::Color(Color::TRANSPARENT));
        params.agent = nothing(marks_start).or(params.agent);
        params.prize = nothing(marks_goal).or(params.prize);
    }
    Ok(Cow::Owned(params))
}

/// The tile under an end, if it shows that it is that end.
fn end_tile(tiles: &Tiles, node: u32, kind: Kind) -> Option<&TileType> {
    let tile = &tiles.types[tiles.grid.get(node as usize)];
    let floor = tiles.usual_floor.and_then(|id| tiles.types[id].look.color);
    let stands_out = tile.look.sprite.is_some()
        || tile.look.emblem.is_some()
        || tile.look.color != floor
        || (tiles.theme.cell.is_some() && tile.look.ground.is_some());
    (tile.kind == kind && stands_out).then_some(tile)
}

/// What a level adds to a picture.
pub(super) struct TileLayers {
    /// Floors and fat walls. They go below all else.
    pub ground: Vec<Group>,
    /// Keys, boxes and the like. They go above a search and its route.
    pub items: Vec<Group>,
    /// Whether `ground` holds the walls, so that the plain ones are not to be drawn.
    pub has_walls: bool,
    /// The name of each tile that has a look, with its marks in a cell at the origin.
    pub key: Vec<(String, Vec<Mark>)>,
}

impl TileLayers {
    /// `params` have been through [`with_defaults`]. A maze with no looks has no layers.
    pub(super) fn new(
        maze: &Maze,
        params: &DisplayParams,
        placement: &Placement,
        geometry: &dyn Geometry,
        moving: bool,
    ) -> Result<Option<Self>> {
        let Some((tiles, grid)) = maze.tiles.clone().filter(|tiles| tiles.has_looks()).zip(maze.grid())
        else {
            return Ok(None);
        };
        let has_look: Vec<bool> = tiles.types.iter().map(|tile| !tile.look.is_plain()).collect();
        let (tiles, look) = (colored(tiles, params), geometry.metrics().look);
        let bordered = BorderedGrid::new(maze, grid, params.border.unwrap_or(Border::None));
        let (inset, size) = (bordered.inset as i32, (bordered.grid.width(), bordered.grid.height()));
        // With more cells than pixels, each pixel shows the cell under its middle.
        let (mesh, shown) = match (placement.cell, placement.area()) {
            (Some(_), _) => {
                (CellGrid(CellGrid(Area::around(geometry.own_rect(0))).cell(-inset, -inset)), size)
            }
            (None, area) => {
                (CellGrid(Area { width: 1, height: 1, ..area }), (area.width as usize, area.height as usize))
            }
        };
        let whole = Area { x: 0, y: 0, width: size.0 as u32, height: size.1 as u32 };
        let is_custom = matches!(params.skin, Some(AnySkin::Custom(_)));
        let has_walls = (look.walls == Walls::Fat || placement.cell.is_none()) && !is_custom;
        let board = Arc::new(TileBoard {
            tiles: tiles.clone(),
            inner_size: (grid.width(), grid.height()),
            bordered,
            has_walls,
            mesh,
            shown,
            sampled: placement
                .cell
                .is_none()
                .then(|| tiles.view.map_or(whole, |view| view.moved(inset, inset))),
        });

        let cell = mesh.0.width as f32;
        let plain_wall = TileType { kind: Kind::Wall, ..TileType::default() };
        let types = || tiles.types.iter().chain([&plain_wall]);
        let behind = |tile: &TileType| {
            tile.look.color.map_or(params.backdrop(), |color| color.over(params.backdrop()))
        };
        let ground_of = |tile: &TileType| {
            let is_bare_wall = tile.kind == Kind::Wall && tile.look.is_plain() && tiles.layers.is_none();
            ground_marks(
                &TileLook {
                    color: tile.look.color.or(is_bare_wall.then_some(look.wall)),
                    ground: tile.look.ground.as_ref().map(|art| art.on(behind(tile))),
                    ..tile.look.clone()
                },
                cell,
            )
        };
        let item_of = |tile: &TileType| {
            let badge = if tile.look.badge { badge_marks(&tile.symbol, cell) } else { Vec::new() };
            let sprite = tile.look.sprite.iter().map(|art| art.on(behind(tile)).mark(cell));
            sprite.chain(badge.into_iter().map(Ok)).collect::<Result<Vec<Mark>>>()
        };
        let mut grounds = types().map(ground_of).collect::<Result<Vec<_>>>()?;
        let mut items = types().map(item_of).collect::<Result<Vec<_>>>()?;
        for (id, tile) in tiles.types.iter().enumerate() {
            let Some(emblem) = tile.look.emblem else { continue };
            let color = emblem_color(&tile.symbol, tile.kind);
            *if emblem == Emblem::Patch { &mut grounds[id] } else { &mut items[id] } =
                emblem.marks(&tile.symbol, tile.kind, color, Rect::new(0.0, 0.0, cell, cell));
        }
        let named =
            tiles.types.iter().enumerate().filter(|&(id, tile)| {
                has_look[id] && (tile.name.is_some() || !tile.symbol.trim().is_empty())
            });
        let key = named.map(|(id, tile)| {
            let name = tile.name.clone().unwrap_or_else(|| {
                tile.kind.spell([&*tile.symbol, "wall", "start", "goal", &tile.symbol]).into()
            });
            (name, [&grounds[id][..], &outline_marks(&tile.look, 0, cell), &items[id]].concat())
        });
        let key = key.take(KEY_TILES).collect();
        // A player that walks leaves its cell.
        if moving
            && params.chosen_markers() != Markers::None
            && end_tile(&tiles, maze.start, Kind::Start).is_some()
        {
            items[tiles.grid.get(maze.start as usize)].clear();
        }

        let layers = tiles.layers.iter().flatten().enumerate();
        let layers =
            layers.map(|(index, layer)| board.map_layer(index, layer, placement.area(), calm(params)[1]));
        let mut ground = layers.collect::<Result<Vec<_>>>()?;
        // Colours that the user gave lie over a map's tiles, and the floor that stands in for missing ones under them.
        let at = if tiles.theme.is_calm { 0 } else { ground.len() };
        ground.splice(at..at, board.lattice(grounds, true).map(|content| Group::new("tiles", content)));
        let items = board.lattice(items, false).map(|content| Group::new("items", content));
        Ok(Some(Self { ground, items: items.into_iter().collect(), has_walls, key }))
    }
}

/// The most tiles that a key names.
const KEY_TILES: usize = 24;
/// The ways in which eight neighbours can be joined to a tile or not.
const JOINS: Key = 256;

/// A level's tiles inside their border, and where they lie.
struct TileBoard {
    tiles: Arc<Tiles>,
    inner_size: (usize, usize),
    bordered: BorderedGrid,
    has_walls: bool,
    mesh: CellGrid,
    /// The columns and the rows of the mesh.
    shown: (usize, usize),
    /// The cells that the mesh samples, if it has pixels for cells.
    sampled: Option<Area>,
}

impl TileBoard {
    /// The cell of the bordered board that a cell of the mesh shows.
    fn sample(&self, row: usize, col: usize) -> Pos {
        self.sampled.map_or(Pos::new(row, col), |cells| cell_under(Pos::new(row, col), self.shown, cells))
    }

    /// A cell's index in the level, unless it belongs to an added border.
    fn index(&self, pos: Pos) -> Option<usize> {
        let (inset, (cols, rows)) = (self.bordered.inset as isize, self.inner_size);
        let Pos { row, col } = pos.step((-inset, -inset));
        (row < rows && col < cols).then(|| row * cols + col)
    }

    /// The type to draw in a cell. One past the last is a plain wall. A wall that was added or
    /// opened since the level was read looks like the usual wall or floor.
    fn type_at(&self, pos: Pos) -> Option<usize> {
        let tiles = &self.tiles;
        let is_wall = self.has_walls && self.bordered.grid.is_wall(pos);
        match self.index(pos).map(|index| tiles.grid.get(index)) {
            Some(id) if (tiles.types[id].kind == Kind::Wall) == is_wall => Some(id),
            _ if is_wall => tiles.usual_wall.or(Some(tiles.types.len())),
            _ => tiles.usual_floor,
        }
    }

    /// The lattice that gives each type its marks, and its outline if it is `outlined`.
    fn lattice(self: &Arc<Self>, marks: Vec<Vec<Mark>>, outlined: bool) -> Option<Content> {
        let outline = |tile: &TileType| tile.look.outline.filter(|_| outlined);
        let outlines: Arc<[Option<Color>]> = self.tiles.types.iter().map(outline).chain([None]).collect();
        let is_drawn: Vec<bool> = marks
            .iter()
            .zip(&*outlines)
            .map(|(marks, outline)| !marks.is_empty() || outline.is_some())
            .collect();
        let joins = if outlines.iter().any(Option::is_some) { JOINS } else { 1 };
        if !is_drawn.contains(&true) {
            return None;
        }
        let (board, tiles, cell) = (self.clone(), self.tiles.clone(), self.mesh.0.width as f32);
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
    fn map_layer(self: &Arc<Self>, index: usize, layer: &MapLayer, area: Area, wall: Color) -> Result<Group> {
        let cell = self.mesh.0.width as f32;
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
                let key_at = move |pos| match (
                    board.tiles.layers.as_ref().map(|layers| &layers[index].spread),
                    board.index(pos),
                ) {
                    (Some(Spread::Grid { grid, .. }), Some(cell)) => grid.get(cell) as Key,
                    _ => 0,
                };
                self.on_mesh(mesh, spill, 1 + marks.len() as Key, key_at, move |key| {
                    marks[key as usize - 1].clone()
                })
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
        Content::Lattice(Lattice {
            mesh,
            rows,
            cols,
            spill,
            kinds,
            keys: Arc::new(keys),
            stamp: Arc::new(stamp),
        })
    }
}

/// A tile's colour and its texture. Under an outline, the colour fills that shape instead.
fn ground_marks(look: &TileLook, cell: f32) -> Result<Vec<Mark>> {
    let fill = look
        .color
        .filter(|_| look.outline.is_none())
        .map(|color| Mark::rect((0.0, 0.0), (cell, cell), color));
    fill.into_iter().map(Ok).chain(look.ground.iter().map(|art| art.mark(cell))).collect()
}

/// A symbol on a disc in the lower right corner. The disc's colour tells symbols apart where the
/// cell is too small to read, or the font lacks the character.
fn badge_marks(symbol: &str, cell: f32) -> Vec<Mark> {
    let radius = 0.28 * cell;
    let middle = cell - radius;
    let style = TextStyle::new(1.5 * radius, Color::BLACK).face(Face::Bold);
    let letter = Line::new(symbol, style, &Fonts::new()).ok().and_then(|line| {
        let line = line.shrunk_to(1.5 * radius);
        line.mark(Point::new(middle, middle + 0.33 * line.size()), Align::Center)
    });
    let disc = Mark::circle((middle, middle), radius, automatic_color(symbol, Kind::Floor));
    std::iter::once(disc).chain(letter).collect()
}

/// A tile's share of a rounded shape with an edge. `around` has a bit for each neighbour that is
/// part of the shape, in the order of [`Directions::Eight`].
fn outline_marks(look: &TileLook, around: Key, cell: f32) -> Vec<Mark> {
    let Some(edge) = look.outline else { return Vec::new() };
    let steps = Directions::Eight.steps();
    let is_joined =
        |step| steps.iter().position(|&other| other == step).is_some_and(|bit| around >> bit & 1 == 1);
    let shape = |inset: f32, color: Color| {
        // Along each axis, the part of the cell before its middle, across it, or after it.
        let part = |way: isize| match way {
            0 => (inset, cell - 2.0 * inset),
            _ => (if way < 0 { 0.0 } else { (cell / 2.0).floor() }, (cell / 2.0).ceil()),
        };
        let is_filled = |&&(down, across): &&(isize, isize)| {
            [(down, across), (down, 0), (0, across)].into_iter().all(|step| step == (0, 0) || is_joined(step))
        };
        let arms = steps.iter().filter(is_filled).map(|&(down, across)| {
            let ((x, width), (y, height)) = (part(across), part(down));
            Mark::rect((x, y), (width, height), color)
        });
        arms.chain([Mark::circle((cell / 2.0, cell / 2.0), cell / 2.0 - inset, color)]).collect::<Vec<_>>()
    };
    let (inset, weight) =
        ((cell * 0.17).round().min(((cell - 1.0) / 3.0).floor()), (cell * 0.09).round().max(1.0));
    let mut marks = shape(inset, edge);
    if cell > 2.0 * (inset + weight) {
        marks.extend(shape(inset + weight, look.color.unwrap_or(Color::BLACK)));
    }
    marks
}
