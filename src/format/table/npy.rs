//! NumPy's `.npy` file of an array.

use super::model::Table;
use crate::error::{Error, Result};
use crate::format::text::quote;
use crate::grid::Grid;
use crate::limits;

pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";
/// Bytes in a header. NumPy's own reader stops at 10,000.
const HEADER_BYTES: u64 = 1 << 16;
const SAVE: &str =
    "save an array of rows and columns with numpy.save, as numbers, booleans or single characters";

/// The type of an array's items.
#[derive(Clone, Copy)]
pub(crate) struct ItemType {
    /// NumPy's letter for it.
    letter: u8,
    bytes: usize,
    big_endian: bool,
}

impl ItemType {
    fn parse(description: &str) -> Option<Self> {
        let (order, letter, bytes) = match *description.as_bytes() {
            [order, b'U', b'1'] => (order, b'U', 4),
            [order, letter @ (b'b' | b'S'), b'1'] => (order, letter, 1),
            [order, letter @ (b'i' | b'u'), size @ (b'1' | b'2' | b'4' | b'8')]
            | [order, letter @ b'f', size @ (b'4' | b'8')] => (order, letter, usize::from(size - b'0')),
            _ => return None,
        };
        Some(Self { letter, bytes, big_endian: order == b'>' })
    }

    fn bits(self, item: &[u8]) -> u64 {
        let append = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        if self.big_endian { item.iter().fold(0, append) } else { item.iter().rfold(0, append) }
    }

    fn signed(self, bits: u64) -> i64 {
        let unused = 64 - 8 * self.bytes;
        (bits << unused) as i64 >> unused
    }

    pub(crate) fn symbol(self, bits: u64) -> String {
        match (self.letter, self.bytes) {
            (b'i', _) => self.signed(bits).to_string(),
            (b'f', 4) => format!("{:?}", f32::from_bits(bits as u32)),
            (b'f', _) => format!("{:?}", f64::from_bits(bits)),
            (b'U' | b'S', _) => char::from_u32(bits as u32).unwrap_or(char::REPLACEMENT_CHARACTER).into(),
            _ => bits.to_string(),
        }
    }

    /// An item as a number, unless it is a character.
    pub(crate) fn number(self, bits: u64) -> Option<f64> {
        Some(match (self.letter, self.bytes) {
            (b'U' | b'S', _) => return None,
            (b'i', _) => self.signed(bits) as f64,
            (b'f', 4) => f32::from_bits(bits as u32).into(),
            (b'f', _) => f64::from_bits(bits),
            _ => bits as f64,
        })
    }
}

fn damaged(cause: &str) -> Error {
    Error::parse(format!("the .npy file cannot be read: {cause}"), SAVE)
}

/// The header's text, and the items after it.
fn split(bytes: &[u8]) -> Result<(&str, &[u8])> {
    let (length, rest) = match bytes.strip_prefix(MAGIC) {
        Some(&[1, _, a, b, ref rest @ ..]) => (u32::from_le_bytes([a, b, 0, 0]), rest),
        Some(&[2 | 3, _, a, b, c, d, ref rest @ ..]) => (u32::from_le_bytes([a, b, c, d]), rest),
        _ => return Err(damaged("it does not begin as versions 1 to 3 do")),
    };
    limits::at_most(length.into(), HEADER_BYTES, "bytes in the header", SAVE)?;
    let (header, items) =
        rest.split_at_checked(length as usize).ok_or_else(|| damaged("its header is cut off"))?;
    Ok((str::from_utf8(header).map_err(|_| damaged("its header is not text"))?, items))
}

/// An array of any shape.
pub(crate) struct Array<'a> {
    pub shape: Vec<usize>,
    pub item: ItemType,
    /// Whether the first axis runs fastest in the file.
    by_columns: bool,
    bytes: &'a [u8],
}

impl<'a> Array<'a> {
    pub(crate) fn parse(file: &'a [u8]) -> Result<Self> {
        let (header, bytes) = split(file)?;
        let after = |key: &str| match header.split_once(key).and_then(|(_, rest)| rest.split_once(':')) {
            Some((_, value)) => Ok(value.trim_start()),
            None => Err(damaged(&format!("its header has no {key}"))),
        };
        let description = after("descr")?.split(['\'', '"']).nth(1).unwrap_or("");
        let item = ItemType::parse(description)
            .ok_or_else(|| damaged(&format!("its items are of the type {}", quote(description))))?;
        let text = after("shape")?.trim_start_matches('(').split(')').next().unwrap_or("");
        let sides =
            text.split(',').map(|side| side.trim().trim_end_matches('L')).filter(|side| !side.is_empty());
        let shape =
            sides.map(|side| side.parse().map_err(|_| damaged(&format!("its shape is {}", quote(text)))));
        let by_columns = after("fortran_order")?.starts_with("True");
        Ok(Self { shape: shape.collect::<Result<_>>()?, item, by_columns, bytes })
    }

    /// The bits of each item, with the last axis running fastest.
    pub(crate) fn items(&self) -> Result<impl Iterator<Item = u64>> {
        let count = self.shape.iter().fold(1_usize, |count, &side| count.saturating_mul(side));
        if count.checked_mul(self.item.bytes) != Some(self.bytes.len()) {
            let (length, sides) = (self.bytes.len(), self.sides(" by "));
            return Err(damaged(&format!("{length} bytes are not the {sides} items that it should hold")));
        }
        let reversed = |index: usize| {
            let carry =
                |(rest, place): (usize, usize), &side: &usize| (rest / side, place * side + rest % side);
            self.shape.iter().rev().fold((index, 0), carry).1
        };
        let places = (0..count).map(move |index| if self.by_columns { reversed(index) } else { index });
        Ok(places.map(|place| self.item.bits(&self.bytes[place * self.item.bytes..][..self.item.bytes])))
    }

    fn sides(&self, separator: &str) -> String {
        self.shape.iter().map(usize::to_string).collect::<Vec<_>>().join(separator)
    }
}

pub(crate) fn read(bytes: &[u8]) -> Result<Table<'static>> {
    let array = Array::parse(bytes)?;
    let [height, width] = array.shape[..] else {
        let shape = quote(&array.sides(", "));
        return Err(damaged(&format!("its shape is {shape}, and not rows and columns")));
    };
    Grid::check_size(width, height)?;
    let table = Table::of_numbers(width, array.items()?, |bits| array.item.symbol(bits))?;
    Ok(Table { of_characters: matches!(array.item.letter, b'U' | b'S'), ..table })
}
