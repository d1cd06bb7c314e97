//! One scene's picture at any time, and what changes between two times.

use std::sync::Arc;

use super::geometry::Geometry;
use super::layers::PlacedLayer;
use super::look::Look;
use super::markers::{Agent, MarkerSet};
use super::params::DisplayParams;
use super::scene::Scene;
use super::scenery::Scenery;
use super::search::{Routes, SearchDrawing, timelines};
use super::stage::Stage;
use super::style::{Markers, Walls};
use super::width;
use crate::error::{Error, ErrorKind, Note, Result};
use crate::grid::Pos;
use crate::maze::Maze;
use crate::picture::{Area, Canvas, CellGrid, Picture, Point, Rect};
use crate::solve::Graph;
use crate::story::{Moment, Time, Timeline};

/// A scene with all that is settled before its first frame: canvas, geometry, markers and timeline.
pub(crate) struct Renderer {
    pub canvas: Canvas,
    /// What the maze and its arrows cover.
    pub covered: Rect,
    pub notes: Vec<Note>,
    /// Only a picture that shows something of a search has one.
    pub timeline: Option<Timeline>,
    /// The speed and the most seconds of an animation for which no pace is given.
    pub usual_pace: (f64, f64),
    pub scene: Scene,
    pub(super) geometry: Arc<dyn Geometry>,
    search: Option<SearchDrawing>,
    layers: Vec<PlacedLayer>,
    markers: MarkerSet,
    scenery: Scenery,
    outlines: bool,
    /// What vector formats scale the picture by, to give the maze its exact width.
    stretch: f32,
}

impl Renderer {
    /// Only a `moving` renderer has pictures at a time.
    #[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only books use it"))]
    pub(crate) fn new(scene: &Scene, params: &DisplayParams, moving: bool) -> Result<Self> {
        let params = &scene.with_defaults(params, moving)?;
        let timeline = timelines(std::slice::from_ref(scene), params, moving)?.pop().flatten();
        Self::with_timeline(scene, params, timeline, moving)
    }

    /// As `new`, with a timeline that may keep pace with those of other panels.
    pub(crate) fn with_timeline(
        scene: &Scene,
        params: &DisplayParams,
        timeline: Option<Timeline>,
        moving: bool,
    ) -> Result<Self> {
        let (maze, mut notes) = (&scene.maze, Vec::new());
        let mut params = scene.with_defaults(params, moving)?;
        if timeline.as_ref().is_some_and(|timeline| timeline.trace.has_wall_changes()) {
            params.walls.get_or_insert(Walls::Fat);
        }
        let (placement, geometry) = width::build(scene, &params, moving, &mut notes)?;
        let metrics = geometry.metrics();
        if let Some(dpi) = placement.canvas.dpi {
            let to_solve = (!params.solution && !moving).then_some(metrics.corridor);
            notes.extend(Look::print_warnings(dpi, metrics.wall, to_solve));
        }
        notes.extend(check_route(maze, timeline.as_ref(), &params)?);

        let stage =
            Stage { scene, maze, params: &params, placement: &placement, geometry: &geometry, moving };
        let routes = timeline.as_ref().map(|timeline| (timeline, Routes::new(stage, timeline)));
        let pinned = routes.as_ref().map(|(timeline, routes)| (&*timeline.trace, routes.pins));
        let markers = MarkerSet::new(stage, pinned, &mut notes)?;
        let draw = |(timeline, routes)| {
            SearchDrawing::new(stage, timeline, routes, markers.marked.clone(), &mut notes)
        };
        let search = routes.map(draw).transpose()?;
        let scenery = Scenery::new(stage, &mut notes)?;
        notes.dedup();
        Ok(Self {
            canvas: placement.canvas,
            covered: placement.area().rect().grown(markers.reach.max(scenery.reach)),
            scene: scene.clone(),
            layers: Vec::new(),
            outlines: params.outlines,
            usual_pace: params.usual_pace(),
            stretch: placement.stretch,
            notes,
            timeline,
            geometry,
            search,
            markers,
            scenery,
        })
    }

    /// Adds the scene's layers. One that changes is asked for its board at each of `times`.
    pub(crate) fn add_layers(
        &mut self,
        params: &DisplayParams,
        times: impl Iterator<Item = f64> + Clone,
    ) -> Result<()> {
        for layer in &self.scene.layers {
            let Look { cell, centre, .. } = self.geometry.metrics().look;
            let corner = self.geometry.centre(0) - Point::new(centre, centre);
            let first = CellGrid(Area::around(Rect::new(corner.x.round(), corner.y.round(), cell, cell)));
            self.layers.push(PlacedLayer::new(layer, params, first, times.clone(), &mut self.notes)?);
        }
        self.notes.dedup();
        Ok(())
    }

