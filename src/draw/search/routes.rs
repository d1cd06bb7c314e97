//! The routes of a search, shown up to any point, and where their agents are.
//!
//! A style's `curve` picks the pen and the form of the `Lines`, and its `trail` what shows while an agent walks.

use std::ops::Range;

use super::curve::{Curves, RouteCurve};
use super::ghosts::Ghosts;
use super::pen::RoutePen;
use super::pieces::Pieces;
use super::visits::{Visit, Visits};
use super::wash::has_streams;
use crate::draw::geometry::{Doorway, Metrics, Overlay, Paint, painted};
use crate::draw::markers::{Agent, Pins};
use crate::draw::palette::Palette;
use crate::draw::stage::Stage;
use crate::draw::style::SearchStyle;
use crate::picture::{Area, Color, Content, Group, Rect};
use crate::solve::{Route, Trace};
use crate::story::{Gesture, Moment, Timeline};

/// How much of the accent the trail has, out of 255.
pub(super) const TRAIL_ALPHA: u8 = 128;
/// With more agents than this in motion, their lines would hide them, and are left out.
const MOST_MOVING_LINES: usize = 24;
/// The thinnest outlined line, in pixels. In a narrower corridor, a route fills its nodes.
const THINNEST_LINE: f32 = 4.0;
/// On a maze of tiny cells, routes and pins are sized as if it were this many corridors long.
const MOST_CORRIDORS: f32 = 30.0;
/// But corridors of that size along all the routes would cover at most this share of the maze.
const MOST_COVERED: f32 = 0.1;

/// What the lines of the routes are made of.
enum Lines {
    /// Nothing, since none is to show.
    Hidden,
    /// The pieces of their curves.
    Pieces(Pieces),
    /// The floors of their nodes, for want of space for a curve.
    Floors,
    /// The ways out of each node of a wave's one route. They take no memory, however long that is.
    Ways(RoutePen),
}

/// All the routes of one trace.
pub(in crate::draw) struct Routes {
    pub pins: Pins,
    pub(super) style: SearchStyle,
    colors: Vec<Color>,
    curves: Curves,
    lines: Lines,
    ghosts: Option<Ghosts>,
    /// Whether the agents pass and leave nothing behind: no line, no fault and no number that changes.
    traceless: bool,
    visits: Visits,
    /// Whether the routes show whole at every moment.
    solution: bool,
    /// Whether the agents walk, and do not stay at their starts.
    walks: bool,
    /// Whether they glide, and do not hop.
    glides: bool,
}

impl Routes {
    pub(in crate::draw) fn new(stage: Stage, Timeline { trace, gesture, .. }: &Timeline) -> Self {
        let Stage { maze, params, placement, geometry, moving, .. } = stage;
        let (metrics, palette, inscribed) = (geometry.metrics(), Palette::of(params), params.needs.inscribed);
        let (style, agents) = (SearchStyle::of(maze, trace, params, moving), trace.agents().len());
        let has_curves = style.curve && (moving || params.solution || maze.names_search());
        let is_crowded = moving && !params.solution && agents > MOST_MOVING_LINES;
        let room = if has_curves { room(trace, placement.area(), metrics) } else { metrics.corridor };

        let colors = palette.route_colors(params, maze.has_paths(), agents);
        let curves = Curves {
            trace: trace.clone(),
            maze: maze.clone(),
            geometry: geometry.clone(),
            round: !inscribed,
        };
        let lines = if !style.curve {
            Lines::Ways(RoutePen::plain(metrics, params.heatmap))
        } else if !has_curves || is_crowded {
            Lines::Hidden
        } else if room < THINNEST_LINE && !trace.routes.iter().any(|route| route.straight) {
            Lines::Floors
        } else {
            let shared = if inscribed { 0.4 * room } else { room };
            let mut pen = RoutePen::bold(shared, agents, palette, |width| metrics.crisp(width));
            // An outline would leave only slivers of the stream around a lone line, and would cut into numbers.
            if trace.routes.len() == 1 && (has_streams(maze, metrics) && !params.heatmap || inscribed) {
                pen.outline = None;
            }
            Lines::Pieces(Pieces::new(&curves, pen, colors.clone(), palette.fault))
        };

        let has_ghosts = has_curves && !is_crowded && (trace.episodes || !trace.plans.is_empty());
        let has_faults =
            !trace.collisions.is_empty() || trace.routes.iter().any(|route| !route.illegal.is_empty());
        let pin_room = if inscribed { metrics.label.max(room - metrics.corridor) } else { room };
        Self {
            pins: Pins::fitting(pin_room, palette),
            ghosts: has_ghosts.then(|| Ghosts::new(trace, &**geometry, RoutePen::thin(room), colors[0])),
            traceless: has_curves && is_crowded && !inscribed && !has_faults,
            visits: Visits::new(maze, trace, matches!(lines, Lines::Floors) || inscribed),
            solution: params.solution,
            walks: moving && *gesture != Gesture::Flood,
            glides: style.curve || params.smooth,
            style,
            colors,
            curves,
            lines,
        }
    }

