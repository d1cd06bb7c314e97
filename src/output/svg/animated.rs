//! A movie as one SVG, played by CSS.
//!
//! Each mark is written once for each time that it appears, or once in all if it is a fill that
//! only changes its colour. Marks that come and go together are joined into one element.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::document::{Document, PATH_VERBS, split};
use super::keyframes::{StyleSheet, Visibility};
use super::lifetimes::{Lifetime, lifetimes};
use super::syntax::{Number, opacity, relative_path, stroke};
use crate::error::Result;
use crate::output::playback::Reel;
use crate::output::vector::check_unions;
use crate::picture::{Color, Path, Pen, Piece, Point, Primitive, Rect, joined};

/// A path whose data is longer than this is defined once, if it appears in several places.
const SHARED_PATH_BYTES: usize = 32;
/// The most verbs in a fill that is joined to others: enough for a hexagon or a sector.
const JOINED_VERBS: usize = 8;
/// The width of the line that closes the seam between two fills that are separate elements.
const SEAM_WIDTH: f32 = 0.6;

/// What an element draws, measured from its origin.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Body {
    /// Path data that goes on from a first move.
    Path(String),
    /// The attributes of a `use` element.
    Sprite(String),
}

/// A shape in its place and time.
struct Element {
    /// Its last colour. Within a tier, colours are painted in order, after the sprites.
    color: Option<Color>,
    /// The opacity that it shares with the others of its colour, so that overlaps are no darker.
    shared_opacity: String,
    /// The attributes that show it as it is in the last frame.
    look: String,
    /// The attribute that animates it.
    style: String,
    origin: Point,
    shape: Body,
}

/// An animated SVG that is being written.
struct AnimatedSvg<'a> {
    document: Document<'a>,
    style_sheet: StyleSheet,
    frames: usize,
    /// The number in the id of each shape that has been defined.
    shapes: FxHashMap<Body, usize>,
}

pub(crate) fn write(reel: &Reel, out: &mut dyn Write) -> Result<()> {
    let (first, frames) = (reel.movie.picture(0), reel.movie.frames());
    check_unions(&first)?;
    let mut lifetimes = lifetimes(reel.movie, reel.options)?;
    lifetimes.sort_by_key(|lifetime| (lifetime.placed.group, lifetime.placed.tier));
    let mut writer = AnimatedSvg {
        document: Document::begin(first.canvas, out)?,
        style_sheet: StyleSheet::new(reel.playback, frames),
        frames,
        shapes: FxHashMap::default(),
    };
    // Counters and keys make glyphs a large part of the file.
    writer.document.glyph_decimals = 1;
    for in_group in lifetimes.chunk_by(|a, b| a.placed.group == b.placed.group) {
        let group = &first.groups[in_group[0].placed.group];
        if in_group.iter().all(|lifetime| lifetime.frames.len() == frames) {
            writer.document.group(group)?;
            continue;
        }
        writer.document.open_group(group)?;
        for tier in in_group.chunk_by(|a, b| a.placed.tier == b.placed.tier) {
            let elements = writer.elements(tier)?;
            writer.write_elements(elements)?;
        }
        writeln!(writer.document.out, "</g>")?;
    }
    writer.style_sheet.write(writer.document.out)?;
    Ok(writer.document.finish()?)
}

