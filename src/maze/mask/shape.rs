//! The built-in shapes. They are plump, with no thin necks, so that ten rooms across can fill them.

use i_overlay::core::overlay_rule::OverlayRule;
use kurbo::{Affine, BezPath, Circle, PathEl, Shape as _};

use crate::maze::rim::plane::{self, Contour};
use crate::named::named_enum;

named_enum! {
    /// A built-in outline for a maze to fill. See [`Mask::from_shape`](crate::Mask::from_shape).
    pub enum Shape as "shape" {
        /// An apple with a leaf.
        Apple = "apple",
        /// A teddy bear's head.
        Bear = "bear",
        /// A bell.
        Bell = "bell",
        /// A butterfly with open wings.
        Butterfly = "butterfly",
        /// A car from the side.
        Car = "car",
        /// A cat's head.
        Cat = "cat",
        /// A circle.
        Circle = "circle",
        /// A cloud.
        Cloud = "cloud",
        /// A crown with three points.
        Crown = "crown",
        /// A cut gem.
        Diamond = "diamond",
        /// A rubber duck.
        Duck = "duck",
        /// An egg.
        Egg = "egg",
        /// A fish.
        Fish = "fish",
        /// A flower with six petals.
        Flower = "flower",
        /// A ghost.
        Ghost = "ghost",
        /// A heart.
        Heart = "heart",
        /// A house with a chimney.
        House = "house",
        /// A crescent moon.
        Moon = "moon",
        /// A mushroom.
        Mushroom = "mushroom",
        /// A pumpkin.
        Pumpkin = "pumpkin",
        /// A rabbit's head.
        Rabbit = "rabbit",
        /// A rocket.
        Rocket = "rocket",
        /// A star with five points.
        Star = "star",
        /// A fir tree.
        Tree = "tree",
        /// A whale.
        Whale = "whale",
    }
}

/// How far straight pieces may stray from a drawing's curves, in its units.
const FLATNESS: f64 = 1e-3;
/// The least width of the frame around an inverted shape, in the same units.
const FRAME: f64 = 18.0;

/// A shape as the union of some parts, about 100 units across, with y pointing down.
struct Parts(
    /// SVG path data that is drawn as it is, and again mirrored in x = 0.
    &'static str,
    /// SVG path data that is drawn once.
    &'static str,
    /// The centre and the radius of each disc.
    &'static [(f64, f64, f64)],
);

