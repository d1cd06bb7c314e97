//! An output as a pattern: a path with `{seed}`, `{name}`, `{path}`, `{n}` and a frame number in it.
//!
//! It is held as bytes, so that a name which is not UTF-8 comes out as it went in.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf, is_separator};

use crate::error::{Error, Result};
use crate::files::{self, Files, Walk};

/// Finding orphans tries each way to part a name among them.
const MOST_OPEN_PARTS: usize = 5;

/// A placeholder that each maze fills in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::job) enum Placeholder {
    Seed,
    Name,
    Path,
}

/// A stretch of a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(Vec<u8>),
    Placeholder(Placeholder),
    /// The frame number, padded with zeros to this many digits.
    Frame(usize),
    /// `{n}`, the number of a level in its file. It counts as a frame number does, but from 1.
    Level,
}

/// An output path with parts left open.
#[derive(Clone, Debug, Default)]
pub(in crate::job) struct Pattern(Vec<Piece>);

/// What the placeholders of a pattern stand for in one name. It is `None` where the pattern has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Filling {
    /// `{path}`, or else `{name}`.
    pub source: Option<PathBuf>,
    pub seed: Option<u64>,
}

impl Pattern {
    /// The pattern for one file a maze.
    pub fn file(output: &Path) -> Result<Self> {
        Self::parse(bytes(output), false)
    }

    /// The pattern for numbered frames or pages. An output with no `%04d` is a folder to put them in.
    pub fn numbered(output: &Path) -> Result<Self> {
        let numbered = Self::has_number(output);
        let mut pattern = Self::parse(bytes(output), numbered)?;
        if !numbered {
            let slash = if bytes(output).last().is_some_and(is_slash) { "" } else { "/" };
            pattern.0.extend([Piece::Text(slash.into()), Piece::Frame(6), Piece::Text(".png".into())]);
        }
        Ok(pattern)
    }

    /// The pattern with its placeholders filled in, for a run that has just one maze.
    pub fn for_one_maze(&self, file: Option<&Path>, seed: Option<u64>) -> Result<Self> {
        self.check_values(file.is_some(), seed.is_some())?;
        if self.has_levels() {
            let hint = "take it out, and choose a level with `pick`";
            return Err(Error::invalid("{n} in `output` is only for render and animate", hint));
        }
        Ok(self.fill(file.map(stem).map(Path::new), seed))
    }

    pub fn has_number(output: &Path) -> bool {
        let text = bytes(output);
        !text.last().is_some_and(is_slash) && (0..text.len()).any(|at| frame_number(&text[at..]).is_some())
    }

    /// Whether a path has a placeholder or a number.
    pub fn is_open(output: &Path) -> bool {
        Self::has_number(output) || Self::file(output).is_ok_and(|pattern| pattern.fixed_folder().is_some())
    }

