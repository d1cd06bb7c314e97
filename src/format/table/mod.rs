//! Files that hold a table of tiles. These readers only find the table.

pub(super) mod blocks;
mod builder;
pub(super) mod delimited;
pub(super) mod header;
pub(super) mod json;
pub(super) mod literal;
pub(super) mod movingai;
pub(super) mod npy;
pub(super) mod pgm;
pub(super) mod sokoban;
#[cfg(feature = "tmx")]
pub(super) mod tmx;

pub(super) use builder::{Symbol, Table, Vocabulary};
