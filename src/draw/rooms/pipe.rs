//! Corridors as tubes: a room's part of them, from gate to gate.

use super::room::{Corridor, Room};
use crate::draw::bend::{Ray, connect, inflection};
use crate::draw::geometry::bits;
use crate::picture::{Path, Point, Verb};

/// A room's centre is too near the wall of a tube when it is this share of the radius from the middle.
const NEAR_WALL: f32 = 0.7;

/// The tubes within one room.
pub(super) struct Pipe<'a> {
    pub room: &'a dyn Room,
    /// From a tube's middle to its wall.
    pub radius: f32,
}

impl Pipe<'_> {
    /// Where a tube's wall passes a gate. `hand` is 1 for the wall on the right, looking along the
    /// ray, and -1 for the one on the left.
    fn flank(&self, (at, heading): Ray, hand: f32) -> Ray {
        (at + heading.turned() * (self.radius * hand), heading)
    }

    /// The wall from each open side to the next one clockwise.
    fn flanks(&self, links: u32) -> Vec<Path> {
        let centre = self.room.centre();
        let mut gates: Vec<Ray> = bits(links).map(|side| self.room.doorway(side)).collect();
        let angle = |gate: &Ray| libm::atan2f(gate.0.y - centre.y, gate.0.x - centre.x);
        gates.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        let flank = |(&(from, out), &to): (&Ray, &Ray)| {
            let (mut path, entry) = (Path::default(), (from, out * -1.0));
            if gates.len() == 1 {
                let end @ (middle, heading) = self.dead_end(entry);
                connect(&mut path, self.flank(entry, -1.0), self.flank(end, -1.0));
                self.around(&mut path, middle, heading.turned() * -1.0, 2);
                connect(&mut path, self.flank((middle, heading * -1.0), -1.0), self.flank(to, -1.0));
            } else if let Some(middle) = inflection(entry, to) {
                connect(&mut path, self.flank(entry, -1.0), self.flank(middle, -1.0));
                connect(&mut path, self.flank(middle, -1.0), self.flank(to, -1.0));
            } else {
                connect(&mut path, self.flank(entry, -1.0), self.flank(to, -1.0));
            }
            path
        };
        let mut paths: Vec<Path> = gates.iter().zip(gates.iter().cycle().skip(1)).map(flank).collect();
        if gates.is_empty() {
            paths.push(Path::default());
            self.around(&mut paths[0], centre, Point::new(1.0, 0.0), 4);
        }
        paths
    }

    /// The middle of a tube that turns so tightly that it misses the room's centre.
    pub(super) fn tight_bend(&self, links: u32) -> Option<Point> {
        let mut gates = bits(links).map(|side| self.room.doorway(side));
        let (Some((from, out)), Some(to), None) = (gates.next(), gates.next(), gates.next()) else {
            return None;
        };
        let mut line = Path::default();
        connect(&mut line, (from, out * -1.0), to);
        let middle = line.0.windows(2).find_map(|verbs| match verbs[1] {
            Verb::Cubic(first, second, end) => Some((verbs[0].end()? + (first + second) * 3.0 + end) * 0.125),
            _ => None,
        })?;
        let is_turn = (out * -1.0).dot(to.1) < 0.5;
        (is_turn && (middle - self.room.centre()).length() > NEAR_WALL * self.radius).then_some(middle)
    }

    /// A frame along some sides, which ends on the walls of a tube that leaves by one.
    pub(super) fn frame(&self, sides: u32, links: u32) -> Vec<Path> {
        let whole = bits(sides & !links).map(|side| self.room.side(side));
        let jambs = bits(sides & links).flat_map(|side| {
            let (path, (at, out)) = (self.room.side(side), self.room.doorway(side));
            let jamb =
                move |end: Point| Path::through([end, self.flank((at, out), out.cross(end - at).signum()).0]);
            [path.points().next(), path.points().next_back()].into_iter().flatten().map(jamb)
        });
        whole.chain(jambs).collect()
    }

    /// Goes clockwise around a point, for some quarters of a circle.
    fn around(&self, path: &mut Path, centre: Point, mut spoke: Point, quarters: usize) {
        for _ in 0..quarters {
            let next = spoke.turned();
            let start = path.0.last().and_then(|verb| verb.end()).unwrap_or(centre + spoke * self.radius);
            connect(path, (start, next), (centre + next * self.radius, next.turned()));
            spoke = next;
        }
    }

    /// Where a tube that leads nowhere stops: at the room's centre if a gentle arc leads there, as
    /// along a ring, or else abreast of it.
    fn dead_end(&self, (from, heading): Ray) -> Ray {
        let chord = self.room.centre() - from;
        match heading.dot(chord.unit()) {
            cosine if cosine > 0.95 => (from + chord, chord.unit() * (2.0 * cosine) - heading),
            _ => (from + heading * heading.dot(chord), heading),
        }
    }

    /// A tunnel's gate, and where it goes out of sight, `clearance` short of the tube above.
    fn tunnel(&self, side: usize, clearance: f32) -> Option<[Ray; 2]> {
        let gate @ (at, out) = self.room.doorway(side);
        let length = (at - self.room.centre()).length() - self.radius - clearance;
        (length > 0.0).then_some([gate, (at - out * length, out)])
    }
}

impl Corridor for Pipe<'_> {
    fn walls(&self, links: u32, tunnels: u32) -> Vec<Path> {
        let stubs = bits(tunnels).filter_map(|side| self.tunnel(side, 0.0));
        let walls = stubs
            .flat_map(|ends| [-1.0, 1.0].map(|hand| Path::through(ends.map(|end| self.flank(end, hand).0))));
        walls.chain(self.flanks(links)).collect()
    }

    fn floor(&self, links: u32, tunnel: bool) -> Vec<Path> {
        if tunnel {
            let stubs = bits(!links & 0b1111).filter_map(|side| self.tunnel(side, 0.0));
            let corners = |[a, b]: [Ray; 2]| [(a, -1.0), (a, 1.0), (b, 1.0), (b, -1.0), (a, -1.0)];
            return stubs
                .map(|ends| Path::through(corners(ends).map(|(end, hand)| self.flank(end, hand).0)))
                .collect();
        }
        let mut boundary = Path::default();
        let flanks = self.flanks(links);
        for flank in &flanks {
            flank.points().take(1).for_each(|start| boundary.line_to(start));
            boundary.0.extend(&flank.0[1..]);
        }
        flanks[0].points().take(1).for_each(|start| boundary.line_to(start));
        vec![boundary]
    }

    fn tunnel_line(&self, ways: u32, clearance: f32) -> Vec<Path> {
        bits(ways)
            .filter_map(|side| self.tunnel(side, clearance))
            .map(|ends| Path::through(ends.map(|end| end.0)))
            .collect()
    }
}
