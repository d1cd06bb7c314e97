//! A trace's values, written on their nodes.

use std::sync::Arc;

use crate::draw::digits::Digits;
use crate::draw::geometry::{Metrics, Overlay, Paint};
use crate::draw::params::DisplayParams;
use crate::draw::scene::Scene;
use crate::error::{Note, NoteKind, Result};
use crate::maze::Maze;
use crate::picture::Color;
use crate::solve::{Graph, State, Trace};
use crate::story::Timeline;

/// An overlay's numbers are below 2<sup>28</sup>, and half of them stand for values below zero.
const LARGEST: i64 = (1 << 27) - 1;

/// The digits for one trace, at a size at which its longest value fits a node.
#[derive(Clone)]
pub(in crate::draw) struct Numbers {
    trace: Arc<Trace>,
    digits: Arc<Digits>,
    /// Whether values are written with one decimal.
    tenths: bool,
    /// The colour behind a number that a line or a marker lies on.
    plate: Color,
    /// Whether the frontier has dots, so that its numbers need a plate too.
    on_dots: bool,
}

impl Numbers {
    /// `None` if the nodes are too small to write on.
    pub(in crate::draw) fn new(
        maze: &Maze,
        Timeline { trace, pacing, .. }: &Timeline,
        metrics: &Metrics,
        params: &DisplayParams,
    ) -> Result<Option<Self>> {
        // A wave's values are whole and not negative, so they need not be looked at.
        let nodes = if trace.is_wave() { 0 } else { maze.board.nodes() as u32 };
        let values = (0..nodes).filter_map(|node| trace.value(node, u32::MAX));
        let (least, largest) = (values.clone().fold(0.0, f64::min), trace.largest_value());
        let tenths = largest.max(-least) < 1000.0 && values.clone().any(|value| value.fract() != 0.0);
        let texts = [least, largest].map(|value| text(units(value, tenths), tenths));
        let longest = texts.iter().max_by_key(|text| text.len()).map_or("", String::as_str);
        Ok(Digits::new(longest, metrics.label, params.foreground(), &params.fonts)?.map(|digits| Self {
            trace: trace.clone(),
            digits: Arc::new(digits),
            tenths,
            plate: params.backdrop(),
            on_dots: pacing.stays,
        }))
    }

    /// The values that are known at a tick: those that need a plate, or else the others.
    pub(in crate::draw) fn overlay(
        &self,
        tick: u32,
        plated: bool,
        is_covered: impl Fn(u32) -> bool + Send + Sync + 'static,
    ) -> Overlay {
        let Self { trace, digits, tenths, plate, on_dots } = self.clone();
        let number = move |node: u32| {
            let needs_plate = || is_covered(node) || on_dots && trace.state(node, tick) == State::Open;
            match trace.value(node, tick) {
                Some(value) if needs_plate() == plated => (units(value, tenths) + LARGEST + 1) as u32,
                _ => 0,
            }
        };
        Overlay::new(number, move |number| {
            let text = text(i64::from(number) - LARGEST - 1, tenths);
            let plate = plated.then(|| digits.plate(&text, plate));
            Paint::Label(plate.into_iter().chain(digits.marks(&text)).collect())
        })
    }
}

impl Scene {
    /// A note, if numbers are asked for and the user's own trace or paths hold none to write.
    pub(crate) fn no_numbers_note(&self, trace: &Trace, params: &DisplayParams) -> Option<Note> {
        let has_values = || {
            let mut nodes = 0..self.maze.board.nodes() as u32;
            trace.largest_value() > 0.0 || nodes.any(|node| trace.value(node, u32::MAX).is_some())
        };
        (self.maze.has_own_routes() && self.writes_distances(params) && !has_values()).then(|| {
            if trace.ticks() == 0 && self.maze.has_paths() {
                NoteKind::Ignored.note("a path has no numbers to write", "give `solver`, or drop `numbers`")
            } else {
                NoteKind::Ignored.note(
                    "the trace has no numbers to write",
                    "log them in a column or a field named \"value\", or drop `numbers`",
                )
            }
        })
    }
}

/// A value in its last written place.
fn units(value: f64, tenths: bool) -> i64 {
    ((if tenths { value * 10.0 } else { value }).round() as i64).clamp(-LARGEST, LARGEST)
}

fn text(units: i64, tenths: bool) -> String {
    if tenths { format!("{:.1}", units as f64 / 10.0) } else { units.to_string() }
}
