//! What can go wrong, and what is worth telling the user when nothing did.

use std::path::PathBuf;
use std::{fmt, io};

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of an [`Error`], for programs that treat some failures apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value makes no sense: a zero size, NaN, an unknown name.
    Invalid,
    /// A size is past a limit, or past the budget that was set.
    TooLarge,
    /// Two choices do not go together, such as a hex maze and a square-only algorithm.
    Unsupported,
    /// A file's content cannot be understood.
    Parse,
    /// No font has a character of some text.
    MissingGlyph,
    /// A solution was asked for, and there is none.
    NoRoute,
    /// A read or a write failed. [`source`](std::error::Error::source) is the [`io::Error`].
    Io,
}

/// A failure: what happened, where, and how to mend it.
///
/// ```
/// use mazeink::{ErrorKind, Recipe};
///
/// let error = Recipe::new(1).size(0, 5).build().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Invalid);
/// assert_eq!(error.hint(), "make both sides of `size` or `cells` at least 1");
/// ```
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    hint: String,
    position: Option<(usize, usize)>,
    source: Option<io::Error>,
    /// The key of the job's option that it is about.
    option: Option<&'static str>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { kind, message: message.into(), hint: hint.into(), position: None, source: None, option: None }
    }

    pub(crate) fn invalid(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message, hint)
    }

    pub(crate) fn too_large(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::new(ErrorKind::TooLarge, message, hint)
    }

    pub(crate) fn unsupported(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message, hint)
    }

    pub(crate) fn parse(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::new(ErrorKind::Parse, message, hint)
    }

    /// Places the error in a text file. Both count from 1.
    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.message = format!("line {line}, column {column}: {}", self.message);
        self.position = Some((line, column));
        self
    }

    /// Names the file that a failed read or write was about.
    pub(crate) fn in_file(mut self, verb: &str, path: impl Into<PathBuf>) -> Self {
        if self.kind == ErrorKind::Io && !self.message.starts_with("cannot ") {
            self.message = format!("cannot {verb} {}: {}", path.into().display(), self.message);
        }
        self
    }

    /// The same error, about one of many things.
    pub(crate) fn about(self, thing: &str) -> Self {
        Self { message: format!("{thing}: {}", self.message), ..self }
    }

    /// The same error, with another way to mend it.
    pub(crate) fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    /// The same error, about the value of one of a job's options.
    pub(crate) fn of_option(self, key: &'static str) -> Self {
        Self { option: Some(key), ..self }
    }

    /// The key of the [`Job`](crate::Job)'s option whose value is at fault, if one is.
    pub fn option(&self) -> Option<&'static str> {
        self.option
    }

    /// The kind of failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What went wrong, and where.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// How to mend it. A word in backticks names an option, which a [`Message`](crate::Message) can spell
    /// as a flag or a keyword.
    pub fn hint(&self) -> &str {
        &self.hint
    }

    /// The line and column, from 1, of a fault in a text file.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.position
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        let hint = match source.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => "check the path",
            io::ErrorKind::IsADirectory => "name a file, not a folder",
            io::ErrorKind::StorageFull | io::ErrorKind::FileTooLarge => "free some space, or write elsewhere",
            io::ErrorKind::BrokenPipe => "let the reader take all of the output",
            io::ErrorKind::OutOfMemory => "use a smaller file, or allow more memory",
            _ => "check the path and its permissions",
        };
        let error = Self::new(ErrorKind::Io, source.to_string(), hint);
        Self { source: Some(source), ..error }
    }
}

/// The message and the hint. The system's own words for a failed read or write are left to
/// [`source`](std::error::Error::source), so that a chain of errors prints them once.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = self.source.as_ref().and_then(|source| self.message.strip_suffix(&source.to_string()));
        let message = match own.map(|own| own.trim_end_matches(": ")) {
            Some("") => "a read or a write failed",
            own => own.unwrap_or(&self.message),
        };
        write!(f, "{message}; {}", self.hint)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.source.as_ref().map(|source| source as _)
    }
}

/// What a [`Note`] is about, for programs that treat some notes apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// Something that a file does not state was inferred, such as which symbol is a wall.
    Guess,
    /// A part of the input was not used, or cannot be kept in the output.
    Ignored,
    /// The maze is not quite the one asked for, such as a mask whose pieces had to be joined.
    Adjusted,
    /// There is no route, or the start is the goal.
    NoRoute,
    /// A path steps into a wall or jumps, or two agents collide.
    IllegalMove,
    /// The picture shows the walls otherwise than the board has them.
    Misdrawn,
    /// Something is too small to read, or is left out for that reason.
    Illegible,
    /// A printer may reject the page, or print it badly.
    Print,
    /// A glyph comes from a system font, so the picture depends on the machine.
    SystemFont,
}

impl NoteKind {
    pub(crate) fn note(self, message: impl Into<String>, hint: impl Into<String>) -> Note {
        Note { kind: self, message: message.into(), hint: hint.into(), warning: false }
    }

    pub(crate) fn warning(self, message: impl Into<String>, hint: impl Into<String>) -> Note {
        Note { warning: true, ..self.note(message, hint) }
    }
}

/// Something that the user should know about work that succeeded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    kind: NoteKind,
    message: String,
    hint: String,
    warning: bool,
}

impl Note {
    /// The same note, about one of many things.
    pub(crate) fn about(&self, thing: &str) -> Self {
        Self { message: format!("{thing}: {}", self.message), ..self.clone() }
    }

    /// What it is about.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }

    /// What happened.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do if that is unwanted, worded as [`Error::hint`] is.
    pub fn hint(&self) -> &str {
        &self.hint
    }

    /// Whether the result is likely to mislead or to print badly.
    pub fn is_warning(&self) -> bool {
        self.warning
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.message, self.hint)
    }
}
