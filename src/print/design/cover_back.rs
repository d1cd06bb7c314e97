//! The back and the spine of a cover, which all designs lay out alike.

use super::book_design::BookDesign;
use super::cover_design::{CoverPlan, DARK};
use super::ornament::{centred, in_a_row, ornament, rounded, sticker, with_markers};
use super::silhouette::contours;
use super::specimens::{Specimen, samples};
use crate::error::Result;
use crate::picture::{Color, Path, Point, Rect};
use crate::print::book::Words;
use crate::print::page::{Page, shade_for};
use crate::text::{Align, TextStyle};

/// The largest type on a spine, in points.
const SPINE_TYPE: f32 = 24.0;

/// The title, the blurb, some sample pages and the author, above the box for the barcode.
pub(in crate::print) fn cover_back(page: &mut Page, design: &dyn BookDesign, plan: &CoverPlan) -> Result<()> {
    let Words { title, subtitle, blurb, .. } = &plan.book.words;
    let (style, unit, mut area) = (design.cover_style(), page.unit, plan.back_live);
    area.max.y = plan.barcode.min.y - 22.0 * unit;
    let (size, middle) = (area.size(), area.centre().x);
    page.fill(Path::rect(plan.barcode), Color::WHITE);

    let (title_color, text_color) = match style.has_panel {
        true => (design.accent(Some(0)), DARK),
        false => (style.highlight, style.text),
    };
    let (pad, words) = (26.0 * unit, if blurb.is_empty() { subtitle } else { blurb });
    let space = |share: f32| Point::new((size.x - 2.6 * pad).min(520.0 * unit), share * size.y);
    let title =
        page.fitted(title, page.style(design.heading_face(), 38.0, title_color), space(0.14), 1.15)?;
    let blurb = page.fitted(words, page.style(design.text_face(), 21.0, text_color), space(0.42), 1.4)?;
    let height = title.height() + blurb.height() + 2.5 * pad;
    let card_height = (size.y - height - 1.6 * pad).min(0.46 * size.x);
    let spare = (size.y - height - card_height) / 3.0;
    let panel = Rect::new(area.min.x, area.min.y + 0.8 * spare, size.x, height);
    if style.has_panel && title.height() + blurb.height() > 0.0 {
        page.fill(rounded(panel, 2.0 * style.radius * unit), Color::WHITE);
    }
    page.centred(&title, middle, panel.min.y + pad);
    page.centred(&blurb, middle, panel.min.y + 1.5 * pad + title.height());

    // Cards that are too small to show a maze are left out.
    if card_height > 80.0 * page.point {
        let (samples, gap) = (samples(plan, 3, 400)?, 13.0 * unit);
        let width = ((size.x - 2.0 * gap) / 3.0).min(0.78 * card_height);
        let y = panel.max.y + 1.3 * spare + card_height / 2.0;
        for (sample, x) in samples.iter().zip(in_a_row(samples.len(), width + gap, middle)) {
            let card = centred(Point::new(x, y), width, card_height.min(1.36 * width));
            sample_page(page, design, &plan.book.words.puzzle_label, sample, card)?;
        }
    }

    back_foot(page, design, plan)
}

/// The author and some prizes beside the barcode, if there is space.
fn back_foot(page: &mut Page, design: &dyn BookDesign, plan: &CoverPlan) -> Result<()> {
    let (Rect { min, max }, gap) = (plan.back_live, 10.0 * page.unit);
    let space = Point::new(plan.barcode.min.x - min.x - 2.0 * gap, 0.5 * plan.barcode.size().y);
    if space.x < 90.0 * page.point {
        return Ok(());
    }
    let style = page.style(design.heading_face(), 17.0, page.foreground);
    let author = page.fitted(&plan.book.words.author, style, space, 1.3)?;
    page.add(author.marks(Point::new(min.x, max.y - author.height()), Align::Left));
    let bottom = max.y - author.height() - gap;
    let side = (bottom - plan.barcode.min.y + 2.0 * gap).min(90.0 * page.unit);
    for (index, [_, prize]) in plan.pairs.iter().take((space.x / (side + gap)) as usize).enumerate() {
        let x = min.x + index as f32 * (side + gap) + side / 2.0;
        sticker(page, prize, Point::new(x, bottom - side / 2.0), side);
    }
    Ok(())
}

/// One of the book's pages in small: a heading, and a maze with its pictures.
fn sample_page(
    page: &mut Page,
    design: &dyn BookDesign,
    label: &str,
    sample: &Specimen,
    card: Rect,
) -> Result<()> {
    let (unit, accent) = (page.unit, shade_for(design.accent(Some(sample.section)), Color::WHITE));
    page.fill(rounded(card, design.cover_style().radius * unit), Color::WHITE);
    let (mut slot, style) = (card.grown(-9.0 * unit), page.style(design.heading_face(), 12.0, accent));
    let name = sample.number.map(|number| format!("{label} {number}")).unwrap_or_default();
    if let Some(name) = page.paragraph(&name, style, slot.size().x)?.only_line() {
        page.add(name.mark(Point::new(slot.centre().x, slot.min.y + style.size), Align::Center));
        slot.min.y += 1.6 * style.size;
    }
    let color = shade_for(sample.variant.params.wall_color.unwrap_or(DARK), Color::WHITE);
    let params = sample.params(page, slot, color, 0.13, 2.4);
    ornament(page, &sample.maze, &with_markers(params, sample.variant.pair(Some(false))), slot)
}

/// Sets the title, and the author if there is space, to read from the top down. Tells whether they fit.
pub(in crate::print) fn cover_spine(
    page: &mut Page,
    design: &dyn BookDesign,
    plan: &CoverPlan,
) -> Result<bool> {
    let (spine, color) = (plan.spine_live, design.cover_style().text);
    // Capitals have no tails, so they can be larger on a thin spine.
    let style = TextStyle::new(SPINE_TYPE * page.point, color).face(design.heading_face());
    let style = TextStyle { tracking: 0.06, ..style };
    let Words { title, author, .. } = &plan.book.words;
    let with_author = [title.as_str(), author].into_iter().filter(|text| !text.is_empty());
    for words in [with_author.collect::<Vec<_>>().join("\u{2003}·\u{2003}"), title.clone()] {
        let line = page.line(&words.to_uppercase(), style, f32::MAX)?;
        let Some(mark) = line.mark(Point::default(), Align::Left) else { return Ok(true) };
        let letters = Path(contours(&mark).into_iter().flat_map(|contour| contour.path.closed().0).collect());
        let ink = letters.bounds();
        let scale = (spine.size().x / ink.size().y).min(spine.size().y / ink.size().x).min(1.0);
        if scale * style.size >= page.smallest_type {
            page.fill(letters.map(|at| spine.centre() + (at - ink.centre()).turned() * scale), color);
            return Ok(true);
        }
    }
    Ok(false)
}
