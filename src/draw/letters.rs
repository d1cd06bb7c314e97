//! The tokens of a trail, each in the middle of its room.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::geometry::Metrics;
use super::indexed::indexed;
use super::length::Length;
use super::params::DisplayParams;
use super::skin::LineSkin;
use super::stage::Stage;
use crate::error::{Note, NoteKind, Result};
use crate::maze::Rooms;
use crate::maze::rim::NARROWEST;
use crate::picture::{Color, Content, Group, Mark, Path, Point, Rect, Stamp};
use crate::text::{Align, Face, Line, TextStyle};

/// Smaller type than this is hard to read, on paper and on a screen.
const LEGIBLE: Length = Length::pt(7.0);
const LEGIBLE_PIXELS: f32 = 7.0;
/// The em of a single letter, as a share of the corridor.
const LARGEST_EM: f32 = 0.6;
/// The share of the corridor that a token may span.
const SPAN: f32 = 0.86;
/// The height of a capital, and the distance between two lines, in ems.
const CAPITAL: f32 = 0.73;
const LEADING: f32 = 1.1;
/// How much of the ink a decoy keeps in an answer, of 255.
const DECOY_INK: u8 = 105;

/// A token's lines, set at an em of one pixel.
struct Label(Vec<Line>);

impl Label {
    /// An equation is broken before its result, and a phrase at the space nearest its middle.
    fn new(text: &str, color: Color, params: &DisplayParams) -> Result<Self> {
        let spaces = text.match_indices(' ').map(|(index, _)| index);
        let space = spaces.min_by_key(|index| index.abs_diff(text.len() / 2));
        let lines = match (text.split_once('='), space) {
            (Some((sum, result)), _) if !sum.is_empty() => vec![sum.replace('-', "−"), format!("={result}")],
            (_, Some(space)) => vec![text[..space].into(), text[space..].into()],
            _ => vec![text.into()],
        };
        let style = TextStyle::new(1.0, color).face(Face::Bold);
        lines.iter().map(|line| Line::new(line, style, &params.fonts)).collect::<Result<_>>().map(Self)
    }

    /// Its width and height in ems.
    fn size(&self) -> Point {
        let width = self.0.iter().map(Line::width).fold(0.0, f32::max);
        Point::new(width, CAPITAL + LEADING * (self.0.len() - 1) as f32)
    }

    fn marks(&self, centre: Point, em: f32) -> impl Iterator<Item = Mark> {
        let first = CAPITAL - self.size().y / 2.0;
        self.0.iter().zip(0..).filter_map(move |(line, index): (&Line, u8)| {
            let baseline = Point::new(0.0, first + LEADING * f32::from(index));
            Some(line.mark(baseline, Align::Center)?.scaled(em).moved(centre))
        })
    }
}

/// Rooms of one size have type of one size. In an answer, the right tokens lie on plates that hide
/// the solution's line, and the decoys are pale.
pub(super) fn letters(stage: Stage, notes: &mut Vec<Note>) -> Result<Group> {
    let Stage { maze, params, geometry, .. } = stage;
    let tokens = &maze.theme.tokens;
    if tokens.is_empty() {
        return Ok(Group::new("letters", Content::Empty));
    }
    let route = FxHashSet::from_iter(if params.solution { maze.route_nodes() } else { Vec::new() });
    // An answer's walls may be pale, so its tokens do not take their colour.
    let strongest = if params.backdrop().luma() < 128 { Color::WHITE } else { Color::BLACK };
    let ink_of = |node: u32| match (params.solution, route.contains(&node)) {
        (false, _) => params.foreground(),
        (true, true) => strongest,
        (true, false) => params.backdrop().mix(strongest, DECOY_INK),
    };
    let mut labels = FxHashMap::default();
    for token in tokens.iter() {
        if let Entry::Vacant(entry) = labels.entry((&token.text, ink_of(token.node))) {
            let label = entry.insert(Label::new(&token.text, ink_of(token.node), params)?);
            notes.extend(label.0.iter().filter_map(Line::note).cloned());
        }
    }

    // In any room but a square, only the circle that fits is sure to be free.
    let room = geometry.metrics().corridor.max(1.0);
    let is_square = maze.rooms().is_none_or(|rooms| rooms.tiling().is_square());
    let span = |size: Point| if is_square { size.x.max(size.y) } else { size.x.max(0.9 * size.length()) };
    let em = labels.values().map(|label| SPAN * room / span(label.size())).fold(LARGEST_EM * room, f32::min);
    if em < params.resolution()?.map_or(LEGIBLE_PIXELS, |dpi| LEGIBLE.pixels(dpi) as f32) {
        // Among a book's answers, the route alone will do.
        if params.bold_solution.is_some() {
            return Ok(Group::new("letters", Content::Empty));
        }
        let hint = "lower `size` or `level`, raise `cell`, or use larger `paper`";
        notes.push(NoteKind::Illegible.warning("the rooms are too small to read letters in", hint));
    }

    let needs_corners = is_square && labels.values().any(|label| label.size().length() * em > 0.8 * room);
    let stamps = tokens.iter().map(|token| {
        let (label, centre) = (&labels[&(&token.text, ink_of(token.node))], geometry.centre(token.node));
        let within = Point::new(centre.x.fract(), centre.y.fract());
        let (mut marks, scale) = (Vec::new(), space_at(token.node, stage) / room);
        if route.contains(&token.node) {
            marks.extend(plate(within, room * scale, needs_corners, params));
        }
        marks.extend(label.marks(within, em * scale));
        Stamp { x: centre.x as i32, y: centre.y as i32, marks: marks.into() }
    });
    Ok(Group::new("letters", indexed(stamps)))
}

/// The clear width of a room. Within a smooth outline, only those that it cuts are as narrow as the
/// narrowest corridor.
fn space_at(node: u32, Stage { maze, params, geometry, .. }: Stage) -> f32 {
    let Metrics { corridor, wall, .. } = *geometry.metrics();
    let is_whole = |rooms: &Rooms| rooms.rim().is_some() && rooms.rim_room(node).is_none() && !rooms.woven;
    if maze.rooms().is_some_and(is_whole) && params.line_skin() != Some(LineSkin::Pipes) {
        (corridor + wall) / NARROWEST as f32 - wall
    } else {
        corridor
    }
}

/// A tinted disc in a ring of the accent, or a rounded square where tokens need the room's corners.
fn plate(centre: Point, room: f32, is_square: bool, params: &DisplayParams) -> [Mark; 2] {
    let accent = params.accent_color().opaque();
    let shape = |reach: f32| match is_square {
        true => Path::rounded(Rect::around(centre, reach), reach - 0.32 * room),
        false => Path::circle(centre, reach),
    };
    let (reach, ring) = if is_square { (0.5 * room, 0.04 * room) } else { (0.47 * room, 0.06 * room) };
    [Mark::fill(shape(reach), accent), Mark::fill(shape(reach - ring), params.backdrop().mix(accent, 40))]
}
