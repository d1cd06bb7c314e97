//! The design for children: round letters, a bright border for each section, and pictures.

use super::book_design::{BookDesign, Opener, PageFrame};
use super::ornament::{centred, in_a_row, ornament, pattern, rounded, star};
use crate::draw::LineSkin;
use crate::error::Result;
use crate::maze::{Border, Recipe};
use crate::picture::{Color, Path, Point, Rect, Sprite};
use crate::print::book::{Book, Words};
use crate::print::page::{CAP_HEIGHT, Page, TextBlock, shade_for};
use crate::print::section::FrontPage;
use crate::text::{Align, Face, TextStyle};

/// The sections' colours, in turn. Each is dark enough for white letters, in grey too.
const COLORS: [u32; 6] = [0xe4572e, 0x1f9a6b, 0x7b52d1, 0xdc3f83, 0xc97a00, 0x0f8f9e];
/// The colour of pages outside any section.
const BLUE: Color = Color::hex(0x2878d0);

/// In units: the border's width and the radius of its corners, and how far it lies inside the margin
/// at the top and at the bottom, where the heading and the page's number sit on it.
const BORDER: f32 = 3.5;
const RADIUS: f32 = 26.0;
const HEAD: f32 = 21.0;
const FOOT: f32 = 14.0;

/// The children's design, with the user's accent if there is one.
pub(super) struct Playful {
    pub accent: Option<Color>,
    pub paper: Color,
}

impl BookDesign for Playful {
    fn accent(&self, section: Option<usize>) -> Color {
        let own = section.map_or(BLUE, |index| Color::hex(COLORS[index % COLORS.len()]));
        self.accent.unwrap_or(shade_for(own, self.paper))
    }

    fn body(&self, page: &Page) -> Rect {
        let (Rect { min, max }, unit) = (page.live, page.unit);
        Rect {
            min: min + Point::new(14.0, 2.0 * HEAD + 8.0) * unit,
            max: max - Point::new(14.0 * unit, 2.0 * foot(page) + 4.0 * unit),
        }
    }

    fn frame(&self, page: &mut Page, frame: &PageFrame) -> Result<()> {
        let (color, paper, unit) = (self.accent(frame.section), page.paper, page.unit);
        let border = border(page);
        if !frame.has_backdrop {
            outlined(page, border, RADIUS * unit, page.tint(color, 45), paper);
        }
        if !frame.heading.trim().is_empty() {
            let style = round_letters(page, 22.0, paper);
            pill(page, frame.heading, style, Point::new(border.centre().x, border.min.y), 2.0 * HEAD, color)?;
        }
        // The small print breaks the bottom of the border, on each side of the page's number.
        let (style, y) = (page.style(Face::Bold, 10.0, color), border.max.y - BORDER / 2.0 * unit);
        let (inset, pad, space) = ((RADIUS + 14.0) * unit, 8.0 * unit, border.size().x / 2.0 - 72.0 * unit);
        let baseline = y + CAP_HEIGHT / 2.0 * style.size;
        let gap = |page: &mut Page, left: f32, width: f32| {
            let height = style.size + 0.6 * pad;
            let rect = Rect::new(left - pad, y - height / 2.0, width + 2.0 * pad, height);
            page.fill(rounded(rect, height), paper);
        };
        if let Some(running) = page.paragraph(frame.running, style, space)?.only_line() {
            gap(page, border.min.x + inset, running.width());
            page.add(running.mark(Point::new(border.min.x + inset, baseline), Align::Left));
        }
        if let Some(grade) = &frame.grade {
            let words = page.line(&grade.words, style, 0.7 * space)?;
            let pitch = (15.0 * unit).min((space - words.width()) / grade.marks as f32);
            let left = border.max.x - inset - pitch * grade.marks as f32;
            let words_left = left - words.width() - if words.width() > 0.0 { 5.0 * unit } else { 0.0 };
            gap(page, words_left, border.max.x - inset - words_left);
            page.add(words.mark(Point::new(words_left, baseline), Align::Left));
            for index in 0..grade.marks {
                let centre = Point::new(left + (index as f32 + 0.5) * pitch, y);
                page.fill(star(centre, 0.48 * pitch, 5, 0.52), color);
            }
        }
        page_number(page, color)
    }

