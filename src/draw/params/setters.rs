//! The builder methods of `DisplayParams`.

use std::any::Any;
use std::sync::Arc;

use super::fields::{AnySkin, CanvasSize, DisplayParams, Opaque};
use crate::draw::fields::Ramp;
use crate::draw::length::{Length, Paper};
use crate::draw::skin::Skin;
use crate::draw::style::{Markers, Style, Walls};
use crate::draw::value::Value;
use crate::maze::Border;
use crate::picture::{Color, Ink, Pair};
use crate::story::{Gesture, Pace};
use crate::text::Fonts;

/// The look.
impl DisplayParams {
    /// The params of a style. The default is [`Style::Print`].
    pub fn new(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    /// Fat or thin walls. Unless told, they are fat where cells hold values, where a cell is under
    /// 3 pixels, and on a board from elsewhere that thin walls would misdraw.
    pub fn walls(self, walls: Walls) -> Self {
        Self { walls: Some(walls), ..self }
    }

    /// What draws each filled cell of a grid: a [`LineSkin`](crate::LineSkin), or a [`Skin`] of your own. A
    /// `LineSkin` also makes the walls thin unless told; your own leaves that as it is.
    pub fn skin(self, skin: impl Skin + 'static) -> Self {
        let line = (&skin as &dyn Any).downcast_ref().copied().map(AnySkin::Line);
        Self { skin: line.or_else(|| Some(AnySkin::Custom(Opaque(Arc::new(skin))))), ..self }
    }

    /// The width of thin walls. The style's own scales with the cell.
    pub fn weight(self, weight: impl Into<Length>) -> Self {
        Self { weight: Some(weight.into()), ..self }
    }

    /// The outer wall. Unless told, a shaped maze has one in every style.
    pub fn border(self, border: Border) -> Self {
        Self { border: Some(border), ..self }
    }

    /// The space around the maze. On paper it is half an inch unless told.
    pub fn margin(self, margin: impl Into<Length>) -> Self {
        Self { margin: Some(margin.into()), ..self }
    }

    /// The colour behind everything. It may be transparent.
    pub fn background(self, color: Color) -> Self {
        Self { background: Some(color), ..self }
    }

    /// The colour of walls, arrows and text.
    pub fn wall_color(self, color: Color) -> Self {
        Self { wall_color: Some(color), ..self }
    }

    /// The colour of the wave, the trail and the solution.
    pub fn accent(self, color: Color) -> Self {
        Self { accent: Some(color), ..self }
    }

    /// What translucent pixels blend onto in GIF and JPEG: the style's background unless told.
    pub fn matte(self, color: Color) -> Self {
        Self { matte: Some(color), ..self }
    }

    /// The inks to print with: every colour unless told.
    pub fn ink(self, ink: Ink) -> Self {
        Self { ink: Some(ink), ..self }
    }

    /// The width of the lines around every cell or room; 0 for none.
    pub fn grid_lines(self, weight: impl Into<Length>) -> Self {
        Self { grid_lines: Some(weight.into()), ..self }
    }

    /// What shows the start and the goal.
    pub fn markers(self, markers: Markers) -> Self {
        Self { markers: Some(markers), ..self }
    }

    /// What walks the maze in place of the mouse: text, an emoji, a [`Sprite`](crate::Sprite) or a
    /// colour. The markers are then sprites, unless told. Among other markers, it takes the agent's place.
    pub fn agent(self, agent: impl Into<Value>) -> Self {
        Self { agent: Some(agent.into()), ..self }
    }

    /// What waits at the goal in place of the cheese. See [`agent`](Self::agent).
    pub fn prize(self, prize: impl Into<Value>) -> Self {
        Self { prize: Some(prize.into()), ..self }
    }

    /// The built-in pictures for the agent and the prize. The markers are then outside, unless told.
    pub fn pair(self, pair: Pair) -> Self {
        Self { pair: Some(pair), ..self }
    }

    /// Whether the built-in pictures are black outlines, to colour in.
    pub fn line_art(self, line_art: bool) -> Self {
        Self { line_art, ..self }
    }

    /// The side of each picture outside the maze. Unless told, it follows the maze's size. The
    /// markers are then outside, unless told.
    pub fn marker_size(self, side: impl Into<Length>) -> Self {
        Self { marker_size: Some(side.into()), ..self }
    }

    /// The size of text, images, the agent and the prize, in cells.
    pub fn zoom(self, zoom: f64) -> Self {
        Self { zoom: Some(zoom), ..self }
    }

    /// The fonts that text is set in.
    pub fn fonts(self, fonts: Fonts) -> Self {
        Self { fonts, ..self }
    }

    /// Whether to draw the maze's route as a line: the shortest, unless it was given a solver or a path.
    /// It is then an error if there is none.
    pub fn solution(self, solution: bool) -> Self {
        Self { solution, ..self }
    }
}

/// The numbers and the directions of places: a search's, or those of a [`Field`](crate::Field) or a
/// [`Policy`](crate::Policy).
impl DisplayParams {
    /// Whether to colour the floor by its distance from the start, or by a trace's values, or by the
    /// last number to [`show`](Self::show).
    pub fn heatmap(self, heatmap: bool) -> Self {
        Self { heatmap, ..self }
    }

