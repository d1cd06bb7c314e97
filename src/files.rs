//! The library's one way to the outside.

use std::fmt::Debug;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Error, Result};
use crate::limits;

/// Where files come from.
pub trait Files: Debug + Send + Sync {
    /// The content of a regular file.
    ///
    /// # Errors
    /// If it is missing, out of reach, or longer than `limit` bytes.
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>>;
}

/// The file system.
#[derive(Clone, Debug, Default)]
pub struct Disk {}

impl Files for Disk {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let read = || {
            let metadata = path.metadata()?;
            if !metadata.is_file() {
                return Err(Error::invalid(format!("{path:?} is not a regular file"), "name a file"));
            }
            limits::at_most(metadata.len(), limit, "bytes", "use a smaller file")?;
            let mut bytes = Vec::new();
            bytes.try_reserve_exact(metadata.len() as usize).map_err(io::Error::from)?;
            File::open(path)?.take(limit).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        read().map_err(|error| error.in_file("read", path))
    }
}
