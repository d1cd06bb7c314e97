//! `Job`: a command and its options, behind the command line, TOML files, Python and the browser.
//!
//! `options/` declares each option. `task` settles which are in force, `load/` turns those into the
//! library's own types, `commands/` does the work, and `output/` writes or checks the files.

mod batch;
mod commands;
mod inputs;
mod lay_out;
mod load;
mod message;
mod options;
mod outcome;
mod output;
mod run;
mod schema;
mod setting;
mod shell;
mod task;
mod toml_file;

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[cfg(feature = "cli")]
pub(crate) use message::escaped;
pub use message::{Message, Severity};
use options::Origin;
pub use options::{Declaration, ValueKind};
pub use outcome::Outcome;
pub use output::Finding;
use run::{Progress, Run};
#[cfg(feature = "cli")]
pub(crate) use setting::option_named;
use setting::{Rank, Setting};

use crate::error::{Error, Result};
use crate::files::Files;
use crate::named::named_enum;

named_enum! {
    /// What a [`Job`] does.
    pub enum Command as "command" {
        /// One picture of each maze.
        Render = "render",
        /// An animation of each maze.
        Animate = "animate",
        /// A PDF of many puzzles with their answers. It needs the `pdf` feature.
        Book = "book",
        /// Many mazes on one sheet.
        Montage = "montage",
        /// A maze as a maze file.
        Convert = "convert",
        /// A maze in figures.
        Info = "info",
        /// Every figure that a `mazeink.toml` lists.
        Build = "build",
        /// Whether two pictures show the same.
        Diff = "diff",
    }
}

/// A command and its options, under the names that flags and TOML keys have. It reads and writes only
/// through the [`Files`] that it is run with, and prints nothing.
///
/// Serde takes it as one table: `command`, which is `render` unless told, and the options.
///
/// ```
/// use std::sync::Arc;
/// use mazeink::{Job, Memory};
///
/// let job: Job = serde_json::from_str(r#"{"command": "animate", "seed": 7, "size": "4x3", "output": "a.gif"}"#)?;
/// assert_eq!(job.command_line(), "mazeink animate -o a.gif --seed 7 --size 4x3");
///
/// let files = Memory::new();
/// let outcome = job.run(Arc::new(files.clone()));
/// assert!(outcome.messages.is_empty() && files.take("a.gif").is_some());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>", into = "Map<String, Value>")]
pub struct Job {
    command: Command,
    settings: Vec<Setting>,
    progress: Option<Progress>,
}

impl Job {
    /// A job with no option set.
    pub fn new(command: Command) -> Self {
        Self { command, settings: Vec::new(), progress: None }
    }

    /// Sets an option to text, a number, true or false, or a list if it takes several values. Null unsets it.
    ///
    /// # Errors
    /// If the command has no such option, the value does not suit it, or one that it excludes is set.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Result<Self> {
        let option = setting::option_named(name, self.command, &[])?;
        self.settings.retain(|setting| setting.option.name != option.name);
        match value.into() {
            Value::Null => Ok(self),
            value => self.with_texts(option, setting::texts_of(option, &value)?),
        }
    }

    /// As [`with`](Self::with), from the words of a command line, which need not be Unicode. A switch is
    /// on if there is a word.
    pub fn with_texts(mut self, option: &'static Declaration, texts: Vec<OsString>) -> Result<Self> {
        setting::option_named(option.name, self.command, &[])?;
        let setting = Setting::new(option, vec![texts], Origin::direct(option.name), Rank::Direct)?;
        self.settings.retain(|setting| setting.option.name != option.name);
        setting.check_against(&self.settings)?;
        self.settings.push(setting);
        Ok(self)
    }

    /// Has `report` called with the share of the work that is done, from 0 to 1, on any thread.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }

    /// The folders that the option `root` names, for [`Disk::rooted`](crate::Disk::rooted).
    pub fn roots(&self) -> Vec<PathBuf> {
        let roots = setting::read(&self.settings, 0).map(|options| options.run.root).unwrap_or_default();
        roots.into_iter().map(|root| root.0.path).collect()
    }

    /// The line for a POSIX shell that does the same.
    pub fn command_line(&self) -> String {
        String::from_utf8_lossy(&shell::command_line(self.command, &self.settings, 0)).into_owned()
    }

    /// Does the work. A failure is one of the outcome's messages, since a part of a batch may fail alone.
    pub fn run(&self, files: Arc<dyn Files>) -> Outcome {
        outcome::of(self, &Run::new(files, self.progress.clone()))
    }
}

impl TryFrom<Map<String, Value>> for Job {
    type Error = Error;

    fn try_from(mut table: Map<String, Value>) -> Result<Self> {
        let command = match table.remove("command") {
            Some(Value::String(name)) => name.parse()?,
            Some(other) => other.to_string().parse()?,
            None => Command::Render,
        };
        // Sorted, so that the order does not depend on how serde_json was built.
        table.sort_keys();
        table.into_iter().try_fold(Self::new(command), |job, (name, value)| job.with(&name, value))
    }
}

impl From<Job> for Map<String, Value> {
    fn from(job: Job) -> Self {
        let options = job.settings.iter().map(|setting| (setting.option.key(), setting.to_json()));
        std::iter::once(("command".into(), job.command.name().into())).chain(options).collect()
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command_line())
    }
}
