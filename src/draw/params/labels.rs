//! Which labels the params ask for. The settings are in `fields.rs`.

use super::fields::DisplayParams;

impl DisplayParams {
    /// The words above the picture, and those below it.
    pub(crate) fn headings(&self) -> [Option<&str>; 2] {
        [self.title.as_deref(), self.caption.as_deref()]
    }

    /// Whether there are labels that run across the whole picture.
    pub(crate) fn has_wide_labels(&self) -> bool {
        self.headings().iter().any(Option::is_some) || self.key || self.needs.color_bar
    }

    /// Whether any words stand around the maze.
    pub(crate) fn has_labels(&self) -> bool {
        self.has_wide_labels() || self.counter || self.axes
    }
}
