//! Trace files: a search as a user's program logged it.

use super::path::{self, read_file};
use super::records::{self, Field, Locator, Record, event_named};
use super::text::{Excerpt, quote};
use crate::error::{Error, Note, Result};
use crate::limits;
use crate::maze::{Event, EventKind, Input, Search, Walk};

impl Search {
    /// Replays the search in a file, in place of a solver. `name` is what messages call the file.
    ///
    /// A trace is CSV with a header, JSON lines, or dicts as Python prints them. Its fields are
    /// `event`, `row` and `col` (or a pair in `pos`), and optionally `t` and `value`, as in [`Event`].
    /// A bare list of places is an order of visits.
    ///
    /// ```
    /// use mazeink::{Maze, Search};
    ///
    /// let search = Search::new().read_trace("log.csv", b"event,row,col\nclose,0,0\nopen,1,0\n")?;
    /// assert_eq!("S#\n.G".parse::<Maze>()?.with_search(&search)?.solve()?.expanded(), 1);
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the file is none of those, with the [`position`](Error::position) of the fault, or if it
    /// has more than 2<sup>23</sup> events.
    pub fn read_trace(self, name: &str, bytes: &[u8]) -> Result<Self> {
        let (events, notes) = read_file(name, bytes, |excerpt, notes| read(name, excerpt, notes))?;
        Ok(self.with_notes(notes).with_events(events))
    }
}

fn read(name: &str, excerpt: Excerpt, notes: &mut Vec<Note>) -> Result<Input<Event>> {
    let mut events = Input::from_file(name);
    let respelled = records::python_as_json(excerpt);
    let excerpt = respelled.as_deref().map_or(excerpt, |text| excerpt.respelled(text));
    if let Some(json) = records::json_objects(excerpt, notes) {
        let mut locator = Locator::new(json);
        for value in records::json_values(json) {
            let value = value?;
            // A whole document may keep its events under a key.
            let list = value.contains('[').then(|| records::members(value).get("events").copied()).flatten();
            for object in records::items(list.unwrap_or(value)) {
                records::visit_object(object, &mut locator, |record| push(&mut events, &record))?;
            }
        }
    } else if path::is_bracketed(excerpt) {
        check_only_visits(excerpt)?;
        for walk in path::read(name, excerpt, notes)? {
            let Walk::Places(visits) = walk else { continue };
            events.axes = visits.axes;
            events.items.extend(visits.items.iter().map(|&place| Event::new(EventKind::Close, place)));
            events.positions.extend(visits.positions);
        }
    } else {
        records::for_each_row(excerpt, notes, |record| push(&mut events, &record))?;
    }
    if events.items.is_empty() {
        let hint = "write a line for each under event,row,col";
        return Err(excerpt.fault(0, "the file holds no events", hint));
    }
    Ok(events)
}

/// Refuses a list of places whose labels tell events apart, since a list's labels are passed over.
fn check_only_visits(excerpt: Excerpt) -> Result<()> {
    let mut first = None;
    for line in
        excerpt.filled().filter(|line| line.text.contains(['(', '[']) && !records::is_comment(line.text))
    {
        for word in line.text.split(|it: char| !it.is_alphabetic()) {
            if event_named(word)
                .is_some_and(|kind| kind == EventKind::Open || *first.get_or_insert(kind) != kind)
            {
                let hint = "write lines such as open,(2, 1) below the header event,pos";
                return Err(line.fault(line.indent(), unnamed_event(word), hint));
            }
        }
    }
    Ok(())
}

fn unnamed_event(word: &str) -> String {
    format!("{} is an event, but no field is named event", quote(word))
}

fn kind_of(record: &Record) -> Result<EventKind> {
    if record.has(Field::Event) {
        let name = record.get(Field::Event).unwrap_or("");
        let unknown = |error: Error| Error::parse(format!("{} is not an event", quote(name)), error.hint());
        return event_named(name).map_or_else(|| name.parse().map_err(unknown), Ok);
    }
    // With no events, every record is a visit. That would misread events under another name.
    let mut others = record.all(Field::Other).chain(record.all(Field::Place));
    match others.find(|word| matches!(event_named(word), Some(EventKind::Open | EventKind::Path))) {
        Some(word) => Err(Error::parse(unnamed_event(word), "rename its column or key to event")),
        None => Ok(EventKind::Close),
    }
}

fn push(events: &mut Input<Event>, record: &Record) -> Result<()> {
    let kind = kind_of(record)?;
    let (time, value) = (record.number(Field::Time)?, record.number(Field::Value)?);
    let (place, axes) = record.place()?;
    events.axes = axes;
    events.push(Event { kind, place, time, value }, record.position);
    limits::at_most(events.items.len() as u64, Search::PLACES, "events", "log fewer")
}
