//! The `mazeink` command: flags to library calls, messages and progress.
//!
//! `args` parses what was typed, `options` turns that into the library's types, `batch` plans and
//! runs many jobs, and `commands` puts them together.

mod args;
mod batch;
mod commands;
mod console;
mod files;
mod message;
mod options;
mod progress;
mod signals;
mod sink;

use std::process::ExitCode;

/// How a run ended, and its exit code.
#[derive(Clone, Copy, Debug)]
enum Status {
    Done = 0,
    Different = 1,
    Failed = 2,
}

fn main() -> ExitCode {
    let status = match args::parse(std::env::args_os().collect()) {
        Ok(invocation) => commands::run(&invocation).unwrap_or_else(console::fail),
        Err(args::ParseFailure::Usage(usage)) => console::usage(&usage),
        Err(args::ParseFailure::Refused(message)) => console::fail(message),
    };
    ExitCode::from(status as u8)
}
