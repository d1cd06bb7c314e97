//! Rows of characters: one to a cell, one with a space or a bar after it, or two.

use super::builder::TableBuilder;
use super::model::{MISSING, Table};
use crate::error::{Note, NoteKind, Result};
use crate::format::marked_grid::{MarkedGrid, open_side};
use crate::format::symbols::{block, usual};
use crate::format::text::{Excerpt, FileLine, blank_line};
use crate::level::Kind;

/// How the characters of a row make its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pitch {
    Single,
    /// `# . #`
    Spaced,
    /// `WG  WG`
    Double,
    /// `| # | . |`
    Barred,
}

/// With `is_literal`, each character is a cell, whatever the rows look like.
pub(crate) fn read<'a>(excerpt: Excerpt<'a>, is_literal: bool, notes: &mut Vec<Note>) -> Result<Table<'a>> {
    let indent = excerpt.indent();
    let wrapping = Wrapping::of(excerpt).filter(|_| !is_literal);
    let row = |line: FileLine<'a>| match wrapping {
        Some(wrapping) => wrapping.inside(line.text).unwrap_or("").trim_end(),
        None => line.after(indent),
    };
    let rows = || excerpt.filled().map(row);
    let pitch = if is_literal { Pitch::Single } else { Pitch::of(&rows) };
    notes.extend(pitch.note());

    let mut builder = TableBuilder::new();
    let (mut previous, mut skipped_blank) = (None::<FileLine>, None);
    let is_double_spaced = excerpt.is_double_spaced();
    for line in excerpt.filled() {
        if let Some(above) = previous.filter(|above| above.number + 1 < line.number) {
            // A blank line is an open row if a row beside it is open at the left, and else a slip.
            let is_open = !is_double_spaced && [above, line].iter().any(|beside| beside.indent() > indent);
            for blank in excerpt.below(above).lines().take(line.number - above.number - 1) {
                if is_open || blank.text.len() >= indent + row(line).chars().count() {
                    builder.push_character(' ', blank.text)?;
                    builder.end_row()?;
                } else {
                    skipped_blank = skipped_blank.or(Some(blank.number));
                }
            }
        }
        pitch.push(row(line), &mut builder, excerpt)?;
        builder.end_row().map_err(|error| line.locate(0, error))?;
        previous = Some(line);
    }
    notes.extend(skipped_blank.map(blank_line));

    // Short rows are filled with floor only if spaces are floor, since an editor may have stripped them.
    let was_ragged = builder.is_ragged();
    let lacks_floor = || rows().flat_map(str::chars).all(|symbol| block(symbol) == Some(Kind::Wall));
    let has_spaces = builder.has(" ") || builder.has("\u{a0}") || (was_ragged && lacks_floor());
    let is_stripped = has_spaces && !builder.has_one_long_row();
    let table = builder.finish_with(if is_stripped { " " } else { MISSING })?;
    if has_spaces && table.symbols.iter().all(|symbol| usual(&symbol.text).is_some()) {
        let width = rows().map(|row| row.chars().count()).max().unwrap_or(0);
        let length = |line: &FileLine| line.text.chars().count();
        let short = excerpt.filled().find(|line| was_ragged && length(line) < indent + width);
        notes.extend(short.map(|line| open_side(line.number)));
        let all_padded = excerpt.filled().all(|line| length(&line) > indent + width);
        if (indent > 0 && !is_walled(&table, 0)) || (all_padded && !is_walled(&table, table.width - 1)) {
            let message = "the spaces that every row starts or ends with were skipped";
            notes.push(NoteKind::Ignored.note(message, "draw them as dots if they are floor"));
        }
    }
    let is_digits = |row: &str| row.bytes().all(|byte| byte.is_ascii_digit());
    if table.height() == 1 && table.width > 1 && rows().all(is_digits) {
        let hint = "give `cells` if they are a bitboard";
        notes.push(NoteKind::Guess.note("the digits were read as one row of cells", hint));
    }
    Ok(table)
}

