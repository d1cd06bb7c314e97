//! `book`: a PDF of puzzles, its answer key and its manifest.

use clap::ArgMatches;
use mazeink::{Book, DisplayParams, Part, Style, Volume};

use super::manifest::manifest;
use crate::args::BookArgs;
use crate::files::{self, RunFiles};
use crate::message::{Result, count, file_size};
use crate::options::{Maybe, MazeSource, SourceOptions, look_params};
use crate::progress::Progress;
use crate::sink::{Likeness, Sink};
use crate::{Status, signals};

pub fn run(args: &BookArgs, matches: &ArgMatches) -> Result<Status> {
    let console = args.common.console();
    let mut run_files =
        RunFiles::new(args.maze.inputs().chain(args.look.inputs()).chain(args.common.config.as_deref()));
    args.outputs()
        .try_for_each(|(flag, path)| run_files.add_output(path, flag, "give each a file of its own"))?;

    let style = args.look.style.unwrap_or(Style::Print);
    let options =
        SourceOptions { border: args.look.border.or(Some(style.border())), ..SourceOptions::default() };
    let source = MazeSource::new(&args.maze, options, console)?;
    if args.check {
        source.require_given_seed()?;
    }
    let seed = source.seed()?;
    let params = look_params(&args.look, style, source.fonts.clone())?
        .paper(args.page.sheet())
        .maybe(args.page.dpi, DisplayParams::dpi);

    let progress = Progress::new(console);
    let volume = lay_out(Book::new(source.recipe.seed(seed), &progress.attach(params)), args)?;
    signals::clean_up_on_interrupt();
    let parts = match &args.answers_to {
        Some(answers) => vec![(Part::Puzzles, &args.output), (Part::Answers, answers)],
        None => vec![(Part::Whole, &args.output)],
    };
    let mut sink = Sink::new(args.check.then_some(Likeness::Bytes));
    let mut written = Vec::new();
    for (part, path) in parts {
        let bytes = sink.put(path, |out| volume.write(part, out))?;
        let pages = count(volume.page_count(part), "page");
        written.push(format!("{}: {pages}, {}", files::output_name(path), file_size(bytes)));
    }
    if let Some(path) = &args.manifest {
        sink.put(path, |out| Ok(out.write_all(manifest(volume.puzzles(), matches).as_bytes())?))?;
    }
    drop(progress);

    console.report_all(volume.notes());
    if args.check {
        let status = sink.print_findings()?;
        console.say(sink.verdict());
        return Ok(status);
    }
    console.say(format_args!("wrote {}, seed {seed}", written.join("; ")));
    Ok(Status::Done)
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
