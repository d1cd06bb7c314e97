//! The options that say what an animation shows, and how fast.

use std::str::FromStr;

use super::declaration::{options, switch, value};
use super::needs::{CANVASES, GENERATED, Need, need};
use crate::draw::Timestamp;
use crate::error::{Error, Result};
use crate::job::Command::{Animate, Montage, Render};
use crate::job::output::Format;
use crate::named::FromText;
use crate::output::AnimationFormat;
use crate::story::Gesture;

options! {
    TimeOptions in time, "Time", CANVASES;
    /// Search and then walk, only walk, only search, or only carve [default: seek]
    gesture: Option<Gesture> = value("NAME").needs(&[MOTION]),
    /// The wave's steps in a second [default: 24, or enough to end in 8 seconds in day and night, else in 20]
    speed: Option<f64> = value("N").settles(&["pace"]).needs(&[MOTION]),
    /// The length of the story, without the hold
    duration: Option<f64> = value("SECONDS").settles(&["pace"]).everyday(&[Animate]).needs(&[MOTION]),
    /// Open the story with the maze being dug
    carve: bool = switch().everyday(&[Animate]).needs(&[GENERATED, MOTION]),
    /// Let the agent glide between cells
    smooth: bool = switch().needs(&[MOTION]),
    /// Draw the animation's frame at this time, or end for the last one; A,B,C is a filmstrip
    time: Vec<Seconds> = value("SECONDS").commas().settles(&["instant"]).only(&[Render, Montage]),
    /// The same by ticks, such as expansions or steps of values
    steps: Vec<Step> = value("N").commas().settles(&["instant"]).only(&[Render, Montage]),
    /// Frames in a second; at most 50 in a GIF [default: 25]
    fps: Option<f64> = value("N").only(&[Animate]),
    /// How long the last frame stays [default: 2.5 in the day and night styles, else 1]
    hold: Option<f64> = value("SECONDS").only(&[Animate]),
    /// How many times it plays [default: 0, for ever]
    plays: Option<u16> = value("N").only(&[Animate]).needs(&[ONE_FILE]),
}

const MOTION: Need = need("has no effect without `time`", "give `time`", |run| {
    run.command == Animate || !run.options.time.timestamps().is_empty()
})
.or_warn();
const ONE_FILE: Need = need("cannot be kept in PNG frames or a video", "write GIF or APNG", |run| {
    !matches!(run.format, Format::Frames | Format::Animation(AnimationFormat::Mp4 | AnimationFormat::Webm))
});

impl TimeOptions {
    /// The instants that a still shows.
    pub fn timestamps(&self) -> Vec<Timestamp> {
        self.time.iter().map(|time| time.0).chain(self.steps.iter().map(|step| step.0)).collect()
    }
}

/// A time in seconds, or `end`.
#[derive(Clone, Copy, Debug)]
pub(in crate::job) struct Seconds(Timestamp);

/// A tick, or `end`.
#[derive(Clone, Copy, Debug)]
pub(in crate::job) struct Step(Timestamp);

impl FromText for Seconds {}
impl FromText for Step {}

impl FromStr for Seconds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        timestamp(text, Timestamp::Seconds, "give seconds, or end").map(Self)
    }
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        timestamp(text, Timestamp::Step, "give a whole number, or end").map(Self)
    }
}

fn timestamp<T: FromStr>(text: &str, of_number: fn(T) -> Timestamp, hint: &str) -> Result<Timestamp> {
    if text.eq_ignore_ascii_case("end") {
        return Ok(Timestamp::End);
    }
    text.parse().map(of_number).map_err(|_| Error::invalid(format!("{text:?} is not a time"), hint))
}
