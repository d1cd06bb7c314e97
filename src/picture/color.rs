//! Colours.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};

/// An sRGB colour with straight alpha. It parses from any CSS colour.
///
/// ```
/// use mazeink::Color;
///
/// assert_eq!("orangered".parse::<Color>()?, Color::rgb(255, 69, 0));
/// assert_eq!(Color::rgba(255, 69, 0, 128).to_string(), "#ff450080");
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(u32);

impl Color {
    /// Black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// White.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Nothing at all.
    pub const TRANSPARENT: Self = Self(0);

    /// An opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::rgba(red, green, blue, 255)
    }

    /// A colour with alpha, where 255 is opaque.
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Self {
        Self(u32::from_be_bytes([red, green, blue, alpha]))
    }

    pub(crate) const fn hex(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    /// Red, green, blue and alpha.
    pub const fn to_rgba(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }

    pub(crate) const fn to_rgb(self) -> [u8; 3] {
        let [red, green, blue, _] = self.to_rgba();
        [red, green, blue]
    }

    pub(crate) const fn from_rgba(channels: [u8; 4]) -> Self {
        Self(u32::from_be_bytes(channels))
    }

    pub(crate) const fn alpha(self) -> u8 {
        self.0 as u8
    }

    /// Its alpha, from 0 to 1.
    pub(crate) fn opacity(self) -> f32 {
        f32::from(self.alpha()) / 255.0
    }

    pub(crate) const fn is_opaque(self) -> bool {
        self.alpha() == 255
    }

    pub(crate) const fn opaque(self) -> Self {
        Self(self.0 | 0xff)
    }

    /// The colour with its alpha scaled by `alpha / 255`.
    pub(crate) fn faded(self, alpha: u8) -> Self {
        Self((self.0 & !0xff) | ((u32::from(self.alpha()) * u32::from(alpha) + 127) / 255))
    }

    /// The colour `share / 255` of the way to `other`.
    pub(crate) fn mix(self, other: Self, share: u8) -> Self {
        let (from, to, share) = (self.to_rgba(), other.to_rgba(), u32::from(share));
        Self::from_rgba(std::array::from_fn(|i| {
            ((u32::from(from[i]) * (255 - share) + u32::from(to[i]) * share + 127) / 255) as u8
        }))
    }

    /// Step `step` of a ramp of `steps` that runs evenly through two or more stops.
    pub(crate) fn along(stops: &[Self], step: u32, steps: u32) -> Self {
        let along = step as usize * (stops.len() - 1) * 255 / (steps as usize - 1);
        let stop = (along / 255).min(stops.len() - 2);
        stops[stop].mix(stops[stop + 1], (along - stop * 255) as u8)
    }

    /// The opaque colour that this one makes over `matte`.
    pub(crate) fn over(self, matte: Self) -> Self {
        matte.opaque().mix(self.opaque(), self.alpha())
    }

    /// The grey that it prints as, by the Rec. 601 weights.
    pub(crate) fn luma(self) -> u8 {
        let [red, green, blue, _] = self.to_rgba().map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let hint = "use a CSS colour, such as teal, #138a72 or transparent";
        let color = csscolorparser::parse(text)
            .map_err(|_| Error::invalid(format!("{text:?} is not a colour"), hint))?;
        Ok(Self::from_rgba(color.to_rgba8()))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_opaque() { write!(f, "#{:06x}", self.0 >> 8) } else { write!(f, "#{:08x}", self.0) }
    }
}

crate::named::serde_as_text!(Color);

crate::named::named_enum! {
    /// The inks that a picture is printed with.
    #[derive(Default)]
    pub enum Ink as "ink" {
        /// Every colour.
        #[default]
        Color = "color",
        /// Only black and its greys. A PDF then holds no RGB.
        Black = "black",
    }
}

impl Ink {
    /// The colour as it comes out in these inks.
    pub(crate) fn apply(self, color: Color) -> Color {
        let grey = color.luma();
        if self == Self::Black { Color::rgba(grey, grey, grey, color.alpha()) } else { color }
    }
}
