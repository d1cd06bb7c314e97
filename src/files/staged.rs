//! Files that appear whole or not at all.
//!
//! A file is written under a temporary name beside its place, and then renamed.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use super::paths::is_descriptor;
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
    /// Writes the content for `path`, which leads to `place`, with the permissions of the file that it will
    /// replace. A pipe, a device or a descriptor such as `/dev/stdout` gets its bytes at once.
    pub(super) fn write(path: &Path, place: PathBuf, content: Content) -> Result<Self> {
        if path.to_string_lossy().ends_with(is_separator) {
            return Err(io::Error::from(ErrorKind::IsADirectory).into());
        }
        let mut staged = Self::default();
        (staged.name, staged.target) = (path.into(), place);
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
        let above = target.ancestors().skip(1);
        let missing: Vec<PathBuf> = above.take_while(|folder| !folder.exists()).map(Path::to_owned).collect();
        let made = missing.first().map_or(Ok(()), fs::create_dir_all);
        self.folders.extend(missing);
        // `File::create_new` gives the permissions of an ordinary new file, not a private one's.
        let created =
            made.and_then(|()| Ok(temporary_beside(target, |path| File::create_new(path))?.keep()?));
        let (file, temporary) = created.inspect_err(|_| self.remove_new_folders(target))?;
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

/// Calls `create` with an unused name in the folder of `file`.
fn temporary_beside<F>(
    file: &Path,
    create: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    tempfile::Builder::new().prefix(".mazeink-").make_in(file.parent().unwrap_or(file), create)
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
