//! A zlib stream, made of bands that are compressed apart and laid end to end.

use zlib_rs::adler32::adler32_combine;

/// Raw deflate blocks that end on a byte, and what the checksum needs to know of their input.
pub(super) struct Band {
    pub data: Vec<u8>,
    pub adler: u32,
    pub length: u64,
}

impl Default for Band {
    fn default() -> Self {
        Self { data: Vec::new(), adler: 1, length: 0 }
    }
}

/// The zlib header and checksum around the bands.
#[derive(Default)]
pub(super) struct Stream {
    adler: Option<u32>,
}

impl Stream {
    /// The bytes that carry the next band.
    pub(super) fn chunk(&mut self, band: Band, last: bool) -> Vec<u8> {
        let header: &[u8] = if self.adler.is_none() { &[0x78, 0x9c] } else { &[] };
        let adler = *self.adler.insert(adler32_combine(self.adler.unwrap_or(1), band.adler, band.length));
        let checksum: &[u8] = if last { &adler.to_be_bytes() } else { &[] };
        [header, &band.data, checksum].concat()
    }
}
