//! The pages of a book that hold only text: the copyright notice, the front and back pages, and the contents.

use super::design::BookDesign;
use super::page::{CAP_HEIGHT, Page};
use super::section::FrontPage;
use crate::error::Result;
use crate::picture::{Color, Path, Point, Rect};
use crate::text::{Align, Line, TextStyle};

/// The size of running text in units, and the distance between its lines in ems.
const TEXT: f32 = 15.0;
const LEADING: f32 = 1.55;
/// The share of the body that an image needs below the text, or else it gets a page of its own.
const IMAGE_SHARE: f32 = 0.3;
/// The least and the most height of an entry of the contents, in units.
const ENTRY: [f32; 2] = [48.0, 76.0];

/// One line of the contents.
pub(super) struct ContentsLine {
    pub numeral: String,
    pub name: String,
    /// The small print below the name.
    pub details: String,
    pub page: usize,
    pub color: Color,
}

/// The body, narrowed to a measure that is easy to read.
fn column(page: &Page, design: &dyn BookDesign) -> Rect {
    let body = design.body(page);
    let inset =
        Point::new((0.06 * body.size().x).max(body.size().x / 2.0 - 270.0 * page.unit), 18.0 * page.unit);
    Rect { min: body.min + inset, max: body.max - inset }
}

fn text_style(page: &Page, design: &dyn BookDesign) -> TextStyle {
    page.style(design.text_face(), TEXT, page.foreground)
}

pub(super) fn copyright(page: &mut Page, design: &dyn BookDesign, notice: &str) -> Result<()> {
    let column = column(page, design);
    let block =
        page.fitted(notice, page.style(design.text_face(), 10.0, page.foreground), column.size(), LEADING)?;
    page.centred(&block, column.centre().x, column.max.y - block.height());
    Ok(())
}

/// The lines of each page that a front page takes, and whether the image is on it.
pub(super) fn split_prose(
    page: &mut Page,
    design: &dyn BookDesign,
    front: &FrontPage,
) -> Result<Vec<(Vec<Line>, bool)>> {
    let (size, style) = (column(page, design).size(), text_style(page, design));
    let lines = page.paragraph(&front.text, style, size.x)?.lines;
    let rows = ((size.y / (LEADING * style.size)) as usize).max(1);
    let mut parts: Vec<_> = lines.chunks(rows).map(|lines| (lines.to_vec(), false)).collect();
    match parts.last_mut() {
        Some((lines, has_image)) if lines.len() as f32 <= (1.0 - IMAGE_SHARE) * rows as f32 => {
            *has_image = true
        }
        Some(_) if front.image.is_none() => {}
        _ => parts.push((Vec::new(), true)),
    }
    Ok(parts)
}

pub(super) fn prose(
    page: &mut Page,
    design: &dyn BookDesign,
    front: &FrontPage,
    lines: &[Line],
    has_image: bool,
) {
    let (mut column, size) = (column(page, design), text_style(page, design).size);
    let (x, align) =
        if front.is_brief() { (column.centre().x, Align::Center) } else { (column.min.x, Align::Left) };
    for line in lines {
        page.add(line.mark(Point::new(x, column.min.y + size), align));
        column.min.y += LEADING * size;
    }
    if let Some(image) = front.image.as_ref().filter(|_| has_image) {
        column.min.y += if lines.is_empty() { 0.0 } else { size };
        page.sprite(image, column);
    }
}

/// The least height of an entry, which holds its two lines even in large print.
fn least_pitch(page: &Page) -> f32 {
    (ENTRY[0] * page.unit).max(3.0 * page.smallest_type)
}

pub(super) fn entries_per_page(page: &Page, design: &dyn BookDesign) -> usize {
    ((column(page, design).size().y / least_pitch(page)) as usize).max(1)
}

pub(super) fn contents(page: &mut Page, design: &dyn BookDesign, entries: &[ContentsLine]) -> Result<()> {
    let (column, unit, heading) = (column(page, design), page.unit, design.heading_face());
    let pitch = (column.size().y / entries.len() as f32).min(least_pitch(page).max(ENTRY[1] * unit));
    let spare = column.size().y - pitch * entries.len() as f32;
    let (left, right) = (column.min.x + 2.4 * (20.0 * unit).max(page.smallest_type), column.max.x);
    for (row, entry) in entries.iter().enumerate() {
        let y = column.min.y + 0.2 * spare + (row as f32 + 0.5) * pitch;
        let (style, width) = (page.style(heading, 20.0, page.foreground), right - left);
        let numeral = page.style(heading, 20.0, entry.color);
        let anchor = Point::new(left - 16.0 * unit, y);
        page.text(&entry.numeral, numeral, anchor, Align::Right, 2.5 * numeral.size)?;
        let name = page.text(&entry.name, style, Point::new(left, y), Align::Left, 0.84 * width)?;
        let number =
            page.text(&entry.page.to_string(), numeral, Point::new(right, y), Align::Right, 0.14 * width)?;
        let small = page.style(design.text_face(), 11.5, page.quiet());
        let below = Point::new(left, y + 9.0 * unit + CAP_HEIGHT * small.size);
        page.text(&entry.details, small, below, Align::Left, width)?;
        // Counted from the right edge, so that the dots of all entries line up.
        let dots =
            (0..).map(|dot| right - dot as f32 * 8.0 * unit).skip_while(|&x| x > right - number - 8.0 * unit);
        for x in dots.take_while(|&x| x > left + name + 8.0 * unit) {
            let dot = Path::circle(Point::new(x, y - unit), 0.7 * page.weight(1.4));
            page.fill(dot, page.tint(entry.color, 55));
        }
    }
    Ok(())
}
