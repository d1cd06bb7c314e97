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
use crate::message::Result;
use crate::{Status, console};

pub fn run(invocation: &Invocation) -> Result<Status> {
    invocation.console().report_all(invocation.warnings.iter().cloned());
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
