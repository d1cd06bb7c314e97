//! The types that options can have, and how each is read from text.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use super::declaration::{ValueKind, nearest};
use super::origin::Origin;
use crate::draw::{Length, Paper};
use crate::error::{Error, Result};
use crate::named::FromText;
use crate::picture::Color;

/// Whether a value names a file. In a TOML file, its path is relative to that file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::job) enum FileUse {
    None,
    /// It does, from this byte on.
    From(usize),
    /// It does if there is such a file.
    IfThere,
}

/// A type that one value of an option can have. A type with a `FromStr` needs only [`FromText`].
pub(in crate::job) trait OptionValue: Sized {
    const KIND: ValueKind = ValueKind::Text;
    const NAMES: &[&str] = &[];

    fn read(text: &OsStr, origin: &Origin) -> Result<Self>;

    fn file_use(_text: &str) -> FileUse {
        FileUse::None
    }
}

/// The type of an option's field: `bool`, or an `Option` or a `Vec` of an [`OptionValue`].
pub(in crate::job) trait Field: Sized {
    type Value: OptionValue;
    const IS_LIST: bool = false;

    fn read(texts: &[OsString], origin: &Origin) -> Result<Self>;
}

/// A switch that is on has one text, and one that is off has none.
impl Field for bool {
    type Value = ();

    fn read(texts: &[OsString], _: &Origin) -> Result<Self> {
        Ok(!texts.is_empty())
    }
}

impl<T: OptionValue> Field for Option<T> {
    type Value = T;

    fn read(texts: &[OsString], origin: &Origin) -> Result<Self> {
        texts.last().map(|text| T::read(text, origin)).transpose()
    }
}

impl<T: OptionValue> Field for Vec<T> {
    type Value = T;
    const IS_LIST: bool = true;

    fn read(texts: &[OsString], origin: &Origin) -> Result<Self> {
        texts.iter().map(|text| T::read(text, origin)).collect()
    }
}

impl OptionValue for () {
    const KIND: ValueKind = ValueKind::Switch;

    fn read(_: &OsStr, _: &Origin) -> Result<Self> {
        Ok(())
    }
}

impl<T: FromText> OptionValue for T {
    const NAMES: &[&str] = <T as FromText>::NAMES;

    fn read(text: &OsStr, _: &Origin) -> Result<Self> {
        let (text, names) = (text.to_string_lossy(), <T as FromText>::NAMES);
        if names.is_empty() {
            return text.parse();
        }
        let text = text.to_lowercase().replace("colour", "color");
        text.parse().map_err(|error: Error| match nearest(&text, names) {
            Some(name) => {
                let hint = format!("did you mean {name}? If not, {}", error.hint());
                error.with_hint(hint)
            }
            None => error,
        })
    }
}

impl FromText for Color {}
impl FromText for Length {}
impl FromText for Paper {}

impl OptionValue for String {
    fn read(text: &OsStr, _: &Origin) -> Result<Self> {
        Ok(text.to_string_lossy().into_owned())
    }
}

impl OptionValue for f64 {
    const KIND: ValueKind = ValueKind::Number;

    fn read(text: &OsStr, _: &Origin) -> Result<Self> {
        let text = text.to_string_lossy();
        text.trim()
            .parse()
            .map_err(|_| Error::invalid(format!("{text:?} is not a number"), "write one such as 2.5"))
    }
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl OptionValue for $type {
            const KIND: ValueKind = ValueKind::Integer;

            fn read(text: &OsStr, _: &Origin) -> Result<Self> {
                let text = text.to_string_lossy();
                text.trim().parse().map_err(|error: ParseIntError| match error.kind() {
                    IntErrorKind::PosOverflow => Error::invalid(format!("{text:?} is too large"), "give a smaller number"),
                    _ => Error::invalid(format!("{text:?} is not a whole number of 0 or more"), "write it in digits alone"),
                })
            }
        }
    )+};
}

whole_numbers!(u8, u16, u32, u64, usize);

/// A size: `WxH`, or `N` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::job) struct Size<T = usize>(pub T, pub T);

impl<T: FromStr> FromText for Size<T> {}

impl<T: FromStr> FromStr for Size<T> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Ok(Self(width, height)),
            _ => Err(Error::invalid(
                format!("{text:?} is not a size"),
                "write two whole numbers such as 30x20, or one for a square",
            )),
        }
    }
}

impl<T: fmt::Display> fmt::Display for Size<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}
