//! Large pictures outside the maze: the agent before the entrance, and the prize beyond the exit.

use super::geometry::{Doorway, Geometry};
use super::params::DisplayParams;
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
/// A door counts as facing sideways only from this cosine on, since most pages are taller than wide.
const SIDEWAYS: f32 = 0.8;

/// The space that the pictures take around a maze, at any size of the maze.
#[derive(Clone, Copy)]
pub(super) struct Surround {
    /// At the entrance, and at the exit.
    spots: [Option<PicturePlace>; 2],
    /// A picture's side in pixels, if it was given.
    side: Option<f64>,
}

/// Where the picture of one door stands.
#[derive(Clone, Copy)]
struct PicturePlace {
    /// The way out of the door.
    outward: Point,
    /// The picture's side of the maze: straight up, down, left or right.
    axis: Point,
    /// How far it fits into an empty corner beside a shape, as a share of its side.
    tucked: f32,
}

impl Surround {
    /// `model` is the maze at any size: `extent` large, with its corner at the origin.
    pub(super) fn new(
        maze: &Maze,
        model: &dyn Geometry,
        extent: (f64, f64),
        params: &DisplayParams,
    ) -> Result<Self> {
        let dpi = params.effective_dpi()?;
        let given = params.marker_size.map(|side| side.checked("marker_size", dpi)).transpose()?;
        if given.is_some_and(|side| side < 1.0) {
            return Err(Error::invalid("the pictures would be under a pixel wide", "raise `marker_size`"));
        }
        let (doors, area) = (model.metrics().doorways, Rect::new(0.0, 0.0, extent.0 as f32, extent.1 as f32));
        let upright = |y: f32| Point::new(0.0, y.signum());
        let spot = |Doorway { outward, .. }| {
            let axis = if outward.x.abs() >= SIDEWAYS {
                Point::new(outward.x.signum(), 0.0)
            } else {
                upright(outward.y)
            };
            PicturePlace { outward, axis, tucked: 0.0 }
        };
        let mut surround = Self { spots: doors.map(|door| door.map(spot)), side: None };
        let side = surround.side(extent);
        for (end, door) in doors.into_iter().enumerate() {
            let centre =
                |surround: &Self| surround.centres(doors, maze, model, area)[end].unwrap_or_default();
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
                surround.spots[end] = Some(PicturePlace { tucked, ..spot });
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
        let needs = self.spots.into_iter().flatten().map(|PicturePlace { outward, axis, tucked }| {
            let along = arrow + side * (1.0 - tucked);
            let across = |slant: f32, length: f64| (slant.abs() * arrow).max((side - length as f32) / 2.0);
            match axis.x != 0.0 {
                true => (along, across(outward.y, extent.1)),
                false => (across(outward.x, extent.0), along),
            }
        });
        let (beside, above) =
            needs.fold((0.0, 0.0), |most: (f32, f32), it| (most.0.max(it.0), most.1.max(it.1)));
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
    pub(super) fn centres(
        &self,
        doors: [Option<Doorway>; 2],
        maze: &Maze,
        geometry: &dyn Geometry,
        area: Rect,
    ) -> [Option<Point>; 2] {
        let extent = (area.size().x.into(), area.size().y.into());
        let (side, arrow, metrics) = (self.side(extent), self.arrow_length(extent), geometry.metrics());
        // From the middle of a room to beyond its walls.
        let room = (0.75 * metrics.corridor).max(1.3 * metrics.look.cell) + 1.5 * metrics.wall;
        let mut first: Option<Point> = None;
        [0, 1].map(|end| {
            let (door, spot) = doors[end].zip(self.spots[end])?;
            let (out, tail) = (spot.axis, door.at + door.outward * arrow - area.centre());
            // Measured from the maze's middle: `along` points out of the door, and `across` at right angles.
            let half = |direction: Point| area.size().dot(direction).abs() / 2.0;
            let slack = (half(out.turned()) - side / 2.0).max(0.0);
            let mut across = (tail + door.outward * (side / 2.0)).dot(out.turned()).clamp(-slack, slack);
            if let Some(first) =
                first.filter(|it| it.dot(out) > half(out) && (it.dot(out.turned()) - across).abs() < side)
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
