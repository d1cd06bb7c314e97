//! The terminal around a [`Job`]: flags, messages, progress, signals and exit codes.
//!
//! It is in the library so that the binary and the Python wheel share it. Nothing else here prints.

mod console;
mod examples;
mod flags;
mod man;
mod progress;
mod signals;

use std::ffi::OsString;
use std::sync::Arc;

use clap::ArgMatches;
use clap_complete::Shell;

use crate::{Command, Disk, Job};
use console::Status;
use progress::Progress;

/// Runs the `mazeink` command, and returns its exit code. The first word is the program's name.
///
/// It prints, and takes over the signals of the process, so call it once, before any thread is started.
/// Other programs should run a [`Job`].
pub fn run_command_line(words: impl IntoIterator<Item = OsString>) -> u8 {
    let words: Vec<OsString> = words.into_iter().collect();
    let status = match flags::parser(&words).try_get_matches_from(&words) {
        Ok(matches) => run(&matches).unwrap_or_else(console::fail),
        Err(usage) => flags::misplaced(&usage, &words).map_or_else(|| console::usage(&usage), console::fail),
    };
    status as u8
}

fn run(matches: &ArgMatches) -> crate::Result<Status> {
    let Some((name, matches)) = matches.subcommand() else { return Ok(Status::Failed) };
    let mut text = Vec::new();
    match name {
        "schema" if matches.get_flag("markdown") => text = Job::reference().into(),
        "schema" => text = format!("{:#}\n", Job::schema()).into(),
        "man" => man::write_page(&flags::everything(), &mut text)?,
        "completions" => {
            let shell = matches.get_one("shell").copied().unwrap_or(Shell::Bash);
            clap_complete::generate(shell, &mut flags::everything(), "mazeink", &mut text);
        }
        _ => return run_job(flags::job(name.parse::<Command>()?, matches)?),
    }
    Ok(console::print(&text))
}

fn run_job(job: Job) -> crate::Result<Status> {
    let disk = Disk::rooted(".", &job.roots())?;
    signals::clean_up_on_interrupt();
    let progress = Progress::new();
    let outcome = progress.attach(job).run(Arc::new(disk));
    drop(progress);
    Ok(console::report(&outcome))
}
