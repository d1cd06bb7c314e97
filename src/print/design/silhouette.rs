//! The outlines of a line of text or of a drawing, for borders around it and for text that is turned.

use resvg::usvg::{Group, Node, Transform};
use tiny_skia::PathSegment;

use crate::picture::{Color, Mark, Path, Point, Primitive, Verb};

/// One unbroken line of an outline, in the page's pixels.
pub(super) struct Contour {
    pub path: Path,
    /// The width of the stroke that it has in its drawing.
    pub weight: f32,
}

/// The contours of a sprite's mark. An image has none.
pub(super) fn contours(mark: &Mark) -> Vec<Contour> {
    let mut contours = Vec::new();
    if let Primitive::Sprite(sprite, rect) = &mark.0 {
        collect(sprite.tree().root(), sprite.transform_to(*rect), &mut contours);
    }
    contours
}

/// A border of some width around a sprite's mark, to be drawn before it.
pub(super) fn border(mark: &Mark, width: f32, color: Color) -> impl Iterator<Item = Mark> + use<> {
    contours(mark)
        .into_iter()
        .map(move |Contour { path, weight }| Mark::stroke(path, weight + 2.0 * width, color))
}

fn collect(group: &Group, outer: Transform, contours: &mut Vec<Contour>) {
    let transform = outer.pre_concat(group.transform());
    for node in group.children() {
        match node {
            Node::Group(group) => collect(group, transform, contours),
            Node::Text(text) => collect(text.flattened(), transform, contours),
            Node::Path(path) if path.is_visible() && (path.fill().is_some() || path.stroke().is_some()) => {
                let weight =
                    path.stroke().map_or(0.0, |stroke| stroke.width().get() * transform.get_scale().0);
                let lines =
                    path.data().clone().transform(transform).into_iter().flat_map(|data| lines(&data));
                contours.extend(lines.map(|path| Contour { path, weight }));
            }
            Node::Path(_) | Node::Image(_) => {}
        }
    }
}

/// Each part of a path as an open line. A closed part ends where it began.
fn lines(data: &tiny_skia::Path) -> Vec<Path> {
    let point = |at: tiny_skia::Point| Point::new(at.x, at.y);
    let (mut lines, mut start, mut here) = (Vec::<Path>::new(), Point::default(), Point::default());
    for segment in data.segments() {
        let verb = match segment {
            PathSegment::MoveTo(to) => {
                start = point(to);
                lines.push(Path::default());
                Verb::Move(start)
            }
            PathSegment::LineTo(to) => Verb::Line(point(to)),
            PathSegment::QuadTo(handle, to) => {
                let [first, second] = [here, point(to)].map(|end| end.towards(point(handle), 2.0 / 3.0));
                Verb::Cubic(first, second, point(to))
            }
            PathSegment::CubicTo(first, second, to) => Verb::Cubic(point(first), point(second), point(to)),
            PathSegment::Close if here == start => continue,
            PathSegment::Close => Verb::Line(start),
        };
        here = verb.end().unwrap_or(here);
        if let Some(line) = lines.last_mut() {
            line.0.push(verb);
        }
    }
    lines.retain(|line| line.0.len() > 1);
    lines
}
