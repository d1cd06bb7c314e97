//! `render` and `animate`: plan the jobs, run them, and report.

use mazeink::{DisplayParams, Style};

use super::job::{JobRunner, prune};
use super::summary::report;
use crate::Status;
use crate::args::{AnimateArgs, DrawArgs, OutputFormat, RenderArgs};
use crate::batch::{Batch, run_all};
use crate::message::Result;
use crate::options::{Maybe, MazeSource, SourceOptions, drawing_params};
use crate::progress::Progress;
use crate::sink::Likeness;

pub fn render(args: &RenderArgs) -> Result<Status> {
    let runner = runner(&args.draw, args.output_format()?, args.time.is_some())?;
    run(&args.draw, JobRunner { time: args.time, ..runner })
}

pub fn animate(args: &AnimateArgs) -> Result<Status> {
    let runner = runner(&args.draw, args.output_format()?, true)?;
    let params = runner
        .params
        .maybe(args.fps, DisplayParams::fps)
        .maybe(args.hold, DisplayParams::hold)
        .maybe(args.plays, DisplayParams::plays);
    run(&args.draw, JobRunner { params, ..runner })
}

fn runner(args: &DrawArgs, format: OutputFormat, in_motion: bool) -> Result<JobRunner<'_>> {
    let style = args.look.style.unwrap_or(if in_motion { Style::Demo } else { Style::Print });
    let options = SourceOptions {
        border: args.look.border.or(Some(style.border())),
        in_motion,
        carve: in_motion && args.story.carve,
    };
    let source = MazeSource::new(&args.maze, options, args.common.console())?;
    let params = drawing_params(args, format, style, source.fonts.clone())?;
    let tolerance = args.many.tolerance.unwrap_or(0);
    let likeness = if format.is_vector() { Likeness::Bytes } else { Likeness::Pixels { tolerance } };
    Ok(JobRunner {
        source,
        params,
        format,
        check: args.many.check.then_some(likeness),
        time: None,
        prune: args.many.prune,
        alone: false,
    })
}

fn run(args: &DrawArgs, mut runner: JobRunner) -> Result<Status> {
    let console = args.common.console();
    let plan = Batch::new(args, runner.format, &runner.source)?;
    if args.files.is_empty() {
        runner.preflight()?;
    }

    let (threads, progress) = (args.many.jobs.map(usize::from), Progress::new(console));
    let outcomes = if let [job] = &plan.jobs[..] {
        runner.alone = !runner.prune;
        runner.params = progress.attach(runner.params).maybe(threads, DisplayParams::threads);
        vec![runner.run(job)]
    } else {
        // Whole jobs share out better than the parts of one.
        runner.params = runner.params.threads(1);
        run_all(&plan.jobs, threads, &progress, |job| runner.run(job))
    };
    drop(progress);
    // A run that failed may have been meant for other inputs, so it removes nothing.
    let all_done = plan.unreadable.is_empty() && outcomes.iter().all(|outcome| outcome.made.is_some());
    if args.many.prune && all_done {
        let removed = prune(&plan.orphans(), "file")?;
        console.report_all(removed);
    }
    report(&plan, outcomes, args.many.check, console)
}
