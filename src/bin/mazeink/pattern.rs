//! OUT as a pattern: a path with `{seed}`, `{name}`, `{path}` and a frame number in it.
//!
//! It is held as bytes, so that a name which is not UTF-8 comes out as it went in.

use std::ffi::OsStr;
use std::path::{Path, PathBuf, is_separator};

use walkdir::WalkDir;

use crate::files::{self, os_string};
use crate::message::{Message, Result};

/// A placeholder that each job fills in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placeholder {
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
}

/// An output path with parts left open.
#[derive(Clone, Debug)]
pub struct OutputPattern(Vec<Piece>);

/// A file on disk that fits a pattern.
pub struct Fitting {
    pub path: PathBuf,
    /// Frame 0 of the animation that it would belong to, for each way in which it fits.
    pub first_frames: Vec<PathBuf>,
    /// The [`source_name`](OutputPattern::source_name) of the maze file that it would be a picture of,
    /// likewise. It is empty if the pattern names no such file.
    pub source_names: Vec<PathBuf>,
}

/// One way in which the pieces of a pattern can give a name.
#[derive(Default, PartialEq)]
struct Fit<'a> {
    /// The name with its frame number set to 0.
    first_frame: Vec<u8>,
    /// What `{path}` stands for, or else `{name}`.
    source_name: Option<&'a [u8]>,
}

impl AsRef<Path> for Fitting {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}

impl OutputPattern {
    /// The pattern for one file a job.
    pub fn file(output: &Path) -> Result<Self> {
        Self::parse(bytes(output), false)
    }

    /// The pattern for numbered frames. An OUT with no `%04d` is a folder to put them in.
    pub fn frames(output: &Path) -> Result<Self> {
        let numbered = Self::has_frame_number(output);
        let mut pattern = Self::parse(bytes(output), numbered)?;
        if !numbered {
            let slash = if bytes(output).last().is_some_and(is_slash) { "" } else { "/" };
            pattern.0.extend([Piece::Text(slash.into()), Piece::Frame(6), Piece::Text(".png".into())]);
        }
        Ok(pattern)
    }

    /// The pattern with its placeholders filled in, for a run that has just one job.
    pub fn for_one_job(&self, file: Option<&Path>, seed: Option<u64>) -> Result<Self> {
        self.check_values(file.is_some(), seed.is_some())?;
        Ok(self.fill(file.map(stem).map(Path::new), seed))
    }

    pub fn has_frame_number(output: &Path) -> bool {
        let text = bytes(output);
        !text.last().is_some_and(is_slash) && (0..text.len()).any(|at| frame_number(&text[at..]).is_some())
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
        Ok(Self(pieces))
    }

    pub fn has(&self, placeholder: Placeholder) -> bool {
        self.0.contains(&Piece::Placeholder(placeholder))
    }

    /// Refuses a placeholder that the run has no value for.
    pub fn check_values(&self, has_file: bool, has_seed: bool) -> Result<()> {
        let text = if !has_file && (self.has(Placeholder::Name) || self.has(Placeholder::Path)) {
            "{name} and {path} in OUT stand for a FILE, and there is none"
        } else if !has_seed && self.has(Placeholder::Seed) {
            "{seed} in OUT has no seed to stand for"
        } else {
            return Ok(());
        };
        Err(Message::new(text, "take the placeholder out of OUT"))
    }

    /// One job's pattern, in which only the frame number is left open. `relative` is the value of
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

