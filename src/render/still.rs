//! `Still`: a picture, ready to encode.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::composition::Composition;
use crate::draw::DisplayParams;
use crate::error::{Note, Result};
use crate::files::write_file;
use crate::grid::Pos;
use crate::output::{self, EncodeOptions, StillFormat};
use crate::picture::Picture;

pub(super) fn encode_options(params: &DisplayParams) -> EncodeOptions {
    let progress = params.progress.as_ref().map(|progress| progress.0.clone());
    EncodeOptions { threads: params.threads, optimize: params.optimize, progress }
}

/// A picture that is laid out and ready to write. Its pixels are drawn as they are written, so a
/// PNG of any size takes little memory.
#[derive(Clone)]
pub struct Still {
    pub(crate) picture: Picture,
    pub(crate) notes: Vec<Note>,
    pub(crate) options: EncodeOptions,
    /// Where its maze lies, if it is of one maze.
    pub(super) composition: Option<Arc<Composition>>,
}

impl Still {
    /// A picture that is not of one maze, such as a page.
    pub(crate) fn new(picture: Picture, notes: Vec<Note>, params: &DisplayParams) -> Self {
        Self { picture, notes, options: encode_options(params), composition: None }
    }

    /// In pixels.
    pub fn width(&self) -> u32 {
        self.picture.canvas.width
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.picture.canvas.height
    }

    /// The pixels of a cell, or the box around a room: left, top, width and height. `None` if the
    /// maze has no such place.
    pub fn cell_rect(&self, pos: impl Into<Pos>) -> Option<(u32, u32, u32, u32)> {
        self.composition.as_ref()?.cell_rect(pos.into())
    }

    /// What may mislead or print badly. The maze has [notes](crate::Maze::notes) of its own.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Writes the file that the extension names, whole or not at all.
    ///
    /// # Errors
    /// If the extension is unknown, and as [`write`](Self::write).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let format = StillFormat::from_path(&path)?;
        write_file(path, |out| self.write(format, out))
    }

    /// Writes it to any writer.
    ///
    /// # Errors
    /// If it is too large for the format, or writing fails.
    pub fn write(&self, format: StillFormat, mut out: impl Write) -> Result<()> {
        format.write(&self.picture, &self.options, &mut out)
    }

    /// The bytes of a file.
    ///
    /// # Errors
    /// If it is too large for the format.
    pub fn encode(&self, format: StillFormat) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(format, &mut bytes).map(|()| bytes)
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        self.encode(StillFormat::Png)
    }

    /// Four bytes a pixel, row by row, with straight alpha: what `image::RgbaImage::from_raw` takes.
    ///
    /// # Errors
    /// If there are more than 2<sup>27</sup> pixels.
    pub fn to_rgba(&self) -> Result<Vec<u8>> {
        output::to_rgba(&self.picture)
    }
}

impl fmt::Debug for Still {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Still {}x{}", self.width(), self.height())
    }
}
