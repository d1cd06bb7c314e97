//! `check` on one file: comparing what a run would write with what is there.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::compare::compare;
use crate::error::{ErrorKind, Result};
use crate::files::{EntryKind, Files, shown};
use crate::job::options::Options;
use crate::limits::FILE_BYTES;
use crate::output::{Naming, naming_of, set_naming};

/// How a stored file is compared with a new one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Check {
    /// How far a colour channel may be off.
    tolerance: u8,
    /// Whether a finding keeps both files, for a report.
    keeps_contents: bool,
}

/// A file that `check` objects to. It displays as `stale: PATH (how)`, `missing: PATH` or `orphan: PATH`.
#[derive(Debug)]
pub struct Finding {
    pub(super) path: PathBuf,
    pub(super) problem: Problem,
    /// The maze file that it is a picture of, as messages name it.
    pub(in crate::job) level: Option<String>,
    /// The old picture, if there is one that can be shown, the new one, and the tolerance.
    contents: Option<(Option<Vec<u8>>, Vec<u8>, u8)>,
}

/// What is wrong with a file.
#[derive(Debug)]
pub(super) enum Problem {
    /// It differs, in the way that the text says.
    Stale(String),
    Missing,
    /// It fits the output's pattern, but the run would not write it.
    Orphan {
        is_level_gone: bool,
    },
}

impl Finding {
    pub(super) fn new(path: impl Into<PathBuf>, problem: Problem) -> Self {
        Self { path: path.into(), problem, level: None, contents: None }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file should be removed, and not drawn anew.
    pub fn is_orphan(&self) -> bool {
        matches!(self.problem, Problem::Orphan { .. })
    }

    pub(super) fn without_contents(self) -> Self {
        Self { contents: None, ..self }
    }

    /// PNGs of it before, of the difference, and of it after, as far as there are any. A picture that is too
    /// large to make is left out, since the finding stands without it.
    pub(super) fn pictures(&self) -> [Option<Vec<u8>>; 3] {
        let panels = self.contents.as_ref().and_then(|(old, fresh, tolerance)| {
            let [before, difference, after] =
                compare(old.as_ref().unwrap_or(fresh), fresh, *tolerance).ok()?.panels().ok()??;
            Some([old.as_ref().and(Some(before)), old.as_ref().and(Some(difference)), Some(after)])
        });
        panels.unwrap_or_default()
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = shown(&self.path);
        // Scripts read these lines, so the path ends those that have nothing more to tell.
        match &self.problem {
            Problem::Stale(how) => write!(f, "stale: {path} ({how})"),
            Problem::Missing => write!(f, "missing: {path}"),
            Problem::Orphan { .. } => write!(f, "orphan: {path}"),
        }
    }
}

impl Check {
    /// `None` without `check`.
    pub fn new(options: &Options) -> Option<Self> {
        let checking = &options.checking;
        checking.check.then(|| Self {
            tolerance: checking.tolerance.unwrap_or(0),
            keeps_contents: checking.report.is_some(),
        })
    }

    /// What is wrong with the file at `path`, if it should hold `fresh`.
    pub fn compare(self, files: &dyn Files, path: &Path, fresh: Vec<u8>) -> Result<Option<Finding>> {
        let (problem, old) = if files.entry(path)?.kind == EntryKind::Missing {
            (Problem::Missing, None)
        } else {
            let mut old = files.read(path, FILE_BYTES)?;
            set_naming(&mut old, Naming::Plain);
            match self.difference(&old, &fresh).map_err(|error| error.about(&shown(path)))? {
                Some((how, can_be_shown)) => (Problem::Stale(how), can_be_shown.then_some(old)),
                None => return Ok(None),
            }
        };
        let contents = self.keeps_contents.then_some((old, fresh, self.tolerance));
        Ok(Some(Finding { contents, ..Finding::new(path, problem) }))
    }

    /// How two files differ, if they do, and whether the old one can be shown.
    fn difference(self, old: &[u8], fresh: &[u8]) -> Result<Option<(String, bool)>> {
        if old == fresh {
            return Ok(None);
        }
        if naming_of(fresh).is_none() {
            // This is no picture but a manifest: text, whose line ends git may have changed.
            let is_same = old.iter().filter(|&&byte| byte != b'\r').eq(fresh);
            return Ok((!is_same).then(|| ("its content differs".into(), false)));
        }
        match compare(old, fresh, self.tolerance) {
            Ok(comparison) => Ok((!comparison.is_same()).then(|| (comparison.to_string(), true))),
            // A damaged file needs the same remedy as an old one.
            Err(error) if error.kind() == ErrorKind::Parse => Ok(Some((error.message().into(), false))),
            Err(error) if error.kind() == ErrorKind::TooLarge && fresh.starts_with(b"<") => Ok(Some((
                "its bytes differ, and it is too large to be judged by what it shows".into(),
                false,
            ))),
            Err(error) => Err(error),
        }
    }
}
