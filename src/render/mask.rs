//! Masks from pictures and words, which have to be drawn first.

use resvg::usvg::{self, Node};

use crate::error::{Error, Result};
use crate::maze::{Mask, Origin};
use crate::picture::{Canvas, Color, Group, Mark, Path, Picture, Point, Rect, Sprite};
use crate::raster::Painter;
use crate::text::Fonts;

/// About how many pixels a mask is drawn on: several for each room of a large maze.
const PIXELS: f32 = 2e6;
/// How much wider letters are made on each side, in ems, so that a stroke holds a few corridors.
const BOLDNESS: f32 = 0.035;
/// Letters are widened by shifted copies, whose corners lie about this share of the shift apart.
const SCALLOP: f32 = 0.45;

impl Mask {
    /// A mask from a drawing or an image. If it has a transparent ground, all that is drawn is
    /// inside; if not, all that differs from the colour around its edge.
    pub fn from_sprite(sprite: &Sprite) -> Result<Self> {
        let (image, size) = (Image::of_sprite(sprite), Image::size_for(sprite));
        let grain = if is_bare_image(sprite.tree().root()) { size.x / sprite.bounds().size().x } else { 0.0 };
        Ok(Self::from_shades(Origin::Picture, grain, image.width, image.figure(), None))
    }

    /// A mask in the shape of a line of text. Unless told, the route runs from left to right.
    ///
    /// ```
    /// use mazeink::{Fonts, Mask, Recipe};
    ///
    /// let maze = Recipe::new(1).mask(Mask::from_text("Hi", &Fonts::new())?).build()?;
    /// assert!(maze.stats()?.perfect);
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is blank, or none of `fonts` has one of its characters.
    pub fn from_text(text: &str, fonts: &Fonts) -> Result<Self> {
        let sprite = Sprite::label(text, Color::BLACK, fonts)?;
        let ems = sprite.bounds().size() * (1.0 / Sprite::EM);
        let em = (1024.0 / ems.x.max(ems.y)).max(48.0);
        let bounds = Mark::text(&sprite, Point::default(), em).bounds().grown(em * BOLDNESS + 1.0);
        let around = (0..12).map(|step| Path::bearing(f64::from(step) / 12.0) * (em * BOLDNESS));
        let marks = around.map(|shift| Mark::text(&sprite, shift - bounds.min, em)).collect();
        let image = Image::draw(marks, bounds.size());

        let inked = image.within(0).filter(|&index| image.pixels[index].alpha() >= 128);
        let spots = inked
            .map(|index| Rect::new((index % image.width) as f32, (index / image.width) as f32, 1.0, 1.0));
        let Rect { min, max } = spots
            .reduce(Rect::union)
            .ok_or_else(|| Error::invalid("the mask's text is blank", "give some visible characters"))?;
        let rows = image.pixels.chunks(image.width).take(max.y as usize).skip(min.y as usize);
        let alphas = rows.flat_map(|row| &row[min.x as usize..max.x as usize]).map(|color| color.alpha());
        let (grain, width) = (em * BOLDNESS * SCALLOP, (max.x - min.x) as usize);
        Ok(Self::from_shades(Origin::Text, grain, width, alphas.collect(), sprite.note().cloned()))
    }
}

/// The share of a picture that must be clear for its alpha to count. Soft edges stay below it.
const CLEAR_SHARE: f64 = 0.005;
/// The share of a picture's edge that one colour must fill to be its ground. Below that it is more
/// likely a closely cropped figure, and the ground is white.
const GROUND_SHARE: f64 = 0.9;
/// How far a channel must be from the ground's to be inside: more than the noise of a JPEG.
const CONTRAST: u8 = 40;
/// A colour is flat, and not part of a blurred edge, if it barely changes within this many pixels.
const FLAT_REACH: usize = 3;

/// Pixels, row by row.
pub(super) struct Image {
    pub width: usize,
    height: usize,
    pub pixels: Vec<Color>,
}

impl Image {
    fn size_for(sprite: &Sprite) -> Point {
        let size = sprite.bounds().size();
        size * (PIXELS / (size.x * size.y)).sqrt().min(8192.0 / size.x.max(size.y))
    }

