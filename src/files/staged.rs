//! Files that appear whole or not at all.
//!
//! A file is written under a temporary name beside its place, and then renamed.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Component, Path, PathBuf, is_separator};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use super::{Content, Staged};
use crate::error::{Error, Result};

/// Removes the temporary files of writes in progress, and makes later writes fail.
pub(super) fn discard_all() {
    let mut unfinished = unfinished();
    unfinished.is_closed = true;
    unfinished.files.clone().iter().for_each(|file| unfinished.discard(file));
}

/// A file on disk that is written, but not yet in its place.
#[derive(Default)]
pub(super) struct StagedFile {
    /// The path as the caller gave it, for messages.
    name: PathBuf,
    target: PathBuf,
    /// `None` once nothing is left to rename.
    temporary: Option<PathBuf>,
    /// A hard link to the file that was replaced. If that was not found, there was none.
    backup: Option<io::Result<NamedTempFile<()>>>,
}

impl StagedFile {
    /// Writes the content for `path`, with the permissions of the file that it will replace. A link is
    /// followed. A pipe, a device or a descriptor such as `/dev/stdout` gets its bytes at once.
    pub(super) fn write(path: &Path, content: Content) -> Result<Self> {
        if path.to_string_lossy().ends_with(is_separator) {
            return Err(io::Error::from(ErrorKind::IsADirectory).into());
        }
        let mut staged = Self::default();
        (staged.name, staged.target) = (path.into(), follow_links(path)?);
        let old = match fs::metadata(&staged.target) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        if old.as_ref().is_some_and(|old| !old.is_file() || is_descriptor(&staged.target)) {
            return Self::written_through(open_stream(&staged.target)?, content);
        }
        Self::written_through(staged.create_temporary(old)?, content)?;
        Ok(staged)
    }

    /// Writes to something that cannot be replaced, and so leaves nothing to commit.
    pub(super) fn written_through(out: impl Write, content: Content) -> Result<Self> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        content(&mut out)?;
        out.flush()?;
        Ok(Self::default())
    }

    fn create_temporary(&mut self, old: Option<Metadata>) -> Result<File> {
        if let Some(old) = &old {
            // A rename asks only for the folder's permission, so the file's own is checked here.
            if old.permissions().readonly() {
                let cause = io::Error::new(ErrorKind::PermissionDenied, "the file is read-only");
                return Err(cause.into());
            }
            File::options().write(true).open(&self.target)?;
        }
        let (file, temporary) = unfinished().create_beside(&self.target)?;
        self.temporary = Some(temporary);
        old.map_or(Ok(()), |old| inherit(&file, &old))?;
        Ok(file)
    }
}

/// Gives a file the owner and the permissions of the one that it replaces.
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    // They are nearly always right already, and asking costs much less than setting.
    let new = file.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if (new.uid(), new.gid()) != (old.uid(), old.gid()) {
            // Only root may give a file away, and anyone may keep a group that they are in.
            let _ = fchown(file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(file, None, Some(old.gid())));
        }
    }
    if new.permissions() == old.permissions() { Ok(()) } else { file.set_permissions(old.permissions()) }
}

impl Staged for StagedFile {
    fn commit(&mut self, may_undo: bool) -> Result<()> {
        let Some(temporary) = &self.temporary else { return Ok(()) };
        let link_old_file = |backup: &Path| fs::hard_link(&self.target, backup);
        self.backup = may_undo.then(|| temporary_beside(&self.target, link_old_file));
        fs::rename(temporary, &self.target)
            .map_err(|error| Error::from(error).in_file("write", &self.name))?;
        unfinished().files.remove(temporary);
        self.temporary = None;
        Ok(())
    }

    /// This takes a file system with hard links.
    fn undo(&mut self) {
        match self.backup.take() {
            Some(Ok(backup)) => drop(backup.persist(&self.target)),
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => drop(fs::remove_file(&self.target)),
            _ => {}
        }
        unfinished().remove_new_folders(&self.target);
    }
}

impl Drop for StagedFile {
    fn drop(&mut self) {
        let mut unfinished = unfinished();
        match &self.temporary {
            Some(temporary) => unfinished.discard(temporary),
            // The folders of a file that is in its place are no longer ours to remove.
            None if self.target.exists() => {
                self.target.ancestors().for_each(|folder| _ = unfinished.folders.remove(folder));
            }
            None => {}
        }
    }
}