    /// The number of whole pieces that show of each line.
    fn pieces_shown(&self, moment: Moment) -> u32 {
        if self.solution && moment.carved.is_none() {
            u32::MAX
        } else if moment.route && !self.style.trail {
            moment.moves.saturating_mul(2).saturating_add(u32::from(moment.stride >= 0.5))
        } else {
            0
        }
    }

    /// The colour of the line, if there is one that can carry numbers as beads.
    pub(super) fn bead_color(&self) -> Option<Color> {
        (self.style.curve && self.colors.len() == 1).then(|| self.colors[0].opaque())
    }

    /// Whether a line has come to a node by a moment.
    pub(super) fn covers(&self, moment: Moment) -> impl Fn(u32) -> bool + Send + Sync + use<> {
        let (visits, pieces) = (self.visits.clone(), self.pieces_shown(moment));
        move |node| visits.within(node, pieces).is_some()
    }

    /// The trail that lies ahead of the agent, or else the nodes that stand in for lines.
    pub(super) fn floor(&self, moment: Moment) -> Group {
        let (visits, colors, pieces) = (self.visits.clone(), self.colors.clone(), self.pieces_shown(moment));
        let overlay = match self.lines {
            _ if self.style.trail && moment.route => Some(Overlay::new(
                move |node| visits.first(node).is_some_and(|visit| visit.step > moment.moves).into(),
                move |_| Paint::Floor(colors[0].faded(TRAIL_ALPHA)),
            )),
            Lines::Floors => Some(Overlay::new(
                move |node| visits.within(node, pieces).map_or(0, |visit| visit.route + 1),
                move |number| Paint::Floor(colors[number as usize - 1]),
            )),
            _ => None,
        };
        painted(&self.curves.geometry, "trail", overlay)
    }

    /// The lines, which lie over the walls.
    pub(super) fn lines(&self, moment: Moment) -> Vec<Group> {
        let mut groups = self.ghosts.as_ref().map_or_else(Vec::new, |ghosts| ghosts.groups(moment).into());
        let (routes, moment) = self.curves.under_way(moment);
        let shown = self.pieces_shown(moment);
        let content = match &self.lines {
            Lines::Pieces(pieces) => {
                let growing = (moment.route && !self.solution).then_some(moment);
                pieces.content(&self.curves, routes, shown, growing)
            }
            Lines::Ways(pen) if shown > 0 => self.curves.geometry.clone().overlay(self.ways(*pen)),
            _ => Content::Empty,
        };
        groups.push(Group::new(if self.solution { "solution" } else { "route" }, content));
        groups
    }

    /// A wave's route from door to door, as the ways out of each of its nodes.
    fn ways(&self, pen: RoutePen) -> Overlay {
        let (Curves { trace, geometry, .. }, visits) = (self.curves.clone(), self.visits.clone());
        let ways = move |node: u32| {
            let Some(Visit { step, .. }) = visits.first(node) else { return 0 };
            let beside =
                [step.wrapping_sub(1), step + 1].map(|step| trace.routes[0].nodes.get(step as usize));
            let way = |(next, doorway): (Option<&u32>, Option<Doorway>)| match next {
                Some(&next) => geometry.way(node, next),
                None => doorway.map_or(0, |doorway| doorway.way),
            };
            beside.into_iter().zip(geometry.metrics().doorways).map(way).fold(0, |ways, way| ways | way)
        };
        let pens: Vec<_> = pen.strokes(self.colors[0]).collect();
        Overlay::new(ways, move |ways| Paint::Line { ways, pens: pens.clone(), round: false })
    }

    /// The agent of each route that is under way.
    pub(in crate::draw) fn agents(&self, moment: Moment) -> Vec<Agent> {
        let (routes, moment) = self.curves.under_way(moment);
        self.curves.of(routes).map(|curve| self.agent(curve, moment)).collect()
    }

