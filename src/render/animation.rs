//! `Animation`: a movie with its timing, ready to encode.

use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::frames::FrameSequence;
use super::still::Still;
use crate::error::{Note, Result};
use crate::files::{Disk, Files, commit_all, write_file};
use crate::grid::Pos;
use crate::output::{self, AnimationFormat, EncodeOptions, Playback};
use crate::picture::Movie;

/// An animation that is laid out and ready to write. Frames are drawn as they are written, each at the
/// cost of what changed.
#[derive(Clone)]
pub struct Animation {
    pub(super) movie: FrameSequence,
    /// The hold, in frames.
    pub(crate) held: usize,
    pub(crate) playback: Playback,
    pub(crate) options: EncodeOptions,
}

impl Animation {
    /// In pixels.
    pub fn width(&self) -> u32 {
        self.movie.picture(0).canvas.width
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.movie.picture(0).canvas.height
    }

    /// The pixels of a cell, or the box around a room: left, top, width and height. `None` if the
    /// maze has no such place.
    pub fn cell_rect(&self, pos: impl Into<Pos>) -> Option<(u32, u32, u32, u32)> {
        self.movie.composition.cell_rect(pos.into())
    }

    /// What may mislead or print badly. The maze has [notes](crate::Maze::notes) of its own.
    pub fn notes(&self) -> &[Note] {
        &self.movie.composition.notes
    }

    /// The length in seconds, without the hold.
    pub fn duration(&self) -> f64 {
        self.movie.clock.duration()
    }

    /// The number of frames at a steady rate, where the hold is repeats of the last one.
    pub fn frame_count(&self) -> usize {
        self.movie.frames() + self.held
    }

    /// Any one frame, counted from 0.
    pub fn frame(&self, index: usize) -> Option<Still> {
        (index < self.frame_count()).then(|| self.still(index))
    }

    /// Every frame in turn, the hold included.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Still> + DoubleEndedIterator {
        (0..self.frame_count()).map(|index| self.still(index))
    }

    fn still(&self, index: usize) -> Still {
        let options = EncodeOptions { progress: None, ..self.options.clone() };
        let composition = Some(self.movie.composition.clone());
        Still { picture: self.movie.picture(index), notes: Vec::new(), options, composition }
    }

    /// Writes the file that the extension names, whole or not at all.
    ///
    /// # Errors
    /// If the extension is unknown, and as [`write`](Self::write).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let format = AnimationFormat::from_path(&path)?;
        write_file(path, |out| self.write(format, out))
    }

    /// Writes each frame as a PNG file, at the path that `path` gives for its index. All have
    /// one pixel format, as ffmpeg needs.
    ///
    /// # Errors
    /// If writing fails. Then none is written.
    pub fn save_frames(&self, path: impl Fn(usize) -> PathBuf + Sync) -> Result<()> {
        let disk = Disk::default();
        commit_all(
            self.encode_frames(|index, png| disk.stage(&path(index), &mut |out| Ok(out.write_all(png)?)))?,
        )
    }

    /// Hands each frame's index and PNG file to `put`, on several threads, and returns the results in order.
    pub(crate) fn encode_frames<T: Send>(
        &self,
        put: impl Fn(usize, &[u8]) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        output::encode_frames(&self.movie, self.frame_count(), &self.options, put)
    }

    /// Writes it to any writer.
    ///
    /// # Errors
    /// If it is too large or its frame rate too high for the format, or writing fails.
    pub fn write(&self, format: AnimationFormat, mut out: impl Write) -> Result<()> {
        format.write(&self.movie, &self.playback, &self.options, &mut out)
    }

    /// The bytes of a file.
    ///
    /// # Errors
    /// If it is too large or its frame rate too high for the format.
    pub fn encode(&self, format: AnimationFormat) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(format, &mut bytes).map(|()| bytes)
    }

    /// The bytes of a GIF file.
    pub fn to_gif(&self) -> Result<Vec<u8>> {
        self.encode(AnimationFormat::Gif)
    }
}

impl fmt::Debug for Animation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Animation {}x{}, {} frames", self.width(), self.height(), self.frame_count())
    }
}
