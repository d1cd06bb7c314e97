//! Files that list the walls of each room, as a digit, a byte or a line.

pub(super) mod hex;
pub(super) mod micromouse;
pub(super) mod pyamaze;
mod room_walls;
