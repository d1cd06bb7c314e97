//! One row of a table, or one JSON object.

use super::brackets::place_in;
use super::words::{Role, not_a_number, number_in, waypoint};
use crate::error::{Error, Result};
use crate::format::text::quote;
use crate::maze::{Axes, FilePosition, Waypoint};

/// The fields of one row or object.
pub(crate) struct Record<'a> {
    pub position: FilePosition,
    /// Whether its fields for a row and a column are named as such.
    pub axes: Axes,
    /// The role of each, its name in lower case, and its text.
    pub fields: Vec<(Role, &'a str, &'a str)>,
}

impl<'a> Record<'a> {
    /// A field's text, unless it is missing or empty.
    pub(crate) fn get(&self, role: Role) -> Option<&'a str> {
        self.all(role).find(|text| !text.is_empty())
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        self.all(role).next().is_some()
    }

    /// The texts of every field with a role.
    pub(crate) fn all(&self, role: Role) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |&&(own, ..)| own == role).map(|&(.., text)| text)
    }

    pub(crate) fn number(&self, role: Role) -> Result<Option<f64>> {
        self.get(role).map(|text| number_in(text).ok_or_else(|| not_a_number(text))).transpose()
    }

    pub(crate) fn place(&self) -> Result<(Waypoint, Axes)> {
        match (self.get(Role::Row), self.get(Role::Col), self.get(Role::Place)) {
            (Some(row), Some(col), _) => Ok((waypoint(row, col)?, self.axes)),
            (None, None, Some(text)) => {
                let state = || {
                    let (.., state) = self.fields.iter().find(|&&(_, name, _)| name == "state")?;
                    let state = waypoint("0", state).ok()?;
                    state.whole().map(|_| (state, Axes::States))
                };
                self.all(Role::Place).find_map(place_in).or_else(state).ok_or_else(|| {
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
