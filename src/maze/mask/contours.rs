//! The curves around the inside of a bitmap.

use std::collections::BTreeMap;

use kurbo::{Line, ParamCurveNearest};

use super::coverage::Coverage;
use crate::error::Result;
use crate::limits;
use crate::maze::rim::plane::{self, Contour};

/// Edges between an inside and an outside pixel. A photograph has more.
const MOST_STEPS: u64 = 1 << 20;
/// A curve is sampled this many times in the length that it is blurred over.
const SAMPLES: usize = 4;

/// The middle of two neighbouring pixels, in halves of a pixel from the one before the first.
type Between = [usize; 2];

/// The curves between inside and outside, in pixels, by marching squares. Each is blurred along its
/// length by `blur` pixels, which takes out the steps.
pub(super) fn around(bitmap: &Coverage, blur: f64) -> Result<Vec<Contour>> {
    // With a ring of outside pixels around the bitmap, every curve closes.
    let shade = |[x, y]: [usize; 2]| f64::from(bitmap.shade(y.wrapping_sub(1), x.wrapping_sub(1))) - 127.5;
    let mut steps: BTreeMap<Between, Between> = BTreeMap::new();
    for y in 0..=bitmap.height {
        for x in 0..=bitmap.width {
            let corners = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
            let inside = corners.map(|corner| shade(corner) > 0.0);
            let middle =
                |side: usize| [0, 1].map(|axis| corners[side % 4][axis] + corners[(side + 1) % 4][axis]);
            for leaves in (0..4).filter(|&side| inside[side] && !inside[(side + 1) % 4]) {
                let enters = (leaves + 1..leaves + 4).find(|side| inside[(side + 1) % 4]);
                steps.extend(enters.map(|enters| (middle(leaves), middle(enters))));
            }
        }
        let hint = "use a simpler mask, or set `outline` to steps";
        limits::at_most(steps.len() as u64, MOST_STEPS, "pixels along the edge of a mask", hint)?;
    }

    let place = |between: Between| {
        let (from, to) = (between.map(|halves| halves / 2), between.map(|halves| halves.div_ceil(2)));
        let share = shade(from) / (shade(from) - shade(to));
        [0, 1].map(|axis| from[axis] as f64 + (to[axis] - from[axis]) as f64 * share - 0.5)
    };
    let mut contours = Vec::new();
    while let Some((_, second)) = steps.pop_first() {
        let contour: Contour =
            std::iter::successors(Some(second), |at| steps.remove(at)).map(place).collect();
        contours.push(blurred(&contour, blur));
    }
    Ok(contours)
}

/// A curve under a Gaussian whose deviation is `blur`, made of many small averages.
fn blurred(contour: &Contour, blur: f64) -> Contour {
    let (spacing, mut ahead, mut points) = (blur / SAMPLES as f64, 0.0, Contour::new());
    for line in plane::edges(contour) {
        while ahead < line.length() {
            let at = line.p0.lerp(line.p1, ahead / line.length());
            points.push([at.x, at.y]);
            ahead += spacing;
        }
        ahead -= line.length();
    }
    let count = points.len();
    (0..2 * SAMPLES * SAMPLES).fold(points, |points, _| {
        let mean = |at: usize, axis: usize| {
            (points[(at + count - 1) % count][axis] + 2.0 * points[at][axis] + points[(at + 1) % count][axis])
                / 4.0
        };
        (0..count).map(|at| [mean(at, 0), mean(at, 1)]).collect()
    })
}

/// A curve with only the corners that keep it within `tolerance`, by Douglas and Peucker's method.
pub(super) fn simplified(contour: &Contour, tolerance: f64) -> Contour {
    let at = |index: usize| plane::point(contour[index % contour.len()]);
    let (mut kept, mut spans) = (Contour::new(), vec![(0, contour.len())]);
    while let Some((from, to)) = spans.pop().filter(|(from, to)| from < to) {
        let chord = Line::new(at(from), at(to));
        let strays = (from + 1..to).map(|index| (index, chord.nearest(at(index), 0.0).distance_sq));
        match strays.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|stray| stray.1 > tolerance * tolerance) {
            Some((index, _)) => spans.extend([(index, to), (from, index)]),
            None => kept.push(contour[from]),
        }
    }
    kept
}
