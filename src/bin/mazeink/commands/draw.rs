//! `render` and `animate`: list the jobs, run them, and sum up.

use std::sync::atomic::{AtomicUsize, Ordering};

use mazeink::DisplayParams;

use super::job::{JobRunner, Outcome};
use super::summary::sum_up;
use crate::args::{AnimateArgs, DrawArgs, Invocation, OutputFormat, RenderArgs};
use crate::batch::Batch;
use crate::finding::Check;
use crate::message::Result;
use crate::options::{DrawSettings, Maybe, with_headings};
use crate::progress::Progress;
use crate::{Status, signals};

/// The frame rate that the library uses unless told.
const DEFAULT_FPS: f64 = 25.0;

pub fn render(args: &RenderArgs, invocation: &Invocation) -> Result<Status> {
    run(&args.draw, OutputFormat::Still(args.still_format()?), args.time.map(|time| time.0), None, invocation)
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
    let mut drawing = DrawSettings::new(args, args.canvas.paper(format), in_motion, console)?;
    let fps = animate.and_then(|args| args.fps);
    drawing.params = with_headings(drawing.params, args)
        .maybe(fps, DisplayParams::fps)
        .maybe(animate.and_then(|args| args.hold), DisplayParams::hold)
        .maybe(animate.and_then(|args| args.plays), DisplayParams::plays);
    let batch = Batch::new(args, format, &drawing.source, &invocation.named_files)?;
    let (check, fps) = (Check::new(&args.checking), fps.unwrap_or(DEFAULT_FPS));
    let runner = JobRunner { batch: &batch, drawing, format, check, time, fps };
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
        runner.drawing.params = progress.attach(runner.drawing.params).threads(threads);
        return vec![runner.run(job)];
    }
    // Whole jobs share out better than the parts of one.
    runner.drawing.params = runner.drawing.params.threads(1);
    signals::clean_up_on_interrupt();
    let started = AtomicUsize::new(0);
    mazeink::map_in_parallel(jobs, threads, |job| {
        progress.set(started.fetch_add(1, Ordering::Relaxed) as f64 / jobs.len() as f64);
        runner.run(job)
    })
}
