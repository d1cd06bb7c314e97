//! Scanlines to a zlib stream, in bands that are compressed apart and laid end to end.

use std::num::NonZeroU64;
use std::ops::Range;

use zlib_rs::adler32::{adler32, adler32_combine};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status};

use crate::error::Result;
use crate::output::error::encoder_error;

/// Which scanlines take PNG's Up filter. It turns one that repeats into zeros.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filter {
    Never,
    Repeats,
    Always,
}

/// PNG's numbers for its filters.
const NONE: u8 = 0;
const UP: u8 = 2;

/// A filter and a compression level.
#[derive(Clone, Copy)]
pub(super) struct Method {
    pub filter: Filter,
    level: i32,
}

/// For images of this many bytes, level 9 saves a sixth and costs a few milliseconds. On smaller
/// ones that would slow a batch of thumbnails.
const THOROUGH_BYTES: Range<usize> = 32 << 10..3 << 19;
/// Cells this tall, as on paper, make files that are mostly long runs. Lower levels code those badly.
const TALL_CELL: u32 = 24;
/// Up to this many bytes, an image with tall cells gets more filters and level 9. So does one in full
/// colour or with no cells get that level, since painting it takes longer still.
const TALL_BYTES: usize = 5 << 20;
/// In two colours, cells this small give only short matches. Level 5 finds them in half the time.
const TINY_CELL: u32 = 4;

impl Method {
    /// Each filter at the highest level. The one that does best here does best with Zopfli too.
    pub(super) const BEFORE_ZOPFLI: [Self; 3] = [
        Self { filter: Filter::Never, level: 9 },
        Self { filter: Filter::Repeats, level: 9 },
        Self { filter: Filter::Always, level: 9 },
    ];

    /// The methods worth trying on each band of an image with `bytes` of scanlines. Its cells, if it
    /// has any, are `cell` pixels tall.
    pub(super) fn candidates(bits: usize, cell: Option<u32>, bytes: usize, optimize: bool) -> Vec<Self> {
        let is_tall = cell > Some(TALL_CELL);
        // Only tall cells gain from other filters. No filter suits short scanlines, and Up on every
        // line suits long vertical edges with several shades.
        let filters: &[Filter] = match bits {
            _ if optimize => &[Filter::Never, Filter::Repeats, Filter::Always],
            _ if !is_tall => &[Filter::Repeats],
            1 if bytes <= TALL_BYTES => &[Filter::Never, Filter::Repeats],
            1 => &[Filter::Repeats],
            2 | 4 if bytes <= TALL_BYTES => &[Filter::Never, Filter::Repeats, Filter::Always],
            _ => &[Filter::Repeats, Filter::Always],
        };
        let levels: &[i32] = match cell {
            _ if optimize => &[6, 9],
            Some(..=TINY_CELL) if bits == 1 => &[5],
            Some(..8) => &[6],
            _ if THOROUGH_BYTES.contains(&bytes) => &[9],
            _ if bytes <= TALL_BYTES && (is_tall || bits > 8 || cell.is_none()) => &[9],
            _ => &[6],
        };
        filters.iter().flat_map(|&filter| levels.iter().map(move |&level| Self { filter, level })).collect()
    }
}

/// Scanlines with their filter bytes.
struct Filtered {
    filter: Filter,
    above: Vec<u8>,
    bytes: Vec<u8>,
}

impl Filtered {
    fn new(filter: Filter) -> Self {
        Self { filter, above: Vec::new(), bytes: Vec::new() }
    }

    /// Whether a line would be all zeros, since it is the same as the one above.
    fn repeats(&self, line: &[u8]) -> bool {
        self.filter != Filter::Never && line == self.above
    }

    /// Adds the last line again.
    fn repeat(&mut self) {
        self.bytes.push(UP);
        self.bytes.resize(self.bytes.len() + self.above.len(), 0);
    }

    /// Adds a line that does not repeat.
    fn push(&mut self, line: &[u8]) {
        // A band does not know the line above its first.
        if self.filter != Filter::Always || self.above.is_empty() {
            self.bytes.push(NONE);
            self.bytes.extend(line);
        } else {
            self.bytes.push(UP);
            self.bytes.extend(line.iter().zip(&self.above).map(|(byte, above)| byte.wrapping_sub(*above)));
        }
        line.clone_into(&mut self.above);
    }
}

/// Raw deflate blocks that end on a byte, and what the checksum needs to know of their input.
pub(super) struct Band {
    pub data: Vec<u8>,
    adler: u32,
    length: u64,
}

impl Band {
    fn append(&mut self, other: &Self) {
        self.data.extend(&other.data);
        self.adler = adler32_combine(self.adler, other.adler, other.length);
        self.length += other.length;
    }
}

/// Filters and compresses the scanlines of one band.
pub(super) struct Deflater {
    method: Method,
    lines: Filtered,
    /// How many repeats of the last line have yet to be added to `lines`.
    repeats: usize,
    /// A `LONG_RUN` of repeated lines, compressed once and then copied.
    long_run: Option<Band>,
    deflate: Deflate,
    band: Result<Band>,
}

impl Deflater {
    /// Input is compressed in pieces that stay in the processor's cache.
    const PIECE: usize = 64 << 10;
    /// The blocks that a copied run needs of its own make it about 2% larger at this length.
    const LONG_RUN: usize = 1 << 20;

