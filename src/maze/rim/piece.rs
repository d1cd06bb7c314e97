//! Measuring one piece of a cell: where it is widest, and where it is pinched.

use kurbo::{Line, ParamCurveNearest, Point, Vec2};

use super::plane::{self, Contour, edges};

/// A cell's centre stays its room's if it is this far inside, in breadths. That keeps routes straight.
const CENTRED: f64 = 0.38;

/// The point of a piece that is farthest from its edges, and that distance. Of equals, it is the
/// nearest to the cell's centre.
pub(super) fn roomiest(contour: &Contour, centre: Point, breadth: f64) -> (Point, f64) {
    let clearance = |at: Point| {
        let nearest = edges(contour).map(|edge| plane::distance(edge, at)).fold(f64::MAX, f64::min);
        if plane::contains(contour, at) { nearest } else { -nearest }
    };
    if clearance(centre) >= CENTRED * breadth {
        return (centre, clearance(centre));
    }
    // Ever finer grids, each around the best point of the last.
    let best = [0.2, 0.07, 0.025, 0.008].into_iter().fold(centre, |best, step| {
        let grid = (-2..=2).flat_map(|y| (-2..=2).map(move |x| Vec2::new(x.into(), y.into())));
        let places = grid.map(|offset| best + offset * (step * breadth));
        let scored = places.map(|at| (at, clearance(at) - 0.02 * at.distance(centre)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(best, |(at, _)| at)
    });
    (best, clearance(best))
}

/// The two halves of a piece that is pinched to less than `narrowest` between one of its inward
/// corners and a side. Each half must be larger than the neck is wide.
pub(super) fn split_at_neck(
    contour: &Contour,
    narrowest: f64,
    is_side: impl Fn(Line) -> bool,
) -> Option<[Contour; 2]> {
    let (lines, count): (Vec<Line>, usize) = (edges(contour).collect(), contour.len());
    let turns_left = |&corner: &usize| {
        let (before, after) = (lines[(corner + count - 1) % count], lines[corner]);
        (before.p1 - before.p0).cross(after.p1 - after.p0) < 0.0
    };
    let notches: Vec<usize> = (0..count).filter(turns_left).collect();
    let necks = (0..count).filter(|&side| !notches.is_empty() && is_side(lines[side])).filter_map(|side| {
        let across = notches.iter().map(|&notch| (notch, lines[side].nearest(lines[notch].p0, 0.0)));
        let (notch, nearest) = across.min_by(|a, b| a.1.distance_sq.total_cmp(&b.1.distance_sq))?;
        let neck = Line::new(lines[notch].p0, lines[side].p0.lerp(lines[side].p1, nearest.t));
        let widens =
            |step: usize| plane::distance(lines[side], lines[(notch + step) % count].p0) >= neck.length();
        let half = |from: usize, to: usize| {
            let corners = (0..=(to + count - from) % count).map(|step| contour[(from + step) % count]);
            let mut half: Contour = corners.filter(|&at| plane::point(at).distance(neck.p1) > 1e-6).collect();
            half.push([neck.p1.x, neck.p1.y]);
            half
        };
        let halves = [half(notch, side), half((side + 1) % count, notch)];
        let has_pockets = halves.iter().all(|half| plane::area(half) > (nearest.distance_sq / 2.0).max(1e-3));
        let is_neck = (1e-6..narrowest).contains(&neck.length()) && plane::contains(contour, neck.midpoint());
        (is_neck && widens(1) && widens(count - 1) && has_pockets).then_some((neck.length(), halves))
    });
    necks.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, halves)| halves)
}
