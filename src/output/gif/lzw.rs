//! GIF's LZW coding.
//!
//! The `gif` crate's own coder takes a finished buffer. This one can also skip a run of transparent
//! pixels in a few steps, choose between two indices that look the same, and keep a full table.

use super::palette::TRANSPARENT;

const MOST_CODES: usize = 4096;
/// The most codes that are written with a full table. stb_image goes on counting them as new
/// entries, and gives up at 8192.
const KEPT_CODES: usize = 4090;

/// What to do when the table has no room for more strings.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum WhenFull {
    #[default]
    Restart,
    /// Go on for a while with the strings that it has, which pays when the rest looks like the start.
    Keep,
}

/// An LZW encoder, whose tables serve one frame after another.
#[derive(Default)]
pub(super) struct Lzw {
    /// The code of each string that is one index longer than a known one, or zero.
    longer: Vec<u16>,
    /// The places of `longer` that are set, in the order of their codes.
    learnt: Vec<usize>,
    /// The codes of one transparent pixel, of two, and so on.
    transparent_runs: Vec<u16>,
    /// For each code in that list, its place there.
    run_places: Vec<u16>,
    /// The code of the string matched so far.
    matched: Option<u16>,
    index_bits: u32,
    code_bits: u32,
    when_full: WhenFull,
    filled: bool,
    /// The codes written since the table last became full.
    kept: usize,
    out: Vec<u8>,
    /// Bits that have not gone to `out` yet, which takes four bytes at a time.
    held: u64,
    held_bits: u32,
}

impl Lzw {
    pub(super) fn start(&mut self, highest_index: u8, when_full: WhenFull) {
        self.index_bits = (u8::BITS - highest_index.leading_zeros()).max(2);
        self.code_bits = self.index_bits + 1;
        (self.when_full, self.filled) = (when_full, false);
        self.out.push(self.index_bits as u8);
        self.restart();
        if self.longer.is_empty() {
            // Fresh zeros cost nothing until they are touched.
            (self.longer, self.run_places) = (vec![0; 256 * MOST_CODES], vec![0; MOST_CODES]);
        }
    }

    /// Whether the table filled up since `start`.
    pub(super) fn filled(&self) -> bool {
        self.filled
    }

    pub(super) fn push(&mut self, indices: &[u8]) {
        self.push_with(indices, |lzw, code, index| lzw.extended(code, index).ok_or(index));
    }

    /// Pushes each index, or a transparent pixel, whichever carries the match on.
    pub(super) fn push_or_transparent(&mut self, indices: &[u8]) {
        self.push_with(indices, |lzw, code, index| {
            lzw.extended(code, TRANSPARENT).or_else(|| lzw.extended(code, index)).ok_or(TRANSPARENT)
        });
    }

    /// `extend` gives the code of the longer match, or else the index to start the next with.
    #[inline]
    fn push_with(&mut self, indices: &[u8], extend: impl Fn(&Self, u16, u8) -> Result<u16, u8>) {
        let mut indices = indices.iter();
        let Some(mut code) = self.matched.or_else(|| indices.next().map(|&index| index.into())) else {
            return;
        };
        for &index in indices {
            code = extend(self, code, index).unwrap_or_else(|index| self.end_match(code, index));
        }
        self.matched = Some(code);
    }

    /// Pushes a run of transparent pixels.
    pub(super) fn push_transparent(&mut self, mut count: usize) {
        // Pixel by pixel, until the match is itself a run of transparent pixels.
        let mut place = loop {
            let place = self.matched.map_or(0, |code| usize::from(self.run_places[usize::from(code)]));
            if self.transparent_runs.get(place).is_some_and(|&run| self.matched == Some(run)) {
                break place;
            }
            if count == 0 {
                return;
            }
            self.push(&[TRANSPARENT]);
            count -= 1;
        };
        // Then the longest known run at a time.
        while let [.., longest] = self.transparent_runs[..]
            && place + count >= self.transparent_runs.len()
        {
            count -= self.transparent_runs.len() - place;
            self.end_match(longest, TRANSPARENT);
            place = 0;
        }
        self.matched = Some(self.transparent_runs[place + count]);
    }

    /// The code size, then the codes.
    pub(super) fn finish(&mut self) -> Vec<u8> {
        if let Some(code) = self.matched.take() {
            self.write(code);
            self.widen();
        }
        self.write((1 << self.index_bits) + 1);
        self.out.extend(&self.held.to_le_bytes()[..self.held_bits.div_ceil(8) as usize]);
        (self.held, self.held_bits) = (0, 0);
        std::mem::take(&mut self.out)
    }

    #[inline]
    fn extended(&self, code: u16, index: u8) -> Option<u16> {
        let longer = self.longer[Self::place(code, index)];
        (longer != 0).then_some(longer)
    }

    /// By index first: a frame uses few, so its part of the table stays in the fastest cache.
    #[inline]
    fn place(code: u16, index: u8) -> usize {
        usize::from(index) * MOST_CODES + usize::from(code)
    }

    fn next_code(&self) -> usize {
        (1 << self.index_bits) + 2 + self.learnt.len()
    }

    /// Writes the match, learns it with `index` added, and gives the code that starts the next.
    fn end_match(&mut self, code: u16, index: u8) -> u16 {
        self.write(code);
        self.widen();
        if self.next_code() < MOST_CODES {
            let (place, new_code) = (Self::place(code, index), self.next_code() as u16);
            self.longer[place] = new_code;
            self.learnt.push(place);
            if index == TRANSPARENT && self.transparent_runs.last() == Some(&code) {
                self.run_places[usize::from(new_code)] = self.transparent_runs.len() as u16;
                self.transparent_runs.push(new_code);
            }
        } else {
            self.filled = true;
            self.kept += 1;
            if self.when_full == WhenFull::Restart || self.kept == KEPT_CODES {
                self.restart();
            }
        }
        index.into()
    }

    /// Follows the decoder, which reads longer codes once its next one needs them.
    fn widen(&mut self) {
        if self.next_code() >= 1 << self.code_bits && self.next_code() < MOST_CODES {
            self.code_bits += 1;
        }
    }

    fn restart(&mut self) {
        self.write(1 << self.index_bits);
        self.code_bits = self.index_bits + 1;
        self.kept = 0;
        self.learnt.drain(..).for_each(|place| self.longer[place] = 0);
        self.transparent_runs.clear();
        self.transparent_runs.push(TRANSPARENT.into());
    }

    fn write(&mut self, code: u16) {
        self.held |= u64::from(code) << self.held_bits;
        self.held_bits += self.code_bits;
        if self.held_bits >= 32 {
            self.out.extend((self.held as u32).to_le_bytes());
            self.held >>= 32;
            self.held_bits -= 32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Rng;

    #[test]
    fn a_skipped_transparent_run_gives_the_codes_of_its_pixels() {
        for when_full in [WhenFull::Restart, WhenFull::Keep] {
            let (mut rng, mut fast, mut plain) = (Rng::new(1), Lzw::default(), Lzw::default());
            fast.start(7, when_full);
            plain.start(7, when_full);
            for _ in 0..6000 {
                let longest = [1, 4, 600][rng.pick(3)];
                let gap = rng.pick(longest);
                let pixels: Vec<u8> = (0..rng.pick(6)).map(|_| rng.pick(8) as u8).collect();
                fast.push_transparent(gap);
                plain.push(&vec![TRANSPARENT; gap]);
                fast.push(&pixels);
                plain.push(&pixels);
            }
            assert!(plain.filled());
            assert!(fast.finish() == plain.finish());
        }
    }
}
