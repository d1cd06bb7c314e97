//! What shows the start and the goal: arrows, dots, or the agent and the prize.

use std::sync::Arc;

use super::geometry::{Doorway, Geometry};
use super::look::Look;
use super::palette::Palette;
use super::params::DisplayParams;
use super::placement::{Placement, arrow_length, marker_unit};
use super::search::Pins;
use super::style::Markers;
use super::value::Value;
use crate::error::{Note, NoteKind, Result};
use crate::maze::Maze;
use crate::picture::{Canvas, Color, Content, Group, Mark, Path, Point, Rect, Sprite, Stamp};

/// Sprites keep this size in pixels where cells are tiny, so that they can still be found.
const SMALLEST_SPRITE: f32 = 16.0;

/// How much of the accent a spot under the walls has, out of 255.
const HALO_SHARE: u8 = 110;

/// Marks that move as one, by whole pixels, and never leave the canvas.
struct Marker {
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

    fn at(&self, at: Point) -> Stamp {
        let (wanted, least, most) =
            (at - self.fraction, self.bounds.min * -1.0, self.canvas - self.bounds.max);
        let place = |wanted: f32, least: f32, most: f32| match least.ceil() <= most.floor() {
            true => wanted.round().clamp(least.ceil(), most.floor()) as i32,
            false => wanted.round() as i32,
        };
        let (x, y) = (place(wanted.x, least.x, most.x), place(wanted.y, least.y, most.y));
        Stamp { x, y, marks: self.marks.clone() }
    }
}

/// All the markers of one maze.
#[derive(Default)]
pub(super) struct MarkerSet {
    /// How far they may stand out from the maze.
    pub reach: f32,
    /// Markers that would hide walls, and so lie under them.
    underneath: Vec<Stamp>,
    entrance: Option<Stamp>,
    exit: Option<Stamp>,
    prize: Option<Stamp>,
    agent: Option<Marker>,
}

impl MarkerSet {
    /// In a `moving` picture there is an agent even beside an arrow. In any other, no marker hides
    /// a wall, since the maze is there to be solved.
    pub(super) fn new(
        maze: &Maze,
        geometry: &dyn Geometry,
        params: &DisplayParams,
        placement: &Placement,
        moving: bool,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let (metrics, canvas) = (geometry.metrics(), &placement.canvas);
        let (look, kind, side) = (metrics.look, params.chosen_markers(), placement.longer_side());
        let (start, goal) = (geometry.centre(maze.start), geometry.centre(maze.goal));
        let fixed = |marks, at| Marker::new(marks, at, canvas).at(at);
        let walls_show = !moving && placement.cell.is_some();
        let mut set = Self::default();
        match kind {
            Markers::None => {}
            Markers::Dots | Markers::Pins | Markers::Arrows => {
                let unit = marker_unit(look.cell.into(), side) as f32;
                let fitting = (metrics.corridor * 0.4).min(unit / 2.0);
                // A marker that is too large for its room becomes a pale spot under the walls.
                let oversized = walls_show && unit > look.cell.max(metrics.corridor);
                let pale = params.backdrop().mix(look.accent, HALO_SHARE);
                let radius = if unit > look.cell && !oversized { unit / 2.0 } else { fitting }.max(1.0);
                let middle = if kind == Markers::Dots { look.accent } else { look.wall };
                let [entrance, exit] =
                    if matches!(kind, Markers::Dots | Markers::Pins) { [None; 2] } else { metrics.doorways };
                let exit = exit.filter(|exit| entrance.is_none_or(|entrance| entrance.at != exit.at));
                set.reach = entrance.or(exit).map_or(0.0, |_| arrow_length(look.cell.into(), side) as f32);
                let mut place = |door: Option<Doorway>, inward: bool, end: Point| {
                    let Some(door) = door else {
                        set.underneath.extend(
                            oversized.then(|| fixed(vec![Mark::circle((0.0, 0.0), unit, pale)], end)),
                        );
                        return None;
                    };
                    let stamp = fixed(arrow(door.outward, inward, unit, look.wall), door.at);
                    // With too little margin, the canvas pushes an arrow onto the maze.
                    let pushed = (door.at - Point::new(stamp.x as f32, stamp.y as f32)).dot(door.outward);
                    if oversized && pushed > 0.2 * unit + 2.0 * look.cell {
                        set.underneath.push(fixed(arrow(door.outward, inward, unit, pale), door.at));
                        return None;
                    }
                    Some(stamp)
                };
                (set.entrance, set.exit) = (place(entrance, true, start), place(exit, false, goal));
                let pins = Pins::fitting(metrics.corridor, Palette::of(params));
                let (agent, prize) = match kind {
                    Markers::Pins => (pins.start(look.accent), pins.goal(look.accent, false)),
                    _ => (dot(radius, look.wall, middle), target(radius, look.wall, middle)),
                };
                set.prize = exit.is_none().then(|| fixed(prize, goal));
                set.agent = (entrance.is_none() || moving).then(|| Marker::new(agent, start, canvas));
            }
            Markers::Sprites | Markers::Outside => {
                let least = SMALLEST_SPRITE.min(canvas.width.min(canvas.height) as f32 / 4.0);
                let size = if params.zoom.is_some() { look.sprite } else { look.sprite.max(least) };
                let [agent, prize] = params.figures();
                let mut figure = |value: &Value, size| figure(value, size, &look, params, notes);
                if let Some(surround) = placement.surround {
                    let (side, length) =
                        (surround.side(placement.extent), surround.arrow_length(placement.extent));
                    let centres = surround.centres(metrics.doorways, maze, geometry, placement.area().rect());
                    let mut outside = |end: usize, value| -> Result<Option<Stamp>> {
                        let Some((door, centre)) = metrics.doorways[end].zip(centres[end]) else {
                            return Ok(None);
                        };
                        let mut marks = arrow(door.outward, end == 0, length / 1.6, look.wall);
                        marks.extend(figure(value, side)?.iter().map(|mark| mark.moved(centre - door.at)));
                        Ok(Some(fixed(marks, door.at)))
                    };
                    (set.entrance, set.exit) = (outside(0, &agent)?, outside(1, &prize)?);
                }
                // An end with no picture outside has one in its room, and so has an agent that walks.
                let agent = (set.entrance.is_none() || moving).then(|| figure(&agent, size)).transpose()?;
                let prize =
                    set.exit.is_none().then(|| figure(&prize, size)).transpose()?.map(|it| fixed(it, goal));
                if walls_show && size > look.sprite.max(metrics.corridor + 2.0 * metrics.wall) {
                    set.underneath = prize.into_iter().chain(agent.map(|it| fixed(it, start))).collect();
                } else {
                    (set.agent, set.prize) = (agent.map(|it| Marker::new(it, start, canvas)), prize);
                }
                if kind == Markers::Outside && set.entrance.is_none() && set.exit.is_none() {
                    notes.push(NoteKind::Adjusted.note(
                        "the maze has no doors, so the pictures are inside it",
                        "set `border` to open, or move `start` and `goal` to the edge",
                    ));
                }
            }
        }
        Ok(set)
    }

