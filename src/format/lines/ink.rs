//! Sorting a picture's pixels into ink and ground.

use super::pixels::Tone;
use crate::grid::{Bits, Grid};

/// Ink differs from the ground by at least this much lightness.
const FAINTEST: usize = 32;
/// A pixel whose colour is this much stronger than the ground's is vivid.
const VIVID: u8 = 56;

/// A tone from the band of lightness that most pixels are in.
pub(super) fn commonest(tones: &[Tone]) -> Tone {
    let mut bands = [(0_usize, Tone::default()); 16];
    for &tone in tones {
        let (count, sample) = &mut bands[usize::from(tone.light / 16)];
        (*count, *sample) = (*count + 1, tone);
    }
    bands.into_iter().max_by_key(|&(count, _)| count).unwrap_or_default().1
}

/// The pixels that stand out from the ground, as a grid's walls. Without `vivid` ones, a coloured
/// route or marker is left out.
pub(super) fn ink(tones: &[Tone], width: usize, ground: Tone, vivid: bool) -> Grid {
    let contrast = |tone: &Tone| match vivid || tone.chroma < ground.chroma.saturating_add(VIVID) {
        true => usize::from(tone.light.abs_diff(ground.light)),
        false => 0,
    };
    let mut counts = [0_usize; 256];
    tones.iter().for_each(|tone| counts[contrast(tone)] += 1);
    // The contrast of the walls: what the strongest fifth of all that is not ground reaches.
    let (all, mut seen) = (counts[FAINTEST..].iter().sum::<usize>(), 0);
    let strong = (FAINTEST..256).rev().find(|&contrast| {
        seen += counts[contrast];
        5 * seen > all
    });
    // A thin line that falls between two pixels gives each of them half of its contrast.
    let least = strong.map_or(usize::MAX, |strong| strong * 2 / 5);
    Grid::from_bits(width, tones.iter().map(|tone| contrast(tone) >= least).collect::<Bits>())
}
