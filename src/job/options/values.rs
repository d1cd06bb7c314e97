//! The types that options can have, and how each is read from text.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf, is_separator};
use std::str::FromStr;

use super::declaration::{ValueKind, nearest};
use crate::draw::{Length, Paper};
use crate::error::{Error, Result};
use crate::files::{self, input_name};
use crate::named::FromText;
use crate::picture::Color;

/// Where a value comes from.
#[derive(Clone, Debug, Default)]
pub(in crate::job) struct Origin {
    /// The TOML file that holds it, and its line there. `None` if the user gave it directly.
    pub line: Option<(PathBuf, usize)>,
    /// The path that the user typed, through which that file was reached.
    pub typed: Option<PathBuf>,
    /// The option's name.
    pub name: &'static str,
}

impl Origin {
    /// Says of an error which option it is about, and where that is set.
    pub fn blame(&self, error: Error) -> Error {
        let error = if self.name.is_empty() { error } else { error.of_option(self.name) };
        match &self.line {
            Some(_) if self.name.is_empty() => error.about(&self.place()),
            Some(_) => error.about(&format!("{}: {}", self.place(), self.name.replace('_', "-"))),
            None => error,
        }
    }

    /// The file and the line, for messages.
    pub fn place(&self) -> String {
        self.line
            .as_ref()
            .map(|(file, line)| format!("{}: line {line}", input_name(file)))
            .unwrap_or_default()
    }
}

/// Whether a value names a file. In a TOML file, its path is relative to that file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::job) enum FileUse {
    None,
    /// It does, from this byte on.
    From(usize),
    /// It does if there is such a file.
    IfThere,
}

/// A type that one value of an option can have. A type with a `FromStr` needs only [`FromText`].
pub(in crate::job) trait OptionValue: Sized {
    const KIND: ValueKind = ValueKind::Text;
    const NAMES: &[&str] = &[];

    fn read(text: &OsStr, origin: &Origin) -> Result<Self>;

    fn file_use(_text: &str) -> FileUse {
        FileUse::None
    }
}

/// The type of an option's field: `bool`, or an `Option` or a `Vec` of an [`OptionValue`].
pub(in crate::job) trait Field: Sized {
    const KIND: ValueKind;
    const NAMES: &[&str] = &[];
    const IS_LIST: bool = false;

    /// A switch that is on has one text, and one that is off has none.
    fn read(texts: &[OsString], origin: &Origin) -> Result<Self>;

    fn file_use(_text: &str) -> FileUse {
        FileUse::None
    }
}

impl Field for bool {
    const KIND: ValueKind = ValueKind::Switch;

    fn read(texts: &[OsString], _: &Origin) -> Result<Self> {
        Ok(!texts.is_empty())
    }
}

impl<T: OptionValue> Field for Option<T> {
    const KIND: ValueKind = T::KIND;
    const NAMES: &[&str] = T::NAMES;

    fn read(texts: &[OsString], origin: &Origin) -> Result<Self> {
        texts.last().map(|text| T::read(text, origin)).transpose()
    }

    fn file_use(text: &str) -> FileUse {
        T::file_use(text)
    }
}

impl<T: OptionValue> Field for Vec<T> {
    const KIND: ValueKind = T::KIND;
    const NAMES: &[&str] = T::NAMES;
    const IS_LIST: bool = true;

    fn read(texts: &[OsString], origin: &Origin) -> Result<Self> {
        texts.iter().map(|text| T::read(text, origin)).collect()
    }

    fn file_use(text: &str) -> FileUse {
        T::file_use(text)
    }
}

impl<T: FromText> OptionValue for T {
    const NAMES: &[&str] = <T as FromText>::NAMES;

    fn read(text: &OsStr, _: &Origin) -> Result<Self> {
        let (text, names) = (text.to_string_lossy(), <T as FromText>::NAMES);
        if names.is_empty() {
            return text.parse();
        }
        let text = text.to_lowercase().replace("colour", "color");
        text.parse().map_err(|error: Error| match nearest(&text, names) {
            Some(name) => {
                let hint = format!("did you mean {name}? If not, {}", error.hint());
                error.with_hint(hint)
            }
            None => error,
        })
    }
}

