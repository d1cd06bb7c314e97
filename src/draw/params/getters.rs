//! Reading the settings of `DisplayParams` back.

use super::fields::{AnySkin, CanvasSize, DisplayParams};
use crate::draw::length::{Length, Paper};
use crate::draw::skin::LineSkin;
use crate::draw::style::{Markers, Style, Walls};
use crate::draw::value::Value;
use crate::maze::Border;
use crate::picture::{Color, Ink, Pair};
use crate::story::{Gesture, Pace};
use crate::text::Fonts;

/// Declares getters. Each gives a field, or what a pattern finds in one.
macro_rules! getters {
    ($($getter:ident: $setter:ident $(in $field:ident @ $pattern:pat => $found:expr)? , $type:ty;)+) => {$(
        #[doc = concat!("What [`", stringify!($setter), "`](Self::", stringify!($setter), ") set.")]
        pub fn $getter(&self) -> $type {
            getters!(@read self, $setter $(, $field, $pattern, $found)?)
        }
    )+};
    (@read $self:ident, $setter:ident) => { Clone::clone(&$self.$setter) };
    (@read $self:ident, $setter:ident, $field:ident, $pattern:pat, $found:expr) => {
        if let Some($pattern) = $self.$field { Some($found) } else { None }
    };
}

/// The settings as they were given. `None` means that the style or the maze decides.
impl DisplayParams {
    /// The style that the params started from.
    pub fn get_style(&self) -> Style {
        self.style
    }

    getters! {
        get_walls: walls, Option<Walls>;
        get_weight: weight, Option<Length>;
        get_border: border, Option<Border>;
        get_margin: margin, Option<Length>;
        get_background: background, Option<Color>;
        get_wall_color: wall_color, Option<Color>;
        get_accent: accent, Option<Color>;
        get_ink: ink, Option<Ink>;
        get_matte: matte, Option<Color>;
        get_grid_lines: grid_lines, Option<Length>;
        get_markers: markers, Option<Markers>;
        get_agent: agent, Option<Value>;
        get_prize: prize, Option<Value>;
        get_pair: pair, Option<Pair>;
        get_line_art: line_art, bool;
        get_marker_size: marker_size, Option<Length>;
        get_zoom: zoom, Option<f64>;
        get_fonts: fonts, Fonts;
        get_solution: solution, bool;
        get_heatmap: heatmap, bool;
        get_numbers: numbers, bool;
        get_title: title, Option<String>;
        get_caption: caption, Option<String>;
        get_counter: counter, bool;
        get_key: key, bool;
        get_axes: axes, bool;
        get_scale: scale, Option<u32>;
        get_width: width, Option<Length>;
        get_outlines: outlines, bool;
        get_dpi: dpi, Option<f64>;
        get_gesture: gesture, Gesture;
        get_smooth: smooth, bool;
        get_fps: fps, Option<f64>;
        get_hold: hold, Option<f64>;
        get_plays: plays, u16;
        get_max_pixels: max_pixels, Option<u64>;
        get_threads: threads, usize;
        get_optimize: optimize, bool;
        get_skin: skin in skin @ AnySkin::Line(skin) => skin, Option<LineSkin>;
        get_cell: cell in size @ CanvasSize::Cell(side) => side, Option<Length>;
        get_fit: fit in size @ CanvasSize::Fit(width, height) => (width, height), Option<(u32, u32)>;
        get_paper: paper in size @ CanvasSize::Paper(paper) => paper, Option<Paper>;
        get_speed: speed in pace @ Pace::Speed(speed) => speed, Option<f64>;
        get_duration: duration in pace @ Pace::Duration(seconds) => seconds, Option<f64>;
    }
}
