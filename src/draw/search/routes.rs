//! The routes of a search, shown up to any point, and where their agents are.
//!
//! A style's `curve` picks the pen and the form of the `Lines`, and its `trail` what shows while an agent walks.

use std::ops::Range;
use std::sync::Arc;

use super::curve::RouteCurve;
use super::field::has_streams;
use super::ghosts::Ghosts;
use super::pen::RoutePen;
use super::visits::{Visit, Visits};
use crate::draw::bend::Cubic;
use crate::draw::geometry::{Doorway, Geometry, Metrics, Overlay, Paint, painted};
use crate::draw::indexed::{SharedMarks, without_repeats};
use crate::draw::markers::{Agent, Pins};
use crate::draw::palette::Palette;
use crate::draw::stage::Stage;
use crate::draw::style::SearchStyle;
use crate::maze::Maze;
use crate::picture::{Area, Color, Content, Group, Rect, Stamp, StampIndex};
use crate::solve::{Route, Trace};
use crate::story::{Gesture, Moment, Timeline};

/// How much of the accent the trail has, out of 255.
pub(super) const TRAIL_ALPHA: u8 = 128;
/// Up to this many routes run side by side in a corridor. More share its middle.
const LANES: usize = 4;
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
    /// Stamps of the pieces of their curves, each ranked by its place on its route. There is a pair of
    /// indexes for each episode, or else one for all routes: the legal steps, and the illegal ones,
    /// which can be long jumps.
    Pieces(Vec<[Arc<StampIndex>; 2]>),
    /// The floors of their nodes, for want of space for a curve.
    Floors,
    /// The ways out of each node of a wave's one route. They take no memory, however long that is.
    Ways,
}

/// All the routes of one trace.
pub(in crate::draw) struct Routes {
    pub pins: Pins,
    pub trace: Arc<Trace>,
    pub(super) style: SearchStyle,
    colors: Vec<Color>,
    maze: Maze,
    geometry: Arc<dyn Geometry>,
    pen: RoutePen,
    /// Whether the curves cut corners. They do not where numbers stand on them.
    round: bool,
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

        let mut pen = RoutePen::bold(if inscribed { 0.4 * room } else { room }, agents, palette, |width| {
            metrics.crisp(width)
        });
        // An outline would leave only slivers of the stream around a lone line, and would cut into numbers.
        if trace.routes.len() == 1 && (has_streams(maze, metrics) && !params.heatmap || inscribed) {
            pen.outline = None;
        }
        let (lines, pen) = if !style.curve {
            (Lines::Ways, RoutePen::plain(metrics, params.heatmap))
        } else if !has_curves || is_crowded {
            (Lines::Hidden, pen)
        } else if room < THINNEST_LINE && !trace.routes.iter().any(|route| route.straight) {
            (Lines::Floors, pen)
        } else {
            (Lines::Pieces(Vec::new()), pen)
        };

