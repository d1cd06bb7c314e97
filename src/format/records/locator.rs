//! Where a piece of text stands in its file, and which lines are passed over.

use std::iter::Peekable;

use crate::error::{Note, NoteKind};
use crate::format::text::{Excerpt, FileLine};
use crate::maze::FilePosition;

/// Finds the lines and columns of slices of one text, which are asked for in order.
pub(crate) struct Locator<'a> {
    lines: Peekable<Box<dyn Iterator<Item = FileLine<'a>> + 'a>>,
    /// The rest of the current line, and where that begins.
    rest: &'a str,
    position: FilePosition,
}

impl<'a> Locator<'a> {
    pub(crate) fn new(excerpt: Excerpt<'a>) -> Self {
        let lines: Box<dyn Iterator<Item = FileLine<'a>>> = Box::new(excerpt.lines());
        Self { lines: lines.peekable(), rest: "", position: FilePosition { line: 1, column: 1 } }
    }

    pub(crate) fn find(&mut self, slice: &str) -> FilePosition {
        while let Some(line) = self.lines.next_if(|line| line.text.as_ptr() <= slice.as_ptr()) {
            (self.rest, self.position) = (line.text, FilePosition { line: line.number as u32, column: 1 });
        }
        let offset = slice.as_ptr().addr().saturating_sub(self.rest.as_ptr().addr());
        if let Some((before, rest)) = self.rest.split_at_checked(offset) {
            self.position.column += before.chars().count() as u32;
            self.rest = rest;
        }
        self.position
    }
}

/// The note for the first line that holds no data and was passed over.
pub(crate) fn skipped(line: usize) -> Note {
    let message = format!("line {line} was skipped as a remark");
    NoteKind::Ignored.note(message, "if it holds a place, write it like the other lines")
}

/// That note for any words above the line with this number, on which the data begins.
pub(crate) fn remark_above(excerpt: Excerpt, first: usize) -> Option<Note> {
    let mut above = data_lines(excerpt).take_while(|line| line.number < first);
    above.find(|line| line.text.contains(char::is_alphanumeric)).map(|line| skipped(line.number))
}

/// The lines that are neither blank nor comments.
pub(crate) fn data_lines(excerpt: Excerpt<'_>) -> impl Iterator<Item = FileLine<'_>> {
    excerpt.filled().filter(|line| !is_comment(line.text))
}

/// Whether a line is a comment, and does not just begin with a spreadsheet's error.
pub(crate) fn is_comment(line: &str) -> bool {
    let starts_with = |marks: &[&str]| marks.iter().any(|mark| line.trim_start().starts_with(mark));
    starts_with(&["#", "//"])
        && !starts_with(&["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"])
}
