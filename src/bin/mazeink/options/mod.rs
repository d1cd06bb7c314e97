//! From parsed flags to the library's types, with the files that they name loaded.

mod look;
mod search;
mod source;

use std::path::Path;

use mazeink::Fonts;

pub use look::{drawing_params, look_params};
pub use search::Searches;
pub use source::{MazeSource, SourceOptions};

use crate::args::FileArgs;
use crate::files;
use crate::message::{Message, Result};

/// The typeface or the built-in font, then the user's other fonts, then the system's.
pub fn load_fonts(args: &FileArgs) -> Result<Fonts> {
    let about = |path: &Path, error| Message::from(error).about(files::input_name(path));
    let mut fonts = Fonts::new().with_system(true);
    if let Some(path) = &args.typeface {
        fonts = fonts.with_typeface(files::read(path)?).map_err(|error| about(path, error))?;
    }
    args.font.iter().try_fold(fonts, |fonts, path| {
        fonts.with_font(files::read(path)?).map_err(|error| about(path, error))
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