    /// What the markers at the entrance and the exit cover.
    pub(super) fn at_doors(&self) -> impl Iterator<Item = Rect> {
        self.entrance.iter().chain(&self.exit).map(Stamp::bounds)
    }

    /// What lies under the walls.
    pub(super) fn underneath(&self) -> Group {
        Group::new("ends", Content::few(self.underneath.clone()))
    }

    /// Whether a marker lies on the start, and one on the goal.
    pub(super) fn on_ends(&self) -> [bool; 2] {
        [self.agent.is_some(), self.prize.is_some()]
    }

    /// The prize if it shows, and the agent if it is in sight.
    fn stamps(&self, agent: Option<Point>, prize: bool) -> [Option<Stamp>; 2] {
        let prize = if prize { self.prize.clone() } else { None };
        [prize, self.agent.as_ref().zip(agent).map(|(agent, at)| agent.at(at))]
    }

    pub(super) fn groups(&self, agent: Option<Point>, prize: bool) -> [Group; 4] {
        let [prize, agent] = self.stamps(agent, prize);
        [("entrance", self.entrance.clone()), ("exit", self.exit.clone()), ("prize", prize), ("agent", agent)]
            .map(|(name, stamp)| Group::new(name, Content::few(stamp.into_iter().collect())))
    }

    /// Reports what differs between two states, each the agent's place and whether the prize shows.
    pub(super) fn changes(&self, states: [(Option<Point>, bool); 2], report: &mut dyn FnMut(Rect)) {
        let [before, after] = states.map(|(agent, prize)| self.stamps(agent, prize));
        let differing = before.into_iter().zip(after).filter(|(before, after)| before != after);
        differing.flat_map(<[_; 2]>::from).flatten().for_each(|stamp| report(stamp.bounds().grown(1.0)));
    }
}

/// The marks of an agent or a prize that the user chose, around the origin.
fn figure(
    value: &Value,
    size: f32,
    look: &Look,
    params: &DisplayParams,
    notes: &mut Vec<Note>,
) -> Result<Vec<Mark>> {
    let text = |text: &str| Sprite::text(text, look.wall, &params.fonts);
    let disc = |color| Ok(vec![Mark::circle((0.0, 0.0), size * 0.4, color)]);
    let sprite = match value {
        Value::Wall => return disc(look.wall),
        Value::Color(color) => return disc(*color),
        Value::Number(number) => text(&number.to_string())?,
        Value::Text(words) => text(words)?,
        Value::Image(sprite) => sprite.clone(),
    };
    notes.extend(sprite.note().cloned());
    Ok(vec![Mark::sprite(&sprite, (0.0, 0.0), size)])
}

fn dot(radius: f32, ring: Color, middle: Color) -> Vec<Mark> {
    vec![Mark::circle((0.0, 0.0), radius, ring), Mark::circle((0.0, 0.0), radius * 0.7, middle)]
}

fn target(radius: f32, ring: Color, middle: Color) -> Vec<Mark> {
    let mut circle = Path::default();
    circle.arc(Point::default(), radius * 0.87, 0.0, 1.0);
    vec![Mark::stroke(circle, radius * 0.26, ring), Mark::circle((0.0, 0.0), radius * 0.45, middle)]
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
