//! What the files of paths and of traces share: records with named fields, from a table or from JSON
//! objects, and pairs in brackets.

pub(super) mod brackets;
pub(super) mod json;
mod locator;
mod record;
pub(super) mod table;
mod words;

pub(super) use locator::{Locator, data_lines, is_comment, remark_above, skipped};
pub(super) use record::Record;
pub(super) use words::{Role, event_named, not_a_number, number_in, waypoint};
