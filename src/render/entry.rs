//! The two entry points: `render` and `animate`.

use std::sync::Arc;

use super::animation::Animation;
use super::frames::FrameSequence;
use super::still::{Locator, Still, encode_options};
use crate::draw::{DisplayParams, Renderer, Scene};
use crate::error::{Error, Result};
use crate::limits;
use crate::output::Playback;
use crate::story::{Clock, Timeline};

/// With no pace given, an animation is over within so many seconds.
const LONGEST: f64 = 20.0;

/// The picture of a maze or a board, at a time in seconds.
///
/// With no time it shows the board and its markers. With one, it is the frame that [`animate`]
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
    let mut renderer = Renderer::new(&scene, params, time.is_some())?;
    let clock = clock(&renderer, params, time.is_some())?;
    renderer.add_layers(&scene, params, [time.unwrap_or(0.0)].into_iter())?;
    Ok(Still {
        picture: renderer.picture(time.map(|seconds| clock.at(seconds))),
        notes: renderer.notes.clone(),
        options: encode_options(params),
        locator: Locator::new(Arc::new(renderer)),
    })
}

/// The story of a maze: a wave finds the goal, and the agent walks there.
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
    let fps = limits::within("fps", params.fps.unwrap_or(25.0), 0.01..=1000.0)?;
    let hold = limits::within("hold", params.hold.unwrap_or(1.0), 0.0..=3600.0)?;
    let scene = scene.into();
    let mut renderer = Renderer::new(&scene, params, true)?;
    let clock = clock(&renderer, params, true)?;
    // An animation that ends on a frame, but for rounding, needs no frame after it.
    let frames = (clock.duration() * fps * (1.0 - 1e-13)).ceil() + 1.0;
    let held = (hold * fps).round();
    let hint = "raise `speed`, or lower `duration`, `fps` or `hold`";
    limits::at_most((frames + held) as u64, limits::FRAMES, "frames", hint)?;
    renderer.add_layers(&scene, params, (0..frames as usize).map(|frame| frame as f64 / fps))?;
    let renderer = Arc::new(renderer);
    Ok(Animation {
        notes: renderer.notes.clone(),
        duration: clock.duration(),
        locator: Locator::new(renderer.clone()),
        movie: Arc::new(FrameSequence { renderer, clock, fps, frames: frames as usize }),
        held: held as usize,
        playback: Playback { fps, hold, plays: params.plays },
        options: encode_options(params),
    })
}

fn clock(renderer: &Renderer, params: &DisplayParams, moving: bool) -> Result<Clock> {
    let ticks = if moving { renderer.timeline.as_ref().map_or(0.0, Timeline::ticks) } else { 0.0 };
    Clock::new(params.pace, ticks, LONGEST)
}
