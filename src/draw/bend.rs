//! Smooth curves from one point and direction to another.

use crate::picture::{Path, Point, Verb};

/// A point, and a unit direction through it.
pub(super) type Ray = (Point, Point);

/// Straight pieces shorter than this many pixels are left out.
const SHORTEST: f32 = 0.05;

/// The control points of a cubic that leaves along one ray and arrives along another. It is an arc
/// of a circle if there is one.
pub(super) fn cubic((from, leaving): Ray, (to, arriving): Ray) -> [Point; 4] {
    let half_turn_cosine = ((1.0 + leaving.dot(arriving)) / 2.0).max(0.0).sqrt();
    let handle = (to - from).length() * 2.0 / (3.0 * (1.0 + half_turn_cosine));
    [from, from + leaving * handle, to - arriving * handle, to]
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
        let [start, first, second, end] = cubic((ends.0, leaving), (ends.1, arriving));
        path.line_to(start);
        path.0.push(Verb::Cubic(first, second, end));
    }
    path.line_to(to);
}

/// Where an S-curve between two rays changes from one arc to the other. Walls that pass it to both
/// sides keep their distance, and two copies of the same S-curve would not.
pub(super) fn inflection((from, leaving): Ray, (to, arriving): Ray) -> Option<Ray> {
    let (chord, mean) = ((to - from).unit(), (leaving + arriving).unit());
    let swerves = leaving.cross(chord) * chord.cross(arriving) < -1e-3 && mean.dot(chord) > 0.5;
    let [_, first, second, _] = cubic((from, leaving), (to, arriving));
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
