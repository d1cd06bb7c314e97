//! What the search puts on the floor: the heat map, the wave, the trail, the solution and numbers.

use std::sync::Arc;

use super::digits::Digits;
use super::geometry::{Geometry, Overlay, Paint};
use crate::grid::search::UNREACHED;
use crate::picture::Color;
use crate::story::Story;

const WAKE_ALPHA: u8 = 70;
const CREST_ALPHA: u8 = 220;
const TRAIL_ALPHA: u8 = 128;

/// Few enough to leave a GIF's palette space for the rest.
const HEAT_STEPS: u64 = 48;
/// From the start outwards, for dark walls and for light ones. Each runs steadily in lightness, so
/// it reads in greyscale too.
const PALE_HEAT: [u32; 5] = [0xfff8c9, 0xffd98a, 0xffa97a, 0xec7fa4, 0x9d79dc];
const DEEP_HEAT: [u32; 5] = [0x1c1a4a, 0x47287d, 0x87307f, 0xbf4a63, 0xdb7b3a];

pub(super) fn heat(story: &Arc<Story>, wall: Color) -> Overlay {
    let (story, span) = (story.clone(), u64::from(story.farthest) + 1);
    let stops = if wall.luma() < 128 { PALE_HEAT } else { DEEP_HEAT }.map(Color::hex);
    let step = move |node: u32| match story.distance[node as usize] {
        UNREACHED => 0,
        distance => (u64::from(distance) * HEAT_STEPS / span) as u32 + 1,
    };
    Overlay::new(step, move |step| {
        let along = (step as usize - 1) * (stops.len() - 1) * 255 / (HEAT_STEPS as usize - 1);
        let stop = (along / 255).min(stops.len() - 2);
        Paint::Field(stops[stop].mix(stops[stop + 1], (along - stop * 255) as u8))
    })
}

/// `level` tells 1 for the wake and 2 for the crest.
fn ripple(level: impl Fn(u32) -> u32 + Send + Sync + 'static, accent: Color) -> Overlay {
    Overlay::new(level, move |level| {
        Paint::Floor(accent.faded(if level == 1 { WAKE_ALPHA } else { CREST_ALPHA }))
    })
}

pub(super) fn wave(story: &Arc<Story>, front: u32, accent: Color) -> Overlay {
    let story = story.clone();
    let level = move |node: u32| {
        let distance = story.distance[node as usize];
        u32::from(distance <= front) + u32::from(distance == front)
    };
    ripple(level, accent)
}

/// Where the maze is being dug. It stands in for the wave, and has its paints.
pub(super) fn digger(head: u32, accent: Color) -> Overlay {
    ripple(move |node| 2 * u32::from(node == head), accent)
}

pub(super) fn trail(story: &Arc<Story>, moves: u32, accent: Color) -> Overlay {
    let story = story.clone();
    let is_ahead = move |node| story.place_on_route(node).is_some_and(|place| place > moves).into();
    Overlay::new(is_ahead, move |_| Paint::Floor(accent.faded(TRAIL_ALPHA)))
}

/// A line from door to door. On a heat map it is `cased`, so that it shows on every colour.
pub(super) fn solution(story: &Arc<Story>, geometry: &Arc<dyn Geometry>, cased: bool) -> Overlay {
    let (story, geometry) = (story.clone(), geometry.clone());
    let metrics = *geometry.metrics();
    let look = metrics.look;
    let mut width = look.snapped((metrics.corridor * 0.4).min(look.cell * 0.3).max(look.thinnest)).max(1.0);
    // Its edges fall between pixels if it is as odd or as even as the walls.
    if look.snap && (width + metrics.wall) % 2.0 == 1.0 {
        width += 1.0;
    }
    let casing = if look.accent.luma() > 160 { Color::hex(0x202020) } else { Color::WHITE };
    let casing = (width + 2.0 * look.snapped(width / 4.0), casing);
    let pens: Vec<_> = cased.then_some(casing).into_iter().chain([(width, look.accent)]).collect();

    let ways = move |node: u32| {
        let Some(place) = story.place_on_route(node) else { return 0 };
        let beside =
            [(place as usize).wrapping_sub(1), place as usize + 1].map(|place| story.route.get(place));
        let way = |(next, doorway): (Option<&u32>, Option<super::geometry::Doorway>)| match next {
            Some(&next) => geometry.way(node, next),
            None => doorway.map_or(0, |doorway| doorway.way),
        };
        beside.into_iter().zip(metrics.doorways).map(way).fold(0, |ways, way| ways | way)
    };
    Overlay::new(ways, move |ways| Paint::Line { ways, pens: pens.clone() })
}

/// The distances up to `found`.
pub(super) fn numbers(story: &Arc<Story>, found: u32, digits: &Arc<Digits>) -> Overlay {
    let (story, digits) = (story.clone(), digits.clone());
    let number =
        move |node: u32| Some(story.distance[node as usize]).filter(|&it| it <= found).map_or(0, |it| it + 1);
    Overlay::new(number, move |number| Paint::Label(digits.marks(i64::from(number) - 1)))
}
