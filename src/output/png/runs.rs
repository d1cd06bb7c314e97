//! Bytes as runs of one value, with an index of where the same runs came before.

use super::filter::ByteSink;

/// The farthest that deflate can refer back, in bytes.
const WINDOW: usize = 32 << 10;
/// How many whole runs make the key of each index. The long key finds the long matches, and the
/// short one serves where there is none.
pub(super) const KEY_RUNS: [usize; 2] = [5, 1];
const KEY_BITS: u32 = 12;

/// One byte, repeated.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    /// Its place among all the bytes so far.
    pub start: usize,
    pub length: u32,
    pub byte: u8,
    /// For each index, how many runs back the last one with the same key is.
    gaps: [u16; 2],
}

impl Run {
    fn end(&self) -> usize {
        self.start + self.length as usize
    }
}

/// The latest runs of a stream of bytes.
pub(super) struct Runs {
    /// The first is never matched, so that every other has one before it.
    pub list: Vec<Run>,
    /// How many have been forgotten.
    forgotten: usize,
    /// For each index and each key, the number of the last run with that key.
    latest: Vec<[u32; 2]>,
}

impl Runs {
    pub(super) fn new() -> Self {
        Self { list: vec![Run::default()], forgotten: 0, latest: vec![[0; 2]; 1 << KEY_BITS] }
    }

    /// How many runs there have been.
    pub(super) fn count(&self) -> usize {
        self.forgotten + self.list.len()
    }

    /// How many bytes there have been.
    pub(super) fn bytes(&self) -> usize {
        self.list.last().map_or(0, Run::end)
    }

    /// Ends the list with an empty run, so that every other has one after it.
    pub(super) fn close(&mut self) {
        self.list.push(Run { start: self.bytes(), ..Run::default() });
    }

    /// Enters a run in both indexes. Runs are entered in order.
    pub(super) fn index(&mut self, at: usize) {
        let number = (self.forgotten + at) as u32;
        for (index, whole) in KEY_RUNS.into_iter().enumerate() {
            let Some([runs @ .., next]) = self.list.get(at..=at + whole) else { continue };
            let mix = |hash: u64, value: u64| (hash ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let hash = runs.iter().fold(mix(0, next.byte.into()), |hash, run| {
                mix(hash.rotate_left(26), u64::from(run.length) << 8 | u64::from(run.byte))
            });
            let last = std::mem::replace(&mut self.latest[(hash >> (64 - KEY_BITS)) as usize][index], number);
            self.list[at].gaps[index] = u16::try_from(number.wrapping_sub(last)).unwrap_or(0);
        }
    }

    /// The runs within the window that one index holds under the same key as `at`, nearest first.
    pub(super) fn earlier(&self, at: usize, index: usize) -> impl Iterator<Item = usize> {
        let mut last = at;
        std::iter::from_fn(move || {
            let gap = usize::from(self.list[last].gaps[index]);
            last = last.checked_sub(gap).filter(|&next| gap > 0 && next > 0)?;
            (self.list[at].start - self.list[last].start <= WINDOW).then_some(last)
        })
    }

    /// Forgets the runs that `at` and those after it cannot refer to, and returns its new place.
    pub(super) fn forget_before(&mut self, at: usize) -> usize {
        let window_start = self.list[at].start.saturating_sub(WINDOW);
        let count = self.list.partition_point(|run| run.start < window_start).saturating_sub(1);
        self.list.drain(..count);
        self.forgotten += count;
        at - count
    }
}

impl ByteSink for Runs {
    fn push_bytes(&mut self, mut bytes: &[u8]) {
        while let Some(&byte) = bytes.first() {
            let count = leading(bytes, byte);
            self.push_run(byte, count);
            bytes = &bytes[count..];
        }
    }

    fn push_run(&mut self, byte: u8, count: usize) {
        // A scanline has at most a mebibyte, and a band far less than four gibibytes.
        let (start, length) = (self.bytes(), count as u32);
        match self.list.last_mut().filter(|last| last.byte == byte && last.length > 0) {
            Some(last) => last.length += length,
            None => self.list.push(Run { start, length, byte, ..Run::default() }),
        }
    }
}

/// How many bytes at the start equal `byte`. It compares eight at a time.
fn leading(bytes: &[u8], byte: u8) -> usize {
    let (words, rest) = bytes.as_chunks();
    for (index, &word) in words.iter().enumerate() {
        let different = u64::from_le_bytes(word) ^ u64::from_le_bytes([byte; 8]);
        if different != 0 {
            return 8 * index + different.trailing_zeros() as usize / 8;
        }
    }
    8 * words.len() + rest.iter().take_while(|&&other| other == byte).count()
}
