//! Compresses a band that is mostly long runs. We choose the matches, and `libflate` writes them.

use std::io::{self, Write};

use libflate::lz77::{Code, Lz77Encode, Sink};
use libflate::zlib::{EncodeOptions, Encoder, FlushMode};

use super::matches::Matcher;
use super::runs::{KEY_RUNS, Run, Runs};
use super::stream::Band;

/// Runs are coded in stretches of this many, which stay in the processor's cache.
const STRETCH: usize = 2048;
/// A deflate block, which has a Huffman table of its own, ends once it has this many codes.
const BLOCK_CODES: usize = 16 << 10;

/// The runs of a band, and the deflate blocks that they have become so far.
pub(super) struct RunCoder {
    pub runs: Runs,
    /// The first run that has no codes yet.
    next: usize,
    matcher: Matcher,
    codes: Vec<Code>,
    band: Band,
}

impl RunCoder {
    pub(super) fn new() -> Self {
        let (runs, matcher) = (Runs::new(), Matcher::default());
        Self { runs, next: 1, matcher, codes: Vec::new(), band: Band::default() }
    }

    /// Codes the runs that have come, but for the last few: a key needs those that follow it.
    pub(super) fn advance(&mut self) -> io::Result<()> {
        while self.runs.list.len() > self.next + STRETCH + KEY_RUNS[0] {
            self.code_up_to(self.next + STRETCH)?;
            self.next = self.runs.forget_before(self.next);
        }
        Ok(())
    }

    /// Gives up, and returns the band so far and the runs that it lacks.
    pub(super) fn stop(&mut self) -> io::Result<(Band, &[Run])> {
        if !self.codes.is_empty() {
            self.write_block(false)?;
        }
        Ok((std::mem::take(&mut self.band), &self.runs.list[self.next..]))
    }

    pub(super) fn finish(mut self, last: bool) -> io::Result<Band> {
        self.advance()?;
        self.runs.close();
        self.code_up_to(self.runs.list.len() - 1)?;
        self.write_block(last)?;
        Ok(self.band)
    }

    fn code_up_to(&mut self, end: usize) -> io::Result<()> {
        if self.codes.len() >= BLOCK_CODES {
            self.write_block(false)?;
        }
        let stretch = std::mem::replace(&mut self.next, end)..end;
        self.band.adler = self.runs.list[stretch.clone()].iter().fold(self.band.adler, adler32_of_run);
        self.band.length = self.runs.list[end].start as u64;
        self.matcher.code(&mut self.runs, stretch, &mut self.codes);
        Ok(())
    }

    /// Only libflate's zlib encoder can end a block on a byte, so we cut off its header and checksum.
    fn write_block(&mut self, last: bool) -> io::Result<()> {
        let options = EncodeOptions::with_lz77(Chosen(&mut self.codes)).flush_mode(FlushMode::Sync);
        let mut encoder = Encoder::with_options(Vec::new(), options)?;
        let (stream, checksum) = if last {
            (encoder.finish().into_result()?, 4)
        } else {
            encoder.flush()?;
            (encoder.into_inner(), 0)
        };
        self.band.data.extend(&stream[2..stream.len() - checksum]);
        Ok(())
    }
}

/// Hands libflate codes that are already chosen.
struct Chosen<'a>(&'a mut Vec<Code>);

impl Lz77Encode for Chosen<'_> {
    fn encode<S: Sink>(&mut self, _: &[u8], _: S) {}

    fn flush<S: Sink>(&mut self, mut sink: S) {
        self.0.drain(..).for_each(|code| sink.consume(code));
    }
}

/// The checksum after one more run, without a step for each of its bytes.
fn adler32_of_run(adler: u32, run: &Run) -> u32 {
    const MODULUS: u64 = 65521;
    let (sum, sum_of_sums) = (u64::from(adler & 0xffff), u64::from(adler >> 16));
    let (byte, count) = (u64::from(run.byte), u64::from(run.length) % MODULUS);
    let sum_of_sums = (sum_of_sums + count * sum + byte * count * (count + 1) / 2) % MODULUS;
    (sum_of_sums << 16 | ((sum + byte * count) % MODULUS)) as u32
}
