//! Files that appear whole or not at all.
//!
//! A file is written under a temporary name beside its place, and then renamed.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Component, Path, PathBuf, is_separator};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use tempfile::NamedTempFile;

use crate::error::{Error, Result};

/// Writes a file as every `save` does: it appears whole or not at all, a failure leaves the old one
/// as it was, and missing folders are made. A symbolic link is followed, not replaced.
///
/// # Errors
/// As [`StagedFile::write`].
pub fn write_file(path: impl AsRef<Path>, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    StagedFile::commit_all(vec![StagedFile::write(path, write)?])
}

/// Removes the temporary files of writes in progress, and makes later writes fail. Call it when the
/// process is about to end without unwinding, as on Ctrl-C.
pub fn discard_unfinished_files() {
    let _no_commits = COMMITS.write();
    let mut unfinished = unfinished();
    unfinished.is_closed = true;
    unfinished.files.clone().iter().for_each(|file| unfinished.discard(file));
}

/// A file that is written, but not yet in its place. Dropping it leaves the old file as it was.
///
/// ```
/// use mazeink::StagedFile;
///
/// let folder = tempfile::tempdir()?;
/// let stage = |name| StagedFile::write(folder.path().join(name), |out| Ok(out.write_all(b"text")?));
/// StagedFile::commit_all(vec![stage("puzzle.txt")?, stage("answer.txt")?])?;
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "the file appears only when it is committed"]
pub struct StagedFile {
    /// The path as the caller gave it, for messages.
    name: PathBuf,
    target: PathBuf,
    /// `None` once nothing is left to rename.
    temporary: Option<PathBuf>,
}

impl StagedFile {
    /// Writes the content for `path`, with the permissions of the file that it will replace.
    ///
    /// A pipe, a device or a descriptor such as `/dev/stdout` cannot be replaced, so it gets its
    /// bytes at once.
    ///
    /// # Errors
    /// Those of `write` and of the file system, and if the old file is read-only.
    pub fn write(path: impl AsRef<Path>, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Self> {
        let path = path.as_ref();
        Self::stage(path, write).map_err(|error| error.in_file("write", path))
    }

    /// Puts all of the files in their places, or none of them.
    ///
    /// # Errors
    /// If one cannot be renamed. Those before it are then put back as they were, which takes a file
    /// system with hard links.
    pub fn commit_all(mut files: Vec<Self>) -> Result<()> {
        let _committing = COMMITS.read();
        let (count, mut replaced) = (files.len(), Vec::new());
        for (index, file) in files.iter_mut().enumerate() {
            let Some(temporary) = &file.temporary else { continue };
            // Nothing can fail after the last file, so that one needs no backup.
            let backup = (index + 1 < count)
                .then(|| temporary_beside(&file.target, |backup| fs::hard_link(&file.target, backup)));
            if let Err(error) = fs::rename(temporary, &file.target) {
                replaced.into_iter().for_each(|(target, backup)| restore(target, backup));
                return Err(Error::from(error).in_file("write", &file.name));
            }
            unfinished().files.remove(temporary);
            file.temporary = None;
            replaced.extend(backup.map(|backup| (file.target.clone(), backup)));
        }
        let mut unfinished = unfinished();
        for folder in files.iter().flat_map(|file| file.target.ancestors()) {
            unfinished.folders.remove(folder);
        }
        Ok(())
    }

    fn stage(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Self> {
        if path.to_string_lossy().ends_with(is_separator) {
            return Err(io::Error::from(ErrorKind::IsADirectory).into());
        }
        let mut staged = Self { name: path.into(), target: follow_links(path)?, temporary: None };
        let old = match fs::metadata(&staged.target) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        let out: Box<dyn Write> = match old {
            Some(old) if !old.is_file() || is_descriptor(&staged.target) => open_stream(&staged.target)?,
            _ => Box::new(staged.create_temporary(old)?),
        };
        let mut out = BufWriter::with_capacity(1 << 16, out);
        write(&mut out)?;
        out.flush()?;
        Ok(staged)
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

impl Drop for StagedFile {
    fn drop(&mut self) {
        if let Some(temporary) = &self.temporary {
            unfinished().discard(temporary);
        }
    }
}

/// Commits share this lock. It makes [`discard_unfinished_files`] wait until their files are in place.
static COMMITS: RwLock<()> = RwLock::new(());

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
        let is_missing = |it: &&Path| !it.as_os_str().is_empty() && !it.exists();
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

/// Undoes a rename as far as it can. A backup that was not found means that there was no old file.
fn restore(target: PathBuf, backup: io::Result<NamedTempFile<()>>) {
    match backup {
        Ok(backup) => drop(backup.persist(target)),
        Err(error) if error.kind() == ErrorKind::NotFound => drop(fs::remove_file(target)),
        Err(_) => {}
    }
}

/// Whether the path names an open file of a process, as `/dev/fd/1` does.
fn is_descriptor(path: &Path) -> bool {
    (path.starts_with("/proc") || path.starts_with("/dev")) && folder_of(path).ends_with("fd")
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
///
/// # Errors
/// If the links form a loop.
pub fn follow_links(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let (mut followed, mut rest, mut links) = (PathBuf::new(), path.as_ref().to_owned(), 0);
    loop {
        let mut parts = rest.components();
        let Some(part) = parts.next() else { return Ok(followed) };
        let mut after = parts.as_path().to_owned();
        match part {
            Component::ParentDir if followed.file_name().is_some() => drop(followed.pop()),
            _ => followed.push(part),
        }
        let stops_here = after.as_os_str().is_empty() && is_descriptor(&followed);
        if !stops_here && let Ok(target) = fs::read_link(&followed) {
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
