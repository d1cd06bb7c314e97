//! `Run`: what all the work of one job shares, above all its way to the files.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::message::names;
use super::options::GivenFile;
use super::output::Ledger;
use crate::error::{Error, Result};
use crate::files::{self, Entry, EntryKind, Files, Typed, input_name};
use crate::limits::FILE_BYTES;

/// Takes the share of the work that is done.
pub(super) type Progress = Arc<dyn Fn(f64) + Send + Sync>;

pub(super) struct Run {
    files: Arc<dyn Files>,
    ledger: Arc<Mutex<Ledger>>,
    pub progress: Option<Progress>,
    /// Whether a picture is handed back in the outcome, and not written.
    pub keeps_picture: bool,
}

impl Run {
    pub fn new(files: Arc<dyn Files>, progress: Option<Progress>) -> Self {
        Self { files, ledger: Arc::default(), progress, keeps_picture: false }
    }

    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        lock(&self.ledger)
    }

    /// The files that can be reached through a typed path.
    pub fn through(&self, typed: &Path, how: Typed) -> Arc<dyn Files> {
        files::through(&self.files, typed, how)
    }

    /// The way to an input, and to what it names in turn. All that is read on it counts as an input.
    pub fn reader_of(&self, file: &GivenFile) -> Arc<dyn Files> {
        let is_exact = file.origin.line.is_none() && file.origin.name != "input";
        let files = self.through(file.typed(), if is_exact { Typed::Exactly } else { Typed::AmongMany });
        Arc::new(Recorder { files, ledger: self.ledger.clone() })
    }

    /// What an option's path leads to, or `None` if that is out of reach.
    pub fn kind_of(&self, file: &GivenFile) -> Option<EntryKind> {
        self.reader_of(file).entry(&file.path).ok().map(|entry| entry.kind)
    }

    /// Keeps the run from replacing or removing a file, even one that it does not read.
    pub fn note_input(&self, file: &GivenFile) {
        let entry = match files::is_stream(&file.path) {
            true => self.standard_stream("/dev/stdin"),
            false => self.reader_of(file).entry(&file.path).ok(),
        };
        entry.inspect(|entry| self.ledger().add_input(entry));
    }

    /// What a shell has put behind `/dev/stdin` or `/dev/stdout`.
    pub fn standard_stream(&self, name: &str) -> Option<Entry> {
        self.through(name.as_ref(), Typed::Exactly).entry(name.as_ref()).ok()
    }

    pub fn read(&self, file: &GivenFile, limit: u64) -> Result<Vec<u8>> {
        self.reader_of(file).read(&file.path, limit).map_err(|error| file.origin.blame(error))
    }

    /// Reads a file and parses it. An error names the file, and the option that named it.
    pub fn load<T>(&self, file: &GivenFile, parse: impl FnOnce(Vec<u8>) -> Result<T>) -> Result<T> {
        parse(self.read(file, FILE_BYTES)?).map_err(|error| file.blame(error))
    }
}

impl GivenFile {
    /// Says of an error that it is about this file, unless it does so already, and which option named that.
    pub(super) fn blame(&self, error: Error) -> Error {
        let name = input_name(&self.path);
        self.origin.blame(if names(error.message(), &name) { error } else { error.about(&name) })
    }
}

fn lock(ledger: &Mutex<Ledger>) -> MutexGuard<'_, Ledger> {
    ledger.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Files to read, each of which is entered in the ledger.
#[derive(Debug)]
struct Recorder {
    files: Arc<dyn Files>,
    ledger: Arc<Mutex<Ledger>>,
}

impl Files for Recorder {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let entry = self.files.entry(path)?;
        lock(&self.ledger).add_input(&entry);
        self.files.read(path, limit)
    }

    fn entry(&self, path: &Path) -> Result<Entry> {
        self.files.entry(path)
    }

    fn list(&self, folder: &Path) -> Result<Vec<std::ffi::OsString>> {
        self.files.list(folder)
    }
}
