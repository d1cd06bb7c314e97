//! Sizes a scene's panels, and puts them and their labels on one canvas.

use super::composition::{Composition, Panel};
use super::counts::Count;
use crate::draw::{
    CanvasSize, DisplayParams, MOVING_SIDE, Renderer, Scene, Split, Timestamp, axes_space, canvas_of,
    color_bar, joined, key_entries, shared_range, timelines,
};
use crate::error::{Error, Note, Result};
use crate::layout::{Counter, KeyEntry, Labels, SlotGrid, Typography};
use crate::picture::{Canvas, Group, Mark, Point, Rect};
use crate::story::{Gesture, Timeline};
use crate::text::{Align, Line};

/// The least width of a picture with a title, a caption or a key, in pixels, where its size is free.
const NARROWEST_TEXT: f32 = 240.0;
/// The least width of a panel with a counter under it, where its size is free.
const NARROWEST_COUNTER: f32 = 200.0;

/// The most pixels across the mazes of a filmstrip, unless told. A still can be wider than an animation.
const FILMSTRIP_WIDTH: f64 = 1600.0;

/// The composition of a scene. Only a `moving` one has pictures at a time.
pub(super) fn arrange(scene: &Scene, params: &DisplayParams, moving: bool) -> Result<Composition> {
    let scale = params.checked_scale()?;
    let params = &*scene.with_defaults(params, moving)?;
    let mut arranger = Arranger::new(scene, params, moving)?;
    let params = &DisplayParams {
        range: shared_range(&arranger.panels, &arranger.timelines, params)?,
        ..params.clone()
    };
    arranger.params = params;
    let mut composition = match canvas_of(params)? {
        _ if arranger.panels.len() == 1 && !params.has_labels() => arranger.bare()?,
        Some((canvas, margin)) => arranger.within(canvas, margin)?,
        None => arranger.loose()?,
    };
    let Canvas { width, height, .. } = composition.canvas;
    params.check_canvas(f64::from(width) * f64::from(scale), f64::from(height) * f64::from(scale))?;
    composition.scale = scale;
    for (scene, timeline) in arranger.panels.iter().zip(&arranger.timelines) {
        composition
            .notes
            .extend(timeline.as_ref().and_then(|timeline| scene.no_numbers_note(&timeline.trace, params)));
    }
    Ok(composition)
}

/// The words of a picture, in the params' colours.
pub(super) fn typography(params: &DisplayParams, em: f32) -> Typography<'_> {
    Typography { em, ink: params.label_color(), muted: params.muted_label_color(), fonts: &params.fonts }
}

/// The panels of a scene with their searches, waiting for a size.
struct Arranger<'a> {
    panels: Vec<Scene>,
    timelines: Vec<Option<Timeline>>,
    /// The name of each panel, and its time if it is a frame of a filmstrip.
    names: Vec<(String, Option<Timestamp>)>,
    columns: Option<usize>,
    params: &'a DisplayParams,
    moving: bool,
}

/// The space that a panel's own labels take around its maze.
struct Insets {
    left: f32,
    top: f32,
    bottom: f32,
}

impl Insets {
    fn total(&self) -> Point {
        Point::new(self.left, self.top + self.bottom)
    }
}

impl<'a> Arranger<'a> {
    fn new(scene: &Scene, params: &'a DisplayParams, moving: bool) -> Result<Self> {
        let Split { scenes, times, columns } = scene.split()?;
        let shows_carving = moving && params.gesture == Gesture::Carve;
        let (names, mut scenes): (Vec<String>, Vec<Scene>) = scenes.into_iter().unzip();
        if shows_carving {
            scenes = scenes.into_iter().map(Scene::with_workings).collect::<Result<_>>()?;
        }
        let mut arranger =
            Self { panels: Vec::new(), timelines: Vec::new(), names: Vec::new(), columns, params, moving };
        // The frames of a filmstrip share the search of their scene.
        for ((timeline, scene), name) in
            timelines(&scenes, params, moving)?.into_iter().zip(&scenes).zip(names)
        {
            for index in 0..times.len().max(1) {
                let when = if times.len() > 1 { times[index].to_string() } else { String::new() };
                arranger.panels.push(scene.clone());
                arranger.timelines.push(timeline.clone());
                arranger.names.push((joined(&name, &when), times.get(index).copied()));
            }
        }
        arranger.columns = columns.map(|columns| columns.min(arranger.panels.len()));
        Ok(arranger)
    }

    fn panel(&self, index: usize, renderer: Renderer) -> Panel {
        let (scene, timestamp) = (self.panels[index].clone(), self.names[index].1);
        Panel { renderer, corner: Point::default(), counter: None, scene, timestamp }
    }

    fn renderers(&self, params: &DisplayParams) -> Result<Vec<Renderer>> {
        let panels = self.panels.iter().zip(&self.timelines);
        panels
            .map(|(scene, timeline)| Renderer::with_timeline(scene, params, timeline.clone(), self.moving))
            .collect()
    }

