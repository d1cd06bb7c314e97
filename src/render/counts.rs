//! What a panel's counter counts.

use crate::layout::{Figure, Wording};
use crate::maze::Maze;
use crate::solve::Route;
use crate::story::{Gesture, Moment, Timeline};

/// Something that grows as an animation plays.
#[derive(Clone, Copy)]
pub(super) enum Count {
    /// The walls that carving has opened or raised.
    Carved,
    /// The step of the user's tables.
    TableStep,
    Expanded,
    Episode,
    Steps,
    Cost,
}

impl Count {
    /// The counts that say something about this search.
    pub(super) fn all(maze: &Maze, Timeline { trace, gesture, last_step, .. }: &Timeline) -> Vec<Self> {
        if *gesture == Gesture::Carve && maze.history.is_some() {
            return vec![Self::Carved];
        }
        let route = match trace.agents().len() {
            0 => None,
            1 if maze.is_weighted() || trace.routes[0].straight => Some(Self::Cost),
            _ => Some(Self::Steps),
        };
        let searches =
            route.is_none() && last_step.is_none() || trace.ticks() > 0 && *gesture != Gesture::Walk;
        let counts_steps = last_step.is_some_and(|last| last > 0 || !searches && route.is_none());
        let counts =
            [(counts_steps, Self::TableStep), (searches, Self::Expanded), (trace.episodes, Self::Episode)];
        counts.into_iter().filter_map(|(shows, count)| shows.then_some(count)).chain(route).collect()
    }

    pub(super) fn figure(self, maze: &Maze, timeline: &Timeline) -> Figure {
        let ends = timeline.trace.routes.iter().map(|route| Moment {
            route: true,
            moves: route.end() as u32,
            ..Moment::default()
        });
        let moments = ends.filter(|_| timeline.trace.episodes).chain([Moment::timeless()]);
        let largest = moments.map(|moment| self.at(maze, timeline, moment)).fold(0.0, f64::max);
        let wording = match self {
            Self::TableStep => Wording::Before("step"),
            Self::Expanded if maze.rooms().is_some() => {
                Wording::After { one: "room expanded", many: "rooms expanded" }
            }
            Self::Expanded => Wording::After { one: "cell expanded", many: "cells expanded" },
            Self::Carved => Wording::After { one: "wall carved", many: "walls carved" },
            Self::Episode => Wording::Before("episode"),
            Self::Steps => Wording::After { one: "step", many: "steps" },
            Self::Cost => Wording::Before("cost"),
        };
        let mut costs = timeline.trace.routes.iter().flat_map(|route| &route.costs);
        let has_fractions = matches!(self, Self::Cost) && costs.any(|cost| cost.fract() != 0.0);
        // Until its first move, there is no route to tell of.
        let hides_zero = matches!(self, Self::Steps | Self::Cost) && largest > 0.0;
        Figure { wording, largest, decimals: has_fractions.into(), hides_zero }
    }

    pub(super) fn at(
        self,
        maze: &Maze,
        Timeline { trace, gesture, pacing, last_step, .. }: &Timeline,
        moment: Moment,
    ) -> f64 {
        // With no time, and where the whole trail shows at once, the route counts in full.
        let is_whole =
            moment == Moment::timeless() || moment.route && *gesture == Gesture::Flood && !pacing.stays;
        let moves = if is_whole { usize::MAX } else { moment.moves as usize };
        let episode = trace.episode(moves.try_into().unwrap_or(u32::MAX));
        let routes = if trace.episodes { &trace.routes[episode..=episode] } else { &trace.routes[..] };
        let moves = moves - routes.first().map_or(0, |route| route.delay);
        match self {
            Self::Carved => {
                let workings = maze.history.as_ref().and_then(|history| history.workings.as_ref());
                let steps = moment.carved.unwrap_or(u32::MAX);
                workings.map_or(0, |workings| workings.walls_changed(steps)).into()
            }
            Self::Episode => {
                let number = routes[0].name.as_ref().and_then(|name| name.parse::<u32>().ok());
                number.map_or(episode as f64 + 1.0, f64::from)
            }
            Self::TableStep => moment.step.min(last_step.unwrap_or(0)).into(),
            Self::Expanded if moment.carved.is_some() => 0.0,
            Self::Expanded => trace.expanded(moment.known.unwrap_or(u32::MAX).min(trace.ticks())) as f64,
            Self::Steps => routes.iter().map(Route::steps).max().unwrap_or(0).min(moves) as f64,
            Self::Cost => routes.first().map_or(0.0, |route| route.cost(moves)),
        }
    }
}
