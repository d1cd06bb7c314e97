//! Config files: TOML whose keys are the flags' names.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, ValueHint};
use toml::de::{DeTable, DeValue};

use super::config_value::{kind_of, text_of, validated, wrong_type};
use super::definition::{OUTPUT_FLAGS, definition, find_flag, is_given, rivals};
use super::values::{SpriteArg, is_keyword};
use crate::files;
use crate::message::{Message, Result};

/// These say what one run does, and would be a trap in a file that many runs share.
const TYPED_ONLY: [&str; 4] = ["output", "to", "config", "help"];

/// A TOML file of settings, read but not yet parsed.
pub struct Config<'a> {
    path: &'a Path,
    text: String,
    /// The offset of each line break in `text`.
    breaks: Vec<usize>,
}

/// A key of a TOML table, and its value.
pub struct Entry<'a> {
    /// As it is written.
    pub key: &'a str,
    /// The key in a flag's spelling: `wall-color` for `Wall_Color`.
    pub name: String,
    pub value: &'a DeValue<'a>,
    /// The file and the line, for messages.
    pub place: String,
}

/// A key and its value, as they would be typed.
#[derive(Clone)]
pub struct Setting {
    pub flag: &'static str,
    /// The flags that it excludes, and itself.
    rivals: Vec<&'static str>,
    /// The words for each of the values that a book's puzzles take in turn. Most keys have one.
    pub turns: Vec<Vec<OsString>>,
    /// The files to read that it names.
    pub inputs: Vec<PathBuf>,
    /// The name of the file that holds it.
    pub file: String,
    /// That file and the line.
    pub place: String,
}

/// The settings of `upper`, and those of `lower` that they do not override.
pub fn overlay(lower: &[Setting], upper: &[Setting]) -> Vec<Setting> {
    let holds = |low: &&Setting| !upper.iter().any(|up| up.rivals.contains(&low.flag));
    lower.iter().filter(holds).chain(upper).cloned().collect()
}

