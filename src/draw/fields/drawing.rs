//! All the fields of one scene, as groups of its picture.

use std::sync::Arc;

use super::arrows::{ArrowShape, Pointers};
use super::notation::{MOST_DECIMALS, Notation};
use super::scale::ColorScale;
use super::sources::Scalars;
use super::text::{Cover, Slot, Text};
use crate::draw::digits::Digits;
use crate::draw::geometry::{Geometry, NodeTest, Overlay, Paint, painted};
use crate::draw::scene::has_diagonals;
use crate::draw::stage::Stage;
use crate::error::{Error, Note, NoteKind, Result};
use crate::limits;
use crate::maze::{Maze, Tiling};
use crate::picture::{Color, Group, Point};
use crate::solve::{State, Trace};
use crate::story::Moment;

/// On a middle tone, light digits are easier to read than the ratio of contrast says.
const LIGHT_INK_BIAS: f64 = 1.3;
/// In a smaller square than this, in pixels, an arrow is only a speck.
const SMALLEST_ARROW: f32 = 7.0;
/// In a figure, numbers are at most this share of their square, or this many pixels.
const CALM_SIZE: (f32, f32) = (0.3, 13.0);

/// The colour, the text and the arrows on a maze.
pub(in crate::draw) struct FieldDrawing {
    maze: Maze,
    geometry: Arc<dyn Geometry>,
    trace: Arc<Trace>,
    colors: Option<(Scalars, ColorScale)>,
    texts: Vec<Text>,
    arrows: Vec<(Pointers, ArrowShape)>,
    /// For a light floor, and for a dark one.
    inks: [Color; 2],
    darkness: Arc<Darkness>,
}

/// Which floors need light ink.
struct Darkness {
    bare: bool,
    by_tile: Vec<bool>,
    by_step: Vec<bool>,
}

impl FieldDrawing {
    /// Numbers on a route lie on beads of the colour `bead`.
    pub(in crate::draw) fn new(
        stage: Stage,
        trace: &Arc<Trace>,
        bead: Color,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let Stage { scene, maze, params, geometry, .. } = stage;
        let backdrop = params.backdrop();
        let colors = match Scalars::colored(scene, trace, params)? {
            Some((scalars, _)) => Some(ColorScale::new(&scalars, params).map(|scale| (scalars, scale))?),
            None => None,
        };
        let mut inks = [Color::WHITE, Color::BLACK].map(|floor| floor.legible(backdrop));
        inks[usize::from(backdrop.is_dark())] = params.foreground();
        let is_dark = |color: Color| {
            LIGHT_INK_BIAS * color.over(backdrop).contrast(inks[1]) > color.over(backdrop).contrast(inks[0])
        };
        let tiles = maze.tiles.iter().flat_map(|tiles| &tiles.types);
        let darkness = Darkness {
            bare: backdrop.is_dark(),
            by_tile: tiles.map(|tile| tile.look.color.map_or(backdrop.is_dark(), is_dark)).collect(),
            by_step: colors.iter().flat_map(|(_, scale)| scale.colors.iter().copied()).map(is_dark).collect(),
        };
        let texts = texts(stage, trace, inks, bead, notes)?;
        let arrows = arrows(stage, trace, !texts.is_empty(), notes)?;
        let (maze, geometry, trace) = (maze.clone(), geometry.clone(), trace.clone());
        Ok(Self { maze, geometry, trace, colors, texts, arrows, inks, darkness: Arc::new(darkness) })
    }

    pub(in crate::draw) fn is_empty(&self) -> bool {
        self.colors.is_none() && self.texts.is_empty() && self.arrows.is_empty()
    }

    /// An overlay as a group. Nothing shows while the maze is carved.
    fn group(&self, name: &'static str, moment: Moment, overlay: Option<Overlay>) -> Group {
        painted(&self.geometry, name, overlay.filter(|_| moment.carved.is_none()))
    }

    /// The colour on the floor.
    pub(in crate::draw) fn floor(&self, moment: Moment) -> Group {
        let overlay = self.colors.clone().map(|(scalars, scale)| {
            let colors = scale.colors.clone();
            Overlay::new(
                move |node| scalars.at(node, moment).map_or(0, |value| scale.step(value) + 1),
                move |number| Paint::Wash(colors[number as usize - 1]),
            )
        });
        self.group("heatmap", moment, overlay)
    }

    /// Whether a node's floor needs light ink at a moment.
    fn is_dark(&self, moment: Moment) -> impl Fn(u32) -> bool + Send + Sync + use<> {
        let (darkness, colors) = (self.darkness.clone(), self.colors.clone());
        let (tiles, trace) = (self.maze.tiles.clone(), self.trace.clone());
        move |node| {
            let step =
                colors.as_ref().and_then(|(scalars, scale)| Some(scale.step(scalars.at(node, moment)?)));
            // What a search has expanded takes on a colour as light as the page.
            let is_expanded = || {
                moment.search.is_some_and(|tick| {
                    matches!(trace.state(node, tick.min(trace.ticks())), State::Closed { .. })
                })
            };
            match (step, &tiles) {
                (Some(step), _) => darkness.by_step[step as usize],
                (None, Some(tiles)) if !is_expanded() => darkness.by_tile[tiles.grid.get(node as usize)],
                (None, _) => darkness.bare,
            }
        }
    }

