//! The design with no ornament: a title at the head of each page, a number at its foot, and mazes.

use super::book_design::{BookDesign, Opener, PageFrame, Plate, Title, pattern};
use super::cover_design::{CoverContent, CoverDesign, CoverLayout, CoverStyle, DARK, poster};
use crate::draw::Markers;
use crate::error::Result;
use crate::maze::{Border, End, Tiling};
use crate::picture::{Color, Path, Point, Rect};
use crate::print::book::Book;
use crate::print::page::{CAP_HEIGHT, Page, shade_for};
use crate::print::sheets::room_pitch;
use crate::text::{Align, Face, TextStyle};

/// Type sizes and spaces, in units.
const SMALL_TYPE: f32 = 11.0;
const LARGE_TYPE: f32 = 22.0;
const GAP: f32 = 14.0;
/// The ground of the cover, and the colour of routes.
const YELLOW: Color = Color::hex(0xffcf1f);
const RED: Color = Color::hex(0xe5322d);

/// The plain design, and what of the book it depends on.
pub(super) struct Plain {
    accent: Option<Color>,
    foreground: Color,
    paper: Color,
    /// The size of the words at the head of a page in units, if any page has some.
    head: Option<f32>,
    has_page_numbers: bool,
}

impl Plain {
    pub(super) fn new(book: &Book, paper: Color) -> Self {
        let has_headings = book.has_sections() || !book.fronts.is_empty() || !book.backs.is_empty();
        let head = if book.is_loose() || has_headings { LARGE_TYPE } else { SMALL_TYPE };
        Self {
            accent: book.params().accent,
            foreground: book.params().foreground(),
            paper,
            head: (book.title.is_some() || has_headings).then_some(head),
            has_page_numbers: !book.is_loose() || book.first_page.is_some(),
        }
    }

    fn page_number(&self, page: &mut Page) -> Result<()> {
        if self.has_page_numbers {
            let style = page.style(Face::Regular, SMALL_TYPE, page.foreground);
            let (anchor, align) = page.outer_edge(page.live.max.y - 0.15 * style.size);
            page.text(&page.number.to_string(), style, anchor, align, f32::MAX)?;
        }
        Ok(())
    }
}

/// Sets texts of so many units one below another, a little above the middle of the page.
fn stack(page: &mut Page, texts: &[(&str, Face, f32)]) -> Result<()> {
    let (live, gap) = (page.live, GAP * page.unit);
    let space = Point::new(0.8 * live.size().x, 0.8 * live.size().y / texts.len() as f32);
    let mut blocks = Vec::new();
    for &(text, face, units) in texts.iter().filter(|(text, ..)| !text.trim().is_empty()) {
        blocks.push(page.fitted(text, page.style(face, units, page.foreground), space, 1.4)?);
    }
    let height: f32 = blocks.iter().map(|block| block.height() + gap).sum();
    let mut top = live.min.y + 0.45 * (live.size().y - height);
    for block in blocks {
        page.add(block.centred(Point::new(live.centre().x, top)));
        top += block.height() + gap;
    }
    Ok(())
}

impl BookDesign for Plain {
    fn faces(&self) -> (Face, Face) {
        (Face::Bold, Face::Regular)
    }

    fn accent(&self, _: Option<usize>) -> Color {
        self.paper.legible(self.foreground)
    }

    fn route_color(&self, _: usize) -> Color {
        shade_for(RED, self.paper)
    }

    fn is_terse(&self) -> bool {
        true
    }

    fn numeral(&self, section: usize) -> String {
        (section + 1).to_string()
    }

    fn body(&self, page: &Page) -> Rect {
        let height =
            |units: f32| 1.2 * page.style(Face::Regular, units, page.foreground).size + GAP * page.unit;
        let foot = if self.has_page_numbers { height(SMALL_TYPE) } else { 0.0 };
        let Rect { min, max } = page.live;
        Rect { min: min + Point::new(0.0, self.head.map_or(0.0, height)), max: max - Point::new(0.0, foot) }
    }

    fn frame(&self, page: &mut Page, frame: &PageFrame) -> Result<()> {
        if let Some(units) = self.head {
            let (live, style) = (page.live, page.style(Face::Regular, units, page.foreground));
            let words = if frame.heading.is_empty() { frame.running } else { frame.heading };
            page.text(
                words,
                style,
                Point::new(live.centre().x, live.min.y + style.size),
                Align::Center,
                live.size().x,
            )?;
        }
        self.page_number(page)
    }

