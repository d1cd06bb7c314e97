//! Large pictures outside the maze: the agent before the entrance, and the prize beyond the exit.

use super::geometry::{Doorway, Geometry, Model};
use super::params::DisplayParams;
#[cfg(feature = "pdf")]
use super::style::Markers;
use crate::error::{Error, Result};
use crate::maze::Maze;
use crate::picture::{Point, Rect};

/// Unless told, a picture's side is this share of the maze's mean side, and at least so many pixels.
const SHARE_OF_MAZE: f64 = 0.21;
const SMALLEST: f64 = 24.0;
/// The way from the wall to a picture, as a share of the picture's side. The arrow lies there.
const ARROW_SHARE: f32 = 0.3;
/// A share of a picture's side to leave spare, since walls do not grow exactly as the maze does.
const SPARE: f32 = 0.1;
/// The gap between the wall and a picture that stands beside its arrow, as a share of its side.
const GAP: f32 = 0.04;
/// The way from such an arrow to the middle of its picture, as the same share.
const BESIDE: f32 = 0.64;
/// A door counts as facing sideways from this cosine on. The lower one holds on a canvas that has
/// more space beside the maze than above it.
const SIDEWAYS: f32 = 0.8;
const SIDEWAYS_IF_WIDE: f32 = 0.45;

#[cfg(feature = "pdf")]
impl Markers {
    /// What the pictures above and below a rectangle add to its height, as a share of its mean side.
    pub(crate) const OUTSIDE_SPACE: f64 = 2.0 * SHARE_OF_MAZE * (1.0 + GAP as f64);
}

/// The space that the pictures take around a maze, at any size of the maze.
#[derive(Clone, Copy)]
pub(super) struct Surround {
    /// At the entrance, and at the exit.
    spots: [Option<Spot>; 2],
    /// A picture's side in pixels, if it was given.
    side: Option<f64>,
}

/// Where the picture of one door stands.
#[derive(Clone, Copy)]
struct Spot {
    /// The way out of the door.
    outward: Point,
    /// The picture's side of the maze: straight up, down, left or right.
    axis: Point,
    /// How far it fits into an empty corner beside a shape, as a share of its side.
    tucked: f32,
    /// If it stands against a straight wall, which side of its arrow it is on: 1 for clockwise, or -1.
    beside: Option<f32>,
}

impl Surround {
    pub(super) fn new(maze: &Maze, model: &Model, params: &DisplayParams) -> Result<Self> {
        let (extent, model) = (model.extent, &*model.geometry);
        let dpi = params.effective_dpi()?;
        let given = params.marker_size.map(|side| side.checked("marker_size", dpi)).transpose()?;
        if given.is_some_and(|side| side < 1.0) {
            return Err(Error::invalid("the pictures would be under a pixel wide", "raise `marker_size`"));
        }
        let (doors, area) = (model.metrics().doorways, Rect::new(0.0, 0.0, extent.0 as f32, extent.1 as f32));
        let upright = |y: f32| Point::new(0.0, y.signum());
        let is_wide = params.fixed_canvas()?.is_some_and(|canvas| {
            f64::from(canvas.width) / f64::from(canvas.height) > (extent.0 / extent.1).max(1.0)
        });
        let is_rectangle = maze.rooms().is_none_or(|rooms| {
            !rooms.tiling().has_rings()
                && rooms.rim().is_none()
                && rooms.iter().count() == rooms.topology.rooms()
        });
        let spot = |Doorway { at, outward, .. }| {
            // The door of a hexagon or a triangle slants, so it is its wall that tells the side.
            let from_middle = at - area.centre();
            let is_at_a_side =
                area.max.x / 2.0 - from_middle.x.abs() < area.max.y / 2.0 - from_middle.y.abs();
            let least = if is_wide { SIDEWAYS_IF_WIDE } else { SIDEWAYS };
            let is_sideways =
                if is_rectangle { is_at_a_side && outward.x != 0.0 } else { outward.x.abs() >= least };
            let axis = if is_sideways { Point::new(outward.x.signum(), 0.0) } else { upright(outward.y) };
            Spot { outward, axis, tucked: 0.0, beside: None }
        };
        let mut surround = Self { spots: doors.map(|door| door.map(spot)), side: None };
        // Against a straight wall, a picture stands beside its arrow, which saves space. One of a given
        // size may be too large for that, and two on one side of the maze might meet.
        let axes = surround.spots.map(|spot| spot.map(|spot| spot.axis));
        let is_small = (extent.0.min(extent.1) as f32) > 2.0 * (BESIDE + 0.5) * surround.side(extent);
        if is_rectangle && given.is_none() && is_small && axes[0] != axes[1] {
            for (spot, door) in surround.spots.iter_mut().flatten().zip(doors.into_iter().flatten()) {
                let towards_middle = -(door.at - area.centre()).dot(spot.axis.turned()).signum();
                (spot.beside, spot.tucked) = (Some(towards_middle), ARROW_SHARE - GAP);
            }
            return Ok(surround);
        }
        let side = surround.side(extent);
        for (end, door) in doors.into_iter().enumerate() {
            let centre = |surround: &Self| surround.centres(maze, model, area)[end].unwrap_or_default();
            let (Some(door), Some(mut spot)) = (door, surround.spots[end]) else { continue };
            // A part of the shape stands before the door, and would push the picture far away.
            if spot.axis.y == 0.0 && (centre(&surround) - door.at).dot(spot.axis) > 1.3 * side {
                spot.axis = upright(door.at.y - area.centre().y);
                surround.spots[end] = Some(spot);
            }
            // Only a picture that grows with the maze can be measured on the model.
            if given.is_none() {
                let beyond = (centre(&surround) - area.centre()).dot(spot.axis)
                    - area.size().dot(spot.axis).abs() / 2.0;
                let tucked = (0.5 + ARROW_SHARE - beyond / side - SPARE).max(0.0);
                surround.spots[end] = Some(Spot { tucked, ..spot });
            }
        }
        Ok(Self { side: given, ..surround })
    }