    /// What the maze covers together with any pictures outside it.
    pub(crate) fn extent(&self) -> Rect {
        self.markers.at_doors().fold(self.covered, Rect::union)
    }

    /// The pixels of a cell or a room, if the maze has it.
    pub(crate) fn bounds(&self, pos: Pos) -> Option<Rect> {
        self.scene.maze.board.node(pos, "cell").ok().map(|node| self.geometry.own_rect(node))
    }

    /// With no time, a search that the user named shows as it ends.
    pub(crate) fn moment(&self, time: Option<Time>) -> Moment {
        match (&self.timeline, time) {
            (Some(timeline), Some(time)) => timeline.moment(time.ticks),
            (Some(timeline), None) if self.scene.maze.names_search() => {
                Moment { prize: true, ..timeline.moment(timeline.ticks()) }
            }
            _ => Moment::timeless(),
        }
    }

    /// With no route, one agent waits at the maze's start.
    fn agents(&self, moment: Moment) -> Vec<Agent> {
        let agents = self.search.as_ref().map_or_else(Vec::new, |search| search.routes.agents(moment));
        if agents.is_empty() {
            vec![Agent::waiting(self.geometry.centre(self.scene.maze.start))]
        } else {
            agents
        }
    }

    pub(crate) fn picture(&self, time: Option<Time>) -> Picture {
        let (moment, seconds) = (self.moment(time), time.map_or(0.0, |time| time.seconds));
        let search = self.search.as_ref().map(|search| search.groups(moment)).unwrap_or_default();
        let trace = self.timeline.as_ref().map(|timeline| &timeline.trace);
        let mut walls = self.scenery.walls(trace, moment, self.outlines);
        walls.extend(self.layers.iter().flat_map(|layer| layer.groups(seconds)));
        let [lower, upper] =
            if self.geometry.metrics().walls_on_top { [search.floor, walls] } else { [walls, search.floor] };
        let stack = [
            self.scenery.ground.clone(),
            search.ground,
            vec![self.scenery.costs.clone(), self.markers.underneath()],
            lower,
            upper,
            search.lines,
            self.scenery.items.clone(),
            search.numbers,
            self.markers.groups(moment, &self.agents(moment)),
            search.lifted_numbers,
        ];
        let mut groups: Vec<_> = stack.into_iter().flatten().collect();
        for group in &mut groups {
            (group.scale, group.pivot) = (self.stretch, self.covered.centre() - group.offset);
        }
        Picture { canvas: self.canvas, groups }
    }

    /// Reports rectangles that cover all that differs between two times, the earlier first.
    pub(crate) fn changes(&self, times: [Time; 2], report: &mut dyn FnMut(Rect)) {
        let Some(search) = &self.search else { return };
        for layer in &self.layers {
            layer.changes(times[0].seconds, times[1].seconds).for_each(&mut *report);
        }
        let ([before, after], whole) = (times.map(|time| self.moment(Some(time))), self.canvas.area().rect());
        if let (Some(from), Some(to)) = (before.carved, after.carved) {
            search.carving_changes(from, to, report);
        } else if before.carved.is_some() || before.search.is_some() != after.search.is_some() {
            // A phase has ended.
            report(whole);
        } else {
            search.changes([before, after], whole, report);
            self.markers.changes([before, after].map(|moment| (moment, self.agents(moment))), report);
        }
    }
}

/// Says why there is no route, if that matters to the picture. It is an error if a solution is wanted.
fn check_route(maze: &Maze, timeline: Option<&Timeline>, params: &DisplayParams) -> Result<Option<Note>> {
    let is_marked = params.chosen_markers() != Markers::None;
    let on_wall = || !(maze.board.is_open(maze.start) && maze.board.is_open(maze.goal));
    let has_none =
        timeline.map_or_else(|| is_marked && on_wall(), |timeline| timeline.trace.routes.is_empty());
    match (has_none && !params.needs.only_tables).then(|| maze.no_route()) {
        Some(why) if params.solution => Err(Error::new(
            ErrorKind::NoRoute,
            format!("there is no solution: {}", why.message()),
            why.hint(),
        )),
        note => Ok(note),
    }
}
