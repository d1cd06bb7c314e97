//! Text as people save it: encodings, line ends, fences, titles and indents.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use crate::error::{Error, Note, NoteKind, Result};

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark. A bad byte becomes U+FFFD, which
/// no format takes for a cell, so it is harmless in a title and reported in a row.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, ..) = UTF_8.decode(bytes);
    let Some(offset) = text.find('\0') else { return Ok(text) };
    Err(Excerpt::new(&text).fault(
        offset,
        "this zero byte is neither text nor part of a known image, unless the file is UTF-16 with no byte order mark",
        "save it as UTF-8 text, PNG, JPEG, WebP, GIF or BMP",
    ))
}

/// A line without its end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FileLine<'a> {
    /// Its number in the file, from 1.
    pub number: usize,
    pub text: &'a str,
    /// Where it starts in its excerpt, and where the next line does.
    span: (usize, usize),
}

impl<'a> FileLine<'a> {
    pub(super) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// The spaces and tabs that it starts with.
    pub(super) fn indent(&self) -> usize {
        self.text.bytes().take_while(|byte| b" \t".contains(byte)).count()
    }

    /// What follows an indent, without trailing spaces.
    pub(super) fn after(&self, indent: usize) -> &'a str {
        self.text.get(indent..).unwrap_or("").trim_end()
    }

    /// Places an error after `before` characters of this line.
    pub(super) fn locate(&self, before: usize, error: Error) -> Error {
        error.at(self.number, before + 1)
    }

    /// A parse error after `before` characters of this line.
    pub(super) fn fault(&self, before: usize, message: impl Into<String>, hint: &str) -> Error {
        self.locate(before, Error::parse(message, hint))
    }
}

/// A run of whole lines. They are found anew on each pass, so that a tall file needs no index.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Excerpt<'a> {
    pub text: &'a str,
    first_number: usize,
}