    /// A picture's side, beside a maze of this width and height.
    pub(super) fn side(&self, (width, height): (f64, f64)) -> f32 {
        self.side.unwrap_or((SHARE_OF_MAZE * (width + height) / 2.0).max(SMALLEST)) as f32
    }

    pub(super) fn arrow_length(&self, extent: (f64, f64)) -> f32 {
        ARROW_SHARE * self.side(extent)
    }

    /// What to keep free to the left and to the right of the maze, and above and below it.
    pub(super) fn space(&self, extent: (f64, f64)) -> (f64, f64) {
        let (side, arrow) = (self.side(extent), self.arrow_length(extent));
        let needs = self.spots.into_iter().flatten().map(|Spot { outward, axis, tucked, .. }| {
            let along = arrow + side * (1.0 - tucked);
            let across = |slant: f32, length: f64| (slant.abs() * arrow).max((side - length as f32) / 2.0);
            match axis.x != 0.0 {
                true => (along, across(outward.y, extent.1)),
                false => (across(outward.x, extent.0), along),
            }
        });
        let (beside, above) =
            needs.fold((0.0, 0.0), |most: (f32, f32), need| (most.0.max(need.0), most.1.max(need.1)));
        (beside.ceil().into(), above.ceil().into())
    }

    /// Refuses pictures of a given size that leave the maze no space on its canvas.
    pub(super) fn check(&self, extent: (f64, f64), canvas: (f64, f64)) -> Result<()> {
        let (beside, above) = self.space(extent);
        if self.side.is_some() && (extent.0 + 2.0 * beside > canvas.0 || extent.1 + 2.0 * above > canvas.1) {
            return Err(Error::invalid("the pictures leave no space for the maze", "lower `marker_size`"));
        }
        Ok(())
    }

    /// The middle of the picture at each door. `area` is where the maze lies.
    pub(super) fn centres(&self, maze: &Maze, geometry: &dyn Geometry, area: Rect) -> [Option<Point>; 2] {
        let extent = (area.size().x.into(), area.size().y.into());
        let (side, arrow, metrics) = (self.side(extent), self.arrow_length(extent), geometry.metrics());
        // From the middle of a room to beyond its walls.
        let room = (0.75 * metrics.corridor).max(1.3 * metrics.look.cell) + 1.5 * metrics.wall;
        let mut first: Option<Point> = None;
        [0, 1].map(|end| {
            let (door, spot) = metrics.doorways[end].zip(self.spots[end])?;
            let (out, tail) = (spot.axis, door.at + door.outward * arrow - area.centre());
            // Measured from the maze's middle: `along` points out of the door, and `across` at right angles.
            let half = |direction: Point| area.size().dot(direction).abs() / 2.0;
            let slack = (half(out.turned()) - side / 2.0).max(0.0);
            if let Some(hand) = spot.beside {
                let across = tail.dot(out.turned()) + hand * BESIDE * side;
                return Some(area.centre() + out * (half(out) + (0.5 + GAP) * side) + out.turned() * across);
            }
            let mut across = (tail + door.outward * (side / 2.0)).dot(out.turned()).clamp(-slack, slack);
            // The second picture makes way for the first.
            if let Some(first) = first
                && first.dot(out) > half(out)
                && (first.dot(out.turned()) - across).abs() < side
            {
                let taken = first.dot(out.turned());
                let away = side.copysign(across - taken);
                across = if (taken + away).abs() <= slack { taken + away } else { taken - away };
            }
            // A shape may bulge beyond its door.
            let rooms = maze.rooms().into_iter().flat_map(|_| maze.board.open_nodes());
            let in_the_way = rooms
                .map(|node| geometry.centre(node) - area.centre())
                .filter(|centre| (centre.dot(out.turned()) - across).abs() < side / 2.0 + room);
            let near = in_the_way.map(|centre| centre.dot(out) + room).fold(tail.dot(out), f32::max);
            let centre = out * (near.min(half(out) + arrow) + side / 2.0) + out.turned() * across;
            first = Some(centre);
            Some(area.centre() + centre)
        })
    }
}
