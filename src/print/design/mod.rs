//! The designs of a whole book. Each is one file that implements `Theme`.

mod classic;
mod playful;
mod theme;

pub(super) use theme::{Frame, Grade, Opener, Theme, Title};

use super::book::Design;
use crate::picture::Color;

/// `accent` replaces the design's own colours.
pub(super) fn theme(design: Design, accent: Option<Color>) -> Box<dyn Theme> {
    match design {
        Design::Playful => Box::new(playful::Playful { accent }),
        Design::Classic => Box::new(classic::Classic { accent }),
    }
}
