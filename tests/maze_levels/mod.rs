//! Levels as people keep them: each family of file, legends, looks, Tiled maps and saved rooms.

mod families;
mod fuzz;
mod legends;
mod pictures;
mod rooms;
mod samples;
#[cfg(feature = "tmx")]
mod tiled;
