//! Routes that can be shown up to any point: as rounded, outlined lines, or else as filled nodes.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::curve::{Cubic, RouteCurve};
use crate::draw::geometry::{Geometry, Metrics, Overlay, Paint};
use crate::draw::palette::Palette;
use crate::maze::Maze;
use crate::picture::{Area, Color, Content, Mark, Point, Stamp, StampIndex};
use crate::solve::{Route, Trace};

/// Up to this many routes run side by side in a corridor. More share its middle.
const LANES: usize = 4;

/// On a maze of tiny cells, routes and pins are sized as if it were this many corridors long.
const MOST_CORRIDORS: f32 = 30.0;
/// But corridors of that size along all the routes would cover at most this share of the maze.
const MOST_COVERED: f32 = 0.1;

/// The narrowest corridor that the routes of a trace are sized for, on a maze that covers `area`.
///
/// A short route across a large map gets a line that can be seen. Long or many routes get no wider
/// than their corridors, since their turns would run together.
pub(in crate::draw) fn least_room(trace: &Trace, area: Area, metrics: &Metrics) -> f32 {
    let length = trace.routes.iter().map(Route::steps).sum::<usize>() as f32 * metrics.look.cell;
    let longer_side = area.width.max(area.height) as f32;
    (longer_side / MOST_CORRIDORS).min(MOST_COVERED * area.pixels() as f32 / length)
}

/// The widths and the colours of all the routes of a trace.
pub(super) struct RoutePens {
    pub colors: Vec<Color>,
    pub palette: Palette,
    width: f32,
    outline: f32,
}

impl RoutePens {
    /// `room` is the clear width that the routes have to share, and `crisp` rounds a width to pixels.
    pub(super) fn new(colors: Vec<Color>, palette: Palette, room: f32, crisp: impl Fn(f32) -> f32) -> Self {
        let share = if colors.len() == 1 { 0.32 } else { 0.17 };
        let width = crisp((room * share).max(2.0));
        Self { colors, palette, width, outline: (width * 0.22).round().max(1.0) }
    }

    /// How far a route lies from the middle of its corridors.
    pub(super) fn lane(&self, route: usize) -> Point {
        let lanes = self.colors.len();
        let aside = if lanes > LANES { 0.0 } else { (route as f32 - (lanes - 1) as f32 / 2.0) * self.width };
        Point::new(aside, aside)
    }

    /// A piece of line in its outline, measured from `origin`.
    pub(super) fn marks(&self, piece: Cubic, origin: Point, color: Color) -> Vec<Mark> {
        let pens = [(self.width + 2.0 * self.outline, self.palette.outline), (self.width, color)];
        pens.map(|(width, color)| Mark::stroke(piece.path(origin), width, color)).into()
    }

    pub(super) fn stamp(&self, piece: Cubic, route: usize, illegal: bool) -> Stamp {
        let start = piece.start() + self.lane(route);
        let corner = Point::new(start.x.floor(), start.y.floor());
        let color = if illegal { self.palette.fault } else { self.colors[route] };
        let marks = self.marks(piece, corner - self.lane(route), color).into();
        Stamp { x: corner.x as i32, y: corner.y as i32, marks }
    }
}

/// Every piece of every route, ranked by its place on its route.
pub(super) struct RouteLines {
    /// Jumps can be long, so they are indexed apart from the short, legal pieces.
    legal: Arc<StampIndex>,
    illegal: Arc<StampIndex>,
}

impl RouteLines {
    pub(super) fn new(maze: &Maze, trace: &Trace, geometry: &dyn Geometry, pens: &RoutePens) -> Self {
        let (mut legal, mut illegal) = (Vec::new(), Vec::new());
        let mut known: FxHashSet<Arc<[Mark]>> = FxHashSet::default();
        for (index, route) in trace.routes.iter().enumerate() {
            let curve = RouteCurve { route, geometry };
            let mut add = |piece: Cubic, rank: usize, is_illegal: bool| {
                if piece.start() != piece.end() {
                    let mut stamp = pens.stamp(piece, index, is_illegal);
                    stamp.marks = known.get(&stamp.marks).cloned().unwrap_or(stamp.marks);
                    known.insert(stamp.marks.clone());
                    if is_illegal { &mut illegal } else { &mut legal }.push((stamp, rank as u32));
                }
            };
            for piece in (0..curve.pieces()).filter(|&piece| !maze.is_tunnel(curve.node(piece))) {
                add(curve.piece(piece), piece, curve.is_illegal(piece / 2));
            }
            // A route between the maze's own ends runs on through their doors.
            let ends = [
                (route.nodes.first(), maze.start, 0),
                (route.nodes.last(), maze.goal, curve.pieces().max(1) - 1),
            ];
            for ((node, end, rank), doorway) in ends.into_iter().zip(geometry.metrics().doorways) {
                if let Some(doorway) = doorway.filter(|_| node == Some(&end)) {
                    add(Cubic::line(geometry.centre(end), doorway.at), rank, false);
                }
            }
        }
        Self { legal: Arc::new(StampIndex::new(legal)), illegal: Arc::new(StampIndex::new(illegal)) }
    }

    /// The first `pieces` of each route, and the parts of the next that are `growing`.
    pub(super) fn content(&self, pieces: u32, growing: Vec<Stamp>) -> Content {
        let (legal, illegal) = (self.legal.clone(), self.illegal.clone());
        Content::Stamps(Arc::new(move |rect| {
            legal
                .near(rect, pieces)
                .chain(illegal.near(rect, pieces))
                .chain(growing.iter().cloned())
                .collect()
        }))
    }
}

/// The nodes of every route, for corridors that are too narrow for a line. Each has the number of
/// pieces after which it shows, and the route that comes to it first.
pub(super) struct RouteNodes(Arc<FxHashMap<u32, (u32, u32)>>);

impl RouteNodes {
    /// The thinnest line is this many pixels wide with its outline.
    pub(super) const BELOW: f32 = 4.0;

    pub(super) fn new(trace: &Trace) -> Self {
        let mut nodes = FxHashMap::default();
        for (index, route) in (0..).zip(&trace.routes) {
            for (step, &node) in (0_u32..).zip(&route.nodes) {
                let visit = (step.saturating_mul(2).max(1), index);
                nodes.entry(node).and_modify(|first| *first = visit.min(*first)).or_insert(visit);
            }
        }
        Self(Arc::new(nodes))
    }

    /// The nodes that the first `pieces` of each route have come to.
    pub(super) fn overlay(&self, pieces: u32, pens: &RoutePens) -> Overlay {
        let (nodes, colors) = (self.0.clone(), pens.colors.clone());
        Overlay::new(
            move |node| {
                nodes.get(&node).filter(|(after, _)| *after <= pieces).map_or(0, |(_, route)| route + 1)
            },
            move |number| Paint::Floor(colors[number as usize - 1]),
        )
    }
}
