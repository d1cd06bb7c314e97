//! What the files of paths and of traces share: records with named fields, from a table or from JSON
//! objects, and pairs in brackets.

pub(super) mod brackets;
mod field;
pub(super) mod json;
mod locator;
mod record;
pub(super) mod table;

pub(super) use field::{Field, coordinate, event_named};
pub(super) use locator::{Locator, is_comment, skipped};
pub(super) use record::Record;
