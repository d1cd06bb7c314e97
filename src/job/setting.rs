//! `Setting`: the value that one option was given, and which of several settings is in force.

use std::ffi::OsString;

use serde_json::Value;

use super::Command;
use super::options::{Declaration, FileUse, GivenFile, Options, Origin, ValueKind, nearest};
use crate::error::{Error, Result};

/// An option and its value, as text that is known to parse.
#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub option: &'static Declaration,
    /// The texts of each value that a book's puzzles take in turn. Elsewhere there is one turn.
    pub turns: Vec<Vec<OsString>>,
    pub origin: Origin,
    pub rank: Rank,
}

/// Where a setting stands. A higher one overrides the same option below, and those that it excludes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// At the top of a `mazeink.toml`.
    Project,
    Config,
    /// At the top of a book's file.
    Book,
    Section,
    Figure,
    /// Typed with `build`, for all of its figures.
    Build,
    /// Typed, or given by a program.
    Direct,
}

impl Rank {
    /// Whether many runs share the setting, so that one which cannot use it passes it over.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Project | Self::Config | Self::Build)
    }
}

impl Setting {
    pub fn new(
        option: &'static Declaration,
        mut turns: Vec<Vec<OsString>>,
        origin: Origin,
        rank: Rank,
    ) -> Result<Self> {
        for texts in &mut turns {
            if option.has_commas {
                let split = |text: &OsString| -> Vec<OsString> {
                    text.to_string_lossy().split(',').map(|part| part.trim().into()).collect()
                };
                *texts = texts.iter().flat_map(split).collect();
            }
            (option.assign)(&mut Options::default(), texts, &origin).map_err(|error| match origin.line {
                Some(_) => origin.blame(error),
                None => origin.blame(error.about(&format!("`{}`", option.name))),
            })?;
        }
        Ok(Self { option, turns, origin, rank })
    }

    /// A setting that the program itself adds.
    pub fn direct(name: &str, texts: &[&str]) -> Option<Self> {
        let option = Declaration::find(name)?;
        let turns = vec![texts.iter().map(OsString::from).collect()];
        Some(Self { option, turns, origin: Origin::direct(option.name), rank: Rank::Direct })
    }

    pub fn texts(&self, turn: usize) -> &[OsString] {
        &self.turns[turn % self.turns.len()]
    }

    /// Refuses it if one of `others`, which have its rank, excludes it.
    pub fn check_against(&self, others: &[Self]) -> Result<()> {
        let is_combined = |other: &Self| self.option.combines && other.option.name != self.option.name;
        let Some(other) =
            others.iter().find(|other| other.option.excludes(self.option) && !is_combined(other))
        else {
            return Ok(());
        };
        let message = format!("{} cannot be set together with {}", self.spelled(), other.spelled());
        Err(self.blame(Error::invalid(message, "keep one of them")))
    }

    /// Its key if it is in a file, and else its name for the front end to spell.
    pub fn spelled(&self) -> String {
        if self.origin.line.is_some() { self.option.key() } else { format!("`{}`", self.option.name) }
    }

    /// Says where it is set, of an error that names it already.
    pub fn blame(&self, error: Error) -> Error {
        Origin { name: "", ..self.origin.clone() }.blame(error).of_option(self.option.name)
    }

    /// The files to read that it names, or may name.
    pub fn inputs(&self) -> impl Iterator<Item = GivenFile> {
        let texts = self.turns.iter().flatten().filter(|_| self.option.kind == ValueKind::Input);
        texts.map(|text| {
            let path = match (text.to_str(), (self.option.file_use)(&text.to_string_lossy())) {
                (Some(text), FileUse::From(start)) => text[start..].into(),
                _ => text.into(),
            };
            GivenFile { path, origin: self.origin.clone() }
        })
    }

