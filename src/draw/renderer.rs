//! One scene's picture at any time, and what changes between two times.

use std::sync::Arc;

use super::digits::Digits;
use super::geometry::{Geometry, Overlay};
use super::layers::PlacedLayer;
use super::look::Look;
use super::markers::MarkerSet;
use super::overlays::{self, RouteIndex};
use super::params::DisplayParams;
use super::scene::Scene;
use super::sizing;
use super::style::Markers;
use crate::error::{Error, ErrorKind, Note, Result};
use crate::grid::Pos;
use crate::maze::Maze;
use crate::picture::{Area, Canvas, CellGrid, Color, Content, Group, Picture, Point, Rect};
use crate::solve::{Graph, State};
use crate::story::{Moment, Time, Timeline};

/// A scene with all that is settled before its first frame: canvas, geometry, markers and timeline.
pub(crate) struct Renderer {
    pub canvas: Canvas,
    /// What the maze and its arrows cover.
    pub covered: Rect,
    pub notes: Vec<Note>,
    /// Only a picture that shows something of a search has one.
    pub timeline: Option<Timeline>,
    maze: Maze,
    geometry: Arc<dyn Geometry>,
    layers: Vec<PlacedLayer>,
    markers: MarkerSet,
    route: Option<Arc<RouteIndex>>,
    digits: Option<Arc<Digits>>,
    backdrop: Color,
    heatmap: bool,
    solution: bool,
    smooth: bool,
}

