//! Everything that is printed. `println!` is avoided because it panics on a closed stream.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::Status;
use crate::message::{Diagnostic, Message, Result, Severity};

/// Standard error, as loud as the user asked for.
#[derive(Clone, Copy, Debug)]
pub struct Console {
    pub quiet: bool,
}

impl Console {
    /// Prints a line, unless told to be quiet.
    pub fn say(self, line: impl Display) {
        if !self.quiet {
            print_to_stderr(line);
        }
    }

    /// Prints a diagnostic. Errors are never silenced.
    pub fn report(self, diagnostic: impl Into<Diagnostic>) {
        let diagnostic = diagnostic.into();
        if diagnostic.severity == Severity::Error {
            print_to_stderr(diagnostic)
        } else {
            self.say(diagnostic)
        }
    }

    pub fn report_all(self, diagnostics: impl IntoIterator<Item = impl Into<Diagnostic>>) {
        diagnostics.into_iter().for_each(|diagnostic| self.report(diagnostic));
    }
}

fn print_to_stderr(line: impl Display) {
    // If standard error is closed, there is nowhere to say so.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Reports the error that ends a run.
pub fn fail(message: Message) -> Status {
    print_to_stderr(Severity::Error.of(message));
    Status::Failed
}

/// Prints what clap has to say: help, the version, or a usage error.
pub fn usage(usage: &clap::Error) -> Status {
    if usage.print().is_err() || usage.use_stderr() { Status::Failed } else { Status::Done }
}

/// Writes data to standard output.
pub fn write_data(write: impl FnOnce(&mut dyn Write) -> mazeink::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| Ok(out.flush()?)).map_err(|error| {
        match std::error::Error::source(&error).and_then(|cause| cause.downcast_ref::<io::Error>()) {
            Some(cause) => Message::io("write to", Path::new("standard output"), cause.kind().into()),
            None => error.into(),
        }
    })
}

/// Writes lines to standard output.
pub fn print_lines(lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
    write_data(|out| Ok(lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))?))
}
