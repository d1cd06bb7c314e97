//! Walls and floors drawn from the edges of rooms, with arcs where walls meet.

use rustc_hash::FxHashMap;

use super::edge::{Curve, Edge};
use crate::draw::bend::Cubic;
use crate::draw::footprint::Spacing;
use crate::maze::rim::Boundary;
use crate::picture::{Color, Mark, Path, Point, Verb};

/// How far a fillet between three or more walls reaches, in breadths of a room.
const FILLET: f32 = 0.24;
/// Where the outline cuts across a wall, a short piece of it may stick out from the outline and meet
/// nothing. Such a piece is not drawn if it is shorter than this share of a room's breadth.
const STUB: f32 = 0.42;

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
#[derive(Default)]
struct Meeting {
    /// Each runs away from the point.
    walls: Vec<Curve>,
    is_on_outline: bool,
}

/// An arc in place of a corner, as one wall sees it.
struct Bend {
    /// The share of the wall that the arc replaces.
    share: f32,
    /// The cubic from this wall to the other.
    arc: Cubic,
    /// The directions from the corner along this wall and along the other.
    walls: [Point; 2],
}

impl Bend {
    /// The arc between two walls that start together, unless they are in line.
    fn new(this: Curve, other: Curve, reach: f32) -> Option<Self> {
        let walls = [this, other].map(|wall| wall.heading(0.0));
        let reach = reach.min(this.length().min(other.length()) / 2.0);
        let [share, other_share] = [this, other].map(|wall| reach / wall.length());
        let from = (this.point(share), this.heading(share) * -1.0);
        let arc = Cubic::between(from, (other.point(other_share), other.heading(other_share)));
        (reach > 0.0 && walls[0].dot(walls[1]) > -0.99).then_some(Self { share, arc, walls })
    }

    fn path(&self) -> Path {
        let Cubic([a, b, c, d]) = self.arc;
        Path(vec![Verb::Move(a), Verb::Cubic(b, c, d)])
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
    /// The origin of a fine grid that every corner of the tiling lies on. `meetings` go by their place on it.
    origin: Point,
    spacing: Spacing,
    /// How far from a corner its arc begins, at most.
    reach: f32,
}

impl Corners {
    /// With no `reach`, corners stay sharp.
    pub(super) fn new(rooms: &[RoomEdges], origin: Point, spacing: Spacing, reach: f32) -> Self {
        let mut corners = Self { meetings: FxHashMap::default(), origin, spacing, reach };
        for room in rooms {
            for wall in room.own_walls().flat_map(|wall| [wall, wall.reversed()]) {
                corners.meetings.entry(corners.spot(wall)).or_default().walls.push(wall);
            }
            for edge in room.pieces.iter().flatten().filter(|edge| edge.boundary == Boundary::Outline) {
                corners.meetings.entry(corners.spot(edge.curve)).or_default().is_on_outline = true;
            }
        }
        corners
    }

    /// Where a curve starts, on that fine grid.
    fn spot(&self, curve: Curve) -> [i32; 2] {
        let at = (curve.point(0.0) - self.origin) * 48.0;
        [at.x / self.spacing.across, at.y / self.spacing.down].map(|place| place.round() as i32)
    }

    /// The walls that meet where a curve starts, unless that is on the outline.
    fn walls_at(&self, curve: Curve) -> &[Curve] {
        self.meetings
            .get(&self.spot(curve))
            .filter(|meeting| !meeting.is_on_outline)
            .map_or(&[], |meeting| &meeting.walls)
    }

    /// The arc that replaces a corner of two walls, as seen from the wall most in line with a curve
    /// that starts there.
    fn bend(&self, curve: Curve) -> Option<Bend> {
        let &[a, b] = self.walls_at(curve) else { return None };
        let is_a = (a.heading(0.0) - b.heading(0.0)).dot(curve.heading(0.0)) > 0.0;
        if is_a { Bend::new(a, b, self.reach) } else { Bend::new(b, a, self.reach) }
    }

    /// Where three or more walls meet, the arc across the corner between one and the next anticlockwise.
    fn fillet(&self, wall: Curve) -> Option<Bend> {
        let (walls, heading) = (self.walls_at(wall), wall.heading(0.0));
        let beside = walls.iter().filter(|other| walls.len() > 2 && heading.cross(other.heading(0.0)) < -0.1);
        let next =
            beside.max_by(|a, b| heading.dot(a.heading(0.0)).total_cmp(&heading.dot(b.heading(0.0))))?;
        Bend::new(wall, *next, self.reach.min(FILLET * self.spacing.breadth()))
    }

    fn is_stub(&self, wall: Curve) -> bool {
        let meeting = [wall, wall.reversed()].map(|end| self.walls_at(end).len());
        matches!(meeting, [0, 1] | [1, 0]) && wall.length() < STUB * self.spacing.breadth()
    }

    /// The walls that a room draws. Of the two at an arc, the one that is clockwise of the other draws it.
    pub(super) fn walls(&self, room: &RoomEdges, width: f32, color: Color) -> Vec<Mark> {
        let (mut lines, mut fills) = (Vec::new(), Vec::new());
        for wall in room.own_walls().filter(|&wall| !self.is_stub(wall)) {
            let ends = [wall, wall.reversed()];
            let bends = ends.map(|end| self.bend(end));
            let [start, end] = bends.each_ref().map(|bend| bend.as_ref().map_or(0.0, |bend| bend.share));
            if start + end < 0.999 {
                let mut line = Path::default();
                wall.extend(&mut line, start, 1.0 - end);
                lines.push(line);
            }
            let own_bends = bends.iter().flatten().filter(|bend| bend.walls[0].cross(bend.walls[1]) < 0.0);
            lines.extend(own_bends.map(Bend::path));
            for (end, fillet) in ends.into_iter().filter_map(|end| Some((end, self.fillet(end)?))) {
                let Cubic([a, b, c, d]) = fillet.arc;
                let corner = [Verb::Move(end.point(0.0)), Verb::Line(d), Verb::Cubic(c, b, a), Verb::Close];
                fills.push(Mark::fill(Path(corner.into()), color));
                lines.push(fillet.path());
            }
        }
        lines.into_iter().map(|line| Mark::stroke(line, width, color)).chain(fills).collect()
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
        let [start, end] = [curve, curve.reversed()].map(|end| {
            let bend = self.bend(end).filter(|bend| is_wall || bend.encloses(end.heading(0.0)))?;
            let [Cubic(half), _] = bend.arc.split(0.5);
            let share = if is_wall { bend.share } else { (half[3] - end.point(0.0)).length() / end.length() };
            Some((share, half))
        });
        if let Some((_, [a, b, c, middle])) = start.filter(|_| is_wall) {
            path.line_to(middle);
            path.0.push(Verb::Cubic(c, b, a));
        }
        curve.extend(path, start.map_or(0.0, |cut| cut.0), 1.0 - end.map_or(0.0, |cut| cut.0));
        if let Some((_, [_, b, c, middle])) = end.filter(|_| is_wall) {
            path.0.push(Verb::Cubic(b, c, middle));
        }
    }
}
