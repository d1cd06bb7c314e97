//! Any trace as a picture: what was expanded, the frontier, the routes and their agents.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::curve::RouteCurve;
use super::drawing::SearchDrawing;
use super::field::{NARROW, cooling_ages, expanded, in_corridors, reach};
use super::pins::Pins;
use super::routes::{RouteLines, RouteNodes, RoutePens};
use crate::draw::geometry::{Geometry, Overlay, Paint, painted};
use crate::draw::palette::Palette;
use crate::draw::params::DisplayParams;
use crate::draw::style::Markers;
use crate::maze::Maze;
use crate::picture::{Content, Group, Point, Rect, Stamp, StampIndex};
use crate::solve::{State, Trace};
use crate::story::{Gesture, Moment, Pacing};

/// With more agents than this in motion, their lines would hide them, and are left out.
const MOST_MOVING_LINES: usize = 24;

/// The [`SearchDrawing`] of any trace.
pub(in crate::draw) struct TraceDrawing {
    maze: Maze,
    trace: Arc<Trace>,
    geometry: Arc<dyn Geometry>,
    pacing: Pacing,
    pens: RoutePens,
    pins: Pins,
    /// Routes that show are one of these two.
    lines: Option<RouteLines>,
    nodes: Option<RouteNodes>,
    /// A mark on each illegal move and collision, ranked by its step.
    faults: Arc<StampIndex>,
    /// Whether it draws the ends and the agents. If not, the maze's markers do.
    own_markers: bool,
    /// Whether the routes show whole at every moment.
    solution: bool,
    /// Whether the agents walk, and do not stay at their starts.
    walks: bool,
    heatmap: bool,
    on_routes: FxHashSet<u32>,
}

impl TraceDrawing {
    /// `least_room` is the narrowest corridor that routes are sized for.
    pub(in crate::draw) fn new(
        maze: &Maze,
        (trace, pacing): (Arc<Trace>, Pacing),
        geometry: Arc<dyn Geometry>,
        params: &DisplayParams,
        least_room: f32,
        moving: bool,
    ) -> Self {
        let palette = Palette::of(params);
        let room = geometry.metrics().corridor.max(least_room);
        let pens = RoutePens::new(
            palette.route_colors(params, maze.has_paths(), trace.routes.len()),
            palette,
            room,
            |width| geometry.metrics().crisp(width),
        );
        let pins = Pins::fitting(room, palette);
        let shows_routes = moving || params.solution || maze.names_search();
        let is_drawn =
            shows_routes && (!moving || params.solution || trace.routes.len() <= MOST_MOVING_LINES);
        let is_narrow = room < RouteNodes::BELOW;

        let illegal =
            trace.routes.iter().flat_map(|route| route.illegal.iter().map(|&step| (step, route.nodes[step])));
        let fault = |(step, node): (usize, u32)| {
            (Pins::stamp(&pins.fault(), geometry.centre(node), geometry.centre(node)), step as u32)
        };
        let faults = illegal.chain(trace.collisions.iter().copied()).map(fault).collect();
        let routes = trace.routes.iter().filter(|_| params.numbers && shows_routes);
        Self {
            lines: (is_drawn && !is_narrow).then(|| RouteLines::new(maze, &trace, &*geometry, &pens)),
            nodes: (is_drawn && is_narrow).then(|| RouteNodes::new(&trace)),
            faults: Arc::new(StampIndex::new(faults)),
            own_markers: Self::takes_markers(maze, &trace, params),
            solution: params.solution,
            walks: moving && params.gesture != Gesture::Flood,
            heatmap: params.heatmap,
            on_routes: routes.flat_map(|route| route.nodes.iter().copied()).collect(),
            maze: maze.clone(),
            trace,
            geometry,
            pacing,
            pens,
            pins,
        }
    }

    /// Whether the routes get pins in place of the maze's markers, which can show only one agent
    /// between the maze's own ends.
    pub(in crate::draw) fn takes_markers(maze: &Maze, trace: &Trace, params: &DisplayParams) -> bool {
        match (params.chosen_markers(), &trace.routes[..]) {
            (Markers::None, _) => false,
            (Markers::Pins, _) | (_, [_, _, ..]) => true,
            (_, [route]) => {
                (route.nodes.first(), route.nodes.last()) != (Some(&maze.start), Some(&maze.goal))
            }
            (_, []) => false,
        }
    }

