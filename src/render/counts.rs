//! What a panel's counter counts.

use crate::layout::{Figure, Wording};
use crate::maze::Maze;
use crate::solve::Route;
use crate::story::{Gesture, Moment, Timeline};

/// Something that grows as an animation plays.
#[derive(Clone, Copy)]
pub(super) enum Count {
    Expanded,
    Steps,
    Cost,
}

impl Count {
    /// The counts that say something about this search.
    pub(super) fn all(maze: &Maze, Timeline { trace, gesture, .. }: &Timeline) -> Vec<Self> {
        let route = match trace.routes.len() {
            0 => None,
            1 if maze.is_weighted() => Some(Self::Cost),
            _ => Some(Self::Steps),
        };
        let searches = route.is_none() || trace.ticks() > 0 && *gesture != Gesture::Walk;
        searches.then_some(Self::Expanded).into_iter().chain(route).collect()
    }

    pub(super) fn figure(self, maze: &Maze, timeline: &Timeline) -> Figure {
        let largest = self.at(timeline, Moment::timeless());
        let is_whole = |route: &Route| route.costs.iter().all(|cost| cost.fract() == 0.0);
        let (wording, has_fractions) = match self {
            Self::Expanded if maze.rooms().is_some() => {
                (Wording::After { one: "room expanded", many: "rooms expanded" }, false)
            }
            Self::Expanded => (Wording::After { one: "cell expanded", many: "cells expanded" }, false),
            Self::Steps => (Wording::After { one: "step", many: "steps" }, false),
            Self::Cost => (Wording::Before("cost"), !timeline.trace.routes.iter().all(is_whole)),
        };
        // Until its first move, there is no route to tell of.
        let hides_zero = !matches!(self, Self::Expanded) && largest > 0.0;
        Figure { wording, largest, decimals: has_fractions.into(), hides_zero }
    }

    pub(super) fn at(self, Timeline { trace, gesture, pacing, .. }: &Timeline, moment: Moment) -> f64 {
        // With no time, and where the whole trail shows at once, the route counts in full.
        let is_whole =
            moment == Moment::timeless() || moment.route && *gesture == Gesture::Flood && !pacing.stays;
        let moves = if is_whole { usize::MAX } else { moment.moves as usize };
        match self {
            Self::Expanded if moment.carved.is_some() => 0.0,
            Self::Expanded => trace.expanded(moment.known.unwrap_or(u32::MAX).min(trace.ticks())) as f64,
            Self::Steps => trace.routes.iter().map(Route::steps).max().unwrap_or(0).min(moves) as f64,
            Self::Cost => trace.routes.first().map_or(0.0, |route| route.cost(moves)),
        }
    }
}
