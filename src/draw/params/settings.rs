//! What `DisplayParams` holds. A field gives the builder method of its name, unless that is in `setters.rs`.

use std::fmt;
use std::sync::Arc;

use derive_setters::Setters;
use serde::{Deserialize, Serialize};

use crate::draw::length::{Length, Paper};
use crate::draw::ramp::Ramp;
use crate::draw::skin::{LineSkin, Skin};
use crate::draw::style::{Markers, Style, Walls};
use crate::draw::value::Value;
use crate::maze::Border;
use crate::picture::{Color, Ink, Pair};
use crate::story::{Gesture, Pace};
use crate::text::Fonts;

/// How a maze looks and moves. Start from a [`Style`], and override what you like.
///
/// Values are checked when something is drawn. Of `cell`, `fit` and `paper`, the last one given counts. The
/// same goes for `speed` and `duration`. With `fit` or `paper`, the maze shrinks to leave space for the words
/// around it. `max_pixels`, `threads`, `optimize` and `progress` change no pixel.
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
#[derive(Clone, Debug, Default, Serialize, Deserialize, Setters)]
#[setters(strip_option)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[must_use]
pub struct DisplayParams {
    #[setters(skip)]
    pub(crate) style: Style,
    /// Fat or thin walls. Unless told, they are fat where cells hold values, where a cell is under
    /// 3 pixels, and on a board from elsewhere that thin walls would misdraw.
    pub(crate) walls: Option<Walls>,
    #[setters(skip)]
    pub(crate) skin: Option<AnySkin>,
    /// The width of thin walls. The style's own scales with the cell.
    #[setters(into)]
    pub(crate) weight: Option<Length>,
    /// The outer wall. Unless told, a shaped maze has one in every style.
    pub(crate) border: Option<Border>,
    /// The space around the maze. On paper it is half an inch unless told.
    #[setters(into)]
    pub(crate) margin: Option<Length>,
    /// The colour behind everything. It may be transparent.
    pub(crate) background: Option<Color>,
    /// The colour of walls, arrows and text.
    pub(crate) wall_color: Option<Color>,
    /// The colour of the wave, the trail and the solution.
    pub(crate) accent: Option<Color>,
    /// What translucent pixels blend onto in GIF and JPEG: the style's background unless told.
    pub(crate) matte: Option<Color>,
    /// The inks to print with: every colour unless told.
    pub(crate) ink: Option<Ink>,
    /// The width of the lines around every cell or room; 0 for none.
    #[setters(into)]
    pub(crate) grid_lines: Option<Length>,
    /// What shows the start and the goal.
    pub(crate) markers: Option<Markers>,
    /// What walks the maze in place of the mouse: text, an emoji, a [`Sprite`](crate::Sprite) or a
    /// colour. The markers are then sprites, unless told. Among other markers, it takes the agent's place.
    #[setters(into)]
    pub(crate) agent: Option<Value>,
    /// What waits at the goal in place of the cheese. See [`agent`](Self::agent).
    #[setters(into)]
    pub(crate) prize: Option<Value>,
    /// The built-in pictures for the agent and the prize. The markers are then outside, unless told.
    pub(crate) pair: Option<Pair>,
    /// Whether the built-in pictures are black outlines, to colour in.
    pub(crate) line_art: bool,
    /// The side of each picture outside the maze. Unless told, it follows the maze's size. The
    /// markers are then outside, unless told.
    #[setters(into)]
    pub(crate) marker_size: Option<Length>,
    /// If the solution is drawn heavy, as in a book's answers, the widest that it gets.
    #[serde(skip)]
    #[setters(skip)]
    pub(crate) bold_solution: Option<Length>,
    /// The size of text, images, the agent and the prize, in cells.
    pub(crate) zoom: Option<f64>,
    /// The fonts that text is set in.
    #[serde(skip)]
    pub(crate) fonts: Fonts,
    /// Whether to draw the maze's route as a line: the shortest, unless it was given a solver or a path.
    /// It is then an error if there is none.
    pub(crate) solution: bool,
    /// Whether to colour the floor by its distance from the start, or by a trace's values, or by the
    /// last number to [`show`](Self::show).
    pub(crate) heatmap: bool,
    /// Whether to write the scene's values in the cells, or else the distances. A board that holds numbers
    /// writes those.
    pub(crate) numbers: bool,
    /// The digits after the point, up to 6. Unless told, as many as tell the numbers apart.
    pub(crate) decimals: Option<u8>,
    #[setters(skip)]
    pub(crate) show: Vec<String>,
    /// Whether each place points to the one that the search reached it from.
    pub(crate) arrows: bool,
    /// The colours of the values or the heat map. Unless told, numbers of both signs get a
    /// diverging ramp that is centred on zero.
    pub(crate) ramp: Option<Ramp>,
    #[setters(skip)]
    pub(crate) range: Option<(f64, f64)>,
    #[serde(skip)]
    #[setters(skip)]
    pub(crate) needs: Needs,
    #[setters(skip)]
    pub(crate) title: Option<String>,
    #[setters(skip)]
    pub(crate) caption: Option<String>,
    /// Whether to count the places expanded, and then the route's steps or cost.
    pub(crate) counter: bool,
    /// Whether to say what each colour in the picture means.
    pub(crate) key: bool,
    /// Whether to number the rows and the columns.
    pub(crate) axes: bool,
    /// Draws the same layout so many times as large, from 1 to 16, for dense screens.
    pub(crate) scale: Option<u32>,
    #[setters(skip)]
    pub(crate) size: Option<CanvasSize>,
    /// The width of the maze, between the outer faces of its walls. It is exact in SVG and PDF. On
    /// [`paper`](Self::paper), other formats come as near as whole pixels allow.
    #[setters(into)]
    pub(crate) width: Option<Length>,
    /// A bound on the cell where the canvas is fixed, which follows from `width`.
    #[serde(skip)]
    #[setters(skip)]
    pub(crate) largest_cell: Option<f64>,
    /// Whether SVG and PDF hold the walls as the closed outlines of their union, as a laser cutter
    /// needs them. The picture looks the same.
    pub(crate) outlines: bool,
    /// Pixels to the inch, which files record. On paper it is 300 unless told.
    pub(crate) dpi: Option<f64>,
    /// What the agent does.
    pub(crate) gesture: Gesture,
    #[setters(skip)]
    pub(crate) pace: Option<Pace>,
    /// Whether the agent glides between cells. Along a line, it always does.
    pub(crate) smooth: bool,
    /// Frames in a second: 25 unless told.
    pub(crate) fps: Option<f64>,
    /// The seconds added to an animation's last frame: 1 unless told, or 2.5 in `day` and `night`.
    pub(crate) hold: Option<f64>,
    /// How many times an animation plays. The default, 0, is for ever.
    pub(crate) plays: u16,
    /// A budget: a larger canvas is refused before any pixel is drawn.
    pub(crate) max_pixels: Option<u64>,
    /// The most threads to write a file on. The default, 0, is one for each core.
    pub(crate) threads: usize,
    /// Whether to spend much more time on a smaller PNG, APNG or GIF.
    pub(crate) optimize: bool,
    #[serde(skip)]
    #[setters(skip)]
    pub(crate) progress: Option<Opaque<dyn Fn(f64) + Send + Sync>>,
}

/// What follows from a scene together with its params. `Scene::with_defaults` fills it in.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    /// Whether the picture is there to explain numbers or arrows. It is then larger and slower.
    pub explains: bool,
    /// Whether it shows tables of the user's, and no search.
    pub only_tables: bool,
    /// Whether its places hold numbers or arrows, which the frontier and the routes make way for.
    pub inscribed: bool,
    /// Whether the start and the goal hold a number or a value too, so that a pin or an item on them has
    /// to move into a corner.
    pub badges: bool,
    pub color_bar: bool,
    /// Whether fat cells get lines between them, and a board without a wall around it an edge.
    pub ruled: bool,
    /// The side of a cell, in place of the style's.
    pub cell: Option<u32>,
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
