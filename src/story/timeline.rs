//! The phases of an animation in order: carving, searching and walking.

use std::sync::Arc;

use crate::named::named_enum;
use crate::solve::{Route, Trace};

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
    }
}

/// The agent is this much slower than the wave.
const TICKS_PER_MOVE: f64 = 3.0;
/// Lifts a product such as 0.12 * 25 that falls just short of the tick that it means.
const SLACK: f64 = 1e-6;

/// A trace laid out in ticks. In one tick a wall is carved, or the trace goes one tick on.
#[derive(Clone)]
pub(crate) struct Timeline {
    pub trace: Arc<Trace>,
    pub gesture: Gesture,
    /// The ticks of carving that come first.
    pub carving: u32,
}

/// Everything that varies with time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Moment {
    /// While the maze is being carved, the steps done. Nothing else shows then.
    pub carved: Option<u32>,
    /// The tick of the trace whose open and closed nodes show.
    pub search: Option<u32>,
    /// The tick of the trace whose values are known.
    pub known: Option<u32>,
    /// Whether the moves still ahead show.
    pub trail: bool,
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
        Self { known: Some(u32::MAX), prize: true, ..Self::default() }
    }
}

impl Timeline {
    /// The moves of the longest route, if there is any.
    fn steps(&self) -> Option<usize> {
        self.trace.routes.iter().map(Route::steps).max()
    }

    /// The ticks of searching, and of walking.
    fn phases(&self) -> (f64, f64) {
        let search = if self.gesture == Gesture::Walk { 0 } else { self.trace.ticks() };
        let moves = if self.gesture == Gesture::Flood { 0 } else { self.steps().unwrap_or(0) };
        (search.into(), moves as f64 * TICKS_PER_MOVE)
    }

    pub(crate) fn ticks(&self) -> f64 {
        let (search, walk) = self.phases();
        f64::from(self.carving) + search + walk
    }

    pub(crate) fn moment(&self, ticks: f64) -> Moment {
        let since_carved = ticks + SLACK - f64::from(self.carving);
        if since_carved < 0.0 {
            return Moment { carved: Some((ticks + SLACK) as u32), ..Moment::default() };
        }
        let (search, walk) = self.phases();
        let tick = Some(since_carved.min(search) as u32);
        let searching = Moment { search: tick, known: tick, prize: true, ..Moment::default() };
        if since_carved < search {
            searching
        } else if self.trace.routes.is_empty() {
            Moment::default()
        } else if self.gesture == Gesture::Flood {
            Moment { trail: true, ..searching }
        } else {
            let moved = (since_carved - search).min(walk) / TICKS_PER_MOVE;
            let walking = since_carved - search < walk;
            Moment {
                known: Some(self.trace.ticks()),
                trail: walking,
                moves: moved as u32,
                stride: moved.fract() as f32,
                prize: walking,
                ..Moment::default()
            }
        }
    }
}
