//! What a design decides about a cover, and the back and the spine, which all designs lay out alike.

use super::book_design::{BookDesign, centred, ornament, pattern, rounded};
use super::silhouette::{border, contours};
use crate::draw::Markers;
use crate::error::Result;
use crate::maze::Border;
use crate::picture::{Color, Mark, Path, Point, Rect, Sprite};
use crate::print::page::{Block, Page, shade_for};
use crate::print::sheets::room_pitch;
use crate::print::specimens::{Specimen, Specimens};
use crate::text::{Align, TextStyle};

/// The colour of text on a cover's white panels.
pub(super) const DARK: Color = Color::hex(0x23203a);
/// The largest type on a spine, in points.
const SPINE_TYPE: f32 = 24.0;

/// The look of a cover.
pub(in crate::print) trait CoverDesign {
    fn cover_style(&self) -> CoverStyle;

    /// Draws what lies under everything else, and may run into the bleed. It has no edge at a fold, since
    /// folds stray by a sixteenth of an inch.
    fn cover_ground(&self, page: &mut Page, layout: &CoverLayout, content: &CoverContent) -> Result<()>;

    fn cover_front(&self, page: &mut Page, layout: &CoverLayout, content: &CoverContent) -> Result<()>;
}

/// The colours of a cover, and the manner of its back.
pub(in crate::print) struct CoverStyle {
    pub ground: Color,
    /// Both stand out from the ground.
    pub text: Color,
    pub highlight: Color,
    /// The radius of the corners of its panels, in units.
    pub radius: f32,
    /// Whether the blurb lies on a white panel, since the ground is busy.
    pub has_panel: bool,
}

/// The parts of a cover, in pixels.
pub(in crate::print) struct CoverLayout {
    /// All of it, with the bleed.
    pub sheet: Rect,
    /// The front, once it is cut.
    pub front: Rect,
    /// What text may fill of each part. On a thin spine that has no width.
    pub front_live: Rect,
    pub back_live: Rect,
    pub spine_live: Rect,
    pub barcode: Rect,
    pub unit: f32,
}

/// What a cover shows. Any text may be blank.
pub(in crate::print) struct CoverContent<'a> {
    pub title: &'a str,
    pub subtitle: &'a str,
    pub author: &'a str,
    pub blurb: &'a str,
    /// The number of puzzles, and the word that follows it.
    pub count: usize,
    pub noun: &'a str,
    pub puzzle_label: &'a str,
    pub pairs: &'a [[Sprite; 2]],
    pub specimens: Specimens<'a>,
    pub seed: u64,
}

/// Text as large as fits a space, up to the style's size.
pub(super) fn poster(
    page: &mut Page,
    text: &str,
    style: TextStyle,
    space: Point,
    leading: f32,
) -> Result<Block> {
    // Fitting shrinks type in coarse steps, so what is left of the space is taken up afterwards.
    let rough = page.fitted(text, style, space, leading)?;
    let widest = rough.paragraph.lines.iter().map(|line| line.width()).fold(1.0, f32::max);
    let growth = (space.x / widest).min(space.y / rough.height().max(1.0));
    let size = (0.995 * growth * rough.size).clamp(rough.size, style.size.max(rough.size));
    page.fitted(text, TextStyle { size, ..style }, space, leading)
}

/// A picture with a white border, as if it were cut out.
pub(super) fn sticker(page: &mut Page, picture: &Sprite, centre: Point, side: f32) {
    let mark = Mark::sprite(picture, (centre.x, centre.y), side);
    page.add(border(&mark, page.weight(4.5), Color::WHITE));
    page.add([mark]);
}

/// The title, the blurb, some sample pages and the author, above the box for the barcode.
pub(in crate::print) fn cover_back(
    page: &mut Page,
    design: &dyn BookDesign,
    layout: &CoverLayout,
    content: &CoverContent,
) -> Result<()> {
    let (style, (heading, text), unit) = (design.cover_style(), design.faces(), page.unit);
    let mut area = layout.back_live;
    area.max.y = layout.barcode.min.y - 22.0 * unit;
    let (size, middle) = (area.size(), area.centre().x);
    page.fill(Path::rect(layout.barcode), Color::WHITE);

    let (title_color, text_color) = match style.has_panel {
        true => (design.accent(Some(0)), DARK),
        false => (style.highlight, style.text),
    };
    let (pad, words) = (26.0 * unit, if content.blurb.is_empty() { content.subtitle } else { content.blurb });
    let space = |share: f32| Point::new((size.x - 2.6 * pad).min(520.0 * unit), share * size.y);
    let title = page.fitted(content.title, page.style(heading, 38.0, title_color), space(0.14), 1.15)?;
    let blurb = page.fitted(words, page.style(text, 21.0, text_color), space(0.42), 1.4)?;
    let height = title.height() + blurb.height() + 2.5 * pad;
    let card_height = (size.y - height - 1.6 * pad).min(0.46 * size.x);
    let spare = (size.y - height - card_height) / 3.0;
    let panel = Rect::new(area.min.x, area.min.y + 0.8 * spare, size.x, height);
    if style.has_panel && title.height() + blurb.height() > 0.0 {
        page.fill(rounded(panel, 2.0 * style.radius * unit), Color::WHITE);
    }
    page.add(title.centred(Point::new(middle, panel.min.y + pad)));
    page.add(blurb.centred(Point::new(middle, panel.min.y + 1.5 * pad + title.height())));

    // Cards that are too small to show a maze are left out.
    if card_height > 80.0 * page.point {
        let (samples, gap) = (content.specimens.samples(3, 400)?, 13.0 * unit);
        let width = ((size.x - 2.0 * gap) / 3.0).min(0.78 * card_height);
        let y = panel.max.y + 1.3 * spare + card_height / 2.0;
        for (index, sample) in samples.iter().enumerate() {
            let x = middle + (index as f32 + 0.5 - samples.len() as f32 / 2.0) * (width + gap);
            let card = centred(Point::new(x, y), width, card_height.min(1.36 * width));
            sample_page(page, design, content, sample, card)?;
        }
    }

    back_foot(page, design, layout, content)
}

