//! The font flags as [`Fonts`].

use std::path::Path;

use mazeink::Fonts;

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
