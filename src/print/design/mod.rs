//! The designs of a whole book. Each is one file that implements `BookDesign`.

mod book_design;
mod classic;
mod playful;

pub(super) use book_design::{BookDesign, Grade, Opener, PageFrame, Title};

use super::book::Design;
use crate::picture::Color;

/// `accent` replaces the design's own colours.
pub(super) fn theme(design: Design, accent: Option<Color>) -> Box<dyn BookDesign> {
    match design {
        Design::Playful => Box::new(playful::Playful { accent }),
        Design::Classic => Box::new(classic::Classic { accent }),
    }
}
