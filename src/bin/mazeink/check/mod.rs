//! The end of a `--check`: its findings, the command that mends them, and the report.

mod report;

use crate::args::{CheckArgs, Invocation};
use crate::console::Console;
use crate::finding::{Finding, Problem};
use crate::message::{Diagnostic, Result, count};
use crate::run_files::RunFiles;
use crate::sink::Sink;
use crate::{Status, console, shell};

/// All that a check came to.
pub struct CheckResult {
    /// How many files were compared.
    pub checked: usize,
    pub findings: Vec<Finding>,
    /// The errors that kept other files from being compared.
    pub errors: Vec<Diagnostic>,
}

impl CheckResult {
    /// The result of a run that had no errors.
    pub fn of(sink: Sink) -> Self {
        Self { checked: sink.files, findings: sink.findings, errors: Vec::new() }
    }

    /// Lists the findings on standard output, says how to mend them, and writes the report.
    /// Returns the exit status and the closing line.
    pub fn conclude(
        &self,
        args: &CheckArgs,
        invocation: &Invocation,
        run_files: &mut RunFiles,
    ) -> Result<(Status, String)> {
        console::print_lines(&self.findings)?;
        let has_orphans =
            self.findings.iter().any(|finding| matches!(finding.problem, Problem::Orphan { .. }));
        let renewal = shell::line(invocation.without_check(has_orphans));
        // If nothing could be drawn, that command would only fail in the same way.
        let can_renew = !self.findings.is_empty() && (self.checked > 0 || self.errors.is_empty());
        let renewal = can_renew.then(|| String::from_utf8_lossy(&renewal));
        if let Some(renewal) = &renewal {
            Console { quiet: false, ..invocation.console() }.say(format_args!("to renew: {renewal}"));
        }
        if let Some(folder) = &args.report {
            report::Report {
                checked: self.checked,
                findings: &self.findings,
                errors: &self.errors,
                renewal: renewal.as_deref(),
            }
            .write(folder, run_files)?;
        }
        let line =
            format!("checked {}: {}", count(self.checked, "file"), count(self.findings.len(), "difference"));
        Ok((if self.findings.is_empty() { Status::Done } else { Status::Different }, line))
    }
}

/// Writes the report of a check that `errors` stopped before it compared anything, if one is wanted.
/// Such a run may not know all of its inputs, so it replaces nothing but an earlier report.
pub fn report_failure(args: &CheckArgs, errors: &[Diagnostic], run_files: &mut RunFiles) -> Result<()> {
    match args.report.as_deref().filter(|folder| !report::is_taken(folder)) {
        Some(folder) => {
            report::Report { checked: 0, findings: &[], errors, renewal: None }.write(folder, run_files)
        }
        None => Ok(()),
    }
}
