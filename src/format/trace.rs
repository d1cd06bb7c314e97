//! Trace files: a search as a user's program logged it.

use rustc_hash::FxHashMap;

use super::path::{self, read_file};
use super::records::brackets::place_in;
use super::records::{
    Locator, Record, Role, data_lines, event_named, json, not_a_number, number_in, table, waypoint,
};
use super::text::{Excerpt, quote};
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::Pos;
use crate::limits;
use crate::maze::{Axes, Event, EventKind, Input, Search, Walk, Waypoint};

impl Search {
    /// Replays the search in a file, in place of a solver. `name` is what messages call the file.
    ///
    /// A trace is CSV with a header, JSON lines, or dicts as Python prints them. Its fields are
    /// `event`, `row` and `col` (or a pair in `pos`), and optionally `t`, `value` and `parent`, as in
    /// [`Event`]. Any other field of numbers is kept under its name. A bare list of places is an order of visits.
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
        let (read, notes) = read_file(name, bytes, |excerpt, notes| read(name, excerpt, notes))?;
        let (count, mut search) = (read.events.items.len(), self.with_notes(notes).with_events(read.events));
        for (name, numbers) in read.columns {
            if let Some(mut numbers) = numbers {
                numbers.resize(count, f64::NAN);
                search = search.numbers(&name, numbers);
            }
        }
        Ok(search)
    }
}

fn read(name: &str, excerpt: Excerpt, notes: &mut Vec<Note>) -> Result<TraceReader> {
    let mut reader = TraceReader { events: Input::from_file(name), ..TraceReader::default() };
    let respelled = json::from_python(excerpt);
    let excerpt = excerpt.respelled(&respelled);
    if let Some(objects) = json::objects(excerpt, notes) {
        let mut locator = Locator::new(objects);
        for value in json::values(objects) {
            let value = value?;
            // A whole document may keep its events under a key.
            let list = value.contains('[').then(|| json::members(value).get("events").copied()).flatten();
            for object in json::items(list.unwrap_or(value)) {
                json::visit_object(object, &mut locator, |record| reader.take(&record))?;
            }
        }
    } else if path::is_list(excerpt) {
        check_only_visits(excerpt)?;
        for walk in path::read(name, excerpt, notes)?.0 {
            let Walk::Places(visits) = walk else { continue };
            reader.events.axes = visits.axes;
            for (&point, &position) in visits.items.iter().zip(&visits.positions) {
                let place = whole(point).map_err(|error| position.locate(error))?;
                reader.events.push(Event::new(EventKind::Close, place), position);
            }
        }
    } else {
        table::for_each_row(excerpt, notes, |record| reader.take(&record))?;
    }
    if reader.events.items.is_empty() {
        let hint = "write a line for each under event,row,col";
        return Err(excerpt.fault(0, "the file holds no events", hint));
    }
    if let Some(name) = &reader.left_out {
        let message =
            format!("only the first {} other fields are read, so {} is not", Search::COLUMNS, quote(name));
        notes.push(NoteKind::Ignored.note(message, "log fewer fields"));
    }
    Ok(reader)
}

