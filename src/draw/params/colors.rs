//! The colours that follow from the params. Those that nobody chose keep their contrast on any background.

use super::settings::DisplayParams;
use crate::draw::palette::{DAY, NIGHT, Palette};
use crate::draw::style::Preset;
use crate::picture::Color;

/// The least contrast at which words can be read.
const READABLE: f64 = 3.0;
/// The least contrast at which a broad line can be told from its background.
const VISIBLE: f64 = 1.4;
/// The colours of words on a background that the walls' colour does not show on.
const DARK_TEXT: Color = Color::hex(0x16191d);
const LIGHT_TEXT: Color = Color::hex(0xf0f3f6);

impl DisplayParams {
    pub(crate) fn paper_color(&self) -> Color {
        self.background.unwrap_or(self.style.preset().background)
    }

    pub(super) fn matte_color(&self) -> Color {
        self.matte.unwrap_or(self.style.preset().background)
    }

    /// The opaque colour that shows behind the maze, or that is expected to.
    pub(crate) fn backdrop(&self) -> Color {
        self.paper_color().over(self.matte_color())
    }

    /// The colour that sets the floor off from the style's own background, if it has one.
    pub(crate) fn floor_tint(&self) -> Option<Color> {
        self.style.preset().floor.filter(|_| self.background.is_none())
    }

    /// The preset to take colours from: the style's, or its twin's if its walls would not show.
    pub(in crate::draw) fn colors(&self) -> &'static Preset {
        let (own, backdrop) = (self.style.preset(), self.backdrop());
        if backdrop == own.background || backdrop.contrast(own.wall) >= READABLE {
            return own;
        }
        self.style.for_background(backdrop.is_dark()).preset()
    }

    /// The colour of walls and arrows, and as a rule of text.
    pub(crate) fn foreground(&self) -> Color {
        self.wall_color.unwrap_or_else(|| self.backdrop().legible(self.colors().wall))
    }

    /// The colour of the walls themselves, which some styles keep quieter than text.
    pub(in crate::draw) fn wall_ink(&self) -> Color {
        let shows = |quiet: &Color| self.wall_color.is_none() && self.backdrop().contrast(*quiet) >= READABLE;
        self.colors().quiet_wall.filter(shows).unwrap_or_else(|| self.foreground())
    }

    pub(crate) fn accent_color(&self) -> Color {
        let (usual, backdrop) = (self.colors().accent, self.backdrop());
        self.accent.unwrap_or(if backdrop.contrast(usual) >= VISIBLE {
            usual
        } else {
            backdrop.legible(usual)
        })
    }

    /// The colour of labels: that of the walls, unless it cannot be read on the background.
    pub(crate) fn label_color(&self) -> Color {
        // The backdrop of a see-through picture is only a guess, so a wall colour that the user chose wins.
        let is_guess = !self.paper_color().is_opaque() && self.matte.is_none() && self.wall_color.is_some();
        if is_guess { self.foreground() } else { self.backdrop().legible(self.foreground()) }
    }

    /// The colour of labels that matter less.
    pub(crate) fn muted_label_color(&self) -> Color {
        let (full, backdrop) = (self.label_color(), self.backdrop());
        let muted = full.mix(backdrop, self.style.preset().muting);
        if backdrop.contrast(muted) >= READABLE { muted } else { full }
    }
}

/// This colour as an opaque background.
impl Color {
    /// WCAG's contrast ratio of a colour on it, from 1 to 21.
    pub(crate) fn contrast(self, color: Self) -> f64 {
        let [a, b] = [color.over(self), self].map(|color| luminance(color) + 0.05);
        a.max(b) / a.min(b)
    }

    /// Whether light words show on it better than dark ones.
    pub(crate) fn is_dark(self) -> bool {
        self.contrast(LIGHT_TEXT) >= self.contrast(DARK_TEXT)
    }

    /// `wanted` if words of that colour can be read on it, and else near-white or near-black.
    pub(crate) fn legible(self, wanted: Self) -> Self {
        if self.contrast(wanted) >= READABLE {
            wanted
        } else if self.is_dark() {
            LIGHT_TEXT
        } else {
            DARK_TEXT
        }
    }
}

fn luminance(color: Color) -> f64 {
    let [red, green, blue, _] = color.to_rgba().map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => libm::pow((value + 0.055) / 1.055, 2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

impl Palette {
    /// The style's own, or else one that is made from its accent and its background.
    pub(in crate::draw) fn of(params: &DisplayParams) -> Self {
        let (backdrop, accent) = (params.backdrop(), params.accent_color());
        let base = if backdrop.is_dark() { NIGHT } else { DAY };
        if params.style.preset().colorful {
            return base;
        }
        Self {
            ramp: [28, 56, 84, 112].map(|share| backdrop.mix(accent.opaque(), share)),
            glow: backdrop.mix(accent.opaque(), 170),
            frontier: accent,
            frontier_ring: params.foreground(),
            ..base
        }
    }

    /// The colour of each route. The solver's own has the accent, as has a lone path if one was given.
    pub(in crate::draw) fn route_colors(
        &self,
        params: &DisplayParams,
        own_paths: bool,
        routes: usize,
    ) -> Vec<Color> {
        match routes {
            0 | 1 if !own_paths || params.accent.is_some() => vec![params.accent_color()],
            _ => self.agents.iter().copied().cycle().take(routes).collect(),
        }
    }
}
