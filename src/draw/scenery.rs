//! The parts of a picture that are the maze itself: its floor, its walls, a level's tiles and a trail's tokens.

use std::sync::Arc;

use super::geometry::{Geometry, Overlay, Paint, WallContent, painted};
use super::letters::letters;
use super::level::LevelDrawing;
use super::palette::Palette;
use super::params::DisplayParams;
use super::portrait::Portrait;
use super::search::cost_shading;
use super::stage::Stage;
use super::style::Walls;
use crate::error::{Note, Result};
use crate::maze::{Border, Maze};
use crate::picture::{Area, Color, Content, Group, Mark, Rect, Stamp};
use crate::solve::{Graph, Trace};
use crate::story::Moment;

/// How much of the accent fills the rooms of a hidden picture, of 255. The solution's line still shows on it.
const REVEALED: u8 = 170;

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
    /// A level's items and a trail's tokens, which lie over the routes.
    pub items: Vec<Group>,
    /// How far it stands out from the maze.
    pub reach: f32,
}

impl Scenery {
    pub(super) fn new(stage: Stage, notes: &mut Vec<Note>) -> Result<Self> {
        let Stage { scene, maze, params, placement, geometry, .. } = stage;
        let (letters, level) = (letters(stage, notes)?, LevelDrawing::new(stage)?);
        let is_plain = level.is_none();
        let LevelDrawing { mut ground, items, has_walls } = level.unwrap_or_default();
        let (mut portrait, mut costs) = (None, None);
        if is_plain {
            (ground, portrait) = (plain_floor(stage), Portrait::new(stage)?);
        }
        // A shade would falsify the colours of the values.
        if is_plain && scene.tables.values.is_none() {
            costs = cost_shading(maze, params.foreground());
        }
        let (look, mut reach) = (geometry.metrics().look, 0.0);
        let is_bare = !maze.walled && params.border_of(maze) == Border::None && look.walls == Walls::Fat;
        if params.needs.ruled && is_bare {
            reach = (look.cell / 24.0).round().clamp(1.0, 2.0);
            ground.push(edge(placement.area(), reach, look.wall));
        }
        Ok(Self {
            geometry: geometry.clone(),
            tiled_walls: has_walls,
            portrait: portrait.map(Arc::new),
            new_wall: Palette::of(params).new_wall,
            ground,
            costs: painted(geometry, "costs", costs),
            items: items.into_iter().chain([letters]).collect(),
            reach,
        })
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
        let wall = if trace.schedule.is_empty() { self.geometry.metrics().look.wall } else { self.new_wall };
        let is_wall = move |node| trace.wall(node, moment.known.unwrap_or(0));
        let was_wall = is_wall.clone();
        let is_gone = Arc::new(move |node| was_wall(node) == Some(false));
        let mut groups = self.geometry.clone().walls_without(moment.carved, is_gone).groups(united);
        let added =
            Overlay::new(move |node| (is_wall(node) == Some(true)).into(), move |_| Paint::Floor(wall));
        groups.push(Group { united, ..painted(&self.geometry, "walls", Some(added)) });
        groups
    }
}

/// The style's tint, and the hidden picture if the solution shows one.
fn plain_floor(Stage { maze, params, geometry, moving, .. }: Stage) -> Vec<Group> {
    let board = maze.board.clone();
    let tint = |tint| Overlay::new(move |node| board.is_open(node).into(), move |_| Paint::Wash(tint));
    let mut groups = vec![painted(geometry, "floor", params.floor_tint().map(tint))];
    // While a maze is being carved, it has no solution to show.
    if maze.figure().is_some() && params.solution && !(moving && maze.history.is_some()) {
        groups.push(painted(geometry, "figure", Some(revealed(maze, params))));
    }
    groups
}

/// The rooms of the solution, filled from wall to wall.
fn revealed(maze: &Maze, params: &DisplayParams) -> Overlay {
    let mut on_route = vec![false; maze.board.nodes()];
    maze.route_nodes().into_iter().for_each(|node| on_route[node as usize] = true);
    let fill = params.backdrop().mix(params.accent_color().opaque(), REVEALED);
    Overlay::new(move |node| on_route[node as usize].into(), move |_| Paint::Wash(fill))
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
