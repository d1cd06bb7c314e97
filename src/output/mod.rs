//! A file for each output format. Nothing here knows what a maze is.

mod apng;
mod compare;
mod decode;
mod file;
mod gif;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
#[cfg(feature = "pdf")]
mod pdf_sprite;
mod photo;
mod playback;
mod png;
mod svg;
mod work;

use std::io::Write;
use std::path::Path;

pub use compare::{Comparison, compare};
pub use file::{discard_unfinished_files, write_file};
pub(crate) use photo::to_rgba;
pub(crate) use playback::Playback;
pub(crate) use work::{Work, in_order};

use crate::named::named_enum;
use crate::picture::{Content, Movie, Picture};
use crate::{Error, Result, limits};

named_enum! {
    /// A file format for one picture.
    pub enum StillFormat as "picture format" {
        /// PNG, with as few bits a pixel as its colours allow.
        Png = "png",
        /// SVG.
        Svg = "svg",
        /// PDF. It needs the `pdf` feature.
        Pdf = "pdf",
        /// JPEG, over the matte.
        Jpeg = "jpg",
        /// Lossless WebP.
        Webp = "webp",
    }
}

named_enum! {
    /// A file format for an animation.
    pub enum AnimationFormat as "animation format" {
        /// GIF: 255 colours, and one bit of alpha.
        Gif = "gif",
        /// Animated PNG: full colour and alpha.
        Apng = "apng",
    }
}

impl StillFormat {
    /// The format that a path's extension names, in any letter case.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self> {
        extension(path.as_ref()).replace("jpeg", "jpg").parse()
    }

    pub(crate) fn write(self, picture: &Picture, work: &Work, out: &mut dyn Write) -> Result<()> {
        match self {
            Self::Png => png::write(picture, work, out),
            Self::Svg => svg::write(picture, out),
            #[cfg(feature = "pdf")]
            Self::Pdf => pdf::write(&[pdf::Page::of(picture)], None, out),
            #[cfg(not(feature = "pdf"))]
            Self::Pdf => {
                Err(Error::unsupported("this build cannot write PDF", "turn on mazeink's pdf feature"))
            }
            Self::Jpeg => photo::write_jpeg(picture, out),
            Self::Webp => photo::write_webp(picture, out),
        }
    }
}

impl AnimationFormat {
    /// The format that a path's extension names, in any letter case.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self> {
        extension(path.as_ref()).parse()
    }

    pub(crate) fn write(
        self,
        movie: &dyn Movie,
        playback: &Playback,
        work: &Work,
        out: &mut dyn Write,
    ) -> Result<()> {
        match self {
            Self::Gif => gif::write(movie, playback, work, out),
            Self::Apng => apng::write(movie, playback, work, out),
        }
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Refuses a picture with too many cells for a vector format.
fn check_vector_size(picture: &Picture) -> Result<()> {
    picture.sheets.iter().try_for_each(|sheet| {
        let cells = match &sheet.content {
            Content::Lattice(lattice) => lattice.rows as u64 * lattice.cols as u64,
            Content::Scatter { count, .. } => *count as u64,
            Content::Empty | Content::Decal { .. } => 0,
        };
        limits::at_most(
            cells,
            limits::VECTOR_CELLS,
            "cells in a vector picture",
            "lower `size`, or write PNG",
        )
    })
}

/// An encoder's complaint about what it was given, which our own checks should have forestalled.
fn refused(error: impl std::fmt::Display) -> Error {
    Error::unsupported(format!("the encoder refused the picture: {error}"), "try another format")
}
