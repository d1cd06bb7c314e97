//! The design for adults: a serif face, fine rules, one colour and white space.

use super::book_design::{BookDesign, Opener, PageFrame};
use super::ornament::{centred, ornament, pattern, solved, star};
use super::specimens::small_maze;
use crate::error::Result;
use crate::maze::{Algorithm, Border, Recipe, Tiling};
use crate::picture::{Color, Mark, Path, Point, Rect};
use crate::print::book::{Book, Words};
use crate::print::page::{CAP_HEIGHT, Page, shade_for};
use crate::print::section::FrontPage;
use crate::text::{Align, Face, TextStyle};

/// The colour of numerals and ornaments.
const NAVY: Color = Color::hex(0x1d3557);

/// The adults' design, with the user's accent if there is one.
pub(super) struct Classic {
    pub accent: Option<Color>,
    pub paper: Color,
}

impl BookDesign for Classic {
    fn heading_face(&self) -> Face {
        Face::SerifBold
    }

    fn text_face(&self) -> Face {
        Face::Serif
    }

    fn accent(&self, _: Option<usize>) -> Color {
        self.accent.unwrap_or(shade_for(NAVY, self.paper))
    }

    fn numeral(&self, section: usize) -> String {
        const VALUES: [usize; 11] = [500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1];
        const SIGNS: [&str; 11] = ["D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"];
        let (mut rest, mut numeral) = (section + 1, String::new());
        for (value, sign) in VALUES.into_iter().zip(SIGNS) {
            numeral += &sign.repeat(rest / value);
            rest %= value;
        }
        numeral
    }

    fn body(&self, page: &Page) -> Rect {
        let (Rect { min, max }, foot) = (page.live, 20.0 * page.unit + page.smallest_type);
        Rect::with_edges(min.x, min.y + 48.0 * page.unit, max.x, max.y - foot)
    }

    fn frame(&self, page: &mut Page, frame: &PageFrame) -> Result<()> {
        let (Rect { min, max }, unit, color) = (page.live, page.unit, self.accent(None));
        let (baseline, width) = (min.y + 24.0 * unit, max.x - min.x);
        let space = if frame.grade.is_some() { 0.5 * width } else { width };
        let style = page.style(Face::Serif, 28.0, color);
        page.text(frame.heading, style, Point::new(min.x, baseline), Align::Left, space)?;
        page.rule(min.x, max.x, baseline + 11.0 * unit, 1.0, color);
        if let Some(grade) = &frame.grade {
            let (pitch, style) = (11.0 * unit, page.style(Face::Italic, 14.0, page.foreground));
            let left = max.x - pitch * grade.out_of as f32;
            let anchor = Point::new(left - 7.0 * unit, baseline);
            page.text(&grade.words, style, anchor, Align::Right, 0.5 * width - (max.x - anchor.x))?;
            for index in 0..grade.out_of {
                let centre =
                    Point::new(left + (index as f32 + 0.6) * pitch, baseline - CAP_HEIGHT / 2.0 * style.size);
                let tint = page.tint(color, if index < grade.marks { 100 } else { 20 });
                page.fill(diamond(centre, 4.4 * unit), tint);
            }
        }
        self.foot(page, frame.running)
    }

