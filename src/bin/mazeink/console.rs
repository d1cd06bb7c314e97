//! Everything that is printed. `println!` is avoided because it panics on a closed stream.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::Status;
use crate::hint::{self, FlagState};
use crate::message::{Diagnostic, Message, Result, Severity};

/// Standard error, as loud as the user asked for.
#[derive(Clone, Copy, Default)]
pub struct Console<'a> {
    pub quiet: bool,
    /// The flags of the run, once they are parsed. Hints are fitted to them.
    pub flags: Option<&'a dyn Flags>,
}

/// Tells how each flag stands in a run.
pub trait Flags: Sync {
    fn state(&self, flag: &str) -> FlagState<'_>;

    /// The name of the TOML file that sets it, if one does.
    fn file_of(&self, flag: &str) -> Option<&str>;
}

impl Console<'_> {
    /// Prints a line, unless told to be quiet.
    pub fn say(self, line: impl Display) {
        if !self.quiet {
            print_to_stderr(&format!("{}\n", escaped(line)));
        }
    }

    /// Prints a diagnostic and its hint. Errors are never silenced.
    pub fn report(self, diagnostic: impl Into<Diagnostic>) {
        let Diagnostic { severity, message: Message { text, mut hint, .. } } = diagnostic.into();
        if self.quiet && severity != Severity::Error {
            return;
        }
        if let Some(flags) = self.flags {
            hint = hint::followable(&hint, |flag| flags.state(flag));
        }
        let hint = hint::with_flags_or_keys(&hint, |flag| self.flags?.file_of(flag));
        print_to_stderr(&format!("{severity}: {}\n  hint: {}\n", escaped(text), escaped(hint)));
    }

    pub fn report_all(self, diagnostics: impl IntoIterator<Item = impl Into<Diagnostic>>) {
        diagnostics.into_iter().for_each(|diagnostic| self.report(diagnostic));
    }

    /// Reports the error that ends a run.
    pub fn fail(self, message: Message) -> Status {
        self.report(Severity::Error.of(message));
        Status::Failed
    }
}

/// A line with its control characters spelled out, so that a file's name can neither steer the
/// terminal nor pass for a second line.
pub fn escaped(line: impl Display) -> String {
    let mut text = String::new();
    for character in line.to_string().chars() {
        if character.is_control() { text.extend(character.escape_default()) } else { text.push(character) }
    }
    text
}

fn print_to_stderr(text: &str) {
    // If standard error is closed, there is nowhere to say so.
    let _ = io::stderr().write_all(text.as_bytes());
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
    write_data(|out| Ok(lines.into_iter().try_for_each(|line| writeln!(out, "{}", escaped(line)))?))
}
