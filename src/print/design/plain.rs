//! The design with no ornament: a title at the head of each page, a number at its foot, and mazes.

use super::book_design::{BookDesign, Opener, PageFrame};
use super::cover_design::{CoverDesign, CoverPlan, CoverStyle, DARK};
use super::ornament::{ornament, poster, solved, with_markers};
use super::specimens::hero;
use crate::error::Result;
use crate::maze::{End, Tiling};
use crate::picture::{Color, Path, Point, Rect};
use crate::print::book::{Book, Words};
use crate::print::page::{CAP_HEIGHT, Page, shade_for};
use crate::print::section::FrontPage;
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
        let head = if book.is_loose() || book.has_parts() { LARGE_TYPE } else { SMALL_TYPE };
        Self {
            accent: book.params().accent,
            foreground: book.params().foreground(),
            paper,
            head: (!book.words.title.is_empty() || book.has_parts()).then_some(head),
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
        page.centred(&block, live.centre().x, top);
        top += block.height() + gap;
    }
    Ok(())
}

impl BookDesign for Plain {
    fn accent(&self, _: Option<usize>) -> Color {
        self.paper.legible(self.foreground)
    }

    fn route_color(&self, _: usize) -> Color {
        shade_for(RED, self.paper)
    }

    fn is_terse(&self) -> bool {
        true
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
            let anchor = Point::new(live.centre().x, live.min.y + style.size);
            page.text(words, style, anchor, Align::Center, live.size().x)?;
        }
        self.page_number(page)
    }

    fn title_page(&self, page: &mut Page, book: &Book) -> Result<()> {
        let Words { title, subtitle, author, .. } = &book.words;
        stack(page, &[(title, Face::Bold, 44.0), (subtitle, Face::Regular, 20.0), (author, Face::Bold, 16.0)])
    }

    fn plate(&self, page: &mut Page, _: &Book, words: &FrontPage) -> Result<()> {
        stack(page, &[(&words.heading, Face::Bold, 28.0), (&words.text, Face::Regular, 18.0)])?;
        self.page_number(page)
    }

    fn opener(&self, page: &mut Page, Opener { section, numeral, levels, .. }: &Opener) -> Result<()> {
        let (name, text) = (&section.name, &section.text);
        let [levels, text] = [levels, text].map(|small| (small.as_str(), Face::Regular, 16.0));
        stack(page, &[(numeral, Face::Bold, 24.0), (name, Face::Bold, 36.0), levels, text])?;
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

    fn cover_ground(&self, _: &mut Page, _: &CoverPlan) -> Result<()> {
        Ok(())
    }

    fn cover_front(&self, page: &mut Page, plan: &CoverPlan) -> Result<()> {
        let Words { title, subtitle, author, .. } = &plan.book.words;
        let (live, unit, text) = (plan.front_live, page.unit, page.foreground);
        let mut area = live.grown(-6.0 * unit);
        let space = |share: f32| Point::new(live.size().x - 12.0 * unit, share * live.size().y);
        let heavy = TextStyle { tracking: -0.03, ..page.style(Face::Bold, 140.0, text) };
        let title = poster(page, title, heavy, space(0.28), 1.02)?;
        let subtitle = page.fitted(subtitle, page.style(Face::Regular, 26.0, text), space(0.09), 1.25)?;
        for block in [title, subtitle].iter().filter(|block| block.height() > 0.0) {
            page.add(block.marks(area.min, Align::Left));
            area.min.y += block.height() + GAP * unit;
        }

        let band = Rect { min: Point::new(area.min.x, area.max.y - 58.0 * unit), max: area.max };
        let (pad, width) = (18.0 * unit, band.size().x);
        page.fill(Path::rect(band), text);
        let count = plan.count().join(" ");
        let labels =
            [(&count, 32.0, band.min.x + pad, Align::Left), (author, 17.0, band.max.x - pad, Align::Right)];
        for (words, units, x, align) in labels {
            let line =
                page.line(words, page.style(Face::Bold, units, page.paper), width / 2.0 - 1.5 * pad)?;
            page.add(line.mark(Point::new(x, band.centre().y + CAP_HEIGHT / 2.0 * line.size()), align));
        }

        let panel = Rect::with_edges(area.min.x, area.min.y + 6.0 * unit, area.max.x, band.min.y);
        page.fill(Path::rect(panel), Color::WHITE);
        let (hero, slot) = (hero(plan, Tiling::Square, 150)?.crossed(End::Right)?, panel.grown(-GAP * unit));
        let params = solved(page, hero.params(page, slot, DARK, 0.22, 9.0), RED, 11.0);
        ornament(page, &hero.maze, &with_markers(params, plan.pairs.first().cloned()), slot)
    }
}
