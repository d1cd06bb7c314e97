//! One row of a table, or one JSON object.

use super::brackets::place_in;
use super::field::{Field, coordinate};
use crate::error::{Error, Result};
use crate::format::text::quote;
use crate::level::number;
use crate::maze::{Axes, FilePosition, Waypoint};

/// The fields of one row or object.
pub(in crate::format) struct Record<'a> {
    pub position: FilePosition,
    /// Of its fields for a row and a column.
    pub axes: Axes,
    /// Each with its name in lower case, and its text.
    pub fields: Vec<(Field, &'a str, &'a str)>,
}

impl<'a> Record<'a> {
    /// A field's text, unless it is missing or empty.
    pub(in crate::format) fn get(&self, field: Field) -> Option<&'a str> {
        self.all(field).find(|text| !text.is_empty())
    }

    pub(in crate::format) fn has(&self, field: Field) -> bool {
        self.all(field).next().is_some()
    }

    /// The texts of every field of one sort.
    pub(in crate::format) fn all(&self, field: Field) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |&&(sort, ..)| sort == field).map(|&(.., text)| text)
    }

    pub(in crate::format) fn number(&self, field: Field) -> Result<Option<f64>> {
        let parse = |text: &str| {
            let refuse = || Error::parse(format!("{} is not a number", quote(text)), "write one such as 2.5");
            Self::number_in(text).ok_or_else(refuse)
        };
        self.get(field).map(parse).transpose()
    }

    /// A number as programs print it. Python's `None` is NaN.
    pub(in crate::format) fn number_in(text: &str) -> Option<f64> {
        match text {
            "None" => Some(f64::NAN),
            "∞" => Some(f64::INFINITY),
            _ => number(text),
        }
    }

    pub(in crate::format) fn place(&self) -> Result<(Waypoint, Axes)> {
        match (self.get(Field::Row), self.get(Field::Col), self.get(Field::Place)) {
            (Some(row), Some(col), _) => {
                Ok((Waypoint { row: coordinate(row)?, col: coordinate(col)? }, self.axes))
            }
            (None, None, Some(text)) => {
                let state = || {
                    let (.., state) = self.fields.iter().find(|&&(_, name, _)| name == "state")?;
                    let state = Waypoint { row: 0.0, col: coordinate(state).ok()? };
                    state.whole().map(|_| (state, Axes::States))
                };
                self.all(Field::Place).find_map(place_in).or_else(state).ok_or_else(|| {
                    let hint = "write each place as two numbers from 0, such as (3, 4), or number them in a field named state";
                    Error::parse(format!("{} is not a place", quote(text)), hint)
                })
            }
            _ => Err(Error::parse(
                "a row or a column is missing",
                "give each place in fields named row and col, or as a pair in one named pos",
            )),
        }
    }
}
