//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Error, Result};

/// The temporary files being written, or `None` once they have been discarded for good.
static UNFINISHED: Mutex<Option<Vec<PathBuf>>> = Mutex::new(Some(Vec::new()));

fn unfinished() -> MutexGuard<'static, Option<Vec<PathBuf>>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes a file as every `save` does: it appears whole or not at all, a failure leaves the old one
/// as it was, and missing folders are made. A symbolic link is followed, not replaced.
///
/// # Errors
/// Those of `write`, and of the file system.
pub fn write_file(path: impl AsRef<Path>, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let path = path.as_ref();
    replace(path, write).map_err(|error| error.in_file("write", path))
}

/// Removes the temporary files of writes in progress, and makes later writes fail. Call it when the
/// process is about to end without unwinding, as on Ctrl-C.
pub fn discard_unfinished_files() {
    let mut unfinished = unfinished();
    for path in unfinished.take().unwrap_or_default() {
        // There is no one left to tell if this fails.
        let _ = fs::remove_file(path);
    }
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out)?;
        Ok::<_, Error>(out.flush()?)
    };
    let old = fs::metadata(path).ok();
    // A pipe or a device cannot be swapped for a file, and a folder gives the right error.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&File::options().write(true).open(path)?);
    }
    let target = follow_links(path)?;
    let folder = target.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let missing: Vec<&Path> =
        folder.ancestors().take_while(|it| !it.as_os_str().is_empty() && !it.exists()).collect();
    let temporary = {
        let mut unfinished = unfinished();
        fs::create_dir_all(folder)?;
        let paths = unfinished.as_mut().ok_or(io::Error::from(io::ErrorKind::Interrupted))?;
        // `File::create_new` gives the permissions of an ordinary new file, not a private one's.
        let temporary =
            tempfile::Builder::new().prefix(".mazeink-").make_in(folder, |path| File::create_new(path))?;
        paths.push(temporary.path().to_owned());
        temporary
    };
    let name = temporary.path().to_owned();
    let written = fill(temporary.as_file()).and_then(|()| {
        if let Some(old) = old {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        Ok(temporary.persist(&target).map(drop).map_err(|failure| failure.error)?)
    });
    if let Some(paths) = unfinished().as_mut() {
        paths.retain(|path| *path != name);
        // Unless another write may need them, the folders made for a failed one go too.
        if written.is_err() && paths.is_empty() {
            let _ = missing.into_iter().try_for_each(fs::remove_dir);
        }
    }
    written
}

/// Where a path leads, even when a link's target does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    // As many hops as Linux allows.
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("the symbolic links form a loop"))
}
