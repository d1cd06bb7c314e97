//! The pace of the user's events, with or without times of their own.

use super::event::{Event, EventKind};
use crate::error::{Error, Result};

/// Without times, a step of the agent takes at least this many ticks, so that it can be followed.
const FEWEST_TICKS_PER_STEP: usize = 3;
/// Without times, a plan or a new wall stays for this many of the agent's steps before it goes on.
const STEPS_OF_PAUSE: u32 = 3;

/// Decides how many ticks pass before each of the user's events.
pub(super) struct EventClock {
    /// The latest time that an event gave.
    time: Option<f64>,
    /// In a log with no times and no expansions, each opening takes a tick.
    counts_openings: bool,
    /// Walking takes about as long as searching, so that neither is over in a blink.
    pub ticks_per_step: u32,
    has_steps: bool,
    pub has_clears: bool,
    /// Whether a plan or a wall has just come, and is to be seen before the story goes on.
    has_news: bool,
}

impl EventClock {
    pub(super) fn new(events: &[Event]) -> Self {
        let count = |kind| events.iter().filter(|event| event.kind == kind).count();
        let (expansions, steps) = (count(EventKind::Close), count(EventKind::Move));
        // Each pause counts as a step here. That keeps any log within a few ticks for each event.
        let news = events
            .chunk_by(|a, b| a.kind == b.kind)
            .filter(|run| matches!(run[0].kind, EventKind::Path | EventKind::Wall));
        let matching = expansions / (steps + news.count()).max(1);
        Self {
            time: None,
            counts_openings: expansions == 0,
            ticks_per_step: matching.max(FEWEST_TICKS_PER_STEP) as u32,
            has_steps: steps > 0,
            has_clears: count(EventKind::Clear) > 0,
            has_news: false,
        }
    }

    pub(super) fn ticks_before(&mut self, event: &Event, previous: Option<EventKind>) -> Result<u32> {
        use EventKind::{Clear, Close, Floor, Goal, Move, Open, Path, Scan, Start, Wall};
        let usual = match event.kind {
            // A path that is walked only after the search has no time of its own.
            Path if !self.has_steps && !self.has_clears => return Ok(0),
            Start | Goal => return Ok(0),
            Open | Scan => self.counts_openings.into(),
            Path => u32::from(previous != Some(Path)),
            Close | Wall | Floor | Clear => 1,
            Move => self.ticks_per_step,
        };
        let Some(time) = event.time else {
            let pauses = self.has_news && previous != Some(event.kind);
            self.has_news = event.kind == Path || (event.kind == Wall && self.has_steps);
            let pause = if self.has_steps { STEPS_OF_PAUSE * self.ticks_per_step } else { STEPS_OF_PAUSE };
            return Ok(if self.time.is_some() { 0 } else { usual + u32::from(pauses) * pause });
        };
        match self.time.replace(time) {
            Some(before) if time < before => Err(Error::invalid(
                format!("the time goes back from {before} to {time}"),
                "sort the events by their time",
            )),
            _ if time.is_nan() => Err(Error::invalid("a time cannot be NaN", "give each event a number")),
            Some(before) => Ok((time > before).into()),
            None => Ok(usual.min(1)),
        }
    }
}