    pub fn to_json(&self) -> Value {
        let value = |text: &OsString| {
            let text = text.to_string_lossy();
            let is_number = matches!(self.option.kind, ValueKind::Integer | ValueKind::Number);
            text.parse().ok().filter(|_| is_number).map_or_else(|| text.into(), Value::Number)
        };
        let texts = self.texts(0);
        match self.option.kind {
            ValueKind::Switch => Value::Bool(!texts.is_empty()),
            _ if self.option.is_list => texts.iter().map(value).collect(),
            _ => texts.last().map_or(Value::Null, value),
        }
    }
}

/// The settings that none of a higher rank overrides.
pub(super) fn in_force(settings: &[Setting]) -> Vec<Setting> {
    let is_overridden =
        |low: &Setting| settings.iter().any(|high| high.rank > low.rank && high.option.excludes(low.option));
    settings.iter().filter(|setting| !is_overridden(setting)).cloned().collect()
}

/// The values that the settings have at a turn.
pub(super) fn read(settings: &[Setting], turn: usize) -> Result<Options> {
    let mut options = Options::default();
    for setting in settings {
        (setting.option.assign)(&mut options, setting.texts(turn), &setting.origin)?;
    }
    Ok(options)
}

/// The option of a command that has this name. `also` are the other words that could have been meant.
pub(crate) fn option_named(name: &str, command: Command, also: &[&str]) -> Result<&'static Declaration> {
    match Declaration::find(name) {
        Some(option) if option.commands.contains(&command) => Ok(option),
        Some(option) => {
            let commands: Vec<_> = option.commands.iter().map(|command| command.name()).collect();
            let hint = format!("drop it: it is for {}", commands.join(", "));
            Err(Error::invalid(format!("{name:?} is not a setting of {command}"), hint)
                .of_option(option.name))
        }
        None => Err(unknown_key(name, command.options(), also)),
    }
}

/// The error for a name that is none of the `options`, and none of the words `also`.
pub(super) fn unknown_key<'a>(
    name: &str,
    options: impl Iterator<Item = &'a Declaration>,
    also: &[&str],
) -> Error {
    let known: Vec<String> =
        options.map(Declaration::key).chain(also.iter().map(|&key| key.into())).collect();
    let hint = match nearest(&name.to_ascii_lowercase().replace('_', "-"), &known) {
        // The name is spelled as the one that was mistyped.
        Some(key) if name.contains('_') => format!("did you mean {}?", key.replace('-', "_")),
        Some(key) => format!("did you mean {key}?"),
        None if known.len() < 10 => format!("the keys here are {}", known.join(", ")),
        None => "the settings are those that mazeink --help lists".into(),
    };
    Error::invalid(format!("{name:?} is not a setting"), hint)
}

/// One value of an option, as it would be typed.
pub(super) fn texts_of(option: &'static Declaration, value: &Value) -> Result<Vec<OsString>> {
    let (key, kind) = (option.key(), option.kind);
    let text = |value: &Value| {
        text_of(value).map(OsString::from).ok_or_else(|| {
            let is_number = matches!(kind, ValueKind::Integer | ValueKind::Number);
            let message = format!(
                "{key} takes {}, not {}",
                if is_number { "a number" } else { "text" },
                kind_of(value)
            );
            let hint = match option.names {
                [] => format!("write {key} = {} ({})", option.value_name, option.summary()),
                names => format!("choose from {}", names.join(", ")),
            };
            Error::invalid(message, hint)
        })
    };
    let texts = match (kind, value) {
        (ValueKind::Switch, &Value::Bool(on)) => Ok(on.then(OsString::new).into_iter().collect()),
        (ValueKind::Switch, _) => {
            Err(Error::invalid(format!("{key} is a switch"), "give it true or false, without quotes"))
        }
        (_, Value::Array(values)) if option.is_list => values.iter().map(text).collect(),
        _ => text(value).map(|text| vec![text]),
    };
    texts.map_err(|error| error.of_option(option.name))
}

/// A string or a number, as it would be typed.
pub(super) fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// What a message calls a value that has no text.
pub(super) fn kind_of(value: &Value) -> String {
    match value {
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "a table".into(),
        other => other.to_string(),
    }
}