    /// The arrows. A node that `is_on_line` needs none to its parent, since the line leads there.
    pub(in crate::draw) fn arrows(&self, moment: Moment, is_on_line: Arc<NodeTest>) -> Vec<Group> {
        let group = |(pointers, shape): &(Pointers, ArrowShape)| {
            let (pointers, shape, inks) = (pointers.clone(), *shape, self.inks);
            let (geometry, is_on_line, is_dark) =
                (self.geometry.clone(), is_on_line.clone(), self.is_dark(moment));
            let number = move |node| match pointers.at(node, moment, &*geometry) {
                None | Some(0) => 0,
                Some(_) if matches!(pointers, Pointers::Parents(_)) && is_on_line(node) => 0,
                Some(headings) => 2 * headings + u32::from(is_dark(node)),
            };
            let paint = move |number| Paint::Label(shape.marks(number / 2, inks[number as usize % 2]));
            self.group("arrows", moment, Some(Overlay::new(number, paint)))
        };
        self.arrows.iter().map(group).collect()
    }

    /// The numbers that are `lifted` above the markers, or else the others. `cover` tells what lies on
    /// the middle of a node, if anything does.
    pub(in crate::draw) fn numbers(
        &self,
        moment: Moment,
        lifted: bool,
        cover: impl Fn(u32) -> Option<Cover> + Clone + Send + Sync + 'static,
    ) -> Vec<Group> {
        let has_diagonals = has_diagonals(&self.maze);
        let group = |text: &Text| {
            let (cover, is_dark, is_central) = (cover.clone(), self.is_dark(moment), text.offset.x == 0.0);
            let cover = move |node| match cover(node) {
                Some(cover) if is_central => cover,
                // A diagonal step runs through a corner.
                Some(Cover::Route) if has_diagonals => Cover::Marker,
                _ => Cover::Floor { is_dark: is_dark(node) },
            };
            self.group("numbers", moment, Some(text.overlay(moment, lifted, cover)))
        };
        self.texts.iter().map(group).collect()
    }

    /// Whether more may differ between two moments than the nodes that the search changed.
    pub(in crate::draw) fn change_everywhere(&self, before: Moment, after: Moment) -> bool {
        let mut scalars =
            self.colors.iter().map(|(scalars, _)| scalars).chain(self.texts.iter().map(|text| &text.scalars));
        let has_policy = self.arrows.iter().any(|(pointers, _)| matches!(pointers, Pointers::Policy { .. }));
        has_policy && before.step != after.step
            || scalars.any(|scalars| scalars.changes_everywhere(before, after))
    }
}

/// The numbers that are to be written, less those for which the cells are too small.
fn texts(
    stage: Stage,
    trace: &Arc<Trace>,
    inks: [Color; 2],
    bead: Color,
    notes: &mut Vec<Note>,
) -> Result<Vec<Text>> {
    let Stage { scene, params, geometry, moving, .. } = stage;
    let (written, mut texts) = (Scalars::written(scene, trace, params, moving)?, Vec::new());
    limits::within("decimals", params.decimals.unwrap_or(0).into(), 0.0..=MOST_DECIMALS.into())?;
    if written.is_empty() {
        return Ok(texts);
    }
    let (count, side) = (written.len(), geometry.metrics().label);
    let digits = [Digits::load(inks[0], &params.fonts)?, Digits::load(inks[1], &params.fonts)?];
    let is_figure = params.needs.explains || params.needs.ruled;
    let largest = if is_figure { (CALM_SIZE.0 * side).max(CALM_SIZE.1) } else { side };
    for (index, scalars) in written.into_iter().enumerate() {
        let slot = Slot::new(index, count, params.arrows || scene.tables.policy.is_some());
        let notation = Notation::new(&scalars, params.decimals);
        let longest = notation.longest(&scalars);
        let fitted =
            |digits: &Digits| digits.fitted(&longest, slot.width * side, largest.min(slot.size * side));
        let [Some(on_light), Some(on_dark)] = digits.each_ref().map(fitted) else {
            notes.push(Digits::too_small());
            continue;
        };
        let offset = Point::new((slot.centre.x * side).round(), (slot.centre.y * side).round());
        let digits = Arc::new([on_light, on_dark]);
        texts.push(Text { scalars, notation, digits, offset, plate: params.backdrop(), bead });
    }
    Ok(texts)
}

/// The policy and the search's parents, as far as they are to be drawn. The first may have the middle
/// of its place, unless that `has_text`.
fn arrows(
    stage: Stage,
    trace: &Arc<Trace>,
    has_text: bool,
    notes: &mut Vec<Note>,
) -> Result<Vec<(Pointers, ArrowShape)>> {
    let Stage { scene, maze, params, geometry, .. } = stage;
    if params.arrows && !trace.has_parents() {
        return Err(Error::unsupported(
            "the search does not say where its places were reached from",
            "log a \"parent\" with each event of the `trace`, give another `solver`, or drop `arrows`",
        ));
    }
    let on_hexagons = maze.rooms().is_some_and(|rooms| rooms.tiling() == Tiling::Hex);
    let policy = scene.tables.policy.clone().map(|moves| Pointers::Policy { moves, on_hexagons });
    let parents = params.arrows.then(|| Pointers::Parents(trace.clone()));
    let (side, mut arrows) = (geometry.metrics().label, Vec::new());
    for pointers in policy.into_iter().chain(parents) {
        if side < SMALLEST_ARROW {
            notes.push(NoteKind::Illegible.note("the cells are too small to draw arrows in", "raise `cell`"));
            break;
        }
        arrows.push((pointers, ArrowShape { side, at_edge: has_text || !arrows.is_empty() }));
    }
    Ok(arrows)
}
