//! Where finished work goes: into a file, or under `--check` into a comparison with that file.

use std::io::{self, Write};
use std::path::Path;

use mazeink::StagedFile;

use crate::finding::{Check, Finding};
use crate::message::Result;
use crate::{console, files};

/// Takes files, and keeps count of them. None is in its place before [`commit`](Self::commit).
#[derive(Default)]
pub struct Sink {
    /// Set if files are to be checked, not written.
    check: Option<Check>,
    staged: Vec<StagedFile>,
    pub files: usize,
    pub bytes: u64,
    pub findings: Vec<Finding>,
}

impl Sink {
    pub fn new(check: Option<Check>) -> Self {
        Self { check, ..Self::default() }
    }

    /// Takes one file, and returns how many bytes were written. `-` is standard output.
    pub fn put(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> mazeink::Result<()>,
    ) -> Result<u64> {
        let mut bytes = 0;
        if let Some(mut check) = self.check {
            let mut fresh = Vec::new();
            write(&mut fresh)?;
            // One stale frame is picture enough for a whole animation.
            check.with_pictures &= self.findings.is_empty();
            self.findings.extend(check.compare(path, &fresh)?);
        } else {
            let counted = |out: &mut dyn Write| write(&mut CountingWriter { out, bytes: &mut bytes });
            if files::is_stream(path) {
                console::write_data(counted)?;
            } else {
                self.staged.push(StagedFile::write(path, counted)?);
            }
        }
        self.files += 1;
        self.bytes += bytes;
        Ok(bytes)
    }

    /// Puts all the files taken so far in their places, or none of them.
    pub fn commit(&mut self) -> Result<()> {
        Ok(StagedFile::commit_all(std::mem::take(&mut self.staged))?)
    }

    /// Takes a file that has no companions, and puts it in its place at once.
    pub fn put_and_commit(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> mazeink::Result<()>,
    ) -> Result<u64> {
        let bytes = self.put(path, write)?;
        self.commit().map(|()| bytes)
    }

    /// Counts a file that was written some other way.
    pub fn count_saved(&mut self, path: &Path) {
        self.files += 1;
        self.bytes += path.metadata().map_or(0, |file| file.len());
    }

    /// Adds the counts and the findings of another sink.
    pub fn absorb(&mut self, other: Self) {
        self.files += other.files;
        self.bytes += other.bytes;
        self.findings.extend(other.findings);
    }
}

/// A writer that counts the bytes that pass through it.
struct CountingWriter<'a> {
    out: &'a mut dyn Write,
    bytes: &'a mut u64,
}

impl Write for CountingWriter<'_> {
    fn write(&mut self, data: &[u8]) -> io::Result<usize> {
        self.out.write(data).inspect(|&written| *self.bytes += written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