    fn agent(&self, curve: RouteCurve, moment: Moment) -> Agent {
        let (moves, steps) = (moment.moves as usize, curve.route.steps());
        let mut agent = Agent::waiting(curve.point(0));
        let stride = if self.glides { moment.stride } else { 0.0 };
        match curve.progress(moment.moves, stride) {
            // The walk is over. A trail no longer shows then, so it is the missing prize that tells.
            None if moment.route || !moment.prize => {
                // An episode that fails leaves the goal as it was, and its agent in sight.
                let stops_short = curve.route.nodes[steps] != self.curves.maze.goal;
                agent.is_walking = self.curves.trace.episodes && stops_short;
                agent.is_done = !agent.is_walking;
                if self.walks || stops_short {
                    agent.at = Some(curve.point(steps));
                    agent.heading = curve.heading(curve.pieces().saturating_sub(1), 1.0);
                }
            }
            Some((piece, share)) if moment.route && self.walks => {
                let at = match self.style.curve {
                    true => curve.piece(piece).split(share)[0].end(),
                    false => curve.point(moves).towards(curve.point(moves + 1), stride),
                };
                agent.at = (!self.curves.is_in_tunnel(curve, piece)).then_some(at);
                (agent.heading, agent.is_walking) = (curve.heading(piece, share), true);
            }
            _ => {}
        }
        agent
    }

    /// Reports rectangles that cover the lines, the trail and the faults that differ between two moments.
    pub(super) fn changes(&self, before: Moment, after: Moment, report: &mut dyn FnMut(Rect)) {
        self.ghosts.iter().for_each(|ghosts| ghosts.changes(before, after, report));
        let [(first, before), (last, after)] = [before, after].map(|moment| self.curves.under_way(moment));
        if first == last {
            return self.line_changes(first, before, after, report);
        }
        // One episode has given way to another.
        let start = Moment { route: false, moves: 0, stride: 0.0, ..after };
        self.line_changes(first, start, before, report);
        self.line_changes(last, start, after, report);
    }

    fn line_changes(
        &self,
        routes: Range<usize>,
        before: Moment,
        after: Moment,
        report: &mut dyn FnMut(Rect),
    ) {
        let progress = |moment: Moment| (moment.route, moment.moves, moment.stride);
        if self.traceless || progress(before) == progress(after) {
            return;
        }
        for curve in self.curves.of(routes) {
            let (nodes, last) = (&curve.route.nodes, curve.route.steps());
            if self.style.trail {
                let [a, b] = [before, after].map(|at| if at.route { at.moves as usize } else { last } + 1);
                nodes[a.min(b)..a.max(b)].iter().for_each(|&node| report(curve.geometry.bounds(node)));
            } else {
                let steps = before.moves as usize..=last.min(after.moves as usize);
                steps.for_each(|step| report(self.step_bounds(curve, step)));
            }
        }
    }

    /// A rectangle that holds the node which a step leaves, and the line and any fault from there to the next.
    fn step_bounds(&self, curve: RouteCurve, step: usize) -> Rect {
        let (metrics, last) = (curve.geometry.metrics(), curve.route.steps());
        // At either end, the line runs on through a door.
        let door = if step == 0 || step + 1 >= last { metrics.wall + metrics.look.cell } else { 0.0 };
        let pieces = (2 * step..curve.pieces()).take(2).flat_map(|piece| curve.piece(piece).0);
        let points = pieces.chain([step, last.min(step + 1)].map(|step| curve.point(step)));
        let around = points.map(|point| Rect::around(point, self.pins.radius + 4.0 + door));
        around.fold(curve.geometry.bounds(curve.route.nodes[step]), Rect::union)
    }
}

/// The width of corridor that lines and pins are sized for, on a maze that covers `area`.
///
/// A short route across a large map gets a line that can be seen. Long or many routes get no wider
/// than their corridors, since their turns would run together.
fn room(trace: &Trace, area: Area, metrics: &Metrics) -> f32 {
    let length = trace.agents().iter().map(Route::steps).sum::<usize>() as f32 * metrics.look.cell;
    let longer_side = area.width.max(area.height) as f32;
    (longer_side / MOST_CORRIDORS).min(MOST_COVERED * area.pixels() as f32 / length).max(metrics.corridor)
}
