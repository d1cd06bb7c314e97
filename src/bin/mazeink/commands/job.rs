//! One job of `render` or `animate`, from its maze to its files.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use mazeink::{Animation, DisplayParams, Note, StillFormat};

use crate::args::OutputFormat;
use crate::batch::{Job, Pattern};
use crate::message::{Diagnostic, Message, Result, Severity, count, file_size};
use crate::options::MazeSource;
use crate::sink::{Finding, Likeness, Sink};
use crate::{files, signals};

/// GitHub shows no larger image from another site.
const LARGE_GIF: u64 = 5_000_000;
/// The file of a picture with no more pixels than this can be made in memory, and written at once.
const SMALL_STILL: u64 = 1 << 24;

/// What all the jobs of a run share.
pub struct JobRunner<'a> {
    pub source: MazeSource<'a>,
    pub params: DisplayParams,
    pub format: OutputFormat,
    pub check: Option<Likeness>,
    /// The moment that a still shows.
    pub time: Option<f64>,
    /// Whether to remove frames that are left over.
    pub prune: bool,
    /// Whether the run ends with this job's file.
    pub alone: bool,
}

/// What came of a job. Nothing is printed while it runs, so that the order is always the same.
pub struct Outcome {
    /// The picture in a few words, or `None` if the job failed.
    pub made: Option<String>,
    pub diagnostics: Vec<Diagnostic>,
    pub sink: Sink,
}

impl Outcome {
    fn note(&mut self, notes: &[Note]) {
        self.diagnostics.extend(notes.iter().map(Diagnostic::from));
    }
}

impl JobRunner<'_> {
    /// Refuses a generated maze that is too large for its picture, before it is carved.
    pub fn preflight(&self) -> Result<()> {
        let (recipe, params) = (&self.source.recipe, &self.params);
        Ok(match self.format {
            OutputFormat::Still(format) => format.preflight(recipe, params),
            OutputFormat::Animation(format) => format.preflight(recipe, params),
            OutputFormat::Frames => StillFormat::Png.preflight(recipe, params),
        }?)
    }

    pub fn run(&self, job: &Job) -> Outcome {
        let mut outcome = Outcome { made: None, diagnostics: Vec::new(), sink: Sink::new(self.check) };
        match self.try_run(job, &mut outcome) {
            Ok(made) => outcome.made = Some(made),
            Err(message) => outcome.diagnostics.push(Severity::Error.of(message)),
        }
        outcome
    }

    fn try_run(&self, job: &Job, outcome: &mut Outcome) -> Result<String> {
        let maze = self.source.maze(job.file.as_deref(), job.seed)?;
        outcome.note(maze.notes());
        if let OutputFormat::Still(format) = self.format {
            let still = mazeink::render(&maze, &self.params, self.time)?;
            outcome.note(still.notes());
            let (path, pixels) = (job.output.path(0), u64::from(still.width()) * u64::from(still.height()));
            // A pipe or a device may keep a write waiting.
            let is_plain_file = !files::is_stream(&path) && !path.metadata().is_ok_and(|it| !it.is_file());
            if self.alone && self.check.is_none() && pixels <= SMALL_STILL && is_plain_file {
                let bytes = still.encode(format)?;
                signals::postponed(|| outcome.sink.put(&path, |out| Ok(out.write_all(&bytes)?)))?;
            } else {
                signals::clean_up_on_interrupt();
                outcome.sink.put(&path, |out| still.write(format, out))?;
            }
            return Ok(format!("{}x{}", still.width(), still.height()));
        }

        let animation = mazeink::animate(&maze, &self.params)?;
        outcome.note(animation.notes());
        signals::clean_up_on_interrupt();
        if let OutputFormat::Animation(format) = self.format {
            let bytes = outcome.sink.put(&job.output.path(0), |out| animation.write(format, out))?;
            if self.format == OutputFormat::GIF && bytes > LARGE_GIF {
                outcome.diagnostics.push(Severity::Warning.of(Message::new(
                    format!("the GIF is {}, and many sites stop at 5 MB", file_size(bytes)),
                    "lower --cell, --size, --fps or --duration, or drop --smooth",
                )));
            }
        } else {
            put_frames(&animation, &job.output, &mut outcome.sink)?;
            self.settle_leftovers(leftovers(&job.output, animation.frame_count()), outcome)?;
        }
        Ok(format!("{}x{}, {:.1} s", animation.width(), animation.height(), animation.duration()))
    }

    fn settle_leftovers(&self, frames: Vec<PathBuf>, outcome: &mut Outcome) -> Result<()> {
        if self.check.is_some() {
            outcome.sink.findings.extend(frames.into_iter().map(Finding::Orphan));
        } else if self.prune {
            outcome.diagnostics.extend(prune(&frames, "frame")?);
        } else if let Some(them) = describe(&frames, "frame") {
            let message =
                Message::new(format!("the folder still holds {them}"), "give --prune to remove stale frames");
            outcome.diagnostics.push(Severity::Warning.of(message));
        }
        Ok(())
    }
}

fn describe(stale: &[PathBuf], noun: &str) -> Option<String> {
    stale
        .first()
        .map(|first| format!("{} of an earlier run, from {}", count(stale.len(), noun), first.display()))
}

/// Removes what an earlier run left, and says so.
pub fn prune(stale: &[PathBuf], noun: &str) -> Result<Option<Diagnostic>> {
    stale
        .iter()
        .try_for_each(|path| fs::remove_file(path).map_err(|error| Message::io("remove", path, error)))?;
    let removed =
        |them| Message::new(format!("removed {them}"), format!("drop --prune to keep such {noun}s"));
    Ok(describe(stale, noun).map(|them| Severity::Note.of(removed(them))))
}

fn put_frames(animation: &Animation, pattern: &Pattern, sink: &mut Sink) -> Result<()> {
    if sink.is_checking() {
        for (index, frame) in (0..).map_while(|index| animation.frame(index)).enumerate() {
            sink.put(&pattern.path(index), |out| frame.write(StillFormat::Png, out))?;
        }
    } else {
        // The library writes several at once.
        animation.save_frames(|index| pattern.path(index))?;
        (0..animation.frame_count()).for_each(|index| sink.count_saved(&pattern.path(index)));
    }
    Ok(())
}

/// The files that fit `pattern`, but are not among its first `count` frames.
fn leftovers(pattern: &Pattern, count: usize) -> Vec<PathBuf> {
    let current: HashSet<PathBuf> = (0..count).map(|index| pattern.path(index)).collect();
    pattern.on_disk().into_iter().filter(|path| !current.contains(path)).collect()
}
