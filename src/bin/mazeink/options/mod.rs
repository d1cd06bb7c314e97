//! From parsed flags to the library's types, with the files that they name loaded.

mod look;
mod source;

use std::path::PathBuf;

use mazeink::Fonts;

pub use look::{drawing_params, look_params};
pub use source::{MazeSource, SourceOptions};

use crate::files;
use crate::message::{Message, Result};

/// The built-in font, then the user's, then the system's.
pub fn load_fonts(paths: &[PathBuf]) -> Result<Fonts> {
    paths.iter().try_fold(Fonts::new().with_system(true), |fonts, path| {
        fonts.with_font(files::read(path)?).map_err(|error| Message::from(error).about(files::shown(path)))
    })
}

/// Lets a chain of builder calls skip the flags that were not given.
pub trait Maybe: Sized {
    fn maybe<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<Builder> Maybe for Builder {}
