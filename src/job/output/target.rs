//! `Target`: the files that one option names, and whether each may be written.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::check::{Check, Finding};
use super::pattern::Pattern;
use crate::error::{Error, Result};
use crate::files::{self, Content, Entry, EntryKind, Files, Staged, Typed, is_stream, output_name};
use crate::job::options::{GivenFile, Origin};
use crate::job::run::Run;
use crate::job::task::Task;
use crate::limits::FILE_BYTES;
use crate::output::{AnimationFormat, Naming, StillFormat, naming_of, set_naming};
use crate::render::{Animation, Still};

/// How every report begins.
pub(super) const REPORT_HEADING: &str = "## mazeink: ";
/// How every line of a book's manifest begins.
const MANIFEST_LINE: &str = "mazeink render --seed ";

/// One file, or all the files of a pattern. Each is claimed, then put, and then committed.
pub(in crate::job) struct Target<'a> {
    pub(super) run: &'a Run,
    pub(super) files: Arc<dyn Files>,
    pub pattern: Pattern,
    origin: Origin,
    /// Whether a file that mazeink did not write may be replaced.
    may_replace: bool,
    /// Set if its files are to be checked, and not written.
    check: Option<Check>,
}

/// A file that is written but not yet in its place, or that was checked.
pub(in crate::job) struct Delivery {
    path: PathBuf,
    pub bytes: u64,
    staged: Option<Box<dyn Staged>>,
    finding: Option<Finding>,
}

/// What came of some files.
#[derive(Default)]
pub(in crate::job) struct Tally {
    pub files: usize,
    pub bytes: u64,
    pub written: Vec<PathBuf>,
    pub findings: Vec<Finding>,
    /// The picture, if the run keeps it.
    pub still: Option<Still>,
    pub animation: Option<Animation>,
}

impl<'a> Target<'a> {
    /// If it `is_numbered`, each maze or book has many files.
    pub fn new(task: &Task<'a>, output: &GivenFile, is_numbered: bool) -> Result<Self> {
        let pattern = if is_numbered { Pattern::numbered(&output.path) } else { Pattern::file(&output.path) };
        let pattern = pattern.map_err(|error| output.origin.blame(error))?;
        let is_typed = output.origin.line.is_none();
        let files = match pattern.fixed_folder() {
            Some(folder) if is_typed => task.run.through(&folder, Typed::Exactly),
            _ => task.run.through(output.typed(), Typed::Exactly),
        };
        let check = Check::new(&task.options);
        if check.is_some() && is_stream(&output.path) {
            return Err(Error::unsupported("`check` compares files, not standard output", "write to files"));
        }
        let may_replace = task.options.run.overwrite || (is_typed && pattern.fixed_folder().is_none());
        Ok(Self { run: task.run, files, pattern, origin: output.origin.clone(), may_replace, check })
    }

    /// A folder for files whose names mazeink picks. They are written even in a check.
    pub(super) fn folder(task: &Task<'a>, folder: &GivenFile) -> Self {
        let typed = folder.origin.typed.clone().unwrap_or_else(|| folder.path.join(""));
        let (files, origin) = (task.run.through(&typed, Typed::Exactly), folder.origin.clone());
        let may_replace = task.options.run.overwrite;
        Self { run: task.run, files, pattern: Pattern::default(), origin, may_replace, check: None }
    }

    /// Claims the only file of a job that has one maze.
    pub fn claim_one(&self, input: Option<&Path>, seed: Option<u64>) -> Result<PathBuf> {
        let path = self.pattern.for_one_maze(input, seed)?.path(0);
        self.claim(&path, &format!("`{}`", self.origin.name), "give each a file of its own")?;
        Ok(path)
    }

    /// Records that `writer` writes `path`.
    ///
    /// # Errors
    /// If it is out of reach, an input, or not ours to replace. If it has a writer already, `hint` tells
    /// how to keep the two apart.
    pub fn claim(&self, path: &Path, writer: &str, hint: &str) -> Result<()> {
        let entry = self.entry(path)?;
        if let Some(other) = self.run.ledger().add_output(&entry, writer) {
            return Err(Error::invalid(
                format!("{other} and {writer} would both write {}", output_name(path)),
                hint,
            ));
        }
        let is_foreign = match entry.kind {
            _ if self.may_replace || self.check.is_some() || is_stream(path) => false,
            EntryKind::File => !self.files.read(path, FILE_BYTES).is_ok_and(|old| is_ours(&old)),
            EntryKind::Stream => true,
            EntryKind::Missing | EntryKind::Folder => false,
        };
        if is_foreign {
            return Err(self.origin.blame(Error::invalid(
                format!("{} would be replaced, and it is not known to be mazeink's own", output_name(path)),
                "move it, write elsewhere, or give `overwrite`",
            )));
        }
        Ok(())
    }

