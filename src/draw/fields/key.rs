//! What the fields of a picture mean: the colour bar, and their entries in the key.

use super::arrows::ArrowShape;
use super::scale::ColorScale;
use super::sources::Scalars;
use super::text::Slot;
use crate::draw::panels::PanelPlan;
use crate::draw::params::DisplayParams;
use crate::draw::scene::Scene;
use crate::error::Result;
use crate::layout::{ColorBar, KeyEntry};
use crate::picture::{Mark, Path, Point, Rect};
use crate::solve::span;
use crate::text::{Align, Line, TextStyle};

/// What each panel shows as colour, with its name.
fn colored(panels: &[PanelPlan], params: &DisplayParams) -> impl Iterator<Item = Result<(Scalars, String)>> {
    panels.iter().filter_map(|panel| {
        Scalars::colored(&panel.scene, &panel.timeline.as_ref()?.trace, params).transpose()
    })
}

/// The range that holds the colours of all the panels, so that one bar serves them all.
pub(crate) fn shared_range(panels: &[PanelPlan], params: &DisplayParams) -> Result<Option<(f64, f64)>> {
    if panels.len() == 1 || params.range.is_some() {
        return Ok(params.range);
    }
    let mut ends = Vec::new();
    for colored in colored(panels, params) {
        ends.extend(colored?.0.range().into_iter().flat_map(<[f64; 2]>::from));
    }
    Ok(span(ends.into_iter()).filter(|(least, most)| least < most))
}

/// The bar that tells what number each colour of the panels stands for, if they are to have one.
pub(crate) fn color_bar(panels: &[PanelPlan], params: &DisplayParams) -> Result<Option<ColorBar>> {
    let first = if params.needs.color_bar { colored(panels, params).next() } else { None };
    let Some((scalars, name)) = first.transpose()? else { return Ok(None) };
    let ColorScale { least, most, colors } = ColorScale::new(&scalars, params)?;
    Ok(Some(ColorBar { name, least, most, colors }))
}

/// What the arrows mean, and which of several numbers stands where. Samples are `size` high.
pub(in crate::draw) fn field_key(scene: &Scene, params: &DisplayParams, size: f32) -> Result<Vec<KeyEntry>> {
    let (ink, mut entries) = (params.label_color(), Vec::new());
    if scene.tables.policy.is_some() {
        entries.push((ArrowShape::sample(size, false, ink), "policy".into()));
    }
    entries.extend(params.arrows.then(|| (ArrowShape::sample(size, true, ink), "came from".into())));
    let (count, side) = (scene.tables.numbers_named(params), (1.25 * size).round());
    for (index, name) in params.show.iter().enumerate() {
        // A cell, with a digit where the number stands.
        let cell =
            Mark::fill(Path::rounded(Rect::around(Point::default(), side / 2.0), size / 6.0), ink.faded(40));
        let style = TextStyle::new(side * if index + 1 == count { 0.75 } else { 0.5 }, ink);
        let (line, slot) = (Line::new("0", style, &params.fonts)?, Slot::new(index, count, true));
        let digit = line.mark(slot.centre * side + Point::new(0.0, 0.365 * line.size()), Align::Center);
        entries.push(([cell].into_iter().chain(digit).collect(), name.clone()));
    }
    Ok(entries)
}
