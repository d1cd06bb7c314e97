//! A page while it is being set: text, shapes and mazes are added to one picture.

use super::margins::Margins;
use crate::draw::{DisplayParams, Length, Renderer};
use crate::error::{Note, NoteKind, Result};
use crate::maze::Maze;
use crate::output::pdf::PdfPage;
use crate::picture::{Canvas, Color, Group, Ink, Mark, Path, Picture, Point, Rect, Sprite};
use crate::text::{Align, Face, Fonts, Line, Paragraph, TextStyle};

/// The smallest type and the thinnest line that printers take, in points.
pub(super) const SMALLEST_TYPE: f32 = 7.0;
const THINNEST_LINE: f32 = 0.75;
/// The side in points of a square with the area of US Letter, for which the designs are drawn.
const LETTER_SIDE: f64 = 696.0;

/// One page of a book. Lengths are in pixels, and what is added later lies on top.
pub(super) struct Page<'a> {
    pub number: usize,
    /// The part inside the margins.
    pub live: Rect,
    /// Pixels in a point.
    pub point: f32,
    /// A point on US Letter, and more or less in proportion on other paper.
    pub unit: f32,
    /// The colour of text and walls.
    pub foreground: Color,
    /// The background, made opaque.
    pub paper: Color,
    pub notes: Vec<Note>,
    dpi: f64,
    fonts: &'a Fonts,
    trim: Option<Rect>,
    picture: Picture,
    /// What was added since the last maze.
    marks: Vec<Mark>,
}

impl<'a> Page<'a> {
    pub(super) fn new(number: usize, margins: &Margins, params: &'a DisplayParams, ink: Ink) -> Self {
        let (size, point, background) = (margins.paper(), margins.point(), params.paper_color());
        let [width, height] =
            [size.0, size.1].map(|side| ((side * margins.dpi / 72.0).round() as u32).max(1));
        let paper = params.backdrop();
        let canvas = Canvas {
            matte: paper,
            ink,
            dpi: Some(margins.dpi),
            paper: Some(size),
            ..Canvas::new(width, height, background)
        };
        Self {
            number,
            live: margins.live(number),
            point,
            // On a long, narrow page the shorter side decides.
            unit: point * ((size.0 * size.1).sqrt().min(1.25 * size.0.min(size.1)) / LETTER_SIDE) as f32,
            foreground: params.foreground(),
            paper,
            notes: Vec::new(),
            dpi: margins.dpi,
            fonts: &params.fonts,
            trim: margins.trim_box(number),
            picture: Picture { canvas, groups: Vec::new() },
            marks: Vec::new(),
        }
    }

    pub(super) fn is_grey(&self) -> bool {
        self.picture.canvas.ink == Ink::Black
    }

    /// The point of a baseline at the edge away from the spine, and how text is aligned there.
    pub(super) fn outer_edge(&self, y: f32) -> (Point, Align) {
        match self.number % 2 {
            1 => (Point::new(self.live.max.x, y), Align::Right),
            _ => (Point::new(self.live.min.x, y), Align::Left),
        }
    }

    /// The colour that so many percent of `color` make on the paper.
    pub(super) fn tint(&self, color: Color, percent: u32) -> Color {
        self.paper.mix(color, (percent * 255 / 100) as u8)
    }

    /// Type of so many units, but never too small to print.
    pub(super) fn style(&self, face: Face, units: f32, color: Color) -> TextStyle {
        TextStyle::new((units * self.unit).max(SMALLEST_TYPE * self.point), color).face(face)
    }

    /// A line's width of so many units, but never too thin to print.
    pub(super) fn weight(&self, units: f32) -> f32 {
        (units * self.unit).max(THINNEST_LINE * self.point).ceil()
    }

    /// Shapes a line, in smaller type if it would be wider than `width`.
    pub(super) fn line(&mut self, text: &str, style: TextStyle, width: f32) -> Result<Line> {
        let line = Line::new(text, style, self.fonts)?.shrunk_to(width);
        self.notes.extend(line.note().cloned());
        if line.size() < SMALLEST_TYPE * self.point && line.width() > 0.0 {
            let hint = "shorten the `title`, or lower `per_page`";
            self.notes.push(NoteKind::Print.warning("some text is under 7 pt, to fit its line", hint));
        }
        Ok(line)
    }

