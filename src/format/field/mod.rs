//! Files of values and of policies. Each reader finds a table's shape, and hands on its entries in order.

mod brackets;
mod entries;
mod rows;

use std::sync::Arc;

use self::entries::{Arrows, Entries};
use super::table::npy;
use super::text::{Excerpt, decode};
use crate::error::{Note, NoteKind, Result};
use crate::field::{Field, Policy, PolicyTable};

/// Hands each entry of a file's table to `entries`, and gives its shape.
fn read(bytes: &[u8], entries: &mut impl Entries, notes: &mut Vec<Note>) -> Result<Vec<usize>> {
    if bytes.starts_with(npy::MAGIC) {
        let array = npy::Array::parse(bytes)?;
        Field::check_shape(&array.shape)?;
        for bits in array.items()? {
            match array.item.number(bits) {
                Some(number) => entries.push_number(number),
                None => entries.push_text(&array.item.symbol(bits))?,
            }
        }
        return Ok(array.shape);
    }
    let text = decode(bytes)?;
    let excerpt = Excerpt::new(&text).unfenced(notes);
    let shape = match brackets::start(excerpt) {
        Some(start) => brackets::read(excerpt, start, entries)?,
        None => rows::read(excerpt, entries, notes)?,
    };
    Field::check_shape(&shape).map(|_| shape)
}

impl Field {
    /// The table in the bytes of a file: rows of CSV, nested lists as JSON or Python writes them, or
    /// NumPy's `.npy`. In CSV, a blank line parts one step from the next.
    ///
    /// # Errors
    /// If an entry is no number, the rows differ in length, or the table is too large.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let (mut numbers, mut notes) = (Vec::new(), Vec::new());
        let shape = read(bytes, &mut numbers, &mut notes)?;
        let mut field = Self::new(&shape, numbers)?;
        field.notes = notes;
        Ok(field)
    }
}

impl Policy {
    /// The policy in the bytes of a file: a table of arrows, letters or words, or else any table of
    /// numbers that [`Field::parse`] reads. Numbers need `actions`, as [`new`](Self::new) takes them.
    ///
    /// # Errors
    /// If an entry is no move, the rows differ in length, or there are numbers and no `actions`.
    pub fn parse(bytes: &[u8], actions: Option<&str>) -> Result<Self> {
        let (mut arrows, mut notes) = (Arrows::default(), Vec::new());
        let shape = read(bytes, &mut arrows, &mut notes)?;
        let table = match arrows.moves()? {
            Some(moves) => {
                let unused =
                    NoteKind::Ignored.note("the policy holds arrows, and no numbers", "drop `actions`");
                notes.extend(actions.map(|_| unused));
                PolicyTable::Arrows { shape, moves: Arc::new(moves) }
            }
            None => Self::new(&Field::new(&shape, arrows.numbers)?, actions.unwrap_or(""))?.table,
        };
        Ok(Self { table, notes })
    }
}
