//! Paint that follows from a trace: the heat map, the wave, the trail, the solution and numbers.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::digits::Digits;
use super::geometry::{Doorway, Geometry, Overlay, Paint};
use crate::picture::Color;
use crate::solve::{State, Trace};

const CLOSED_ALPHA: u8 = 70;
const OPEN_ALPHA: u8 = 220;
const TRAIL_ALPHA: u8 = 128;

/// Few enough to leave a GIF's palette space for the rest.
const HEAT_STEPS: u32 = 48;
/// From the start outwards, for dark walls and for light ones. Each runs steadily in lightness, so
/// it reads in greyscale too.
const PALE_HEAT: [u32; 5] = [0xfff8c9, 0xffd98a, 0xffa97a, 0xec7fa4, 0x9d79dc];
const DEEP_HEAT: [u32; 5] = [0x1c1a4a, 0x47287d, 0x87307f, 0xbf4a63, 0xdb7b3a];

/// Where each node lies on a trace's first route.
pub(super) struct RouteIndex {
    trace: Arc<Trace>,
    /// A node's last place. The wave needs none, since a node's place is its distance.
    places: FxHashMap<u32, u32>,
}

impl RouteIndex {
    pub(super) fn new(trace: &Arc<Trace>) -> Self {
        let nodes = trace.routes.first().filter(|_| !trace.is_wave()).map(|route| &route.nodes);
        Self { trace: trace.clone(), places: nodes.into_iter().flatten().copied().zip(0..).collect() }
    }

    pub(super) fn nodes(&self) -> &[u32] {
        self.trace.routes.first().map_or(&[], |route| &route.nodes)
    }

    pub(super) fn place(&self, node: u32) -> Option<u32> {
        if !self.trace.is_wave() {
            return self.places.get(&node).copied();
        }
        let steps = self.trace.value(node, u32::MAX)? as u32;
        (self.nodes().get(steps as usize) == Some(&node)).then_some(steps)
    }
}

/// A colour for each node's last value.
pub(super) fn heat(trace: &Arc<Trace>, wall: Color) -> Overlay {
    let (trace, span) = (trace.clone(), trace.largest_value() + 1.0);
    let stops = if wall.luma() < 128 { PALE_HEAT } else { DEEP_HEAT }.map(Color::hex);
    let step = move |value: f64| ((value * f64::from(HEAT_STEPS) / span) as u32).min(HEAT_STEPS - 1) + 1;
    Overlay::new(
        move |node| trace.value(node, u32::MAX).map_or(0, step),
        move |step| Paint::Field(Color::along(&stops, step - 1, HEAT_STEPS)),
    )
}

/// Squares of the accent, strong on open nodes and faint on closed ones.
pub(super) fn wave(state: impl Fn(u32) -> State + Send + Sync + 'static, accent: Color) -> Overlay {
    let alpha = move |node| match state(node) {
        State::Unseen => 0,
        State::Open => OPEN_ALPHA.into(),
        State::Closed { .. } => CLOSED_ALPHA.into(),
    };
    Overlay::new(alpha, move |alpha| Paint::Floor(accent.faded(alpha as u8)))
}

/// The nodes of the route that lie ahead after so many moves.
pub(super) fn trail(route: &Arc<RouteIndex>, moves: u32, accent: Color) -> Overlay {
    let route = route.clone();
    let is_ahead = move |node| route.place(node).is_some_and(|place| place > moves).into();
    Overlay::new(is_ahead, move |_| Paint::Floor(accent.faded(TRAIL_ALPHA)))
}

/// A line from door to door. On a heat map it is `outlined`, so that it shows on every colour.
pub(super) fn solution(route: &Arc<RouteIndex>, geometry: &Arc<dyn Geometry>, outlined: bool) -> Overlay {
    let (route, geometry) = (route.clone(), geometry.clone());
    let metrics = *geometry.metrics();
    let look = metrics.look;
    let widest = look.bold_line.unwrap_or(look.cell * 0.3);
    let mut width = look.snapped((metrics.corridor * 0.4).min(widest).max(look.thinnest)).max(1.0);
    // Its edges fall between pixels if it is as odd or as even as the walls.
    if look.snap && (width + metrics.wall) % 2.0 == 1.0 {
        width += 1.0;
    }
    let outline = if look.accent.luma() > 160 { Color::hex(0x202020) } else { Color::WHITE };
    let outline = (width + 2.0 * look.snapped(width / 4.0), outline);
    let pens: Vec<_> = outlined.then_some(outline).into_iter().chain([(width, look.accent)]).collect();

    let ways = move |node: u32| {
        let Some(place) = route.place(node) else { return 0 };
        let beside = [(place as usize).wrapping_sub(1), place as usize + 1].map(|it| route.nodes().get(it));
        let way = |(next, doorway): (Option<&u32>, Option<Doorway>)| match next {
            Some(&next) => geometry.way(node, next),
            None => doorway.map_or(0, |doorway| doorway.way),
        };
        beside.into_iter().zip(metrics.doorways).map(way).fold(0, |ways, way| ways | way)
    };
    Overlay::new(ways, move |ways| Paint::Line { ways, pens: pens.clone() })
}

/// The values that are known at a tick, on the nodes that are `wanted`. With a `plate` behind it, a
/// number can be read over anything.
pub(super) fn numbers(
    trace: &Arc<Trace>,
    tick: u32,
    digits: &Arc<Digits>,
    plate: Option<Color>,
    wanted: impl Fn(u32) -> bool + Send + Sync + 'static,
) -> Overlay {
    let (trace, digits) = (trace.clone(), digits.clone());
    let number =
        move |node: u32| trace.value(node, tick).filter(|_| wanted(node)).map_or(0, |it| it as u32 + 1);
    Overlay::new(number, move |number| {
        let number = i64::from(number) - 1;
        let plate = plate.map(|color| digits.plate(number, color));
        Paint::Label(plate.into_iter().chain(digits.marks(number)).collect())
    })
}
