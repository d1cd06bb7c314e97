//! OUT as a pattern: text with `{seed}`, `{name}`, `{path}` and a frame number in it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf, is_separator};

use walkdir::WalkDir;

use crate::message::{Message, Result};

/// A placeholder that each job fills in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Seed,
    Name,
    Path,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(OsString),
    Field(Field),
    /// Padded with zeros to this many digits.
    Frame(usize),
}

#[derive(Clone, Debug)]
pub struct Pattern(Vec<Piece>);

impl Pattern {
    /// The pattern for one file a job.
    pub fn file(output: &Path) -> Result<Self> {
        Self::parse(output, false)
    }

    /// The pattern for numbered frames. An OUT with no `%04d` is a folder to put them in.
    pub fn frames(output: &Path) -> Result<Self> {
        let mut pattern = Self::parse(output, true)?;
        if !Self::has_frame_number(output) {
            let slash = if output.to_string_lossy().ends_with(is_separator) { "" } else { "/" };
            pattern.0.extend([Piece::Text(slash.into()), Piece::Frame(6), Piece::Text(".png".into())]);
        }
        Ok(pattern)
    }

    pub fn has_frame_number(output: &Path) -> bool {
        output
            .to_str()
            .is_some_and(|text| text.match_indices('%').any(|(at, _)| frame_number(&text[at..]).is_some()))
    }

    fn parse(output: &Path, numbered: bool) -> Result<Self> {
        let Some(mut rest) = output.to_str() else { return Ok(Self(vec![Piece::Text(output.into())])) };
        let (mut pieces, mut text) = (Vec::new(), String::new());
        while let Some(first) = rest.chars().next() {
            if let Some((piece, after)) = field(rest)?.or_else(|| frame_number(rest).filter(|_| numbered)) {
                pieces.extend([Piece::Text(std::mem::take(&mut text).into()), piece]);
                rest = after;
            } else {
                text.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
        pieces.push(Piece::Text(text.into()));
        Ok(Self(pieces))
    }

    pub fn has(&self, field: Field) -> bool {
        self.0.contains(&Piece::Field(field))
    }

    /// One job's pattern, in which only the frame number is left open.
    pub fn fill(&self, value: impl Fn(Field) -> OsString) -> Self {
        let fill = |piece: &Piece| match piece {
            Piece::Field(field) => Piece::Text(value(*field)),
            other => other.clone(),
        };
        Self(self.0.iter().map(fill).collect())
    }

    /// The path of a frame of a filled pattern; of its only file, if it has no frame number.
    pub fn path(&self, frame: usize) -> PathBuf {
        let mut path = OsString::new();
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => path.push(text),
                Piece::Frame(digits) => path.push(format!("{frame:0digits$}")),
                Piece::Field(_) => {}
            }
        }
        path.into()
    }

    /// The files on disk that fit the pattern, in order. Nothing fits one that leaves nothing open.
    pub fn on_disk(&self) -> Vec<PathBuf> {
        let Some(first_open) = self.0.iter().position(|piece| !matches!(piece, Piece::Text(_))) else {
            return Vec::new();
        };
        let (fixed, open) = self.0.split_at(first_open);
        let (folder, start) = split_folder(Self(fixed.to_vec()).path(0));
        let slashes = bytes(&Self(open.to_vec()).path(0)).iter().filter(|byte| is_slash(byte)).count();
        let depth = if self.has(Field::Path) { usize::MAX } else { 1 + slashes };

        let walk = WalkDir::new(Path::new(".").join(&folder)).max_depth(depth).follow_links(true);
        let fitting = walk.sort_by_file_name().into_iter().flatten().filter(|entry| {
            let rest = bytes(entry.relative_path()).strip_prefix(&start[..]);
            entry.file_type().is_file() && rest.is_some_and(|rest| fits(open, rest))
        });
        fitting.map(|entry| folder.join(entry.relative_path())).collect()
    }
}

/// Parts the beginning of a path, such as `out/maze-`, into a folder and the start of a name.
fn split_folder(mut beginning: PathBuf) -> (PathBuf, Vec<u8>) {
    let start = bytes(&beginning).rsplit(is_slash).next().unwrap_or_default().to_vec();
    // The name may be empty or a dot so far, which `pop` would not take for a name.
    beginning.as_mut_os_string().push("x");
    beginning.pop();
    (beginning, start)
}

fn bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

fn is_slash(byte: &u8) -> bool {
    is_separator(char::from(*byte))
}

/// The `{field}` that `text` starts with, and what follows it.
fn field(text: &str) -> Result<Option<(Piece, &str)>> {
    let Some((word, rest)) = text.strip_prefix('{').and_then(|text| text.split_once('}')) else {
        return Ok(None);
    };
    let field = match word {
        "seed" => Field::Seed,
        "name" => Field::Name,
        "path" => Field::Path,
        _ if !word.is_empty() && word.chars().all(char::is_alphabetic) => {
            return Err(Message::new(
                format!("{{{word}}} in OUT is not a placeholder"),
                "use {seed}, {name} or {path}",
            ));
        }
        _ => return Ok(None),
    };
    Ok(Some((Piece::Field(field), rest)))
}

/// The `%04d` or `%d` that `text` starts with, and what follows it.
fn frame_number(text: &str) -> Option<(Piece, &str)> {
    let (width, rest) = text.strip_prefix('%')?.split_once('d')?;
    let digits: u8 = if width.is_empty() { 1 } else { width.parse().ok()? };
    Some((Piece::Frame(digits.into()), rest))
}

/// Whether some values for the open pieces give `name`.
fn fits(pieces: &[Piece], name: &[u8]) -> bool {
    let Some((piece, rest)) = pieces.split_first() else { return name.is_empty() };
    let is_number = |part: &[u8], digits: usize| {
        part.iter().all(u8::is_ascii_digit)
            && (part.len() == digits.max(1) || (part.len() > digits && part[0] != b'0'))
    };
    let is_text = |part: &[u8], text: &OsStr| {
        let text = text.as_encoded_bytes();
        part.len() == text.len() && part.iter().zip(text).all(|(a, b)| a == b || (is_slash(a) && is_slash(b)))
    };
    let accepts = |part: &[u8]| match piece {
        Piece::Text(text) => is_text(part, text),
        _ if part.is_empty() => false,
        Piece::Frame(digits) => is_number(part, *digits),
        Piece::Field(Field::Seed) => is_number(part, 1),
        Piece::Field(Field::Name) => !part.iter().any(is_slash),
        Piece::Field(Field::Path) => true,
    };
    (0..=name.len()).any(|length| accepts(&name[..length]) && fits(rest, &name[length..]))
}