    pub fn is_numbered(&self) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Frame(_) | Piece::Level))
    }

    /// Whether each level of a file gets a picture of its own.
    pub fn has_levels(&self) -> bool {
        self.0.contains(&Piece::Level)
    }

    fn parse(mut rest: &[u8], numbered: bool) -> Result<Self> {
        let (mut pieces, mut text) = (Vec::new(), Vec::new());
        while let Some((&first, after_first)) = rest.split_first() {
            if let Some((piece, after)) =
                placeholder(rest)?.or_else(|| numbered.then(|| frame_number(rest))?)
            {
                pieces.extend([Piece::Text(std::mem::take(&mut text)), piece]);
                rest = after;
            } else {
                text.push(first);
                rest = after_first;
            }
        }
        pieces.push(Piece::Text(text));
        // Text stands before each open part, and at the end.
        if pieces.len() / 2 > MOST_OPEN_PARTS {
            let message = format!("`output` has more than {MOST_OPEN_PARTS} placeholders and numbers");
            return Err(Error::too_large(message, "take some out"));
        }
        Ok(Self(pieces))
    }

    pub fn has(&self, placeholder: Placeholder) -> bool {
        self.0.contains(&Piece::Placeholder(placeholder))
    }

    /// Refuses a placeholder that the run has no value for.
    pub fn check_values(&self, has_file: bool, has_seed: bool) -> Result<()> {
        let text = if !has_file && (self.has(Placeholder::Name) || self.has(Placeholder::Path)) {
            "{name} and {path} in `output` stand for an input, and there is none"
        } else if !has_file && self.has_levels() {
            "{n} in `output` stands for a level of an input, and there is none"
        } else if self.has_levels() && self.0.iter().any(|piece| matches!(piece, Piece::Frame(_))) {
            "`output` cannot number both the levels with {n} and the frames"
        } else if !has_seed && self.has(Placeholder::Seed) {
            "{seed} in `output` has no seed to stand for"
        } else {
            return Ok(());
        };
        Err(Error::invalid(text, "take the placeholder out of `output`"))
    }

    /// One maze's pattern, in which only the frame number is left open. `relative` is the value of
    /// `{path}`, whose last part is that of `{name}`.
    pub fn fill(&self, relative: Option<&Path>, seed: Option<u64>) -> Self {
        let relative = relative.unwrap_or(Path::new(""));
        let value = |placeholder| match placeholder {
            Placeholder::Seed => seed.unwrap_or_default().to_string().into_bytes(),
            Placeholder::Name => relative.file_name().unwrap_or_default().as_encoded_bytes().to_vec(),
            Placeholder::Path => bytes(relative).to_vec(),
        };
        let fill = |piece: &Piece| match piece {
            Piece::Placeholder(placeholder) => Piece::Text(value(*placeholder)),
            other => other.clone(),
        };
        Self(self.0.iter().map(fill).collect())
    }

    /// As much of a maze as the names of its files tell.
    pub(super) fn filling(&self, relative: Option<&Path>, seed: Option<u64>) -> Filling {
        let source = match (self.has(Placeholder::Path), self.has(Placeholder::Name)) {
            (true, _) => relative,
            (_, true) => relative.and_then(Path::file_name).map(Path::new),
            _ => None,
        };
        Filling { source: source.map(PathBuf::from), seed: seed.filter(|_| self.has(Placeholder::Seed)) }
    }

    /// The path of a frame of a filled pattern; of its only file, if it has no frame number.
    pub fn path(&self, frame: usize) -> PathBuf {
        os_string(&spell(&self.0, frame)).into()
    }

    /// The folder that it spells out before its first open part, or `None` if it leaves nothing open.
    pub fn fixed_folder(&self) -> Option<PathBuf> {
        let first_open = self.0.iter().position(|piece| !matches!(piece, Piece::Text(_)))?;
        let fixed = spell(&self.0[..first_open], 0);
        Some(os_string(&fixed[..fixed.iter().rposition(is_slash).map_or(0, |at| at + 1)]).into())
    }

    /// The regular files that fit, in order, each with the ways in which it does.
    ///
    /// Below the fixed folder, no link is followed and no folder whose name starts with a dot is entered.
    /// Nor does a placeholder fit the dot of a hidden file.
    pub(super) fn fitting_files(&self, files: &dyn Files) -> Vec<(PathBuf, Vec<Filling>)> {
        let Some(folder) = self.fixed_folder() else { return Vec::new() };
        let slashes = spell(&self.0, 0)[bytes(&folder).len()..].iter().filter(|byte| is_slash(byte)).count();
        let depth = if self.has(Placeholder::Path) { usize::MAX } else { 1 + slashes };
        let walk = Walk { follows_links: false, takes_hidden_files: self.names_hidden_files(), depth };
        let paths = walk.files(files, &folder).into_iter().map(|(relative, _)| folder.join(relative));
        let with_ways = paths.map(|path| (ways_to_fit(&self.0, bytes(&path)), path));
        with_ways.filter(|(ways, _)| !ways.is_empty()).map(|(ways, path)| (path, ways)).collect()
    }

    fn names_hidden_files(&self) -> bool {
        let example = self.fill(Some(Path::new("name")), None).path(0);
        example.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    }
}

/// What `{name}` stands for, for an input that was not found in a folder.
pub(in crate::job) fn stem(file: &Path) -> &OsStr {
    if files::is_stream(file) { OsStr::new("stdin") } else { file.file_stem().unwrap_or_default() }
}

