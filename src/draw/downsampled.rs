//! A maze with more cells than there are pixels: each pixel shows the share of wall around it.

use std::sync::{Arc, OnceLock};

use super::geometry::{Geometry, Metrics, Overlay, Paint};
use super::look::Look;
use crate::error::Result;
use crate::limits;
use crate::picture::{Area, CellGrid, Content, Group, Key, Lattice, Mark, Point, Rect};

/// Shades of wall, the blank one included. Sixteen make a PNG of four bits a pixel.
const SHADES: u8 = 16;

/// The [`Geometry`] of a maze that is averaged down from a larger one.
pub(super) struct Downsampled {
    /// The same maze at a size that is never drawn.
    model: Arc<dyn Geometry>,
    nodes: usize,
    area: Area,
    scale: Point,
    shades: Vec<u8>,
    /// Each node after its pixel, in order. Only an overlay needs it.
    by_pixel: OnceLock<Vec<(u32, u32)>>,
    metrics: Metrics,
}

impl Downsampled {
    /// `model` has its corner at the origin, and is `extent` large.
    pub(super) fn new(
        model: Arc<dyn Geometry>,
        extent: (f64, f64),
        nodes: usize,
        area: Area,
    ) -> Result<Self> {
        let scale =
            Point::new((f64::from(area.width) / extent.0) as f32, (f64::from(area.height) / extent.1) as f32);
        let large = *model.metrics();
        let shrunk = |length: f32| length * scale.x.min(scale.y);
        let metrics = Metrics {
            look: Look { cell: shrunk(large.look.cell), sprite: shrunk(large.look.sprite), ..large.look },
            wall: shrunk(large.look.cell),
            corridor: shrunk(large.look.cell),
            label: 0.0,
            walls_on_top: true,
            doorways: [None; 2],
            ..large
        };
        let shades = average(&*model, scale, area)?;
        Ok(Self { model, nodes, area, scale, shades, by_pixel: OnceLock::new(), metrics })
    }

    /// The column and the row of a node's pixel.
    fn pixel(&self, node: u32) -> (u32, u32) {
        let at = self.model.centre(node);
        (
            ((at.x * self.scale.x) as u32).min(self.area.width - 1),
            ((at.y * self.scale.y) as u32).min(self.area.height - 1),
        )
    }

    fn by_pixel(&self) -> &[(u32, u32)] {
        self.by_pixel.get_or_init(|| {
            let placed = (0..self.nodes as u32).map(|node| (self.pixel(node), node));
            let mut nodes: Vec<_> = placed.map(|((x, y), node)| (y * self.area.width + x, node)).collect();
            nodes.sort_unstable();
            nodes
        })
    }

    fn lattice(
        &self,
        kinds: Key,
        keys: impl Fn(usize, &mut [Key]) + Send + Sync + 'static,
        stamp: impl Fn(Key) -> Vec<Mark> + Send + Sync + 'static,
    ) -> Content {
        let cols = self.area.width as usize;
        Content::Lattice(Lattice {
            mesh: CellGrid(Area { width: 1, height: 1, ..self.area }),
            rows: self.area.height as usize,
            cols,
            spill: 0.0,
            kinds,
            keys: Arc::new(move |row, col, out| keys(row * cols + col, out)),
            stamp: Arc::new(stamp),
        })
    }
}

/// Spreads each of the model's points over the pixels near it, under a tent.
fn average(model: &dyn Geometry, scale: Point, area: Area) -> Result<Vec<u8>> {
    let radius = (model.metrics().grain * scale.x.min(scale.y)).max(1.0);
    // The weighted wall, and the weight, for each pixel.
    let mut sums = limits::buffer(area.pixels(), (0.0_f32, 0.0_f32))?;
    let tent = |at: f32, side: u32| {
        let pixels = (at - radius + 0.5) as usize..((at + radius + 0.5) as usize).min(side as usize);
        pixels.map(move |pixel| (pixel, (radius - (pixel as f32 + 0.5 - at).abs()).max(0.0)))
    };
    model.shade(&mut |at, wall| {
        for (y, down) in tent(at.y * scale.y, area.height) {
            for (x, across) in tent(at.x * scale.x, area.width) {
                let sum = &mut sums[y * area.width as usize + x];
                *sum = (sum.0 + down * across * wall, sum.1 + down * across);
            }
        }
    });
    // A maze is half wall. Rounding up there keeps that from flickering between two shades.
    let shade = |(wall, weight): (f32, f32)| {
        (wall / weight.max(f32::MIN_POSITIVE) * f32::from(SHADES - 1) + 0.99) as u8
    };
    Ok(sums.into_iter().map(|sum| shade(sum).min(SHADES - 1)).collect())
}

impl Geometry for Downsampled {
    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn walls(self: Arc<Self>, _: Option<u32>) -> Vec<Group> {
        let (geometry, wall) = (self.clone(), self.metrics.look.wall);
        let keys = move |first: usize, keys: &mut [Key]| {
            keys.iter_mut().zip(&geometry.shades[first..]).for_each(|(key, &shade)| *key = shade.into());
        };
        let stamp = move |shade| {
            vec![Mark::rect((0.0, 0.0), (1.0, 1.0), wall.faded(shade as u8 * (255 / (SHADES - 1))))]
        };
        vec![Group::new("walls", self.lattice(SHADES.into(), keys, stamp))]
    }

    /// A pixel takes the paint with the highest number among its nodes.
    fn overlay(self: Arc<Self>, Overlay { number, paint }: Overlay) -> Content {
        let geometry = self.clone();
        let keys = move |first: usize, keys: &mut [Key]| {
            keys.fill(0);
            let nodes = geometry.by_pixel();
            for &(pixel, node) in &nodes[nodes.partition_point(|&(pixel, _)| (pixel as usize) < first)..] {
                let Some(key) = keys.get_mut(pixel as usize - first) else { break };
                *key = Key::max(*key, number(node).into());
            }
        };
        self.lattice(Key::MAX, keys, move |key| {
            let color = match paint(key as u32) {
                Paint::Floor(color) | Paint::Field(color) => Some(color),
                Paint::Line { pens, .. } => pens.last().map(|pen| pen.1),
                Paint::Label(_) => None,
            };
            color.map(|color| Mark::rect((0.0, 0.0), (1.0, 1.0), color)).into_iter().collect()
        })
    }

    fn centre(&self, node: u32) -> Point {
        self.bounds(node).centre()
    }

    fn bounds(&self, node: u32) -> Rect {
        let (x, y) = self.pixel(node);
        Area { x: self.area.x + x as i32, y: self.area.y + y as i32, width: 1, height: 1 }.rect()
    }

    fn way(&self, _: u32, _: u32) -> u32 {
        1
    }

    fn shade(&self, report: &mut dyn FnMut(Point, f32)) {
        self.model.shade(report);
    }
}
