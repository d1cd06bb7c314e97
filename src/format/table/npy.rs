//! NumPy's `.npy` file of an array with two dimensions.

use super::builder::Table;
use crate::error::{Error, Result};
use crate::format::text::quote;
use crate::grid::Grid;
use crate::limits;

pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";
/// Bytes in a header. NumPy's own reader stops at 10,000.
const HEADER_BYTES: u64 = 1 << 16;
const SAVE: &str =
    "save an array of two dimensions with numpy.save, as numbers, booleans or single characters";

/// The type of an array's items.
#[derive(Clone, Copy)]
struct ItemType {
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

    fn symbol(self, bits: u64) -> String {
        let unused = 64 - 8 * self.bytes;
        match (self.letter, self.bytes) {
            (b'i', _) => ((bits << unused) as i64 >> unused).to_string(),
            (b'f', 4) => format!("{:?}", f32::from_bits(bits as u32)),
            (b'f', _) => format!("{:?}", f64::from_bits(bits)),
            (b'U' | b'S', _) => char::from_u32(bits as u32).unwrap_or(char::REPLACEMENT_CHARACTER).into(),
            _ => bits.to_string(),
        }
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

pub(crate) fn read(bytes: &[u8]) -> Result<Table<'static>> {
    let (header, items) = split(bytes)?;
    let after = |key: &str| {
        let value = header.split_once(key).and_then(|(_, rest)| rest.split_once(':'));
        value.map(|(_, value)| value.trim_start()).ok_or_else(|| damaged(&format!("its header has no {key}")))
    };
    let description = after("descr")?.split(['\'', '"']).nth(1).unwrap_or("");
    let item = ItemType::parse(description)
        .ok_or_else(|| damaged(&format!("its items are of the type {}", quote(description))))?;
    let shape = after("shape")?.trim_start_matches('(').split(')').next().unwrap_or("");
    let sides =
        shape.split(',').map(|side| side.trim().trim_end_matches('L')).filter(|side| !side.is_empty());
    let sides: Vec<_> = sides.map(str::parse::<usize>).collect();
    let [Ok(height), Ok(width)] = sides[..] else {
        return Err(damaged(&format!("its shape is {}, and not rows and columns", quote(shape))));
    };
    if Grid::check_size(width, height)? as u64 * item.bytes as u64 != items.len() as u64 {
        return Err(damaged(&format!(
            "{} bytes are not the {height} by {width} items that it should hold",
            items.len()
        )));
    }
    let by_columns = after("fortran_order")?.starts_with("True");

    let index = |row, col| if by_columns { col * height + row } else { row * width + col };
    let indices = (0..height).flat_map(|row| (0..width).map(move |col| index(row, col)));
    let numbers = indices.map(|index| item.bits(&items[index * item.bytes..][..item.bytes]));
    let table = Table::of_numbers(width, numbers, |bits| item.symbol(bits))?;
    Ok(Table { of_characters: matches!(item.letter, b'U' | b'S'), ..table })
}
