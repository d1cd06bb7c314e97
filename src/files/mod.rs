//! The library's one way to the outside: the [`Files`] trait, on disk and in memory.

mod disk;
mod memory;
mod paths;
mod roots;
mod staged;
mod walk;

use std::ffi::OsString;
use std::fmt::Debug;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, RwLock};

pub use disk::Disk;
pub use memory::Memory;
pub(crate) use walk::Walk;

use crate::error::{Error, Result};

/// A function that writes the content of a file.
pub type Content<'a> = &'a mut dyn FnMut(&mut dyn Write) -> Result<()>;

/// Where files come from and where they go. The path `-` stands for standard input and output.
///
/// Only [`read`](Self::read) has to be written: the rest then describe files that cannot change.
/// Every method fails for a path that is out of reach.
pub trait Files: Debug + Send + Sync {
    /// The content of a file.
    ///
    /// # Errors
    /// If it is missing, or longer than `limit` bytes.
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>>;

    /// What is at a path, links followed.
    fn entry(&self, path: &Path) -> Result<Entry> {
        let kind = if self.read(path, u64::MAX).is_ok() { EntryKind::File } else { EntryKind::Missing };
        Ok(Entry::new(kind, path))
    }

    /// The names in a folder, in any order.
    fn list(&self, _folder: &Path) -> Result<Vec<OsString>> {
        Ok(Vec::new())
    }

    /// Writes a file that takes its place only when it is committed. Missing folders are made.
    fn stage(&self, path: &Path, _content: Content) -> Result<Box<dyn Staged>> {
        Err(read_only("write", path))
    }

    /// Removes a file, unless it is gone already.
    fn remove(&self, path: &Path) -> Result<()> {
        Err(read_only("remove", path))
    }

    /// The files that can be reached through a path that the user typed: that path, and what it
    /// holds or names. `None` if those are the same as without it.
    fn through(&self, _typed: &Path, _how: Typed) -> Option<Arc<dyn Files>> {
        None
    }
}

/// How far a typed path can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// The user spelled it out, so a link there is their own.
    Exactly,
    /// A shell's `*` may have typed it, so it may be a link that someone else made.
    AmongMany,
}

/// What is at a path.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The kind of thing that the path leads to.
    pub kind: EntryKind,
    /// One spelling for all the paths that lead there.
    pub place: PathBuf,
    /// Whether the last part of the path is a symbolic link.
    pub is_link: bool,
    /// The device and the inode, which all the hard links of a file share.
    pub inode: Option<(u64, u64)>,
}

impl Entry {
    /// An entry that has no other name than `place`.
    pub fn new(kind: EntryKind, place: impl Into<PathBuf>) -> Self {
        Self { kind, place: place.into(), is_link: false, inode: None }
    }
}

/// The kind of an [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// Nothing is there.
    Missing,
    /// A regular file.
    File,
    /// A folder.
    Folder,
    /// A pipe or a device.
    Stream,
}

/// A file that is written, but not yet in its place. Dropping it leaves the old file as it was.
pub trait Staged: Send {
    /// Puts it in its place. If `may_undo`, the old file is kept until this is dropped.
    fn commit(&mut self, may_undo: bool) -> Result<()>;

    /// Brings back what was there before the commit, as far as that can be done.
    fn undo(&mut self) {}
}

/// Commits share this lock, so that [`Disk::discard_unfinished`] can wait until their files are in place.
static COMMITS: RwLock<()> = RwLock::new(());

/// Puts all of the files in their places, or none of them.
pub(crate) fn commit_all(mut files: Vec<Box<dyn Staged>>) -> Result<()> {
    let _committing = COMMITS.read();
    for index in 0..files.len() {
        // Nothing can fail after the last file, so that one needs no backup.
        let may_undo = index + 1 < files.len();
        if let Err(error) = files[index].commit(may_undo) {
            files[..index].iter_mut().for_each(|file| file.undo());
            return Err(error);
        }
    }
    // The backups go while the lock is held.
    drop(files);
    Ok(())
}

/// Writes a file to disk as every `save` does: whole or not at all.
pub(crate) fn write_file(
    path: impl AsRef<Path>,
    mut content: impl FnMut(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    commit_all(vec![Disk::default().stage(path.as_ref(), &mut content)?])
}

/// What [`Files::through`] gives, or else the same files.
pub(crate) fn through(files: &Arc<dyn Files>, typed: &Path, how: Typed) -> Arc<dyn Files> {
    files.through(typed, how).unwrap_or_else(|| files.clone())
}

/// Whether a path is `-`, which stands for standard input or output.
pub(crate) fn is_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A path as text, with `\xe9` for a byte that is not UTF-8.
pub(crate) fn shown(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// An input as messages name it.
pub(crate) fn input_name(path: &Path) -> String {
    if is_stream(path) { "standard input".into() } else { shown(path) }
}

/// An output as messages name it.
pub(crate) fn output_name(path: &Path) -> String {
    if is_stream(path) { "standard output".into() } else { shown(path) }
}

/// A path's extension in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn check_length(path: &Path, length: u64, limit: u64) -> Result<()> {
    if length <= limit {
        return Ok(());
    }
    let limit = if limit >= 1 << 20 { format!("{} MiB", limit >> 20) } else { format!("{limit} bytes") };
    Err(Error::too_large(format!("{} is past the limit of {limit}", input_name(path)), "use a smaller file"))
}

fn read_only(verb: &str, path: &Path) -> Error {
    Error::from(io::Error::from(io::ErrorKind::ReadOnlyFilesystem)).in_file(verb, path)
}
