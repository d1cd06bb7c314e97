//! Any search as a picture: what it has visited, its frontier, its routes and its fields.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::carving::CarvingDrawing;
use super::routes::Routes;
use super::wash::{NARROW, cooling_ages, expanded, in_corridors, over_terrain, reach};
use crate::draw::fields::{Cover, FieldDrawing};
use crate::draw::geometry::{Geometry, Overlay, Paint, painted};
use crate::draw::level::styled_tiles;
use crate::draw::params::Needs;
use crate::draw::stage::Stage;
use crate::draw::style::Visited;
use crate::error::{Note, Result};
use crate::maze::Maze;
use crate::picture::{Color, Group, Mark, Rect};
use crate::solve::State;
use crate::story::{Moment, Timeline};

/// How much of the accent a square has, out of 255, once its node is expanded and while it is open.
pub(super) const CLOSED_ALPHA: u8 = 70;
pub(super) const OPEN_ALPHA: u8 = 220;
/// The opacity of what is expanded on a level's tiles, which have to show through.
const OVER_TERRAIN: f32 = 0.55;

/// The mark of a node that was scanned, in a cell of this side.
pub(super) fn scan_dot(side: f32, wall: Color) -> Vec<Mark> {
    vec![Mark::circle((0.0, 0.0), (0.14 * side).max(0.5), wall.faded(120))]
}

/// The groups that show a search at a moment, from the bottom up. Every moment has the same ones.
#[derive(Default)]
pub(in crate::draw) struct SearchGroups {
    /// What is painted from wall to wall, under the walls.
    pub ground: Vec<Group>,
    /// What is painted on the nodes' own floor.
    pub floor: Vec<Group>,
    /// The arrows and the routes, which lie over the walls.
    pub lines: Vec<Group>,
    pub numbers: Vec<Group>,
    /// The numbers that lie above the markers.
    pub lifted_numbers: Vec<Group>,
}

/// One search on its maze.
pub(in crate::draw) struct SearchDrawing {
    pub routes: Routes,
    maze: Maze,
    timeline: Timeline,
    geometry: Arc<dyn Geometry>,
    carving: Option<CarvingDrawing>,
    fields: FieldDrawing,
    /// The markers that lie on the middle of a node.
    marked: Arc<FxHashMap<u32, Cover>>,
    /// Whether a field colours the floor, so that the search cannot.
    is_colored: bool,
    needs: Needs,
    backdrop: Color,
}

impl SearchDrawing {
    pub(in crate::draw) fn new(
        stage: Stage,
        timeline: &Timeline,
        routes: Routes,
        marked: Arc<FxHashMap<u32, Cover>>,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let (params, backdrop) = (stage.params, stage.params.backdrop());
        Ok(Self {
            fields: FieldDrawing::new(
                stage,
                &timeline.trace,
                routes.bead_color().unwrap_or(backdrop),
                notes,
            )?,
            maze: stage.maze.clone(),
            timeline: timeline.clone(),
            geometry: stage.geometry.clone(),
            carving: CarvingDrawing::new(stage),
            is_colored: params.colors_floor(),
            needs: params.needs,
            routes,
            marked,
            backdrop,
        })
    }

    pub(in crate::draw) fn groups(&self, moment: Moment) -> SearchGroups {
        let (marked, is_on_line) = (self.marked.clone(), Arc::new(self.routes.covers(moment)));
        let mut lines = self.fields.arrows(moment, is_on_line.clone());
        lines.extend(self.routes.lines(moment));
        let line = if self.routes.bead_color().is_some() { Cover::Route } else { Cover::Marker };
        let cover = move |node| marked.get(&node).copied().or(is_on_line(node).then_some(line));
        SearchGroups {
            ground: vec![self.fields.floor(moment), self.ground(moment)],
            floor: self.floor(moment),
            lines,
            numbers: self.fields.numbers(moment, false, cover.clone()),
            lifted_numbers: self.fields.numbers(moment, true, cover),
        }
    }

    fn ground(&self, moment: Moment) -> Group {
        if let Some(carving) = self.carving.as_ref().filter(|carving| !carving.covers_walls) {
            return carving.group(moment);
        }
        let Timeline { trace, pacing, .. } = &self.timeline;
        let has_ramp = self.routes.style.visited == Visited::Ramp && !self.is_colored && trace.ticks() > 0;
        let tiles = styled_tiles(&self.maze);
        let wash = moment.search.filter(|_| has_ramp).map(|tick| {
            let wash = expanded(trace, tick, *pacing, self.routes.pins.palette);
            match tiles {
                Some(tiles) => over_terrain(wash, tiles, self.backdrop),
                // Numbers and arrows need the whole floor.
                None if self.needs.inscribed => wash,
                None => in_corridors(wash, &self.maze, &self.geometry),
            }
        });
        let opacity = if tiles.is_some() { OVER_TERRAIN } else { 1.0 };
        Group { opacity, ..painted(&self.geometry, "expanded", wash) }
    }

    fn floor(&self, moment: Moment) -> Vec<Group> {
        let carving = self.carving.iter().filter(|carving| carving.covers_walls);
        let mut groups: Vec<Group> = carving.map(|carving| carving.group(moment)).collect();
        if self.timeline.trace.has_scans() {
            groups.push(painted(&self.geometry, "scanned", self.scanned(moment)));
        }
        groups.extend([
            painted(&self.geometry, "frontier", self.frontier(moment)),
            painted(&self.geometry, "current", self.current(moment).map(|node| self.outline(node))),
            self.routes.floor(moment),
        ]);
        groups
    }

