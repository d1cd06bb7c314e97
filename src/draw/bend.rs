//! Smooth curves from one point and direction to another.

use crate::picture::{Path, Point, Verb};

/// A point, and a unit direction through it.
pub(super) type Ray = (Point, Point);

/// Straight pieces shorter than this many pixels are left out.
const SHORTEST: f32 = 0.05;

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
pub(super) struct Cubic(pub [Point; 4]);

impl Cubic {
    pub(super) fn line(from: Point, to: Point) -> Self {
        Self([from, from.towards(to, 1.0 / 3.0), from.towards(to, 2.0 / 3.0), to])
    }

    /// It leaves along one ray and arrives along the other, on an arc of a circle if there is one.
    pub(super) fn between((from, leaving): Ray, (to, arriving): Ray) -> Self {
        let half_turn_cosine = ((1.0 + leaving.dot(arriving)) / 2.0).max(0.0).sqrt();
        let handle = (to - from).length() * 2.0 / (3.0 * (1.0 + half_turn_cosine));
        Self([from, from + leaving * handle, to - arriving * handle, to])
    }

    /// The parts before and after a share of it.
    pub(super) fn split(self, share: f32) -> [Self; 2] {
        let [a, b, c, d] = self.0;
        let [ab, bc, cd] = [a.towards(b, share), b.towards(c, share), c.towards(d, share)];
        let [abc, bcd] = [ab.towards(bc, share), bc.towards(cd, share)];
        let middle = abc.towards(bcd, share);
        [Self([a, ab, abc, middle]), Self([middle, bcd, cd, d])]
    }

    pub(super) fn start(self) -> Point {
        self.0[0]
    }

    pub(super) fn end(self) -> Point {
        self.0[3]
    }

    /// The direction of travel at a share of it.
    pub(super) fn heading(self, share: f32) -> Point {
        let [before, after] = self.split(share);
        after.0[1] - before.0[2]
    }

    /// From `origin`, to a sixteenth of a pixel, so that equal pieces give equal paths.
    pub(super) fn path(self, origin: Point) -> Path {
        let snap = |length: f32| (length * 16.0).round() / 16.0 + 0.0;
        let [a, b, c, d] = self.0.map(|point| Point::new(snap(point.x - origin.x), snap(point.y - origin.y)));
        let is_straight = [b, c].iter().all(|&control| (control - a).cross((d - a).unit()).abs() < 0.1);
        Path(vec![Verb::Move(a), if is_straight { Verb::Line(d) } else { Verb::Cubic(b, c, d) }])
    }
}

/// How far a direction lies clockwise from straight up, in turns. It undoes [`Path::bearing`].
pub(super) fn turns(direction: Point) -> f64 {
    libm::atan2(direction.x.into(), (-direction.y).into()) / std::f64::consts::TAU
}

/// Goes on from one ray to another: straight, and around the widest arc that fits the corner between
/// them. Rays with no such corner get an S-curve.
pub(super) fn connect(path: &mut Path, (from, leaving): Ray, (to, arriving): Ray) {
    let (chord, turn) = (to - from, leaving.cross(arriving));
    path.line_to(from);
    if leaving.cross(chord).abs().max(arriving.cross(chord).abs()) > SHORTEST {
        // How far the corner lies along each ray.
        let (before, after) = (chord.cross(arriving) / turn, leaving.cross(chord) / turn);
        let has_corner = turn.abs() > 0.05 && before > 0.0 && after > 0.0;
        let straight = |length: f32| if has_corner && length > SHORTEST { length } else { 0.0 };
        let ends = (from + leaving * straight(before - after), to - arriving * straight(after - before));
        let Cubic([start, first, second, end]) = Cubic::between((ends.0, leaving), (ends.1, arriving));
        path.line_to(start);
        path.0.push(Verb::Cubic(first, second, end));
    }
    path.line_to(to);
}

/// Where an S-curve between two rays changes from one arc to the other. The walls of a tube are led
/// past this point, one on each side, so that the tube keeps its width through the bend.
pub(super) fn inflection((from, leaving): Ray, (to, arriving): Ray) -> Option<Ray> {
    let (chord, mean) = ((to - from).unit(), (leaving + arriving).unit());
    let swerves = leaving.cross(chord) * chord.cross(arriving) < -1e-3 && mean.dot(chord) > 0.5;
    let Cubic([_, first, second, _]) = Cubic::between((from, leaving), (to, arriving));
    swerves.then(|| (first.towards(second, 0.5), chord * (2.0 * mean.dot(chord)) - mean))
}

/// The lines between each two gates of a room, or from its only gate to `centre`. Gates face outwards.
pub(super) fn through(centre: Point, gates: &[Ray]) -> Vec<Path> {
    // At a junction, spokes fill the hole that the arcs would leave between them.
    let spokes = gates.iter().filter(|_| gates.len() != 2).map(|&(gate, _)| Path::through([centre, gate]));
    let mut paths: Vec<Path> = spokes.collect();
    for (index, &(from, out)) in gates.iter().enumerate() {
        for &to in &gates[index + 1..] {
            let mut path = Path::default();
            connect(&mut path, (from, out * -1.0), to);
            paths.push(path);
        }
    }
    paths
}

/// The same open line, run backwards.
pub(super) fn reversed(line: &Path) -> Path {
    let back = line.0.windows(2).rev().filter_map(|pair| {
        let to = pair[0].end()?;
        Some(if let Verb::Cubic(a, b, _) = pair[1] { Verb::Cubic(b, a, to) } else { Verb::Line(to) })
    });
    Path(line.points().next_back().map(Verb::Move).into_iter().chain(back).collect())
}
