//! `Message`: an error, a warning or a note of a job, whose options each front end spells in its own way.

use std::fmt;

use super::options::Declaration;
use crate::error::{Error, Note};

/// How much a [`Message`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// Something to know about work that succeeded.
    Note,
    /// The result is likely to mislead, or to print badly.
    Warning,
    /// Some or all of the work was not done.
    Error,
}

/// What happened in a job, and what to do about it. It displays with its options as flags.
///
/// ```
/// use mazeink::{Command, Job, Message};
///
/// let message = Message::from(Job::new(Command::Render).with("wall_color", "blurple").unwrap_err());
/// assert!(message.to_string().starts_with("--wall-color: "));
/// assert!(message.text(|option| format!("{}=", option.name)).starts_with("wall_color=: "));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    severity: Severity,
    /// In both texts, an option stands as its name in backticks.
    text: String,
    hint: String,
    option: Option<&'static str>,
}

impl Message {
    pub(super) fn note(text: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { severity: Severity::Note, text: text.into(), hint: hint.into(), option: None }
    }

    pub(super) fn warning(text: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::note(text, hint) }
    }

    /// Says which maze or figure it is about, unless it opens with that or fails to read it.
    pub(super) fn about(self, subject: &str) -> Self {
        if names(&self.text, subject) {
            self
        } else {
            Self { text: format!("{subject}: {}", self.text), ..self }
        }
    }

    pub(super) fn opens_with(&self, words: &str) -> bool {
        self.text.starts_with(words)
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What happened, with each option as `spell` writes it.
    pub fn text(&self, spell: impl Fn(&'static Declaration) -> String) -> String {
        respell(&self.text, spell)
    }

    /// What to do, likewise.
    pub fn hint(&self, spell: impl Fn(&'static Declaration) -> String) -> String {
        respell(&self.hint, spell)
    }

    /// The option whose value is at fault, or else the first one that the hint would change.
    pub fn option(&self) -> Option<&'static Declaration> {
        self.option.and_then(Declaration::find).or_else(|| options_in(&self.hint).next())
    }

    /// Drops the advice about options that the run cannot use, unless no other advice is left.
    ///
    /// A hint parts its alternatives with ", or ", and may list several options in one of them.
    pub(super) fn with_usable_options(self, is_usable: impl Fn(&Declaration) -> bool) -> Self {
        let is_followable =
            |advice: &&str| options_in(advice).next().is_none() || options_in(advice).any(&is_usable);
        let shortened = |advice: &str| {
            let listed: Vec<_> = options_in(advice).collect();
            let usable: Vec<_> = listed.iter().copied().filter(|option| is_usable(option)).collect();
            advice.replace(&list(&listed), &list(&usable))
        };
        let kept: Vec<String> = self.hint.split(", or ").filter(is_followable).map(shortened).collect();
        if kept.is_empty() { self } else { Self { hint: kept.join(", or "), ..self } }
    }

    /// Writes the options for which `key_of` has a spelling as that, for every front end.
    pub(super) fn with_keys(self, key_of: impl Fn(&Declaration) -> Option<String>) -> Self {
        let spell =
            |option: &'static Declaration| key_of(option).unwrap_or_else(|| format!("`{}`", option.name));
        Self { text: self.text(spell), hint: self.hint(spell), ..self }
    }
}

/// Whether a message opens by naming a file, or by failing to read it.
pub(super) fn names(text: &str, file: &str) -> bool {
    let rest = text.strip_prefix("cannot read ").unwrap_or(text).strip_prefix(file);
    rest.is_some_and(|rest| rest.starts_with([':', ' ']))
}

/// The parts of a text, each with the option that follows it.
fn parts(mut rest: &str) -> impl Iterator<Item = (&str, Option<&'static Declaration>)> {
    std::iter::from_fn(move || {
        // Any other backtick is a symbol of the user's file.
        let option_at = |(at, _): (usize, &str)| {
            let (name, after) = rest[at + 1..].split_once('`')?;
            Some((&rest[..at], Declaration::all().find(|option| option.name == name)?, after))
        };
        let (text, option, after) = match rest.match_indices('`').find_map(option_at) {
            Some((text, option, after)) => (text, Some(option), after),
            None if rest.is_empty() => return None,
            None => (rest, None, ""),
        };
        rest = after;
        Some((text, option))
    })
}

fn options_in(text: &str) -> impl Iterator<Item = &'static Declaration> {
    parts(text).filter_map(|(_, option)| option)
}

fn respell(text: &str, spell: impl Fn(&'static Declaration) -> String) -> String {
    parts(text).map(|(text, option)| text.to_owned() + &option.map(&spell).unwrap_or_default()).collect()
}

/// Options as a hint lists them: `a`, `b` or `c`.
fn list(options: &[&Declaration]) -> String {
    let names: Vec<_> = options.iter().map(|option| format!("`{}`", option.name)).collect();
    match &names[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

impl Declaration {
    /// The option as the command line spells it: `--wall-color`, `-o` or `FILE`.
    pub fn flag(&self) -> String {
        match self.name {
            "input" => "FILE".into(),
            "output" => "-o".into(),
            _ => format!("--{}", self.key()),
        }
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        Self {
            severity: Severity::Error,
            option: error.option(),
            ..Self::note(error.message(), error.hint())
        }
    }
}

impl From<&Note> for Message {
    fn from(note: &Note) -> Self {
        let severity = if note.is_warning() { Severity::Warning } else { Severity::Note };
        Self { severity, ..Self::note(note.message(), note.hint()) }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.text(Declaration::flag), self.hint(Declaration::flag))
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
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A file's size, in the decimal units that upload limits use.
pub(super) fn file_size(bytes: u64) -> String {
    match bytes {
        0..1000 => count(bytes as usize, "byte"),
        1000..999_950 => format!("{:.1} KB", bytes as f64 / 1e3),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

/// A line with its control characters spelled out, so that a file's name can neither steer a terminal nor
/// pass for a second line.
pub(crate) fn escaped(line: &str) -> String {
    let escape = |letter: char| {
        if letter.is_control() { letter.escape_default().collect() } else { String::from(letter) }
    };
    line.chars().map(escape).collect()
}
