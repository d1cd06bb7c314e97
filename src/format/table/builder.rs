//! A table of symbols, and the builder that gathers one a cell at a time.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::format::marked_grid::MarkedGrid;
use crate::format::route::OwnRoute;
use crate::format::symbols::{is_value, not_a_cell};
use crate::grid::{Grid, Pos};
use crate::level::{IdGrid, Kind, MapLayer, canonical};
use crate::limits;

/// Distinct symbols in a table. A table of measured costs may have a new one in every cell.
const SYMBOLS: u64 = 1 << 20;
/// Bytes in a symbol.
const SYMBOL_BYTES: u64 = 128;
/// Rows that are longer or shorter than the row above.
const LENGTH_CHANGES: u64 = 1 << 20;

/// The symbol of a cell that a file leaves out: an empty field, or what a short row lacks.
pub(crate) const MISSING: &str = "";

/// What the symbols of a format mean when nothing else is said.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(feature = "tmx"), allow(dead_code, reason = "only maps have numbered tiles"))]
pub(crate) enum Vocabulary {
    /// The usual characters and numbers, and what the table itself shows.
    #[default]
    Usual,
    MovingAi,
    /// The greys of a robot's map, from 0 to 255.
    Greys(Thresholds),
    /// The numbers of a map's tiles, of which 0 is none.
    Numbered,
    /// The same, in a layer whose every tile is a wall.
    Filled,
}

/// How the greys of a robot's map tell free ground from occupied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Thresholds {
    /// Whether white is occupied, and not black.
    pub negate: bool,
    pub free: f64,
    pub occupied: f64,
}

/// What the map saver of ROS writes.
impl Default for Thresholds {
    fn default() -> Self {
        Self { negate: false, free: 0.196, occupied: 0.65 }
    }
}

impl Thresholds {
    /// Whether a grey is wall or floor, or `None` for ground that the robot has not seen.
    pub(crate) fn kind(self, grey: &str) -> Option<Kind> {
        let light = grey.parse::<f64>().ok()? / 255.0;
        let occupancy = if self.negate { light } else { 1.0 - light };
        if occupancy > self.occupied {
            Some(Kind::Wall)
        } else {
            (occupancy < self.free).then_some(Kind::Floor)
        }
    }
}

/// One of the distinct things that a table's cells hold.
#[derive(Debug)]
pub(crate) struct Symbol<'a> {
    pub text: String,
    pub count: usize,
    /// Its first cell.
    pub first: Pos,
    /// The text from its first cell on, to point an error at.
    pub place: Option<&'a str>,
}

/// Rows of symbols that have no meaning yet.
#[derive(Debug, Default)]
pub(crate) struct Table<'a> {
    /// For each cell, an index into `symbols`.
    pub grid: IdGrid,
    pub width: usize,
    /// In the order in which they first appear.
    pub symbols: Vec<Symbol<'a>>,
    /// Whether each cell is one character, so that `17` in a list means two symbols.
    pub of_characters: bool,
    pub vocabulary: Vocabulary,
    /// The ends that stand apart from the cells.
    pub named_ends: Vec<NamedEnd>,
    pub route: OwnRoute,
    /// Whether the file says that steps may be diagonal.
    pub is_octile: bool,
    /// What an editor's map draws, and the width of its tiles in pixels.
    pub map: Option<(Vec<MapLayer>, u32)>,
}

/// An end that a header, a key or an object gives.
#[derive(Debug)]
pub(crate) struct NamedEnd {
    pub kind: Kind,
    /// `None` if it could not be understood.
    pub pos: Option<Pos>,
    /// What gave it, for a message.
    pub source: String,
    /// Whether it has a picture of its own, and so needs no marker.
    pub is_drawn: bool,
}

impl Table<'_> {
    pub(crate) fn height(&self) -> usize {
        self.grid.len() / self.width
    }

    pub(crate) fn id_at(&self, row: usize, col: usize) -> usize {
        self.grid.get(row * self.width + col)
    }

    pub(crate) fn find(&self, text: &str) -> Option<usize> {
        self.symbols.iter().position(|symbol| symbol.text == text)
    }

    pub(crate) fn count(&self, text: &str) -> usize {
        self.find(text).map_or(0, |id| self.symbols[id].count)
    }

    /// The place of the cell with this index.
    pub(crate) fn pos(&self, index: usize) -> Pos {
        Pos::new(index / self.width, index % self.width)
    }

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
            // A wall of stripes has a space after each character too, but only digits are listed so.
            let has_digits = row.contains(|symbol: char| symbol.is_ascii_digit());
            self.separator =
                [',', ' '].into_iter().find(parts).filter(|&separator| separator == ',' || has_digits);
        }
        match self.separator {
            Some(separator) => {
                row.split(separator).try_for_each(|value| self.push_value(value.trim(), Some(place(0))))
            }
            None => row
                .char_indices()
                .try_for_each(|(offset, character)| self.push_character(character, place(offset))),
        }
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
        let known = match text.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)],
            _ => self.spellings.get(text).copied(),
        };
        known.map_or_else(|| self.add(text), Ok)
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
        let id = match canonical(text) {
            Cow::Owned(spelling) if spelling != text => self.id(&spelling)?,
            Cow::Borrowed(spelling) if spelling != text => self.id(spelling)?,
            _ => {
                let (symbols, first) = (&mut self.table.symbols, self.next);
                symbols.push(Symbol { text: text.into(), count: 0, first, place: None });
                limits::at_most(symbols.len() as u64, SYMBOLS, "distinct symbols", "round the numbers")?;
                symbols.len() as u32 - 1
            }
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
        let hint = "make every row the same length";
        limits::at_most(
            self.lengths.len() as u64,
            LENGTH_CHANGES,
            "rows of another length than the last",
            hint,
        )
    }

    pub(crate) fn has(&self, symbol: &str) -> bool {
        match symbol.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)].is_some(),
            _ => self.spellings.contains_key(symbol),
        }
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

    /// The table, with [`MISSING`] cells at the end of any short row.
    pub(crate) fn finish(self) -> Result<Table<'a>> {
        self.finish_with(MISSING)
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
