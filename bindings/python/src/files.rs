//! The disk as a job from Python sees it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use mazeink::{Content, Disk, Entry, Files, Result, Staged, Typed};

use crate::worker::Stop;

/// The files that a job has read. A figure keeps them, so that it stays the same when they change.
#[derive(Clone, Debug, Default)]
pub struct Reads(Arc<Mutex<HashMap<PathBuf, Vec<u8>>>>);

impl Reads {
    pub fn take(self) -> HashMap<PathBuf, Vec<u8>> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// A project's root, and the folder that relative paths start from.
pub type Sandbox = (PathBuf, PathBuf);

/// A disk that notes what is read, and lets no stopped job write. It reaches as far as the command does,
/// unless it is in a sandbox: then it is read-only, and no path that a job is given widens it.
#[derive(Clone, Debug)]
pub struct WatchedDisk {
    disk: Arc<dyn Files>,
    /// Where relative paths start.
    folder: PathBuf,
    is_sandboxed: bool,
    reads: Option<Reads>,
    stop: Stop,
}

impl WatchedDisk {
    pub fn new(
        sandbox: Option<Sandbox>,
        roots: &[PathBuf],
        reads: Option<Reads>,
        stop: Stop,
    ) -> Result<Self> {
        let is_sandboxed = sandbox.is_some();
        let (disk, folder) = match sandbox {
            Some((root, folder)) => (Disk::rooted(root, &[])?, folder),
            None => (Disk::rooted(".", roots)?, PathBuf::new()),
        };
        Ok(Self { disk: Arc::new(disk), folder, is_sandboxed, reads, stop })
    }

    fn place(&self, path: &Path) -> PathBuf {
        self.stop.check();
        self.folder.join(path)
    }

    fn place_to_change(&self, path: &Path) -> Result<PathBuf> {
        if self.is_sandboxed {
            return Err(io::Error::from(io::ErrorKind::ReadOnlyFilesystem).into());
        }
        Ok(self.place(path))
    }
}

impl Files for WatchedDisk {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let content = self.disk.read(&self.place(path), limit)?;
        if let Some(Reads(reads)) = &self.reads {
            reads.lock().unwrap_or_else(PoisonError::into_inner).insert(path.into(), content.clone());
        }
        Ok(content)
    }

    fn entry(&self, path: &Path) -> Result<Entry> {
        self.disk.entry(&self.place(path))
    }

    fn list(&self, folder: &Path) -> Result<Vec<OsString>> {
        self.disk.list(&self.place(folder))
    }

    fn stage(&self, path: &Path, content: Content) -> Result<Box<dyn Staged>> {
        let staged = self.disk.stage(&self.place_to_change(path)?, content)?;
        self.stop.check();
        Ok(staged)
    }

    fn remove(&self, path: &Path) -> Result<()> {
        self.disk.remove(&self.place_to_change(path)?)
    }

    fn through(&self, typed: &Path, how: Typed) -> Option<Arc<dyn Files>> {
        if self.is_sandboxed {
            return None;
        }
        Some(Arc::new(Self { disk: self.disk.through(typed, how)?, ..self.clone() }))
    }
}
