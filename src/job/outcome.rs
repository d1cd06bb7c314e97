//! `Outcome`: what came of a job, and the last steps that every job takes.

use std::path::PathBuf;

use super::message::{Message, Severity, count};
use super::output::{Finding, Report, Sweep, Tally};
use super::run::Run;
use super::setting::Setting;
use super::task::Task;
use super::{Job, commands, shell};
use crate::error::Result;
use crate::render::{Animation, Still};

/// What a [`Job`] did, and what it has to say.
#[derive(Debug, Default)]
#[non_exhaustive]
#[must_use = "the job may have failed"]
pub struct Outcome {
    /// Its errors, warnings and notes, in order. With `quiet` there are only errors.
    pub messages: Vec<Message>,
    /// The files that it wrote.
    pub written: Vec<PathBuf>,
    /// The orphans that `prune` removed.
    pub removed: Vec<PathBuf>,
    /// The orphans that `prune` kept, since mazeink did not write them.
    pub kept: Vec<PathBuf>,
    /// The files that `check` objects to.
    pub findings: Vec<Finding>,
    /// The command line that mends those.
    pub renewal: Option<String>,
    /// The seed of all its mazes, whether that was given or drawn.
    pub seed: Option<u64>,
    /// One line for people, on what was done.
    pub summary: Option<String>,
    /// Whether `check` or `diff` found a difference.
    pub is_different: bool,
    /// The picture of `render` or `montage`, after [`Job::lay_out`].
    pub still: Option<Still>,
    /// That of `animate`, likewise.
    pub animation: Option<Animation>,
}

impl Outcome {
    /// Whether any of its messages is an error.
    pub fn is_failure(&self) -> bool {
        self.errors().next().is_some()
    }

    /// Its messages that are errors.
    pub fn errors(&self) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(|message| message.severity() == Severity::Error)
    }
}

/// What a command gathers as it works.
#[derive(Default)]
pub(super) struct Log {
    pub outcome: Outcome,
    pub tally: Tally,
    /// Where to look for orphans, once all the files are known.
    pub sweeps: Vec<Sweep>,
    /// The parts that failed while others went on, as in "2 mazes".
    pub failed: Option<String>,
}

impl Log {
    pub fn say(&mut self, messages: impl IntoIterator<Item = impl Into<Message>>) {
        self.outcome.messages.extend(messages.into_iter().map(Into::into));
    }

    /// Sets the summary of a run that wrote its files, with the seed that repeats it.
    pub fn wrote(&mut self, what: String, seed: Option<u64>) {
        let suffix = seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
        (self.outcome.summary, self.outcome.seed) = (Some(format!("wrote {what}{suffix}")), seed);
    }
}

pub(super) fn of(job: &Job, run: &Run) -> Outcome {
    let mut log = Log::default();
    let task = match Task::new(run, job.command, &job.settings, &mut log.outcome.messages) {
        Ok(task) => task,
        Err(error) => {
            log.say([error]);
            return log.outcome;
        }
    };
    let finished = Report::new(&task).and_then(|report| {
        commands::attempt(&task, &mut log);
        conclude(job, &task, &mut log)?;
        report.map_or(Ok(()), |report| report.write(log.tally.files, &log.outcome))
    });
    log.say(finished.err());
    let mut outcome = Outcome {
        written: log.tally.written,
        still: log.tally.still,
        animation: log.tally.animation,
        ..log.outcome
    };
    if task.options.run.quiet {
        outcome.messages.retain(|message| message.severity() == Severity::Error);
        outcome.summary = None;
    }
    outcome
}

/// Deals with orphans, and settles the summary.
fn conclude(job: &Job, task: &Task, log: &mut Log) -> Result<()> {
    let (is_checking, outcome) = (task.options.checking.check, &mut log.outcome);
    outcome.findings = std::mem::take(&mut log.tally.findings);
    for sweep in &log.sweeps {
        if is_checking {
            sweep.check(task.run, outcome);
        } else if !task.options.many.prune {
            outcome.messages.extend(sweep.warn_of_leftovers(task.run));
        } else if !outcome.is_failure() {
            // A run that failed may have been meant for other inputs, so it removes nothing.
            sweep.prune(task.run, outcome)?;
        }
    }
    if is_checking && outcome.summary.is_some() {
        let (files, differences) =
            (count(log.tally.files, "file"), count(outcome.findings.len(), "difference"));
        outcome.summary = Some(format!("checked {files}: {differences}"));
    }
    if let Some((failed, summary)) = log.failed.as_ref().zip(outcome.summary.as_mut()) {
        *summary = format!("{failed} failed; {summary}");
    }
    outcome.is_different |= !outcome.findings.is_empty();
    // If nothing could be drawn, the command that renews the files would only fail in the same way.
    if !outcome.findings.is_empty() && (log.tally.files > 0 || !outcome.is_failure()) {
        outcome.renewal = Some(renewal(job, outcome.findings.iter().any(Finding::is_orphan)));
    }
    Ok(())
}

/// The command that writes what a job checks, and that may also `prune`.
fn renewal(job: &Job, prune: bool) -> String {
    let is_for_checking = |setting: &Setting| matches!(setting.option.name, "check" | "report" | "tolerance");
    let mut settings: Vec<_> =
        job.settings.iter().filter(|setting| !is_for_checking(setting)).cloned().collect();
    if !job.settings.iter().any(|setting| setting.option.name == "check") {
        settings.extend(Setting::direct("check", &[]));
    }
    settings.extend(Setting::direct("prune", &[""]).filter(|_| prune));
    String::from_utf8_lossy(&shell::command_line(job.command, &settings, 0)).into_owned()
}
