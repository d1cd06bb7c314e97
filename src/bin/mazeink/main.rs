//! The `mazeink` command: flags to library calls, messages and progress.
//!
//! `args` parses what was typed, `options` turns that into the library's types, `batch` lists
//! the jobs of a run, and `commands` puts them together.

mod args;
mod batch;
mod check;
mod commands;
mod console;
mod files;
mod finding;
mod hint;
mod message;
mod options;
mod pattern;
mod progress;
mod run_files;
mod shell;
mod signals;
mod sink;

use std::process::ExitCode;

use args::ParseFailure;
use console::Console;

/// How a run ended, and its exit code.
#[derive(Clone, Copy, Debug)]
enum Status {
    Done = 0,
    Different = 1,
    Failed = 2,
}

fn main() -> ExitCode {
    let status = match args::parse(&std::env::args_os().collect::<Vec<_>>()) {
        Ok(invocation) => commands::run(&invocation),
        Err(ParseFailure::Usage(usage)) => console::usage(&usage),
        Err(ParseFailure::Refused(message)) => Console::default().fail(message),
    };
    ExitCode::from(status as u8)
}