    /// One maze and no words: its own canvas is the picture's.
    fn bare(&self) -> Result<Composition> {
        let panel = |renderer| self.panel(0, renderer);
        let panels: Vec<Panel> = self.renderers(self.params)?.into_iter().map(panel).collect();
        Ok(Composition {
            canvas: panels[0].renderer.canvas,
            panels,
            labels: Vec::new(),
            scale: 1,
            notes: Vec::new(),
        })
    }

    /// The width and the height that hold any of the mazes, in any unit.
    fn shape(&self) -> Result<Point> {
        let shapes = self.panels.iter().map(|scene| scene.proportions(self.params));
        Ok(largest(shapes.collect::<Result<Vec<_>>>()?))
    }

    /// The slots that fill `room`, each with `extra` pixels for its labels.
    fn table(&self, room: Point, extra: Point, gap: f32) -> Result<SlotGrid> {
        Ok(match self.columns {
            Some(columns) => SlotGrid::in_columns(room, self.panels.len(), columns, gap),
            None => SlotGrid::filling(room, self.panels.len(), self.shape()?, extra, gap),
        })
    }

    /// The canvas grows to hold the panels and the labels.
    fn loose(&self) -> Result<Composition> {
        let count = self.panels.len();
        // A few panels make a strip. More make a block.
        let is_filmstrip =
            self.names[0].1.is_some() && self.names.iter().any(|(_, time)| *time != self.names[0].1);
        let room = Point::new(
            if count <= 3 + usize::from(is_filmstrip) { 1000.0 * count.max(3) as f32 } else { 1600.0 },
            1000.0,
        );
        let columns = self.table(room, Point::default(), 0.0)?.columns;
        let width = if is_filmstrip { FILMSTRIP_WIDTH } else { MOVING_SIDE };
        let usual = (self.moving && count > 1).then_some(CanvasSize::AtMost(width / columns as f64));
        let renderers =
            self.renderers(&DisplayParams { size: self.params.size.or(usual), ..self.params.clone() })?;
        let (first, maze) = (&renderers[0], largest_extent(&renderers));

        let least_width = if self.params.needs.color_bar { NARROWEST_TEXT } else { 0.0 };
        let type_ = typography(self.params, Typography::em_for((maze.x * columns as f32).max(least_width)));
        let mut slot = maze + self.insets(type_.em).total();
        slot.x = slot.x.max(if self.params.counter { NARROWEST_COUNTER } else { 0.0 }).ceil();
        let table = SlotGrid { count, columns, slot, gap: (1.5 * type_.em).round() };
        let width = table.size().x.max(if self.params.has_wide_labels() { NARROWEST_TEXT } else { 0.0 });
        let mut notes = Vec::new();
        let labels = self.labels(width, type_, &mut notes)?;
        let own_margin = (first.canvas.width as f32 - first.extent().size().x).max(0.0) / 2.0;
        let margin =
            if self.params.margin.is_some() { own_margin } else { own_margin.max(1.3 * type_.em) }.round();
        let size = Point::new(width, labels.above() + table.size().y + labels.below())
            + Point::new(margin, margin) * 2.0;
        self.params.check_canvas(size.x.into(), size.y.into())?;
        let canvas = Canvas { width: size.x.ceil() as u32, height: size.y.ceil() as u32, ..first.canvas };
        self.compose(canvas, renderers, table, &labels, type_, notes)
    }

    /// The panels shrink to what the labels leave of a canvas.
    fn within(&self, canvas: Canvas, margin: Option<f32>) -> Result<Composition> {
        let whole = canvas.area().rect().size();
        let type_ = typography(self.params, Typography::em_for(whole.x.min(3.0 * whole.y)));
        let margin = margin.unwrap_or(type_.em);
        let (room, mut notes) = (whole - Point::new(margin, margin) * 2.0, Vec::new());
        let labels = self.labels(room.x.max(1.0), type_, &mut notes)?;
        let (room, extra) =
            (Point::new(room.x, room.y - labels.above() - labels.below()), self.insets(type_.em).total());
        let mut table = self.table(room, extra, (1.5 * type_.em).round())?;
        let inner = table.slot - extra;
        if inner.x.min(inner.y) < 8.0 {
            return Err(Error::invalid(
                format!(
                    "the labels leave no space for the maze on a canvas of {}x{} pixels",
                    whole.x, whole.y
                ),
                "raise `fit`, lower `margin`, or shorten `title` or `caption`",
            ));
        }
        let params = self.params.clone().fit(inner.x as u32, inner.y as u32).margin(0);
        let renderers = self.renderers(&DisplayParams { dpi: canvas.dpi, ..params })?;
        // Slots shrink to their mazes, so that the labels stay near them.
        let used = largest_extent(&renderers) + extra;
        let least = if self.params.counter { 17.0 * type_.em } else { 0.0 };
        table.slot = Point::new(used.x.max(least).min(table.slot.x), used.y.min(table.slot.y));
        self.compose(canvas, renderers, table, &labels, type_, notes)
    }

