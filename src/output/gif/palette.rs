//! The 255 colours of a GIF. Where a movie has more, its flat colours stay exact, and the edges of
//! walls and sprites take the nearest of the rest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::picture::{Area, Color};

/// The palette index that keeps the pixel below, or shows the page.
pub(super) const TRANSPARENT: u8 = 0;
/// One index is kept for transparency.
const COLORS: usize = 255;
/// The most entries that go to flat colours, so that edges are never left without any.
const FLAT_COLORS: usize = 224;
/// A colour is flat if it runs this far, or right across an area that changed.
const FLAT_RUN: usize = 4;

/// How one colour is used over the whole movie.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The horizontal runs of it.
    runs: u64,
    /// The pixels that lie in flat runs.
    flat: u64,
    /// Colours with more of this get lower indices, which make shorter codes. Each frame shares
    /// one unit among its colours, so the colours of simple frames come first.
    priority: u64,
    in_frame: bool,
}

/// How much each colour is used.
#[derive(Default)]
pub(super) struct Histogram {
    tallies: FxHashMap<Color, Tally>,
    /// The colours of the frame being added.
    frame: Vec<Color>,
}

/// The global colour table, and the nearest entry for each colour of the movie.
pub(super) struct ColorTable {
    pub rgb: Vec<u8>,
    index: FxHashMap<Color, u8>,
}

impl ColorTable {
    pub(super) fn translate(&self, colors: &[Color], indices: &mut [u8]) {
        let mut last = (Color::TRANSPARENT, TRANSPARENT);
        for (index, &color) in indices.iter_mut().zip(colors) {
            if color != last.0 {
                last = (color, self.index.get(&color).copied().unwrap_or(TRANSPARENT));
            }
            *index = last.1;
        }
    }
}

impl Histogram {
    pub(super) fn add(&mut self, pixels: &[Color], changed: &[Area], stride: u32) {
        changed.iter().for_each(|&area| self.add_area(pixels, area, stride));
        let share = (1 << 32) / self.frame.len().max(1) as u64;
        for color in self.frame.drain(..) {
            self.tallies
                .entry(color)
                .and_modify(|it| (it.priority, it.in_frame) = (it.priority + share, false));
        }
    }

    fn add_area(&mut self, pixels: &[Color], area: Area, stride: u32) {
        let rows: Vec<&[Color]> = area.rows(stride).map(|row| &pixels[row]).collect();
        for alike in rows.chunk_by(PartialEq::eq) {
            for run in alike[0].chunk_by(PartialEq::eq) {
                let tally = self.tallies.entry(run[0]).or_default();
                if !std::mem::replace(&mut tally.in_frame, true) {
                    self.frame.push(run[0]);
                }
                tally.runs += alike.len() as u64;
                if run.len() >= FLAT_RUN.min(area.width as usize) || alike.len() >= FLAT_RUN {
                    tally.flat += (run.len() * alike.len()) as u64;
                }
            }
        }
    }

    /// Translucent colours are blended onto `matte`.
    pub(super) fn palette(mut self, matte: Color) -> ColorTable {
        self.tallies.remove(&Color::TRANSPARENT);
        let mut shown: BTreeMap<Color, Tally> = BTreeMap::new();
        for (color, tally) in &self.tallies {
            let sum = shown.entry(color.over(matte)).or_default();
            (sum.runs, sum.flat, sum.priority) =
                (sum.runs + tally.runs, sum.flat + tally.flat, sum.priority + tally.priority);
        }
        let mut chosen = choose(shown.iter().map(|(&color, &tally)| (color, tally)).collect());
        chosen.sort_by_key(|color| Reverse(shown[color].priority));
        let nearest = |color: Color| {
            chosen
                .iter()
                .zip(1..=255)
                .min_by_key(|&(&entry, _)| (distance(color, entry), entry))
                .map_or(TRANSPARENT, |it| it.1)
        };
        ColorTable {
            index: self.tallies.keys().map(|&color| (color, nearest(color.over(matte)))).collect(),
            rgb: [matte]
                .iter()
                .chain(&chosen)
                .flat_map(|color| color.to_rgba().into_iter().take(3))
                .collect(),
        }
    }
}

/// The flat colours, and then, one at a time, whichever is worst served by those chosen so far.
fn choose(mut colors: Vec<(Color, Tally)>) -> Vec<Color> {
    if colors.len() <= COLORS {
        return colors.into_iter().map(|(color, _)| color).collect();
    }
    colors.sort_by_key(|(_, tally)| Reverse(tally.flat));
    let flat = colors.iter().take(FLAT_COLORS).take_while(|(_, tally)| tally.flat > 0).count();
    let weights: Vec<u64> = colors.iter().map(|(_, tally)| tally.runs.isqrt()).collect();
    let mut errors = vec![u32::MAX; colors.len()];
    let choose_one = |rank: usize| {
        let badness = |&index: &usize| u64::from(errors[index]) * weights[index];
        let index = if rank < flat { rank } else { (0..colors.len()).max_by_key(badness).unwrap_or(rank) };
        let chosen = colors[index].0;
        errors
            .iter_mut()
            .zip(&colors)
            .for_each(|(error, &(color, _))| *error = distance(color, chosen).min(*error));
        chosen
    };
    (0..COLORS).map(choose_one).collect()
}

/// Squared, and weighted roughly as the eye weighs the channels.
fn distance(a: Color, b: Color) -> u32 {
    let channels = a.to_rgba().into_iter().zip(b.to_rgba()).zip([3, 4, 2]);
    channels.map(|((a, b), weight)| weight * u32::from(a.abs_diff(b)).pow(2)).sum()
}
