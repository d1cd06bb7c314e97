//! The faces of the animal shapes. Each eye or muzzle is a hole in the maze, with a drawing inside it, so
//! that no passage runs through a face.

use i_overlay::core::overlay_rule::OverlayRule;
use kurbo::{Affine, BezPath, Circle, Shape as _, Stroke, StrokeOpts};

use super::shape::{Shape, flattened};
use crate::maze::rim::plane::{self, Contour};

/// A hole that is smaller than a room would be filled in. This is the least radius, in columns.
const LEAST_RADIUS: f64 = 0.62;
/// How far straight pieces may stray from a feature's curves, in columns.
const FLATNESS: f64 = 0.004;

/// What is drawn in a hole.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Eye,
    /// A nose above a smile.
    Muzzle,
    /// A mouth that is wide open.
    Mouth,
}

/// An oval of a face, in its shape's units.
#[derive(Clone, Copy)]
pub(super) struct Feature {
    kind: Kind,
    centre: (f64, f64),
    radii: (f64, f64),
}

/// The holes to cut for some features, and what to fill inside them.
#[derive(Default)]
pub(super) struct Face {
    pub holes: Vec<Contour>,
    pub ink: Vec<Contour>,
}

impl Shape {
    /// Its whole face, and then its eyes alone, for a maze that is too coarse for more.
    pub(super) fn faces(self) -> Vec<Vec<Feature>> {
        let eye = |x, y, radius| Feature { kind: Kind::Eye, centre: (x, y), radii: (radius, 1.08 * radius) };
        let front = |(x, y, radius): (f64, f64, f64), kind, below: f64, radii| {
            let eyes = vec![eye(-x, y, radius), eye(x, y, radius)];
            vec![[&eyes[..], &[Feature { kind, centre: (0.0, below), radii }]].concat(), eyes]
        };
        match self {
            Self::Bear => front((19.0, 44.0, 7.0), Kind::Muzzle, 67.0, (14.0, 11.0)),
            Self::Cat => front((22.0, 49.0, 8.0), Kind::Muzzle, 68.0, (13.0, 10.0)),
            Self::Ghost => front((12.0, 27.0, 6.5), Kind::Mouth, 50.0, (7.0, 9.0)),
            Self::Rabbit => front((16.0, 66.0, 6.0), Kind::Muzzle, 82.0, (10.0, 8.0)),
            Self::Duck => vec![vec![eye(32.0, 19.0, 6.0)]],
            Self::Fish => vec![vec![eye(22.0, 30.0, 6.0)]],
            Self::Whale => vec![vec![eye(21.0, 38.0, 6.0)]],
            _ => Vec::new(),
        }
    }
}

impl Face {
    /// `place` takes the shape's units to columns.
    pub(super) fn new(features: &[Feature], place: Affine) -> Self {
        let (mut face, scale) = (Self::default(), place.determinant().sqrt());
        for &Feature { kind, centre, radii } in features {
            let scale = scale.max(LEAST_RADIUS / radii.0.min(radii.1));
            let to_columns = Affine::translate((place * kurbo::Point::from(centre)).to_vec2())
                * Affine::scale_non_uniform(scale * radii.0, scale * radii.1);
            let contours = |path: BezPath| flattened(to_columns * path, FLATNESS);
            face.holes.extend(contours(disc(0.0, 0.0, 1.0)).into_iter().map(plane::clockwise));
            let [solid, cut_out] = kind
                .drawing()
                .map(|paths| paths.into_iter().flat_map(&contours).map(plane::clockwise).collect::<Vec<_>>());
            face.ink.extend(plane::combine(&solid, OverlayRule::Difference, &cut_out).concat());
        }
        face
    }

    /// Whether each of its holes is still one in this outline, which fitting may have bridged or filled.
    pub(super) fn fits(&self, outline: &[Contour]) -> bool {
        let is_in_a_hole = |&corner: &[f64; 2]| {
            outline.iter().filter(|contour| plane::contains(contour, plane::point(corner))).count() == 2
        };
        self.ink.iter().flatten().all(is_in_a_hole)
    }
}

impl Kind {
    /// What is filled, and what is cut out of that, within a circle of radius 1.
    fn drawing(self) -> [Vec<BezPath>; 2] {
        let path = |data| BezPath::from_svg(data).unwrap_or_default();
        let line = |data| kurbo::stroke(path(data), &Stroke::new(0.11), &StrokeOpts::default(), 1e-3);
        match self {
            Self::Eye => [vec![disc(0.0, 0.06, 0.58)], vec![disc(0.19, -0.14, 0.19)]],
            Self::Mouth => [vec![disc(0.0, 0.0, 0.62)], Vec::new()],
            Self::Muzzle => {
                let nose = path("M-.3 -.5Q0 -.66 .3 -.5Q.28 -.14 0 -.08Q-.28 -.14 -.3 -.5Z");
                let smile =
                    ["M0 -.15L0 .12", "M0 .1C-.04 .46 -.42 .48 -.5 .18", "M0 .1C.04 .46 .42 .48 .5 .18"];
                [smile.map(line).into_iter().chain([nose]).collect(), Vec::new()]
            }
        }
    }
}

fn disc(x: f64, y: f64, radius: f64) -> BezPath {
    Circle::new((x, y), radius).to_path(1e-4)
}
