//! The lines that lie under a route: what its agent planned, and its earlier episodes.

use std::sync::Arc;

use super::curve::RouteCurve;
use super::pen::RoutePen;
use crate::draw::geometry::Geometry;
use crate::draw::indexed::{SharedMarks, indexed, ranked_below, without_repeats};
use crate::picture::{Color, Content, Group, Rect, Stamp, StampIndex};
use crate::solve::{Route, Trace};
use crate::story::Moment;

/// How much of the route's colour a plan that was given up has, and an earlier episode, out of 255.
pub(super) const FADED: u8 = 96;
/// Earlier episodes take turns in these lanes, which are shares of the corridor from its middle.
const LANES: [f32; 4] = [-0.3, 0.3, -0.16, 0.16];

/// The plans and the earlier episodes of one trace.
pub(super) struct Ghosts {
    trace: Arc<Trace>,
    /// Each plan, as it shows while it holds.
    plans: Vec<Content>,
    /// What stays of plans and episodes that are over, ranked by the tick or the move from which it shows.
    past: Arc<StampIndex>,
    /// A rectangle around each plan or episode.
    bounds: Vec<Rect>,
}

impl Ghosts {
    /// `color` is the route's.
    pub(super) fn new(trace: &Arc<Trace>, geometry: &dyn Geometry, pen: RoutePen, color: Color) -> Self {
        let (metrics, faded, mut shared) = (geometry.metrics(), color.faded(FADED), SharedMarks::default());
        let mut line = |route: &Route, pen: RoutePen, aside: f32, color: Color| -> Vec<Stamp> {
            let curve = RouteCurve { route, geometry, round: true };
            let pieces = (0..curve.pieces()).map(|piece| curve.piece(piece));
            let drawn = pieces.filter(|piece| piece.start() != piece.end());
            drawn.map(|piece| shared.share(pen.stamp(piece, aside, color))).collect()
        };
        let around =
            |stamps: &[Stamp]| stamps.iter().map(Stamp::bounds).reduce(Rect::union).unwrap_or_default();
        let (mut plans, mut past, mut bounds) = (Vec::new(), Vec::new(), Vec::new());
        if trace.episodes {
            for (pair, lane) in trace.routes.windows(2).zip(LANES.iter().cycle()) {
                let stamps = line(&pair[0], pen, lane * metrics.corridor, faded);
                bounds.push(around(&stamps));
                past.extend(stamps.into_iter().map(|stamp| (stamp, pair[1].delay as u32)));
            }
        } else {
            let pen = pen.dashed((metrics.label / 2.0).max(4.0 * pen.width));
            for plan in &trace.plans {
                let stamps = line(&plan.route, pen, 0.0, color);
                bounds.push(around(&stamps));
                plans.push(indexed(stamps));
                if let Some(tick) = plan.dropped {
                    past.extend(line(&plan.route, pen, 0.0, faded).into_iter().map(|stamp| (stamp, tick)));
                }
            }
        }
        Self { trace: trace.clone(), plans, past: without_repeats(past), bounds }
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
        let past =
            ranked_below(self.past.clone(), self.time(moment).map_or(0, |time| time.saturating_add(1)));
        let plan = self.holding(moment).map_or(Content::Empty, |index| self.plans[index].clone());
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
