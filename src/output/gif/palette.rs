//! The 255 colours of a GIF. Where a movie has more, its flat colours stay exact, and the edges of
//! walls and sprites take the nearest of the rest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::order::order;
use crate::picture::{Area, Color};

/// The palette index that keeps the pixel below, or shows the page. An opaque first frame may use it
/// for a colour.
pub(super) const TRANSPARENT: u8 = 0;
/// One index is kept for transparency.
const COLORS: usize = 255;
/// The most entries that go to flat colours, so that edges are never left without any.
const FLAT_COLORS: usize = 224;
/// A colour is flat if it runs this far, or right across an area that changed.
const FLAT_RUN: usize = 4;
/// The palette is ordered to suit the first frames: as many as have this many colours between them.
const LISTED_COLORS: usize = 1 << 15;

/// How one colour is used over the whole movie.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The horizontal runs of it.
    runs: u64,
    /// The pixels that lie in flat runs.
    flat: u64,
    in_frame: bool,
    /// Whether any frame after the first may paint it.
    repainted: bool,
}

/// How much each colour is used.
#[derive(Default)]
pub(super) struct Histogram {
    tallies: FxHashMap<Color, Tally>,
    /// The colours of the frame being added.
    frame: Vec<Color>,
    /// The colours of each of the first frames, and how many that comes to.
    frames: Vec<Vec<Color>>,
    listed: usize,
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
        for &color in &self.frame {
            let tally = self.tallies.entry(color).or_default();
            (tally.in_frame, tally.repainted) = (false, !self.frames.is_empty());
        }
        if !self.frame.is_empty() && self.listed < LISTED_COLORS {
            self.listed += self.frame.len();
            self.frames.push(self.frame.clone());
        }
        self.frame.clear();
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
    pub(super) fn palette(mut self, matte: Color, has_alpha: bool) -> ColorTable {
        self.tallies.remove(&Color::TRANSPARENT);
        let mut shown: BTreeMap<Color, Tally> = BTreeMap::new();
        for (color, tally) in &self.tallies {
            let sum = shown.entry(color.over(matte)).or_default();
            (sum.runs, sum.flat) = (sum.runs + tally.runs, sum.flat + tally.flat);
        }
        let (chosen, nearest) = choose(shown.into_iter().collect());
        let nearest: FxHashMap<Color, usize> =
            self.tallies.keys().map(|&color| (color, nearest[&color.over(matte)])).collect();
        let entries_of =
            |frame: &Vec<Color>| frame.iter().filter_map(|color| nearest.get(color).copied()).collect();
        let mut entries = order(chosen.len(), self.frames.iter().map(entries_of).collect());

        // An opaque first frame has no use for `TRANSPARENT`, so a colour that only it paints can have that index.
        let mut repainted = vec![has_alpha; chosen.len()];
        self.tallies.iter().for_each(|(color, tally)| repainted[nearest[color]] |= tally.repainted);
        let painted_once = entries.iter().position(|&entry| !repainted[entry]);
        let first = painted_once.map_or(matte, |at| chosen[entries.remove(at)]);

        let mut indices = vec![TRANSPARENT; chosen.len()];
        entries.iter().zip(1..=255).for_each(|(&entry, index)| indices[entry] = index);
        let colors = std::iter::once(first).chain(entries.iter().map(|&entry| chosen[entry]));
        ColorTable {
            index: nearest.into_iter().map(|(color, entry)| (color, indices[entry])).collect(),
            rgb: colors.flat_map(Color::to_rgb).collect(),
        }
    }
}

/// The flat colours, and then, one at a time, whichever is worst served by those chosen so far. With them
/// comes the place of the nearest one for each colour.
fn choose(mut colors: Vec<(Color, Tally)>) -> (Vec<Color>, FxHashMap<Color, usize>) {
    if colors.len() <= COLORS {
        let all: Vec<Color> = colors.into_iter().map(|(color, _)| color).collect();
        return (all.clone(), all.into_iter().zip(0..).collect());
    }
    colors.sort_by_key(|(_, tally)| Reverse(tally.flat));
    let flat = colors.iter().take(FLAT_COLORS).take_while(|(_, tally)| tally.flat > 0).count();
    let (colors, weights): (Vec<Color>, Vec<u64>) =
        colors.into_iter().map(|(color, tally)| (color, tally.runs.isqrt())).unzip();
    let (mut errors, mut nearest) = (vec![u32::MAX; colors.len()], vec![0; colors.len()]);
    let mut chosen = Vec::new();
    for entry in 0..COLORS {
        let badness = |&index: &usize| u64::from(errors[index]) * weights[index];
        let index = if entry < flat { entry } else { (0..colors.len()).max_by_key(badness).unwrap_or(entry) };
        let new = colors[index];
        chosen.push(new);
        for ((&color, error), nearest) in colors.iter().zip(&mut errors).zip(&mut nearest) {
            let gap = distance(color, new);
            if gap < *error || (gap == *error && new < chosen[*nearest]) {
                (*error, *nearest) = (gap, entry);
            }
        }
    }
    (chosen, colors.into_iter().zip(nearest).collect())
}

/// Squared, and weighted roughly as the eye weighs the channels.
fn distance(a: Color, b: Color) -> u32 {
    let gap = |channel: usize| u32::from(a.to_rgba()[channel].abs_diff(b.to_rgba()[channel])).pow(2);
    3 * gap(0) + 4 * gap(1) + 2 * gap(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The palette of two frames of three pixels, of which the second repaints all but the first.
    fn palette(has_alpha: bool) -> (usize, [u8; 4]) {
        let colors = [10, 20, 30, 40].map(|red| Color::rgba(red, 0, 0, 255));
        let mut histogram = Histogram::default();
        histogram.add(&colors[..3], &[Area { x: 0, y: 0, width: 3, height: 1 }], 3);
        histogram.add(&[colors[0], colors[1], colors[3]], &[Area { x: 1, y: 0, width: 2, height: 1 }], 3);
        let (palette, mut indices) = (histogram.palette(Color::WHITE, has_alpha), [0; 4]);
        palette.translate(&colors, &mut indices);
        assert_eq!(indices.map(|index| palette.rgb[3 * usize::from(index)]), [10, 20, 30, 40]);
        (palette.rgb.len() / 3, indices)
    }

    #[test]
    fn only_a_colour_that_an_opaque_movie_paints_once_shares_the_transparent_index() {
        let (entries, indices) = palette(false);
        assert_eq!(entries, 4);
        assert!(indices[1] != TRANSPARENT && indices[3] != TRANSPARENT);
        let (entries, indices) = palette(true);
        assert_eq!(entries, 5);
        assert!(!indices.contains(&TRANSPARENT));
    }
}
