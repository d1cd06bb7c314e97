//! Seconds to ticks.

use crate::error::Result;
use crate::limits;

/// How fast the user wants an animation.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pace {
    /// Ticks in a second.
    Speed(f64),
    /// Seconds in all.
    Duration(f64),
}

/// One instant of an animation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Time {
    pub seconds: f64,
    pub ticks: f64,
}

/// The speed and the length of an animation. Panels side by side share one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    /// Ticks in a second.
    speed: f64,
    ticks: f64,
}

impl Clock {
    /// A clock for so many ticks. With no pace given, it has the `usual` speed, or what it takes to end within
    /// `longest` seconds.
    pub(crate) fn new(pace: Option<Pace>, ticks: f64, (usual, longest): (f64, f64)) -> Result<Self> {
        let speed = match pace {
            Some(Pace::Speed(speed)) => limits::within("speed", speed, 1e-3..=1e12)?,
            Some(Pace::Duration(seconds)) => {
                ticks.max(1.0) / limits::within("duration", seconds, 1e-3..=1e6)?
            }
            None => usual.max(ticks / longest),
        };
        Ok(Self { speed, ticks })
    }

    /// In seconds.
    pub(crate) fn duration(self) -> f64 {
        self.ticks / self.speed
    }

    pub(crate) fn at_tick(self, tick: u64) -> Time {
        Time { seconds: tick as f64 / self.speed, ticks: self.ticks.min(tick as f64) }
    }

    /// From its last instant on, the animation is at its last tick, whatever rounding says.
    pub(crate) fn at(self, seconds: f64) -> Time {
        let is_over = seconds >= self.duration() * (1.0 - 1e-12);
        Time { seconds, ticks: if is_over { self.ticks } else { seconds * self.speed } }
    }
}
