//! The tiles of a game level.
