//! `render` and `animate`: plan the jobs, run them, and report.

use mazeink::{DisplayParams, Style};

use super::painter::{Outcome, Painter};
use crate::args::{AnimateArgs, DrawArgs, Product, RenderArgs};
use crate::batch::{Job, Plan, run_all, summarize};
use crate::console::Console;
use crate::message::{Level, Result, count, file_size, seed_suffix};
use crate::options::{Maybe, Setup, Source, drawing_params};
use crate::outlet::{Finding, Likeness, Outlet};
use crate::progress::Progress;
use crate::{Status, files, signals};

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
    run(&args.draw, Painter { params, prune: args.prune, ..painter })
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
        prune: false,
    })
}

fn run(args: &DrawArgs, mut painter: Painter) -> Result<Status> {
    let console = args.common.console();
    let plan = Plan::new(args, painter.product, &painter.source)?;
    signals::clean_up_on_interrupt();

    let (threads, progress) = (args.many.jobs.map(usize::from), Progress::new(console));
    let outcomes = if let [job] = &plan.jobs[..] {
        painter.params = progress.attach(painter.params).maybe(threads, DisplayParams::threads);
        vec![painter.paint(job)]
    } else {
        // Whole jobs share out better than the parts of one.
        painter.params = painter.params.threads(1);
        run_all(&plan.jobs, threads, &progress, |job| painter.paint(job))
    };
    drop(progress);
    report(&plan, outcomes, args.many.check, console)
}

fn report(plan: &Plan, outcomes: Vec<Outcome>, check: bool, console: Console) -> Result<Status> {
    console.remarks(plan.unreadable.iter().map(|message| Level::Error.remark(message.clone())));
    let remarks = plan
        .jobs
        .iter()
        .zip(&outcomes)
        .flat_map(|(job, outcome)| outcome.remarks.iter().map(move |remark| (job, remark)));
    if plan.is_batch || plan.jobs.iter().any(|job| job.file.is_some()) {
        console.remarks(summarize(remarks));
    } else {
        console.remarks(remarks.map(|(_, remark)| remark.clone()));
    }
    let failed = plan.unreadable.len() + outcomes.iter().filter(|outcome| outcome.made.is_none()).count();
    if !plan.is_batch && failed > 0 {
        return Ok(Status::Failed);
    }
    if let (false, false, [job], [outcome]) = (check, plan.is_batch, &plan.jobs[..], &outcomes[..]) {
        console.say(closing_line(job, outcome));
        return Ok(Status::Done);
    }

    let mut total = Outlet::default();
    outcomes.into_iter().for_each(|outcome| total.absorb(outcome.outlet));
    let status = if check {
        total.findings.extend(plan.orphans().into_iter().map(Finding::Orphan));
        total.verdict(console)?
    } else {
        console.say(format_args!(
            "wrote {}: {}{}",
            count(total.files, "file"),
            file_size(total.bytes),
            shared_seed(plan)
        ));
        Status::Done
    };
    if failed > 0 {
        console.say(format_args!("{} failed", count(failed, "maze")));
    }
    Ok(status.max(if failed > 0 { Status::Failed } else { Status::Done }))
}

fn closing_line(job: &Job, Outcome { made, outlet, .. }: &Outcome) -> String {
    let mut name = files::output_name(&job.output.path(0));
    if outlet.files > 1 {
        name = format!("{name} to {}", job.output.path(outlet.files - 1).display());
    }
    let made = made.as_deref().unwrap_or_default();
    format!("wrote {name}: {made}, {}{}", file_size(outlet.bytes), seed_suffix(job.seed))
}

/// The seed of a batch of files, which may have been drawn.
fn shared_seed(plan: &Plan) -> String {
    let seed = plan.jobs.first().and_then(|job| job.seed);
    seed_suffix(seed.filter(|_| plan.jobs.iter().all(|job| job.seed == seed)))
}
