//! The ways to carve a perfect maze, and to weave or braid it afterwards.
//!
//! The order in which each one draws its numbers is frozen: a seed keeps its maze for good.

mod braid;
mod contours;
mod course;
mod decoys;
mod division;
mod frontier;
mod reveal;
mod rows;
mod walks;
mod weave;

pub(super) use self::braid::braid;
pub(super) use self::contours::along_contours;
pub(super) use self::course::{Aim, Course};
pub(super) use self::reveal::reveal;
pub(super) use self::weave::weave;
use super::Rng;
use super::carver::{Carver, RoomGraph};
use super::square::SquareRooms;
use crate::error::{Error, Result};
use crate::named::named_enum;

named_enum! {
    /// A way to carve a perfect maze. Each has its own texture.
    #[derive(Default)]
    pub enum Algorithm as "algorithm" {
        /// Long winding corridors with few dead ends.
        #[default]
        Backtracker = "backtracker",
        /// Short dead ends that radiate from the origin.
        Prim = "prim",
        /// Many short dead ends, evenly spread.
        Kruskal = "kruskal",
        /// Every perfect maze is equally likely.
        Wilson = "wilson",
        /// As uniform as Wilson's, and slower.
        AldousBroder = "aldous-broder",
        /// Made a row at a time. Plain rectangles only.
        Eller = "eller",
        /// Long corridors, like the backtracker's.
        HuntAndKill = "hunt-and-kill",
        /// Half backtracker and half Prim.
        GrowingTree = "growing-tree",
        /// A strong diagonal grain. Plain rectangles only.
        BinaryTree = "binary-tree",
        /// An open top row and a vertical grain. Plain rectangles only.
        Sidewinder = "sidewinder",
        /// Long straight walls. Plain rectangles only.
        Division = "division",
        /// A winding solution with deep false paths that tempt. Its ends are at the top and the bottom.
        Decoys = "decoys",
    }
}

impl Algorithm {
    /// Whether it works on every tiling and under a mask, and not only on a rectangle of squares.
    pub fn fits_any_shape(self) -> bool {
        !matches!(self, Self::Eller | Self::BinaryTree | Self::Sidewinder | Self::Division)
    }

    /// Its name in a label.
    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Backtracker => "Backtracker",
            Self::Prim => "Prim",
            Self::Kruskal => "Kruskal",
            Self::Wilson => "Wilson",
            Self::AldousBroder => "Aldous-Broder",
            Self::Eller => "Eller",
            Self::HuntAndKill => "Hunt and kill",
            Self::GrowingTree => "Growing tree",
            Self::BinaryTree => "Binary tree",
            Self::Sidewinder => "Sidewinder",
            Self::Division => "Division",
            Self::Decoys => "Decoys",
        }
    }

    /// Carves connected rooms of any shape.
    pub(super) fn carve(
        self,
        carver: &mut Carver<impl RoomGraph>,
        course: Course,
        rng: &mut Rng,
    ) -> Result<()> {
        let origin = course.origin;
        match self {
            Self::Decoys => decoys::decoys(carver, course, rng),
            Self::Backtracker => frontier::backtracker(carver, origin, rng),
            Self::Prim => frontier::prim(carver, origin, rng),
            Self::GrowingTree => frontier::growing_tree(carver, origin, rng),
            Self::Kruskal => frontier::kruskal(carver, rng)?,
            Self::Wilson => walks::wilson(carver, origin, rng),
            Self::AldousBroder => walks::aldous_broder(carver, origin, rng),
            Self::HuntAndKill => walks::hunt_and_kill(carver, origin, rng),
            Self::Eller | Self::BinaryTree | Self::Sidewinder | Self::Division => {
                let others = Self::ALL.iter().filter(|other| other.fits_any_shape());
                let names: Vec<_> = others.map(|other| other.name()).collect();
                return Err(Error::unsupported(
                    format!("{self} only carves a whole rectangle of square rooms"),
                    format!("set `algorithm` to one of {}", names.join(", ")),
                ));
            }
        }
        Ok(())
    }

    /// Carves a whole rectangle of squares, which every algorithm can.
    pub(super) fn carve_square(
        self,
        carver: &mut Carver<SquareRooms>,
        course: Course,
        rng: &mut Rng,
    ) -> Result<()> {
        match self {
            Self::Eller => rows::eller(carver, rng),
            Self::BinaryTree => rows::binary_tree(carver, rng),
            Self::Sidewinder => rows::sidewinder(carver, rng),
            Self::Division => division::division(carver, rng),
            _ => return self.carve(carver, course, rng),
        }
        Ok(())
    }
}
