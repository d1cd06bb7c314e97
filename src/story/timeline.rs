//! The phases of an animation in order: carving, searching and walking.

use std::sync::Arc;

use crate::named::named_enum;
use crate::solve::Trace;

named_enum! {
    /// What the agent does.
    #[derive(Default)]
    pub enum Gesture as "gesture" {
        /// A search finds the goal, then the agent walks there.
        #[default]
        Seek = "seek",
        /// The agent walks at once.
        Walk = "walk",
        /// A search finds the goal, and stays on show with the path.
        Flood = "flood",
        /// Only the carving, with the stack, the frontier, the sets or the walk of its algorithm.
        Carve = "carve",
    }
}

/// The agent is this much slower than the wave.
const TICKS_PER_MOVE: f64 = 3.0;
/// After a search that stays on show, the agent is never faster than this.
const FEWEST_TICKS_PER_MOVE: f64 = 1.5;
/// A route that no agent walks is drawn in this share of the time that walking would take.
const DRAWING_SHARE: f64 = 0.4;
/// Added to a time before it is cut to whole ticks, since rounding can leave seconds times speed just short of one.
const SLACK: f64 = 1e-6;

/// A trace laid out in ticks. In one tick a wall is carved, or the trace goes one tick on.
#[derive(Clone)]
pub(crate) struct Timeline {
    pub trace: Arc<Trace>,
    pub gesture: Gesture,
    /// The ticks of carving that come first.
    pub carving: u32,
    pub pacing: Pacing,
    /// The last step of the user's tables, if there are any. They take a step in each tick of the search.
    pub last_step: Option<u32>,
}

/// The proportions of an animation. Panels side by side share them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pacing {
    /// Whether the search and the route stay on show to the end. If not, the search is gone once
    /// the agent sets off.
    pub stays: bool,
    /// The ticks of the longest search that stays.
    pub longest_search: u32,
    ticks_per_move: f64,
}

impl Pacing {
    /// That of a search which does not stay.
    pub(crate) const PASSING: Self = Self { stays: false, longest_search: 0, ticks_per_move: TICKS_PER_MOVE };

    /// The longest walk takes as long as the longest search, so that neither is over in a blink.
    pub(crate) fn of<'a>(traces: impl Iterator<Item = &'a Trace> + Clone, gesture: Gesture) -> Self {
        let longest_search = traces.clone().map(Trace::ticks).max().unwrap_or(0);
        let moves = traces.filter(|trace| trace.schedule.is_empty()).map(Trace::moves).max().unwrap_or(0);
        let matching = (f64::from(longest_search) / moves.max(1) as f64).max(FEWEST_TICKS_PER_MOVE);
        let ticks_per_move = match gesture {
            _ if longest_search == 0 => TICKS_PER_MOVE,
            Gesture::Walk | Gesture::Carve => TICKS_PER_MOVE,
            Gesture::Seek => matching,
            Gesture::Flood => matching * DRAWING_SHARE,
        };
        Self { stays: true, longest_search, ticks_per_move }
    }

    /// The ticks for which a node still glows after it is expanded.
    pub(crate) fn cooling(self) -> u32 {
        if self.longest_search == 0 { 0 } else { (self.longest_search / 12).max(6) }
    }
}

/// Everything that varies with time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Moment {
    /// While the maze is being carved, the steps done. Nothing else shows then.
    pub carved: Option<u32>,
    /// The tick whose open and closed nodes show. It runs past the trace's last while they cool.
    pub search: Option<u32>,
    /// The tick of the trace whose values are known.
    pub known: Option<u32>,
    /// The step of the user's tables. With no time it is past their last.
    pub step: u32,
    /// Whether the route shows: the part ahead as a trail, or else the part behind as a line.
    pub route: bool,
    /// The moves that the agents have made.
    pub moves: u32,
    /// How far they are into the next move, from 0 to 1.
    pub stride: f32,
    /// Whether the prize still lies at the goal.
    pub prize: bool,
}

