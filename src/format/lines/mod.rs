//! Files whose walls are drawn as lines, in text or in a picture.

pub(super) mod boxes;
mod gcd;
pub(super) mod image;
mod ink;
mod picture;
mod pixels;
pub(super) mod posts;
pub(super) mod underscores;
