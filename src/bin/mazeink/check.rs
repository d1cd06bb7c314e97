//! `--check`: comparing what a run would write with what is on disk.

use std::fmt;
use std::path::{Path, PathBuf};

use mazeink::ErrorKind;

use crate::Status;
use crate::console::{self, Console};
use crate::files::{self, shown};
use crate::message::{Message, Result, count};

/// How a file on disk is compared with a new one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Check {
    /// How far a colour channel may be off.
    pub tolerance: u8,
}

/// Something that `--check` objects to.
pub enum Finding {
    /// A file that differs, and how.
    Stale(PathBuf, String),
    Missing(PathBuf),
    Orphan(PathBuf),
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stale(path, why) => write!(f, "stale: {} ({why})", shown(path)),
            Self::Missing(path) => write!(f, "missing: {}", shown(path)),
            Self::Orphan(path) => write!(f, "orphan: {}", shown(path)),
        }
    }
}

impl Check {
    /// What is wrong with the file at `path`, if it should hold `fresh`.
    pub fn compare(self, path: &Path, fresh: &[u8]) -> Result<Option<Finding>> {
        if path.try_exists().is_ok_and(|exists| !exists) {
            return Ok(Some(Finding::Missing(path.into())));
        }
        let old = files::read(path)?;
        let difference = if old == fresh {
            None
        } else if fresh.starts_with(b"mazeink ") {
            // A manifest is text, whose line ends git may have changed.
            let without_returns = old.iter().filter(|&&byte| byte != b'\r');
            without_returns.ne(fresh).then(|| "its content differs".into())
        } else {
            match mazeink::compare(&old, fresh, self.tolerance) {
                Ok(comparison) => (!comparison.is_same()).then(|| comparison.to_string()),
                // A damaged file needs the same remedy as an old one.
                Err(error) if error.kind() == ErrorKind::Parse => Some(error.message().into()),
                Err(error) if error.kind() == ErrorKind::TooLarge && fresh.starts_with(b"<") => {
                    Some("its bytes differ, and it is too large to compare by what it shows".into())
                }
                Err(error) => return Err(Message::from(error).about(shown(path))),
            }
        };
        Ok(difference.map(|why| Finding::Stale(path.into(), why)))
    }
}

/// Lists the findings on standard output, and returns the exit status and the closing line.
pub fn conclude(findings: &[Finding], checked: usize, _: Console) -> Result<(Status, String)> {
    console::print_lines(findings)?;
    let line = format!("checked {}: {}", count(checked, "file"), count(findings.len(), "difference"));
    Ok((if findings.is_empty() { Status::Done } else { Status::Different }, line))
}
