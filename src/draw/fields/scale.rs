//! Numbers as colours.

use std::sync::Arc;

use super::sources::Scalars;
use crate::draw::params::DisplayParams;
use crate::draw::ramp::Ramp;
use crate::error::{Error, Result};
use crate::picture::Color;

/// Smooth to the eye, and few enough to leave a GIF's palette space for the rest.
const STEPS: u32 = 48;
/// A heat map's own ramp from the start outwards, for dark walls and for light ones. Each runs
/// steadily in lightness, so it reads in greyscale too.
const PALE_HEAT: [u32; 5] = [0xfff8c9, 0xffd98a, 0xffa97a, 0xec7fa4, 0x9d79dc];
const DEEP_HEAT: [u32; 5] = [0x1c1a4a, 0x47287d, 0x87307f, 0xbf4a63, 0xdb7b3a];
/// The share of a ramp that is used unless it was named. Its darkest colours would look like walls.
const USUAL_SHARE: f64 = 0.75;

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