    fn title_page(&self, page: &mut Page, book: &Book) -> Result<()> {
        let Words { title, subtitle, author, .. } = &book.words;
        let (live, unit, color) = (page.live, page.unit, self.accent(None));
        let (size, middle) = (live.size(), live.centre().x);
        wallpaper(page, live, color, book.seed())?;

        let width = size.x - 76.0 * unit;
        let style = round_letters(page, 62.0, color);
        let space = Point::new(width - 48.0 * unit, 0.3 * size.y);
        let words = page.fitted(title, style, space, 1.14)?;
        let style = page.style(Face::Bold, 17.0, page.tint(page.foreground, 80));
        let subtitle = page.fitted(subtitle, style, Point::new(space.x, 0.09 * size.y), 1.4)?;
        let between = if subtitle.height() > 0.0 { 14.0 * unit } else { 0.0 };
        let height = words.height() + between + subtitle.height() + 64.0 * unit;
        let plaque = centred(Point::new(middle, live.min.y + 0.5 * size.y), width, height);
        raised(page, plaque, color);

        let top = plaque.min.y + 30.0 * unit;
        for (row, (line, y)) in words.baselines(top).enumerate() {
            let style = round_letters(page, line.size() / unit, self.accent(Some(row)));
            page.text(line.text(), style, Point::new(middle, y), Align::Center, f32::MAX)?;
        }
        page.centred(&subtitle, middle, top + words.height() + between);

        // The agents stand on the plaque, and their prizes lie below it.
        let pairs: Vec<_> = book.pairs(None).into_iter().take(3).collect();
        let pitch = width / pairs.len().max(2) as f32;
        let side = (0.96 * pitch).min(plaque.min.y - live.min.y - 16.0 * unit);
        let below = (live.max.y - 78.0 * unit - plaque.max.y - 22.0 * unit).min(0.7 * side).max(1.0);
        for ([agent, prize], x) in pairs.iter().zip(in_a_row(pairs.len(), pitch, middle)) {
            page.sprite(agent, centred(Point::new(x, plaque.min.y + 8.0 * unit - side / 2.0), side, side));
            let centre = Point::new(x, plaque.max.y + 22.0 * unit + below / 2.0);
            page.sprite(prize, centred(centre, below, below));
        }
        if !author.is_empty() {
            let style = round_letters(page, 17.0, page.paper);
            pill(page, author, style, Point::new(middle, live.max.y - 44.0 * unit), 38.0, color)?;
        }
        Ok(())
    }

    fn plate(&self, page: &mut Page, book: &Book, words: &FrontPage) -> Result<()> {
        let color = self.accent(None);
        wallpaper(page, border(page), color, book.seed())?;
        let heading = placard_text(page, &words.heading, round_letters(page, 38.0, color), 0.2, 1.15)?;
        // The lines lie far enough apart for a child to write on one.
        let text =
            placard_text(page, &words.text, page.style(Face::Regular, 22.0, page.foreground), 0.34, 2.0)?;
        placard(page, &[heading, text], 26.0, book.pairs(None).first(), color);
        page_number(page, color)
    }

    fn opener(&self, page: &mut Page, opener: &Opener) -> Result<()> {
        let (section, color) = (opener.section, self.accent(Some(opener.index)));
        wallpaper(page, border(page), color, opener.seed)?;
        let blocks = [
            placard_text(page, &section.name, round_letters(page, 46.0, color), 0.2, 1.15)?,
            placard_text(page, &opener.levels, page.style(Face::Bold, 15.0, color), 0.06, 2.0)?,
            placard_text(page, &section.text, page.style(Face::Regular, 16.0, page.foreground), 0.2, 1.5)?,
        ];
        let pair = section.variants.iter().find_map(|variant| variant.pair(None));
        let top = placard(page, &blocks, 5.0, pair.as_ref(), color);
        pill(page, &opener.numeral, round_letters(page, 44.0, page.paper), top, 84.0, color)?;
        page_number(page, color)
    }
}

/// Text for a [`placard`], which takes at most a share of the page's height.
fn placard_text(
    page: &mut Page,
    text: &str,
    style: TextStyle,
    share: f32,
    leading: f32,
) -> Result<TextBlock> {
    let size = border(page).size();
    let space = Point::new(size.x - 96.0 * page.unit - 56.0 * page.unit, share * size.y);
    page.fitted(text, style, space, leading)
}

