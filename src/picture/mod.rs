//! What is to be drawn: a `Picture` is groups of marks on a canvas, and a `Movie` is a row of
//! pictures. Nothing here knows what a maze is.

mod art;
mod canvas;
mod color;
mod compose;
mod group;
mod join;
mod lattice;
mod mark;
mod merge;
mod path;
mod plane;
mod scale;
mod sprite;
mod stamp;

pub use art::Pair;
pub(crate) use canvas::Canvas;
pub use color::{Color, Ink};
pub(crate) use compose::{Movie, Picture};
pub(crate) use group::{Content, Group};
pub(crate) use join::joined;
pub(crate) use lattice::{CellGrid, Key, Lattice};
pub use mark::{Cap, Mark};
pub(crate) use mark::{Pen, Piece, Primitive};
pub(crate) use merge::{DrawList, DrawOp};
pub(crate) use path::{Path, Verb};
pub(crate) use plane::{Area, Point, Rect};
pub use sprite::Sprite;
pub(crate) use sprite::{SpriteData, decode_image, escape_xml};
pub(crate) use stamp::{Marks, Stamp, StampIndex};
