//! The files that a run reads and writes, so that it never replaces or removes one of its own.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use crate::files::{Entry, EntryKind};

/// A run's inputs and outputs, each known by what it is and not by how it was spelled.
#[derive(Debug, Default)]
pub(in crate::job) struct Ledger {
    inputs: HashSet<Identity>,
    /// Where each output leads, and the name of the maze or the option that writes it.
    outputs: HashMap<PathBuf, String>,
    /// A file system that ignores letter case gives an output more names than its own.
    outputs_in_lower_case: HashSet<String>,
    /// Whether an input turned up after some output was claimed, so that the two may be one file.
    pub has_late_input: bool,
}

/// What tells a regular file from all others, whatever link names it.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Identity {
    Inode((u64, u64)),
    Place(PathBuf),
}

impl Identity {
    fn of(entry: &Entry) -> Option<Self> {
        let identity = || entry.inode.map_or_else(|| Self::Place(entry.place.clone()), Self::Inode);
        (entry.kind == EntryKind::File).then(identity)
    }
}

impl Ledger {
    pub fn add_input(&mut self, entry: &Entry) {
        let is_new = Identity::of(entry).is_some_and(|identity| self.inputs.insert(identity));
        self.has_late_input |= is_new && !self.outputs.is_empty();
    }

    /// Returns the writer that the output has already, if it has one.
    pub fn add_output(&mut self, entry: &Entry, writer: &str) -> Option<String> {
        self.outputs_in_lower_case.insert(in_lower_case(entry));
        self.outputs.insert(entry.place.clone(), writer.into())
    }

    pub fn is_input(&self, entry: &Entry) -> bool {
        Identity::of(entry).is_some_and(|identity| self.inputs.contains(&identity))
    }

    /// Whether the run reads or writes it.
    pub fn holds(&self, entry: &Entry) -> bool {
        self.is_input(entry) || self.outputs_in_lower_case.contains(&in_lower_case(entry))
    }
}

fn in_lower_case(entry: &Entry) -> String {
    entry.place.to_string_lossy().to_lowercase()
}
