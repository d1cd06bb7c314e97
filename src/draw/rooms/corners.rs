//! Walls and floors drawn from the edges of rooms, with an arc wherever just two walls meet.

use rustc_hash::FxHashMap;

use super::bend;
use super::edge::{Curve, Edge};
use crate::maze::rim::Boundary;
use crate::picture::{Path, Point, Verb};

/// The pieces of a room, and a bit for each of its open sides.
pub(super) struct RoomEdges {
    pub pieces: Vec<Vec<Edge>>,
    pub links: u32,
}

impl RoomEdges {
    fn own_walls(&self) -> impl Iterator<Item = Curve> {
        self.pieces
            .iter()
            .flatten()
            .filter(|edge| edge.is_own && edge.stands(self.links))
            .map(|edge| edge.curve)
    }
}

/// What meets at a point.
#[derive(Clone, Copy)]
enum Meeting {
    /// Walls, each running away from the point.
    One(Curve),
    Two(Curve, Curve),
    /// More walls, or the outline.
    Fixed,
}

/// An arc in place of a corner, as one wall sees it.
struct Bend {
    /// The share of the wall that the arc replaces.
    share: f32,
    /// The cubic from this wall to the other.
    arc: [Point; 4],
    /// The directions from the corner along this wall and along the other.
    walls: [Point; 2],
}

impl Bend {
    /// The first half of the arc.
    fn half(&self) -> [Point; 4] {
        let [a, b, c, d] = self.arc;
        let [ab, bc, cd] = [(a, b), (b, c), (c, d)].map(|(from, to)| from.towards(to, 0.5));
        let (abc, bcd) = (ab.towards(bc, 0.5), bc.towards(cd, 0.5));
        [a, ab, abc, abc.towards(bcd, 0.5)]
    }

    /// Whether a direction from the corner lies between the two walls.
    fn encloses(&self, direction: Point) -> bool {
        let [first, second] = self.walls;
        [first.cross(direction), direction.cross(second)].iter().all(|turn| turn * first.cross(second) > 0.01)
    }
}

/// The corners of the walls of some rooms. Those on the fringe of the rooms may be incomplete.
pub(super) struct Corners {
    meetings: FxHashMap<[i32; 2], Meeting>,
    /// Corners are known by their place on a fine grid from `origin`, which all of a tiling's lie on.
    origin: Point,
    step: Point,
    /// How far from a corner its arc begins, at most.
    reach: f32,
}

impl Corners {
    /// `pitch` is the distance between columns and between rows. With no `reach`, corners stay sharp.
    pub(super) fn new(rooms: &[RoomEdges], origin: Point, pitch: Point, reach: f32) -> Self {
        let mut corners = Self { meetings: FxHashMap::default(), origin, step: pitch * (1.0 / 48.0), reach };
        for room in rooms.iter().filter(|_| reach > 0.0) {
            for wall in room.own_walls().flat_map(|wall| [wall, wall.reversed()]) {
                let add = |meeting: &mut Meeting| match *meeting {
                    Meeting::One(first) => *meeting = Meeting::Two(first, wall),
                    Meeting::Two(..) | Meeting::Fixed => *meeting = Meeting::Fixed,
                };
                corners.meetings.entry(corners.key(wall)).and_modify(add).or_insert(Meeting::One(wall));
            }
            for edge in room.pieces.iter().flatten().filter(|edge| edge.boundary == Boundary::Outline) {
                corners.meetings.insert(corners.key(edge.curve), Meeting::Fixed);
            }
        }
        corners
    }

    fn key(&self, curve: Curve) -> [i32; 2] {
        let at = curve.point(0.0) - self.origin;
        [at.x / self.step.x, at.y / self.step.y].map(|it| it.round() as i32)
    }

    /// The bend where a curve starts, as seen from the wall that is most in line with it.
    fn bend(&self, curve: Curve) -> Option<Bend> {
        let Meeting::Two(mut this, mut other) = *self.meetings.get(&self.key(curve))? else { return None };
        let mut walls = [this, other].map(|wall| wall.heading(0.0));
        if (walls[1] - walls[0]).dot(curve.heading(0.0)) > 0.0 {
            (this, other, walls) = (other, this, [walls[1], walls[0]]);
        }
        let reach = self.reach.min(this.length().min(other.length()) / 2.0);
        let [share, other_share] = [this, other].map(|wall| reach / wall.length());
        let from = (this.point(share), this.heading(share) * -1.0);
        let arc = bend::cubic(from, (other.point(other_share), other.heading(other_share)));
        (walls[0].dot(walls[1]) > -0.99).then_some(Bend { share, arc, walls })
    }

    /// The walls that a room draws. Of two walls, the one that turns right into an arc draws it.
    pub(super) fn walls(&self, room: &RoomEdges) -> Vec<Path> {
        let mut paths = Vec::new();
        for wall in room.own_walls() {
            let bends = [wall, wall.reversed()].map(|it| self.bend(it));
            let [start, end] = bends.each_ref().map(|bend| bend.as_ref().map_or(0.0, |it| it.share));
            if start + end < 0.999 {
                let mut path = Path::default();
                wall.extend(&mut path, start, 1.0 - end);
                paths.push(path);
            }
            let own = bends.into_iter().flatten().filter(|bend| bend.walls[0].cross(bend.walls[1]) < 0.0);
            paths.extend(
                own.map(|Bend { arc: [a, b, c, d], .. }| Path(vec![Verb::Move(a), Verb::Cubic(b, c, d)])),
            );
        }
        paths
    }

    /// The boundary of each piece of a room, left open. It follows each arc to its middle, where the
    /// floor of the next room takes over.
    pub(super) fn floor(&self, room: &RoomEdges) -> Vec<Path> {
        let boundary = |edges: &Vec<Edge>| {
            let mut path = Path::default();
            edges.iter().for_each(|edge| self.follow(&mut path, edge.curve, edge.stands(room.links)));
            let start = path.points().next();
            path.0.extend(start.map(Verb::Line));
            path
        };
        room.pieces.iter().map(boundary).collect()
    }

    fn follow(&self, path: &mut Path, curve: Curve, is_wall: bool) {
        let [start, end] = [curve, curve.reversed()].map(|it| {
            let bend = self.bend(it).filter(|bend| is_wall || bend.encloses(it.heading(0.0)))?;
            let half = bend.half();
            Some((if is_wall { bend.share } else { (half[3] - it.point(0.0)).length() / it.length() }, half))
        });
        if let Some((_, [a, b, c, middle])) = start.filter(|_| is_wall) {
            path.line_to(middle);
            path.0.push(Verb::Cubic(c, b, a));
        }
        curve.extend(path, start.map_or(0.0, |it| it.0), 1.0 - end.map_or(0.0, |it| it.0));
        if let Some((_, [_, b, c, middle])) = end.filter(|_| is_wall) {
            path.0.push(Verb::Cubic(b, c, middle));
        }
    }
}
