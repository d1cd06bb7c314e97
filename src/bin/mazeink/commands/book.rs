//! `book`: a PDF of puzzles, its answer key and its manifest.

use std::path::PathBuf;

use mazeink::{Book, DisplayParams, Part, Style, Volume};

use super::manifest::manifest;
use crate::args::{BookArgs, Invocation};
use crate::check::CheckResult;
use crate::finding::Check;
use crate::message::{Result, count, file_size};
use crate::options::{Maybe, MazeSource, SourceOptions, look_params};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::run_files::RunFiles;
use crate::sink::Sink;
use crate::{Status, files, signals};

pub fn run(args: &BookArgs, invocation: &Invocation) -> Result<Status> {
    let console = invocation.console();
    let style = args.look.style.unwrap_or(Style::Print);
    let options =
        SourceOptions { border: args.look.border.or(Some(style.border())), ..SourceOptions::default() };
    let source = MazeSource::new(&args.maze, options, console)?;
    if args.checking.check {
        source.require_given_seed()?;
    }
    let seed = source.seed()?;
    let mut run_files = RunFiles::new(&invocation.named_files);
    let outputs = outputs(args, seed, &mut run_files)?;
    let params = look_params(&args.look, style, source.fonts.clone())?
        .paper(args.page.sheet())
        .maybe(args.page.dpi, DisplayParams::dpi);

    signals::clean_up_on_interrupt();
    let progress = Progress::new(console);
    let volume = lay_out(Book::new(source.recipe.seed(seed), &progress.attach(params)), args)?;
    let mut sink = Sink::new(Check::new(&args.checking));
    let mut written = Vec::new();
    for (path, part) in outputs {
        let Some(part) = part else {
            sink.put(&path, |out| Ok(out.write_all(&manifest(volume.puzzles(), &invocation.matches))?))?;
            continue;
        };
        let bytes = sink.put(&path, |out| volume.write(part, out))?;
        let pages = count(volume.page_count(part), "page");
        written.push(format!("{}: {pages}, {}", files::output_name(&path), file_size(bytes)));
    }
    sink.commit()?;
    drop(progress);

    console.report_all(volume.notes());
    let (status, line) =
        match args.checking.check {
            true => CheckResult { checked: sink.files, findings: sink.findings, errors: Vec::new() }
                .conclude(&args.checking, invocation, &mut run_files)?,
            false => (Status::Done, format!("wrote {}, seed {seed}", written.join("; "))),
        };
    console.say(line);
    Ok(status)
}

/// The files to write, each with its part of the book. The manifest has none.
fn outputs(args: &BookArgs, seed: u64, run_files: &mut RunFiles) -> Result<Vec<(PathBuf, Option<Part>)>> {
    let first = if args.answers_to.is_some() { Part::Puzzles } else { Part::Whole };
    let wanted = [
        ("-o", Some(&args.output), Some(first)),
        ("--answers-to", args.answers_to.as_ref(), Some(Part::Answers)),
        ("--manifest", args.manifest.as_ref(), None),
    ];
    let mut outputs = Vec::new();
    for (flag, pattern, part) in wanted {
        let Some(pattern) = pattern else { continue };
        let path = Pattern::single(pattern, None, Some(seed))?;
        run_files.add_output(&path, flag, "give each a file of its own")?;
        outputs.push((path, part));
    }
    // What goes down a pipe cannot be taken back, so it goes last.
    outputs.sort_by_key(|(path, _)| !files::is_regular_output(path) && !path.is_dir());
    Ok(outputs)
}

fn lay_out(book: Book, BookArgs { layout, maze, .. }: &BookArgs) -> mazeink::Result<Volume> {
    let sizes = maze.size.and_then(|ramp| Some((ramp.first, ramp.last?)));
    let difficulties = maze.difficulty.and_then(|ramp| Some((ramp.first, ramp.last?)));
    book.maybe(layout.count, Book::count)
        .maybe(layout.per_page, Book::per_page)
        .maybe(layout.answers, Book::answers)
        .maybe(layout.title.as_deref(), Book::title)
        .maybe(layout.puzzle_label.as_deref(), Book::puzzle_label)
        .maybe(layout.answer_label.as_deref(), Book::answer_label)
        .maybe(sizes, |book, (first, last)| book.sizes((first.0, first.1), (last.0, last.1)))
        .maybe(difficulties, |book, (first, last)| book.difficulties(first, last))
        .bleed(layout.bleed)
        .maybe(layout.gutter, Book::gutter)
        .maybe(layout.first_page, Book::first_page)
        .maybe(layout.first_number, Book::first_number)
        .build()
}
