//! All the fields of one scene, as groups of its picture.

use std::sync::Arc;

use super::arrows::{ArrowShape, Directions};
use super::notation::{MOST_DECIMALS, Notation};
use super::ramp::ColorScale;
use super::sources::{Scalars, span};
use super::text::{Cover, Slot, Text};
use crate::draw::digits::Digits;
use crate::draw::geometry::{Geometry, NodeTest, Overlay, Paint, painted};
use crate::draw::params::DisplayParams;
use crate::draw::scene::Scene;
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid;
use crate::layout::{ColorBar, KeyEntry};
use crate::limits;
use crate::maze::{Board, Maze, Tiling};
use crate::picture::{Color, Group, Mark, Path, Point, Rect};
use crate::solve::{State, Trace};
use crate::story::{Moment, Timeline};
use crate::text::{Align, Line, TextStyle};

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
    arrows: Vec<(Directions, ArrowShape)>,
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
    /// Numbers on a route lie on beads of the colour `route`.
    pub(in crate::draw) fn new(
        scene: &Scene,
        Timeline { trace, .. }: &Timeline,
        (geometry, route): (&Arc<dyn Geometry>, Color),
        params: &DisplayParams,
        moving: bool,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let (maze, backdrop) = (&scene.maze, params.backdrop());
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
        let mut drawing = Self {
            maze: maze.clone(),
            geometry: geometry.clone(),
            trace: trace.clone(),
            colors,
            texts: Vec::new(),
            arrows: Vec::new(),
            inks,
            darkness: Arc::new(darkness),
        };
        let written = Scalars::written(scene, trace, params, moving)?;
        drawing.add_texts(written, params.arrows || scene.tables.policy.is_some(), route, params, notes)?;
        drawing.add_arrows(scene, params, notes)?;
        Ok(drawing)
    }

    fn add_texts(
        &mut self,
        written: Vec<Scalars>,
        has_arrows: bool,
        bead: Color,
        params: &DisplayParams,
        notes: &mut Vec<Note>,
    ) -> Result<()> {
        limits::within("decimals", params.decimals.unwrap_or(0).into(), 0.0..=MOST_DECIMALS.into())?;
        if written.is_empty() {
            return Ok(());
        }
        let (count, side) = (written.len(), self.geometry.metrics().label);
        let digits = [Digits::load(self.inks[0], &params.fonts)?, Digits::load(self.inks[1], &params.fonts)?];
        let largest = if params.needs.explains || params.needs.ruled {
            (CALM_SIZE.0 * side).max(CALM_SIZE.1)
        } else {
            side
        };
        for (index, scalars) in written.into_iter().enumerate() {
            let (slot, notation) =
                (Slot::new(index, count, has_arrows), Notation::new(&scalars, params.decimals));
            let longest = notation.longest(&scalars);
            let fitted = digits
                .each_ref()
                .map(|digits| digits.fitted(&longest, slot.width * side, largest.min(slot.size * side)));
            let [Some(on_light), Some(on_dark)] = fitted else {
                notes.push(Digits::too_small());
                continue;
            };
            let offset = Point::new((slot.centre.x * side).round(), (slot.centre.y * side).round());
            let digits = Arc::new([on_light, on_dark]);
            self.texts.push(Text { scalars, notation, digits, offset, plate: params.backdrop(), bead });
        }
        Ok(())
    }

    fn add_arrows(&mut self, scene: &Scene, params: &DisplayParams, notes: &mut Vec<Note>) -> Result<()> {
        if params.arrows && !self.trace.has_parents() {
            let hint =
                "log a \"parent\" with each event of the `trace`, give another `solver`, or drop `arrows`";
            return Err(Error::unsupported(
                "the search does not say where its places were reached from",
                hint,
            ));
        }
        let on_hexagons = self.maze.rooms().is_some_and(|rooms| rooms.tiling() == Tiling::Hex);
        let policy = scene.tables.policy.clone().map(|moves| Directions::Policy { moves, on_hexagons });
        let side = self.geometry.metrics().label;
        for directions in
            policy.into_iter().chain(params.arrows.then(|| Directions::Parents(self.trace.clone())))
        {
            if side < SMALLEST_ARROW {
                notes.push(
                    NoteKind::Illegible.note("the cells are too small to draw arrows in", "raise `cell`"),
                );
                break;
            }
            let at_edge = !self.texts.is_empty() || !self.arrows.is_empty();
            self.arrows.push((directions, ArrowShape { side, at_edge }));
        }
        Ok(())
    }

    /// The colour on the floor.
    pub(in crate::draw) fn floor(&self, moment: Moment) -> Group {
        let overlay = self.colors.clone().filter(|_| moment.carved.is_none()).map(|(scalars, scale)| {
            let colors = scale.colors.clone();
            Overlay::new(
                move |node| scalars.at(node, moment).map_or(0, |value| scale.step(value) + 1),
                move |number| Paint::Field(colors[number as usize - 1]),
            )
        });
        painted(&self.geometry, "heatmap", overlay)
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
        let group = |(directions, shape): &(Directions, ArrowShape)| {
            let overlay =
                directions.overlay(moment, &self.geometry, (*shape, self.inks), self.is_dark(moment));
            let (is_on_line, to_parents) = (is_on_line.clone(), matches!(directions, Directions::Parents(_)));
            let Overlay { number, paint } = overlay;
            let overlay = Overlay::new(
                move |node| if to_parents && is_on_line(node) { 0 } else { number(node) },
                paint,
            );
            painted(&self.geometry, "arrows", moment.carved.is_none().then_some(overlay))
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
        let has_diagonals =
            matches!(self.maze.board, Board::Cells(_, steps) if steps != grid::Directions::Four);
        let group = |text: &Text| {
            let (cover, is_dark, is_central) = (cover.clone(), self.is_dark(moment), text.offset.x == 0.0);
            let cover = move |node| match cover(node) {
                Some(cover) if is_central => cover,
                // A diagonal step runs through a corner.
                Some(Cover::Route) if has_diagonals => Cover::Marker,
                _ => Cover::Floor { is_dark: is_dark(node) },
            };
            painted(
                &self.geometry,
                "numbers",
                moment.carved.is_none().then(|| text.overlay(moment, lifted, cover)),
            )
        };
        self.texts.iter().map(group).collect()
    }

    /// Reports rectangles that cover all that differs between two moments, on a maze that lies in `whole`.
    pub(in crate::draw) fn changes(
        &self,
        [before, after]: [Moment; 2],
        whole: Rect,
        report: &mut dyn FnMut(Rect),
    ) {
        let mut scalars =
            self.colors.iter().map(|(scalars, _)| scalars).chain(self.texts.iter().map(|text| &text.scalars));
        let has_policy =
            self.arrows.iter().any(|(directions, _)| matches!(directions, Directions::Policy { .. }));
        if has_policy && before.step != after.step
            || scalars.any(|scalars| scalars.changes_everywhere(before, after))
        {
            report(whole);
        } else if self.colors.is_some() || !self.texts.is_empty() || !self.arrows.is_empty() {
            let (nodes, reach) = (
                self.trace.changed(before.known.unwrap_or(0), after.known.unwrap_or(0)),
                self.geometry.metrics().field_reach(),
            );
            nodes.for_each(|node| report(self.geometry.bounds(node).grown(reach)));
        }
    }
}

