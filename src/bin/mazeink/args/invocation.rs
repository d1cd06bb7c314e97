//! Parsing the process's arguments.
//!
//! A config file's settings are parsed as if they had been typed, so that each flag is declared once.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgMatches, CommandFactory, FromArgMatches};

use super::commands::Command;
use super::config::{Config, Setting};
use super::definition::{definition, find_flag, is_given, rivals, with_negations};
use super::rules;
use super::values::SpriteArg;
use crate::console::{Console, Flags};
use crate::files;
use crate::hint::FlagState;
use crate::message::{Diagnostic, Message};

/// The flags whose values are files to write. Every other path that a flag holds is an input.
pub const OUTPUT_FLAGS: [&str; 4] = ["output", "answers_to", "manifest", "report"];

/// A command and the flags in force for it.
pub struct Invocation {
    /// The command's name, such as `render`.
    pub name: String,
    pub command: Command,
    /// The same flags untyped, which keeps their spelling.
    pub matches: ArgMatches,
    /// The inputs that the flags and the config file name, whether or not this run reads them.
    pub named_files: Vec<PathBuf>,
    /// The words that were typed, the program's name first.
    words: Vec<OsString>,
    /// About the typed flags that have no effect.
    pub warnings: Vec<Diagnostic>,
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

impl Invocation {
    /// Parses the words of a command line, the program's name first.
    pub fn parse(words: Vec<OsString>) -> Result<Self, ParseFailure> {
        let typed = Self::parse_with(&words, &[])?;
        let Ok(Some(path)) = typed.matches.try_get_one::<PathBuf>("config") else {
            let warnings = rules::enforce(&rules::unusable(&typed.command)?, &typed.matches)?;
            return Ok(Self { warnings, ..typed });
        };
        let config = Config::read(path)?;
        let (mut settings, mut named_files) = config.settings_for(&typed.name, &typed.matches)?;
        // What can be used depends on the other flags, so it is known only with all of them parsed.
        let unusable = rules::unusable(&Self::parse_with(&words, &settings)?.command)?;
        let warnings = rules::enforce(&unusable, &typed.matches)?;
        settings.retain(|setting| !unusable.iter().any(|rule| rule.flags.contains(&setting.flag.as_str())));
        named_files.extend(typed.named_files);
        Ok(Self { named_files, warnings, ..Self::parse_with(&words, &settings)? })
    }

    fn parse_with(words: &[OsString], settings: &[Setting]) -> Result<Self, ParseFailure> {
        // Finding the switches means building every command, which most runs can do without.
        let negates = words.iter().any(|word| word.as_encoded_bytes().starts_with(b"--no-"));
        let parser = if negates { with_negations() } else { Command::command() };
        // The settings go straight after the subcommand, and so before any `--`.
        let (head, tail) = words.split_at(words.len().min(2));
        let merged = head.iter().chain(settings.iter().flat_map(|setting| &setting.words)).chain(tail);
        let mut all = parser.try_get_matches_from(merged)?;
        let command = Command::from_arg_matches(&all)?;
        let (name, matches) = all.remove_subcommand().unwrap_or_default();
        let named_files = named_files(&matches);
        if name != "diff" && named_files.iter().filter(|path| files::is_stream(path)).count() > 1 {
            return Err(Message::new(
                "standard input can be read only once",
                "name a file for all but one -",
            )
            .into());
        }
        Ok(Self { name, command, named_files, matches, words: words.into(), warnings: Vec::new() })
    }

    /// The command that writes what this one checks, and that may also `prune`.
    pub fn without_check(&self, prune: bool) -> Vec<OsString> {
        let mut typed = self.words.iter().skip(1);
        let (mut words, mut was_typed) = (vec![OsString::from("mazeink")], false);
        while let Some(word) = typed.next().filter(|&word| word != "--") {
            match word.to_string_lossy().as_ref() {
                "--check" => was_typed = true,
                "--report" | "--tolerance" => drop(typed.next()),
                flag if flag.starts_with("--report=") || flag.starts_with("--tolerance=") => {}
                _ => words.push(word.clone()),
            }
        }
        words.extend((!was_typed).then(|| "--no-check".into()));
        words.extend(prune.then(|| "--prune".into()));
        words.extend((typed.len() > 0).then(|| "--".into()));
        words.into_iter().chain(typed.cloned()).collect()
    }

    /// Standard error, for this run.
    pub fn console(&self) -> Console<'_> {
        Console { quiet: is_given(&self.matches, "quiet"), flags: Some(self) }
    }
}

impl Flags for Invocation {
    fn state(&self, flag: &str) -> FlagState<'_> {
        let found = definition().find_subcommand(&self.name).and_then(|it| Some((it, find_flag(it, flag)?)));
        let Some((command, arg)) = found else { return FlagState::Refused };
        if is_given(&self.matches, flag) {
            FlagState::Given
        } else if rules::unusable(&self.command).iter().flatten().any(|rule| rule.flags.contains(&flag)) {
            FlagState::Refused
        } else {
            let given = rivals(command, arg).into_iter().find(|rival| is_given(&self.matches, rival));
            given.map_or(FlagState::Available, FlagState::Displaced)
        }
    }
}

/// Going by the type of each value means that a new flag cannot be forgotten here.
fn named_files(matches: &ArgMatches) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for id in matches.ids().map(clap::Id::as_str).filter(|id| !OUTPUT_FLAGS.contains(id)) {
        files.extend(matches.try_get_many::<PathBuf>(id).into_iter().flatten().flatten().cloned());
        if let Ok(Some(SpriteArg::File(path))) = matches.try_get_one(id) {
            files.push(path.clone());
        }
    }
    files
}
