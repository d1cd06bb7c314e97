//! SVG: a named element for each group, and long joined paths within.
//!
//! For an animation, `lifetimes` finds when each mark shows, `animated` makes elements of the marks,
//! and `keyframes` writes the CSS that plays them.

mod animated;
mod document;
mod keyframes;
mod lifetimes;
mod syntax;

use std::io::Write;

pub(super) use animated::write as write_animated;
use document::Document;

use super::vector::check_unions;
use crate::error::Result;
use crate::picture::Picture;

/// Writes plain SVG 1.1.
pub(super) fn write(picture: &Picture, out: &mut dyn Write) -> Result<()> {
    check_unions(picture)?;
    let mut document = Document::begin(picture.canvas, out)?;
    picture.groups.iter().try_for_each(|group| document.group(group))?;
    Ok(document.finish()?)
}
