//! `mazeink._native`: runs a [`Job`] that is given as JSON. All that knows of options is written in Python.

mod files;
mod picture;
mod worker;

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use mazeink::{Declaration, Disk, Files, Job, Memory, Message};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde_json::{Map, Value};

use files::{Reads, Sandbox, WatchedDisk};
use picture::Picture;

pyo3::import_exception!(mazeink._errors, Error);

/// A message's severity, its text, its hint and the option that it is about.
type Said = (String, String, String, Option<&'static str>);

/// What came of a job.
#[pyclass(frozen, get_all, module = "mazeink._native")]
struct Outcome {
    messages: Vec<Said>,
    seed: Option<u64>,
    written: Vec<PathBuf>,
    removed: Vec<PathBuf>,
    findings: Vec<String>,
    is_different: bool,
    /// What it wrote to `-`.
    printed: Vec<u8>,
    /// The files that it read from the disk, if it was only laid out.
    read: HashMap<PathBuf, Vec<u8>>,
    picture: Option<Picture>,
}

/// Runs a job with `files` in memory, over the disk. With a `sandbox`, it reads nothing outside that
/// project, and writes nothing.
#[pyfunction]
fn run(
    py: Python,
    job: &str,
    files: Vec<(PathBuf, PyBackedBytes)>,
    sandbox: Option<Sandbox>,
    lay_out: bool,
) -> PyResult<Outcome> {
    let table: Map<String, Value> = serde_json::from_str(job).map_err(|error| {
        Error::new_err((format!("an option cannot be read: {error}"), "give text that is valid Unicode"))
    })?;
    let job = Job::try_from(table).map_err(raise)?;
    let reads = lay_out.then(Reads::default);
    let mut outcome = worker::interruptible(py, move |stop| {
        let disk = WatchedDisk::new(sandbox, &job.roots(), reads.clone(), stop.clone())?;
        let empty = Memory::over(Arc::new(disk));
        let memory = files.iter().fold(empty, |memory, (name, content)| memory.with(name, &content[..]));
        let (job, files) = (job.on_progress(move |_| stop.check()), Arc::new(memory.clone()));
        let done = if lay_out { job.lay_out(files) } else { job.run(files) };
        Ok(Outcome {
            messages: done.messages.iter().map(spell).collect(),
            seed: done.seed,
            written: done.written,
            removed: done.removed,
            findings: done.findings.iter().map(ToString::to_string).collect(),
            is_different: done.is_different,
            printed: memory.take("-").unwrap_or_default(),
            read: reads.map(Reads::take).unwrap_or_default(),
            picture: Picture::of(done.still, done.animation),
        })
    })?;
    outcome.written.retain(|path| path.as_os_str() != "-");
    Ok(outcome)
}

/// Writes a file, whole or not at all.
#[pyfunction]
fn write(py: Python, path: PathBuf, content: &[u8]) -> PyResult<()> {
    let put = || Disk::default().stage(&path, &mut |out| Ok(out.write_all(content)?))?.commit(false);
    py.detach(put).map_err(raise)
}

/// Removes the temporary files of jobs that still run. Nothing can be written after it.
#[pyfunction]
fn discard_unfinished() {
    Disk::discard_unfinished();
}

/// The JSON schema of the options.
#[pyfunction]
fn schema() -> String {
    Job::schema().to_string()
}

/// Runs the `mazeink` command, and returns its exit code.
#[pyfunction]
fn run_command_line(words: Vec<OsString>) -> u8 {
    mazeink::run_command_line(words)
}

fn spell(message: &Message) -> Said {
    let keyword = |option: &Declaration| match option.name {
        "input" => "board=".into(),
        name => format!("{name}="),
    };
    let option = message.option().map(|option| option.name);
    (message.severity().to_string(), message.text(keyword), message.hint(keyword), option)
}

fn raise(error: mazeink::Error) -> PyErr {
    let (_, text, hint, option) = spell(&error.into());
    Error::new_err((text, hint, option))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Outcome, Picture, discard_unfinished, run, run_command_line, schema, write};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
