//! A photograph, and its tones at the corners of a maze's rooms.

use std::sync::Arc;

use image::imageops::{self, FilterType};
use image::{GrayImage, Luma};
use serde::{Deserialize, Serialize};

use super::mask::{Coverage, Origin};
use crate::error::{Error, Result};

/// The rooms of a portrait that is given no size: enough for a face, and few enough that the
/// walls have space to swell on A4.
const USUAL_ROOMS: f64 = 3400.0;
/// The least difference between the lightest part and the darkest, of 255. Less is noise.
const LEAST_CONTRAST: u8 = 12;
/// One corner in so many becomes the lightest tone, and as many the darkest, so that a small
/// highlight does not flatten all the rest.
const CLIPPED: usize = 50;

/// A picture for a maze's walls to show. See [`Recipe::photo`](crate::Recipe::photo).
///
/// Make one with [`Photo::from_bytes`]. It is cheap to clone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Photo(Arc<Coverage>);

impl Photo {
    /// `darkness` has a shade for each pixel, row by row.
    pub(crate) fn new(width: usize, darkness: Vec<u8>) -> Self {
        Self(Arc::new(Coverage::new(Origin::Picture, 0.0, width, darkness)))
    }

    /// Columns and rows in the picture's proportions.
    pub(super) fn usual_size(&self) -> (usize, usize) {
        let scale = (USUAL_ROOMS / (self.0.width * self.0.height) as f64).sqrt();
        let side = |pixels: usize| ((pixels as f64 * scale).round() as usize).max(2);
        (side(self.0.width), side(self.0.height))
    }

    /// The tones for a maze of so many rooms, from the largest middle part that has its proportions.
    pub(super) fn tones(&self, (cols, rows): (usize, usize)) -> Result<Tones> {
        let (width, height) = (self.0.width, self.0.height);
        let (kept_width, kept_height) =
            ((height * cols / rows).clamp(1, width), (width * rows / cols).clamp(1, height));
        let (left, top) = ((width - kept_width) / 2, (height - kept_height) / 2);
        let kept = GrayImage::from_fn(kept_width as u32, kept_height as u32, |x, y| {
            Luma([self.0.shade(top + y as usize, left + x as usize)])
        });
        let corners =
            imageops::resize(&kept, cols as u32 + 1, rows as u32 + 1, FilterType::CatmullRom).into_raw();

        let mut sorted = corners.clone();
        sorted.sort_unstable();
        let range = |clipped: usize| (sorted[clipped], sorted[sorted.len() - 1 - clipped]);
        let ranges = [range(sorted.len() / CLIPPED), range(0)];
        let (lightest, darkest) = ranges
            .into_iter()
            .find(|(lightest, darkest)| darkest - lightest >= LEAST_CONTRAST)
            .ok_or_else(|| {
                Error::invalid(
                    format!("the photo is blank: at {cols}x{rows} rooms it is all one tone"),
                    "give `photo` a picture with large light and dark parts",
                )
            })?;
        let stretched = |shade: u8| {
            (u32::from(shade.clamp(lightest, darkest) - lightest) * 255 / u32::from(darkest - lightest)) as u8
        };
        Ok(Tones { cols: cols + 1, shades: corners.into_iter().map(stretched).collect() })
    }
}

/// How dark a portrait is at each corner of its rooms, stretched to run from 0 to 255.
#[derive(Debug)]
pub(crate) struct Tones {
    /// The corners in a row.
    cols: usize,
    shades: Vec<u8>,
}

impl Tones {
    /// The columns and rows of corners.
    pub(crate) fn size(&self) -> (usize, usize) {
        (self.cols, self.shades.len() / self.cols)
    }

    pub(crate) fn darkness(&self, row: usize, col: usize) -> u8 {
        self.shades[row * self.cols + col]
    }

    /// How much the tone changes across a room, and how much down it.
    pub(super) fn slopes(&self, row: usize, col: usize) -> [usize; 2] {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(down, across)| usize::from(self.darkness(row + down, col + across)));
        [(a + c).abs_diff(b + d) / 2, (a + b).abs_diff(c + d) / 2]
    }
}