    /// `expected` is about how many bytes will come: small bands need not set up large tables.
    pub(super) fn new(method: Method, expected: usize) -> Self {
        let window_bits = (expected + 512).next_power_of_two().ilog2().clamp(10, 15) as i32;
        let mem_level = if expected < Self::PIECE { window_bits - 8 } else { 8 };
        let level = method.level;
        let config =
            DeflateConfig { level, mem_level, window_bits: -window_bits, ..DeflateConfig::default() };
        Self {
            method,
            lines: Filtered::new(method.filter),
            repeats: 0,
            long_run: None,
            deflate: Deflate::new_with_config(config),
            band: Ok(Band { data: Vec::new(), adler: 1, length: 0 }),
        }
    }

    pub(super) fn push(&mut self, line: &[u8]) {
        if self.lines.repeats(line) {
            self.repeats += 1;
            if self.repeats * line.len() >= Self::LONG_RUN
                && let Err(error) = self.copy_long_run()
            {
                self.band = Err(error);
            }
        } else {
            self.add_repeats();
            self.add(|lines| lines.push(line));
        }
    }

    pub(super) fn finish(mut self, last: bool) -> Result<Band> {
        self.add_repeats();
        self.compress(if last { DeflateFlush::Finish } else { DeflateFlush::SyncFlush });
        self.band
    }

    fn add(&mut self, line: impl FnOnce(&mut Filtered)) {
        line(&mut self.lines);
        if self.lines.bytes.len() >= Self::PIECE {
            self.compress(DeflateFlush::NoFlush);
        }
    }

    fn add_repeats(&mut self) {
        (0..std::mem::take(&mut self.repeats)).for_each(|_| self.add(Filtered::repeat));
    }

    fn copy_long_run(&mut self) -> Result<()> {
        let repeats = std::mem::take(&mut self.repeats);
        if self.long_run.is_none() {
            let mut alone = Self { repeats, ..Self::new(self.method, Self::LONG_RUN) };
            alone.lines.above.clone_from(&self.lines.above);
            self.long_run = Some(alone.finish(false)?);
        }
        // After a full flush, nothing refers back across the copy.
        self.compress(DeflateFlush::FullFlush);
        if let (Ok(band), Some(run)) = (&mut self.band, &self.long_run) {
            band.append(run);
        }
        Ok(())
    }

    fn compress(&mut self, flush: DeflateFlush) {
        let Ok(band) = &mut self.band else { return };
        let (input, read_before) = (&self.lines.bytes, self.deflate.total_in());
        let mut output = [0; 8 << 10];
        loop {
            let (read, written) = (self.deflate.total_in() - read_before, self.deflate.total_out());
            let status = self.deflate.compress(&input[read as usize..], &mut output, flush);
            let written = (self.deflate.total_out() - written) as usize;
            band.data.extend(&output[..written]);
            match status {
                Err(error) => return self.band = Err(encoder_error(error.as_str())),
                Ok(Status::Ok) if written == output.len() => {}
                Ok(_) => break,
            }
        }
        band.adler = adler32(band.adler, input);
        band.length += input.len() as u64;
        self.lines.bytes.clear();
    }
}

/// The zlib header and checksum around the bands.
pub(super) struct Stream {
    adler: Option<u32>,
}

impl Stream {
    pub(super) fn new() -> Self {
        Self { adler: None }
    }

    /// The bytes that carry the next band.
    pub(super) fn chunk(&mut self, band: Band, last: bool) -> Vec<u8> {
        let header: &[u8] = if self.adler.is_none() { &[0x78, 0x9c] } else { &[] };
        let adler = *self.adler.insert(adler32_combine(self.adler.unwrap_or(1), band.adler, band.length));
        let checksum: &[u8] = if last { &adler.to_be_bytes() } else { &[] };
        [header, &band.data, checksum].concat()
    }
}

/// A whole zlib stream of the scanlines that `feed` pushes, as small as Zopfli makes it.
pub(super) fn zopfli(filter: Filter, feed: impl FnOnce(&mut dyn FnMut(&[u8]))) -> Result<Vec<u8>> {
    let mut lines = Filtered::new(filter);
    feed(&mut |line| if lines.repeats(line) { lines.repeat() } else { lines.push(line) });
    // Each further round takes as long again, and gains well under one percent.
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..zopfli::Options::default() };
    let mut stream = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, &lines.bytes[..], &mut stream)?;
    Ok(stream)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_runs_that_are_copied_inflate_to_the_plain_scanlines() {
        let line = |seed: usize| (0..5000).map(|at: usize| (at / 7 * seed) as u8).collect::<Vec<u8>>();
        // With 210 repeats to a long run: none, exactly one, two and a remainder, and one at the very end.
        let runs = [(1, 3), (2, 211), (1, 500), (2, 1), (3, 211)];
        for filter in [Filter::Repeats, Filter::Always] {
            let (mut deflater, mut plain) =
                (Deflater::new(Method { filter, level: 6 }, 1 << 20), Filtered::new(filter));
            for line in runs.iter().flat_map(|&(seed, count)| std::iter::repeat_n(line(seed), count)) {
                deflater.push(&line);
                if plain.repeats(&line) { plain.repeat() } else { plain.push(&line) }
            }
            assert!(deflater.long_run.is_some());
            let stream = Stream::new().chunk(deflater.finish(true).unwrap(), true);
            let mut buffer = vec![0; plain.bytes.len() + 1];
            let (inflated, status) = zlib_rs::decompress_slice(&mut buffer, &stream, Default::default());
            assert_eq!(status, zlib_rs::ReturnCode::Ok);
            assert!(*inflated == plain.bytes);
        }
    }
}
