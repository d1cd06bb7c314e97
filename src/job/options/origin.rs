//! Where the value of an option was set.

use std::path::PathBuf;

use crate::error::Error;
use crate::files::input_name;

/// Where a value comes from.
#[derive(Clone, Debug, Default)]
pub(in crate::job) struct Origin {
    /// The TOML file that holds it, and its line there. `None` if the user gave it directly.
    pub line: Option<(PathBuf, usize)>,
    /// The path that the user typed, through which that file was reached.
    pub typed: Option<PathBuf>,
    /// The option's name.
    pub name: &'static str,
}

impl Origin {
    /// That of an option which is not set in a file.
    pub fn direct(name: &'static str) -> Self {
        Self { name, ..Self::default() }
    }

    /// Says of an error which option it is about, and where that is set.
    pub fn blame(&self, error: Error) -> Error {
        let error = if self.name.is_empty() { error } else { error.of_option(self.name) };
        match &self.line {
            Some(_) if self.name.is_empty() => error.about(&self.place()),
            Some(_) => error.about(&format!("{}: {}", self.place(), self.name.replace('_', "-"))),
            None => error,
        }
    }

    /// The file and the line, for messages.
    pub fn place(&self) -> String {
        let Some((file, line)) = &self.line else { return String::new() };
        format!("{}: line {line}", input_name(file))
    }
}