    /// Whether to write the scene's values in the cells, or else the distances. A board that holds numbers
    /// writes those.
    pub fn numbers(self, numbers: bool) -> Self {
        Self { numbers, ..self }
    }

    /// The digits after the point, up to 6. Unless told, as many as tell the numbers apart.
    pub fn decimals(self, decimals: u8) -> Self {
        Self { decimals: Some(decimals), ..self }
    }

    /// Which of a search's numbers each place shows, up to four, the last one large. A solver has
    /// `g`, `h` and `f`, and a trace the fields of its events.
    pub fn show<S: Into<String>>(self, names: impl IntoIterator<Item = S>) -> Self {
        Self { show: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// Whether each place points to the one that the search reached it from.
    pub fn arrows(self, arrows: bool) -> Self {
        Self { arrows, ..self }
    }

    /// The colours of the values or the heat map. Unless told, numbers of both signs get a
    /// diverging ramp that is centred on zero.
    pub fn ramp(self, ramp: Ramp) -> Self {
        Self { ramp: Some(ramp), ..self }
    }

    /// The numbers at the ends of the ramp. Unless told, they hold those of every step and panel.
    pub fn range(self, least: f64, most: f64) -> Self {
        Self { range: Some((least, most)), ..self }
    }
}

/// The words around the maze. With `fit` or `paper`, the maze shrinks to leave them space.
impl DisplayParams {
    /// A line above the picture, wrapped to its width.
    pub fn title(self, text: &str) -> Self {
        Self { title: Some(text.into()), ..self }
    }

    /// A line below the picture, wrapped to its width.
    pub fn caption(self, text: &str) -> Self {
        Self { caption: Some(text.into()), ..self }
    }

    /// Whether to count the places expanded, and then the route's steps or cost.
    pub fn counter(self, counter: bool) -> Self {
        Self { counter, ..self }
    }

    /// Whether to say what each colour in the picture means.
    pub fn key(self, key: bool) -> Self {
        Self { key, ..self }
    }

    /// Whether to number the rows and the columns.
    pub fn axes(self, axes: bool) -> Self {
        Self { axes, ..self }
    }
}

/// The size. Of `cell`, `fit` and `paper`, the last one given counts.
impl DisplayParams {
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

    /// The width of the maze, between the outer faces of its walls. It is exact in SVG and PDF. On
    /// [`paper`](Self::paper), other formats come as near as whole pixels allow.
    pub fn width(self, width: impl Into<Length>) -> Self {
        Self { width: Some(width.into()), ..self }
    }

    /// Whether SVG and PDF hold the walls as the closed outlines of their union, as a laser cutter
    /// needs them. The picture looks the same.
    pub fn outlines(self, outlines: bool) -> Self {
        Self { outlines, ..self }
    }

    /// Draws the same layout so many times as large, from 1 to 16, for dense screens.
    pub fn scale(self, times: u32) -> Self {
        Self { scale: Some(times), ..self }
    }

    /// Pixels to the inch, which files record. On paper it is 300 unless told.
    pub fn dpi(self, dpi: f64) -> Self {
        Self { dpi: Some(dpi), ..self }
    }
}

/// The time. Of `speed` and `duration`, the last one given counts.
impl DisplayParams {
    /// What the agent does.
    pub fn gesture(self, gesture: Gesture) -> Self {
        Self { gesture, ..self }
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

    /// Whether the agent glides between cells. Along a line, it always does.
    pub fn smooth(self, smooth: bool) -> Self {
        Self { smooth, ..self }
    }

    /// Frames in a second: 25 unless told.
    pub fn fps(self, fps: f64) -> Self {
        Self { fps: Some(fps), ..self }
    }

    /// The seconds added to an animation's last frame: 1 unless told, or 2.5 in `day` and `night`.
    pub fn hold(self, seconds: f64) -> Self {
        Self { hold: Some(seconds), ..self }
    }

    /// How many times an animation plays. The default, 0, is for ever.
    pub fn plays(self, plays: u16) -> Self {
        Self { plays, ..self }
    }
}

/// How files are written. None of these changes a pixel.
impl DisplayParams {
    /// A budget: a larger canvas is refused before any pixel is drawn.
    pub fn max_pixels(self, pixels: u64) -> Self {
        Self { max_pixels: Some(pixels), ..self }
    }

    /// The most threads to write a file on. The default, 0, is one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Whether to spend much more time on a smaller PNG, APNG or GIF.
    pub fn optimize(self, optimize: bool) -> Self {
        Self { optimize, ..self }
    }

    /// A function to call now and then, from any thread, with the share done of a PNG, an
    /// animation or a book. It may never see 1, and other formats do not call it.
    pub fn progress(self, report: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Opaque(Arc::new(report))), ..self }
    }
}
