//! Finding a square maze in a picture of thin walls.
//!
//! The outer walls give the extent, and the edges of the ink give the pitch. Each wall is then
//! looked for where it would be. Whatever is neither a wall nor a gap means that no lattice fits.

use std::ops::Range;

use super::ink::{commonest, ink};
use super::pixels::Tone;
use crate::grid::{Bits, Directions, Grid, Pos};

/// The share of its length that a wall covers, at least.
const WALL: f64 = 0.85;
/// The share of a gap that a route may cover, and the share of a door that an arrow may.
const GAP: f64 = 0.42;
const DOOR: f64 = 0.65;

/// A maze that was found in a picture.
pub(super) struct FoundMaze {
    /// Its rooms, walls and pillars, with the outer wall.
    pub grid: Grid,
    /// Pixels from one wall to the next.
    pub pitch: f64,
    pub has_margin: bool,
}

/// The lines of a lattice, across or down.
#[derive(Clone, Copy)]
struct Axis {
    /// The first pixel of the first line, and the pixels from there to the first of the last.
    start: usize,
    span: usize,
    weight: usize,
    rooms: usize,
}

impl Axis {
    fn pitch(self) -> f64 {
        self.span as f64 / self.rooms as f64
    }

    /// The first pixel of a line.
    fn at(self, line: usize) -> usize {
        self.start + (2 * line * self.span + self.rooms) / (2 * self.rooms)
    }

    /// The pixels of a line, and one more on each side where there is space for such a slip.
    fn line(self, line: usize) -> Range<usize> {
        let slip = usize::from(self.pitch() >= self.weight as f64 + 4.0);
        self.at(line).saturating_sub(slip)..self.at(line) + self.weight + slip
    }

    /// The pixels between a line and the next.
    fn room(self, line: usize) -> Range<usize> {
        self.line(line).end..self.line(line + 1).start
    }

    /// Finds the lines that cross `length` pixels. `is_ink` takes a place along those, and one
    /// along the `breadth` of the picture.
    fn find(length: usize, breadth: usize, is_ink: impl Fn(usize, usize) -> bool) -> Option<Self> {
        let counts: Vec<usize> =
            (0..length).map(|at| (0..breadth).filter(|&other| is_ink(at, other)).count()).collect();
        let most = counts.iter().copied().max().filter(|&most| most > 0)?;
        let start = counts.iter().position(|&count| 2 * count >= most)?;
        let end = counts.iter().rposition(|&count| 2 * count >= most)?;
        let is_as_full = |first: usize| move |&&count: &&usize| 10 * count >= 7 * first;
        let near = counts[start..].iter().take_while(is_as_full(counts[start])).count();
        let far = counts[..=end].iter().rev().take_while(is_as_full(counts[end])).count();
        let (weight, span) = (near.min(far), (end + 1 - far).checked_sub(start)?);

        // The pitch shows in where ink begins: at the near side of a line, or just inside a round end.
        let begins = |at: usize| {
            (0..breadth).filter(|&other| is_ink(at, other) && !is_ink(at.wrapping_sub(1), other)).count()
        };
        let mut before = vec![0];
        (0..length).for_each(|at| before.push(before[at] + begins(at)));
        let within = |from: usize, to: usize| (before[to.min(length)] - before[from]) as f64;
        let (window, all) = (3 + weight / 3, within(start.saturating_sub(1), end + 1));
        let score = |axis: &Self| {
            let firsts = (0..=axis.rooms).map(|line| axis.at(line).saturating_sub(1));
            let explained: f64 = firsts.map(|first| within(first, first + window)).sum();
            explained / all - window as f64 / axis.pitch()
        };
        let axes = (1..=span / (weight + 2).max(window + 1)).map(|rooms| Self { start, span, weight, rooms });
        axes.map(|axis| (score(&axis), axis)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, axis)| axis)
    }
}

/// The maze in a picture, if a lattice fits it.
pub(super) fn find(tones: &[Tone], width: usize) -> Option<FoundMaze> {
    // Heavy walls may outweigh the ground, which then shows in the margin.
    let (commonest, corner) = (commonest(tones), tones[0]);
    let grounds =
        std::iter::once(commonest).chain((corner.light.abs_diff(commonest.light) > 32).then_some(corner));
    grounds
        .flat_map(|ground| [(ground, false), (ground, true)])
        .find_map(|(ground, vivid)| fit(&ink(tones, width, ground, vivid)))
}