/// The author and some prizes beside the barcode, if there is space.
fn back_foot(
    page: &mut Page,
    design: &dyn BookDesign,
    layout: &CoverLayout,
    content: &CoverContent,
) -> Result<()> {
    let (Rect { min, max }, gap) = (layout.back_live, 10.0 * page.unit);
    let space = Point::new(layout.barcode.min.x - min.x - 2.0 * gap, 0.5 * layout.barcode.size().y);
    if space.x < 90.0 * page.point {
        return Ok(());
    }
    let author =
        page.fitted(content.author, page.style(design.faces().0, 17.0, page.foreground), space, 1.3)?;
    for (line, y) in author.baselines(max.y - author.height()) {
        page.add(line.mark(Point::new(min.x, y), Align::Left));
    }
    let bottom = max.y - author.height() - gap;
    let side = (bottom - layout.barcode.min.y + 2.0 * gap).min(90.0 * page.unit);
    for (index, [_, prize]) in content.pairs.iter().take((space.x / (side + gap)) as usize).enumerate() {
        sticker(
            page,
            prize,
            Point::new(min.x + index as f32 * (side + gap) + side / 2.0, bottom - side / 2.0),
            side,
        );
    }
    Ok(())
}

/// One of the book's pages in small: a heading, and a maze with its pictures.
fn sample_page(
    page: &mut Page,
    design: &dyn BookDesign,
    content: &CoverContent,
    sample: &Specimen,
    card: Rect,
) -> Result<()> {
    let (unit, accent) = (page.unit, shade_for(design.accent(Some(sample.section)), Color::WHITE));
    page.fill(rounded(card, design.cover_style().radius * unit), Color::WHITE);
    let (mut slot, style) = (card.grown(-9.0 * unit), page.style(design.faces().0, 12.0, accent));
    let name = sample.number.map(|number| format!("{} {number}", content.puzzle_label)).unwrap_or_default();
    if let Some(name) = page.paragraph(&name, style, slot.size().x)?.only_line() {
        page.add(name.mark(Point::new(slot.centre().x, slot.min.y + style.size), Align::Center));
        slot.min.y += 1.6 * style.size;
    }
    let color = shade_for(sample.variant.params.wall_color.unwrap_or(DARK), Color::WHITE);
    let units = (0.13 * room_pitch(&sample.maze, slot) / unit).min(2.4);
    let params = sample.skinned(pattern(page, color, units)).border(Border::Open);
    let params = match sample.variant.pair(Some(false)) {
        Some([agent, prize]) => params.markers(Markers::Outside).agent(agent).prize(prize),
        None => params.markers(Markers::Arrows),
    };
    ornament(page, &sample.maze, &params, slot)
}

/// Sets the title, and the author if there is space, to read from the top down. Tells whether they fit.
pub(in crate::print) fn cover_spine(
    page: &mut Page,
    design: &dyn BookDesign,
    layout: &CoverLayout,
    content: &CoverContent,
) -> Result<bool> {
    let (spine, color) = (layout.spine_live, design.cover_style().text);
    // Capitals have no tails, so they can be larger on a thin spine.
    let style =
        TextStyle { tracking: 0.06, ..TextStyle::new(SPINE_TYPE * page.point, color).face(design.faces().0) };
    let with_author = [content.title, content.author].into_iter().filter(|text| !text.is_empty());
    for words in [with_author.collect::<Vec<_>>().join("\u{2003}·\u{2003}"), content.title.into()] {
        let Some(mark) =
            page.line(&words.to_uppercase(), style, f32::MAX)?.mark(Point::default(), Align::Left)
        else {
            return Ok(true);
        };
        let letters = Path(contours(&mark).into_iter().flat_map(|contour| contour.path.closed().0).collect());
        let ink = letters.bounds();
        let scale = (spine.size().x / ink.size().y).min(spine.size().y / ink.size().x).min(1.0);
        if scale * style.size >= page.smallest_type {
            let turned = |at: Point| Point::new(-at.y, at.x);
            page.fill(letters.map(|at| spine.centre() + turned(at - ink.centre()) * scale), color);
            return Ok(true);
        }
    }
    Ok(false)
}