    /// The nodes that were looked at, but not opened.
    fn scanned(&self, moment: Moment) -> Option<Overlay> {
        let (trace, tick, metrics) = (self.timeline.trace.clone(), moment.search?, *self.geometry.metrics());
        let dot = scan_dot(metrics.corridor.min(metrics.label), metrics.look.wall);
        Some(Overlay::new(
            move |node| (trace.state(node, tick) == State::Scanned).into(),
            move |_| Paint::Label(dot.clone()),
        ))
    }

    /// The node that is being expanded, if it is to be marked. In a corridor, its glow is enough.
    fn current(&self, moment: Moment) -> Option<u32> {
        let (trace, metrics) = (&self.timeline.trace, self.geometry.metrics());
        let is_marked = (self.needs.ruled || self.needs.inscribed) && metrics.label >= NARROW;
        trace.current(moment.search.filter(|&tick| is_marked && tick <= trace.ticks())?)
    }

    fn outline(&self, current: u32) -> Overlay {
        let metrics = self.geometry.metrics();
        let marks = self.routes.pins.outline(metrics.label, self.maze.rooms().is_some(), metrics.look.accent);
        Overlay::new(move |node| (node == current).into(), move |_| Paint::Label(marks.clone()))
    }

    /// The open nodes, with the expanded ones if those are squares too. During carving, it is the
    /// node that the last step came to.
    fn frontier(&self, moment: Moment) -> Option<Overlay> {
        let (trace, head) = (self.timeline.trace.clone(), self.carving_head(moment));
        let tick = moment.search.map(|tick| tick.min(trace.ticks()));
        if head.is_none() && tick.is_none() {
            return None;
        }
        let (metrics, pins, visited) =
            (*self.geometry.metrics(), self.routes.pins, self.routes.style.visited);
        let alpha = move |node| match tick.map(|tick| trace.state(node, tick)) {
            None if head == Some(node) => OPEN_ALPHA,
            Some(State::Open) => OPEN_ALPHA,
            Some(State::Closed { .. }) if visited == Visited::Squares => CLOSED_ALPHA,
            _ => 0,
        };
        let (is_inscribed, is_round) = (self.needs.inscribed, self.maze.rooms().is_some());
        let paint = move |alpha: u32| match visited {
            Visited::Squares => Paint::Floor(metrics.look.accent.faded(alpha as u8)),
            Visited::Ramp if metrics.corridor < NARROW => Paint::Floor(pins.palette.frontier),
            Visited::Ramp if is_inscribed => {
                Paint::Label(pins.outline(metrics.label, is_round, pins.palette.frontier))
            }
            Visited::Ramp => {
                Paint::Label(pins.frontier((metrics.corridor * 0.36).min(metrics.label * 0.5 - 0.5)))
            }
        };
        Some(Overlay::new(move |node| alpha(node).into(), paint))
    }

    fn carving_head(&self, moment: Moment) -> Option<u32> {
        self.maze.history.as_ref()?.cursors().get((moment.carved? as usize).checked_sub(1)?).copied()
    }

    /// Reports rectangles that cover the walls and the workings that differ between two counts of steps.
    pub(in crate::draw) fn carving_changes(&self, from: u32, to: u32, report: &mut dyn FnMut(Rect)) {
        let (Some(history), reach) = (&self.maze.history, self.geometry.metrics().dig_reach) else { return };
        let cursors = history.cursors()[(from as usize).saturating_sub(1)..to as usize].iter().copied();
        let painted = self.carving.iter().flat_map(|carving| carving.workings.changed(from, to));
        painted.chain(cursors).for_each(|node| report(self.geometry.bounds(node).grown(reach)));
    }

    /// Reports rectangles that cover all that differs between two moments after carving, on a canvas
    /// that covers `whole`.
    pub(in crate::draw) fn changes(
        &self,
        [before, after]: [Moment; 2],
        whole: Rect,
        report: &mut dyn FnMut(Rect),
    ) {
        let Timeline { trace, pacing, .. } = &self.timeline;
        let (ages, reach) = match self.routes.style.visited {
            Visited::Squares => (&[][..], 0.0),
            Visited::Ramp => (&cooling_ages(*pacing)[..], reach(self.geometry.metrics())),
        };
        for &age in [0].iter().chain(ages) {
            let [from, to] = [before, after]
                .map(|moment| moment.search.unwrap_or(0).saturating_sub(age).min(trace.ticks()));
            trace.changed(from, to).for_each(|node| report(self.geometry.bounds(node).grown(reach)));
        }
        for node in [before, after].into_iter().filter_map(|moment| self.current(moment)) {
            report(self.geometry.bounds(node));
        }
        self.routes.changes(before, after, report);
        if self.fields.change_everywhere(before, after) {
            report(whole);
        } else if !self.fields.is_empty() || trace.has_wall_changes() {
            let reach = self.geometry.metrics().wash_reach();
            let nodes = trace.changed(before.known.unwrap_or(0), after.known.unwrap_or(0));
            nodes.for_each(|node| report(self.geometry.bounds(node).grown(reach)));
        }
    }
}