    fn title_page(&self, page: &mut Page, book: &Book) -> Result<()> {
        let Words { title, subtitle, author, .. } = &book.words;
        let (live, unit, color, ink) = (page.live, page.unit, self.accent(None), page.foreground);
        let (size, middle) = (live.size(), live.centre().x);
        for (inset, units) in [(0.0, 2.0), (6.0, 0.8)] {
            let weight = page.weight(units);
            let Rect { min, max } = live.grown(-inset * unit - weight / 2.0);
            let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y), min];
            page.add([Mark::stroke(Path::through(corners), weight, color)]);
        }

        let space = |share: f32| Point::new(size.x - 110.0 * unit, share * size.y);
        let title = page.fitted(title, page.style(Face::Serif, 72.0, ink), space(0.2), 1.12)?;
        let subtitle = page.fitted(subtitle, page.style(Face::Italic, 24.0, color), space(0.08), 1.4)?;
        let mut top = live.min.y + 58.0 * unit;
        page.centred(&title, middle, top);
        top += title.height() + 16.0 * unit;
        divider(page, Point::new(middle, top), color);
        page.centred(&subtitle, middle, top + 14.0 * unit);
        top += subtitle.height() + 36.0 * unit;

        let (style, baseline) = (capitals(page, 15.0, ink), live.max.y - 52.0 * unit);
        page.text(author, style, Point::new(middle, baseline), Align::Center, space(0.0).x)?;
        let maze = Recipe::new(book.seed()).tiling(Tiling::Polar).size(13, 13).algorithm(Algorithm::Decoys);
        let params = solved(page, pattern(page, page.tint(color, 40), 1.8).border(Border::Open), color, 5.0);
        let (left, right) = (live.min.x + 50.0 * unit, live.max.x - 50.0 * unit);
        ornament(page, &maze.build()?, &params, Rect::with_edges(left, top, right, baseline - 38.0 * unit))
    }

    fn plate(&self, page: &mut Page, _: &Book, words: &FrontPage) -> Result<()> {
        let (live, unit, color, ink) = (page.live, page.unit, self.accent(None), page.foreground);
        let (size, middle) = (live.size(), live.centre().x);
        let space = |share: f32| Point::new(0.72 * size.x, share * size.y);
        let heading = page.fitted(&words.heading, page.style(Face::Serif, 36.0, color), space(0.2), 1.2)?;
        let text = page.fitted(&words.text, page.style(Face::Italic, 22.0, ink), space(0.4), 1.8)?;
        let top = live.min.y + 0.42 * (size.y - heading.height() - text.height() - 64.0 * unit);
        page.centred(&heading, middle, top);
        divider(page, Point::new(middle, top + heading.height() + 22.0 * unit), color);
        page.centred(&text, middle, top + heading.height() + 64.0 * unit);
        self.foot(page, "")
    }

    fn opener(&self, page: &mut Page, opener: &Opener) -> Result<()> {
        let (section, first) = (opener.section, &opener.section.variants[0]);
        let (live, unit, color, ink) = (page.live, page.unit, self.accent(None), page.foreground);
        let (size, middle) = (live.size(), live.centre().x);
        let side = 0.26 * size.y;
        let emblem = centred(Point::new(middle, live.min.y + 0.29 * size.y), side, side);
        let mut params = pattern(page, color, 2.0).border(Border::Open);
        params.skin.clone_from(&first.params.skin);
        ornament(page, &small_maze(&first.recipe, opener.seed, 9)?, &params, emblem)?;

        let space = |share: f32| Point::new(0.72 * size.x, share * size.y);
        let numeral = page.fitted(&opener.numeral, capitals(page, 20.0, color), space(0.1), 2.0)?;
        let name = page.fitted(&section.name, page.style(Face::Serif, 50.0, ink), space(0.15), 1.15)?;
        let levels = page.fitted(&opener.levels, capitals(page, 14.0, color), space(0.06), 2.6)?;
        let text = page.fitted(&section.text, page.style(Face::Italic, 18.0, ink), space(0.2), 1.55)?;
        let mut top = emblem.max.y + 28.0 * unit;
        for (index, block) in [numeral, name, levels, text].iter().enumerate() {
            if index == 2 {
                divider(page, Point::new(middle, top + 18.0 * unit), color);
                top += 32.0 * unit;
            }
            page.centred(block, middle, top);
            top += block.height();
        }
        self.foot(page, "")
    }
}

impl Classic {
    /// The page's number in the middle, and the running title at the outer edge if it fits there.
    fn foot(&self, page: &mut Page, running: &str) -> Result<()> {
        let (live, baseline) =
            (page.live, page.live.max.y - (4.0 * page.unit).max(0.25 * page.smallest_type));
        let style = page.style(Face::Serif, 13.0, page.foreground);
        let middle = Point::new(live.centre().x, baseline);
        page.text(&page.number.to_string(), style, middle, Align::Center, f32::MAX)?;
        let (anchor, align) = page.outer_edge(baseline);
        let style = page.style(Face::Italic, 12.0, page.quiet());
        let running = page.paragraph(running, style, 0.43 * live.size().x)?.only_line();
        page.add(running.and_then(|line| line.mark(anchor, align)));
        Ok(())
    }
}

/// Letters that are spaced widely, as capitals are.
pub(super) fn capitals(page: &Page, units: f32, color: Color) -> TextStyle {
    TextStyle { tracking: 0.1, ..page.style(Face::Serif, units, color) }
}

fn diamond(centre: Point, radius: f32) -> Path {
    star(centre, radius, 2, 1.0)
}

/// Three diamonds between two rules.
pub(super) fn divider(page: &mut Page, centre: Point, color: Color) {
    let unit = page.unit;
    let y = centre.y - page.weight(0.8) / 2.0;
    page.rule(centre.x - 84.0 * unit, centre.x - 22.0 * unit, y, 0.8, color);
    page.rule(centre.x + 22.0 * unit, centre.x + 84.0 * unit, y, 0.8, color);
    for (offset, radius) in [(-12.0, 2.6), (0.0, 5.0), (12.0, 2.6)] {
        page.fill(diamond(centre + Point::new(offset * unit, 0.0), radius * unit), color);
    }
}
