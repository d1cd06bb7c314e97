//! `book`: a PDF of puzzles, its answer key and its manifest.

use mazeink::{Part, StillFormat};

use super::manifest::manifest;
use crate::args::{BookArgs, Invocation};
use crate::check::CheckResult;
use crate::finding::Check;
use crate::message::{Message, Result, Severity, count, file_size, shown};
use crate::options::{BookBuilder, given_or_drawn_seed, load_fonts};
use crate::pattern::OutputPattern;
use crate::progress::Progress;
use crate::run_files::RunFiles;
use crate::sink::Sink;
use crate::{Status, files, signals};

const OWN_FILE: &str = "give each a file of its own";

/// A file to write, or a numbered file for each page.
struct Output {
    /// The flag that names it.
    flag: &'static str,
    pattern: OutputPattern,
    content: BookOutput,
}

/// What goes into an output.
#[derive(Clone, Copy)]
enum BookOutput {
    Pages(Part, StillFormat),
    Manifest,
}

pub fn run(args: &BookArgs, invocation: &Invocation) -> Result<Status> {
    let console = invocation.console();
    let seed = given_or_drawn_seed(&args.maze, args.checking.check).map_err(|mut error| {
        if let Some(file) = &args.file {
            error.hint = format!("write seed = N at the top of {}", files::input_name(file));
        }
        error
    })?;
    let mut run_files = RunFiles::new(&invocation.named_files);
    let outputs = outputs(args, seed, &mut run_files)?;
    let fonts = load_fonts(&args.maze.file)?;

    signals::clean_up_on_interrupt();
    let progress = Progress::new(console);
    let book = BookBuilder { seed, fonts, progress: &progress, console }.build(args, invocation)?;
    let volume = book.build().map_err(|error| match &args.file {
        Some(file) => Message::from(error).about(files::input_name(file)),
        None => error.into(),
    })?;
    let mut sink = Sink::new(Check::new(&args.checking));
    let mut written = Vec::new();
    for Output { flag, pattern, content } in outputs {
        let (before, first) = (sink.bytes, pattern.path(1));
        let (part, name) = match content {
            BookOutput::Manifest => {
                sink.put(&first, |out| Ok(out.write_all(&manifest(volume.puzzles(), invocation))?))?;
                continue;
            }
            BookOutput::Pages(part, StillFormat::Pdf) => {
                sink.put(&first, |out| volume.write(part, out))?;
                (part, files::output_name(&first))
            }
            BookOutput::Pages(part, format) => {
                let last = volume.page_count(part);
                let skipped = if part == Part::Answers { volume.page_count(Part::Puzzles) } else { 0 };
                for (number, page) in (1..=last).zip((skipped..).map_while(|index| volume.page(index))) {
                    if number > 1 {
                        run_files.add_output(&pattern.path(number), flag, OWN_FILE)?;
                    }
                    sink.put(&pattern.path(number), |out| page.write(format, out))?;
                    progress.set(number as f64 / last as f64);
                }
                (part, format!("{} to {}", shown(&first), shown(&pattern.path(last))))
            }
        };
        written.push(format!(
            "{name}: {}, {}",
            count(volume.page_count(part), "page"),
            file_size(sink.bytes - before)
        ));
    }
    sink.commit()?;
    drop(progress);

    console.report_all(volume.notes());
    console.report_all(drawn_seed_note(args, invocation, seed).map(|note| Severity::Note.of(note)));
    let (status, line) = match args.checking.check {
        true => CheckResult::of(sink).conclude(&args.checking, invocation, &mut run_files)?,
        false => (Status::Done, format!("wrote {}, seed {seed}", written.join("; "))),
    };
    console.say(line);
    Ok(status)
}

/// A book's file is run again and again, so it should hold the seed that was drawn for it.
fn drawn_seed_note(args: &BookArgs, invocation: &Invocation, seed: u64) -> Option<Message> {
    let file = files::input_name(args.file.as_ref()?);
    let variants = invocation.sections.iter().flat_map(|section| &section.variants);
    variants.filter_map(Invocation::book_args).any(|args| args.maze.seed.is_none()).then(|| {
        Message::new(
            format!("{file} has no seed, so its puzzles change on every run"),
            format!("to keep these, write seed = {seed} at the top of the file"),
        )
    })
}

/// The outputs that were asked for, in the order in which to write them.
fn outputs(args: &BookArgs, seed: u64, run_files: &mut RunFiles) -> Result<Vec<Output>> {
    let first = if args.answers_to.is_some() { Part::Puzzles } else { Part::Whole };
    let wanted = [
        ("-o", Some(&args.output), Some(first)),
        ("--answers-to", args.answers_to.as_ref(), Some(Part::Answers)),
        ("--manifest", args.manifest.as_ref(), None),
    ];
    let mut outputs = Vec::new();
    for (flag, path, part) in wanted {
        let Some(path) = path else { continue };
        let content = match part {
            Some(part) => BookOutput::Pages(part, args.format_of(path)?),
            None => BookOutput::Manifest,
        };
        let is_numbered = matches!(content, BookOutput::Pages(_, format) if format != StillFormat::Pdf);
        let pattern = if is_numbered { OutputPattern::frames(path) } else { OutputPattern::file(path) }?;
        let pattern = pattern.for_one_job(args.file.as_deref(), Some(seed))?;
        run_files.add_output(&pattern.path(1), flag, OWN_FILE)?;
        outputs.push(Output { flag, pattern, content });
    }
    // What goes down a pipe cannot be taken back, so it goes last.
    outputs.sort_by_key(|output| {
        let path = output.pattern.path(1);
        !files::is_regular_output(&path) && !path.is_dir()
    });
    Ok(outputs)
}
