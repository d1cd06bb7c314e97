//! Patches to scanlines. Each patch is packed once; a scanline is then a row of copies.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::filter::Scanline;
use crate::error::Result;
use crate::picture::{Color, Picture};
use crate::raster::{PatchCache, PatchId};

/// How a PNG stores its pixels.
pub(crate) enum PixelFormat {
    Indexed { colors: Vec<Color>, index: FxHashMap<Color, u8>, bits: usize },
    Rgb,
    Rgba,
}

impl PixelFormat {
    pub(crate) const PALETTE: usize = 256;

    /// The smallest format that holds these colours.
    pub(crate) fn holding(colors: impl IntoIterator<Item = Color>, background: Color) -> Self {
        let mut colors: Vec<Color> = colors.into_iter().collect();
        if colors.len() > Self::PALETTE {
            return Self::without_palette(background);
        }
        // Translucent ones first, as only those need an entry in the alpha table. Then the
        // background, so that a blank line is all zeros.
        colors.sort_unstable_by_key(|&color| (color.alpha(), color != background, color.luma(), color));
        let bits = (colors.len().max(2).next_power_of_two().ilog2() as usize).next_power_of_two();
        Self::Indexed { index: colors.iter().copied().zip(0..=255).collect(), colors, bits }
    }

    pub(super) fn without_palette(background: Color) -> Self {
        if background.is_opaque() { Self::Rgb } else { Self::Rgba }
    }

    /// The same colours, with at least a byte for each pixel.
    pub(crate) fn in_whole_bytes(self) -> Self {
        match self {
            Self::Indexed { colors, index, .. } => Self::Indexed { colors, index, bits: 8 },
            other => other,
        }
    }

    pub(crate) fn bits(&self) -> usize {
        match self {
            Self::Indexed { bits, .. } => *bits,
            Self::Rgb => 24,
            Self::Rgba => 32,
        }
    }

    pub(crate) fn row_bytes(&self, width: u32) -> usize {
        (width as usize * self.bits()).div_ceil(8)
    }

    /// Appends a row of pixels, padded with zeros to whole bytes.
    pub(crate) fn pack(&self, row: &[Color], out: &mut Vec<u8>) {
        match self {
            Self::Rgb => row.iter().for_each(|color| out.extend(&color.to_rgb())),
            Self::Rgba => row.iter().for_each(|color| out.extend(color.to_rgba())),
            Self::Indexed { index, bits: 8, .. } => {
                for run in row.chunk_by(Color::eq) {
                    out.resize(out.len() + run.len(), index.get(&run[0]).copied().unwrap_or(0));
                }
            }
            &Self::Indexed { ref colors, ref index, bits } => {
                let mut last = (colors[0], 0);
                out.extend(row.chunks(8 / bits).map(|group| {
                    group.iter().zip(1..).fold(0, |byte, (&color, place)| {
                        if color != last.0 {
                            last = (color, index.get(&color).copied().unwrap_or(0));
                        }
                        byte | last.1 << (8 - place * bits)
                    })
                }));
            }
        }
    }
}

/// Bytes past the end of a buffer, so that a short copy can be a single wide move.
const WIDE: usize = 32;
/// What fits a 64-bit accumulator beside a partial byte.
const PIECE_BITS: usize = 56;

/// A patch cache, with each patch's rows also kept in the PNG's pixel format.
#[derive(Default)]
pub(crate) struct Packer {
    pub patches: PatchCache,
    /// The cache's epoch when the patches were packed.
    epoch: u64,
    /// For each patch, where its rows start in `packed`.
    starts: Vec<usize>,
    /// For each patch, a bit for each 64th of its height in which a row differs from the one above.
    /// Zero for a patch that is not packed yet.
    changes: Vec<u64>,
    packed: Vec<u8>,
    /// For each small patch, its part of the line that is being assembled.
    words: Vec<u64>,
}

impl Packer {
    pub(super) fn new(picture: &Picture) -> Self {
        Self { patches: PatchCache::new(picture), ..Self::default() }
    }

