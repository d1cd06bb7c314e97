//! Everything that is printed. `println!` is avoided because it panics on a closed stream.

use std::fmt::Display;
use std::io::{self, Write};

use crate::job::escaped;
use crate::{Declaration, Message, Outcome};

/// How a run ended, and its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Different = 1,
    Failed = 2,
}

/// Prints what came of a job: its findings on standard output, and all else on standard error.
pub fn report(outcome: &Outcome) -> Status {
    outcome.messages.iter().for_each(tell);
    let findings: String = outcome.findings.iter().map(line).collect();
    let printed = print(findings.as_bytes());
    if let Some(renewal) = &outcome.renewal {
        say(format_args!("to renew: {renewal}"));
    }
    // A quiet job has no summary.
    if let Some(summary) = &outcome.summary {
        outcome.removed.iter().for_each(|path| say(format_args!("removed {}", path.display())));
        outcome.kept.iter().for_each(|path| say(format_args!("kept {}", path.display())));
        say(summary);
    }
    printed.max(match (outcome.is_failure(), outcome.is_different) {
        (true, _) => Status::Failed,
        (_, true) => Status::Different,
        _ => Status::Done,
    })
}

/// Reports the error that ends a run.
pub fn fail(error: crate::Error) -> Status {
    tell(&error.into());
    Status::Failed
}

/// Prints what clap has to say: help, the version, or a usage error.
pub fn usage(usage: &clap::Error) -> Status {
    if usage.print().is_err() || usage.use_stderr() { Status::Failed } else { Status::Done }
}

/// Writes data to standard output.
pub fn print(data: &[u8]) -> Status {
    match io::stdout().write_all(data).and_then(|()| io::stdout().flush()) {
        Err(error) if !data.is_empty() => {
            say(format_args!("error: cannot write to standard output: {error}"));
            Status::Failed
        }
        _ => Status::Done,
    }
}

fn tell(message: &Message) {
    say(format_args!("{}: {}", message.severity(), message.text(Declaration::flag)));
    say(format_args!("  hint: {}", message.hint(Declaration::flag)));
}

fn say(text: impl Display) {
    // If standard error is closed, there is nowhere to say so.
    let _ = io::stderr().write_all(line(text).as_bytes());
}

fn line(text: impl Display) -> String {
    escaped(&text.to_string()) + "\n"
}
