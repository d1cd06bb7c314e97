//! Gathering a table a cell at a time.

use rustc_hash::FxHashMap;

use super::model::{MISSING, Symbol, Table};
use crate::error::{Error, Result};
use crate::format::marked_grid::MarkedGrid;
use crate::format::symbols::{is_value, not_a_cell};
use crate::grid::{Grid, Pos};
use crate::level::canonical;
use crate::limits;

/// Distinct symbols in a table. A table of measured costs may have a new one in every cell.
const SYMBOLS: u64 = 1 << 20;
/// Bytes in a symbol.
const SYMBOL_BYTES: u64 = 128;
/// Rows that are longer or shorter than the row above.
const LENGTH_CHANGES: u64 = 1 << 20;

impl Table<'_> {
    /// Whole rows of `width` numbers. `symbol` spells a number, and is called once for each distinct one.
    pub(crate) fn of_numbers(
        width: usize,
        numbers: impl Iterator<Item = u64>,
        symbol: impl Fn(u64) -> String,
    ) -> Result<Self> {
        // Most files hold only bytes, whose ids are found without hashing.
        let (mut builder, mut small, mut large) = (TableBuilder::new(), [None; 256], FxHashMap::default());
        for number in numbers {
            let known =
                if number < 256 { &mut small[number as usize] } else { large.entry(number).or_default() };
            let id = match *known {
                Some(id) => id,
                None => *known.insert(builder.id(&symbol(number))?),
            };
            builder.push_id(id, None)?;
            if builder.next.col == width {
                builder.end_row()?;
            }
        }
        builder.finish()
    }

    /// A board of walls as the characters of `blocks`.
    pub(crate) fn of_board(board: &MarkedGrid) -> Result<Self> {
        let symbols =
            (0..board.grid.height()).flat_map(|row| board.row(row)).map(|kind| kind.spell(*b".#SG."));
        Self::of_numbers(board.grid.width(), symbols.map(u64::from), |byte| char::from(byte as u8).into())
    }
}

/// Gathers rows of symbols. Its errors have no position; the reader that calls it knows that.
pub(crate) struct TableBuilder<'a> {
    table: Table<'a>,
    /// The cell that comes next.
    next: Pos,
    /// Each run of rows of one length: that length, and how many they are.
    lengths: Vec<(usize, usize)>,
    /// What parts the cells of rows that are strings, as the first of them shows.
    separator: Option<char>,
    /// The id of each ASCII character, which nearly every cell is.
    ascii: [Option<u32>; 128],
    /// The id of each other spelling.
    spellings: FxHashMap<String, u32>,
}

impl<'a> TableBuilder<'a> {
    pub(crate) fn new() -> Self {
        let (table, next, lengths, spellings) = Default::default();
        Self { table, next, lengths, separator: None, ascii: [None; 128], spellings }
    }

    /// Adds a cell of a row of characters. `place` is the file's text from there on.
    #[inline]
    pub(crate) fn push_character(&mut self, character: char, place: &'a str) -> Result<()> {
        self.table.of_characters = true;
        match self.ascii.get(character as usize) {
            Some(&Some(id)) => self.push_id(id, Some(place)),
            _ => self.push_value(character.encode_utf8(&mut [0; 4]), Some(place)),
        }
    }

    /// Adds a row that was written as one string. `place` gives the file's text from an offset in it.
    pub(crate) fn push_string(&mut self, row: &str, place: impl Fn(usize) -> &'a str) -> Result<()> {
        if self.next.row == 0 {
            let parts = |separator: &char| {
                row.matches(*separator).count() > 1 && row.split(*separator).all(|part| is_value(part.trim()))
            };
            // Spaces part only digits. Between other characters they are floor, as in a wall of stripes.
            let has_digits = row.contains(|symbol: char| symbol.is_ascii_digit());
            self.separator =
                [',', ' '].into_iter().find(parts).filter(|&separator| separator == ',' || has_digits);
        }
        if let Some(separator) = self.separator {
            return row.split(separator).try_for_each(|value| self.push_value(value.trim(), Some(place(0))));
        }
        row.char_indices().try_for_each(|(offset, character)| self.push_character(character, place(offset)))
    }

    /// Adds a cell that holds a number or a word.
    #[inline]
    pub(crate) fn push_value(&mut self, text: &str, place: Option<&'a str>) -> Result<()> {
        let id = self.id(text)?;
        self.push_id(id, place)
    }