    /// What is at an output's path, unless that is out of reach or an input.
    fn entry(&self, path: &Path) -> Result<Entry> {
        let entry = self.files.entry(path).map_err(|error| self.origin.blame(error))?;
        let behind = if is_stream(path) { self.run.standard_stream("/dev/stdout") } else { None };
        if self.run.ledger().is_input(behind.as_ref().unwrap_or(&entry)) {
            return Err(Error::invalid(
                format!("{} is both an input and an output", output_name(path)),
                "write under another name, or pick the inputs with `include`",
            ));
        }
        Ok(entry)
    }

    /// Whether what is put at `path` cannot be taken back.
    pub fn is_pipe(&self, path: &Path) -> bool {
        self.files.entry(path).is_ok_and(|entry| entry.kind == EntryKind::Stream)
    }

    /// Writes a claimed file, or compares it with the one that is there.
    pub fn put(
        &self,
        path: &Path,
        mut content: impl FnMut(&mut dyn Write) -> Result<()>,
    ) -> Result<Delivery> {
        // A level may have named it since it was claimed.
        if self.run.ledger().has_late_input {
            self.entry(path)?;
        }
        let mut delivery = Delivery { path: path.into(), bytes: 0, staged: None, finding: None };
        if self.check.is_none() && self.pattern.fixed_folder().is_none() {
            let mut counted = |out: &mut dyn Write| content(&mut Counter { out, bytes: &mut delivery.bytes });
            delivery.staged = Some(self.files.stage(path, &mut counted)?);
            return Ok(delivery);
        }
        let mut fresh = Vec::new();
        content(&mut fresh)?;
        if let Some(check) = self.check {
            delivery.finding = check.compare(&*self.files, path, fresh)?;
        } else {
            set_naming(&mut fresh, Naming::Pattern);
            delivery.bytes = fresh.len() as u64;
            delivery.staged = Some(self.files.stage(path, &mut |out| Ok(out.write_all(&fresh)?))?);
        }
        Ok(delivery)
    }

    pub fn put_bytes(&self, path: &Path, bytes: &[u8]) -> Result<Delivery> {
        self.put(path, |out| Ok(out.write_all(bytes)?))
    }
}

impl Tally {
    /// Puts the files in their places, all of them or none, and counts them.
    pub fn commit(&mut self, deliveries: impl IntoIterator<Item = Delivery>) -> Result<()> {
        let (mut own, mut staged) = (Self::default(), Vec::new());
        for delivery in deliveries {
            own.files += 1;
            own.bytes += delivery.bytes;
            own.written.extend(delivery.staged.is_some().then_some(delivery.path));
            staged.extend(delivery.staged);
            // One stale frame is picture enough for a whole animation.
            let is_first = own.findings.is_empty();
            own.findings.extend(
                delivery.finding.map(|finding| if is_first { finding } else { finding.without_contents() }),
            );
        }
        files::commit_all(staged)?;
        self.absorb(own);
        Ok(())
    }

    /// Writes or checks the file of a still, unless the run keeps its picture.
    pub fn put_still(
        &mut self,
        target: &Target,
        path: &Path,
        still: &Still,
        format: StillFormat,
    ) -> Result<()> {
        if target.run.keeps_picture {
            self.still = Some(still.clone());
            return Ok(());
        }
        self.commit([target.put(path, |out| still.write(format, out))?])
    }

    /// The same for an animation.
    pub fn put_animation(
        &mut self,
        target: &Target,
        path: &Path,
        animation: &Animation,
        format: AnimationFormat,
    ) -> Result<()> {
        if target.run.keeps_picture {
            self.animation = Some(animation.clone());
            return Ok(());
        }
        self.commit([target.put(path, |out| animation.write(format, out))?])
    }

    pub fn absorb(&mut self, other: Self) {
        self.files += other.files;
        self.bytes += other.bytes;
        self.written.extend(other.written);
        self.findings.extend(other.findings);
        (self.still, self.animation) = (other.still, other.animation);
    }
}

/// Writes data to standard output.
pub(in crate::job) fn print(run: &Run, content: Content) -> Result<()> {
    let stream = Path::new("-");
    files::commit_all(vec![run.through(stream, Typed::Exactly).stage(stream, content)?])
}

/// Whether mazeink wrote a file: a picture with its mark, a report, or a book's manifest.
fn is_ours(file: &[u8]) -> bool {
    if naming_of(file).is_some() {
        return true;
    }
    let text = String::from_utf8_lossy(file);
    let is_puzzle = |line: &str| line.starts_with(MANIFEST_LINE) && line.contains(" -o puzzle-");
    text.starts_with(REPORT_HEADING) || (!text.is_empty() && text.lines().all(is_puzzle))
}

/// A writer that counts the bytes that pass through it.
struct Counter<'a> {
    out: &'a mut dyn Write,
    bytes: &'a mut u64,
}

impl Write for Counter<'_> {
    fn write(&mut self, data: &[u8]) -> io::Result<usize> {
        self.out.write(data).inspect(|&written| *self.bytes += written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
