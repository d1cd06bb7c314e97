//! `Disk`: the file system, with or without a root.

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::paths::place_of;
use super::roots::{Roots, is_in_git_folder};
use super::staged::{self, StagedFile};
use super::{Content, Entry, EntryKind, Files, Staged, Typed, check_length, is_stream, shown};
use crate::error::{Error, Result};

/// The file system. The default reaches every file; use [`rooted`](Self::rooted) for files from strangers.
///
/// ```
/// use std::path::Path;
/// use mazeink::{Disk, Files};
///
/// let project = tempfile::tempdir()?;
/// let disk = Disk::rooted(project.path(), &[])?;
/// let refusal = disk.read(&project.path().join("../private.png"), 1000).unwrap_err();
/// assert!(refusal.message().contains("outside the project"));
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Disk {
    roots: Option<Roots>,
    /// The one path that may be a pipe. One that a file names might never end.
    typed: Option<PathBuf>,
}

impl Disk {
    /// Keeps to the git work tree that holds `folder`, or else to that folder, and to the `others`.
    /// Every path has to lead into one of them, links followed, and not into a `.git` folder.
    ///
    /// # Errors
    /// If the current folder is gone, or links form a loop.
    pub fn rooted(folder: impl AsRef<Path>, others: &[PathBuf]) -> Result<Self> {
        Ok(Self { roots: Some(Roots::new(folder.as_ref(), others)?), typed: None })
    }

    /// Removes the temporary files of writes in progress, and makes later writes fail. Call it when
    /// the process is about to end without unwinding, as on Ctrl-C.
    pub fn discard_unfinished() {
        let _no_commits = super::COMMITS.write();
        staged::discard_all();
    }

    /// Where a path leads, if that is within reach.
    fn reach(&self, verb: &str, path: &Path) -> Result<PathBuf> {
        let place = place_of(path).map_err(|error| Error::from(error).in_file(verb, path))?;
        match &self.roots {
            Some(roots) if !roots.contain(&place) => Err(out_of_reach(path, &place)),
            _ => Ok(place),
        }
    }

    fn is_typed(&self, path: &Path) -> bool {
        self.typed.as_deref() == Some(path)
    }

    fn is_standard_stream(&self, path: &Path) -> bool {
        is_stream(path) && self.is_typed(path)
    }
}

impl Files for Disk {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let read = || {
            if self.is_standard_stream(path) {
                return read_stream(io::stdin().lock(), path, 0, limit);
            }
            self.reach("read", path)?;
            let metadata = path.metadata()?;
            if kind_of(&metadata) == EntryKind::Stream && !self.is_typed(path) {
                return Err(Error::invalid(format!("{} is not a regular file", shown(path)), "name a file"));
            }
            read_stream(File::open(path)?, path, if metadata.is_file() { metadata.len() } else { 0 }, limit)
        };
        read().map_err(|error| error.in_file("read", path))
    }

    fn entry(&self, path: &Path) -> Result<Entry> {
        if self.is_standard_stream(path) {
            return Ok(Entry::new(EntryKind::Stream, path));
        }
        let place = self.reach("reach", path)?;
        // What keeps a path from being looked at is reported by the read or the write that follows.
        let metadata = place.metadata().ok();
        let kind = metadata.as_ref().map_or(EntryKind::Missing, kind_of);
        #[cfg(unix)]
        let inode = metadata.map(|file| {
            use std::os::unix::fs::MetadataExt;
            (file.dev(), file.ino())
        });
        // Windows has no inodes, but this gives the letter case that the file really has.
        #[cfg(not(unix))]
        let (inode, place) = (None, place.canonicalize().unwrap_or(place));
        Ok(Entry { kind, place, is_link: path.is_symlink(), inode })
    }

    fn list(&self, folder: &Path) -> Result<Vec<OsString>> {
        let place = self.reach("list", folder)?;
        let names =
            fs::read_dir(place).and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
        names.map_err(|error| Error::from(error).in_file("list", folder))
    }

    fn stage(&self, path: &Path, content: Content) -> Result<Box<dyn Staged>> {
        if self.is_standard_stream(path) {
            let written = StagedFile::written_through(io::stdout().lock(), content);
            return Ok(Box::new(written.map_err(|error| error.in_file("write to", "standard output"))?));
        }
        let staged = StagedFile::write(path, self.reach("write", path)?, content);
        Ok(Box::new(staged.map_err(|error| error.in_file("write", path))?))
    }

    fn remove(&self, path: &Path) -> Result<()> {
        self.reach("remove", path)?;
        match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(Error::from(error).in_file("remove", path))
            }
            _ => Ok(()),
        }
    }

    fn through(&self, typed: &Path, how: Typed) -> Option<Arc<dyn Files>> {
        // A path that cannot be followed adds no root, and fails when it is used.
        let widened = |roots: &Roots| roots.with_typed(typed, how).unwrap_or_else(|_| roots.clone());
        Some(Arc::new(Self { roots: self.roots.as_ref().map(widened), typed: Some(typed.into()) }))
    }
}

/// The message does not say where a link leads, since it may end up in a public report.
fn out_of_reach(path: &Path, place: &Path) -> Error {
    if is_in_git_folder(place) {
        let message = format!("{} leads into a .git folder", shown(path));
        return Error::invalid(message, "move the file out of it: not even `root` opens such a folder");
    }
    Error::invalid(
        format!("{} leads outside the project", shown(path)),
        "move the file into the project, or give `root` the folder that it is in",
    )
}

fn kind_of(metadata: &Metadata) -> EntryKind {
    match metadata.file_type() {
        kind if kind.is_file() => EntryKind::File,
        kind if kind.is_dir() => EntryKind::Folder,
        _ => EntryKind::Stream,
    }
}

/// Reads at most one byte past the limit, so that an endless stream ends.
fn read_stream(source: impl Read, path: &Path, expected: u64, limit: u64) -> Result<Vec<u8>> {
    check_length(path, expected, limit)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected as usize).map_err(io::Error::from)?;
    source.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    check_length(path, bytes.len() as u64, limit)?;
    Ok(bytes)
}