impl AnimatedSvg<'_> {
    /// The elements for the marks of one tier.
    fn elements(&mut self, tier: &[Lifetime]) -> io::Result<Vec<Element>> {
        let mut elements = Vec::new();
        for Lifetime { placed, frames } in tier {
            if let Primitive::Sprite(sprite, rect) = &placed.mark.0 {
                // Sizes that differ only by rounding share a definition.
                let [width, height] = [rect.size().x, rect.size().y].map(|side| (side * 64.0).round() / 64.0);
                let attributes = self.document.sprite_use(sprite, Rect::new(0.0, 0.0, width, height))?;
                let visibility = Visibility { frames: frames.clone(), colors: Vec::new() };
                elements.push(self.element(&visibility, String::new(), rect.min, Body::Sprite(attributes)));
            }
        }
        let has_seams = fills_abut(tier);
        for (mut visibility, are_crisp, pieces) in tracks(tier) {
            for (_, color) in &mut visibility.colors {
                *color = self.document.canvas.ink.apply(*color);
            }
            let color = visibility.colors.last().map_or(Color::BLACK, |last| last.1);
            let shared_opacity = opacity("opacity", if are_crisp { 1.0 } else { color.opacity() });
            let edges = if are_crisp {
                opacity("fill-opacity", color.opacity()) + r#" shape-rendering="crispEdges""#
            } else if has_seams {
                format!(r#" stroke="currentColor" stroke-width="{SEAM_WIDTH}" stroke-linejoin="bevel""#)
            } else {
                String::new()
            };
            // A fill of many curves, such as a dot, stays alone so that it can share its definition.
            let (dots, pieces): (Vec<_>, _) = pieces
                .into_iter()
                .partition(|piece| piece.pen.is_none() && piece.path.0.len() > JOINED_VERBS);
            for Piece { path, pen } in dots.into_iter().chain(joined(pieces)) {
                let paint = match pen {
                    Some(pen) => format!(r#" fill="none" stroke="currentColor"{}"#, stroke(pen)),
                    None => format!(r#" fill="currentColor"{edges}"#),
                };
                for (origin, data) in split(&path.0, PATH_VERBS).map(relative_path) {
                    let look = format!(r#" color="{}"{paint}"#, color.opaque());
                    let element = self.element(&visibility, look, origin, Body::Path(data));
                    elements.push(Element { shared_opacity: shared_opacity.clone(), ..element });
                }
            }
        }
        Ok(elements)
    }

    fn element(&mut self, visibility: &Visibility, mut look: String, origin: Point, shape: Body) -> Element {
        if visibility.frames.end < self.frames {
            look += r#" visibility="hidden""#;
        }
        let (color, style) =
            (visibility.colors.last().map(|last| last.1), self.style_sheet.attribute(visibility));
        Element { color, shared_opacity: String::new(), look, style, origin, shape }
    }

    /// Writes elements, with those that look alike in one `g`.
    fn write_elements(&mut self, mut elements: Vec<Element>) -> io::Result<()> {
        let mut uses: FxHashMap<&Body, usize> = FxHashMap::default();
        for Element { shape, .. } in &elements {
            let count = *uses.entry(shape).and_modify(|count| *count += 1).or_insert(1);
            let (id, out) = (self.shapes.len(), &mut self.document.out);
            match shape {
                _ if self.shapes.contains_key(shape) => continue,
                Body::Sprite(attributes) => writeln!(out, r#"<defs><use id="p{id}"{attributes}/></defs>"#)?,
                Body::Path(data) if count > 1 && data.len() > SHARED_PATH_BYTES => {
                    writeln!(out, r#"<defs><path id="p{id}" d="M0 0{data}"/></defs>"#)?
                }
                Body::Path(_) => continue,
            }
            self.shapes.insert(shape.clone(), id);
        }
        elements.sort_by(|a, b| {
            (a.color, &a.shared_opacity, &a.look).cmp(&(b.color, &b.shared_opacity, &b.look))
        });
        let out = &mut self.document.out;
        for faded in elements.chunk_by(|a, b| (a.color, &a.shared_opacity) == (b.color, &b.shared_opacity)) {
            let is_faded = !faded[0].shared_opacity.is_empty();
            if is_faded {
                writeln!(out, "<g{}>", faded[0].shared_opacity)?;
            }
            for alike in faded.chunk_by(|a, b| a.look == b.look) {
                write!(out, "<g{}>", alike[0].look)?;
                for Element { style, origin, shape, .. } in alike {
                    let (x, y) = (Number(origin.x), Number(origin.y));
                    match (self.shapes.get(shape), shape) {
                        (Some(id), _) => write!(out, r##"<use href="#p{id}" x="{x}" y="{y}"{style}/>"##)?,
                        (None, Body::Path(data)) => write!(out, r#"<path d="M{x} {y}{data}"{style}/>"#)?,
                        (None, Body::Sprite(_)) => {}
                    }
                }
                writeln!(out, "</g>")?;
            }
            if is_faded {
                writeln!(out, "</g>")?;
            }
        }
        Ok(())
    }
}

/// Fills and strokes that share a visibility, and whether they are all crisp.
type Track = (Visibility, bool, Vec<Piece>);

/// Follows each path through its changes of colour, and gathers those whose visibilities are equal.
fn tracks(tier: &[Lifetime]) -> Vec<Track> {
    let mut paths: Vec<(Visibility, &Path, Option<Pen>)> = Vec::new();
    // The paths that may go on in another colour, by the frame at which they would.
    let mut ending = FxHashMap::default();
    for Lifetime { placed, frames } in tier {
        let &Primitive::Ink(ref path, pen, color) = &placed.mark.0 else { continue };
        // Strokes and other translucent marks may overlap, so they stay with the rest of their colour.
        let may_change = color.is_opaque() && pen.is_none() || is_crisp(path, pen);
        let index =
            may_change.then(|| ending.remove(&(frames.start, path, pen))).flatten().unwrap_or_else(|| {
                paths.push((Visibility { frames: frames.clone(), colors: Vec::new() }, path, pen));
                paths.len() - 1
            });
        paths[index].0.frames.end = frames.end;
        paths[index].0.colors.push((frames.start, color));
        ending.extend(may_change.then_some(((frames.end, path, pen), index)));
    }
    let (mut tracks, mut places) = (Vec::<Track>::new(), FxHashMap::default());
    for (visibility, path, pen) in paths {
        let key = (visibility, is_crisp(path, pen));
        let place = *places.entry(key).or_insert_with_key(|(visibility, are_crisp)| {
            tracks.push((visibility.clone(), *are_crisp, Vec::new()));
            tracks.len() - 1
        });
        tracks[place].2.push(Piece { path: path.clone(), pen });
    }
    tracks
}

/// Whether a mark is crisp: a filled rectangle of whole pixels. Such marks need no smooth edges, and
/// without those they meet with no seam.
fn is_crisp(path: &Path, pen: Option<Pen>) -> bool {
    pen.is_none()
        && path.points().all(|point| point.x.fract() == 0.0 && point.y.fract() == 0.0)
        && *path == Path::rect(path.bounds())
}

/// Whether two fills that show together share a side.
fn fills_abut(tier: &[Lifetime]) -> bool {
    let snap = |point: Point| ((point.x * 8.0).round() as i32, (point.y * 8.0).round() as i32);
    let mut sides = FxHashMap::default();
    tier.iter().any(|Lifetime { placed, frames }| {
        let Primitive::Ink(path, None, _) = &placed.mark.0 else { return false };
        let corners: Vec<_> = path.0.iter().filter_map(|verb| verb.end()).map(snap).collect();
        // All fills run clockwise, so a neighbour has the same side the other way round.
        let own_sides = corners.iter().zip(corners.iter().cycle().skip(1));
        own_sides.filter(|(from, to)| from != to).any(|(&from, &to)| {
            sides.insert((from, to), frames.end);
            sides.get(&(to, from)).is_some_and(|&end| end > frames.start)
        })
    })
}