        let colors = palette.route_colors(params, maze.has_paths(), agents);
        let has_ghosts = has_curves && !is_crowded && (trace.episodes || !trace.plans.is_empty());
        let has_faults =
            !trace.collisions.is_empty() || trace.routes.iter().any(|route| !route.illegal.is_empty());
        let mut routes = Self {
            pins: Pins::fitting(
                if inscribed { metrics.label.max(room - metrics.corridor) } else { room },
                palette,
            ),
            trace: trace.clone(),
            maze: maze.clone(),
            geometry: geometry.clone(),
            round: !inscribed,
            ghosts: has_ghosts.then(|| Ghosts::new(trace, &**geometry, RoutePen::thin(room), colors[0])),
            traceless: has_curves && is_crowded && !inscribed && !has_faults,
            visits: Visits::new(maze, trace, matches!(lines, Lines::Floors) || inscribed),
            solution: params.solution,
            walks: moving && *gesture != Gesture::Flood,
            glides: style.curve || params.smooth,
            style,
            colors,
            pen,
            lines,
        };
        if let Lines::Pieces(_) = routes.lines {
            routes.lines = Lines::Pieces(match trace.episodes {
                true => (0..trace.routes.len()).map(|index| routes.index_pieces(index..index + 1)).collect(),
                false => vec![routes.index_pieces(0..trace.routes.len())],
            });
        }
        routes
    }

    /// The routes that are under way at a moment, and that moment counted from when they set out.
    fn under_way(&self, moment: Moment) -> (Range<usize>, Moment) {
        if !self.trace.episodes {
            return (0..self.trace.routes.len(), moment);
        }
        let index = self.trace.episode(moment.moves);
        (index..index + 1, Moment { moves: moment.moves - self.trace.routes[index].delay as u32, ..moment })
    }

    /// Some routes, each with the index of its agent.
    fn curves(&self, routes: Range<usize>) -> impl Iterator<Item = (usize, RouteCurve<'_>)> {
        let curve = |route| RouteCurve { route, geometry: &*self.geometry, round: self.round };
        self.trace.routes[routes].iter().map(curve).enumerate()
    }

    fn is_tunnel(&self, node: u32) -> bool {
        self.maze.rooms().is_some_and(|rooms| rooms.is_tunnel(node))
    }

    fn stamp(&self, piece: Cubic, route: usize, is_illegal: bool) -> Stamp {
        let lanes = if self.colors.len() > LANES { 1 } else { self.colors.len() };
        let aside = ((route % lanes) as f32 - (lanes - 1) as f32 / 2.0) * self.pen.width;
        self.pen.stamp(piece, aside, if is_illegal { self.pins.palette.fault } else { self.colors[route] })
    }

    /// Every piece of some routes: the legal ones, and the others.
    fn index_pieces(&self, routes: Range<usize>) -> [Arc<StampIndex>; 2] {
        let (mut ranked, mut shared) = ([Vec::new(), Vec::new()], SharedMarks::default());
        for (index, curve) in self.curves(routes) {
            let mut add = |piece: Cubic, rank: usize, is_illegal: bool| {
                if piece.start() != piece.end() {
                    let stamp = shared.share(self.stamp(piece, index, is_illegal));
                    ranked[usize::from(is_illegal)].push((stamp, rank as u32));
                }
            };
            for piece in (0..curve.pieces()).filter(|&piece| !self.is_tunnel(curve.node(piece))) {
                add(curve.piece(piece), piece, curve.is_illegal(piece / 2));
            }
            // A route between the maze's own ends runs on through their doors.
            let ends = [
                (curve.route.nodes.first(), self.maze.start, 0),
                (curve.route.nodes.last(), self.maze.goal, curve.pieces().max(1) - 1),
            ];
            for ((node, end, rank), doorway) in ends.into_iter().zip(self.geometry.metrics().doorways) {
                if let Some(doorway) = doorway.filter(|_| node == Some(&end)) {
                    add(Cubic::line(self.geometry.centre(end), doorway.at), rank, false);
                }
            }
        }
        ranked.iter_mut().for_each(|pieces| pieces.sort_by_key(|&(_, rank)| rank));
        ranked.map(without_repeats)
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
        painted(&self.geometry, "trail", overlay)
    }

    /// The lines, which lie over the walls.
    pub(super) fn lines(&self, moment: Moment) -> Vec<Group> {
        let ghosts = self.ghosts.iter().flat_map(|ghosts| ghosts.groups(moment));
        ghosts.chain([self.own_lines(moment)]).collect()
    }

    fn own_lines(&self, moment: Moment) -> Group {
        let (routes, moment) = self.under_way(moment);
        let (name, pieces) = (if self.solution { "solution" } else { "route" }, self.pieces_shown(moment));
        let [legal, illegal] = match &self.lines {
            Lines::Pieces(indexes) => indexes[routes.start].clone(),
            Lines::Ways if pieces > 0 => return painted(&self.geometry, name, Some(self.ways())),
            _ => return Group::new(name, Content::Empty),
        };
        // The part of each route between its last whole piece and its agent.
        let tip = |(index, curve): (usize, RouteCurve)| {
            let (piece, share) = curve.progress(moment.moves, moment.stride)?;
            let shows = moment.route && !self.solution && !self.is_tunnel(curve.node(piece));
            shows.then(|| self.stamp(curve.piece(piece).split(share)[0], index, curve.is_illegal(piece / 2)))
        };
        let tips: Vec<Stamp> = self.curves(routes).filter_map(tip).collect();
        let near = move |rect| {
            legal.near(rect, pieces).chain(illegal.near(rect, pieces)).chain(tips.clone()).collect()
        };
        Group::new(name, Content::Stamps(Arc::new(near)))
    }

    /// A wave's route from door to door, as the ways out of each of its nodes.
    fn ways(&self) -> Overlay {
        let (trace, visits, geometry) = (self.trace.clone(), self.visits.clone(), self.geometry.clone());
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
        let pens: Vec<_> = self.pen.strokes(self.colors[0]).collect();
        Overlay::new(ways, move |ways| Paint::Line { ways, pens: pens.clone(), round: false })
    }

    /// The agent of each route that is under way.
    pub(in crate::draw) fn agents(&self, moment: Moment) -> Vec<Agent> {
        let (routes, moment) = self.under_way(moment);
        self.curves(routes).map(|(_, curve)| self.agent(curve, moment)).collect()
    }

    fn agent(&self, curve: RouteCurve, moment: Moment) -> Agent {
        let (moves, steps) = (moment.moves as usize, curve.route.steps());
        let mut agent = Agent::waiting(curve.point(0));
        let stride = if self.glides { moment.stride } else { 0.0 };
        match curve.progress(moment.moves, stride) {
            // The walk is over. A trail no longer shows then, so it is the missing prize that tells.
            None if moment.route || !moment.prize => {
                // An episode that fails leaves the goal as it was, and its agent in sight.
                agent.is_walking = self.trace.episodes && curve.route.nodes[steps] != self.maze.goal;
                agent.is_done = !agent.is_walking;
                if self.walks || curve.route.nodes[steps] != self.maze.goal {
                    agent.at = Some(curve.point(steps));
                    agent.heading = curve.heading(curve.pieces().saturating_sub(1), 1.0);
                }
            }
            Some((piece, share)) if moment.route && self.walks => {
                let at = match self.style.curve {
                    true => curve.piece(piece).split(share)[0].end(),
                    false => curve.point(moves).towards(curve.point(moves + 1), stride),
                };
                agent.at = (!self.is_tunnel(curve.node(piece))).then_some(at);
                (agent.heading, agent.is_walking) = (curve.heading(piece, share), true);
            }
            _ => {}
        }
        agent
    }

    /// Reports rectangles that cover the lines, the trail and the faults that differ between two moments.
    pub(super) fn changes(&self, before: Moment, after: Moment, report: &mut dyn FnMut(Rect)) {
        self.ghosts.iter().for_each(|ghosts| ghosts.changes(before, after, report));
        let [(first, before), (last, after)] = [before, after].map(|moment| self.under_way(moment));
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
        for (_, curve) in self.curves(routes) {
            let (nodes, last) = (&curve.route.nodes, curve.route.steps());
            if self.style.trail {
                let [a, b] = [before, after].map(|at| if at.route { at.moves as usize } else { last } + 1);
                nodes[a.min(b)..a.max(b)].iter().for_each(|&node| report(self.geometry.bounds(node)));
            } else {
                let steps = before.moves as usize..=last.min(after.moves as usize);
                steps.for_each(|step| report(self.step_bounds(curve, step)));
            }
        }
    }

    /// A rectangle that holds the node which a step leaves, and the line and any fault from there to the next.
    fn step_bounds(&self, curve: RouteCurve, step: usize) -> Rect {
        let (metrics, last) = (self.geometry.metrics(), curve.route.steps());
        // At either end, the line runs on through a door.
        let door = if step == 0 || step + 1 >= last { metrics.wall + metrics.look.cell } else { 0.0 };
        let pieces = (2 * step..curve.pieces()).take(2).flat_map(|piece| curve.piece(piece).0);
        let points = pieces.chain([step, last.min(step + 1)].map(|step| curve.point(step)));
        let around = points.map(|point| Rect::around(point, self.pins.radius + 4.0 + door));
        around.fold(self.geometry.bounds(curve.route.nodes[step]), Rect::union)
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
