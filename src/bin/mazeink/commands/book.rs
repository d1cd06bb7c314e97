//! `book`: a PDF of puzzles, its answer key and its manifest.

use clap::ArgMatches;
use mazeink::{Book, DisplayParams, Part, Style, Volume};

use super::manifest::manifest;
use crate::args::BookArgs;
use crate::files::{self, Claims};
use crate::message::{Result, count, file_size};
use crate::options::{Maybe, Setup, Source, look_params};
use crate::outlet::{Likeness, Outlet};
use crate::progress::Progress;
use crate::{Status, signals};

pub fn run(args: &BookArgs, matches: &ArgMatches) -> Result<Status> {
    let console = args.common.console();
    let mut claims =
        Claims::new(args.maze.inputs().chain(args.look.inputs()).chain(args.common.config.as_deref()));
    args.outputs().try_for_each(|(flag, path)| claims.claim(path, flag, "give each a file of its own"))?;

    let style = args.look.style.unwrap_or(Style::Print);
    let setup = Setup { border: args.look.border.or(Some(style.border())), ..Setup::default() };
    let source = Source::new(&args.maze, setup, console)?;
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
    let mut outlet = Outlet::new(args.check.then_some(Likeness::Bytes));
    let mut written = Vec::new();
    for (part, path) in parts {
        let bytes = outlet.put(path, |out| volume.write(part, out))?;
        let pages = count(volume.page_count(part), "page");
        written.push(format!("{}: {pages}, {}", files::output_name(path), file_size(bytes)));
    }
    if let Some(path) = &args.manifest {
        outlet.put(path, |out| Ok(out.write_all(manifest(volume.puzzles(), matches).as_bytes())?))?;
    }
    drop(progress);

    console.remarks(volume.notes());
    if args.check {
        let status = outlet.print_findings()?;
        console.say(outlet.verdict());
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
