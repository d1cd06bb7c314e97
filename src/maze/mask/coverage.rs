//! A mask as pixels.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::grid::{Grid, Pos};
use crate::maze::tiling::Topology;

/// What a bitmap was made from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Origin {
    /// A grid. It is stretched, so that a cell can be a room. The others keep their proportions.
    Board,
    Picture,
    Text,
}

/// How much of each pixel is inside, row by row. From 128 up counts as inside.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Runs", try_from = "Runs")]
pub(in crate::maze) struct Coverage {
    pub origin: Origin,
    /// The width in pixels of the stair steps along its edge, which are wide if a small image was
    /// enlarged. A smooth outline is blurred by this much, to hide them.
    grain: f32,
    pub width: usize,
    pub height: usize,
    shades: Vec<u8>,
}

impl Coverage {
    pub(in crate::maze) fn new(origin: Origin, grain: f32, width: usize, shades: Vec<u8>) -> Self {
        Self { origin, grain, width, height: shades.len() / width, shades }
    }

    pub(super) fn inverted(&self) -> Self {
        Self::new(self.origin, self.grain, self.width, self.shades.iter().map(|shade| !shade).collect())
    }

    /// How much of a pixel is inside. It is 0 beyond the edge.
    pub(in crate::maze) fn shade(&self, row: usize, col: usize) -> u8 {
        if row < self.height && col < self.width { self.shades[row * self.width + col] } else { 0 }
    }

    pub(super) fn is_inside(&self, row: usize, col: usize) -> bool {
        self.shade(row, col) >= 128
    }

    /// How far along its edge the bitmap is blurred for a smooth outline, in pixels.
    pub(super) fn blur(&self) -> f64 {
        match self.origin {
            Origin::Board => 0.6,
            _ => f64::from(self.grain).min(self.width.max(self.height) as f64 / 40.0).max(1.5),
        }
    }

    /// Whether most of the bitmap under a room is inside, from 3x3 samples.
    pub(super) fn covers(&self, topology: &Topology, pos: Pos) -> bool {
        // Where every other row is shifted, as hexagons are, the picture is centred between the two.
        let shift = match topology.tiling.pattern() {
            Some(pattern) if self.origin != Origin::Board => {
                let [even, odd] = pattern.rooms.each_ref().map(|room| room.centre().0);
                pattern.room(pos).centre().0 - (even + odd) / 2.0
            }
            _ => 0.0,
        };
        let pixel = |place: f64, rooms: usize, pixels: usize| {
            ((place / rooms as f64 * pixels as f64) as usize).min(pixels - 1)
        };
        let offsets = [1.0 / 6.0, 0.5, 5.0 / 6.0];
        let rows = offsets.map(|down| pixel(pos.row as f64 + down, topology.height, self.height));
        let cols = offsets.map(|across| pixel(pos.col as f64 + across + shift, topology.width, self.width));
        let samples = rows.iter().flat_map(|&row| cols.map(|col| (row, col)));
        samples.filter(|&(row, col)| self.is_inside(row, col)).count() > 4
    }

    /// Whether a gap that is narrower than a square room runs through it. Left to [`covers`](Self::covers),
    /// such a gap would close, and the dot of an i would sink into its stem.
    pub(super) fn has_gap(&self, topology: &Topology, pos: Pos) -> bool {
        let span =
            |room: usize, rooms: usize, pixels: usize| room * pixels / rooms..(room + 1) * pixels / rooms;
        let (rows, cols) =
            (span(pos.row, topology.height, self.height), span(pos.col, topology.width, self.width));
        let is_parted = |along: &Range<usize>, across: &Range<usize>, ink: &dyn Fn(usize, usize) -> bool| {
            let crosses_gap = |sixths: &usize| {
                let line = across.start + across.len() * sixths / 6;
                let inked = (along.start.saturating_sub(along.len())..along.end + along.len())
                    .filter(|&pixel| ink(pixel, line));
                let is_gap = |(before, after): (usize, usize)| {
                    (2..=along.len()).contains(&(after - before)) && along.contains(&before.midpoint(after))
                };
                inked.clone().zip(inked.skip(1)).any(is_gap)
            };
            [1, 3, 5].into_iter().filter(crosses_gap).count() >= 2
        };
        is_parted(&rows, &cols, &|row, col| self.is_inside(row, col))
            || is_parted(&cols, &rows, &|col, row| self.is_inside(row, col))
    }
}

/// A bitmap as serde sees it: each shade with the number of times that it repeats.
#[derive(Serialize, Deserialize)]
struct Runs {
    origin: Origin,
    grain: f32,
    width: usize,
    runs: Vec<(u8, usize)>,
}

impl From<Coverage> for Runs {
    fn from(Coverage { origin, grain, width, shades, .. }: Coverage) -> Self {
        Self { origin, grain, width, runs: shades.chunk_by(u8::eq).map(|run| (run[0], run.len())).collect() }
    }
}

impl TryFrom<Runs> for Coverage {
    type Error = &'static str;

    fn try_from(Runs { origin, grain, width, runs }: Runs) -> Result<Self, Self::Error> {
        let pixels = runs.iter().fold(0, |sum: usize, run| sum.saturating_add(run.1));
        if Grid::check_size(width, pixels / width.max(1)).ok() != Some(pixels) {
            return Err("the runs of a mask are not whole rows, or are too many");
        }
        let shades = runs.into_iter().flat_map(|(shade, count)| std::iter::repeat_n(shade, count));
        Ok(Self::new(origin, grain, width, shades.collect()))
    }
}
