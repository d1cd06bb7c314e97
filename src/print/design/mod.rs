//! The designs of a whole book. Each is one file that implements `BookDesign`.

mod book_design;
mod classic;
mod playful;

pub(super) use book_design::{BookDesign, Grade, Opener, PageFrame, Plate, Title};

use super::book::Design;
use crate::picture::Color;

impl Design {
    /// What draws the pages. `accent` replaces the design's own colours.
    pub(super) fn with_accent(self, accent: Option<Color>) -> Box<dyn BookDesign> {
        match self {
            Self::Playful => Box::new(playful::Playful { accent }),
            Self::Classic => Box::new(classic::Classic { accent }),
        }
    }
}
