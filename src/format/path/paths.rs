//! Gathering the places of a path file, for each agent apart.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::format::records::{Field, Record, event_named};
use crate::grid::Pos;
use crate::limits;
use crate::maze::{Axes, EventKind, FilePosition, Input, Search};

/// The places of each agent, as they are read.
#[derive(Default)]
pub(super) struct Paths {
    /// An empty list that knows the file's name.
    pub file: Input<Pos>,
    pub agents: Vec<Input<Pos>>,
    /// The agent whose list is being read.
    pub current: usize,
    /// The agent for each name in an `agent` column.
    names: FxHashMap<String, usize>,
    places: u64,
}

impl Paths {
    pub(super) fn new(name: &str) -> Self {
        Self { file: Input::from_file(name), ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.agents.is_empty()
    }

    pub(super) fn end_path(&mut self) {
        self.current = self.agents.len();
    }

    /// Adds a place to an agent that is known, or to the next new one.
    pub(super) fn push(
        &mut self,
        agent: usize,
        place: Pos,
        axes: Axes,
        position: FilePosition,
    ) -> Result<()> {
        self.places += 1;
        limits::at_most(self.places, Search::PLACES, "places", "use fewer")?;
        if agent >= self.agents.len() {
            limits::at_most(agent as u64 + 1, Search::AGENTS, "agents", "use fewer")?;
            self.agents.resize_with(agent + 1, || Input { axes, ..self.file.like() });
        }
        self.agents[agent].push(place, position);
        Ok(())
    }

    pub(super) fn take_record(&mut self, record: &Record) -> Result<()> {
        // Of a trace, only the route is a path.
        if record.get(Field::Event).is_some_and(|event| event_named(event) != Some(EventKind::Path)) {
            return Ok(());
        }
        let agent = match record.get(Field::Agent) {
            Some(name) => *self.names.entry(name.into()).or_insert(self.agents.len()),
            None => self.current,
        };
        let (place, axes) = record.place()?;
        self.push(agent, place, axes, record.position)
    }
}
