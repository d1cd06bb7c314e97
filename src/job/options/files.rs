//! The types of the options that name files.

use std::ffi::OsStr;
use std::path::{Path, PathBuf, is_separator};

use super::declaration::ValueKind;
use super::origin::Origin;
use super::values::{FileUse, OptionValue};
use crate::error::Result;
use crate::files;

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
