//! The frames in which each mark of a movie shows, found at the cost of what changes.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::Result;
use crate::limits;
use crate::output::options::EncodeOptions;
use crate::picture::{Area, CellGrid, DrawOp, Mark, Movie, Picture, Point, Rect};

/// Appearances of marks in a movie. Each takes about 500 bytes while the file is made.
const MOST_LIFETIMES: u64 = 1 << 20;

/// A mark in its place: the index of its group, its tier there, and the content's coordinates.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Placed {
    pub group: usize,
    pub tier: usize,
    pub mark: Mark,
}

/// A mark, and the unbroken run of frames in which it shows.
pub(super) struct Lifetime {
    pub placed: Placed,
    pub frames: Range<usize>,
}

/// A square of the canvas, by row and column.
type CanvasSquare = (i32, i32);

/// The marks on show, and an index of them by square.
#[derive(Default)]
struct Tracker {
    grid: CellGrid,
    canvas: Area,
    lifetimes: Vec<Lifetime>,
    /// For each lifetime, its bounds on the canvas and the last frame in which it was looked for
    /// and found.
    sightings: Vec<(Rect, usize)>,
    showing: FxHashMap<Placed, usize>,
    by_square: FxHashMap<CanvasSquare, Vec<usize>>,
}

/// Every lifetime of a movie, in the order of their first frames.
pub(super) fn lifetimes(movie: &dyn Movie, options: &EncodeOptions) -> Result<Vec<Lifetime>> {
    let (frames, mut tracker) = (movie.frames(), Tracker::new(&movie.picture(0)));
    for frame in 0..frames {
        let mut dirty = BTreeSet::new();
        match frame {
            0 => dirty.extend(tracker.squares(tracker.canvas.rect())),
            _ => movie.changes(frame, &mut |rect| dirty.extend(tracker.squares(rect))),
        }
        tracker.update(&movie.picture(frame), frame..frames, dirty)?;
        options.report(frame + 1, frames);
    }
    Ok(tracker.lifetimes)
}

impl Tracker {
    fn new(picture: &Picture) -> Self {
        let canvas = picture.canvas.area();
        let cell = picture.cell().map(|cell| cell.height);
        // A few cells to a square, and at most 512 squares along a side.
        let side = cell.map_or(32, |cell| 2 * cell).max(canvas.width.max(canvas.height) / 512 + 1);
        Self { grid: CellGrid(Area { x: 0, y: 0, width: side, height: side }), canvas, ..Self::default() }
    }

    /// The squares of the canvas that a rectangle touches.
    fn squares(&self, rect: Rect) -> impl Iterator<Item = CanvasSquare> + use<> {
        let canvas = self.canvas.rect();
        let inside =
            |point: Point| Point::new(point.x.clamp(0.0, canvas.max.x), point.y.clamp(0.0, canvas.max.y));
        let (rows, cols) = self.grid.cover(Rect { min: inside(rect.min), max: inside(rect.max) });
        rows.flat_map(move |row| cols.clone().map(move |col| (row, col)))
    }

    /// Looks at the dirty squares again, in the picture of the first of the frames that are `left`.
    ///
    /// A mark that comes or goes makes all of its squares dirty: what it replaces may lie there.
    fn update(
        &mut self,
        picture: &Picture,
        left: Range<usize>,
        mut dirty: BTreeSet<CanvasSquare>,
    ) -> Result<()> {
        let (frame, mut done, mut missed) = (left.start, FxHashSet::default(), Vec::new());
        while let Some((row, first)) = dirty.pop_first() {
            let last = (first + 1..).find(|&col| !dirty.remove(&(row, col))).unwrap_or(first) - 1;
            let known = self.lifetimes.len();
            self.sight(picture, self.grid.cell(row, first).union(self.grid.cell(row, last)), &left);
            let hint = "lower `size`, `fps` or `duration`, or write GIF";
            limits::at_most(self.lifetimes.len() as u64, MOST_LIFETIMES, "shapes in an animated SVG", hint)?;

            let known_missed = missed.len();
            for square in (first..=last).map(|col| (row, col)) {
                done.insert(square);
                let ids = self.by_square.entry(square).or_default();
                ids.retain(|&id| self.lifetimes[id].frames.contains(&frame));
                missed.extend(ids.iter().filter(|&&id| self.sightings[id].1 != frame));
            }
            for id in (known..self.lifetimes.len()).chain(missed[known_missed..].iter().copied()) {
                dirty.extend(self.squares(self.sightings[id].0).filter(|square| !done.contains(square)));
            }
        }
        for id in missed.into_iter().filter(|&id| self.sightings[id].1 != frame) {
            self.lifetimes[id].frames.end = frame;
            self.showing.remove(&self.lifetimes[id].placed);
        }
        Ok(())
    }

    /// Notes each mark in an area of the canvas. A new one is taken to stay for the frames that are `left`.
    fn sight(&mut self, picture: &Picture, area: Area, left: &Range<usize>) {
        for (index, group) in picture.groups.iter().enumerate() {
            let local = group.local(area).within(group.shown(self.canvas));
            let to_canvas = group.local(area).rect().min * -1.0 + area.rect().min;
            group.content.visit(local, |marks, x, y| {
                let origin = Point::new(x as f32, y as f32);
                for (tier, mark) in DrawOp::tiers(marks) {
                    let bounds = mark.bounds().moved(origin);
                    if local.pixels() > 0 && bounds.overlaps(local.rect()) {
                        let placed = Placed { group: index, tier, mark: mark.moved(origin) };
                        self.add(placed, bounds.moved(to_canvas), left);
                    }
                }
            });
        }
    }

    fn add(&mut self, placed: Placed, bounds: Rect, left: &Range<usize>) {
        if let Some(&id) = self.showing.get(&placed) {
            self.sightings[id].1 = left.start;
            return;
        }
        let id = self.lifetimes.len();
        self.squares(bounds).for_each(|square| self.by_square.entry(square).or_default().push(id));
        self.showing.insert(placed.clone(), id);
        self.sightings.push((bounds, left.start));
        self.lifetimes.push(Lifetime { placed, frames: left.clone() });
    }
}
