//! Gathering the places of a path file, for each agent or episode apart.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::{Error, Result};
use crate::format::records::brackets::{Found, PAIR_HINT, no_pair};
use crate::format::records::{Record, Role, event_named};
use crate::limits;
use crate::maze::{Axes, EventKind, FilePosition, Input, Search, Waypoint};

/// Lists of so many numbers or fewer, if all are as long, are places with a time or a heading.
const LONGEST_TUPLE: usize = 4;

/// The places of each agent, as they are read.
#[derive(Default)]
pub(super) struct Paths {
    /// An empty list that knows the file's name.
    pub file: Input<Waypoint>,
    pub agents: Vec<Input<Waypoint>>,
    /// Whether the file says that they are tries of one agent.
    pub are_episodes: bool,
    /// The agent whose list is being read, and what the file calls it.
    current: usize,
    label: Option<Arc<str>>,
    /// The agent for each name in an `agent` or an `episode` column.
    names: FxHashMap<String, usize>,
    /// The one agent of a table of episodes.
    only_agent: Option<String>,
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

    /// Begins the list of an agent that has a name.
    pub(super) fn begin_path(&mut self, label: &str) {
        self.end_path();
        self.label = (!label.is_empty()).then(|| label.into());
    }

    /// Adds a place to an agent that is known, or to the next new one.
    pub(super) fn push(&mut self, agent: usize, place: Waypoint, axes: Axes, at: FilePosition) -> Result<()> {
        self.places += 1;
        limits::at_most(self.places, Search::PLACES, "places", "use fewer")?;
        if self.agents.first().is_some_and(|first| (first.axes == Axes::States) != (axes == Axes::States)) {
            return Err(at.locate(Error::parse("the file holds both pairs and single numbers", PAIR_HINT)));
        }
        while agent >= self.agents.len() {
            limits::at_most(agent as u64 + 1, Search::AGENTS, "agents", "use fewer")?;
            self.agents.push(Input { axes, label: self.label.take(), ..self.file.like() });
        }
        self.agents[agent].push(place, at);
        Ok(())
    }

    pub(super) fn take(&mut self, found: Found) -> Result<()> {
        match found {
            Found::Place(place, axes, position) => return self.push(self.current, place, axes, position),
            Found::EndOfLinks => self.agents.get_mut(self.current).map_or(Ok(()), follow_links)?,
            Found::EndOfList => {}
        }
        self.end_path();
        Ok(())
    }

    pub(super) fn take_record(&mut self, record: &Record) -> Result<()> {
        // Of a trace, only the route is a path.
        let is_other_event = match record.get(Role::Event) {
            Some(word) => event_named(word) != Some(EventKind::Path),
            None => record.get(Role::Type).and_then(event_named).is_some_and(|kind| kind != EventKind::Path),
        };
        if is_other_event {
            return Ok(());
        }
        let (episode, agent) = (record.get(Role::Episode), record.get(Role::Agent));
        if let Some(agent) = episode.and(agent)
            && self.only_agent.get_or_insert_with(|| agent.into()) != agent
        {
            let message = "episodes are tries of one agent, but here is a second";
            return Err(Error::unsupported(message, "keep one agent, or one episode"));
        }
        self.are_episodes |= episode.is_some();
        let index = match episode.or(agent) {
            Some(name) => *self.names.entry(name.into()).or_insert(self.agents.len()),
            None => self.current,
        };
        if index == self.agents.len() {
            self.label = episode.or(agent).map(Arc::from);
        }
        let (place, axes) = record.place()?;
        self.push(index, place, axes, record.position)
    }

    /// Refuses what was read as lists of states, if it is rather a list such as `[[x, y, t], ...]`.
    pub(super) fn check_states(&self) -> Result<()> {
        let [first, others @ ..] = &self.agents[..] else { return Ok(()) };
        let length = first.items.len();
        let are_tuples = !others.is_empty()
            && length <= LONGEST_TUPLE
            && others.iter().all(|other| other.items.len() == length);
        if first.axes == Axes::States && are_tuples && first.label.is_none() {
            return Err(first.positions[0].locate(no_pair()));
        }
        Ok(())
    }
}

/// Turns the keys and the values of a dict, which say what follows each place, into one path.
fn follow_links(path: &mut Input<Waypoint>) -> Result<()> {
    let key = |index: usize| (path.items[index].row.to_bits(), path.items[index].col.to_bits());
    let links = path.items.len() / 2;
    let next: FxHashMap<_, usize> = (0..links).map(|link| (key(2 * link), 2 * link + 1)).collect();
    let values: FxHashSet<_> = next.values().map(|&value| key(value)).collect();
    let first = (0..links).map(|link| 2 * link).find(|&index| !values.contains(&key(index)));
    let order: Vec<usize> =
        std::iter::successors(first, |&index| next.get(&key(index)).copied()).take(links + 2).collect();
    if order.len() != links + 1 || path.items.len() != 2 * links {
        return Err(Error::parse("this dict is not one chain of places", "print the path as a list"));
    }
    path.items = order.iter().map(|&index| path.items[index]).collect();
    path.positions = order.iter().map(|&index| path.positions[index]).collect();
    Ok(())
}