/// What has to be removed if the process is stopped.
struct Unfinished {
    files: BTreeSet<PathBuf>,
    /// The folders that were made for those files.
    folders: BTreeSet<PathBuf>,
    /// Whether new files are refused.
    is_closed: bool,
}

fn unfinished() -> MutexGuard<'static, Unfinished> {
    static UNFINISHED: Mutex<Unfinished> =
        Mutex::new(Unfinished { files: BTreeSet::new(), folders: BTreeSet::new(), is_closed: false });
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Unfinished {
    fn create_beside(&mut self, target: &Path) -> io::Result<(File, PathBuf)> {
        if self.is_closed {
            return Err(ErrorKind::Interrupted.into());
        }
        let folder = folder_of(target);
        let is_missing = |above: &&Path| !above.as_os_str().is_empty() && !above.exists();
        let missing: Vec<PathBuf> = folder.ancestors().take_while(is_missing).map(Path::to_owned).collect();
        let made = missing.first().map_or(Ok(()), fs::create_dir_all);
        self.folders.extend(missing);
        // `File::create_new` gives the permissions of an ordinary new file, not a private one's.
        let created =
            made.and_then(|()| Ok(temporary_beside(target, |path| File::create_new(path))?.keep()?));
        let (file, absolute) = created.inspect_err(|_| self.remove_new_folders(target))?;
        let temporary = target.with_file_name(absolute.file_name().unwrap_or_default());
        self.files.insert(temporary.clone());
        Ok((file, temporary))
    }

    /// Failures are ignored: there is either a more important one to report, or no one to tell.
    fn discard(&mut self, temporary: &Path) {
        self.files.remove(temporary);
        let _ = fs::remove_file(temporary);
        self.remove_new_folders(temporary);
    }

    /// Removes the folders above `file` that were made for unfinished files and are now empty.
    fn remove_new_folders(&mut self, file: &Path) {
        for folder in file.ancestors() {
            if self.folders.contains(folder) && fs::remove_dir(folder).is_ok() {
                self.folders.remove(folder);
            }
        }
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Calls `create` with an unused name in the folder of `file`.
fn temporary_beside<F>(
    file: &Path,
    create: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    tempfile::Builder::new().prefix(".mazeink-").make_in(folder_of(file), create)
}

/// Whether the path names an open file of a process, as `/dev/fd/1` does.
pub(super) fn is_descriptor(path: &Path) -> bool {
    let folder = folder_of(path);
    folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
}

fn open_stream(path: &Path) -> io::Result<Box<dyn Write>> {
    // Opened anew, standard output would not share its position with the shell that redirected it.
    let own = format!("/proc/{}/fd", std::process::id());
    Ok(match path.strip_prefix(own).ok().and_then(Path::to_str) {
        Some("1") => Box::new(io::stdout()),
        Some("2") => Box::new(io::stderr()),
        _ => Box::new(File::options().append(true).open(path)?),
    })
}

/// The file that a write to `path` would reach, through symbolic links and `..`.
///
/// Unlike [`fs::canonicalize`], it works for a file that does not exist yet, leaves a relative path
/// relative, and stops at a descriptor such as `/dev/fd/1`.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let (mut followed, mut rest, mut links) = (PathBuf::new(), path.to_owned(), 0);
    loop {
        let mut parts = rest.components();
        let Some(part) = parts.next() else { return Ok(followed) };
        let mut after = parts.as_path().to_owned();
        match part {
            Component::ParentDir if followed.file_name().is_some() => _ = followed.pop(),
            _ => followed.push(part),
        }
        let stops_here = after.as_os_str().is_empty() && is_descriptor(&followed);
        let is_link = match fs::symlink_metadata(&followed) {
            Ok(found) => found.is_symlink(),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => false,
            // A path that is too long to look at may still be a link, which a shorter spelling would follow.
            Err(error) => return Err(error),
        };
        if is_link && !stops_here {
            let target = fs::read_link(&followed)?;
            links += 1;
            if links > MOST_LINKS {
                return Err(io::Error::other("the symbolic links form a loop"));
            }
            followed.pop();
            after = target.join(after);
        }
        rest = after;
    }
}
