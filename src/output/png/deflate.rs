//! Scanlines to deflate blocks, by whichever coder suits them.

use std::num::NonZeroU64;

use zlib_rs::adler32::adler32;
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status};

use super::filter::{ByteSink, LineFilter, Scanline};
use super::method::Method;
use super::run_coder::RunCoder;
use super::stream::Band;
use super::zlib;
use crate::error::Result;
use crate::output::error::encoder_error;

/// A band's runs are judged once there are this many.
const SAMPLE_RUNS: usize = 8 << 10;
/// With runs of this many bytes on average, the run coder is as fast as zlib and its output smaller.
const LONG_RUN: usize = 40;

/// Filters and compresses the scanlines of one band.
pub(super) struct Deflater {
    lines: LineFilter,
    level: i32,
    /// About how many bytes will come.
    expected: usize,
    coder: Coder,
}

/// A band starts with the run coder, and goes over to zlib if its runs turn out to be short.
enum Coder {
    Runs(RunCoder),
    Zlib(ZlibCoder),
}

impl Deflater {
    pub(super) fn new(Method { filter, level, codes_runs }: Method, expected: usize) -> Self {
        let coder = match codes_runs {
            true => Coder::Runs(RunCoder::new()),
            false => Coder::Zlib(ZlibCoder::new(level, expected, Band::default())),
        };
        Self { lines: LineFilter::new(filter), level, expected, coder }
    }

    pub(super) fn push(&mut self, line: Scanline) -> Result<()> {
        match &mut self.coder {
            Coder::Runs(coder) => {
                self.lines.apply(line, &mut coder.runs);
                let count = coder.runs.count();
                if count < SAMPLE_RUNS.min(self.expected / LONG_RUN) {
                    return Ok(());
                }
                if coder.runs.bytes() >= LONG_RUN * count {
                    return Ok(coder.advance()?);
                }
                let (band, rest) = coder.stop()?;
                let mut zlib = ZlibCoder::new(self.level, self.expected, band);
                for run in rest {
                    zlib.input.push_run(run.byte, run.length as usize);
                    zlib.advance()?;
                }
                self.coder = Coder::Zlib(zlib);
                Ok(())
            }
            Coder::Zlib(coder) => {
                self.lines.apply(line, &mut coder.input);
                coder.advance()
            }
        }
    }

    pub(super) fn finish(self, last: bool) -> Result<Band> {
        match self.coder {
            Coder::Runs(coder) => Ok(coder.finish(last)?),
            Coder::Zlib(mut coder) => {
                coder.compress(if last { DeflateFlush::Finish } else { DeflateFlush::SyncFlush })?;
                zlib::give_back(coder.config, coder.deflate);
                Ok(coder.band)
            }
        }
    }
}

/// zlib, for a band whose runs are short.
struct ZlibCoder {
    input: Vec<u8>,
    config: DeflateConfig,
    deflate: Deflate,
    band: Band,
}

impl ZlibCoder {
    /// Input is compressed in pieces that stay in the processor's cache.
    const PIECE: usize = 64 << 10;

    /// Carries on a band. One that is `expected` to be small need not set up large tables.
    fn new(level: i32, expected: usize, band: Band) -> Self {
        let window_bits = (expected + 512).next_power_of_two().ilog2().clamp(10, 15) as i32;
        let mem_level = if expected < Self::PIECE { window_bits - 8 } else { 8 };
        let config =
            DeflateConfig { level, mem_level, window_bits: -window_bits, ..DeflateConfig::default() };
        Self { input: Vec::new(), config, deflate: zlib::take(config), band }
    }

    fn advance(&mut self) -> Result<()> {
        if self.input.len() < Self::PIECE { Ok(()) } else { self.compress(DeflateFlush::NoFlush) }
    }

    fn compress(&mut self, flush: DeflateFlush) -> Result<()> {
        let read_before = self.deflate.total_in();
        let mut output = [0; 8 << 10];
        loop {
            let (read, written) = (self.deflate.total_in() - read_before, self.deflate.total_out());
            let status = self.deflate.compress(&self.input[read as usize..], &mut output, flush);
            let written = (self.deflate.total_out() - written) as usize;
            self.band.data.extend(&output[..written]);
            let status = status.map_err(|error| encoder_error(error.as_str()))?;
            if status != Status::Ok || written < output.len() {
                break;
            }
        }
        self.band.adler = adler32(self.band.adler, &self.input);
        self.band.length += self.input.len() as u64;
        self.input.clear();
        Ok(())
    }
}

