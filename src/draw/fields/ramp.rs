//! Numbers as colours.

use std::sync::Arc;

use super::sources::Scalars;
use crate::draw::params::DisplayParams;
use crate::error::{Error, Result};
use crate::named::named_enum;
use crate::picture::Color;

/// Smooth to the eye, and few enough to leave a GIF's palette space for the rest.
const STEPS: u32 = 48;
/// A heat map's own ramp from the start outwards, for dark walls and for light ones. Each runs
/// steadily in lightness, so it reads in greyscale too.
const PALE_HEAT: [u32; 5] = [0xfff8c9, 0xffd98a, 0xffa97a, 0xec7fa4, 0x9d79dc];
const DEEP_HEAT: [u32; 5] = [0x1c1a4a, 0x47287d, 0x87307f, 0xbf4a63, 0xdb7b3a];
/// The share of a ramp that is used unless it was named. Its darkest colours would look like walls.
const USUAL_SHARE: f64 = 0.75;

named_enum! {
    /// The colours that numbers are shown in, from the least to the most.
    pub enum Ramp as "ramp" {
        /// From dark purple through green to yellow.
        Viridis = "viridis",
        /// From dark blue through pink to yellow.
        Plasma = "plasma",
        /// From black through red to yellow.
        Inferno = "inferno",
        /// From black through purple to cream.
        Magma = "magma",
        /// From dark blue to yellow, alike to eyes that confuse red and green.
        Cividis = "cividis",
        /// A rainbow from blue to red.
        Turbo = "turbo",
        /// From white to blue.
        Blues = "blues",
        /// From white to green.
        Greens = "greens",
        /// From white to black.
        Greys = "greys",
        /// From white to orange.
        Oranges = "oranges",
        /// From white to purple.
        Purples = "purples",
        /// From white to red.
        Reds = "reds",
        /// From pale yellow through green to blue.
        YellowGreenBlue = "yellow-green-blue",
        /// From pale yellow through orange to red.
        YellowOrangeRed = "yellow-orange-red",
        /// Diverging, from red through white to blue.
        RedBlue = "red-blue",
        /// Diverging, from red through yellow to green.
        RedYellowGreen = "red-yellow-green",
        /// Diverging, from pink through white to green.
        PinkGreen = "pink-green",
        /// Diverging, from brown through white to teal.
        BrownGreen = "brown-green",
        /// Diverging, from red through yellow to blue.
        Spectral = "spectral",
    }
}

impl Ramp {
    fn diverges(self) -> bool {
        matches!(
            self,
            Self::RedBlue | Self::RedYellowGreen | Self::PinkGreen | Self::BrownGreen | Self::Spectral
        )
    }

    /// The colour at a share of it, from 0 to 1.
    fn at(self, share: f64) -> Color {
        let gradient = match self {
            Self::Viridis => colorous::VIRIDIS,
            Self::Plasma => colorous::PLASMA,
            Self::Inferno => colorous::INFERNO,
            Self::Magma => colorous::MAGMA,
            Self::Cividis => colorous::CIVIDIS,
            Self::Turbo => colorous::TURBO,
            Self::Blues => colorous::BLUES,
            Self::Greens => colorous::GREENS,
            Self::Greys => colorous::GREYS,
            Self::Oranges => colorous::ORANGES,
            Self::Purples => colorous::PURPLES,
            Self::Reds => colorous::REDS,
            Self::YellowGreenBlue => colorous::YELLOW_GREEN_BLUE,
            Self::YellowOrangeRed => colorous::YELLOW_ORANGE_RED,
            Self::RedBlue => colorous::RED_BLUE,
            Self::RedYellowGreen => colorous::RED_YELLOW_GREEN,
            Self::PinkGreen => colorous::PINK_GREEN,
            Self::BrownGreen => colorous::BROWN_GREEN,
            Self::Spectral => colorous::SPECTRAL,
        };
        let colorous::Color { r, g, b } = gradient.eval_continuous(share);
        Color::rgb(r, g, b)
    }
}

/// A range of numbers, cut into equal steps that each have a colour.
#[derive(Clone)]
pub(super) struct ColorScale {
    pub least: f64,
    pub most: f64,
    pub colors: Arc<[Color]>,
}

impl ColorScale {
    pub(super) fn new(scalars: &Scalars, params: &DisplayParams) -> Result<Self> {
        let (least, most) = match params.range.or_else(|| scalars.range()) {
            Some((least, most)) if least < most && least.is_finite() && most.is_finite() => (least, most),
            Some((least, most)) if params.range.is_some() => {
                let message = format!("the range cannot be {least}..{most}");
                return Err(Error::invalid(message, "give `range` two finite numbers, the lower first"));
            }
            Some((only, _)) if only != 0.0 => (only.min(0.0), only.max(0.0)),
            _ => (0.0, 1.0),
        };
        let (has_both_signs, on_dark) = (least < 0.0 && most > 0.0, params.backdrop().is_dark());
        let color = |step: u32| {
            let share = f64::from(step) / f64::from(STEPS - 1);
            // From -1 to 1, with zero in the middle and both sides on one scale.
            let signed = (least * (1.0 - share) + most * share) / most.max(-least);
            match params.ramp {
                Some(ramp) if ramp.diverges() && has_both_signs => ramp.at(0.5 + signed / 2.0),
                Some(ramp) => ramp.at(share),
                None if has_both_signs => Ramp::RedBlue.at(0.5 + USUAL_SHARE * signed / 2.0),
                None if params.heatmap => {
                    let stops = if params.wall_ink().luma() < 128 { PALE_HEAT } else { DEEP_HEAT };
                    Color::along(&stops.map(Color::hex), step, STEPS)
                }
                None if on_dark => Ramp::Viridis.at(share),
                None => Ramp::YellowGreenBlue.at(USUAL_SHARE * share),
            }
        };
        Ok(Self { least, most, colors: (0..STEPS).map(color).collect() })
    }

    /// The index of a number's colour. One beyond the range gets the colour of that end.
    #[inline]
    pub(super) fn step(&self, number: f64) -> u32 {
        // Scaled down by a power of two, the widest range cannot overflow, and none loses a digit.
        let [number, least, most] = [number, self.least, self.most].map(|number| number / 128.0);
        (((number - least) * f64::from(STEPS) / (most - least)) as u32).min(STEPS - 1)
    }
}
