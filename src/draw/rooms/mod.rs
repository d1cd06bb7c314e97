//! The geometry of mazes made of rooms: hex, triangle, polar, woven and masked.

mod builder;
mod geometry;
mod layout;
mod polar;
mod polygon;
mod room;
mod woven;

pub(super) use builder::RoomBuilder;
