//! Where each node of a maze lies and how paint looks on it. Overlays and markers are written once
//! against this, for every tiling.

use std::sync::Arc;

use super::footprint::{Footprint, MODEL_CELL};
use super::look::Look;
use super::style::Walls;
use crate::error::{Note, Result};
use crate::picture::{Color, Content, Group, Mark, Path, Point, Rect};

/// A maze with its border, before it has a size.
pub(super) trait GeometryBuilder {
    fn footprint(&self) -> Footprint;

    /// Gives it a size, and puts its top left corner on a pixel.
    fn build(
        self: Box<Self>,
        cell: f64,
        corner: (i32, i32),
        notes: &mut Vec<Note>,
    ) -> Result<Arc<dyn Geometry>>;

    fn model(self: Box<Self>) -> Result<Model> {
        let extent = self.footprint().extent(MODEL_CELL);
        Ok(Model { geometry: self.build(MODEL_CELL, (0, 0), &mut Vec::new())?, extent })
    }
}

/// A maze at a size that is only measured and never drawn, with its corner at the origin.
pub(super) struct Model {
    pub geometry: Arc<dyn Geometry>,
    pub extent: (f64, f64),
}

/// A maze in pixels: its walls, and the place of each node.
pub(super) trait Geometry: Send + Sync {
    fn metrics(&self) -> &Metrics;

    /// The walls after some steps of carving, or else the finished ones.
    fn walls(self: Arc<Self>, carved: Option<u32>) -> WallContent;

    /// As `walls`, less the wall cells that are `gone`. The walls of rooms cannot go.
    fn walls_without(self: Arc<Self>, carved: Option<u32>, _gone: Arc<NodeTest>) -> WallContent {
        self.walls(carved)
    }

    /// Where a step between neighbours passes from one to the other, and the direction through there.
    fn crossing(&self, from: u32, to: u32) -> Option<(Point, Point)> {
        let (from, to) = (self.centre(from), self.centre(to));
        (from != to).then(|| (from.towards(to, 0.5), (to - from).unit()))
    }

    /// The marks of an overlay's paint, on each node that has some.
    fn overlay(self: Arc<Self>, overlay: Overlay) -> Content;

    fn centre(&self, node: u32) -> Point;

    /// A rectangle that holds a node's floor and its label.
    fn bounds(&self, node: u32) -> Rect;

    /// The node's own cell or room, without what its paint covers of its neighbours.
    fn own_rect(&self, node: u32) -> Rect {
        self.bounds(node)
    }

    /// The bit that stands, in [`Paint::Line`], for the step from a node to its neighbour.
    fn way(&self, from: u32, to: u32) -> u32;

    /// Reports evenly spread points, each with the share of wall around it.
    fn shade(&self, report: &mut dyn FnMut(Point, f32));
}

/// A maze's walls, with what its geometry draws under and over them, such as grid lines.
pub(super) struct WallContent {
    pub under: Vec<Group>,
    pub walls: Content,
    pub over: Vec<Group>,
}

impl WallContent {
    pub(super) fn bare(walls: Content) -> Self {
        Self { under: Vec::new(), walls, over: Vec::new() }
    }

    /// From the bottom up. In vector formats, `united` walls are the outlines of their union.
    pub(super) fn groups(self, united: bool) -> Vec<Group> {
        let walls = Group { united, ..Group::new("walls", self.walls) };
        self.under.into_iter().chain([walls]).chain(self.over).collect()
    }
}

/// A function that picks some of a maze's nodes.
pub(super) type NodeTest = dyn Fn(u32) -> bool + Send + Sync;

/// An overlay as a group of a picture. With none, the group is empty.
pub(super) fn painted(geometry: &Arc<dyn Geometry>, name: &'static str, overlay: Option<Overlay>) -> Group {
    Group::new(name, overlay.map_or(Content::Empty, |overlay| geometry.clone().overlay(overlay)))
}

/// The sizes that markers and overlays go by. Lengths are in pixels.
#[derive(Clone, Copy)]
pub(super) struct Metrics {
    pub look: Look,
    /// The width of a wall, and the clear width between two.
    pub wall: f32,
    pub corridor: f32,
    /// The side of the square that a label may fill.
    pub label: f32,
    /// How far apart the points of `shade` are, at most.
    pub grain: f32,
    /// How far beyond a node's bounds a step of carving may show.
    pub dig_reach: f32,
    /// Whether the floor runs on under the walls, and so must be painted first.
    pub walls_on_top: bool,
    /// The doors of the start and the goal.
    pub doorways: [Option<Doorway>; 2],
}

impl Metrics {
    /// The width nearest to `width` whose edges fall between pixels along a corridor, if lines
    /// keep to whole pixels. That is one as odd or as even as the walls.
    pub(super) fn crisp(&self, width: f32) -> f32 {
        let parity = self.wall % 2.0;
        if self.look.snap { ((width - parity) / 2.0).round().max(1.0 - parity) * 2.0 + parity } else { width }
    }

    /// How far a [`Paint::Wash`] may reach beyond a node's bounds.
    pub(super) fn wash_reach(&self) -> f32 {
        match self.look.walls {
            _ if self.walls_on_top => 2.0,
            Walls::Thin => self.look.cell / 2.0 + 1.0,
            Walls::Fat => 0.0,
        }
    }
}

/// A gap in the outer wall, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Doorway {
    /// The middle of the gap, in line with the wall's outer face.
    pub at: Point,
    pub outward: Point,
    /// The way from its end into the gap, for [`Paint::Line`].
    pub way: u32,
}

/// How one node is painted.
pub(super) enum Paint {
    /// The node's own floor.
    Floor(Color),
    /// An opaque colour that runs from wall to wall.
    Wash(Color),
    /// A line from the node's centre along each of some ways, drawn in each width and colour. A
    /// `round` one turns along the arcs that a route's curve takes.
    Line { ways: u32, pens: Vec<(f32, Color)>, round: bool },
    /// Marks around the origin, to be put at the node's centre.
    Label(Vec<Mark>),
}

/// Paint for many nodes. Each node is given a number, so that equal paints are drawn once.
pub(super) struct Overlay {
    /// A node's number, below 2<sup>28</sup>, or 0 if it has no paint.
    pub number: Box<dyn Fn(u32) -> u32 + Send + Sync>,
    /// A number's paint. All are of one kind, and lines have the same pens.
    pub paint: Box<dyn Fn(u32) -> Paint + Send + Sync>,
}

impl Overlay {
    pub(super) fn new(
        number: impl Fn(u32) -> u32 + Send + Sync + 'static,
        paint: impl Fn(u32) -> Paint + Send + Sync + 'static,
    ) -> Self {
        Self { number: Box::new(number), paint: Box::new(paint) }
    }

    /// Any one of its paints, to tell their kind by.
    pub(super) fn sample(&self) -> Paint {
        (self.paint)(1)
    }
}

/// The marks of a [`Paint::Line`] along some paths.
pub(super) fn strokes(paths: &[Path], pens: Vec<(f32, Color)>) -> Vec<Mark> {
    let drawn = |(width, color)| paths.iter().map(move |path| Mark::stroke(path.clone(), width, color));
    pens.into_iter().flat_map(drawn).collect()
}

/// The indices of the bits that are set.
pub(super) fn bits(mask: u32) -> impl Iterator<Item = usize> + Clone {
    (0..(u32::BITS - mask.leading_zeros()) as usize).filter(move |bit| mask >> bit & 1 == 1)
}
