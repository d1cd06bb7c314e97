//! Plain SVG 1.1: a named group for each group, and long joined paths within.

use std::fmt;
use std::io::Write;

use resvg::usvg;

use crate::error::Result;
use crate::picture::{Cap, Color, DrawOp, Outline, Path, Picture, Point, Sprite, Verb, outlines};

pub(super) fn write(picture: &Picture, out: &mut dyn Write) -> Result<()> {
    let canvas = picture.canvas;
    let (width, height) = (canvas.width, canvas.height);
    let size = match canvas.dpi {
        Some(_) => <[f64; 2]>::from(canvas.size_in_points())
            .map(|points| format!("{}mm", Number((points * 25.4 / 72.0) as f32))),
        None => [width, height].map(|pixels| pixels.to_string()),
    };
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}" height="{}" viewBox="0 0 {width} {height}">"#,
        size[0], size[1]
    )?;
    writeln!(out, "{}", super::signature::SVG_ELEMENT)?;
    if canvas.background.alpha() > 0 {
        writeln!(
            out,
            r#"<rect id="background" width="{width}" height="{height}"{}/>"#,
            paint("fill", canvas.background)
        )?;
    }
    let (mut sprites, mut names) = (Vec::new(), Vec::new());
    for group in &picture.groups {
        crate::limits::afford(group.cells() * 600)?;
        let items = group.gather(canvas.area());
        if items.is_empty() {
            continue;
        }
        names.push(group.name);
        match names.iter().filter(|&&name| name == group.name).count() {
            1 => write!(out, r#"<g id="{}""#, group.name)?,
            count => write!(out, r#"<g id="{}-{count}""#, group.name)?,
        }
        writeln!(out, "{}>", opacity("opacity", group.opacity))?;
        for item in items {
            match item {
                DrawOp::Ink(color, pieces) => write_ink(&outlines(pieces), color, out)?,
                DrawOp::Sprite(sprite, rect) => {
                    let usvg::Transform { sx, sy, tx, ty, .. } = sprite.transform_to(rect);
                    let index = match sprites.iter().position(|known| *known == sprite) {
                        Some(index) => index,
                        None => {
                            define_sprite(&sprite, sprites.len(), out)?;
                            sprites.push(sprite);
                            sprites.len() - 1
                        }
                    };
                    writeln!(
                        out,
                        r##"<use xlink:href="#sprite-{index}" transform="matrix({sx} 0 0 {sy} {} {})"/>"##,
                        Number(tx),
                        Number(ty)
                    )?;
                }
            }
        }
        writeln!(out, "</g>")?;
    }
    Ok(writeln!(out, "</svg>")?)
}

fn write_ink(outlines: &[Outline], color: Color, out: &mut dyn Write) -> Result<()> {
    // Several paths of a translucent colour fade together, or their overlaps would be darker.
    let grouped = outlines.len() > 1 && !color.is_opaque();
    if grouped {
        writeln!(out, "<g{}>", opacity("opacity", f32::from(color.alpha()) / 255.0))?;
    }
    let color = if grouped { color.opaque() } else { color };
    for Outline { path, pen } in outlines {
        let look = pen.map_or(paint("fill", color), |pen| {
            let cap = match pen.cap {
                Cap::Round => "round",
                Cap::Square => "square",
                Cap::Butt => "butt",
            };
            let stroke = paint("stroke", color);
            format!(
                r#" fill="none"{stroke} stroke-width="{}" stroke-linecap="{cap}" stroke-linejoin="round""#,
                Number(pen.width)
            )
        });
        writeln!(out, r#"<path{look} d="{}"/>"#, Data(path))?;
    }
    Ok(if grouped { writeln!(out, "</g>") } else { Ok(()) }?)
}

/// Text is drawn as outlines, which need no font, under unseen text that can be found and copied.
fn define_sprite(sprite: &Sprite, index: usize, out: &mut dyn Write) -> Result<()> {
    let options = usvg::WriteOptions {
        id_prefix: Some(format!("sprite-{index}-")),
        coordinates_precision: 3,
        indent: usvg::Indent::None,
        ..usvg::WriteOptions::default()
    };
    let svg = sprite.tree().to_string(&options);
    let inner =
        svg.split_once('>').and_then(|(_, rest)| rest.trim_end().strip_suffix("</svg>")).unwrap_or_default();
    let text = sprite.xml_text().map(|text| {
        format!(
            r#"<text font-family="DejaVu Sans, sans-serif" font-size="{}" fill-opacity="0">{text}</text>"#,
            Sprite::EM
        )
    });
    Ok(writeln!(out, r#"<defs><g id="sprite-{index}">{inner}{}</g></defs>"#, text.unwrap_or_default())?)
}

fn paint(attribute: &str, color: Color) -> String {
    format!(
        r#" {attribute}="{}"{}"#,
        color.opaque(),
        opacity(&format!("{attribute}-opacity"), f32::from(color.alpha()) / 255.0)
    )
}

fn opacity(attribute: &str, value: f32) -> String {
    if value == 1.0 { String::new() } else { format!(r#" {attribute}="{value:.3}""#) }
}

/// A coordinate, to a hundredth.
struct Number(f32);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", (f64::from(self.0) * 100.0).round() / 100.0 + 0.0)
    }
}

/// A path's `d` attribute.
struct Data<'a>(&'a Path);

impl fmt::Display for Data<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair = |point: Point| format!("{} {}", Number(point.x), Number(point.y));
        let mut at = Point::default();
        for &verb in &self.0.0 {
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