/// Refuses a list of places whose labels tell events apart, since a list's labels are passed over.
fn check_only_visits(excerpt: Excerpt) -> Result<()> {
    let mut first = None;
    for line in data_lines(excerpt).filter(|line| line.text.contains(['(', '['])) {
        for word in line.text.split(|letter: char| !letter.is_alphabetic()) {
            let kind = event_named(word).filter(|kind| !matches!(kind, EventKind::Start | EventKind::Goal));
            if kind.is_some_and(|kind| kind == EventKind::Open || *first.get_or_insert(kind) != kind) {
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

fn whole(point: Waypoint) -> Result<Pos> {
    let hint = "write each place of a trace as two whole numbers, or give the route with `path`";
    let Waypoint { row, col } = point;
    point.whole().ok_or_else(|| Error::parse(format!("{row},{col} lies between places"), hint))
}

/// The events of a file, as they are read.
#[derive(Default)]
struct TraceReader {
    events: Input<Event>,
    /// Each other field with its numbers so far, or `None` once it has held something else.
    columns: Vec<(String, Option<Vec<f64>>)>,
    /// The first field for which there was no more room among those.
    left_out: Option<String>,
    /// Whether the field `type` names events, which its first value decides.
    type_is_event: Option<bool>,
    /// The place of each id.
    ids: FxHashMap<String, Pos>,
    /// For each place that is expanded, whether that was logged as `close` and not by another word.
    expanded: FxHashMap<Pos, bool>,
}

impl TraceReader {
    /// The word for a record's event, if records have one.
    fn word<'a>(&mut self, record: &Record<'a>) -> Option<&'a str> {
        if record.has(Role::Event) {
            return Some(record.get(Role::Event).unwrap_or(""));
        }
        let word = record.all(Role::Type).next()?;
        self.type_is_event.get_or_insert(event_named(word).is_some()).then_some(word)
    }

    fn take(&mut self, record: &Record) -> Result<()> {
        let word = self.word(record);
        let kind = kind_of(word, record)?;
        let (time, value) = (record.number(Role::Time)?, record.number(Role::Value)?);
        let mut event = Event::new(kind, Pos::default());
        if kind != EventKind::Clear {
            let (point, axes) = record.place()?;
            (event.place, self.events.axes) = (whole(point)?, axes);
            if let Some(parent) = self.parent(record)? {
                event = event.parent(parent);
            }
            // Beside a row and a column, a field such as `node` is the place's name.
            let name = record.get(Role::Place).filter(|_| record.has(Role::Row));
            if let Some(id) = record.get(Role::Id).or(name) {
                self.ids.insert(id.into(), event.place);
            }
        }
        if word.is_some_and(|word| self.repeats_expansion(word, &event)) {
            return Ok(());
        }
        (event.time, event.value) = (time, value);
        self.take_numbers(record)?;
        self.events.push(event, record.position);
        limits::at_most(self.events.items.len() as u64, Search::PLACES, "events", "log fewer")
    }

    /// Whether an event is the second half of one expansion, which is logged as both `expand` and `close`.
    fn repeats_expansion(&mut self, word: &str, event: &Event) -> bool {
        let is_close = word.get(..4).is_some_and(|stem| stem.eq_ignore_ascii_case("clos"));
        match event.kind {
            EventKind::Close if self.expanded.insert(event.place, is_close) == Some(!is_close) => {
                self.expanded.remove(&event.place);
                return true;
            }
            EventKind::Open => drop(self.expanded.remove(&event.place)),
            EventKind::Clear => self.expanded = FxHashMap::default(),
            _ => {}
        }
        false
    }

    /// The place that a record's own was reached from. Programs write `None` or -1 for the start's.
    fn parent(&self, record: &Record) -> Result<Option<Pos>> {
        let is_given = |text: &&str| {
            !text.contains('-') && !["none", "null", "nan", "nil"].contains(&&*text.to_lowercase())
        };
        let given = |field| record.get(field).filter(is_given);
        if let (Some(row), Some(col)) = (given(Role::ParentRow), given(Role::ParentCol)) {
            return whole(waypoint(row, col)?).map(Some);
        }
        let Some(text) = record.get(Role::Parent) else { return Ok(None) };
        if let Some(&place) = self.ids.get(text) {
            return Ok(Some(place));
        }
        // Beside fields named x and y, a pair is in that order.
        let is_xy = record.fields.iter().any(|&(_, name, _)| name == "x");
        match place_in(text) {
            Some((point, Axes::Unnamed)) if is_xy => whole(point.transposed()).map(Some),
            Some((point, _)) => whole(point).map(Some),
            None if self.events.axes == Axes::States => Ok(text.parse().ok().map(|state| Pos::new(0, state))),
            None => Ok(None),
        }
    }

    /// Keeps the numbers in a record's other fields, for the event that is about to be added.
    fn take_numbers(&mut self, record: &Record) -> Result<()> {
        for &(role, name, text) in &record.fields {
            if role != Role::Other || name.is_empty() || text.is_empty() {
                continue;
            }
            let number = number_in(text);
            let known = self.columns.iter().position(|(known, _)| known == name);
            let index = match known {
                Some(index) => index,
                None if number.is_none() => continue,
                None if self.columns.len() as u64 == Search::COLUMNS => {
                    self.left_out.get_or_insert_with(|| name.into());
                    continue;
                }
                None => {
                    self.columns.push((name.into(), Some(Vec::new())));
                    self.columns.len() - 1
                }
            };
            match (number, &mut self.columns[index].1) {
                (Some(number), Some(numbers)) => {
                    numbers.resize(self.events.items.len(), f64::NAN);
                    numbers.push(number);
                }
                (None, _) if ["g", "h", "f"].contains(&name) => return Err(not_a_number(text)),
                (_, numbers) => *numbers = None,
            }
        }
        let count = (self.events.items.len() + 1) * self.columns.len();
        limits::at_most(count as u64, Search::NUMBERS, "numbers in other fields", "log fewer fields")
    }
}

fn kind_of(word: Option<&str>, record: &Record) -> Result<EventKind> {
    if let Some(word) = word {
        let unknown = |error: Error| Error::parse(format!("{} is not an event", quote(word)), error.hint());
        return event_named(word).map_or_else(|| word.parse().map_err(unknown), Ok);
    }
    // With no events, every record is a visit. That would misread events under another name.
    let mut others = [Role::Other, Role::Type, Role::Place].into_iter().flat_map(|role| record.all(role));
    let is_event =
        |word: &&str| matches!(event_named(word), Some(EventKind::Open | EventKind::Path | EventKind::Scan));
    match others.find(is_event) {
        Some(word) => Err(Error::parse(unnamed_event(word), "rename its column or key to event")),
        None => Ok(EventKind::Close),
    }
}