impl FromText for Color {}
impl FromText for Length {}
impl FromText for Paper {}

impl OptionValue for String {
    fn read(text: &OsStr, _: &Origin) -> Result<Self> {
        Ok(text.to_string_lossy().into_owned())
    }
}

impl OptionValue for f64 {
    const KIND: ValueKind = ValueKind::Number;

    fn read(text: &OsStr, _: &Origin) -> Result<Self> {
        let text = text.to_string_lossy();
        text.trim()
            .parse()
            .map_err(|_| Error::invalid(format!("{text:?} is not a number"), "write one such as 2.5"))
    }
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl OptionValue for $type {
            const KIND: ValueKind = ValueKind::Integer;

            fn read(text: &OsStr, _: &Origin) -> Result<Self> {
                let text = text.to_string_lossy();
                text.trim().parse().map_err(|_| {
                    let most = if <$type>::BITS > 16 { "0 or more".into() } else { format!("from 0 to {}", <$type>::MAX) };
                    Error::invalid(format!("{text:?} is not a whole number in range"), format!("give one that is {most}"))
                })
            }
        }
    )+};
}

whole_numbers!(u8, u16, u32, u64, usize);

/// A file to read, as an option names it.
#[derive(Clone, Debug)]
pub(in crate::job) struct GivenFile {
    pub path: PathBuf,
    pub origin: Origin,
}

impl GivenFile {
    /// The path that the user typed, through which this one is reached.
    pub fn typed(&self) -> &Path {
        self.origin.typed.as_deref().filter(|_| !files::is_stream(&self.path)).unwrap_or(&self.path)
    }
}

impl OptionValue for GivenFile {
    const KIND: ValueKind = ValueKind::Input;

    fn read(text: &OsStr, origin: &Origin) -> Result<Self> {
        Ok(Self { path: text.into(), origin: origin.clone() })
    }

    fn file_use(text: &str) -> FileUse {
        if text == "-" { FileUse::None } else { FileUse::From(0) }
    }
}

/// A file to read for a panel, as `FILE` or `NAME=FILE`.
#[derive(Clone, Debug)]
pub(in crate::job) struct NamedFile {
    /// The panel's label: the name, or else that of the file without its extension.
    pub name: String,
    pub file: GivenFile,
}

impl NamedFile {
    /// The name and the path. A path may hold an `=` after its first slash, as in `./lr=0.1.csv`.
    fn split(text: &str) -> Option<(&str, &str)> {
        text.split_once('=').filter(|(name, _)| !name.is_empty() && !name.contains(is_separator))
    }
}

impl OptionValue for NamedFile {
    const KIND: ValueKind = ValueKind::Input;

    fn read(text: &OsStr, origin: &Origin) -> Result<Self> {
        let (name, path) = match text.to_str().and_then(Self::split) {
            Some((name, path)) => (name.into(), path.as_ref()),
            None => (Path::new(text).file_stem().unwrap_or(text).to_string_lossy().into_owned(), text),
        };
        Ok(Self { name, file: GivenFile::read(path, origin)? })
    }

    fn file_use(text: &str) -> FileUse {
        match Self::split(text) {
            Some((_, "-")) => FileUse::None,
            Some((name, _)) => FileUse::From(name.len() + 1),
            None => GivenFile::file_use(text),
        }
    }
}

/// A file to write, or a pattern of such files.
#[derive(Clone, Debug)]
pub(in crate::job) struct OutputFile(pub GivenFile);

impl OptionValue for OutputFile {
    const KIND: ValueKind = ValueKind::Output;

    fn read(text: &OsStr, origin: &Origin) -> Result<Self> {
        GivenFile::read(text, origin).map(Self)
    }

    fn file_use(text: &str) -> FileUse {
        GivenFile::file_use(text)
    }
}

/// A built-in thing by its name, or a file if the value has a dot or a slash.
#[derive(Clone, Debug)]
pub(in crate::job) struct NameOrFile(pub GivenFile);

