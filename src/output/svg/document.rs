//! The elements of an SVG file: its root, groups, paths and sprites.

use std::io::{self, Write};

use resvg::usvg;
use rustc_hash::FxHashMap;

use super::syntax::{Number, PathData, opacity, paint, stroke};
use crate::output::signature;
use crate::output::vector;
use crate::picture::{Canvas, Color, DrawOp, Group, Ink, Piece, Point, Rect, Sprite, Verb, escape_xml};

/// libxml2 refuses an attribute of over 10 MB, and a curve takes up to 60 bytes.
pub(super) const PATH_VERBS: usize = 1 << 17;
/// libxml2 also refuses 10 MB of long paths in a row, because it lets go of what it has read only
/// between elements. So many spaces make it do that.
const PAUSE: usize = 4096;

/// An SVG file that is being written.
pub(super) struct Document<'a> {
    pub out: &'a mut dyn Write,
    pub canvas: Canvas,
    /// The number in the id of each sprite that has been defined.
    sprites: FxHashMap<Sprite, usize>,
    /// The same for lines of text, by their markup, since panels set the same words again.
    texts: FxHashMap<String, usize>,
    /// The decimals of a glyph's outline, in an em of 100.
    pub glyph_decimals: u8,
    /// The verbs written since the last pause.
    verbs: usize,
    /// How many groups of each name have been written.
    names: FxHashMap<&'static str, usize>,
}

