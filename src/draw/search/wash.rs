//! Colour that fills the floor: costly ground, and what a search has expanded.

use std::sync::Arc;

use crate::draw::geometry::{Geometry, Metrics, Overlay, Paint};
use crate::draw::palette::{Palette, RAMP_STEPS};
use crate::draw::scene::has_diagonals;
use crate::draw::style::Walls;
use crate::level::Tiles;
use crate::maze::Maze;
use crate::picture::Color;
use crate::solve::{Graph, State, Trace};
use crate::story::Pacing;

/// How much of the wall colour lies on ground of each shade of cost, out of 255.
pub(super) const COST_ALPHAS: [u8; 4] = [26, 46, 66, 86];
/// How much of the glow a node has in each equal part of its cooling, out of 255.
const GLOW_SHARES: [u8; 3] = [215, 140, 65];

/// In a narrower corridor than this, in pixels, a search fills its nodes, with no streams or dots.
pub(super) const NARROW: f32 = 11.0;
/// The width of a stream, as a share of its corridor: on a grid, and through the doors of rooms,
/// which may be far narrower than the rooms.
const STREAM: f32 = 0.6;
const ROOM_STREAM: f32 = 0.46;
/// A stream's number holds its colour below this bit, and its ways from there up.
const WAYS_BIT: u32 = 8;

/// A shade on all ground that costs more than the cheapest, if there is any.
pub(in crate::draw) fn cost_shading(maze: &Maze, wall: Color) -> Option<Overlay> {
    let (least, most) = maze.cost_range().filter(|(least, most)| least < most)?;
    let shade = move |cost: f64| ((cost - least) / (most - least) * COST_ALPHAS.len() as f64).ceil() as u32;
    let maze = maze.clone();
    Some(Overlay::new(
        move |node| maze.cost(node).map_or(0, shade).min(COST_ALPHAS.len() as u32),
        move |shade| Paint::Floor(wall.faded(COST_ALPHAS[shade as usize - 1])),
    ))
}

/// The ages, in ticks, at which an expanded node turns a step cooler.
pub(super) fn cooling_ages(pacing: Pacing) -> [u32; GLOW_SHARES.len()] {
    std::array::from_fn(|step| {
        (u64::from(pacing.cooling()) * (step as u64 + 1) / GLOW_SHARES.len() as u64) as u32
    })
}

/// The nodes that are expanded by a tick, each coloured by when. The latest still glow.
pub(super) fn expanded(trace: &Arc<Trace>, tick: u32, pacing: Pacing, palette: Palette) -> Overlay {
    let (trace, ages) = (trace.clone(), cooling_ages(pacing));
    let number = move |node| {
        let State::Closed { at } = trace.state(node, tick.min(trace.ticks())) else { return 0 };
        let step = u64::from(at) * u64::from(RAMP_STEPS) / (u64::from(pacing.longest_search) + 1);
        let cooled = ages.iter().filter(|&&age| tick - at >= age).count() as u32;
        1 + step as u32 + cooled * RAMP_STEPS
    };
    Overlay::new(number, move |number| {
        let (cooled, step) = ((number - 1) / RAMP_STEPS, (number - 1) % RAMP_STEPS);
        let color = |step| Color::along(&palette.ramp, step, RAMP_STEPS);
        // A glowing node takes one of every fourth step, which leaves a GIF fewer colours to hold.
        let glowing = |&share: &u8| color(step | 3).mix(palette.glow, share);
        Paint::Wash(GLOW_SHARES.get(cooled as usize).map_or(color(step), glowing))
    })
}

/// On tiles of a colour of their own, such as a forest, a wash becomes a `veil`. The ramp would turn them muddy.
pub(super) fn over_terrain(Overlay { number, paint }: Overlay, tiles: &Arc<Tiles>, veil: Color) -> Overlay {
    const VEILED: u32 = 1 << WAYS_BIT;
    let (tiles, usual) = (tiles.clone(), tiles.usual_floor.and_then(|id| tiles.types[id].look.color));
    let is_terrain = move |node: u32| {
        let color = tiles.types[tiles.grid.get(node as usize)].look.color;
        color.is_some() && color != usual
    };
    Overlay::new(
        move |node| match number(node) {
            1.. if is_terrain(node) => VEILED,
            number => number,
        },
        move |number| if number == VEILED { Paint::Wash(veil) } else { paint(number) },
    )
}

/// Whether the corridors leave space for streams beside their walls.
pub(super) fn has_streams(maze: &Maze, metrics: &Metrics) -> bool {
    metrics.look.walls == Walls::Thin && metrics.corridor >= NARROW && !has_diagonals(maze)
}

/// Between thin walls, a wash becomes rounded streams that run along the corridors, and turn as a route does.
pub(super) fn in_corridors(wash: Overlay, maze: &Maze, geometry: &Arc<dyn Geometry>) -> Overlay {
    let metrics = geometry.metrics();
    if !has_streams(maze, metrics) {
        return wash;
    }
    let width = metrics.crisp(metrics.corridor * if maze.rooms().is_some() { ROOM_STREAM } else { STREAM });
    let (board, geometry) = (maze.board.clone(), geometry.clone());
    let Overlay { number: color, paint } = wash;
    let number = move |node| match color(node) {
        0 => 0,
        mut number => {
            board.neighbours(node, |next| number |= geometry.way(node, next) << WAYS_BIT);
            number
        }
    };
    Overlay::new(number, move |number| match paint(number % (1 << WAYS_BIT)) {
        Paint::Wash(color) => {
            Paint::Line { ways: number >> WAYS_BIT, pens: vec![(width, color)], round: true }
        }
        other => other,
    })
}

/// How far a wash or a stream may reach beyond its node's bounds.
pub(super) fn reach(metrics: &Metrics) -> f32 {
    match metrics.look.walls {
        Walls::Thin => metrics.wash_reach() + metrics.corridor.max(0.0) * STREAM / 2.0,
        Walls::Fat => metrics.wash_reach(),
    }
}
