//! The rooms of a polar maze: sectors of rings, with true arcs.

use super::edge::{Curve, Edge};
use super::room::Room;
use crate::draw::bend;
use crate::draw::geometry::bits;
use crate::grid::Pos;
use crate::maze::tiling::{Topology, polar};
use crate::picture::{Path, Point, Rect, Verb};

/// Where a polar maze lies, and how deep its rings are.
#[derive(Clone, Copy)]
pub(super) struct Disc<'a> {
    pub topology: &'a Topology,
    pub hub: Point,
    pub depth: f32,
}

impl Disc<'_> {
    pub(super) fn sector(self, pos: Pos) -> Sector {
        let turns = |index: usize| {
            self.topology.rings.first_bearing() + index as f64 / self.topology.row(pos.row).len() as f64
        };
        let first_outward = if pos.row == 0 { 0 } else { polar::OUTWARD };
        Sector {
            hub: self.hub,
            inner: pos.row as f32 * self.depth,
            outer: (pos.row + 1) as f32 * self.depth,
            from: turns(pos.col),
            to: turns(pos.col + 1),
            first_outward,
            fan: self.topology.sides(pos) - first_outward,
        }
    }

    /// At least the rooms that touch a rectangle.
    pub(super) fn near(self, rect: Rect) -> impl Iterator<Item = u32> {
        let Rect { min, max } = rect.moved(self.hub * -1.0);
        let corners = [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)];
        let nearest = Point::new(0f32.clamp(min.x, max.x), 0f32.clamp(min.y, max.y)).length();
        let farthest = corners.into_iter().map(Point::length).fold(0.0, f32::max);
        let middle = bend::turns(min.towards(max, 0.5));
        let aside = corners.map(|corner| (bend::turns(corner) - middle + 0.5).rem_euclid(1.0) - 0.5);
        let (before, after) = (aside.into_iter().fold(0.0, f64::min), aside.into_iter().fold(0.0, f64::max));
        let (from, to) = if nearest > 0.0 { (middle + before, middle + after) } else { (0.0, 1.0) };
        let rings =
            (nearest / self.depth) as usize..self.topology.height.min((farthest / self.depth) as usize + 1);
        rings.flat_map(move |ring| {
            let rooms = self.topology.row(ring);
            let index = |turns: f64| {
                ((turns - self.topology.rings.first_bearing()) * rooms.len() as f64).floor() as i64
            };
            let indices = (index(from)..=index(to)).take(rooms.len());
            indices.map(move |index| rooms.start as u32 + index.rem_euclid(rooms.len() as i64) as u32)
        })
    }
}

/// One room of a ring. Bearings are in turns, clockwise from straight up.
pub(super) struct Sector {
    hub: Point,
    inner: f32,
    outer: f32,
    from: f64,
    to: f64,
    /// The first of the sides that lead outwards, and how many those are.
    first_outward: usize,
    fan: usize,
}

impl Sector {
    fn is_hub(&self) -> bool {
        self.inner == 0.0
    }

    fn middle_radius(&self) -> f32 {
        if self.is_hub() { 0.0 } else { (self.inner + self.outer) / 2.0 }
    }

    fn point(&self, radius: f32, turns: f64) -> Point {
        self.hub + Path::bearing(turns) * radius
    }

    fn arc(&self, radius: f32, from: f64, to: f64) -> Path {
        let mut path = Path::default();
        path.arc(self.hub, radius, from, to);
        path
    }

    /// The radius of a side that is an arc, and the bearings that any side lies between.
    fn span(&self, side: usize) -> (Option<f32>, f64, f64) {
        let part = |index: usize| self.from + (self.to - self.from) * index as f64 / self.fan as f64;
        match side.checked_sub(self.first_outward) {
            Some(index) => (Some(self.outer), part(index), part(index + 1)),
            None if side == polar::INWARD => (Some(self.inner), self.from, self.to),
            None if side == polar::CLOCKWISE => (None, self.to, self.to),
            None => (None, self.from, self.from),
        }
    }
}

impl Room for Sector {
    fn centre(&self) -> Point {
        self.point(self.middle_radius(), (self.from + self.to) / 2.0)
    }

    fn side(&self, side: usize) -> Path {
        match self.span(side) {
            (Some(radius), from, to) => self.arc(radius, from, to),
            (None, turns, _) => Path::through([self.point(self.inner, turns), self.point(self.outer, turns)]),
        }
    }

    fn edges(&self, own: u32) -> Vec<Vec<Edge>> {
        let edge = |side: usize| {
            let curve = match self.span(side) {
                (Some(radius), from, to) => Curve::Arc { hub: self.hub, radius, from, to },
                (None, turns, _) => Curve::Line(self.point(self.inner, turns), self.point(self.outer, turns)),
            };
            let is_forwards = side >= self.first_outward || side == polar::ANTICLOCKWISE;
            Edge::side(if is_forwards { curve } else { curve.reversed() }, side, own)
        };
        let others =
            [polar::CLOCKWISE, polar::INWARD, polar::ANTICLOCKWISE].into_iter().take(self.first_outward);
        vec![(self.first_outward..self.first_outward + self.fan).chain(others).map(edge).collect()]
    }

    fn doorway(&self, side: usize) -> (Point, Point) {
        let (radius, from, to) = self.span(side);
        let away = Path::bearing((from + to) / 2.0);
        let outward = match side {
            _ if side >= self.first_outward => away,
            polar::INWARD => away * -1.0,
            polar::CLOCKWISE => away.turned(),
            _ => away.turned() * -1.0,
        };
        (self.hub + away * radius.unwrap_or(self.middle_radius()), outward)
    }

    fn floor(&self, grow: f32) -> Path {
        if self.is_hub() {
            return Path::circle(self.hub, self.outer + grow);
        }
        let wider = f64::from(grow / self.inner) / std::f64::consts::TAU;
        let mut path = self.arc(self.outer + grow, self.from - wider, self.to + wider);
        path.arc(self.hub, self.inner - grow, self.to + wider, self.from - wider);
        path.closed()
    }

    /// The line keeps to the middle of the ring, and turns off it along a radius. Straight across a
    /// room that splits in two, it swerves.
    fn line(&self, ways: u32) -> Vec<Path> {
        let mut sides = bits(ways);
        if let (2, Some(polar::INWARD), Some(outward @ polar::OUTWARD..)) =
            (self.fan, sides.next(), sides.next())
        {
            let [(from, back), (to, ahead)] = [polar::INWARD, outward].map(|side| self.doorway(side));
            let handle = (self.outer - self.inner) / 2.0;
            return vec![Path(vec![
                Verb::Move(from),
                Verb::Cubic(from - back * handle, to - ahead * handle, to),
            ])];
        }
        let radius = self.middle_radius();
        let turnings = bits(ways).map(|side| self.span(side)).map(|(arc, from, to)| (arc, (from + to) / 2.0));
        let spoke = |(arc, turns): (Option<f32>, f64)| {
            Some(Path::through([self.point(radius, turns), self.point(arc?, turns)]))
        };
        let mut paths: Vec<Path> = turnings.clone().filter_map(spoke).collect();
        let stop = (ways.count_ones() == 1).then_some((self.from + self.to) / 2.0);
        let bearings = turnings.map(|(_, turns)| turns).chain(stop);
        let (from, to) =
            bearings.fold((f64::MAX, f64::MIN), |(from, to), turns| (from.min(turns), to.max(turns)));
        if !self.is_hub() && to - from > 1e-9 {
            paths.push(self.arc(radius, from, to));
        }
        paths
    }
}
