//! Config files: TOML whose keys are the flags' names.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, ValueHint};
use toml::de::{DeTable, DeValue};

use super::definition::{definition, find_flag, is_given, rivals};
use super::invocation::OUTPUT_FLAGS;
use super::search::OWN_PATH;
use super::values::SpriteArg;
use crate::files;
use crate::message::{Message, Result};

/// These say what one run does, and would be a trap in a file that many runs share.
const TYPED_ONLY: [&str; 4] = ["output", "to", "config", "help"];

/// A config file, read but not yet parsed.
pub struct Config<'a> {
    path: &'a Path,
    text: String,
}

/// A key and its value, as they would be typed.
pub struct Setting {
    pub flag: String,
    pub words: Vec<OsString>,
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
        Ok(Self { path, text: text.into() })
    }

    /// The settings that the command `name` has flags for, less those that `typed` overrides;
    /// and the inputs that any setting names, overridden or not.
    pub fn settings_for(&self, name: &str, typed: &ArgMatches) -> Result<(Vec<Setting>, Vec<PathBuf>)> {
        let table = DeTable::parse(&self.text).map_err(|error| {
            let hint = r##"write one setting a line, with text in quotes: accent = "#ff8800""##;
            self.locate(Message::new(error.message(), hint), error.span().map_or(0, |span| span.start))
        })?;
        let mut entries: Vec<_> = table.get_ref().iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);

        let all = definition();
        let command = all.find_subcommand(name).unwrap_or(all);
        let mut settings: Vec<Setting> = Vec::new();
        let mut inputs = Vec::new();
        for (key, value) in entries {
            let here = |message| self.locate(message, key.span().start);
            let flag = known_flag(all, key.get_ref(), value.get_ref()).map_err(here)?;
            inputs.extend(self.inputs(&flag, value.get_ref()));
            let Some(arg) = find_flag(command, &flag) else { continue };
            let rivals = rivals(command, arg);
            if rivals.iter().any(|rival| is_given(typed, rival)) {
                continue;
            }
            if let Some(earlier) = settings.iter().find(|earlier| rivals.contains(&earlier.flag.as_str())) {
                let text = format!("{} cannot be set together with {}", key.get_ref(), earlier.flag);
                return Err(here(Message::new(text, "keep one of them")));
            }
            let words = self.words(arg, &flag, value.get_ref()).map_err(here)?;
            validate(arg, &words).map_err(here)?;
            settings.push(Setting { flag, words });
        }
        Ok((settings, inputs))
    }

    /// The files to read that a key names, for whichever command has its flag.
    fn inputs(&self, flag: &str, value: &DeValue) -> Vec<PathBuf> {
        let arg = definition().get_subcommands().find_map(|command| find_flag(command, flag));
        match (arg.filter(|arg| !OUTPUT_FLAGS.contains(&arg.get_id().as_str())), value) {
            (Some(arg), DeValue::String(text)) => self.path_beside(arg, text).into_iter().collect(),
            (_, DeValue::Array(values)) => {
                values.iter().flat_map(|it| self.inputs(flag, it.get_ref())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A value as a path from the config file's folder, if it is a path at all.
    fn path_beside(&self, arg: &Arg, text: &str) -> Option<PathBuf> {
        let beside = self.path.with_file_name("").join(text);
        let is_path = match arg.get_value_hint() {
            ValueHint::AnyPath => text != "-" && (arg.get_id() != "path" || text != OWN_PATH),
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
        let text = match value {
            DeValue::String(text) => text.to_string(),
            DeValue::Float(number) => number.as_str().into(),
            DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string()),
            other => {
                return Err(Message::new(
                    format!("{flag} takes no {}", other.type_str()),
                    format!("give it a number, or in quotes what you would type after --{flag}"),
                ));
            }
        };
        let mut word = OsString::from(format!("--{flag}="));
        word.push(self.path_beside(arg, &text).unwrap_or(text.into()));
        Ok(word)
    }

    fn locate(&self, message: Message, offset: usize) -> Message {
        let line = 1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        message.about(format_args!("{}: line {line}", files::input_name(self.path)))
    }
}

/// The flag that a key names, if any command has it.
fn known_flag(all: &clap::Command, key: &str, value: &DeValue) -> Result<String> {
    let flag = key.to_ascii_lowercase().replace('_', "-");
    let known =
        || all.get_subcommands().flat_map(|command| command.get_arguments()).filter_map(Arg::get_long);
    if value.is_table() {
        return Err(Message::new(
            format!("{key} is a table"),
            "put every setting at the top, with no [section]",
        ));
    }
    if TYPED_ONLY.contains(&flag.as_str()) {
        return Err(Message::new(
            format!("{key} cannot be set in a file"),
            format!("type --{flag} with the command"),
        ));
    }
    if known().any(|name| name == flag) {
        return Ok(flag);
    }
    let scored = known()
        .filter(|name| !TYPED_ONLY.contains(name))
        .map(|name| (strsim::jaro_winkler(&flag, name), name));
    let hint = match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness > 0.8 => format!("did you mean {name}?"),
        _ => "the keys are the names of the flags that --help lists".into(),
    };
    Err(Message::new(format!("{key:?} is not a setting"), hint))
}

/// Parses one setting alone, so that a bad value can be given its line.
fn validate(arg: &Arg, words: &[OsString]) -> Result<()> {
    let alone = clap::Command::new("config").no_binary_name(true).disable_help_flag(true).arg(arg);
    alone.try_get_matches_from(words).map(drop).map_err(|error| {
        let text = error.to_string();
        let lines: Vec<_> = text
            .trim_start_matches("error: ")
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect();
        Message::new(lines.join(" "), "give it a value that the flag takes")
    })
}
