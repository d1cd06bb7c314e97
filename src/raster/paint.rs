//! The general rasteriser, and the reference for the fast one.

use rustc_hash::FxHashMap;
use tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};

use super::shapes::{KeptShapes, fill, skia_color};
use crate::picture::{Area, Canvas, Color, DrawOp, Group, Ink, Picture, Point, Rect, Sprite};

/// Sprites up to this many pixels a side are rendered once and kept.
const KEPT_SPRITE_SIDE: f32 = 4096.0;
/// Kept sprites are dropped past this, unless they are only a few, such as an agent and a prize.
const KEPT_SPRITE_BYTES: usize = 16 << 20;
const FEW_SPRITES: usize = 4;

/// A coat of paint: what one group draws in an area, measured from the area's corner.
pub(super) struct Coat {
    operations: Vec<DrawOp>,
    opacity: f32,
    /// The part of the area that the group's clip lets show.
    shown: Area,
}

impl Coat {
    /// One for each group that draws something there, from the bottom up.
    pub(super) fn all(groups: &[&Group], area: Area) -> Vec<Self> {
        let coat = |group: &Group| {
            let local = group.local(area);
            let shown = group.within_clip(local).moved(-local.x, -local.y);
            let operations = (shown.pixels() > 0).then(|| group.gather(area))?;
            (!operations.is_empty()).then_some(Self { operations, opacity: group.opacity, shown })
        };
        groups.iter().copied().filter_map(coat).collect()
    }
}

/// Paints any area of any picture with tiny-skia. It keeps the sprites that it has rendered.
#[derive(Default)]
pub(crate) struct Painter {
    sprites: FxHashMap<(Sprite, Rect), Option<Pixmap>>,
    sprite_bytes: usize,
    shapes: Option<KeptShapes>,
}

impl Painter {
    /// One that keeps the coverage of shapes too. All the areas that it paints must be of one size.
    pub(super) fn keeping_shapes() -> Self {
        Self { shapes: Some(KeptShapes::default()), ..Self::default() }
    }

    /// The pixels of an area, row by row.
    pub(crate) fn paint(&mut self, picture: &Picture, area: Area) -> Vec<Color> {
        self.paint_coats(&picture.canvas, area, Coat::all(&picture.groups_in(area), area))
    }

    /// The same, from the coats that have been found in that area.
    pub(super) fn paint_coats(&mut self, canvas: &Canvas, area: Area, coats: Vec<Coat>) -> Vec<Color> {
        let Some(mut pixmap) = Pixmap::new(area.width, area.height) else { return Vec::new() };
        pixmap.fill(skia_color(canvas.background));
        for Coat { operations, opacity, shown } in coats {
            if opacity == 1.0 && shown.pixels() == area.pixels() {
                self.draw(&mut pixmap, operations);
            } else if let Some(mut apart) = Pixmap::new(area.width, area.height) {
                self.draw(&mut apart, operations);
                let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
                let Area { x, y, width, height } = shown;
                if let Some(cut) =
                    IntRect::from_xywh(x, y, width, height).and_then(|rect| apart.clone_rect(rect))
                {
                    pixmap.draw_pixmap(x, y, cut.as_ref(), &paint, Transform::identity(), None);
                }
            }
        }
        let mut pixels = straighten(&pixmap);
        if canvas.ink != Ink::Color {
            pixels.iter_mut().for_each(|pixel| *pixel = canvas.ink.apply(*pixel));
        }
        pixels
    }

    fn draw(&mut self, pixmap: &mut Pixmap, operations: Vec<DrawOp>) {
        for operation in operations {
            match operation {
                DrawOp::Ink(color, pieces) => match &mut self.shapes {
                    Some(shapes) => shapes.fill(pixmap, pieces, color),
                    None => fill(pixmap, &pieces, color),
                },
                DrawOp::Sprite(sprite, rect) => self.draw_sprite(pixmap, &sprite, rect),
            }
        }
    }

    fn draw_sprite(&mut self, pixmap: &mut Pixmap, sprite: &Sprite, rect: Rect) {
        if rect.size().x.max(rect.size().y) > KEPT_SPRITE_SIDE {
            return resvg::render(sprite.tree(), sprite.transform_to(rect), &mut pixmap.as_mut());
        }
        if self.sprite_bytes > KEPT_SPRITE_BYTES && self.sprites.len() > FEW_SPRITES {
            (self.sprites, self.sprite_bytes) = Default::default();
        }
        // In quarters of a pixel, so that every patch that a sprite touches finds the same rendering.
        let quarter =
            |point: Point| Point::new((point.x * 4.0 + 0.5).floor(), (point.y * 4.0 + 0.5).floor()) * 0.25;
        let (min, max) = (quarter(rect.min), quarter(rect.max));
        let corner = Point::new(min.x.floor(), min.y.floor());
        let rect = Rect { min: min - corner, max: max - corner };
        let kept = self.sprites.entry((sprite.clone(), rect)).or_insert_with(|| {
            let rendered = render_sprite(sprite, rect);
            self.sprite_bytes += rendered.as_ref().map_or(0, |pixmap| pixmap.data().len());
            rendered
        });
        // Cut to what shows: at a negative offset, tiny-skia smears the last row and column.
        let (x, y) = (corner.x as i32, corner.y as i32);
        let shown = IntRect::from_xywh(-x, -y, pixmap.width(), pixmap.height());
        if let Some(shown) = kept.as_ref().zip(shown).and_then(|(kept, shown)| kept.clone_rect(shown)) {
            let (paint, still) = (PixmapPaint::default(), Transform::identity());
            pixmap.draw_pixmap(x.max(0), y.max(0), shown.as_ref(), &paint, still, None);
        }
    }
}

/// A sprite stretched to `rect`, on a pixmap that reaches from the origin to the far corner.
pub(crate) fn render_sprite(sprite: &Sprite, rect: Rect) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(rect.max.x.ceil() as u32, rect.max.y.ceil() as u32)?;
    resvg::render(sprite.tree(), sprite.transform_to(rect), &mut pixmap.as_mut());
    Some(pixmap)
}

/// The pixels with straight alpha.
pub(crate) fn straighten(pixmap: &Pixmap) -> Vec<Color> {
    // Most pictures are opaque, and a loop with no branch converts many pixels at once.
    let (bytes, _) = pixmap.data().as_chunks();
    if bytes.iter().fold(u32::MAX, |all, &pixel| all & u32::from_le_bytes(pixel)) >> 24 == 255 {
        return bytes.iter().map(|&[red, green, blue, alpha]| Color::rgba(red, green, blue, alpha)).collect();
    }
    let straight = |pixel: &tiny_skia::PremultipliedColorU8| match pixel.alpha() {
        0 => Color::TRANSPARENT,
        _ => {
            let pixel = pixel.demultiply();
            Color::rgba(pixel.red(), pixel.green(), pixel.blue(), pixel.alpha())
        }
    };
    pixmap.pixels().iter().map(straight).collect()
}
