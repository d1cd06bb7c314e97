//! `render` and `animate`: plan the jobs, run them, and report.

use mazeink::{DisplayParams, Style};

use super::painter::{Painter, prune};
use super::report::report;
use crate::Status;
use crate::args::{AnimateArgs, DrawArgs, Product, RenderArgs};
use crate::batch::{Plan, run_all};
use crate::message::Result;
use crate::options::{Maybe, Setup, Source, drawing_params};
use crate::outlet::Likeness;
use crate::progress::Progress;

pub fn render(args: &RenderArgs) -> Result<Status> {
    let painter = painter(&args.draw, args.product()?, args.time.is_some())?;
    run(&args.draw, Painter { time: args.time, ..painter })
}

pub fn animate(args: &AnimateArgs) -> Result<Status> {
    let painter = painter(&args.draw, args.product()?, true)?;
    let params = painter
        .params
        .maybe(args.fps, DisplayParams::fps)
        .maybe(args.hold, DisplayParams::hold)
        .maybe(args.plays, DisplayParams::plays);
    run(&args.draw, Painter { params, ..painter })
}

fn painter(args: &DrawArgs, product: Product, in_motion: bool) -> Result<Painter<'_>> {
    let style = args.look.style.unwrap_or(if in_motion { Style::Demo } else { Style::Print });
    let setup = Setup {
        border: args.look.border.or(Some(style.border())),
        in_motion,
        carve: in_motion && args.story.carve,
    };
    let source = Source::new(&args.maze, setup, args.common.console())?;
    let params = drawing_params(args, product, style, source.fonts.clone())?;
    let tolerance = args.many.tolerance.unwrap_or(0);
    let likeness = if product.is_vector() { Likeness::Bytes } else { Likeness::Pixels { tolerance } };
    Ok(Painter {
        source,
        params,
        product,
        check: args.many.check.then_some(likeness),
        time: None,
        prune: args.many.prune,
        alone: false,
    })
}

fn run(args: &DrawArgs, mut painter: Painter) -> Result<Status> {
    let console = args.common.console();
    let plan = Plan::new(args, painter.product, &painter.source)?;
    if args.files.is_empty() {
        painter.preflight()?;
    }

    let (threads, progress) = (args.many.jobs.map(usize::from), Progress::new(console));
    let outcomes = if let [job] = &plan.jobs[..] {
        painter.alone = !painter.prune;
        painter.params = progress.attach(painter.params).maybe(threads, DisplayParams::threads);
        vec![painter.paint(job)]
    } else {
        // Whole jobs share out better than the parts of one.
        painter.params = painter.params.threads(1);
        run_all(&plan.jobs, threads, &progress, |job| painter.paint(job))
    };
    drop(progress);
    // A run that failed may have been meant for other inputs, so it removes nothing.
    let all_done = plan.unreadable.is_empty() && outcomes.iter().all(|outcome| outcome.made.is_some());
    if args.many.prune && all_done {
        let removed = prune(&plan.orphans(), "file")?;
        console.remarks(removed);
    }
    report(&plan, outcomes, args.many.check, console)
}