    /// Hands over the scanlines that some rows of patches cover.
    pub(super) fn scanlines(
        &mut self,
        picture: &Picture,
        format: &PixelFormat,
        rows: Range<usize>,
        take: &mut dyn FnMut(Scanline) -> Result<()>,
    ) -> Result<()> {
        let (canvas, first) = (picture.canvas.area(), self.patches.mesh.0);
        let (patch_bits, patch_bytes) = (first.width as usize * format.bits(), format.row_bytes(first.width));
        // The first patch may start left of the canvas. Padding puts the canvas's edge on a byte.
        let hidden = first.x.unsigned_abs() as usize * format.bits();
        let (pad, skip) = (hidden.wrapping_neg() % 8, hidden.div_ceil(8));
        let visible = skip..skip + format.row_bytes(canvas.width);
        let spare_bits = (canvas.width as usize * format.bits()).wrapping_neg() % 8;
        let mut line = vec![0; self.patches.cols * patch_bytes + WIDE];
        for row in rows {
            self.patches.load(picture, row, 0..self.patches.cols);
            let changes = self.pack_new_patches(format);
            let patch = self.patches.mesh.cell(row as i32, 0);
            let shown = patch.within(canvas);
            for y in shown.y..shown.bottom() {
                let inner = (y - patch.y) as usize;
                let is_repeat = y > shown.y && changes >> (inner * 64 / patch.height as usize) & 1 == 0;
                if !is_repeat {
                    self.assemble(inner * patch_bytes, patch_bits, pad, &mut line);
                    line[visible.end - 1] &= u8::MAX << spare_bits;
                }
                take(Scanline { bytes: &line[visible.clone()], is_repeat })?;
            }
        }
        Ok(())
    }

    /// Fills a line with `pad` zeros, and then so many bits of each loaded patch, from `offset` bytes on.
    fn assemble(&mut self, offset: usize, bits: usize, pad: usize, line: &mut [u8]) {
        let (ids, packed, starts) = (&self.patches.ids[..], &self.packed[..], &self.starts[..]);
        let source = |id: PatchId| &packed[starts[id as usize] + offset..];
        if bits.is_multiple_of(8) && pad == 0 {
            copy_bytes(ids.iter().map(|&id| source(id)), bits / 8, line);
        } else if bits <= PIECE_BITS {
            // Several small patches make one piece.
            self.words.resize(starts.len(), 0);
            let words = &mut self.words[..];
            self.patches.distinct.iter().for_each(|&id| words[id as usize] = leading_bits(source(id), bits));
            let join = |ids: &[PatchId]| ids.iter().fold(0, |piece, &id| piece << bits | words[id as usize]);
            copy_bits(ids.chunks(PIECE_BITS / bits).map(|ids| (join(ids), ids.len() * bits)), pad, line);
        } else {
            let sizes = (0..bits).step_by(PIECE_BITS).map(|done| (done / 8, PIECE_BITS.min(bits - done)));
            let pieces = |&id| {
                sizes.clone().map(move |(start, size)| (leading_bits(&source(id)[start..], size), size))
            };
            copy_bits(ids.iter().flat_map(pieces), pad, line);
        }
    }

    /// Packs the loaded patches that are new, and tells where any of the loaded ones changes.
    fn pack_new_patches(&mut self, format: &PixelFormat) -> u64 {
        if std::mem::replace(&mut self.epoch, self.patches.epoch) != self.patches.epoch {
            self.changes.clear();
            self.packed.clear();
        }
        let size = self.patches.mesh.0;
        let mut all_changes = 0;
        for &id in &self.patches.distinct {
            let slot = id as usize;
            if self.changes.len() <= slot {
                self.changes.resize(slot + 1, 0);
                self.starts.resize(slot + 1, 0);
            }
            if self.changes[slot] == 0 {
                self.packed.truncate(self.packed.len().saturating_sub(WIDE));
                self.starts[slot] = self.packed.len();
                let mut above: &[Color] = &[];
                for (y, row) in self.patches.pixels(id).chunks(size.width as usize).enumerate() {
                    if std::mem::replace(&mut above, row) == row {
                        self.packed.extend_from_within(self.packed.len() - format.row_bytes(size.width)..);
                    } else {
                        self.changes[slot] |= 1 << (y * 64 / size.height as usize);
                        format.pack(row, &mut self.packed);
                    }
                }
                self.packed.extend([0; WIDE]);
            }
            all_changes |= self.changes[slot];
        }
        all_changes
    }
}

fn copy_bytes<'a>(sources: impl Iterator<Item = &'a [u8]>, count: usize, line: &mut [u8]) {
    for (index, source) in sources.enumerate() {
        let target = &mut line[index * count..];
        if count <= WIDE {
            target[..WIDE].copy_from_slice(&source[..WIDE]);
        } else {
            target[..count].copy_from_slice(&source[..count]);
        }
    }
}

/// The first `count` bits of some bytes, as a number.
fn leading_bits(bytes: &[u8], count: usize) -> u64 {
    bytes.first_chunk().map_or(0, |bytes| u64::from_be_bytes(*bytes)) >> (64 - count)
}

/// Lays numbers end to end, after `pad` zeros. Each comes with its width in bits.
fn copy_bits(pieces: impl Iterator<Item = (u64, usize)>, pad: usize, line: &mut [u8]) {
    // `held` has `used` bits at its top that do not fill a byte yet.
    pieces.fold((0_u64, pad, 0), |(held, used, at), (piece, bits)| {
        let used = used + bits;
        let held = held | piece << (64 - used);
        line[at..at + 8].copy_from_slice(&held.to_be_bytes());
        (held << (used & !7), used % 8, at + used / 8)
    });
}
