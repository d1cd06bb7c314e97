//! Files that hold a table of symbols. These readers only find the table.

pub(super) mod blocks;
mod builder;
pub(super) mod delimited;
pub(super) mod header;
pub(super) mod json;
pub(super) mod literal;
mod model;
pub(super) mod movingai;
pub(super) mod npy;
pub(super) mod ros;
pub(super) mod sokoban;

#[cfg(feature = "tmx")]
pub(super) use model::NamedEnd;
pub(super) use model::{MISSING, Symbol, Table, Thresholds, Vocabulary};
