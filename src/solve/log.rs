//! What a search does to each node, in the order that it happens and then indexed by node.

use std::ops::Range;

use crate::error::Result;
use crate::limits;

/// How far a search has come with a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum State {
    #[default]
    Unseen,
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
    Wall,
    Floor,
}

/// One change in a log.
#[derive(Clone, Copy, Debug)]
struct LogEntry {
    tick: u32,
    node: u32,
    change: Change,
    /// NaN for none, which keeps an entry a quarter smaller.
    value: f64,
}

/// Whoever follows a solver as it runs.
pub(crate) trait Observer {
    /// The node joins the frontier, or gets a better value there.
    fn open(&mut self, node: u32, value: f64);

    /// The node is expanded. Its neighbours are opened after this call.
    fn close(&mut self, node: u32, value: f64);
}

/// Keeps nothing.
impl Observer for () {
    fn open(&mut self, _: u32, _: f64) {}

    fn close(&mut self, _: u32, _: f64) {}
}

/// Keeps only the order of expansion.
impl Observer for Vec<u32> {
    fn open(&mut self, _: u32, _: f64) {}

    fn close(&mut self, node: u32, _: f64) {
        self.push(node);
    }
}

/// The changes that a search makes, in order.
#[derive(Debug, Default)]
pub(crate) struct Log {
    entries: Vec<LogEntry>,
    tick: u32,
}

/// Each expansion takes one tick.
impl Observer for Log {
    fn open(&mut self, node: u32, value: f64) {
        self.push(node, Change::Open, Some(value));
    }

    fn close(&mut self, node: u32, value: f64) {
        self.advance();
        self.push(node, Change::Close, Some(value));
    }
}

impl Log {
    /// The most changes that can be shown. With their index they take about 600 MiB.
    pub(crate) const LIMIT: usize = 1 << 23;

    /// Starts the next tick.
    pub(crate) fn advance(&mut self) {
        self.tick += 1;
    }

    /// Adds a change to the current tick. Without a value, the node keeps the one it has.
    pub(crate) fn push(&mut self, node: u32, change: Change, value: Option<f64>) {
        // One entry past the limit is enough for `check_length` to refuse.
        if self.entries.len() <= Self::LIMIT {
            self.entries.push(LogEntry { tick: self.tick, node, change, value: value.unwrap_or(f64::NAN) });
        }
    }

    /// Refuses a log that has lost changes to the limit.
    pub(crate) fn check_length(&self) -> Result<()> {
        let count = if self.entries.len() > Self::LIMIT { u64::MAX } else { 0 };
        let hint = "lower `size`, choose a nearer `goal`, or drop `solver` to show the plain wave";
        limits::at_most(count, Self::LIMIT as u64, "events in the search", hint)
    }

    /// The first node that is opened or closed.
    pub(crate) fn first_searched(&self) -> Option<u32> {
        self.entries.iter().find(|it| matches!(it.change, Change::Open | Change::Close)).map(|it| it.node)
    }

    /// The nodes that are closed, in order.
    pub(crate) fn expansions(&self) -> impl Iterator<Item = u32> {
        self.entries.iter().filter(|entry| entry.change == Change::Close).map(|entry| entry.node)
    }
}

/// All that is known of a node from one tick on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Snapshot {
    tick: u32,
    pub state: State,
    pub value: Option<f64>,
    pub wall: Option<bool>,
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
    /// Where each node's snapshots begin, and then the count of all.
    offsets: Vec<u32>,
    pub largest_value: f64,
    pub has_wall_changes: bool,
}

/// Running counts over a log.
#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    changes: u32,
    expansions: u32,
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
        let entry = |index: &u32| &log.entries[*index as usize];
        for changes in by_node.chunk_by(|a, b| entry(a).node == entry(b).node) {
            let mut snapshot = Snapshot::default();
            for entry in changes.iter().map(entry) {
                match entry.change {
                    Change::Open => snapshot.state = State::Open,
                    Change::Close => snapshot.state = State::Closed { at: entry.tick },
                    Change::Wall | Change::Floor => snapshot.wall = Some(entry.change == Change::Wall),
                }
                snapshot.tick = entry.tick;
                if !entry.value.is_nan() {
                    snapshot.value = Some(entry.value);
                }
                snapshots.push(snapshot);
            }
        }

        let (mut totals, mut total) = (Vec::new(), Totals::default());
        for entry in &log.entries {
            totals.resize(entry.tick as usize, total);
            total.changes += 1;
            total.expansions += u32::from(entry.change == Change::Close);
        }
        totals.resize(log.tick as usize + 1, total);

        Self {
            nodes: log.entries.iter().map(|entry| entry.node).collect(),
            totals,
            largest_value: log.entries.iter().map(|entry| entry.value).fold(0.0, f64::max),
            has_wall_changes: snapshots.iter().any(|snapshot| snapshot.wall.is_some()),
            snapshots,
            offsets,
        }
    }

    pub(super) fn ticks(&self) -> u32 {
        self.totals.len() as u32 - 1
    }

    pub(super) fn at(&self, node: u32, tick: u32) -> Snapshot {
        let own = &self.snapshots[span(self.offsets[node as usize], self.offsets[node as usize + 1])];
        own[..own.partition_point(|snapshot| snapshot.tick <= tick)].last().copied().unwrap_or_default()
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