    /// Sets a line that is at most `width` wide, with the aligned point of its baseline at `anchor`.
    /// Gives its width.
    pub(super) fn text(
        &mut self,
        text: &str,
        style: TextStyle,
        anchor: Point,
        align: Align,
        width: f32,
    ) -> Result<f32> {
        let line = self.line(text, style, width)?;
        self.add(line.mark(anchor, align));
        Ok(line.width())
    }

    pub(super) fn paragraph(&mut self, text: &str, style: TextStyle, width: f32) -> Result<Paragraph> {
        let paragraph = Paragraph::new(text, style, width, self.fonts)?;
        self.notes.extend(paragraph.note().cloned());
        Ok(paragraph)
    }

    /// Wraps text into a space, in smaller type if its lines, `leading` ems apart, would not fit.
    pub(super) fn fitted(
        &mut self,
        text: &str,
        mut style: TextStyle,
        space: Point,
        leading: f32,
    ) -> Result<Block> {
        let smallest = SMALLEST_TYPE * self.point;
        loop {
            let paragraph = Paragraph::balanced(text, style, space.x, self.fonts)?;
            self.notes.extend(paragraph.note().cloned());
            let block = Block { paragraph, size: style.size, leading: leading * style.size };
            if block.height() <= space.y && !block.paragraph.cuts_a_word {
                return Ok(block);
            }
            if style.size <= smallest {
                let overflow = NoteKind::Print
                    .warning("some text overflows its place", "shorten it, or use larger `paper`");
                self.notes.extend((block.height() > space.y).then_some(overflow));
                return Ok(block);
            }
            style.size = (0.9 * style.size).max(smallest);
        }
    }

    pub(super) fn add(&mut self, marks: impl IntoIterator<Item = Mark>) {
        self.marks.extend(marks);
    }

    pub(super) fn fill(&mut self, path: Path, color: Color) {
        self.marks.push(Mark::fill(path, color));
    }

    /// A level line from `left` to `right`.
    pub(super) fn rule(&mut self, left: f32, right: f32, y: f32, units: f32, color: Color) {
        if left < right {
            self.fill(Path::rect(Rect::new(left, y.round(), right - left, self.weight(units))), color);
        }
    }

    /// A sprite, as large as fits the middle of a rectangle.
    pub(super) fn sprite(&mut self, sprite: &Sprite, within: Rect) {
        let (natural, space, centre) = (sprite.bounds().size(), within.size(), within.centre());
        let scale = (space.x / natural.x).min(space.y / natural.y);
        self.notes.extend(sprite.note().cloned());
        self.marks.push(Mark::sprite(sprite, (centre.x, centre.y), scale * natural.x.max(natural.y)));
    }

    /// Lays out a maze on a canvas of a slot's size.
    pub(super) fn fit(&self, maze: &Maze, params: &DisplayParams, slot: Rect) -> Result<Renderer> {
        let [width, height] = [slot.size().x, slot.size().y].map(|side| (side as u32).max(1));
        let params = params.clone().margin(Length::px(0.0)).dpi(self.dpi).fit(width, height);
        Renderer::new(&maze.into(), &params, false)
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

    pub(super) fn finish(mut self) -> (PdfPage, Vec<Note>) {
        self.close_group();
        (PdfPage { picture: self.picture, trim: self.trim }, self.notes)
    }
}

/// A paragraph with its line spacing.
pub(super) struct Block {
    pub paragraph: Paragraph,
    pub size: f32,
    pub leading: f32,
}

impl Block {
    pub(super) fn height(&self) -> f32 {
        self.paragraph.lines.len() as f32 * self.leading
    }

    /// Each line, with its baseline if the block's top is at `top`.
    pub(super) fn baselines(&self, top: f32) -> impl Iterator<Item = (&Line, f32)> {
        // The middle of the capitals lies in the middle of each line's strip.
        let first = top + self.leading / 2.0 + CAP_HEIGHT / 2.0 * self.size;
        self.paragraph.lines.iter().zip((0..).map(move |row| first + row as f32 * self.leading))
    }

    /// Its marks, centred below a point.
    pub(super) fn centred(&self, top: Point) -> Vec<Mark> {
        self.baselines(top.y).filter_map(|(line, y)| line.mark(Point::new(top.x, y), Align::Center)).collect()
    }
}

/// The height of capitals, in ems.
pub(super) const CAP_HEIGHT: f32 = 0.72;
