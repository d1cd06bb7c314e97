//! Checking a finished page against a printer's rules, mark by mark, whatever drew it.

use resvg::usvg::{self, ImageKind, Node};

use super::printer::Rules;
use crate::error::{Note, NoteKind};
use crate::picture::{Group, Mark, Picture, Point, Primitive, Rect, Sprite};

/// The smallest type of a large-print book, in points.
pub(super) const LARGE_TYPE: f32 = 16.0;
/// How far a mark's bounds may reach into a margin, in points. They are a little larger than its ink.
const OVERHANG: f32 = 2.0;
/// A fill is a line if it is this many times as long as it is wide.
const SLENDER: f32 = 8.0;
/// The share by which a measure may fall short through rounding.
const ROUNDING: f32 = 0.002;

/// The least of each measure among some marks. Lengths are in points.
#[derive(Clone, Copy)]
pub(super) struct Findings {
    line: f32,
    type_size: f32,
    /// The pixels of an image to the inch, before any resampling.
    image_dpi: f32,
    /// What all the marks cover, in pixels.
    covered: Option<Rect>,
    /// Pixels in a point.
    point: f32,
}

impl Findings {
    /// Measures a picture. Its first `bleeding` groups are meant to run off the page. Walls and routes are
    /// most of its marks and hold no type, so they are measured only `with_lines`.
    pub(super) fn of(picture: &Picture, bleeding: usize, with_lines: bool) -> Self {
        let point = (1.0 / picture.canvas.points_per_pixel()) as f32;
        let mut found =
            Self { line: f32::MAX, type_size: f32::MAX, image_dpi: f32::MAX, covered: None, point };
        for (index, group) in picture.groups.iter().enumerate() {
            if with_lines || group.cells() == 0 {
                found.measure_group(group, picture, index >= bleeding);
            }
        }
        found
    }

    fn measure_group(&mut self, group: &Group, picture: &Picture, keeps_margins: bool) {
        let shown = group.shown(picture.canvas.area());
        group.content.visit(shown, |marks, x, y| {
            for mark in marks.iter().filter(|mark| mark.color().is_none_or(|color| color.alpha() > 0)) {
                let bounds = mark.bounds().moved(group.offset + Point::new(x as f32, y as f32));
                self.measure(mark, bounds.size() * (1.0 / self.point));
                if keeps_margins {
                    self.covered = Some(self.covered.map_or(bounds, |covered| covered.union(bounds)));
                }
            }
        });
    }

    fn measure(&mut self, mark: &Mark, size: Point) {
        match &mark.0 {
            Primitive::Ink(_, Some(pen), _) if pen.width > 0.0 => {
                self.line = self.line.min(pen.width / self.point)
            }
            Primitive::Ink(..) => {
                let (width, length) = (size.x.min(size.y), size.x.max(size.y));
                if width > 0.0 && length > SLENDER * width {
                    self.line = self.line.min(width);
                }
            }
            Primitive::Sprite(sprite, _) => {
                let natural = sprite.bounds().size();
                let scale = (size.x / natural.x).max(size.y / natural.y);
                if sprite.words().is_some() {
                    self.type_size = self.type_size.min(scale * Sprite::EM);
                } else {
                    self.measure_drawing(sprite.tree().root(), scale);
                }
            }
        }
    }

    /// Measures the images and the text of a drawing that has `scale` points to its unit. Its lines are
    /// left to its artist.
    fn measure_drawing(&mut self, group: &usvg::Group, scale: f32) {
        for node in group.children() {
            let (across, down) = node.abs_transform().get_scale();
            let own_scale = scale * across.max(down);
            match node {
                Node::Group(group) => self.measure_drawing(group, scale),
                Node::Image(image) => match image.kind() {
                    ImageKind::SVG(tree) => self.measure_drawing(tree.root(), own_scale),
                    _ => self.image_dpi = self.image_dpi.min(72.0 / own_scale),
                },
                Node::Text(text) => {
                    let sizes = text.layouted().iter().map(|span| span.font_size.get() * own_scale);
                    self.type_size = sizes.fold(self.type_size, f32::min);
                }
                Node::Path(_) => {}
            }
        }
    }

    /// Says so if some type is under `least` points.
    pub(super) fn small_type(&self, kind: NoteKind, least: f32) -> Option<Note> {
        is_under(self.type_size, least).then(|| {
            kind.warning(
                format!("some text is {:.1} pt, and should be {least} at least", self.type_size),
                "shorten the text, lower `size`, `per_page` or `answers`, or use larger `paper`",
            )
        })
    }

    /// What else breaks the rules. Marks must keep within `safe`.
    pub(super) fn faults(&self, rules: &Rules, safe: Rect) -> Vec<Note> {
        let mut faults = Vec::new();
        let mut add = |message: String, hint: &str| faults.push(NoteKind::Print.warning(message, hint));
        if is_under(self.line, rules.least_line) {
            let message =
                format!("a line is {:.2} pt wide, and should be {} at least", self.line, rules.least_line);
            add(message, "raise `weight` or `grid_lines`, or lower `size`");
        }
        if is_under(self.image_dpi, rules.least_dpi as f32) {
            let (dpi, times) = (self.image_dpi, rules.least_dpi as f32 / self.image_dpi);
            let message =
                format!("an image has {dpi:.0} DPI as it is drawn, and should have {}", rules.least_dpi);
            let times = (times * 10.0).ceil() / 10.0;
            add(message, &format!("use an SVG, or an image with {times:.1} times the width"));
        }
        let allowed = safe.grown(OVERHANG * self.point);
        if self.covered.is_some_and(|covered| allowed.union(covered) != allowed) {
            add("something reaches into the margin".into(), "raise `margin` and `gutter`, or lower `weight`");
        }
        faults
    }
}

fn is_under(measure: f32, least: f32) -> bool {
    measure < least * (1.0 - ROUNDING)
}
