//! Polygons in the plane of a tiling, where columns are 1 apart and proportions are true.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::single::SingleFloatOverlay;
use kurbo::{Affine, Line, ParamCurveNearest, Point, Rect};

/// The corners of a closed polygon. It runs clockwise around what is inside, so a hole's runs the
/// other way.
pub(crate) type Contour = Vec<[f64; 2]>;

pub(crate) fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

pub(crate) fn edges(contour: &[[f64; 2]]) -> impl Iterator<Item = Line> + Clone {
    contour.iter().zip(contour.iter().cycle().skip(1)).map(|(&from, &to)| Line::new(point(from), point(to)))
}

/// Negative for a hole.
pub(crate) fn area(contour: &[[f64; 2]]) -> f64 {
    edges(contour).map(|edge| edge.p0.to_vec2().cross(edge.p1.to_vec2())).sum::<f64>() / 2.0
}

pub(crate) fn rectangle(Rect { x0, y0, x1, y1 }: Rect) -> Contour {
    vec![[x0, y0], [x1, y0], [x1, y1], [x0, y1]]
}

pub(crate) fn bounds(contours: &[Contour]) -> Rect {
    let spots = contours.iter().flatten().map(|&[x, y]| Rect::new(x, y, x, y));
    spots.reduce(|all, spot| all.union(spot)).unwrap_or_default()
}

/// The parts of a union, difference or intersection: each an outer contour, and then its holes.
pub(crate) fn combine(a: &[Contour], rule: OverlayRule, b: &[Contour]) -> Vec<Vec<Contour>> {
    a.overlay(&b, rule, FillRule::NonZero)
}

/// Where an edge crosses the horizontal line at `y`.
pub(super) fn crossing(Line { p0, p1 }: Line, y: f64) -> Option<f64> {
    ((p0.y <= y) != (p1.y <= y)).then(|| p0.x + (p1.x - p0.x) * (y - p0.y) / (p1.y - p0.y))
}

pub(crate) fn contains(contour: &[[f64; 2]], at: Point) -> bool {
    edges(contour).filter(|&edge| crossing(edge, at.y).is_some_and(|x| x < at.x)).count() % 2 == 1
}

pub(super) fn distance(line: Line, to: Point) -> f64 {
    line.nearest(to, 0.0).distance_sq.sqrt()
}

/// Whether two segments cross.
pub(super) fn cross(a: Line, b: Line) -> bool {
    let height = |line: Line, at: Point| (line.p1 - line.p0).cross(at - line.p0);
    height(a, b.p0) * height(a, b.p1) < 0.0 && height(b, a.p0) * height(b, a.p1) < 0.0
}

/// The distance between two segments.
pub(super) fn gap(a: Line, b: Line) -> f64 {
    let ends = [distance(a, b.p0), distance(a, b.p1), distance(b, a.p0), distance(b, a.p1)];
    if cross(a, b) { 0.0 } else { ends.into_iter().fold(f64::MAX, f64::min) }
}

pub(crate) fn clockwise(mut contour: Contour) -> Contour {
    if area(&contour) < 0.0 {
        contour.reverse();
    }
    contour
}

/// The part of a segment that lies within a circle, as shares of its length.
pub(crate) fn within_circle(line: Line, centre: Point, radius: f64) -> Option<[f64; 2]> {
    let (along, to_centre) = (line.p1 - line.p0, centre - line.p0);
    let nearest = along.dot(to_centre) / along.length_squared();
    let half =
        ((radius * radius - (to_centre - along * nearest).length_squared()) / along.length_squared()).sqrt();
    (nearest - half < 1.0 && nearest + half > 0.0)
        .then(|| [(nearest - half).max(0.0), (nearest + half).min(1.0)])
}

pub(crate) fn transformed(contour: &[[f64; 2]], transform: Affine) -> Contour {
    contour.iter().map(|&corner| transform * point(corner)).map(|at| [at.x, at.y]).collect()
}
