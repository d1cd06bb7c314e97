//! TOML files whose keys are options: config files, books and `mazeink.toml`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use toml::de::{DeTable, DeValue};

use super::Command;
use super::message::Message;
use super::options::{Declaration, FileUse, GivenFile, Origin, Scope};
use super::run::Run;
use super::setting::{self, Rank, Setting, kind_of, text_of, texts_of};
use crate::error::{Error, Result};
use crate::files::{EntryKind, input_name};

/// Parsing takes some fifty times a file's size in memory. The longest real book has a hundredth of this.
const MOST_BYTES: u64 = 1 << 20;
/// The most `[[tables]]` of one name.
const MOST_TABLES: usize = 500;

/// A TOML table, with its keys in the order of the file.
#[derive(Clone)]
pub(super) struct Table {
    /// Where it begins.
    pub origin: Origin,
    entries: Vec<Entry>,
}

/// A key and its value.
#[derive(Clone)]
struct Entry {
    /// As it is written.
    key: String,
    /// The key in lower case and with dashes.
    name: String,
    value: Value,
    /// The tables that the value is, or is a list of.
    tables: Vec<Table>,
    origin: Origin,
}

/// Which keys a table may have.
#[derive(Clone, Copy)]
pub(super) struct Keys<'a> {
    pub rank: Rank,
    /// `None` for the options of any command.
    pub command: Option<Command>,
    /// The narrowest scope of an option that may be set here.
    pub scope: Scope,
    /// The keys that are no options, and that the caller reads.
    pub others: &'a [&'a str],
}

impl Table {
    pub fn read(run: &Run, file: &GivenFile) -> Result<Self> {
        let bytes = run.read(file, MOST_BYTES)?;
        // A byte order mark picks UTF-16, which Windows PowerShell writes.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        if is_malformed {
            return Err(
                Error::parse("the file is not UTF-8 text", "save it as UTF-8").about(&input_name(&file.path))
            );
        }
        let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let origin_at = |offset: usize| Origin {
            line: Some((file.path.clone(), 1 + breaks.partition_point(|&at| at < offset))),
            typed: Some(file.typed().into()),
            name: "",
        };
        let table = DeTable::parse(&text).map_err(|error| {
            let hint = r##"write one setting a line, with text in quotes: accent = "#ff8800""##;
            origin_at(error.span().map_or(0, |span| span.start)).blame(Error::parse(error.message(), hint))
        })?;
        Ok(Self::new(table.get_ref(), 0, &origin_at))
    }

    fn new(table: &DeTable, start: usize, origin_at: &dyn Fn(usize) -> Origin) -> Self {
        let mut pairs: Vec<_> = table.iter().collect();
        pairs.sort_by_key(|(key, _)| key.span().start);
        let mut entries = Vec::new();
        for (key, value) in pairs {
            let items = match value.get_ref() {
                DeValue::Array(items) => {
                    items.iter().map(|item| (item.get_ref(), item.span().start)).collect()
                }
                one => vec![(one, key.span().start)],
            };
            let tables = items
                .into_iter()
                .filter_map(|(item, start)| Some(Self::new(item.as_table()?, start, origin_at)));
            entries.push(Entry {
                key: key.get_ref().to_string(),
                name: key.get_ref().to_ascii_lowercase().replace('_', "-"),
                value: to_json(value.get_ref()),
                tables: tables.collect(),
                origin: origin_at(key.span().start),
            });
        }
        Self { origin: origin_at(start), entries }
    }

    /// Its options. The files that they name count as inputs, whether or not the run reads them.
    pub fn settings(&self, run: &Run, keys: Keys, warnings: &mut Vec<Message>) -> Result<Vec<Setting>> {
        let mut settings: Vec<Setting> = Vec::new();
        for entry in self.entries.iter().filter(|entry| !keys.others.contains(&entry.name.as_str())) {
            let option = entry.option(keys).map_err(|error| entry.origin.blame(error))?;
            if option.scope == Scope::Permission {
                let text = format!(
                    "{}: {} is passed over, since it can only be typed",
                    entry.origin.place(),
                    entry.key
                );
                warnings.push(Message::warning(
                    text,
                    format!("take it out, and give `{}` with the command", option.name),
                ));
                continue;
            }
            let takes_turns = keys.command == Some(Command::Book)
                && option.scope == Scope::Puzzle
                && (option.has_commas || !option.is_list);
            let values = match &entry.value {
                Value::Array(values) if takes_turns && !values.is_empty() => values.iter().collect(),
                one => vec![one],
            };
            let origin = Origin { name: option.name, ..entry.origin.clone() };
            let mut turns = Vec::new();
            for value in values {
                let texts = texts_of(option, value).map_err(|error| entry.origin.blame(error))?;
                turns.push(
                    texts.into_iter().map(|text| from_own_folder(run, option, text, &origin)).collect(),
                );
            }
            let setting = Setting::new(option, turns, origin, keys.rank)?;
            setting.check_against(&settings)?;
            setting.inputs().for_each(|file| run.note_input(&file));
            settings.push(setting);
        }
        Ok(settings)
    }

    /// Refuses any key but these, in a table that holds no options.
    pub fn check_keys(&self, known: &[&str]) -> Result<()> {
        match self.entries.iter().find(|entry| !known.contains(&entry.name.as_str())) {
            Some(entry) => {
                Err(entry.origin.blame(setting::unknown_key(&entry.key, std::iter::empty(), known)))
            }
            None => Ok(()),
        }
    }

    /// The value of a key that is no option, and takes text.
    pub fn text(&self, name: &str) -> Result<Option<String>> {
        let Some(entry) = self.entry(name) else { return Ok(None) };
        let refusal = || {
            let message = format!("{name} takes text, not {}", kind_of(&entry.value));
            entry.origin.blame(Error::invalid(message, format!("write {name} = \"...\"")))
        };
        text_of(&entry.value).map(Some).ok_or_else(refusal)
    }

    /// The file that such a key names.
    pub fn file(&self, name: &'static str) -> Result<Option<GivenFile>> {
        let (Some(entry), Some(text)) = (self.entry(name), self.text(name)?) else { return Ok(None) };
        Ok(Some(GivenFile {
            path: beside(&entry.origin, &text),
            origin: Origin { name, ..entry.origin.clone() },
        }))
    }

    /// Its `[[name]]` tables. A single `[name]` counts as one.
    pub fn tables(&self, name: &str) -> Result<&[Table]> {
        let Some(entry) = self.entry(name) else { return Ok(&[]) };
        if entry.tables.len() != entry.value.as_array().map_or(1, Vec::len) {
            let hint = format!("write [[{name}]] on a line of its own, and its keys below it");
            return Err(entry.origin.blame(Error::invalid(format!("{name} is not a table"), hint)));
        }
        if let Some(extra) = entry.tables.get(MOST_TABLES) {
            let message = format!("a file can have at most {MOST_TABLES} [[{name}]] tables");
            return Err(extra.origin.blame(Error::too_large(message, "make several files of it")));
        }
        Ok(&entry.tables)
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == name)
    }
}

