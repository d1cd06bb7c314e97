//! What the files of paths and of traces share: records with named fields, from a table or from JSON
//! objects, and pairs in brackets.

pub(super) mod brackets;
pub(super) mod json;
mod locator;
mod record;
pub(super) mod table;
mod words;

pub(super) use locator::{Locator, is_comment, skipped};
pub(super) use record::Record;
pub(super) use words::{Role, coordinate, event_named, not_a_number, number_in};
