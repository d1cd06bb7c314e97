//! Where a room's part of the outline can be opened.

use kurbo::{Line, ParamCurveNearest, Point, Vec2};

use super::cut::Cut;
use super::plane::{self, edges};

/// How much space a door needs in front of it for an arrow, in breadths of a room.
const PORCH: f64 = 2.0;
/// How far from its middle a door is better off without a corner of the outline, in breadths.
const SHOULDER: f64 = 1.3;
/// The outline doubles back once the cosine of its turn is below this, which is nearly a right angle.
const PINCHED: f64 = 0.2;
/// The distance between the places that are tried, in breadths.
const STEP: f64 = 0.04;
/// A gap's ends are at least this share of its circle's diameter apart, so that no tip is cut off.
const STRAIGHT: f64 = 0.96;

/// A gap in the outline: all of it that lies within a circle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RimDoor {
    pub centre: Point,
    pub radius: f64,
    /// The unit direction out of the maze.
    pub outward: Vec2,
    /// The nearest point of the outline that faces the same way. A tube leaves there, square to it.
    pub foot: Point,
    /// Whether the outline runs on gently to both sides, so that the gap spoils no tip or notch.
    pub is_plain: bool,
    /// Whether the outline doubles back close by, as at a star's tip. A gap there spoils the shape.
    pub is_pinched: bool,
}

/// The widest gap near the middle of a room that leads to the outside, and not to a hole. `outline`
/// is the room's own part of it, and `walls` are all that may stand around the room.
pub(super) fn find(cut: &Cut, middle: Point, outline: &[Line], walls: &[Line]) -> Option<RimDoor> {
    let places = outline.iter().flat_map(|line| {
        let steps = (line.length() / (STEP * cut.breadth)).ceil();
        (0..steps as u32).map(move |step| line.p0.lerp(line.p1, f64::from(step) / steps))
    });
    let doors = places.filter(|at| at.distance(middle) < 1.2 * cut.breadth).filter_map(|centre| {
        let radius =
            walls.iter().map(|&wall| plane::distance(wall, centre)).fold(cut.breadth / 2.0, f64::min);
        let path = Line::new(middle, centre);
        let is_clear = |&wall: &Line| plane::gap(wall, path) >= cut.clearance;
        let is_wide = radius >= 1.1 * cut.clearance && walls.iter().all(is_clear);
        let [from, to] = is_wide.then(|| ends(outline, centre, 0.99 * radius))??;
        let outward = (from - to).turn_90() / from.distance(to);
        let faces_room = outward.dot(centre - middle) > 0.7 * path.length();
        let door = RimDoor { centre, radius, outward, foot: centre, is_plain: false, is_pinched: false };
        (from.distance(to) >= STRAIGHT * 2.0 * radius && faces_room).then_some(door)
    });
    let score = |door: &RimDoor| door.radius - 0.4 * door.centre.distance(middle);
    let door = doors.max_by(|a, b| score(a).total_cmp(&score(b))).filter(|door| has_porch(cut, door))?;
    let near = cut.lines().filter(|&line| plane::distance(line, door.centre) < SHOULDER * cut.breadth);
    let (facing, turned): (Vec<Line>, Vec<Line>) =
        near.partition(|line| (line.p0 - line.p1).turn_90().dot(door.outward) > 0.8 * line.length());
    let feet = facing.iter().map(|line| line.p0.lerp(line.p1, line.nearest(middle, 0.0).t));
    let foot = feet.min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)))?;
    let faces_away = |line: &Line| (line.p0 - line.p1).turn_90().dot(door.outward) < PINCHED * line.length();
    let is_pinched = turned.iter().any(faces_away);
    Some(RimDoor { foot, is_plain: turned.is_empty(), is_pinched, ..door })
}

/// The ends of the outline within a circle, if it passes through just once.
fn ends(outline: &[Line], centre: Point, radius: f64) -> Option<[Point; 2]> {
    let (mut entries, mut exits) = (Vec::new(), Vec::new());
    for &line in outline {
        let Some([enters, leaves]) = plane::within_circle(line, centre, radius) else { continue };
        entries.extend((enters > 0.0).then(|| line.p0.lerp(line.p1, enters)));
        exits.extend((leaves < 1.0).then(|| line.p0.lerp(line.p1, leaves)));
    }
    (entries.len() == 1 && exits.len() == 1).then(|| [entries[0], exits[0]])
}

fn has_porch(cut: &Cut, door: &RimDoor) -> bool {
    let [near, far] = [0.7, PORCH].map(|breadths| door.centre + door.outward * (breadths * cut.breadth));
    cut.outline.iter().all(|contour| {
        let is_clear = edges(contour).all(|line| plane::gap(line, Line::new(near, far)) > 0.45 * cut.breadth);
        is_clear && !plane::contains(contour, far)
    })
}