impl Entry {
    /// The option that it sets, if a table with these `keys` may set that.
    fn option(&self, keys: Keys) -> Result<&'static Declaration> {
        let Self { key, name, .. } = self;
        if keys.rank == Rank::Config && !self.tables.is_empty() {
            let hint = "put every setting at the top, with no [section], or give the file to mazeink book or mazeink build";
            return Err(Error::invalid(format!("{key} is a table"), hint));
        }
        let option = match keys.command {
            Some(command) => setting::option_named(key, command, keys.others)?,
            None => Declaration::find(key)
                .ok_or_else(|| setting::unknown_key(key, Declaration::all(), keys.others))?,
        };
        match option.scope {
            scope if scope >= keys.scope || scope == Scope::Permission => Ok(option),
            Scope::Run => Err(Error::invalid(
                format!("{key} cannot be set in this file"),
                format!("give `{}` with the command", option.name),
            )),
            _ if name == "title" => Err(Error::invalid(
                "title is for the whole book",
                "a section has a name: write name = \"...\"",
            )),
            _ => Err(Error::invalid(
                format!("{key} is for the whole book"),
                "move it to the top of the file, above the first [[table]]",
            )),
        }
    }
}

/// A value, with any path in it led from the folder of the TOML file.
fn from_own_folder(run: &Run, option: &Declaration, text: OsString, origin: &Origin) -> OsString {
    let written = text.to_string_lossy();
    match (option.file_use)(&written) {
        FileUse::None => text,
        FileUse::From(start) => {
            [written[..start].as_ref(), beside(origin, &written[start..]).as_os_str()].join("".as_ref())
        }
        FileUse::IfThere => {
            let file = GivenFile { path: beside(origin, &written), origin: origin.clone() };
            if run.kind_of(&file) == Some(EntryKind::File) { file.path.into() } else { text }
        }
    }
}

fn beside(origin: &Origin, relative: &str) -> PathBuf {
    origin.line.as_ref().and_then(|(file, _)| file.parent()).unwrap_or(Path::new("")).join(relative)
}

/// Numbers become their text, since every option is read from text.
fn to_json(value: &DeValue) -> Value {
    match value {
        DeValue::String(text) => text.to_string().into(),
        DeValue::Float(number) => number.as_str().into(),
        DeValue::Integer(number) => match i128::from_str_radix(number.as_str(), number.radix()) {
            Ok(number) => number.to_string().into(),
            Err(_) => number.to_string().into(),
        },
        DeValue::Boolean(on) => Value::Bool(*on),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Array(items) => items.iter().map(|item| to_json(item.get_ref())).collect(),
        DeValue::Table(_) => Value::Object(Map::new()),
    }
}
