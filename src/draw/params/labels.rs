//! Which labels the params ask for, and the colours of their words. The settings are in `fields.rs`.

use super::fields::DisplayParams;
use crate::picture::Color;

/// The least contrast at which words can be read.
const READABLE: f64 = 3.0;
/// The colours of words on a background that the walls' colour does not show on.
const DARK_TEXT: Color = Color::hex(0x16191d);
const LIGHT_TEXT: Color = Color::hex(0xf0f3f6);

impl DisplayParams {
    /// The words above the picture, and those below it.
    pub(crate) fn headings(&self) -> [Option<&str>; 2] {
        [self.title.as_deref(), self.caption.as_deref()]
    }

    /// Whether there are labels that run across the whole picture.
    pub(crate) fn has_wide_labels(&self) -> bool {
        self.headings().iter().any(Option::is_some) || self.key
    }

    /// Whether any words stand around the maze.
    pub(crate) fn has_labels(&self) -> bool {
        self.has_wide_labels() || self.counter || self.axes
    }

    /// The colour of labels: that of the walls, unless it cannot be read on the background.
    pub(crate) fn label_color(&self) -> Color {
        let backdrop = self.backdrop();
        // The backdrop of a see-through picture is only a guess, so a wall colour that the user chose wins.
        let is_guess = !self.paper_color().is_opaque() && self.matte.is_none() && self.wall_color.is_some();
        if is_guess || contrast(self.foreground(), backdrop) >= READABLE {
            self.foreground()
        } else if contrast(DARK_TEXT, backdrop) > contrast(LIGHT_TEXT, backdrop) {
            DARK_TEXT
        } else {
            LIGHT_TEXT
        }
    }

    /// The colour of labels that matter less. Only `day` and `night` have contrast to spare for it.
    pub(crate) fn muted_label_color(&self) -> Color {
        let (full, backdrop) = (self.label_color(), self.backdrop());
        let muted = full.mix(backdrop, 56);
        if self.style.preset().palette.is_some() && contrast(muted, backdrop) >= READABLE {
            muted
        } else {
            full
        }
    }
}

/// WCAG's contrast ratio of a colour on an opaque one, from 1 to 21.
fn contrast(color: Color, backdrop: Color) -> f64 {
    let [a, b] = [color.over(backdrop), backdrop].map(|color| luminance(color) + 0.05);
    a.max(b) / a.min(b)
}

fn luminance(color: Color) -> f64 {
    let [red, green, blue, _] = color.to_rgba().map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => libm::pow((value + 0.055) / 1.055, 2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
