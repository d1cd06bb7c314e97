//! The kinds of value that flags take.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;

use mazeink::{Label, Length};

use crate::files;
use crate::message::{Message, Result};

/// The value of `--path` that stands for the route in the maze's own file.
pub const OWN_PATH: &str = "own";

/// Whether a value of `--flag`, which otherwise takes a path, is a word with a meaning of its own.
pub fn is_keyword(flag: &str, value: &str) -> bool {
    value == "-" || (flag == "path" && value == OWN_PATH) || (flag == "legend" && is_legend_name(value))
}

/// Whether a value of `--legend` is meant as a built-in name, right or wrong, and not as a file.
pub fn is_legend_name(value: &str) -> bool {
    !value.contains(|character| character == '.' || std::path::is_separator(character))
}

/// Parses one of the library's types, and words its hint for the command line.
pub fn parsed<T: FromStr<Err: Into<Message>>>(text: &str) -> Result<T> {
    text.parse().map_err(Into::into)
}

/// A size: `WxH`, or `N` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeArg<T = usize>(pub T, pub T);

impl<T: FromStr> FromStr for SizeArg<T> {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Ok(Self(width, height)),
            _ => Err(Message::new(
                format!("{text:?} is not a size"),
                "write two whole numbers such as 30x20, or one for a square",
            )),
        }
    }
}

impl<T: fmt::Display> fmt::Display for SizeArg<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

/// One value, or `FIRST..LAST` for a book that goes from one to the other.
#[derive(Clone, Copy, Debug)]
pub struct Ramp<T> {
    pub first: T,
    pub last: Option<T>,
}

impl<T> Ramp<T> {
    /// The first value and the last, unless there is only one.
    pub fn ends(self) -> Option<(T, T)> {
        Some((self.first, self.last?))
    }
}

impl<T: FromStr<Err: Into<Message>>> FromStr for Ramp<T> {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.split_once("..") {
            Some((first, last)) => Self { first: parsed(first)?, last: Some(parsed(last)?) },
            None => Self { first: parsed(text).map_err(|error| Self::with_dots(text, error))?, last: None },
        })
    }
}

impl<T: FromStr> Ramp<T> {
    /// Gives the error for a ramp that is written as `1-3` or `1 to 3` a hint of its own.
    fn with_dots(text: &str, mut error: Message) -> Message {
        let ends = ["-", "–", " to "].into_iter().find_map(|between| text.split_once(between));
        if let Some((first, last)) = ends.map(|(first, last)| (first.trim(), last.trim()))
            && [first, last].iter().all(|end| end.parse::<T>().is_ok())
        {
            error.hint = format!("write {first}..{last} for a book that goes from one to the other");
        }
        error
    }
}

/// A level of difficulty, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelArg(pub u8);

impl FromStr for LevelArg {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().parse() {
            Ok(level @ 1..=10) => Ok(Self(level)),
            _ => Err(Message::new(format!("{text:?} is not a level"), "give a whole number from 1 to 10")),
        }
    }
}

/// `NAME=WORDS`: what a book prints in place of one of its English labels.
#[derive(Clone, Debug)]
pub struct BookLabelArg {
    pub label: Label,
    pub words: String,
}

impl FromStr for BookLabelArg {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let refusal =
            || Message::new(format!("{text:?} has no ="), "write NAME=WORDS, as in contents=Inhalt");
        let (label, words) = text.split_once('=').ok_or_else(refusal)?;
        Ok(Self { label: parsed(label.trim())?, words: words.trim().into() })
    }
}

/// A range of seeds: `A..B`, with both included.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    pub first: u64,
    pub last: u64,
}

impl FromStr for Seeds {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse().ok();
        let ends = text.split_once("..").and_then(|(first, last)| number(first).zip(number(last)));
        ends.filter(|(first, last)| first <= last).map(|(first, last)| Self { first, last }).ok_or_else(
            || {
                Message::new(
                    format!("{text:?} is not a range of seeds"),
                    "write the lowest and the highest, as in 1..100",
                )
            },
        )
    }
}

/// `K/N`: one of the parts of a batch, counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub number: u64,
    pub count: u64,
}

impl FromStr for Shard {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse().ok();
        match text.split_once('/').and_then(|(part, count)| number(part).zip(number(count))) {
            Some((number, count)) if (1..=count).contains(&number) => Ok(Self { number, count }),
            _ => Err(Message::new(
                format!("{text:?} is not a shard"),
                "write K/N with K from 1 to N, as in 2/4",
            )),
        }
    }
}

/// A time in seconds, or `end`.
#[derive(Clone, Copy, Debug)]
pub struct TimeArg(pub f64);

impl FromStr for TimeArg {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let seconds = if text.eq_ignore_ascii_case("end") { Ok(mazeink::END_TIME) } else { text.parse() };
        seconds.map(Self).map_err(|_| Message::new(format!("{text:?} is not a time"), "give seconds, or end"))
    }
}

/// The side of a cell.
#[derive(Clone, Copy, Debug)]
pub enum CellArg {
    Pixels(u32),
    Length(Length),
}

impl FromStr for CellArg {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self::Pixels).or_else(|_| parsed(text).map(Self::Length))
    }
}

/// The value of `--agent` or `--prize`.
#[derive(Clone, Debug)]
pub enum SpriteArg {
    File(PathBuf),
    Text(String),
}

impl SpriteArg {
    /// A missing `cat.svg` is a mistake to report, not a word to draw.
    pub fn is_file(path: &Path) -> bool {
        matches!(files::extension(path).as_str(), "svg" | "png") || path.is_file()
    }
}

impl From<OsString> for SpriteArg {
    fn from(value: OsString) -> Self {
        if Self::is_file(value.as_ref()) {
            Self::File(value.into())
        } else {
            Self::Text(value.to_string_lossy().into())
        }
    }
}

/// Names in any letter case, which help, completions and suggestions all know.
#[derive(Clone)]
pub struct Choices<T>(Vec<(PossibleValue, T)>);

impl<T: Copy> Choices<T> {
    pub fn new(all: impl IntoIterator<Item = T>, name: fn(T) -> &'static str) -> Self {
        Self(all.into_iter().map(|value| (PossibleValue::new(name(value)), value)).collect())
    }

    /// Adds a name that help does not list.
    pub fn alias(mut self, name: &'static str, value: T) -> Self {
        self.0.push((PossibleValue::new(name).hide(true), value));
        self
    }
}

impl<T: Copy + Send + Sync + 'static> TypedValueParser for Choices<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<T, clap::Error> {
        let names = PossibleValuesParser::new(self.0.iter().map(|(name, _)| name.clone()));
        let name = names.parse_ref(command, arg, &text.to_ascii_lowercase())?;
        let found = self.0.iter().find(|(known, _)| known.get_name() == name);
        found.map(|&(_, value)| value).ok_or_else(|| clap::Error::new(ErrorKind::InvalidValue))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|(name, _)| name.clone())))
    }
}

/// The [`Choices`] of one of the library's named enums.
macro_rules! choices {
    ($type:ty) => {
        $crate::args::values::Choices::new(<$type>::ALL.iter().copied(), <$type>::name)
    };
}

pub(super) use choices;