impl Renderer {
    /// Only a `moving` renderer has pictures at a time.
    pub(crate) fn new(scene: &Scene, params: &DisplayParams, moving: bool) -> Result<Self> {
        let (maze, mut notes) = (&scene.maze, Vec::new());
        let (placement, geometry) = sizing::build(scene, params, moving, &mut notes)?;
        let metrics = geometry.metrics();
        if let Some(dpi) = placement.canvas.dpi {
            let to_solve = (!params.solution && !moving).then_some(metrics.corridor);
            notes.extend(Look::print_warnings(dpi, metrics.wall, to_solve));
        }

        let numbers = params.numbers && !scene.holds_numbers();
        let searches = moving || params.solution || params.heatmap || numbers;
        let trace = searches.then(|| maze.wave(moving).map(Arc::new)).transpose()?;
        let is_marked = params.chosen_markers() != Markers::None;
        let on_wall = || !(maze.board.is_open(maze.start) && maze.board.is_open(maze.goal));
        if trace.as_ref().map_or_else(|| is_marked && on_wall(), |trace| trace.routes.is_empty()) {
            let why = maze.no_route();
            if params.solution {
                let message = format!("there is no solution: {}", why.message());
                return Err(Error::new(ErrorKind::NoRoute, message, why.hint()));
            }
            notes.push(why);
        }
        let mut digits = None;
        if let Some(trace) = trace.as_ref().filter(|_| numbers) {
            digits =
                Digits::new(trace.largest_value() as i64, metrics.label, metrics.look.wall)?.map(Arc::new);
            notes.extend(digits.is_none().then(Digits::too_small));
        }

        let markers = MarkerSet::new(maze, &*geometry, params, &placement, moving, &mut notes)?;
        let carving = maze.history.as_ref().map_or(0, |history| history.heads.len() as u32);
        notes.dedup();
        Ok(Self {
            canvas: placement.canvas,
            covered: placement.area().rect().grown(markers.reach),
            notes,
            route: trace.as_ref().map(|trace| Arc::new(RouteIndex::new(trace))),
            timeline: trace.map(|trace| Timeline { trace, gesture: params.gesture, carving }),
            maze: maze.clone(),
            geometry,
            layers: Vec::new(),
            markers,
            digits,
            backdrop: params.backdrop(),
            heatmap: params.heatmap,
            solution: params.solution,
            smooth: params.smooth,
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
            let first = CellGrid(Area::around(self.geometry.bounds(0)));
            self.layers.push(PlacedLayer::new(layer, params, first, times.clone(), &mut self.notes)?);
        }
        self.notes.dedup();
        Ok(())
    }

    /// The pixels of a cell or a room, if the maze has it.
    pub(crate) fn bounds(&self, pos: Pos) -> Option<Rect> {
        self.maze.board.node(pos, "cell").ok().map(|node| self.geometry.bounds(node))
    }

    fn moment(&self, time: Option<Time>) -> Moment {
        self.timeline
            .as_ref()
            .zip(time)
            .map_or(Moment::timeless(), |(timeline, time)| timeline.moment(time.ticks))
    }

    fn route(&self) -> &[u32] {
        self.route.as_ref().map_or(&[], |route| route.nodes())
    }

    /// Where the agent stands, unless it is out of sight.
    fn agent(&self, moment: Moment) -> Option<Point> {
        let here = self.route().get(moment.moves as usize).copied().unwrap_or(self.maze.start);
        let next = self.route().get(moment.moves as usize + 1).copied().unwrap_or(here);
        let stride = if self.smooth { moment.stride } else { 0.0 };
        let nearest = if stride < 0.5 { here } else { next };
        let hidden =
            moment.carved.is_some() || self.maze.rooms().is_some_and(|rooms| rooms.is_tunnel(nearest));
        (!hidden).then(|| self.geometry.centre(here).towards(self.geometry.centre(next), stride))
    }

    /// The search's open and closed nodes or, during carving, the node that it has come to.
    fn wave(&self, moment: Moment) -> Option<Overlay> {
        let accent = self.geometry.metrics().look.accent;
        if let Some(steps) = moment.carved {
            let head = *self.maze.history.as_ref()?.heads.get((steps as usize).checked_sub(1)?)?;
            return Some(overlays::wave(
                move |node| if node == head { State::Open } else { State::Unseen },
                accent,
            ));
        }
        let (trace, tick) = (self.timeline.as_ref()?.trace.clone(), moment.search?);
        Some(overlays::wave(move |node| trace.state(node, tick), accent))
    }

    pub(crate) fn picture(&self, time: Option<Time>) -> Picture {
        let (moment, geometry) = (self.moment(time), &self.geometry);
        let (look, carved) = (geometry.metrics().look, moment.carved.is_none());
        let trace = self.timeline.as_ref().filter(|_| carved).map(|timeline| &timeline.trace);
        let route = self.route.as_ref().filter(|_| carved);
        let painted = |name, overlay: Option<Overlay>| {
            Group::new(name, overlay.map_or(Content::Empty, |overlay| geometry.clone().overlay(overlay)))
        };

        let heat = trace.filter(|_| self.heatmap).map(|trace| overlays::heat(trace, look.wall));
        let trail =
            route.filter(|_| moment.trail).map(|route| overlays::trail(route, moment.moves, look.accent));
        let floor = vec![painted("wave", self.wave(moment)), painted("trail", trail)];
        let mut walls = geometry.clone().walls(moment.carved);
        walls.extend(self.layers.iter().flat_map(|layer| layer.groups(time.map_or(0.0, |it| it.seconds))));
        let solution =
            route.filter(|_| self.solution).map(|it| overlays::solution(it, geometry, self.heatmap));
        let numbers = trace.zip(moment.known).zip(self.digits.as_ref()).map(|((trace, tick), digits)| {
            let ends = self.markers.on_ends().into_iter().zip([self.maze.start, self.maze.goal]);
            let marked: Vec<u32> = ends.filter_map(|(marked, node)| marked.then_some(node)).collect();
            let route = route.filter(|_| self.solution).cloned();
            let is_covered =
                move |node| marked.contains(&node) || route.iter().any(|it| it.place(node).is_some());
            let is_clear = {
                let is_covered = is_covered.clone();
                move |node| !is_covered(node)
            };
            (
                overlays::numbers(trace, tick, digits, None, is_clear),
                overlays::numbers(trace, tick, digits, Some(self.backdrop), is_covered),
            )
        });
        let (numbers, plated) = numbers.unzip();

        let mut groups = vec![painted("heatmap", heat), self.markers.underneath()];
        groups.extend(if geometry.metrics().walls_on_top { [floor, walls] } else { [walls, floor] }.concat());
        groups.extend([painted("solution", solution), painted("numbers", numbers)]);
        groups.extend(self.markers.groups(self.agent(moment), moment.prize));
        groups.push(painted("numbers", plated));
        Picture { canvas: self.canvas, groups }
    }

    /// Reports rectangles that cover all that differs between two times, the earlier first.
    pub(crate) fn changes(&self, times: [Time; 2], report: &mut dyn FnMut(Rect)) {
        let (geometry, Some(timeline)) = (&self.geometry, &self.timeline) else { return };
        self.layers
            .iter()
            .flat_map(|it| it.changes(times[0].seconds, times[1].seconds))
            .for_each(&mut *report);
        let [before, after] = times.map(|time| self.moment(Some(time)));
        let search_ends = before.search.is_some() != after.search.is_some();
        let changed = |a: Option<u32>, b: Option<u32>| timeline.trace.changed(a.unwrap_or(0), b.unwrap_or(0));
        match (before.carved, after.carved, &self.maze.history) {
            (Some(from), Some(to), Some(history)) => {
                let heads = &history.heads[(from as usize).saturating_sub(1)..to as usize];
                heads
                    .iter()
                    .for_each(|&head| report(geometry.bounds(head).grown(geometry.metrics().dig_reach)));
            }
            (carved, ..) if carved.is_some() || search_ends => report(self.canvas.area().rect()),
            _ => {
                let route = self.route();
                let [a, b] =
                    [before, after].map(|it| if it.trail { it.moves as usize + 1 } else { route.len() });
                let trail = route[a.min(b)..a.max(b)].iter().copied();
                let numbers = self.digits.iter().flat_map(|_| changed(before.known, after.known));
                let nodes = changed(before.search, after.search).chain(numbers).chain(trail);
                nodes.for_each(|node| report(geometry.bounds(node)));
                self.markers.changes([before, after].map(|it| (self.agent(it), it.prize)), report);
            }
        }
    }
}
