//! Getting a file's bytes, within a limit.

use std::io::Read;
use std::path::Path;

use crate::error::Result;
use crate::limits;

pub(super) fn check_length(bytes: u64, limit: u64) -> Result<()> {
    limits::at_most(bytes, limit, "bytes", "use a smaller file, or a denser format such as image")
}

/// Reads at most one byte past the limit, so that an endless stream ends.
pub(super) fn read_stream(source: impl Read, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64, limit)?;
    Ok(bytes)
}

/// A path's extension in lower case, or nothing.
pub(super) fn extension(path: Option<&Path>) -> String {
    path.and_then(Path::extension)
        .map(|extension| extension.to_string_lossy().to_ascii_lowercase())
        .unwrap_or_default()
}
