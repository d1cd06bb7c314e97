//! What `DisplayParams` holds, and what follows from that alone.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::draw::fields::{Needs, Ramp};
use crate::draw::length::{Length, Paper};
use crate::draw::skin::{LineSkin, Skin};
use crate::draw::style::{Markers, Style, Walls};
use crate::draw::value::Value;
use crate::error::Result;
use crate::limits;
use crate::maze::{Border, Maze};
use crate::picture::{Canvas, Color, Ink, Pair, Sprite};
use crate::story::{Gesture, Pace};
use crate::text::Fonts;

/// What printers ask for.
const PRINT_DPI: f64 = 300.0;
/// Ticks in a second, and fewer where there are numbers or arrows to be read.
const SPEED: f64 = 24.0;
const READING_SPEED: f64 = 3.0;

/// How a maze looks and moves. Start from a [`Style`], and override what you like.
///
/// Values are checked when something is drawn.
///
/// ```
/// use mazeink::{Color, DisplayParams, Recipe, Style, Walls};
///
/// let params = DisplayParams::new(Style::Dark).walls(Walls::Fat).accent(Color::rgb(255, 140, 0)).fit(200, 120);
/// let still = mazeink::render(Recipe::new(7).size(9, 5).build()?, &params.solution(true), None)?;
/// assert_eq!((still.width(), still.height()), (200, 120));
/// # Ok::<(), mazeink::Error>(())
/// ```
///
/// With serde, params are a map of the settings' names. Fonts and the progress function are left
/// out, and a skin or a sprite of your own is an error.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[must_use]
pub struct DisplayParams {
    pub(crate) style: Style,
    pub(crate) walls: Option<Walls>,
    pub(crate) skin: Option<AnySkin>,
    pub(crate) weight: Option<Length>,
    pub(crate) border: Option<Border>,
    pub(crate) margin: Option<Length>,
    pub(crate) background: Option<Color>,
    pub(crate) wall_color: Option<Color>,
    pub(crate) accent: Option<Color>,
    pub(crate) matte: Option<Color>,
    pub(crate) ink: Option<Ink>,
    pub(crate) grid_lines: Option<Length>,
    pub(crate) markers: Option<Markers>,
    pub(crate) agent: Option<Value>,
    pub(crate) prize: Option<Value>,
    pub(crate) pair: Option<Pair>,
    pub(crate) line_art: bool,
    pub(crate) marker_size: Option<Length>,
    /// If the solution is drawn heavy, as in an answer key, the widest that it gets.
    #[serde(skip)]
    pub(crate) bold_solution: Option<Length>,
    pub(crate) zoom: Option<f64>,
    #[serde(skip)]
    pub(crate) fonts: Fonts,
    pub(crate) solution: bool,
    pub(crate) heatmap: bool,
    pub(crate) numbers: bool,
    pub(crate) decimals: Option<u8>,
    pub(crate) show: Vec<String>,
    pub(crate) arrows: bool,
    pub(crate) ramp: Option<Ramp>,
    pub(crate) range: Option<(f64, f64)>,
    #[serde(skip)]
    pub(crate) needs: Needs,
    pub(crate) title: Option<String>,
    pub(crate) caption: Option<String>,
    pub(crate) counter: bool,
    pub(crate) key: bool,
    pub(crate) axes: bool,
    pub(crate) scale: Option<u32>,
    pub(crate) size: Option<CanvasSize>,
    pub(crate) width: Option<Length>,
    /// A bound on the cell where the canvas is fixed, which follows from `width`.
    #[serde(skip)]
    pub(crate) largest_cell: Option<f64>,
    pub(crate) outlines: bool,
    pub(crate) dpi: Option<f64>,
    pub(crate) gesture: Gesture,
    pub(crate) pace: Option<Pace>,
    pub(crate) smooth: bool,
    pub(crate) fps: Option<f64>,
    pub(crate) hold: Option<f64>,
    pub(crate) plays: u16,
    pub(crate) max_pixels: Option<u64>,
    pub(crate) threads: usize,
    pub(crate) optimize: bool,
    #[serde(skip)]
    pub(crate) progress: Option<Opaque<dyn Fn(f64) + Send + Sync>>,
}

