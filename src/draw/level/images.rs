//! The images of an editor's map, as marks.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::level::{Emblem, Kind, MapImage, Placed, Tiles, emblem_color};
use crate::picture::{Area, Color, Content, Mark, Marks, Path, Point, Primitive, Rect, Stamp, StampIndex};

/// Turns a map's images into marks at one scale.
pub(super) struct ImagePainter<'a> {
    /// The pixels of a cell.
    cell: f32,
    /// The colour of a wall that has no picture, and that wall's number.
    wall: Option<(Color, &'a str)>,
}

impl<'a> ImagePainter<'a> {
    pub(super) fn new(tiles: &'a Tiles, cell: f32, wall: Color) -> Self {
        Self { cell, wall: tiles.usual_wall.map(|id| (wall, tiles.types[id].symbol.as_str())) }
    }

    /// The whole pixels that a rectangle of cells covers: at least one.
    pub(super) fn pixels(&self, cells: Rect) -> Rect {
        let pixel = |at: Point| Point::new((at.x * self.cell).round(), (at.y * self.cell).round());
        let (min, max) = (pixel(cells.min), pixel(cells.max));
        Rect::new(min.x, min.y, (max.x - min.x).max(1.0), (max.y - min.y).max(1.0))
    }

    pub(super) fn marks(&self, image: &MapImage, rect: Rect) -> Result<Vec<Mark>> {
        let own = |symbol| emblem_color(symbol, Kind::Floor);
        Ok(match (image, self.wall) {
            (MapImage::Bitmap(bitmap), _) => {
                vec![Mark(Primitive::Sprite(bitmap.sprite(rect.size().x, rect.size().y)?, rect))]
            }
            (MapImage::Color(color), _) => vec![Mark::fill(Path::rect(rect), *color)],
            (MapImage::Patch(symbol), Some((color, wall))) if symbol == wall => {
                vec![Mark::fill(Path::rect(rect), color)]
            }
            (MapImage::Patch(symbol), _) => Emblem::Patch.marks(symbol, Kind::Floor, own(symbol), rect),
            (MapImage::Token(symbol, color), _) => {
                Emblem::Token.marks(symbol, Kind::Floor, color.unwrap_or_else(|| own(symbol)), rect)
            }
        })
    }

    /// Images that lie anywhere, with the map's first cell at `origin`. Those outside `map` are left out.
    pub(super) fn free(&self, images: &[Placed], origin: (i32, i32), map: Area) -> Result<Content> {
        // Images of one look and size share their marks, so that each distinct patch is drawn once.
        let (mut shared, mut stamps) = (FxHashMap::<_, Marks>::default(), Vec::new());
        for Placed { image, rect } in images {
            let rect = self.pixels(*rect).moved(Point::new(origin.0 as f32, origin.1 as f32));
            let is_sane =
                rect.size().x.max(rect.size().y) < 64.0 * map.width.max(map.height).max(1024) as f32;
            if !rect.overlaps(map.rect()) || !is_sane {
                continue;
            }
            let look = match image {
                MapImage::Bitmap(bitmap) => (Arc::as_ptr(bitmap).addr(), "", None),
                MapImage::Color(color) => (0, "", Some(*color)),
                MapImage::Patch(symbol) => (1, symbol.as_str(), None),
                MapImage::Token(symbol, color) => (2, symbol.as_str(), *color),
            };
            let marks = match shared.get(&(look, rect.size())) {
                Some(marks) => marks.clone(),
                None => self.marks(image, Rect { min: Point::default(), max: rect.size() })?.into(),
            };
            shared.insert((look, rect.size()), marks.clone());
            stamps.push((Stamp { x: rect.min.x as i32, y: rect.min.y as i32, marks }, stamps.len() as u32));
        }
        let index = StampIndex::new(stamps);
        Ok(Content::Stamps(Arc::new(move |view| index.in_order(view))))
    }
}
