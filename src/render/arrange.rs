//! Sizes a scene's panels, and puts them and their labels on one canvas.

use super::composition::{Composition, Panel};
use super::counts::Count;
use crate::draw::{
    CanvasSize, DisplayParams, MOVING_SIDE, PanelPlan, Renderer, Scene, Split, axes_space, color_bar, joined,
    key_entries, level_key, shared_range, timelines,
};
use crate::error::{Error, Note, Result};
use crate::layout::{Counter, KeyEntry, Labels, SlotGrid, Typography};
use crate::picture::{Canvas, Group, Point, Rect};
use crate::story::Gesture;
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
    let mut params = scene.with_defaults(params, moving)?;
    let split = scene.split()?;
    let (columns, panels) = (split.columns, plan_panels(split, &params, moving)?);
    params.range = shared_range(&panels, &params)?;
    let columns = columns.map(|columns| columns.min(panels.len()));
    let arranger = Arranger { panels: &panels, columns, params: &params, moving };
    let mut composition = match params.fixed_canvas()? {
        _ if panels.len() == 1 && !params.has_labels() => arranger.bare()?,
        Some(canvas) => arranger.within(canvas)?,
        None => arranger.loose()?,
    };
    let Canvas { width, height, .. } = composition.canvas;
    params.check_canvas(f64::from(width) * f64::from(scale), f64::from(height) * f64::from(scale))?;
    composition.scale = scale;
    for PanelPlan { scene, timeline, .. } in &panels {
        let note = timeline.as_ref().and_then(|timeline| scene.no_numbers_note(&timeline.trace, &params));
        composition.notes.extend(note);
    }
    Ok(composition)
}

/// Runs the search of each scene, which the frames of a filmstrip then share.
fn plan_panels(
    Split { scenes, times, .. }: Split,
    params: &DisplayParams,
    moving: bool,
) -> Result<Vec<PanelPlan>> {
    let (names, mut scenes): (Vec<String>, Vec<Scene>) = scenes.into_iter().unzip();
    if moving && params.gesture == Gesture::Carve {
        scenes = scenes.into_iter().map(Scene::with_workings).collect::<Result<_>>()?;
    }
    let mut panels = Vec::new();
    for ((timeline, scene), name) in timelines(&scenes, params, moving)?.into_iter().zip(&scenes).zip(names) {
        for index in 0..times.len().max(1) {
            let when = if times.len() > 1 { times[index].to_string() } else { String::new() };
            let (name, timestamp) = (joined(&name, &when), times.get(index).copied());
            panels.push(PanelPlan { name, scene: scene.clone(), timeline: timeline.clone(), timestamp });
        }
    }
    Ok(panels)
}

/// The words of a picture, in the params' colours.
pub(super) fn typography(params: &DisplayParams, em: f32) -> Typography<'_> {
    Typography { em, ink: params.label_color(), muted: params.muted_label_color(), fonts: &params.fonts }
}

/// Finds a size and a place for each panel.
struct Arranger<'a> {
    panels: &'a [PanelPlan],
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

impl Arranger<'_> {
    fn renderer(&self, panel: &PanelPlan, params: &DisplayParams) -> Result<Renderer> {
        Renderer::with_timeline(&panel.scene, params, panel.timeline.clone(), self.moving)
    }

    fn renderers(&self, params: &DisplayParams) -> Result<Vec<Renderer>> {
        self.panels.iter().map(|panel| self.renderer(panel, params)).collect()
    }

    /// One maze and no words: its own canvas is the picture's.
    fn bare(&self) -> Result<Composition> {
        let (renderer, timestamp) = (self.renderer(&self.panels[0], self.params)?, self.panels[0].timestamp);
        let canvas = renderer.canvas;
        let panels = vec![Panel { renderer, corner: Point::default(), counter: None, timestamp }];
        Ok(Composition { canvas, panels, labels: Vec::new(), scale: 1, notes: Vec::new() })
    }

    /// The width and the height that hold any of the mazes, in any unit.
    fn shape(&self) -> Result<Point> {
        let shapes = self.panels.iter().map(|panel| panel.scene.proportions(self.params));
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
        let is_filmstrip = self.panels.iter().any(|panel| panel.timestamp != self.panels[0].timestamp);
        // A few panels make a strip. More make a block.
        let is_strip = count <= 3 + usize::from(is_filmstrip);
        let room = Point::new(if is_strip { 1000.0 * count.max(3) as f32 } else { 1600.0 }, 1000.0);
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
    fn within(&self, canvas: Canvas) -> Result<Composition> {
        let whole = canvas.area().rect().size();
        let type_ = typography(self.params, Typography::em_for(whole.x.min(3.0 * whole.y)));
        let margin = self.params.margin_pixels()?.map_or(type_.em, |margin| margin as f32);
        let (room, mut notes) = (whole - Point::new(margin, margin) * 2.0, Vec::new());
        let labels = self.labels(room.x.max(1.0), type_, &mut notes)?;
        let (room, extra) =
            (Point::new(room.x, room.y - labels.above() - labels.below()), self.insets(type_.em).total());
        let mut table = self.table(room, extra, (1.5 * type_.em).round())?;
        let inner = table.slot - extra;
        if inner.x.min(inner.y) < 8.0 {
            let Point { x, y } = whole;
            return Err(Error::invalid(
                format!("the labels leave no space for the maze on a canvas of {x}x{y} pixels"),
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
        let rows = self.panels.iter().map(|panel| panel.scene.maze().height()).max().unwrap_or(0);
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
        if self.params.key {
            for panel in self.panels {
                let mut entries = key_entries(panel, self.params, self.moving, type_.em)?;
                entries.retain(|(_, meaning)| key.iter().all(|(_, known)| known != meaning));
                key.extend(entries);
            }
            key.extend(level_key(self.panels[0].scene.maze(), self.params, (1.3 * type_.em).round())?);
        }
        Labels::new(self.params.headings(), color_bar(self.panels, self.params)?, key, width, type_, notes)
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
        let mut groups = labels.groups(Rect { min: body, max: body + table.size() });
        let mut panels = Vec::new();
        for (index, (renderer, plan)) in renderers.into_iter().zip(self.panels).enumerate() {
            let slot = body + table.corner(index);
            let (maze, width) = (renderer.extent(), table.slot.x - insets.left);
            let middle = slot.x + insets.left + width / 2.0;
            let corner =
                Point::new((middle - maze.centre().x).round(), (slot.y + insets.top - maze.min.y).round());
            if table.count > 1 {
                let name = Line::new(&plan.name, type_.bold(1.1), type_.fonts)?.shrunk_to(width);
                let baseline = Point::new(middle, slot.y + em.round());
                groups.push(Group::fixed("name", name.mark(baseline, Align::Center).into_iter().collect()));
            }
            if self.params.axes {
                let small = Typography { em: 0.85 * em, ..type_ };
                let axes = Group::fixed("axes", renderer.axes(small.em, small.plain(), type_.fonts)?);
                groups.push(Group { offset: corner, ..axes });
            }
            let mut counter = None;
            if let Some(timeline) = plan.timeline.as_ref().filter(|_| self.params.counter) {
                let counts = Count::all(plan.scene.maze(), timeline);
                let figures: Vec<_> =
                    counts.iter().map(|count| count.figure(plan.scene.maze(), timeline)).collect();
                let baseline = Point::new(middle, slot.y + table.slot.y - 0.3 * em);
                counter = Some((Counter::new(&figures, baseline, width, type_)?, counts));
            }
            panels.push(Panel { renderer, corner, counter, timestamp: plan.timestamp });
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
