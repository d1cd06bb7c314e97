//! Lengths on screen and on paper.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::limits;
use crate::named::serde_as_text;

/// A unit of length.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Unit {
    suffix: &'static str,
    /// `None` for pixels, which have no size of their own.
    per_inch: Option<f64>,
}

const PX: Unit = Unit { suffix: "px", per_inch: None };
const PT: Unit = Unit { suffix: "pt", per_inch: Some(72.0) };
const MM: Unit = Unit { suffix: "mm", per_inch: Some(25.4) };
const IN: Unit = Unit { suffix: "in", per_inch: Some(1.0) };

/// A length in pixels or in real units. A bare number converts to pixels.
///
/// Real units follow the picture's [`dpi`](crate::DisplayParams::dpi), or 96 if it has none.
///
/// ```
/// use mazeink::Length;
///
/// assert_eq!("0.75pt".parse::<Length>()?, Length::pt(0.75));
/// assert_eq!(Length::from(7), Length::px(7.0));
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(f64, Unit);

impl Length {
    /// Pixels.
    pub const fn px(pixels: f64) -> Self {
        Self(pixels, PX)
    }

    /// Points, 72 to the inch.
    pub const fn pt(points: f64) -> Self {
        Self(points, PT)
    }

    /// Millimetres.
    pub const fn mm(millimetres: f64) -> Self {
        Self(millimetres, MM)
    }

    /// Inches.
    pub const fn inches(inches: f64) -> Self {
        Self(inches, IN)
    }

    pub(crate) fn pixels(self, dpi: f64) -> f64 {
        self.1.per_inch.map_or(self.0, |per_inch| self.0 * dpi / per_inch)
    }

    /// In pixels, if it is a length that a canvas can hold.
    pub(crate) fn checked(self, setting: &str, dpi: f64) -> Result<f64> {
        if (0.0..=limits::SIDE as f64).contains(&self.pixels(dpi)) {
            return Ok(self.pixels(dpi));
        }
        Err(Error::invalid(
            format!("{} cannot be {:?}{}", setting.replace('_', " "), self.0, self.1.suffix),
            format!("give `{setting}` a length from 0 to {} pixels", limits::SIDE),
        ))
    }
}

impl From<f64> for Length {
    fn from(pixels: f64) -> Self {
        Self::px(pixels)
    }
}

impl From<i32> for Length {
    fn from(pixels: i32) -> Self {
        Self::px(pixels.into())
    }
}

impl From<u32> for Length {
    fn from(pixels: u32) -> Self {
        Self::px(pixels.into())
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase();
        let with_unit =
            [PX, PT, MM, IN].into_iter().find_map(|unit| Some((lower.strip_suffix(unit.suffix)?, unit)));
        let (number, unit) = with_unit.unwrap_or((&lower, PX));
        let number = number.trim().parse().ok().filter(|number| (0.0..f64::INFINITY).contains(number));
        number.map(|number| Self(number, unit)).ok_or_else(|| {
            Error::invalid(
                format!("{text:?} is not a length"),
                "write 0 or more pixels, or a number with pt, mm or in, such as 12 or 0.5in",
            )
        })
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, self.1.suffix)
    }
}

/// A size of paper. It parses from a name, or from a size such as `148x210mm` or `8.5x11in`.
/// A size with no unit is in inches, if neither side is over 20.
///
/// ```
/// use mazeink::Paper;
///
/// assert_eq!("297x210mm".parse::<Paper>()?, Paper::A4.landscape());
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    width: f64,
    height: f64,
    unit: Unit,
}

impl Paper {
    /// 297 by 420 mm.
    pub const A3: Self = Self::mm(297.0, 420.0);
    /// 210 by 297 mm.
    pub const A4: Self = Self::mm(210.0, 297.0);
    /// 148 by 210 mm.
    pub const A5: Self = Self::mm(148.0, 210.0);
    /// 8.5 by 11 in.
    pub const LETTER: Self = Self::inches(8.5, 11.0);
    /// 8.5 by 14 in.
    pub const LEGAL: Self = Self::inches(8.5, 14.0);

    /// The longest side that is taken for inches when no unit is given. A5 in centimetres is longer.
    const BARE_INCHES: f64 = 20.0;

    const NAMES: [(&str, Self); 11] = [
        ("a0", Self::mm(841.0, 1189.0)),
        ("a1", Self::mm(594.0, 841.0)),
        ("a2", Self::mm(420.0, 594.0)),
        ("a3", Self::A3),
        ("a4", Self::A4),
        ("a5", Self::A5),
        ("a6", Self::mm(105.0, 148.0)),
        ("letter", Self::LETTER),
        ("legal", Self::LEGAL),
        ("tabloid", Self::inches(11.0, 17.0)),
        ("6x9", Self::inches(6.0, 9.0)),
    ];

    /// Any size in millimetres.
    pub const fn mm(width: f64, height: f64) -> Self {
        Self { width, height, unit: MM }
    }

    /// Any size in inches.
    pub const fn inches(width: f64, height: f64) -> Self {
        Self { width, height, unit: IN }
    }

    /// The same paper with its longer side across.
    #[must_use]
    pub const fn landscape(self) -> Self {
        if self.width < self.height { Self { width: self.height, height: self.width, ..self } } else { self }
    }

    /// The width and the height in points, if both are sizes that PDF readers open.
    pub(crate) fn points(self) -> Result<(f64, f64)> {
        let points = [self.width, self.height].map(|side| Length(side, self.unit).pixels(72.0));
        if points.iter().all(|side| (3.0..=14_400.0).contains(side)) {
            return Ok(points.into());
        }
        Err(Error::invalid(
            format!("paper cannot be {:?}x{:?}{}", self.width, self.height, self.unit.suffix),
            "give `paper` sides from 2 mm to 200 in",
        ))
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase();
        let named = Self::NAMES.iter().find(|(name, _)| *name == lower).map(|&(_, paper)| paper);
        let measured = || {
            let (width, height) = lower.split_once(['x', '×'])?;
            let Length(height, unit) = height.parse().ok()?;
            let width: f64 = width.trim().trim_end_matches(unit.suffix).trim().parse().ok()?;
            if unit != PX {
                return Some(Self { width, height, unit });
            }
            let is_bare = !lower.contains(PX.suffix) && width.max(height) <= Self::BARE_INCHES;
            is_bare.then_some(Self::inches(width, height))
        };
        let paper = named.or_else(measured).ok_or_else(|| {
            let names = Self::NAMES.map(|(name, _)| name).join(", ");
            Error::invalid(
                format!("{text:?} is not a paper size"),
                format!("choose from {names}, or write a size with its unit, such as 148x210mm or 8x10in"),
            )
        })?;
        paper.points().map(|_| paper)
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMES.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}{}", self.width, self.height, self.unit.suffix),
        }
    }
}

serde_as_text!(Length);
serde_as_text!(Paper);
