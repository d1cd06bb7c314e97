//! Colours for a level's symbols: the ones that a user lists, and automatic ones.

use std::str::FromStr;

use super::symbol::{canonical, only_char};
use super::tiles::Kind;
use crate::error::{Error, Result};
use crate::picture::Color;

/// A colour for some or all of a level's symbols. It parses from `auto`, from a list such as
/// `~=skyblue,k=gold`, or from both.
///
/// ```
/// use mazeink::{Color, Reader, TileColors};
///
/// let colors = TileColors::auto().with("k", Color::rgb(255, 215, 0));
/// let maze = Reader::new().colors(colors).parse(b"S.k#\n~~.G\n")?;
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct TileColors {
    listed: Vec<(String, Color)>,
    pub(crate) auto: bool,
}

impl TileColors {
    /// No colours yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A colour for every symbol but plain wall and floor. A symbol has the same one in every file.
    pub fn auto() -> Self {
        Self { auto: true, ..Self::default() }
    }

    /// Gives a symbol a colour.
    pub fn with(mut self, symbol: &str, color: Color) -> Self {
        self.listed.push((canonical(symbol).into(), color));
        self
    }

    pub(crate) fn listed(&self, symbol: &str) -> Option<Color> {
        self.listed.iter().rfind(|(listed, _)| listed == symbol).map(|&(_, color)| color)
    }
}

impl FromStr for TileColors {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A comma parts two items, unless it is the symbol itself or within a colour such as rgb().
        let (mut length, mut depth) = (0, 0);
        let items = text.split(|character| {
            let parts = character == ',' && length > 0 && depth == 0;
            depth += i32::from(character == '(' && length > 1) - i32::from(character == ')' && depth > 0);
            length = if parts { 0 } else { length + 1 };
            parts
        });
        let mut colors = Self::new();
        for item in items.filter(|item| text.trim().is_empty() || !item.trim().is_empty()) {
            colors = match item.rsplit_once('=') {
                None if item.trim().eq_ignore_ascii_case("auto") => Self { auto: true, ..colors },
                Some((symbol, color)) if !symbol.is_empty() => {
                    let symbol = if symbol.trim().is_empty() { " " } else { symbol.trim() };
                    colors.with(symbol, color.trim().parse()?)
                }
                _ => {
                    let hint = "give `colors` the word auto, or a list such as '~=skyblue,k=gold'";
                    return Err(Error::invalid(format!("{item:?} is not a symbol and its colour"), hint));
                }
            };
        }
        Ok(colors)
    }
}

/// The number that a symbol's colour is made from: its value, its character's code, or a hash.
fn seed(symbol: &str) -> u32 {
    let hash = || symbol.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    symbol.parse().ok().or(only_char(symbol).map(u32::from)).unwrap_or_else(hash)
}

/// The colour that `auto` gives. It depends on nothing but the symbol and its kind. Walls are the darker ones.
pub(crate) fn automatic_color(symbol: &str, kind: Kind) -> Color {
    let number = seed(symbol);
    let hue = match (kind, symbol) {
        (Kind::Start, _) => 145.0,
        (Kind::Goal, _) => 355.0,
        (_, "~") => 203.0,
        (_, "T") => 125.0,
        (_, "k") => 46.0,
        // Steps of the golden angle keep symbols that are close in order far apart in hue.
        _ => (f64::from(number) * 137.508 % 360.0) as f32,
    };
    // Hues that still come close differ in lightness.
    let shade = (number % 3) as f32;
    let (saturation, lightness) = match kind {
        Kind::Wall => (0.42, 0.26 + 0.05 * shade),
        Kind::Start | Kind::Goal => (0.72, 0.42 + 0.02 * shade),
        Kind::Floor | Kind::Route => (0.78, 0.72 - 0.07 * shade),
    };
    Color::from_rgba(csscolorparser::Color::from_hsla(hue, saturation, lightness, 1.0).to_rgba8())
}

/// The colour of a symbol's emblem. It too depends on nothing but the symbol and its kind.
pub(crate) fn emblem_color(symbol: &str, kind: Kind) -> Color {
    let number = seed(symbol);
    let hue = (f64::from(number) * 137.508 + 62.0) % 360.0;
    // A dark yellow looks like mud, so yellows are lighter.
    let yellowness = (1.0 - (hue - 100.0).abs() / 40.0).max(0.0);
    let (lightness, hue) = match symbol {
        "~" | "water" => (0.76, 235.0),
        "L" | "lava" => (0.70, 45.0),
        "T" | "tree" => (0.62, 148.0),
        "\"" | "grass" => (0.82, 135.0),
        "$" | "coin" => (0.88, 100.0),
        "K" | "key" => (0.74, 80.0),
        "k" => (0.77, 72.0),
        "D" | "door" => (0.60, 60.0),
        _ => (0.78 - 0.06 * f64::from((number % 3 + 1) % 3) + 0.11 * yellowness, hue),
    };
    match kind {
        Kind::Start => Color::hex(0x12a36b),
        Kind::Goal => Color::hex(0xe5484d),
        Kind::Wall => oklch(lightness - 0.25, 0.06, hue),
        Kind::Floor | Kind::Route => oklch(lightness, 0.125, hue),
    }
}

/// A colour by its perceived lightness, chroma and hue, so that all hues are equally loud.
fn oklch(lightness: f64, chroma: f64, degrees: f64) -> Color {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    let cube = |[a, b]: [f64; 2]| libm::pow(lightness + chroma * (a * cos + b * sin), 3.0);
    let [long, medium, short] =
        [[0.396_338, 0.215_804], [-0.105_561, -0.063_854], [-0.089_484, -1.291_486]].map(cube);
    let channel = |l: f64, m: f64, s: f64| {
        let linear = (l * long + m * medium + s * short).clamp(0.0, 1.0);
        let encoded =
            if linear < 0.003_130_8 { 12.92 * linear } else { 1.055 * libm::pow(linear, 1.0 / 2.4) - 0.055 };
        (encoded * 255.0).round() as u8
    };
    Color::rgb(
        channel(4.076_742, -3.307_712, 0.230_970),
        channel(-1.268_438, 2.609_757, -0.341_319),
        channel(-0.004_196, -0.703_419, 1.707_615),
    )
}
