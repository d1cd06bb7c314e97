//! What a search does to each node, in the order that it happens and then indexed by node.

use std::ops::Range;

use crate::error::Result;
use crate::limits;

/// How far a search has come with a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum State {
    #[default]
    Unseen,
    /// Looked at, but not put on the frontier.
    Scanned,
    /// On the frontier.
    Open,
    /// Expanded, at that tick.
    Closed { at: u32 },
}

/// What happens to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Open,
    Close,
    Scan,
    /// The search forgets it.
    Forget,
    Wall,
    Floor,
}

/// The parent of a node that has none. Entries use this and NaN, which take less space than `Option`s.
const NO_PARENT: u32 = u32::MAX;

/// One change in a log.
#[derive(Clone, Copy, Debug)]
struct LogEntry {
    tick: u32,
    node: u32,
    change: Change,
    parent: u32,
    value: f64,
}

/// Whoever follows a solver as it runs.
pub(crate) trait Observer {
    /// Whether it keeps parents. A solver that has no use for them itself need not look for them.
    const KEEPS_PARENTS: bool = false;

    /// The node joins the frontier, or gets a better value there by way of `parent`.
    fn open(&mut self, _node: u32, _value: f64, _parent: Option<u32>) {}

    /// The node is expanded. Its neighbours are opened after this call.
    fn close(&mut self, _node: u32, _value: f64) {}
}

/// Keeps nothing.
impl Observer for () {}

/// Is called with each node that is expanded.
impl<F: FnMut(u32)> Observer for F {
    fn close(&mut self, node: u32, _: f64) {
        self(node);
    }
}

/// The changes that a search makes, in order.
#[derive(Debug, Default)]
pub(crate) struct Log {
    entries: Vec<LogEntry>,
    /// More numbers for the entries, beside their values. A list may end early.
    columns: Vec<Vec<f64>>,
    tick: u32,
}

/// Each expansion takes one tick.
impl Observer for Log {
    const KEEPS_PARENTS: bool = true;

    fn open(&mut self, node: u32, value: f64, parent: Option<u32>) {
        self.push(node, Change::Open, Some(value), parent);
    }

    fn close(&mut self, node: u32, value: f64) {
        self.advance();
        self.push(node, Change::Close, Some(value), None);
    }
}

impl Log {
    /// The most changes that can be shown. With their index they take about 600 MiB.
    pub(crate) const LIMIT: usize = 1 << 23;

    /// Starts the next tick.
    pub(crate) fn advance(&mut self) {
        self.tick += 1;
    }

    pub(crate) fn tick(&self) -> u32 {
        self.tick
    }

    /// Adds a change to the current tick. Without a value or a parent, the node keeps the one that
    /// it has. An infinite value takes its value away.
    pub(crate) fn push(&mut self, node: u32, change: Change, value: Option<f64>, parent: Option<u32>) {
        // One entry past the limit is enough for `check_length` to refuse.
        if self.entries.len() <= Self::LIMIT {
            let (value, parent) = (value.unwrap_or(f64::NAN), parent.unwrap_or(NO_PARENT));
            self.entries.push(LogEntry { tick: self.tick, node, change, parent, value });
        }
    }

    /// Gives the last change a number for each column, or NaN to keep the one that its node has.
    pub(crate) fn annotate(&mut self, numbers: impl ExactSizeIterator<Item = f64>) {
        self.columns.resize(numbers.len(), Vec::new());
        for (column, number) in self.columns.iter_mut().zip(numbers) {
            column.resize(self.entries.len().saturating_sub(1), f64::NAN);
            column.push(number);
        }
    }

    /// Refuses a log that has lost changes to the limit.
    pub(crate) fn check_length(&self, hint: &str) -> Result<()> {
        let count = if self.entries.len() > Self::LIMIT { u64::MAX } else { 0 };
        limits::at_most(count, Self::LIMIT as u64, "events in the search", hint)
    }

    /// The first node that is opened or closed.
    pub(crate) fn first_searched(&self) -> Option<u32> {
        let first = self.entries.iter().find(|entry| matches!(entry.change, Change::Open | Change::Close));
        first.map(|entry| entry.node)
    }

    /// The nodes that are closed, in order.
    pub(crate) fn expansions(&self) -> impl Iterator<Item = u32> {
        self.entries.iter().filter(|entry| entry.change == Change::Close).map(|entry| entry.node)
    }
}

/// All that is known of a node from one tick on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Snapshot {
    tick: u32,
    pub state: State,
    parent: u32,
    value: f64,
    pub wall: Option<bool>,
}

impl Snapshot {
    const UNSEEN: Self =
        Self { tick: 0, state: State::Unseen, parent: NO_PARENT, value: f64::NAN, wall: None };

    pub(super) fn value(self) -> Option<f64> {
        finite(self.value)
    }

    pub(super) fn parent(self) -> Option<u32> {
        (self.parent != NO_PARENT).then_some(self.parent)
    }

    fn after(self, entry: &LogEntry) -> Self {
        let mut next = Self { tick: entry.tick, ..self };
        match entry.change {
            Change::Open => next.state = State::Open,
            Change::Close => next.state = State::Closed { at: entry.tick },
            Change::Scan if self.state == State::Unseen => next.state = State::Scanned,
            Change::Scan => {}
            Change::Floor => next.wall = Some(false),
            Change::Forget => return Self { tick: entry.tick, wall: self.wall, ..Self::UNSEEN },
            Change::Wall => return Self { tick: entry.tick, wall: Some(true), ..Self::UNSEEN },
        }
        if !entry.value.is_nan() {
            next.value = entry.value;
        }
        if entry.parent != NO_PARENT {
            next.parent = entry.parent;
        }
        next
    }
}

