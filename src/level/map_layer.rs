//! The layers that draw an editor's map. Lengths are in cells.
#![cfg_attr(not(feature = "tmx"), allow(dead_code, reason = "only the readers of maps make them"))]

use std::sync::Arc;

use super::bitmap::Bitmap;
use super::id_grid::IdGrid;
use crate::picture::{Color, Point, Rect};

/// One layer of a map.
#[derive(Clone, Debug)]
pub(crate) struct MapLayer {
    pub spread: Spread,
    /// How far the whole layer is moved.
    pub offset: Point,
    pub opacity: f32,
}

/// How a layer's images are laid out.
#[derive(Clone, Debug)]
pub(crate) enum Spread {
    Grid {
        /// For each cell, 0 if it is empty, or else one more than an index into `images`.
        grid: IdGrid,
        /// Each is placed from its own cell's top left corner.
        images: Vec<Placed>,
    },
    /// Images anywhere on the map, from the bottom up.
    Free(Vec<Placed>),
}

/// An image, and the rectangle that it is stretched to.
#[derive(Clone, Debug)]
pub(crate) struct Placed {
    pub image: MapImage,
    pub rect: Rect,
}

/// What a map shows in one place.
#[derive(Clone, Debug)]
pub(crate) enum MapImage {
    Bitmap(Arc<Bitmap>),
    Color(Color),
    /// A tile that has no picture, drawn as that symbol is in a table.
    Patch(String),
    /// The same for an object, which may have a colour of its own.
    Token(String, Option<Color>),
}

impl Placed {
    /// An image that fills its own cell of a grid.
    pub(crate) fn in_cell(image: MapImage) -> Self {
        Self { image, rect: Rect::new(0.0, 0.0, 1.0, 1.0) }
    }
}

impl MapLayer {
    /// Whether some of its tiles have no picture.
    pub(crate) fn has_patches(&self) -> bool {
        let (Spread::Grid { images, .. } | Spread::Free(images)) = &self.spread;
        images.iter().any(|placed| matches!(placed.image, MapImage::Patch(_)))
    }
}
