//! The CSS that plays an animated SVG.
//!
//! Every element runs on a loop as long as the movie, shifted so that the loop starts when the
//! element appears. Elements that do the same from then on share their keyframes. An element names
//! those in custom properties: `--d` is its first frame, `--v` hides it and `--c` changes its colour.
//! With no `--v`, it shows for one frame.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::output::playback::Playback;
use crate::picture::Color;

/// Clocks run this many seconds ahead. Browsers draw at round times, where rounding could show one
/// element already gone and the next not yet there.
const LEAD: f64 = 5e-5;

/// When a shape shows, and in what colours.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Visibility {
    pub frames: Range<usize>,
    /// Each colour with its first frame. A sprite has none.
    pub colors: Vec<(usize, Color)>,
}

/// The keyframes that the elements so far need.
pub(super) struct StyleSheet {
    playback: Playback,
    frames: usize,
    /// Whether any element is animated.
    moves: bool,
    /// The number in the name of each set of keyframes, by its text.
    names: FxHashMap<String, usize>,
}

impl StyleSheet {
    pub(super) fn new(playback: Playback, frames: usize) -> Self {
        Self { playback, frames, moves: false, names: FxHashMap::default() }
    }

    /// The length of one play in frames, with the hold.
    fn length(&self) -> f64 {
        self.frames as f64 + self.playback.hold * self.playback.fps
    }

    /// The `style` attribute that plays a visibility, or nothing if it never changes.
    pub(super) fn attribute(&mut self, Visibility { frames, colors }: &Visibility) -> String {
        let end = if frames.end == self.frames { self.length() } else { frames.end as f64 };
        let (shown, is_still) = (end - frames.start as f64, frames.len() == self.frames && colors.len() <= 1);
        if is_still {
            return String::new();
        }
        self.moves = true;
        let mut properties = vec![format!("--d:{}", frames.start)];
        if shown != 1.0 {
            properties.push(format!("--v:k{}", self.name(self.hiding(shown))));
        }
        if colors.len() > 1 {
            let (fades, mut changes) = (colors.iter().any(|(_, color)| !color.is_opaque()), String::new());
            for &(frame, color) in colors {
                let (at, alpha) = (self.percent((frame - frames.start) as f64), color.opacity());
                let opacity = if fades { format!(";fill-opacity:{alpha:.3}") } else { String::new() };
                // Writing to a string cannot fail.
                let _ = write!(changes, "{at}%{{color:{}{opacity}}}", color.opaque());
            }
            properties.push(format!("--c:k{}", self.name(changes)));
        }
        format!(r#" style="{}""#, properties.join(";"))
    }

    /// The keyframes that hide an element after so many frames.
    fn hiding(&self, frames: f64) -> String {
        format!("{}%{{visibility:hidden}}", self.percent(frames))
    }

    /// So many frames as a share of one play, with digits enough to be within a fifth of `LEAD`.
    fn percent(&self, frames: f64) -> f64 {
        let digits = ((self.length() / self.playback.fps / LEAD / 40.0).max(1.0) as u64).ilog10() + 1;
        let unit = 10_u64.pow(digits) as f64;
        (frames / self.length() * 100.0 * unit).round() / unit
    }

    fn name(&mut self, keyframes: String) -> usize {
        let next = self.names.len();
        *self.names.entry(keyframes).or_insert(next)
    }

    /// Writes the `style` element. Without it, or for a reader who asks for less motion, the
    /// elements' own attributes show the last frame.
    pub(super) fn write(self, out: &mut dyn Write) -> io::Result<()> {
        if !self.moves {
            return Ok(());
        }
        let (fps, length) = (self.playback.fps, self.length());
        let seconds = length / fps;
        let plays = match u32::from(self.playback.plays) {
            0 => "infinite".into(),
            // Each shifted loop stops in the last frame of the last play, and stays there.
            plays => format!("calc({} - (var(--d) + .5)/{length}) forwards", plays + 1),
        };
        writeln!(out, "<style>@media (prefers-reduced-motion:no-preference){{")?;
        writeln!(
            out,
            r#"[style^="--"]{{visibility:visible;animation:{seconds}s step-end calc(var(--d)*1s/{fps} - {seconds}s - {LEAD}s) {plays};animation-name:var(--v,k),var(--c,none)}}"#
        )?;
        writeln!(out, "@keyframes k{{{}}}", self.hiding(1.0))?;
        let mut names: Vec<_> = self.names.into_iter().map(|(keyframes, name)| (name, keyframes)).collect();
        names.sort_unstable();
        names.iter().try_for_each(|(name, keyframes)| writeln!(out, "@keyframes k{name}{{{keyframes}}}"))?;
        writeln!(out, "}}</style>")
    }
}
