//! A maze whose cells are not whole pixels. With more cells than pixels, each pixel shows the share of
//! wall around it; with fewer, the cell under its middle.

use std::sync::{Arc, OnceLock};

use super::geometry::{Geometry, Metrics, Model, Overlay, Paint, WallContent};
use super::look::Look;
use crate::error::Result;
use crate::grid::{Grid, Pos};
use crate::limits;
use crate::picture::{Area, CellGrid, Content, Key, Lattice, Mark, Point, Rect};

/// Shades of wall, the blank one included. Sixteen make a PNG of four bits a pixel.
const SHADES: u8 = 16;

/// The [`Geometry`] of a maze that is averaged down from a larger one.
pub(super) struct Downsampled {
    /// The geometry of its [`Model`].
    model: Arc<dyn Geometry>,
    nodes: usize,
    area: Area,
    scale: Point,
    shades: Vec<u8>,
    is_enlarged: bool,
    /// Pairs of a pixel and a node that lies on it, in order. Only an overlay needs it.
    by_pixel: OnceLock<Vec<(u32, u32)>>,
    metrics: Metrics,
}

impl Downsampled {
    /// A board that is `enlarged` comes with the part of it that shows.
    pub(super) fn new(
        Model { geometry: model, extent }: Model,
        nodes: usize,
        area: Area,
        enlarged: Option<(&Grid, Area)>,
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
        let shades = match enlarged {
            Some((grid, cells)) => nearest(grid, cells, area)?,
            None => average(&*model, scale, area)?,
        };
        let is_enlarged = enlarged.is_some();
        Ok(Self { model, nodes, area, scale, shades, is_enlarged, by_pixel: OnceLock::new(), metrics })
    }

    /// A node's pixels, from the corner of the maze: at least one.
    fn pixels(&self, node: u32) -> Area {
        let at = self.model.centre(node);
        let half = if self.is_enlarged { self.model.metrics().look.cell / 2.0 } else { 0.0 };
        let span = |at: f32, scale: f32, side: u32| {
            // An enlarged cell has the pixels whose middles lie in it.
            let edge = |at: f32| (at * scale + if self.is_enlarged { 0.499 } else { 0.0 }) as u32;
            let first = edge(at - half).min(side - 1);
            (first as i32, edge(at + half).clamp(first + 1, side) - first)
        };
        let ((x, width), (y, height)) =
            (span(at.x, self.scale.x, self.area.width), span(at.y, self.scale.y, self.area.height));
        Area { x, y, width, height }
    }

    fn by_pixel(&self) -> &[(u32, u32)] {
        self.by_pixel.get_or_init(|| {
            let pixels = |node| {
                self.pixels(node).rows(self.area.width).flatten().map(move |pixel| (pixel as u32, node))
            };
            let mut nodes: Vec<_> = (0..self.nodes as u32).flat_map(pixels).collect();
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

/// The one of some `cells` that lies under a pixel's middle, when they fill so many columns and rows of pixels.
pub(super) fn cell_under(pixel: Pos, (cols, rows): (usize, usize), cells: Area) -> Pos {
    let along = |pixel: usize, pixels: usize, first: i32, count: u32| {
        first as usize + ((2 * pixel as u64 + 1) * u64::from(count) / (2 * pixels as u64)) as usize
    };
    Pos::new(along(pixel.row, rows, cells.y, cells.height), along(pixel.col, cols, cells.x, cells.width))
}

/// Gives each pixel the cell under its middle, so that walls stay sharp and none is lost.
fn nearest(grid: &Grid, cells: Area, area: Area) -> Result<Vec<u8>> {
    let (size, mut shades) = ((area.width as usize, area.height as usize), limits::reserve(area.pixels())?);
    let pixels = (0..size.1).flat_map(|row| (0..size.0).map(move |col| Pos::new(row, col)));
    shades.extend(pixels.map(|pixel| u8::from(grid.is_wall(cell_under(pixel, size, cells))) * (SHADES - 1)));
    Ok(shades)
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

    fn walls(self: Arc<Self>, _: Option<u32>) -> WallContent {
        let (geometry, wall) = (self.clone(), self.metrics.look.wall);
        let keys = move |first: usize, keys: &mut [Key]| {
            keys.iter_mut().zip(&geometry.shades[first..]).for_each(|(key, &shade)| *key = shade.into());
        };
        let stamp = move |shade| {
            vec![Mark::rect((0.0, 0.0), (1.0, 1.0), wall.faded(shade as u8 * (255 / (SHADES - 1))))]
        };
        WallContent::bare(self.lattice(SHADES.into(), keys, stamp))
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
                Paint::Floor(color) | Paint::Wash(color) => Some(color),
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
        self.pixels(node).moved(self.area.x, self.area.y).rect()
    }

    fn way(&self, _: u32, _: u32) -> u32 {
        1
    }

    fn shade(&self, report: &mut dyn FnMut(Point, f32)) {
        self.model.shade(report);
    }
}
