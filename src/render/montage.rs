//! Many pictures on one sheet, each with a caption.

use super::arrange::typography;
use super::still::Still;
use crate::draw::DisplayParams;
use crate::error::{Error, Result};
use crate::layout::{Labels, SlotGrid, Typography};
use crate::limits;
use crate::picture::{Canvas, Content, Group, Mark, Path, Picture, Point, Rect};
use crate::text::{Align, Line};

/// Every picture of a montage is held until the sheet is written.
pub(crate) const MONTAGE_PICTURES: u64 = 2500;
/// A caption that would have to shrink below this share of its size loses its middle instead.
const SMALLEST_CAPTION: f32 = 0.8;

/// One sheet of pictures in reading order, each above its caption.
///
/// With no number of `columns`, the sheet is about as wide as it is tall. Of `params`, the colours,
/// the fonts, `title`, `caption`, `scale` and how files are written count.
///
/// ```
/// use mazeink::{DisplayParams, Recipe, Style};
///
/// let params = DisplayParams::new(Style::Thumbnail).fit(96, 96);
/// let mut pictures = Vec::new();
/// for seed in 1..=6 {
///     pictures.push((mazeink::render(Recipe::new(seed).build()?, &params, None)?, format!("seed {seed}")));
/// }
/// let png = mazeink::montage(pictures, Some(3), &params.title("Six mazes"))?.to_png()?;
/// # Ok::<(), mazeink::Error>(())
/// ```
///
/// # Errors
/// If there are no pictures or more than 2,500, the sheet is too large, or a text has no glyph.
pub fn montage(
    pictures: impl IntoIterator<Item = (Still, String)>,
    columns: Option<usize>,
    params: &DisplayParams,
) -> Result<Still> {
    let pictures: Vec<_> = pictures.into_iter().take(MONTAGE_PICTURES as usize + 1).collect();
    let count = pictures.len();
    // The pictures past the limit were not counted, so the message cannot tell their number.
    let told = if count as u64 > MONTAGE_PICTURES { u64::MAX } else { 0 };
    limits::at_most(told, MONTAGE_PICTURES, "pictures", "make several sheets")?;
    let Some(first) = pictures.first().map(|(still, _)| still.picture.canvas) else {
        return Err(Error::invalid("a montage needs a picture", "give at least one"));
    };
    let size_of = |still: &Still| still.picture.canvas.area().rect();
    let largest =
        pictures.iter().map(|(still, _)| size_of(still)).fold(first.area().rect(), Rect::union).size();
    let type_ = typography(params, (largest.x / 22.0).max(11.0).round());
    let slot = Point::new(largest.x.max(6.0 * type_.em), largest.y + (1.7 * type_.em).round());
    let columns = match columns {
        Some(columns) => limits::within("columns", columns as f64, 1.0..=MONTAGE_PICTURES as f64)? as usize,
        None => (count as f32 * slot.y / slot.x).sqrt().ceil() as usize,
    };
    let table = SlotGrid { count, columns: columns.min(count), slot, gap: (1.4 * type_.em).round() };

    let mut notes = Vec::new();
    let heading = Typography { em: Typography::em_for(table.size().x).max(type_.em), ..type_ };
    let labels = Labels::new(params.headings(), None, Vec::new(), table.size().x, heading, &mut notes)?;
    let corner = Point::new(table.gap, table.gap + labels.above());
    let size = corner + table.size() + Point::new(table.gap, table.gap + labels.below());
    let scale = f64::from(params.checked_scale()?);
    params.check_canvas(f64::from(size.x) * scale, f64::from(size.y) * scale)?;

    let canvas = Canvas {
        width: size.x as u32,
        height: size.y as u32,
        background: params.paper_color(),
        paper: None,
        ..first
    };
    let mut sheet =
        Picture { canvas, groups: labels.groups(Rect { min: corner, max: corner + table.size() }) };
    for (index, (still, caption)) in pictures.into_iter().enumerate() {
        // The rows of a contact sheet all start at the left.
        let place = corner + SlotGrid { count: count.next_multiple_of(table.columns), ..table }.corner(index);
        let line = fitted(&caption, slot.x, type_)?;
        notes.extend(line.note().cloned());
        let words = line.mark(Point::new(slot.x / 2.0, slot.y - (0.4 * type_.em).round()), Align::Center);
        let words = Picture {
            canvas: Canvas::new(slot.x as u32, slot.y as u32, canvas.background),
            groups: vec![Group::fixed("caption", words.into_iter().collect())],
        };
        sheet.place(words.clipped(), place);

        let (bounds, mut picture) = (size_of(&still), still.picture);
        picture.groups.retain(|group| !matches!(group.content, Content::Empty));
        if picture.canvas.background != canvas.background {
            let ground = Mark::fill(Path::rect(bounds), picture.canvas.background);
            picture.groups.insert(0, Group::fixed("background", vec![ground]));
        }
        let spare = Point::new(slot.x, largest.y) - bounds.size();
        sheet.place(picture.clipped(), place + Point::new((spare.x / 2.0).floor(), spare.y));
    }
    notes.dedup();
    Ok(Still::new(sheet.scaled(scale as u32), notes, params))
}

/// A caption on one line of at most `width`: a little smaller, or else with its middle left out.
fn fitted(caption: &str, width: f32, type_: Typography) -> Result<Line> {
    let letters: Vec<char> = caption.chars().collect();
    let mut kept = letters.len().min(200);
    loop {
        let (head, tail) = (&letters[..kept / 2], &letters[letters.len() - kept.div_ceil(2)..]);
        let gap = if kept < letters.len() { "…" } else { "" };
        let text = format!("{}{gap}{}", String::from_iter(head), String::from_iter(tail));
        let line = Line::new(&text, type_.plain(), type_.fonts)?;
        if kept <= 2 || line.width() * SMALLEST_CAPTION <= width {
            return Ok(line.shrunk_to(width));
        }
        kept = ((kept as f32 * width / (line.width() * SMALLEST_CAPTION)) as usize).min(kept - 1);
    }
}
