//! A file for each command. `render` and `animate` share `draw`, `job` and `summary`.

mod book;
mod convert;
mod diff;
mod draw;
mod info;
mod job;
mod man;
mod manifest;
mod montage;
mod summary;

use clap_complete::Shell;

use crate::args::{self, Command, Invocation};
use crate::message::{Result, Severity};
use crate::run_files::RunFiles;
use crate::{Status, check, console};

/// Runs a command. An error that ends it is printed, and goes into the report of a check.
pub fn run(invocation: &Invocation) -> Status {
    let console = invocation.console();
    console.report_all(invocation.warnings.iter().cloned());
    dispatch(invocation).unwrap_or_else(|message| {
        let error = Severity::Error.of(invocation.with_key(message));
        console.report(error.clone());
        if let Some(args) = invocation.check_args()
            && let mut run_files = RunFiles::new(&invocation.named_files)
            && let Err(second) = check::report_failure(args, std::slice::from_ref(&error), &mut run_files)
            && second != error.message
        {
            console.fail(second);
        }
        Status::Failed
    })
}

fn dispatch(invocation: &Invocation) -> Result<Status> {
    match &invocation.command {
        Command::Render(args) => draw::render(args, invocation),
        Command::Animate(args) => draw::animate(args, invocation),
        Command::Book(args) => book::run(args, invocation),
        Command::Montage(args) => montage::run(args, invocation),
        Command::Convert(args) => convert::run(args, invocation),
        Command::Info(args) => info::run(args, invocation),
        Command::Diff(args) => diff::run(args, invocation),
        Command::Completions { shell } => completions(*shell),
        Command::Man => man::run(),
    }
}

fn completions(shell: Shell) -> Result<Status> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::definition().clone(), "mazeink", &mut script);
    console::write_data(|out| Ok(out.write_all(&script)?))?;
    Ok(Status::Done)
}
