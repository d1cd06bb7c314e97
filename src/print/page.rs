//! A page while it is being set: text, shapes and mazes are added to one picture.

use std::sync::Arc;

use super::book::Book;
use super::inspect::{Findings, LARGE_TYPE};
use super::margins::Leaf;
use super::printer::{KDP, Rules};
use crate::draw::{DisplayParams, Length, Renderer};
use crate::error::{Note, NoteKind, Result};
use crate::maze::Maze;
use crate::output::pdf::PdfPage;
use crate::picture::{
    Area, Canvas, Color, Content, Group, Ink, Mark, Path, Picture, Point, Primitive, Rect, Sprite, Stamp,
};
use crate::text::{Align, Face, Fonts, Line, Paragraph, TextStyle};

/// The height of capitals, in ems.
pub(super) const CAP_HEIGHT: f32 = 0.72;
/// The side in points of a square with the area of US Letter, for which the designs are drawn.
const LETTER_SIDE: f32 = 696.0;

/// The points in a design's unit: one on US Letter, and more or less in proportion on other paper.
pub(super) fn unit_in_points(paper: Point) -> f32 {
    // On a long, narrow page the shorter side decides.
    (paper.x * paper.y).sqrt().min(1.25 * paper.x.min(paper.y)) / LETTER_SIDE
}

/// The colour in a shade that can be read on the ground.
pub(super) fn shade_for(color: Color, ground: Color) -> Color {
    let extreme = if ground.is_dark() { Color::WHITE } else { Color::BLACK };
    let mut shades = (0..=255).step_by(15).map(|share| color.mix(extreme, share));
    // On a dark ground, thin marks need more than the least contrast.
    let least = if ground.is_dark() { 5.0 } else { 3.0 };
    shades.find(|&shade| ground.contrast(shade) >= least).unwrap_or(extreme)
}

/// How a page is printed.
#[derive(Clone, Copy)]
pub(super) struct Press {
    pub ink: Ink,
    /// Those of the service that prints it, if there is one.
    pub rules: Option<&'static Rules>,
    pub large_print: bool,
}

impl Press {
    pub(super) fn of(book: &Book) -> Self {
        Self { ink: book.ink(), rules: book.rules(), large_print: book.large_print }
    }
}

/// One page of a book. Lengths are in pixels, and what is added later lies on top.
pub(super) struct Page<'a> {
    pub number: usize,
    /// The part inside the margins.
    pub live: Rect,
    /// Pixels in a point, and in a design's unit.
    pub point: f32,
    pub unit: f32,
    pub smallest_type: f32,
    /// The colour of text and walls.
    pub foreground: Color,
    /// The background, made opaque.
    pub paper: Color,
    pub notes: Vec<Note>,
    leaf: Leaf,
    press: Press,
    fonts: &'a Fonts,
    picture: Picture,
    /// How many of the picture's groups are meant to run off the page.
    bleeding: usize,
    /// What was added since the last maze.
    marks: Vec<Mark>,
}

impl<'a> Page<'a> {
    pub(super) fn new(number: usize, leaf: Leaf, params: &'a DisplayParams, press: Press) -> Self {
        let (point, paper) = ((leaf.dpi / 72.0) as f32, params.backdrop());
        let [width, height] =
            [leaf.size.0, leaf.size.1].map(|side| ((side * leaf.dpi / 72.0).round() as u32).max(1));
        let canvas = Canvas {
            matte: paper,
            ink: press.ink,
            dpi: Some(leaf.dpi),
            paper: Some(leaf.size),
            ..Canvas::new(width, height, params.paper_color())
        };
        let smallest_type =
            if press.large_print { LARGE_TYPE } else { press.rules.unwrap_or(&KDP).least_type };
        Self {
            number,
            live: leaf.live,
            point,
            unit: point * unit_in_points(leaf.trim.size() * (1.0 / point)),
            smallest_type: smallest_type * point,
            foreground: params.foreground(),
            paper,
            notes: Vec::new(),
            leaf,
            press,
            fonts: &params.fonts,
            picture: Picture { canvas, groups: Vec::new() },
            bleeding: 0,
            marks: Vec::new(),
        }
    }

    /// The colour of small print. Large print has none that is pale.
    pub(super) fn quiet(&self) -> Color {
        self.tint(self.foreground, if self.press.large_print { 100 } else { 65 })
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
        TextStyle::new((units * self.unit).max(self.smallest_type), color).face(face)
    }

    /// A line's width of so many units, but never too thin to print.
    pub(super) fn weight(&self, units: f32) -> f32 {
        (units * self.unit).max(self.press.rules.unwrap_or(&KDP).least_line * self.point).ceil()
    }

    /// Shapes a line, in smaller type if it would be wider than `width`.
    pub(super) fn line(&mut self, text: &str, style: TextStyle, width: f32) -> Result<Line> {
        let line = Line::new(text, style, self.fonts)?.shrunk_to(width);
        self.notes.extend(line.note().cloned());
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
    ) -> Result<TextBlock> {
        let smallest = self.smallest_type;
        loop {
            let paragraph = Paragraph::balanced(text, style, space.x, self.fonts)?;
            self.notes.extend(paragraph.note().cloned());
            let block = TextBlock { paragraph, size: style.size, leading: leading * style.size };
            if block.height() <= space.y && !block.paragraph.cuts_a_word {
                return Ok(block);
            }
            if style.size <= smallest {
                // One line always has space, though perhaps not for all of its leading.
                if block.height() > space.y.max(block.leading) {
                    let hint = "shorten it, or use larger `paper`";
                    self.notes.push(NoteKind::Print.warning("some text overflows its place", hint));
                }
                return Ok(block);
            }
            style.size = (0.9 * style.size).max(smallest);
        }
    }

