//! Rows of patches for pictures that do not repeat, in which every patch with a mark is painted.

use rustc_hash::FxHashMap;

use super::paint::{Coat, Painter};
use super::patch::{Patch, PatchId};
use crate::picture::{Area, Canvas, Color, Group};

/// Some painted patches side by side.
pub(super) struct BlockRow {
    /// For each place, an index into `pixels`.
    pub ids: Vec<PatchId>,
    pub pixels: Vec<Patch>,
}

impl BlockRow {
    /// Blank patches share their pixels, and so do neighbours that come out the same.
    pub(super) fn paint(
        painter: &mut Painter,
        canvas: &Canvas,
        groups: &[&Group],
        areas: impl Iterator<Item = Area>,
    ) -> Self {
        let (mut pixels, mut blank) = (Vec::new(), None);
        let paint = |area| {
            let coats = Coat::all(groups, area);
            let is_blank = coats.is_empty();
            if is_blank && let Some(id) = blank {
                return id;
            }
            let painted = Patch::new(painter.paint_coats(canvas, area, coats));
            if pixels.last() != Some(&painted) {
                pixels.push(painted);
            }
            let id = pixels.len() as PatchId - 1;
            if is_blank {
                blank = Some(id);
            }
            id
        };
        Self { ids: areas.map(paint).collect(), pixels }
    }
}

/// A [`BlockRow`] as runs of colour, which is small enough to keep for a second pass.
pub(crate) struct CompactRow {
    pub colors: Vec<Color>,
    ids: Vec<PatchId>,
    /// For each patch, pairs of an index into `colors` and a number of pixels.
    runs: Vec<Box<[(u8, u8)]>>,
}

impl CompactRow {
    /// `None` if the patches have more than 256 colours.
    pub(super) fn new(ids: &[PatchId], patches: &[Patch]) -> Option<Self> {
        let (mut colors, mut indices) = (Vec::new(), FxHashMap::default());
        let mut compact = |pixels: &Patch| {
            let mut runs = Vec::new();
            for run in pixels.chunk_by(Color::eq) {
                let index = *indices.entry(run[0]).or_insert_with(|| {
                    colors.push(run[0]);
                    colors.len() - 1
                });
                let index = u8::try_from(index).ok()?;
                runs.extend(run.chunks(u8::MAX.into()).map(|part| (index, part.len() as u8)));
            }
            Some(runs[..].into())
        };
        let runs = patches.iter().map(&mut compact).collect::<Option<_>>()?;
        Some(Self { colors, ids: ids.to_vec(), runs })
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.ids[..]) + self.runs.iter().map(|runs| size_of_val(&**runs)).sum::<usize>()
    }

    pub(super) fn expand(&self) -> BlockRow {
        let expand = |runs: &[(u8, u8)]| {
            let mut pixels = Vec::with_capacity(runs.iter().map(|&(_, count)| usize::from(count)).sum());
            for &(index, count) in runs {
                pixels.resize(pixels.len() + usize::from(count), self.colors[usize::from(index)]);
            }
            Patch::new(pixels)
        };
        BlockRow { ids: self.ids.clone(), pixels: self.runs.iter().map(|runs| expand(runs)).collect() }
    }
}
