//! Where the numbers of a picture come from: the user's table, a search, or the maze's own distances.

use std::sync::Arc;

use crate::draw::params::DisplayParams;
use crate::draw::scene::Scene;
use crate::error::{Error, Note, NoteKind, Result};
use crate::field::Placed;
use crate::solve::{Column, State, Trace, span};
use crate::story::Moment;

/// One number is large, and three corners are free. The fourth is for a pin.
const MOST_SHOWN: usize = 4;

impl Scene {
    /// A note, if numbers are asked for and the user's own trace or paths hold none to write.
    pub(crate) fn no_numbers_note(&self, trace: &Trace, params: &DisplayParams) -> Option<Note> {
        let has_values = || !params.show.is_empty() || trace.numbers(Column::Value).next().is_some();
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

/// A number for each node at each moment.
#[derive(Clone)]
pub(super) enum Scalars {
    Table(Placed<f64>),
    Search(Arc<Trace>, Column),
    /// The cost of coming to every node. While `search` runs, only those that it has seen show.
    Distances {
        flood: Arc<Trace>,
        search: Arc<Trace>,
    },
}

impl Scalars {
    /// What is shown as colour, and its name.
    pub(super) fn colored(
        scene: &Scene,
        trace: &Arc<Trace>,
        params: &DisplayParams,
    ) -> Result<Option<(Self, String)>> {
        if let Some(values) = &scene.tables.values {
            if params.heatmap {
                return Err(Error::unsupported(
                    "values and a heat map would both colour the floor",
                    "drop `heatmap`",
                ));
            }
            return Ok(Some((Self::Table(values.clone()), String::new())));
        }
        if !params.heatmap {
            return Ok(None);
        }
        if let Some(last) = Self::shown(trace, params)?.pop().zip(params.show.last().cloned()) {
            return Ok(Some(last));
        }
        if scene.maze.has_own_routes() && !trace.is_wave() && trace.numbers(Column::Value).next().is_some() {
            return Ok(Some((Self::Search(trace.clone(), Column::Value), "value".into())));
        }
        Ok(Some((Self::distances(scene, trace)?, "distance".into())))
    }

    /// What is shown as text, the large number last.
    pub(super) fn written(
        scene: &Scene,
        trace: &Arc<Trace>,
        params: &DisplayParams,
        moving: bool,
    ) -> Result<Vec<Self>> {
        let mut written = Self::shown(trace, params)?;
        match &scene.tables.values {
            Some(values) if params.numbers => written.push(Self::Table(values.clone())),
            _ if !written.is_empty() || !scene.writes_distances(params) => {}
            _ if moving || scene.maze.names_search() => {
                written.push(Self::Search(trace.clone(), Column::Value))
            }
            _ => written.push(Self::distances(scene, trace)?),
        }
        if written.len() > MOST_SHOWN {
            let message = format!("a place has space for {MOST_SHOWN} numbers, and not {}", written.len());
            return Err(Error::invalid(message, "give `show` fewer names"));
        }
        Ok(written)
    }

    fn shown(trace: &Arc<Trace>, params: &DisplayParams) -> Result<Vec<Self>> {
        let unknown = |name: &str| {
            let hint = match &trace.columns()[..] {
                [] => "give `solver` or a `trace` with numbers, or drop `show`".into(),
                names => format!("give `show` some of {}", names.join(", ")),
            };
            Error::invalid(format!("the search has no number named {name:?}"), hint)
        };
        let column =
            |name: &String| Ok(Self::Search(trace.clone(), trace.column(name).ok_or_else(|| unknown(name))?));
        params.show.iter().map(column).collect()
    }

    fn distances(scene: &Scene, search: &Arc<Trace>) -> Result<Self> {
        let is_flood = search.is_wave() && !scene.maze.is_weighted();
        let flood = if is_flood { search.clone() } else { Arc::new(scene.maze.flood()?) };
        Ok(Self::Distances { flood, search: search.clone() })
    }

    /// A node's number at a moment. It is never NaN.
    #[inline]
    pub(super) fn at(&self, node: u32, moment: Moment) -> Option<f64> {
        match self {
            Self::Table(values) => values.at(node, moment.step).filter(|value| !value.is_nan()),
            Self::Search(trace, column) => trace.number(*column, node, moment.known?),
            Self::Distances { flood, search } => match moment.known {
                Some(tick) if tick < search.ticks() && search.state(node, tick) == State::Unseen => None,
                _ => flood.value(node, u32::MAX),
            },
        }
    }

    /// Every number, at any node and moment.
    pub(super) fn all(&self) -> Box<dyn Iterator<Item = f64> + '_> {
        match self {
            Self::Table(values) => Box::new(values.all().filter(|value| !value.is_nan())),
            Self::Search(trace, column) => Box::new(trace.numbers(*column)),
            Self::Distances { flood, .. } => Box::new(flood.numbers(Column::Value)),
        }
    }

    /// The least and the most of those that are finite.
    pub(super) fn range(&self) -> Option<(f64, f64)> {
        match self {
            // Each whole number of steps gets an equal share of the ramp.
            Self::Distances { flood, .. } if flood.is_wave() => Some((0.0, flood.largest_value() + 1.0)),
            Self::Search(trace, column) => trace.range(*column),
            _ => span(self.all().filter(|value| value.is_finite())),
        }
    }

    /// Whether more may differ between two moments than the nodes that the search changed.
    pub(super) fn changes_everywhere(&self, before: Moment, after: Moment) -> bool {
        match self {
            Self::Table(values) => before.step != after.step && before.step < values.last_step(),
            Self::Search(..) => false,
            Self::Distances { search, .. } => {
                let is_running = |moment: Moment| moment.known.is_some_and(|tick| tick < search.ticks());
                is_running(before) != is_running(after)
            }
        }
    }
}
