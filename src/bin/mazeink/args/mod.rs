//! From the words that were typed, and a config file, to parsed flags.

mod commands;
mod config;
mod examples;
mod format;
mod look;
mod maze;
mod rules;
mod values;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches};

pub use commands::{AnimateArgs, BookArgs, Command, ConvertArgs, DiffArgs, DrawArgs, InfoArgs, RenderArgs};
pub use format::OutputFormat;
pub use look::LookArgs;
pub use maze::MazeArgs;
pub use values::{SizeArg, SpriteArg};

use crate::message::Message;
use config::{Config, Setting};

/// A command and the flags in force for it.
pub struct Invocation {
    pub command: Command,
    /// The same flags untyped, which keeps their spelling.
    pub matches: ArgMatches,
}

/// Why there is no command to run.
pub enum ParseFailure {
    /// Help, the version, or flags that do not parse.
    Usage(clap::Error),
    Refused(Message),
}

impl From<clap::Error> for ParseFailure {
    fn from(usage: clap::Error) -> Self {
        Self::Usage(usage)
    }
}

impl From<Message> for ParseFailure {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

/// Parses the process's arguments. A config file's settings are parsed as if they had been typed,
/// so that each flag is declared once.
pub fn parse(words: Vec<OsString>) -> Result<Invocation, ParseFailure> {
    let (name, typed) = parse_with(&words, &[])?;
    let Ok(Some(path)) = typed.matches.try_get_one::<PathBuf>("config") else {
        rules::refuse(&rules::unusable(&typed.command)?, &typed.matches)?;
        return Ok(typed);
    };
    let mut settings = Config::read(path)?.settings_for(&name, &typed.matches)?;
    // What can be used depends on the other flags, so it is known only with all of them parsed.
    let unusable = rules::unusable(&parse_with(&words, &settings)?.1.command)?;
    rules::refuse(&unusable, &typed.matches)?;
    settings.retain(|setting| !unusable.iter().any(|rule| rule.flags.contains(&setting.flag.as_str())));
    Ok(parse_with(&words, &settings)?.1)
}

/// Also returns the subcommand's name.
fn parse_with(words: &[OsString], settings: &[Setting]) -> Result<(String, Invocation), clap::Error> {
    // The settings go straight after the subcommand, and so before any `--`.
    let (head, tail) = words.split_at(words.len().min(2));
    let words = head.iter().chain(settings.iter().flat_map(|setting| &setting.words)).chain(tail);
    let mut all = Command::command().try_get_matches_from(words)?;
    let command = Command::from_arg_matches(&all)?;
    let (name, matches) = all.remove_subcommand().unwrap_or_default();
    Ok((name, Invocation { command, matches }))
}

/// Every command with all of its flags. A plain run builds only its own.
pub fn definition() -> clap::Command {
    let mut definition = Command::command();
    definition.build();
    definition
}

/// Whether `--flag` was given.
pub fn is_given(matches: &ArgMatches, flag: &str) -> bool {
    let id = flag.replace('-', "_");
    matches.ids().any(|known| *known == id) && matches.value_source(&id) == Some(ValueSource::CommandLine)
}