impl<'a> Document<'a> {
    /// Writes the root element, the signature and the background.
    pub(super) fn begin(canvas: Canvas, out: &'a mut dyn Write) -> io::Result<Self> {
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
        writeln!(out, "{}", signature::SVG_SIGNATURE)?;
        if canvas.background.alpha() > 0 {
            let fill = paint("fill", canvas.ink.apply(canvas.background));
            writeln!(out, r#"<rect id="background" width="{width}" height="{height}"{fill}/>"#)?;
        }
        Ok(Self {
            out,
            canvas,
            sprites: FxHashMap::default(),
            texts: FxHashMap::default(),
            glyph_decimals: 3,
            verbs: 0,
            names: FxHashMap::default(),
        })
    }

    pub(super) fn finish(self) -> io::Result<()> {
        writeln!(self.out, "</svg>")
    }

    /// Writes a group, unless nothing of it shows.
    pub(super) fn group(&mut self, group: &Group) -> io::Result<()> {
        let mut steps = vector::steps(group, self.canvas.area()).peekable();
        if steps.peek().is_none() {
            return Ok(());
        }
        self.open_group(group)?;
        let most = if group.united { usize::MAX } else { PATH_VERBS };
        for step in steps {
            match step {
                DrawOp::Ink(color, pieces) => self.ink(&pieces, color, most)?,
                DrawOp::Sprite(sprite, rect) => {
                    let attributes = self.sprite_use(&sprite, rect)?;
                    writeln!(self.out, "<use{attributes}/>")?;
                }
            }
        }
        writeln!(self.out, "</g>")
    }

    /// Writes the start tag of a group, with its id, opacity, place and clip.
    pub(super) fn open_group(&mut self, group: &Group) -> io::Result<()> {
        let id = match *self.names.entry(group.name).and_modify(|count| *count += 1).or_insert(1) {
            1 => group.name.into(),
            count => format!("{}-{count}", group.name),
        };
        let clip = self.clip(&id, group.clip.map(|clip| clip.rect()))?;
        write!(self.out, r#"<g id="{id}"{}{clip}"#, opacity("opacity", group.opacity))?;
        if (group.offset, group.scale) != (Point::default(), 1.0) {
            let origin = vector::origin(group);
            let (scale, x, y) = (group.scale, Number(origin.x), Number(origin.y));
            write!(self.out, r#" transform="matrix({scale} 0 0 {scale} {x} {y})""#)?;
        }
        writeln!(self.out, ">")
    }

    /// Defines a clip path for the element `id`, and gives the attribute that applies it.
    fn clip(&mut self, id: &str, clip: Option<Rect>) -> io::Result<String> {
        let Some(clip) = clip else { return Ok(String::new()) };
        let [x, y, width, height] = [clip.min.x, clip.min.y, clip.size().x, clip.size().y];
        writeln!(
            self.out,
            r#"<clipPath id="{id}-clip"><rect x="{x}" y="{y}" width="{width}" height="{height}"/></clipPath>"#
        )?;
        Ok(format!(r#" clip-path="url(#{id}-clip)""#))
    }

    /// Writes a shape, in paths of about `most` verbs.
    fn ink(&mut self, pieces: &[Piece], color: Color, most: usize) -> io::Result<()> {
        let color = self.canvas.ink.apply(color);
        let parts =
            pieces.iter().flat_map(|piece| split(&piece.path.0, most).map(|verbs| (verbs, piece.pen)));
        let parts: Vec<_> = parts.collect();
        // Several paths of a translucent colour fade together, or their overlaps would be darker.
        let grouped = parts.len() > 1 && !color.is_opaque();
        if grouped {
            writeln!(self.out, "<g{}>", opacity("opacity", color.opacity()))?;
        }
        let color = if grouped { color.opaque() } else { color };
        for (verbs, pen) in parts {
            let look = match pen {
                Some(pen) => format!(r#" fill="none"{}{}"#, paint("stroke", color), stroke(pen)),
                None => paint("fill", color),
            };
            writeln!(self.out, r#"<path{look} d="{}"/>"#, PathData(verbs))?;
            self.verbs += verbs.len();
            if self.verbs > PATH_VERBS / 4 {
                self.verbs = 0;
                writeln!(self.out, "{:PAUSE$}", "")?;
            }
        }
        if grouped { writeln!(self.out, "</g>") } else { Ok(()) }
    }

    /// The attributes of a `use` element that stretches a sprite to a rectangle.
    pub(super) fn sprite_use(&mut self, sprite: &Sprite, rect: Rect) -> io::Result<String> {
        let index = self.define(sprite)?;
        let usvg::Transform { sx, sy, tx, ty, .. } = sprite.transform_to(rect);
        let (x, y) = (Number(tx), Number(ty));
        Ok(format!(r##" xlink:href="#sprite-{index}" transform="matrix({sx} 0 0 {sy} {x} {y})""##))
    }

    /// Defines a sprite when it is first met, and gives its number.
    ///
    /// Text is drawn as outlines, which need no font, under unseen text that can be found and copied.
    fn define(&mut self, sprite: &Sprite) -> io::Result<usize> {
        if let Some(&index) = self.sprites.get(sprite) {
            return Ok(index);
        }
        let (index, words) = (self.sprites.len(), sprite.words().map(escape_xml));
        let options = usvg::WriteOptions {
            id_prefix: Some(format!("sprite-{index}-own-")),
            coordinates_precision: if words.is_some() { self.glyph_decimals } else { 3 },
            indent: usvg::Indent::None,
            ..usvg::WriteOptions::default()
        };
        let svg = sprite.tree().to_string(&options);
        let first = words.clone().map_or(index, |words| *self.texts.entry(words + &svg).or_insert(index));
        self.sprites.insert(sprite.clone(), first);
        if first != index {
            return Ok(first);
        }
        let text = words.map_or_else(String::new, |words| {
            let size = Sprite::EM;
            format!(r#"<text font-family="DejaVu Sans, sans-serif" font-size="{size}" fill-opacity="0">{words}</text>"#)
        });
        let inner = svg.split_once('>').and_then(|(_, rest)| rest.trim_end().strip_suffix("</svg>"));
        let (id, inner) = (format!("sprite-{index}"), inner.unwrap_or_default());
        let clip = self.clip(&id, vector::sprite_clip(sprite))?;
        let grey = self.canvas.ink == Ink::Black && !is_grey(&svg);
        let filter = if grey { format!(r#" filter="url(#{id}-grey)""#) } else { String::new() };
        if grey {
            // The weights of `Color::luma`.
            let rows = ".299 .587 .114 0 0 ".repeat(3);
            writeln!(
                self.out,
                r#"<filter id="{id}-grey" color-interpolation-filters="sRGB"><feColorMatrix values="{rows}0 0 0 1 0"/></filter>"#
            )?;
        }
        writeln!(self.out, r#"<defs><g id="{id}"{clip}{filter}>{inner}{text}</g></defs>"#)?;
        Ok(index)
    }
}

/// Whether an SVG that usvg wrote has no image, and only greys among its colours.
fn is_grey(svg: &str) -> bool {
    let mut colors = svg.split("=\"#").skip(1).filter_map(|rest| format!("#{}", rest.get(..6)?).parse().ok());
    !svg.contains("<image") && colors.all(|color: Color| Ink::Black.apply(color) == color)
}

/// A path in parts of about `most` verbs, each of whole subpaths.
pub(super) fn split(mut verbs: &[Verb], most: usize) -> impl Iterator<Item = &[Verb]> {
    std::iter::from_fn(move || {
        let next = (most..verbs.len()).find(|&index| matches!(verbs[index], Verb::Move(_)));
        verbs.split_off(..next.unwrap_or(verbs.len())).filter(|part| !part.is_empty())
    })
}
