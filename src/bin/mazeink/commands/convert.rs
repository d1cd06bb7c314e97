//! `convert`: a maze as a maze file.

use mazeink::Writer;

use crate::args::{ConvertArgs, Invocation};
use crate::files;
use crate::message::{Result, file_size, seed_suffix, shown};
use crate::options::{Maybe, MazeSource, SourceOptions};
use crate::pattern::OutputPattern;
use crate::run_files::RunFiles;
use crate::sink::Sink;
use crate::{Status, signals};

pub fn run(args: &ConvertArgs, invocation: &Invocation) -> Result<Status> {
    let (console, file) = (invocation.console(), args.file.as_deref());
    let source = MazeSource::new(
        &args.maze,
        SourceOptions { border: args.border, ..SourceOptions::default() },
        console,
    )?;
    let seed = source.seed_if_needed(file.is_some(), false)?;
    let output = OutputPattern::file(&args.output)?.for_one_job(file, seed)?.path(0);
    let opened = source.files_opened_for(file);
    RunFiles::new(invocation.named_files.iter().chain(&opened)).add_output(&output, "-o", "")?;
    let maze = source.maze(file, seed)?;
    console.report_all(maze.notes());
    let encoded = Writer::new(args.format()?)
        .maybe(args.border, Writer::border)
        .maybe(args.maze.file.bit_order, Writer::bit_order)
        .solution(args.solution)
        .encode(&maze)?;
    console.report_all(&encoded.notes);

    signals::clean_up_on_interrupt();
    let bytes = Sink::default().put_and_commit(&output, |out| Ok(out.write_all(&encoded.bytes)?))?;
    if !files::is_stream(&output) {
        console.say(format_args!("wrote {}: {}{}", shown(&output), file_size(bytes), seed_suffix(seed)));
    } else if let (Some(drawn), None) = (seed, args.maze.seed) {
        // In a pipeline, only what could not be known otherwise is worth a line.
        console.say(format_args!("seed {drawn}"));
    }
    Ok(Status::Done)
}