impl Moment {
    /// What a picture with no time shows.
    pub(crate) fn timeless() -> Self {
        Self { known: Some(u32::MAX), step: u32::MAX, prize: true, ..Self::default() }
    }
}

impl Timeline {
    /// Whether the agent walks while the search goes on, and not after it.
    fn has_schedule(&self) -> bool {
        !self.trace.schedule.is_empty()
    }

    /// The moves that an agent with a schedule has made by a tick of the search.
    fn scheduled_moves(&self, ticks: f64) -> f64 {
        let done = self.trace.schedule.partition_point(|step| f64::from(step.end) <= ticks);
        let under_way = self.trace.schedule.get(done).filter(|step| f64::from(step.start) < ticks);
        done as f64 + under_way.map_or(0.0, |step| (ticks - f64::from(step.start)) / step.len() as f64)
    }

    /// The ticks of searching, of cooling after it, and of walking meanwhile.
    fn phases(&self) -> (f64, f64, f64) {
        let ticks = self.trace.ticks().max(self.last_step.unwrap_or(0));
        let (search, cooling) = match self.gesture {
            Gesture::Carve => return (0.0, 0.0, 0.0),
            Gesture::Seek | Gesture::Flood if self.has_schedule() => {
                return (ticks.into(), self.pacing.cooling().into(), 0.0);
            }
            Gesture::Walk => (0, 0),
            _ => (ticks, self.pacing.cooling()),
        };
        let moves = if self.gesture == Gesture::Flood && !self.pacing.stays { 0 } else { self.trace.moves() };
        (search.into(), cooling.into(), moves as f64 * self.pacing.ticks_per_move)
    }

    pub(crate) fn ticks(&self) -> f64 {
        let (search, cooling, walk) = self.phases();
        f64::from(self.carving) + search + walk.max(cooling)
    }

    pub(crate) fn moment(&self, ticks: f64) -> Moment {
        // An agent that walks at once sees the tables at their last step.
        let step = if self.gesture == Gesture::Walk {
            u32::MAX
        } else {
            (ticks + SLACK - f64::from(self.carving)) as u32
        };
        Moment { step: step.min(self.last_step.unwrap_or(0)), ..self.moment_of_search(ticks) }
    }

    fn moment_of_search(&self, ticks: f64) -> Moment {
        let since_carved = ticks + SLACK - f64::from(self.carving);
        if since_carved < 0.0 {
            return Moment { carved: Some((ticks + SLACK) as u32), ..Moment::default() };
        }
        let (search, cooling, walk) = self.phases();
        let tick = |limit: f64| Some(since_carved.min(limit) as u32);
        let searching = Moment {
            search: tick(search + cooling),
            known: tick(self.trace.ticks().into()),
            prize: true,
            ..Moment::default()
        };
        let (found, walking) = (!self.trace.routes.is_empty(), since_carved - search < walk);
        let moved = if walking {
            (since_carved - search) / self.pacing.ticks_per_move
        } else {
            self.trace.moves() as f64
        };
        let (moves, stride, known) = (moved as u32, moved.fract() as f32, Some(self.trace.ticks()));
        match self.gesture {
            Gesture::Carve => Moment { prize: true, ..Moment::default() },
            _ if since_carved < search && self.has_schedule() => {
                let moved = self.scheduled_moves(since_carved);
                Moment { route: true, moves: moved as u32, stride: moved.fract() as f32, ..searching }
            }
            _ if since_carved < search => searching,
            gesture if self.pacing.stays => Moment {
                search: if gesture == Gesture::Walk { None } else { searching.search },
                prize: walking || !found || gesture == Gesture::Flood,
                route: found,
                known,
                moves,
                stride,
                ..Moment::default()
            },
            _ if !found => Moment::default(),
            Gesture::Flood => Moment { route: true, ..searching },
            _ => Moment { known, route: walking, moves, stride, prize: walking, ..Moment::default() },
        }
    }
}