    fn curves(&self) -> impl Iterator<Item = (usize, RouteCurve<'_>)> {
        self.trace.routes.iter().map(|route| RouteCurve { route, geometry: &*self.geometry }).enumerate()
    }

    /// The number of whole pieces that show of each route.
    fn pieces_shown(&self, moment: Moment) -> u32 {
        match moment.route {
            _ if self.solution && moment.carved.is_none() => u32::MAX,
            true => moment.moves.saturating_mul(2).saturating_add(u32::from(moment.stride >= 0.5)),
            false => 0,
        }
    }

    /// The part of each route that lies between its last whole piece and its agent.
    fn growing(&self, moment: Moment) -> Vec<Stamp> {
        let grow = |(index, curve): (usize, RouteCurve)| {
            let (piece, share) = curve.progress(moment.moves, moment.stride)?;
            let shows = moment.route && !self.solution && !self.maze.is_tunnel(curve.node(piece));
            shows.then(|| {
                self.pens.stamp(curve.piece(piece).split(share)[0], index, curve.is_illegal(piece / 2))
            })
        };
        self.curves().filter_map(grow).collect()
    }

    /// Where a route's agent is and which way it faces, unless it is in a tunnel or has arrived.
    fn walker(&self, curve: RouteCurve, moment: Moment) -> Option<(Point, Point)> {
        let (piece, share) = curve.progress(moment.moves, moment.stride)?;
        (!self.maze.is_tunnel(curve.node(piece)))
            .then(|| (curve.piece(piece).split(share)[0].end(), curve.heading(piece, share)))
    }

    /// Each route's first and last node, and whether its agent has arrived. With no route, the maze's.
    fn ends(&self, moment: Moment) -> impl Iterator<Item = (u32, u32, bool)> {
        let ends = self.trace.routes.iter().filter_map(move |route| {
            let arrived = moment.route && moment.moves as usize >= route.steps();
            Some((*route.nodes.first()?, *route.nodes.last()?, arrived))
        });
        ends.chain(self.trace.routes.is_empty().then_some((self.maze.start, self.maze.goal, false)))
    }

    /// The pins of the ends, and those of the agents.
    fn pins(&self, moment: Moment) -> [Vec<Stamp>; 2] {
        let (mut ends, mut agents) = (Vec::new(), Vec::new());
        if self.own_markers && moment.carved.is_none() {
            let fixed = |marks: Vec<_>, node| {
                Pins::stamp(&marks, self.geometry.centre(node), self.geometry.centre(node))
            };
            for ((start, goal, arrived), &color) in self.ends(moment).zip(&self.pens.colors) {
                ends.extend([
                    fixed(self.pins.start(color), start),
                    fixed(self.pins.goal(color, arrived), goal),
                ]);
            }
            for (index, curve) in self.curves().filter(|_| moment.route && self.walks) {
                agents.extend(self.walker(curve, moment).map(|(at, heading)| {
                    let marks = self.pins.agent(self.pens.colors[index], heading);
                    Pins::stamp(&marks, at, self.geometry.centre(curve.node(0)))
                }));
            }
        }
        [ends, agents]
    }

    /// The open nodes or, during carving, the node that the last step came to.
    fn frontier(&self, moment: Moment) -> Option<Overlay> {
        let (trace, head) = (self.trace.clone(), self.maze.carving_head(moment.carved));
        let tick = moment.search.map(|tick| tick.min(trace.ticks()));
        head.or(tick)?;
        let is_open =
            move |node| head == Some(node) || tick.is_some_and(|tick| trace.state(node, tick) == State::Open);
        let (metrics, pins) = (*self.geometry.metrics(), self.pins);
        let paint = move |_| match metrics.corridor >= NARROW {
            true => Paint::Label(pins.frontier((metrics.corridor * 0.36).min(metrics.label * 0.5 - 0.5))),
            false => Paint::Floor(pins.palette.frontier),
        };
        Some(Overlay::new(move |node| is_open(node).into(), paint))
    }
}

