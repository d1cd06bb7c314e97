//! The routes of a search, shown up to any point, and where their agents are.
//!
//! A line is pieces of a curve, each drawn once and ranked by its place on its route. Paint that keeps
//! to whole nodes is an overlay instead, which takes no memory however long a wave's route is.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::curve::{Cubic, RouteCurve};
use super::field::has_streams;
use super::ghosts::{GhostPen, Ghosts};
use crate::draw::geometry::{Doorway, Geometry, Metrics, Overlay, Paint, painted};
use crate::draw::markers::{Agent, Pins};
use crate::draw::palette::Palette;
use crate::draw::params::DisplayParams;
use crate::draw::style::{RouteStyle, SearchStyle};
use crate::maze::Maze;
use crate::picture::{Area, Color, Content, Group, Mark, Marks, Point, Rect, Stamp, StampIndex};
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

/// All the routes of one trace.
pub(in crate::draw) struct Routes {
    pub pins: Pins,
    pub trace: Arc<Trace>,
    colors: Vec<Color>,
    maze: Maze,
    geometry: Arc<dyn Geometry>,
    style: RouteStyle,
    pen: RoutePen,
    /// Whether the lines cut corners. They do not where numbers stand on them.
    round: bool,
    /// The pieces of the lines if those show, for each episode or else for all routes together. Jumps
    /// can be long, so the illegal ones are indexed apart.
    pieces: Vec<[Arc<StampIndex>; 2]>,
    ghosts: Option<Ghosts>,
    /// Whether the routes fill their nodes, for want of space for a line.
    fills: bool,
    /// Whether the agents pass and leave nothing behind: no line, no fault and no number that changes.
    traceless: bool,
    visits: Visits,
    /// Whether the routes show whole at every moment.
    solution: bool,
    /// Whether the agents walk, and do not stay at their starts.
    walks: bool,
    /// Whether an agent on a trail glides, and does not hop.
    smooth: bool,
}

