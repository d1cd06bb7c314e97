//! A grid of small numbers, packed as tightly as the largest allows.

use crate::error::Result;

/// An index for each cell, in reading order. A board of two symbols takes one bit a cell.
#[derive(Clone, Debug)]
pub(crate) struct IdGrid {
    words: Vec<u64>,
    /// The bits of an id: a power of two, so that none lies across two words.
    bits: usize,
    len: usize,
}

impl Default for IdGrid {
    fn default() -> Self {
        Self { words: Vec::new(), bits: 1, len: 0 }
    }
}

impl IdGrid {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> usize {
        let at = index * self.bits;
        (self.words[at / 64] >> (at % 64) & ((1 << self.bits) - 1)) as usize
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        (0..self.len).map(|index| self.get(index))
    }

    /// Appends an id, which must be below 2<sup>32</sup>.
    #[inline]
    pub(crate) fn push(&mut self, id: usize) -> Result<()> {
        while id as u64 >> self.bits != 0 {
            self.widen()?;
        }
        let used = self.len * self.bits % 64;
        match self.words.last_mut() {
            Some(last) if used > 0 => *last |= (id as u64) << used,
            _ => {
                self.words.try_reserve(1).map_err(std::io::Error::from)?;
                self.words.push(id as u64);
            }
        }
        self.len += 1;
        Ok(())
    }

    #[cold]
    fn widen(&mut self) -> Result<()> {
        let mut wider = Self { bits: 2 * self.bits, ..Self::default() };
        self.iter().try_for_each(|id| wider.push(id))?;
        *self = wider;
        Ok(())
    }
}
