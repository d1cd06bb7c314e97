//! Where finished work goes: into a file, or under `--check` into a comparison with that file.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mazeink::ErrorKind;

use crate::message::{Message, Result, count};
use crate::{Status, console, files};

/// What makes a file on disk as good as a new one.
#[derive(Clone, Copy, Debug)]
pub enum Likeness {
    Bytes,
    Pixels { tolerance: u8 },
}

/// Something that `--check` objects to.
#[derive(Debug)]
pub enum Finding {
    Stale(PathBuf, String),
    Missing(PathBuf),
    Orphan(PathBuf),
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stale(path, why) => write!(f, "stale: {} ({why})", path.display()),
            Self::Missing(path) => write!(f, "missing: {}", path.display()),
            Self::Orphan(path) => write!(f, "orphan: {}", path.display()),
        }
    }
}

/// Takes files, and keeps count of them.
#[derive(Debug, Default)]
pub struct Sink {
    /// Set if files are to be checked, not written.
    check: Option<Likeness>,
    pub files: usize,
    pub bytes: u64,
    pub findings: Vec<Finding>,
}

impl Sink {
    pub fn new(check: Option<Likeness>) -> Self {
        Self { check, ..Self::default() }
    }

    pub fn is_checking(&self) -> bool {
        self.check.is_some()
    }

    /// Delivers one file, and returns how many bytes were written. `-` is standard output.
    pub fn put(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> mazeink::Result<()>,
    ) -> Result<u64> {
        let mut bytes = 0;
        match self.check {
            Some(likeness) => {
                let mut fresh = Vec::new();
                write(&mut fresh)?;
                self.findings.extend(check(path, &fresh, likeness)?);
            }
            None => {
                let counted = |out: &mut dyn Write| write(&mut Counter { out, bytes: &mut bytes });
                if files::is_stream(path) {
                    console::write_data(counted)?
                } else {
                    mazeink::write_file(path, counted)?
                }
            }
        }
        self.files += 1;
        self.bytes += bytes;
        Ok(bytes)
    }

    /// Counts a file that was written some other way.
    pub fn count_saved(&mut self, path: &Path) {
        self.files += 1;
        self.bytes += path.metadata().map_or(0, |file| file.len());
    }

    /// Adds what another sink took.
    pub fn absorb(&mut self, other: Self) {
        self.files += other.files;
        self.bytes += other.bytes;
        self.findings.extend(other.findings);
    }

    /// Lists what a check found, on standard output.
    pub fn print_findings(&self) -> Result<Status> {
        console::print_lines(&self.findings)?;
        Ok(if self.findings.is_empty() { Status::Done } else { Status::Different })
    }

    /// The closing line of a check.
    pub fn verdict(&self) -> String {
        format!("checked {}: {}", count(self.files, "file"), count(self.findings.len(), "difference"))
    }
}

fn check(path: &Path, fresh: &[u8], likeness: Likeness) -> Result<Option<Finding>> {
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Ok(Some(Finding::Missing(path.into())));
    }
    let old = files::read(path)?;
    let difference = match likeness {
        _ if old == fresh => None,
        Likeness::Bytes => Some("its content differs".into()),
        Likeness::Pixels { tolerance } => match mazeink::compare(&old, fresh, tolerance) {
            Ok(comparison) => (!comparison.is_same()).then(|| comparison.to_string()),
            // A damaged file needs the same remedy as an old one.
            Err(error) if error.kind() == ErrorKind::Parse => Some(error.message().into()),
            Err(error) => return Err(Message::from(error).about(path.display())),
        },
    };
    Ok(difference.map(|why| Finding::Stale(path.into(), why)))
}

struct Counter<'a> {
    out: &'a mut dyn Write,
    bytes: &'a mut u64,
}

impl Write for Counter<'_> {
    fn write(&mut self, data: &[u8]) -> io::Result<usize> {
        self.out.write(data).inspect(|&written| *self.bytes += written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
