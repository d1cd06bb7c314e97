//! The geometry of mazes made of rooms: hex, triangle, polar, woven and masked, and of any maze
//! under a curved or pipe skin.
//!
//! A `Room` is one room in pixels: a `polygon`, a `polar` sector, or one `clipped` by a smooth outline.
//! A `WallStyle` says how to draw it: by its sides, by its edges with round `corners`, or as a
//! `woven` or `pipe` corridor.

mod builder;
mod clipped;
mod corners;
mod edge;
mod geometry;
mod layout;
mod openings;
mod pipe;
mod polar;
mod polygon;
mod room;
mod skinned_grid;
mod wall_style;
mod woven;

pub(super) use builder::RoomBuilder;
pub(super) use skinned_grid::SkinnedGridBuilder;
