//! Levels as people keep them: each family of file, legends, looks, Tiled maps and saved rooms.

mod families;
mod fuzz;
#[cfg(feature = "tmx")]
mod ldtk;
mod legends;
mod packs;
mod pictures;
mod robots;
mod rooms;
mod samples;
mod tables;
mod thumbnails;
#[cfg(feature = "tmx")]
mod tiled;
mod unknown;
