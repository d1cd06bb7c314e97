//! The lines that lie under a route: what its agent planned, and its earlier episodes.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::curve::{Cubic, RouteCurve};
use crate::draw::geometry::Geometry;
use crate::picture::{Color, Content, Group, Mark, Marks, Point, Rect, Stamp, StampIndex};
use crate::solve::{Route, Trace};
use crate::story::Moment;

/// How much of the route's colour a plan that was given up has, and an earlier episode, out of 255.
const FADED: u8 = 96;
/// The width of these lines, as a share of the corridor.
const WIDTH: f32 = 0.11;
/// Earlier episodes take turns in these lanes, which are shares of the corridor from its middle.
const LANES: [f32; 4] = [-0.3, 0.3, -0.16, 0.16];
/// The most dashes in half a step, however long that is.
const DASHES: f32 = 64.0;

/// The width and the colours of the lines.
#[derive(Clone, Copy)]
pub(super) struct GhostPen {
    width: f32,
    pub color: Color,
    pub faded: Color,
}

impl GhostPen {
    /// `room` is the clear width of a corridor, and `color` is the route's.
    pub(super) fn new(room: f32, color: Color) -> Self {
        Self { width: (room * WIDTH).max(1.5), color, faded: color.faded(FADED) }
    }

    /// A piece of line as dashes, about `pitch` apart, measured from `origin`.
    pub(super) fn dashed(self, piece: Cubic, pitch: f32, origin: Point, color: Color) -> Vec<Mark> {
        let count = ((piece.end() - piece.start()).length() / pitch).round().clamp(1.0, DASHES);
        let dash = |index: u32| {
            let [from, to] = [0.28, 0.72].map(|share| (index as f32 + share) / count);
            self.solid(piece.split(to)[0].split(from / to)[1], origin, color)
        };
        (0..count as u32).map(dash).collect()
    }

    pub(super) fn solid(self, piece: Cubic, origin: Point, color: Color) -> Mark {
        Mark::stroke(piece.path(origin), self.width, color)
    }
}

/// The plans and the earlier episodes of one trace.
pub(super) struct Ghosts {
    trace: Arc<Trace>,
    /// Each plan, as it shows while it holds.
    plans: Vec<Arc<StampIndex>>,
    /// What stays of plans and episodes that are over, ranked by the tick or the move from which it shows.
    past: Arc<StampIndex>,
    /// A rectangle around each plan or episode.
    bounds: Vec<Rect>,
}

impl Ghosts {
    pub(super) fn new(trace: &Arc<Trace>, geometry: &dyn Geometry, pen: GhostPen) -> Self {
        let corridor = geometry.metrics().corridor;
        let pitch = (geometry.metrics().label / 2.0).max(4.0 * pen.width);
        let mut known: FxHashSet<Marks> = FxHashSet::default();
        let mut stamps =
            |route: &Route, lane: Point, marks: &dyn Fn(Cubic, Point) -> Vec<Mark>| -> Vec<Stamp> {
                let curve = RouteCurve { route, geometry, round: true };
                let pieces = (0..curve.pieces())
                    .map(|piece| curve.piece(piece))
                    .filter(|piece| piece.start() != piece.end());
                let stamp = |piece: Cubic| {
                    let corner =
                        Point::new((piece.start().x + lane.x).floor(), (piece.start().y + lane.y).floor());
                    let marks: Marks = marks(piece, corner - lane).into();
                    let marks = known.get(&marks).cloned().unwrap_or(marks);
                    known.insert(marks.clone());
                    Stamp { x: corner.x as i32, y: corner.y as i32, marks }
                };
                pieces.map(stamp).collect()
            };
        let around = |stamps: &[Stamp]| {
            stamps
                .iter()
                .map(Stamp::bounds)
                .reduce(Rect::union)
                .unwrap_or(Rect::around(Point::default(), 0.0))
        };
        let (mut plans, mut over, mut bounds) = (Vec::new(), Vec::new(), Vec::new());
        for plan in trace.plans.iter().filter(|_| !trace.episodes) {
            let [holding, dropped] = [pen.color, pen.faded].map(|color| {
                stamps(&plan.route, Point::default(), &|piece, origin| {
                    pen.dashed(piece, pitch, origin, color)
                })
            });
            bounds.push(around(&holding));
            plans.push(Arc::new(StampIndex::new(holding.into_iter().map(|stamp| (stamp, 0)).collect())));
            over.extend(plan.dropped.map(|tick| (dropped, tick)));
        }
        for (pair, lane) in trace.routes.windows(2).zip(LANES.iter().cycle()).filter(|_| trace.episodes) {
            let lane = Point::new(lane * corridor, lane * corridor);
            let line = stamps(&pair[0], lane, &|piece, origin| vec![pen.solid(piece, origin, pen.faded)]);
            bounds.push(around(&line));
            over.push((line, pair[1].delay as u32));
        }
        // Many tries go the same way, and each piece is drawn only for the first.
        let (mut past, mut drawn) = (Vec::new(), FxHashSet::default());
        for (stamps, rank) in over {
            let new =
                stamps.into_iter().filter(|stamp| drawn.insert((stamp.x, stamp.y, stamp.marks.clone())));
            past.extend(new.map(|stamp| (stamp, rank)));
        }
        Self { trace: trace.clone(), plans, past: Arc::new(StampIndex::new(past)), bounds }
    }

    /// The tick of the search or, among episodes, the move that a moment has come to.
    fn time(&self, moment: Moment) -> Option<u32> {
        if self.trace.episodes { moment.route.then_some(moment.moves) } else { moment.known }
    }

    /// How many plans have been made by a moment, or how many episodes are over.
    fn count(&self, moment: Moment) -> usize {
        match self.time(moment) {
            None => 0,
            Some(moves) if self.trace.episodes => self.trace.episode(moves),
            Some(tick) => self.trace.plans.partition_point(|plan| plan.made <= tick),
        }
    }

    /// The plan that holds at a moment, if one does.
    fn holding(&self, moment: Moment) -> Option<usize> {
        let index = self.count(moment).checked_sub(1).filter(|&index| index < self.plans.len())?;
        self.trace.plans[index].dropped.is_none_or(|tick| self.time(moment) < Some(tick)).then_some(index)
    }

    pub(super) fn groups(&self, moment: Moment) -> [Group; 2] {
        let near = |index: Arc<StampIndex>, ranks| {
            Content::Stamps(Arc::new(move |rect| index.near(rect, ranks).collect()))
        };
        let past = near(self.past.clone(), self.time(moment).map_or(0, |time| time.saturating_add(1)));
        let plan = self.holding(moment).map_or(Content::Empty, |index| near(self.plans[index].clone(), 1));
        [Group::new("past", past), Group::new("plan", plan)]
    }

    /// Reports rectangles that cover all that differs between two moments.
    pub(super) fn changes(&self, before: Moment, after: Moment, report: &mut dyn FnMut(Rect)) {
        let [from, to] = [before, after].map(|moment| (self.count(moment), self.holding(moment)));
        if from != to {
            let changed = self.bounds.iter().take(to.0).skip(from.0.saturating_sub(1));
            changed.for_each(|bounds| report(bounds.grown(1.0)));
        }
    }
}
