//! `montage`: many mazes on one sheet, each with a caption.

use std::collections::HashSet;

use mazeink::Still;

use crate::args::{Invocation, MontageArgs};
use crate::batch::{Job, JobList, summarize};
use crate::check::{self, CheckResult};
use crate::finding::Check;
use crate::message::{Diagnostic, Message, Result, Severity, count, file_size, seed_suffix, shown};
use crate::options::{DrawSettings, with_headings};
use crate::pattern::OutputPattern;
use crate::progress::Progress;
use crate::sink::Sink;
use crate::{Status, console, files, signals};

/// The library's limit, which is checked here before any maze is made.
const MOST_PICTURES: usize = 2500;
/// The side of each picture in pixels, unless told.
const DEFAULT_FIT: u32 = 256;

pub fn run(MontageArgs { render, columns }: &MontageArgs, invocation: &Invocation) -> Result<Status> {
    let (args, console, format) = (&render.draw, invocation.console(), render.still_format()?);
    let time = render.time.map(|time| time.0);
    let mut drawing = DrawSettings::new(args, None, time.is_some(), console)?;
    if !args.canvas.sizes_maze() {
        drawing.params = drawing.params.fit(DEFAULT_FIT, DEFAULT_FIT);
    }
    let pattern = OutputPattern::file(&args.output)?;
    let JobList { jobs, unreadable, mut run_files, .. } =
        JobList::new(args, &drawing.source, &pattern, &invocation.named_files)?;
    if jobs.len() > MOST_PICTURES {
        let text = format!("{} mazes are past the limit of {MOST_PICTURES} for one sheet", jobs.len());
        return Err(Message::new(text, "make several sheets"));
    }
    let seed = args.many.seeds.is_none().then(|| jobs.first()?.seed).flatten();
    let path = pattern.for_one_job(None, seed)?.path(0);
    run_files.add_output(&path, "-o", "")?;

    signals::clean_up_on_interrupt();
    let threads = args.many.jobs.map_or(0, usize::from);
    let draw = |job: &Job| {
        let (scene, notes) = drawing.scene(job.file(), job.seed).map_err(|it| job.read_error(it))?;
        let still = mazeink::render(scene, &drawing.params, time)?;
        let diagnostics = notes.iter().chain(still.notes()).map(Diagnostic::from).collect();
        Ok((still, diagnostics))
    };
    let outcomes: Vec<(Option<Still>, Vec<Diagnostic>)> = mazeink::map_in_parallel(&jobs, threads, |job| {
        draw(job).map_or_else(
            |error| (None, vec![Severity::Error.of(error)]),
            |(still, notes)| (Some(still), notes),
        )
    });
    let mut diagnostics: Vec<_> = unreadable.iter().map(|it| Severity::Error.of(it.clone())).collect();
    diagnostics.extend(summarize(
        jobs.iter().zip(&outcomes).flat_map(|(job, it)| it.1.iter().map(move |it| (job, it))),
    ));
    console.report_all(diagnostics.iter().cloned());
    // A sheet that lacks a maze would pass for a whole one.
    let stills = outcomes.into_iter().map(|(still, _)| still).collect::<Option<Vec<_>>>();
    let (Some(stills), []) = (stills, &unreadable[..]) else {
        diagnostics.retain(|diagnostic| diagnostic.severity == Severity::Error);
        check::report_failure(&args.checking, &diagnostics, &mut run_files)?;
        return Ok(Status::Failed);
    };

    let progress = Progress::new(console);
    let params = progress.attach(with_headings(drawing.params.clone(), args)).threads(threads);
    let sheet = mazeink::montage(stills.into_iter().zip(captions(&jobs, seed.is_none())), *columns, &params)?;
    let mut sink = Sink::new(Check::new(&args.checking));
    let bytes = sink.put_and_commit(&path, |out| sheet.write(format, out))?;
    drop(progress);

    console.report_all(sheet.notes());
    let (status, line) = if args.checking.check {
        CheckResult::of(sink).conclude(&args.checking, invocation, &mut run_files)?
    } else {
        let (name, mazes, size) = (files::output_name(&path), count(jobs.len(), "maze"), file_size(bytes));
        let line = format!(
            "wrote {name}: {mazes}, {}x{}, {size}{}",
            sheet.width(),
            sheet.height(),
            seed_suffix(seed)
        );
        (Status::Done, line)
    };
    console.say(line);
    Ok(status)
}

/// A file goes by what `{path}` would be, or by its whole path if that does not tell it from the others.
fn captions(jobs: &[Job], seeds_differ: bool) -> impl Iterator<Item = String> {
    let mut seen = HashSet::new();
    let are_distinct =
        jobs.iter().all(|job| seen.insert((job.input.as_ref().map(|it| &it.relative), job.seed)));
    jobs.iter().map(move |job| {
        let name = job.input.as_ref().map(|it| if are_distinct { &it.relative } else { &it.path });
        let name = name.map(|name| shown(name).replace(std::path::MAIN_SEPARATOR, "/"));
        let seed =
            (seeds_differ || name.is_none()).then_some(job.seed).flatten().map(|seed| format!("seed {seed}"));
        console::escaped(name.into_iter().chain(seed).collect::<Vec<_>>().join(", "))
    })
}
