//! A board as one integer in a text file.

use super::text::Excerpt;
use super::title::has_word;
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::{BitOrder, Bitboard, Grid};

pub(super) fn read(
    excerpt: Excerpt,
    cells: Option<(usize, usize)>,
    order: BitOrder,
    notes: &mut Vec<Note>,
) -> Result<Grid> {
    let excerpt = excerpt.untitled(notes, |line| has_word(line) && Bitboard::digits(line).1 == 10)?;
    let text = excerpt.text.trim();
    let (digits, radix) = Bitboard::digits(text);
    let fail = |offset: usize, message: String| {
        let start = excerpt.text.trim_end().len() - digits.len();
        excerpt.fault(start + offset, message, "write one whole number, in decimal or 0x form")
    };
    match digits.char_indices().find(|(_, character)| !character.is_digit(radix)) {
        Some((offset, '\n' | '\r')) => return Err(fail(offset, "more lines follow the number".into())),
        Some((offset, character)) => return Err(fail(offset, format!("{character:?} is not a digit"))),
        None if digits.is_empty() => return Err(fail(0, "the number has no digits".into())),
        None => {}
    }
    let (width, height) = cells.ok_or_else(|| {
        Error::invalid("a bitboard does not say how large its board is", "give the size in `cells`")
    })?;
    Grid::from_bitboard(&text.parse()?, width, height, order)
}

pub(super) fn write(grid: &Grid, order: BitOrder, notes: &mut Vec<Note>) -> Vec<u8> {
    let also =
        if order == BitOrder::default() { String::new() } else { format!(" and `bit_order` to {order}") };
    notes.push(NoteKind::Ignored.note(
        "a bitboard does not hold its size",
        format!("to read it back, set `cells` to {}x{}{also}", grid.width(), grid.height()),
    ));
    let bitboard = grid.to_bitboard(order);
    // A decimal digit holds a little over 3.32 bits.
    let fits_decimal = grid.cells() as u64 * 100 <= Bitboard::DECIMAL_DIGITS * 332;
    if fits_decimal { format!("{bitboard}\n") } else { format!("{bitboard:#x}\n") }.into_bytes()
}