    fn title_page(&self, page: &mut Page, title: &Title) -> Result<()> {
        stack(
            page,
            &[
                (title.title, Face::Bold, 44.0),
                (title.subtitle, Face::Regular, 20.0),
                (title.author, Face::Bold, 16.0),
            ],
        )
    }

    fn plate(&self, page: &mut Page, plate: &Plate) -> Result<()> {
        stack(page, &[(plate.heading, Face::Bold, 28.0), (plate.text, Face::Regular, 18.0)])?;
        self.page_number(page)
    }

    fn opener(&self, page: &mut Page, opener: &Opener) -> Result<()> {
        let Opener { numeral, name, levels, text, .. } = *opener;
        let small = |text| (text, Face::Regular, 16.0);
        stack(page, &[(numeral, Face::Bold, 24.0), (name, Face::Bold, 36.0), small(levels), small(text)])?;
        self.page_number(page)
    }
}

/// A poster: one flat colour, heavy type from the left, and a maze from edge to edge.
impl CoverDesign for Plain {
    fn cover_style(&self) -> CoverStyle {
        let ground = self.accent.map_or(YELLOW, Color::opaque);
        let text = ground.legible(DARK);
        CoverStyle { ground, text, highlight: text, radius: 0.0, has_panel: false }
    }

    fn cover_ground(&self, _: &mut Page, _: &CoverLayout, _: &CoverContent) -> Result<()> {
        Ok(())
    }

    fn cover_front(&self, page: &mut Page, layout: &CoverLayout, content: &CoverContent) -> Result<()> {
        let (mut area, unit, text) = (layout.front_live.grown(-6.0 * page.unit), page.unit, page.foreground);
        let space = |share: f32| {
            Point::new(layout.front_live.size().x - 12.0 * unit, share * layout.front_live.size().y)
        };
        let heavy = TextStyle { tracking: -0.03, ..page.style(Face::Bold, 140.0, text) };
        let title = poster(page, content.title, heavy, space(0.28), 1.02)?;
        let subtitle =
            page.fitted(content.subtitle, page.style(Face::Regular, 26.0, text), space(0.09), 1.25)?;
        for block in [title, subtitle].iter().filter(|block| block.height() > 0.0) {
            for (line, y) in block.baselines(area.min.y) {
                page.add(line.mark(Point::new(area.min.x, y), Align::Left));
            }
            area.min.y += block.height() + GAP * unit;
        }

        let band = Rect { min: Point::new(area.min.x, area.max.y - 58.0 * unit), max: area.max };
        let (pad, width) = (18.0 * unit, band.size().x);
        page.fill(Path::rect(band), text);
        let count = format!("{} {}", content.count, content.noun);
        let labels = [
            (&*count, 32.0, band.min.x + pad, Align::Left),
            (content.author, 17.0, band.max.x - pad, Align::Right),
        ];
        for (words, units, x, align) in labels {
            let line =
                page.line(words, page.style(Face::Bold, units, page.paper), width / 2.0 - 1.5 * pad)?;
            page.add(line.mark(Point::new(x, band.centre().y + CAP_HEIGHT / 2.0 * line.size()), align));
        }

        let panel =
            Rect { min: area.min + Point::new(0.0, 6.0 * unit), max: Point::new(area.max.x, band.min.y) };
        page.fill(Path::rect(panel), Color::WHITE);
        let (hero, slot) = (content.specimens.hero(Tiling::Square, 150)?, panel.grown(-GAP * unit));
        let maze = hero.crossed(End::Right)?;
        let units = (0.22 * room_pitch(&maze, slot) / unit).min(9.0);
        let mut params =
            hero.skinned(pattern(page, DARK, units)).border(Border::Open).markers(Markers::Arrows);
        params = params.accent(RED).solution(true);
        if let Some([agent, prize]) = content.pairs.first() {
            params = params.markers(Markers::Outside).agent(agent.clone()).prize(prize.clone());
        }
        params.bold_solution = Some(f64::from(page.weight(11.0)).into());
        let renderer = page.fit(&maze, &params, slot)?;
        page.maze(&renderer, slot.min);
        Ok(())
    }
}