/// Stamps that may be many.
fn indexed(stamps: Vec<Stamp>) -> Content {
    let index = StampIndex::new(stamps.into_iter().map(|stamp| (stamp, 0)).collect());
    Content::Stamps(Arc::new(move |rect| index.near(rect, 1).collect()))
}

impl SearchDrawing for TraceDrawing {
    fn ground(&self, moment: Moment) -> Vec<Group> {
        let tick = moment.search.filter(|_| !self.heatmap && self.trace.ticks() > 0);
        let field = tick.map(|tick| expanded(&self.trace, tick, self.pacing, self.pins.palette));
        let field = field.map(|field| in_corridors(field, &self.maze, &self.geometry));
        vec![painted(&self.geometry, "expanded", field)]
    }

    fn floor(&self, moment: Moment) -> Vec<Group> {
        let route = self.nodes.as_ref().map(|nodes| nodes.overlay(self.pieces_shown(moment), &self.pens));
        vec![
            painted(&self.geometry, "frontier", self.frontier(moment)),
            painted(&self.geometry, "route", route),
        ]
    }

    fn routes(&self, moment: Moment) -> Vec<Group> {
        let lines =
            self.lines.as_ref().map(|lines| lines.content(self.pieces_shown(moment), self.growing(moment)));
        vec![Group::new("route", lines.unwrap_or(Content::Empty))]
    }

    fn markers(&self, moment: Moment) -> Vec<Group> {
        let [ends, agents] = self.pins(moment);
        let (faults, steps) =
            (self.faults.clone(), if moment.route { moment.moves.saturating_add(1) } else { 0 });
        let faults = Content::Stamps(Arc::new(move |rect| faults.near(rect, steps).collect()));
        vec![
            Group::new("ends", indexed(ends)),
            Group::new("faults", faults),
            Group::new("agents", indexed(agents)),
        ]
    }

    fn agent(&self, moment: Moment) -> Option<Point> {
        match self.curves().next().filter(|_| moment.route && self.walks) {
            _ if moment.carved.is_some() => None,
            Some((_, curve)) if (moment.moves as usize) < curve.route.steps() => {
                Some(self.walker(curve, moment)?.0)
            }
            Some(_) => Some(self.geometry.centre(self.maze.goal)),
            None => Some(self.geometry.centre(self.maze.start)),
        }
    }

    fn covers(&self, node: u32) -> bool {
        self.on_routes.contains(&node)
            || self.own_markers && [self.maze.start, self.maze.goal].contains(&node)
    }

    fn changes(&self, before: Moment, after: Moment, report: &mut dyn FnMut(Rect)) {
        let (geometry, last) = (&self.geometry, self.trace.ticks());
        let (from, to) = (before.search.unwrap_or(0), after.search.unwrap_or(0));
        for age in [0].into_iter().chain(cooling_ages(self.pacing)) {
            let nodes =
                self.trace.changed(from.saturating_sub(age).min(last), to.saturating_sub(age).min(last));
            nodes.for_each(|node| report(geometry.bounds(node).grown(reach(geometry.metrics()))));
        }
        if (before.route, before.moves, before.stride) == (after.route, after.moves, after.stride) {
            return;
        }
        // An agent, its line, the pin of its goal and its faults all lie around the steps that it took.
        let reach = self.pins.radius + 4.0 + geometry.metrics().wall + geometry.metrics().look.cell;
        for (_, curve) in self.curves() {
            let steps = curve.route.steps();
            let reach = if before.moves == 0 || after.moves as usize + 1 >= steps {
                reach
            } else {
                self.pins.radius + 4.0
            };
            for step in before.moves as usize..=steps.min(after.moves as usize) {
                let at = |step: usize| Rect::around(geometry.centre(curve.route.nodes[step.min(steps)]), 0.0);
                let pieces = (2 * step..curve.pieces()).take(2).flat_map(|piece| curve.piece(piece).0);
                let around = pieces
                    .map(|point| Rect::around(point, 0.0))
                    .fold(at(step).union(at(step + 1)), Rect::union);
                report(around.grown(reach));
                if self.nodes.is_some() {
                    report(geometry.bounds(curve.route.nodes[step]));
                }
            }
        }
    }
}
