//! A table in a program's code: rows in brackets, braces or quotes.

use super::builder::TableBuilder;
use super::model::Table;
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::text::{Excerpt, quote};
use crate::format::title::is_name;
use crate::limits;

const SHAPE: &str = "write rows such as maze = [[1, 0], [0, 0]]";

/// What a piece of source is.
#[derive(Clone, Copy, PartialEq)]
enum Token {
    Open,
    Close,
    Comma,
    /// What lies between two quotes.
    Quoted,
    /// A number, a name, or any other character.
    Word,
}

/// The tokens of some source, each with its text, without its comments.
#[derive(Clone)]
struct Tokens<'a>(&'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let is_word = |symbol: char| symbol.is_alphanumeric() || "_.+-!".contains(symbol);
        let (text, first) = loop {
            let text = self.0.trim_start();
            let first = text.chars().next()?;
            let line_end = || text.find(['\n', '\r']).unwrap_or(text.len());
            let length = match first {
                _ if ["#", "//", "--"].iter().any(|opener| text.starts_with(opener)) => line_end(),
                '/' if text.starts_with("/*") => text[2..].find("*/").map_or(text.len(), |end| end + 4),
                // Part of a type, as in `new int[] {1, 0}`.
                '[' if text.starts_with("[]") => 2,
                _ => break (text, first),
            };
            self.0 = &text[length..];
        };
        let (token, length) = match first {
            '[' | '{' | '(' => (Token::Open, 1),
            ']' | '}' | ')' => (Token::Close, 1),
            ',' => (Token::Comma, 1),
            '"' | '\'' => match text[1..].find([first, '\n', '\r']) {
                Some(end) if text[1 + end..].starts_with(first) => (Token::Quoted, end + 2),
                _ => (Token::Word, 1),
            },
            _ if is_word(first) => (Token::Word, text.find(|symbol| !is_word(symbol)).unwrap_or(text.len())),
            _ => (Token::Word, first.len_utf8()),
        };
        self.0 = &text[length..];
        Some((token, if token == Token::Quoted { &text[1..length - 1] } else { &text[..length] }))
    }
}

/// What a walk through a table meets.
enum TablePart {
    Cell,
    /// A string, which is a row of characters.
    Characters,
    EndOfRow,
}

/// Walks a table whose opening bracket was just taken. A fault is the text where the table breaks.
fn walk<'a>(tokens: &mut Tokens<'a>, mut visit: impl FnMut(TablePart, &'a str)) -> Result<(), &'a str> {
    let (mut in_row, mut after_item) = (false, false);
    // Commas may be left out, as numpy prints a table, but then all of them are.
    let mut has_commas = None;
    for (token, text) in tokens.by_ref() {
        let is_comma = token == Token::Comma;
        if after_item && token != Token::Close && *has_commas.get_or_insert(is_comma) != is_comma {
            return Err(text);
        }
        match (token, in_row) {
            (Token::Comma, _) if after_item => {}
            (Token::Close, false) => return Ok(()),
            (Token::Close, true) => visit(TablePart::EndOfRow, text),
            (Token::Open, false) => {}
            (Token::Word | Token::Quoted, true) => visit(TablePart::Cell, text),
            (Token::Quoted, false) if text.chars().nth(1).is_some() => {
                visit(TablePart::Characters, text);
                visit(TablePart::EndOfRow, &text[text.len()..]);
            }
            // A row's constructor, such as `vec!` or `listOf`.
            (Token::Word, false) if !after_item && text.starts_with(char::is_alphabetic) => continue,
            _ => return Err(text),
        }
        in_row = token == Token::Open || (in_row && token != Token::Close);
        after_item = !matches!(token, Token::Open | Token::Comma);
    }
    Err(&tokens.0[tokens.0.len()..])
}

/// Something that begins as a table does.
pub(crate) struct Candidate<'a> {
    tokens: Tokens<'a>,
    cells: usize,
    rows: usize,
    fault: Option<&'a str>,
}

