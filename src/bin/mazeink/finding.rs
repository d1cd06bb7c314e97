//! `--check` on one file: comparing what a run would write with what is on disk.

use std::fmt;
use std::path::{Path, PathBuf};

use mazeink::{Comparison, ErrorKind};

use crate::args::CheckArgs;
use crate::files;
use crate::message::{Message, Result, shown};

/// How a file on disk is compared with a new one.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    /// How far a colour channel may be off.
    tolerance: u8,
    /// Whether a finding keeps pictures of what changed.
    pub with_pictures: bool,
}

/// A file that `--check` objects to.
pub struct Finding {
    pub path: PathBuf,
    pub problem: Problem,
    /// The maze file that it is a picture of, as messages name it.
    pub level: Option<String>,
    /// PNG files of it before, of the difference, and of it after, as far as there are any.
    pub pictures: [Option<Vec<u8>>; 3],
}

/// What is wrong with a file.
pub enum Problem {
    /// It differs, in the way that the text says.
    Stale(String),
    Missing,
    /// It fits OUT, but the run would not write it.
    Orphan {
        is_level_gone: bool,
    },
}

impl Finding {
    pub fn new(path: impl Into<PathBuf>, problem: Problem) -> Self {
        Self { path: path.into(), problem, level: None, pictures: Default::default() }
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
    /// `None` without `--check`.
    pub fn new(args: &CheckArgs) -> Option<Self> {
        args.check
            .then(|| Self { tolerance: args.tolerance.unwrap_or(0), with_pictures: args.report.is_some() })
    }

    /// What is wrong with the file at `path`, if it should hold `fresh`.
    pub fn compare(self, path: &Path, fresh: &[u8]) -> Result<Option<Finding>> {
        if path.try_exists().is_ok_and(|exists| !exists) {
            return Ok(Some(self.without_old_picture(path, Problem::Missing, fresh)));
        }
        let old = files::read(path)?;
        let stale = |how: &str| Some(self.without_old_picture(path, Problem::Stale(how.into()), fresh));
        if old == fresh {
            return Ok(None);
        }
        if !mazeink::is_marked(fresh).unwrap_or(false) {
            // This is no picture but a manifest: text, whose line ends git may have changed.
            let is_same = old.iter().filter(|&&byte| byte != b'\r').eq(fresh);
            return Ok(if is_same { None } else { stale("its content differs") });
        }
        match mazeink::compare(&old, fresh, self.tolerance) {
            Ok(comparison) if comparison.is_same() => Ok(None),
            Ok(comparison) => {
                let finding = Finding::new(path, Problem::Stale(comparison.to_string()));
                Ok(Some(Finding { pictures: self.pictures(&comparison), ..finding }))
            }
            // A damaged file needs the same remedy as an old one.
            Err(error) if error.kind() == ErrorKind::Parse => Ok(stale(error.message())),
            Err(error) if error.kind() == ErrorKind::TooLarge && fresh.starts_with(b"<") => {
                Ok(stale("its bytes differ, and it is too large to be judged by what it shows"))
            }
            Err(error) => Err(Message::from(error).about(shown(path))),
        }
    }

    /// A finding about a file that has nothing to show, so that only the new one is pictured.
    fn without_old_picture(self, path: &Path, problem: Problem, fresh: &[u8]) -> Finding {
        let alone = self.with_pictures.then(|| mazeink::compare(fresh, fresh, 0).ok()).flatten();
        let [.., after] = alone.map(|comparison| self.pictures(&comparison)).unwrap_or_default();
        Finding { pictures: [None, None, after], ..Finding::new(path, problem) }
    }

    /// A picture that is too large to make is left out, since the finding stands without it.
    fn pictures(self, comparison: &Comparison) -> [Option<Vec<u8>>; 3] {
        let panels = self.with_pictures.then(|| comparison.panels().ok()).flatten().flatten();
        panels.map(|panels| panels.map(Some)).unwrap_or_default()
    }
}
