//! One scene's picture at any time, and what changes between two times.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::fields::{Cover, FieldDrawing};
use super::geometry::Geometry;
use super::layers::PlacedLayer;
use super::look::Look;
use super::markers::{Agent, MarkerSet};
use super::params::DisplayParams;
use super::scene::Scene;
use super::scenery::Scenery;
use super::search::{SearchDrawing, timelines};
use super::style::{Markers, Walls};
use super::width;
use crate::error::{Error, ErrorKind, Note, Result};
use crate::grid::Pos;
use crate::maze::Maze;
use crate::picture::{Area, Canvas, CellGrid, Group, Mark, Picture, Point, Rect};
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
    pub(super) maze: Maze,
    pub(super) geometry: Arc<dyn Geometry>,
    search: Option<SearchDrawing>,
    layers: Vec<PlacedLayer>,
    markers: MarkerSet,
    fields: Option<FieldDrawing>,
    /// The markers that lie on the middle of a node.
    marked: Arc<FxHashMap<u32, Cover>>,
    scenery: Scenery,
    outlines: bool,
    /// What vector formats scale the picture by, to give the maze its exact width.
    stretch: f32,
}

impl Renderer {
    /// Only a `moving` renderer has pictures at a time.
    #[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only books use it"))]
    pub(crate) fn new(scene: &Scene, params: &DisplayParams, moving: bool) -> Result<Self> {
        let params = &*scene.with_defaults(params, moving)?;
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
        let mut params = scene.with_defaults(params, moving)?.into_owned();
        if timeline.as_ref().is_some_and(|timeline| timeline.trace.has_wall_changes()) {
            params.walls.get_or_insert(Walls::Fat);
        }
        let (placement, geometry, stretch) = width::build(scene, &params, moving, &mut notes)?;
        let metrics = geometry.metrics();
        if let Some(dpi) = placement.canvas.dpi {
            let to_solve = (!params.solution && !moving).then_some(metrics.corridor);
            notes.extend(Look::print_warnings(dpi, metrics.wall, to_solve));
        }
        notes.extend(check_route(maze, timeline.as_ref(), &params)?);

        let search = timeline.as_ref().map(|timeline| {
            SearchDrawing::new(maze, timeline, (&geometry, placement.area()), &params, moving)
        });
        let routes = search.as_ref().map(|search| (&*search.routes.trace, search.routes.pins));
        let markers = MarkerSet::new(maze, routes, (&*geometry, &placement), &params, moving, &mut notes)?;
        let bead = search.as_ref().and_then(|search| search.routes.bead_color()).unwrap_or(params.backdrop());
        let fields = timeline.as_ref().map(|timeline| {
            FieldDrawing::new(scene, timeline, (&geometry, bead), &params, moving, &mut notes)
        });
        let fields = fields.transpose()?;
        let covers = [(&markers.nodes, Cover::Marker), (&markers.pinned, Cover::Pin)];
        let marked =
            covers.iter().flat_map(|&(nodes, cover)| nodes.iter().map(move |&node| (node, cover))).collect();
        let mut scenery = Scenery::new(maze, &params, (&placement, &geometry), moving, &mut notes)?;
        let edge_weight = scenery.make_way(scene, &params, placement.area());
        notes.dedup();
        Ok(Self {
            canvas: placement.canvas,
            covered: placement.area().rect().grown(markers.reach.max(edge_weight)),
            maze: maze.clone(),
            layers: Vec::new(),
            marked: Arc::new(marked),
            outlines: params.outlines,
            usual_pace: params.usual_pace(),
            stretch,
            notes,
            timeline,
            geometry,
            search,
            markers,
            fields,
            scenery,
        })
    }

