//! The cover for children: a sunburst, a title like a sticker, and the book's characters around a maze.

use super::cover_design::{CoverDesign, CoverPlan, CoverStyle, DARK};
use super::ornament::{centred, in_a_row, poster, rounded, solved, star, sticker};
use super::playful::{Playful, round_letters};
use super::silhouette::border;
use super::specimens::hero;
use crate::error::Result;
use crate::maze::{End, Tiling};
use crate::picture::{Color, Mark, Path, Point, Rect, Sprite};
use crate::print::page::{CAP_HEIGHT, Page};
use crate::text::{Align, Face};

const SKY: Color = Color::hex(0x1aa3ee);
const GRASS: [Color; 2] = [Color::hex(0x8fdc4a), Color::hex(0x4fbf3f)];
const SUN: Color = Color::hex(0xffd21f);
const CHERRY: Color = Color::hex(0xee2f5b);
const GRAPE: Color = Color::hex(0x5b34c9);
/// The rays of the sunburst.
const RAYS: u32 = 22;

impl CoverDesign for Playful {
    fn cover_style(&self) -> CoverStyle {
        let ground = self.accent.map_or(SKY, Color::opaque);
        CoverStyle { ground, text: ground.legible(DARK), highlight: SUN, radius: 12.0, has_panel: true }
    }

    fn cover_ground(&self, page: &mut Page, plan: &CoverPlan) -> Result<()> {
        let (sheet, front) = (plan.sheet, plan.front);
        let (hub, reach) =
            (front.centre() + Point::new(0.0, 0.1 * front.size().y), 1.5 * sheet.size().length());
        for ray in 0..RAYS {
            let edge = |part: f64| hub + Path::bearing((f64::from(ray) + part) / f64::from(RAYS)) * reach;
            page.fill(Path::polygon([hub, edge(-0.25), edge(0.25)]), page.tint(Color::WHITE, 20));
        }
        for (color, (level, phase)) in GRASS.into_iter().zip([(0.79, 0.35), (0.86, 0.9)]) {
            let ridge = (0..=120).map(|step| {
                let x = sheet.max.x * step as f32 / 120.0;
                let wave = Path::bearing(f64::from((x - front.min.x) / front.size().x) * 0.9 + phase).x;
                Point::new(x, front.min.y + (level + 0.025 * wave) * front.size().y)
            });
            page.fill(Path::polygon(ridge.chain([sheet.max, Point::new(0.0, sheet.max.y)])), color);
        }
        Ok(())
    }

    fn cover_front(&self, page: &mut Page, plan: &CoverPlan) -> Result<()> {
        let (live, unit, words) = (plan.front_live, page.unit, &plan.book.words);
        let (size, middle) = (live.size(), live.centre().x);
        let mut top = title(page, &words.title, live)?;
        if !words.subtitle.is_empty() {
            top = ribbon(page, &words.subtitle, Point::new(middle, top + 10.0 * unit), size)?;
        }

        let mut bottom = live.max.y;
        if !words.author.is_empty() {
            let style = page.style(Face::Bold, 21.0, DARK);
            let anchor = Point::new(middle, bottom - 0.25 * style.size);
            page.text(&words.author, style, anchor, Align::Center, size.x)?;
            bottom -= 1.5 * style.size;
        }
        let friends: Vec<&Sprite> = plan.pairs.iter().skip(1).map(|[agent, _]| agent).take(4).collect();
        let side = (0.27 * size.x).min(0.2 * size.y);
        let feet = if friends.is_empty() { 8.0 * unit } else { 0.8 * side };
        let stage = Rect::with_edges(live.min.x, top + 24.0 * unit, live.max.x, bottom - feet);
        scene(page, plan, stage, side)?;
        let pitch = (size.x / friends.len().max(1) as f32).min(1.5 * side);
        for (friend, x) in friends.iter().zip(in_a_row(friends.len(), pitch, middle)) {
            sticker(page, friend, Point::new(x, bottom - side / 2.0), side.min(pitch));
        }
        Ok(())
    }
}

/// Sets the title at the top, with a dark border and a shadow. Gives the height at which it ends.
fn title(page: &mut Page, text: &str, live: Rect) -> Result<f32> {
    let space = Point::new(live.size().x - 26.0 * page.unit, 0.29 * live.size().y);
    let block = poster(page, text, round_letters(page, 150.0, DARK), space, 1.06)?;
    let (top, width) = (live.min.y + 0.06 * block.size, (0.085 * block.size).max(page.weight(0.0)));
    let marks = block.marks(Point::new(live.centre().x, top), Align::Center);
    let shadows: Vec<Mark> = marks.iter().map(|mark| mark.moved(Point::new(0.0, 0.75 * width))).collect();
    for (width, color) in [(1.6 * width, Color::WHITE), (width, DARK)] {
        page.add(marks.iter().chain(&shadows).flat_map(|mark| border(mark, width, color)));
    }
    for ((line, y), color) in block.baselines(top).zip([SUN, Color::WHITE].into_iter().cycle()) {
        let style = round_letters(page, line.size() / page.unit, color);
        page.text(line.text(), style, Point::new(live.centre().x, y), Align::Center, f32::MAX)?;
    }
    Ok(top + block.height() + 2.0 * width)
}

