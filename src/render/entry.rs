//! The entry points `render` and `animate`. `montage` has a file of its own.

use std::sync::Arc;

use super::animation::Animation;
use super::arrange::arrange;
use super::composition::{Composition, Panel};
use super::frames::FrameSequence;
use super::still::{Still, encode_options};
use crate::draw::{DisplayParams, Scene, Timestamp};
use crate::error::{Error, Result};
use crate::limits;
use crate::output::Playback;
use crate::story::Clock;

/// The picture of a maze or a board, at a time in seconds.
///
/// With no time it shows the board and its markers, and a search or paths that the maze was given
/// as they end. With one, it is the frame that [`animate`]
/// shows then. [`Scene::filmstrip`] gives the last frame, or several.
///
/// ```
/// use mazeink::{DisplayParams, Grid, Style};
///
/// let board = Grid::from_rows([[false, true, false], [false, false, false]])?;
/// let still = mazeink::render(&board, &DisplayParams::new(Style::Demo), Some(0.1))?;
/// assert_eq!((still.width(), still.height()), (90, 60));
/// let png: Vec<u8> = still.to_png()?;
/// # Ok::<(), mazeink::Error>(())
/// ```
///
/// [`animate`]: crate::animate
///
/// # Errors
/// If a param or the time is out of range, the canvas is too large, a text has no glyph, or a
/// solution is asked for and there is none.
pub fn render(scene: impl Into<Scene>, params: &DisplayParams, time: Option<f64>) -> Result<Still> {
    let mut scene = scene.into();
    if let Some(seconds) = time {
        if !scene.times().is_empty() {
            return Err(Error::invalid("a filmstrip has times of its own", "drop `time`"));
        }
        scene = scene.filmstrip([Timestamp::Seconds(seconds)]);
    }
    for &timestamp in scene.times() {
        if let Timestamp::Seconds(time) = timestamp
            && !(0.0..f64::INFINITY).contains(&time)
        {
            return Err(Error::invalid(format!("time cannot be {time:?}"), "give `time` 0 or more seconds"));
        }
    }
    let moving = !scene.times().is_empty();
    let mut composition = arrange(&scene, params, moving)?;
    let clock = clock(&composition, params, moving)?;
    let end = if moving { (frames(clock, fps(params)?) - 1.0) / fps(params)? } else { 0.0 };
    let time_of = |panel: &Panel| {
        panel.timestamp.map(|timestamp| match timestamp {
            Timestamp::Seconds(seconds) => clock.at(seconds),
            Timestamp::Step(tick) => clock.at_tick(tick),
            Timestamp::End => clock.at(end),
        })
    };
    add_layers(&mut composition, params, |panel| {
        [time_of(panel).map_or(0.0, |time| time.seconds)].into_iter()
    })?;
    Ok(Still {
        picture: composition.picture(time_of),
        notes: composition.notes.clone(),
        options: encode_options(params),
        composition: Some(Arc::new(composition)),
    })
}

/// The animation of a maze: a search finds the goal, and the agent walks there.
///
/// ```
/// use mazeink::{DisplayParams, Recipe, Style};
///
/// let maze = Recipe::new(42).size(6, 8).build()?;
/// let animation = mazeink::animate(&maze, &DisplayParams::new(Style::Demo).duration(4.0).hold(0.0))?;
/// assert_eq!(animation.frame_count(), 101);
/// let gif: Vec<u8> = animation.to_gif()?;
/// # Ok::<(), mazeink::Error>(())
/// ```
///
/// # Errors
/// As [`render`](crate::render), and if there would be more than a million frames.
pub fn animate(scene: impl Into<Scene>, params: &DisplayParams) -> Result<Animation> {
    let fps = fps(params)?;
    let hold = limits::within("hold", params.hold.unwrap_or(params.style.hold()), 0.0..=3600.0)?;
    let scene = scene.into();
    if !scene.times().is_empty() {
        return Err(Error::unsupported("a filmstrip stands still", "render it, or drop `time`"));
    }
    let mut composition = arrange(&scene, params, true)?;
    let clock = clock(&composition, params, true)?;
    let (frames, held) = (frames(clock, fps), (hold * fps).round());
    let hint = "raise `speed`, or lower `duration`, `fps` or `hold`";
    limits::at_most((frames + held) as u64, limits::FRAMES, "frames", hint)?;
    add_layers(&mut composition, params, |_| (0..frames as usize).map(|frame| frame as f64 / fps))?;
    Ok(Animation {
        movie: FrameSequence { composition: Arc::new(composition), clock, fps, frames: frames as usize },
        held: held as usize,
        playback: Playback { fps, hold, plays: params.plays },
        options: encode_options(params),
    })
}

fn fps(params: &DisplayParams) -> Result<f64> {
    limits::within("fps", params.fps.unwrap_or(25.0), 0.01..=1000.0)
}

/// The frames from the first instant to the last. An error of rounding in the duration must not add one.
fn frames(clock: Clock, fps: f64) -> f64 {
    (clock.duration() * fps * (1.0 - 1e-13)).ceil() + 1.0
}

fn clock(composition: &Composition, params: &DisplayParams, moving: bool) -> Result<Clock> {
    let ticks = if moving { composition.ticks() } else { 0.0 };
    Clock::new(params.pace, ticks, composition.panels[0].renderer.usual_pace)
}

/// Adds each panel's layers, now that the times to draw are known, and gathers the notes.
fn add_layers<I: Iterator<Item = f64> + Clone>(
    composition: &mut Composition,
    params: &DisplayParams,
    times_of: impl Fn(&Panel) -> I,
) -> Result<()> {
    for panel in &mut composition.panels {
        let times = times_of(panel);
        panel.renderer.add_layers(params, times)?;
        for note in &panel.renderer.notes {
            if !composition.notes.contains(note) {
                composition.notes.push(note.clone());
            }
        }
    }
    Ok(())
}