fn finite(number: f64) -> Option<f64> {
    number.is_finite().then_some(number)
}

/// A log arranged so that any node at any tick is found by one binary search.
#[derive(Debug)]
pub(super) struct IndexedLog {
    /// The node of each change, in order.
    nodes: Vec<u32>,
    /// For each tick, the changes and the expansions up to its end.
    totals: Vec<Totals>,
    /// Each node's snapshots lie together, the earliest first.
    snapshots: Vec<Snapshot>,
    /// For each of the log's columns, a number for each snapshot.
    columns: Vec<Vec<f64>>,
    /// Where each node's snapshots begin, and then the count of all.
    offsets: Vec<u32>,
    pub largest_value: f64,
    pub has_wall_changes: bool,
    pub has_parents: bool,
    pub has_scans: bool,
}

/// Running counts over a log.
#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    changes: u32,
    expansions: u32,
    /// The node of the latest expansion.
    current: u32,
}

impl IndexedLog {
    pub(super) fn new(log: &Log, nodes: usize) -> Self {
        // A counting sort by node. Each offset is first a node's end, and is then walked back.
        let mut offsets = vec![0; nodes + 1];
        log.entries.iter().for_each(|entry| offsets[entry.node as usize] += 1);
        (1..=nodes).for_each(|node| offsets[node] += offsets[node - 1]);
        let mut by_node = vec![0; log.entries.len()];
        for (index, entry) in log.entries.iter().enumerate().rev() {
            offsets[entry.node as usize] -= 1;
            by_node[offsets[entry.node as usize] as usize] = index as u32;
        }

        let mut snapshots = Vec::with_capacity(by_node.len());
        let mut columns = vec![Vec::with_capacity(by_node.len()); log.columns.len()];
        let entry = |index: &u32| &log.entries[*index as usize];
        for changes in by_node.chunk_by(|a, b| entry(a).node == entry(b).node) {
            let mut snapshot = Snapshot::UNSEEN;
            for index in changes {
                snapshot = snapshot.after(entry(index));
                snapshots.push(snapshot);
            }
            for (column, given) in columns.iter_mut().zip(&log.columns) {
                let mut number = f64::NAN;
                for index in changes {
                    let new = given.get(*index as usize).filter(|new| !new.is_nan());
                    let forgets = matches!(entry(index).change, Change::Forget | Change::Wall);
                    number = if forgets { f64::NAN } else { new.copied().unwrap_or(number) };
                    column.push(number);
                }
            }
        }

        let (mut totals, mut total) = (Vec::new(), Totals::default());
        for entry in &log.entries {
            totals.resize(entry.tick as usize, total);
            total.changes += 1;
            if entry.change == Change::Close {
                (total.expansions, total.current) = (total.expansions + 1, entry.node);
            }
        }
        totals.resize(log.tick as usize + 1, total);

        Self {
            nodes: log.entries.iter().map(|entry| entry.node).collect(),
            totals,
            largest_value: log.entries.iter().filter_map(|entry| finite(entry.value)).fold(0.0, f64::max),
            has_wall_changes: snapshots.iter().any(|snapshot| snapshot.wall.is_some()),
            has_scans: log.entries.iter().any(|entry| entry.change == Change::Scan),
            has_parents: log.entries.iter().any(|entry| entry.parent != NO_PARENT),
            snapshots,
            columns,
            offsets,
        }
    }

    pub(super) fn ticks(&self) -> u32 {
        self.totals.len() as u32 - 1
    }

    /// The index of the node's snapshot that holds at a tick, if it has one by then.
    fn find(&self, node: u32, tick: u32) -> Option<usize> {
        let own = span(self.offsets[node as usize], self.offsets[node as usize + 1]);
        let past = self.snapshots[own.clone()].partition_point(|snapshot| snapshot.tick <= tick);
        Some(own.start + past.checked_sub(1)?)
    }

    pub(super) fn at(&self, node: u32, tick: u32) -> Snapshot {
        self.find(node, tick).map_or(Snapshot::UNSEEN, |index| self.snapshots[index])
    }

    pub(super) fn number(&self, column: usize, node: u32, tick: u32) -> Option<f64> {
        finite(self.columns.get(column)?[self.find(node, tick)?])
    }

    /// Each node that changes, with the tick of each change.
    pub(super) fn changes(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..).zip(self.offsets.windows(2)).flat_map(|(node, ends)| {
            self.snapshots[span(ends[0], ends[1])].iter().map(move |snapshot| (node, snapshot.tick))
        })
    }

    /// The last node that is expanded in a tick, if any is.
    pub(super) fn current(&self, tick: u32) -> Option<u32> {
        let before = tick.checked_sub(1).map_or(0, |before| self.expanded(before));
        (self.expanded(tick) > before).then(|| self.totals(tick).current)
    }

    pub(super) fn changed(&self, after: u32, until: u32) -> &[u32] {
        &self.nodes[span(self.totals(after).changes, self.totals(until.max(after)).changes)]
    }

    pub(super) fn expanded(&self, tick: u32) -> usize {
        self.totals(tick).expansions as usize
    }

    fn totals(&self, tick: u32) -> Totals {
        self.totals[tick.min(self.ticks()) as usize]
    }
}

fn span(start: u32, end: u32) -> Range<usize> {
    start as usize..end as usize
}
