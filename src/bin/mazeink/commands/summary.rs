//! What `render` and `animate` do and say once their jobs are done.

use super::job::Outcome;
use crate::args::{DrawArgs, Invocation, OutputFormat};
use crate::batch::{self, Batch, Job, Orphan};
use crate::check::CheckResult;
use crate::finding::{Finding, Problem};
use crate::message::{Diagnostic, Result, Severity, count, file_size, seed_suffix, shown};
use crate::sink::Sink;
use crate::{Status, files};

/// Prints the diagnostics, deals with orphans, and ends with the closing line. `outcomes` are in the
/// order of the batch's jobs.
pub fn sum_up(
    batch: &Batch,
    outcomes: Vec<Outcome>,
    args: &DrawArgs,
    format: OutputFormat,
    invocation: &Invocation,
) -> Result<Status> {
    let (console, mut diagnostics) = (invocation.console(), diagnostics(batch, &outcomes));
    console.report_all(diagnostics.iter().cloned());
    let jobs_that = |succeeded: bool| -> Vec<&Job> {
        let pairs = batch.jobs.iter().zip(&outcomes);
        pairs.filter(|(_, outcome)| outcome.made.is_some() == succeeded).map(|(job, _)| job).collect()
    };
    let (done, failed) = (jobs_that(true), jobs_that(false));
    let failures = batch.unreadable.len() + failed.len();
    if !batch.is_many && failures > 0 && args.checking.report.is_none() {
        return Ok(Status::Failed);
    }
    // A run that failed may have been meant for other inputs, so it removes nothing.
    if args.many.prune && failures == 0 {
        batch::prune(&batch.orphans(std::iter::empty()), console)?;
    } else if format == OutputFormat::Frames && !args.checking.check && !args.many.prune {
        console.report_all(batch::stale_frames_warning(&batch.stale_frames(&done)));
    }
    if let ([job], [outcome], false) = (&done[..], &outcomes[..], batch.is_many || args.checking.check) {
        console.say(closing_line(job, outcome));
        return Ok(Status::Done);
    }

    let mut total = Sink::default();
    outcomes.into_iter().for_each(|outcome| total.absorb(outcome.sink));
    let (status, line) = if args.checking.check {
        let orphans = batch.orphans(failed.into_iter());
        console.report_all(batch::describe_unmarked(&orphans));
        let finding = |Orphan { path, is_level_gone }| Finding::new(path, Problem::Orphan { is_level_gone });
        total.findings.extend(orphans.into_iter().map(finding));
        diagnostics.retain(|diagnostic| diagnostic.severity == Severity::Error);
        let result = CheckResult { checked: total.files, findings: total.findings, errors: diagnostics };
        result.conclude(&args.checking, invocation, &mut batch.run_files())?
    } else {
        let (files, size) = (count(total.files, "file"), file_size(total.bytes));
        (Status::Done, format!("wrote {files}: {size}{}", seed_suffix(shared_seed(batch))))
    };
    if failures > 0 {
        let noun = if batch.unreadable.is_empty() { "maze" } else { "input" };
        console.say(format_args!("{} failed; {line}", count(failures, noun)));
        return Ok(Status::Failed);
    }
    console.say(line);
    Ok(status)
}

fn diagnostics(batch: &Batch, outcomes: &[Outcome]) -> Vec<Diagnostic> {
    let mut all: Vec<_> =
        batch.unreadable.iter().map(|message| Severity::Error.of(message.clone())).collect();
    let jobs = batch.jobs.iter().zip(outcomes);
    let of_jobs = jobs.flat_map(|(job, outcome)| outcome.diagnostics.iter().map(move |it| (job, it)));
    if batch.is_many || batch.jobs.iter().any(|job| job.input.is_some()) {
        all.extend(batch::summarize(of_jobs));
    } else {
        // One generated maze needs no name.
        all.extend(of_jobs.map(|(_, diagnostic)| diagnostic.clone()));
    }
    all
}

fn closing_line(job: &Job, Outcome { made, sink, .. }: &Outcome) -> String {
    let mut name = files::output_name(&job.output.path(0));
    if sink.files > 1 {
        name = format!("{name} to {}", shown(&job.output.path(sink.files - 1)));
    }
    let made = made.as_deref().unwrap_or_default();
    format!("wrote {name}: {made}, {}{}", file_size(sink.bytes), seed_suffix(job.seed))
}

/// The one seed of a batch of files, which may have been drawn.
fn shared_seed(batch: &Batch) -> Option<u64> {
    let seed = batch.jobs.first()?.seed?;
    batch.jobs.iter().all(|job| job.seed == Some(seed)).then_some(seed)
}
