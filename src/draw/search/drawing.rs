//! Any search as a picture: what it has visited, its frontier and its routes.

use std::sync::Arc;

use super::carving::CarvingDrawing;
use super::field::{NARROW, cooling_ages, expanded, in_corridors, over_terrain, reach};
use super::routes::Routes;
use crate::draw::fields::Needs;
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
/// The opacity of what is expanded on a level's tiles, which have to show through.
const OVER_TERRAIN: f32 = 0.55;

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
    /// Whether a field colours the floor, so that the search cannot.
    is_colored: bool,
    needs: Needs,
    backdrop: Color,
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
            is_colored: params.heatmap || params.needs.color_bar,
            needs: params.needs,
            backdrop: params.backdrop(),
        }
    }

    /// What is painted from wall to wall, under the walls.
    pub(in crate::draw) fn ground(&self, moment: Moment) -> Group {
        if let Some(carving) = self.carving.as_ref().filter(|carving| !carving.covers_walls) {
            return carving.group(moment);
        }
        let Timeline { trace, pacing, .. } = &self.timeline;
        let has_ramp = self.visited == Visited::Ramp && !self.is_colored && trace.ticks() > 0;
        let tiles = self.maze.tiles.as_ref().filter(|tiles| tiles.has_looks());
        let field = moment.search.filter(|_| has_ramp).map(|tick| {
            let field = expanded(trace, tick, *pacing, self.routes.pins.palette);
            match tiles {
                Some(tiles) => over_terrain(field, tiles, self.backdrop),
                // Numbers and arrows need the whole floor.
                None if self.needs.inscribed => field,
                None => in_corridors(field, &self.maze, &self.geometry),
            }
        });
        Group {
            opacity: if tiles.is_some() { OVER_TERRAIN } else { 1.0 },
            ..painted(&self.geometry, "expanded", field)
        }
    }

    /// What is painted on the nodes' own floor.
    pub(in crate::draw) fn floor(&self, moment: Moment) -> Vec<Group> {
        let carving = self.carving.iter().filter(|carving| carving.covers_walls);
        let mut groups: Vec<Group> = carving.map(|carving| carving.group(moment)).collect();
        groups.extend(
            self.timeline.trace.has_scans().then(|| painted(&self.geometry, "scanned", self.scanned(moment))),
        );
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
        head.or(tick)?;
        let (metrics, pins, visited) = (*self.geometry.metrics(), self.routes.pins, self.visited);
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
        [before, after]
            .into_iter()
            .filter_map(|moment| self.current(moment))
            .for_each(|node| report(self.geometry.bounds(node)));
        self.routes.changes(before, after, report);
    }
}
