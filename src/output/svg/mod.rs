//! SVG: a named element for each group, and long joined paths within.

mod document;
mod syntax;

use std::io::Write;

use document::Document;

use crate::error::Result;
use crate::picture::Picture;

/// Writes plain SVG 1.1.
pub(super) fn write(picture: &Picture, out: &mut dyn Write) -> Result<()> {
    let mut document = Document::begin(picture.canvas, out)?;
    picture.groups.iter().try_for_each(|group| document.group(group))?;
    Ok(document.finish()?)
}