/// A plaque in the middle of the page, with blocks of text that are `gap` units apart, and below them
/// an agent on its way to its prize. Gives the middle of its upper edge.
fn placard(
    page: &mut Page,
    blocks: &[TextBlock],
    gap: f32,
    pair: Option<&[Sprite; 2]>,
    color: Color,
) -> Point {
    let (area, unit) = (border(page), page.unit);
    let (size, middle) = (area.size(), area.centre().x);
    let width = size.x - 96.0 * unit;
    let side = if pair.is_none() { 0.0 } else { (0.31 * width).min(0.2 * size.y) };
    let padding = 89.0 + gap * blocks.len() as f32;
    let height = blocks.iter().map(TextBlock::height).sum::<f32>() + 1.15 * side + padding * unit;
    let plaque = centred(area.centre() + Point::new(0.0, 10.0 * unit), width, height);
    raised(page, plaque, color);

    let mut top = plaque.min.y + 58.0 * unit;
    for block in blocks {
        page.centred(block, middle, top);
        top += block.height() + gap * unit;
    }
    if let Some([agent, prize]) = pair {
        let (y, reach) = (plaque.max.y - 28.0 * unit - side / 2.0, width / 2.0 - 24.0 * unit - side);
        page.sprite(agent, centred(Point::new(middle - reach - side / 2.0, y), side, side));
        page.sprite(prize, centred(Point::new(middle + reach + side / 2.0, y), side, side));
        trail(page, Point::new(middle, y + 0.15 * side), reach - 8.0 * unit, color);
    }
    Point::new(middle, plaque.min.y)
}

/// The outside of the border.
fn border(page: &Page) -> Rect {
    let Rect { min, max } = page.live;
    Rect { min: min + Point::new(0.0, HEAD * page.unit), max: max - Point::new(0.0, foot(page)) }
}

/// Half the height of the page's number, which grows in large print.
fn foot(page: &Page) -> f32 {
    (FOOT * page.unit).max(0.8 * page.smallest_type)
}

/// Bold letters, fattened by a round stroke.
pub(super) fn round_letters(page: &Page, units: f32, color: Color) -> TextStyle {
    TextStyle { spread: 0.018, tracking: 0.02, ..page.style(Face::Bold, units, color) }
}

fn outlined(page: &mut Page, rect: Rect, radius: f32, edge: Color, inside: Color) {
    let weight = page.weight(BORDER);
    page.fill(rounded(rect, radius), edge);
    page.fill(rounded(rect.grown(-weight), radius - weight), inside);
}

/// A plaque with a shadow below it.
fn raised(page: &mut Page, plaque: Rect, color: Color) {
    page.fill(rounded(plaque.moved(Point::new(0.0, 7.0 * page.unit)), 36.0 * page.unit), color);
    outlined(page, plaque, 36.0 * page.unit, color, page.paper);
}

/// Words on a lozenge that is so many units high. Around a figure or two, it is a disc.
fn pill(
    page: &mut Page,
    text: &str,
    style: TextStyle,
    centre: Point,
    units: f32,
    color: Color,
) -> Result<()> {
    let height = (units * page.unit).max(1.5 * style.size);
    let line = page.line(text, style, page.live.size().x - 3.0 * height)?;
    let width = if line.width() < 0.7 * height { height } else { line.width() + 1.2 * height };
    page.fill(rounded(centred(centre, width, height), height), color);
    page.add(line.mark(centre + Point::new(0.0, CAP_HEIGHT / 2.0 * line.size()), Align::Center));
    Ok(())
}

fn page_number(page: &mut Page, color: Color) -> Result<()> {
    let centre = Point::new(page.live.centre().x, border(page).max.y - BORDER / 2.0 * page.unit);
    pill(page, &page.number.to_string(), page.style(Face::Bold, 12.0, page.paper), centre, 2.0 * FOOT, color)
}

/// Fills an area with a pale colour, and a maze in the paper's.
fn wallpaper(page: &mut Page, area: Rect, color: Color, seed: u64) -> Result<()> {
    page.fill(rounded(area, RADIUS * page.unit), page.tint(color, 24));
    let (pitch, inner) = (33.0 * page.unit, area.grown(-15.0 * page.unit));
    let [cols, rows] = [inner.size().x, inner.size().y].map(|side| ((side / pitch) as usize).clamp(2, 100));
    // The rows follow from the columns, so that the pattern comes equally near all four edges.
    let pitch = inner.size().x / (cols as f32 - 0.5);
    let rows = ((inner.size().y / pitch + 0.5) as usize).clamp(2, 2 * rows);
    let params = pattern(page, page.tint(color, 6), 7.0).border(Border::None).skin(LineSkin::Curved);
    ornament(page, &Recipe::new(seed).size(cols, rows).build()?, &params, inner)
}

/// A wavy line of dots, which runs `reach` to each side of a point.
fn trail(page: &mut Page, centre: Point, reach: f32, color: Color) {
    const STEPS: i32 = 200;
    let mut last: Option<Point> = None;
    for step in -STEPS..=STEPS {
        let along = step as f32 / STEPS as f32;
        let at = centre + Point::new(along, 0.3 * Path::bearing(f64::from(along) / 2.0).x) * reach;
        if last.is_none_or(|last| (at - last).length() >= 12.0 * page.unit) {
            page.fill(Path::circle(at, 3.2 * page.unit), color);
            last = Some(at);
        }
    }
}