impl<'a> Excerpt<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        // DOS editors end a file with Ctrl-Z.
        Self { text: text.trim_end_matches('\x1a'), first_number: 1 }
    }

    /// The same lines of the file, with another text in their place.
    pub(super) fn respelled(self, text: &str) -> Excerpt<'_> {
        Excerpt { text, first_number: self.first_number }
    }

    /// Every line, whether it ends in LF, CRLF or CR.
    pub(super) fn lines(self) -> impl Iterator<Item = FileLine<'a>> {
        // The next LF is remembered, or a file of CRs would be searched to its end for each line.
        let (mut start, mut feed) = (0, 0);
        (self.first_number..).map_while(move |number| {
            let rest = self.text.get(start..).filter(|rest| !rest.is_empty())?;
            if feed <= start {
                feed = start + rest.find('\n').unwrap_or(rest.len());
            }
            let length = rest[..feed - start].find('\r').unwrap_or(feed - start);
            // CR CR LF is what a CRLF becomes when it is written in text mode on Windows.
            let end = ["\r\r\n", "\r\n", "\r", "\n"].into_iter().find(|end| rest[length..].starts_with(end));
            let span = (start, start + length + end.map_or(0, str::len));
            start = span.1;
            Some(FileLine { number, text: &rest[..length], span })
        })
    }

    /// The lines that are not blank.
    pub(super) fn filled(self) -> impl Iterator<Item = FileLine<'a>> {
        self.lines().filter(|line| !line.is_blank())
    }

    /// Every line down to the last that is not blank.
    pub(super) fn lines_to_last(self) -> impl Iterator<Item = FileLine<'a>> {
        let end = self.text.trim_end().len();
        self.lines().take_while(move |line| line.span.0 < end)
    }

    /// Whether a blank line stands between every two that are not, as some editors save a file.
    pub(super) fn is_double_spaced(self) -> bool {
        self.filled().zip(self.filled().skip(1)).all(|(upper, lower)| upper.number + 1 < lower.number)
    }

    /// The indent that all lines have in common.
    pub(super) fn indent(self) -> usize {
        self.filled().map(|line| line.indent()).min().unwrap_or(0)
    }

    /// The last line that is not blank, trimmed. It is never a title, so it shows what a row looks like.
    pub(super) fn last(self) -> &'a str {
        self.text.trim_end().rsplit(['\n', '\r']).next().unwrap_or("").trim_start()
    }

    /// The lines from `line` on.
    pub(super) fn since(self, line: FileLine) -> Self {
        Self { text: &self.text[line.span.0..], first_number: line.number }
    }

    /// The lines after `line`.
    pub(super) fn below(self, line: FileLine) -> Self {
        Self { text: &self.text[line.span.1..], first_number: line.number + 1 }
    }

    /// The lines from `first` to `last`, which may both come from a longer excerpt.
    pub(super) fn between(self, first: FileLine, last: FileLine) -> Self {
        let text = &self.text[self.offset(first.text)..self.offset(last.text) + last.text.len()];
        Self { text, first_number: first.number }
    }

    /// The lines between two parts of this text, or above the only one that is given.
    pub(super) fn between_parts(self, upper: Option<&Self>, lower: Self) -> Self {
        let Some(upper) = upper else { return Self { text: &self.text[..self.offset(lower.text)], ..self } };
        let text = &self.text[self.offset(upper.text) + upper.text.len()..self.offset(lower.text)];
        Self { text, first_number: upper.lines().last().map_or(upper.first_number, |line| line.number) }
    }

    /// The text from where a slice of it starts.
    pub(super) fn since_part(self, part: &str) -> Self {
        let start = self.offset(part);
        Self {
            text: &self.text[start..],
            first_number: self.line_at(start).map_or(self.first_number, |line| line.number),
        }
    }

    fn line_at(self, offset: usize) -> Option<FileLine<'a>> {
        self.lines().take_while(|line| line.span.0 <= offset).last()
    }

    /// Whether a line of the same file lies wholly after this excerpt.
    pub(super) fn ends_before(self, line: FileLine) -> bool {
        self.text.as_bytes().as_ptr_range().end <= line.text.as_ptr()
    }

    /// Whether a line of the same file starts within this excerpt.
    pub(super) fn holds(self, line: FileLine) -> bool {
        self.text.as_bytes().as_ptr_range().contains(&line.text.as_ptr())
    }

    fn offset(self, part: &str) -> usize {
        part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()).min(self.text.len())
    }

    /// Places an error where a slice of this text starts.
    pub(super) fn point_at(self, part: &str, error: Error) -> Error {
        self.locate(self.offset(part), error)
    }

    /// Places an error at a byte offset.
    pub(super) fn locate(self, offset: usize, error: Error) -> Error {
        let Some(line) = self.line_at(offset) else { return error.at(self.first_number, 1) };
        let before = line.text.char_indices().take_while(|&(at, _)| line.span.0 + at < offset);
        line.locate(before.count(), error)
    }

    /// A parse error at a byte offset.
    pub(super) fn fault(self, offset: usize, message: impl Into<String>, hint: &str) -> Error {
        self.locate(offset, Error::parse(message, hint))
    }

    pub(super) fn empty_file(self) -> Error {
        self.fault(0, "there is no maze: the file is empty", "give a file with rows of cells")
    }

    /// What lies inside the first Markdown fence, or everything if there is none.
    pub(super) fn unfenced(self, notes: &mut Vec<Note>) -> Self {
        let is_fence = |line: &FileLine| matches!(line.text.trim_start().get(..3), Some("```" | "~~~"));
        let Some(open) = self.lines().find(is_fence) else { return self };
        let mut inside = self.below(open);
        let mut outside = self.filled().next().filter(|line| line.number < open.number);
        if let Some(close) = inside.lines().find(is_fence) {
            outside = outside.or(inside.below(close).filled().next());
            inside.text = &inside.text[..close.span.0];
        }
        if let Some(FileLine { number, .. }) = outside {
            let message = format!("text outside the first fence was skipped, from line {number}");
            notes.push(NoteKind::Ignored.note(message, "move the fence if that is part of the maze"));
        }
        inside
    }

    /// The lines from the first that is neither blank nor a title. The last is never a title.
    pub(super) fn untitled(self, notes: &mut Vec<Note>, is_title: impl Fn(&str) -> bool) -> Result<Self> {
        let mut lines = self.filled().peekable();
        let mut title: Option<(usize, usize)> = None;
        while let Some(line) = lines.next() {
            let text = line.text.trim();
            let underline = title.is_some() && is_rule(text);
            if lines.peek().is_some() && (underline || is_title(text)) {
                title = Some((title.map_or(line.number, |(first, _)| first), line.number));
                continue;
            }
            notes.extend(title.map(|(first, last)| {
                let message = match first == last {
                    true => format!("line {first} was skipped as a title"),
                    false => format!("lines {first} to {last} were skipped as a title"),
                };
                NoteKind::Guess.note(message, IF_A_ROW)
            }));
            return Ok(self.since(line));
        }
        Err(self.empty_file())
    }
}

/// The hint for a line that was skipped.
pub(super) const IF_A_ROW: &str = "if that is part of the maze, write it like the other rows";

/// The note for a blank line among the rows, which may have parted two mazes.
pub(super) fn blank_line(number: usize) -> Note {
    let message = format!("blank lines between the rows were skipped, from line {number}");
    NoteKind::Ignored.note(message, "write an open row out in full, and part two levels with a title")
}

/// Whether a line could underline a title.
pub(super) fn is_rule(line: &str) -> bool {
    line.chars().all(|symbol| "-=".contains(symbol))
}

/// Some text, quoted and cut short for a message.
pub(super) fn quote(text: &str) -> String {
    match text.char_indices().nth(20) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
