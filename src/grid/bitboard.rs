//! A board as one integer, a bit for each cell.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;

use super::Grid;
use crate::error::{Error, Result};
use crate::limits;
use crate::named::named_enum;

named_enum! {
    /// Which end of a [`Bitboard`] holds the first cell.
    #[derive(Default)]
    pub enum BitOrder as "bit order" {
        /// The first cell is the highest bit, so the binary digits read like the board.
        #[default]
        BigEndian = "big",
        /// The first cell is the lowest bit.
        LittleEndian = "little",
    }
}

/// An integer of any length, with a 1 for each filled cell.
///
/// It parses from decimal or `0x` text, and prints with `{}` or `{:#x}`.
///
/// ```
/// use mazeink::{BitOrder, Bitboard, Grid};
///
/// let level = Grid::from_bitboard(&Bitboard::from(0b110_001), 3, 2, BitOrder::BigEndian)?;
/// assert_eq!(level.to_string(), "##.\n..#\n");
/// assert_eq!(level.to_bitboard(BitOrder::LittleEndian), "0x23".parse()?);
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bitboard(BigUint);

impl Bitboard {
    /// Decimal conversion takes quadratic time, so longer numbers must be hexadecimal.
    pub(crate) const DECIMAL_DIGITS: u64 = 400_000;

    /// The digits of a number, and their radix.
    pub(crate) fn digits(text: &str) -> (&str, u32) {
        text.strip_prefix("0x").or(text.strip_prefix("0X")).map_or((text, 10), |digits| (digits, 16))
    }
}

impl From<u128> for Bitboard {
    fn from(bits: u128) -> Self {
        Self(bits.into())
    }
}

impl FromStr for Bitboard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (digits, radix) = Self::digits(text.trim());
        let limit = if radix == 16 { limits::CELLS / 4 } else { Self::DECIMAL_DIGITS };
        limits::at_most(digits.len() as u64, limit, "digits", "write a long bitboard in 0x form")?;
        BigUint::parse_bytes(digits.as_bytes(), radix).map(Self).ok_or_else(|| {
            Error::parse("this is not a whole number", "write a bitboard in decimal or 0x form")
        })
    }
}

impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::LowerHex for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerHex::fmt(&self.0, f)
    }
}

impl BitOrder {
    /// The bit of a cell, and equally the cell of a bit.
    fn place(self, index: usize, cells: usize) -> usize {
        match self {
            Self::BigEndian => cells - 1 - index,
            Self::LittleEndian => index,
        }
    }
}

impl Grid {
    /// Decodes a bitboard.
    ///
    /// # Errors
    /// If the number has more bits than the board has cells, or the size is not allowed.
    pub fn from_bitboard(bitboard: &Bitboard, width: usize, height: usize, order: BitOrder) -> Result<Self> {
        let cells = Self::check_size(width, height)?;
        if bitboard.0.bits() > cells as u64 {
            return Err(Error::invalid(
                format!("the bitboard has {} bits, but {width}x{height} is {cells} cells", bitboard.0.bits()),
                "give the board's true size in `cells`",
            ));
        }
        let filled = (0..cells).map(|index| bitboard.0.bit(order.place(index, cells) as u64));
        Ok(Self::from_bits(width, filled.collect()))
    }
}

impl<T> Grid<T> {
    /// Encodes which cells are filled.
    pub fn to_bitboard(&self, order: BitOrder) -> Bitboard {
        let cells = self.cells();
        let mut bytes = vec![0; cells.div_ceil(8)];
        for bit in 0..cells {
            bytes[bit / 8] |= u8::from(self.bits().get(order.place(bit, cells))) << (bit % 8);
        }
        Bitboard(BigUint::from_bytes_le(&bytes))
    }
}
