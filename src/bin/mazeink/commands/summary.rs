//! What `render` and `animate` say once their jobs are done.

use super::job::Outcome;
use crate::batch::{Batch, Job, summarize};
use crate::console::Console;
use crate::message::{Result, Severity, count, file_size, seed_suffix};
use crate::sink::{Finding, Sink};
use crate::{Status, files};

/// `outcomes` are in the order of the plan's jobs.
pub fn report(plan: &Batch, outcomes: Vec<Outcome>, check: bool, console: Console) -> Result<Status> {
    print_diagnostics(plan, &outcomes, console);
    let failed = plan.unreadable.len() + outcomes.iter().filter(|outcome| outcome.made.is_none()).count();
    let only = plan.jobs.first().zip(outcomes.first()).filter(|_| !plan.is_batch);
    match only {
        Some(_) if failed > 0 => return Ok(Status::Failed),
        Some((job, outcome)) if !check => {
            console.say(closing_line(job, outcome));
            return Ok(Status::Done);
        }
        _ => {}
    }

    let mut total = Sink::default();
    outcomes.into_iter().for_each(|outcome| total.absorb(outcome.sink));
    let (status, mut line) = if check {
        total.findings.extend(plan.orphans().into_iter().map(Finding::Orphan));
        (total.print_findings()?, total.verdict())
    } else {
        let (files, size) = (count(total.files, "file"), file_size(total.bytes));
        (Status::Done, format!("wrote {files}: {size}{}", seed_suffix(shared_seed(plan))))
    };
    if failed > 0 {
        line = format!("{} failed; {line}", count(failed, "maze"));
    }
    console.say(line);
    Ok(if failed > 0 { Status::Failed } else { status })
}

fn print_diagnostics(plan: &Batch, outcomes: &[Outcome], console: Console) {
    console.report_all(plan.unreadable.iter().map(|message| Severity::Error.of(message.clone())));
    let jobs = plan.jobs.iter().zip(outcomes);
    let diagnostics =
        jobs.flat_map(|(job, outcome)| outcome.diagnostics.iter().map(move |diagnostic| (job, diagnostic)));
    if plan.is_batch || plan.jobs.iter().any(|job| job.file.is_some()) {
        console.report_all(summarize(diagnostics));
    } else {
        // One generated maze needs no name.
        console.report_all(diagnostics.map(|(_, diagnostic)| diagnostic.clone()));
    }
}

fn closing_line(job: &Job, Outcome { made, sink, .. }: &Outcome) -> String {
    let mut name = files::output_name(&job.output.path(0));
    if sink.files > 1 {
        name = format!("{name} to {}", job.output.path(sink.files - 1).display());
    }
    let made = made.as_deref().unwrap_or_default();
    format!("wrote {name}: {made}, {}{}", file_size(sink.bytes), seed_suffix(job.seed))
}

/// The one seed of a batch of files, which may have been drawn.
fn shared_seed(plan: &Batch) -> Option<u64> {
    let seed = plan.jobs.first()?.seed;
    seed.filter(|_| plan.jobs.iter().all(|job| job.seed == seed))
}
