//! Which search a picture needs, and how it is laid out in time.

use std::sync::Arc;

use crate::draw::params::DisplayParams;
use crate::draw::scene::Scene;
use crate::draw::style::SearchStyle;
use crate::error::Result;
use crate::maze::Maze;
use crate::solve::Trace;
use crate::story::{Pacing, Timeline};

impl SearchStyle {
    /// A plain breadth-first search shows as the style says. Any other search shows in full, and so does a
    /// still of one that the user named.
    pub(super) fn of(maze: &Maze, trace: &Trace, params: &DisplayParams, moving: bool) -> Self {
        let is_plain = trace.is_wave() && !maze.has_own_routes() && (moving || !maze.names_search());
        if is_plain { params.style.preset().wave } else { Self::FULL }
    }
}

/// The timeline of each panel, if its picture shows anything of a search.
pub(crate) fn timelines(
    panels: &[Scene],
    params: &DisplayParams,
    moving: bool,
) -> Result<Vec<Option<Timeline>>> {
    let is_race = panels.len() > 1;
    let search = |scene: &Scene| {
        if scene.shows_only_tables(params) {
            return Ok(Some(Arc::new(scene.maze.no_search())));
        }
        let shown = moving || scene.maze.names_search();
        let needed = shown
            || params.needs.explains
            || params.solution
            || params.heatmap
            || params.counter
            || scene.writes_distances(params);
        needed.then(|| scene.maze.trace(shown, is_race).map(Arc::new)).transpose()
    };
    let traces: Vec<Option<Arc<Trace>>> = panels.iter().map(search).collect::<Result<_>>()?;
    let pacing = Pacing::of(traces.iter().flatten().map(|trace| &**trace), params.gesture);
    let timeline = |scene: &Scene, trace: Arc<Trace>| {
        let stays = SearchStyle::of(&scene.maze, &trace, params, moving).stays;
        Timeline {
            trace,
            gesture: params.gesture,
            carving: scene.maze.history.as_ref().map_or(0, |history| history.cursors().len() as u32),
            last_step: (!scene.tables.is_empty()).then(|| scene.tables.last_step()),
            pacing: if stays { pacing } else { Pacing::PASSING },
        }
    };
    Ok(panels.iter().zip(traces).map(|(scene, trace)| trace.map(|trace| timeline(scene, trace))).collect())
}
