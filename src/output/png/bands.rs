//! A picture to a PNG file, whose pixels are compressed band by band, or in one piece for Zopfli.
//!
//! Bands depend on the picture alone, so the bytes do not depend on the number of threads.

use std::io::Write;
use std::ops::Range;

use super::deflate::{Deflater, zopfli};
use super::filter::{Filter, LineFilter};
use super::header::{begin, header};
use super::method::{Effort, Method, is_tall};
use super::pack::{Packer, PixelFormat};
use super::stream::{Band, Stream};
use crate::error::Result;
use crate::output::error::png_error;
use crate::output::options::EncodeOptions;
use crate::parallel::in_order;
use crate::picture::Picture;

/// Deflate starts afresh in each band, so a band should be many times its 32 KiB window.
const BAND_BYTES: Range<usize> = 384 << 10..8 << 20;
/// Enough bands to keep a usual number of threads busy.
const BANDS: usize = 8;
/// A large picture's method is chosen on its middle: at least so many bytes, and so many rows of patches.
const SAMPLE_BYTES: usize = 64 << 10;
const SAMPLE_ROWS: usize = 2;
/// Zopfli takes seconds for each megabyte.
const ZOPFLI_BYTES: usize = 16 << 20;

/// A picture in a pixel format, and its size in rows of patches and in bytes of scanlines.
struct Image<'a> {
    picture: &'a Picture,
    format: &'a PixelFormat,
    rows: usize,
    bytes: usize,
}

/// Writes a picture in a pixel format that holds its colours. A packer serves one format only.
pub(crate) fn write_as(
    picture: &Picture,
    format: &PixelFormat,
    packers: &mut [Packer],
    effort: Effort,
    options: &EncodeOptions,
    out: &mut dyn Write,
) -> Result<()> {
    let mut writer = begin(header(&picture.canvas, format, out))?;
    let mut write = |chunk: &[u8]| writer.write_chunk(png::chunk::IDAT, chunk).map_err(png_error);
    let rows = packers[0].patches.rows;
    let bytes = format.row_bytes(picture.canvas.width) * picture.canvas.height as usize;
    let image = Image { picture, format, rows, bytes };
    if effort == Effort::Most && bytes <= ZOPFLI_BYTES {
        write(&image.by_zopfli(packers)?)?;
    } else {
        let methods = image.methods(packers, effort)?;
        let band_rows =
            rows.div_ceil(BANDS.clamp(bytes.div_ceil(BAND_BYTES.end), bytes.div_ceil(BAND_BYTES.start)));
        let (bands, mut stream) = (rows.div_ceil(band_rows), Stream::default());
        let compress = |packer: &mut Packer, index: usize| {
            image.smallest_band(packer, &methods, index * band_rows..rows.min((index + 1) * band_rows))
        };
        in_order(packers, 0..bands, compress, |index, band| {
            options.report(index + 1, bands);
            write(&stream.chunk(band?, index + 1 == bands))
        })?;
    }
    writer.finish().map_err(png_error)
}

impl Image<'_> {
    /// The whole zlib stream, with the filter that does best under zlib.
    fn by_zopfli(&self, packers: &mut [Packer]) -> Result<Vec<u8>> {
        let best = self.best_method(packers, &Method::BEFORE_ZOPFLI, 0..self.rows)?;
        let (mut filter, mut bytes) =
            (LineFilter::new(best.map_or(Filter::Repeats, |best| best.filter)), Vec::new());
        packers[0].scanlines(self.picture, self.format, 0..self.rows, &mut |line| {
            filter.apply(line, &mut bytes);
            Ok(())
        })?;
        zopfli(&bytes)
    }

    /// The methods to try on every band.
    fn methods(&self, packers: &mut [Packer], effort: Effort) -> Result<Vec<Method>> {
        let (rows, cell) = (self.rows, self.picture.cell());
        let methods = Method::candidates(self.format.bits(), cell, self.bytes, effort);
        let sample = (SAMPLE_BYTES * rows).div_ceil(self.bytes).max(SAMPLE_ROWS);
        // Tall cells are quick to compress, and too few for a sample to stand for the rest.
        if methods.len() == 1 || effort == Effort::Most || 4 * sample >= rows || is_tall(cell) {
            return Ok(methods);
        }
        Ok(Vec::from_iter(self.best_method(packers, &methods, (rows - sample) / 2..(rows + sample) / 2)?))
    }

    /// The method that makes the fewest bytes of some rows. Each is tried on a thread of its own.
    fn best_method(
        &self,
        packers: &mut [Packer],
        methods: &[Method],
        rows: Range<usize>,
    ) -> Result<Option<Method>> {
        let mut sizes = Vec::new();
        let compress = |packer: &mut Packer, &method| self.smallest_band(packer, &[method], rows.clone());
        in_order(packers, methods.iter(), compress, |_, band| band.map(|band| sizes.push(band.data.len())))?;
        Ok(methods.iter().zip(sizes).min_by_key(|&(_, size)| size).map(|(&method, _)| method))
    }

    /// Compresses some rows by each method, in one pass, and keeps the fewest bytes.
    fn smallest_band(&self, packer: &mut Packer, methods: &[Method], rows: Range<usize>) -> Result<Band> {
        let (expected, is_last) = (self.bytes.div_ceil(self.rows) * rows.len(), rows.end == self.rows);
        let mut tried: Vec<_> = methods.iter().map(|&method| Deflater::new(method, expected)).collect();
        packer.scanlines(self.picture, self.format, rows, &mut |line| {
            tried.iter_mut().try_for_each(|deflater| deflater.push(line))
        })?;
        let bands = tried.into_iter().map(|deflater| deflater.finish(is_last)).collect::<Result<Vec<_>>>()?;
        Ok(bands.into_iter().min_by_key(|band| band.data.len()).unwrap_or_default())
    }
}
