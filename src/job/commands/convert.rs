//! `convert`: a maze as a maze file.

use crate::error::Result;
use crate::files::{is_stream, shown};
use crate::format::Writer;
use crate::job::load::{Maybe, MazeSource};
use crate::job::message::file_size;
use crate::job::options::GivenFile;
use crate::job::outcome::Log;
use crate::job::output::{Format, Target};
use crate::job::task::Task;

pub(super) fn run(task: &Task, log: &mut Log) -> Result<()> {
    let (options, Format::Maze(format)) = (&task.options, task.format) else { return Ok(()) };
    let (maze, seed) = MazeSource::only_maze(task, log)?;
    let standard_output = GivenFile { path: "-".into(), origin: Default::default() };
    let target = Target::new(task, task.output().unwrap_or(&standard_output), false)?;
    let path = target.claim_one(options.run.input.first().map(|file| file.path.as_path()), seed)?;
    log.say(maze.notes());
    let encoded = Writer::new(format)
        .maybe(options.look.border, Writer::border)
        .maybe(options.reading.bit_order, Writer::bit_order)
        .solution(options.look.solution)
        .encode(&maze)?;
    log.say(&encoded.notes);

    log.tally.commit([target.put_bytes(&path, &encoded.bytes)?])?;
    log.wrote(format!("{}: {}", shown(&path), file_size(encoded.bytes.len() as u64)), seed);
    if is_stream(&path) {
        // In a pipeline, only what could not be known otherwise is worth a line.
        log.outcome.summary = seed.filter(|_| options.maze.seed.is_none()).map(|seed| format!("seed {seed}"));
    }
    Ok(())
}
