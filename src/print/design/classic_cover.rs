//! The cover for adults: a deep ground, a large serif title, and one maze with its route in gold.

use super::classic::{Classic, capitals, divider};
use super::cover_design::{CoverDesign, CoverPlan, CoverStyle};
use super::ornament::{centred, ornament, pattern, poster, solved};
use super::specimens::hero;
use crate::error::Result;
use crate::maze::{Algorithm, End, Recipe, Tiling};
use crate::picture::{Color, Path, Point, Rect};
use crate::print::book::Words;
use crate::print::page::{CAP_HEIGHT, Page, shade_for};
use crate::text::{Align, Face};

const MIDNIGHT: Color = Color::hex(0x12264a);
const IVORY: Color = Color::hex(0xfbf4e2);
const GOLD: Color = Color::hex(0xf0bf5a);
/// How far down the front the middle of the maze lies.
const HUB: f32 = 0.645;

impl CoverDesign for Classic {
    fn cover_style(&self) -> CoverStyle {
        let ground = self.accent.map_or(MIDNIGHT, Color::opaque);
        let (text, highlight) = (shade_for(IVORY, ground), shade_for(GOLD, ground));
        CoverStyle { ground, text, highlight, radius: 2.0, has_panel: false }
    }

    /// A vast round maze, barely lighter than the ground, that spreads from the one on the front.
    fn cover_ground(&self, page: &mut Page, plan: &CoverPlan) -> Result<()> {
        let (front, text) = (plan.front, self.cover_style().text);
        let hub = Point::new(front.centre().x, front.min.y + HUB * front.size().y);
        let maze =
            Recipe::new(plan.book.seed()).tiling(Tiling::Polar).size(26, 26).algorithm(Algorithm::Wilson);
        let (params, radius) =
            (pattern(page, page.tint(text, 11), 3.0), hub.y.max(0.6 * front.size().x) * 1.22);
        ornament(page, &maze.build()?, &params, Rect::around(hub, radius))
    }

    fn cover_front(&self, page: &mut Page, plan: &CoverPlan) -> Result<()> {
        let CoverStyle { ground, text, highlight, .. } = self.cover_style();
        let Words { title, subtitle, author, .. } = &plan.book.words;
        let (live, unit) = (plan.front_live, page.unit);
        let (size, middle) = (live.size(), live.centre().x);
        let space = |share: f32| Point::new(size.x - 40.0 * unit, share * size.y);
        let title = poster(page, title, page.style(Face::SerifBold, 140.0, text), space(0.255), 0.94)?;
        let subtitle = page.fitted(subtitle, page.style(Face::Italic, 33.0, highlight), space(0.08), 1.2)?;
        let mut top = live.min.y + 14.0 * unit;
        page.centred(&title, middle, top);
        top += title.height() + 28.0 * unit;
        divider(page, Point::new(middle, top), highlight);
        page.centred(&subtitle, middle, top + 12.0 * unit);
        top += subtitle.height() + 26.0 * unit;

        let (style, baseline) = (capitals(page, 22.0, text), live.max.y - 12.0 * unit);
        page.text(author, style, Point::new(middle, baseline), Align::Center, space(0.0).x)?;
        let bottom = baseline - if author.is_empty() { 0.0 } else { 32.0 * unit };
        let stage = Rect::with_edges(live.min.x + 20.0 * unit, top, live.max.x - 20.0 * unit, bottom);

        let (hero, slot) = (hero(plan, Tiling::Polar, 300)?, stage.grown(-4.0 * unit));
        let is_round = hero.variant.recipe.tiling.has_rings();
        let hero = hero.crossed(if is_round { End::Center } else { End::Right })?;
        let params = hero.params(page, slot, ground.mix(text, 190), 0.13, 4.0).background(ground);
        let renderer = page.fit(&hero.maze, &solved(page, params, highlight, 6.0), slot)?;
        let covered = renderer.covered.moved(slot.min).grown(6.0 * unit);
        let disc = Path::circle(covered.centre(), covered.size().x / 2.0);
        page.fill(if is_round { disc } else { Path::rect(covered) }, ground);
        page.maze(&renderer, slot.min);

        let radius = (0.115 * size.x).min(0.09 * size.y);
        // A route across a rectangle leaves it at the lower right, so there the seal is at the left.
        let reach = (covered.size().x / 2.0 + 0.6 * radius).min(size.x / 2.0 - radius - 6.0 * unit);
        let x = if is_round { middle + reach } else { middle - reach };
        seal(page, plan, Point::new(x, covered.max.y - 0.85 * radius), radius, [highlight, ground])
    }
}

/// The number of puzzles, on a disc.
fn seal(
    page: &mut Page,
    plan: &CoverPlan,
    centre: Point,
    radius: f32,
    [disc, ink]: [Color; 2],
) -> Result<()> {
    let ring = 0.91 * radius;
    let discs = [(1.06 * radius, ink), (radius, disc), (ring, ink), (ring - page.weight(1.0), disc)];
    for (radius, color) in discs {
        page.fill(Path::circle(centre, radius), color);
    }
    let (ems, [count, noun]) = (radius / page.unit, plan.count());
    let number = page.line(&count, page.style(Face::SerifBold, 1.05 * ems, ink), 1.3 * radius)?;
    let noun = page.line(&noun.to_uppercase(), capitals(page, 0.3 * ems, ink), 1.25 * radius)?;
    let whole = centred(centre, 0.0, CAP_HEIGHT * (0.9 * number.size() + 1.7 * noun.size()));
    page.add(number.mark(whole.max - Point::new(0.0, 1.7 * CAP_HEIGHT * noun.size()), Align::Center));
    page.add(noun.mark(whole.max, Align::Center));
    Ok(())
}