/// Sets words on a ribbon that hangs from a point. Gives the height at which it ends.
fn ribbon(page: &mut Page, text: &str, top: Point, live: Point) -> Result<f32> {
    let (unit, space) = (page.unit, Point::new(0.76 * live.x, 0.09 * live.y));
    let block = page.fitted(text, round_letters(page, 27.0, Color::WHITE), space, 1.2)?;
    let (height, tail) = (block.height() + 14.0 * unit, 0.07 * live.x);
    let band = centred(top + Point::new(0.0, height / 2.0), block.paragraph.width() + 36.0 * unit, height);
    for (x, outward) in [(band.min.x, -1.0), (band.max.x, 1.0)] {
        let corners = [(-0.5, 0.0), (1.0, 0.0), (0.55, 0.5), (1.0, 1.0), (-0.5, 1.0)];
        let place = |(along, down): (f32, f32)| {
            Point::new(x + outward * along * tail, top.y + 9.0 * unit + down * height)
        };
        page.fill(Path::polygon(corners.map(place)), CHERRY.mix(DARK, 70));
    }
    page.fill(rounded(band, 5.0 * unit), CHERRY);
    page.centred(&block, top.x, top.y + 7.0 * unit);
    Ok(band.max.y)
}

/// A solved maze on a white panel, between an agent and its prize that are `side` large.
fn scene(page: &mut Page, plan: &CoverPlan, stage: Rect, side: f32) -> Result<()> {
    let (unit, hero) = (page.unit, hero(plan, Tiling::Square, 64)?.crossed(End::Right)?);
    let (pad, maze) = (12.0 * unit, &hero.maze);
    let beside = if plan.pairs.is_empty() { 0.25 * side } else { 0.72 * side };
    let slot = Rect { min: stage.min + Point::new(beside, pad), max: stage.max - Point::new(beside, pad) };
    let params = solved(page, hero.params(page, slot, GRAPE, 0.2, 9.0), Color::hex(0xff7a1a), 12.0);
    let renderer = page.fit(maze, &params, slot)?;
    let panel = renderer.covered.moved(slot.min).grown(0.5 * pad);
    page.fill(rounded(panel.grown(5.0 * unit).moved(Point::new(0.0, 7.0 * unit)), 33.0 * unit), DARK);
    page.fill(rounded(panel.grown(5.0 * unit), 33.0 * unit), DARK);
    page.fill(rounded(panel, 28.0 * unit), Color::WHITE);
    page.maze(&renderer, slot.min);

    let radius = 0.47 * side;
    let badge_at =
        Point::new((panel.max.x + 0.55 * radius).min(stage.max.x - radius), panel.min.y + 0.7 * radius);
    badge(page, plan, badge_at, radius)?;
    if let Some([agent, prize]) = plan.pairs.first() {
        let level = |end| renderer.bounds(end).map_or(panel.centre().y, |room| slot.min.y + room.centre().y);
        let x = (panel.min.x - 0.38 * side).max(stage.min.x + 0.45 * side);
        sticker(page, agent, Point::new(x, level(maze.start()).max(stage.min.y + side / 2.0)), side);
        let y = level(maze.goal()).min(panel.max.y - 0.45 * side).max(badge_at.y + radius + 0.35 * side);
        sticker(page, prize, Point::new(stage.max.x + stage.min.x - x, y), 0.85 * side);
    }
    Ok(())
}

/// The number of puzzles, on a rosette.
fn badge(page: &mut Page, plan: &CoverPlan, centre: Point, radius: f32) -> Result<()> {
    page.fill(star(centre, radius, 16, 0.87), DARK);
    page.fill(star(centre, 0.92 * radius, 16, 0.87), SUN);
    let (ems, [count, noun]) = (radius / page.unit, plan.count());
    let number = page.line(&count, round_letters(page, 0.72 * ems, CHERRY), 1.25 * radius)?;
    let noun = page.line(&noun.to_uppercase(), round_letters(page, 0.27 * ems, DARK), 1.15 * radius)?;
    let baseline = centre + Point::new(0.0, CAP_HEIGHT * (number.size() - 1.5 * noun.size()) / 2.0);
    page.add(number.mark(baseline, Align::Center));
    page.add(noun.mark(baseline + Point::new(0.0, 1.5 * CAP_HEIGHT * noun.size()), Align::Center));
    Ok(())
}
