//! Masks from pictures and words, which have to be drawn first.

use crate::grid::{Grid, Pos};
use crate::picture::{Canvas, Color, Group, Mark, Path, Picture, Point, Rect, Sprite};
use crate::raster::Painter;
use crate::text::Fonts;
use crate::{Error, Mask, Result};

/// About how many pixels a mask is drawn on: several for each room of a large maze.
const PIXELS: f32 = 2e6;
/// How much wider letters are made on each side, in ems, so that a stroke holds a few corridors.
const BOLDNESS: f32 = 0.035;

impl Mask {
    /// A mask from a drawing or an image: dark is inside, and light or transparent is outside.
    pub fn from_sprite(sprite: &Sprite) -> Result<Self> {
        let size = sprite.bounds().size();
        let size = size * (PIXELS / (size.x * size.y)).sqrt().min(8192.0 / size.x.max(size.y));
        let centre = (size.x / 2.0, size.y / 2.0);
        let mark = Mark::sprite(sprite, centre, size.x.max(size.y));
        threshold(vec![mark], size, |color| color.over(Color::WHITE).luma() < 128).map(Self::from_pixels)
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
        let inside = threshold(marks, bounds.size(), |color| color.alpha() >= 128)?;

        let spots = inside.iter().map(|(pos, ())| Rect::new(pos.col as f32, pos.row as f32, 1.0, 1.0));
        let ink = spots
            .reduce(Rect::union)
            .ok_or_else(|| Error::invalid("the mask's text is blank", "give some visible characters"))?;
        let cropped =
            |pos: Pos| inside.get((pos.row + ink.min.y as usize, pos.col + ink.min.x as usize)).copied();
        let inside = Grid::from_fn(ink.size().x as usize, ink.size().y as usize, cropped)?;
        Ok(Self::from_letters(inside, sprite.note().cloned()))
    }
}

/// Draws marks, and fills the cells whose pixels pass a test.
fn threshold(marks: Vec<Mark>, size: Point, is_inside: fn(Color) -> bool) -> Result<Grid> {
    let [width, height] = [size.x, size.y].map(|side| (side.round() as u32).max(1));
    let (background, matte) = (Color::TRANSPARENT, Color::WHITE);
    let canvas = Canvas { width, height, background, matte, dpi: None, paper: None };
    let picture = Picture { canvas, groups: vec![Group::fixed("mask", marks)] };
    let pixels = Painter::default().paint(&picture, canvas.area());
    let pixel = |pos: Pos| pixels.get(pos.row * width as usize + pos.col).copied();
    Grid::from_fn(width as usize, height as usize, |pos| pixel(pos).is_some_and(is_inside).then_some(()))
}
