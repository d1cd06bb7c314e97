//! The font flags as [`Fonts`].

use std::path::Path;

use mazeink::Fonts;

use crate::args::FileArgs;
use crate::files;
use crate::message::{Message, Result};

/// The typeface or the built-in font, then the user's other fonts, then the system's.
pub fn load_fonts(args: &FileArgs) -> Result<Fonts> {
    let about = |path: &Path, error| Message::from(error).about_file(path);
    let mut fonts = Fonts::new().with_system(true);
    if let Some(path) = &args.typeface {
        fonts = fonts.with_typeface(read_font(path, "typeface")?).map_err(|error| about(path, error))?;
    }
    args.font.iter().try_fold(fonts, |fonts, path| {
        fonts.with_font(read_font(path, "font")?).map_err(|error| about(path, error))
    })
}

/// Other programs take a font's name, so a value that looks like one gets a hint of its own.
fn read_font(path: &Path, setting: &str) -> Result<Vec<u8>> {
    files::read(path).map_err(|mut error| {
        if !path.exists() && !matches!(files::extension(path).as_str(), "ttf" | "otf" | "ttc") {
            error.hint = format!("give `{setting}` the path of a .ttf or .otf file, not the name of a font");
        }
        error
    })
}
