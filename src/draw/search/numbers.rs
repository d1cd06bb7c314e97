//! A trace's values, written on their nodes.

use std::sync::Arc;

use crate::draw::digits::Digits;
use crate::draw::geometry::{Metrics, Overlay, Paint};
use crate::error::Result;
use crate::picture::Color;
use crate::solve::Trace;

/// An overlay's numbers are below 2<sup>28</sup>, and half of them stand for values below zero.
const LARGEST: i64 = (1 << 27) - 1;

/// The digits for one trace, at a size at which its longest value fits a node.
#[derive(Clone)]
pub(in crate::draw) struct Numbers {
    trace: Arc<Trace>,
    digits: Arc<Digits>,
    /// Whether values are written with one decimal.
    tenths: bool,
}

impl Numbers {
    /// `None` if the nodes are too small to write on.
    pub(in crate::draw) fn new(
        trace: &Arc<Trace>,
        nodes: usize,
        metrics: &Metrics,
        color: Color,
    ) -> Result<Option<Self>> {
        // A wave's values are whole and not negative, so they need not be looked at.
        let values = (0..if trace.is_wave() { 0 } else { nodes as u32 })
            .filter_map(|node| trace.value(node, u32::MAX));
        let (least, largest) = (values.clone().fold(0.0, f64::min), trace.largest_value());
        let tenths = largest.max(-least) < 1000.0 && values.clone().any(|value| value.fract() != 0.0);
        let texts = [least, largest].map(|value| text(units(value, tenths), tenths));
        let longest = texts.iter().max_by_key(|text| text.len()).map_or("", String::as_str);
        let digits = Digits::new(longest, metrics.label, color)?;
        Ok(digits.map(|digits| Self { trace: trace.clone(), digits: Arc::new(digits), tenths }))
    }

    /// The values that are known at a tick, on the nodes that are `wanted`. With a `plate` behind
    /// it, a number can be read over anything.
    pub(in crate::draw) fn overlay(
        &self,
        tick: u32,
        plate: Option<Color>,
        wanted: impl Fn(u32) -> bool + Send + Sync + 'static,
    ) -> Overlay {
        let Self { trace, digits, tenths } = self.clone();
        let number = move |node: u32| match trace.value(node, tick) {
            Some(value) if wanted(node) => (units(value, tenths) + LARGEST + 1) as u32,
            _ => 0,
        };
        Overlay::new(number, move |number| {
            let text = text(i64::from(number) - LARGEST - 1, tenths);
            let plate = plate.map(|color| digits.plate(&text, color));
            Paint::Label(plate.into_iter().chain(digits.marks(&text)).collect())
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