    /// Adds the scene's layers. One that changes is asked for its board at each of `times`.
    pub(crate) fn add_layers(
        &mut self,
        scene: &Scene,
        params: &DisplayParams,
        times: impl Iterator<Item = f64> + Clone,
    ) -> Result<()> {
        for layer in &scene.layers {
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
        self.maze.board.node(pos, "cell").ok().map(|node| self.geometry.own_rect(node))
    }

    /// With no time, a search that the user named shows as it ends.
    pub(crate) fn moment(&self, time: Option<Time>) -> Moment {
        match (&self.timeline, time) {
            (Some(timeline), Some(time)) => timeline.moment(time.ticks),
            (Some(timeline), None) if self.maze.names_search() => {
                Moment { prize: true, ..timeline.moment(timeline.ticks()) }
            }
            _ => Moment::timeless(),
        }
    }

    fn agents(&self, moment: Moment) -> Vec<Agent> {
        match &self.search {
            Some(search) => search.routes.agents(moment),
            None => vec![Agent::waiting(self.geometry.centre(self.maze.start))],
        }
    }

    /// The name of each of a level's tiles, with its marks in a cell at the origin.
    pub(crate) fn tile_key(&self) -> &[(String, Vec<Mark>)] {
        &self.scenery.tile_key
    }

    /// The numbers that are `lifted` above the markers, or else the others.
    fn numbers(&self, moment: Moment, lifted: bool) -> Vec<Group> {
        let Some((fields, search)) = self.fields.as_ref().zip(self.search.as_ref()) else {
            return Vec::new();
        };
        let (marked, is_on_line) = (self.marked.clone(), Arc::new(search.routes.covers(moment)));
        let line = if search.routes.bead_color().is_some() { Cover::Route } else { Cover::Marker };
        fields.numbers(moment, lifted, move |node| {
            marked.get(&node).copied().or(is_on_line(node).then_some(line))
        })
    }

    pub(crate) fn picture(&self, time: Option<Time>) -> Picture {
        let (moment, metrics) = (self.moment(time), self.geometry.metrics());
        let search = self.search.as_ref();
        let (fields, scenery) = (self.fields.as_ref(), &self.scenery);
        let trace = self.timeline.as_ref().map(|timeline| &timeline.trace);
        let (mut walls, seconds) =
            (scenery.walls(trace, moment, self.outlines), time.map_or(0.0, |time| time.seconds));
        walls.extend(self.layers.iter().flat_map(|layer| layer.groups(seconds)));
        let floor = search.map_or_else(Vec::new, |search| search.floor(moment));

        let mut groups = scenery.ground.clone();
        groups.extend(fields.map(|fields| fields.floor(moment)));
        groups.extend(search.map(|search| search.ground(moment)));
        groups.extend([scenery.costs.clone(), self.markers.underneath()]);
        groups.extend(if metrics.walls_on_top { [floor, walls] } else { [walls, floor] }.concat());
        groups.extend(
            fields
                .zip(search)
                .into_iter()
                .flat_map(|(fields, search)| fields.arrows(moment, Arc::new(search.routes.covers(moment)))),
        );
        groups.extend(search.into_iter().flat_map(|search| search.routes.lines(moment)));
        groups.extend(scenery.items.iter().cloned());
        groups.push(scenery.letters.clone());
        groups.extend(self.numbers(moment, false));
        groups.extend(self.markers.groups(moment, &self.agents(moment)));
        groups.extend(self.numbers(moment, true));
        for group in &mut groups {
            (group.scale, group.pivot) = (self.stretch, self.covered.centre() - group.offset);
        }
        Picture { canvas: self.canvas, groups }
    }

    /// Reports rectangles that cover all that differs between two times, the earlier first.
    pub(crate) fn changes(&self, times: [Time; 2], report: &mut dyn FnMut(Rect)) {
        let (geometry, Some(timeline), Some(search)) = (&self.geometry, &self.timeline, &self.search) else {
            return;
        };
        self.layers
            .iter()
            .flat_map(|it| it.changes(times[0].seconds, times[1].seconds))
            .for_each(&mut *report);
        let [before, after] = times.map(|time| self.moment(Some(time)));
        match (before.carved, after.carved, &self.maze.history) {
            (Some(from), Some(to), Some(history)) => {
                search.carving_changes(from, to, report);
                let nodes = &history.cursors()[(from as usize).saturating_sub(1)..to as usize];
                nodes
                    .iter()
                    .for_each(|&node| report(geometry.bounds(node).grown(geometry.metrics().dig_reach)));
            }
            // A phase has ended.
            (carved, ..) if carved.is_some() || before.search.is_some() != after.search.is_some() => {
                report(self.canvas.area().rect())
            }
            _ => {
                search.changes(before, after, report);
                if let Some(fields) = &self.fields {
                    fields.changes([before, after], self.canvas.area().rect(), report);
                }
                if timeline.trace.has_wall_changes() {
                    let nodes = timeline.trace.changed(before.known.unwrap_or(0), after.known.unwrap_or(0));
                    nodes.for_each(|node| {
                        report(geometry.bounds(node).grown(geometry.metrics().field_reach()))
                    });
                }
                self.markers.changes([before, after].map(|moment| (moment, self.agents(moment))), report);
            }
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