impl<'a> Config<'a> {
    pub fn read(path: &'a Path) -> Result<Self> {
        let bytes = files::read(path)?;
        // A byte order mark picks UTF-16, which Windows PowerShell writes.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        if is_malformed {
            let message = Message::new("the file is not UTF-8 text", "save it as UTF-8");
            return Err(message.about(files::input_name(path)));
        }
        Ok(Self { path, breaks: text.match_indices('\n').map(|(at, _)| at).collect(), text: text.into() })
    }

    /// The settings that `command` has flags for, less those that `typed` overrides. The inputs that
    /// any key names, overridden or not, are added to `named_files`.
    pub fn settings_for(
        &self,
        command: &'static clap::Command,
        typed: &ArgMatches,
        named_files: &mut Vec<PathBuf>,
    ) -> Result<Vec<Setting>> {
        let table = self.parse()?;
        let entries = self.entries(&table);
        for entry in &entries {
            if entry.value.is_table()
                || entry.value.as_array().is_some_and(|it| it.iter().any(|it| it.get_ref().is_table()))
            {
                let hint =
                    "put every setting at the top, with no [section], or give a book's file to mazeink book";
                return Err(Message::new(format!("{} is a table", entry.key), hint).about(&entry.place));
            }
            let all_flags = definition().get_subcommands().flat_map(clap::Command::get_arguments);
            entry.check_key(all_flags.filter_map(Arg::get_long))?;
        }
        self.settings(&entries, command, typed, named_files, |_| false)
    }

    pub fn parse(&self) -> Result<DeTable<'_>> {
        DeTable::parse(&self.text).map(toml::Spanned::into_inner).map_err(|error| {
            let hint = r##"write one setting a line, with text in quotes: accent = "#ff8800""##;
            Message::new(error.message(), hint).about(self.place(error.span().map_or(0, |span| span.start)))
        })
    }

    /// A table's keys, in the order of the file.
    pub fn entries<'t>(&self, table: &'t DeTable<'t>) -> Vec<Entry<'t>> {
        let mut pairs: Vec<_> = table.iter().collect();
        pairs.sort_by_key(|(key, _)| key.span().start);
        let entry = |(key, value): (&'t toml::Spanned<_>, &'t toml::Spanned<_>)| {
            let (place, key): (_, &std::borrow::Cow<str>) = (self.place(key.span().start), key.get_ref());
            Entry { key, name: key.to_ascii_lowercase().replace('_', "-"), value: value.get_ref(), place }
        };
        pairs.into_iter().map(entry).collect()
    }

    /// As [`settings_for`](Self::settings_for), for some entries. A flag that `takes_turns` may have
    /// a list of values.
    pub fn settings(
        &self,
        entries: &[Entry],
        command: &'static clap::Command,
        typed: &ArgMatches,
        named_files: &mut Vec<PathBuf>,
        takes_turns: fn(&str) -> bool,
    ) -> Result<Vec<Setting>> {
        let mut settings: Vec<Setting> = Vec::new();
        for Entry { key, name, value, place } in entries {
            let inputs = self.inputs(name, value);
            named_files.extend(inputs.iter().cloned());
            let Some((arg, flag)) = find_flag(command, name).and_then(|arg| Some((arg, arg.get_long()?)))
            else {
                continue;
            };
            let rivals = rivals(command, arg);
            if rivals.iter().any(|rival| is_given(typed, rival)) {
                continue;
            }
            if let Some(earlier) = settings.iter().find(|earlier| rivals.contains(&earlier.flag)) {
                let text = format!("{key} cannot be set together with {}", earlier.flag);
                return Err(Message::new(text, "keep one of them").about(place));
            }
            let is_repeatable = matches!(arg.get_action(), ArgAction::Append);
            let values = match value {
                DeValue::Array(values) if takes_turns(flag) && !is_repeatable && !values.is_empty() => {
                    values.iter().map(toml::Spanned::get_ref).collect()
                }
                one => vec![*one],
            };
            let turns = values
                .into_iter()
                .map(|value| self.words(arg, flag, value).and_then(|it| validated(arg, flag, it)));
            let turns = turns.collect::<Result<_>>().map_err(|message| message.about(place))?;
            let file = files::input_name(self.path);
            settings.push(Setting { flag, rivals, turns, inputs, file, place: place.clone() });
        }
        Ok(settings)
    }

    /// A path from the file's own folder.
    pub fn beside(&self, relative: &str) -> PathBuf {
        self.path.with_file_name("").join(relative)
    }

    /// The file's name, and the line of the byte at `offset`.
    pub fn place(&self, offset: usize) -> String {
        format!(
            "{}: line {}",
            files::input_name(self.path),
            1 + self.breaks.partition_point(|&at| at < offset)
        )
    }

    /// The files to read that a key names, for whichever command has its flag.
    fn inputs(&self, flag: &str, value: &DeValue) -> Vec<PathBuf> {
        let arg = definition().get_subcommands().find_map(|command| find_flag(command, flag));
        match (arg.filter(|arg| !OUTPUT_FLAGS.contains(&arg.get_id().as_str())), value) {
            (Some(arg), DeValue::String(text)) => self.as_path(arg, text).into_iter().collect(),
            (_, DeValue::Array(values)) => {
                values.iter().flat_map(|it| self.inputs(flag, it.get_ref())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The path that a value stands for, if it is one.
    fn as_path(&self, arg: &Arg, text: &str) -> Option<PathBuf> {
        let beside = self.beside(text);
        let is_path = match arg.get_value_hint() {
            ValueHint::AnyPath => !is_keyword(arg.get_id().as_str(), text),
            // The agent or the prize.
            ValueHint::FilePath => SpriteArg::is_file(&beside),
            _ => false,
        };
        is_path.then_some(beside)
    }

    fn words(&self, arg: &Arg, flag: &str, value: &DeValue) -> Result<Vec<OsString>> {
        match (arg.get_action(), value) {
            (ArgAction::SetTrue, &DeValue::Boolean(on)) => {
                Ok(on.then(|| format!("--{flag}").into()).into_iter().collect())
            }
            (ArgAction::SetTrue, _) => {
                Err(Message::new(format!("{flag} is a switch"), "give it true or false, without quotes"))
            }
            (ArgAction::Append, DeValue::Array(values)) => {
                values.iter().map(|value| self.word(arg, flag, value.get_ref())).collect()
            }
            _ => Ok(vec![self.word(arg, flag, value)?]),
        }
    }

    fn word(&self, arg: &Arg, flag: &str, value: &DeValue) -> Result<OsString> {
        let text = text_of(value).ok_or_else(|| wrong_type(arg, flag, value))?;
        let mut word = OsString::from(format!("--{flag}="));
        word.push(self.as_path(arg, &text).unwrap_or(text.into()));
        Ok(word)
    }
}

impl Entry<'_> {
    /// Refuses a key that is none of `known`, and suggests the nearest that is.
    pub fn check_key<'k>(&self, known: impl Iterator<Item = &'k str>) -> Result<()> {
        let Self { key, name, place, .. } = self;
        if TYPED_ONLY.contains(&name.as_str()) {
            let hint = format!("type --{name} with the command");
            return Err(Message::new(format!("{key} cannot be set in a file"), hint).about(place));
        }
        let known: Vec<_> = known.filter(|it| !TYPED_ONLY.contains(it)).collect();
        if known.contains(&name.as_str()) {
            return Ok(());
        }
        // The first measure rewards a shared beginning, and the second few slips of the hand.
        let likeness = |it| strsim::jaro_winkler(name, it) + strsim::normalized_damerau_levenshtein(name, it);
        let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let hint = match nearest {
            Some(nearest) if strsim::jaro_winkler(name, nearest) > 0.8 => format!("did you mean {nearest}?"),
            _ if known.len() < 10 => format!("the keys here are {}", known.join(", ")),
            _ => "the keys are the names of the flags that --help lists".into(),
        };
        Err(Message::new(format!("{key:?} is not a setting"), hint).about(place))
    }

    /// The value of a key that is no flag, and takes text.
    pub fn text(&self) -> Result<String> {
        text_of(self.value).ok_or_else(|| {
            let Self { name, value, place, .. } = self;
            let text = format!("{name} takes text, not {}", kind_of(value));
            Message::new(text, format!("write {name} = \"...\"")).about(place)
        })
    }
}
