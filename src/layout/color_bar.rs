//! A bar of colours, with round numbers along it.

use std::sync::Arc;

use super::labels::Typography;
use crate::error::Result;
use crate::picture::{Color, Mark, Point};
use crate::text::{Align, Line};

/// The bar's length and its height, and the least distance between two numbers, in ems.
const LENGTH: f32 = 24.0;
const HEIGHT: f32 = 0.9;
const TICK_GAP: f32 = 3.5;

/// Colours that share a range of numbers equally.
pub(crate) struct ColorBar {
    /// What the numbers are, or nothing.
    pub name: String,
    pub least: f64,
    pub most: f64,
    pub colors: Arc<[Color]>,
}

impl ColorBar {
    /// Its marks, centred on x = 0 and hanging from y = 0 within `width`, and their height.
    pub(super) fn marks(&self, width: f32, type_: Typography) -> Result<(Vec<Mark>, f32)> {
        let em = type_.em;
        let name = Line::new(&self.name, type_.plain(), type_.fonts)?.shrunk_to(width / 3.0);
        let indent = if self.name.is_empty() { 0.0 } else { (name.width() + 0.7 * em).round() };
        // The numbers at its ends stand out beyond it.
        let length = (LENGTH * em).min(width - indent - TICK_GAP * em).max(em).round();
        let (left, height, tick) =
            (((indent - length) / 2.0).round(), (HEIGHT * em).round(), (0.3 * em).round());
        let edge = |step: usize| left + (step as f32 * length / self.colors.len() as f32).round();
        let band = |(step, &color): (usize, &Color)| {
            Mark::rect((edge(step), 0.0), (edge(step + 1) - edge(step), height), color)
        };
        let mut marks: Vec<Mark> = self.colors.iter().enumerate().map(band).collect();
        marks.extend(
            name.mark(Point::new(left - indent, (height / 2.0 + 0.365 * name.size()).round()), Align::Left),
        );

        let (weight, baseline) = ((em / 12.0).round().max(1.0), height + tick + em.round());
        let room = TICK_GAP * em;
        for (share, text) in ticks(self.least, self.most, (length / room).into()) {
            let x = left + (share as f32 * (length - weight)).round();
            marks.push(Mark::rect((x, height), (weight, tick), type_.muted));
            let line = Line::new(&text, type_.plain(), type_.fonts)?.shrunk_to(0.92 * room);
            marks.extend(line.mark(Point::new(x + weight / 2.0, baseline), Align::Center));
        }
        Ok((marks, baseline))
    }
}

/// The multiples of 1, 2 or 5 times a power of ten that cut a range into at most `parts`. Each has its
/// share of the range, and its text.
fn ticks(least: f64, most: f64, parts: f64) -> Vec<(f64, String)> {
    // Halves, so that the widest range cannot overflow.
    let half_span = most / 2.0 - least / 2.0;
    let exponent = libm::log10(half_span / parts.max(2.0) * 2.0).floor().clamp(-300.0, 300.0);
    let steps = [(1.0, exponent), (2.0, exponent), (5.0, exponent), (1.0, exponent + 1.0)];
    let size = |(digit, exponent): (f64, f64)| digit * libm::pow(10.0, exponent);
    let (digit, exponent) = steps
        .into_iter()
        .find(|&step| half_span / size(step) * 2.0 <= parts.max(2.0) + 1e-9)
        .unwrap_or(steps[3]);
    let step = size((digit, exponent));
    // An end that is a multiple but for rounding still gets its tick.
    let (first, last) = ((least / step - 1e-6).ceil(), (most / step + 1e-6).floor());
    let tick = |multiple: f64| {
        let text = match multiple {
            0.0 => "0".into(),
            _ if (-5.0..6.0).contains(&exponent) => {
                format!("{:.*}", -exponent.min(0.0) as usize, multiple * step)
            }
            // By way of text, so that no error of rounding shows.
            _ => format!("{:e}", format!("{}e{exponent}", multiple * digit).parse().unwrap_or(0.0)),
        };
        ((multiple * (step / 2.0) - least / 2.0) / half_span, text)
    };
    (0..=parts as u32 + 2)
        .map(|index| first + f64::from(index))
        .filter(|&multiple| multiple <= last)
        .map(tick)
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn ticks_are_round_and_within_the_range() {
        let texts = |least, most| {
            super::ticks(least, most, 6.0).into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(texts(0.0, 1.0), "0 0.2 0.4 0.6 0.8 1.0");
        assert_eq!(texts(-14.0, 0.0), "-10 -5 0");
        assert_eq!(texts(0.013, 0.087), "0.02 0.04 0.06 0.08");
        assert_eq!(texts(0.0, 1.9e-7), "0 5e-8 1e-7 1.5e-7");
        assert_eq!(texts(-3e9, 3e9), "-3e9 -2e9 -1e9 0 1e9 2e9 3e9");
    }
}
