//! A route as a smooth curve through the middle of its corridors.

use std::ops::Range;
use std::sync::Arc;

use crate::draw::bend::Cubic;
use crate::draw::geometry::Geometry;
use crate::maze::Maze;
use crate::picture::Point;
use crate::solve::{Route, Trace};
use crate::story::Moment;

/// All the routes of a trace on a geometry.
#[derive(Clone)]
pub(super) struct Curves {
    pub trace: Arc<Trace>,
    pub maze: Maze,
    pub geometry: Arc<dyn Geometry>,
    /// Whether they cut corners. They do not where numbers stand on them.
    pub round: bool,
}

impl Curves {
    /// The routes that are under way at a moment, and that moment counted from when they set out.
    pub(super) fn under_way(&self, moment: Moment) -> (Range<usize>, Moment) {
        if !self.trace.episodes {
            return (0..self.trace.routes.len(), moment);
        }
        let index = self.trace.episode(moment.moves);
        (index..index + 1, Moment { moves: moment.moves - self.trace.routes[index].delay as u32, ..moment })
    }

    pub(super) fn of(&self, routes: Range<usize>) -> impl Iterator<Item = RouteCurve<'_>> {
        let curve = |route| RouteCurve { route, geometry: &*self.geometry, round: self.round };
        self.trace.routes[routes].iter().map(curve)
    }

    /// Whether a piece lies under a bridge, and so out of sight.
    pub(super) fn is_in_tunnel(&self, curve: RouteCurve, piece: usize) -> bool {
        self.maze.rooms().is_some_and(|rooms| rooms.is_tunnel(curve.route.nodes[piece.div_ceil(2)]))
    }
}

/// One route on a geometry. Each step is two pieces: out of one node, and into the next.
#[derive(Clone, Copy)]
pub(super) struct RouteCurve<'a> {
    pub route: &'a Route,
    pub geometry: &'a dyn Geometry,
    /// Whether it turns along arcs. If not, it runs through the middle of each node.
    pub round: bool,
}

impl RouteCurve<'_> {
    pub(super) fn pieces(self) -> usize {
        2 * self.route.steps()
    }

    /// Where the route is after some steps.
    pub(super) fn point(self, index: usize) -> Point {
        let (x, y) = self.route.offset(index);
        self.geometry.centre(self.route.nodes[index]) + Point::new(x, y) * self.geometry.metrics().look.cell
    }

    pub(super) fn is_illegal(self, step: usize) -> bool {
        self.route.illegal.binary_search(&(step + 1)).is_ok()
    }

    /// Whether the agent stands at a node to plan again. It cannot round a corner that it does not know of yet.
    fn halts(self, index: usize) -> bool {
        self.route.halts.binary_search(&index).is_ok()
    }

    /// Where a step passes from one node to the next, and which way. A wait, a jump or a straight leg has none.
    fn crossing(self, step: usize) -> Option<(Point, Point)> {
        let (&from, &to) = (self.route.nodes.get(step)?, self.route.nodes.get(step + 1)?);
        if from == to || self.route.straight || self.is_illegal(step) {
            None
        } else {
            self.geometry.crossing(from, to)
        }
    }

    /// The directions into a node and out of it, if the route runs on through it.
    fn through(self, index: usize) -> Option<[Point; 2]> {
        let directions = [self.crossing(index.checked_sub(1)?)?.1, self.crossing(index)?.1];
        (!self.halts(index)).then_some(directions)
    }

    /// The arc around a corner, from the middle of the node before it to that of the node after.
    /// Between thin walls, a corridor is wide enough for that.
    fn wide_turn(self, index: usize) -> Option<Cubic> {
        let [entering, leaving] =
            self.through(index).filter(|[a, b]| self.round && a.dot(*b).abs() < 0.01)?;
        let is_straight = |index| self.through(index).is_some_and(|[a, b]| a.dot(b) > 0.99);
        let [from, to] = [index - 1, index + 1].map(|index| self.geometry.centre(self.route.nodes[index]));
        let fits = (to - from).length() < self.geometry.metrics().corridor;
        (fits && is_straight(index - 1) && is_straight(index + 1))
            .then(|| Cubic::between((from, entering), (to, leaving)))
    }

    pub(super) fn piece(self, piece: usize) -> Cubic {
        let (step, index, leaves) = (piece / 2, piece.div_ceil(2), piece.is_multiple_of(2));
        // A wide turn takes the step into its corner and the step out, which are four pieces.
        for (corner, half) in [(step + 1, 0), (step, 1)] {
            if let Some(turn) = self.wide_turn(corner) {
                return turn.split(0.5)[half].split(0.5)[usize::from(!leaves)];
            }
        }
        let turns_back = || self.route.nodes.get(index - 1) == self.route.nodes.get(index + 1);
        if let Some(entry) = index.checked_sub(1).and_then(|step| self.crossing(step))
            && let Some(exit) =
                self.crossing(index).filter(|_| self.round && !turns_back() && !self.halts(index))
        {
            return Cubic::between(entry, exit).split(0.5)[usize::from(leaves)];
        }
        let midway = || self.point(step).towards(self.point(step + 1), 0.5);
        let (centre, between) = (self.point(index), self.crossing(step).map_or_else(midway, |(at, _)| at));
        if leaves { Cubic::line(centre, between) } else { Cubic::line(between, centre) }
    }

    /// The piece that an agent is on after some moves, and how far along it. `None` at the end.
    pub(super) fn progress(self, moves: u32, stride: f32) -> Option<(usize, f32)> {
        let piece = 2 * moves as usize + usize::from(stride >= 0.5);
        (piece < self.pieces()).then(|| (piece, (2.0 * stride).fract()))
    }

    /// The direction of the last move up to a piece or, before any, of the first.
    pub(super) fn heading(self, piece: usize, share: f32) -> Point {
        if piece.is_multiple_of(2) && share < 0.01 && self.halts(piece / 2) {
            return self.heading(piece - 1, 1.0);
        }
        let place = |index: usize| (self.route.nodes[index], self.route.offset(index));
        let moves = |&piece: &usize| piece < self.pieces() && place(piece / 2) != place(piece / 2 + 1);
        match (0..=piece).rev().chain(piece..self.pieces()).find(moves) {
            Some(found) => self.piece(found).heading((piece as f32 + share - found as f32).clamp(0.0, 1.0)),
            None => Point::new(1.0, 0.0),
        }
    }
}
