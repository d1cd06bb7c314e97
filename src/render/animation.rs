//! The whole story.

use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Still;
use crate::draw::{Screening, Show};
use crate::output::{Playback, Work, in_order};
use crate::picture::Movie;
use crate::{AnimationFormat, DisplayParams, Note, Result, Scene, StillFormat, limits, write_file};

/// The story of a maze: a wave finds the goal, and the agent walks there.
///
/// ```
/// use mazeink::{DisplayParams, Recipe, Style};
///
/// let maze = Recipe::new(42).size(6, 8).build()?;
/// let animation = mazeink::animate(&maze, &DisplayParams::new(Style::Demo).duration(4.0).hold(0.0))?;
/// assert_eq!(animation.frame_count(), 101);
/// let gif: Vec<u8> = animation.to_gif()?;
/// # Ok::<(), mazeink::Error>(())
/// ```
///
/// # Errors
/// As [`render`](crate::render), and if there would be more than a million frames.
pub fn animate(scene: impl Into<Scene>, params: &DisplayParams) -> Result<Animation> {
    let fps = limits::within("fps", params.fps.unwrap_or(25.0), 0.01..=1000.0)?;
    let hold = limits::within("hold", params.hold.unwrap_or(1.0), 0.0..=3600.0)?;
    let show = Show::new(&scene.into(), params, true)?;
    // A story that ends on a frame, but for rounding, needs no frame after it.
    let frames = (show.duration * fps * (1.0 - 1e-13)).ceil() + 1.0;
    let held = (hold * fps).round();
    let hint = "raise `speed`, or lower `duration`, `fps` or `hold`";
    limits::at_most((frames + held) as u64, limits::FRAMES, "frames", hint)?;
    Ok(Animation {
        screening: Arc::new(Screening { show, fps, frames: frames as usize }),
        held: held as usize,
        playback: Playback { fps, hold, plays: params.plays },
        work: super::work(params),
    })
}

/// A story that is laid out and ready to write. Frames are drawn as they are written, each at the
/// cost of what changed.
#[derive(Clone)]
pub struct Animation {
    pub(super) screening: Arc<Screening>,
    /// The hold, in frames.
    held: usize,
    playback: Playback,
    work: Work,
}

impl Animation {
    /// In pixels.
    pub fn width(&self) -> u32 {
        self.screening.show.canvas.width
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.screening.show.canvas.height
    }

    /// What may mislead or print badly. The maze has [notes](crate::Maze::notes) of its own.
    pub fn notes(&self) -> &[Note] {
        &self.screening.show.notes
    }

    /// The story's length in seconds, without the hold.
    pub fn duration(&self) -> f64 {
        self.screening.show.duration
    }

    /// The number of frames at a steady rate, where the hold is repeats of the last one.
    pub fn frame_count(&self) -> usize {
        self.screening.frames + self.held
    }

    /// Any one frame, counted from 0.
    pub fn frame(&self, index: usize) -> Option<Still> {
        let work = Work { progress: None, ..self.work.clone() };
        (index < self.frame_count()).then(|| Still {
            picture: self.screening.picture(index),
            notes: Vec::new(),
            work,
        })
    }

    /// Writes the file that the extension names, whole or not at all.
    ///
    /// # Errors
    /// If the extension is unknown, and as [`write`](Self::write).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let format = AnimationFormat::from_path(&path)?;
        write_file(path, |out| self.write(format, out))
    }

    /// Writes each frame as a PNG file, at the path that `path` gives for its index.
    ///
    /// # Errors
    /// If writing fails. The frames before that one stay.
    pub fn save_frames(&self, path: impl Fn(usize) -> PathBuf + Sync) -> Result<()> {
        let (count, work) = (self.frame_count(), Work { threads: 1, progress: None, ..self.work });
        let save = |(): &mut (), index: usize| {
            write_file(path(index), |out| StillFormat::Png.write(&self.screening.picture(index), &work, out))
        };
        in_order(&mut vec![(); self.work.workers(count)], 0..count, save, |index, saved| {
            self.work.report(index + 1, count);
            saved
        })
    }

    /// Writes it to any writer.
    ///
    /// # Errors
    /// If it is too large or its frame rate too high for the format, or writing fails.
    pub fn write(&self, format: AnimationFormat, mut out: impl Write) -> Result<()> {
        format.write(&*self.screening, &self.playback, &self.work, &mut out)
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