/// What settles the size of a picture.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CanvasSize {
    Cell(Length),
    Fit(u32, u32),
    Paper(Paper),
    /// The style's cell, or a smaller one that keeps the longer side within so many pixels.
    #[serde(skip)]
    AtMost(f64),
}

/// A skin of ours or of the user's. Ours are told apart, because they need not be asked about every cell.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum AnySkin {
    Line(LineSkin),
    #[serde(skip)]
    Custom(Opaque<dyn Skin>),
}

/// A shared pointer to a user's code, which need not be `Debug`.
pub(crate) struct Opaque<T: ?Sized>(pub Arc<T>);

impl<T: ?Sized> Clone for Opaque<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized> fmt::Debug for Opaque<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// What follows from the params alone.
impl DisplayParams {
    /// Pixels to the inch, if the picture has a physical size.
    pub(crate) fn resolution(&self) -> Result<Option<f64>> {
        let dpi = self.dpi.or(match self.size {
            Some(CanvasSize::Paper(_)) => Some(PRINT_DPI),
            // Only a length in real units grows with the resolution.
            Some(CanvasSize::Cell(side)) if side.pixels(PRINT_DPI) > side.pixels(1.0) => {
                Some(side.pixels(PRINT_DPI).round().max(1.0) / side.pixels(1.0))
            }
            _ => self.width.filter(|width| width.pixels(PRINT_DPI) > width.pixels(1.0)).map(|_| PRINT_DPI),
        });
        dpi.map(|dpi| limits::within("dpi", dpi, 1.0..=10_000.0)).transpose()
    }

    /// Pixels to the inch, which are a screen's if the picture has no physical size.
    pub(crate) fn effective_dpi(&self) -> Result<f64> {
        Ok(self.resolution()?.unwrap_or(Canvas::SCREEN_DPI))
    }

    /// How many times larger the finished picture is drawn.
    pub(crate) fn checked_scale(&self) -> Result<u32> {
        Ok(limits::within("scale", self.scale.unwrap_or(1).into(), 1.0..=16.0)? as u32)
    }

    /// Ticks in a second, and the most seconds that an animation lasts, where no pace is given.
    pub(crate) fn usual_pace(&self) -> (f64, f64) {
        (if self.needs.explains { READING_SPEED } else { SPEED }, self.style.preset().longest)
    }

    /// The skin, if it is one of ours.
    pub(crate) fn line_skin(&self) -> Option<LineSkin> {
        if let Some(AnySkin::Line(skin)) = self.skin { Some(skin) } else { None }
    }

    /// The outer wall of a grid.
    pub(crate) fn border_of(&self, maze: &Maze) -> Border {
        let preset = self.style.preset();
        self.border.unwrap_or(if maze.generated { preset.border } else { preset.file_border })
    }

    /// Refuses a canvas that is past the limits or the budget.
    pub(crate) fn check_canvas(&self, width: f64, height: f64) -> Result<()> {
        limits::at_most(width.max(height) as u64, limits::SIDE, "pixels along a side", Canvas::SHRINK)?;
        let budget = self.max_pixels.map_or(limits::PIXELS, |budget| budget.min(limits::PIXELS));
        limits::at_most((width * height) as u64, budget, "pixels", Canvas::SHRINK)
    }

    /// The agent and the prize: the user's, or else the built-in ones.
    pub(crate) fn figures(&self) -> [Value; 2] {
        let is_large = self.pair.is_some() || self.line_art || self.chosen_markers() == Markers::Outside;
        let [agent, prize] = match is_large {
            true => self.pair.unwrap_or_default().sprites(self.line_art),
            false => [Sprite::mouse(), Sprite::cheese()],
        };
        [self.agent.clone().unwrap_or(agent.into()), self.prize.clone().unwrap_or(prize.into())]
    }

    pub(crate) fn chosen_markers(&self) -> Markers {
        match self.markers {
            Some(markers) => markers,
            None if self.pair.is_some() || self.marker_size.is_some() || self.line_art => Markers::Outside,
            None if self.agent.is_some() || self.prize.is_some() => Markers::Sprites,
            None => self.style.preset().markers,
        }
    }
}
