//! The breadth-first wave as squares of the accent, with its trail and its solution.

use std::sync::Arc;

use super::drawing::SearchDrawing;
use crate::draw::geometry::{Doorway, Geometry, Overlay, Paint, painted};
use crate::draw::params::DisplayParams;
use crate::maze::Maze;
use crate::picture::{Color, Group, Point, Rect};
use crate::solve::{State, Trace};
use crate::story::Moment;

pub(super) const CLOSED_ALPHA: u8 = 70;
pub(super) const OPEN_ALPHA: u8 = 220;
pub(super) const TRAIL_ALPHA: u8 = 128;

/// The [`SearchDrawing`] of a trace that is a wave.
pub(in crate::draw) struct WaveDrawing {
    maze: Maze,
    trace: Arc<Trace>,
    geometry: Arc<dyn Geometry>,
    solution: bool,
    heatmap: bool,
    smooth: bool,
}

fn route(trace: &Trace) -> &[u32] {
    trace.routes.first().map_or(&[], |route| &route.nodes)
}

/// A node's index on the route, which in a wave is its distance.
fn place(trace: &Trace, node: u32) -> Option<usize> {
    let steps = trace.value(node, u32::MAX)? as usize;
    (route(trace).get(steps) == Some(&node)).then_some(steps)
}

impl WaveDrawing {
    pub(in crate::draw) fn new(
        maze: &Maze,
        trace: Arc<Trace>,
        geometry: Arc<dyn Geometry>,
        params: &DisplayParams,
    ) -> Self {
        let DisplayParams { solution, heatmap, smooth, .. } = *params;
        Self { maze: maze.clone(), trace, geometry, solution, heatmap, smooth }
    }

    /// Squares of the accent, each as strong as `alpha` says.
    fn squares(&self, alpha: impl Fn(&Trace, u32) -> u8 + Send + Sync + 'static) -> Overlay {
        let (trace, accent) = (self.trace.clone(), self.geometry.metrics().look.accent);
        Overlay::new(
            move |node| alpha(&trace, node).into(),
            move |alpha| Paint::Floor(accent.faded(alpha as u8)),
        )
    }

    /// The open and closed nodes or, during carving, the node that the last step came to.
    fn wave(&self, moment: Moment) -> Option<Overlay> {
        if let Some(head) = self.maze.carving_head(moment.carved) {
            return Some(self.squares(move |_, node| if node == head { OPEN_ALPHA } else { 0 }));
        }
        let tick = moment.search?;
        Some(self.squares(move |trace, node| match trace.state(node, tick) {
            State::Unseen | State::Scanned => 0,
            State::Open => OPEN_ALPHA,
            State::Closed { .. } => CLOSED_ALPHA,
        }))
    }

    /// A line from door to door. On a heat map it is outlined, so that it shows on every colour.
    fn solution(&self) -> Overlay {
        let (trace, geometry) = (self.trace.clone(), self.geometry.clone());
        let metrics = *geometry.metrics();
        let look = metrics.look;
        // A smooth shape's corridor is its narrowest, which would leave a bold line thin everywhere.
        let width = match look.bold_line {
            Some(widest) => (metrics.corridor * 0.4).max(look.cell * 0.6).min(widest),
            None => (metrics.corridor * 0.4).min(look.cell * 0.3),
        };
        let mut width = look.snapped(width.max(look.thinnest)).max(1.0);
        // Its edges fall between pixels if it is as odd or as even as the walls.
        if look.snap && (width + metrics.wall) % 2.0 == 1.0 {
            width += 1.0;
        }
        let outline = if look.accent.luma() > 160 { Color::hex(0x202020) } else { Color::WHITE };
        let outline = (width + 2.0 * look.snapped(width / 4.0), outline);
        let pens: Vec<_> =
            self.heatmap.then_some(outline).into_iter().chain([(width, look.accent)]).collect();

        let ways = move |node: u32| {
            let Some(place) = place(&trace, node) else { return 0 };
            let beside = [place.wrapping_sub(1), place + 1].map(|place| route(&trace).get(place));
            let way = |(next, doorway): (Option<&u32>, Option<Doorway>)| match next {
                Some(&next) => geometry.way(node, next),
                None => doorway.map_or(0, |doorway| doorway.way),
            };
            beside.into_iter().zip(metrics.doorways).map(way).fold(0, |ways, way| ways | way)
        };
        Overlay::new(ways, move |ways| Paint::Line { ways, pens: pens.clone() })
    }
}

impl SearchDrawing for WaveDrawing {
    fn ground(&self, _: Moment) -> Vec<Group> {
        Vec::new()
    }

    fn floor(&self, moment: Moment) -> Vec<Group> {
        let is_ahead = move |place: usize| place > moment.moves as usize;
        let trail =
            move |trace: &Trace, node| if place(trace, node).is_some_and(is_ahead) { TRAIL_ALPHA } else { 0 };
        let trail = moment.route.then(|| self.squares(trail));
        vec![painted(&self.geometry, "wave", self.wave(moment)), painted(&self.geometry, "trail", trail)]
    }

    fn routes(&self, moment: Moment) -> Vec<Group> {
        let shown = self.solution && moment.carved.is_none();
        vec![painted(&self.geometry, "solution", shown.then(|| self.solution()))]
    }

    fn markers(&self, _: Moment) -> Vec<Group> {
        Vec::new()
    }

    fn agent(&self, moment: Moment) -> Option<Point> {
        let route = route(&self.trace);
        let here = route.get(moment.moves as usize).copied().unwrap_or(self.maze.start);
        let next = route.get(moment.moves as usize + 1).copied().unwrap_or(here);
        let stride = if self.smooth { moment.stride } else { 0.0 };
        let hidden = moment.carved.is_some() || self.maze.is_tunnel(if stride < 0.5 { here } else { next });
        (!hidden).then(|| self.geometry.centre(here).towards(self.geometry.centre(next), stride))
    }

    fn covers(&self, node: u32) -> bool {
        self.solution && place(&self.trace, node).is_some()
    }

    fn changes(&self, before: Moment, after: Moment, report: &mut dyn FnMut(Rect)) {
        let route = route(&self.trace);
        let [a, b] = [before, after].map(|it| if it.route { it.moves as usize + 1 } else { route.len() });
        let wave = self.trace.changed(before.search.unwrap_or(0), after.search.unwrap_or(0));
        wave.chain(route[a.min(b)..a.max(b)].iter().copied())
            .for_each(|node| report(self.geometry.bounds(node)));
    }
}