    /// As much of a maze file's `{path}` as the names of its pictures tell.
    pub fn source_name<'a>(&self, relative: &'a Path) -> &'a Path {
        if self.has(Placeholder::Path) { relative } else { relative.file_name().unwrap_or_default().as_ref() }
    }

    /// The path of a frame of a filled pattern; of its only file, if it has no frame number.
    pub fn path(&self, frame: usize) -> PathBuf {
        os_string(&spell(&self.0, frame)).into()
    }

    /// The regular files on disk that fit, in order. Nothing fits a pattern that leaves nothing open.
    ///
    /// Below the folder that the pattern spells out, no link is followed and no folder whose name
    /// starts with a dot is entered. Nor does a placeholder fit the dot of a hidden file.
    pub fn on_disk(&self) -> Vec<Fitting> {
        let Some(first_open) = self.0.iter().position(|piece| !matches!(piece, Piece::Text(_))) else {
            return Vec::new();
        };
        let (fixed, open) = (spell(&self.0[..first_open], 0), &self.0[first_open..]);
        let (folder, start) = fixed.split_at(fixed.iter().rposition(is_slash).map_or(0, |at| at + 1));
        let slashes = spell(open, 0).iter().filter(|byte| is_slash(byte)).count();
        let depth = if self.has(Placeholder::Path) { usize::MAX } else { 1 + slashes };
        let names_hidden_files = self.names_hidden_files();

        let folder = PathBuf::from(os_string(folder));
        let walk = WalkDir::new(Path::new(".").join(&folder)).max_depth(depth).sort_by_file_name();
        let visible = walk.into_iter().filter_entry(|entry| {
            entry.depth() == 0 || !entry.is_hidden() || (names_hidden_files && entry.file_type().is_file())
        });
        let fitting = visible.flatten().filter(|entry| entry.file_type().is_file()).filter_map(|entry| {
            let ways = ways_to_fit(open, bytes(entry.relative_path()).strip_prefix(start)?);
            let first_frame = |way: &Fit| os_string(&[&fixed[..], &way.first_frame].concat()).into();
            (!ways.is_empty()).then(|| Fitting {
                path: folder.join(entry.relative_path()),
                first_frames: ways.iter().map(first_frame).collect(),
                source_names: ways
                    .iter()
                    .filter_map(|way| Some(os_string(way.source_name?).into()))
                    .collect(),
            })
        });
        fitting.collect()
    }

    fn names_hidden_files(&self) -> bool {
        let example = self.fill(Some(Path::new("name")), None).path(0);
        example.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    }
}

/// What `{name}` stands for, for a FILE that was not found in a folder.
pub fn stem(file: &Path) -> &OsStr {
    if files::is_stream(file) { OsStr::new("stdin") } else { file.file_stem().unwrap_or_default() }
}

/// The text of some pieces at a frame. A placeholder that is still open gives none.
fn spell(pieces: &[Piece], frame: usize) -> Vec<u8> {
    let text = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Frame(digits) => format!("{frame:0digits$}").into_bytes(),
        Piece::Placeholder(_) => Vec::new(),
    };
    pieces.iter().flat_map(text).collect()
}

fn bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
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
        (b"seed", Some(b'}')) => Placeholder::Seed,
        (b"name", Some(b'}')) => Placeholder::Name,
        (b"path", Some(b'}')) => Placeholder::Path,
        ([_, ..], Some(b'}')) => {
            let text = format!("{{{}}} in OUT is not a placeholder", word.escape_ascii());
            return Err(Message::new(text, "use {seed}, {name} or {path}"));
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
fn ways_to_fit<'a>(pieces: &[Piece], name: &'a [u8]) -> Vec<Fit<'a>> {
    let Some((piece, rest)) = pieces.split_first() else {
        return if name.is_empty() { vec![Fit::default()] } else { Vec::new() };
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
        Piece::Placeholder(Placeholder::Seed) => is_number(part, 1),
        Piece::Placeholder(Placeholder::Name) => !part.iter().any(is_slash),
        Piece::Placeholder(Placeholder::Path) => true,
    };
    let mut ways = Vec::new();
    for (part, after) in (0..=name.len()).map(|length| name.split_at(length)).filter(|it| accepts(it.0)) {
        let head = if let Piece::Frame(_) = piece { &spell(&pieces[..1], 0) } else { part };
        ways.extend(ways_to_fit(rest, after).into_iter().map(|tail| Fit {
            first_frame: [head, &tail.first_frame].concat(),
            source_name: match piece {
                Piece::Placeholder(Placeholder::Path) => Some(part),
                Piece::Placeholder(Placeholder::Name) => tail.source_name.or(Some(part)),
                _ => tail.source_name,
            },
        }));
    }
    ways.dedup();
    ways
}