fn fit(ink: &Grid) -> Option<FoundMaze> {
    let across = Axis::find(ink.width(), ink.height(), |x, y| ink.is_wall((y, x)))?;
    let down = Axis::find(ink.height(), ink.width(), |y, x| ink.is_wall((y, x)))?;
    // A route that is drawn in the walls' colour looks like walls at half of the pitch.
    let halved = |axis: Axis| axis.rooms.is_multiple_of(2).then_some(Axis { rooms: axis.rooms / 2, ..axis });
    // Where all walls run one way, the other pitch has to be taken from theirs.
    let squared =
        |axis: Axis, other: Axis| Axis { rooms: (axis.span as f64 / other.pitch()).round() as usize, ..axis };
    let choices = |axis: Axis, other: Axis| {
        let squared = std::iter::once(squared(axis, other))
            .filter(move |other| ![0, axis.rooms].contains(&other.rooms));
        std::iter::once(axis).chain(halved(axis)).chain(squared)
    };
    let lattices =
        choices(across, down).flat_map(|first| choices(down, across).map(move |second| (first, second)));
    let is_square = |(across, down): &(Axis, Axis)| (0.6..1.67).contains(&(across.pitch() / down.pitch()));
    let found =
        lattices.filter(is_square).filter_map(|(across, down)| Some((walls(ink, across, down)?, across)));
    let is_connected =
        |grid: &Grid| grid.reach((1, 1), Directions::Four).count() + grid.count() == grid.cells();
    let (grid, across) = found.min_by_key(|(grid, _)| !is_connected(grid))?;
    Some(FoundMaze { grid, pitch: across.pitch(), has_margin: across.start > 0 || down.start > 0 })
}

/// Whether a wall stands on a line beside a room, unless that is unclear. `is_ink` takes a place
/// along the wall, and one across it.
fn wall(along: Range<usize>, axis: Axis, line: usize, is_ink: impl Fn(usize, usize) -> bool) -> Option<bool> {
    let band = axis.line(line);
    let covered = along.clone().filter(|&at| band.clone().any(|other| is_ink(at, other))).count();
    let (share, middle) = (covered as f64 / along.len() as f64, along.start + along.len() / 2);
    if share >= WALL {
        // Ink on both sides of it is a marker, which may hide a gap. A slanted line is no wall.
        let is_blot = is_ink(middle, band.start.wrapping_sub(1)) && is_ink(middle, band.end);
        let runs_along = |other| along.clone().filter(|&at| is_ink(at, other)).count() as f64;
        let is_straight = band.clone().any(|other| runs_along(other) >= WALL * along.len() as f64);
        return (is_straight && !is_blot).then_some(true);
    }
    (share <= if line == 0 || line == axis.rooms { DOOR } else { GAP }).then_some(false)
}

/// The board that a lattice gives, if the ink is that and little else.
fn walls(ink: &Grid, across: Axis, down: Axis) -> Option<Grid> {
    let count = |rows: Range<usize>, cols: Range<usize>| {
        rows.map(|y| cols.clone().filter(|&x| ink.is_wall((y, x))).count()).sum::<usize>()
    };
    let (width, height) = (2 * across.rooms + 1, 2 * down.rooms + 1);
    let mut grid = Grid::from_bits(width, Bits::new(width * height, false));
    let (mut bare_posts, mut stray) = (0, 0);
    for Pos { row, col } in grid.positions() {
        let (y, x) = (row / 2, col / 2);
        let is_wall = match (row % 2, col % 2) {
            (0, 0) => {
                bare_posts += usize::from(count(down.line(y), across.line(x)) == 0);
                true
            }
            (0, _) => wall(across.room(x), down, y, |x, y| ink.is_wall((y, x)))?,
            (_, 0) => wall(down.room(y), across, x, |y, x| ink.is_wall((y, x)))?,
            _ => {
                stray += count(down.room(y), across.room(x));
                false
            }
        };
        grid.set_wall(Pos::new(row, col), is_wall);
    }
    let all = count(down.start..down.line(down.rooms).end, across.start..across.line(across.rooms).end);
    let doors = grid.rim().filter(|&pos| grid.is_floor(pos)).count();
    let posts = (across.rooms + 1) * (down.rooms + 1);
    let is_maze = across.rooms * down.rooms >= 4
        && doors <= 2.max((across.rooms + down.rooms) / 4)
        && 8 * bare_posts <= posts
        && 2 * stray <= all;
    is_maze.then_some(grid)
}

/// Whether a picture is long thin lines on a blank ground, as a maze of any shape is. Read as one
/// pixel a cell, its solution would run around the outside.
pub(super) fn is_line_drawing(tones: &[Tone], width: usize) -> bool {
    let ink = ink(tones, width, commonest(tones), true);
    let (height, side) = (ink.height(), width.min(ink.height()));
    let differs = |pos: Pos, step| usize::from(ink.is_wall(pos) != ink.is_wall(pos.step(step)));
    let edges: usize = ink.positions().map(|pos| differs(pos, (0, 1)) + differs(pos, (1, 0))).sum();
    let corners = [(0, 0), (0, width - 1), (height - 1, 0), (height - 1, width - 1)];
    if side < 64 || corners.iter().any(|&pos| ink.is_wall(pos)) || 5 * ink.count() > 2 * ink.cells() {
        return false;
    }
    // The lines are thin beside the picture, and together they are far longer than its rim.
    if 2 * ink.count() * 20 > edges * side || edges < 3 * (width + height) {
        return false;
    }
    // Scattered obstacles are many pieces; the walls of a maze are a few, or it is woven and smooth.
    let is_smooth = tones.iter().filter(|tone| (64..192).contains(&tone.light)).count() * 50 > ink.count();
    let lines = ink.not(());
    let mut samples = ink.positions().filter(|&pos| ink.is_wall(pos)).step_by(ink.count().div_ceil(4));
    let is_large = |pos: Pos| 5 * lines.reach(pos, Directions::Eight).count() > ink.count();
    is_smooth || (edges > 5 * (width + height) && samples.any(is_large))
}
