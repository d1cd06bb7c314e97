//! What shows the start and the goal: arrows, dots, or the agent and the prize.

use std::sync::Arc;

use super::geometry::{Doorway, Geometry};
use super::{DisplayParams, Markers, Value};
use crate::maze::Maze;
use crate::picture::{Canvas, Color, Content, Mark, Path, Point, Rect, Sprite};
use crate::{Note, Result};

/// Sprites keep this size in pixels where cells are tiny, so that they can still be found.
const SMALLEST_SPRITE: f32 = 16.0;

/// The size that markers go by: the cell, or more on a maze so large that they would be lost.
fn unit(cell: f64, side: f64) -> f64 {
    (side / 40.0).min(4.0 * cell.max(2.0)).max(cell)
}

/// From the wall's outer face to an arrow's far end. `side` is the maze's longer one.
pub(super) fn arrow_length(cell: f64, side: f64) -> f64 {
    1.5 * unit(cell, side)
}

/// Marks that move as one, by whole pixels, and never leave the canvas.
pub(super) struct Marker {
    marks: Arc<[Mark]>,
    /// Where within a pixel its origin lies.
    fraction: Point,
    bounds: Rect,
    canvas: Point,
}

impl Marker {
    /// `marks` lie around the origin. At `home` they are exactly in place.
    fn new(marks: Vec<Mark>, home: Point, canvas: &Canvas) -> Self {
        let fraction = Point::new(home.x - home.x.floor(), home.y - home.y.floor());
        let marks: Arc<[Mark]> = marks.iter().map(|mark| mark.moved(fraction)).collect();
        let bounds = marks.iter().map(Mark::bounds).fold(Rect::around(fraction, 0.0), Rect::union);
        Self { marks, fraction, bounds, canvas: canvas.area().rect().max }
    }

    fn corner(&self, at: Point) -> Point {
        let (wanted, least, most) =
            (at - self.fraction, self.bounds.min * -1.0, self.canvas - self.bounds.max);
        let place = |wanted: f32, least: f32, most: f32| match least.ceil() <= most.floor() {
            true => wanted.round().clamp(least.ceil(), most.floor()),
            false => wanted.round(),
        };
        Point::new(place(wanted.x, least.x, most.x), place(wanted.y, least.y, most.y))
    }

    pub(super) fn at(&self, at: Point) -> Content {
        let corner = self.corner(at);
        Content::few(vec![crate::picture::Stamp {
            x: corner.x as i32,
            y: corner.y as i32,
            marks: self.marks.clone(),
        }])
    }

    pub(super) fn bounds_at(&self, at: Point) -> Rect {
        self.bounds.moved(self.corner(at)).grown(1.0)
    }
}

#[derive(Default)]
pub(super) struct MarkerSet {
    /// The arrows at the start and at the goal.
    pub arrows: [Option<Content>; 2],
    /// How far they may stand out from the maze.
    pub reach: f32,
    pub agent: Option<Marker>,
    pub prize: Option<Marker>,
}

impl MarkerSet {
    /// `side` is the maze's longer one. In a `moving` picture there is an agent even beside an arrow.
    pub(super) fn new(
        maze: &Maze,
        geometry: &dyn Geometry,
        params: &DisplayParams,
        (canvas, side): (&Canvas, f64),
        moving: bool,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let metrics = geometry.metrics();
        let (look, kind) = (metrics.look, params.chosen_markers());
        let marker = |marks, node| Some(Marker::new(marks, geometry.centre(node), canvas));
        let unit = unit(look.cell.into(), side) as f32;
        let radius =
            if unit > look.cell { unit / 2.0 } else { (metrics.corridor * 0.4).min(unit / 2.0) }.max(1.0);
        let heart = if kind == Markers::Dots { look.accent } else { look.wall };
        let dot =
            vec![Mark::circle((0.0, 0.0), radius, look.wall), Mark::circle((0.0, 0.0), radius * 0.7, heart)];
        Ok(match kind {
            Markers::None => Self::default(),
            Markers::Dots | Markers::Arrows => {
                let [entrance, exit] =
                    metrics.doorways.map(|doorway| doorway.filter(|_| kind == Markers::Arrows));
                let exit = exit.filter(|exit| entrance.is_none_or(|entrance| entrance.at != exit.at));
                let placed = |doorway: Doorway, inward| {
                    Marker::new(arrow(doorway.outward, inward, unit, look.wall), doorway.at, canvas)
                        .at(doorway.at)
                };
                Self {
                    arrows: [
                        entrance.map(|doorway| placed(doorway, true)),
                        exit.map(|doorway| placed(doorway, false)),
                    ],
                    reach: entrance.or(exit).map_or(0.0, |_| arrow_length(look.cell.into(), side) as f32),
                    agent: marker(dot, maze.start).filter(|_| entrance.is_none() || moving),
                    prize: marker(target(radius, look.wall, heart), maze.goal).filter(|_| exit.is_none()),
                }
            }
            Markers::Sprites => {
                let least = SMALLEST_SPRITE.min(canvas.width.min(canvas.height) as f32 / 4.0);
                let size = if params.zoom.is_some() { look.sprite } else { look.sprite.max(least) };
                let mut marks = |value: &Option<Value>, usual: fn() -> Sprite| -> Result<Vec<Mark>> {
                    let text = |text: &str| Sprite::text(text, look.wall, &params.fonts);
                    let disc = |color| Ok(vec![Mark::circle((0.0, 0.0), size * 0.4, color)]);
                    let sprite = match value {
                        None => usual(),
                        Some(Value::Wall) => return disc(look.wall),
                        Some(Value::Color(color)) => return disc(*color),
                        Some(Value::Number(number)) => text(&number.to_string())?,
                        Some(Value::Text(words)) => text(words)?,
                        Some(Value::Image(sprite)) => sprite.clone(),
                    };
                    notes.extend(sprite.note().cloned());
                    Ok(vec![Mark::sprite(&sprite, (0.0, 0.0), size)])
                };
                Self {
                    agent: marker(marks(&params.agent, Sprite::mouse)?, maze.start),
                    prize: marker(marks(&params.prize, Sprite::cheese)?, maze.goal),
                    ..Self::default()
                }
            }
        })
    }
}

fn target(radius: f32, ring: Color, heart: Color) -> Vec<Mark> {
    let mut circle = Path::default();
    circle.arc(Point::default(), radius * 0.87, 0.0, 1.0);
    vec![Mark::stroke(circle, radius * 0.26, ring), Mark::circle((0.0, 0.0), radius * 0.45, heart)]
}

/// An arrow outside a door at the origin.
fn arrow(outward: Point, inward: bool, unit: f32, color: Color) -> Vec<Mark> {
    let (near, far) = (0.2, 1.45);
    let (tail, tip, neck) = if inward { (far, near, near + 0.65) } else { (near, far, far - 0.65) };
    let outline =
        [(tail, 0.12), (neck, 0.12), (neck, 0.42), (tip, 0.0), (neck, -0.42), (neck, -0.12), (tail, -0.12)];
    let corners = outline.map(|(along, across)| (outward * along + outward.turned() * across) * unit);
    vec![Mark::fill(Path::polygon(corners), color)]
}
