//! Parsing the process's arguments.
//!
//! The settings of a config file or a book's file are parsed as if they had been typed, so that each
//! flag is declared once. Typed flags override a section's keys, those a book's, and those a config
//! file's.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgMatches, CommandFactory, FromArgMatches};

use super::book_file::{BookFile, SectionTable};
use super::commands::Command;
use super::config::{Config, Setting, overlay};
use super::definition::{OUTPUT_FLAGS, definition, with_negations};
use super::invocation::{Invocation, ParsedSection};
use super::rules::{self, Rule};
use super::short_help;
use super::values::SpriteArg;
use crate::files;
use crate::message::Message;

/// The most combinations of list values in a book. Each is parsed and loaded by itself.
const MOST_VARIANTS: usize = 2000;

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

/// A result whose error ends the parsing.
type Result<T> = std::result::Result<T, ParseFailure>;

/// Parses the words of a command line, the program's name first.
pub fn parse(words: &[OsString]) -> Result<Invocation> {
    let typed = parse_with(words, &[], 0)?;
    let config = typed.matches.try_get_one::<PathBuf>("config").ok().flatten();
    let book_file = typed.book_args().and_then(|book| book.file.as_ref());
    if config.is_none() && book_file.is_none() {
        let warnings = rules::enforce(&rules::unusable(&typed.command)?, &typed.matches)?;
        return Ok(Invocation { warnings, ..typed });
    }

    let command = definition().find_subcommand(&typed.name).unwrap_or(definition());
    let mut named_files = typed.named_files.clone();
    let configured = match config {
        Some(path) => Config::read(path)?.settings_for(command, &typed.matches, &mut named_files)?,
        None => Vec::new(),
    };
    let book = match book_file {
        Some(path) => BookFile::read(path, command, &typed.matches, &mut named_files)?,
        None => BookFile::default(),
    };
    let settings = overlay(&configured, &book.settings);
    let (whole, mut unusable) = parse_usable(words, &settings, 0)?;
    let mut sections = Vec::new();
    if book_file.is_some() {
        (sections, unusable) = parse_sections(words, &settings, book.sections)?;
        rules::enforce_on_keys(&unusable, &book.settings)?;
    }
    let warnings = rules::enforce(&unusable, &typed.matches)?;
    Ok(Invocation { named_files, warnings, front: book.front, sections, ..whole })
}

/// Parses the flags again for each variant of each section. A book without sections counts as one
/// with no table. Also returns the rules that hold for all of them.
fn parse_sections(
    words: &[OsString],
    inherited: &[Setting],
    tables: Vec<SectionTable>,
) -> Result<(Vec<ParsedSection>, Vec<Rule>)> {
    let tables = if tables.is_empty() { vec![None] } else { tables.into_iter().map(Some).collect() };
    let (mut sections, mut rules_of_sections, mut total) = (Vec::new(), Vec::new(), 0);
    for table in tables {
        let own = table.as_ref().map_or(&[][..], |table| &table.settings);
        let settings = overlay(inherited, own);
        let repeats_after = |turns: &usize| settings.iter().all(|it| turns.is_multiple_of(it.turns.len()));
        let Some(turns) = (1..=MOST_VARIANTS - total).find(repeats_after) else {
            let text = format!("the book's lists come to more than {MOST_VARIANTS} combinations");
            return Err(Message::new(
                text,
                "shorten the lists, or give those of one section the same length",
            )
            .into());
        };
        total += turns;
        let parsed = (0..turns).map(|turn| parse_usable(words, &settings, turn));
        let (variants, rules_of_variants): (Vec<_>, Vec<_>) = parsed.collect::<Result<_>>()?;
        let unusable = rules::common(rules_of_variants);
        rules::enforce_on_keys(&unusable, own)?;
        rules_of_sections.push(unusable);
        sections.push(ParsedSection { table, variants });
    }
    Ok((sections, rules::common(rules_of_sections)))
}

/// Parses the words with the settings that the run can use, and returns the rules against the rest.
fn parse_usable(words: &[OsString], settings: &[Setting], turn: usize) -> Result<(Invocation, Vec<Rule>)> {
    // What can be used depends on the other flags, so it is known only with all of them parsed.
    let with_all = parse_with(words, settings, turn)?;
    let unusable = rules::unusable(&with_all.command)?;
    let mut usable = settings.to_vec();
    usable.retain(|setting| !unusable.iter().any(|rule| rule.flags.contains(&setting.flag)));
    Ok((if usable.len() == settings.len() { with_all } else { parse_with(words, &usable, turn)? }, unusable))
}

/// Parses the words, and each setting with the value that it has at `turn`.
fn parse_with(words: &[OsString], settings: &[Setting], turn: usize) -> Result<Invocation> {
    // Only `--no-` flags and `-h` need the definition of every command, which is slow to build.
    let parser = if words.iter().any(|word| word.as_encoded_bytes().starts_with(b"--no-")) {
        with_negations()
    } else if words.iter().any(|word| word == "-h") {
        short_help::parser()
    } else {
        Command::command()
    };
    // The settings go straight after the subcommand, and so before any `--`.
    let (head, tail) = words.split_at(words.len().min(2));
    let inserted = settings.iter().flat_map(|setting| &setting.turns[turn % setting.turns.len()]);
    let mut all = parser.try_get_matches_from(head.iter().chain(inserted).chain(tail))?;
    let command = Command::from_arg_matches(&all)?;
    let (name, matches) = all.remove_subcommand().unwrap_or_default();
    let named_files = named_files(&matches);
    if name != "diff" && named_files.iter().filter(|path| files::is_stream(path)).count() > 1 {
        return Err(
            Message::new("standard input can be read only once", "name a file for all but one -").into()
        );
    }
    let (words, warnings, front, sections) = (words.into(), Vec::new(), Vec::new(), Vec::new());
    let settings = settings.to_vec();
    Ok(Invocation { name, command, matches, words, settings, named_files, warnings, front, sections })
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
