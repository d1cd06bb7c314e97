//! The `mazeink` command. The library's [`Job`] does the work; this is the terminal around it.

mod console;
mod examples;
mod flags;
mod man;
mod progress;
mod signals;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use clap::ArgMatches;
use clap_complete::Shell;
use mazeink::{Command, Disk, Job};

use console::Status;
use progress::Progress;

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let status = match flags::parser(&words).try_get_matches_from(&words) {
        Ok(matches) => run(&matches).unwrap_or_else(console::fail),
        Err(usage) => console::usage(&usage),
    };
    ExitCode::from(status as u8)
}

fn run(matches: &ArgMatches) -> mazeink::Result<Status> {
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

fn run_job(job: Job) -> mazeink::Result<Status> {
    let disk = Disk::rooted(".", &job.roots())?;
    signals::clean_up_on_interrupt();
    let progress = Progress::new();
    let outcome = progress.attach(job).run(Arc::new(disk));
    drop(progress);
    Ok(console::report(&outcome))
}
