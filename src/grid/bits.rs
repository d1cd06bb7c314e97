//! One bit a cell, so that four million walls take half a megabyte.

/// A row of bits. Those past `len` are always zero, so equal rows compare and hash alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bits {
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    pub(crate) fn new(len: usize, value: bool) -> Self {
        let mut words = vec![if value { u64::MAX } else { 0 }; len.div_ceil(64)];
        if let Some(last) = words.last_mut() {
            *last >>= len.wrapping_neg() % 64;
        }
        Self { words, len }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize, value: bool) {
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }

    pub(crate) fn push(&mut self, value: bool) {
        self.push_word(value.into(), 1);
    }

    /// Appends the `count` low bits of `word`, lowest first. The other bits must be zero.
    #[inline]
    pub(crate) fn push_word(&mut self, word: u64, count: usize) {
        let used = self.len % 64;
        match self.words.last_mut() {
            Some(last) if used > 0 => {
                *last |= word << used;
                if used + count > 64 {
                    self.words.push(word >> (64 - used));
                }
            }
            _ => self.words.push(word),
        }
        self.len += count;
    }

    /// The `count` bits from `start` on, for a count of 1 to 64.
    #[inline]
    pub(crate) fn word(&self, start: usize, count: usize) -> u64 {
        let low = self.words[start / 64];
        let high = self.words.get(start / 64 + 1).copied().unwrap_or(0);
        let both = u128::from(high) << 64 | u128::from(low);
        (both >> (start % 64)) as u64 & u64::MAX >> (64 - count)
    }

    pub(crate) fn extend_from(&mut self, other: &Self, start: usize, count: usize) {
        for done in (0..count).step_by(64) {
            let count = (count - done).min(64);
            self.push_word(other.word(start + done, count), count);
        }
    }

    pub(crate) fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }
}

impl Extend<bool> for Bits {
    fn extend<I: IntoIterator<Item = bool>>(&mut self, values: I) {
        values.into_iter().for_each(|value| self.push(value));
    }
}

impl FromIterator<bool> for Bits {
    fn from_iter<I: IntoIterator<Item = bool>>(values: I) -> Self {
        let mut bits = Self::default();
        bits.extend(values);
        bits
    }
}
