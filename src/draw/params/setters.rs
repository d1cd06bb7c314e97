//! The builder methods of `DisplayParams` that do more than store their argument. The others are derived.

use std::any::Any;
use std::sync::Arc;

use super::settings::{AnySkin, CanvasSize, DisplayParams, Opaque};
use crate::draw::length::{Length, Paper};
use crate::draw::skin::Skin;
use crate::draw::style::Style;
use crate::story::Pace;

impl DisplayParams {
    /// The params of a style. The default is [`Style::Print`].
    pub fn new(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    /// What draws each filled cell of a grid: a [`LineSkin`](crate::LineSkin), or a [`Skin`] of your own. A
    /// `LineSkin` also makes the walls thin unless told; your own leaves that as it is.
    pub fn skin(self, skin: impl Skin + 'static) -> Self {
        let line = (&skin as &dyn Any).downcast_ref().copied().map(AnySkin::Line);
        Self { skin: line.or_else(|| Some(AnySkin::Custom(Opaque(Arc::new(skin))))), ..self }
    }

    /// Which of a search's numbers each place shows, up to four, the last one large. A solver has
    /// `g`, `h` and `f`, and a trace the fields of its events.
    pub fn show<S: Into<String>>(self, names: impl IntoIterator<Item = S>) -> Self {
        Self { show: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// The numbers at the ends of the ramp. Unless told, they hold those of every step and panel.
    pub fn range(self, least: f64, most: f64) -> Self {
        Self { range: Some((least, most)), ..self }
    }

    /// A line above the picture, wrapped to its width.
    pub fn title(self, text: &str) -> Self {
        Self { title: Some(text.into()), ..self }
    }

    /// A line below the picture, wrapped to its width.
    pub fn caption(self, text: &str) -> Self {
        Self { caption: Some(text.into()), ..self }
    }

    /// The side of a cell in pixels. The rooms of a shaped maze are two cells apart.
    ///
    /// With no size, the style's cell shrinks until an animation is at most 1000 pixels long, and
    /// a still 10,000.
    pub fn cell(self, pixels: u32) -> Self {
        self.cell_length(pixels.into())
    }

    /// The side of a cell as any length. A cell is a whole number of pixels, so with no
    /// [`dpi`](Self::dpi) a length in real units picks the resolution near 300 that makes it exact.
    pub fn cell_length(self, side: Length) -> Self {
        Self { size: Some(CanvasSize::Cell(side)), ..self }
    }

    /// Exactly this canvas, with the maze centred on the largest whole cell that fits. A maze with
    /// more cells than there are pixels is averaged down.
    pub fn fit(self, width: u32, height: u32) -> Self {
        Self { size: Some(CanvasSize::Fit(width, height)), ..self }
    }

    /// A page, with the maze centred and as large as fits.
    pub fn paper(self, paper: Paper) -> Self {
        Self { size: Some(CanvasSize::Paper(paper)), ..self }
    }

    /// The steps that the wave takes in a second; the agent takes a third as many. Unless told it
    /// is 24, or what it takes to end within 20 seconds, or 8 in `day` and `night`.
    pub fn speed(self, speed: f64) -> Self {
        Self { pace: Some(Pace::Speed(speed)), ..self }
    }

    /// The animation's length in seconds, without the hold.
    pub fn duration(self, seconds: f64) -> Self {
        Self { pace: Some(Pace::Duration(seconds)), ..self }
    }

    /// A function to call now and then, from any thread, with the share done of a PNG, an
    /// animation or a book. It may never see 1, and other formats do not call it.
    pub fn progress(self, report: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Opaque(Arc::new(report))), ..self }
    }
}
