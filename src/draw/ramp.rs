//! The ramps of colour that a user can name.

use crate::named::named_enum;
use crate::picture::Color;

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
    pub(super) fn diverges(self) -> bool {
        matches!(
            self,
            Self::RedBlue | Self::RedYellowGreen | Self::PinkGreen | Self::BrownGreen | Self::Spectral
        )
    }

    /// The colour at a share of it, from 0 to 1.
    pub(super) fn at(self, share: f64) -> Color {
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
