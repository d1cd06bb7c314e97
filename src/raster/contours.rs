//! The polygons that a fill or a stroke covers, for those who measure or unite shapes.

use tiny_skia::{PathSegment, Point};

use super::shapes::outline;
use crate::picture::{Path, Pen};

/// How far, in pixels, a side of a polygon may stray from its curve.
const FLATNESS: f32 = 0.03;

/// Closed polygons that, filled by the non-zero rule, show what the painter would.
pub(crate) fn contours(path: &Path, pen: Option<Pen>) -> Vec<Vec<[f64; 2]>> {
    let (mut contours, mut at) = (Vec::<Vec<[f64; 2]>>::new(), Point::zero());
    for segment in outline(path, pen).iter().flat_map(tiny_skia::Path::segments) {
        let controls = match segment {
            PathSegment::MoveTo(to) => {
                contours.push(Vec::new());
                vec![to]
            }
            PathSegment::LineTo(to) => vec![at, to],
            PathSegment::QuadTo(a, to) => vec![at, a, to],
            PathSegment::CubicTo(a, b, to) => vec![at, a, b, to],
            PathSegment::Close => continue,
        };
        // Wang's formula for the number of lines that stay near enough to a Bézier curve.
        let bend = controls
            .windows(3)
            .map(|three| (three[0] + three[2] - three[1] - three[1]).length())
            .fold(0.0, f32::max);
        let lines = (0.75 * bend / FLATNESS).sqrt().ceil().clamp(1.0, 256.0) as u32;
        let points = (1..=lines).map(|line| along(&controls, f64::from(line) / f64::from(lines)));
        contours.last_mut().into_iter().for_each(|contour| contour.extend(points.clone()));
        at = controls[controls.len() - 1];
    }
    contours
}

/// The point so far along a Bézier curve.
fn along(controls: &[Point], share: f64) -> [f64; 2] {
    if let [only] = controls {
        return [only.x.into(), only.y.into()];
    }
    let (from, to) = (along(&controls[..controls.len() - 1], share), along(&controls[1..], share));
    [0, 1].map(|axis| from[axis] * (1.0 - share) + to[axis] * share)
}
