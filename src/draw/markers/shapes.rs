//! The marks of the markers that are not pins.

use crate::draw::params::DisplayParams;
use crate::draw::value::Value;
use crate::error::{Note, Result};
use crate::picture::{Color, Mark, Path, Point, Sprite};

/// The marks of an agent or a prize that is a picture, around the origin.
pub(super) fn figure(
    value: &Value,
    size: f32,
    params: &DisplayParams,
    notes: &mut Vec<Note>,
) -> Result<Vec<Mark>> {
    let text = |text: &str| Sprite::text(text, params.label_color(), &params.fonts);
    let disc = |color| Ok(vec![circle(size * 0.4, color)]);
    let sprite = match value {
        Value::Wall => return disc(params.wall_ink()),
        Value::Color(color) => return disc(*color),
        Value::Number(number) => text(&number.to_string())?,
        Value::Text(words) => text(words)?,
        Value::Image(sprite) => sprite.clone(),
    };
    notes.extend(sprite.note().cloned());
    Ok(vec![Mark::sprite(&sprite, (0.0, 0.0), size)])
}

/// A filled circle around the origin.
pub(super) fn circle(radius: f32, color: Color) -> Mark {
    Mark::circle((0.0, 0.0), radius, color)
}

pub(super) fn dot(radius: f32, ring: Color, middle: Color) -> Vec<Mark> {
    vec![circle(radius, ring), circle(radius * 0.7, middle)]
}

pub(super) fn target(radius: f32, ring: Color, middle: Color) -> Vec<Mark> {
    let mut path = Path::default();
    path.arc(Point::default(), radius * 0.87, 0.0, 1.0);
    vec![Mark::stroke(path, radius * 0.26, ring), circle(radius * 0.45, middle)]
}

/// An arrow outside a door at the origin.
pub(super) fn arrow(outward: Point, inward: bool, unit: f32, color: Color) -> Vec<Mark> {
    let (near, far) = (0.2, 1.45);
    let (tail, tip, neck) = if inward { (far, near, near + 0.65) } else { (near, far, far - 0.65) };
    let outline =
        [(tail, 0.12), (neck, 0.12), (neck, 0.42), (tip, 0.0), (neck, -0.42), (neck, -0.12), (tail, -0.12)];
    let corners = outline.map(|(along, across)| (outward * along + outward.turned() * across) * unit);
    vec![Mark::fill(Path::polygon(corners), color)]
}
