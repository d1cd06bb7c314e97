//! A page while it is being set: text, shapes and mazes are added to one picture.

use super::margins::Margins;
use crate::draw::{DisplayParams, Renderer};
use crate::error::{Note, NoteKind, Result};
use crate::output::pdf;
use crate::picture::{Canvas, Group, Mark, Picture, Point, Rect};
use crate::text::{Align, Fonts, Line, TextStyle};

/// The smallest type that printers take, in points.
pub(super) const SMALLEST_TYPE: f32 = 7.0;

/// One page of a book. Lengths are in pixels, and what is added later lies on top.
pub(super) struct Page<'a> {
    pub number: usize,
    /// The part inside the margins.
    pub live: Rect,
    /// Pixels in a point.
    pub point: f32,
    pub notes: Vec<Note>,
    fonts: &'a Fonts,
    trim: Option<Rect>,
    picture: Picture,
    /// What was added since the last maze.
    marks: Vec<Mark>,
}

impl<'a> Page<'a> {
    pub(super) fn new(number: usize, margins: &Margins, params: &'a DisplayParams, model: Canvas) -> Self {
        let (paper, point) = (margins.paper(), margins.point());
        let [width, height] = [paper.0, paper.1].map(|side| (side * f64::from(point)).ceil() as u32);
        let canvas = Canvas { width, height, dpi: Some(margins.dpi), paper: Some(paper), ..model };
        Self {
            number,
            live: margins.live(number),
            point,
            notes: Vec::new(),
            fonts: &params.fonts,
            trim: margins.trim_box(number),
            picture: Picture { canvas, groups: Vec::new() },
            marks: Vec::new(),
        }
    }

    /// Shapes a line, in smaller type if it would be wider than `width`.
    pub(super) fn line(&mut self, text: &str, style: TextStyle, width: f32) -> Result<Line> {
        let line = Line::new(text, style, self.fonts)?.shrunk_to(width);
        self.notes.extend(line.note().cloned());
        if line.size() < SMALLEST_TYPE * self.point {
            let hint = "shorten the `title`, or lower `per_page`";
            self.notes.push(NoteKind::Print.warning("some text is under 7 pt, to fit its line", hint));
        }
        Ok(line)
    }

    /// Sets a line that is at most `width` wide, with the aligned point of its baseline at `anchor`.
    pub(super) fn text(
        &mut self,
        text: &str,
        style: TextStyle,
        anchor: Point,
        align: Align,
        width: f32,
    ) -> Result<()> {
        let line = self.line(text, style, width)?;
        self.marks.extend(line.mark(anchor, align));
        Ok(())
    }

    pub(super) fn maze(&mut self, renderer: &Renderer, corner: Point) {
        self.close_group();
        self.picture.place(renderer.picture(None), corner);
    }

    fn close_group(&mut self) {
        if !self.marks.is_empty() {
            self.picture.groups.push(Group::fixed("page", std::mem::take(&mut self.marks)));
        }
    }

    pub(super) fn finish(mut self) -> (pdf::Page, Vec<Note>) {
        self.close_group();
        let canvas = self.picture.canvas;
        let alone = |group: Group| {
            let corner = group.offset;
            (Picture { canvas, groups: vec![Group { offset: Point::default(), ..group }] }, corner)
        };
        let pictures = self.picture.groups.into_iter().map(alone).collect();
        (pdf::Page { canvas, trim: self.trim, pictures }, self.notes)
    }
}
