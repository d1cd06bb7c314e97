//! A file for each command. `render` and `animate` share `draw`, `runner` and `report`.

mod book;
mod convert;
mod diff;
mod draw;
mod info;
mod job;
mod manifest;
mod summary;

use clap_complete::Shell;

use crate::args::{self, Command, Invocation};
use crate::message::Result;
use crate::{Status, console};

pub fn run(invocation: &Invocation) -> Result<Status> {
    match &invocation.command {
        Command::Render(args) => draw::render(args),
        Command::Animate(args) => draw::animate(args),
        Command::Book(args) => book::run(args, &invocation.matches),
        Command::Convert(args) => convert::run(args),
        Command::Info(args) => info::run(args),
        Command::Diff(args) => diff::run(args),
        Command::Completions { shell } => completions(*shell),
    }
}

fn completions(shell: Shell) -> Result<Status> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::definition(), "mazeink", &mut script);
    console::write_data(|out| Ok(out.write_all(&script)?))?;
    Ok(Status::Done)
}
