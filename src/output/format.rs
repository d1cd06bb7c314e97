//! The file formats, the sizes that each can hold, and the choice of its encoder.

use std::io::Write;
use std::path::Path;

use super::options::EncodeOptions;
#[cfg(feature = "pdf")]
use super::pdf::{PdfDocument, PdfPage};
use super::playback::{Playback, Reel};
use super::vector::check_page;
use super::{apng, gif, photo, png, svg};
use crate::error::{Error, Result};
use crate::files::extension;
use crate::limits;
use crate::named::named_enum;
use crate::picture::{Canvas, Group, Movie, Picture};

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
        /// SVG, played by CSS with no script. Where it does not play, it shows the last frame.
        Svg = "svg",
        /// H.264 video, over the matte. It needs `ffmpeg` on the path.
        Mp4 = "mp4",
        /// VP9 video, over the matte. It needs `ffmpeg` on the path.
        Webm = "webm",
    }
}

impl StillFormat {
    /// The format that a path's extension names, in any letter case.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self> {
        extension(path.as_ref()).replace("jpeg", "jpg").parse()
    }

    /// Refuses a picture of so many cells if it is too large for the format.
    pub(crate) fn check(self, canvas: &Canvas, cells: u64) -> Result<()> {
        let vector = || {
            let hint = "lower `size`, or write PNG";
            limits::at_most(cells, limits::VECTOR_CELLS, "cells in a vector picture", hint)
        };
        match self {
            Self::Png => Ok(()),
            Self::Svg => vector(),
            Self::Pdf => vector().and_then(|()| check_page(canvas)),
            // The most that libjpeg reads.
            Self::Jpeg => canvas.check(65_500, limits::HELD_PIXELS, "a JPEG"),
            Self::Webp => {
                canvas.check(16_383, limits::HELD_PIXELS, "a WebP")?;
                // The encoder copies the pixels, and aborts if it cannot.
                limits::afford(10 * canvas.area().pixels() as u64)
            }
        }
    }

    pub(crate) fn write(self, picture: &Picture, options: &EncodeOptions, out: &mut dyn Write) -> Result<()> {
        self.check(&picture.canvas, picture.groups.iter().map(Group::cells).max().unwrap_or(0))?;
        match self {
            Self::Png => png::write(picture, options, out),
            Self::Svg => svg::write(picture, out),
            #[cfg(feature = "pdf")]
            Self::Pdf => {
                let pages = [PdfPage { picture: picture.clone(), trim: None }];
                PdfDocument { pages: &pages, title: "", flatten: false }.write(options, out)
            }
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

    /// Refuses a canvas or a frame rate that the format cannot hold.
    pub(crate) fn check(self, canvas: &Canvas, fps: f64) -> Result<()> {
        let (name, side, most, why) = match self {
            Self::Gif => (
                "a GIF",
                u16::MAX.into(),
                50.0,
                "GIF counts in hundredths of a second, and browsers play a delay under 2 as 10",
            ),
            Self::Apng => ("an APNG", limits::SIDE, 90.0, "browsers slow down frames of 10 ms or less"),
            Self::Mp4 | Self::Webm => ("a video", 8192, 240.0, "no player shows more than 240"),
            // It holds no pixels, and has a clock of its own.
            Self::Svg => return Ok(()),
        };
        if fps > most {
            let message = format!("{fps} frames a second is too fast: {why}");
            return Err(Error::unsupported(message, format!("set `fps` to {most} or less")));
        }
        canvas.check(side, limits::FRAME_PIXELS, name)
    }

    pub(crate) fn write(
        self,
        movie: &dyn Movie,
        playback: &Playback,
        options: &EncodeOptions,
        out: &mut dyn Write,
    ) -> Result<()> {
        let reel = &Reel { movie, canvas: movie.picture(0).canvas, playback: *playback, options };
        self.check(&reel.canvas, playback.fps)?;
        match self {
            Self::Gif => gif::write(reel, out),
            Self::Apng => apng::write(reel, out),
            Self::Svg => svg::write_animated(reel, out),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Mp4 | Self::Webm => super::video::write(self, reel, out),
            #[cfg(target_arch = "wasm32")]
            Self::Mp4 | Self::Webm => {
                Err(Error::unsupported("a video needs ffmpeg, which cannot run here", "write a GIF"))
            }
        }
    }
}
