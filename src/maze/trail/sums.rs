//! Equations for a child to check, true and false.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::limits;
use crate::maze::rng::Rng;
use crate::named::serde_as_text;

/// The equations of a maze of sums. See [`Recipe::sums`](crate::Recipe::sums).
///
/// It parses from operations and the largest number that an equation may hold: `add:20`, or
/// `multiply,divide:100`. The operations are `add`, `subtract`, `multiply` and `divide`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sums {
    operations: Vec<Operation>,
    largest: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operation {
    const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    fn name_and_sign(self) -> (&'static str, char) {
        match self {
            Self::Add => ("add", '+'),
            Self::Subtract => ("subtract", '-'),
            Self::Multiply => ("multiply", '×'),
            Self::Divide => ("divide", '÷'),
        }
    }
}

impl Sums {
    /// An equation such as `7+5=12`. A false one misses by as little as a child's slip does.
    pub(super) fn equation(&self, is_true: bool, rng: &mut Rng) -> String {
        let operation = self.operations[rng.pick(self.operations.len())];
        let mut between = |least: usize, most: usize| least + rng.pick(most - least + 1);
        let (part, other, whole) = if matches!(operation, Operation::Add | Operation::Subtract) {
            // The larger of two draws, since there are more ways to make a large number.
            let whole = between(2, self.largest).max(between(2, self.largest));
            let part = between(1, whole - 1);
            (part, whole - part, whole)
        } else {
            // The times tables, without the ones unless there is little else.
            let (least, most) = (if self.largest < 12 { 1 } else { 2 }, self.largest.isqrt().max(10));
            let part = between(least, most.min(self.largest / least));
            let other = between(least, most.min(self.largest / part));
            (part, other, part * other)
        };
        let (left, right, mut result) = match operation {
            Operation::Add | Operation::Multiply => (part, other, whole),
            Operation::Subtract | Operation::Divide => (whole, part, other),
        };
        if !is_true {
            let slips = if operation == Operation::Multiply { [2, part, other] } else { [1, 1, 2] };
            let near = slips.into_iter().flat_map(|slip| [result + slip, result.saturating_sub(slip)]);
            let near: Vec<usize> = near.filter(|wrong| (1..=self.largest).contains(wrong)).collect();
            result = near[rng.pick(near.len())];
        }
        format!("{left}{}{right}={result}", operation.name_and_sign().1)
    }
}

impl FromStr for Sums {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = || {
            Error::invalid(
                format!("{text:?} is not a kind of sum"),
                "write add, subtract, multiply or divide, and the largest number: add:20, or multiply,divide:100",
            )
        };
        let (names, largest) = text.split_once(':').ok_or_else(refuse)?;
        let named = |name: &str| {
            Operation::ALL.into_iter().find(|known| known.name_and_sign().0.eq_ignore_ascii_case(name.trim()))
        };
        let operations = names.split(',').map(named).collect::<Option<_>>().ok_or_else(refuse)?;
        let largest: u32 = largest.trim().parse().map_err(|_| refuse())?;
        Ok(Self { operations, largest: limits::within("sums", largest.into(), 5.0..=1000.0)? as usize })
    }
}

impl fmt::Display for Sums {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.operations.iter().map(|operation| operation.name_and_sign().0).collect();
        write!(f, "{}:{}", names.join(","), self.largest)
    }
}

serde_as_text!(Sums);