    /// Adds a cell that holds a symbol whose [`id`](Self::id) is known.
    #[inline]
    fn push_id(&mut self, id: u32, place: Option<&'a str>) -> Result<()> {
        if self.table.grid.len() as u64 == limits::CELLS {
            return limits::at_most(u64::MAX, limits::CELLS, "cells", "use a smaller maze");
        }
        self.next.col += 1;
        let symbol = &mut self.table.symbols[id as usize];
        if symbol.count == 0 {
            symbol.place = place;
        }
        symbol.count += 1;
        self.table.grid.push(id as usize)
    }

    /// The id of the symbol for the next cell.
    #[inline]
    fn id(&mut self, text: &str) -> Result<u32> {
        self.known_id(text).map_or_else(|| self.add(text), Ok)
    }

    #[inline]
    fn known_id(&self, text: &str) -> Option<u32> {
        match text.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)],
            _ => self.spellings.get(text).copied(),
        }
    }

    #[cold]
    fn add(&mut self, text: &str) -> Result<u32> {
        if text.contains(|symbol: char| symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER) {
            return Err(not_a_cell(text));
        }
        let hint = "use shorter names for the tiles";
        limits::at_most(text.len() as u64, SYMBOL_BYTES, "bytes in a cell", hint)?;
        let spellings = self.spellings.len() as u64;
        limits::at_most(spellings, 2 * SYMBOLS, "spellings of symbols", "round the numbers")?;
        let spelling = canonical(text);
        let id = if spelling == text {
            let (symbols, first) = (&mut self.table.symbols, self.next);
            symbols.push(Symbol { text: text.into(), count: 0, first, place: None });
            limits::at_most(symbols.len() as u64, SYMBOLS, "distinct symbols", "round the numbers")?;
            symbols.len() as u32 - 1
        } else {
            self.id(&spelling)?
        };
        match text.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)] = Some(id),
            _ => drop(self.spellings.insert(text.into(), id)),
        }
        Ok(id)
    }

    pub(crate) fn end_row(&mut self) -> Result<()> {
        match self.lengths.last_mut() {
            Some((length, rows)) if *length == self.next.col => *rows += 1,
            _ => self.lengths.push((self.next.col, 1)),
        }
        self.next = Pos::new(self.next.row + 1, 0);
        let (changes, hint) = (self.lengths.len() as u64, "make every row the same length");
        limits::at_most(changes, LENGTH_CHANGES, "rows of another length than the last", hint)
    }

    pub(crate) fn has(&self, symbol: &str) -> bool {
        self.known_id(symbol).is_some()
    }

    pub(crate) fn is_ragged(&self) -> bool {
        self.lengths.len() > 1
    }

    /// Whether one row sticks out of a side that is otherwise straight.
    pub(crate) fn has_one_long_row(&self) -> bool {
        let (shortest, width) = (self.lengths.iter().map(|run| run.0).min().unwrap_or(0), self.width());
        let rows_of =
            |length| self.lengths.iter().filter(|run| run.0 == length).map(|run| run.1).sum::<usize>();
        self.next.row > 2 && rows_of(width) == 1 && rows_of(shortest) + 1 == self.next.row
    }

    fn width(&self) -> usize {
        self.lengths.iter().map(|&(length, _)| length).max().unwrap_or(0)
    }

    /// The table, with spaces at the end of any short row if it has spaces, and else [`MISSING`] cells.
    pub(crate) fn finish(self) -> Result<Table<'a>> {
        let filler = if self.has(" ") { " " } else { MISSING };
        self.finish_with(filler)
    }

    /// The table, with `filler` at the end of any short row.
    pub(crate) fn finish_with(mut self, filler: &str) -> Result<Table<'a>> {
        let width = self.width();
        if width == 0 {
            return Err(Error::parse("there are no rows", "give at least one cell"));
        }
        if self.is_ragged() {
            let cells = Grid::check_size(width, self.next.row)?;
            let full_rows = self.lengths.iter().take_while(|run| run.0 == width).map(|run| run.1).sum();
            let first_short = self.lengths.iter().find(|run| run.0 < width).map_or(0, |run| run.0);
            self.next = Pos::new(full_rows, first_short);
            let filler = self.id(filler)? as usize;
            let ragged = std::mem::take(&mut self.table.grid);
            self.table.symbols[filler].count += cells - ragged.len();
            let mut ids = ragged.iter();
            for length in self.lengths.iter().flat_map(|&(length, rows)| std::iter::repeat_n(length, rows)) {
                let mut row = ids.by_ref().take(length).chain(std::iter::repeat_n(filler, width - length));
                row.try_for_each(|id| self.table.grid.push(id))?;
            }
        }
        Ok(Table { width, ..self.table })
    }
}
