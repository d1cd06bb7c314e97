//! A command line, parsed.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ArgMatches;

use super::book_file::{FrontTable, SectionTable};
use super::commands::{BookArgs, CheckArgs, Command};
use super::config::Setting;
use super::definition::{definition, find_flag, is_given, rivals};
use super::rules;
use crate::console::{Console, Flags};
use crate::hint::FlagState;
use crate::message::{Diagnostic, Message};

/// A command and the flags in force for it.
pub struct Invocation {
    /// The command's name, such as `render`.
    pub name: String,
    pub command: Command,
    /// The same flags as text, spelled as they were given.
    pub matches: ArgMatches,
    /// The words that were typed, the program's name first.
    pub(super) words: Vec<OsString>,
    /// The keys of TOML files that are in force.
    pub(super) settings: Vec<Setting>,
    /// The inputs that flags and keys name, whether or not this run reads them.
    pub named_files: Vec<PathBuf>,
    /// About the typed flags that have no effect.
    pub warnings: Vec<Diagnostic>,
    /// The front pages of a book's file.
    pub front: Vec<FrontTable>,
    /// The sections of a book's file.
    pub sections: Vec<ParsedSection>,
}

/// A section of a book's file, and the flags in force for it.
pub struct ParsedSection {
    /// `None` for the puzzles of a file that has no `[[section]]`.
    pub table: Option<SectionTable>,
    /// The flags for the first puzzle, the second and so on, until the section's lists repeat.
    pub variants: Vec<Invocation>,
}

impl Invocation {
    /// The flags of `book`, if that is the command.
    pub fn book_args(&self) -> Option<&BookArgs> {
        if let Command::Book(args) = &self.command { Some(args) } else { None }
    }

    /// The flags for checking, if the command has them.
    pub fn check_args(&self) -> Option<&CheckArgs> {
        match &self.command {
            Command::Render(args) => Some(&args.draw.checking),
            Command::Animate(args) => Some(&args.draw.checking),
            Command::Montage(args) => Some(&args.render.draw.checking),
            Command::Book(args) => Some(&args.checking),
            _ => None,
        }
    }

    /// Adds the key and its line to a message about a file that a key names.
    pub fn with_key(&self, message: Message) -> Message {
        match self.keys().find(|key| message.file.as_ref().is_some_and(|file| key.inputs.contains(file))) {
            Some(key) => message.under_key(&key.place, key.flag),
            None => message,
        }
    }

    /// This, and each variant of each of its sections.
    fn with_variants(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.sections.iter().flat_map(|section| &section.variants))
    }

    fn keys(&self) -> impl Iterator<Item = &Setting> {
        self.with_variants().flat_map(|it| &it.settings)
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
        if self.with_variants().any(|it| is_given(&it.matches, flag)) {
            FlagState::Given
        } else if rules::unusable(&self.command).iter().flatten().any(|rule| rule.is_against(flag)) {
            FlagState::Refused
        } else {
            let given = rivals(command, arg).into_iter().find(|rival| is_given(&self.matches, rival));
            given.map_or(FlagState::Available, FlagState::Displaced)
        }
    }

    fn file_of(&self, flag: &str) -> Option<&str> {
        self.keys().find(|key| key.flag == flag).map(|key| key.file.as_str())
    }
}