    pub(super) fn add(&mut self, marks: impl IntoIterator<Item = Mark>) {
        self.marks.extend(marks);
    }

    /// Sets a block of text, centred on `x` from `top` down.
    pub(super) fn centred(&mut self, block: &TextBlock, x: f32, top: f32) {
        self.add(block.marks(Point::new(x, top), Align::Center));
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
        self.scaled_sprite(sprite, within, f32::min);
    }

    /// A sprite that keeps its proportions and covers a rectangle. What does not fit is cut off.
    pub(super) fn cropped_sprite(&mut self, sprite: &Sprite, area: Rect) {
        self.close_group();
        self.scaled_sprite(sprite, area, f32::max);
        let group = Group::fixed("page", std::mem::take(&mut self.marks));
        self.picture.groups.push(Group { clip: Some(Area::around(area)), ..group });
    }

    /// `choose` picks between the scale that gives the rectangle's width and the one that gives its height.
    fn scaled_sprite(&mut self, sprite: &Sprite, rect: Rect, choose: fn(f32, f32) -> f32) {
        let (natural, space, centre) = (sprite.bounds().size(), rect.size(), rect.centre());
        let scale = choose(space.x / natural.x, space.y / natural.y);
        self.notes.extend(sprite.note().cloned());
        self.marks.push(Mark::sprite(sprite, (centre.x, centre.y), scale * natural.x.max(natural.y)));
    }

    /// Stretches a picture over all of the page that can be printed. It comes before anything else.
    pub(super) fn backdrop(&mut self, picture: &Sprite) {
        self.notes.extend(picture.note().cloned());
        self.marks.push(Mark(Primitive::Sprite(picture.clone(), self.leaf.printable)));
        self.let_bleed();
    }

    /// Lets all that is on the page so far run into the margins.
    pub(super) fn let_bleed(&mut self) {
        self.close_group();
        self.bleeding = self.picture.groups.len();
    }

    /// Lays out a maze on a canvas of a slot's size.
    pub(super) fn fit(&self, maze: &Maze, params: &DisplayParams, slot: Rect) -> Result<Renderer> {
        let [width, height] = [slot.size().x, slot.size().y].map(|side| (side as u32).max(1));
        let params = params.clone().margin(Length::px(0.0)).dpi(self.leaf.dpi).fit(width, height);
        Renderer::new(&maze.into(), &params, false)
    }

    pub(super) fn maze(&mut self, renderer: &Renderer, corner: Point) {
        self.close_group();
        let mut picture = renderer.picture(None);
        if let Some(rules) = self.press.rules {
            picture.groups.iter_mut().for_each(|group| widen_hairlines(group, rules.least_line * self.point));
        }
        self.picture.place(picture, corner);
    }

    fn close_group(&mut self) {
        if !self.marks.is_empty() {
            self.picture.groups.push(Group::fixed("page", std::mem::take(&mut self.marks)));
        }
    }

    /// The page and its notes, with those on whatever breaks the printer's rules.
    pub(super) fn finish(mut self) -> (PdfPage, Vec<Note>) {
        self.close_group();
        let Press { rules, large_print, .. } = self.press;
        let found = Findings::of(&self.picture, self.bleeding, rules.is_some());
        self.notes.extend(found.small_type(NoteKind::Print, rules.unwrap_or(&KDP).least_type));
        if large_print {
            self.notes.extend(found.small_type(NoteKind::Illegible, LARGE_TYPE));
        }
        if let Some(rules) = rules {
            self.notes.extend(found.faults(rules, self.leaf.safe));
        }
        let trim = self.leaf.has_bleed.then(|| self.leaf.trim.scaled(1.0 / self.point));
        (PdfPage { picture: self.picture, trim }, self.notes)
    }
}

/// Widens the strokes of markers, which no option sets. Walls and grid lines are the user's to choose.
fn widen_hairlines(group: &mut Group, least: f32) {
    let Content::Stamps(stamps) = group.content.clone() else { return };
    let widened = move |mark: &Mark| match &mark.0 {
        Primitive::Ink(path, Some(pen), color) => {
            Mark::capped(path.clone(), pen.width.max(least), pen.cap, *color)
        }
        _ => mark.clone(),
    };
    group.content = Content::Stamps(Arc::new(move |rect| {
        let widen = |stamp: Stamp| Stamp { marks: stamp.marks.iter().map(widened).collect(), ..stamp };
        stamps(rect).into_iter().map(widen).collect()
    }));
}

/// A paragraph with its line spacing.
pub(super) struct TextBlock {
    pub paragraph: Paragraph,
    pub size: f32,
    pub leading: f32,
}

impl TextBlock {
    pub(super) fn height(&self) -> f32 {
        self.paragraph.lines.len() as f32 * self.leading
    }

    /// Each line, with its baseline if the block's top is at `top`.
    pub(super) fn baselines(&self, top: f32) -> impl Iterator<Item = (&Line, f32)> {
        // The middle of the capitals lies in the middle of each line's strip.
        let first = top + self.leading / 2.0 + CAP_HEIGHT / 2.0 * self.size;
        self.paragraph.lines.iter().zip((0..).map(move |row| first + row as f32 * self.leading))
    }

    /// Its marks, with the aligned point of its top edge at `top`.
    pub(super) fn marks(&self, top: Point, align: Align) -> Vec<Mark> {
        self.baselines(top.y).filter_map(|(line, y)| line.mark(Point::new(top.x, y), align)).collect()
    }
}
