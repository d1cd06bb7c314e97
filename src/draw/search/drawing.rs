//! Any search as a picture: what it has visited, its frontier and its routes.

use std::sync::Arc;

use super::carving::CarvingDrawing;
use super::field::{NARROW, cooling_ages, expanded, in_corridors, reach};
use super::routes::Routes;
use crate::draw::geometry::{Geometry, Overlay, Paint, painted};
use crate::draw::params::DisplayParams;
use crate::draw::style::{SearchStyle, Visited};
use crate::maze::Maze;
use crate::picture::{Area, Color, Group, Mark, Rect};
use crate::solve::State;
use crate::story::{Moment, Timeline};

/// How much of the accent a square has, out of 255, once its node is expanded and while it is open.
pub(super) const CLOSED_ALPHA: u8 = 70;
pub(super) const OPEN_ALPHA: u8 = 220;

/// The mark of a node that was scanned, in a cell of this side.
pub(super) fn scan_dot(side: f32, wall: Color) -> Vec<Mark> {
    vec![Mark::circle((0.0, 0.0), (0.14 * side).max(0.5), wall.faded(120))]
}

/// The groups that show a search at a moment. Each method gives the same groups at every moment.
pub(in crate::draw) struct SearchDrawing {
    pub routes: Routes,
    maze: Maze,
    timeline: Timeline,
    geometry: Arc<dyn Geometry>,
    carving: Option<CarvingDrawing>,
    visited: Visited,
    heatmap: bool,
}

impl SearchDrawing {
    /// `area` is what the maze covers.
    pub(in crate::draw) fn new(
        maze: &Maze,
        timeline: &Timeline,
        (geometry, area): (&Arc<dyn Geometry>, Area),
        params: &DisplayParams,
        moving: bool,
    ) -> Self {
        Self {
            routes: Routes::new(maze, timeline, (geometry, area), params, moving),
            maze: maze.clone(),
            timeline: timeline.clone(),
            geometry: geometry.clone(),
            carving: CarvingDrawing::new(maze, geometry, params),
            visited: SearchStyle::of(maze, &timeline.trace, params, moving).visited,
            heatmap: params.heatmap,
        }
    }

    /// What is painted from wall to wall, under the walls.
    pub(in crate::draw) fn ground(&self, moment: Moment) -> Group {
        if let Some(carving) = self.carving.as_ref().filter(|carving| !carving.covers_walls) {
            return carving.group(moment);
        }
        let Timeline { trace, pacing, .. } = &self.timeline;
        let has_ramp = self.visited == Visited::Ramp && !self.heatmap && trace.ticks() > 0;
        let field = moment.search.filter(|_| has_ramp).map(|tick| {
            in_corridors(expanded(trace, tick, *pacing, self.routes.pins.palette), &self.maze, &self.geometry)
        });
        painted(&self.geometry, "expanded", field)
    }

    /// What is painted on the nodes' own floor.
    pub(in crate::draw) fn floor(&self, moment: Moment) -> Vec<Group> {
        let carving = self.carving.iter().filter(|carving| carving.covers_walls);
        let mut groups: Vec<Group> = carving.map(|carving| carving.group(moment)).collect();
        groups.extend(
            self.timeline.trace.has_scans().then(|| painted(&self.geometry, "scanned", self.scanned(moment))),
        );
        groups
            .extend([painted(&self.geometry, "frontier", self.frontier(moment)), self.routes.floor(moment)]);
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

    /// The open nodes, with the expanded ones if those are squares too. During carving, it is the
    /// node that the last step came to.
    fn frontier(&self, moment: Moment) -> Option<Overlay> {
        let (trace, head) = (self.timeline.trace.clone(), self.carving_head(moment));
        let tick = moment.search.map(|tick| tick.min(trace.ticks()));
        head.or(tick)?;
        let (metrics, pins, visited) = (*self.geometry.metrics(), self.routes.pins, self.visited);
        let alpha = move |node| match tick.map(|tick| trace.state(node, tick)) {
            None if head == Some(node) => OPEN_ALPHA,
            Some(State::Open) => OPEN_ALPHA,
            Some(State::Closed { .. }) if visited == Visited::Squares => CLOSED_ALPHA,
            _ => 0,
        };
        let paint = move |alpha: u32| match visited {
            Visited::Squares => Paint::Floor(metrics.look.accent.faded(alpha as u8)),
            Visited::Ramp if metrics.corridor < NARROW => Paint::Floor(pins.palette.frontier),
            Visited::Ramp => {
                Paint::Label(pins.frontier((metrics.corridor * 0.36).min(metrics.label * 0.5 - 0.5)))
            }
        };
        Some(Overlay::new(move |node| alpha(node).into(), paint))
    }

    fn carving_head(&self, moment: Moment) -> Option<u32> {
        self.maze.history.as_ref()?.cursors().get((moment.carved? as usize).checked_sub(1)?).copied()
    }

    /// Reports what the workings of the algorithm change between two counts of steps.
    pub(in crate::draw) fn carving_changes(&self, from: u32, to: u32, report: &mut dyn FnMut(Rect)) {
        self.carving.iter().for_each(|carving| carving.changes(from, to, report));
    }

    /// Reports rectangles that cover all that differs between two moments after carving.
    pub(in crate::draw) fn changes(&self, before: Moment, after: Moment, report: &mut dyn FnMut(Rect)) {
        let Timeline { trace, pacing, .. } = &self.timeline;
        let (ages, reach) = match self.visited {
            Visited::Squares => (&[][..], 0.0),
            Visited::Ramp => (&cooling_ages(*pacing)[..], reach(self.geometry.metrics())),
        };
        for &age in [0].iter().chain(ages) {
            let [from, to] = [before, after]
                .map(|moment| moment.search.unwrap_or(0).saturating_sub(age).min(trace.ticks()));
            trace.changed(from, to).for_each(|node| report(self.geometry.bounds(node).grown(reach)));
        }
        self.routes.changes(before, after, report);
    }
}
