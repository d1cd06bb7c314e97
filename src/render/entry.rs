//! The entry points `render` and `animate`. `montage` has a file of its own.

use std::sync::Arc;

use super::animation::Animation;
use super::arrange::arrange;
use super::composition::Composition;
use super::frames::FrameSequence;
use super::still::{Locator, Still, encode_options};
use crate::draw::{DisplayParams, Scene};
use crate::error::{Error, Result};
use crate::limits;
use crate::output::Playback;
use crate::story::Clock;

/// The time to give [`render`] for the last frame of an animation, however long that is.
pub const END_TIME: f64 = f64::MAX;

/// The picture of a maze or a board, at a time in seconds.
///
/// With no time it shows the board and its markers, and a search or paths that the maze was given
/// as they end. With one, it is the frame that [`animate`]
/// shows then.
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
    if let Some(time) = time.filter(|time| !(0.0..f64::INFINITY).contains(time)) {
        return Err(Error::invalid(format!("time cannot be {time:?}"), "give `time` 0 or more seconds"));
    }
    let scene = scene.into();
    let mut composition = arrange(&scene, params, time.is_some())?;
    let clock = clock(&composition, params, time.is_some())?;
    let time = match time {
        Some(END_TIME) => Some((frames(clock, fps(params)?) - 1.0) / fps(params)?),
        time => time,
    };
    add_layers(&mut composition, &scene, params, [time.unwrap_or(0.0)].into_iter())?;
    Ok(Still {
        picture: composition.picture(time.map(|seconds| clock.at(seconds))),
        notes: composition.notes.clone(),
        options: encode_options(params),
        locator: Locator::new(Arc::new(composition)),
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
    let mut composition = arrange(&scene, params, true)?;
    let clock = clock(&composition, params, true)?;
    let (frames, held) = (frames(clock, fps), (hold * fps).round());
    let hint = "raise `speed`, or lower `duration`, `fps` or `hold`";
    limits::at_most((frames + held) as u64, limits::FRAMES, "frames", hint)?;
    add_layers(&mut composition, &scene, params, (0..frames as usize).map(|frame| frame as f64 / fps))?;
    let composition = Arc::new(composition);
    Ok(Animation {
        notes: composition.notes.clone(),
        duration: clock.duration(),
        locator: Locator::new(composition.clone()),
        movie: Arc::new(FrameSequence { composition, clock, fps, frames: frames as usize }),
        held: held as usize,
        playback: Playback { fps, hold, plays: params.plays },
        options: encode_options(params),
    })
}

fn fps(params: &DisplayParams) -> Result<f64> {
    limits::within("fps", params.fps.unwrap_or(25.0), 0.01..=1000.0)
}

/// An animation that ends on a frame, but for rounding, needs no frame after it.
fn frames(clock: Clock, fps: f64) -> f64 {
    (clock.duration() * fps * (1.0 - 1e-13)).ceil() + 1.0
}

fn clock(composition: &Composition, params: &DisplayParams, moving: bool) -> Result<Clock> {
    Clock::new(params.pace, if moving { composition.ticks() } else { 0.0 }, params.style.longest())
}

/// Adds the scene's layers to each panel, now that the times to draw are known, and gathers the notes.
fn add_layers(
    composition: &mut Composition,
    scene: &Scene,
    params: &DisplayParams,
    times: impl Iterator<Item = f64> + Clone,
) -> Result<()> {
    for panel in &mut composition.panels {
        panel.renderer.add_layers(scene, params, times.clone())?;
        for note in &panel.renderer.notes {
            if !composition.notes.contains(note) {
                composition.notes.push(note.clone());
            }
        }
    }
    Ok(())
}
