//! One picture.

use std::fmt;
use std::io::Write;
use std::path::Path;

use crate::draw::Show;
use crate::output::{self, Work};
use crate::picture::Picture;
use crate::{DisplayParams, Error, Note, Result, Scene, StillFormat, write_file};

/// The picture of a maze or a board, at a time in seconds.
///
/// With no time it shows the board and its markers. With one, it is the frame that [`animate`]
/// shows then.
///
/// ```
/// use mazeink::{DisplayParams, Grid, Style};
///
/// let board = Grid::from_rows([[false, true, false], [false, false, false]])?;
/// let still = mazeink::render(&board, &DisplayParams::new(Style::Demo), Some(0.1))?;
/// assert_eq!((still.width(), still.height()), (90, 60));
/// let png: Vec<u8> = still.to_png()?;
/// # Ok::<(), mazeink::Error>(())
/// ```
///
/// [`animate`]: crate::animate
///
/// # Errors
/// If a param or the time is out of range, the canvas is too large, a text has no glyph, or a
/// solution is asked for and there is none.
pub fn render(scene: impl Into<Scene>, params: &DisplayParams, time: Option<f64>) -> Result<Still> {
    if let Some(time) = time.filter(|time| !(0.0..f64::INFINITY).contains(time)) {
        return Err(Error::invalid(format!("time cannot be {time:?}"), "give `time` 0 or more seconds"));
    }
    let show = Show::new(&scene.into(), params, time.is_some())?;
    Ok(Still { picture: show.picture(time), notes: show.notes, work: super::work(params) })
}

/// A picture that is laid out and ready to write. Its pixels are drawn as they are written, so a
/// PNG of any size takes little memory.
#[derive(Clone)]
pub struct Still {
    pub(super) picture: Picture,
    pub(super) notes: Vec<Note>,
    pub(super) work: Work,
}

impl Still {
    /// In pixels.
    pub fn width(&self) -> u32 {
        self.picture.canvas.width
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.picture.canvas.height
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
        format.write(&self.picture, &self.work, &mut out)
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
