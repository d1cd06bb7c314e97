//! A whole picture at any time: one panel or several, and the labels around them.

use super::counts::Count;
use crate::draw::{Renderer, Timestamp};
use crate::error::Note;
use crate::grid::Pos;
use crate::layout::Counter;
use crate::picture::{Area, Canvas, Group, Picture, Point, Rect};
use crate::story::{Time, Timeline};

/// One maze within a [`Composition`].
pub(super) struct Panel {
    pub renderer: Renderer,
    /// Where the corner of the renderer's canvas lies.
    pub corner: Point,
    pub counter: Option<(Counter, Vec<Count>)>,
    /// The one instant that it shows, if it is a frame of a filmstrip.
    pub timestamp: Option<Timestamp>,
}

/// Panels and labels on one canvas.
pub(super) struct Composition {
    /// Before it is scaled.
    pub canvas: Canvas,
    pub panels: Vec<Panel>,
    /// All the words that never change.
    pub labels: Vec<Group>,
    pub scale: u32,
    pub notes: Vec<Note>,
}

impl Panel {
    fn counts(&self, time: Option<Time>) -> Vec<f64> {
        let Some(((_, counts), timeline)) = self.counter.as_ref().zip(self.renderer.timeline.as_ref()) else {
            return Vec::new();
        };
        let (maze, moment) = (self.renderer.scene.maze(), self.renderer.moment(time));
        counts.iter().map(|count| count.at(maze, timeline, moment)).collect()
    }
}

impl Composition {
    /// The ticks of the panel that ends last.
    pub(super) fn ticks(&self) -> f64 {
        let timelines = self.panels.iter().filter_map(|panel| panel.renderer.timeline.as_ref());
        timelines.map(Timeline::ticks).fold(0.0, f64::max)
    }

    /// The pixels of a cell or a room in the first panel: left, top, width and height.
    pub(super) fn cell_rect(&self, pos: Pos) -> Option<(u32, u32, u32, u32)> {
        let panel = self.panels.first()?;
        let rect = panel.renderer.bounds(pos)?.moved(panel.corner).scaled(self.scale as f32);
        let Area { x, y, width, height } = Area::around(rect);
        Some((x.max(0) as u32, y.max(0) as u32, width, height))
    }

    /// The picture in which each panel is at the time that `time_of` gives it.
    pub(super) fn picture(&self, time_of: impl Fn(&Panel) -> Option<Time>) -> Picture {
        let mut picture = Picture { canvas: self.canvas, groups: Vec::new() };
        for panel in &self.panels {
            let time = time_of(panel);
            picture.place(panel.renderer.picture(time), panel.corner);
            let counter = panel.counter.as_ref().map(|(counter, _)| counter.content(&panel.counts(time)));
            picture.groups.extend(counter.map(|content| Group::new("counter", content)));
        }
        picture.groups.extend(self.labels.iter().cloned());
        picture.scaled(self.scale)
    }

    /// Reports rectangles that cover all that differs between two times, the earlier first.
    pub(super) fn changes(&self, times: [Time; 2], report: &mut dyn FnMut(Rect)) {
        let mut report = |rect: Rect| report(rect.scaled(self.scale as f32));
        for panel in &self.panels {
            panel.renderer.changes(times, &mut |rect| report(rect.moved(panel.corner)));
            if let Some((counter, _)) = &panel.counter
                && panel.counts(Some(times[0])) != panel.counts(Some(times[1]))
            {
                report(counter.bounds);
            }
        }
    }
}
