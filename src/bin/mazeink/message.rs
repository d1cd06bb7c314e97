//! Errors and notes, in the command line's words.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use mazeink::{ErrorKind, Note};

use crate::files;
use crate::hint::with_flags;

/// A result whose error is a [`Message`].
pub type Result<T, E = Message> = std::result::Result<T, E>;

/// What happened, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub text: String,
    /// A word in backticks names a flag, as in the library's hints.
    pub hint: String,
    /// Whether the text already says where.
    placed: bool,
    /// The file that could not be used.
    pub file: Option<PathBuf>,
}

impl Message {
    pub fn new(text: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { text: text.into(), hint: hint.into(), placed: false, file: None }
    }

    /// A failure to `verb` the file at `path`.
    pub fn io(verb: &str, path: &Path, error: io::Error) -> Self {
        let cause = Self::from(mazeink::Error::from(error));
        let text = format!("cannot {verb} {}: {}", shown(path), cause.text);
        Self { text, file: Some(path.into()), ..cause }
    }

    /// Says that it is about an input file.
    pub fn about_file(self, path: &Path) -> Self {
        Self { file: Some(path.into()), ..self.about(files::input_name(path)) }
    }

    /// Says which key, at which `place` of a TOML file, named the file that it is about.
    pub fn under_key(self, place: &str, key: &str) -> Self {
        Self { text: format!("{place}: {key}: {}", self.text), placed: true, file: None, ..self }
    }

    /// Says which file or job it is about, unless it already does.
    pub fn about(self, subject: impl fmt::Display) -> Self {
        if self.placed {
            self
        } else {
            Self { text: format!("{subject}: {}", self.text), placed: true, ..self }
        }
    }
}

impl From<mazeink::Error> for Message {
    fn from(error: mazeink::Error) -> Self {
        Self { placed: error.kind() == ErrorKind::Io, ..Self::new(error.message(), error.hint()) }
    }
}

/// On one line, for clap to quote.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.text, with_flags(&self.hint))
    }
}

impl std::error::Error for Message {}

/// How much a message matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    Note,
    Warning,
    Error,
}

/// A message with its severity.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: Message,
}

impl Severity {
    pub fn of(self, message: Message) -> Diagnostic {
        Diagnostic { severity: self, message }
    }
}

impl From<&Note> for Diagnostic {
    fn from(note: &Note) -> Self {
        let severity = if note.is_warning() { Severity::Warning } else { Severity::Note };
        severity.of(Message::new(note.message(), note.hint()))
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

/// "1 file", "2 files".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A file's size, in the decimal units that upload limits use.
pub fn file_size(bytes: u64) -> String {
    match bytes {
        0..1000 => count(bytes as usize, "byte"),
        1000..999_950 => format!("{:.1} KB", bytes as f64 / 1e3),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

/// How a closing line ends, if there was a seed.
pub fn seed_suffix(seed: Option<u64>) -> String {
    seed.map(|seed| format!(", seed {seed}")).unwrap_or_default()
}

/// A path as text, with `\xe9` for a byte that is not UTF-8.
pub fn shown(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}
