//! `Memory`: files that never touch a disk.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::paths::without_dots;
use super::{Content, Entry, EntryKind, Files, Staged, Typed, check_length, is_stream, through};
use crate::error::{Error, Result};

/// Files in memory, by their paths. Clones share them. What is written to `-` is kept under that name.
///
/// This is how a [`Job`](crate::Job) takes boards, paths and tables that a program already holds.
///
/// ```
/// use std::sync::Arc;
/// use mazeink::{Command, Job, Memory};
///
/// let files = Memory::new().with("level.txt", "S.#\n..G\n");
/// let job = Job::new(Command::Render).with("input", "level.txt")?.with("output", "level.png")?;
/// assert!(!job.run(Arc::new(files.clone())).is_failure());
/// assert!(files.take("level.png").unwrap().starts_with(b"\x89PNG"));
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Memory {
    files: Arc<Mutex<BTreeMap<PathBuf, Vec<u8>>>>,
    below: Option<Arc<dyn Files>>,
}

impl Memory {
    /// No files yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Files that lie over others. A path that is not in memory is read and written there, unless it is `-`.
    pub fn over(below: Arc<dyn Files>) -> Self {
        Self { below: Some(below), ..Self::default() }
    }

    /// Adds a file.
    #[must_use]
    pub fn with(self, path: impl AsRef<Path>, content: impl Into<Vec<u8>>) -> Self {
        self.files().insert(without_dots(path.as_ref()), content.into());
        self
    }

    /// Takes a file out.
    pub fn take(&self, path: impl AsRef<Path>) -> Option<Vec<u8>> {
        self.files().remove(&without_dots(path.as_ref()))
    }

    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The files below, if a path is theirs.
    fn below_for(&self, path: &Path) -> Option<&Arc<dyn Files>> {
        self.below.as_ref().filter(|_| !is_stream(path) && !self.files().contains_key(&without_dots(path)))
    }
}

impl Files for Memory {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        if let Some(below) = self.below_for(path) {
            return below.read(path, limit);
        }
        let missing = || Error::from(io::Error::from(io::ErrorKind::NotFound)).in_file("read", path);
        let content = self.files().get(&without_dots(path)).cloned().ok_or_else(missing)?;
        check_length(path, content.len() as u64, limit)?;
        Ok(content)
    }

    fn entry(&self, path: &Path) -> Result<Entry> {
        if let Some(below) = self.below_for(path) {
            return below.entry(path);
        }
        let place = without_dots(path);
        // A folder's files follow it in order.
        let kind = match self.files().range(place.clone()..).next() {
            _ if is_stream(path) => EntryKind::Stream,
            Some((file, _)) if *file == place => EntryKind::File,
            Some((file, _)) if file.starts_with(&place) => EntryKind::Folder,
            _ => EntryKind::Missing,
        };
        Ok(Entry::new(kind, place))
    }

    fn list(&self, folder: &Path) -> Result<Vec<OsString>> {
        if let Some(below) = &self.below {
            return below.list(folder);
        }
        let (folder, files) = (without_dots(folder), self.files());
        let names = files.keys().filter_map(|file| file.strip_prefix(&folder).ok()?.iter().next());
        Ok(names.collect::<BTreeSet<_>>().into_iter().map(OsString::from).collect())
    }

    fn stage(&self, path: &Path, content: Content) -> Result<Box<dyn Staged>> {
        if let Some(below) = self.below_for(path) {
            return below.stage(path, content);
        }
        let mut bytes = Vec::new();
        content(&mut bytes)?;
        Ok(Box::new(StagedBytes { memory: self.clone(), place: without_dots(path), bytes }))
    }

    fn remove(&self, path: &Path) -> Result<()> {
        match self.below_for(path) {
            Some(below) => below.remove(path),
            None => {
                self.take(path);
                Ok(())
            }
        }
    }

    fn through(&self, typed: &Path, how: Typed) -> Option<Arc<dyn Files>> {
        let below = through(self.below.as_ref()?, typed, how);
        Some(Arc::new(Self { files: self.files.clone(), below: Some(below) }))
    }
}

struct StagedBytes {
    memory: Memory,
    place: PathBuf,
    bytes: Vec<u8>,
}

impl Staged for StagedBytes {
    fn commit(&mut self, _may_undo: bool) -> Result<()> {
        self.memory.files().insert(self.place.clone(), std::mem::take(&mut self.bytes));
        Ok(())
    }
}