/// A whole zlib stream, as small as Zopfli makes it.
pub(super) fn zopfli(bytes: &[u8]) -> Result<Vec<u8>> {
    // Each further round takes as long again, and gains well under one percent.
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..zopfli::Options::default() };
    let mut stream = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, bytes, &mut stream)?;
    Ok(stream)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Rng;
    use crate::output::png::filter::Filter;
    use crate::output::png::stream::Stream;

    /// Lines made of a few recurring pieces, whose runs have up to `longest` bytes. Many repeat.
    fn lines(width: usize, longest: usize, rng: &mut Rng) -> Vec<Vec<u8>> {
        let run = |rng: &mut Rng| vec![[0, 0, 2, 7, 255][rng.pick(5)]; 1 + rng.pick(longest) * rng.pick(2)];
        let pieces: Vec<Vec<u8>> =
            (0..6).map(|_| (0..=rng.pick(12)).flat_map(|_| run(rng)).collect()).collect();
        let mut lines = Vec::new();
        for _ in 0..=rng.pick(120) {
            let line =
                std::iter::repeat_with(|| &pieces[rng.pick(6)]).flatten().copied().take(width).collect();
            lines.resize(lines.len() + 1 + rng.pick(8) * rng.pick(2), line);
        }
        lines
    }

    #[test]
    fn bands_of_every_coder_inflate_to_the_filtered_scanlines() {
        let mut used = [0; 2];
        for seed in 0..90 {
            let mut rng = Rng::new(seed);
            let filter = [Filter::Never, Filter::Repeats, Filter::Always][rng.pick(3)];
            let (width, longest) = ([1, 257, 3000, 33_000][rng.pick(4)], [1, 30, 300, 3000][rng.pick(4)]);
            let (mut stream, mut compressed, mut plain) = (Stream::default(), Vec::new(), Vec::new());
            for last in [false, true] {
                // A change of kind halfway makes some bands change their coder late.
                let lines = [longest, longest >> (8 * rng.pick(2)) | 1]
                    .map(|longest| lines(width, longest, &mut rng))
                    .concat();
                let mut deflater =
                    Deflater::new(Method { filter, level: 1, codes_runs: true }, width * lines.len());
                let mut filter = LineFilter::new(filter);
                for (y, bytes) in lines.iter().enumerate() {
                    deflater.push(Scanline { bytes, is_repeat: y > 0 && lines[y - 1] == *bytes }).unwrap();
                    filter.apply(Scanline { bytes, is_repeat: false }, &mut plain);
                }
                used[usize::from(matches!(deflater.coder, Coder::Zlib(_)))] += 1;
                compressed.extend(stream.chunk(deflater.finish(last).unwrap(), last));
            }
            let mut buffer = vec![0; plain.len() + 1];
            let (inflated, status) = zlib_rs::decompress_slice(&mut buffer, &compressed, Default::default());
            assert_eq!(status, zlib_rs::ReturnCode::Ok, "seed {seed}");
            assert!(*inflated == plain, "seed {seed}");
        }
        assert!(used.iter().all(|&bands| bands >= 10), "{used:?}");
    }

    #[test]
    fn the_run_coder_beats_zlib_on_long_runs() {
        let [own, zlib] = [true, false].map(|codes_runs| {
            let mut rng = Rng::new(1);
            let mut deflater =
                Deflater::new(Method { filter: Filter::Repeats, level: 6, codes_runs }, 1 << 20);
            for _ in 0..50 {
                let bytes: &Vec<u8> = &(0..100).flat_map(|_| [rng.pick(2) as u8; 20]).collect();
                (0..20).for_each(|row| deflater.push(Scanline { bytes, is_repeat: row > 0 }).unwrap());
            }
            deflater.finish(true).unwrap()
        });
        assert_eq!((own.adler, own.length), (zlib.adler, zlib.length));
        assert!(own.data.len() < zlib.data.len(), "{} {}", own.data.len(), zlib.data.len());
    }
}
