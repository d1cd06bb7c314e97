//! Judging a maze by its picture alone.

use image::RgbaImage;

/// A set of pixels.
#[derive(Clone)]
struct Pixels {
    width: usize,
    inside: Vec<bool>,
}

impl Pixels {
    fn not(&self) -> Self {
        Self { width: self.width, inside: self.inside.iter().map(|is_inside| !is_inside).collect() }
    }

    /// The pixels within `radius` of one.
    fn around(&self, index: usize, radius: f64) -> impl Iterator<Item = usize> + use<> {
        let (width, height, reach) =
            (self.width as i64, (self.inside.len() / self.width) as i64, radius as i64);
        let offsets = (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)));
        let within = offsets.filter(move |(x, y)| ((x * x + y * y) as f64) <= radius * radius);
        let places = within.map(move |(x, y)| (index as i64 % width + x, index as i64 / width + y));
        let shown = places.filter(move |(x, y)| (0..width).contains(x) && (0..height).contains(y));
        shown.map(move |(x, y)| (y * width + x) as usize)
    }

    fn grown(&self, radius: f64) -> Self {
        let mut grown = self.clone();
        for index in (0..self.inside.len()).filter(|&index| self.inside[index]) {
            if self.around(index, 1.0).any(|next| !self.inside[next]) {
                self.around(index, radius).for_each(|next| grown.inside[next] = true);
            }
        }
        grown
    }

    /// The connected parts that have at least `least` pixels. Corners do not connect.
    fn parts(mut self, least: usize) -> usize {
        let mut parts = 0;
        for first in 0..self.inside.len() {
            let (mut todo, mut size) = (Vec::new(), 0);
            todo.extend(std::mem::take(&mut self.inside[first]).then_some(first));
            while let Some(index) = todo.pop() {
                size += 1;
                todo.extend(self.around(index, 1.0).filter(|&next| std::mem::take(&mut self.inside[next])));
            }
            parts += usize::from(size >= least);
        }
        parts
    }
}

/// What is wrong with a picture of a perfect maze with two doors, if anything.
///
/// The solution parts the walls of such a maze in two: a third part means a loop or a false gap.
/// The paper is all of one piece, but for the `holes` in the shape: another piece is sealed off.
/// If both still hold when the walls are thickened by a pencil's radius, the pencil fits every corridor.
/// With no count of holes, the paper is not judged.
pub fn fault(image: &RgbaImage, pencil: f64, holes: Option<usize>) -> Option<String> {
    // The tint between pipes counts as ink.
    let ink = Pixels {
        width: image.width() as usize,
        inside: image.pixels().map(|pixel| pixel.0[0] < 224).collect(),
    };
    // A few pixels may be cut off where two lines meet at a sharp angle.
    let least = (pencil * pencil / 4.0) as usize;
    [("as drawn", ink.clone()), ("to a pencil", ink.grown(pencil / 2.0))].into_iter().find_map(
        |(view, ink)| {
            let (paper, walls) = (ink.not().parts(least), ink.parts(1));
            (walls != 2 || holes.is_some_and(|holes| paper != 1 + holes))
                .then(|| format!("{view}, {walls} walls part {paper} spaces"))
        },
    )
}
