//! The parts of a picture that are the maze itself: its floor, its walls, a level's tiles and a trail's tokens.

use std::sync::Arc;

use super::geometry::{Geometry, Overlay, Paint, WallContent, painted};
use super::letters::letters;
use super::palette::Palette;
use super::params::DisplayParams;
use super::placement::Placement;
use super::portrait::Portrait;
use super::scene::Scene;
use super::search::cost_shading;
use super::style::Walls;
use super::tiles::TileLayers;
use crate::error::{Note, Result};
use crate::maze::{Border, Maze};
use crate::picture::{Area, Color, Content, Group, Mark, Point, Rect, Stamp};
use crate::solve::{Graph, Trace};
use crate::story::Moment;

/// How much of the accent fills the rooms of a hidden picture, of 255. The solution's line still shows on it.
const REVEALED: u8 = 170;

/// The share of its cell that a level's item shrinks to, in a corner, where the cell has a field to show.
const ITEM_ASIDE: f32 = 0.4;

/// The groups that show a maze, with gaps between them for the paint of a search.
pub(super) struct Scenery {
    geometry: Arc<dyn Geometry>,
    /// Whether a level's tiles show the walls, so that plain ones are not drawn.
    tiled_walls: bool,
    /// Walls that show a photograph, in place of plain ones.
    portrait: Option<Arc<Portrait>>,
    /// The colour of walls that appear while an agent is on its way.
    new_wall: Color,
    /// At the very bottom.
    pub ground: Vec<Group>,
    /// Over what a search has expanded, so that it shows through that.
    pub costs: Group,
    /// A level's keys, boxes and the like, which lie over the routes.
    pub items: Vec<Group>,
    /// Over the routes.
    pub letters: Group,
    /// The name of each of a level's tiles, with its marks in a cell at the origin.
    pub tile_key: Vec<(String, Vec<Mark>)>,
}

impl Scenery {
    pub(super) fn new(
        maze: &Maze,
        params: &DisplayParams,
        (placement, geometry): (&Placement, &Arc<dyn Geometry>),
        moving: bool,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let (geometry, letters) = (geometry.clone(), letters(maze, &**geometry, params, notes)?);
        if let Some(TileLayers { ground, items, has_walls, key }) =
            TileLayers::new(maze, params, placement, &*geometry, moving)?
        {
            let costs = painted(&geometry, "costs", None);
            return Ok(Self {
                geometry,
                tiled_walls: has_walls,
                portrait: None,
                new_wall: Palette::of(params).new_wall,
                ground,
                costs,
                items,
                letters,
                tile_key: key,
            });
        }
        let board = maze.board.clone();
        let tint = |tint| Overlay::new(move |node| board.is_open(node).into(), move |_| Paint::Field(tint));
        let mut ground = vec![painted(&geometry, "floor", params.floor_tint().map(tint))];
        // While a maze is being carved, it has no solution to show.
        if maze.figure().is_some() && params.solution && !(moving && maze.history.is_some()) {
            ground.push(painted(&geometry, "figure", Some(revealed(maze, params))));
        }
        Ok(Self {
            ground,
            costs: painted(&geometry, "costs", cost_shading(maze, params.foreground())),
            tiled_walls: false,
            portrait: Portrait::new(maze, params, placement, &*geometry)?.map(Arc::new),
            new_wall: Palette::of(params).new_wall,
            items: Vec::new(),
            tile_key: Vec::new(),
            geometry,
            letters,
        })
    }

    /// Fits it to the fields of a scene whose maze covers `area`, and gives how far it then stands out from that.
    pub(super) fn make_way(&mut self, scene: &Scene, params: &DisplayParams, area: Area) -> f32 {
        let (maze, look) = (&scene.maze, self.geometry.metrics().look);
        // A shade would falsify the colours of the values.
        if scene.tables.values.is_some() {
            self.costs.content = Content::Empty;
        }
        for group in self.items.iter_mut().filter(|_| params.needs.explains && params.needs.badges) {
            let Content::Lattice(lattice) = &mut group.content else { continue };
            let (whole, corner) =
                (lattice.stamp.clone(), Point::new(look.cell, look.cell) * (1.0 - ITEM_ASIDE));
            lattice.stamp = Arc::new(move |key| {
                whole(key).iter().map(|mark| mark.scaled(ITEM_ASIDE).moved(corner)).collect()
            });
        }
        let is_bare = !maze.walled && params.border_of(maze) == Border::None && look.walls == Walls::Fat;
        if !(params.needs.ruled && is_bare) {
            return 0.0;
        }
        let weight = (look.cell / 24.0).round().clamp(1.0, 2.0);
        self.ground.push(edge(area, weight, look.wall));
        weight
    }

    /// The walls as far as they are carved, and as a trace has changed them.
    pub(super) fn walls(&self, trace: Option<&Arc<Trace>>, moment: Moment, united: bool) -> Vec<Group> {
        let Some(trace) = trace.filter(|trace| trace.has_wall_changes()).cloned() else {
            let mut content = self.geometry.clone().walls(moment.carved);
            if let Some(portrait) = &self.portrait {
                content = WallContent::bare(portrait.clone().walls(moment.carved));
            } else if self.tiled_walls {
                content.walls = Content::Empty;
            }
            return content.groups(united);
        };
        let (tick, wall) = (
            moment.known.unwrap_or(0),
            if trace.schedule.is_empty() { self.geometry.metrics().look.wall } else { self.new_wall },
        );
        let is_wall = move |node| trace.wall(node, tick);
        let is_gone = is_wall.clone();
        let mut groups = self
            .geometry
            .clone()
            .walls_without(moment.carved, Arc::new(move |node| is_gone(node) == Some(false)))
            .groups(united);
        let added =
            Overlay::new(move |node| (is_wall(node) == Some(true)).into(), move |_| Paint::Floor(wall));
        groups.push(Group { united, ..painted(&self.geometry, "walls", Some(added)) });
        groups
    }
}

/// The rooms of the solution, filled from wall to wall.
fn revealed(maze: &Maze, params: &DisplayParams) -> Overlay {
    let mut on_route = vec![false; maze.board.nodes()];
    maze.route_nodes().into_iter().for_each(|node| on_route[node as usize] = true);
    let fill = params.backdrop().mix(params.accent_color().opaque(), REVEALED);
    Overlay::new(move |node| on_route[node as usize].into(), move |_| Paint::Field(fill))
}

/// A line around a board that has no wall there. Each side is a stamp of its own, so that none lies over the board.
fn edge(area: Area, weight: f32, color: Color) -> Group {
    let (Rect { min, max }, size) = (area.rect(), area.rect().grown(weight).size());
    let (left, top) = (min.x - weight, min.y - weight);
    let sides = [
        (left, top, size.x, weight),
        (left, max.y, size.x, weight),
        (left, top, weight, size.y),
        (max.x, top, weight, size.y),
    ];
    let side = |(x, y, width, height): (f32, f32, f32, f32)| Stamp {
        x: x as i32,
        y: y as i32,
        marks: vec![Mark::rect((0.0, 0.0), (width, height), color)].into(),
    };
    Group::new("edge", Content::few(sides.into_iter().map(side).collect()))
}
