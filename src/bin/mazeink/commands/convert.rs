//! `convert`: a maze as a maze file.

use mazeink::Writer;

use crate::args::ConvertArgs;
use crate::files::{self, RunFiles};
use crate::message::{Result, file_size, seed_suffix};
use crate::options::{Maybe, MazeSource, SourceOptions};
use crate::sink::Sink;
use crate::{Status, signals};

pub fn run(args: &ConvertArgs) -> Result<Status> {
    let (console, file) = (args.common.console(), args.file.as_deref());
    let inputs = args.maze.inputs().chain(file).chain(args.common.config.as_deref());
    RunFiles::new(inputs).refuse_input(&args.output)?;

    let source = MazeSource::new(
        &args.maze,
        SourceOptions { border: args.border, ..SourceOptions::default() },
        console,
    )?;
    let seed = source.seed_if_needed(file.is_some())?;
    let maze = source.maze(file, seed)?;
    console.report_all(maze.notes());
    let encoded = Writer::new(args.format()?)
        .maybe(args.border, Writer::border)
        .maybe(args.maze.file.bit_order, Writer::bit_order)
        .encode(&maze)?;
    console.report_all(&encoded.notes);

    signals::clean_up_on_interrupt();
    let bytes = Sink::default().put(&args.output, |out| Ok(out.write_all(&encoded.bytes)?))?;
    if !files::is_stream(&args.output) {
        console.say(format_args!(
            "wrote {}: {}{}",
            args.output.display(),
            file_size(bytes),
            seed_suffix(seed)
        ));
    } else if let (Some(drawn), None) = (seed, args.maze.seed) {
        // In a pipeline, only what could not be known otherwise is worth a line.
        console.say(format_args!("seed {drawn}"));
    }
    Ok(Status::Done)
}