    fn insets(&self, em: f32) -> Insets {
        let rows = self.panels.iter().map(|scene| scene.maze().height()).max().unwrap_or(0);
        let axes = if self.params.axes { axes_space(rows, em) } else { Point::default() };
        let line = |shown: bool| if shown { (1.7 * em).round() } else { 0.0 };
        Insets {
            left: axes.x.round(),
            top: axes.y.round() + line(self.panels.len() > 1),
            bottom: line(self.params.counter),
        }
    }

    fn labels(&self, width: f32, type_: Typography, notes: &mut Vec<Note>) -> Result<Labels> {
        let mut key: Vec<KeyEntry> = Vec::new();
        for (scene, timeline) in self.panels.iter().zip(&self.timelines).filter(|_| self.params.key) {
            let mut entries = key_entries(scene, timeline.as_ref(), self.params, self.moving, type_.em)?;
            entries.retain(|(_, meaning)| key.iter().all(|(_, known)| known != meaning));
            key.extend(entries);
        }
        if self.params.key && self.panels[0].maze().tiles.is_some() {
            let side = (1.3 * type_.em).round();
            let params = DisplayParams {
                solution: false,
                width: None,
                max_pixels: None,
                ..self.params.clone().cell(side as u32)
            };
            let centred =
                |marks: &[Mark]| marks.iter().map(|mark| mark.moved(Point::new(side, side) * -0.5)).collect();
            let tiles = Renderer::with_timeline(&self.panels[0], &params, None, false)?;
            key.extend(tiles.tile_key().iter().map(|(name, marks)| (centred(marks), name.clone())));
        }
        let bar = color_bar(&self.panels, &self.timelines, self.params)?;
        Labels::new(self.params.headings(), key, width, type_, notes)?.with_bar(bar, width, type_)
    }

    /// Centres the table with its labels on the canvas, and puts a panel in each slot.
    fn compose(
        &self,
        canvas: Canvas,
        renderers: Vec<Renderer>,
        table: SlotGrid,
        labels: &Labels,
        type_: Typography,
        notes: Vec<Note>,
    ) -> Result<Composition> {
        let (em, insets) = (type_.em, self.insets(type_.em));
        let spare = canvas.area().rect().size() - table.size();
        let body = Point::new(spare.x, spare.y + labels.above() - labels.below()) * 0.5;
        let body = Point::new(body.x.round(), body.y.round());
        let mut groups = Vec::from(labels.groups(Rect { min: body, max: body + table.size() }));
        let mut panels = Vec::new();
        for (index, (renderer, scene)) in renderers.into_iter().zip(&self.panels).enumerate() {
            let slot = body + table.corner(index);
            let (maze, width) = (renderer.extent(), table.slot.x - insets.left);
            let middle = slot.x + insets.left + width / 2.0;
            let corner =
                Point::new((middle - maze.centre().x).round(), (slot.y + insets.top - maze.min.y).round());
            if table.count > 1 {
                let name = Line::new(&self.names[index].0, type_.bold(1.1), type_.fonts)?.shrunk_to(width);
                let baseline = Point::new(middle, slot.y + em.round());
                groups.push(Group::fixed("name", name.mark(baseline, Align::Center).into_iter().collect()));
            }
            if self.params.axes {
                let small = Typography { em: 0.85 * em, ..type_ };
                let axes = Group::fixed("axes", renderer.axes(small.em, small.plain(), type_.fonts)?);
                groups.push(Group { offset: corner, ..axes });
            }
            let counter = renderer.timeline.as_ref().filter(|_| self.params.counter).map(|timeline| {
                let counts = Count::all(scene.maze(), timeline);
                let figures: Vec<_> =
                    counts.iter().map(|count| count.figure(scene.maze(), timeline)).collect();
                let baseline = Point::new(middle, slot.y + table.slot.y - 0.3 * em);
                Counter::new(&figures, baseline, width, type_).map(|counter| (counter, counts))
            });
            panels.push(Panel { counter: counter.transpose()?, corner, ..self.panel(index, renderer) });
        }
        Ok(Composition { canvas, panels, labels: groups, scale: 1, notes })
    }
}

/// The size that holds any of these.
fn largest(sizes: impl IntoIterator<Item = Point>) -> Point {
    sizes.into_iter().fold(Point::default(), |most, size| Point::new(most.x.max(size.x), most.y.max(size.y)))
}

fn largest_extent(renderers: &[Renderer]) -> Point {
    largest(renderers.iter().map(|renderer| renderer.extent().size()))
}