impl Shape {
    #[rustfmt::skip]
    fn parts(self) -> Parts {
        match self {
            Self::Apple => Parts(
                "M0 30C8 24 16 22 23 22C38 23 46 36 46 53C46 76 32 101 17 101C10 101 6 97 0 97Z",
                "M-6 34C-9 12 4 -3 28 -2C28 10 18 17 7 19L6 34Z", &[]),
            Self::Bear => Parts(
                "M0 11C27 11 46 30 46 55C46 78 26 92 0 92Z", "", &[(-33.0, 18.0, 17.0), (33.0, 18.0, 17.0)]),
            Self::Bell => Parts(
                "M0 10C19 10 28 24 29 42C30 60 35 67 44 74C49 78 48 85 41 85L0 85Z", "",
                &[(0.0, 8.0, 9.0), (0.0, 86.0, 13.0)]),
            Self::Butterfly => Parts(
                "M0 13C4 13 7 17 7 24C15 9 30 0 43 0C54 0 54 14 51 25C49 35 43 42 34 45C42 49 46 56 45 65\
                 C44 77 36 85 27 84C17 83 10 74 6 64C5 72 3 76 0 76Z", "", &[]),
            Self::Car => Parts(
                "", "M6 52Q0 52 0 46L0 33Q0 24 9 23L13 22C17 8 24 0 36 0L52 0C63 0 68 10 74 21L88 24Q100 27 100 38\
                     L100 46Q100 52 94 52Z", &[(23.0, 52.0, 12.5), (77.0, 52.0, 12.5)]),
            Self::Cat => Parts(
                "M0 19Q8 19 14 21C22 10 32 3 41 0Q44 -1 45 2C48 14 47 27 44 38C48 44 50 51 50 58C50 79 27 91 0 91Z",
                "", &[]),
            Self::Circle => Parts("", "", &[(0.0, 0.0, 50.0)]),
            Self::Cloud => Parts(
                "", "M19 66L19 35L81 35L81 66Z",
                &[(19.0, 47.0, 19.0), (81.0, 47.0, 19.0), (41.0, 24.0, 24.0), (69.0, 27.0, 16.0)]),
            Self::Crown => Parts(
                "M0 0L21 36L50 12L41 66L41 80L0 80Z", "", &[]),
            Self::Diamond => Parts("M0 0L29 0L50 29L0 88Z", "", &[]),
            Self::Duck => Parts(
                "", "M22 38C12 46 8 54 8 64C8 82 24 92 50 92C82 92 100 74 100 44Q100 34 93 40C84 48 66 50 50 42Z\
                     M18 14C12 19 5 19 -2 19C-3 29 8 35 22 33Z", &[(35.0, 22.0, 22.0)]),
            Self::Egg => Parts("M0 0C21 0 39 34 39 61C39 84 22 100 0 100Z", "", &[]),
            Self::Fish => Parts(
                "", "M0 36C6 22 18 12 32 9C38 2 48 -1 58 0Q56 7 58 14C65 18 71 23 75 28C82 18 91 12 101 11\
                     C99 20 95 28 94 36C95 44 99 52 101 61C91 60 82 54 75 44C71 49 65 54 58 58Q55 64 56 70\
                     C47 70 40 68 35 63C20 61 6 51 0 36Z", &[]),
            Self::Flower => Parts("", "", &[
                (0.0, 0.0, 28.0), (0.0, -32.0, 18.0), (27.7, -16.0, 18.0), (27.7, 16.0, 18.0),
                (0.0, 32.0, 18.0), (-27.7, 16.0, 18.0), (-27.7, -16.0, 18.0)]),
            Self::Ghost => Parts(
                "M0 0C19 0 31 14 32 34C37 33 41 29 46 29C53 30 50 48 35 57C35 70 38 80 40 90C41 99 32 101 26 96\
                 C22 93 19 89 15 89C10 89 8 100 0 100Z", "", &[]),
            Self::Heart => Parts(
                "M0 18C5 6 14 0 25 0C40 0 50 11 50 27C50 52 24 71 0 91Z", "", &[]),
            Self::House => Parts("M0 0L50 46L38 46L38 92L0 92Z", "M19 6L33 6L33 40L19 40Z", &[]),
            Self::Moon => Parts("", "M56 0A50 50 0 1 0 97 67A40.5 40.5 0 0 1 56 0Z", &[]),
            Self::Mushroom => Parts(
                "M0 0C28 0 50 22 50 44C50 55 34 57 17 58C18 68 22 76 22 85C22 94 12 96 0 96Z", "", &[]),
            Self::Pumpkin => Parts(
                "M0 17C6 17 11 18 15 21C36 11 51 30 51 53C51 77 36 95 17 88C12 92 6 93 0 93Z",
                "M-8 24C-7 13 -6 6 -1 -2L12 3C8 9 7 15 8 24Z", &[]),
            Self::Rabbit => Parts(
                "M0 42L4 42C2 22 8 0 20 0C34 0 32 28 23 48C31 54 36 63 36 73C36 91 20 100 0 100Z", "", &[]),
            Self::Rocket => Parts(
                "M0 0C15 11 23 28 23 47L23 53C33 59 38 70 38 94L19 82L13 82C13 91 6 98 0 104Z", "", &[]),
            Self::Star => Parts("M0 -52L15.6 -21.4L49.5 -16.1L25.2 8.2L30.6 42.1L0 26.5Z", "", &[]),
            Self::Tree => Parts(
                "M0 0Q11 18 26 31L16 32Q25 47 37 57L25 58Q34 73 47 83L10 85L10 100L0 100Z", "", &[]),
            Self::Whale => Parts(
                "", "M0 40C0 20 14 8 32 8C56 8 60 36 71 36C75 36 76 30 75 24C67 21 63 12 64 2C72 3 79 6 83 12\
                     C88 7 95 5 103 6C103 15 98 23 91 26C92 54 72 72 36 72C12 72 0 60 0 40Z", &[]),
        }
    }

    /// The closed curves around the shape.
    pub(super) fn curves(self) -> Vec<Contour> {
        let Parts(both_sides, once, discs) = self.parts();
        let [half, once] = [both_sides, once].map(|data| BezPath::from_svg(data).unwrap_or_default());
        let discs = discs.iter().map(|&(x, y, radius)| Circle::new((x, y), radius).to_path(FLATNESS));
        let paths = [Affine::FLIP_X * &half, half, once].into_iter().chain(discs);
        let parts: Vec<Contour> =
            paths.flat_map(|path| flattened(path, FLATNESS)).map(plane::clockwise).collect();
        plane::combine(&parts, OverlayRule::Union, &[]).concat()
    }

    /// A frame with the shape cut out of it.
    pub(super) fn surround(self) -> Vec<Contour> {
        let curves = self.curves();
        let frame = plane::rectangle(plane::bounds(&curves).inflate(FRAME, FRAME));
        plane::combine(&[frame], OverlayRule::Difference, &curves).concat()
    }
}

/// The closed curves of a path, as straight pieces that stray from it by `tolerance` at most.
pub(super) fn flattened(path: BezPath, tolerance: f64) -> Vec<Contour> {
    let mut curves: Vec<Contour> = Vec::new();
    kurbo::flatten(path, tolerance, |element| {
        curves.extend(matches!(element, PathEl::MoveTo(_)).then(Vec::new));
        if let (Some(curve), Some(to)) = (curves.last_mut(), element.end_point()) {
            curve.push([to.x, to.y]);
        }
    });
    curves
}