/// Every table of two rows or more, and every one that breaks after a row.
fn candidates(text: &str) -> impl Iterator<Item = Candidate<'_>> {
    let mut tokens = Tokens(text);
    std::iter::from_fn(move || {
        loop {
            tokens.find(|&(token, _)| token == Token::Open)?;
            let (mut ahead, mut cells, mut rows, mut names) = (tokens.clone(), 0, 0, 0);
            let outcome = walk(&mut ahead, |part, text| match part {
                TablePart::Cell => cells += 1,
                TablePart::Characters => {
                    cells += text.len();
                    names += usize::from(is_name(text));
                }
                TablePart::EndOfRow => rows += 1,
            });
            if 2 * names >= rows && names > 0 {
                // A list of names is no table.
                tokens = ahead;
            } else if rows > usize::from(outcome.is_ok()) && cells > rows {
                let tokens = std::mem::replace(&mut tokens, ahead);
                return Some(Candidate { tokens, cells, rows, fault: outcome.err() });
            }
        }
    })
}

/// Whether a line gives a name to something in brackets.
pub(crate) fn assigns(line: &str) -> bool {
    line.split_once('=').is_some_and(|(name, value)| {
        name.contains(char::is_alphabetic) && (value.contains(['[', '{', '(']) || value.trim().is_empty())
    })
}

/// Whether the text holds a whole table.
pub(crate) fn has_table(excerpt: Excerpt) -> bool {
    candidates(excerpt.text).any(|candidate| candidate.fault.is_none())
}

/// Whether a text that failed as JSON was meant as source: it names a table, or has only whole ones.
pub(crate) fn is_meant(excerpt: Excerpt) -> bool {
    // A JSON object that is broken after its rows would lose its other keys.
    let is_object = excerpt.text.split('[').next().is_some_and(|before| before.contains("\":"));
    excerpt.filled().take(64).any(|line| assigns(line.text))
        || (!is_object && has_table(excerpt) && candidates(excerpt.text).all(|table| table.fault.is_none()))
}

/// Whether the text begins a table, whole or broken.
pub(crate) fn is_attempted(excerpt: Excerpt) -> bool {
    candidates(excerpt.text).next().is_some()
}

/// The largest table, and those that are large enough beside it to be levels too.
pub(crate) fn find<'a>(excerpt: Excerpt<'a>, notes: &mut Vec<Note>) -> Result<Vec<Candidate<'a>>> {
    let Some(largest) = candidates(excerpt.text).min_by_key(|table| std::cmp::Reverse(table.cells)) else {
        return Err(excerpt.fault(0, "there is no table of rows in this source", SHAPE));
    };
    if let Some(text) = largest.fault {
        let found = if text.is_empty() { "the end of the file".into() } else { quote(text) };
        return Err(excerpt.point_at(text, Error::parse(format!("{found} breaks the table"), SHAPE)));
    }
    // Smaller ones list directions, colours or places.
    let is_level = |table: &Candidate| {
        table.fault.is_none()
            && table.rows >= largest.rows.min(4)
            && table.cells / table.rows >= (largest.cells / largest.rows).min(5)
    };
    let levels: Vec<_> =
        candidates(excerpt.text).filter(is_level).take(limits::PACK_LEVELS as usize + 1).collect();
    if candidates(excerpt.text).any(|table| table.fault.is_none() && !is_level(&table)) {
        let message = "tables that are much smaller than the largest were skipped";
        let hint = "keep such a table in a file of its own if it is a level";
        notes.push(NoteKind::Ignored.note(message, hint));
    }
    // A word in a table is a symbol, so only one that is given a value can name an end.
    let mut names = Tokens(excerpt.text).zip(Tokens(excerpt.text).skip(1));
    let end =
        names.find(|((_, name), (_, next))| ["=", ":"].contains(next) && super::json::looks_like_end(name));
    notes.extend(end.map(|((_, name), _)| {
        let message = format!("only the table was read, and {} was skipped", quote(name));
        NoteKind::Ignored.note(message, "give the ends with `start` and `goal`")
    }));
    Ok(levels)
}

impl<'a> Candidate<'a> {
    /// Reads the table, which lies in `source`.
    pub(crate) fn read(&self, source: Excerpt<'a>) -> Result<Table<'a>> {
        let (mut builder, mut outcome) = (TableBuilder::new(), Ok(()));
        let _ = walk(&mut self.tokens.clone(), |part, text| {
            if outcome.is_ok() {
                let pushed = match part {
                    TablePart::Cell => builder.push_value(text, Some(text)),
                    TablePart::Characters => builder.push_string(text, |offset| &text[offset..]),
                    TablePart::EndOfRow => builder.end_row(),
                };
                outcome = pushed.map_err(|error| source.point_at(text, error));
            }
        });
        outcome.and_then(|()| builder.finish())
    }
}
