//! Getting a file's bytes, within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Error, Result};
use crate::limits;

pub(super) fn check_length(bytes: u64, limit: u64) -> Result<()> {
    limits::at_most(bytes, limit, "bytes", "use a smaller file, or a denser format such as image")
}

/// Reads at most one byte past the limit, so that an endless stream ends.
pub(super) fn read_stream(source: impl Read, expected: u64, limit: u64) -> Result<Vec<u8>> {
    check_length(expected, limit)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected as usize).map_err(io::Error::from)?;
    source.take(limit + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64, limit)?;
    Ok(bytes)
}

pub(super) fn read_path(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        read_stream(file, length, limit)
    };
    read().map_err(|error| error.in_file("read", path))
}

/// Reads a file that another one names. It has to be a regular file: a pipe might never end.
pub(super) fn read_named(path: &Path, limit: u64) -> Result<Vec<u8>> {
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(Error::invalid(format!("{path:?} is not a regular file"), "name a file"));
    }
    read_path(path, limit)
}

/// A path's extension in lower case, or nothing.
pub(super) fn extension(path: Option<&Path>) -> String {
    path.and_then(Path::extension).map(|it| it.to_string_lossy().to_ascii_lowercase()).unwrap_or_default()
}