/// What each panel shows as colour, with its name.
fn colored(
    panels: &[Scene],
    timelines: &[Option<Timeline>],
    params: &DisplayParams,
) -> impl Iterator<Item = Result<(Scalars, String)>> {
    let of_panel = |(scene, timeline): (_, &Option<Timeline>)| {
        Scalars::colored(scene, &timeline.as_ref()?.trace, params).transpose()
    };
    panels.iter().zip(timelines).filter_map(of_panel)
}

/// The range that holds the colours of all the panels, so that one bar serves them all.
pub(crate) fn shared_range(
    panels: &[Scene],
    timelines: &[Option<Timeline>],
    params: &DisplayParams,
) -> Result<Option<(f64, f64)>> {
    if panels.len() == 1 || params.range.is_some() {
        return Ok(params.range);
    }
    let mut ends = Vec::new();
    for colored in colored(panels, timelines, params) {
        ends.extend(colored?.0.range().into_iter().flat_map(<[f64; 2]>::from));
    }
    Ok(span(ends.into_iter()).filter(|(least, most)| least < most))
}

/// The bar that tells what number each colour of the panels stands for, if they are to have one.
pub(crate) fn color_bar(
    panels: &[Scene],
    timelines: &[Option<Timeline>],
    params: &DisplayParams,
) -> Result<Option<ColorBar>> {
    let first = if params.needs.color_bar { colored(panels, timelines, params).next() } else { None };
    let Some((scalars, name)) = first.transpose()? else { return Ok(None) };
    let ColorScale { least, most, colors } = ColorScale::new(&scalars, params)?;
    Ok(Some(ColorBar { name, least, most, colors }))
}

/// What the arrows mean, and which of several numbers stands where. Samples are `size` high.
pub(in crate::draw) fn field_key(scene: &Scene, params: &DisplayParams, size: f32) -> Result<Vec<KeyEntry>> {
    let (ink, mut entries) = (params.label_color(), Vec::new());
    entries.extend(
        scene.tables.policy.is_some().then(|| (ArrowShape::sample(size, false, ink), "policy".into())),
    );
    entries.extend(params.arrows.then(|| (ArrowShape::sample(size, true, ink), "came from".into())));
    let count = params.show.len() + usize::from(params.numbers && scene.tables.values.is_some());
    for (index, name) in params.show.iter().enumerate() {
        // A cell, with a spot where the number stands.
        let (slot, side) = (Slot::new(index, count, true), (1.25 * size).round());
        let cell =
            Mark::fill(Path::rounded(Rect::around(Point::default(), side / 2.0), size / 6.0), ink.faded(40));
        let line = Line::new(
            "0",
            TextStyle::new(side * if index + 1 == count { 0.75 } else { 0.5 }, ink),
            &params.fonts,
        )?;
        let digit = line.mark(slot.centre * side + Point::new(0.0, 0.365 * line.size()), Align::Center);
        entries.push(([cell].into_iter().chain(digit).collect(), name.clone()));
    }
    Ok(entries)
}