    pub(super) fn of_sprite(sprite: &Sprite) -> Self {
        let size = Self::size_for(sprite);
        Self::draw(vec![Mark::sprite(sprite, (size.x / 2.0, size.y / 2.0), size.x.max(size.y))], size)
    }

    fn draw(marks: Vec<Mark>, size: Point) -> Self {
        let [width, height] = [size.x, size.y].map(|side| (side.round() as u32).max(1));
        let canvas = Canvas::new(width, height, Color::TRANSPARENT);
        let picture = Picture { canvas, groups: vec![Group::fixed("mask", marks)] };
        let pixels = Painter::default().paint(&picture, canvas.area());
        Self { width: width as usize, height: height as usize, pixels }
    }

    /// The indices of the pixels that lie at least `inset` from every edge.
    fn within(&self, inset: usize) -> impl Iterator<Item = usize> + Clone {
        let (rows, cols) =
            (inset..self.height.saturating_sub(inset), inset..self.width.saturating_sub(inset));
        rows.flat_map(move |row| cols.clone().map(move |col| row * self.width + col))
    }

    /// The colour around the figure. The outermost pixels are skipped, as they may be partly drawn.
    fn ground(&self) -> Color {
        let is_at_edge = |&index: &usize| {
            let (row, col) = (index / self.width, index % self.width);
            row == 1 || col == 1 || row + 2 == self.height || col + 2 == self.width
        };
        let mut edge: Vec<Color> =
            self.within(1).filter(is_at_edge).map(|index| self.pixels[index].opaque()).collect();
        edge.sort_unstable_by_key(|color| color.luma());
        let median = edge.get(edge.len() / 2).copied().unwrap_or(Color::WHITE);
        let alike = edge.iter().filter(|&&color| contrast(color, median) < CONTRAST).count();
        let has_figure = || self.within(1).any(|index| contrast(self.pixels[index], median) >= CONTRAST);
        let is_ground = alike as f64 >= GROUND_SHARE * edge.len() as f64 || median.luma() >= 200;
        if is_ground && has_figure() { median } else { Color::WHITE }
    }

    /// For each pixel, how much it belongs to the figure. From 128 up is inside.
    fn figure(&self) -> Vec<u8> {
        let most_alpha = self.pixels.iter().map(|color| color.alpha()).max().unwrap_or(0);
        let clear = self.within(1).filter(|&index| self.pixels[index].alpha() <= most_alpha / 2).count();
        let (strength, least): (Vec<u8>, u8) = if clear as f64 > CLEAR_SHARE * self.pixels.len() as f64 {
            (self.pixels.iter().map(|color| color.alpha()).collect(), most_alpha / 2 + 1)
        } else {
            let ground = self.ground();
            (self.pixels.iter().map(|color| contrast(color.over(ground), ground)).collect(), CONTRAST)
        };

        // If the figure is simply all that is dark, darkness is the better measure: it puts the edge in the
        // middle of a blur. That holds if the two measures disagree on hardly any flat pixel.
        let darkness: Vec<u8> =
            self.pixels.iter().map(|color| 255 - color.over(Color::WHITE).luma()).collect();
        let is_flat = |index: usize| {
            let steps = [FLAT_REACH, FLAT_REACH * self.width];
            steps
                .iter()
                .all(|step| strength[index - step].abs_diff(strength[index + step]) <= FLAT_REACH as u8)
        };
        let missed = self
            .within(FLAT_REACH)
            .filter(|&index| (darkness[index] >= 128) != (strength[index] >= least) && is_flat(index));
        if missed.count() <= self.pixels.len() / 10_000 {
            return darkness;
        }
        strength.into_iter().map(|value| (u32::from(value) * 128 / u32::from(least)).min(255) as u8).collect()
    }
}

/// Whether a drawing is nothing but an image.
fn is_bare_image(group: &usvg::Group) -> bool {
    match group.children() {
        [Node::Group(only)] => is_bare_image(only),
        children => matches!(children, [Node::Image(_)]),
    }
}

/// The largest difference in one channel.
fn contrast(a: Color, b: Color) -> u8 {
    a.to_rgba().into_iter().zip(b.to_rgba()).take(3).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}