/// The text of some pieces at a frame. A placeholder that is still open gives none.
fn spell(pieces: &[Piece], frame: usize) -> Vec<u8> {
    let text = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Frame(digits) => format!("{frame:0digits$}").into_bytes(),
        Piece::Level => (frame + 1).to_string().into_bytes(),
        Piece::Placeholder(_) => Vec::new(),
    };
    pieces.iter().flat_map(text).collect()
}

fn bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

/// The inverse of [`OsStr::as_encoded_bytes`].
fn os_string(bytes: &[u8]) -> OsString {
    #[cfg(unix)]
    return std::os::unix::ffi::OsStringExt::from_vec(bytes.to_vec());
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}

fn is_slash(byte: &u8) -> bool {
    is_separator(char::from(*byte))
}

/// Parts `text` after the bytes at its start that pass `test`.
fn split_while(text: &[u8], test: fn(&u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| test(byte)).count())
}

/// The `{word}` that `text` starts with, and what follows it.
fn placeholder(text: &[u8]) -> Result<Option<(Piece, &[u8])>> {
    let (word, rest) = split_while(text.strip_prefix(b"{").unwrap_or_default(), u8::is_ascii_alphabetic);
    let placeholder = match (word, rest.first()) {
        (b"n", Some(b'}')) => return Ok(Some((Piece::Level, &rest[1..]))),
        (b"seed", Some(b'}')) => Placeholder::Seed,
        (b"name", Some(b'}')) => Placeholder::Name,
        (b"path", Some(b'}')) => Placeholder::Path,
        ([_, ..], Some(b'}')) => {
            let text = format!("{{{}}} in `output` is not a placeholder", word.escape_ascii());
            return Err(Error::invalid(text, "use {seed}, {name}, {path} or {n}"));
        }
        _ => return Ok(None),
    };
    Ok(Some((Piece::Placeholder(placeholder), &rest[1..])))
}

/// The `%04d` or `%d` that `text` starts with, and what follows it. The `%d` of `100%done` and the
/// `%20d` of `my%20docs` run on into a word, and are text.
fn frame_number(text: &[u8]) -> Option<(Piece, &[u8])> {
    let (width, rest) = split_while(text.strip_prefix(b"%")?, u8::is_ascii_digit);
    let rest = rest.strip_prefix(b"d")?;
    let digits: u8 = if width.is_empty() { 1 } else { str::from_utf8(width).ok()?.parse().ok()? };
    let is_word = !width.starts_with(b"0") && rest.first().is_some_and(u8::is_ascii_alphabetic);
    (!is_word).then_some((Piece::Frame(digits.into()), rest))
}

/// Each way in which the pieces can give `name`.
fn ways_to_fit(pieces: &[Piece], name: &[u8]) -> Vec<Filling> {
    let Some((piece, rest)) = pieces.split_first() else {
        return if name.is_empty() { vec![Filling::default()] } else { Vec::new() };
    };
    let is_number = |part: &[u8], digits: usize| {
        part.iter().all(u8::is_ascii_digit)
            && (part.len() == digits.max(1) || (part.len() > digits && part[0] != b'0'))
    };
    let is_text = |part: &[u8], text: &[u8]| {
        part.len() == text.len() && part.iter().zip(text).all(|(a, b)| a == b || (is_slash(a) && is_slash(b)))
    };
    let accepts = |part: &[u8]| match piece {
        Piece::Text(text) => is_text(part, text),
        _ if part.is_empty() => false,
        Piece::Frame(digits) => is_number(part, *digits),
        Piece::Level | Piece::Placeholder(Placeholder::Seed) => is_number(part, 1),
        Piece::Placeholder(Placeholder::Name) => !part.iter().any(is_slash),
        Piece::Placeholder(Placeholder::Path) => true,
    };
    let mut ways = Vec::new();
    for (part, after) in
        (0..=name.len()).map(|length| name.split_at(length)).filter(|(part, _)| accepts(part))
    {
        for mut way in ways_to_fit(rest, after) {
            match piece {
                Piece::Placeholder(Placeholder::Path) => way.source = Some(os_string(part).into()),
                Piece::Placeholder(Placeholder::Name) => _ = way.source.get_or_insert(os_string(part).into()),
                Piece::Placeholder(Placeholder::Seed) => {
                    way.seed = String::from_utf8_lossy(part).parse().ok()
                }
                _ => {}
            }
            ways.push(way);
        }
    }
    ways.dedup();
    ways
}