impl NameOrFile {
    pub fn name(&self) -> Option<&str> {
        self.0.path.to_str().filter(|text| Self::file_use(text) == FileUse::None)
    }
}

impl OptionValue for NameOrFile {
    const KIND: ValueKind = ValueKind::Input;

    fn read(text: &OsStr, origin: &Origin) -> Result<Self> {
        GivenFile::read(text, origin).map(Self)
    }

    fn file_use(text: &str) -> FileUse {
        if text.contains(|letter| letter == '.' || is_separator(letter)) {
            FileUse::From(0)
        } else {
            FileUse::None
        }
    }
}

/// A picture's file, or else text to draw.
#[derive(Clone, Debug)]
pub(in crate::job) struct Figure(pub GivenFile);

impl Figure {
    /// A missing `cat.jpg` is a mistake to report, and not a word to draw.
    pub fn is_named_like_a_picture(path: &Path) -> bool {
        let pictures =
            ["svg", "svgz", "png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "avif", "heic", "ico"];
        pictures.contains(&files::extension(path).as_str())
    }
}

impl OptionValue for Figure {
    const KIND: ValueKind = ValueKind::Input;

    fn read(text: &OsStr, origin: &Origin) -> Result<Self> {
        GivenFile::read(text, origin).map(Self)
    }

    fn file_use(text: &str) -> FileUse {
        if Self::is_named_like_a_picture(Path::new(text)) { FileUse::From(0) } else { FileUse::IfThere }
    }
}

/// A size: `WxH`, or `N` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::job) struct Size<T = usize>(pub T, pub T);

impl<T: FromStr> FromText for Size<T> {}

impl<T: FromStr> FromStr for Size<T> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Ok(Self(width, height)),
            _ => Err(Error::invalid(
                format!("{text:?} is not a size"),
                "write two whole numbers such as 30x20, or one for a square",
            )),
        }
    }
}

impl<T: fmt::Display> fmt::Display for Size<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

/// One value, or `FIRST..LAST` for a book that goes from one to the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::job) struct Ramp<T> {
    pub first: T,
    pub last: Option<T>,
}

impl<T> Ramp<T> {
    /// The first value and the last, unless there is only one.
    pub fn ends(self) -> Option<(T, T)> {
        Some((self.first, self.last?))
    }
}

impl<T: FromText> FromText for Ramp<T> {}

impl<T: FromText> FromStr for Ramp<T> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some((first, last)) = text.split_once("..") {
            return Ok(Self { first: first.trim().parse()?, last: Some(last.trim().parse()?) });
        }
        text.parse().map(|first| Self { first, last: None }).map_err(|error| {
            let ends = ["-", "–", " to "].into_iter().find_map(|between| text.split_once(between));
            match ends.map(|(first, last)| (first.trim(), last.trim())) {
                Some((first, last)) if first.parse::<T>().is_ok() && last.parse::<T>().is_ok() => error
                    .with_hint(format!("write {first}..{last} for a book that goes from one to the other")),
                _ => error,
            }
        })
    }
}

/// `K/N`: one of the parts of a batch, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(in crate::job) struct Shard {
    pub number: u64,
    pub count: u64,
}

impl FromText for Shard {}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match two_numbers(text, "/") {
            Some((number, count)) if (1..=count).contains(&number) => Ok(Self { number, count }),
            _ => Err(Error::invalid(
                format!("{text:?} is not a shard"),
                "write K/N with K from 1 to N, as in 2/4",
            )),
        }
    }
}

/// The whole numbers on the two sides of a separator.
pub(super) fn two_numbers(text: &str, between: &str) -> Option<(u64, u64)> {
    let (first, second) = text.split_once(between)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

/// The side of a cell.
#[derive(Clone, Copy, Debug)]
pub(in crate::job) enum CellSide {
    Pixels(u32),
    Length(Length),
}

impl FromText for CellSide {}

impl FromStr for CellSide {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self::Pixels).or_else(|_| text.parse().map(Self::Length))
    }
}
