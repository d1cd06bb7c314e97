//! Which search a picture needs, and how it is laid out in time.

use std::sync::Arc;

use crate::draw::params::DisplayParams;
use crate::draw::scene::Scene;
use crate::error::Result;
use crate::solve::Trace;
use crate::story::{Pacing, Timeline};

/// The timeline of each panel, if its picture shows anything of a search.
pub(crate) fn timelines(
    panels: &[Scene],
    params: &DisplayParams,
    moving: bool,
) -> Result<Vec<Option<Timeline>>> {
    let is_race = panels.len() > 1;
    let search = |scene: &Scene| {
        let shown = moving || scene.maze.names_search();
        let needed =
            shown || params.solution || params.heatmap || params.counter || scene.writes_distances(params);
        needed.then(|| scene.maze.trace(shown, is_race).map(Arc::new)).transpose()
    };
    let traces: Vec<Option<Arc<Trace>>> = panels.iter().map(search).collect::<Result<_>>()?;
    let pacing = Pacing::of(traces.iter().flatten().map(|trace| &**trace), params.gesture);
    let timeline = |scene: &Scene, trace: Arc<Trace>| {
        let maze = &scene.maze;
        let is_plain_wave = trace.is_wave() && !maze.has_own_routes() && (moving || !maze.names_search());
        Timeline {
            trace,
            gesture: params.gesture,
            carving: maze.history.as_ref().map_or(0, |history| history.cursors().len() as u32),
            pacing: (params.style.preset().palette.is_some() || !is_plain_wave).then_some(pacing),
        }
    };
    Ok(panels.iter().zip(traces).map(|(scene, trace)| trace.map(|trace| timeline(scene, trace))).collect())
}
