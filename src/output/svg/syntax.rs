//! Numbers, colours and paths as the text of SVG attributes.

use std::fmt;

use crate::picture::{Cap, Color, Pen, Point, Verb};

/// The attribute `fill` or `stroke`, with its opacity if it has one.
pub(super) fn paint(attribute: &str, color: Color) -> String {
    let opacity = opacity(&format!("{attribute}-opacity"), color.opacity());
    format!(r#" {attribute}="{}"{opacity}"#, color.opaque())
}

/// An attribute of opacity, or nothing for what is opaque.
pub(super) fn opacity(attribute: &str, value: f32) -> String {
    if value == 1.0 { String::new() } else { format!(r#" {attribute}="{value:.3}""#) }
}

/// The attributes for the width, ends and corners of a stroke.
pub(super) fn stroke(pen: Pen) -> String {
    let cap = match pen.cap {
        Cap::Round => "round",
        Cap::Square => "square",
        Cap::Butt => "butt",
    };
    format!(r#" stroke-width="{}" stroke-linecap="{cap}" stroke-linejoin="round""#, Number(pen.width))
}

/// A coordinate, to a hundredth.
pub(super) struct Number(pub f32);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", (f64::from(self.0) * 100.0).round() / 100.0 + 0.0)
    }
}

/// A path's `d` attribute.
pub(super) struct PathData<'a>(pub &'a [Verb]);

impl fmt::Display for PathData<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair = |point: Point| format!("{} {}", Number(point.x), Number(point.y));
        let mut at = Point::default();
        for &verb in self.0 {
            match verb {
                Verb::Move(to) => write!(f, "M{}", pair(to)),
                Verb::Line(to) if to.y == at.y => write!(f, "H{}", Number(to.x)),
                Verb::Line(to) if to.x == at.x => write!(f, "V{}", Number(to.y)),
                Verb::Line(to) => write!(f, "L{}", pair(to)),
                Verb::Cubic(a, b, to) => write!(f, "C{} {} {}", pair(a), pair(b), pair(to)),
                Verb::Close => f.write_str("Z"),
            }?;
            at = verb.end().unwrap_or(at);
        }
        Ok(())
    }
}

/// Where a path starts, and its data from there on, in steps that are the same wherever it lies.
pub(super) fn relative_path(verbs: &[Verb]) -> (Point, String) {
    // Whole hundredths, so that the steps add up without drift.
    let exact = |point: Point| [point.x, point.y].map(|pixels| (f64::from(pixels) * 100.0).round() as i64);
    let origin = verbs.first().and_then(|verb| verb.end()).unwrap_or_default();
    let (mut at, mut start, mut data) = (exact(origin), exact(origin), String::new());
    let mut last = 'm';
    for &verb in verbs.iter().skip(1) {
        let step = |to: Point| [exact(to)[0] - at[0], exact(to)[1] - at[1]];
        let (command, numbers) = match verb {
            Verb::Move(to) => ('m', step(to).to_vec()),
            Verb::Line(to) => match step(to) {
                [right, 0] => ('h', vec![right]),
                [0, down] => ('v', vec![down]),
                both => ('l', both.to_vec()),
            },
            Verb::Cubic(a, b, to) => ('c', [step(a), step(b), step(to)].concat()),
            Verb::Close => ('z', Vec::new()),
        };
        // A curve that follows a curve needs no letter, and a minus sign is enough to part numbers.
        data.extend((command != 'c' || last != 'c').then_some(command));
        for number in numbers {
            data.extend((number >= 0 && data.ends_with(|last: char| last.is_ascii_digit())).then_some(' '));
            let text = (number as f64 / 100.0).to_string();
            data += &if number.abs() < 100 { text.replacen("0.", ".", 1) } else { text };
        }
        last = command;
        at = verb.end().map_or(start, exact);
        if command == 'm' {
            start = at;
        }
    }
    (origin, data)
}