impl Routes {
    pub(super) fn new(
        maze: &Maze,
        Timeline { trace, gesture, .. }: &Timeline,
        (geometry, area): (&Arc<dyn Geometry>, Area),
        params: &DisplayParams,
        moving: bool,
    ) -> Self {
        let (metrics, palette) = (geometry.metrics(), Palette::of(params));
        let style = SearchStyle::of(maze, trace, params, moving).route;
        let is_line = style == RouteStyle::Line && (moving || params.solution || maze.names_search());
        let room = if is_line { room(trace, area, metrics) } else { metrics.corridor };
        let is_drawn = is_line && (!moving || params.solution || trace.agents().len() <= MOST_MOVING_LINES);
        let fills = is_drawn && room < THINNEST_LINE && !trace.routes.iter().any(|route| route.straight);
        let has_faults =
            !trace.collisions.is_empty() || trace.routes.iter().any(|route| !route.illegal.is_empty());
        let mut routes = Self {
            pins: Pins::fitting(
                if params.needs.inscribed { metrics.label.max(room - metrics.corridor) } else { room },
                palette,
            ),
            colors: palette.route_colors(params, maze.has_paths(), trace.agents().len()),
            trace: trace.clone(),
            maze: maze.clone(),
            geometry: geometry.clone(),
            style,
            pen: match style {
                RouteStyle::Line => RoutePen::bold(
                    room * if params.needs.inscribed { 0.4 } else { 1.0 },
                    trace.agents().len(),
                    palette,
                    |width| metrics.crisp(width),
                ),
                RouteStyle::Trail => RoutePen::plain(metrics, params.heatmap),
            },
            round: !params.needs.inscribed,
            pieces: Vec::new(),
            ghosts: None,
            fills,
            traceless: is_line && !is_drawn && !params.needs.inscribed && !has_faults,
            visits: Visits::new(maze, trace, fills || params.needs.inscribed),
            solution: params.solution,
            walks: moving && *gesture != Gesture::Flood,
            smooth: params.smooth,
        };
        // An outline would leave only slivers of the stream around a lone line, and would cut into numbers.
        if is_line
            && trace.routes.len() == 1
            && (has_streams(maze, metrics) && !params.heatmap || params.needs.inscribed)
        {
            routes.pen.outline = None;
        }
        if is_drawn && !fills {
            routes.pieces = match trace.episodes {
                true => (0..trace.routes.len()).map(|index| routes.index_pieces(index..index + 1)).collect(),
                false => vec![routes.index_pieces(0..trace.routes.len())],
            };
        }
        if is_drawn && (trace.episodes || !trace.plans.is_empty()) {
            routes.ghosts = Some(Ghosts::new(trace, &**geometry, GhostPen::new(room, routes.colors[0])));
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
        self.trace.routes[routes]
            .iter()
            .map(|route| RouteCurve { route, geometry: &*self.geometry, round: self.round })
            .enumerate()
    }

    fn is_tunnel(&self, node: u32) -> bool {
        self.maze.rooms().is_some_and(|rooms| rooms.is_tunnel(node))
    }

    fn stamp(&self, piece: Cubic, route: usize, is_illegal: bool) -> Stamp {
        let lanes = if self.colors.len() > LANES { 1 } else { self.colors.len() };
        let aside = ((route % lanes) as f32 - (lanes - 1) as f32 / 2.0) * self.pen.width;
        let lane = Point::new(aside, aside);
        let start = piece.start() + lane;
        let corner = Point::new(start.x.floor(), start.y.floor());
        let color = if is_illegal { self.pins.palette.fault } else { self.colors[route] };
        Stamp {
            x: corner.x as i32,
            y: corner.y as i32,
            marks: self.pen.marks(piece, corner - lane, color).into(),
        }
    }

    /// Every piece of some routes: the legal ones, and the others.
    fn index_pieces(&self, routes: Range<usize>) -> [Arc<StampIndex>; 2] {
        let mut ranked = [Vec::new(), Vec::new()];
        let mut known: FxHashSet<Marks> = FxHashSet::default();
        for (index, curve) in self.curves(routes) {
            let mut add = |piece: Cubic, rank: usize, is_illegal: bool| {
                if piece.start() != piece.end() {
                    let mut stamp = self.stamp(piece, index, is_illegal);
                    stamp.marks = known.get(&stamp.marks).cloned().unwrap_or(stamp.marks);
                    known.insert(stamp.marks.clone());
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
        ranked.map(|stamps| Arc::new(StampIndex::new(first_passes(stamps))))
    }

    /// The number of whole pieces that show of each line.
    fn pieces_shown(&self, moment: Moment) -> u32 {
        if self.solution && moment.carved.is_none() {
            u32::MAX
        } else if moment.route && self.style == RouteStyle::Line {
            moment.moves.saturating_mul(2).saturating_add(u32::from(moment.stride >= 0.5))
        } else {
            0
        }
    }

    /// The colour of the line, if there is one that can carry numbers as beads.
    pub(in crate::draw) fn bead_color(&self) -> Option<Color> {
        (self.style == RouteStyle::Line && self.colors.len() == 1).then(|| self.colors[0].opaque())
    }

    /// Whether a line has come to a node by a moment.
    pub(in crate::draw) fn covers(&self, moment: Moment) -> impl Fn(u32) -> bool + Send + Sync + use<> {
        let (visits, pieces) = (self.visits.clone(), self.pieces_shown(moment));
        move |node| visits.within(node, pieces).is_some()
    }

    /// The trail that lies ahead of the agent, or else the nodes that stand in for lines.
    pub(super) fn floor(&self, moment: Moment) -> Group {
        let (visits, colors, pieces) = (self.visits.clone(), self.colors.clone(), self.pieces_shown(moment));
        let overlay = match self.style {
            RouteStyle::Trail if moment.route => Some(Overlay::new(
                move |node| visits.first(node).is_some_and(|visit| visit.step > moment.moves).into(),
                move |_| Paint::Floor(colors[0].faded(TRAIL_ALPHA)),
            )),
            RouteStyle::Line if self.fills => Some(Overlay::new(
                move |node| visits.within(node, pieces).map_or(0, |visit| visit.route + 1),
                move |number| Paint::Floor(colors[number as usize - 1]),
            )),
            _ => None,
        };
        painted(&self.geometry, "trail", overlay)
    }

    /// The lines, which lie over the walls.
    pub(in crate::draw) fn lines(&self, moment: Moment) -> Vec<Group> {
        let ghosts = self.ghosts.iter().flat_map(|ghosts| ghosts.groups(moment));
        ghosts.chain([self.own_lines(moment)]).collect()
    }

    fn own_lines(&self, moment: Moment) -> Group {
        let (routes, moment) = self.under_way(moment);
        let (name, pieces) = (if self.solution { "solution" } else { "route" }, self.pieces_shown(moment));
        let Some([legal, illegal]) = self.pieces.get(routes.start).cloned() else {
            return painted(
                &self.geometry,
                name,
                (pieces > 0 && self.style == RouteStyle::Trail).then(|| self.whole_line()),
            );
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
    fn whole_line(&self) -> Overlay {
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

    /// The agent of each route. With no route, one waits at the maze's start.
    pub(in crate::draw) fn agents(&self, moment: Moment) -> Vec<Agent> {
        let (routes, moment) = self.under_way(moment);
        let mut agents: Vec<Agent> =
            self.curves(routes).map(|(_, curve)| self.agent(curve, moment)).collect();
        if agents.is_empty() {
            agents.push(Agent::waiting(self.geometry.centre(self.maze.start)));
        }
        agents
    }

    fn agent(&self, curve: RouteCurve, moment: Moment) -> Agent {
        let centre = |step: usize| curve.point(step);
        let (moves, steps) = (moment.moves as usize, curve.route.steps());
        let mut agent = Agent::waiting(centre(0));
        let stride = if self.smooth || self.style == RouteStyle::Line { moment.stride } else { 0.0 };
        match curve.progress(moment.moves, stride) {
            // A trail is gone once it is walked, and so is the prize.
            None if moment.route || !moment.prize => {
                // An episode that fails leaves the goal as it was, and its agent in sight.
                agent.is_walking = self.trace.episodes && curve.route.nodes[steps] != self.maze.goal;
                agent.is_done = !agent.is_walking;
                if self.walks || curve.route.nodes[steps] != self.maze.goal {
                    agent.at = Some(centre(steps));
                    agent.heading = curve.heading(curve.pieces().saturating_sub(1), 1.0);
                }
            }
            Some((piece, share)) if moment.route && self.walks => {
                let at = match self.style {
                    RouteStyle::Trail => centre(moves).towards(centre(moves + 1), stride),
                    RouteStyle::Line => curve.piece(piece).split(share)[0].end(),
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
        if self.traceless
            || (before.route, before.moves, before.stride) == (after.route, after.moves, after.stride)
        {
            return;
        }
        let geometry = &self.geometry;
        for (_, curve) in self.curves(routes) {
            let (nodes, last) = (&curve.route.nodes, curve.route.steps());
            if self.style == RouteStyle::Trail {
                let [a, b] = [before, after].map(|at| if at.route { at.moves as usize } else { last } + 1);
                nodes[a.min(b)..a.max(b)].iter().for_each(|&node| report(geometry.bounds(node)));
                continue;
            }
            for (step, &node) in nodes
                .iter()
                .enumerate()
                .skip(before.moves as usize)
                .take_while(|&(step, _)| step <= after.moves as usize)
            {
                // At either end, the line runs on through a door.
                let door = geometry.metrics().wall + geometry.metrics().look.cell;
                let reach = self.pins.radius + 4.0 + if step == 0 || step + 1 >= last { door } else { 0.0 };
                let pieces = (2 * step..curve.pieces()).take(2).flat_map(|piece| curve.piece(piece).0);
                let points = pieces.chain([step, last.min(step + 1)].map(|step| curve.point(step)));
                let around = points.map(|point| Rect::around(point, reach));
                report(around.fold(geometry.bounds(node), Rect::union));
            }
        }
    }
}

/// Only the earliest of the pieces that are alike and in one place, so that a long walk on a small board costs no
/// more than its board.
fn first_passes(mut pieces: Vec<(Stamp, u32)>) -> Vec<(Stamp, u32)> {
    let mut seen = FxHashSet::default();
    pieces.sort_by_key(|&(_, rank)| rank);
    pieces.retain(|(stamp, _)| seen.insert(stamp.clone()));
    pieces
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

/// The width of a route's line, and the width and the colour of any outline under it.
pub(super) struct RoutePen {
    width: f32,
    outline: Option<(f32, Color)>,
}

impl RoutePen {
    /// `room` is the clear width that the routes have to share, and `crisp` rounds a width to pixels.
    pub(super) fn bold(room: f32, routes: usize, palette: Palette, crisp: impl Fn(f32) -> f32) -> Self {
        let width = crisp((room * if routes > 1 { 0.17 } else { 0.32 }).max(2.0));
        Self { width, outline: Some((width + 2.0 * (width * 0.22).round().max(1.0), palette.outline)) }
    }

    /// A line for print. It is `outlined` where it has to show on every colour.
    fn plain(&Metrics { look, corridor, wall, .. }: &Metrics, outlined: bool) -> Self {
        // A smooth shape's corridor is its narrowest, which would leave a bold line thin everywhere.
        let width = match look.bold_line {
            Some(widest) => (corridor * 0.4).max(look.cell * 0.6).min(widest),
            None => (corridor * 0.4).min(look.cell * 0.3),
        };
        let mut width = look.snapped(width.max(look.thinnest)).max(1.0);
        // Its edges fall between pixels if it is as odd or as even as the walls.
        if look.snap && (width + wall) % 2.0 == 1.0 {
            width += 1.0;
        }
        let outline = if look.accent.luma() > 160 { Color::hex(0x202020) } else { Color::WHITE };
        Self { width, outline: outlined.then(|| (width + 2.0 * look.snapped(width / 4.0), outline)) }
    }

    fn strokes(&self, color: Color) -> impl Iterator<Item = (f32, Color)> {
        self.outline.into_iter().chain([(self.width, color)])
    }

    /// A piece of line, measured from `origin`.
    pub(super) fn marks(&self, piece: Cubic, origin: Point, color: Color) -> Vec<Mark> {
        self.strokes(color).map(|(width, color)| Mark::stroke(piece.path(origin), width, color)).collect()
    }
}

/// The step at which a route comes to a node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    step: u32,
    route: u32,
}

/// The first visit to each node.
#[derive(Clone)]
enum Visits {
    /// On a wave's own route, a node's step is its distance.
    Wave(Arc<Trace>),
    Listed(Arc<FxHashMap<u32, Visit>>),
}

impl Visits {
    /// Those of any other routes than a wave's are listed only if they are `needed`.
    fn new(maze: &Maze, trace: &Arc<Trace>, needed: bool) -> Self {
        if trace.is_wave() && !maze.has_own_routes() {
            return Self::Wave(trace.clone());
        }
        let mut visits: FxHashMap<u32, Visit> = FxHashMap::default();
        for (route, Route { nodes, delay, .. }) in (0..).zip(trace.agents()).filter(|_| needed) {
            for (step, &node) in (*delay as u32..).zip(nodes) {
                let visit = Visit { step, route };
                visits.entry(node).and_modify(|first| *first = visit.min(*first)).or_insert(visit);
            }
        }
        Self::Listed(Arc::new(visits))
    }

    fn first(&self, node: u32) -> Option<Visit> {
        match self {
            Self::Wave(trace) => {
                let step = trace.value(node, u32::MAX)? as u32;
                (trace.routes.first()?.nodes.get(step as usize) == Some(&node))
                    .then_some(Visit { step, route: 0 })
            }
            Self::Listed(visits) => visits.get(&node).copied(),
        }
    }

    /// The first visit, if so many pieces of line reach it.
    fn within(&self, node: u32, pieces: u32) -> Option<Visit> {
        self.first(node).filter(|visit| visit.step.saturating_mul(2).max(1) <= pieces)
    }
}
