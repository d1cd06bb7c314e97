//! The rooms along a smooth outline, and the outline itself, in pixels.

use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};

use super::edge::{Curve, Edge};
use super::room::Room;
use crate::maze::rim::{self, Boundary, DOOR_SIDE, Rim, RimDoor, RimEdge, RimRoom, plane};
use crate::picture::{Path, Point};

/// Segments in each part of a drawn outline, so that a patch strokes only what is near it.
const SEGMENTS: usize = 12;

/// From the plane of a tiling to pixels.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    pub origin: Point,
    pub scale: Point,
    /// How far outside its true place the outline is drawn, in columns.
    pub outset: f64,
}

impl Projection {
    fn point(self, at: kurbo::Point) -> Point {
        self.origin + Point::new(at.x as f32 * self.scale.x, at.y as f32 * self.scale.y)
    }

    /// A room's door as it is drawn. Around tubes, it lies square to the outline from the room's centre.
    pub(super) fn door(self, room: &RimRoom) -> Option<RimDoor> {
        let door = room.door?;
        let outward = (door.foot - room.centre).normalize();
        Some(if self.outset > 0.0 {
            RimDoor { centre: door.foot + outward * self.outset, outward, ..door }
        } else {
            door
        })
    }

    fn contours(self, rim: &Rim) -> Vec<plane::Contour> {
        let (contours, style) = (rim::contours(&rim.outline), OutlineStyle::new(self.outset));
        if self.outset > 0.0 {
            contours.outline(&style.line_join(LineJoin::Round(0.2))).concat()
        } else {
            contours
        }
    }

    /// All that the outline encloses, to be filled.
    pub(super) fn enclosed(self, rim: &Rim) -> Path {
        self.area(&self.contours(rim))
    }

    /// All that some contours enclose, to be filled.
    pub(super) fn area(self, contours: &[plane::Contour]) -> Path {
        let closed = |contour: &plane::Contour| {
            Path::through(contour.iter().map(|&corner| self.point(plane::point(corner)))).closed().0
        };
        Path(contours.iter().flat_map(closed).collect())
    }

    /// The outline in short parts, with a gap at each door.
    pub(super) fn outline(self, rim: &Rim, doors: &[RimDoor]) -> Vec<Path> {
        let contours = self.contours(rim);
        let mut lines: Vec<kurbo::Line> = contours.iter().flat_map(|contour| plane::edges(contour)).collect();
        for &door in doors {
            let outside = |line: kurbo::Line| match plane::within_circle(line, door.centre, door.radius) {
                None => [Some(line), None],
                Some([enters, leaves]) => [
                    (enters > 0.0).then(|| kurbo::Line::new(line.p0, line.p0.lerp(line.p1, enters))),
                    (leaves < 1.0).then(|| kurbo::Line::new(line.p0.lerp(line.p1, leaves), line.p1)),
                ],
            };
            lines = lines.into_iter().flat_map(outside).flatten().collect();
        }
        let parts = lines.chunk_by(|a, b| a.p1 == b.p0).flat_map(|run| run.chunks(SEGMENTS));
        let corners = |part: &[kurbo::Line]| {
            Path::through(
                [part[0].p0].into_iter().chain(part.iter().map(|line| line.p1)).map(|end| self.point(end)),
            )
        };
        parts.map(corners).collect()
    }
}

/// A room that a smooth outline cuts, or one beside such a room.
pub(super) struct Clipped<'a> {
    pub room: &'a RimRoom,
    pub projection: Projection,
}

impl Room for Clipped<'_> {
    fn centre(&self) -> Point {
        self.projection.point(self.room.centre)
    }

    /// A side may carry on over the pieces that the room has taken in.
    fn side(&self, side: usize) -> Path {
        let edges = self.room.pieces.iter().flatten().filter(|edge| edge.boundary == Boundary::Side(side));
        let lines: Vec<kurbo::Line> = edges.map(|edge| edge.line).collect();
        let follows = |a: &kurbo::Line, b: &kurbo::Line| a.p1.distance(b.p0) < 1e-3;
        let first = lines.iter().find(|line| !lines.iter().any(|before| follows(before, line)));
        let chain = std::iter::successors(first, |line| lines.iter().find(|next| follows(line, next)));
        let corners =
            first.map(|line| line.p0).into_iter().chain(chain.take(lines.len()).map(|line| line.p1));
        Path::through(corners.map(|corner| self.projection.point(corner)))
    }

    fn edges(&self, _: u32) -> Vec<Vec<Edge>> {
        let edge = |&RimEdge { line, boundary, is_own }: &RimEdge| Edge {
            curve: Curve::Line(self.projection.point(line.p0), self.projection.point(line.p1)),
            boundary,
            is_own,
        };
        self.room.pieces.iter().map(|piece| piece.iter().map(edge).collect()).collect()
    }

    /// A route crosses a side midway between the centres of the two rooms.
    fn doorway(&self, side: usize) -> (Point, Point) {
        let (at, outward) = match self.projection.door(self.room).filter(|_| side == DOOR_SIDE) {
            Some(door) => (door.centre, door.outward),
            None => {
                let next = self.room.neighbours.get(side).copied().flatten().unwrap_or(self.room.centre);
                (self.room.centre.midpoint(next), next - self.room.centre)
            }
        };
        let Point { x, y } = self.projection.scale;
        (self.projection.point(at), Point::new(outward.x as f32 * x, outward.y as f32 * y).unit())
    }

    /// It is never grown: floors that overlap are drawn from the edges.
    fn floor(&self, _: f32) -> Path {
        let corners = |piece: &Vec<RimEdge>| {
            Path::polygon(piece.iter().map(|edge| self.projection.point(edge.line.p0))).0
        };
        Path(self.room.pieces.iter().flat_map(corners).collect())
    }
}
