//! `render` and `animate`: list the jobs, run them, and sum up.

use std::sync::atomic::{AtomicUsize, Ordering};

use mazeink::{DisplayParams, Style};

use super::job::{JobRunner, Outcome};
use super::summary::sum_up;
use crate::args::{AnimateArgs, DrawArgs, Invocation, OutputFormat, RenderArgs};
use crate::batch::Batch;
use crate::finding::Check;
use crate::message::Result;
use crate::options::{Maybe, MazeSource, Searches, SourceOptions, drawing_params};
use crate::progress::Progress;
use crate::{Status, signals};

/// The frame rate that the library uses unless told.
const DEFAULT_FPS: f64 = 25.0;

pub fn render(args: &RenderArgs, invocation: &Invocation) -> Result<Status> {
    run(&args.draw, args.output_format()?, args.time, None, invocation)
}

pub fn animate(args: &AnimateArgs, invocation: &Invocation) -> Result<Status> {
    run(&args.draw, args.output_format()?, None, Some(args), invocation)
}

fn run(
    args: &DrawArgs,
    format: OutputFormat,
    time: Option<f64>,
    animate: Option<&AnimateArgs>,
    invocation: &Invocation,
) -> Result<Status> {
    let (console, in_motion) = (invocation.console(), time.is_some() || animate.is_some());
    let style = args.look.style.unwrap_or(if in_motion { Style::Demo } else { Style::Print });
    let options = SourceOptions {
        border: args.look.border.or(Some(style.border())),
        in_motion,
        carve: in_motion && args.story.carve,
    };
    let source = MazeSource::new(&args.maze, options, console)?;
    let fps = animate.and_then(|args| args.fps);
    let params = drawing_params(args, format, style, source.fonts.clone())?
        .maybe(fps, DisplayParams::fps)
        .maybe(animate.and_then(|args| args.hold), DisplayParams::hold)
        .maybe(animate.and_then(|args| args.plays), DisplayParams::plays);
    let batch = Batch::new(args, format, &source, &invocation.named_files)?;
    let (check, searches) = (Check::new(&args.checking), Searches::new(&args.search, args.maze.route.xy)?);
    let runner = JobRunner {
        batch: &batch,
        source,
        searches,
        params,
        format,
        check,
        time,
        fps: fps.unwrap_or(DEFAULT_FPS),
    };
    if args.files.is_empty() {
        runner.preflight()?;
    }
    let outcomes = run_jobs(runner, args.many.jobs.map_or(0, usize::from), Progress::new(console));
    sum_up(&batch, outcomes, args, format, invocation)
}

/// The outcomes, in the jobs' order. `threads` is 0 for one on each core.
fn run_jobs(mut runner: JobRunner, threads: usize, progress: Progress) -> Vec<Outcome> {
    let jobs = &runner.batch.jobs;
    if let [job] = &jobs[..] {
        runner.params = progress.attach(runner.params).threads(threads);
        return vec![runner.run(job)];
    }
    // Whole jobs share out better than the parts of one.
    runner.params = runner.params.threads(1);
    signals::clean_up_on_interrupt();
    let started = AtomicUsize::new(0);
    mazeink::map_in_parallel(jobs, threads, |job| {
        progress.set(started.fetch_add(1, Ordering::Relaxed) as f64 / jobs.len() as f64);
        runner.run(job)
    })
}
