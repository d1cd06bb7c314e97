//! Routes as rounded, outlined lines that can be shown up to any point.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::curve::{Cubic, RouteCurve};
use crate::draw::geometry::Geometry;
use crate::draw::palette::Palette;
use crate::maze::Maze;
use crate::picture::{Color, Content, Mark, Point, Stamp, StampIndex};
use crate::solve::Trace;

/// Up to this many routes run side by side in a corridor. More share its middle.
const LANES: usize = 4;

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