impl Pitch {
    fn of<'a, Rows: Iterator<Item = &'a str>>(rows: &impl Fn() -> Rows) -> Self {
        let first = rows().next().unwrap_or("");
        let bars = |row: &'a str| row.chars().zip(0..).filter(|&(symbol, _)| symbol == '|');
        let cells = first.split('|').filter(|cell| !cell.trim().is_empty()).count();
        let is_barred = |row: &'a str| row.starts_with('|') && bars(row).eq(bars(first));
        if cells >= 3 && bars(first).count() == cells + 1 && rows().all(is_barred) {
            return Self::Barred;
        }
        // Rows that are all the same may as well be upright stripes.
        if rows().all(|row| row == first) {
            return Self::Single;
        }
        let is_spaced = |row: &str| row.chars().skip(1).step_by(2).all(|symbol| symbol == ' ');
        if rows().all(is_spaced) && rows().any(|row| row.chars().count() >= 5) {
            return Self::Spaced;
        }
        // The top wall repeats a pair of unlike characters, and each row begins with that pair.
        let pair: Vec<char> = first.chars().take(2).collect();
        let is_double = first.chars().count() >= 6
            && pair[0] != pair[1]
            && pair.iter().all(|&symbol| block(symbol) != Some(Kind::Floor))
            && first.chars().zip(pair.iter().cycle()).all(|(symbol, &expected)| symbol == expected)
            && rows().all(|row| row.starts_with(&String::from_iter(&pair)) && row.chars().count() % 2 == 0);
        if is_double { Self::Double } else { Self::Single }
    }

    fn note(self) -> Option<Note> {
        let message = match self {
            Self::Single => return None,
            Self::Spaced => "the spaces between the characters were not read as cells",
            Self::Barred => "the bars between the cells were not read as cells",
            Self::Double => "each two characters were read as one cell",
        };
        Some(NoteKind::Guess.note(message, "set `format` to blocks if each character is a cell"))
    }

    fn push<'a>(self, row: &'a str, builder: &mut TableBuilder<'a>, file: Excerpt) -> Result<()> {
        let mut push_text = |text: &str, place| {
            let text = if text.trim().is_empty() { " " } else { text.trim() };
            builder.push_value(text, Some(place)).map_err(|error| file.point_at(place, error))
        };
        if self == Self::Barred {
            return row.split_terminator('|').skip(1).try_for_each(|cell| push_text(cell, cell));
        }
        // This selector asks for the emoji before it in colour, and is no cell.
        let characters = row.char_indices().filter(|&(_, symbol)| symbol != '\u{fe0f}');
        let cells = characters.step_by(if self == Self::Single { 1 } else { 2 });
        if self == Self::Double {
            for place in cells.map(|(offset, _)| &row[offset..]) {
                push_text(place.char_indices().nth(2).map_or(place, |(end, _)| &place[..end]), place)?;
            }
        } else {
            for (offset, character) in cells {
                let place = &row[offset..];
                builder.push_character(character, place).map_err(|error| file.point_at(place, error))?;
            }
        }
        if row.is_empty() { builder.push_character(' ', row) } else { Ok(()) }
    }
}

/// What stands around every row, where the rows are strings in YAML or elements in XML.
#[derive(Clone, Copy)]
struct Wrapping {
    open: char,
    close: char,
}

impl Wrapping {
    fn of(excerpt: Excerpt) -> Option<Self> {
        let all = [('"', '"'), ('\'', '\''), ('>', '<')].map(|(open, close)| Self { open, close });
        all.into_iter().find(|wrapping| excerpt.filled().all(|line| wrapping.inside(line.text).is_some()))
    }

    fn inside(self, line: &str) -> Option<&str> {
        let (before, rest) = line.split_once(self.open)?;
        let (inside, after) = rest.rsplit_once(self.close)?;
        let is_wrapped = if self.open == '>' {
            before.trim_start().starts_with('<') && after.starts_with('/')
        } else {
            ["", "-"].contains(&before.trim())
                && ["", ",", "+"].contains(&after.trim())
                && !inside.starts_with(self.open)
        };
        is_wrapped.then_some(inside.trim_end_matches("\\n"))
    }
}

/// Whether a column is so nearly solid that what lies beyond it is outside the maze.
fn is_walled(table: &Table, col: usize) -> bool {
    let is_solid = |row: &usize| usual(&table.symbols[table.id_at(*row, col)].text) != Some(Kind::Floor);
    3 * (0..table.height()).filter(is_solid).count() >= 2 * table.height()
}

pub(crate) fn write(board: &MarkedGrid) -> Vec<u8> {
    board.to_text(*b".#SG*")
}
