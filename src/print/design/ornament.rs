//! The shapes, mazes and lettering that several designs draw.

use super::silhouette::border;
use crate::draw::{DisplayParams, Markers};
use crate::error::Result;
use crate::maze::{Border, Maze};
use crate::picture::{Color, Mark, Path, Point, Rect, Sprite};
use crate::print::page::{Page, TextBlock};
use crate::text::TextStyle;

/// The params of a maze that is only a pattern. `units` is the width of its walls.
pub(super) fn pattern(page: &Page, color: Color, units: f32) -> DisplayParams {
    let weight = f64::from(page.weight(units));
    DisplayParams::default().wall_color(color).weight(weight).markers(Markers::None).border(Border::Closed)
}

/// The same params, with the route in a colour and so many units wide.
pub(super) fn solved(page: &Page, params: DisplayParams, color: Color, units: f32) -> DisplayParams {
    let mut params = params.accent(color).solution(true);
    params.bold_solution = Some(f64::from(page.weight(units)).into());
    params
}

/// The same params, with an agent and a prize at the ends, or else with arrows.
pub(super) fn with_markers(params: DisplayParams, pair: Option<[Sprite; 2]>) -> DisplayParams {
    match pair {
        Some([agent, prize]) => params.markers(Markers::Outside).agent(agent).prize(prize),
        None => params.markers(Markers::Arrows),
    }
}

/// Draws a maze as large as fits the middle of a rectangle.
pub(super) fn ornament(page: &mut Page, maze: &Maze, params: &DisplayParams, within: Rect) -> Result<()> {
    let renderer = page.fit(maze, params, within)?;
    page.maze(&renderer, within.min);
    Ok(())
}

/// A rectangle with corners of this radius, or of the largest that it has space for.
pub(super) fn rounded(rect: Rect, radius: f32) -> Path {
    Path::rounded(rect, radius.min(rect.size().x.min(rect.size().y) / 2.0).max(0.0))
}

/// A star with so many points, whose notches lie at a share of its radius.
pub(super) fn star(centre: Point, radius: f32, points: u32, notch: f32) -> Path {
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * notch };
        centre + Path::bearing(f64::from(index) / f64::from(2 * points)) * reach
    };
    Path::polygon((0..2 * points).map(corner))
}

/// The rectangle of a size around a point.
pub(super) fn centred(centre: Point, width: f32, height: f32) -> Rect {
    Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
}

/// The middles of so many things that stand `pitch` apart, in a row that is centred on `middle`.
pub(super) fn in_a_row(count: usize, pitch: f32, middle: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| middle + (index as f32 + 0.5 - count as f32 / 2.0) * pitch)
}

/// Text as large as fits a space, up to the style's size.
pub(super) fn poster(
    page: &mut Page,
    text: &str,
    style: TextStyle,
    space: Point,
    leading: f32,
) -> Result<TextBlock> {
    // Fitting shrinks type in coarse steps, so what is left of the space is taken up afterwards.
    let rough = page.fitted(text, style, space, leading)?;
    let growth = (space.x / rough.paragraph.width().max(1.0)).min(space.y / rough.height().max(1.0));
    let size = (0.995 * growth * rough.size).clamp(rough.size, style.size.max(rough.size));
    page.fitted(text, TextStyle { size, ..style }, space, leading)
}

/// A picture with a white border, as if it were cut out.
pub(super) fn sticker(page: &mut Page, picture: &Sprite, centre: Point, side: f32) {
    let mark = Mark::sprite(picture, (centre.x, centre.y), side);
    page.add(border(&mark, page.weight(4.5), Color::WHITE));
    page.add([mark]);
}
