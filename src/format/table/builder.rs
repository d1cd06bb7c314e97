//! A table of symbols, and the builder that gathers one a cell at a time.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::format::marked_grid::{MarkedGrid, RowCounter};
use crate::format::route::OwnRoute;
use crate::format::symbols::unknown_symbol;
use crate::grid::Pos;
use crate::level::{IdGrid, Kind, MapLayer, canonical};
use crate::limits;

/// Distinct symbols in a table. A table of measured costs may have a new one in every cell.
const SYMBOLS: u64 = 1 << 20;
/// Bytes in a symbol.
const SYMBOL_BYTES: u64 = 128;

/// What the symbols of a format mean when nothing else is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Vocabulary {
    /// The usual characters and numbers. The rest is inferred.
    #[default]
    Usual,
    MovingAi,
    /// Greys from 0 to 255, of which only the lightest are floor.
    Greys,
    /// Nothing is a wall.
    #[cfg(feature = "tmx")]
    Floor,
    /// All but 0 is a wall.
    #[cfg(feature = "tmx")]
    Filled,
}

/// One of the distinct things that a table's cells hold.
#[derive(Debug)]
pub(crate) struct Symbol<'a> {
    pub text: String,
    pub count: usize,
    /// Its first cell.
    pub first: Pos,
    /// The text from its first place on, and from its second, to point an error at.
    pub places: [Option<&'a str>; 2],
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
    /// The built-in legend of the game that it is known to belong to.
    pub game: Option<&'static str>,
    /// What a Tiled map draws, and the width of its tiles in pixels.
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
            if builder.rows.next.col == width {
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
    rows: RowCounter,
    /// The id of each ASCII character, which nearly every cell is.
    ascii: [Option<u32>; 128],
    /// The id of each other spelling.
    spellings: FxHashMap<String, u32>,
}

impl<'a> TableBuilder<'a> {
    pub(crate) fn new() -> Self {
        let (table, rows, spellings) = Default::default();
        Self { table, rows, ascii: [None; 128], spellings }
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

    /// Adds a cell that holds a number or a word.
    #[inline]
    pub(crate) fn push_value(&mut self, text: &str, place: Option<&'a str>) -> Result<()> {
        let id = self.id(text)?;
        self.push_id(id, place)
    }

    /// Adds a cell that holds a symbol whose [`id`](Self::id) is known.
    #[inline]
    fn push_id(&mut self, id: u32, place: Option<&'a str>) -> Result<()> {
        self.rows.advance()?;
        let symbol = &mut self.table.symbols[id as usize];
        if let Some(slot) = symbol.places.get_mut(symbol.count) {
            *slot = place;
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
        if text.is_empty() || text.contains(|it: char| it.is_control() || it == char::REPLACEMENT_CHARACTER) {
            return Err(unknown_symbol(text));
        }
        let hint = "use shorter names for the tiles";
        limits::at_most(text.len() as u64, SYMBOL_BYTES, "bytes in a cell", hint)?;
        let spellings = self.spellings.len() as u64;
        limits::at_most(spellings, 2 * SYMBOLS, "spellings of symbols", "round the numbers")?;
        let id = match canonical(text) {
            Cow::Owned(spelling) if spelling != text => self.id(&spelling)?,
            Cow::Borrowed(spelling) if spelling != text => self.id(spelling)?,
            _ => {
                let (symbols, first) = (&mut self.table.symbols, self.rows.next);
                symbols.push(Symbol { text: text.into(), count: 0, first, places: [None; 2] });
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
        self.rows.end_row()
    }

    pub(crate) fn finish(self) -> Result<Table<'a>> {
        Ok(Table { width: self.rows.width()?, ..self.table })
    }
}
